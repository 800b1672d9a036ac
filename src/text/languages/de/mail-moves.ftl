### The German of ../en/mail-moves.ftl, which has the comments.

acted-played = { $is_own ->
    [yes] Ihr Zug: { $moves }.
   *[no] { $opponent } hat gezogen: { $moves }.
}

acted-played-first-of-two = Ihr Zug: { $moves }. Machen Sie nun Ihren zweiten Zug.
acted-played-and-offered = Ihr Zug: { $moves }. Dazu haben Sie Remis angeboten.
acted-offered = Sie haben { $opponent } Remis angeboten.

acted-declined = { $is_own ->
    [yes] Sie haben das Remis abgelehnt. Die Partie geht weiter.
   *[no] { $opponent } hat Ihr Remisangebot abgelehnt. Die Partie geht weiter.
}

acted-still-thinking = { $is_own ->
    [yes] Wir haben { $opponent } mitgeteilt, dass Sie noch überlegen.
   *[no] { $opponent } überlegt noch.
}

acted-conditions-noted = Ihre Eventualzüge sind notiert.
acted-conditions-dropped = Ihre Eventualzüge sind gelöscht.

acted-message = { $is_own ->
    [yes] Ihre Nachricht ist an { $opponent } gegangen.
   *[no] { $opponent } hat Ihnen eine Nachricht geschickt.
}

acted-gift = { $is_own ->
    [yes] { $days ->
        [one] Sie haben { $opponent } { $days } Tag mehr gegeben.
       *[other] Sie haben { $opponent } { $days } Tage mehr gegeben.
    }
   *[no] { $days ->
        [one] { $opponent } hat Ihnen { $days } Tag mehr gegeben.
       *[other] { $opponent } hat Ihnen { $days } Tage mehr gegeben.
    }
}

acted-offer-stands = Ihr Angebot gilt, bis { $opponent } es annimmt, es ablehnt oder zieht.

acted-may-take-longer = { $days ->
    [one] Dieser Zug darf jetzt ohne Zeitstrafe länger als { $days } Tag dauern (Regel C5). Die Uhr läuft weiter.
   *[other] Dieser Zug darf jetzt ohne Zeitstrafe länger als { $days } Tage dauern (Regel C5). Die Uhr läuft weiter.
}

acted-draw-was-declined = Das Remis wurde abgelehnt.

acted-conditional-moves = { $count ->
    [one] Der letzte Zug unten war ein Eventualzug: im Voraus hinterlegt und sofort ausgeführt.
   *[other] Die späteren Züge unten waren Eventualzüge: im Voraus hinterlegt und sofort ausgeführt.
}

acted-said = { $is_own ->
    [yes] Ihre Nachricht war:
   *[no] { $opponent } lässt ausrichten:
}

acted-words-kept-back = Die übrigen Worte Ihrer Mail wurden nicht weitergeleitet.
acted-how-to-say = Um { $opponent } eine Nachricht zu schicken, beginnen Sie eine Zeile mit „sag“.
acted-muted = Ihre Nachricht wurde nicht weitergeleitet.

acted-penalised = { $days ->
    [one] Dieser Zug hat ohne Ankündigung länger als { $days } Tag gedauert und Sie deshalb { $span } gekostet (Regel C6).
   *[other] Dieser Zug hat ohne Ankündigung länger als { $days } Tage gedauert und Sie deshalb { $span } gekostet (Regel C6).
}

acted-ended-leave = Mit diesem Zug ist Ihr Urlaub beendet, und Ihre Uhren laufen wieder.
acted-started-clocks = Mit diesem Zug laufen Ihre Uhren wieder, in allen Ihren Partien.

end-won = { $ending ->
    [checkmate] Sie haben gegen { $opponent } durch Matt gewonnen.
    [resignation] Sie haben gewonnen: { $opponent } hat aufgegeben.
    [time] Sie haben gegen { $opponent } durch Zeitüberschreitung gewonnen.
   *[ruling] Sie haben gegen { $opponent } durch Entscheidung der Turnierleitung gewonnen.
}

