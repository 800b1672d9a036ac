//! D1: the part of a long table that one reader is sent.
//!
//! A table is cut before its letter is stored, so that a mail to every member costs no more than their number.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use crate::club::{Date, Format, MemberId, Play};
use crate::referee::{LadderView, MatchView, Person, TableLine, TournamentView};

/// How much of a table a letter shows.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    Whole,
    /// The top, and the rows around the reader.
    Short,
    /// The same with fewer rows, for a letter that is about something else.
    Glance,
}

/// What one reader is shown of the ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LadderExcerpt {
    pub play: Play,
    pub started_on: Option<Date>,
    pub ended_on: Option<Date>,
    pub play_off_on: Option<Date>,
    /// How many rungs the whole ladder has.
    pub size: usize,
    pub rungs: Vec<ShownRung>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownRung {
    /// Rungs are counted from 1.
    pub number: usize,
    pub member: Person,
    pub active: bool,
    pub games: usize,
    pub movement: Movement,
    /// The reader may challenge this player.
    pub is_target: bool,
}

/// How a player has moved since the last digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    None,
    New,
    From(usize),
}

/// A ladder, ready to be cut for many readers.
pub struct LadderCutter {
    view: LadderView,
    now: HashMap<MemberId, usize>,
    before: HashMap<MemberId, usize>,
}

impl Extent {
    /// The rows to show, in order. `own` are those that concern the reader.
    fn rows(self, size: usize, own: Option<Range<usize>>) -> BTreeSet<usize> {
        let (top, around) = match self {
            Self::Short if size > 50 => (10, 5),
            Self::Glance if size > 12 => (3, 2),
            _ => return (0..size).collect(),
        };
        let near = own.map_or(0..0, |own| {
            own.start.min(own.end.saturating_sub(around + 1))..size.min(own.end + around)
        });
        (0..top).chain(near).collect()
    }

    fn cut<T: Clone>(self, rows: &[T], is_own: impl Fn(&T) -> bool) -> Vec<T> {
        let own = rows.iter().position(is_own).map(|at| at..at + 1);
        let shown = self.rows(rows.len(), own).into_iter();
        shown.map(|at| rows[at].clone()).collect()
    }
}

impl LadderExcerpt {
    pub fn rung_of(&self, member: MemberId) -> Option<&ShownRung> {
        self.rungs.iter().find(|rung| rung.member.id == member)
    }
}

impl LadderCutter {
    /// `before` is the order from which movement is shown. It is empty if none is to be.
    pub fn new(view: LadderView, before: &[MemberId]) -> Self {
        let now = view.rungs.iter().map(|rung| rung.member.id);
        Self {
            now: now.zip(0..).collect(),
            before: before.iter().copied().zip(0..).collect(),
            view,
        }
    }

    pub fn order(&self) -> Vec<MemberId> {
        self.view.rungs.iter().map(|rung| rung.member.id).collect()
    }

    /// It always has the reader's own rung, and those whom they may challenge.
    pub fn for_reader(&self, reader: MemberId, extent: Extent) -> Box<LadderExcerpt> {
        let view = &self.view;
        let own = self.now.get(&reader).copied();
        let targets = own.map_or(&[][..], |own| &view.rungs[own].may_challenge);
        let highest = targets.iter().filter_map(|id| self.now.get(id)).min();
        let concerned = own.map(|own| highest.copied().unwrap_or(own)..own + 1);
        let show = |at: usize| {
            let rung = &view.rungs[at];
            ShownRung {
                number: at + 1,
                member: rung.member.clone(),
                active: rung.active,
                games: rung.games,
                movement: self.movement(rung.member.id, at),
                is_target: targets.contains(&rung.member.id),
            }
        };
        let size = view.rungs.len();
        Box::new(LadderExcerpt {
            play: view.play,
            started_on: view.started_on,
            ended_on: view.ended_on,
            play_off_on: view.play_off_on,
            size,
            rungs: extent.rows(size, concerned).into_iter().map(show).collect(),
        })
    }

    fn movement(&self, member: MemberId, at: usize) -> Movement {
        match self.before.get(&member) {
            Some(&was) if was != at => Movement::From(was + 1),
            None if !self.before.is_empty() => Movement::New,
            _ => Movement::None,
        }
    }
}

/// A tournament with only the matches that are being played, for the digest.
pub fn under_way(mut view: TournamentView) -> TournamentView {
    for (_, matches) in &mut view.rounds {
        if matches.iter().any(MatchView::is_under_way) {
            matches.retain(|own| own.opponents().is_some());
        } else {
            matches.clear();
        }
    }
    view
}

/// A tournament with its table and its list of matches cut for one reader. Their own matches always stay.
pub fn tournament(view: &TournamentView, reader: MemberId) -> TournamentView {
    let size = view.matches().count();
    // The table of a section says what its games would.
    let shown = if view.format == Format::Section {
        BTreeSet::new()
    } else {
        Extent::Short.rows(size, None)
    };
    let mut rounds = Vec::new();
    // The top of a list of matches is its last, since that has the final.
    let mut from_last = (0..size).rev();
    for (name, matches) in &view.rounds {
        let numbered = matches.iter().zip(from_last.by_ref());
        let kept = numbered.filter(|(own, at)| shown.contains(at) || own.has_player(reader));
        rounds.push((*name, kept.map(|(own, _)| own.clone()).collect()));
    }
    let mut table = Extent::Short.cut(&view.table, |line: &TableLine| line.member.id == reader);
    // No letter shows a cross-table, or names the entrants.
    for line in &mut table {
        (line.scores, line.rounds) = Default::default();
    }
    let entrants = view.entrants.iter().filter(|own| own.id == reader);
    TournamentView {
        is_excerpt: shown.len() < size || table.len() < view.table.len(),
        entrants: entrants.cloned().collect(),
        rounds,
        table,
        title: view.title.clone(),
        winners: view.winners.clone(),
        terms: view.terms.clone(),
        teams: view.teams.clone(),
        swiss: view.swiss.clone(),
        ..*view
    }
}
