//! Who hears of what has happened on the ladder, to a result, or in a tournament.

use std::collections::BTreeMap;

use super::club::announce_entries;
use super::events;
use crate::club::{CompetitionId, Date, GameResult, Ladder, MemberId, Tournament, TournamentKind};
use crate::notice::competition_news::SwissGame;
use crate::notice::excerpt::{self, Extent, LadderCutter};
use crate::notice::mailing::MailingContents;
use crate::notice::{
    Exchange, LadderNews, Notice, PairingNews, ResultNews, TournamentNews, digest, unplayed,
};
use crate::referee::{
    Fault, LadderEvent, NextGame, Person, Reach, ResultEvent, Risk, TournamentEvent, Tx, ladder,
    tournaments, views,
};

pub fn announce_ladder(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    event: LadderEvent,
) -> Result<(), Fault> {
    let everybody = |tx: &Tx<'_>| ladder::order(tx, &season(tx, id)?);
    let (readers, news) = match event {
        LadderEvent::Started => {
            let order = everybody(&exchange.tx)?;
            digest::begin(exchange, Some(order.clone()))?;
            (order, LadderNews::Started)
        }
        LadderEvent::NoPlayOff => (everybody(&exchange.tx)?, LadderNews::NoPlayOff),
        LadderEvent::Entered(member) => (vec![member], LadderNews::Entered),
        LadderEvent::Placed(member) => (vec![member], LadderNews::Placed),
        LadderEvent::Removed(member) => (vec![member], LadderNews::Removed),
        LadderEvent::Paused(member) => (vec![member], LadderNews::Paused),
        LadderEvent::Resumed(member) => (vec![member], LadderNews::Resumed),
    };
    exchange.send_to_all(&readers, MailingContents::Ladder { season: id, news })
}

fn season(tx: &Tx<'_>, id: CompetitionId) -> Result<Ladder, Fault> {
    ladder::by_id(tx, id)?.ok_or_else(|| Fault::Bug(format!("season {id} is missing")))
}

pub fn write_ladder(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    news: LadderNews,
    readers: &[MemberId],
) -> Result<(), Fault> {
    let ladder = LadderCutter::new(views::ladder(&exchange.tx, season(&exchange.tx, id)?)?, &[]);
    for &reader in readers {
        let view = ladder.for_reader(reader, Extent::Short);
        exchange.send(reader, Notice::Ladder { view, event: news })?;
    }
    Ok(())
}

pub fn announce_result(
    exchange: &mut Exchange<'_>,
    result: &GameResult,
    event: ResultEvent,
) -> Result<(), Fault> {
    let season = ladder::by_id(&exchange.tx, result.competition)?;
    // The players of a tournament's game by email have just had its game-over mail, and get the next pairing.
    if result.game.is_some() && season.is_none() {
        return Ok(());
    }
    let view = Box::new(views::result(&exchange.tx, result)?);
    let ladder = match season {
        Some(season) if !result.is_pending() && event != ResultEvent::Referred => {
            Some(LadderCutter::new(views::ladder(&exchange.tx, season)?, &[]))
        }
        _ => None,
    };
    let notice = |event, ladder| Notice::Result {
        result: view.clone(),
        event,
        ladder,
    };
    let [one, other] = result.encounter.players;
    let to_both = |news| [(one, news), (other, news)];
    let letters = match event {
        ResultEvent::Reported { by, counts_at } => {
            let opponent = if one == by { other } else { one };
            [
                (by, ResultNews::Reported { counts_at }),
                (opponent, ResultNews::ToConfirm { counts_at }),
            ]
        }
        ResultEvent::Counted => to_both(ResultNews::Counted),
        ResultEvent::Disputed => to_both(ResultNews::Disputed),
        ResultEvent::Corrected => to_both(ResultNews::Corrected),
        ResultEvent::Annulled => to_both(ResultNews::Annulled),
        ResultEvent::Referred => {
            return exchange.tell_organisers(&notice(ResultNews::ToDecide, None));
        }
    };
    for (reader, news) in letters {
        let shown = ladder
            .as_ref()
            .map(|ladder| ladder.for_reader(reader, Extent::Glance));
        exchange.send(reader, notice(news, shown))?;
    }
    Ok(())
}

