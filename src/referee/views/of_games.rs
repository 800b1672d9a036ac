//! Takes snapshots of games.

use std::cmp::Reverse;

use super::game::AdjudicationView;
use crate::chess::{BySide, Conditions, Side};
use crate::club::{Date, Game, GameId, Member, MemberId, Span, Time, Title, Tournament};
use crate::referee::{Fault, GameLine, GameView, LeaveView, Tx, games};

/// A game as anybody may see it.
pub fn game(tx: &Tx<'_>, game: &Game) -> Result<GameView, Fault> {
    let members = BySide::try_new_with(|side| tx.member(game.players[side]))?;
    let clock = game.clock(&games::pauses(tx, &members[game.to_move], game.rate));
    let (now, counted) = (tx.now(), tx.counted(tx.now()));
    let time_left = game.time_left(&clock, counted);
    let mut safe_time = time_left;
    if game.is_running() {
        safe_time[game.to_move] = clock.limit() - clock.spent(counted);
    }
    let tournament = game
        .competition
        .map(|id| tx.tournament_if_any(id))
        .transpose()?
        .flatten();
    let while_running =
        |time: Option<Time>| time.filter(|_| game.is_running() && !game.is_adjudicated());
    Ok(GameView {
        id: game.id,
        revision: game.revision,
        undone_at: game.undone_at,
        players: BySide::new_with(|side| tx.name(&members[side])),
        competition: match &tournament {
            Some(tournament) => Some(tournament.title.clone()),
            None => game.competition.map(|_| Title::Ladder),
        },
        match_deadline: match_deadline(game, tournament.as_ref()),
        start: game.start.clone(),
        moves: game.plies.iter().map(|ply| ply.san.clone()).collect(),
        rate: game.rate,
        rules: game.rules,
        started_at: game.started_at,
        to_move: game.to_move,
        moves_made: BySide::new_with(|side| game.moves_made(side)),
        time_left,
        safe_time,
        deadline: while_running(clock.deadline()),
        penalty_deadline: while_running(clock.penalty_deadline(counted)),
        notice_deadline: while_running(clock.notice_deadline(counted)),
        is_penalised: game.is_penalised(&clock, counted),
        marks: game.marks(&clock, counted),
        draw_offer: game.draw_offer,
        moves_until_offer: BySide::new_with(|side| game.moves_until_offer(side)),
        conditions: Conditions::default(),
        away: BySide::new_with(|side| {
            members[side]
                .leave
                .current(now)
                .filter(|_| game.rate.allows_leave())
        }),
        leave: BySide::new_with(|side| {
            members[side]
                .leave
                .coming(now)
                .filter(|_| game.rate.allows_leave())
                .collect()
        }),
        is_suspended: BySide::new_with(|side| members[side].is_suspended(now)),
        is_held: game.is_held(),
        can_talk: games::can_talk(tx, game)?,
        has_guest: members.white.is_guest() || members.black.is_guest(),
        allows_take_back: game.allows_take_back(&tx.club().rules),
        take_back: game.turn.take_back.filter(|_| game.is_running()),
        end: game.end,
        set_plies: game.set_plies,
        is_unrated: game.is_unrated,
        banks: BySide::new_with(|side| game.bank(side)),
        last_possible_date: while_running(game.last_possible(&clock, counted))
            .map(|at| tx.club().zone.date(at)),
        ends_on: game.ends_on.filter(|_| game.is_running()),
        adjudication: adjudication(tx, game, None),
        hidden_moves: 0,
        claims: BySide::default(),
    })
}

fn match_deadline(game: &Game, tournament: Option<&Tournament>) -> Option<Date> {
    tournament
        .filter(|_| game.is_running() && game.ends_on.is_none())
        .and_then(|own| own[own.match_of(game.id)?].deadline)
}

fn adjudication(tx: &Tx<'_>, game: &Game, reader: Option<Side>) -> Option<AdjudicationView> {
    let own = game
        .turn
        .adjudication
        .as_ref()
        .filter(|_| game.is_running())?;
    Some(AdjudicationView {
        claims_until: (!own.is_referred).then(|| own.claims_until(tx.outages())),
        claims_win: reader
            .and_then(|side| own.claims[side].as_ref())
            .map(|claim| claim.is_win),
    })
}

/// A game for the command line or an organiser, with the players' claims unless the organiser is one of them.
pub fn game_to_rule_on(
    tx: &Tx<'_>,
    shown: &Game,
    organiser: Option<MemberId>,
) -> Result<GameView, Fault> {
    let adjudication = shown
        .turn
        .adjudication
        .as_ref()
        .filter(|_| games::check_adjudicator(shown, organiser).is_ok());
    Ok(GameView {
        claims: adjudication
            .map(|own| own.claims.clone())
            .unwrap_or_default(),
        ..game(tx, shown)?
    })
}

/// A game with the reader's own conditional moves, so that nobody takes a line for gone that still stands.
pub fn own_game(tx: &Tx<'_>, shown: &Game, reader: MemberId) -> Result<GameView, Fault> {
    let mut view = game(tx, shown)?;
    if let Some(side) = shown.side_of(reader)
        && shown.is_running()
    {
        view.conditions = shown.conditions[side].clone();
        view.adjudication = adjudication(tx, shown, Some(side));
        if let Some(own) = &shown.turn.adjudication {
            view.claims[side] = own.claims[side].clone();
        }
    }
    Ok(view)
}

