### The German of ../en/events.ftl, which has the comments.

terms-against = Der andere Verein ist { $club }.
terms-list = Dies ist eine Meldeliste: Sobald sich { $size } Spieler angemeldet haben, beginnt eine Gruppe.
terms-class = Teilnehmen kann, wer im Verein eine Wertungszahl von { $class } hat oder die Klasse darunter gewonnen hat.
class-from = { $lowest } oder mehr
class-up-to = { $highest } oder weniger
class-between = { $lowest } bis { $highest }
terms-rounds = { $rounds ->
    [one] Es wird eine Runde gespielt.
   *[other] Es werden { $rounds } Runden gespielt.
}
terms-byes = { $byes ->
    [0] Für eine Runde, die Sie auslassen, gibt es keine Punkte.
    [one] Sie können eine Runde auslassen und erhalten dafür einen halben Punkt.
   *[other] Sie können { $byes } Runden auslassen und erhalten dafür je einen halben Punkt.
}
terms-double = Sie spielen gegen jeden Gegner zweimal, einmal mit jeder Farbe.
terms-rate = Die Bedenkzeit beträgt { $rate }.
terms-ends = { $is_by_email ->
    [yes] Der letzte Spieltag ist { $date }. Eine Partie, die danach noch läuft, wird abgeschätzt.
   *[no] Alle Partien müssen bis { $date } gespielt sein.
}
terms-span = Das Turnier dauert vom Start an { $span }.
terms-hidden = { $moves ->
    [one] Solange eine Partie läuft, sehen Zuschauer sie mit einem Zug Verzögerung.
   *[other] Solange eine Partie läuft, sehen Zuschauer sie mit { $moves } Zügen Verzögerung.
}
opening-moves = Dies ist ein Thematurnier: Jede Partie beginnt mit { $moves }. Deshalb haben einige Figuren schon gezogen.
opening-position = In diesem Turnier beginnt jede Partie mit einer vorgegebenen Stellung.
opening-chess960 = Gespielt wird Schach960: Die Aufstellung der Figuren auf der Grundreihe wird ausgelost. Nach der Rochade stehen König und Turm wie in einer gewöhnlichen Partie; schreiben Sie dafür O-O oder O-O-O.
tie-breaks = Bei Punktgleichheit entscheiden der Reihe nach: { $names }.
tie-break-name = { $code ->
    [DE] der direkte Vergleich ({ $letters })
    [WIN] die Zahl der Siege ({ $letters })
    [SB] Sonneborn-Berger ({ $letters })
    [BH] Buchholz ({ $letters })
   *[BH-C1] Buchholz mit einer Streichwertung ({ $letters })
}

entries-waiting = Belegte Plätze in der nächsten Gruppe: { $count } von { $size }.
tournament-games-to-come = Wir schreiben Ihnen, sobald Ihre Partien feststehen.
events-headline = { $count ->
    [0] Zurzeit ist kein Turnier ausgeschrieben.
   *[other] Diese Turniere sind ausgeschrieben oder laufen bereits.
}
event-begun-subject = { $name } hat begonnen
event-begun = { $count ->
    [one] Das Turnier „{ $name }“ hat begonnen. Sie spielen darin eine Partie.
   *[other] Das Turnier „{ $name }“ hat begonnen. Sie spielen darin { $count } Partien.
}
event-how-to-move = Wenn Sie am Zug sind, erhalten Sie zu jeder Partie eine eigene E-Mail; antworten Sie darauf mit Ihrem Zug. Oder antworten Sie auf diese E-Mail mit einer Zeile je Partie, etwa „Partie { $game }: { $example }“. Dann zeigen wir Ihnen die Züge, bevor wir sie ausführen.
event-link = Zur Seite des Turniers
event-games = Die Partien
event-end-moved = Das Turnier „{ $name }“ läuft jetzt bis einschließlich { $date }.
event-promoted = Mit Ihrem Sieg im Turnier „{ $name }“ dürfen Sie in der nächsthöheren Klasse spielen: { $list }.
refusal-out-of-class = Das Turnier „{ $competition }“ ist für Wertungszahlen von { $class } ausgeschrieben, und Ihre Zahl im Verein ist { $rating } (Regel E3).
refusal-class-instead = Für Ihre eigene Klasse antworten Sie mit „anmelden { $name }“.

