### The German of ../en/mail-game.ftl, which has the comments.

tag-your-move = Sie sind am Zug
tag-new-game = Neue Partie
tag-receipt = Erhalten
tag-warning = Zeitwarnung
tag-penalty = Zeitstrafe
tag-reminder = Erinnerung
tag-game-over = Partie beendet
tag-draw-offered = Remisangebot
tag-draw-declined = Remis abgelehnt
tag-take-back = Zugrücknahme
tag-still-thinking = Überlegt noch
tag-message = Nachricht
tag-time-given = Mehr Zeit
tag-moved = Züge ausgeführt
tag-clock = Die Uhr
tag-ruling = Von der Turnierleitung
tag-position = Stellung
draw-offered = { $opponent } bietet Ihnen Remis an.
draw-how-to-accept = Wenn Sie einverstanden sind, antworten Sie mit „Remis annehmen“.

daily-subject = { $count ->
    [one] { $count } Partie wartet auf Sie
   *[other] { $count } Partien warten auf Sie
}

games-waiting-for-you = { $count ->
    [one] Eine Partie wartet auf Ihren Zug.
   *[other] { $count } Partien warten auf Ihren Zug.
}

daily-how-to-move = Antworten Sie mit einer Zeile für jeden Zug, zum Beispiel „Partie { $game }: { $example }“. Wir zeigen Ihnen die Züge und führen sie nach Ihrem Ja aus.
daily-how-to-stop = Wenn Sie wieder nach jedem Zug eine Mail möchten, antworten Sie mit „Tagesmail aus“.
archive-subject = Ihre Partien als Datei
archive-empty = Sie haben noch keine Partie per E-Mail gespielt.
archive-attached = Alle Ihre Partien finden Sie als eine PGN-Datei im Anhang.
archive-how-to-open = Jedes Schachprogramm kann sie öffnen. Sie enthält auch den Zeitpunkt jedes Zuges.
game-no-conditions = Sie haben in dieser Partie keine Eventualzüge.
game-conditions = Das sind Ihre Eventualzüge in dieser Partie.
game-attached = Partie { $game } finden Sie als PGN-Datei im Anhang.
game-how-to-open = Jedes Schachprogramm kann sie öffnen.
game-restored = Die Daten des Vereins mussten aus einer Sicherung wiederhergestellt werden. So steht die Partie jetzt. Fehlt hier ein Zug von Ihnen, schicken Sie ihn bitte als Antwort auf diese Mail noch einmal. Sie haben dadurch keine Bedenkzeit verloren.
game-back = Willkommen zurück. Ihre Uhr gegen { $opponent } läuft wieder.
game-redated = Auf dem Server des Vereins war eine Zeitangabe falsch; sie ist jetzt berichtigt. Bitte richten Sie sich nach der Frist unten und nicht nach einer früheren Mail.
game-held = Die Mails zwischen dem Verein und { $opponent } kommen nicht an.
game-held-why = Niemand verliert ohne Warnung durch Zeitüberschreitung. Deshalb steht die Uhr Ihres Gegners still, bis er wieder zu erreichen ist (Regel C11). Die Turnierleitung weiß Bescheid. Wenn Sie { $opponent } erreichen können, bitten Sie doch um eine Antwort auf irgendeine Mail von uns.

game-released = { $is_own ->
    [yes] Ihre Uhr läuft wieder.
   *[no] Die Uhr von { $opponent } läuft wieder.
}

game-released-why = Sie stand still, solange die Mails nicht ankamen, und diese Zeit wird nicht angerechnet (Regel C11).

game-begun = { $side ->
    [white] Ihre Partie gegen { $opponent } hat begonnen. Sie haben Weiß.
   *[black] Ihre Partie gegen { $opponent } hat begonnen. Sie haben Schwarz.
}

game-goes-on = { $side ->
    [white] Ihre Partie gegen { $opponent } geht hier weiter. Sie haben Weiß.
   *[black] Ihre Partie gegen { $opponent } geht hier weiter. Sie haben Schwarz.
}

game-competition = Sie zählt für diesen Wettbewerb: { $competition }.

game-leave-booked = { $is_own ->
    [yes] Sie haben Urlaub von { $dates } eingetragen.
   *[no] { $opponent } hat Urlaub von { $dates } eingetragen.
}

alert-early = { $days ->
    [one] { $opponent } wartet seit { $days } Tag auf Ihren Zug.
   *[other] { $opponent } wartet seit { $days } Tagen auf Ihren Zug.
}

alert-penalty = { $penalty ->
    [one] Sie haben gegen { $opponent } { $penalty } Tag Ihrer Bedenkzeit eingebüßt.
   *[other] Sie haben gegen { $opponent } { $penalty } Tage Ihrer Bedenkzeit eingebüßt.
}

alert-reminder = Zur Erinnerung: { $opponent } wartet noch auf Ihren Zug.
alert-final = Ihre Bedenkzeit gegen { $opponent } ist fast abgelaufen. Bitte ziehen Sie jetzt.

alert-penalty-why = { $long ->
    [one] { $penalty ->
        [one] Ein Zug, der ohne Ankündigung länger als { $long } Tag dauert, kostet { $penalty } Tag (Regel C6). Die Partie geht weiter.
       *[other] Ein Zug, der ohne Ankündigung länger als { $long } Tag dauert, kostet { $penalty } Tage (Regel C6). Die Partie geht weiter.
    }
   *[other] { $penalty ->
        [one] Ein Zug, der ohne Ankündigung länger als { $long } Tage dauert, kostet { $penalty } Tag (Regel C6). Die Partie geht weiter.
       *[other] Ein Zug, der ohne Ankündigung länger als { $long } Tage dauert, kostet { $penalty } Tage (Regel C6). Die Partie geht weiter.
    }
}

alert-first-move = Die Partie wartet auf Ihren ersten Zug.
alert-last-move = Der letzte Zug war { $last }. Bitte antworten Sie mit Ihrem Zug.
several-subject = { $count } Ihrer Partien
several-warnings = In { $count } Partien wird Ihre Bedenkzeit knapp.
several-penalties = In { $count } Partien haben Sie Bedenkzeit eingebüßt. Die Partien gehen weiter.
several-reminders = Zur Erinnerung: { $count } Partien warten noch auf Ihren Zug.
several-notices-sent = In { $count } Partien haben wir Ihren Gegnern mitgeteilt, dass Sie noch überlegen.
several-notices = In { $count } Partien überlegt Ihr Gegner noch.
several-how-to-think = Wenn Sie länger brauchen, antworten Sie mit „ich überlege noch“. Das gilt für alle Ihre Partien.
deadline-after-match = Die späteren Termine gelten nur, wenn die Partie dann noch läuft, etwa weil die Turnierleitung die Frist verlängert hat.