/// The game of a number, if there is one, as a visitor or a member who has signed in may see it.
pub fn game_by_id(
    tx: &Tx<'_>,
    id: GameId,
    reader: Option<MemberId>,
) -> Result<Option<GameView>, Fault> {
    let Some(mut shown) = tx.game_if_any(id)? else {
        return Ok(None);
    };
    let hidden_moves = hide_latest_moves(tx, &mut shown, reader)?;
    let view = match reader {
        Some(reader) => own_game(tx, &shown, reader)?,
        None => game(tx, &shown)?,
    };
    Ok(Some(GameView {
        hidden_moves,
        ..view
    }))
}

/// Takes off the moves that a running game's event keeps from all but its two players. Returns how many of each side's.
pub fn hide_latest_moves(
    tx: &Tx<'_>,
    game: &mut Game,
    reader: Option<MemberId>,
) -> Result<u16, Fault> {
    let is_open = match reader {
        _ if !game.is_running() => true,
        Some(reader) => {
            game.side_of(reader).is_some() || game.is_adjudicated() && tx.member(reader)?.organiser
        }
        None => false,
    };
    let event = game
        .competition
        .filter(|_| !is_open)
        .map(|id| tx.tournament_if_any(id))
        .transpose()?
        .flatten();
    let moves = event.map_or(0, |event| event.setup.hidden_moves);
    let keep = game
        .plies
        .len()
        .saturating_sub(2 * usize::from(moves))
        .max(game.set_plies);
    if let Some(first_hidden) = game.plies.get(keep) {
        (game.to_move, game.draw_offer) = (first_hidden.side, None);
        game.plies.truncate(keep);
    }
    Ok(moves)
}

pub fn game_line(tx: &Tx<'_>, member: MemberId, game: &Game) -> Result<GameLine, Fault> {
    let side = game
        .side_of(member)
        .ok_or_else(|| Fault::Bug(format!("member {member} is not in game {}", game.id)))?;
    let clock = games::clock(tx, game)?;
    let tournament = game
        .competition
        .map(|id| tx.tournament_if_any(id))
        .transpose()?
        .flatten();
    Ok(GameLine {
        match_deadline: match_deadline(game, tournament.as_ref()),
        id: game.id,
        opponent: tx.person(game.players[!side])?,
        side,
        is_to_move: game.waits_for(member),
        is_adjudicated: game.is_adjudicated(),
        ends_on: game.ends_on,
        has_no_leave: !game.rate.allows_leave(),
        deadline: clock.deadline(),
        penalty_deadline: clock.penalty_deadline(tx.counted(tx.now())),
    })
}

/// The member's running games, the most urgent first.
pub fn game_lines(tx: &Tx<'_>, member: MemberId) -> Result<Vec<GameLine>, Fault> {
    let mut lines = Vec::new();
    for game in games::running(tx, member)? {
        lines.push(game_line(tx, member, &game)?);
    }
    lines.sort_by_key(|line| urgency(line.is_to_move, line.penalty_deadline, line.deadline));
    Ok(lines)
}

/// The member's running games as only they may see them, the most urgent first.
pub fn own_games(tx: &Tx<'_>, member: MemberId) -> Result<Vec<GameView>, Fault> {
    let mut views = Vec::new();
    for game in games::running(tx, member)? {
        views.push(own_game(tx, &game, member)?);
    }
    views.sort_by_key(|view| urgency(view.waits_for(member), view.penalty_deadline, view.deadline));
    Ok(views)
}

/// The member's games that have ended within some time, the latest first.
pub fn lately_ended(tx: &Tx<'_>, member: MemberId, within: Span) -> Result<Vec<GameView>, Fault> {
    let mut ended = games::all_of(tx, member)?;
    ended.retain(|own| own.end.is_some_and(|end| tx.now() <= end.at + within));
    ended.sort_by_key(|own| Reverse(own.end.map(|end| end.at)));
    ended.iter().map(|own| game(tx, own)).collect()
}

fn urgency(is_to_move: bool, penalty_deadline: Option<Time>, deadline: Option<Time>) -> impl Ord {
    (
        !is_to_move,
        penalty_deadline.or(deadline).unwrap_or(Time::MAX_UTC),
    )
}

/// Up to `most` games with ids under `below`, the latest first: one player's, or everybody's.
pub fn latest_games(
    tx: &Tx<'_>,
    player: Option<MemberId>,
    below: Option<GameId>,
    most: usize,
) -> Result<Vec<GameView>, Fault> {
    let below = below
        .map_or(u32::MAX, |id| id.0)
        .min(tx.counters()?.game + 1);
    let ids: Vec<GameId> = match player {
        Some(player) => tx
            .game_ids_of(player, false)?
            .into_iter()
            .rev()
            .filter(|id| id.0 < below)
            .take(most)
            .collect(),
        None => (1..below).rev().take(most).map(GameId).collect(),
    };
    ids.into_iter().map(|id| game(tx, &tx.game(id)?)).collect()
}

pub fn leave(tx: &Tx<'_>, member: &Member) -> LeaveView {
    LeaveView {
        member: tx.name(member),
        periods: member.leave.periods().collect(),
        left: member.leave.left_by_year(tx.today(), tx.club().rules.leave),
    }
}