pub fn announce_tournament(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    event: TournamentEvent,
) -> Result<(), Fault> {
    let tournament = &tournaments::by_id(&exchange.tx, id)?;
    let (readers, news) = match event {
        TournamentEvent::Opened => return announce_entries(exchange, tournament),
        TournamentEvent::Entered(member) => (
            vec![member],
            TournamentNews::Entered {
                closes: tournament.closes.filter(|_| !tournament.is_drawn()),
            },
        ),
        TournamentEvent::Withdrawn(member) => (vec![member], TournamentNews::Withdrawn),
        TournamentEvent::Paired(next) => {
            let [one, other] = next.players;
            for (reader, opponent) in [(one, other), (other, one)] {
                let reach = views::reach(&exchange.tx, reader, opponent)?;
                let news = pairing(&exchange.tx, tournament, &next, reach)?;
                exchange.send(reader, Notice::of_tournament(tournament, news))?;
            }
            return Ok(());
        }
        TournamentEvent::Bye { player, round } => (
            vec![player],
            TournamentNews::Bye {
                round: tournament.round_name(round),
            },
        ),
        TournamentEvent::Awarded {
            round,
            winner,
            loser,
            reason,
        } => {
            let mut readers = vec![winner, loser];
            readers.retain(|&player| tournament.has_player(player));
            let [winner, loser] = exchange.tx.people([winner, loser])?;
            (
                readers,
                TournamentNews::Awarded {
                    round: tournament.round_name(round),
                    winner,
                    loser,
                    reason,
                },
            )
        }
        TournamentEvent::AtRisk {
            matches,
            deadline,
            risk,
        } => return warn(exchange, tournament, &matches, deadline, risk),
        TournamentEvent::Extended { players, deadline } => {
            let news = |opponent| TournamentNews::Extended { opponent, deadline };
            return tell_opponents(exchange, tournament, players, news);
        }
        TournamentEvent::Unpaired { round, players } => {
            let round = tournament.round_name(round);
            let news = |opponent| TournamentNews::Unpaired { round, opponent };
            return tell_opponents(exchange, tournament, players, news);
        }
        TournamentEvent::ReplayOff { round, players } => {
            let round = tournament.round_name(round);
            let news = |opponent| TournamentNews::ReplayOff { round, opponent };
            return tell_opponents(exchange, tournament, players, news);
        }
        TournamentEvent::Step(step) => return events::announce(exchange, tournament, step),
        TournamentEvent::Reopened => (followers(exchange, tournament)?, TournamentNews::Reopened),
        TournamentEvent::CalledOff => {
            return exchange.send_to_all(&tournament.entrants, MailingContents::Outcome(id));
        }
        TournamentEvent::Over => {
            let readers = followers(exchange, tournament)?;
            return exchange.send_to_all(&readers, MailingContents::Outcome(id));
        }
    };
    let notice = Box::new(Notice::of_tournament(tournament, news));
    exchange.send_to_all(&readers, MailingContents::Same(notice))
}

/// Writes to both players of a match, to each about the other.
fn tell_opponents(
    exchange: &mut Exchange<'_>,
    tournament: &Tournament,
    [one, other]: [MemberId; 2],
    news: impl Fn(Person) -> TournamentNews,
) -> Result<(), Fault> {
    for (reader, opponent) in [(one, other), (other, one)] {
        let news = news(exchange.tx.person(opponent)?);
        exchange.send(reader, Notice::of_tournament(tournament, news))?;
    }
    Ok(())
}

fn pairing(
    tx: &Tx<'_>,
    tournament: &Tournament,
    next: &NextGame,
    reach: Reach,
) -> Result<TournamentNews, Fault> {
    let NextGame {
        round,
        players,
        game,
        handicap,
        is_change,
        deadline,
        by_email,
        id,
    } = *next;
    let date = tournament
        .setup
        .swiss
        .as_ref()
        .and_then(|swiss| swiss.dates.get(round).copied());
    Ok(TournamentNews::Paired(Box::new(PairingNews {
        kind: tournament.kind,
        round: tournament.round_name(round),
        players: tx.people(players)?,
        white: game.white,
        handicap,
        number: game.number,
        is_armageddon: game.is_armageddon,
        is_change,
        deadline,
        by_email,
        reach,
        swiss: date.map(|date| SwissGame {
            board: tournament.board_of(id),
            date,
        }),
    })))
}

pub fn write_outcome(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    readers: &[MemberId],
) -> Result<(), Fault> {
    let tournament = &tournaments::by_id(&exchange.tx, id)?;
    let view = views::tournament(&exchange.tx, tournament)?;
    for &reader in readers {
        let news = TournamentNews::Over(Box::new(excerpt::tournament(&view, reader)));
        exchange.send(reader, Notice::of_tournament(tournament, news))?;
    }
    Ok(())
}

/// Those who hear who has won: the entrants, the organisers, and after a play-off the whole ladder.
fn followers(exchange: &Exchange<'_>, tournament: &Tournament) -> Result<Vec<MemberId>, Fault> {
    let mut readers = tournament.entrants.clone();
    if let TournamentKind::PlayOff(id) = tournament.kind
        && let Some(season) = ladder::by_id(&exchange.tx, id)?
    {
        readers.extend(ladder::order(&exchange.tx, &season)?);
    }
    readers.extend(
        tournament
            .setup
            .teams
            .as_ref()
            .and_then(|teams| teams.captain),
    );
    readers.extend(exchange.organisers_but(None)?);
    readers.sort();
    readers.dedup();
    Ok(readers)
}

/// Players hear of their own matches each time, in one mail.
fn warn(
    exchange: &mut Exchange<'_>,
    tournament: &Tournament,
    matches: &[[MemberId; 2]],
    deadline: Date,
    risk: Risk,
) -> Result<(), Fault> {
    let play = tournament.play;
    let notice = |matches| {
        Notice::of_tournament(
            tournament,
            match risk {
                Risk::DeadlineNear => TournamentNews::Warning {
                    play,
                    matches,
                    deadline,
                },
                Risk::DeadlinePassed { until } => TournamentNews::Expired {
                    play,
                    matches,
                    deadline,
                    until,
                },
            },
        )
    };
    let mut by_player: BTreeMap<MemberId, Vec<[Person; 2]>> = BTreeMap::new();
    for &players in matches {
        let people = exchange.tx.people(players)?;
        for player in players {
            by_player.entry(player).or_default().push(people.clone());
        }
    }
    for (player, own) in by_player {
        exchange.send(player, notice(own))?;
    }
    unplayed::report(exchange)
}