team-score = { $ours } { $our_points }, { $theirs } { $their_points }
event-score-subject = { $name }: { $score }
outcome-match = { $is_drawn ->
    [yes] Der Mannschaftskampf „{ $name }“ endet unentschieden: Zwischen { $winner } und { $loser } steht es { $high } zu { $high }.
   *[no] { $winner } hat den Mannschaftskampf „{ $name }“ mit { $high } zu { $low } gegen { $loser } gewonnen.
}
guest-invited = { $club } lädt Sie ein, im Mannschaftskampf „{ $name }“ mitzuspielen.
guest-how = Ihre Adresse haben wir von Ihrem Mannschaftsführer. Sie brauchen weder ein Konto noch ein Programm: Wir schreiben Ihnen, wenn Sie am Zug sind, und Sie antworten mit Ihrem Zug. Bevor Sie zugesagt haben, läuft keine Uhr. { $club } speichert Ihren Namen, Ihre Adresse und Ihre Wertungszahl und zeigt Ihren Namen und Ihre Partien auf der Website des Vereins.
reply-guest-accept-meaning = sagt Ihre Teilnahme zu
reply-guest-decline-meaning = sagt Ihre Teilnahme ab
guest-you-answered = Vielen Dank. Sie spielen im Mannschaftskampf „{ $name }“ mit, und wir schreiben Ihnen, wenn Ihre Partien beginnen.
guest-answered = { $has_agreed ->
    [yes] Mit { $guest } haben nun alle Gäste für den Mannschaftskampf „{ $name }“ zugesagt.
   *[no] { $guest } hat für den Mannschaftskampf „{ $name }“ abgesagt.
}
match-awaits-guest = Es geht los, sobald der Gast zugesagt hat.
action-answer-match = { $accept ->
    [yes] für den Mannschaftskampf „{ $competition }“ zusagen
   *[no] für den Mannschaftskampf „{ $competition }“ absagen
}
refusal-is-guest = { $name } ist Gast und spielt nur in Mannschaftskämpfen für den eigenen Verein (Regel E7).

round-subject = { $name }, { $round }
round-near = { $name }: { $round } ist am { $date }. Können Sie spielen?
round-near-how = { $is_half ->
    [yes] Wenn Sie können, brauchen Sie nicht zu antworten. Andernfalls antworten Sie mit „abwesend“; Sie erhalten dann für die Runde einen halben Punkt.
   *[no] Wenn Sie können, brauchen Sie nicht zu antworten. Andernfalls antworten Sie mit „abwesend“, damit niemand auf Sie wartet. Für die Runde gibt es dann keine Punkte.
}
round-away = { $is_half ->
    [yes] { $name }, { $round }: Sie setzen aus und erhalten einen halben Punkt.
   *[no] { $name }, { $round }: Sie setzen aus und erhalten für die Runde keine Punkte.
}
round-away-how = Wenn Sie doch spielen können, antworten Sie vor der Auslosung mit „dabei“.
round-in = { $name }, { $round }: Sie nehmen an der Auslosung teil.
round-moved = { $play ->
    [board] { $name }: { $round } ist jetzt am { $date }.
   *[email] { $name }: { $round } läuft jetzt bis { $date }.
}
round-bye = { $name }, { $round }: Sie haben das Freilos und erhalten dafür einen Punkt.
pairing-swiss = { $play ->
    [board] Sie spielen am { $date } an Brett { $board }.
   *[email] Die nächste Runde beginnt, wenn diese beendet ist. Wir warten längstens bis { $date }.
}
pairing-swiss-late = { $play ->
    [board] Wenn Sie beide einverstanden sind, können Sie an einem anderen Tag spielen, spätestens am { $deadline }. Bis dahin zählt die Partie für die Auslosung als Remis.
   *[email] Ihre Partie kann daneben bis { $deadline } weiterlaufen und wird dann abgeschätzt. Wenn Sie die nächste Runde auslassen möchten, antworten Sie mit „abwesend“.
}
progress-round-on = { $round }, { $date }
action-away = { $is_away ->
    [yes] Runde { $round } im Turnier „{ $competition }“ auslassen
   *[no] in Runde { $round } im Turnier „{ $competition }“ mitspielen
}
refusal-no-round-to-come = Sie spielen in keinem Turnier nach Schweizer System, in dem noch eine Runde aussteht. Um Ihre Uhren in Fernpartien anzuhalten, nehmen Sie Urlaub, etwa mit „Urlaub 3. Mai bis 17. Mai“.
refusal-round-paired = Diese Runde im Turnier „{ $competition }“ ist schon ausgelost. Bitte geben Sie Ihrem Gegner Bescheid, oder schreiben Sie der Turnierleitung in eigenen Worten.

