//! An organiser's questions about the club, which change nothing.

use serde::{Deserialize, Serialize};

use crate::club::{Game, GameId, Member, MemberId, Outages, Standing, Time, TournamentReport};
use crate::dialogue::lookup;
use crate::notice::{Exchange, HistoryEntry, Stranger};
use crate::referee::{
    Error, Fault, GameLine, GameView, Honour, LadderView, LeaveView, Person, RatedGames,
    RatingLine, Refusal, ResultView, TournamentView, Tx, games, ladder, results, views,
};
use crate::text::{self, Language};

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
    Honours,
    Rules,
    Strangers,
    Tournaments,
    /// A tournament for FIDE's report file.
    Report(String),
    Ratings,
    /// Games as a visitor to the website may have them, who may have signed in.
    Public(Option<MemberId>, Box<Query>),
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
        entries: Vec<HistoryLine>,
        people: Vec<Person>,
    },
    Honours(Vec<Honour>),
    Rules(Vec<(String, u16)>),
    Strangers(Vec<Stranger>),
    Tournaments(Vec<TournamentView>),
    Report(Box<TournamentReport>),
    Ratings(Vec<RatingLine>),
}

/// An entry of the history, in words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HistoryLine {
    pub at: Time,
    pub author: Option<MemberId>,
    pub text: String,
    pub games: Vec<GameId>,
    /// Each letter's reader and kind.
    pub sent: Vec<(MemberId, String)>,
}

pub fn query(exchange: &mut Exchange<'_>, query: &Query) -> Result<Result<Answer, Refusal>, Fault> {
    exchange.show_full_names();
    exchange.attempt(|exchange| answer(exchange, query))
}

fn answer(exchange: &Exchange<'_>, query: &Query) -> Result<Answer, Error> {
    let (tx, records) = (exchange.tx(), exchange.records());
    Ok(match query {
        Query::Members => Answer::Members(
            tx.members()?
                .into_iter()
                .filter(|member| member.standing != Standing::Erased)
                .map(|member| with_letters(tx, member))
                .collect(),
        ),
        Query::Member(text) => {
            let member = lookup::member(tx, text)?;
            Answer::Member {
                games: views::game_lines(tx, member.id)?,
                member: Box::new(with_letters(tx, member)),
            }
        }
        Query::Games {
            member,
            only_running,
        } => {
            let listed = games_of(tx, member.as_deref(), *only_running)?;
            Answer::Games(
                listed
                    .iter()
                    .map(|game| views::game(tx, game))
                    .collect::<Result<_, _>>()?,
            )
        }
        Query::Game(id) => Answer::Game(Box::new(views::game_to_rule_on(
            tx,
            &games::named(tx, *id)?,
            None,
        )?)),
        Query::Pgn(_) | Query::Export { .. } => pgn(tx, query, |_| Ok(()))?,
        Query::Public(reader, inner) => pgn(tx, inner, |game| {
            views::hide_latest_moves(tx, game, *reader).map(drop)
        })?,
        Query::Tournaments => Answer::Tournaments(views::tournaments(tx, |_| true)?),
        Query::Report(name) => {
            Answer::Report(Box::new(views::report(tx, &lookup::tournament(tx, name)?)?))
        }
        Query::Ratings => Answer::Ratings(views::ratings(tx)?),
        Query::Leave(text) => Answer::Leave(views::leave(tx, &lookup::member(tx, text)?)),
        Query::MemberHistory(text) => {
            history(tx, records.member_history(lookup::member(tx, text)?.id)?)?
        }
        Query::GameHistory(id) => history(tx, records.game_history(games::named(tx, *id)?.id)?)?,
        Query::Ladder(season) => Answer::Ladder(views::ladder(tx, ladder::season(tx, *season)?)?),
        Query::Tournament(name) => Answer::Tournament(Box::new(views::tournament(
            tx,
            &lookup::tournament(tx, name)?,
        )?)),
        Query::Results(None) => Answer::Results(views::results(tx, &results::recent(tx)?)?),
        Query::Results(season) => Answer::Results(views::results(
            tx,
            &tx.results(ladder::season(tx, *season)?.id)?,
        )?),
        Query::RatedLadderGames(season) => {
            Answer::RatedGames(views::rated_games(tx, ladder::season(tx, *season)?.id)?)
        }
        Query::RatedGames(name) => {
            Answer::RatedGames(views::rated_games(tx, lookup::competition(tx, name)?)?)
        }
        Query::Honours => Answer::Honours(views::honours(tx)?),
        Query::Rules => Answer::Rules(tx.club().rules.numbers()),
        Query::Strangers => Answer::Strangers(exchange.office()?.strangers),
        Query::Outages => Answer::Outages(tx.past_outages()?),
    })
}

