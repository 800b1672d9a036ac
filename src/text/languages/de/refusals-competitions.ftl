### The German of ../en/refusals-competitions.ftl, which has the comments.

refusal-no-ladder = Zurzeit läuft keine Rangliste.
refusal-no-targets = Zurzeit können Sie niemanden fordern.
refusal-targets = Sie können { $names } fordern.
refusal-needs-membership = { $name } braucht für gewertete Partien eine gültige ECF-Mitgliedschaft der Stufe Bronze oder höher (Regel L1). Bitte geben Sie der Turnierleitung Bescheid, sobald sie verlängert ist.
refusal-already-in = { $who } ist für das Turnier „{ $competition }“ schon angemeldet.
refusal-not-in = { $who } spielt im Turnier „{ $competition }“ nicht mit.
refusal-already-challenged = Sie haben { $name } schon gefordert, und die Antwort steht noch aus.
refusal-challenged-by = { $name } hat Sie schon gefordert. Wenn Sie spielen möchten, schreiben Sie „annehmen { $name }“.
    .page = { $name } hat Sie schon gefordert. Wenn Sie spielen möchten, drücken Sie unter „Meine Partien“ auf „Annehmen“.
refusal-no-challenge = Sie haben keine solche Einladung oder Forderung, die Sie zurückziehen könnten. Eine begonnene Fernpartie endet wie jede andere Partie.
refusal-challenge-item = „Forderung zurückziehen { $name }“
refusal-which-challenge = Sie haben mehr als eine offene Einladung oder Forderung. Schreiben Sie { $choices }.
    .page = Sie haben mehr als eine offene Einladung oder Forderung. Für jede gibt es unter „Meine Partien“ eine eigene Schaltfläche.
refusal-no-such-competition = { $kind ->
    [cup] Zurzeit ist kein Pokal ausgeschrieben.
    [championship] Zurzeit ist keine Meisterschaft ausgeschrieben.
    [translated] Zurzeit gibt es kein Turnier dieses Namens.
   *[other] Zurzeit gibt es kein Turnier namens „{ $text }“.
}
refusal-which-competition = Das könnte { $names } sein. Bitte schreiben Sie es noch einmal mit dem vollen Namen.
    .page = Das könnte { $names } sein. Bitte geben Sie den vollen Namen an.
refusal-entries-closed = Meldeschluss für das Turnier „{ $competition }“ war am { $closed } (Regel K1).

refusal-competition-item = „in { $competition }“
refusal-counts-in-which = Diese Partie könnte für { $names } zählen. Bitte schreiben Sie die ganze Zeile noch einmal, und setzen Sie ans Ende { $choices }.
    .page = Diese Partie könnte für { $names } zählen. Bitte geben Sie an, wofür sie gespielt wurde.
refusal-vague-result = Bei diesem Ergebnis sind wir nicht sicher. Bitte schreiben Sie es mit Namen in eine eigene Zeile: „Ich habe gegen Anna gewonnen“, „Ich habe gegen Anna verloren“, „Ich habe gegen Anna remis gespielt“ oder „Anna hat um 19:30 abgelehnt“. Um eine Fernpartie aufzugeben, schreiben Sie „aufgeben“.
    .page = Bei diesem Ergebnis sind wir nicht sicher. Bitte nennen Sie beide Spieler.
refusal-bad-date = Dieses Datum gibt es nicht, es liegt in der Zukunft, oder der Wochentag passt nicht dazu. Nennen Sie den Tag, an dem Sie gespielt haben, etwa „gestern“ oder „am Dienstag“, oder Tag und Monat.
    .page = Dieses Datum liegt in der Zukunft, oder es gibt es nicht.
refusal-nothing-to-play = { $one } und { $other } haben weder in diesem noch in einem anderen Turnier eine Partie zu spielen.
refusal-before-draw = Das Turnier „{ $competition }“ wurde erst am { $drawn } ausgelost; eine Partie von dem Tag, den Sie nennen, kann deshalb nicht dazu zählen. Bitte prüfen Sie das Datum.
refusal-forfeit-off-ladder = Eine abgelehnte Forderung zählt nur in der Rangliste (Regel L4). In anderen Turnieren kann die Turnierleitung die Begegnung einem Spieler zusprechen.
refusal-played-by-email = Diese Partien ({ $competition }) werden per E-Mail gespielt, deshalb müssen ihre Ergebnisse nicht gemeldet werden.
refusal-too-late = Die Frist im Turnier „{ $competition }“ endete am { $deadline }. Wurde die Partie bis dahin gespielt, fügen Sie ihr Datum hinzu, etwa „am { $example }“.
    .page = Die Frist im Turnier „{ $competition }“ endete am { $deadline }, und Ihr Datum liegt danach. Wurde die Partie bis dahin gespielt, geben Sie den Tag an, an dem das war.
refusal-lapsed = Die Zeit für diese Begegnung im Turnier „{ $competition }“ ist abgelaufen. Wurde die Partie gespielt, kann die Turnierleitung sie noch eintragen (Regel E5).
refusal-not-your-result = Ein Ergebnis kann nur einer der Spieler oder die Turnierleitung melden (Regel L12).
refusal-no-such-result = Es gibt kein Ergebnis { $number }.
refusal-no-result-to-answer = Kein solches Ergebnis von Ihnen wartet auf eine Antwort.
refusal-result-item = { $number } für „{ $result }“
refusal-which-result = Welches Ergebnis meinen Sie? Fügen Sie seine Nummer hinzu: { $choices }.
refusal-own-report = Sie haben das selbst gemeldet, deshalb muss Ihr Gegner es bestätigen (Regel L12).
refusal-dispute-too-late = { $days ->
    [one] Ein Ergebnis kann { $days } Tag lang bestritten werden, und der ist vorbei (Regel L12). Die Turnierleitung kann es noch berichtigen.
   *[other] Ein Ergebnis kann { $days } Tage lang bestritten werden, und die sind vorbei (Regel L12). Die Turnierleitung kann es noch berichtigen.
}