tag-adjudication = Abschätzung
adjudication-begun = Das Turnierende ist erreicht, deshalb wird Ihre Partie gegen { $opponent } abgeschätzt.
adjudication-how = Die Uhren stehen, und es wird nicht mehr gezogen. Beantragt keiner von Ihnen den Gewinn, ist die Partie remis. Andernfalls entscheidet die Turnierleitung und berücksichtigt dabei die Analysen, die Sie eingeschickt haben (Regel E4).
adjudication-claims-until = Bis { $until } können Sie Gewinn oder Remis beantragen.
adjudication-own-claim = { $is_win ->
    [yes] Sie haben Gewinn beantragt.
   *[no] Sie haben Remis beantragt.
}
adjudication-claim-noted = Ihr Antrag zur Partie gegen { $opponent } ist vermerkt.
adjudication-analysis = Diese Analyse gehört dazu; sie wird nur gelesen, wenn die Turnierleitung die Partie entscheiden muss:
adjudication-no-analysis = Er enthält keine Analyse.
adjudication-no-files = Anhänge werden nicht aufbewahrt. Für eine weitere Analyse wiederholen Sie bitte Ihren Antrag und schreiben sie in die Zeilen darunter.
question-only-next-round = Das ist die nächste Runde. Für eine spätere antworten Sie „abwesend“, wenn wir Sie danach fragen.
question-analysis = Mit Ihrem Antrag würden diese Worte als Ihre Analyse gelten:
adjudication-referred = In Ihrer Partie gegen { $opponent } wurde Gewinn beantragt.
adjudication-with-organisers = Die Frist für Anträge ist vorbei, und die Turnierleitung wird die Partie entscheiden.
match-adjudicated = Die Partie wird abgeschätzt.
games-adjudicated = wird abgeschätzt
reply-claim-win = Gewinn beantragen
reply-claim-win-meaning = beantragt den Gewinn; eine Analyse schreiben Sie in die Zeilen darunter
reply-claim-draw-adjudicated = Remis beantragen
reply-claim-draw-adjudicated-meaning = beantragt auf dieselbe Weise ein Remis
reason-no-win-claimed = Das Turnierende ist überschritten, und keiner der Spieler hat Gewinn beantragt (Regel E4).
reason-end-moved = Das Turnier läuft jetzt bis { $date }, deshalb wird noch nicht abgeschätzt.
action-claim = { $is_win ->
    [yes] in Partie { $game } Gewinn beantragen
   *[no] in Partie { $game } Remis beantragen
}
refusal-being-adjudicated = Das Turnierende ist überschritten. Deshalb wird diese Partie abgeschätzt, und es wird nicht mehr gezogen (Regel E4).
refusal-not-adjudicated = Gewinn wird nur in einer Partie beantragt, die abgeschätzt wird (Regel E4). Überschreitet Ihr Gegner die Zeit, gewinnen Sie ohne Antrag.
refusal-claims-closed = Die Frist für Anträge ist vorbei, und die Turnierleitung wird die Partie entscheiden (Regel E4).
refusal-analysis-too-long = So viel Analyse können wir für eine Partie nicht speichern. Bitte schicken Sie nur die Hauptvarianten.
page-adjudication-title = Ein Ergebnis beantragen
page-claim-choice = Ich beantrage
page-claim-win = Gewinn
page-claim-draw = Remis
page-claim-analysis = Ihre Analyse, die nur die Turnierleitung sieht
page-claim-send = Antrag senden

ratings-title = Die Wertungszahlen im Fernschach
ratings-explained = Dies sind die vereinseigenen Wertungszahlen nach dem System Glicko-2. Die Partien dieses Monats sind eingerechnet (Regel R1).
column-rating = Wertungszahl
game-unrated = Die Partie zählt nicht für die Wertungszahlen des Vereins.
invitation-anyone = { $is_own ->
    [yes] Von den freien Mitgliedern kommt dieses Ihrer Spielstärke am nächsten. Wird nichts daraus, fragen wir das nächste.
   *[no] Gesucht war ein Gegner von etwa gleicher Spielstärke.
}
action-seek = { $is_unrated ->
    [yes] jemanden von etwa gleicher Spielstärke zu einer ungewerteten Partie einladen (Bedenkzeit: { $rate })
   *[no] jemanden von etwa gleicher Spielstärke zu einer Partie einladen (Bedenkzeit: { $rate })
}
refusal-nobody-to-play = Zurzeit ist niemand frei: Alle anderen sind abwesend oder spielen schon gegen Sie.

