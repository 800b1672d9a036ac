//! The records of refusals, which wait in letters and questions.

use chrono::NaiveTime;

use super::stored::Stored;
use crate::chess::{BadCondition, NoMove};
use crate::club::{
    Address, Date, Dates, EcfCode, GameId, LadderRefusal, LeaveRefusal, Name, NoPairing,
    RatingClass, ResultId, Span, TimeControl, Title,
};
use crate::referee::{
    AdminError, CompetitionError, CompetitionRefusal, GameLine, NoTakeBack, Person, Refusal,
    ResultView, RowCause, RowProblem, Unfit, UnreadResult,
};

structs! {
    RowProblem {
        "number" => number: usize,
        "name" => name: Name,
        "cause" => cause: RowCause,
    }
}

enums! {
    NoTakeBack {
        "not_allowed" => NotAllowed,
        "no_move" => NoMove,
        "asked_already" => AskedAlready,
        "not_asked" => NotAsked,
    }
    Refusal {
        "no_such_member" => NoSuchMember(text: String),
        "which_member" => WhichMember {
            "text" => text: String,
            "choices" => choices: Vec<Person>,
        },
        "misspelt" => Misspelt {
            "text" => text: String,
            "choices" => choices: Vec<Person>,
        },
        "no_take_back" => NoTakeBack(cause: NoTakeBack),
        "no_such_game" => NoSuchGame(id: GameId),
        "not_your_game" => NotYourGame(id: GameId),
        "no_games" => NoGames,
        "no_game_against" => NoGameAgainst {
            "text" => text: String,
            "games" => games: Vec<GameLine>,
        },
        "which_game" => WhichGame(lines: Vec<GameLine>),
        "game_over" => GameOver,
        "overdue" => Overdue,
        "not_your_turn" => NotYourTurn,
        "already_played" => AlreadyPlayed,
        "earlier_position" => EarlierPosition,
        "move" => Move(value: NoMove),
        "which_move" => WhichMove(texts: Vec<String>),
        "attachment_differs" => AttachmentDiffers,
        "contradictory" => Contradictory,
        "no_draw_offer" => NoDrawOffer,
        "already_offered" => AlreadyOffered,
        "offer_too_soon" => OfferTooSoon(number: i64),
        "gift_too_large" => GiftTooLarge(number: i64),
        "condition" => Condition(condition: BadCondition),
        "unknown_zone" => UnknownZone(text: String),
        "bad_where" => BadWhere,
        "no_claim" => NoClaim {
            "repetitions" => repetitions: usize,
            "quiet_moves" => quiet_moves: u32,
        },
        "notice_too_late" => NoticeTooLate,
        "no_talk" => NoTalk,
        "unreadable_dates" => UnreadableDates,
        "leave" => Leave(refusal: LeaveRefusal),
        "playing_yourself" => PlayingYourself,
        "no_such_rate" => NoSuchRate {
            "asked" => asked: TimeControl,
            "rates" => rates: Vec<TimeControl>,
        },
        "has_no_address" => HasNoAddress(person: Person),
        "has_left" => HasLeft(person: Person),
        "already_invited" => AlreadyInvited(person: Person),
        "invited_by_them" => InvitedByThem(person: Person),
        "invitation_gone" => InvitationGone,
        "nothing_to_answer" => NothingToAnswer,
        "draw_or_take_back" => DrawOrTakeBack,
        "which_to_answer" => WhichToAnswer {
            "invitations" => invitations: Vec<Person>,
            "draws" => draws: Vec<GameId>,
        },
        "not_understood" => NotUnderstood {
            "is_passed_on" => is_passed_on: bool,
        },
        "nothing_to_confirm" => NothingToConfirm,
        "question_gone" => QuestionGone,
        "position_changed" => PositionChanged,
        "unclear" => Unclear,
        "contest" => Competition(refusal: CompetitionRefusal),
        "not_organiser" => NotOrganiser,
        "admin" => Admin(error: AdminError),
        "none_waiting" => NoneWaiting,
        "bad_phone" => BadPhone(text: String),
        "which_reader" => WhichReader(persons: Vec<Person>),
        "bad_time_control" => BadTimeControl(text: String),
        "nobody_to_play" => NobodyToPlay,
        "is_guest" => IsGuest(person: Person),
        "being_adjudicated" => BeingAdjudicated,
        "not_adjudicated" => NotAdjudicated,
        "claims_closed" => ClaimsClosed,
        "analysis_too_long" => AnalysisTooLong,
        "line_unread" => LineUnread,
        "answers_announcement" => AnswersAnnouncement {
            "is_passed_on" => is_passed_on: bool,
        },
        "trouble" => Trouble {
            "is_passed_on" => is_passed_on: bool,
        },
        "matches_waiting" => MatchesWaiting(titles: Vec<Title>),
    }
    LeaveRefusal {
        "backwards" => Backwards(dates: Dates),
        "in_the_past" => InThePast {
            "first" => first: Date,
        },
        "too_short" => TooShort {
            "asked" => asked: Dates,
            "shortest" => shortest: u16,
        },
        "overlaps" => Overlaps {
            "asked" => asked: Dates,
            "booked" => booked: Dates,
        },
        "over_allowance" => OverAllowance {
            "asked" => asked: Dates,
            "year" => year: i32,
            "wanted" => wanted: i64,
            "left" => left: i64,
        },
        "too_far_ahead" => TooFarAhead(date: Date),
        "nothing_to_cancel" => NothingToCancel,
        "already_begun" => AlreadyBegun(dates: Dates),
        "which_to_cancel" => WhichToCancel(dates: Vec<Dates>),
        "not_on_leave" => NotOnLeave,
        "too_soon_back" => TooSoonBack {
            "shortest" => shortest: u16,
            "from" => from: Date,
        },
    }
    CompetitionRefusal {
        "no_ladder" => NoLadder,
        "ladder" => Ladder {
            "refusal" => refusal: LadderRefusal,
            "targets" => targets: Option<Vec<Name>>,
        },
        "needs_membership" => NeedsMembership(name: Name),
        "already_in" => AlreadyIn {
            "who" => who: Name,
            "competition" => competition: Title,
        },
        "not_in" => NotIn {
            "who" => who: Name,
            "competition" => competition: Title,
        },
        "already_challenged" => AlreadyChallenged(name: Name),
        "challenged_by" => ChallengedBy(name: Name),
        "no_challenge" => NoChallenge,
        "which_challenge" => WhichChallenge(names: Vec<Name>),
        "no_such_competition" => NoSuchCompetition(text: String),
        "no_such_season" => NoSuchSeason(number: u32),
        "which_competition" => WhichCompetition(titles: Vec<Title>),
        "which_game" => WhichGame(titles: Vec<Title>),
        "entries_closed" => EntriesClosed {
            "competition" => competition: Title,
            "closed" => closed: Date,
        },
        "vague_result" => VagueResult,
        "bad_date" => BadDate,
        "nothing_to_play" => NothingToPlay(name: [Name; 2]),
        "played_by_email" => PlayedByEmail(title: Title),
        "too_late" => TooLate {
            "competition" => competition: Title,
            "deadline" => deadline: Date,
        },
        "before_draw" => BeforeDraw(title: Title, date: Date),
        "forfeit_off_ladder" => ForfeitOffLadder,
        "not_your_result" => NotYourResult,
        "lapsed" => Lapsed(title: Title),
        "already_reported" => AlreadyReported(view: Box<ResultView>),
        "no_such_result" => NoSuchResult(id: ResultId),
        "no_result_to_answer" => NoResultToAnswer,
        "which_result" => WhichResult(views: Vec<ResultView>),
        "own_report" => OwnReport,
        "dispute_too_late" => DisputeTooLate {
            "days" => days: u16,
        },
        "out_of_class" => OutOfClass {
            "competition" => competition: Title,
            "class" => class: RatingClass,
            "rating" => rating: i32,
            "others" => others: Vec<Title>,
        },
        "no_round_to_come" => NoRoundToCome,
        "round_paired" => RoundPaired(title: Title),
        "beat_or_drew" => BeatOrDrew {
            "first" => first: String,
            "second" => second: String,
        },
        "unread_result" => UnreadResult(result: UnreadResult),
        "which_to_enter" => WhichToEnter(titles: Vec<Title>),
        "swiss_begun" => SwissBegun(title: Title),
        "no_game" => NoGame,
    }
    AdminError {
        "name_taken" => NameTaken(name: Name),
        "code_taken" => CodeTaken {
            "name" => name: Name,
            "code" => code: EcfCode,
        },
        "bad_contact" => BadContact(text: String),
        "has_left" => HasLeft(name: Name),
        "not_suspended" => NotSuspended(name: Name),
        "bad_dates" => BadDates,
        "bad_roster" => BadRoster(problems: Vec<RowProblem>),
        "no_such_address" => NoSuchAddress {
            "name" => name: Name,
            "address" => address: Address,
        },
        "club_address" => ClubAddress(address: Address),
        "needs_address" => NeedsAddress(name: Name),
        "bad_start" => BadStart(text: String),
        "bad_move" => BadMove(text: String),
        "already_over" => AlreadyOver,
        "too_little_time" => TooLittleTime(span: Span),
        "already_imported" => AlreadyImported(id: GameId),
        "too_few_moves" => TooFewMoves {
            "game" => game: GameId,
            "played" => played: usize,
        },
        "game_over" => GameOver(id: GameId),
        "lost_on_time" => LostOnTime(id: GameId),
        "not_lost_on_time" => NotLostOnTime(id: GameId),
        "not_in_game" => NotInGame {
            "text" => text: String,
            "game" => game: GameId,
        },
        "not_held" => NotHeld(id: GameId),
        "no_such_outage" => NoSuchOutage(number: usize),
        "bad_outage" => BadOutage,
        "no_time" => NoTime,
        "no_reason" => NoReason,
        "last_organiser" => LastOrganiser,
        "not_as_shown" => NotAsShown,
        "contest" => Competition(error: CompetitionError),
        "no_such_rule" => NoSuchRule(text: String),
        "bad_rules" => BadRules(text: String),
        "rules_unchanged" => RulesUnchanged,
        "no_words" => NoWords,
        "too_many_words" => TooManyWords,
        "nobody_to_tell" => NobodyToTell,
        "no_such_stranger" => NoSuchStranger(number: u32),
        "nameless_stranger" => NamelessStranger(number: u32),
        "suspend_whom" => SuspendWhom,
        "own_adjudication" => OwnAdjudication,
        "may_be_junior" => MayBeJunior(text: String),
        "bad_opening" => BadOpening(text: String),
    }
    LadderRefusal {
        "not_on_ladder" => NotOnLadder(name: Name),
        "inactive" => Inactive(name: Name),
        "out_of_range" => OutOfRange {
            "lower" => lower: Name,
            "higher" => higher: Name,
        },
        "not_above" => NotAbove {
            "challenger" => challenger: Name,
            "opponent" => opponent: Name,
        },
        "busy" => Busy {
            "who" => who: Name,
            "with" => with: Name,
        },
        "played_that_date" => PlayedThatDate {
            "who" => who: Name,
            "date" => date: Date,
        },
        "rematch" => Rematch(names: Vec<Name>),
        "declined_too_late" => DeclinedTooLate {
            "limit" => limit: NaiveTime,
        },
        "forfeited_already" => ForfeitedAlready(name: Name),
        "out_of_season" => OutOfSeason,
    }
    CompetitionError {
        "ladder_started" => LadderStarted,
        "ladder_not_started" => LadderNotStarted,
        "no_earlier_season" => NoEarlierSeason,
        "too_few_players" => TooFewPlayers(number: usize),
        "named_twice" => NamedTwice(name: Name),
        "no_such_rung" => NoSuchRung(number: usize),
        "past_date" => PastDate,
        "needs_year" => NeedsYear(date: Date),
        "from_email_game" => FromEmailGame(id: ResultId),
        "other_players" => OtherPlayers,
        "own_game" => OwnGame,
        "replaced" => Replaced {
            "old" => old: ResultId,
            "new" => new: ResultId,
        },
        "name_in_use" => NameInUse(title: Title),
        "cup_is_knockout" => CupIsKnockout,
        "over" => Over(title: Title),
        "drawn" => Drawn(title: Title),
        "not_drawn" => NotDrawn(title: Title),
        "need_estimates" => NeedEstimates(names: Vec<Name>),
        "bad_deadlines" => BadDeadlines {
            "rounds" => rounds: usize,
        },
        "bad_pairs" => BadPairs,
        "left_out" => LeftOut(name: Name),
        "no_open_match" => NoOpenMatch,
        "which_match" => WhichMatch(name: Name),
        "not_later" => NotLater(date: Date),
        "unfit" => Unfit(unfit: Unfit),
        "starts_by_itself" => StartsByItself(title: Title),
        "unequal_teams" => UnequalTeams {
            "ours" => ours: usize,
            "theirs" => theirs: usize,
        },
        "bad_boards" => BadBoards,
        "not_swiss" => NotSwiss(title: Title),
        "all_rounds_paired" => AllRoundsPaired(title: Title),
        "no_pairing" => NoPairing(pairing: NoPairing),
        "pairings_changed" => PairingsChanged,
        "not_playing" => NotPlaying(name: Name),
        "bad_guest" => BadGuest(number: usize, text: String),
        "not_match" => NotMatch(title: Title),
        "not_members" => NotMembers(texts: Vec<String>),
        "pair_what" => PairWhat,
        "choice_in_name" => ChoiceInName(text: String),
        "unknown_choice" => UnknownChoice(text: String),
    }
    RowCause {
        "may_be" => MayBe(person: Person),
        "address_of" => AddressOf(name: Name),
        "too_many_namesakes" => TooManyNamesakes(number: usize),
        "several_contacts" => SeveralContacts,
        "refused" => Refused(error: Box<AdminError>),
    }
    UnreadResult {
        "words" => Words(text: String),
        "heading" => Heading(text: String),
        "form" => Form,
    }
}
