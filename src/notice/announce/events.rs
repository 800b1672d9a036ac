//! Who hears of the steps of a section, a match or a Swiss.

use crate::club::{MemberId, Play, Tournament};
use crate::notice::competition_news::TournamentNews;
use crate::notice::contents::Notice;
use crate::notice::event_news::EventNews;
use crate::notice::exchange::Exchange;
use crate::referee::{EventStep, EventTerms, Fault, RoundProposal, Tx, tournaments, views};

pub fn announce(
    exchange: &mut Exchange<'_>,
    event: &Tournament,
    step: EventStep,
) -> Result<(), Fault> {
    let (tx, id) = (&exchange.tx, event.id);
    let mut players = event.entrants.clone();
    players.retain(|&player| event.has_player(player));
    let date_of = |round: usize| {
        event
            .setup
            .swiss
            .as_ref()
            .and_then(|swiss| swiss.dates.get(round).copied())
            .unwrap_or(tx.today())
    };
    let to_all = |readers: Vec<MemberId>, news: EventNews| {
        readers
            .into_iter()
            .map(|reader| (reader, news.clone()))
            .collect()
    };
    let letters: Vec<(MemberId, EventNews)> = match step {
        EventStep::Begun(players) => players
            .into_iter()
            .map(|player| Ok((player, begun(tx, event, player)?)))
            .collect::<Result<_, Fault>>()?,
        EventStep::EndMoved(date) => to_all(players, EventNews::EndMoved(date)),
        EventStep::Promoted { winner, list } => vec![(
            winner,
            EventNews::Promoted(tournaments::title_of(tx, list)?),
        )],
        EventStep::GuestInvited(guest) => vec![(
            guest,
            EventNews::GuestInvited {
                id,
                terms: EventTerms::of(event),
            },
        )],
        EventStep::GuestAnswered { guest, has_agreed } => {
            let is_last = event
                .setup
                .teams
                .iter()
                .all(|teams| !teams.guests.iter().any(|&other| teams.waits_for(other)));
            // A guest who declines is withdrawn, and has the receipt for that. One whose games begin is told of them.
            let mut pairings = event.matches.iter().filter_map(|own| own.pairing.as_ref());
            let has_begun =
                pairings.any(|own| own.seats.contains(&Some(guest)) && own.verdict.is_none());
            let mut readers = Vec::from_iter((has_agreed && !has_begun).then_some(guest));
            if !has_agreed || is_last && !event.is_drawn() {
                readers.extend(exchange.organisers_but(None)?);
            }
            to_all(
                readers,
                EventNews::GuestAnswered {
                    guest: tx.person(guest)?,
                    has_agreed,
                },
            )
        }
        EventStep::Scored => {
            let captain = event.setup.teams.as_ref().and_then(|teams| teams.captain);
            to_all(
                Vec::from_iter(captain),
                EventNews::Score(Box::new(views::tournament(tx, event)?)),
            )
        }
        EventStep::RoundNear(round) => {
            let on_leave = tournaments::on_leave(tx, event)?;
            let ask = |player| {
                let score = event
                    .setup
                    .swiss
                    .as_ref()
                    .filter(|swiss| !swiss.is_away(player, round))?
                    .score_of_absence(player);
                let (date, round) = (date_of(round), event.round_name(round));
                let news = if on_leave.contains(&player) {
                    EventNews::OnLeave {
                        id,
                        round,
                        date,
                        score,
                        is_paired: false,
                    }
                } else {
                    EventNews::RoundNear {
                        id,
                        round,
                        date,
                        score,
                    }
                };
                Some((player, news))
            };
            players.into_iter().filter_map(ask).collect()
        }
        EventStep::LeftOutOnLeave {
            player,
            round,
            score,
        } => {
            let (date, round) = (date_of(round), event.round_name(round));
            vec![(
                player,
                EventNews::OnLeave {
                    id,
                    round,
                    date,
                    score,
                    is_paired: true,
                },
            )]
        }
        EventStep::Away {
            player,
            round,
            score,
        } => vec![(
            player,
            EventNews::Away {
                id,
                round: event.round_name(round),
                score,
            },
        )],
        EventStep::RoundMoved(round) => to_all(
            players,
            EventNews::RoundMoved {
                round: event.round_name(round),
                date: date_of(round),
                play: event.play,
            },
        ),
        EventStep::RoundProposed { .. } | EventStep::RoundOverdue => {
            match views::round_proposal(tx, event)? {
                Some(proposal) => to_all(
                    exchange.organisers_but(None)?,
                    EventNews::Proposal(RoundProposal {
                        is_reminder: matches!(step, EventStep::RoundOverdue),
                        is_replacement: step
                            == EventStep::RoundProposed {
                                is_replacement: true,
                            },
                        ..proposal
                    }),
                ),
                None => Vec::new(),
            }
        }
    };
    for (reader, news) in letters {
        exchange.send(
            reader,
            Notice::of_tournament(event, TournamentNews::Event(Box::new(news))),
        )?;
    }
    Ok(())
}

fn begun(tx: &Tx<'_>, event: &Tournament, player: MemberId) -> Result<EventNews, Fault> {
    let pairings = event.matches.iter().filter_map(|own| own.pairing.as_ref());
    let mut games = Vec::new();
    for &game in pairings
        .filter(|pairing| pairing.seats.contains(&Some(player)))
        .flat_map(|pairing| &pairing.games)
    {
        games.push(views::game_line(tx, player, &tx.game(game)?)?);
    }
    let mut fixtures = if event.play == Play::Board {
        views::fixtures(tx, player)?
    } else {
        Vec::new()
    };
    fixtures.retain(|fixture| fixture.competition == event.title);
    Ok(EventNews::Begun {
        id: event.id,
        terms: EventTerms::of(event),
        games,
        fixtures,
    })
}
