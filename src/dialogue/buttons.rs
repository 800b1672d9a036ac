//! The mail commands that buttons stand for. The history records these, and forms use them as values.

use crate::referee::{Declaration, GameAction};

impl Declaration {
    pub const ALL: [Self; 8] = [
        Self::AllowTakeBack,
        Self::RefuseTakeBack,
        Self::AskTakeBack,
        Self::OfferDraw,
        Self::AcceptDraw,
        Self::DeclineDraw,
        Self::ClaimDraw,
        Self::Resign,
    ];

    /// Its mail command.
    pub fn words(self) -> &'static str {
        match self {
            Self::OfferDraw => "offer draw",
            Self::AcceptDraw => "accept draw",
            Self::DeclineDraw => "decline draw",
            Self::ClaimDraw => "claim draw",
            Self::Resign => "resign",
            Self::AskTakeBack => "take back",
            Self::AllowTakeBack => "accept take back",
            Self::RefuseTakeBack => "decline take back",
        }
    }

    pub fn named(words: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|own| own.words() == words)
    }
}

impl GameAction {
    /// As a mail would have put it.
    pub fn in_words(&self) -> String {
        let mut parts = self.moves.clone();
        parts.extend(self.declaration.map(|own| own.words().to_owned()));
        if self.announce {
            parts.push("still thinking".to_owned());
        }
        parts.extend(self.gift.map(|days| match days {
            1 => "give 1 day".to_owned(),
            _ => format!("give {days} days"),
        }));
        if self.conditions.clears {
            parts.push("clear conditionals".to_owned());
        }
        parts.extend(self.say.as_ref().map(|words| format!("say {words}")));
        parts.join(", ")
    }
}
