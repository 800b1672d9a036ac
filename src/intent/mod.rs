//! What somebody is taken to have asked for, in the form in which it can wait for a `yes`.
//!
//! `dialogue` makes these values and carries them out. They stand apart from it because letters show them too.

mod club_instruction;
mod consequence;
mod dates;
mod difference;
mod event_instruction;
mod fact;
mod instruction;
mod question;
pub mod questions;
mod wanted;
mod worded;

pub use self::club_instruction::ClubInstruction;
pub use self::consequence::{Consequence, GameHeading, MatchChange};
pub use self::dates::{Day, LooseDate, LooseDates, Until};
pub use self::difference::{Detail, DetailValue, Difference};
pub use self::event_instruction::EventInstruction;
pub use self::fact::{
    ClubFact, Fact, GameFact, ImportFact, LadderFact, MemberFact, Performed, ResultFact,
    TournamentFact,
};
pub use self::instruction::{
    Clearable, CompetitionInstruction, Decision, FirstOrder, GameImport, Instruction,
    ListedRatings, MemberEdit, NewMember, RosterRow, Said,
};
pub use self::question::{
    Doubt, Forward, MAILS_TO_LEARN_FROM, Question, Questions, Remarks, UNANSWERED_AFTER,
};
pub use self::wanted::{Enquiry, Intent};
pub use self::worded::Worded;
