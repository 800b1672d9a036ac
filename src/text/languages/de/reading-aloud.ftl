### For a screen reader: moves and the position in words, and the answers to “where”.

## A move. $words is the move so far.

spoken-move = { $role ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauer
} { $takes ->
    [yes] schlägt auf
   *[no] nach
} { $square }

spoken-move-from = { $role ->
    [king] König
    [queen] Dame
    [rook] Turm
    [bishop] Läufer
    [knight] Springer
   *[pawn] Bauer
} von { $from } { $takes ->
    [yes] schlägt auf
   *[no] nach
} { $square }

spoken-castles = { $is_long ->
    [yes] lange Rochade
   *[no] kurze Rochade
}

spoken-en-passant = { $words } en passant

spoken-promotion = { $words }, Umwandlung in { $role ->
    [rook] einen Turm
    [bishop] einen Läufer
    [knight] einen Springer
   *[queen] eine Dame
}

spoken-check = { $is_mate ->
    [yes] { $words }, Schachmatt
   *[no] { $words }, Schach
}

## In place of the board and of tables.

spoken-condition = { $is_own ->
    [yes] dann { $words }
   *[no] wenn { $words }
}

spoken-position = Die Stellung
spoken-list = { $title }:
spoken-place = Platz
spoken-rung = Platz

spoken-numbered = { $is_own ->
    [yes] { $label } { $number }: { $subject } (Sie)
   *[no] { $label } { $number }: { $subject }
}

spoken-row = { $cells }.
spoken-up = { $places } nach oben
spoken-down = { $places } nach unten

## Where the pieces stand. $pieces is a list of the groups in chess.ftl, or of the message where-piece-on.

where-pieces = { $side ->
    [white] Weiß: { $pieces }.
   *[black] Schwarz: { $pieces }.
}

where-no-piece = { $side ->
    [white] Weiß
   *[black] Schwarz
} hat { $role ->
    [king] keinen König
    [queen] keine Dame
    [rook] keinen Turm
    [bishop] keinen Läufer
    [knight] keinen Springer
   *[pawn] keinen Bauern
}.

where-piece-on = { $side ->
    [white] { $role ->
        [king] ein weißer König
        [queen] eine weiße Dame
        [rook] ein weißer Turm
        [bishop] ein weißer Läufer
        [knight] ein weißer Springer
       *[pawn] ein weißer Bauer
    }
   *[black] { $role ->
        [king] ein schwarzer König
        [queen] eine schwarze Dame
        [rook] ein schwarzer Turm
        [bishop] ein schwarzer Läufer
        [knight] ein schwarzer Springer
       *[pawn] ein schwarzer Bauer
    }
} auf { $square }

refusal-bad-where = Sie können nach einer Figur, einem Feld, einer Reihe oder einer Linie fragen, etwa mit „wo Springer“, „wo e4“, „wo Reihe 4“ oder „wo Linie e“. Die Reihen heißen 1 bis 8, die Linien a bis h.
where-square = Es steht { $piece }.
where-square-empty = Das Feld { $square } ist leer.

where-rank = { $is_empty ->
    [yes] Reihe { $rank } ist leer.
   *[no] Auf Reihe { $rank }: { $pieces }.
}

where-file = { $is_empty ->
    [yes] Die { $file }-Linie ist leer.
   *[no] Auf der { $file }-Linie: { $pieces }.
}

## Choosing a language, or mail for a screen reader. The actions go into the questions of actions.ftl.

settings-language = Sprache
settings-screen-reader = Mails für Screenreader
page-preferences-screen-reader = Mails für einen Screenreader schreiben, mit Zügen und Stellungen in Worten
detail-language = Sprache

# $name is what the language calls itself.
action-set-language = die Sprache auf { $name } umstellen

action-screen-reader = { $is_on ->
    [yes] Mails für einen Screenreader erhalten
   *[no] wieder Mails mit Brettern und Tabellen erhalten
}

## On a page, for a screen reader alone.

page-board-keys = Wählen Sie eine Figur mit den Pfeiltasten oder der Leertaste. Die Tabulatortaste führt dann zu ihren Zügen.
