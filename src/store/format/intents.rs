//! The records of questions and of what they propose.

use chrono::NaiveTime;

use super::stored::Stored;
use crate::chess::Sought;
use crate::club::{
    Address, ClaimedResult, CompetitionId, Dates, Encounter, GameId, Grounds, InvitationId, Phone,
    Purpose, Setting, Time, TimeControl, Title,
};
use crate::intent::{
    Doubt, Enquiry, Fact, Forward, Instruction, Intent, Question, Questions, Remarks, Worded,
};
use crate::notice::{Proposal, QuestionView, Repeat};
use crate::referee::{
    Action, CompetitionAction, ConditionChange, Declaration, GameAction, GameView, Person, Refusal,
    ResultClaim, ResultView, Talk,
};

structs! {
    Questions {
        "last_number" => last_number: u16,
        "open" => open: Vec<Question>,
        "fixed_text" => fixed_text: Vec<String>,
        "beside_last_moves" => beside_last_moves: Vec<String>,
    }
    Question {
        "number" => number: u16,
        "asked_at" => asked_at: Time,
        "doubt" => doubt: Doubt,
        "deeds" => intents: Vec<Intent>,
        "typed" => typed: Vec<String>,
        "is_choice" => is_choice: bool,
        "skipped" => skipped: Vec<(String, Refusal)>,
        "sent_at" => sent_at: Option<Time>,
        "is_announced" => is_announced: bool,
        "remarks" => remarks: Option<Remarks>,
    }
    Remarks {
        "words" => words: Forward,
        "lines" => lines: Vec<String>,
        "beside" => beside: String,
        "letter" => letter: String,
        "is_for_organisers" => is_for_organisers: bool,
        #[serde(default)]
        "is_passed_on" => is_passed_on: bool,
    }
    Forward {
        "text" => text: String,
        "secret_lines" => secret_lines: Vec<usize>,
        "address" => address: Option<Address>,
        "is_proven" => is_proven: bool,
    }
    QuestionView {
        "number" => number: u16,
        "doubt" => doubt: Doubt,
        "proposals" => proposals: Vec<Proposal>,
        "is_choice" => is_choice: bool,
        "typed" => typed: String,
        "unread" => unread: Vec<String>,
        "skipped" => skipped: Vec<(String, Refusal)>,
        #[serde(default)]
        "ruled_out" => ruled_out: Vec<Refusal>,
        "repeat" => repeat: Option<Repeat>,
        "free_until" => free_until: Option<Time>,
        "plays_after" => plays_after: Option<Time>,
        "letter" => letter: Option<String>,
        "may_be_passed_on" => may_be_passed_on: bool,
        #[serde(default)]
        "is_passed_on" => is_passed_on: bool,
        "suggests_chat" => suggests_chat: bool,
    }
    GameAction {
        "game" => game: GameId,
        "revision" => revision: u16,
        "moves" => moves: Vec<String>,
        "act" => declaration: Option<Declaration>,
        "announce" => announce: bool,
        "say" => say: Option<String>,
        "gift" => gift: Option<u16>,
        "conditions" => conditions: ConditionChange,
    }
    Proposal {
        "deed" => intent: Intent,
        "view" => view: Option<Box<GameView>>,
        "result" => result: Option<Worded<ResultView>>,
    }
    ConditionChange {
        "clears" => clears: bool,
        "lines" => lines: Vec<Vec<String>>,
        "faulty" => faulty: Vec<(String, Refusal)>,
    }
    ResultClaim {
        "competition" => competition: CompetitionId,
        "play" => encounter: Encounter,
        "declined_at" => declined_at: Option<NaiveTime>,
    }
    Talk {
        "to" => to: Person,
        "words" => words: String,
        "needs_invitation" => needs_invitation: bool,
    }
}

