### The German of ../en/consequences.ftl, which has the comments.

follows-game-begins = Zwischen { $one } und { $other } beginnt eine Partie per E-Mail.
    .would = Zwischen { $one } und { $other } würde eine Partie per E-Mail beginnen.
follows-game-closed = { $game } wird ohne Ergebnis beendet.
    .would = { $game } würde ohne Ergebnis beendet.
follows-game-ends = { $game } endet { $score }.
    .would = { $game } würde { $score } enden.
follows-game-reopened = { $game } wird wieder aufgenommen.
    .would = { $game } würde wieder aufgenommen.
follows-deadline = In Partie { $game } endet die Frist für { $name } dann am { $date }.
    .would = In Partie { $game } würde die Frist für { $name } dann am { $date } enden.
follows-invitation-off = Die Einladung oder Forderung von { $one } an { $other } entfällt.
    .would = Die Einladung oder Forderung von { $one } an { $other } würde entfallen.
follows-absence-ends = { $name } ist dann nicht mehr abwesend, und die Uhren laufen in allen Partien.
    .would = { $name } wäre nicht mehr abwesend, und die Uhren würden in allen Partien laufen.
follows-replay-off = { $title }, { $round }: { $one } und { $other } brauchen keine Wiederholungspartie, weil ihre Begegnung entschieden ist.
    .would = { $title }, { $round }: { $one } und { $other } bräuchten keine Wiederholungspartie, weil ihre Begegnung entschieden wäre.
follows-leaves-ladder = { $name } scheidet aus der Rangliste aus.
    .would = { $name } würde aus der Rangliste ausscheiden.
follows-on-rung = { $name } steht dann auf Platz { $rung }.
    .would = { $name } würde dann auf Platz { $rung } stehen.

follows-result = { $state ->
    [counted] { $result }. Das zählt sofort.
    [disputed] Die Meldung „{ $result }“ ist bestritten, und die Turnierleitung entscheidet.
    [annulled] Die Meldung „{ $result }“ wird annulliert.
   *[waiting] { $result }. Das zählt, sobald es bestätigt ist.
}
    .would = { $state ->
        [counted] { $result }. Das würde sofort zählen.
        [disputed] Die Meldung „{ $result }“ wäre bestritten, und die Turnierleitung würde entscheiden.
        [annulled] Die Meldung „{ $result }“ würde annulliert.
       *[waiting] { $result }. Das würde zählen, sobald es bestätigt ist.
    }

follows-match-announced = { $title }, { $round }: { $one } und { $other } werden zur Partie aufgerufen.
    .would = { $title }, { $round }: { $one } und { $other } würden zur Partie aufgerufen.
follows-match-replayed = { $title }, { $round }: { $one } und { $other } spielen noch einmal.
    .would = { $title }, { $round }: { $one } und { $other } würden noch einmal spielen.
follows-odds-changed = { $title }, { $round }: Die Vorgabe zwischen { $one } und { $other } ändert sich.
    .would = { $title }, { $round }: Die Vorgabe zwischen { $one } und { $other } würde sich ändern.
follows-match-awarded = { $title }, { $round }: Die Begegnung mit { $other } geht an { $one }.
    .would = { $title }, { $round }: Die Begegnung mit { $other } würde an { $one } gehen.
follows-match-off = { $title }, { $round }: Die Begegnung zwischen { $one } und { $other } entfällt, und darin gespielte Partien zählen nicht mehr.
    .would = { $title }, { $round }: Die Begegnung zwischen { $one } und { $other } würde entfallen, und darin gespielte Partien würden nicht mehr zählen.
follows-bye = { $title }, { $round }: { $name } hat ein Freilos.
    .would = { $title }, { $round }: { $name } hätte ein Freilos.
follows-withdrawn = { $name } wird vom Turnier „{ $title }“ abgemeldet. Nach der Auslosung lässt sich das nicht rückgängig machen.
    .would = { $name } würde vom Turnier „{ $title }“ abgemeldet. Nach der Auslosung lässt sich das nicht rückgängig machen.

follows-over = { $count ->
    [0] Das Turnier „{ $title }“ ist dann ohne Sieger beendet.
   *[other] Das Turnier „{ $title }“ ist dann beendet, und der Sieg geht an { $winners }.
}
    .would = { $count ->
        [0] Das Turnier „{ $title }“ wäre dann ohne Sieger beendet.
       *[other] Das Turnier „{ $title }“ wäre dann beendet, und der Sieg ginge an { $winners }.
    }

follows-reopened = Das Turnier „{ $title }“ ist wieder offen und hat noch keinen Sieger.
    .would = Das Turnier „{ $title }“ wäre wieder offen und hätte noch keinen Sieger.
