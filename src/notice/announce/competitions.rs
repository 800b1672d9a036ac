//! Who hears of what has happened on the ladder, to a result, or in a tournament.

use crate::club::{CompetitionId, Date, GameResult, MemberId, Tournament, TournamentKind};
use crate::notice::{
    Exchange, LadderNews, Notice, PairingNews, ResultNews, TournamentNews, digest,
};
use crate::referee::{
    Fault, LadderEvent, NextGame, ResultEvent, Risk, TournamentEvent, Tx, ladder, tournaments,
    views,
};

pub fn announce_ladder(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    event: LadderEvent,
) -> Result<(), Fault> {
    let season = ladder::by_id(&exchange.tx, id)?
        .ok_or_else(|| Fault::Bug(format!("season {id} is missing")))?;
    let view = Box::new(views::ladder(&exchange.tx, season)?);
    let everybody = || view.rungs.iter().map(|rung| rung.member.id).collect();
    let (readers, news) = match event {
        LadderEvent::Started => {
            digest::begin(exchange, Some(everybody()))?;
            (everybody(), LadderNews::Started)
        }
        LadderEvent::NoPlayOff => (everybody(), LadderNews::NoPlayOff),
        LadderEvent::Entered(member) => (vec![member], LadderNews::Entered),
        LadderEvent::Placed(member) => (vec![member], LadderNews::Placed),
        LadderEvent::Removed(member) => (vec![member], LadderNews::Removed),
        LadderEvent::Paused(member) => (vec![member], LadderNews::Paused),
        LadderEvent::Resumed(member) => (vec![member], LadderNews::Resumed),
    };
    exchange.send_each(&readers, &Notice::Ladder { view, event: news })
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
            Some(Box::new(views::ladder(&exchange.tx, season)?))
        }
        _ => None,
    };
    let notice = |event| Notice::Result {
        result: view.clone(),
        event,
        ladder: ladder.clone(),
    };
    let players = result.encounter.players;
    match event {
        ResultEvent::Reported { by, counts_at } => {
            let opponent = if players[0] == by {
                players[1]
            } else {
                players[0]
            };
            exchange.send(by, notice(ResultNews::Reported { counts_at }))?;
            exchange.send(opponent, notice(ResultNews::ToConfirm { counts_at }))
        }
        ResultEvent::Counted => exchange.send_each(&players, &notice(ResultNews::Counted)),
        ResultEvent::Disputed => exchange.send_each(&players, &notice(ResultNews::Disputed)),
        ResultEvent::Corrected => exchange.send_each(&players, &notice(ResultNews::Corrected)),
        ResultEvent::Annulled => exchange.send_each(&players, &notice(ResultNews::Annulled)),
        ResultEvent::Referred => exchange.tell_organisers(&notice(ResultNews::ToDecide)),
    }
}

pub fn announce_tournament(
    exchange: &mut Exchange<'_>,
    id: CompetitionId,
    event: TournamentEvent,
) -> Result<(), Fault> {
    let tournament = &tournaments::by_id(&exchange.tx, id)?;
    let (readers, news) = match event {
        TournamentEvent::Opened => return digest::begin(exchange, None),
        TournamentEvent::Entered(member) => (
            vec![member],
            TournamentNews::Entered {
                closes: tournament.closes,
            },
        ),
        TournamentEvent::Withdrawn(member) => (vec![member], TournamentNews::Withdrawn),
        TournamentEvent::Paired(next) => (
            next.players.to_vec(),
            pairing(&exchange.tx, tournament, &next)?,
        ),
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
        TournamentEvent::Extended {
            players: [one, other],
            deadline,
        } => {
            for (reader, opponent) in [(one, other), (other, one)] {
                let opponent = exchange.tx.person(opponent)?;
                exchange.send(
                    reader,
                    Notice::of_tournament(
                        tournament,
                        TournamentNews::Extended { opponent, deadline },
                    ),
                )?;
            }
            return Ok(());
        }
        TournamentEvent::CalledOff => (
            tournament.entrants.clone(),
            outcome(&exchange.tx, tournament)?,
        ),
        TournamentEvent::Over => (
            followers(exchange, tournament)?,
            outcome(&exchange.tx, tournament)?,
        ),
    };
    exchange.send_each(&readers, &Notice::of_tournament(tournament, news))
}

fn pairing(tx: &Tx<'_>, tournament: &Tournament, next: &NextGame) -> Result<TournamentNews, Fault> {
    let NextGame {
        round,
        players,
        white,
        handicap,
        number,
        is_change,
        deadline,
        by_email,
    } = *next;
    Ok(TournamentNews::Paired(Box::new(PairingNews {
        kind: tournament.kind,
        round: tournament.round_name(round),
        players: tx.people(players)?,
        white,
        handicap,
        number,
        is_armageddon: tournament.is_armageddon(number),
        is_change,
        deadline,
        by_email,
    })))
}

fn outcome(tx: &Tx<'_>, tournament: &Tournament) -> Result<TournamentNews, Fault> {
    Ok(TournamentNews::Over(Box::new(views::tournament(
        tx, tournament,
    )?)))
}

/// Those who hear who has won: the entrants, the organisers, and after a play-off the whole ladder.
fn followers(exchange: &Exchange<'_>, tournament: &Tournament) -> Result<Vec<MemberId>, Fault> {
    let mut readers = tournament.entrants.clone();
    if let TournamentKind::PlayOff(id) = tournament.kind
        && let Some(season) = ladder::by_id(&exchange.tx, id)?
    {
        readers.extend(ladder::order(&exchange.tx, &season)?);
    }
    readers.extend(exchange.organisers_but(None)?);
    readers.sort();
    readers.dedup();
    Ok(readers)
}

/// Players hear of their own match, and the organisers get one mail for all of them.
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
    let mut all = Vec::new();
    for &players in matches {
        let people = exchange.tx.people(players)?;
        exchange.send_each(&players, &notice(vec![people.clone()]))?;
        all.push(people);
    }
    let mut organisers = exchange.organisers_but(None)?;
    // One whose own match is the only one has been told as a player.
    organisers.retain(|organiser| !matches.iter().all(|players| players.contains(organiser)));
    exchange.send_each(&organisers, &notice(all))
}
