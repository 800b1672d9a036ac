### Mails that show the ladder, and the weekly digest.

## The news.

ladder-title = The ladder

ladder-how-it-works = { $places ->
    [one] { $play ->
        [board] Challenge the player above you, and play at the club. If you win, you take their rung; if you draw, the one below it.
       *[email] Challenge the player above you, and play by email. If you win, you take their rung; if you draw, the one below it.
    }
   *[other] { $play ->
        [board] Challenge any of the { $places } players above you, and play at the club. If you win, you take their rung; if you draw, the one below it.
       *[email] Challenge any of the { $places } players above you, and play by email. If you win, you take their rung; if you draw, the one below it.
    }
}

ladder-how-to-resume = To play again, reply “resume ladder”.
ladder-how-to-rejoin = To join again at the bottom, reply “enter ladder”.
ladder-how-to-report = After a game, reply with a line like this

# An invented name, for the examples under that heading.
ladder-example-opponent = Ann Smith

## Headlines. The first follows several of the others.

ladder-rung = You are on rung { $rung } of { $rungs }.
ladder-not-started = The ladder has not started yet.
ladder-today = This is the ladder today.
ladder-started = The ladder has started.
ladder-entered = You have entered the ladder. We will write when it starts.
ladder-placed = You have a place on the ladder.
ladder-removed = You are no longer on the ladder.
ladder-paused = You are paused on the ladder.
ladder-resumed = You are back on the ladder.
ladder-no-play-off = The ladder's season is over. Nobody has played enough games for a play-off.

## The table of rungs.

column-player = Player
column-games = Games

# Beside a player who has joined since the last digest.
ladder-new = new

ladder-not-playing = { $name } (not playing)
ladder-how-to-see-all = For every rung, reply “ladder”.

ladder-play-off = { $games ->
    [one] The top three with at least { $games } game play off on { $date }.
   *[other] The top three with at least { $games } games play off on { $date }.
}

## Whom the reader can challenge.

ladder-targets = You can challenge { $names }. To do so, reply with a line such as “challenge { $nearest }”.
ladder-how-to-join = To join the ladder, reply “enter ladder”.
ladder-inactive = { $needs_membership ->
    [yes] While you are paused, on leave or without ECF membership, you keep your rung but do not play.
   *[no] While you are paused or on leave, you keep your rung but do not play.
}
ladder-at-the-top = You are at the top, so it is for others to challenge you.
ladder-no-targets = There is nobody whom you can challenge just now.

## The weekly digest.

digest-subject = The week to { $date }
digest-rung = You are on rung { $rung } of the ladder.
digest-headline = This is the week at the club.
digest-for-organiser = For you as an organiser
digest-how-to-stop = To stop this weekly mail, reply “digest off”. Mail about your own games still comes.

## In the digest, what waits for the reader.

digest-challenged = { $name } would like a game. To agree, reply “accept { $name }”.

digest-to-confirm = { $outcome ->
    [win] We were told that { $first } beat { $second }. Reply “confirm { $number }” or “dispute { $number }”.
    [draw] We were told that { $first } drew with { $second }. Reply “confirm { $number }” or “dispute { $number }”.
   *[forfeit] We were told that { $second } declined a challenge from { $first }. Reply “confirm { $number }” or “dispute { $number }”.
}

digest-match-by = In { $competition }, you are to play { $opponent } by { $deadline }.
digest-match = In { $competition }, you are to play { $opponent }.

## In the digest, the results.

digest-results = The week's results

# $result is the message result-line.
digest-result = { $result } ({ $competition })

digest-results-left-out = These are the latest and your own, of { $count } in all.
