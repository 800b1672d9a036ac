### Mails about a cup, a championship or a play-off. $name is the tournament's name, and $round is the round's.
### In a pair reply-… and reply-…-meaning, the first is words to type.

## The news.

tournament-stands = This is how { $name } stands.
tournament-entered = You have entered { $name }.
tournament-draw-to-come = Entries close on { $date }. We will write when the draw is made.
tournament-withdrawn = You have withdrawn from { $name }.
tournament-replay-off = { $name }, { $round }: your replay against { $opponent } is off, since the corrected result decides the match.
tournament-unpaired = { $name }, { $round }: your match against { $opponent } is off.
tournament-unpaired-why = An earlier result has changed, so any game that you have played in this match does not count. If you have another opponent, we will write.
tournament-reopened = { $name } is not over after all.
tournament-reopened-why = A result has changed, and there is more to be played. We will write when it is decided.
tournament-bye = { $name }, { $round }: you go through without playing.
tournament-opponent-to-come = We will write as soon as your next opponent is known.
tournament-awarded = { $name }, { $round }: the match against { $loser } goes to { $winner }.
tournament-loser-withdrew = { $loser } has withdrawn.
tournament-extended = { $name }: you now have until the end of { $deadline } to finish against { $opponent }.

## A deadline is near, or has passed. A player hears of their own match, and an organiser of $count matches.

unfinished-own-due = This match in { $name } must be finished by the end of { $deadline }.

unfinished-due = { $count ->
    [one] It must be finished by the end of { $deadline }.
   *[other] Each must be finished by the end of { $deadline }.
}

unfinished-warning = { $format ->
    [knockout] If a match is not finished by then, both players are out (rule K7).
   *[all-play-all] If a match is not finished by then, it scores nothing for either player (rule H2).
}

unfinished-own-overdue = This match in { $name } had to be finished by { $deadline }, and we have no result.

unfinished-overdue = { $count ->
    [one] It had to be finished by { $deadline }, and we have no result.
   *[other] Each had to be finished by { $deadline }, and we have no result.
}

unfinished-consequence = { $format ->
    [knockout] So both players are out (rule K7).
   *[all-play-all] So it scores nothing for either player (rule H2).
}

unfinished-grace = Until { $until }, a game that was played in time can still be reported, and an organiser can award the match or extend the deadline.
tag-deadline = Deadline
unfinished-own = Your match against { $opponent } is not finished.

unfinished = { $count ->
    [one] A match is not finished.
   *[other] Some matches are not finished.
}

unfinished-how-to-report = If you have played, reply with the result and its date, as in “I lost to { $opponent } on { $date }”.
unfinished-how-to-ask = { $play ->
    [email] To ask the organisers for more time, reply in ordinary words.
   *[board] To write to your opponent, reply with “say” and your words. To ask the organisers for more time, reply in ordinary words, and answer “no” when we offer to send those to your opponent.
}
reply-extend = extend { $name } to …
reply-extend-meaning = gives the round until a later date
reply-award = award { $name } match to { $one } against { $other } because …
reply-award-meaning = decides a match

## How a tournament stands.

progress-entered = { $count } entered so far.
progress-entries-closed = Entries have closed with { $count } entered, and the draw is to come.
progress-entries-close = Entries close on { $date }.
progress-you-are-in = You are in.

# Words to type.
progress-enter = enter { $name }


# $words is the message above.
progress-how-to-enter = To play, reply “{ $words }”.

column-points = Points

progress-how-to-see-all = This is only a part. For all of it, reply “show { $name }”.

# $line is one of the messages for a match in a list, and $notes are sentences about it.
progress-match = { $line }. { $notes }

# The heading of a round's matches.
progress-round-by = { $round }, by { $deadline }

## Whom the reader is to play, and how.

pairing-subject = { $name }, { $round }: you play { $opponent }

pairing-changed = { $side ->
    [white] New ratings have changed the handicap against { $opponent }. You have White.
   *[black] New ratings have changed the handicap against { $opponent }. You have Black.
}

pairing-next = { $side ->
    [white] Next you play { $opponent }, and you have White.
   *[black] Next you play { $opponent }, and you have Black.
}

# The draw is the drawn game that they have just played.
pairing-replay = { $side ->
    [white] After the draw, you play { $opponent } again. You have White.
   *[black] After the draw, you play { $opponent } again. You have Black.
}

pairing-round = { $name }, { $round }.

pairing-deadline = { $format ->
    [knockout] Finish by the end of { $deadline }, or you are both out. Leave does not move this date.
   *[all-play-all] Finish by the end of { $deadline }, or it scores nothing for either of you. Leave does not move this date.
}

pairing-armageddon = This is an Armageddon game, with colours by lot: a draw wins for Black (rule L11).
pairing-by-email = It is game { $game }, by email, at { $rate }. Its own mail follows; please reply to that one.
pairing-same-handicap = The handicap stays the same (rule K6).

## The handicap. $white is the name of the player who has White.

handicap-heading = The handicap
handicap-difference = The difference is { $points }.
handicap-named-first = So { $white } has White, being named first in the draw.
handicap-alternating = So { $white } has White, since colours alternate.
handicap-lower-rated = So { $white } has White, as the lower rated player.
handicap-higher-rated = So { $white } has White, as the higher rated player.
handicap-no-piece = No piece comes off.

# $pieces is a list of the message odds-missing-piece.
handicap-pieces = { $player } plays without { $pieces }.

# $kind is the message rating-kind, and $month is a month with its year.
handicap-rating = { $player } is rated { $rating } ({ $kind }, { $month }).

handicap-estimate = { $player } is rated { $rating } (the organiser's estimate).
unfinished-otherwise = { $format ->
    [knockout] Otherwise both players are out (rule K7).
   *[all-play-all] Otherwise it scores nothing for either player (rule H2).
}
