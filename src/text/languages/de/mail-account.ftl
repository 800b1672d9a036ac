### The German of ../en/mail-account.ftl, which has the comments.

welcome-subject = Herzlich willkommen
welcome = Herzlich willkommen bei { $club }, { $name }.

welcome-how-it-works = { $is_all ->
    [yes] Hier können Sie Schach per E-Mail spielen. Wenn Sie am Zug sind, schicken wir Ihnen das Brett, und Sie antworten mit Ihrem Zug. Wir führen die Uhren und warnen Sie immer, bevor Ihre Zeit abläuft.
   *[no] Wenn Sie möchten, können Sie auch Schach per E-Mail spielen: Wir schicken Ihnen das Brett, und Sie antworten mit Ihrem Zug.
}

welcome-at-the-board = Über diese Adresse laufen die Wettbewerbe des Vereins. Sie erfahren von uns, gegen wen Sie am Brett spielen und bis wann. Nach der Partie antworten Sie mit dem Ergebnis.
welcome-in-doubt = Sie müssen nichts installieren und brauchen kein Passwort. Wenn wir nicht sicher sind, was Sie meinen, fragen wir nach.
reply-enter-ladder = anmelden Rangliste
reply-enter-ladder-meaning = nimmt Sie in die Rangliste des Vereins auf
reply-enter-meaning = meldet Sie an
reply-report = Ich habe gegen Anna Schmidt gewonnen
reply-report-meaning = meldet eine Partie, die Sie im Verein gespielt haben
welcome-replies = Für den Anfang können Sie so antworten
reply-games = Partien
reply-games-meaning = zeigt Ihre Partien
reply-help-meaning = zeigt alles, was Sie schreiben können
welcome-add-contact = Bitte nehmen Sie { $address } in Ihr Adressbuch auf, damit unsere Mails nicht im Spam-Ordner landen.
welcome-website = Sie können auch auf der Website des Vereins spielen. Einen Link erhalten Sie, wenn Sie mit „login“ antworten.
reply-play = spiele Anna Schmidt
reply-play-meaning = lädt ein Mitglied zu einer Partie ein; setzen Sie den gewünschten Namen ein
help-title = Was Sie schreiben können
help-how = Antworten Sie auf eine beliebige Mail von uns, und schreiben Sie jeden Befehl ganz oben in eine eigene Zeile. Groß- und Kleinschreibung spielt keine Rolle.
help-game = Während einer Partie
help-leave = Wenn Sie verreisen
help-friendly = So beginnt eine Partie
help-competitions = Rund um Rangliste, Pokal und Meisterschaft
help-results = Nach einer Partie im Verein
help-any-time = Jederzeit
help-settings = Wie Sie Ihre Mails haben möchten
help-other-words = Stehen neben einem Befehl noch andere Worte, fragen wir nach, bevor wir etwas tun. Schreiben Sie nur gewöhnlichen Text, geht er an die Turnierleitung.
help-organisers = Für die Turnierleitung
help-organisers-how = Wir zeigen Ihnen, was diese Befehle bewirken würden, und warten auf Ihr Ja.

help-leave-allowance = { $days ->
    [one] Sie haben { $days } Tag Urlaub im Jahr und nehmen davon jeweils mindestens { $shortest }.
   *[other] Sie haben { $days } Tage Urlaub im Jahr und nehmen davon jeweils mindestens { $shortest }.
}

help-rates = { $last ->
    [one] { $moves ->
        [one] In einer Partie gibt es { $rates } Tag für jeden Zug; wenn Sie nichts angeben, { $usual }.
       *[other] In einer Partie gibt es { $rates } Tag für je { $moves } Züge; wenn Sie nichts angeben, { $usual }.
    }
   *[other] { $moves ->
        [one] In einer Partie gibt es { $rates } Tage für jeden Zug; wenn Sie nichts angeben, { $usual }.
       *[other] In einer Partie gibt es { $rates } Tage für je { $moves } Züge; wenn Sie nichts angeben, { $usual }.
    }
}

