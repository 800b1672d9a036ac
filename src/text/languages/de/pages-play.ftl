### The German of ../en/pages-play.ftl, which has the comments.

page-play-lead = { $side ->
    [white] Partie { $game }. Sie haben Weiß.
   *[black] Partie { $game }. Sie haben Schwarz.
}
page-play-your-move = Sie sind am Zug.
page-play-move-by = Bitte ziehen Sie bis { $time }.
page-play-move-by-date = Bitte ziehen Sie spätestens am { $date }.
page-play-in-check = Sie stehen im Schach und sind am Zug.
page-play-two-moves = Sie eröffnen mit zwei Zügen nacheinander.
page-own-outcome = { $outcome ->
    [won] Sie haben gewonnen ({ $ending }).
    [lost] Sie haben verloren ({ $ending }).
    [drawn] Die Partie endete remis ({ $ending }).
   *[void] Die Partie wurde ohne Ergebnis beendet.
}

page-clock-last-move = Letzter Zug
page-clock-own = Ihre Bedenkzeit
page-clock-theirs = Bedenkzeit des Gegners
page-clock-deadline = Frist
page-clock-match-deadline = Die Begegnung muss beendet sein bis
page-clock-penalty = Zeitstrafe ab
page-clock-marks = Ihre Vermerke
page-clock-their-marks = Vermerke des Gegners
page-clock-on-leave = Urlaub des Gegners
page-clock-on-leave-until = { $name } ist bis { $date } im Urlaub
page-long-move-button = { $days ->
   *[other] Ich überlege noch
}
page-long-move-note = { $days ->
    [one] Wenn Sie für diesen Zug mehr als { $days } Tag brauchen, drücken Sie bis { $time } auf „Ich überlege noch“. Das erspart Ihnen die Zeitstrafe.
   *[other] Wenn Sie für diesen Zug mehr als { $days } Tage brauchen, drücken Sie bis { $time } auf „Ich überlege noch“. Das erspart Ihnen die Zeitstrafe.
}

page-play-on-leave = Sie sind bis { $date } im Urlaub. Ein Zug beendet Ihren Urlaub, und zwar in allen Ihren Partien.
page-play-suspended = Die Turnierleitung hat Ihre Uhren angehalten. Ein Zug setzt sie wieder in Gang, und zwar in allen Ihren Partien.
page-play-mailed-move = Ihr per E-Mail geschickter Zug { $written } wird am { $time } oder kurz danach ausgeführt. Um das zu verhindern, antworten Sie auf unsere E-Mail mit „nein“, oder machen Sie hier einen anderen Zug.
page-play-open-question = Wir haben zu Ihrer letzten Nachricht in dieser Partie per E-Mail nachgefragt und noch nichts ausgeführt. Beantworten Sie diese E-Mail, oder ziehen Sie hier.
page-play-moved-on = Die Stellung hat sich geändert, seit Sie die Seite geöffnet haben. So steht es jetzt.
page-play-played-since = Sie haben { $played } gespielt, seit Sie die Seite geöffnet haben. So steht die Partie jetzt.

page-play-type-move = Tippen Sie auf eine Figur und dann auf ihr Zielfeld, oder geben Sie Ihren Zug ein
page-play-show-move = Zug anzeigen
page-play-no-move = In „{ $typed }“ haben wir keinen Zug gefunden. Schreiben Sie zum Beispiel e4, { $example } oder O-O.
page-play-illegal-move = { $tapped } ist hier nicht möglich.
page-play-empty-form = Das Formular war leer.

page-confirm-move-title = { $moves } spielen?
page-confirm-move-lead = Gegen { $opponent }. Der Zug wird erst ausgeführt, wenn Sie auf „Ja“ drücken.
page-confirm-move-declines = Mit dem Zug lehnen Sie das Remisangebot von { $opponent } ab.
page-confirm-promotion = { $role ->
    [rook] In einen Turm umwandeln
    [bishop] In einen Läufer umwandeln
    [knight] In einen Springer umwandeln
   *[queen] In eine Dame umwandeln
}
page-confirm-move-say = Ein paar Worte an Ihren Gegner, wenn Sie mögen
page-confirm-move-claim = Mit dem Zug Remis reklamieren
page-confirm-move-offer = Mit dem Zug Remis anbieten
page-confirm-move-yes = Ja, { $moves } spielen
page-confirm-no = Nein, zurück

