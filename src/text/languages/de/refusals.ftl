### The German of ../en/refusals.ftl, which has the comments.

refusal-last-move = Der letzte Zug war { $last }.
refusal-no-last-move = Bisher steht noch kein Zug auf dem Brett.
words-passed-on = Ihre Worte sind an die Turnierleitung gegangen, damit ein Mensch sie liest.
words-not-seen = Die Post an diese Adresse liest ein Programm, und kein Mensch hat Ihre Worte gesehen.

refusal-no-such-member = Kein Mitglied heißt „{ $text }“. Versuchen Sie es mit dem Vornamen, dem Nachnamen oder der E-Mail-Adresse.
refusal-misspelt = Kein Mitglied heißt „{ $text }“. Meinen Sie { $names }?
refusal-no-such-game = Es gibt keine Partie { $game }.
refusal-not-your-game = In Partie { $game } spielen Sie nicht mit. Eine Liste Ihrer eigenen erhalten Sie mit „Partien“.
    .page = In Partie { $game } spielen Sie nicht mit.
refusal-no-games = Sie haben keine laufende Partie. Um eine zu beginnen, schreiben Sie „spiele“ und den Namen eines Mitglieds.
    .page = Sie haben keine laufende Partie.
refusal-no-game-against = Sie haben keine laufende Partie gegen „{ $text }“. Sie spielen zurzeit { $games }.
refusal-which-game = Für welche Partie gilt das? Sie spielen zurzeit { $games }. Antworten Sie auf die E-Mail zu der betreffenden Partie, oder beginnen Sie die Zeile mit ihrer Nummer, etwa „Partie { $example }:“.
    .page = Für welche Partie gilt das? Sie spielen zurzeit { $games }.

refusal-lost-on-time = Diese Partie ging am { $time } durch Zeitüberschreitung verloren, und was danach kam, zählt nicht (Regel C4). Nur die Turnierleitung kann sie wieder aufnehmen.
refusal-game-over = Diese Partie ist schon beendet.
refusal-overdue = Als dies eintraf, war die Frist für { $mover } schon abgelaufen (Regel C4). Wir schreiben Ihnen, sobald alle früheren E-Mails gelesen und etwaige Rückfragen zu einem rechtzeitig eingegangenen Zug beantwortet sind.
refusal-overdue-unnamed = Als dies eintraf, war die Frist für Ihren Gegner schon abgelaufen (Regel C4). Wir schreiben Ihnen, sobald alle früheren E-Mails gelesen und etwaige Rückfragen zu einem rechtzeitig eingegangenen Zug beantwortet sind.
refusal-not-your-turn = Sie sind nicht an der Reihe: { $mover } ist am Zug.
refusal-not-your-turn-unnamed = Sie sind nicht an der Reihe: Ihr Gegner ist am Zug.
refusal-already-played = Dieser Zug ist schon ausgeführt, es ist also alles in Ordnung. Jetzt ist { $mover } am Zug.
refusal-already-played-unnamed = Dieser Zug ist schon ausgeführt, es ist also alles in Ordnung. Jetzt ist Ihr Gegner am Zug.
refusal-earlier-position = Sie haben auf eine E-Mail zu einer früheren Stellung geantwortet.
    .page = Die Seite zeigte eine frühere Stellung.
refusal-earlier-position-remedy = Bitte sehen Sie sich die jetzige Stellung an, und antworten Sie auf diese E-Mail.
    .page = Bitte sehen Sie sich die jetzige Stellung an.
refusal-which-move = In Ihren Worten finden wir { $moves }. Bitte antworten Sie nur mit dem Zug, den Sie spielen möchten.
    .page = Das könnte { $moves } sein. Bitte geben Sie nur den Zug ein, den Sie spielen möchten.
refusal-attachment-differs = Die angehängte Datei enthält nicht diese Partie mit genau einem weiteren Zug. Bitte schreiben Sie Ihren Zug stattdessen in die E-Mail.
refusal-contradictory = Das lässt sich nicht alles zugleich ausführen. Bitte antworten Sie nur mit dem, was Sie meinen.
    .page = Das lässt sich nicht alles zugleich ausführen. Bitte wählen Sie eines davon.
