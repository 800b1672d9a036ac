//! A mail to many members, as it waits to be written.

use super::competition_news::{DigestState, LadderNews};
use super::contents::Notice;
use crate::club::{CompetitionId, MemberId};

/// What is still to be written. It is stored with whatever caused it, so none of it can be lost.
#[derive(Clone, Debug)]
pub struct Mailing {
    pub readers: Vec<MemberId>,
    pub contents: MailingContents,
}

#[derive(Clone, Debug)]
pub enum MailingContents {
    Same(Box<Notice>),
    Ladder {
        season: CompetitionId,
        news: LadderNews,
    },
    /// How a tournament has ended.
    Outcome(CompetitionId),
    /// All that has happened since this one.
    Digest(DigestState),
}
