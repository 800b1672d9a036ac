### The German of ../en/mail-position.ftl, which has the comments.

position-no-move = Es wurde noch nicht gezogen.
position-last-move = Der letzte Zug war { $last }.
position-your-move = Sie sind am Zug.
position-in-check = Sie stehen im Schach und sind am Zug.
position-their-move = { $opponent } ist am Zug.
position-on-leave = Sie haben bis { $last } Urlaub, und Ihre Uhr steht still. Wenn Sie ziehen, endet Ihr Urlaub in allen Ihren Partien.
position-suspended = Die Turnierleitung hat Ihre Uhren vorerst angehalten. Wenn Sie ziehen, laufen sie wieder, in allen Ihren Partien.
games-label = Partie { $game } gegen { $opponent }
games-waiting = wartet auf { $opponent }

games-clock-stopped = { $is_own ->
    [yes] Sie sind am Zug; die Uhr steht still
   *[no] das Mitglied ist am Zug; die Uhr steht still
}

games-deadline-and-penalty = { $is_own ->
    [yes] Sie sind am Zug. Die Frist endet am { $deadline }; eine Zeitstrafe gibt es nach { $penalty }
   *[no] das Mitglied ist am Zug. Die Frist endet am { $deadline }; eine Zeitstrafe gibt es nach { $penalty }
}

games-deadline = { $is_own ->
    [yes] Sie sind am Zug. Die Frist endet am { $deadline }
   *[no] das Mitglied ist am Zug. Die Frist endet am { $deadline }
}

conditions-if = wenn
conditions-then = dann
conditions-held-back = Sie hatten { $reply } als Antwort hinterlegt. Wegen des Angebots haben wir den Zug zurückgehalten; er wird ausgeführt, wenn Sie ablehnen.
conditions-standing = Diese Eventualzüge von Ihnen gelten, und { $opponent } kann sie nicht sehen:
conditions-how-to-drop = Um sie zu löschen, antworten Sie mit „Eventualzüge löschen“.
deadline-stopped = Die Uhr von { $name } ist bis auf Weiteres angehalten.
deadline-theirs-on-leave = { $opponent } ist bis { $last } im Urlaub und hat für den Zug Zeit bis { $deadline }. Wir schreiben Ihnen, wenn Sie am Zug sind.
deadline-theirs = { $opponent } hat für den Zug Zeit bis { $deadline }. Wir schreiben Ihnen, wenn Sie am Zug sind.
deadline-yours = Ihre Frist endet am { $deadline }. Antworten Sie bis dahin mit Ihrem Zug, sonst verlieren Sie durch Zeitüberschreitung.

deadline-penalty = { $days ->
    [one] Bitte ziehen Sie bis { $penalty }. Ein späterer Zug kostet Sie { $days } Tag als Zeitstrafe.
   *[other] Bitte ziehen Sie bis { $penalty }. Ein späterer Zug kostet Sie { $days } Tage als Zeitstrafe.
}

deadline-last = Ihre Frist endet am { $deadline }. Danach ist die Partie durch Zeitüberschreitung verloren.
deadline-match-passed = Diese Partie hätte bis einschließlich { $date } beendet sein müssen. Wenn die Turnierleitung die Frist nicht verlängert, wird sie ohne Ergebnis geschlossen.
deadline-match = Diese Partie muss bis einschließlich { $date } beendet sein, gleich wie die Uhren stehen.
deadline-notice = Wenn Sie länger brauchen, antworten Sie bis { $notice } mit „ich überlege noch“.
deadline-brief-with-penalty = In Partie { $game } endet Ihre Frist am { $deadline }; eine Zeitstrafe gibt es nach { $penalty }.
deadline-brief = In Partie { $game } endet Ihre Frist am { $deadline }.

clocks-you = { $side ->
    [white] Sie (Weiß)
   *[black] Sie (Schwarz)
}

clocks-opponent = { $side ->
    [white] { $opponent } (Weiß)
   *[black] { $opponent } (Schwarz)
}

clocks-left = { $span } übrig
clocks-marks = Vermerke

clocks-time-limit = { $moves ->
    [one] Die Bedenkzeit beträgt { $rate }. Nach Ihrem nächsten Zug bekommen Sie { $span } dazu.
   *[other] Die Bedenkzeit beträgt { $rate }. Nach Ihren nächsten { $moves } Zügen bekommen Sie { $span } dazu.
}

score-finished = Der Partieverlauf
score-so-far = Der bisherige Partieverlauf
replies-heading = Was Sie antworten können
replies-in-brief = Alles, was Sie schreiben können, sehen Sie, wenn Sie mit „Hilfe“ antworten.
replies-none-needed = Sie brauchen nicht zu antworten
replies-how-to-move = Schreiben Sie Ihren Zug ganz oben in Ihre Antwort. Züge schreibt man zum Beispiel so: { $examples }.
reply-accept-draw = Remis annehmen
reply-accept-draw-meaning = beendet die Partie mit Remis
reply-decline-draw = Remis ablehnen
reply-decline-draw-meaning = setzt die Partie fort; das tut auch jeder Zug von Ihnen
reply-claim-draw = Remis reklamieren
reply-claim-draw-meaning = beendet die Partie mit dem Remis, das Ihnen jetzt zusteht
reply-offer-draw = Remis anbieten
reply-offer-draw-meaning = bietet Remis an, mit Ihrem Zug oder ohne
reply-resign = aufgeben
reply-resign-meaning = gibt die Partie verloren

reply-say = { $is_over ->
    [yes] sag Vielen Dank
   *[no] sag Viel Glück!
}

reply-say-meaning = leitet Ihre Worte an { $opponent } weiter
reply-play-again = spiele { $opponent }
reply-play-again-meaning = lädt zu einer weiteren Partie ein
reply-help = Hilfe
reply-help-in-game-meaning = zeigt alles Weitere, etwa zum Urlaub
