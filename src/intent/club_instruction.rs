//! An organiser's commands that concern the whole club, or somebody outside it.

use serde::{Deserialize, Serialize};

use crate::club::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubInstruction {
    /// To all members, unless a competition is named.
    Announce {
        text: String,
        to: Option<String>,
    },
    SetRules(Vec<(String, u16)>),
    /// Makes a stranger a member, under their own name unless one is given.
    Admit {
        sender: u32,
        name: Option<Name>,
        #[serde(default)]
        junior: Option<bool>,
    },
    /// A stranger's address is this member's.
    Recognise {
        sender: u32,
        member: String,
    },
    Dismiss {
        sender: u32,
    },
}
