//! Turns the referee's events into what a preview lists. Every event has an arm, so a new one cannot go unshown by
//! oversight.

use crate::club::{CompetitionId, Game, GameResult, MemberId, Name};
use crate::intent::{Consequence, GameHeading, MatchChange};
use crate::notice::Exchange;
use crate::referee::{
    Event, EventStep, Fault, GameEvent, InvitationEvent, LadderEvent, Ruling, TournamentEvent, Tx,
    games, ladder, tournaments, views,
};

impl Exchange<'_> {
    /// Runs a step, and says what has followed from it.
    pub fn with_consequences<T, E: From<Fault>>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<(T, Vec<Consequence>), E> {
        let outer = self.pending.watched.replace(Vec::new());
        let value = step(self);
        let events = std::mem::replace(&mut self.pending.watched, outer).unwrap_or_default();
        let value = value?;
        let mut consequences = Vec::new();
        // What follows a conditional move would give it away.
        let is_secret = |event: &Event| matches!(event, Event::Game(_, GameEvent::Acted(done)) if done.followed > 0);
        for event in events.iter().take_while(|event| !is_secret(event)) {
            consequences.extend(of_event(&self.tx, event)?);
        }
        consequences.dedup();
        Ok((value, consequences))
    }
}

fn of_event(tx: &Tx<'_>, event: &Event) -> Result<Vec<Consequence>, Fault> {
    Ok(match event {
        Event::Game(game, event) => {
            let mut consequences = Vec::from_iter(of_game(tx, game, event)?);
            if let GameEvent::Acted(done) = event
                && done.ended_absence.is_some()
            {
                let name = tx.person(game.players[done.by])?.name;
                consequences.push(Consequence::AbsenceEnds(name));
            }
            consequences
        }
        Event::Invitation(invitation, InvitationEvent::Lapsed) => {
            vec![Consequence::InvitationOff(names(
                tx,
                [invitation.from, invitation.to],
            )?)]
        }
        Event::Ladder(id, event) => of_ladder(tx, *id, *event)?,
        Event::Result(result, _) => of_result(tx, result)?,
        Event::Tournament(id, event) => Vec::from_iter(of_tournament(tx, *id, event)?),
        // These happen only where they are the very thing that was asked for.
        Event::Club(_)
        | Event::Invitation(..)
        | Event::Member(..)
        | Event::Leave(..)
        | Event::LeftOut(..) => Vec::new(),
    })
}

fn names(tx: &Tx<'_>, pair: [MemberId; 2]) -> Result<[Name; 2], Fault> {
    Ok(tx.people(pair)?.map(|person| person.name))
}

fn of_game(tx: &Tx<'_>, game: &Game, event: &GameEvent) -> Result<Option<Consequence>, Fault> {
    Ok(match event {
        // Its event says that they begin.
        GameEvent::StartedWithOthers => None,
        GameEvent::Started => {
            let mut players = names(tx, [game.players.white, game.players.black])?;
            players.sort();
            Some(Consequence::GameBegins(players))
        }
        GameEvent::Flagged | GameEvent::Ruled(Ruling::Result, _) => Some(Consequence::GameEnds(
            GameHeading::of(tx, game)?,
            game.result(),
        )),
        GameEvent::Ruled(Ruling::Reinstated, _) => {
            Some(Consequence::GameReopened(GameHeading::of(tx, game)?))
        }
        GameEvent::Ruled(Ruling::TimeGiven { to, .. }, _) if *to != game.to_move => None,
        GameEvent::Ruled(Ruling::TimeGiven { .. } | Ruling::Undone(_), _)
        | GameEvent::Redated
        | GameEvent::Released => deadline(tx, game)?,
        GameEvent::Acted(done) if done.has_changed_game && !game.is_running() => Some(
            Consequence::GameEnds(GameHeading::of(tx, game)?, game.result()),
        ),
        GameEvent::Acted(done) if done.action.is_weighty() || done.by == game.to_move => None,
        GameEvent::Acted(_) => deadline(tx, game)?,
        GameEvent::Adjudication(_)
        | GameEvent::Alert(_)
        | GameEvent::Back
        | GameEvent::Held(_)
        | GameEvent::StillHeld => None,
    })
}

