### The German of ../en/pages-manager.ftl, which has the comments.

page-manager-title = Meine Partien
page-manager-lead = { $waiting ->
    [0] Guten Tag, { $name }. Im Moment ist für Sie nichts zu tun.
    [one] Guten Tag, { $name }. Eine Aufgabe wartet auf Sie.
   *[other] Guten Tag, { $name }. { $waiting } Aufgaben warten auf Sie, die dringendste steht oben.
}
page-manager-own-turn = Für Sie zu tun
page-manager-waiting = Hier sind andere an der Reihe
page-manager-ended = Kürzlich beendet
page-manager-competitions = Turniere
page-manager-more = Weiteres
page-manager-all-games = Alle meine Partien, auch die beendeten

page-card-game = { $side ->
    [white] Partie { $game }, { $competition }. Sie haben Weiß.
   *[black] Partie { $game }, { $competition }. Sie haben Schwarz.
}
page-card-friendly = { $side ->
    [white] Partie { $game }, eine Freundschaftspartie. Sie haben Weiß.
   *[black] Partie { $game }, eine Freundschaftspartie. Sie haben Schwarz.
}
page-card-draw-offered = Ihnen wird Remis angeboten.
page-card-move = Jetzt ziehen
page-card-open = Öffnen

page-invitation-agreed = Sie und { $name } haben eine Ranglistenpartie vereinbart. Bitte spielen und melden Sie sie bis { $time }.
page-invitation-sent = { $is_ladder ->
    [yes] Sie haben { $name } zu einer Ranglistenpartie gefordert. Die Antwort hat Zeit bis { $time }.
   *[no] Sie haben { $name } zu einer Freundschaftspartie eingeladen. Die Antwort hat Zeit bis { $time }.
}
page-invitation-received = { $is_ladder ->
    [yes] { $name } fordert Sie zu einer Ranglistenpartie. Bitte antworten Sie bis { $time }.
   *[no] { $name } lädt Sie zu einer Freundschaftspartie ein. Bitte antworten Sie bis { $time }.
}
page-invitation-accept = Annehmen
page-invitation-rate = Die Bedenkzeit beträgt { $rate }.
page-invitation-decline = Ablehnen
page-invitation-call-off = Absagen

page-result-disputed = { $outcome ->
    [win] Die Turnierleitung entscheidet, ob { $first } am { $date } gegen { $second } gewonnen hat ({ $competition }).
    [draw] Die Turnierleitung entscheidet, ob { $first } am { $date } gegen { $second } remis gespielt hat ({ $competition }).
   *[forfeit] Die Turnierleitung entscheidet, ob { $second } am { $date } eine Forderung von { $first } abgelehnt hat ({ $competition }).
}
page-result-reported = { $outcome ->
    [win] Sie haben gemeldet, dass { $first } am { $date } gegen { $second } gewonnen hat ({ $competition }). Die Antwort Ihres Gegners steht noch aus.
    [draw] Sie haben gemeldet, dass { $first } am { $date } gegen { $second } remis gespielt hat ({ $competition }). Die Antwort Ihres Gegners steht noch aus.
   *[forfeit] Sie haben gemeldet, dass { $second } am { $date } eine Forderung von { $first } abgelehnt hat ({ $competition }). Die Antwort Ihres Gegners steht noch aus.
}
page-result-to-confirm = { $outcome ->
    [win] Uns wurde gemeldet, dass { $first } am { $date } gegen { $second } gewonnen hat ({ $competition }). Stimmt das?
    [draw] Uns wurde gemeldet, dass { $first } am { $date } gegen { $second } remis gespielt hat ({ $competition }). Stimmt das?
   *[forfeit] Uns wurde gemeldet, dass { $second } am { $date } eine Forderung von { $first } abgelehnt hat ({ $competition }). Stimmt das?
}
page-result-confirm = Ja, bestätigen
page-result-answer-by = Bitte antworten Sie bis { $time }.
page-result-dispute = Nein, bestreiten

page-card-ladder-not-on = Sie nehmen nicht teil.
page-card-ladder-join = Zur Rangliste anmelden
page-card-ladder-entered = Sie sind angemeldet. Wir schreiben Ihnen, wenn es losgeht.
page-card-ladder-paused = Sie pausieren auf Platz { $rung }.
page-card-ladder-resume = Wieder mitspielen
page-card-ladder-rung = Sie stehen auf Platz { $rung } von { $rungs }.
page-card-ladder-no-targets = Zurzeit können Sie niemanden fordern.
page-card-ladder-whom = Ich fordere
page-card-ladder-challenge = Forderung senden
page-card-ladder-break = Eine Pause einlegen
page-card-ladder-break-note = Sie behalten Ihren Platz, können aber weder fordern noch gefordert werden.
page-card-ladder-pause = Pausieren

page-card-next-match = { $is_later ->
    [yes] Steht noch aus: { $fixture }
   *[no] Ihre Begegnung: { $fixture }
}
page-card-enter = Anmelden
page-card-night = Die Runde ist am { $date }, und Sie spielen an Brett { $board }.
page-card-entered = Sie sind angemeldet.
page-card-withdraw = Abmelden
page-card-withdraw-question = Von diesem Turnier abmelden?
page-card-withdraw-yes = Ja, abmelden
page-card-competition-over = Dieses Turnier ist beendet.

page-invite-title = Ein Mitglied zu einer Freundschaftspartie einladen
page-invite-opponent = Gegner
page-invite-rate = Bedenkzeit
page-invite-send = Einladung senden

page-report-title = Eine im Verein gespielte Partie melden
page-report-opponent = Gegen
page-report-result = Ergebnis
page-report-won = Ich habe gewonnen
page-report-lost = Ich habe verloren
page-report-drew = Wir haben remis gespielt
page-report-declined = Meine Forderung wurde abgelehnt
page-report-competition = Zählt für
page-report-ladder = Rangliste
page-report-date = Datum
page-report-colour = Ich hatte
page-report-colour-unknown = Das weiß ich nicht mehr
page-report-time = Falls abgelehnt: um wie viel Uhr?
page-report-send = Melden
page-report-question = Diese Meldung senden?
page-report-known = Uns liegt schon diese Meldung vor: { $result }.
page-report-yes = Ja, melden
page-report-needs-time = Bitte geben Sie an, um wie viel Uhr abgelehnt wurde. Davon hängt ab, ob die Partie als kampflos verloren gilt (Regel L4).
page-report-needs-result = Bitte geben Sie an, wie die Partie ausgegangen ist.

page-dispute-title = Ein Ergebnis der letzten Zeit bestreiten
page-dispute-choice = { $result }, { $date }
page-dispute-send = Die Turnierleitung entscheiden lassen
page-dispute-question = Dieses Ergebnis bestreiten?
page-dispute-why = Was stimmt daran nicht? Das sieht nur die Turnierleitung.
page-dispute-yes = Ja, bestreiten

page-reach-title = Jemandem schreiben, gegen den Sie im Verein spielen sollen
page-reach-words = Ihre Nachricht
page-reach-send = Senden
