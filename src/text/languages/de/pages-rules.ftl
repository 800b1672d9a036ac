### The German of ../en/pages-rules.ftl, which has the comments.

page-rules-title = Die Regeln
page-rules-lead = So spielen wir hier. Der Schiedsrichter wendet diese Zahlen an und keine anderen.

page-rules-time-heading = Die Bedenkzeit in Fernpartien
page-rules-rate = { $moves ->
    [one] Sie haben { $rates } Tage für jeden Zug, je nach Absprache mit Ihrem Gegner; ohne Angabe sind es { $usual }. Gesparte Zeit bleibt Ihnen erhalten.
   *[other] Sie haben { $rates } Tage für je { $moves } Züge, je nach Absprache mit Ihrem Gegner; ohne Angabe sind es { $usual }. Gesparte Zeit bleibt Ihnen erhalten.
}
page-rules-time-runs = Ihre Zeit läuft vom Zug Ihres Gegners an, bis Ihr Zug beim Verein eingeht. Ist sie abgelaufen, haben Sie verloren.
page-rules-long-move = Wenn Sie für einen Zug mehr als { $limit } brauchen, schreiben Sie „ich überlege noch“; dafür haben Sie zu Beginn des Zuges { $notice } Zeit. Sonst kostet es Sie { $penalty }, und die Partie erhält den Vermerk (TL:-{ $penalty_days }d=…d).
page-rules-reminder = { $days ->
    [one] Nach { $days } Tag für einen Zug (mit Ankündigung nach { $days_with_notice }) erhalten Sie eine Mahnung, und die Partie erhält den Vermerk „Zug angemahnt!“.
   *[other] Nach { $days } Tagen für einen Zug (mit Ankündigung nach { $days_with_notice }) erhalten Sie eine Mahnung, und die Partie erhält den Vermerk „Zug angemahnt!“.
}
page-rules-warnings = { $hours ->
    [one] Wir warnen Sie, wenn Sie { $wait } lang am Zug sind, und { $hours } Stunde vor Ablauf Ihrer Frist (im Blitz: { $blitz_hours }).
   *[other] Wir warnen Sie, wenn Sie { $wait } lang am Zug sind, und { $hours } Stunden vor Ablauf Ihrer Frist (im Blitz: { $blitz_hours }).
}
page-rules-outage = Solange der Server oder die E-Mail des Vereins gestört ist, stehen alle Uhren still.

page-rules-game-heading = Die Partie
page-rules-laws = Es gelten die FIDE-Regeln. Ein Remis durch dreimalige Stellungswiederholung oder nach der 50-Züge-Regel muss reklamiert werden.
page-rules-draw-offer = { $moves ->
    [one] Ein Remisangebot gilt, bis es angenommen oder abgelehnt wird oder Ihr Gegner zieht. Danach müssen Sie { $moves } Zug machen, bevor Sie wieder anbieten dürfen.
   *[other] Ein Remisangebot gilt, bis es angenommen oder abgelehnt wird oder Ihr Gegner zieht. Danach müssen Sie { $moves } Züge machen, bevor Sie wieder anbieten dürfen.
}
page-rules-conditionals = Sie dürfen Eventualzüge hinterlegen, die geheim bleiben und keine Zeit kosten, und Sie dürfen Ihrem Gegner mehr Bedenkzeit geben.
page-rules-unknown-words = Enthält Ihre E-Mail Wörter, die wir nicht kennen, fragen wir nach, bevor wir etwas ausführen. Eine zügige Antwort kostet Sie keine Bedenkzeit.
page-rules-move-is-final = { $in_competitions ->
    [yes] Ein Zug ist endgültig, es sei denn, Ihr Gegner erlaubt Ihnen die Rücknahme.
   *[no] Ein Zug ist endgültig; in einer Freundschaftspartie kann Ihr Gegner Ihnen aber die Rücknahme erlauben.
} Auch die Turnierleitung kann einen Zug zurücknehmen; beide Spieler erfahren dann den Grund.

page-rules-leave-heading = Der Urlaub
page-rules-leave = { $days ->
    [one] Sie haben in jedem Kalenderjahr { $days } Tag Urlaub und nehmen davon jeweils mindestens { $shortest } am Stück.
   *[other] Sie haben in jedem Kalenderjahr { $days } Tage Urlaub und nehmen davon jeweils mindestens { $shortest } am Stück.
}
page-rules-leave-stops-clocks = Urlaub hält Ihre Uhr in allen Ihren Partien an, und Ihre Gegner werden benachrichtigt. Die Frist eines Turniers verschiebt er nicht.
page-rules-leave-ends = Jeder Zug von Ihnen beendet Ihren Urlaub, und die nicht genutzten Tage erhalten Sie zurück.
page-rules-illness = Wenn Sie krank sind, geben Sie der Turnierleitung Bescheid. Sie kann Ihre Uhren anhalten, auch rückwirkend.

