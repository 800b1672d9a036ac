### The German of ../en/refusals-moves.ftl, which has the comments.

refusal-condition-unsure = Wir speichern Eventualzüge nur, wenn sie ganz eindeutig sind. Schreiben Sie jede Variante in eine eigene Zeile, die nur Züge enthält, etwa „wenn { $theirs } dann { $reply }“.
refusal-condition-own-turn = Sie sind selbst am Zug, und Eventualzüge antworten auf Züge Ihres Gegners.
refusal-condition-own-turn-remedy = Schreiben Sie zuerst Ihren eigenen Zug und darunter die Variante.
    .page = Machen Sie zuerst Ihren eigenen Zug.
refusal-condition-illegal = { $side ->
    [white] An dieser Stelle ist { $text } für Weiß kein erlaubter Zug.
   *[black] An dieser Stelle ist { $text } für Schwarz kein erlaubter Zug.
}
refusal-condition-ambiguous = An dieser Stelle kann { $text } entweder { $moves } bedeuten. Bitte schreiben Sie den Zug in dieser Form.
refusal-condition-wrong-number = Die Nummer des Zuges { $text } passt nicht.
refusal-condition-no-reply = Eine Variante beginnt mit dem Zug Ihres Gegners, geht abwechselnd weiter und endet mit einem Zug von Ihnen, etwa „wenn { $theirs } dann { $reply }“.
refusal-condition-conflicts = Eine andere Variante antwortet auf denselben Zug anders, deshalb wird keine von beiden gespeichert.
refusal-condition-too-many = So viel können wir nicht speichern. Um neu anzufangen, schreiben Sie „Eventualzüge löschen“ über Ihre Varianten.
    .page = So viel können wir nicht speichern. Um neu anzufangen, löschen Sie zuerst alle.

refusal-wrong-number = Die Zugnummer { $written } passt nicht.
refusal-next-number = { $side ->
    [white] Als Nächstes kommt der { $number }. Zug von Weiß.
   *[black] Als Nächstes kommt der { $number }. Zug von Schwarz.
}
refusal-wrong-number-remedy = Bitte prüfen Sie die Stellung, und schicken Sie Ihren Zug noch einmal.
    .page = Bitte prüfen Sie die Stellung.
refusal-several-moves = Sie haben mehr als einen Zug geschrieben: { $moves }. Bitte schicken Sie nur den, den Sie spielen möchten.
    .page = Das ist mehr als ein Zug: { $moves }. Bitte geben Sie nur den ein, den Sie spielen möchten.
refusal-other-game = Sie haben Züge geschrieben, die nicht zu dieser Partie gehören. Bitte schicken Sie nur den Zug, den Sie spielen möchten.
    .page = Diese Züge gehören nicht zu dieser Partie. Bitte geben Sie nur den Zug ein, den Sie spielen möchten.
refusal-ambiguous-with-example = { $text } kann hier { $moves } bedeuten. Bitte schicken Sie den gemeinten Zug mit seiner Nummer, etwa „{ $example }“.
    .page = { $text } kann hier { $moves } bedeuten. Bitte geben Sie den gemeinten Zug ein, oder tippen Sie ihn auf dem Brett an.
refusal-ambiguous = { $text } kann hier { $moves } bedeuten. Bitte schicken Sie den gemeinten Zug.
    .page = { $text } kann hier { $moves } bedeuten. Bitte geben Sie den gemeinten Zug ein.
refusal-doubtful = Wenn Sie mit { $text } den Zug { $meant } meinen, schreiben Sie ihn bitte so.

refusal-nothing-to-capture = Der Zug { $text } ist hier nicht möglich: Auf { $square } gibt es nichts zu schlagen.
refusal-in-check = Der Zug { $text } ist hier nicht möglich: Ihr König steht im Schach und stünde es danach noch immer.
refusal-exposes-king = Der Zug { $text } ist hier nicht möglich: Ihr König stünde danach im Schach.
refusal-cannot-castle = Der Zug { $text } ist hier nicht möglich: Sie können jetzt nicht nach dieser Seite rochieren.
refusal-nothing-fits = Der Zug { $text } ist hier nicht möglich: Kein erlaubter Zug passt dazu.
refusal-unknown-letter = { $letters ->
    [german] Der Zug { $text } ist hier nicht möglich: { $letter } ist im Deutschen keine Figur. Für andere Buchstaben schreiben Sie zum Beispiel „Figuren Englisch“.
    [french] Der Zug { $text } ist hier nicht möglich: { $letter } ist im Französischen keine Figur. Für andere Buchstaben schreiben Sie zum Beispiel „Figuren Deutsch“.
    [spanish] Der Zug { $text } ist hier nicht möglich: { $letter } ist im Spanischen keine Figur. Für andere Buchstaben schreiben Sie zum Beispiel „Figuren Deutsch“.
    [dutch] Der Zug { $text } ist hier nicht möglich: { $letter } ist im Niederländischen keine Figur. Für andere Buchstaben schreiben Sie zum Beispiel „Figuren Deutsch“.
   *[english] Der Zug { $text } ist hier nicht möglich: { $letter } ist im Englischen keine Figur. Für andere Buchstaben schreiben Sie zum Beispiel „Figuren Deutsch“.
}
    .page = Der Zug { $text } ist hier nicht möglich: { $letter } gehört nicht zu Ihren Figurenbuchstaben. Unter „Meine Daten“ können Sie andere wählen.
refusal-unreachable = { $piece ->
    [king] Der Zug { $text } ist hier nicht möglich: Ihr König kann so nicht nach { $square } ziehen.
    [queen] Der Zug { $text } ist hier nicht möglich: Keine Dame von Ihnen kann so nach { $square } ziehen.
    [rook] Der Zug { $text } ist hier nicht möglich: Keiner Ihrer Türme kann so nach { $square } ziehen.
    [bishop] Der Zug { $text } ist hier nicht möglich: Keiner Ihrer Läufer kann so nach { $square } ziehen.
    [knight] Der Zug { $text } ist hier nicht möglich: Keiner Ihrer Springer kann so nach { $square } ziehen.
    [pawn] Der Zug { $text } ist hier nicht möglich: Keiner Ihrer Bauern kann so nach { $square } ziehen.
   *[piece] Der Zug { $text } ist hier nicht möglich: Keine Ihrer Figuren kann so nach { $square } ziehen.
}
refusal-play-instead = Möglich wäre zum Beispiel { $moves }.
refusal-slip-remedy = War Ihr letzter Zug ein Versehen, können Sie mit „Zug zurücknehmen“ um die Rücknahme bitten.
    .page = War Ihr letzter Zug ein Versehen, können Sie um die Rücknahme bitten.
refusal-no-talk-remedy = Die Turnierleitung kann etwas ausrichten. Sie erreichen sie, wenn Sie auf eine unserer Mails in gewöhnlichen Worten antworten, ohne „sag“.
    .page = Die Turnierleitung kann etwas ausrichten.
