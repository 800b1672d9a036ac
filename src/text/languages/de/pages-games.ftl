### The German of ../en/pages-games.ftl, which has the comments.

page-home-lead = Die Rangliste, die Turniere und unsere Fernpartien auf dem heutigen Stand.
page-home-incomplete = Ein Teil dieser Seite fehlt, weil sich ein Datensatz des Vereins nicht lesen lässt.
page-home-ladder = Die Rangliste
page-home-whole-ladder = Die ganze Rangliste
page-home-results = Neueste Ergebnisse
page-home-no-results = Bisher wurde keine Partie gespielt.
page-home-competitions = Die Turniere
page-home-games = Fernpartien
page-home-no-games = Bisher hat keine Partie begonnen.
page-home-all-games = Alle Partien

page-game-players = { $white } – { $black }
page-game-no-result = ohne Ergebnis
page-game-closed = Die Partie wurde ohne Ergebnis beendet.
page-game-to-move = { $side ->
    [white] Weiß ist am Zug.
   *[black] Schwarz ist am Zug.
}
page-game-ended = { $result } { $ending }.

page-games-title = Fernpartien
page-games-of-player = Die Partien von { $name }
page-games-caption = Partien, die neuesten zuerst
page-games-number = Nr.
page-games-players = Spieler
page-games-state = Stand
page-games-at-move = { $number }. Zug
page-games-none = Hier gibt es keine Partien.
page-games-none-to-download = Hier gibt es noch keine Fernpartie, also auch nichts zum Herunterladen.
page-games-older = Ältere Partien
page-games-pgn = Alle als PGN

page-game-number = Partie { $game }.
page-game-start = Anfang
page-game-back = ‹ Zurück
page-game-next = Weiter ›
page-game-end = Ende
page-game-moves = Züge
page-game-no-moves = Bisher wurde nicht gezogen.
page-game-played-for = Zählt für
page-game-friendly = Freundschaftspartie
page-game-time-limit = Bedenkzeit
page-game-began = Beginn
page-game-play = Diese Partie spielen
page-game-turn-board = Brett drehen
page-game-pgn = Als PGN herunterladen
