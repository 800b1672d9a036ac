### A match in a tournament, wherever it is shown.

## A match in a list.

match-bye = { $winner } has a bye
match-walkover = { $winner } wins against { $loser } without a game
match-won = { $winner } beat { $loser }
match-empty = nobody is left in this match
match-unplayed = { $one } v { $other } was not played
match-drawn = { $one } drew with { $other }

# It stands in place of a name.
match-unknown-player = (not known yet)

match-to-play = { $one } v { $other }

## What the players of an open match need to know.

match-replay = { $draws ->
    [one] Their first game was drawn, so they play again.
   *[other] They have drawn { $draws } games, so they play again.
}

match-armageddon = It is an Armageddon game: a draw wins for Black.
match-extended = Extended to { $date }.
match-reported = A result has been reported, and waits to be confirmed.
match-referred = The organisers will decide the result.
match-needs-award = The game has no result, so the organisers will decide the match.
match-overdue = It is overdue. Until { $until } a game that was played in time can be reported, or an organiser can give it longer.

## The colours, and the odds in a cup match. $white and $black are names, and $pieces is as in “the b1 knight”.

match-white = { $has_two_moves ->
    [yes] { $white } has White and two moves.
   *[no] { $white } has White.
}

match-white-gives = { $has_two_moves ->
    [yes] { $white } has White and two moves, without { $pieces }.
   *[no] { $white } has White, without { $pieces }.
}

match-black-gives = { $has_two_moves ->
    [yes] { $white } has White and two moves. { $black } plays without { $pieces }.
   *[no] { $white } has White. { $black } plays without { $pieces }.
}

## The clocks in a game at the club.

match-clocks = Play at the club, with { $minutes } minutes each plus { $seconds } seconds a move.
match-clocks-no-increment = Play with { $minutes } minutes each and no increment.
match-clocks-unequal = White has { $white } minutes and Black has { $black }.