refusal-no-draw-offer = Von Ihrem Gegner liegt kein Remisangebot vor (Regel G2). Wenn Sie selbst eines machen möchten, schreiben Sie „Remis anbieten“.
    .page = Von Ihrem Gegner liegt kein Remisangebot vor (Regel G2).
refusal-already-offered = Ihr Remisangebot gilt bereits, bis Ihr Gegner darauf antwortet oder zieht (Regel G2).
refusal-offer-too-soon = { $moves ->
    [one] Ihr letztes Angebot wurde abgelehnt, deshalb können Sie erst nach { $moves } weiteren Zug wieder anbieten (Regel G2).
   *[other] Ihr letztes Angebot wurde abgelehnt, deshalb können Sie erst nach { $moves } weiteren Zügen wieder anbieten (Regel G2).
}
refusal-gift-too-large = { $days ->
    [one] Sie können jetzt höchstens { $days } Tag geben. Die Turnierleitung kann mehr geben.
   *[other] Sie können jetzt höchstens { $days } Tage geben. Die Turnierleitung kann mehr geben.
}
refusal-no-claim = Remis kann reklamiert werden, wenn eine Stellung zum dritten Mal auf dem Brett steht oder 50 Züge lang nichts geschlagen und kein Bauer gezogen wurde (Regel G1). Diese Stellung gab es bisher { $repetitions }-mal. Züge seit dem letzten Schlagen oder Bauernzug: { $quiet_moves }. Es wurde kein Zug ausgeführt. Sie können einen Zug allein schicken oder „Remis anbieten“ schreiben.
    .page = Remis kann reklamiert werden, wenn eine Stellung zum dritten Mal auf dem Brett steht oder 50 Züge lang nichts geschlagen und kein Bauer gezogen wurde (Regel G1). Diese Stellung gab es bisher { $repetitions }-mal. Züge seit dem letzten Schlagen oder Bauernzug: { $quiet_moves }. Es wurde kein Zug ausgeführt.
refusal-notice-too-late = { $days ->
    [one] Diese Ankündigung muss am ersten Tag eines Zuges kommen (Regel C5), und der ist vorbei. Sie können aber noch bis zum Ablauf Ihrer Frist ziehen.
   *[other] Diese Ankündigung muss in den ersten { $days } Tagen eines Zuges kommen (Regel C5), und die sind vorbei. Sie können aber noch bis zum Ablauf Ihrer Frist ziehen.
}
refusal-take-back-not-allowed = In diesem Verein kann ein Zug nur in einer Freundschaftspartie zurückgenommen werden (Regel G4).
refusal-take-back-no-move = Sie können nur um die Rücknahme Ihres eigenen letzten Zuges bitten, und nur, solange er nicht beantwortet ist (Regel G4).
refusal-take-back-asked = Sie haben schon um die Rücknahme dieses Zuges gebeten (Regel G4).
refusal-take-back-not-asked = Ihr Gegner bittet nicht um die Rücknahme eines Zuges.
refusal-no-talk = In Partien mit Jugendlichen sind Nachrichten abgeschaltet.

refusal-playing-yourself = Zu einer Partie gehören zwei verschiedene Mitglieder.
refusal-no-such-rate = { $days ->
    [one] { $days } Tag ist in diesem Verein keine mögliche Bedenkzeit. Wählen Sie { $rates } (Regel C1).
   *[other] { $days } Tage sind in diesem Verein keine mögliche Bedenkzeit. Wählen Sie { $rates } (Regel C1).
}
refusal-has-no-address = { $name } hat keine E-Mail-Adresse und kann deshalb nicht per E-Mail spielen.
refusal-has-left = { $name } hat den Verein verlassen.
refusal-already-invited = Sie haben { $name } schon eingeladen, und die Antwort steht noch aus.
refusal-invited-by-them = { $name } hat Sie schon eingeladen. Wenn Sie spielen möchten, schreiben Sie „annehmen { $name }“.
    .page = { $name } hat Sie schon eingeladen. Wenn Sie spielen möchten, drücken Sie unter „Meine Partien“ auf „Annehmen“.
