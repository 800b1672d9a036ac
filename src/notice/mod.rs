//! Who is told what. The referee's events become letters here, as data: `text` words a letter only when it is sent.
//!
//! An [`Exchange`] is one input with all that follows from it. It wraps the referee's transaction, so that no
//! event can go untold.

mod addressing;
mod announce;
pub mod announcements;
pub mod attention;
mod club_news;
mod competition_news;
mod consequences;
mod contents;
pub mod daily;
pub mod digest;
mod effects;
pub mod enquiries;
mod erasure;
mod event_news;
mod excerpt;
mod exchange;
pub mod fates;
mod game_news;
mod gathering;
mod history;
mod kind;
mod letter;
pub mod mailing;
pub mod mishaps;
mod office;
mod organiser_news;
mod question_view;
pub mod silence;
mod slices;
pub mod strangers;
mod topic;
mod trouble;
mod unplayed;

pub use self::club_news::{ClubNews, Offering};
pub use self::competition_news::{
    Digest, DigestState, LadderNews, PairingNews, ResultNews, SwissGame, TournamentNews,
};
pub use self::contents::Notice;
pub use self::effects::{Effects, MailRecords};
pub use self::erasure::Erasure;
pub use self::event_news::EventNews;
pub use self::excerpt::{LadderExcerpt, Movement, ShownRung};
pub use self::exchange::Exchange;
pub use self::game_news::{Acted, GameNews, Receipt, Return};
pub use self::history::{HistoryEntry, Note};
pub use self::kind::Kind;
pub use self::letter::{Capacity, Letter, Priority, Recipient};
pub use self::mailing::{Mailing, MailingContents};
pub use self::office::{LastWords, Office, Stranger};
pub use self::organiser_news::{
    Attention, Chore, Concern, FailingAddress, MemberSketch, Report, Unplayed,
};
pub use self::question_view::{Proposal, QuestionView, Repeat};
pub use self::topic::{About, Topic};
pub use self::trouble::{Sealed, SetAsideCause, Unreadable};
