//! What needs an organiser, for their digest and for `status`.

use super::exchange::Exchange;
use crate::club::{
    CompetitionId, Game, GameId, Ladder, Member, MemberId, ResultId, ResultState, Span, Title,
    Tournament, TournamentKind,
};
use crate::intent::{GameHeading, Intent, Worded, questions};
use crate::notice::{Attention, Chore, FailingAddress};
use crate::referee::{
    Fault, GameLine, Hitch, MatchView, Person, Tx, games, ladder, members, results, tournaments,
    views,
};
use std::collections::HashMap;

/// A match is at risk this many days before its deadline.
const AT_RISK_DAYS: i64 = 7;
/// A game is near a loss on time when its player has this long left, or a quarter of its first allowance.
const NEAR_LOSS: Span = Span::days(3);

/// A question does not lapse, but after this long it is no longer listed.
const UNCONFIRMED_FOR: Span = Span::days(28);

/// Where a chore is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Game(GameId),
    Member(MemberId),
    Result(ResultId),
    Tournament(CompetitionId),
    Ladder,
    Roster,
}

pub fn gather(exchange: &Exchange<'_>) -> Result<Attention, Fault> {
    let tx = exchange.tx();
    let chores = chores(tx)?.into_iter().map(|(_, chore)| chore);
    Ok(Attention {
        failing_addresses: failing_addresses(tx)?,
        chores: chores
            .chain(unconfirmed(exchange)?)
            .map(Worded::Typed)
            .collect(),
    })
}

/// What organisers have mailed and not confirmed, which they may think is done.
fn unconfirmed(exchange: &Exchange<'_>) -> Result<Vec<Chore>, Fault> {
    let (tx, mut chores) = (exchange.tx(), Vec::new());
    for organiser in tx
        .members()?
        .into_iter()
        .filter(|member| member.organiser && member.is_active())
    {
        for question in exchange.questions(organiser.id)?.open {
            let is_recent =
                question.sent_at.is_some() && tx.now() < question.asked_at + UNCONFIRMED_FOR;
            if is_recent
                && question.intents.iter().any(Intent::is_organising)
                && questions::stands(tx, &question)?
            {
                chores.push(Chore::Unconfirmed {
                    name: organiser.name.clone(),
                    on: tx.club().zone.date(question.asked_at),
                    count: if question.is_choice {
                        1
                    } else {
                        question.intents.len()
                    },
                    first_line: question
                        .typed
                        .iter()
                        .flat_map(|typed| typed.lines())
                        .take(1)
                        .collect(),
                });
            }
        }
    }
    Ok(chores)
}

pub fn failing_addresses(tx: &Tx<'_>) -> Result<Vec<FailingAddress>, Fault> {
    let mut addresses = Vec::new();
    for member in members::active_with_guests(tx)? {
        for failing in &member.failing {
            addresses.push(FailingAddress {
                member: Person::in_full(&member),
                failing: failing.clone(),
                games_at_risk: views::game_lines(tx, member.id)?,
            });
        }
    }
    Ok(addresses)
}

pub fn chores(tx: &Tx<'_>) -> Result<Vec<(Place, Chore)>, Fault> {
    let mut chores = Vec::new();
    for member in tx.members()? {
        chores.extend(of_member(tx, &member)?);
    }
    let mut undecided = results::recent(tx)?;
    undecided.retain(|result| result.is_disputed || result.state == ResultState::Referred);
    for view in views::results(tx, &undecided)? {
        chores.push((Place::Result(view.id), Chore::Undecided(Box::new(view))));
    }
    let placed = |place| {
        move |chore| match chore {
            Chore::MembershipUnknown { .. } => (Place::Roster, chore),
            Chore::ToAdjudicate(GameHeading { id, .. }) => (Place::Game(id), chore),
            _ => (place, chore),
        }
    };
    for tournament in tournaments::live(tx)? {
        let own = of_tournament(tx, &tournament)?.into_iter();
        chores.extend(own.map(placed(Place::Tournament(tournament.id))));
    }
    if let Some(season) = tx.ladders()?.pop().filter(Ladder::is_running) {
        chores.extend(
            of_ladder(tx, season)?
                .into_iter()
                .map(placed(Place::Ladder)),
        );
    }
    Ok(chores)
}

/// The games that will soon be lost on time, the nearest first, each with its player to move.
pub fn near_losses(exchange: &Exchange<'_>) -> Result<Vec<(Person, GameLine)>, Fault> {
    let (tx, mut near) = (exchange.tx(), Vec::new());
    // A game is lost a second after its deadline, and never before its due time.
    for id in exchange
        .records
        .games_due_by(tx.now() + NEAR_LOSS + Span::SECOND)?
    {
        let game = tx.game(id)?;
        let member = tx.member(game.mover())?;
        if !member.is_active() || !game.waits_for(member.id) {
            continue;
        }
        let line = views::game_line(tx, member.id, &game)?;
        let soon = tx.now() + NEAR_LOSS.min(Span(game.rate.first_allowance().0 / 4));
        if line.deadline.is_some_and(|deadline| deadline <= soon) {
            near.push((tx.name(&member), line));
        }
    }
    near.sort_by_key(|(_, line)| line.deadline);
    Ok(near)
}

