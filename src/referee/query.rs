//! Questions about the club that change nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    CompetitionRefusal, Entry, Error, Fault, GameLine, GameView, LadderView, Person, RatedGames,
    Refusal, ResultView, Session, TournamentView,
};
use crate::club::{Dates, Game, GameId, Ladder, Member, Outages, Standing};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Query {
    Members,
    Member(String),
    Games {
        member: Option<String>,
        only_running: bool,
    },
    Game(GameId),
    Pgn(GameId),
    /// Games as one PGN: all of them, or a member's, or a competition's. `is_timed` adds the time of each move.
    Export {
        member: Option<String>,
        competition: Option<String>,
        is_timed: bool,
    },
    Leave(String),
    MemberHistory(String),
    GameHistory(GameId),
    /// The present season, unless another is named.
    Ladder(Option<u32>),
    Tournament(String),
    /// Of one season of the ladder, or else all recent ones.
    Results(Option<u32>),
    RatedLadderGames(Option<u32>),
    RatedGames(String),
    Outages,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Members(Vec<Member>),
    Member {
        member: Box<Member>,
        games: Vec<GameLine>,
    },
    Games(Vec<GameView>),

    Game(Box<GameView>),
    Pgn(String),
    Leave(LeaveView),
    Ladder(LadderView),
    Tournament(Box<TournamentView>),
    Results(Vec<ResultView>),
    RatedGames(RatedGames),
    Outages(Outages),
    History {
        entries: Vec<Entry>,
        people: Vec<Person>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeaveView {
    pub member: Person,
    pub periods: Vec<Dates>,
    pub left: BTreeMap<i32, i64>,
}

impl Session<'_> {
    pub fn query(&mut self, query: &Query) -> Result<Result<Answer, Refusal>, Fault> {
        self.shows_full_names = true;
        self.attempt(|session| session.answer(query))
    }

    /// The member that the command line means.
    pub fn identify(&mut self, text: &str) -> Result<Result<Member, Refusal>, Fault> {
        self.attempt(|session| session.find_member(text))
    }

    fn answer(&self, query: &Query) -> Result<Answer, Error> {
        Ok(match query {
            Query::Members => Answer::Members(
                self.members()?
                    .into_iter()
                    .filter(|member| member.standing != Standing::Erased)
                    .collect(),
            ),

            Query::Member(text) => {
                let member = self.find_member(text)?;
                Answer::Member {
                    games: self.game_lines(member.id)?,
                    member: Box::new(member),
                }
            }
            Query::Games {
                member,
                only_running,
            } => {
                let games = self.games_for(member.as_deref(), *only_running)?;
                let wanted = games
                    .iter()
                    .filter(|game| game.is_running() || !only_running);
                Answer::Games(
                    wanted
                        .map(|game| self.view(game).map(|view| *view))
                        .collect::<Result<_, _>>()?,
                )
            }
            Query::Ladder(season) => Answer::Ladder(self.ladder_view(self.season(*season)?)?),
            Query::Tournament(name) => Answer::Tournament(Box::new(
                self.tournament_view(&self.find_tournament(name)?)?,
            )),
            Query::Results(season) => Answer::Results(
                self.result_views(
                    season
                        .map(|season| self.season(Some(season)))
                        .transpose()?
                        .map(|ladder| ladder.id),
                )?,
            ),
            Query::RatedLadderGames(season) => {
                Answer::RatedGames(self.rated_games(self.season(*season)?.id)?)
            }
            Query::Outages => Answer::Outages(self.records.outages()?),
            Query::RatedGames(name) => {
                Answer::RatedGames(self.rated_games(self.find_tournament(name)?.id)?)
            }
            Query::Game(id) => Answer::Game(self.view(&self.game(*id)?)?),
            Query::Pgn(id) => Answer::Pgn(self.pgn(&self.game(*id)?, false)?),
            Query::Export {
                member,
                competition,
                is_timed,
            } => Answer::Pgn(self.export(member.as_deref(), competition.as_deref(), *is_timed)?),
            Query::Leave(text) => Answer::Leave(self.leave_view(&self.find_member(text)?)),
            Query::MemberHistory(text) => {
                self.history(self.records.member_history(self.find_member(text)?.id)?)?
            }
            Query::GameHistory(id) => {
                self.history(self.records.game_history(self.game(*id)?.id)?)?
            }
        })
    }

    pub(super) fn season(&self, season: Option<u32>) -> Result<Ladder, Error> {
        let found = self
            .ladders()?
            .into_iter()
            .rfind(|ladder| season.is_none_or(|season| season == ladder.season));
        found.ok_or_else(|| {
            season
                .map_or(CompetitionRefusal::NoLadder, |season| {
                    CompetitionRefusal::NoSuchCompetition(format!("season {season}"))
                })
                .into()
        })
    }

    /// One member's games, or else all that there are.
    pub(super) fn games_for(
        &self,
        member: Option<&str>,
        only_running: bool,
    ) -> Result<Vec<Game>, Error> {
        match member {
            Some(text) => Ok(self.games_of(self.find_member(text)?.id, only_running)?),
            None => (1..=self.records.counters()?.game)
                .map(|id| self.game(GameId(id)))
                .collect(),
        }
    }

    /// An organiser may be the opponent, so conditional moves are kept from them too.
    fn history(&self, mut entries: Vec<Entry>) -> Result<Answer, Error> {
        for entry in entries
            .iter_mut()
            .filter(|entry| !entry.secret_lines.is_empty())
        {
            let games = entry
                .games
                .iter()
                .map(|&id| self.game(id))
                .collect::<Result<Vec<_>, _>>()?;
            let plays_on = |author| {
                self.records
                    .games_of(author, true)
                    .map(|running| !running.is_empty())
            };
            if games.iter().any(Game::is_running)
                || games.is_empty() && entry.author.map_or(Ok(false), plays_on)?
            {
                entry.text = super::records::conceal(&entry.text, &entry.secret_lines);
            }
        }
        Ok(Answer::History {
            entries,
            people: self.members()?.iter().map(Person::in_full).collect(),
        })
    }

    pub fn leave_view(&self, member: &Member) -> LeaveView {
        LeaveView {
            member: self.name(member),
            periods: member.leave.periods().collect(),
            left: member
                .leave
                .left_by_year(self.today(), self.club.rules.leave),
        }
    }
}
