### What every mail about a game shares: whose move it is, the deadline, the clocks and what to reply.

## How the game stands.

position-no-move = No move has been made yet.
position-last-move = The last move was { $last }.
position-your-move = It is your move.
position-in-check = You are in check, and it is your move.
position-their-move = { $opponent } is to move.
position-on-leave = You are on leave until { $last }, and your clock is stopped. Moving ends your leave, in all your games.
position-suspended = The organiser has stopped your clocks for now. Moving starts them again, in all your games.

## A table of running games: the label of a row, and then its state. $is_own is no where an organiser is shown a
## member's games.

games-label = Game { $game } against { $opponent }
games-waiting = waiting for { $opponent }

games-clock-stopped = { $is_own ->
    [yes] your move; the clock is stopped
   *[no] their move; the clock is stopped
}

games-deadline-and-penalty = { $is_own ->
    [yes] your move. The deadline is { $deadline }, with a penalty after { $penalty }
   *[no] their move. The deadline is { $deadline }, with a penalty after { $penalty }
}

games-deadline = { $is_own ->
    [yes] your move. The deadline is { $deadline }
   *[no] their move. The deadline is { $deadline }
}

## The reader's own conditional moves.

# These two join the moves of a line that members may send back, so words.toml must have them.
conditions-if = if
conditions-then = then

conditions-held-back = You left { $reply } as your reply. We have held it back because of the offer; it is played if you decline.
conditions-standing = These conditional moves of yours stand, and { $opponent } cannot see them:
conditions-how-to-drop = To drop them, reply “clear conditionals”.

## The deadline. $deadline, $penalty and $notice are each a date with a time.

deadline-stopped = The clock of { $name } is stopped until further notice.
deadline-theirs-on-leave = { $opponent } is on leave until { $last }, and has until { $deadline } to move. We will write when it is your turn.
deadline-theirs = { $opponent } has until { $deadline } to move. We will write when it is your turn.
deadline-yours = Your deadline is { $deadline }. Reply with your move by then, or you lose on time.

deadline-penalty = { $days ->
    [one] Please move by { $penalty }. A later move costs you { $days } day as a penalty.
   *[other] Please move by { $penalty }. A later move costs you { $days } days as a penalty.
}
deadline-last = Your deadline is { $deadline }. After that, the game is lost on time.
deadline-match-passed = This game was to be over by the end of { $date }. Unless an organiser gives it more time, it will be closed unfinished.
deadline-match = This game must be over by the end of { $date }, whatever the clocks say.

deadline-notice = If you need longer, reply “still thinking” by { $notice }.
deadline-brief-with-penalty = Your deadline is { $deadline } in game { $game }, with a penalty after { $penalty }.
deadline-brief = Your deadline is { $deadline } in game { $game }.

## The clocks and the moves, under the board.

clocks-you = { $side ->
    [white] You (White)
   *[black] You (Black)
}

clocks-opponent = { $side ->
    [white] { $opponent } (White)
   *[black] { $opponent } (Black)
}

clocks-left = { $span } left

# The label of the marks that penalties and leave put on a game's record.
clocks-marks = Marks

clocks-time-limit = { $moves ->
    [one] The time limit is { $rate }. You get { $span } more after your next move.
   *[other] The time limit is { $rate }. You get { $span } more after your next { $moves } moves.
}

score-finished = The game
score-so-far = The game so far

## What to reply. Each pair is the words to type and what they do, which the message mail-reply sets side by side.

replies-heading = What to reply
replies-in-brief = For all that you can write, reply “help”.
replies-none-needed = No reply is needed
replies-how-to-move = Type your move at the top of your reply. Moves are written like { $examples }.
reply-accept-draw = accept draw
reply-accept-draw-meaning = ends the game as a draw
reply-decline-draw = decline draw
reply-decline-draw-meaning = plays on; so does any move of yours
reply-claim-draw = claim draw
reply-claim-draw-meaning = ends the game as a draw, which you may now claim
reply-offer-draw = offer draw
reply-offer-draw-meaning = offers a draw, with your move or without
reply-resign = resign
reply-resign-meaning = gives up the game

reply-say = { $is_over ->
    [yes] say Thank you
   *[no] say Good luck!
}

reply-say-meaning = passes your words to { $opponent }
reply-play-again = play { $opponent }
reply-play-again-meaning = invites them to another game
reply-help = help
reply-help-in-game-meaning = lists everything else, such as leave