fn of_member(tx: &Tx<'_>, member: &Member) -> Result<Vec<(Place, Chore)>, Fault> {
    let (name, mut chores) = (|| member.name.clone(), Vec::new());
    if !member.is_active() {
        for GameLine { id: game, .. } in views::game_lines(tx, member.id)? {
            chores.push((Place::Game(game), Chore::Abandoned { game, name: name() }));
        }
        return Ok(chores);
    }
    if member.may_be_held {
        for Game { id: game, .. } in games::waiting_for(tx, member.id)?
            .into_iter()
            .filter(Game::is_held)
        {
            chores.push((Place::Game(game), Chore::Held { game, name: name() }));
        }
    }
    let own_page = Place::Member(member.id);
    if member.reported_silent_at.is_some()
        && !member.is_suspended(tx.now())
        && let Some(since) = games::silent_since(tx, member)?
        && member.reported_silent_at >= Some(since)
    {
        let since = tx.club().zone.date(since);
        chores.push((
            own_page,
            Chore::Silent {
                name: name(),
                since,
            },
        ));
    }
    if member.is_suspended(tx.now()) {
        chores.push((own_page, Chore::Suspended(name())));
    }
    if let Some(on) = member
        .membership
        .expires
        .filter(|&expires| expires < tx.today())
    {
        chores.push((own_page, Chore::MembershipExpired { name: name(), on }));
    }
    Ok(chores)
}

/// L1: they may play, but the organisers should find out.
fn unknown_membership(
    tx: &Tx<'_>,
    title: Title,
    players: &[MemberId],
) -> Result<Option<Chore>, Fault> {
    let players = players
        .iter()
        .map(|&id| tx.member(id))
        .collect::<Result<Vec<_>, _>>()?;
    let names = members::of_unknown_membership(tx, &players);
    Ok((!names.is_empty()).then_some(Chore::MembershipUnknown { title, names }))
}

/// L3: an organiser may want to pause those who do not play.
fn of_ladder(tx: &Tx<'_>, season: Ladder) -> Result<Vec<Chore>, Fault> {
    let (field, days) = (ladder::field(tx, season)?, tx.club().rules.ladder.idle_days);
    let (season, order) = (&field.ladder, field.order());
    let mut names = Vec::new();
    let mut joined_on = HashMap::new();
    for placing in season.placings.iter().rev() {
        joined_on.insert(placing.member, placing.date);
    }
    for founder in &season.first_order {
        joined_on.remove(founder);
    }
    for &id in &order {
        let joined = joined_on.get(&id).copied();
        let last_game = field.games(id).map(|result| result.encounter.date).max();
        let last = last_game.max(joined).max(season.started_on);
        if last.is_some_and(|last| (tx.today() - last).num_days() >= days.into()) {
            names.push(tx.member(id)?.name);
        }
    }
    let mut chores = Vec::new();
    if !names.is_empty() {
        chores.push(Chore::Idle { days, names });
    }
    chores.extend(unknown_membership(tx, Title::Ladder, &order)?);
    Ok(chores)
}

fn of_tournament(tx: &Tx<'_>, tournament: &Tournament) -> Result<Vec<Chore>, Fault> {
    let (title, mut chores) = (|| tournament.title.clone(), Vec::new());
    if !tournament.is_drawn() && tournament.closes.is_some_and(|closes| closes < tx.today()) {
        chores.push(Chore::AwaitsDraw {
            title: title(),
            entrants: tournament.entrants.len(),
        });
    }
    if let Some(proposal) = views::round_proposal(tx, tournament)? {
        chores.push(Chore::RoundToPair {
            title: title(),
            round: tournament.round_name(proposal.round),
        });
    }
    let view = views::tournament(tx, tournament)?;
    if let Some(teams) = view.teams.filter(|teams| !teams.awaited.is_empty()) {
        chores.push(Chore::GuestsAwaited {
            title: title(),
            names: teams.awaited.into_iter().map(|guest| guest.name).collect(),
        });
    }
    let mut open: Vec<MatchView> = view
        .rounds
        .into_iter()
        .flat_map(|(_, matches)| matches)
        .collect();
    open.retain(|own| !own.is_over && own.players.iter().all(Option::is_some));
    open.sort_by_key(|own| own.deadline);
    for together in open.chunk_by(|one, other| one.deadline == other.deadline) {
        if let Some(deadline) = together[0].deadline
            && (deadline - tx.today()).num_days() <= AT_RISK_DAYS
            && !tournament.adjudicates()
        {
            chores.push(Chore::AtRisk {
                title: title(),
                deadline,
                matches: together.to_vec(),
            });
        }
    }
    for own in open {
        if let Some(&id) = own
            .games
            .last()
            .filter(|_| own.hitch == Some(Hitch::Adjudicated))
        {
            let game = tx.game(id)?;
            if game
                .turn
                .adjudication
                .as_ref()
                .is_some_and(|own| own.is_referred)
            {
                chores.push(Chore::ToAdjudicate(GameHeading::of(tx, &game)?));
            }
        }
        if let Some(&game) = own.games.last()
            && own.hitch == Some(Hitch::NeedsAward)
        {
            chores.push(Chore::NeedsAward {
                title: title(),
                game,
                own: Box::new(own),
            });
        }
    }
    if tournament.kind == TournamentKind::Championship {
        chores.extend(unknown_membership(tx, title(), &tournament.entrants)?);
    }
    Ok(chores)
}
