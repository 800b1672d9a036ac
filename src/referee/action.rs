//! What a member can have the referee do. An action has nothing left to interpret.
//!
//! The names and views in an action are for showing it in a question. The referee goes by the ids alone.

use super::talk::Talk;
use crate::club::{
    ClaimedResult, CompetitionId, Dates, GameId, Grounds, InvitationId, MemberId, Phone, Setting,
    Time, TimeControl, Title,
};
use crate::referee::{
    Error, GameAction, Person, ResultClaim, ResultView, Tx, games, invitations, ladder, leave,
    members, results, talk, tournaments,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Game(GameAction),
    BookLeave(Dates),
    CancelLeave(Dates),
    Back,
    Invite {
        opponent: Person,
        rate: TimeControl,
        is_unrated: bool,
    },
    /// To invite whoever is nearest in strength.
    Seek {
        rate: TimeControl,
        is_unrated: bool,
    },
    /// E4.
    Claim {
        game: GameId,
        claimed: ClaimedResult,
    },
    AnswerInvitation {
        id: InvitationId,
        from: Person,
        accept: bool,
    },
    Set(Setting),
    Competition(CompetitionAction),
    Say(Talk),
    SetPhone(Option<Phone>),
    /// C5, in every game that waits for the member.
    ThinkInAll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompetitionAction {
    EnterLadder,
    LeaveLadder,
    PauseLadder(bool),
    Challenge(Person),
    WithdrawChallenge {
        id: InvitationId,
        other: Person,
    },
    Enter(Vec<(CompetitionId, Title)>),
    Withdraw(CompetitionId, Title),
    Report(ResultClaim),
    Confirm(Box<ResultView>),
    Dispute(Box<ResultView>, Option<Grounds>),
    Digest(bool),
    /// E7: a guest agrees to play in a match, or declines.
    AnswerMatch {
        id: CompetitionId,
        title: Title,
        accept: bool,
    },
    /// E8, for a round that is counted from 0.
    Away {
        id: CompetitionId,
        title: Title,
        round: usize,
        is_away: bool,
    },
}

/// Does a member's action. `sent_at` is when they first asked for it, if it has had to wait for a `yes` (M2).
///
/// # Errors
///
/// A refusal may leave some of the action in the transaction, which the caller then rolls back.
pub fn apply(
    tx: &mut Tx<'_>,
    member: MemberId,
    action: &Action,
    sent_at: Option<Time>,
) -> Result<(), Error> {
    match action {
        Action::Game(action) => games::play(tx, member, action, sent_at),
        Action::BookLeave(dates) => leave::book(tx, member, *dates),
        Action::CancelLeave(dates) => leave::cancel(tx, member, *dates),
        Action::Back => leave::come_back(tx, member),
        Action::Invite {
            opponent,
            rate,
            is_unrated,
        } => invitations::invite(tx, member, opponent.id, *rate, *is_unrated),
        Action::Seek { rate, is_unrated } => invitations::seek(tx, member, *rate, *is_unrated),
        Action::Claim { game, claimed } => games::claim(tx, member, *game, claimed),
        Action::AnswerInvitation { id, accept, .. } => {
            invitations::answer(tx, member, *id, *accept)
        }
        Action::Set(setting) => {
            members::prefer(tx, member, |preferences| preferences.set(*setting))
        }
        Action::Say(words) => talk::say(tx, member, words),
        Action::SetPhone(phone) => members::set_phone(tx, member, phone.clone()),
        Action::ThinkInAll => games::announce_in_all(tx, member),
        Action::Competition(action) => apply_in_competition(tx, member, action),
    }
}

fn apply_in_competition(
    tx: &mut Tx<'_>,
    member: MemberId,
    action: &CompetitionAction,
) -> Result<(), Error> {
    match action {
        CompetitionAction::EnterLadder => ladder::enter(tx, member, None),
        CompetitionAction::LeaveLadder => ladder::remove(tx, member),
        CompetitionAction::PauseLadder(is_paused) => ladder::pause(tx, member, *is_paused),
        CompetitionAction::Challenge(opponent) => ladder::challenge(tx, member, opponent.id),
        CompetitionAction::WithdrawChallenge { id, .. } => invitations::withdraw(tx, member, *id),
        CompetitionAction::Enter(named) => {
            tournaments::enter_each(tx, member, named.iter().map(|&(id, _)| id))
        }
        CompetitionAction::Withdraw(id, _) => tournaments::withdraw(tx, *id, member),
        CompetitionAction::AnswerMatch { id, accept, .. } => {
            tournaments::answer_match(tx, member, *id, *accept)
        }
        CompetitionAction::Away {
            id, round, is_away, ..
        } => tournaments::set_away(tx, member, *id, *round, *is_away),
        CompetitionAction::Report(claim) => {
            results::report(tx, claim, Some(member), None)?;
            Ok(())
        }
        CompetitionAction::Confirm(result) => results::confirm(tx, member, result.id),
        CompetitionAction::Dispute(result, grounds) => {
            results::dispute(tx, member, result.id, grounds.clone())
        }
        CompetitionAction::Digest(is_wanted) => {
            members::prefer(tx, member, |preferences| preferences.no_digest = !is_wanted)
        }
    }
}
