### What follows from a command or a form. Each is said both before it is done and afterwards.

## $game is a game's title, as in “Game 1: Ann v Bob”.

follows-game-begins = A game by email begins between { $one } and { $other }.
follows-game-closed = { $game } is closed with no result.
follows-game-ends = { $game } ends { $score }.
follows-game-reopened = { $game } is reopened.

## Here $game is its number.

follows-deadline = In game { $game }, the deadline for { $name } is then on { $date }.

## The ladder, and results.

follows-invitation-off = The invitation or challenge from { $one } to { $other } is off.
follows-leaves-ladder = { $name } comes off the ladder.
follows-on-rung = { $name } is then on rung { $rung }.

follows-result = { $state ->
    [counted] { $result }. That counts at once.
    [disputed] The report that { $result } is disputed, and the organisers decide.
    [annulled] The report that { $result } is annulled.
   *[waiting] { $result }. That counts once it is confirmed.
}

## Tournaments.

follows-match-announced = { $title }, { $round }: { $one } and { $other } are told to play.
follows-match-replayed = { $title }, { $round }: { $one } and { $other } play again.
follows-odds-changed = { $title }, { $round }: the odds between { $one } and { $other } change.
follows-match-awarded = { $title }, { $round }: the match against { $other } goes to { $one }.
follows-match-off = { $title }, { $round }: the match between { $one } and { $other } is off, and any game played in it no longer counts.
follows-bye = { $title }, { $round }: { $name } has a bye.
follows-withdrawn = { $name } is withdrawn from { $title }. After the draw, that cannot be undone.

follows-over = { $count ->
    [0] { $title } is then over, with no winner.
   *[other] { $title } is then over, and won by { $winners }.
}

follows-reopened = { $title } is no longer over, and has no winner yet.
