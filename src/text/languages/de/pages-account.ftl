### The German of ../en/pages-account.ftl, which has the comments.

page-login-title = Einloggen
page-login-lead = Es gibt kein Passwort. Wir schicken Ihnen per E-Mail einen Link, der Ihre Partien öffnet.
page-login-address = Ihre E-Mail-Adresse, wie der Verein sie kennt
page-login-send = Link zuschicken
page-login-by-mail = Sie können auch auf jede E-Mail des Vereins mit „login“ antworten.
page-login-signed-out = Sie waren nicht mehr eingeloggt, deshalb wurde nichts ausgeführt. Bitte loggen Sie sich ein, und versuchen Sie es noch einmal.
page-login-bad-address = Das ist keine E-Mail-Adresse.
page-login-wait-title = Bitte warten Sie ein wenig
page-login-wait = Soeben wurden mehrere Links angefordert. Bitte sehen Sie in Ihrem Postfach nach, oder versuchen Sie es in einer Stunde wieder. Sie können auch auf jede E-Mail des Vereins mit „login“ antworten.
page-login-sent-title = Bitte sehen Sie in Ihr Postfach
page-login-sent = Wenn das die Adresse eines Mitglieds ist, ist ein Link unterwegs. Er gilt { $span } lang.
page-login-nothing-comes = Wenn nichts ankommt, sehen Sie im Spam-Ordner nach, oder antworten Sie auf eine E-Mail des Vereins mit „login“.
page-login-link-spent = Dieser Link wurde schon benutzt oder ist zu alt. Bitte fordern Sie einen neuen an.
page-login-welcome = Willkommen, { $name }
page-login-open = Meine Partien öffnen
page-login-stays = Sie bleiben dann in diesem Browser { $span } lang eingeloggt. Wenn auch andere den Computer benutzen, loggen Sie sich unter „Meine Daten“ wieder aus.

page-answer-letter = Diese Worte gehen mit dem Zug an Ihren Gegner:
page-answer-doubtful = Ausgeführt würde nur, was oben steht. Hiervon haben wir nicht alles verstanden:
page-answer-done = Vielen Dank
page-answer-partly-done = Nicht alles ließ sich ausführen
page-answer-close = Sie können diese Seite schließen.
page-answer-gone-title = Es gibt nichts zu beantworten
page-answer-link-spent = Dieser Link gilt nicht mehr. Bitte antworten Sie stattdessen auf die E-Mail.
page-answer-too-late = Diese Frage ist schon beantwortet, oder die Partie ist inzwischen weitergegangen.

page-unsubscribe-title = Den Wochenbrief abbestellen?
page-unsubscribe-lead = E-Mails zu Ihren eigenen Partien und Fristen erhalten Sie weiterhin.
page-unsubscribe-button = Wochenbrief abbestellen
page-unsubscribe-done-title = Der Wochenbrief ist abbestellt
page-unsubscribe-done = Wenn Sie ihn wieder erhalten möchten, antworten Sie auf eine E-Mail des Vereins mit „Wochenbrief an“.
page-unsubscribe-link-spent = Dieser Link gilt nicht mehr. Um den Wochenbrief abzubestellen, antworten Sie auf eine E-Mail des Vereins mit „Wochenbrief aus“.

page-account-title = Meine Daten
page-leave-heading = Urlaub
page-leave-left-in-year = { $days ->
    [one] { $days } Tag im Jahr { $year }
   *[other] { $days } Tage im Jahr { $year }
}
page-leave-left = Sie haben noch { $years }.
page-leave-period = { $days ->
    [one] { $dates } ({ $days } Tag)
   *[other] { $dates } ({ $days } Tage)
}
page-leave-now = Sie sind gerade im Urlaub. Jeder Zug beendet ihn.
page-leave-back = Ich bin zurück
page-leave-cancel = Diesen Urlaub stornieren
page-leave-first = Erster Urlaubstag
page-leave-last = Letzter Urlaubstag
page-leave-note = { $days ->
    [one] Urlaub hält Ihre Uhren in allen Ihren Partien an und dauert mindestens { $days } Tag. Ihre Gegner werden benachrichtigt.
   *[other] Urlaub hält Ihre Uhren in allen Ihren Partien an und dauert mindestens { $days } Tage. Ihre Gegner werden benachrichtigt.
}
page-leave-book = Urlaub eintragen
page-leave-deadline-stays = Urlaub verschiebt keine Turnierfrist. Ihre Partien im Turnier „{ $competition }“ müssen bis { $deadline } beendet sein, sofern die Turnierleitung die Frist nicht verlängert.
page-leave-question = Urlaub von { $dates } eintragen?
page-leave-yes = Ja, eintragen
page-leave-needs-year = Bitte geben Sie jedes Datum mit der Jahreszahl an.

