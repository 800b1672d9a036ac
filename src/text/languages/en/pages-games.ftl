### The front page, and games as anybody may see them.

## The front page.

page-home-lead = The ladder, the competitions and our games by email, as they stand today.
page-home-incomplete = Part of this page is missing, since one of the club's records cannot be read.
page-home-ladder = The ladder
page-home-whole-ladder = The whole ladder
page-home-results = Latest results
page-home-no-results = No game has been played yet.
page-home-competitions = Competitions
page-home-games = Games by email
page-home-no-games = No game has begun yet.
page-home-all-games = All games

## A game in a few words, wherever it is named.

page-game-players = { $white } v { $black }
page-game-no-result = no result
page-game-closed = It was closed with no result.

page-game-to-move = { $side ->
    [white] White is to move.
   *[black] Black is to move.
}

# As in “1–0 by checkmate.”
page-game-ended = { $result } { $ending }.

## The list of games.

page-games-title = Games by email
page-games-of-player = The games of { $name }
page-games-caption = Games, the latest first
page-games-number = No.
page-games-players = Players
page-games-state = State
page-games-at-move = move { $number }
page-games-none = There are no games here.
page-games-none-to-download = There is no game by email here yet, so there is nothing to download.
page-games-older = Older games
page-games-pgn = All of them as PGN

## One game, to step through.

# A sentence on how it stands follows.
page-game-number = Game { $game }.

page-game-start = Start
page-game-back = ‹ Back
page-game-next = Next ›
page-game-end = End
page-game-moves = Moves
page-game-no-moves = No move has been made yet.
page-game-played-for = Played for
page-game-friendly = A friendly
page-game-time-limit = Time limit
page-game-began = Began
page-game-play = Play this game
page-game-turn-board = Turn the board
page-game-pgn = Download as PGN
