//! Snapshots of the competitions for readers.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::club::{
    CompetitionId, Date, EcfCode, Format, GameId, GameResult, Handicap, Ladder, MemberId, Outcome,
    Play, Played, Progress, ResultId, ResultState, Tournament, TournamentKind, cross_table,
};
use crate::referee::{Fault, Person, Session};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LadderView {
    pub season: u32,
    pub play: Play,
    pub started_on: Option<Date>,
    pub ended_on: Option<Date>,
    pub play_off_on: Option<Date>,
    pub champion: Option<Person>,
    pub rungs: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub member: Person,
    pub active: bool,
    pub games: usize,
    pub may_challenge: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultView {
    pub id: ResultId,
    pub competition: String,
    /// The winner first, if there is one.
    pub players: [Person; 2],
    pub outcome: Outcome,
    pub white: Option<MemberId>,
    pub date: Date,
    pub state: ResultState,
    pub is_disputed: bool,
    pub can_be_disputed: bool,
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    pub id: CompetitionId,
    pub kind: TournamentKind,
    pub name: String,
    pub format: Format,
    pub play: Play,
    pub closes: Date,
    pub entrants: Vec<Person>,
    pub seed: Option<u64>,
    /// Each with its name.
    pub rounds: Vec<(String, Vec<MatchView>)>,
    pub table: Vec<TableLine>,
    pub winners: Option<Vec<Person>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub players: [Option<Person>; 2],
    pub is_over: bool,
    pub winner: Option<Person>,
    /// It is over without a game having decided it.
    pub is_unplayed: bool,
    pub deadline: Option<Date>,
    pub handicap: Option<Handicap>,
    pub games: Vec<GameId>,
    pub results: Vec<ResultId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableLine {
    pub place: usize,
    pub member: Person,
    /// In half points.
    pub points: u32,
    /// In quarter points.
    pub tie_break: u32,
    /// Half points against each line of the table, in its order.
    pub scores: Vec<Option<u32>>,
}

/// L10, H1: what goes to the ECF.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGames {
    pub name: String,
    /// Each with forenames, surname and code.
    pub players: Vec<(MemberId, String, String, Option<EcfCode>)>,
    pub games: Vec<Played>,
}

impl LadderView {
    /// Counted from 1.
    pub fn rung_of(&self, member: MemberId) -> Option<usize> {
        self.rungs
            .iter()
            .position(|rung| rung.member.id == member)
            .map(|at| at + 1)
    }

    pub fn targets(&self, member: MemberId) -> Vec<&Person> {
        let own = self.rungs.iter().find(|rung| rung.member.id == member);
        self.rungs
            .iter()
            .map(|rung| &rung.member)
            .filter(|other| own.is_some_and(|own| own.may_challenge.contains(&other.id)))
            .collect()
    }
}

impl ResultView {
    /// "Ann Archer beat Bob Baker on 5 January 2027 (Ladder)".
    pub fn in_full(&self) -> String {
        format!(
            "{self} on {} ({})",
            super::spoken(self.date),
            self.competition
        )
    }

    pub fn standing(&self) -> &'static str {
        match self.state {
            _ if self.is_disputed => "disputed",
            ResultState::Waiting => "waiting",
            ResultState::Referred => "referred",
            ResultState::Counted { .. } => "counted",
            ResultState::Annulled => "annulled",
        }
    }
}

/// "Ann Archer beat Bob Baker".
impl fmt::Display for ResultView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.players.each_ref().map(|player| &player.name);
        match self.outcome {
            Outcome::Win => write!(f, "{first} beat {second}"),
            Outcome::Draw => write!(f, "{first} drew with {second}"),
            Outcome::Forfeit => write!(f, "{second} declined a challenge from {first}"),
        }
    }
}

