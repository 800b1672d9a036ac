//! The records of letters.

use super::stored::{Stored, fallback};
use crate::club::{
    Address, CompetitionId, Date, Dates, Failing, Format, GameId, Invitation, MemberId, Membership,
    Name, Phone, Preferences, Purpose, RoundName, Time, Title,
};
use crate::intent::{Difference, Fact, GameHeading, Worded};
use crate::notice::{
    Attention, Capacity, Chore, ClubNews, Concern, Digest, DigestState, FailingAddress, GameNews,
    LadderExcerpt, LadderNews, Letter, Mailing, MailingContents, MemberSketch, Notice, Offering,
    QuestionView, Recipient, Report, ResultNews, Sealed, SetAsideCause, Stranger, TournamentNews,
    Unplayed, Unreadable,
};
use crate::referee::{
    Fixture, GameLine, GameView, Honour, InvitationEvent, LeaveEvent, MatchView, Person,
    RatingLine, Reach, Refusal, ResultView, TournamentView,
};

structs! {
    Letter {
        "to" => to: Recipient,
        "is_answer" => is_answer: bool,
        #[serde(default)]
        "is_last_answer" => is_last_answer: bool,
        "written_at" => written_at: Time,
        "notice" => notice: Notice,
    }
    Recipient {
        "member" => member: MemberId,
        "name" => name: Name,
        "address" => address: Address,
        "key_generation" => key_generation: u32,
        "preferences" => preferences: Preferences,
        "is_organiser" => is_organiser: bool,
        "capacity" => capacity: Capacity,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "phone" => phone: Option<Phone>,
    }
    Report {
        "done" => done: Vec<Worded<Vec<Fact>>>,
        "skipped" => skipped: Vec<(String, Refusal)>,
        "is_listing" => is_listing: bool,
    }
    MemberSketch {
        "id" => id: MemberId,
        "details" => details: Vec<Difference>,
    }
    Attention {
        "failing_addresses" => failing_addresses: Vec<FailingAddress>,
        "attention" => chores: Vec<Worded<Chore>>,
    }
    FailingAddress {
        "member" => member: Person,
        #[serde(flatten)]
        "failing" => failing: Failing,
        "games_at_risk" => games_at_risk: Vec<GameLine>,
    }
    Mailing {
        "readers" => readers: Vec<MemberId>,
        "contents" => contents: MailingContents,
    }
}