reading-subject = Wir lesen Ihre Mails jetzt etwas anders
reading-changed = Wir handeln jetzt nur noch dann sofort, wenn wir jedes Wort einer Mail verstehen.
reading-why = So geschieht nie etwas, das Sie nicht gemeint haben. Ein Zug mit einem Gruß und Ihrem Namen wird wie bisher sofort ausgeführt.
reading-confirming = Sie haben sich dafür entschieden, jeden Zug zu bestätigen, und dabei bleibt es. Schreiben Sie zu einem Zug noch andere Worte, gehen diese jetzt an Ihren Gegner, sobald Sie den Zug bestätigen.
reading-announcing = Schreiben Sie zu einem Zug noch andere Worte, teilen wir Ihnen mit, welchen Zug wir ausführen wollen, und führen ihn nach einer Stunde aus, wenn Sie nicht noch einmal schreiben. Sie brauchen nicht zu antworten, und die Stunde kostet Sie keine Bedenkzeit.
reading-words-passed-on = Diese anderen Worte gehen jetzt mit dem Zug als Brief an Ihren Gegner. In Partien von Jugendlichen werden sie nicht weitergeleitet.
reading-other-commands = Stehen andere Worte neben etwas anderem, etwa einer Aufgabe oder einem Urlaubswunsch, fragen wir erst nach. Ihre Signatur kennen wir bald.
reply-chat-off = Chat aus
reply-chat-off-meaning = hält Ihre Worte vom Gegner fern; wir fragen dann bei einem solchen Zug nach und warten auf Ihr Ja
settings-subject = Ihre Einstellungen
settings-saved = Ihre Einstellungen sind gespeichert.

settings-switch = { $is_on ->
    [yes] derzeit eingeschaltet
   *[no] derzeit ausgeschaltet
}

settings-letters = Figurenbuchstaben
settings-move-alone = Ein Zug ohne weiteren Text

settings-move-alone-value = { $is_confirmed ->
    [yes] wird Ihnen erst gezeigt und nach Ihrem Ja ausgeführt
   *[no] wird ausgeführt, sobald er eintrifft
}

settings-move-among-words = Ein Zug mit Begleittext

settings-move-among-words-value = { $is_announced ->
    [yes] wird Ihnen angekündigt und nach einer Stunde ausgeführt; der Text geht an Ihren Gegner (Chat an)
   *[no] wird nach Ihrem Ja ausgeführt
}

settings-digest = Wochenbrief
settings-daily = Tagesmail
settings-receipts = Quittungen
settings-plain = Nur reiner Text
settings-move-mails = Eine Mail zu jedem Zug
settings-share-address = Gegner sehen Ihre Adresse
settings-share-phone = Gegner sehen Ihre Telefonnummer
settings-phone = { $state }; sie lautet { $phone }
settings-no-phone = wir haben keine; um sie anzugeben, schreiben Sie „setze Telefon auf“ und die Nummer
settings-zone = Uhrzeiten gelten für

settings-letter-item = { $piece ->
    [king] { $letter } für König
    [queen] { $letter } für Dame
    [rook] { $letter } für Turm
    [bishop] { $letter } für Läufer
   *[knight] { $letter } für Springer
}

settings-letters-value = { $letters }, mit { $pieces }
address-subject = Ihre Adresse hat sich geändert
address-changed = Von jetzt an schreiben wir Ihnen an { $address }.
address-how-to-reply = Bitte antworten Sie von dieser Adresse aus. Zu jeder Partie, in der Sie am Zug sind, erhalten Sie eine neue Mail.
keys-subject = Bitte verwenden Sie ab jetzt nur neue Mails
address-added-subject = Eine weitere Adresse für Sie
address-added = Sie können dem Verein jetzt auch von { $address } aus schreiben.
address-added-send-again = Was Sie bisher von dort geschickt haben, wurde nicht ausgeführt. War ein Zug dabei, schicken Sie ihn bitte noch einmal.
address-added-if-not = Wenn das nicht Ihre Adresse ist, antworten Sie bitte und sagen Sie es uns; Ihre Worte gehen an die Turnierleitung.
keys-renewed = Bitte antworten Sie nur noch auf Mails, die wir ab jetzt schicken.
keys-why = Die Turnierleitung hat Ihre früheren Mails für alle anderen wertlos gemacht, die sie gesehen haben könnten. Wenn Sie auf eine alte Mail antworten, bitten wir Sie um eine Bestätigung.
keys-fresh-mails = Zu jeder Partie, in der Sie am Zug sind, erhalten Sie eine neue Mail.
passes-revoked = Wenn Sie bei uns die Website, einen Kalender oder ein Schachprogramm nutzen, müssen Sie den Link oder das Passwort dafür vielleicht neu anfordern.
overview-subject = Ihre Partien
overview-no-games = Sie haben keine laufende Partie.