page-offer-button = Remis anbieten
page-offer-title = Remis anbieten?
page-offer-lead = Gegen { $opponent }. Ihr Angebot gilt, bis Ihr Gegner darauf antwortet oder zieht.
page-offer-yes = Ja, Remis anbieten

page-accept-button = Remis annehmen
page-accept-title = Das Remis annehmen?
page-accept-lead = Gegen { $opponent }. Die Partie endet remis.
page-accept-yes = Ja, Remis annehmen

page-decline-button = Remis ablehnen
page-decline-title = Das Remis ablehnen?
page-decline-lead = Gegen { $opponent }. Die Partie geht weiter.
page-decline-yes = Ja, Remis ablehnen

page-claim-button = Remis reklamieren
page-claim-title = Remis reklamieren?
page-claim-lead = Gegen { $opponent }. Die Partie endet remis.
page-claim-yes = Ja, Remis reklamieren

page-resign-button = Aufgeben
page-resign-title = Diese Partie aufgeben?
page-resign-lead = Gegen { $opponent }. Die Partie endet, und Sie haben sie verloren.
page-resign-yes = Ja, aufgeben

page-take-back-button = Zug zurücknehmen
page-take-back-title = Um die Rücknahme Ihres Zuges bitten?
page-take-back-lead = { $opponent } kann zustimmen oder ablehnen. Bis zur Zustimmung gilt der Zug.
page-take-back-yes = Ja, darum bitten

page-allow-button = Rücknahme erlauben
page-allow-title = Die Rücknahme des letzten Zuges erlauben?
page-allow-lead = { $opponent } zieht dann noch einmal, und alle Eventualzüge werden gelöscht.
page-allow-yes = Ja, erlauben

page-refuse-button = Rücknahme ablehnen
page-refuse-title = Soll der letzte Zug gelten?
page-refuse-lead = { $opponent } wird benachrichtigt, und Sie bleiben am Zug.
page-refuse-yes = Ja, er gilt

page-play-take-back-asked = { $is_own ->
    [yes] Sie haben darum gebeten, Ihren letzten Zug zurücknehmen zu dürfen.
   *[no] { $name } bittet darum, den letzten Zug zurücknehmen zu dürfen.
}
page-decline-plays-reply = Ihr Eventualzug { $reply } wird dann sofort ausgeführt.
page-play-own-offer = Ihr Remisangebot gilt.
page-play-their-offer = { $opponent } bietet Ihnen Remis an.

page-conditions-heading = Eventualzüge
page-conditions-note = Sie werden sofort ausgeführt, wenn { $opponent } so zieht, und bleiben bis dahin geheim.
page-conditions-held = Ihr Eventualzug wird ausgeführt, wenn Sie das Remis ablehnen: { $line }
page-conditions-lines = Eine Zeile je Variante, zum Beispiel: wenn { $theirs } dann { $replies }
page-conditions-keep = Diese Varianten speichern
page-conditions-drop = Alle löschen

page-say-title = An { $opponent } schreiben
page-say-words = Ihre Nachricht
page-say-send = Senden
page-give-title = { $opponent } mehr Bedenkzeit geben
page-give-days = Wie viele Tage
page-give-send = Bedenkzeit geben
page-give-not-days = „{ $text }“ ist keine Zahl von Tagen, die Sie geben können. Geben Sie eine ganze Zahl ab 1 ein, etwa 5.
page-give-question = { $days ->
    [one] { $opponent } { $days } Tag mehr geben?
   *[other] { $opponent } { $days } Tage mehr geben?
}
page-give-warning = Das lässt sich nicht rückgängig machen.
page-give-yes = Ja, Bedenkzeit geben
