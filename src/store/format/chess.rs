//! The records of chess itself.

use super::stored::Stored;
use crate::chess::{
    BadCondition, Illegal, Letters, Misfit, NoMove, Obstacle, Opening, Side, Start,
};

structs! {
    Start {
        "fen" => fen: Option<String>,
        "double_move" => double_move: bool,
        "rookless_castling" => rookless_castling: bool,
        #[serde(default)]
        "is_chess960" => is_chess960: bool,
    }
    Illegal {
        "obstacle" => obstacle: Obstacle,
        "instead" => instead: Vec<String>,
    }
}

enums! {
    Side {
        "white" => White,
        "black" => Black,
    }
    Letters {
        "english" => English,
        "german" => German,
        "french" => French,
        "spanish" => Spanish,
        "dutch" => Dutch,
    }
    NoMove {
        "misfit" => Misfit {
            "text" => text: String,
            "misfit" => misfit: Misfit,
        },
        "wrong_number" => WrongNumber {
            "written" => written: u32,
        },
        "several" => Several(texts: Vec<String>),
    }
    BadCondition {
        "unsure" => Unsure,
        "own_turn" => OwnTurn,
        "illegal" => Illegal {
            "text" => text: String,
            "side" => side: Side,
        },
        "ambiguous" => Ambiguous {
            "text" => text: String,
            "choices" => choices: Vec<String>,
        },
        "wrong_number" => WrongNumber {
            "text" => text: String,
        },
        "no_reply" => NoReply,
        "conflicts" => Conflicts,
        "too_many" => TooMany,
    }
    Misfit {
        "illegal" => Illegal(illegal: Illegal),
        "ambiguous" => Ambiguous(texts: Vec<String>),
        "doubtful" => Doubtful(text: String),
    }
    Obstacle {
        "nothing_to_capture" => NothingToCapture {
            "square" => square: String,
        },
        "in_check" => InCheck,
        "exposes_king" => ExposesKing,
        "cannot_castle" => CannotCastle,
        "unknown_letter" => UnknownLetter(letter: char),
        "nothing_fits" => NothingFits,
        "unreachable" => Unreachable {
            "piece" => piece: String,
            "square" => square: String,
        },
    }
    Opening {
        "usual" => Usual,
        "moves" => Moves(texts: Vec<String>),
        "position" => Position(text: String),
        "chess960" => Chess960,
    }
}
