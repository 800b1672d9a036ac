### Why a move was not played, or a conditional line not kept. $text is the move as the reader wrote it.

## Conditional moves. $theirs and $reply are example moves, in the reader's piece letters.

refusal-condition-unsure = We keep a conditional line only if it is beyond doubt. Put each branch on a line of its own, with nothing but moves, as in “if { $theirs } then { $reply }”.
refusal-condition-own-turn = It is your turn, and conditional moves answer your opponent's.
refusal-condition-own-turn-remedy = Put your own move first, and the line below it.
    .page = Make your own move first.

refusal-condition-illegal = { $side ->
    [white] At that point { $text } is not a legal move for White.
   *[black] At that point { $text } is not a legal move for Black.
}

refusal-condition-ambiguous = At that point { $text } could be { $moves }. Please write it so.
refusal-condition-wrong-number = The number of the move { $text } does not fit.
refusal-condition-no-reply = A line begins with your opponent's move, takes turns, and ends with one of yours, as in “if { $theirs } then { $reply }”.
refusal-condition-conflicts = Another line gives a different reply to the same move, so neither is kept.
refusal-condition-too-many = That is more than we keep. To begin afresh, write “clear conditionals” above your lines.
    .page = That is more than we keep. To begin afresh, drop them all first.

## A move that is not clear.

refusal-wrong-number = The move number { $written } does not fit.

refusal-next-number = { $side ->
    [white] The next is White's move { $number }.
   *[black] The next is Black's move { $number }.
}

refusal-wrong-number-remedy = Please check the board and send your move again.
    .page = Please check the board.
refusal-several-moves = You wrote more than one move: { $moves }. Please send just the one that you want to play.
    .page = That is more than one move: { $moves }. Please type just the one that you want to play.
refusal-other-game = You wrote moves that are not those of this game. Please send just the one that you want to play.
    .page = Those moves are not those of this game. Please type just the one that you want to play.
refusal-ambiguous-with-example = Here { $text } could be { $moves }. Please send the one that you mean, with its number, as in “{ $example }”.
    .page = Here { $text } could be { $moves }. Please type the one that you mean, or tap it on the board.
refusal-ambiguous = Here { $text } could be { $moves }. Please send the one that you mean.
    .page = Here { $text } could be { $moves }. Please type the one that you mean.
refusal-doubtful = If by { $text } you mean { $meant }, please write it so.

## A move that is not legal.

refusal-nothing-to-capture = The move { $text } is not legal here: there is nothing on { $square } to capture.
refusal-in-check = The move { $text } is not legal here: your king is in check, and would still be.
refusal-exposes-king = The move { $text } is not legal here: it would put your king in check.
refusal-cannot-castle = The move { $text } is not legal here: you cannot castle that way now.
refusal-nothing-fits = The move { $text } is not legal here: no legal move fits it.

refusal-unknown-letter = { $letters ->
    [german] The move { $text } is not legal here: { $letter } is not a piece in German. To use other letters, write for example “pieces German”.
    [french] The move { $text } is not legal here: { $letter } is not a piece in French. To use other letters, write for example “pieces German”.
    [spanish] The move { $text } is not legal here: { $letter } is not a piece in Spanish. To use other letters, write for example “pieces German”.
    [dutch] The move { $text } is not legal here: { $letter } is not a piece in Dutch. To use other letters, write for example “pieces German”.
   *[english] The move { $text } is not legal here: { $letter } is not a piece in English. To use other letters, write for example “pieces German”.
}
    .page = The move { $text } is not legal here: { $letter } is not one of your piece letters. You can choose other letters under “My data”.

refusal-unreachable = { $piece ->
    [king] The move { $text } is not legal here: no king of yours can go to { $square } in that way.
    [queen] The move { $text } is not legal here: no queen of yours can go to { $square } in that way.
    [rook] The move { $text } is not legal here: no rook of yours can go to { $square } in that way.
    [bishop] The move { $text } is not legal here: no bishop of yours can go to { $square } in that way.
    [knight] The move { $text } is not legal here: no knight of yours can go to { $square } in that way.
    [pawn] The move { $text } is not legal here: no pawn of yours can go to { $square } in that way.
   *[piece] The move { $text } is not legal here: no piece of yours can go to { $square } in that way.
}

refusal-play-instead = You could play, for example, { $moves }.
refusal-slip-remedy = If your last move was a slip, reply “take back” to ask for it back.
    .page = If your last move was a slip, you can ask to take it back.
refusal-no-talk-remedy = The organisers can pass word on. To reach them, reply to any of our mails in ordinary words, without “say”.
    .page = The organisers can pass word on.
