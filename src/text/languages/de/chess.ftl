### The German of ../en/chess.ftl, which has the comments.

side-name = { $side ->
    [white] Weiß
   *[black] Schwarz
}

letters-name = { $letters ->
    [german] Deutsch
    [french] Französisch
    [spanish] Spanisch
    [dutch] Niederländisch
   *[english] Englisch
}

game-title = Partie { $game }: { $white } gegen { $black }

rate-blitz = { $moves ->
    [one] { $days ->
        [one] { $moves } Zug in { $days } Tag (Blitz)
       *[other] { $moves } Zug in { $days } Tagen (Blitz)
    }
   *[other] { $days ->
        [one] { $moves } Züge in { $days } Tag (Blitz)
       *[other] { $moves } Züge in { $days } Tagen (Blitz)
    }
}

rate = { $moves ->
    [one] { $days ->
        [one] { $moves } Zug in { $days } Tag
       *[other] { $moves } Zug in { $days } Tagen
    }
   *[other] { $days ->
        [one] { $moves } Züge in { $days } Tag
       *[other] { $moves } Züge in { $days } Tagen
    }
}

ending-label = { $ending ->
    [checkmate] durch Matt
    [resignation] durch Aufgabe
    [time] durch Zeitüberschreitung
    [stalemate] durch Patt
    [insufficient-material] mangels Material zum Mattsetzen
    [fivefold-repetition] durch fünfmalige Stellungswiederholung
    [seventy-five-moves] nach 75 Zügen ohne Schlagen und ohne Bauernzug
    [threefold-repetition] durch dreimalige Stellungswiederholung
    [fifty-moves] nach 50 Zügen ohne Schlagen und ohne Bauernzug
    [agreement] durch Vereinbarung
   *[ruling] durch Entscheid
}

odds-double-move = Weiß beginnt mit zwei Zügen hintereinander, danach wird abwechselnd gezogen. Per E-Mail können die beiden Züge in einer Mail oder in zweien kommen (Regel K4).
odds-rookless-castling = Weiß darf trotzdem lang rochieren: Der König geht nach c1, und kein Turm zieht. Der König darf noch nie gezogen haben, a1 bis d1 müssen leer sein, und keines der Felder c1, d1 und e1 darf angegriffen sein (Regel K5).

odds-missing-piece = { $piece ->
    [queen] die Dame auf { $square }
    [rook] den Turm auf { $square }
    [knight] den Springer auf { $square }
   *[pawn] den Bauern auf { $square }
}

rating-kind = { $kind ->
    [provisional] vorläufig
    [rapid] Schnellschach
    [online] online
   *[standard] Normalschach
}

tier-name = { $tier ->
    [supporter] Förderer
    [bronze] Bronze
    [silver] Silber
    [gold] Gold
    [platinum] Platin
   *[none] Keine
}

result-line = { $outcome ->
    [win] { $first } hat gegen { $second } gewonnen
    [draw] { $first } hat gegen { $second } remis gespielt
   *[forfeit] { $second } hat eine Forderung von { $first } abgelehnt
}

outcome-called-off = Das Turnier „{ $name }“ ist abgesagt.
outcome-no-winner = Das Turnier „{ $name }“ ist ohne Sieger zu Ende gegangen.
outcome-won = { $winner } hat das Turnier „{ $name }“ gewonnen.
outcome-shared = { $winners } teilen sich den Sieg im Turnier „{ $name }“.
diagram-description = So stehen die Figuren. Weiß: { $white }. Schwarz: { $black }.

diagram-kings = { $count ->
    [one] König auf { $squares }
   *[other] Könige auf { $squares }
}

diagram-queens = { $count ->
    [one] Dame auf { $squares }
   *[other] Damen auf { $squares }
}

diagram-rooks = { $count ->
    [one] Turm auf { $squares }
   *[other] Türme auf { $squares }
}

diagram-bishops = { $count ->
    [one] Läufer auf { $squares }
   *[other] Läufer auf { $squares }
}

diagram-knights = { $count ->
    [one] Springer auf { $squares }
   *[other] Springer auf { $squares }
}

diagram-pawns = { $count ->
    [one] Bauer auf { $squares }
   *[other] Bauern auf { $squares }
}

diagram-groups = { $groups }; { $group }
diagram-legend = Weiß steht in Großbuchstaben.
diagram-legend-marked = Weiß steht in Großbuchstaben; [ ] zeigt den letzten Zug.
title-ladder = Rangliste
title-play-off = Stichkampf der Rangliste, Saison { $season }

title-default = { $kind ->
    [cup] Vorgabepokal { $year }
   *[championship] Vereinsmeisterschaft { $year }
}

round-numbered = Runde { $number }
round-semi-final = Halbfinale
round-final = Finale

result-in-full = { $outcome ->
    [win] { $first } hat am { $date } gegen { $second } gewonnen ({ $competition })
    [draw] { $first } hat am { $date } gegen { $second } remis gespielt ({ $competition })
   *[forfeit] { $second } hat am { $date } eine Forderung von { $first } abgelehnt ({ $competition })
}

mark-reminded = Zug angemahnt!
reason-suspended = Die Uhren von { $name } wurden ab { $from } angehalten (Regel V7).
reason-unwarned = Unsere Warnung hat { $name } nicht erreicht (Regel C11).
reason-read-late = Eine Mail von { $name } war rechtzeitig gekommen, aber wir konnten sie damals nicht lesen (Regel C9).
reason-earlier-result = Ein früheres Ergebnis wurde geändert, deshalb wird diese Begegnung nicht gespielt.
reason-match-decided = Die Begegnung ist entschieden.
reason-match-out-of-time = Die Begegnung wurde nicht innerhalb der Frist beendet (Regel K7).
reason-round-out-of-time = Die Partie wurde nicht innerhalb der Frist ihrer Runde beendet; keiner der beiden Spieler erhält einen Punkt (Regel H2).
reason-withdrawal = Ein Spieler ist zurückgetreten.
reason-draw-taken-back = Das Remis vor dieser Partie wurde zurückgenommen.
ending-label-void = ohne Ergebnis geschlossen
