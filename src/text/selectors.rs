//! The values that choose between the variants of a message, and the key that each has in a catalogue.

use fluent_bundle::FluentValue;
use shakmaty::Role;

use super::catalogue::{Argument, Language};
use crate::chess::{Letters, Side};
use crate::club::{Ending, Format, Outcome, Play, RatingKind, Tier, TournamentKind};
use crate::referee::Unfit;

macro_rules! selector {
    ($kind:ty { $($case:pat => $key:expr),* $(,)? }) => {
        impl Argument for $kind {
            fn value(&self, _: Language) -> FluentValue<'_> {
                match self { $($case => $key),* }.into()
            }
        }
    };
}

selector!(Side {
    Self::White => "white",
    Self::Black => "black",
});

selector!(Role {
    Self::King => "king",
    Self::Queen => "queen",
    Self::Rook => "rook",
    Self::Bishop => "bishop",
    Self::Knight => "knight",
    Self::Pawn => "pawn",
});

selector!(Letters {
    Self::English => "english",
    Self::German => "german",
    Self::French => "french",
    Self::Spanish => "spanish",
    Self::Dutch => "dutch",
});

selector!(Ending {
    Self::Checkmate => "checkmate",
    Self::Resignation => "resignation",
    Self::Time => "time",
    Self::Stalemate => "stalemate",
    Self::InsufficientMaterial => "insufficient-material",
    Self::FivefoldRepetition => "fivefold-repetition",
    Self::SeventyFiveMoves => "seventy-five-moves",
    Self::ThreefoldRepetition => "threefold-repetition",
    Self::FiftyMoves => "fifty-moves",
    Self::Agreement => "agreement",
    Self::Ruling => "ruling",
});

selector!(Outcome {
    Self::Win => "win",
    Self::Draw => "draw",
    Self::Forfeit => "forfeit",
});

selector!(Play {
    Self::Board => "board",
    Self::Email => "email",
});

selector!(Format { format => format.name() });

selector!(TournamentKind {
    Self::Cup => "cup",
    Self::Championship => "championship",Self::Event => "event",
    Self::PlayOff(_) => "play-off",
});

selector!(RatingKind {
    Self::Standard => "standard",
    Self::Provisional => "provisional",
    Self::Rapid => "rapid",
    Self::Online => "online",
});

selector!(Tier {
    Self::None => "none",
    Self::Supporter => "supporter",
    Self::Bronze => "bronze",
    Self::Silver => "silver",
    Self::Gold => "gold",
    Self::Platinum => "platinum",
});

selector!(Unfit {
    Self::Double => "double",
    Self::List => "list",
    Self::Size => "size",
    Self::End => "end",
    Self::EndBeforeClose => "end-before-close",
    Self::NoDays => "no-days",
    Self::Against => "against",
    Self::Swiss => "swiss",
    Self::Rounds => "rounds",
    Self::TieBreaks => "tie-breaks",
    Self::Email => "email",
    Self::Report => "report",
});
