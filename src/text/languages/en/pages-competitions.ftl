### The ladder, the cup and the championship, on the site and in the published files.

## The ladder's page.

page-ladder-title = The ladder
page-ladder-not-started = The ladder has not started yet.

# One of the next four sentences follows.
page-ladder-began = Season { $season } began on { $date }.

page-ladder-champion = { $name } is its champion.
page-ladder-ended = It ended on { $date }.

page-ladder-play-off = { $games ->
    [one] The top three with at least { $games } game play off on { $date }.
   *[other] The top three with at least { $games } games play off on { $date }.
}

page-ladder-challenge = { $players ->
    [one] Challenge the player above you: win, and you take their rung.
   *[other] Challenge any of the { $players } players above you: win, and you take their rung.
}

page-ladder-members-only = This club shows its ladder to members only, on its own site.
page-ladder-standings = Standings
page-ladder-empty = Nobody is on the ladder.
page-ladder-results = Results
page-ladder-no-results = No game has been played yet.
page-ladder-all-results = Every result of the season
page-ladder-sheet = A sheet to print for club night
page-ladder-pgn = Its games as PGN
page-ladder-season = Season { $season }

## The standings. The column “Week” shows how far a player has moved in the last week.

page-rungs-caption = The ladder, from the top
page-rungs-rung = Rung
page-rungs-player = Player
page-rungs-week = Week
page-rungs-games = Games
page-rungs-new = new

# These two are for screen readers, in place of an arrow. $steps is a number of rungs.
page-rungs-up = up { $steps }

page-rungs-down = down { $steps }
page-rungs-inactive = not playing just now
page-rungs-may-challenge = may challenge { $names }

## The ladder's results.

page-results-caption = Results, the latest first
page-results-date = Date
page-results-result = Result

## The sheet to print for club night.

page-sheet-title = Club night
page-sheet-lead = { $club }, as things stood on { $time }.
page-sheet-how-to-print = Use your browser's Print command. This line and the menu are left off the paper.
page-sheet-may-challenge = May challenge
page-sheet-inactive = not playing
page-sheet-rule = A challenge made before { $time } must be played. Each player has one ladder game an evening.
page-sheet-to-be-played = To be played in { $competition }
page-sheet-results = Tonight's results
page-sheet-blank-caption = Lines to fill in
page-sheet-who-won = Who won?
page-sheet-played-for = Played for

## The list of competitions.

page-competitions-title = Competitions
page-competitions-under-way = Under way
page-competitions-none = No cup or championship is being played just now.
page-competitions-finished = Finished
page-tournament-ended = It ended in { $year }.

# $date is the last date for entries, which tells one year's from another's.
page-competitions-past = { $name } ({ $year })

page-competitions-called-off = { $name } ({ $year }, called off)

## How a tournament stands.


page-tournament-under-way-until = Under way: { $round }, to be finished by { $date }.
page-tournament-under-way = Under way: { $round }.

## A match that is to be played. Sentences on its terms follow.

page-fixture-until = { $one } v { $other }, by { $date }.
page-fixture = { $one } v { $other }.

## A tournament's page.

page-tournament-lead = { $format ->
    [knockout] { $play ->
        [board] A knockout, played at the club.
       *[email] A knockout, played by email.
    }
    [section] { $play ->
        [board] An all-play-all at the club, with the games in any order.
       *[email] An all-play-all by email, with all games at once.
    }
    [match] { $play ->
        [board] A match between two clubs, played at the board.
       *[email] A match between two clubs, played by email.
    }
    [swiss] { $play ->
        [board] A Swiss, played at the club.
       *[email] A Swiss, played by email.
    }
   *[all-play-all] { $play ->
        [board] An all-play-all, played at the club.
       *[email] An all-play-all, played by email.
    }
}

page-tournament-entrants = Entries
page-tournament-draw = The draw
page-tournament-table = The table
page-tournament-seed = Drawn by lot, with the seed { $seed }.
page-tournament-pgn = Its games as PGN

## A tournament's rounds, and a knockout's bracket.

page-rounds-under-way = Being played now
page-rounds-to-come = Still to come
page-rounds-over = Played
page-bracket-caption = The draw, round by round

# Beside a round's name.
page-round-until = by { $date }

page-bracket-winner = { $name }, the winner
page-bracket-bye = Bye
page-bracket-nobody = Nobody
page-bracket-undecided = To be decided
page-bracket-no-game = Decided without a game.
page-bracket-unplayed = Not played in time.
page-bracket-game = Game { $game }

## An all-play-all's table.

page-cross-table-caption = The cross-table
page-cross-table-number = No.
page-cross-table-player = Player
page-cross-table-points = Points

# For screen readers, in place of a column's number.
page-cross-table-against = against { $name }

page-cross-table-shared-place = shares place { $place }

## The roll of honour, and a member's own page.

page-honours-year = Year
page-honours-competition = Competition
page-honours-winner = Winner
page-member-rung = On rung { $rung } of the ladder.
page-member-honours = Honours
page-member-results = Results at the board
page-member-tally = Won { $won }, drawn { $drawn }, lost { $lost }.
page-member-games = Games by email
page-member-none = There are none yet.
