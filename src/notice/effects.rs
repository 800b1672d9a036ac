//! What an exchange reads beside the referee's records, and all that it hands back to be written.

use std::collections::BTreeMap;

use super::mailing::Mailing;
use super::office::{LastWords, Office};
use crate::club::{Address, GameId, MemberId, Time};
use crate::intent::Questions;
use crate::notice::{DigestState, Erasure, HistoryEntry, Letter};
use crate::referee::{Changes, Fault, Records};

pub trait MailRecords: Records {
    /// The members whose mail may come from an address.
    fn members_at(&self, address: &Address) -> Result<Vec<MemberId>, Fault>;
    fn questions(&self, member: MemberId) -> Result<Questions, Fault>;
    fn office(&self) -> Result<Office, Fault>;
    fn last_words(&self, speaker: MemberId, game: GameId) -> Result<Option<LastWords>, Fault>;
    fn digest(&self) -> Result<Option<DigestState>, Fault>;
    /// The games that the hourly job is to look at by then.
    fn games_due_by(&self, until: Time) -> Result<Vec<GameId>, Fault>;
    fn member_history(&self, member: MemberId) -> Result<Vec<HistoryEntry>, Fault>;
    fn game_history(&self, game: GameId) -> Result<Vec<HistoryEntry>, Fault>;
}

/// The whole effect of one input. It is written in one transaction or not at all.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub changes: Changes,
    pub letters: Vec<Letter>,
    pub mailings: Vec<Mailing>,
    pub questions: BTreeMap<MemberId, Questions>,
    pub digest: Option<DigestState>,
    pub entry: Option<HistoryEntry>,
    /// The members whose waiting letters are dropped.
    pub silenced: Vec<MemberId>,
    pub erasures: Vec<Erasure>,
    pub office: Option<Office>,
    /// By speaker and game.
    pub last_words: BTreeMap<(MemberId, GameId), LastWords>,
}

impl Effects {
    /// Drops letters, so that the history does not claim that they were sent.
    pub fn withhold(&mut self, is_withheld: impl Fn(&Letter) -> bool) {
        self.letters.retain(|letter| !is_withheld(letter));
        self.note_letters();
    }

    pub(super) fn note_letters(&mut self) {
        if let Some(entry) = &mut self.entry {
            entry.sent = self
                .letters
                .iter()
                .map(|letter| (letter.to.member, letter.kind().to_string()))
                .collect();
        }
    }
}
