### What follows from a command or a form. A preview says the .would in place of the message.

## $game is a game's title, as in “Game 1: Ann v Bob”.

follows-game-begins = A game by email begins between { $one } and { $other }.
    .would = A game by email would begin between { $one } and { $other }.
follows-game-closed = { $game } is closed with no result.
    .would = { $game } would be closed with no result.
follows-game-ends = { $game } ends { $score }.
    .would = { $game } would end { $score }.
follows-game-reopened = { $game } is reopened.
    .would = { $game } would be reopened.

## Here $game is its number.

follows-deadline = In game { $game }, the deadline for { $name } is then on { $date }.
    .would = In game { $game }, the deadline for { $name } would then be on { $date }.

## The ladder, and results.

follows-invitation-off = The invitation or challenge from { $one } to { $other } is off.
    .would = The invitation or challenge from { $one } to { $other } would be off.
follows-absence-ends = { $name } is then no longer away, and their clocks run in all their games.
    .would = { $name } would no longer be away, and their clocks would run in all their games.
follows-replay-off = { $title }, { $round }: { $one } and { $other } need no replay, since their match is decided.
    .would = { $title }, { $round }: { $one } and { $other } would need no replay, since their match would be decided.
follows-leaves-ladder = { $name } comes off the ladder.
    .would = { $name } would come off the ladder.
follows-on-rung = { $name } is then on rung { $rung }.
    .would = { $name } would then be on rung { $rung }.

follows-result = { $state ->
    [counted] { $result }. That counts at once.
    [disputed] The report that { $result } is disputed, and the organisers decide.
    [annulled] The report that { $result } is annulled.
   *[waiting] { $result }. That counts once it is confirmed.
}
    .would = { $state ->
        [counted] { $result }. That would count at once.
        [disputed] The report that { $result } would be disputed, and the organisers would decide.
        [annulled] The report that { $result } would be annulled.
       *[waiting] { $result }. That would count once it is confirmed.
    }

## Tournaments.

follows-match-announced = { $title }, { $round }: { $one } and { $other } are told to play.
    .would = { $title }, { $round }: { $one } and { $other } would be told to play.
follows-match-replayed = { $title }, { $round }: { $one } and { $other } play again.
    .would = { $title }, { $round }: { $one } and { $other } would play again.
follows-odds-changed = { $title }, { $round }: the odds between { $one } and { $other } change.
    .would = { $title }, { $round }: the odds between { $one } and { $other } would change.
follows-match-awarded = { $title }, { $round }: the match against { $other } goes to { $one }.
    .would = { $title }, { $round }: the match against { $other } would go to { $one }.
follows-match-off = { $title }, { $round }: the match between { $one } and { $other } is off, and any game played in it no longer counts.
    .would = { $title }, { $round }: the match between { $one } and { $other } would be off, and any game played in it would no longer count.
follows-bye = { $title }, { $round }: { $name } has a bye.
    .would = { $title }, { $round }: { $name } would have a bye.
follows-withdrawn = { $name } is withdrawn from { $title }. After the draw, that cannot be undone.
    .would = { $name } would be withdrawn from { $title }. After the draw, that cannot be undone.

follows-over = { $count ->
    [0] { $title } is then over, with no winner.
   *[other] { $title } is then over, and won by { $winners }.
}
    .would = { $count ->
        [0] { $title } would then be over, with no winner.
       *[other] { $title } would then be over, and won by { $winners }.
    }

follows-reopened = { $title } is no longer over, and has no winner yet.
    .would = { $title } would no longer be over, and have no winner yet.
