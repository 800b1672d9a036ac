### The news of a game. Its subject is the message game-title.

## The tag, which stands in brackets before the subject.

tag-your-move = Your move
tag-new-game = New game
tag-receipt = Received
tag-warning = Time warning
tag-penalty = Penalty
tag-reminder = Reminder
tag-game-over = Game over
tag-draw-offered = Draw offered
tag-draw-declined = Draw declined
tag-take-back = Taking back
tag-still-thinking = Still thinking
tag-message = Message
tag-time-given = More time
tag-moved = Moves played
tag-clock = The clock
tag-ruling = From the organiser
tag-position = Position

## A draw that is on offer, in any mail about the game.

draw-offered = { $opponent } offers you a draw.
draw-how-to-accept = To take it, reply “accept draw”.

## The one mail a day, for a member who has chosen it and has several games.

daily-subject = { $count ->
    [one] { $count } game is waiting for you
   *[other] { $count } games are waiting for you
}

# The list of games and the weekly digest begin with this too.
games-waiting-for-you = { $count ->
    [one] One game is waiting for your move.
   *[other] { $count } games are waiting for your move.
}

daily-how-to-move = Reply with a line for each move, as in “game { $game }: { $example }”. We show you the moves, and play them when you say yes.
daily-how-to-stop = For a mail after each move again, reply “daily mail off”.

## All of a member's games as a file.

archive-subject = Your games as a file
archive-empty = You have not played a game by email yet.
archive-attached = All your games are attached as one PGN file.
archive-how-to-open = Any chess program can open it. It has the time of each move.

## What the reader has asked to see, and what has happened to the clock.

game-no-conditions = You have no conditional moves in this game.
game-conditions = These are your conditional moves in this game.
game-attached = Game { $game } is attached as a PGN file.
game-how-to-open = Any chess program can open it.
game-restored = The club's records had to be restored from a backup. This is how the game stands now. If a move of yours is missing here, please send it again in reply to this mail. You have lost no time by this.
game-back = Welcome back. Your clock against { $opponent } is running again.
game-redated = The club's server had a time wrong, which has been put right. Please go by the deadline below, and not by an earlier mail.
game-held = Mail between the club and { $opponent } is not getting through.
game-held-why = Nobody loses on time unwarned, so their clock stands still until they can be reached (rule C11). The organisers have been told. If you can reach { $opponent }, please ask them to reply to any mail from us.

game-released = { $is_own ->
    [yes] Your clock is running again.
   *[no] The clock of { $opponent } is running again.
}

game-released-why = It stood still while mail was not getting through, and that time is not counted (rule C11).

## A new game. $dates is a list of ranges of dates.

game-begun = { $side ->
    [white] Your game against { $opponent } has begun. You have White.
   *[black] Your game against { $opponent } has begun. You have Black.
}

# The game was begun somewhere else.
game-goes-on = { $side ->
    [white] Your game against { $opponent } goes on here. You have White.
   *[black] Your game against { $opponent } goes on here. You have Black.
}

game-competition = It is played for this competition: { $competition }.

game-leave-booked = { $is_own ->
    [yes] You have booked leave for { $dates }.
   *[no] { $opponent } has booked leave for { $dates }.
}

## Warnings. A move that takes more than $long days costs $penalty days.

alert-early = { $days ->
    [one] { $opponent } has been waiting { $days } day for your move.
   *[other] { $opponent } has been waiting { $days } days for your move.
}

alert-penalty = { $penalty ->
    [one] You have lost { $penalty } day of your time against { $opponent }.
   *[other] You have lost { $penalty } days of your time against { $opponent }.
}

alert-reminder = A reminder: { $opponent } is still waiting for your move.
alert-final = Your time against { $opponent } is nearly up. Please move now.

alert-penalty-why = { $long ->
    [one] { $penalty ->
        [one] A move that takes more than { $long } day with no notice costs { $penalty } day (rule C6). The game goes on.
       *[other] A move that takes more than { $long } day with no notice costs { $penalty } days (rule C6). The game goes on.
    }
   *[other] { $penalty ->
        [one] A move that takes more than { $long } days with no notice costs { $penalty } day (rule C6). The game goes on.
       *[other] A move that takes more than { $long } days with no notice costs { $penalty } days (rule C6). The game goes on.
    }
}

alert-first-move = The game is waiting for your first move.
alert-last-move = The last move was { $last }. Please reply with yours.

## The same news in several games. Each game follows, under its own heading.

several-subject = { $count } of your games
several-warnings = Your time is running short in { $count } games.
several-penalties = You have lost some of your time in { $count } games. They go on.
several-reminders = A reminder: { $count } games are still waiting for your move.
several-notices-sent = Your opponents have been told that you are still thinking, in { $count } games.
several-notices = Your opponent is still thinking, in { $count } games.
several-how-to-think = If you need longer, reply “still thinking”. That covers all your games.
deadline-after-match = The later dates matter only if the game is still going then, as when an organiser gives the match longer.