end-lost = { $ending ->
    [checkmate] { $opponent } hat durch Matt gewonnen.
    [resignation] { $opponent } hat durch Aufgabe gewonnen.
    [time] Sie haben gegen { $opponent } durch Zeitüberschreitung verloren.
   *[ruling] { $opponent } hat durch Entscheidung der Turnierleitung gewonnen.
}

end-drawn = { $ending ->
    [stalemate] Ihre Partie gegen { $opponent } ist remis durch Patt.
    [insufficient-material] Ihre Partie gegen { $opponent } ist remis, weil keine Seite mehr mattsetzen kann.
    [fivefold-repetition] Ihre Partie gegen { $opponent } ist remis durch fünfmalige Stellungswiederholung.
    [seventy-five-moves] Ihre Partie gegen { $opponent } ist remis nach 75 Zügen ohne Schlagen und ohne Bauernzug.
    [threefold-repetition] Ihre Partie gegen { $opponent } ist remis durch dreimalige Stellungswiederholung.
    [fifty-moves] Ihre Partie gegen { $opponent } ist remis nach 50 Zügen ohne Schlagen und ohne Bauernzug.
    [agreement] Sie haben sich mit { $opponent } auf Remis geeinigt.
   *[ruling] Ihre Partie gegen { $opponent } ist remis durch Entscheidung der Turnierleitung.
}

end-void = Ihre Partie gegen { $opponent } ist ohne Ergebnis beendet.
end-deadline = Die Frist endete am { $deadline }, und bis dahin war kein Zug ausgeführt (Regel C4).

end-deadline-penalty = { $penalty ->
    [one] { $long ->
        [one] Eingerechnet war die Zeitstrafe von { $penalty } Tag für einen Zug von mehr als { $long } Tag (Regel C6).
       *[other] Eingerechnet war die Zeitstrafe von { $penalty } Tag für einen Zug von mehr als { $long } Tagen (Regel C6).
    }
   *[other] { $long ->
        [one] Eingerechnet war die Zeitstrafe von { $penalty } Tagen für einen Zug von mehr als { $long } Tag (Regel C6).
       *[other] Eingerechnet war die Zeitstrafe von { $penalty } Tagen für einen Zug von mehr als { $long } Tagen (Regel C6).
    }
}

end-how-to-appeal = Wenn Krankheit oder eine verlorene Mail der Grund war, antworten Sie und sagen Sie es uns. Ihre Worte gehen an die Turnierleitung, die die Partie wieder aufnehmen lassen kann.
ruling-end-undone = Die Turnierleitung hat das Ende dieser Partie aufgehoben.
ruling-moves-undone = Die Turnierleitung hat zurückgenommen: { $moves }.

ruling-time-given = { $is_to_reader ->
    [yes] Die Turnierleitung hat Ihnen { $span } mehr gegeben.
   *[no] Die Turnierleitung hat { $opponent } { $span } mehr gegeben.
}

ruling-reopened = Diese Partie ist wieder aufgenommen.
ruling-reason = Die Begründung:
ruling-conditions-dropped = Etwaige Eventualzüge in dieser Partie sind gelöscht.

acted-asked-take-back = { $is_own ->
    [yes] Wir haben { $opponent } gefragt, ob Sie { $last } zurücknehmen dürfen. Bis zur Zustimmung gilt der Zug.
   *[no] { $opponent } bittet darum, { $last } zurücknehmen zu dürfen.
}

acted-how-to-answer-take-back = Antworten Sie mit „annehmen“, um es zu erlauben, oder mit „ablehnen“. Auch jeder Zug von Ihnen gilt als Ablehnung.

acted-refused-take-back = { $is_own ->
    [yes] Wir haben { $opponent } mitgeteilt, dass es bei { $last } bleibt.
   *[no] { $opponent } stimmt der Rücknahme von { $last } nicht zu; der Zug gilt also.
}

acted-allowed-take-back = { $is_own ->
    [yes] Sie haben { $opponent } erlaubt, den Zug zurückzunehmen.
   *[no] { $opponent } hat Ihnen erlaubt, Ihren Zug zurückzunehmen.
}