enums! {
    SetAsideCause {
        "unreadable" => Unreadable(unreadable: Unreadable),
        "unfetched" => Unfetched(date: Date),
        "our_fault" => OurFault,
    }
    Unreadable {
        "too_large" => TooLarge,
        "long_headers" => LongHeaders,
        "too_many_parts" => TooManyParts,
        "deep_parts" => DeepParts,
        "deep_html" => DeepHtml,
        "too_many_commands" => TooManyCommands,
        "not_mail" => NotMail,
    }
    Notice {
        "welcome" => Welcome(offering: Offering),
        "help" => Help,
        "preferences" => Preferences,
        "address_changed" => AddressChanged,
        "keys_renewed" => KeysRenewed,
        "games" => Games {
            "games" => games: Vec<GameLine>,
            "invited_by" => invited_by: Vec<Person>,
            "leave" => leave: Vec<Dates>,
            "left" => left: Vec<(i32, i64)>,
            #[serde(default)]
            "fixtures" => fixtures: Vec<Fixture>,
        },
        "game" => Game {
            "view" => view: Box<GameView>,
            "event" => event: GameNews,
            "question" => question: Option<Box<QuestionView>>,
        },
        "daily" => Daily(views: Vec<GameView>),
        "archive" => Archive {
            "count" => count: usize,
            "pgn" => pgn: String,
        },
        "pass" => Pass {
            "purpose" => purpose: Purpose,
            "count" => count: u32,
            "is_renewed" => is_renewed: bool,
            "issued_at" => issued_at: Time,
        },
        "own_leave" => OwnLeave {
            "event" => event: LeaveEvent,
            "left" => left: Vec<(i32, i64)>,
            "games" => games: Vec<GameLine>,
            "fixed" => fixed: Vec<(Title, Date)>,
        },
        "opponent_leave" => OpponentLeave {
            "who" => who: Person,
            "event" => event: LeaveEvent,
            "games" => games: Vec<GameLine>,
        },
        "invitation" => Invitation {
            "invitation" => invitation: Invitation,
            "other" => other: Person,
            "event" => event: InvitationEvent,
            "lapses_at" => lapses_at: Time,
            #[serde(default = "fallback::<Reach>")]
            "reach" => reach: Reach,
        },
        "ladder" => Ladder {
            "view" => view: Box<LadderExcerpt>,
            "event" => event: LadderNews,
        },
        "result" => Result {
            "result" => result: Box<ResultView>,
            "event" => event: ResultNews,
            "ladder" => ladder: Option<Box<LadderExcerpt>>,
        },
        "tournament" => Tournament {
            "name" => title: Title,
            "format" => format: Format,
            "event" => event: TournamentNews,
        },
        "digest" => Digest(digest: Box<Digest>),
        "refused" => Refused {
            "reasons" => reasons: Vec<(String, Refusal)>,
            "view" => view: Option<Box<GameView>>,
        },
        "question" => Question(view: Box<QuestionView>),
        "dropped" => Dropped {
            "is_passed_on" => is_passed_on: bool,
            "words" => words: String,
            "view" => view: Option<Box<GameView>>,
        },
        "unread" => Unread {
            "is_empty" => is_empty: bool,
            "is_passed_on" => is_passed_on: bool,
            "words" => words: String,
            "view" => view: Option<Box<GameView>>,
            #[serde(default)]
            "is_about_round" => is_about_round: bool,
        },
        "unopened" => Unopened {
            "cause" => cause: Sealed,
            "view" => view: Option<Box<GameView>>,
        },
        "reading_changed" => ReadingChanged,
        "set_aside" => SetAside {
            "reason" => cause: Worded<SetAsideCause>,
        },
        "key_elsewhere" => KeyElsewhere {
            "from" => from: Address,
            "view" => view: Option<Box<GameView>>,
        },
        "forwarded" => Forwarded {
            "from" => from: Person,
            "address" => address: Option<Address>,
            "is_proven" => is_proven: bool,
            "words" => words: String,
            #[serde(default)]
            "hidden_lines" => hidden_lines: Vec<usize>,
            #[serde(default)]
            "needs_leave" => needs_leave: bool,
        },
        "attention" => Attention(concern: Concern),
        "renewal" => Renewal(membership: Membership),
        "report" => Report(report: Report),
        "roster" => Roster(names: Vec<(Name, Worded<MemberSketch>)>),
        "status" => Status(attention: Attention),
        "several" => Several(views: Vec<(GameView, GameNews)>),
        "said" => Said {
            "other" => other: Person,
            "words" => words: String,
            "is_own" => is_own: bool,
        },
        "club" => Club(news: ClubNews),
        "rules" => Rules(texts: Vec<(String, u16)>),
        "honours" => Honours(honours: Vec<Honour>),
        "address_added" => AddressAdded(address: Address),
        "strangers" => Strangers {
            "senders" => senders: Vec<Stranger>,
            "left_out" => left_out: usize,
        },
        "unplayed" => Unplayed(unplayeds: Vec<Unplayed>),
        "events" => Events(views: Vec<TournamentView>),
        "ratings" => Ratings(lines: Vec<RatingLine>),
        "to_adjudicate" => ToAdjudicate(view: Box<GameView>),
    }
    Capacity {
        "own" => Own,
        "shared" => Shared,
        "contact" => Contact,
        "guardian" => Guardian,
    }
    Sealed {
        "encrypted" => Encrypted,
        "signed" => Signed,
        "rich_text" => RichText,
        "only_attachments" => OnlyAttachments,
    }
    Concern {
        "ratings_not_refreshed" => RatingsNotRefreshed {
            "reason" => reason: String,
        },
        "failing_address" => FailingAddress {
            "member" => member: Person,
            "failing" => failing: Failing,
            "games" => games: Vec<GameLine>,
        },
        "set_aside" => SetAside {
            "from" => from: Option<Address>,
            "file" => file: Option<String>,
            "reason" => cause: Worded<SetAsideCause>,
        },
        "unwarned" => Unwarned {
            "member" => member: Person,
            "game" => game: GameLine,
            "since" => since: Time,
            "reason" => reason: Option<String>,
        },
        "mail_refused" => MailRefused {
            "reason" => reason: String,
        },
        "alarm" => Alarm {
            "problem" => problem: String,
        },
        "silent" => Silent {
            "member" => member: Person,
            "since" => since: Date,
            "phone" => phone: Option<Phone>,
            "games" => games: Vec<GameLine>,
        },
    }
    Chore {
        "abandoned" => Abandoned {
            "game" => game: GameId,
            "name" => name: Name,
        },
        "held" => Held {
            "game" => game: GameId,
            "name" => name: Name,
        },
        "suspended" => Suspended(name: Name),
        "membership_expired" => MembershipExpired {
            "name" => name: Name,
            "on" => on: Date,
        },
        "undecided" => Undecided(view: Box<ResultView>),
        "awaits_draw" => AwaitsDraw {
            "title" => title: Title,
            "entrants" => entrants: usize,
        },
        "at_risk" => AtRisk {
            "title" => title: Title,
            "deadline" => deadline: Date,
            "matches" => matches: Vec<MatchView>,
        },
        "needs_award" => NeedsAward {
            "title" => title: Title,
            "game" => game: GameId,
            "own" => own: Box<MatchView>,
        },
        "idle" => Idle {
            "days" => days: u16,
            "names" => names: Vec<Name>,
        },
        "membership_unknown" => MembershipUnknown {
            "title" => title: Title,
            "names" => names: Vec<Name>,
        },
        "silent" => Silent {
            "name" => name: Name,
            "since" => since: Date,
        },
        "to_adjudicate" => ToAdjudicate(heading: GameHeading),
        "round_to_pair" => RoundToPair {
            "title" => title: Title,
            "round" => round: RoundName,
        },
        "guests_awaited" => GuestsAwaited {
            "title" => title: Title,
            "names" => names: Vec<Name>,
        },
        "unconfirmed" => Unconfirmed {
            "name" => name: Name,
            "on" => on: Date,
            "count" => count: usize,
            "first_line" => first_line: String,
        },
    }
    MailingContents {
        "same" => Same(notice: Box<Notice>),
        "ladder" => Ladder {
            "season" => season: CompetitionId,
            "news" => news: LadderNews,
        },
        "outcome" => Outcome(id: CompetitionId),
        "digest" => Digest(state: DigestState),
    }
}