overview-at-the-board = { $count ->
    [one] Sie haben eine Partie im Verein zu spielen.
   *[other] Sie haben { $count } Partien im Verein zu spielen.
}

overview-colour = { $side ->
    [white] Sie haben Weiß.
   *[black] Sie haben Schwarz.
}

reply-say-to = { $opponent }: sag Passt es Ihnen am Dienstag?
overview-none-waiting = Sie sind in keiner Partie am Zug.
reply-board = Partie { $game }: Brett
reply-board-meaning = schickt Ihnen die Stellung dieser Partie, auf die Sie mit Ihrem Zug antworten können
overview-invited = { $name } hat Sie zu einer Partie eingeladen. Wenn Sie spielen möchten, antworten Sie mit „annehmen { $name }“.
overview-leave = Sie haben Urlaub von { $dates } eingetragen.
replies-possible = Was Sie antworten können
renewal-subject = Ihre ECF-Mitgliedschaft läuft bald ab
renewal-with-tier = Ihre ECF-Mitgliedschaft ({ $tier }) gilt nur noch bis { $last }.
renewal = Ihre ECF-Mitgliedschaft gilt nur noch bis { $last }.
renewal-why = Für gewertete Wettbewerbe ist sie nötig. Wenn Sie sie verlängert haben, antworten Sie bitte und sagen Sie es uns; Ihre Worte gehen an die Turnierleitung.
pass-hidden = (nur in der Mail selbst)
pass-renewed = Ihr bisheriger Zugang gilt nicht mehr.
no-website-subject = Der Verein hat keine Website
no-website = Dafür ist die Website des Vereins nötig, und sie hat noch keine öffentliche Adresse.
no-website-use-mail = In Ihren Partien lässt sich alles per Mail erledigen. Eine Übersicht erhalten Sie, wenn Sie mit „Hilfe“ antworten.
no-website-remedy = Wer den Server betreut, kann die Adresse in der Konfiguration eintragen, mit „url“ unter „web“.
xfcc-subject = Spielen mit einem Schachprogramm
xfcc-settings = Das sind Ihre Einstellungen für Scid, ChessBase und andere Programme, die Xfcc beherrschen.
xfcc-address = Adresse
xfcc-user = Benutzername
xfcc-password = Passwort
xfcc-how-to-renew = Wer dieses Passwort hat, kann in Ihren Partien ziehen. Um es zu ersetzen, antworten Sie mit „xfcc erneuern“.
calendar-subject = Ihre Termine im Kalender
calendar-offer = Ihre Fristen, Ihr Urlaub und Ihre Paarungen können in Ihrem eigenen Kalender erscheinen.
calendar-how = Wählen Sie in Ihrem Kalenderprogramm „Kalender abonnieren“, und geben Sie diese Adresse an:
calendar-how-to-renew = Kalender können einen Tag hinterher sein; richten Sie sich deshalb immer nach unseren Mails. Um die Adresse zu ersetzen, antworten Sie mit „Kalender erneuern“.
login-subject = Ihr Link zur Website
login-button = Meine Partien öffnen
login-link = Dieser Link öffnet Ihre Partien auf der Website des Vereins.
login-works-once = Er gilt { $span } lang und nur einmal. Einen neuen erhalten Sie, wenn Sie mit „login“ antworten.
login-keep-private = Bitte geben Sie diese Mail nicht weiter. Wenn Sie sie nicht angefordert haben, brauchen Sie nichts zu tun.
games-match-first = muss bis einschließlich { $date } beendet sein; falls sie danach noch läuft: { $state }
