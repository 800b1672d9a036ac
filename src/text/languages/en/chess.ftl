### The words of chess and of the club's competitions, which mails and pages share.

## Names and labels.

side-name = { $side ->
    [white] White
   *[black] Black
}

# The language whose letters stand for the pieces.
letters-name = { $letters ->
    [german] German
    [french] French
    [spanish] Spanish
    [dutch] Dutch
   *[english] English
}

game-title = Game { $game }: { $white } v { $black }

rate-blitz = { $moves ->
    [one] { $days ->
        [one] { $moves } move in { $days } day (Blitz)
       *[other] { $moves } move in { $days } days (Blitz)
    }
   *[other] { $days ->
        [one] { $moves } moves in { $days } day (Blitz)
       *[other] { $moves } moves in { $days } days (Blitz)
    }
}

rate = { $moves ->
    [one] { $days ->
        [one] { $moves } move in { $days } day
       *[other] { $moves } move in { $days } days
    }
   *[other] { $days ->
        [one] { $moves } moves in { $days } day
       *[other] { $moves } moves in { $days } days
    }
}

# It stands beside a score such as 1-0.
ending-label = { $ending ->
    [checkmate] by checkmate
    [resignation] by resignation
    [time] on time
    [stalemate] by stalemate
    [insufficient-material] because neither side can mate
    [fivefold-repetition] by fivefold repetition
    [seventy-five-moves] after 75 moves with no capture or pawn move
    [threefold-repetition] by threefold repetition
    [fifty-moves] after 50 moves with no capture or pawn move
    [agreement] by agreement
   *[ruling] by a ruling
}

## Notes on a game that is played at odds.

odds-double-move = White opens with two moves in a row, and then the players take turns. By email they can come in one mail or in two (rule K4).
odds-rookless-castling = White may still castle queenside: the king goes to c1, and no rook moves. The king must never have moved, a1 to d1 must be empty, and none of c1, d1 and e1 may be attacked (rule K5).

# An item in the list of pieces that a player does without.
odds-missing-piece = { $piece ->
    [queen] the { $square } queen
    [rook] the { $square } rook
    [knight] the { $square } knight
   *[pawn] the { $square } pawn
}

## Ratings and membership of the English Chess Federation.

rating-kind = { $kind ->
    [provisional] provisional
    [rapid] rapid
    [online] online
   *[standard] standard
}

tier-name = { $tier ->
    [supporter] Supporter
    [bronze] Bronze
    [silver] Silver
    [gold] Gold
    [platinum] Platinum
   *[none] None
}

## A result, as a row of a table.

# Wherever a message selects on $outcome, $first is the winner if there is one.
result-line = { $outcome ->
    [win] { $first } beat { $second }
    [draw] { $first } drew with { $second }
   *[forfeit] { $second } declined a challenge from { $first }
}

## How a tournament has ended. $name is the tournament's.

outcome-called-off = { $name } has been called off.
outcome-no-winner = { $name } has ended with no winner.
outcome-won = { $winner } has won { $name }.
outcome-shared = { $winners } share { $name }.

## The board as plain text, and in words for a screen reader.

# Each variable is a list of the groups below.
diagram-description = The board. White has { $white }. Black has { $black }.

diagram-kings = { $count ->
    [one] king on { $squares }
   *[other] kings on { $squares }
}

diagram-queens = { $count ->
    [one] queen on { $squares }
   *[other] queens on { $squares }
}

diagram-rooks = { $count ->
    [one] rook on { $squares }
   *[other] rooks on { $squares }
}

diagram-bishops = { $count ->
    [one] bishop on { $squares }
   *[other] bishops on { $squares }
}

diagram-knights = { $count ->
    [one] knight on { $squares }
   *[other] knights on { $squares }
}

diagram-pawns = { $count ->
    [one] pawn on { $squares }
   *[other] pawns on { $squares }
}

diagram-groups = { $groups }; { $group }
diagram-legend = White is in capitals.
diagram-legend-marked = White is in capitals; [ ] marks the last move.

## What competitions and their rounds are called.

title-ladder = Ladder
title-play-off = Ladder play-off, season { $season }
# For a tournament that its organiser has not named.
title-default = { $kind ->
    [cup] Handicap Cup { $year }
   *[championship] Club Championship { $year }
}
round-numbered = Round { $number }
round-semi-final = Semi-final
round-final = Final

result-in-full = { $outcome ->
    [win] { $first } beat { $second } on { $date } ({ $competition })
    [draw] { $first } drew with { $second } on { $date } ({ $competition })
   *[forfeit] { $second } declined a challenge from { $first } on { $date } ({ $competition })
}

mark-reminded = move reminded!

## The reason for a ruling that no organiser made.

reason-suspended = The clocks of { $name } were stopped from { $from } (rule V7).
reason-unwarned = Our warning did not reach { $name } (rule C11).
reason-read-late = A mail from { $name } had come in time, but we could not read it then (rule C9).
reason-earlier-result = An earlier result was changed, so this match is not played.
reason-match-decided = The match has been decided.
reason-match-out-of-time = The match was not finished by its deadline (rule K7).
reason-round-out-of-time = The game was not finished by its round's deadline, and scores nothing for either player (rule H2).
reason-withdrawal = A player has withdrawn.
reason-draw-taken-back = The draw before this game was taken back.
# It stands beside the * of a game that has no result.
ending-label-void = closed with no result