fn pgn(
    tx: &Tx<'_>,
    query: &Query,
    prepare: impl FnMut(&mut Game) -> Result<(), Fault>,
) -> Result<Answer, Error> {
    let (mut listed, is_timed) = match query {
        Query::Pgn(id) => (vec![games::named(tx, *id)?], false),
        Query::Export {
            member,
            competition,
            is_timed,
        } => (
            exported(tx, member.as_deref(), competition.as_deref())?,
            *is_timed,
        ),
        _ => (Vec::new(), false),
    };
    listed.iter_mut().try_for_each(prepare)?;
    Ok(Answer::Pgn(views::pgn(tx, &listed, is_timed)?))
}

/// A member with the piece letters that hold for them, which may be those of their language.
fn with_letters(tx: &Tx<'_>, mut member: Member) -> Member {
    member.preferences.letters = text::letters_of(tx.club(), member.preferences);
    member
}

/// One member's games, or else all that there are.
fn games_of(tx: &Tx<'_>, member: Option<&str>, only_running: bool) -> Result<Vec<Game>, Error> {
    let ids = match member {
        Some(text) => tx.game_ids_of(lookup::member(tx, text)?.id, only_running)?,
        None => (1..=tx.counters()?.game).map(GameId).collect(),
    };
    let mut listed = Vec::new();
    for id in ids {
        let game = games::named(tx, id)?;
        if game.is_running() || !only_running {
            listed.push(game);
        }
    }
    Ok(listed)
}

fn exported(
    tx: &Tx<'_>,
    member: Option<&str>,
    competition: Option<&str>,
) -> Result<Vec<Game>, Error> {
    let Some(competition) = competition else {
        return games_of(tx, member, false);
    };
    let mut played = views::games_in(tx, lookup::competition(tx, competition)?)?;
    if let Some(text) = member {
        let id = lookup::member(tx, text)?.id;
        played.retain(|game| game.side_of(id).is_some());
    }
    Ok(played)
}

fn history(tx: &Tx<'_>, entries: Vec<HistoryEntry>) -> Result<Answer, Fault> {
    let mut lines = Vec::new();
    for entry in entries {
        let hidden: &[usize] = if is_secret(tx, &entry)? {
            &entry.secret_lines
        } else {
            &[]
        };
        let text = text::history(Language::ENGLISH, &entry, hidden);
        lines.push(HistoryLine {
            at: entry.at,
            author: entry.author,
            text,
            games: entry.games,
            sent: entry.sent,
        });
    }
    Ok(Answer::History {
        entries: lines,
        people: tx.members()?.iter().map(Person::in_full).collect(),
    })
}

/// An organiser may be the opponent, so conditional moves are kept from them too while they can matter.
fn is_secret(tx: &Tx<'_>, entry: &HistoryEntry) -> Result<bool, Fault> {
    if entry.secret_lines.is_empty() {
        return Ok(false);
    }
    for &id in &entry.games {
        if tx.game(id)?.is_running() {
            return Ok(true);
        }
    }
    match entry.author {
        Some(author) if entry.games.is_empty() => Ok(!tx.game_ids_of(author, true)?.is_empty()),
        _ => Ok(false),
    }
}
