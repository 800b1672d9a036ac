### The German of ../en/mail-tournaments.ftl, which has the comments.

tournament-stands = So steht es im Turnier „{ $name }“.
tournament-entered = Sie sind für das Turnier „{ $name }“ angemeldet.
tournament-draw-to-come = Meldeschluss ist am { $date }. Wir schreiben Ihnen nach der Auslosung.
tournament-withdrawn = Sie sind vom Turnier „{ $name }“ zurückgetreten.
tournament-replay-off = { $name }, { $round }: Ihre Wiederholungspartie gegen { $opponent } entfällt, weil das berichtigte Ergebnis die Begegnung entscheidet.
tournament-unpaired = { $name }, { $round }: Ihre Begegnung mit { $opponent } entfällt.
tournament-unpaired-why = Ein früheres Ergebnis hat sich geändert; Partien, die Sie in dieser Begegnung gespielt haben, zählen deshalb nicht. Wenn Sie einen anderen Gegner bekommen, schreiben wir Ihnen.
tournament-reopened = Das Turnier „{ $name }“ ist doch noch nicht zu Ende.
tournament-reopened-why = Ein Ergebnis hat sich geändert, und es muss noch gespielt werden. Wir schreiben Ihnen, wenn das Turnier entschieden ist.
tournament-bye = { $name }, { $round }: Sie kommen weiter, ohne zu spielen.
tournament-opponent-to-come = Wir schreiben Ihnen, sobald Ihr nächster Gegner feststeht.
tournament-awarded = { $name }, { $round }: Die Begegnung mit { $loser } geht an { $winner }.
tournament-loser-withdrew = { $loser } ist zurückgetreten.
tournament-extended = { $name }: Sie haben jetzt bis einschließlich { $deadline } Zeit, Ihre Begegnung mit { $opponent } zu beenden.
unfinished-own-due = Diese Begegnung im Turnier „{ $name }“ muss bis einschließlich { $deadline } beendet sein.

unfinished-due = { $count ->
    [one] Sie muss bis einschließlich { $deadline } beendet sein.
   *[other] Jede muss bis einschließlich { $deadline } beendet sein.
}

unfinished-warning = { $format ->
    [knockout] Ist eine Begegnung bis dahin nicht beendet, scheiden beide Spieler aus (Regel K7).
   *[all-play-all] Ist eine Begegnung bis dahin nicht beendet, erhält keiner der beiden Spieler einen Punkt (Regel H2).
}

unfinished-own-overdue = Diese Begegnung im Turnier „{ $name }“ musste bis { $deadline } beendet sein, und uns liegt kein Ergebnis vor.

unfinished-overdue = { $count ->
    [one] Sie musste bis { $deadline } beendet sein, und uns liegt kein Ergebnis vor.
   *[other] Jede musste bis { $deadline } beendet sein, und uns liegt kein Ergebnis vor.
}

unfinished-consequence = { $format ->
    [knockout] Damit scheiden beide Spieler aus (Regel K7).
   *[all-play-all] Damit erhält keiner der beiden Spieler einen Punkt (Regel H2).
}

unfinished-grace = Bis { $until } kann eine rechtzeitig gespielte Partie noch gemeldet werden, und die Turnierleitung kann die Begegnung entscheiden oder die Frist verlängern.
tag-deadline = Frist
unfinished-own = Ihre Begegnung mit { $opponent } ist nicht beendet.

unfinished = { $count ->
    [one] Eine Begegnung ist nicht beendet.
   *[other] Einige Begegnungen sind nicht beendet.
}

unfinished-how-to-report = Wenn Sie gespielt haben, antworten Sie mit dem Ergebnis und dem Datum, zum Beispiel „Ich habe am { $date } gegen { $opponent } verloren“.

unfinished-how-to-ask = { $play ->
    [email] Um die Turnierleitung um mehr Zeit zu bitten, antworten Sie in gewöhnlichen Worten.
   *[board] Um Ihrem Gegner zu schreiben, antworten Sie mit „sag“ und Ihren Worten. Um die Turnierleitung um mehr Zeit zu bitten, antworten Sie in gewöhnlichen Worten, und schreiben Sie „nein“, wenn wir anbieten, diese an Ihren Gegner zu schicken.
}