fn deadline(tx: &Tx<'_>, game: &Game) -> Result<Option<Consequence>, Fault> {
    let name = tx.person(game.mover())?.name;
    let last = games::clock(tx, game)?
        .deadline()
        .filter(|_| game.is_running());
    Ok(last.map(|at| Consequence::Deadline {
        game: game.id,
        name,
        date: tx.club().zone.date(at),
    }))
}

fn of_ladder(
    tx: &Tx<'_>,
    id: CompetitionId,
    event: LadderEvent,
) -> Result<Vec<Consequence>, Fault> {
    Ok(match event {
        LadderEvent::Removed(member) => vec![Consequence::LeavesLadder(tx.person(member)?.name)],
        LadderEvent::Placed(member) => rungs(tx, id, &[member])?,
        LadderEvent::Started
        | LadderEvent::Entered(_)
        | LadderEvent::Paused(_)
        | LadderEvent::Resumed(_)
        | LadderEvent::NoPlayOff => Vec::new(),
    })
}

fn of_result(tx: &Tx<'_>, result: &GameResult) -> Result<Vec<Consequence>, Fault> {
    let mut consequences = Vec::new();
    if result.game.is_none() {
        consequences.push(Consequence::Result(Box::new(views::result(tx, result)?)));
    }
    if !result.is_pending() && !result.is_disputed {
        consequences.extend(rungs(tx, result.competition, &result.encounter.players)?);
    }
    Ok(consequences)
}

/// There are none if the competition is not a season of the ladder.
fn rungs(tx: &Tx<'_>, id: CompetitionId, members: &[MemberId]) -> Result<Vec<Consequence>, Fault> {
    let Some(season) = ladder::by_id(tx, id)? else {
        return Ok(Vec::new());
    };
    (1..)
        .zip(ladder::order(tx, &season)?)
        .filter(|(_, member)| members.contains(member))
        .map(|(rung, member)| Ok(Consequence::OnRung(tx.person(member)?.name, rung)))
        .collect()
}

fn of_tournament(
    tx: &Tx<'_>,
    id: CompetitionId,
    event: &TournamentEvent,
) -> Result<Option<Consequence>, Fault> {
    let tournament = tournaments::by_id(tx, id)?;
    let title = tournament.title.clone();
    let name = |member: &MemberId| tx.person(*member).map(|person| person.name);
    let (round, players, change) = match event {
        TournamentEvent::Paired(next) if next.is_change => {
            (next.round, next.players, MatchChange::OddsChanged)
        }
        TournamentEvent::Paired(next) if next.game.number > 0 => {
            (next.round, next.players, MatchChange::Replayed)
        }
        TournamentEvent::Paired(next) => (next.round, next.players, MatchChange::Announced),
        TournamentEvent::Unpaired { round, players } => (*round, *players, MatchChange::Off),
        TournamentEvent::ReplayOff { round, players } => (*round, *players, MatchChange::ReplayOff),
        TournamentEvent::Awarded {
            round,
            winner,
            loser,
            ..
        } => (*round, [*winner, *loser], MatchChange::Awarded),
        TournamentEvent::Bye { player, round } => {
            let (round, name) = (tournament.round_name(*round), name(player)?);
            return Ok(Some(Consequence::Bye { title, round, name }));
        }
        TournamentEvent::Withdrawn(member) => {
            return Ok(Some(Consequence::Withdrawn(title, name(member)?)));
        }
        TournamentEvent::Over => {
            let winners = tournament.winners.iter().flatten().map(name);
            return Ok(Some(Consequence::Over(
                title,
                winners.collect::<Result<_, _>>()?,
            )));
        }
        TournamentEvent::Reopened => return Ok(Some(Consequence::Reopened(title))),
        TournamentEvent::Step(EventStep::Begun(players)) => {
            return Ok(Some(Consequence::Begins(title, players.len())));
        }
        TournamentEvent::Step(_)
        | TournamentEvent::Opened
        | TournamentEvent::Entered(_)
        | TournamentEvent::AtRisk { .. }
        | TournamentEvent::Extended { .. }
        | TournamentEvent::CalledOff => return Ok(None),
    };
    Ok(Some(Consequence::Match {
        title,
        round: tournament.round_name(round),
        players: names(tx, players)?,
        change,
    }))
}
