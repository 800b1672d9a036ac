### The page of rules. Every number is the club's own.

## The title.

page-rules-title = The rules
page-rules-lead = How we play here. The referee applies these numbers and no others.

## Time.

page-rules-time-heading = Time in games by email

# $rates is a list of numbers of days, and $usual is one of them.
page-rules-rate = { $moves ->
    [one] You have { $rates } days for every move, as you and your opponent choose; { $usual } unless you say otherwise. Time that you save is carried forward.
   *[other] You have { $rates } days for every { $moves } moves, as you and your opponent choose; { $usual } unless you say otherwise. Time that you save is carried forward.
}

page-rules-time-runs = Your time runs from your opponent's move until yours reaches the club. When it has run out, you have lost.

# $limit, $notice and $penalty are as in “3 days”. $penalty_days is the number alone, and the mark is not translated.
page-rules-long-move = If one move will take you more than { $limit }, say “still thinking” within the first { $notice }. Otherwise it costs you { $penalty }, and the game is marked (TL:-{ $penalty_days }d=…d).

page-rules-reminder = { $days ->
    [one] After { $days } day on one move, or { $days_with_notice } if you gave notice, you get a reminder and the game is marked “move reminded!”.
   *[other] After { $days } days on one move, or { $days_with_notice } if you gave notice, you get a reminder and the game is marked “move reminded!”.
}

# $wait is as in “3 days”.
page-rules-warnings = { $hours ->
    [one] We warn you after { $wait } on a move, and { $hours } hour before your deadline ({ $blitz_hours } in Blitz).
   *[other] We warn you after { $wait } on a move, and { $hours } hours before your deadline ({ $blitz_hours } in Blitz).
}

page-rules-outage = While the club's server or its mail is not working, every clock stands still.

## The game.

page-rules-game-heading = The game
page-rules-laws = The FIDE Laws hold. A draw by threefold repetition or after 50 moves must be claimed.

page-rules-draw-offer = { $moves ->
    [one] A draw offer stands until it is accepted or declined, or your opponent moves. After that you make { $moves } move before you offer again.
   *[other] A draw offer stands until it is accepted or declined, or your opponent moves. After that you make { $moves } moves before you offer again.
}

page-rules-conditionals = You may leave conditional moves, which are secret and cost no time, and you may give your opponent more time.
page-rules-unknown-words = If your mail holds words that we do not know, we ask before doing anything. A prompt answer costs you no time.
page-rules-move-is-final = { $in_competitions ->
    [yes] A move is final, unless your opponent lets you take it back.
   *[no] A move is final, but in a friendly your opponent may let you take it back.
} An organiser can take one back too, and both players are told why.

## Leave.

page-rules-leave-heading = Leave

page-rules-leave = { $days ->
    [one] You have { $days } day of leave in each calendar year, taken at least { $shortest } at a time.
   *[other] You have { $days } days of leave in each calendar year, taken at least { $shortest } at a time.
}

page-rules-leave-stops-clocks = Leave stops your clock in all your games, and your opponents are told. It does not move a competition's deadline.
page-rules-leave-ends = Any move of yours ends your leave, and the days that you did not use are given back.
page-rules-illness = If you are ill, tell an organiser. They can stop your clocks, for past days too.

## The ladder.

page-rules-ladder-heading = The ladder
page-rules-membership = You need ECF membership, Bronze or higher.

page-rules-challenge = { $players ->
    [one] The lowest rated player starts at the top. You may challenge the active player next above you.
   *[other] The lowest rated player starts at the top. You may challenge any of the { $players } active players next above you.
}

page-rules-rungs = If you win, you take your opponent's rung, and those between go down one. If you draw, you take the rung just below.

# $to_answer and $to_play are as in “3 days”.
page-rules-challenge-times = A challenge at the club before { $time } must be played, or it is lost. One sent by mail may be declined, and lapses after { $to_answer }; once accepted, it is to be played within { $to_play }.

page-rules-ladder-games = Games are 60 minutes each plus 10 seconds a move, and one an evening.

# $to_answer is as in “3 days”.
page-rules-challenge-by-email = A challenge may be declined at no cost, and lapses after { $to_answer }.

page-rules-ladder-games-by-email = The game starts by email as soon as the challenge is accepted, with colours by lot. Its result counts by itself.
page-rules-meeting-again = Two players meet again only when both have played somebody else.

# $to_dispute is as in “3 days”.
page-rules-reporting = { $hours ->
    [one] Either player reports the result. It counts when the loser agrees, or after { $hours } hour, and can be disputed for { $to_dispute }.
   *[other] Either player reports the result. It counts when the loser agrees, or after { $hours } hours, and can be disputed for { $to_dispute }.
}

page-rules-play-off = { $games ->
    [one] At the end, the top three with at least { $games } game play off. A draw there goes to Armageddon.
   *[other] At the end, the top three with at least { $games } games play off. A draw there goes to Armageddon.
}

## Tournaments.

page-rules-tournaments-heading = The cup and the championship

# $warnings is a list of numbers of days, and $grace is as in “3 days”.
page-rules-deadlines = { $is_one_day ->
    [yes] Each round has a deadline, and we warn you { $warnings } day before it. An organiser can extend it or award the match until { $grace } after.
   *[no] Each round has a deadline, and we warn you { $warnings } days before it. An organiser can extend it or award the match until { $grace } after.
}

page-rules-knockout = In a knockout, two players who have not finished by then are both out. After a draw they play again, faster.
page-rules-all-play-all = In an all-play-all, an unfinished game scores nothing. Ties are broken by Sonneborn-Berger, and then by the game between the players.
page-rules-cup = The cup is never rated, and gives odds by the difference between the two players' ratings:

## The table of handicaps, with a row for each difference in rating.

page-handicaps-caption = The handicaps
page-handicaps-difference = Difference
page-handicaps-white = White is
page-handicaps-gives = The stronger player gives
page-handicaps-from = { $from } or more
page-handicaps-range = { $from }–{ $to }
page-handicaps-first = first in the draw
page-handicaps-lower = lower rated
page-handicaps-higher = higher rated
page-handicaps-two-moves = opens with two moves
page-handicaps-castling = may still castle queenside