page-ratings-link = Wertungszahlen
page-ratings-none = Bisher ist keine gewertete Partie beendet.
page-ratings-deviation = Unsicherheit
page-ratings-month = Monat
page-ratings-start = Zu Beginn
page-member-rating = Wertungszahl im Fernschach
page-member-rating-now = { $games ->
    [one] { $rating }, plus oder minus { $deviation }, nach einer Partie.
   *[other] { $rating }, plus oder minus { $deviation }, nach { $games } Partien.
}
page-member-graph = Der Verlauf der Wertungszahl als Kurve, von { $first } bis { $last }
page-member-months = Monat für Monat
page-game-hidden = { $moves ->
    [one] Diese Partie wird bis zu ihrem Ende mit einem Zug Verzögerung gezeigt.
   *[other] Diese Partie wird bis zu ihrem Ende mit { $moves } Zügen Verzögerung gezeigt.
}
column-board = Brett
page-boards-result = Ergebnis
page-boards-bye = Freilos
page-boards-forfeit = { $score } kampflos
page-standings-bye = { $score } Freilos
page-standings-round = R{ $round }
page-standings-game = { $side ->
    [white] { $score } w{ $line }
   *[black] { $score } s{ $line }
}
page-standings-game-spoken = { $side ->
    [white] { $score } mit Weiß gegen { $name }
   *[black] { $score } mit Schwarz gegen { $name }
}
page-standings-key = Bei jeder Runde stehen die Punkte, die Farbe (w oder s) und die Zeile des Gegners in dieser Tabelle.
page-event-rounds = Runde { $paired } von { $rounds } ist ausgelost.
page-event-until = Läuft bis { $date }.
page-event-next-round = Die nächste ist am { $date }.
page-event-score = Zwischenstand: { $score }.
page-event-back = Die Tabelle
page-event-terms = So wird gespielt
page-card-away = Ich lasse die nächste Runde aus
page-card-in = Ich kann die nächste Runde doch spielen
page-invite-anyone = Irgendjemand von etwa meiner Spielstärke
page-invite-clock = Oder eine andere Bedenkzeit, etwa 3 Tage pro Zug
page-invite-unrated = Die Partie soll nicht gewertet werden
refusal-matches-waiting = { $count ->
    [one] Spielen Sie bei { $names } mit? Bitte antworten Sie mit „annehmen“ oder „ablehnen“.
   *[other] Sie sind zu { $names } eingeladen. Welchen Kampf meinen Sie? Bitte antworten Sie auf die jeweilige Einladung mit „annehmen“ oder „ablehnen“.
}
adjudication-drawn = Ihre Partie gegen { $opponent } ist remis.
games-event-ends = { $is_own ->
    [yes] Sie sind am Zug. Gespielt wird bis einschließlich { $date }, dann wird abgeschätzt
   *[no] Ihr Gegner ist am Zug. Gespielt wird bis einschließlich { $date }, dann wird abgeschätzt
}
deadline-event-ends = { $is_own ->
    [yes] Gespielt wird nur bis einschließlich { $date }, auch wenn Ihre Bedenkzeit länger reichen würde. Antworten Sie bis dahin mit Ihrem Zug; danach wird die Partie abgeschätzt.
   *[no] { $opponent } kann bis einschließlich { $date } ziehen; danach wird die Partie abgeschätzt. Wir schreiben Ihnen, wenn Sie am Zug sind.
}
round-on-leave = Am { $date }, dem Tag dieser Runde, haben Sie Urlaub.
round-unread = Wenn Sie in der Runde nicht spielen können, antworten Sie mit „abwesend“.
doubt-next-round = Wir fragen nach, weil es dabei um die nächste Runde geht und nicht um eine Partie, die schon ausgelost ist. Wenn Sie diese Partie nicht spielen können, sagen Sie es Ihrem Gegner oder der Turnierleitung. Die Worte waren:
refusal-swiss-begun = Das Turnier „{ $competition }“ hat begonnen, aber die Turnierleitung kann Sie für die kommenden Runden noch aufnehmen. Bitte wenden Sie sich an sie (Regel E8).
refusal-no-game-played = Ein kampfloser Sieg wird nicht als Ergebnis gemeldet, weil keine Partie gespielt wurde. Ihn trägt die Turnierleitung ein. Eine abgelehnte Forderung in der Rangliste melden Sie so: „Bernd hat um 19:30 abgelehnt“.
