//! The mail that passes between the club and its members.

use crate::club::MemberId;
use crate::notice::Letter;
use crate::referee::Action;
use crate::scenarios::club::SentMail;

/// A letter of the club's.
#[derive(Clone)]
pub struct ClubLetter {
    pub letter: Letter,
    pub printed: Option<SentMail>,
}

/// A member's mail.
#[derive(Clone)]
pub struct MemberMail {
    /// Copies share it.
    pub number: u64,
    pub author: MemberId,
    /// What its writer wants done at once to a game or to their leave.
    pub meaning: Option<Action>,
    /// It answers a letter about its game, so it needs no question and has no excuse of a lapsed one.
    pub is_direct: bool,
    pub words: String,
    pub raw: String,
}