page-rules-ladder-heading = Die Rangliste
page-rules-membership = Sie brauchen eine ECF-Mitgliedschaft der Stufe Bronze oder höher.
page-rules-challenge = { $players ->
    [one] Wer die niedrigste Wertungszahl hat, beginnt ganz oben. Sie dürfen den nächsten aktiven Spieler über Ihnen fordern.
   *[other] Wer die niedrigste Wertungszahl hat, beginnt ganz oben. Sie dürfen jeden der nächsten { $players } aktiven Spieler über Ihnen fordern.
}
page-rules-rungs = Wenn Sie gewinnen, übernehmen Sie den Platz Ihres Gegners, und alle dazwischen rücken einen Platz nach unten. Bei einem Remis erhalten Sie den Platz direkt unter ihm.
page-rules-challenge-times = Wer im Verein vor { $time } Uhr gefordert wird, muss spielen oder verliert kampflos. Eine Forderung per E-Mail darf abgelehnt werden und verfällt, wenn sie { $to_answer } lang unbeantwortet bleibt; nach der Annahme haben Sie { $to_play } Zeit für die Partie.
page-rules-ladder-games = Gespielt wird mit 60 Minuten je Spieler plus 10 Sekunden pro Zug, und zwar eine Partie pro Abend.
page-rules-challenge-by-email = Eine Forderung darf ohne Nachteil abgelehnt werden und verfällt, wenn sie { $to_answer } lang unbeantwortet bleibt.
page-rules-ladder-games-by-email = Die Partie beginnt per E-Mail, sobald die Forderung angenommen ist; die Farben werden ausgelost. Das Ergebnis zählt ohne Meldung.
page-rules-meeting-again = Zwei Spieler treffen erst wieder aufeinander, wenn beide gegen jemand anderen gespielt haben.
page-rules-reporting = { $hours ->
    [one] Einer der beiden Spieler meldet das Ergebnis. Es zählt, sobald der Verlierer zustimmt, sonst nach { $hours } Stunde, und kann { $to_dispute } lang bestritten werden.
   *[other] Einer der beiden Spieler meldet das Ergebnis. Es zählt, sobald der Verlierer zustimmt, sonst nach { $hours } Stunden, und kann { $to_dispute } lang bestritten werden.
}
page-rules-play-off = { $games ->
    [one] Am Ende spielen die ersten drei mit mindestens { $games } Partie einen Stichkampf. Nach einem Remis entscheidet dort eine Armageddon-Partie.
   *[other] Am Ende spielen die ersten drei mit mindestens { $games } Partien einen Stichkampf. Nach einem Remis entscheidet dort eine Armageddon-Partie.
}

page-rules-tournaments-heading = Der Pokal und die Vereinsmeisterschaft
page-rules-deadlines = { $is_one_day ->
    [yes] Jede Runde hat eine Frist, und wir warnen Sie { $warnings } Tag vorher. Die Turnierleitung kann noch { $grace } danach die Frist verlängern oder die Begegnung einem Spieler zusprechen.
   *[no] Jede Runde hat eine Frist, und wir warnen Sie { $warnings } Tage vorher. Die Turnierleitung kann noch { $grace } danach die Frist verlängern oder die Begegnung einem Spieler zusprechen.
}
page-rules-knockout = Im K.-o.-Turnier scheiden beide Spieler aus, wenn sie bis dahin nicht fertig sind. Nach einem Remis spielen sie noch einmal, mit kürzerer Bedenkzeit.
page-rules-all-play-all = Im Rundenturnier gibt es für eine nicht beendete Partie keine Punkte. Bei Punktgleichheit entscheidet Sonneborn-Berger, danach der direkte Vergleich.
page-rules-cup = Der Pokal wird nie gewertet. Die Vorgabe richtet sich nach dem Unterschied zwischen den Wertungszahlen der beiden Spieler:

page-handicaps-caption = Die Vorgaben
page-handicaps-difference = Unterschied
page-handicaps-white = Weiß hat
page-handicaps-gives = Der Stärkere gibt vor
page-handicaps-from = { $from } oder mehr
page-handicaps-range = { $from }–{ $to }
page-handicaps-first = der zuerst Geloste
page-handicaps-lower = der Schwächere
page-handicaps-higher = der Stärkere
page-handicaps-two-moves = eröffnet mit zwei Zügen
page-handicaps-castling = darf trotzdem lang rochieren