refusal-invitation-gone = Diese Einladung gilt nicht mehr. Um selbst einzuladen, schreiben Sie „spiele“ und den Namen des Mitglieds.
    .page = Diese Einladung gilt nicht mehr. Unter „Meine Partien“ können Sie selbst einladen.
refusal-nothing-to-answer = Auf Ihre Antwort wartet keine solche Einladung und kein solches Remisangebot.

refusal-nothing-to-confirm = Keine Frage von uns wartet auf ein Ja oder Nein.
refusal-not-understood = Wir haben in diesen Worten keinen Befehl gefunden, den wir verstehen.
refusal-question-gone = Diese Frage ist schon beantwortet oder hat sich erledigt. Wenn Sie es noch möchten, schreiben Sie den Befehl bitte noch einmal.
    .page = Diese Frage ist schon beantwortet oder hat sich erledigt.
refusal-position-changed = Die Stellung hat sich seit unserer Frage geändert.
    .page = Die Stellung hat sich geändert, seit Sie die Seite geöffnet haben.
refusal-position-changed-remedy = Wenn Sie es noch möchten, schreiben Sie es bitte noch einmal.
    .page = Bitte sehen Sie sich die jetzige Stellung an.
refusal-unclear = Es ist nicht sicher, was gemeint ist. Schreiben Sie den Befehl allein und vollständig; ein Urlaub kann frühestens heute beginnen.
refusal-bad-phone = „{ $text }“ ist keine Telefonnummer. Schreiben Sie die Ziffern, etwa 0123 456789.
refusal-which-reader = Ist das für { $names }? Beginnen Sie die Zeile mit dem Namen, etwa „{ $example }: sag Dienstag passt mir“.
refusal-unknown-zone = Die Zeitzone von „{ $text }“ kennen wir nicht. Nennen Sie eine große Stadt mit Ihrer Uhrzeit, etwa „Zeitzone Berlin“ oder „Zeitzone New York“.
    .page = Die Zeitzone von „{ $text }“ kennen wir nicht. Nennen Sie eine große Stadt mit Ihrer Uhrzeit, etwa Berlin oder New York.
refusal-unreadable-dates = Wir konnten den Zeitraum nicht lesen. Schreiben Sie etwa „Urlaub 3. Mai bis 17. Mai“ oder, wenn er heute beginnen soll, „Urlaub 10 Tage“.
    .page = Wir konnten den Zeitraum nicht lesen. Bitte geben Sie jedes Datum mit Tag, Monat und Jahr an.
refusal-not-organiser = Das kann nur die Turnierleitung. Sie erreichen sie, indem Sie in eigenen Worten antworten.
    .page = Das kann nur die Turnierleitung.

refusal-game-item = Partie { $game } gegen { $opponent }
refusal-which-member = „{ $text }“ könnte { $names } sein. Bitte schreiben Sie den Namen genau so, wie er hier steht.
refusal-namesake-item = { $name } (#{ $number })
refusal-which-namesake = „{ $text }“ könnte { $names } sein. Bitte geben Sie die Nummer oder die E-Mail-Adresse an.
refusal-invitation-item = „annehmen { $name }“ für diese Einladung
refusal-draw-item = „Partie { $game }: Remis annehmen“ für dieses Remis
refusal-draw-or-take-back = Ihr Gegner bietet Remis an und bittet zugleich um die Rücknahme eines Zuges. Schreiben Sie für das Remis „Remis annehmen“ oder „Remis ablehnen“, für die Rücknahme „Rücknahme annehmen“ oder „Rücknahme ablehnen“.
    .page = Ihr Gegner bietet Remis an und bittet zugleich um die Rücknahme eines Zuges. Für beides gibt es eigene Schaltflächen.
refusal-which-to-answer = Auf Ihre Antwort wartet mehr als eine Sache. Schreiben Sie { $choices }; oder dasselbe mit dem Wort „ablehnen“.
    .page = Auf Ihre Antwort wartet mehr als eine Sache. Für jede gibt es unter „Meine Partien“ eigene Schaltflächen.
refusal-line-unread = Diese Zeile haben wir nicht verstanden.
