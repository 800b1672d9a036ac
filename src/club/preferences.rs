//! How a member likes their mail.

use serde::{Deserialize, Serialize};

use super::language_tag::LanguageTag;
use crate::chess::Letters;
use crate::club::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// These hold only if they are not the default; see [`Self::has_default_letters`].
    pub letters: Letters,
    /// The member has asked for these letters, so they mean no others.
    pub has_chosen_letters: bool,
    /// M4: a move among other words is announced, and then played.
    pub chat: bool,
    /// Each move is shown and needs a `yes`.
    pub confirm_moves: bool,
    pub no_digest: bool,
    /// One mail a day in place of one for each of the opponents' moves.
    pub daily_mail: bool,
    pub no_receipts: bool,
    pub plain_text: bool,
    /// For showing times. Dates, as of leave, stay the club's.
    pub zone: Option<Zone>,
    /// They see moves in a chess program, and want mail only where time is short.
    pub no_move_mails: bool,
    /// Those whom they are to play at the board are told the address.
    pub shares_address: bool,
    pub shares_phone: bool,
    /// V8.
    pub auto_leave: bool,
    /// With none, they read the club's.
    pub language: Option<LanguageTag>,
    /// Their mail has moves and positions in words, and no board, table or picture.
    pub screen_reader: bool,
}

/// A change to one preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Pieces(Letters),
    Chat(bool),
    ConfirmMoves(bool),
    DailyMail(bool),
    Receipts(bool),
    PlainText(bool),
    TimeZone(Option<Zone>),
    MoveMails(bool),
    ShareAddress(bool),
    SharePhone(bool),
    AutoLeave(bool),
    Language(LanguageTag),
    ScreenReader(bool),
}

impl Preferences {
    /// Whether the member's piece letters are left to their language.
    pub fn has_default_letters(self) -> bool {
        self.letters == Letters::default() && !self.has_chosen_letters
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Pieces(letters) => (self.letters, self.has_chosen_letters) = (letters, true),
            Setting::Language(tag) => self.language = Some(tag),
            Setting::ScreenReader(is_on) => self.screen_reader = is_on,
            Setting::Chat(is_on) => self.chat = is_on,
            Setting::AutoLeave(is_on) => self.auto_leave = is_on,
            Setting::ConfirmMoves(is_on) => self.confirm_moves = is_on,
            Setting::DailyMail(is_on) => self.daily_mail = is_on,
            Setting::Receipts(is_on) => self.no_receipts = !is_on,
            Setting::PlainText(is_on) => self.plain_text = is_on,
            Setting::MoveMails(is_on) => self.no_move_mails = !is_on,
            Setting::ShareAddress(is_on) => self.shares_address = is_on,
            Setting::SharePhone(is_on) => self.shares_phone = is_on,
            Setting::TimeZone(zone) => self.zone = zone,
        }
    }
}