page-preferences-heading = E-Mails
page-preferences-digest = Ich möchte den Wochenbrief erhalten
page-preferences-receipts = Ich möchte für jeden meiner Züge eine Quittung erhalten
page-preferences-daily = Jeden Morgen eine E-Mail statt einer für jeden Zug, solange genug Zeit bleibt
page-preferences-confirm = Bei mir nachfragen, bevor ein per E-Mail geschickter Zug ausgeführt wird
page-preferences-chat = Wenn mein Zug in einem Brief steht, den Zug nach einer Stunde ausführen und den Brief weiterleiten
page-preferences-plain = Nur Text schicken, ohne Bilder
page-preferences-letters = Buchstaben der Figuren
page-preferences-zone = Uhrzeiten wie in dieser Stadt oder diesem Land angeben; leer für die Ortszeit des Vereins
page-preferences-no-move-mails = Ich spiele mit einem Schachprogramm und möchte zu einem Zug nur dann Post, wenn die Zeit knapp ist
page-preferences-share-address = Meinen Gegnern meine E-Mail-Adresse zeigen
page-preferences-share-phone = Meinen Gegnern meine Telefonnummer zeigen
page-preferences-phone = Meine Telefonnummer
page-preferences-save = Speichern
page-preferences-unchanged = Sie haben keine Ihrer Einstellungen geändert.
page-preferences-saved = Die E-Mail-Einstellungen wurden auf der Website gespeichert

page-programs-heading = Andere Programme
page-programs-calendar = Fristen in Ihrem eigenen Kalender
page-programs-calendar-how = Abonnieren Sie diese Adresse in Ihrem Kalenderprogramm. Bitte geben Sie sie nicht weiter.
page-programs-calendar-renew = Adresse erneuern
page-programs-xfcc = Mit Scid oder ChessBase spielen (Xfcc)
page-programs-xfcc-address = Adresse
page-programs-xfcc-user = Benutzername
page-programs-xfcc-password = Passwort
page-programs-xfcc-renew = Passwort erneuern
page-programs-calendar-question = Die Adresse Ihres Kalenders erneuern?
page-programs-calendar-warning = Die alte Adresse gilt dann nicht mehr. Ihr Kalender zeigt neue Fristen erst wieder, wenn Sie dort die neue Adresse eintragen.
page-programs-xfcc-question = Das Passwort für Ihr Schachprogramm erneuern?
page-programs-xfcc-warning = Das alte Passwort gilt dann nicht mehr. Ihr Programm kann Ihre Partien erst wieder abrufen, wenn Sie dort das neue eintragen.
page-programs-renew-yes = Ja, erneuern
page-programs-pgn = Alle meine Partien als PGN, mit dem Zeitpunkt jedes Zuges

page-details-heading = Was der Verein über Sie gespeichert hat
page-details-how-to-change = Wenn Sie etwas davon ändern möchten, antworten Sie in eigenen Worten auf eine E-Mail des Vereins. Das erreicht die Turnierleitung.
page-details-sign-out = Überall ausloggen
page-details-name = Name
page-details-email = E-Mail
page-details-phone = Telefon
page-details-contact = Kontakt
page-details-guardian = Erziehungsberechtigte
page-details-ratings = Wertungszahlen
page-details-ecf-code = ECF-Nummer
page-details-membership = Mitgliedschaft
page-details-rating = { $rating } ({ $kind })
page-details-tier-until = { $tier }, bis { $date }
page-details-until = bis { $date }

page-calendar-deadline = Schach: letzte Gelegenheit, gegen { $opponent } zu ziehen
page-calendar-penalty = Schach: gegen { $opponent } ziehen, sonst droht eine Zeitstrafe
page-calendar-move = { $game }. Ihr Zug muss bis zum Ende dieser Stunde beim Verein eingehen.
page-calendar-match = { $competition }, { $round }: letzter Tag für die Partie gegen { $opponent }
page-calendar-leave-summary = Schach: im Urlaub
page-calendar-leave = Ihre Uhren stehen still. Jeder Zug beendet Ihren Urlaub.

page-xfcc-friendly = Freundschaftspartie
page-xfcc-bad-request = Das ist keine Xfcc-Anfrage.
page-typed-in-program = { $typed } (aus einem Schachprogramm)

page-join-title = Mitglied im Verein werden
page-join-lead = Sagen Sie uns, wer Sie sind. Die Turnierleitung meldet sich dann bei Ihnen.
page-join-name = Ihr Name
page-join-words = Was wir sonst noch wissen sollten, etwa Ihre Wertungszahl oder eine Telefonnummer
page-join-send = Aufnahme beantragen
page-join-incomplete = Bitte geben Sie Ihren Namen und Ihre E-Mail-Adresse an.
page-join-wait = Von Ihrem Anschluss kamen schon mehrere Anfragen. Bitte versuchen Sie es in einer Stunde wieder.
page-join-sent-title = Vielen Dank
page-join-sent = Die Turnierleitung erhält Ihre Anfrage innerhalb eines Tages. Sie arbeitet ehrenamtlich, deshalb kann die Antwort etwas länger dauern.
