//! The club's nouns and the rules that each obeys, cited by their ids in `docs/rules.md`.
//!
//! Nothing here reads the clock or the store. A function that needs the time is given it.

mod address;
mod adjudication;
mod calendar;
mod challenge;
mod clock;
mod clock_rules;
mod club_rating;
mod dates;
mod ending;
mod fingerprint;
mod format;
mod game;
mod handicap;
mod id;
mod invitation;
pub mod junior;
mod ladder;
mod language_tag;
mod leave;
pub mod lot;
mod mark;
mod matches;
mod member;
mod name;
mod name_words;
pub mod names;
mod outage;
mod pass;
mod pause;
mod phone;
mod points;
mod preferences;
mod rating;
mod report;
mod result;
pub mod revision;
mod rule_changes;
mod rules;
mod scorecard;
mod settings;
mod setup;
mod standings;
pub mod swiss;
mod table;
mod tie_break;
mod time;
mod time_control;
mod title;
mod tournament;
mod turn;
mod warning;
mod zone;

pub use self::address::Address;
pub use self::adjudication::{Adjudication, ClaimedResult};
pub use self::calendar::Calendar;
pub use self::challenge::{Field, LadderRefusal, SeasonResults};
pub use self::clock::Clock;
pub use self::clock_rules::ClockRules;
pub use self::club_rating::{ClubRating, RatedResult, replay_ratings};
pub use self::dates::{DateOrder, Dates, spread};
pub use self::ending::{Ending, Score};
pub use self::fingerprint::Fingerprint;
pub use self::format::Format;
pub use self::game::{Charge, End, Game, Ply};
pub use self::handicap::{Band, Handicap, RatingUsed, WhiteIs};
pub use self::id::{CompetitionId, GameId, InvitationId, MatchId, MemberId, ResultId};
pub use self::invitation::Invitation;
pub use self::ladder::{Ladder, Placing, order_by_rating};
pub use self::language_tag::LanguageTag;
pub use self::leave::{Booking, Leave, LeaveFlaw, LeaveRefusal};
pub use self::mark::Mark;
pub use self::matches::{
    Match, MatchGame, MatchOutcome, MatchState, Pairing, Seat, Seats, Verdict,
};
pub use self::member::{Contact, Failing, Member, Standing};
pub use self::name::Name;
pub use self::name_words::NameWords;
pub use self::outage::{Outage, Outages};
pub use self::pass::{Passes, Purpose};
pub use self::pause::{Pause, Pauses};
pub use self::phone::Phone;
pub use self::points::{HalfPoints, QuarterPoints};
pub use self::preferences::{Preferences, Setting};
pub use self::rating::{EcfCode, Membership, Rating, RatingKind, Ratings, Tier};
pub use self::report::{ReportedPlayer, TournamentReport};
pub use self::result::{
    Dispute, Encounter, GameResult, Grounds, MOST_BACKDATED, Outcome, Play, ResultState,
};
pub use self::rule_changes::{RuleChange, RuleChanges, RuleNumber};
pub use self::rules::{LeaveRules, Rules};
pub use self::scorecard::{RoundEntry, Scorecard};
pub use self::settings::Club;
pub use self::setup::{Absence, RatingClass, RoundStage, Setup, StandingList, SwissRounds, Teams};
pub use self::swiss::{NoPairing, RoundToPair, SwissPairing};
pub use self::tie_break::{Opposition, TieBreak};
pub use self::time::{Date, Span, Time};
pub use self::time_control::{
    BadTimeControl, Increment, PerMove, Periods, Quota, TimeControl, Triple,
};
pub use self::title::{RoundName, Title};
pub use self::tournament::{Tournament, TournamentKind};
pub use self::turn::{Alert, TakeBack, Turn};
pub use self::warning::Warning;
pub use self::zone::Zone;
