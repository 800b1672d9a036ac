//! Carries out an organiser's instruction: looks up what it names, calls the referee, and says what was done.

mod club;
mod competitions;
mod event;
mod game;
mod guest_list;
mod guests;
mod ladders;
mod member;
mod ratings;
mod reports;
mod roster;
mod rounds;
mod tournament;

use crate::club::MemberId;
use crate::intent::{Instruction, Performed};
use crate::notice::{Exchange, Note, digest};
use crate::referee::{AdminError, Error, Fault, Refusal, games, members, tournaments};

/// Carries out an instruction from the command line, or with `organiser` from that member's desk.
pub fn instruct(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    instruction: &Instruction,
) -> Result<Result<Performed, Refusal>, Fault> {
    exchange.attempt(|exchange| {
        if let Some(organiser) = organiser {
            exchange.note_author(organiser, None);
        }
        let performed = carry_out(exchange, organiser, instruction)?;
        exchange.note(Note::Performed(performed.facts.clone()));
        Ok(performed)
    })
}

/// Only the command line, which needs no organiser, can leave the club without one.
pub(super) fn carry_out(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    instruction: &Instruction,
) -> Result<Performed, Error> {
    let can_organise = |exchange: &Exchange<'_>, id| {
        let member = exchange.tx().member(id)?;
        Ok::<_, Fault>(member.organiser && !members::addresses(exchange.tx(), &member)?.is_empty())
    };
    let mut reachable = None;
    if let Some(id) = organiser {
        members::check_organiser(&exchange.tx().member(id)?)?;
        reachable = can_organise(exchange, id)?.then_some(id);
    }
    let (performed, consequences) =
        exchange.with_consequences(|exchange| dispatch(exchange, organiser, instruction))?;
    if let Some(id) = reachable
        && !can_organise(exchange, id)?
        && exchange.organisers_but(None)?.is_empty()
    {
        return Err(AdminError::LastOrganiser.into());
    }
    digest::begin(exchange, None)?;
    Ok(performed.followed_by(consequences))
}

fn dispatch(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    instruction: &Instruction,
) -> Result<Performed, Error> {
    let performed = match instruction {
        Instruction::Competition(instruction) => {
            return competitions::carry_out(exchange, organiser, instruction);
        }
        Instruction::Event(instruction) => return event::carry_out(exchange, instruction),
        Instruction::Club(instruction) => return club::carry_out(exchange, organiser, instruction),
        Instruction::NewGame {
            white,
            black,
            rate,
            fen,
        } => return game::arrange(exchange, [white, black], *rate, fen.clone()),
        Instruction::ImportGame(import) => return game::import(exchange, import),
        Instruction::Undo {
            game,
            plies,
            reason,
        } => {
            return game::rule(exchange, *game, reason, |tx| {
                games::undo(tx, *game, *plies, reason)
            });
        }
        Instruction::GiveTime {
            game,
            player,
            span,
            reason,
        } => return game::give_time(exchange, *game, player, *span, reason),
        Instruction::Reinstate { game, reason } => {
            return game::rule(exchange, *game, reason, |tx| {
                games::reinstate(tx, *game, reason)
            });
        }
        Instruction::SetResult {
            game,
            score,
            reason,
        } => {
            return game::rule(exchange, *game, reason, |tx| {
                games::check_adjudicator(&games::named(tx, *game)?, organiser)?;
                games::set_result(tx, *game, *score, reason)
            });
        }
        Instruction::Release { game } => return game::release(exchange, *game),
        Instruction::CorrectOutage { number, outage } => {
            return game::correct_outage(exchange, *number, *outage);
        }
        Instruction::AddMember(new) => member::add(exchange, new)?,
        Instruction::EditMember { member, edit } => member::edit(exchange, member, edit)?,
        Instruction::RenewKeys { member } => member::renew_keys(exchange, member)?,
        Instruction::Suspend {
            member,
            from,
            until,
            reason,
        } => member::suspend(exchange, member, *from, *until, reason.as_deref())?,
        Instruction::Resume { member } => member::resume(exchange, member)?,
        Instruction::Retire { member } => member::retire(exchange, member)?,
        Instruction::Erase { member } => member::erase(exchange, member)?,
        Instruction::ImportRoster { rows, welcome } => roster::import(exchange, rows, *welcome)?,
        Instruction::ImportRatings { list, month } => ratings::import(exchange, list, *month)?,
    };
    // K2: a member's new details may change a handicap.
    exchange.act(tournaments::review_all)?;
    Ok(performed)
}
