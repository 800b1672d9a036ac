### The organiser's desk. Only its sentences with plurals are here: the rest is in English, in the code.

## Under the title of its first page.

page-desk-lead = { $members ->
    [one] { $games ->
        [one] The club has { $members } member, and { $games } game by email going on.
       *[other] The club has { $members } member, and { $games } games by email going on.
    }
   *[other] { $games ->
        [one] The club has { $members } members, and { $games } game by email going on.
       *[other] The club has { $members } members, and { $games } games by email going on.
    }
}

## The choice of what kind of competition to open.

desk-championship = { $format ->
    [knockout] A championship, as a knockout
    [section] A championship, all-play-all with one date for all games
   *[all-play-all] A championship, all-play-all
}

## Before a draw.

desk-deadlines-needed = { $rounds ->
    [one] With these entries, the draw needs a deadline for one round.
   *[other] With these entries, the draw needs deadlines for { $rounds } rounds.
}

## Mail that has not been tried yet.

desk-mail-waiting = { $count ->
    [one] One mail is waiting to be sent.
   *[other] { $count } mails are waiting to be sent.
}
