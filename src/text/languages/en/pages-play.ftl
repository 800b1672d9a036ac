### A player's own page for one game. $opponent is a name.

## Under the title: the first of these, and then a sentence on how the game stands.

page-play-lead = { $side ->
    [white] Game { $game }. You have White.
   *[black] Game { $game }. You have Black.
}

page-play-your-move = It is your move.
page-play-move-by = Please move by { $time }.
page-play-move-by-date = Please move by the end of { $date }.
page-play-in-check = You are in check, and it is your move.
page-play-two-moves = You open with two moves, one after the other.

# $ending is as in “on time” or “by checkmate”.
page-own-outcome = { $outcome ->
    [won] You won { $ending }.
    [lost] You lost { $ending }.
    [drawn] It was drawn { $ending }.
   *[void] It was closed with no result.
}

## The clocks, here and on the card in “My games”.

page-clock-last-move = Last move
page-clock-own = Your time
page-clock-theirs = Their time
page-clock-deadline = Deadline
page-clock-match-deadline = The match must be over by
page-clock-penalty = Penalty after
page-clock-marks = Your marks
page-clock-their-marks = Their marks
page-clock-on-leave = Their leave
page-clock-on-leave-until = { $name } is away until { $date }

# The button that says “still thinking”, which the next message names.
page-long-move-button = { $days ->
    [one] >{ $days } day
   *[other] >{ $days } days
}

page-long-move-note = { $days ->
    [one] If this move will take more than { $days } day, press “>{ $days } day” by { $time }. That spares you the penalty.
   *[other] If this move will take more than { $days } days, press “>{ $days } days” by { $time }. That spares you the penalty.
}

## Warnings at the top of the page.

page-play-on-leave = You are on leave until { $date }. Moving ends your leave, in all your games.
page-play-suspended = The organiser has stopped your clocks. Moving starts them again, in all your games.

# “no” is a mail command.
page-play-mailed-move = Your mailed move { $written } will be played soon after { $time }. To stop it, reply “no” to our mail, or make another move here.

page-play-open-question = We have asked by mail about your last message in this game, and have done nothing yet. Answer that mail, or make your move here.
page-play-moved-on = The position has changed since that page was made. This is how it stands now.
page-play-played-since = You have played { $played } since that page was made. This is how the game stands now.

## Moving.

page-play-type-move = Tap a piece and then its square, or type your move
page-play-show-move = Show the move

# $example is Nf3, in the player's own piece letters.
page-play-no-move = We found no move in “{ $typed }”. Write one such as e4, { $example } or O-O.

page-play-illegal-move = { $tapped } cannot be played there.
page-play-empty-form = The form was empty.

## The page that asks before a move. $moves is as in “12. Nf3”.

page-confirm-move-title = Play { $moves }?
page-confirm-move-lead = Against { $opponent }. The move is played only when you press “Yes”.
page-confirm-move-declines = Moving declines the draw that { $opponent } has offered.

page-confirm-promotion = { $role ->
    [rook] Make it a rook
    [bishop] Make it a bishop
    [knight] Make it a knight
   *[queen] Make it a queen
}

page-confirm-move-say = A few words for your opponent, if you like
page-confirm-move-claim = Claim a draw with it
page-confirm-move-offer = Offer a draw with it
page-confirm-move-yes = Yes, play { $moves }
page-confirm-no = No, go back

## Draws and resigning: for each a button, and the title, text and button of the page that asks first.

page-offer-button = Offer draw
page-offer-title = Offer a draw?
page-offer-lead = Against { $opponent }. Your offer stands until it is answered, or your opponent moves.
page-offer-yes = Yes, offer draw

page-accept-button = Accept draw
page-accept-title = Accept the draw?
page-accept-lead = Against { $opponent }. The game ends as a draw.
page-accept-yes = Yes, accept draw

page-decline-button = Decline draw
page-decline-title = Decline the draw?
page-decline-lead = Against { $opponent }. The game goes on.
page-decline-yes = Yes, decline draw

page-claim-button = Claim draw
page-claim-title = Claim a draw?
page-claim-lead = Against { $opponent }. The game ends as a draw.
page-claim-yes = Yes, claim draw

page-resign-button = Resign
page-resign-title = Resign this game?
page-resign-lead = Against { $opponent }. The game ends, and you have lost it.
page-resign-yes = Yes, resign

page-take-back-button = Take back
page-take-back-title = Ask to take your move back?
page-take-back-lead = { $opponent } can agree or not. Until they agree, the move stands.
page-take-back-yes = Yes, ask

page-allow-button = Allow the take-back
page-allow-title = Let the last move be taken back?
page-allow-lead = { $opponent } then moves again, and all conditional moves are dropped.
page-allow-yes = Yes, allow it

page-refuse-button = Refuse the take-back
page-refuse-title = Let the last move stand?
page-refuse-lead = { $opponent } is told, and it is still your move.
page-refuse-yes = Yes, it stands

page-play-take-back-asked = { $is_own ->
    [yes] You have asked to take your last move back.
   *[no] { $name } asks to take their last move back.
}

page-decline-plays-reply = Your conditional move { $reply } is then played at once.
page-play-own-offer = Your draw offer stands.
page-play-their-offer = { $opponent } offers you a draw.

## Conditional moves.

page-conditions-heading = Conditional moves
page-conditions-note = They are played at once if { $opponent } makes those moves, and are secret until then.
page-conditions-held = Your conditional reply is played if you decline the draw: { $line }

# “if” and “then” are command words, and the variables are the moves of an example.
page-conditions-lines = One line for each branch, as in: if { $theirs } then { $replies }

page-conditions-keep = Keep these lines
page-conditions-drop = Drop them all

## Writing to the opponent, and giving them time.

page-say-title = Write to { $opponent }
page-say-words = Your words
page-say-send = Send
page-give-title = Give { $opponent } more time
page-give-days = How many days
page-give-send = Give the time
page-give-not-days = “{ $text }” is not a number of days that you can give. Type a whole number from 1 up, such as 5.

page-give-question = { $days ->
    [one] Give { $opponent } { $days } day more?
   *[other] Give { $opponent } { $days } days more?
}

page-give-warning = This cannot be taken back.
page-give-yes = Yes, give the time
