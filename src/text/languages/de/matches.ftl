### The German of ../en/matches.ftl, which has the comments.

match-bye = { $winner } hat ein Freilos
match-walkover = { $winner } gewinnt kampflos gegen { $loser }
match-won = { $winner } hat gegen { $loser } gewonnen
match-empty = in dieser Begegnung ist niemand mehr übrig
match-unplayed = { $one } gegen { $other } wurde nicht gespielt
match-drawn = { $one } hat gegen { $other } remis gespielt
match-unknown-player = (steht noch nicht fest)
match-to-play = { $one } gegen { $other }

match-replay = { $draws ->
    [one] Die erste Partie endete remis, deshalb spielen die beiden noch einmal.
   *[other] { $draws } Partien endeten remis, deshalb spielen die beiden noch einmal.
}

match-armageddon = Es ist eine Armageddon-Partie: Bei Remis gewinnt Schwarz.
match-extended = Verlängert bis { $date }.
match-reported = Ein Ergebnis ist gemeldet und muss noch bestätigt werden.
match-referred = Die Turnierleitung entscheidet über das Ergebnis.
match-needs-award = Die Partie hat kein Ergebnis, deshalb entscheidet die Turnierleitung über die Begegnung.
match-overdue = Die Frist ist abgelaufen. Bis { $until } kann eine rechtzeitig gespielte Partie noch gemeldet werden, oder die Turnierleitung kann die Frist verlängern.

match-white = { $has_two_moves ->
    [yes] { $white } hat Weiß und beginnt mit zwei Zügen.
   *[no] { $white } hat Weiß.
}

match-white-gives = { $has_two_moves ->
    [yes] { $white } hat Weiß, beginnt mit zwei Zügen und spielt ohne { $pieces }.
   *[no] { $white } hat Weiß und spielt ohne { $pieces }.
}

match-black-gives = { $has_two_moves ->
    [yes] { $white } hat Weiß und beginnt mit zwei Zügen. { $black } spielt ohne { $pieces }.
   *[no] { $white } hat Weiß. { $black } spielt ohne { $pieces }.
}

match-clocks = Gespielt wird im Verein, mit je { $minutes } Minuten plus { $seconds } Sekunden pro Zug.
match-clocks-no-increment = Gespielt wird mit je { $minutes } Minuten ohne Zeitgutschrift.
match-clocks-unequal = Weiß hat { $white } Minuten, Schwarz hat { $black }.