/// "Ann Archer beat Bob Baker", "Ann Archer v Bob Baker" or "Ann Archer has a bye".
impl fmt::Display for MatchView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self
            .players
            .each_ref()
            .map(|place| place.as_ref().map(|player| player.name.as_str()));
        let loser = if self.winner == self.players[0] {
            other
        } else {
            one
        };
        match (&self.winner, loser, one.zip(other)) {
            (Some(winner), None, _) => write!(f, "{} has a bye", winner.name),
            (Some(winner), Some(loser), _) if self.is_unplayed => {
                write!(f, "{} wins against {loser} without a game", winner.name)
            }
            (Some(winner), Some(loser), _) => write!(f, "{} beat {loser}", winner.name),
            (None, _, None) if self.is_over => f.write_str("nobody is left in this match"),
            (None, _, Some((one, other))) if self.is_over && self.is_unplayed => {
                write!(f, "{one} v {other} was not played")
            }
            (None, _, Some((one, other))) if self.is_over => write!(f, "{one} drew with {other}"),
            _ => write!(
                f,
                "{} v {}",
                one.unwrap_or("(not known yet)"),
                other.unwrap_or("(not known yet)")
            ),
        }
    }
}

impl Session<'_> {
    pub(super) fn people(&self, pair: [MemberId; 2]) -> Result<[Person; 2], Fault> {
        Ok([self.person(pair[0])?, self.person(pair[1])?])
    }

    pub(in crate::referee) fn ladder_view(&self, ladder: Ladder) -> Result<LadderView, Fault> {
        let tournaments = if ladder.ended_on.is_some() {
            self.tournaments()?
        } else {
            Vec::new()
        };
        let play_off = tournaments
            .into_iter()
            .find(|tournament| tournament.kind == TournamentKind::PlayOff(ladder.id));
        let champion = play_off.and_then(|play_off| play_off.winners?.pop());
        let field = self.field(ladder)?;
        let order = field.order();
        let rung = |&id: &MemberId| {
            let may_challenge = field.targets_in(&order, id);
            Ok(Rung {
                member: field
                    .members
                    .get(&id)
                    .map_or_else(|| self.person(id), |member| Ok(self.name(member)))?,
                active: field.is_active(id, field.now),
                games: field.games(id).count(),
                may_challenge,
            })
        };
        let Ladder {
            season,
            play,
            started_on,
            ended_on,
            play_off_on,
            ..
        } = field.ladder;
        let (champion, rungs) = (
            champion.map(|id| self.person(id)).transpose()?,
            order.iter().map(rung).collect::<Result<_, Fault>>()?,
        );
        Ok(LadderView {
            season,
            play,
            started_on,
            ended_on,
            play_off_on,
            champion,
            rungs,
        })
    }

    pub(in crate::referee) fn result_view(&self, result: &GameResult) -> Result<ResultView, Fault> {
        self.named_result_view(result, self.competition_name(result.competition)?)
    }

    /// For many results, with each competition looked up once.
    pub(in crate::referee) fn views_of<'r>(
        &self,
        results: impl IntoIterator<Item = &'r GameResult>,
    ) -> Result<Vec<ResultView>, Fault> {
        let (mut names, mut views) = (BTreeMap::new(), Vec::new());
        for result in results {
            let name = match names.entry(result.competition) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => {
                    unknown.insert(self.competition_name(result.competition)?)
                }
            };
            views.push(self.named_result_view(result, name.clone())?);
        }
        Ok(views)
    }

    fn named_result_view(
        &self,
        result: &GameResult,
        competition: String,
    ) -> Result<ResultView, Fault> {
        let Played {
            players,
            outcome,
            white,
            date,
        } = result.play;
        Ok(ResultView {
            id: result.id,
            competition,
            players: self.people(players)?,
            outcome,
            white,
            date,
            state: result.state,
            is_disputed: result.is_disputed,
            can_be_disputed: result.game.is_none() && self.can_be_disputed(result),
            reason: result.reason.clone(),
        })
    }

    pub(in crate::referee) fn result_views(
        &self,
        competition: Option<CompetitionId>,
    ) -> Result<Vec<ResultView>, Fault> {
        self.views_of(&competition.map_or_else(|| self.recent_results(), |id| self.results(id))?)
    }

    pub(in crate::referee) fn tournament_view(
        &self,
        tournament: &Tournament,
    ) -> Result<TournamentView, Fault> {
        let results = self.results(tournament.id)?;
        let standings = tournament.standings(&results, self.calendar());
        let person = |id: Option<MemberId>| id.map(|id| self.person(id)).transpose();
        let people = |ids: &[MemberId]| {
            ids.iter()
                .map(|&id| self.person(id))
                .collect::<Result<Vec<_>, _>>()
        };
        let mut rounds: Vec<_> = (0..tournament.rounds())
            .map(|round| (tournament.round_name(round), Vec::new()))
            .collect();
        for (own, standing) in tournament.matches.iter().zip(&standings) {
            let pairing = own.pairing.clone().unwrap_or_default();
            rounds[own.round].1.push(MatchView {
                players: [
                    person(standing.places[0].flatten())?,
                    person(standing.places[1].flatten())?,
                ],
                is_over: standing.outcome.is_some(),
                winner: person(standing.outcome.flatten())?,
                is_unplayed: pairing.verdict.is_some(),
                deadline: own.deadline,
                handicap: pairing.handicap,
                games: pairing.games,
                results: standing.results.iter().map(|result| result.id).collect(),
            });
        }
        let rows = if tournament.format == Format::AllPlayAll && tournament.is_drawn() {
            cross_table(tournament, &standings)
        } else {
            Vec::new()
        };
        let mut table = Vec::new();
        for row in &rows {
            let scores = rows
                .iter()
                .map(|other| {
                    row.scores
                        .iter()
                        .find(|&&(opponent, _)| opponent == other.member)
                        .map(|&(_, score)| score)
                })
                .collect();
            table.push(TableLine {
                place: row.place,
                member: self.person(row.member)?,
                points: row.points,
                tie_break: row.tie_break,
                scores,
            });
        }
        let Tournament {
            id,
            kind,
            format,
            play,
            closes,
            seed,
            ..
        } = *tournament;
        let (entrants, winners) = (
            people(&tournament.entrants)?,
            tournament.winners.as_deref().map(people).transpose()?,
        );
        Ok(TournamentView {
            id,
            kind,
            name: tournament.name.clone(),
            format,
            play,
            closes,
            entrants,
            seed,
            rounds,
            table,
            winners,
        })
    }

    /// A season's file includes its play-off. Rematches and Armageddon are faster games, and are left out.
    pub(in crate::referee) fn rated_games(&self, id: CompetitionId) -> Result<RatedGames, Fault> {
        let mut results = if self.tournament(id)?.is_some() {
            Vec::new()
        } else {
            self.results(id)?
        };
        let is_wanted = |tournament: &&Tournament| {
            tournament.id == id && tournament.kind != TournamentKind::Cup
                || tournament.kind == TournamentKind::PlayOff(id)
        };
        for tournament in self.tournaments()?.iter().filter(is_wanted) {
            let own = self.results(tournament.id)?;
            let first_game = |(fixture, standing): (usize, &Progress<'_>)| {
                let (mut result, players) =
                    (standing.counted().next()?.clone(), standing.players()?);
                // The pairing gave the colours, unless the report says otherwise.
                result
                    .play
                    .white
                    .get_or_insert(players[tournament.white(fixture, 0)]);
                Some(result)
            };
            results.extend(
                tournament
                    .standings(&own, self.calendar())
                    .iter()
                    .enumerate()
                    .filter_map(first_game),
            );
        }
        let mut games: Vec<Played> = results
            .iter()
            .filter(|result| result.is_rated())
            .map(|result| result.play)
            .collect();
        games.sort_by_key(|game| game.date);
        let members = self
            .members()?
            .into_iter()
            .filter(|member| games.iter().any(|game| game.involves(member.id)));
        let players = members.map(|member| {
            (
                member.id,
                member.split_name().0.to_owned(),
                member.split_name().1.to_owned(),
                member.ecf_code.clone(),
            )
        });
        Ok(RatedGames {
            name: self.competition_name(id)?,
            players: players.collect(),
            games,
        })
    }
}
