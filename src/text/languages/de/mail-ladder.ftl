### The German of ../en/mail-ladder.ftl, which has the comments.

ladder-title = So steht die Rangliste

ladder-how-it-works = { $places ->
    [one] { $play ->
        [board] Fordern Sie den Spieler über Ihnen, und spielen Sie im Verein. Gewinnen Sie, übernehmen Sie seinen Platz; bei Remis den Platz darunter.
       *[email] Fordern Sie den Spieler über Ihnen, und spielen Sie per E-Mail. Gewinnen Sie, übernehmen Sie seinen Platz; bei Remis den Platz darunter.
    }
   *[other] { $play ->
        [board] Sie dürfen bis zu { $places } Plätze nach oben fordern; gespielt wird im Verein. Gewinnen Sie, übernehmen Sie den Platz Ihres Gegners; bei Remis den Platz darunter.
       *[email] Sie dürfen bis zu { $places } Plätze nach oben fordern; gespielt wird per E-Mail. Gewinnen Sie, übernehmen Sie den Platz Ihres Gegners; bei Remis den Platz darunter.
    }
}

ladder-how-to-resume = Um wieder mitzuspielen, antworten Sie mit „Rangliste fortsetzen“.
ladder-how-to-rejoin = Um ganz unten wieder einzusteigen, antworten Sie mit „anmelden Rangliste“.
ladder-how-to-report = Nach einer Partie antworten Sie mit einer Zeile wie dieser
ladder-example-opponent = Anna Schmidt
ladder-rung = Sie stehen auf Platz { $rung } von { $rungs }.
ladder-not-started = Die Rangliste hat noch nicht begonnen.
ladder-today = So sieht die Rangliste heute aus.
ladder-started = Die Rangliste hat begonnen.
ladder-entered = Sie sind für die Rangliste angemeldet. Wir schreiben Ihnen, wenn sie beginnt.
ladder-placed = Sie haben einen Platz in der Rangliste.
ladder-removed = Sie stehen nicht mehr in der Rangliste.
ladder-paused = Sie pausieren in der Rangliste.
ladder-resumed = Sie spielen in der Rangliste wieder mit.
ladder-no-play-off = Die Saison der Rangliste ist zu Ende. Niemand hat genug Partien für einen Stichkampf gespielt.
column-player = Spieler
column-games = Gespielt
ladder-new = neu
ladder-not-playing = { $name } (spielt zurzeit nicht)
ladder-how-to-see-all = Alle Plätze sehen Sie, wenn Sie mit „Rangliste“ antworten.

ladder-play-off = { $games ->
    [one] Die besten drei mit mindestens { $games } Partie spielen am { $date } den Stichkampf.
   *[other] Die besten drei mit mindestens { $games } Partien spielen am { $date } den Stichkampf.
}

ladder-targets = Sie können { $names } fordern. Antworten Sie dazu mit einer Zeile wie „fordere { $nearest }“.
ladder-how-to-join = Um in der Rangliste mitzuspielen, antworten Sie mit „anmelden Rangliste“.
ladder-inactive = { $needs_membership ->
    [yes] Solange Sie pausieren, im Urlaub sind oder keine ECF-Mitgliedschaft haben, behalten Sie Ihren Platz, spielen aber nicht.
   *[no] Solange Sie pausieren oder im Urlaub sind, behalten Sie Ihren Platz, spielen aber nicht.
}
ladder-at-the-top = Sie stehen an der Spitze; nun ist es an den anderen, Sie zu fordern.
ladder-no-targets = Im Moment können Sie niemanden fordern.
digest-subject = Die Woche bis { $date }
digest-rung = Sie stehen auf Platz { $rung } der Rangliste.
digest-headline = Das war die Woche im Verein.
digest-for-organiser = Für Sie als Turnierleitung
digest-how-to-stop = Um den Wochenbrief abzubestellen, antworten Sie mit „Wochenbrief aus“. Mails zu Ihren eigenen Partien kommen weiterhin.
digest-challenged = { $name } möchte gegen Sie spielen. Um zuzusagen, antworten Sie mit „annehmen { $name }“.

digest-to-confirm = { $outcome ->
    [win] Uns wurde gemeldet, dass { $first } gegen { $second } gewonnen hat. Antworten Sie mit „bestätigen { $number }“ oder „bestreiten { $number }“.
    [draw] Uns wurde gemeldet, dass { $first } gegen { $second } remis gespielt hat. Antworten Sie mit „bestätigen { $number }“ oder „bestreiten { $number }“.
   *[forfeit] Uns wurde gemeldet, dass { $second } eine Forderung von { $first } abgelehnt hat. Antworten Sie mit „bestätigen { $number }“ oder „bestreiten { $number }“.
}

digest-match-by = { $competition }: Sie spielen gegen { $opponent }, und zwar bis { $deadline }.
digest-match = { $competition }: Sie spielen gegen { $opponent }.
digest-results = Die Ergebnisse der Woche
digest-result = { $result } ({ $competition })
digest-results-left-out = Das sind die neuesten und Ihre eigenen, von insgesamt { $count }.
