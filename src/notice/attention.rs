//! What needs an organiser, for their digest and for `status`.

use crate::club::{Ladder, Member, MemberId, ResultState, Title, Tournament, TournamentKind};
use crate::intent::Worded;
use crate::notice::{Attention, Chore, FailingAddress};
use crate::referee::{
    Fault, MatchView, Person, Tx, games, ladder, members, results, tournaments, views,
};

/// A match is at risk this many days before its deadline.
const AT_RISK_DAYS: i64 = 7;

pub fn gather(tx: &Tx<'_>) -> Result<Attention, Fault> {
    let (mut failing_addresses, mut chores) = (Vec::new(), Vec::new());
    for member in tx.members()? {
        chores.extend(of_member(tx, &member)?);
        for failing in member.failing.iter().filter(|_| member.is_active()) {
            failing_addresses.push(FailingAddress {
                member: Person::in_full(&member),
                failing: failing.clone(),
                games_at_risk: views::game_lines(tx, member.id)?,
            });
        }
    }
    let mut undecided = results::recent(tx)?;
    undecided.retain(|result| result.is_disputed || result.state == ResultState::Referred);
    for view in views::results(tx, &undecided)? {
        chores.push(Chore::Undecided(Box::new(view)));
    }
    for tournament in tournaments::live(tx)? {
        chores.extend(of_tournament(tx, &tournament)?);
    }
    if let Some(season) = tx.ladders()?.pop().filter(Ladder::is_running) {
        chores.extend(of_ladder(tx, season)?);
    }
    Ok(Attention {
        failing_addresses,
        chores: chores.into_iter().map(Worded::Typed).collect(),
    })
}

fn of_member(tx: &Tx<'_>, member: &Member) -> Result<Vec<Chore>, Fault> {
    let (name, mut chores) = (|| member.name.clone(), Vec::new());
    if !member.is_active() {
        for game in views::game_lines(tx, member.id)? {
            chores.push(Chore::Abandoned {
                game: game.id,
                name: name(),
            });
        }
        return Ok(chores);
    }
    if member.may_be_held {
        for game in games::waiting_for(tx, member.id)?
            .iter()
            .filter(|game| game.is_held())
        {
            chores.push(Chore::Held {
                game: game.id,
                name: name(),
            });
        }
    }
    if member.is_suspended(tx.now()) {
        chores.push(Chore::Suspended(name()));
    }
    if let Some(on) = member
        .membership
        .expires
        .filter(|&expires| expires < tx.today())
    {
        chores.push(Chore::MembershipExpired { name: name(), on });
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
    for &id in &order {
        let first_placing = season.placings.iter().find(|placing| placing.member == id);
        let joined = first_placing
            .filter(|_| !season.first_order.contains(&id))
            .map(|placing| placing.date);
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
    if !tournament.is_drawn() && tournament.closes < tx.today() {
        chores.push(Chore::AwaitsDraw {
            title: title(),
            entrants: tournament.entrants.len(),
        });
    }
    let mut open: Vec<MatchView> = views::tournament(tx, tournament)?
        .rounds
        .into_iter()
        .flat_map(|(_, matches)| matches)
        .collect();
    open.retain(|own| !own.is_over && own.players.iter().all(Option::is_some));
    open.sort_by_key(|own| own.deadline);
    for together in open.chunk_by(|one, other| one.deadline == other.deadline) {
        if let Some(deadline) = together[0].deadline
            && (deadline - tx.today()).num_days() <= AT_RISK_DAYS
        {
            chores.push(Chore::AtRisk {
                title: title(),
                deadline,
                matches: together.to_vec(),
            });
        }
    }
    for own in open {
        if let Some(&game) = own.games.last()
            && !tx.game(game)?.is_running()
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
