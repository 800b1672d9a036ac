### The German of ../en/pages-competitions.ftl, which has the comments.

page-ladder-title = Die Rangliste
page-ladder-not-started = Die Rangliste hat noch nicht begonnen.
page-ladder-began = Saison { $season } hat am { $date } begonnen.
page-ladder-champion = { $name } hat sie gewonnen.
page-ladder-ended = Sie endete am { $date }.
page-ladder-play-off = { $games ->
    [one] Die ersten drei mit mindestens { $games } Partie spielen am { $date } den Stichkampf.
   *[other] Die ersten drei mit mindestens { $games } Partien spielen am { $date } den Stichkampf.
}
page-ladder-challenge = { $players ->
    [one] Fordern Sie den Spieler über Ihnen: Wenn Sie gewinnen, übernehmen Sie seinen Platz.
   *[other] Sie dürfen bis zu { $players } Plätze nach oben fordern: Wenn Sie gewinnen, übernehmen Sie den Platz Ihres Gegners.
}
page-ladder-members-only = Dieser Verein zeigt seine Rangliste nur Mitgliedern, auf seiner eigenen Website.
page-ladder-standings = Tabelle
page-ladder-empty = In der Rangliste steht niemand.
page-ladder-results = Ergebnisse
page-ladder-no-results = Bisher wurde keine Partie gespielt.
page-ladder-all-results = Alle Ergebnisse der Saison
page-ladder-sheet = Ein Blatt zum Ausdrucken für den Vereinsabend
page-ladder-pgn = Die Partien als PGN
page-ladder-season = Saison { $season }

page-rungs-caption = Die Rangliste, von oben nach unten
page-rungs-rung = Platz
page-rungs-player = Spieler
page-rungs-week = Woche
page-rungs-games = Partien
page-rungs-new = neu
page-rungs-up = um { $steps } gestiegen
page-rungs-down = um { $steps } gefallen
page-rungs-inactive = spielt zurzeit nicht
page-rungs-may-challenge = darf { $names } fordern

page-results-caption = Ergebnisse, die neuesten zuerst
page-results-date = Datum
page-results-result = Ergebnis

page-sheet-title = Vereinsabend
page-sheet-lead = { $club }, Stand: { $time }.
page-sheet-how-to-print = Wählen Sie in Ihrem Browser „Drucken“. Diese Zeile und das Menü werden nicht mitgedruckt.
page-sheet-may-challenge = Darf fordern
page-sheet-inactive = spielt nicht
page-sheet-rule = Wer vor { $time } Uhr gefordert wird, muss spielen. Jeder spielt an einem Abend höchstens eine Ranglistenpartie.
page-sheet-to-be-played = { $competition }: noch zu spielen
page-sheet-results = Die Ergebnisse des Abends
page-sheet-blank-caption = Zeilen zum Ausfüllen
page-sheet-who-won = Wer hat gewonnen?
page-sheet-played-for = Zählt für

page-competitions-title = Die Turniere des Vereins
page-competitions-under-way = Laufende Turniere
page-competitions-none = Zurzeit läuft weder ein Pokal noch eine Meisterschaft.
page-competitions-finished = Beendete Turniere
page-tournament-ended = Das Turnier endete im Jahr { $year }.
page-competitions-past = { $name } ({ $year })
page-competitions-called-off = { $name } ({ $year }, abgesagt)

page-tournament-under-way-until = Zurzeit läuft: { $round }, zu beenden bis { $date }.
page-tournament-under-way = Zurzeit läuft: { $round }.

page-fixture-until = { $one } gegen { $other }, bis { $date }.
page-fixture = { $one } gegen { $other }.

page-tournament-lead = { $format ->
    [knockout] { $play ->
        [board] Ein K.-o.-Turnier, gespielt im Verein.
       *[email] Ein K.-o.-Turnier, gespielt per E-Mail.
    }
    [section] { $play ->
        [board] Ein Rundenturnier im Verein, mit den Partien in beliebiger Reihenfolge.
       *[email] Ein Rundenturnier per E-Mail, bei dem alle Partien gleichzeitig laufen.
    }
    [match] { $play ->
        [board] Ein Mannschaftskampf zweier Vereine, gespielt am Brett.
       *[email] Ein Mannschaftskampf zweier Vereine, gespielt per E-Mail.
    }
    [swiss] { $play ->
        [board] Ein Turnier nach Schweizer System, gespielt im Verein.
       *[email] Ein Turnier nach Schweizer System, gespielt per E-Mail.
    }
   *[all-play-all] { $play ->
        [board] Ein Rundenturnier, gespielt im Verein.
       *[email] Ein Rundenturnier, gespielt per E-Mail.
    }
}
page-tournament-entrants = Anmeldungen
page-tournament-draw = Die Auslosung
page-tournament-table = Die Tabelle
page-tournament-seed = Ausgelost mit dem Startwert { $seed }.
page-tournament-pgn = Die Partien als PGN

page-rounds-under-way = Wird gerade gespielt
page-rounds-to-come = Steht noch aus
page-rounds-over = Gespielt
page-bracket-caption = Die Paarungen, Runde für Runde
page-round-until = bis { $date }
page-bracket-winner = { $name }, hat gewonnen
page-bracket-bye = Freilos
page-bracket-nobody = Niemand
page-bracket-undecided = Noch offen
page-bracket-no-game = Kampflos entschieden.
page-bracket-unplayed = Nicht rechtzeitig gespielt.
page-bracket-game = Partie { $game }

page-cross-table-caption = Die Kreuztabelle
page-cross-table-number = Nr.
page-cross-table-player = Spieler
page-cross-table-points = Punkte
page-cross-table-against = gegen { $name }
page-cross-table-shared-place = teilt Platz { $place }

page-honours-year = Jahr
page-honours-competition = Turnier
page-honours-winner = Sieger
page-member-rung = Auf Platz { $rung } der Rangliste.
page-member-honours = Erfolge
page-member-results = Ergebnisse am Brett
page-member-tally = { $won } gewonnen, { $drawn } remis, { $lost } verloren.
page-member-games = Fernpartien
page-member-none = Bisher gibt es keine.