refusal-already-reported = { $outcome ->
    [win] Uns wurde schon gemeldet, dass { $first } am { $date } gegen { $second } gewonnen hat.
    [draw] Uns wurde schon gemeldet, dass { $first } am { $date } gegen { $second } remis gespielt hat.
   *[forfeit] Uns wurde schon gemeldet, dass { $second } am { $date } eine Forderung von { $first } abgelehnt hat.
}
refusal-reported-and-disputed = Das Ergebnis wird bestritten, und die Turnierleitung wird entscheiden. Geht es um eine andere Partie, fügen Sie deren Datum hinzu.
    .page = Das Ergebnis wird bestritten, und die Turnierleitung wird entscheiden.
refusal-reported-and-counted = Das Ergebnis zählt. Geht es um eine andere Partie, fügen Sie deren Datum hinzu.
    .page = Das Ergebnis zählt bereits.
refusal-reported-and-waiting = Das Ergebnis muss noch bestätigt werden. Geht es um eine andere Partie, fügen Sie deren Datum hinzu.
    .page = Das Ergebnis muss noch bestätigt werden.

refusal-not-on-ladder = { $name } steht nicht in der Rangliste (Regel L3). Mit „anmelden Rangliste“ kann jeder mitmachen.
    .page = { $name } steht nicht in der Rangliste (Regel L3) oder stand an diesem Tag nicht darin.
refusal-inactive = { $name } pausiert, ist im Urlaub oder hat keine gültige Mitgliedschaft und kann weder fordern noch gefordert werden (Regel L3).
refusal-out-of-range = { $places ->
    [one] { $higher } ist nicht der nächste aktive Spieler über { $lower } (Regel L3).
   *[other] { $higher } gehört nicht zu den nächsten { $places } aktiven Spielern über { $lower } (Regel L3).
}
refusal-not-above = { $opponent } steht unter { $challenger }, und gefordert wird nach oben (Regel L3).
refusal-busy = { $who } muss zuerst eine Ranglistenpartie gegen { $opponent } spielen (Regel L5).
refusal-played-that-date = { $who } hat am { $date } schon eine Ranglistenpartie, und mehr als eine pro Abend ist nicht erlaubt (Regel L8).
refusal-rematch = { $count ->
    [one] Die beiden haben gerade erst gegeneinander gespielt. { $names } muss zuerst gegen jemand anderen spielen (Regel L9).
   *[other] Die beiden haben gerade erst gegeneinander gespielt. { $names } müssen zuerst gegen jemand anderen spielen (Regel L9).
}
refusal-declined-too-late = Spielen muss nur, wer vor { $time } Uhr gefordert wird; dies ist also keine kampflose Niederlage (Regel L4).
refusal-forfeited-already = { $name } hat an diesem Abend schon kampflos verloren, und das geht nur einmal (Regel L4).
refusal-out-of-season = Dieses Datum liegt außerhalb der Saison der Rangliste (Regel L12).

refusal-already-on-ladder = { $who } ist für die Rangliste schon angemeldet.
refusal-not-in-ladder = { $who } spielt in der Rangliste nicht mit.
refusal-no-such-season = Zurzeit gibt es kein Turnier namens „Saison { $season }“.
refusal-beat-or-drew = „d.“ ist nicht eindeutig: Es kann einen Sieg oder ein Remis bedeuten. Bitte schreiben Sie „{ $first } hat gegen { $second } gewonnen“ oder „{ $first } hat gegen { $second } remis gespielt“.
refusal-result-with-words = Dieses Ergebnis wird nicht eingetragen, weil wir „{ $words }“ nicht verstanden haben und das seinen Sinn ändern könnte. Wenn die Partie gespielt wurde und zählen soll, schreiben Sie das Ergebnis allein in seine Zeile. Einen kampflosen Sieg trägt die Turnierleitung ein.
refusal-result-under-heading = Dieses Ergebnis wird nicht eingetragen, weil wir die Überschrift „{ $heading }“ darüber nicht verstanden haben. Lassen Sie sie weg, und nennen Sie Datum oder Turnier in der Zeile des Ergebnisses.
refusal-result-unreadable = Das sieht wie ein Ergebnis aus, aber wir konnten es nicht lesen. Schreiben Sie es wie „Anna Schmidt 1-0 Bernd Weber“, mit den Vornamen zuerst und mit 1-0, 0-1 oder ½-½.
refusal-nothing-to-enter = Zurzeit nimmt kein Turnier Anmeldungen an. In die Rangliste kommen Sie mit „anmelden Rangliste“.
    .page = Zurzeit nimmt kein Turnier Anmeldungen an.
refusal-which-to-enter = Wofür möchten Sie sich anmelden? Schreiben Sie { $choices }.
    .page = Wofür möchten Sie sich anmelden? Wählen Sie { $choices }.
refusal-entry-item = „anmelden { $competition }“
