//! What a mail would do at the starting position. The reader and the planner are the real ones; only the club is not.

use super::message::Proof;
use super::order::{Command, Order, Prominence};
use super::plan::likeliest;
use super::planner::Planner;
use super::read::known::Known;
use super::read::reading;
use super::steps::Step;
use super::words::OwnWords;
use crate::chess::{BySide, Letters, Start};
use crate::club::{
    Club, CompetitionId, Game, GameId, GameResult, Invitation, Ladder, Member, MemberId, Name,
    Outages, RatedResult, ResultId, Time, Tournament,
};
use crate::intent::Intent;
use crate::notice::{About, Topic};
use crate::referee::{Counters, Error, Fault, Moment, Records, Tx};

const WRITER: MemberId = MemberId(1);

/// Who is taken to be playing.
pub struct Stage {
    pub writer: Name,
    /// The mail answers one about the game against the first.
    pub opponents: Vec<Name>,
    /// None for a writer who has chosen none.
    pub letters: Option<Letters>,
}

/// Moves are in SAN, and other commands go by their first word.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    pub text: String,
    /// Empty if the writer would be asked.
    pub commands: Vec<String>,
    pub proposes: Vec<String>,
    pub unknown_lines: Vec<String>,
}

pub fn explain(words: &OwnWords, stage: &Stage) -> Result<Explanation, Fault> {
    let (club, now) = (Club::nameless(), Time::UNIX_EPOCH);
    let records = StageRecords { stage, club: &club };
    let moment = Moment {
        now,
        wall_clock: now,
        arrived: now,
        read_until: now,
        trouble_since: None,
        is_rehearsal: true,
        lot: 0,
    };
    let tx = Tx::new(&records, &club, moment)?;
    let member = tx.member(WRITER)?;
    let about = About::Game {
        id: game_against(0),
        revision: 0,
    };
    let mut known = Known::of_settings(&club, &member);
    known.add_names(
        &tx,
        &member,
        Topic {
            about,
            question: None,
        },
    )?;
    let read = reading::read(
        words,
        &Known {
            assumes_members: true,
            ..known
        },
    );

    let is_exact = read.reading.exact().is_some();
    let mut orders = read.reading.orders().to_vec();
    if !is_exact {
        orders = likeliest(orders);
        // With no question open, "no" and "yes" among other words are only words.
        orders.retain(|order| !order.command.is_answer());
    }
    let planner = Planner {
        tx: &tx,
        member,
        proof: Proof::Provider,
        about,
        may_be_repeating: false,
    };
    let (mut words, mut would_ask) = (Vec::new(), !is_exact);
    // What is not played in a game depends on the club, so it is shown as it was read.
    let (played, others): (Vec<Order>, Vec<Order>) = orders
        .iter()
        .cloned()
        .partition(|order| order.command.is_played());
    for step in planner.steps(played)? {
        match planner.plan(&step, is_exact, false) {
            Ok(plan) => {
                would_ask |= plan.doubt.is_some();
                words.extend(step_words(&step, &plan.intents, &orders));
            }
            Err(Error::Refused(_)) => would_ask = true,
            Err(Error::Fault(fault)) => return Err(fault),
        }
    }
    for order in others
        .iter()
        .filter(|order| !order.command.is_unreadable() && order.prominence < Prominence::Mentioned)
    {
        words.push((position(&orders, order), order.command.word().to_owned()));
    }
    words.sort_by_key(|&(position, _)| position);
    let words = words.into_iter().map(|(_, word)| word).collect();
    let (commands, proposes) = if would_ask {
        (Vec::new(), words)
    } else {
        (words, Vec::new())
    };
    Ok(Explanation {
        text: read.text,
        commands,
        proposes,
        unknown_lines: read.rest.unsure_lines,
    })
}

fn position(orders: &[Order], order: &Order) -> usize {
    orders
        .iter()
        .position(|other| other == order)
        .unwrap_or_default()
}