enums! {
    Doubt {
        "no_key" => NoKey,
        "other_game" => OtherGame,
        "old_mail" => OldMail,
        "unclear" => Unclear,
        "from_today" => FromToday,
        "preference" => Preference,
        "organiser" => Organiser,
        "shortest_leave" => ShortestLeave,
        "next_round" => NextRound,
    }
    Intent {
        "admin" => Instruct {
            "admin" => instruction: Box<Instruction>,
            "preview" => preview: Option<Worded<Vec<Fact>>>,
        },
        "for" => For {
            "member" => member: Person,
            "deed" => intent: Box<Intent>,
        },
        #[serde(untagged)]
        "act" => Act(action: Action),
        #[serde(untagged)]
        "enquire" => Enquire(enquiry: Enquiry),
    }
    Action {
        "game" => Game(action: GameAction),
        "book_leave" => BookLeave(dates: Dates),
        "cancel_leave" => CancelLeave(dates: Dates),
        "back" => Back,
        "invite" => Invite {
            "opponent" => opponent: Person,
            "rate" => rate: TimeControl,
            #[serde(default)]
            "is_unrated" => is_unrated: bool,
        },
        "answer_invitation" => AnswerInvitation {
            "id" => id: InvitationId,
            "from" => from: Person,
            "accept" => accept: bool,
        },
        "set" => Set(setting: Setting),
        "contest" => Competition(action: CompetitionAction),
        "say" => Say(talk: Talk),
        "set_phone" => SetPhone(phone: Option<Phone>),
        "think_in_all" => ThinkInAll,
        "seek" => Seek {
            "rate" => rate: TimeControl,
            "is_unrated" => is_unrated: bool,
        },
        "claim" => Claim {
            "game" => game: GameId,
            "claimed" => claimed: ClaimedResult,
        },
    }
    Enquiry {
        "board" => Board(id: GameId),
        "pgn" => Pgn(id: GameId),
        "all_pgn" => AllPgn,
        "list_conditions" => ListConditions(id: GameId),
        "games" => Games,
        "help" => Help,
        "pass" => Pass {
            "purpose" => purpose: Purpose,
            "renew" => renew: bool,
        },
        "show_ladder" => Ladder,
        "show_tournament" => Tournament(id: CompetitionId),
        "members" => Members,
        "status" => Status,
        "rules" => Rules,
        "honours" => Honours,
        "events" => Events,
        "ratings" => Ratings,
        "where" => Where(id: GameId, sought: Sought),
    }
    CompetitionAction {
        "enter_ladder" => EnterLadder,
        "leave_ladder" => LeaveLadder,
        "pause_ladder" => PauseLadder(flag: bool),
        "challenge" => Challenge(person: Person),
        "withdraw_challenge" => WithdrawChallenge {
            "id" => id: InvitationId,
            "other" => other: Person,
        },
        "enter" => Enter(ids: Vec<(CompetitionId, Title)>),
        "withdraw" => Withdraw(id: CompetitionId, title: Title),
        "report" => Report(claim: ResultClaim),
        "confirm" => Confirm(view: Box<ResultView>),
        "dispute" => Dispute(view: Box<ResultView>, grounds: Option<Grounds>),
        "digest" => Digest(flag: bool),
        "answer_match" => AnswerMatch {
            "id" => id: CompetitionId,
            "title" => title: Title,
            "accept" => accept: bool,
        },
        "away" => Away {
            "id" => id: CompetitionId,
            "title" => title: Title,
            "round" => round: usize,
            "is_away" => is_away: bool,
        },
    }
    Repeat {
        "unanswered" => Unanswered,
        "stopped" => Stopped,
        "last_chance" => LastChance,
    }
    Declaration {
        "offer_draw" => OfferDraw,
        "accept_draw" => AcceptDraw,
        "decline_draw" => DeclineDraw,
        "claim_draw" => ClaimDraw,
        "resign" => Resign,
        "ask_take_back" => AskTakeBack,
        "allow_take_back" => AllowTakeBack,
        "refuse_take_back" => RefuseTakeBack,
    }
}