reply-extend = extend { $name } to …
reply-extend-meaning = gibt der Runde Zeit bis zu einem späteren Datum
reply-award = award { $name } match to { $one } against { $other } because …
reply-award-meaning = entscheidet eine Begegnung
progress-entered = Anmeldungen bisher: { $count }.
progress-entries-closed = Der Meldeschluss ist vorbei (Anmeldungen: { $count }), und die Auslosung steht noch aus.
progress-entries-close = Meldeschluss ist am { $date }.
progress-you-are-in = Sie sind angemeldet.
progress-enter = anmelden { $name }
progress-how-to-enter = Um mitzuspielen, antworten Sie mit „{ $words }“.
column-points = Punkte
progress-how-to-see-all = Das ist nur ein Ausschnitt. Alles sehen Sie, wenn Sie mit „zeige { $name }“ antworten.
progress-match = { $line }. { $notes }
progress-round-by = { $round }, bis { $deadline }
pairing-subject = { $name }, { $round }: Sie spielen gegen { $opponent }

pairing-changed = { $side ->
    [white] Durch neue Wertungszahlen hat sich die Vorgabe gegen { $opponent } geändert. Sie haben Weiß.
   *[black] Durch neue Wertungszahlen hat sich die Vorgabe gegen { $opponent } geändert. Sie haben Schwarz.
}

pairing-next = { $side ->
    [white] Als Nächstes spielen Sie gegen { $opponent }, und Sie haben Weiß.
   *[black] Als Nächstes spielen Sie gegen { $opponent }, und Sie haben Schwarz.
}

pairing-replay = { $side ->
    [white] Nach dem Remis spielen Sie noch einmal gegen { $opponent }. Sie haben Weiß.
   *[black] Nach dem Remis spielen Sie noch einmal gegen { $opponent }. Sie haben Schwarz.
}

pairing-round = { $name }, { $round }.

pairing-deadline = { $format ->
    [knockout] Beenden Sie die Begegnung bis einschließlich { $deadline }, sonst scheiden Sie beide aus. Urlaub verschiebt diesen Termin nicht.
   *[all-play-all] Beenden Sie die Begegnung bis einschließlich { $deadline }, sonst erhält keiner von Ihnen einen Punkt. Urlaub verschiebt diesen Termin nicht.
}

pairing-armageddon = Dies ist eine Armageddon-Partie mit ausgelosten Farben: Bei Remis gewinnt Schwarz (Regel L11).
pairing-by-email = Es ist Partie { $game }, gespielt per E-Mail (Bedenkzeit: { $rate }). Zu ihr folgt eine eigene Mail; bitte antworten Sie auf jene.
pairing-same-handicap = Die Vorgabe bleibt gleich (Regel K6).
handicap-heading = Die Vorgabe
handicap-difference = Der Unterschied beträgt { $points }.
handicap-named-first = Also hat { $white } Weiß, weil dieser Name in der Auslosung zuerst steht.
handicap-alternating = Also hat { $white } Weiß, weil die Farben wechseln.
handicap-lower-rated = Also hat { $white } Weiß, wegen der niedrigeren Wertungszahl.
handicap-higher-rated = Also hat { $white } Weiß, wegen der höheren Wertungszahl.
handicap-no-piece = Es wird keine Figur vom Brett genommen.
handicap-pieces = { $player } spielt ohne { $pieces }.
handicap-rating = { $player } hat die Wertungszahl { $rating } ({ $kind }, { $month }).
handicap-estimate = { $player } hat die Wertungszahl { $rating } (Schätzung der Turnierleitung).
unfinished-otherwise = { $format ->
    [knockout] Andernfalls scheiden beide Spieler aus (Regel K7).
   *[all-play-all] Andernfalls erhält keiner der beiden Spieler einen Punkt (Regel H2).
}
