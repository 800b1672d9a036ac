### The German of ../en/mail-invitations.ftl, which has the comments.

invitation-subject = { $is_ladder ->
    [yes] Eine Ranglistenpartie mit { $name }
   *[no] Zu einer Partie zwischen Ihnen und { $name }
}

invitation-sent = { $is_ladder ->
    [yes] Ihre Forderung ist an { $name } gegangen.
   *[no] Ihre Einladung ist an { $name } gegangen.
}

invitation-received = { $is_ladder ->
    [yes] { $name } fordert Sie in der Rangliste.
   *[no] { $name } lädt Sie zu einer Freundschaftspartie per E-Mail ein.
}

reply-accept = annehmen
reply-accept-meaning = sagt die Partie zu
reply-decline = ablehnen
reply-decline-meaning = sagt dankend ab; das hat keinen Nachteil für Sie
invitation-accepted = Ihre Ranglistenpartie gegen { $name } ist vereinbart.
invitation-play-by = Bitte spielen Sie sie bis { $until } im Verein. Bis dahin können Sie beide keine andere Forderung aussprechen oder annehmen.
invitation-how-to-play = Losen Sie die Farben am Brett aus, mit einem Bauern in der geschlossenen Hand. Jeder hat 60 Minuten plus 10 Sekunden pro Zug. Schreiben Sie die Züge mit, bis Sie nur noch 5 Minuten haben (Regel L6).
replies-afterwards = Danach antworten Sie mit einer dieser Zeilen
reply-withdraw-challenge = Forderung zurückziehen
reply-withdraw-challenge-meaning = sagt die Partie ab, ohne Nachteil für Sie

invitation-declined = { $is_ladder ->
    [yes] { $name } hat Ihre Forderung abgelehnt.
   *[no] { $name } hat Ihre Einladung abgelehnt.
}

invitation-you-declined = { $is_ladder ->
    [yes] Sie haben die Forderung abgelehnt, und { $name } weiß Bescheid.
   *[no] Sie haben die Einladung abgelehnt, und { $name } weiß Bescheid.
}

invitation-you-withdrew = { $is_ladder ->
    [yes] Ihre Ranglistenpartie ist abgesagt, und { $name } weiß Bescheid.
   *[no] Ihre Einladung ist zurückgezogen, und { $name } weiß Bescheid.
}

invitation-withdrawn = { $is_ladder ->
    [yes] { $name } hat die Ranglistenpartie gegen Sie abgesagt.
   *[no] { $name } hat die Einladung zurückgezogen.
}

invitation-no-cost = Keiner von Ihnen hat dadurch einen Nachteil.

invitation-yours-lapsed = { $is_ladder ->
    [yes] Ihre Forderung an { $name } ist verfallen.
   *[no] Ihre Einladung an { $name } ist verfallen.
}

invitation-ask-again = { $is_ladder ->
    [yes] Das hat keinen Nachteil. Um noch einmal zu fragen, antworten Sie mit „fordere { $name }“.
   *[no] Das hat keinen Nachteil. Um noch einmal zu fragen, antworten Sie mit „spiele { $name }“.
}

invitation-theirs-lapsed = { $is_ladder ->
    [yes] Die Forderung von { $name } ist verfallen.
   *[no] Die Einladung von { $name } ist verfallen.
}

invitation-by-email = Die Partie wird per E-Mail gespielt, und die Farben werden ausgelost. Bedenkzeit: { $rate }.
invitation-at-club = Die Partie wird im Verein gespielt.

invitation-stands = { $is_ladder ->
    [yes] Die Forderung gilt bis { $until }.
   *[no] Die Einladung gilt bis { $until }.
}

reach-by-reply = Um an { $name } zu schreiben, antworten Sie mit „sag“ und Ihren Worten.
reach-details = Sie erreichen { $name } unter { $details }.
said-subject = Zu Ihrer Partie mit { $opponent }
