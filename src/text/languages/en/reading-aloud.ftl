### For a screen reader: moves and the position in words, and the answers to “where”.

## A move. $words is the move so far.

spoken-move = { $role ->
    [king] king
    [queen] queen
    [rook] rook
    [bishop] bishop
    [knight] knight
   *[pawn] pawn
} { $takes ->
    [yes] takes on
   *[no] to
} { $square }

spoken-move-from = { $role ->
    [king] king
    [queen] queen
    [rook] rook
    [bishop] bishop
    [knight] knight
   *[pawn] pawn
} from { $from } { $takes ->
    [yes] takes on
   *[no] to
} { $square }

spoken-castles = { $is_long ->
    [yes] castles queenside
   *[no] castles kingside
}

spoken-en-passant = { $words } en passant

spoken-promotion = { $words }, promoting to { $role ->
    [rook] a rook
    [bishop] a bishop
    [knight] a knight
   *[queen] a queen
}

spoken-check = { $is_mate ->
    [yes] { $words }, checkmate
   *[no] { $words }, check
}

## In place of the board and of tables.

spoken-condition = { $is_own ->
    [yes] then { $words }
   *[no] if { $words }
}

spoken-position = The position
spoken-list = { $title }:
spoken-place = Place
spoken-rung = Rung

spoken-numbered = { $is_own ->
    [yes] { $label } { $number }: { $subject } (you)
   *[no] { $label } { $number }: { $subject }
}

spoken-row = { $cells }.
spoken-up = up { $places }
spoken-down = down { $places }

## Where the pieces stand. $pieces is a list of the groups in chess.ftl, or of the message where-piece-on.

where-pieces = { $side ->
    [white] White: { $pieces }.
   *[black] Black: { $pieces }.
}

where-no-piece = { $side ->
    [white] White
   *[black] Black
} has { $role ->
    [king] no king
    [queen] no queen
    [rook] no rook
    [bishop] no bishop
    [knight] no knight
   *[pawn] no pawn
}.

where-piece-on = { $side ->
    [white] { $role ->
        [king] a white king
        [queen] a white queen
        [rook] a white rook
        [bishop] a white bishop
        [knight] a white knight
       *[pawn] a white pawn
    }
   *[black] { $role ->
        [king] a black king
        [queen] a black queen
        [rook] a black rook
        [bishop] a black bishop
        [knight] a black knight
       *[pawn] a black pawn
    }
} on { $square }

refusal-bad-where = You can ask about one piece, square, rank or file, as in “where knight”, “where e4”, “where rank 4” or “where file e”. The ranks are 1 to 8, and the files a to h.
where-square = There is { $piece }.
where-square-empty = The square { $square } is empty.

where-rank = { $is_empty ->
    [yes] Rank { $rank } is empty.
   *[no] Rank { $rank } has { $pieces }.
}

where-file = { $is_empty ->
    [yes] The { $file }-file is empty.
   *[no] The { $file }-file has { $pieces }.
}

## Choosing a language, or mail for a screen reader. The actions go into the questions of actions.ftl.

settings-language = Language
settings-screen-reader = Mail for a screen reader
page-preferences-screen-reader = Write my mail for a screen reader, with moves and positions in words
detail-language = language

# $name is what the language calls itself.
action-set-language = change the language to { $name }

action-screen-reader = { $is_on ->
    [yes] have mail written for a screen reader
   *[no] have mail with boards and tables again
}

## On a page, for a screen reader alone.

page-board-keys = Choose a piece with the arrow keys or the space bar. The Tab key then leads to its moves.