/// The moves of a step's actions and the words of its other orders, each with its place in the mail.
fn step_words(step: &Step, intents: &[Intent], all: &[Order]) -> Vec<(usize, String)> {
    let actions = || intents.iter().filter_map(Intent::game_action);
    let mut words = Vec::new();
    if let Some(order) = step.orders.iter().find(|order| order.command.is_move()) {
        words.extend(
            actions()
                .flat_map(|action| &action.moves)
                .map(|san| (position(all, order), san.clone())),
        );
    }
    for order in step
        .orders
        .iter()
        .filter(|order| !order.command.is_move() && !order.command.is_unreadable())
    {
        let is_planned = match order.command {
            // No draw is on offer at the starting position, so the mere word is not asked about.
            Command::AcceptDraw if order.prominence == Prominence::Mentioned => false,
            Command::Resign | Command::AcceptDraw => {
                actions().any(|action| action.declaration.is_some() && action.moves.is_empty())
            }
            Command::StillThinking => actions().any(|action| action.announce),
            _ => true,
        };
        words.extend(is_planned.then(|| (position(all, order), order.command.word().to_owned())));
    }
    words
}

/// Far from any number that a mail would name, since "game 17" is a game of its own.
fn game_against(opponent: usize) -> GameId {
    GameId(u32::MAX - u32::try_from(opponent).unwrap_or_default())
}

/// A club in which the writer is an organiser, and has White in a new game of every number.
struct StageRecords<'a> {
    stage: &'a Stage,
    club: &'a Club,
}

impl Records for StageRecords<'_> {
    fn member(&self, id: MemberId) -> Result<Option<Member>, Fault> {
        Ok(self.members()?.into_iter().find(|member| member.id == id))
    }

    fn members(&self) -> Result<Vec<Member>, Fault> {
        let mut writer = Member {
            organiser: true,
            ..Member::new(WRITER, self.stage.writer.clone())
        };
        if let Some(letters) = self.stage.letters {
            writer
                .preferences
                .set(crate::club::Setting::Pieces(letters));
        }
        let unnamed = self.stage.opponents.is_empty().then(Name::unknown);
        let opponents = (2..).zip(self.stage.opponents.iter().cloned().chain(unnamed));
        Ok([writer]
            .into_iter()
            .chain(opponents.map(|(id, name)| Member::new(MemberId(id), name)))
            .collect())
    }

    fn game(&self, id: GameId) -> Result<Option<Game>, Fault> {
        let opponent =
            (0..self.stage.opponents.len()).find(|&opponent| game_against(opponent) == id);
        let players = BySide {
            white: WRITER,
            black: MemberId(2 + opponent.map_or(0, |_| u32::MAX - id.0)),
        };
        let rules = &self.club.rules;
        Ok(Some(Game::new(
            id,
            players,
            Start::default(),
            rules.default_rate,
            rules.clock,
            Time::UNIX_EPOCH,
        )?))
    }

    fn games_of(&self, _: MemberId, _: bool) -> Result<Vec<GameId>, Fault> {
        Ok((0..self.stage.opponents.len().max(1))
            .map(game_against)
            .collect())
    }

    fn counters(&self) -> Result<Counters, Fault> {
        Ok(Counters::default())
    }

    fn rated_results(&self) -> Result<Vec<(GameId, RatedResult)>, Fault> {
        Ok(Vec::new())
    }

    fn invitations(&self) -> Result<Vec<Invitation>, Fault> {
        Ok(Vec::new())
    }

    fn outages(&self) -> Result<Outages, Fault> {
        Ok(Outages::default())
    }

    fn ladders(&self) -> Result<Vec<Ladder>, Fault> {
        Ok(Vec::new())
    }

    fn tournament(&self, _: CompetitionId) -> Result<Option<Tournament>, Fault> {
        Ok(None)
    }

    fn tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(Vec::new())
    }

    fn result(&self, _: ResultId) -> Result<Option<GameResult>, Fault> {
        Ok(None)
    }

    fn results(&self, _: CompetitionId) -> Result<Vec<GameResult>, Fault> {
        Ok(Vec::new())
    }
}
