//! Snapshots of games for readers: all that a mail or a page shows, taken at one instant.

use serde::{Deserialize, Serialize};

use super::{Error, Fault, Notice, Session};
use crate::chess::{BadPosition, BySide, Conditions, Line, Side, Start};
use crate::club::{
    ClockRules, Dates, End, Fingerprint, Game, GameId, Member, MemberId, Name, Rate, Score, Span,
    Time,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub name: Name,
}

impl Person {
    /// For organisers only, since it shows a junior's surname.
    pub fn in_full(member: &Member) -> Self {
        Self {
            id: member.id,
            name: member.name.clone(),
        }
    }
}

impl From<&Member> for Person {
    fn from(member: &Member) -> Self {
        Self {
            id: member.id,
            name: member.public_name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    pub revision: u16,
    /// The revision that the last undo made.
    pub undone_at: u16,
    pub players: BySide<Person>,
    /// Its name; none for a friendly.
    pub competition: Option<String>,
    pub start: Start,
    pub moves: Vec<String>,
    pub rate: Rate,
    pub rules: ClockRules,
    pub started_at: Time,
    pub to_move: Side,
    pub moves_made: BySide<i64>,
    pub time_left: BySide<Span>,
    /// The same, less a penalty that would come before the deadline.
    pub safe_time: BySide<Span>,
    /// The last instant at which the player to move is in time.
    pub deadline: Option<Time>,
    /// The last instant for a move that escapes the penalty of C6, while that is still to come.
    pub penalty_deadline: Option<Time>,
    /// The last instant for the notice of C5, while that would spare the penalty.
    pub notice_deadline: Option<Time>,
    pub is_penalised: bool,
    pub marks: Vec<String>,
    pub draw_offer: Option<Side>,
    /// G2: the moves that each side must make before its next offer.
    pub moves_until_offer: BySide<i64>,
    /// Empty, unless the view was made for their owner alone.
    pub conditions: Conditions,
    /// The leave that is running.
    pub away: BySide<Option<Dates>>,
    /// The leave that is running or still to come.
    pub leave: BySide<Vec<Dates>>,
    pub is_suspended: BySide<bool>,
    /// C11: the clock stands still, since a warning has not reached the player to move.
    #[serde(default)]
    pub is_held: bool,
    /// `say` is off in a junior's games.
    pub can_talk: bool,
    pub end: Option<End>,
}

/// A running game in one member's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLine {
    pub id: GameId,
    pub opponent: Person,
    pub side: Side,
    pub is_to_move: bool,
    pub deadline: Option<Time>,
    pub penalty_deadline: Option<Time>,
}

impl GameView {
    pub fn line(&self) -> Result<Line, BadPosition> {
        Line::replay(&self.start, self.moves.iter().map(String::as_str))
    }

    /// Adds what only this member may see.
    pub(super) fn for_reader(mut self: Box<Self>, game: &Game, reader: MemberId) -> Box<Self> {
        if let Some(side) = game.side_of(reader).filter(|_| game.is_running()) {
            self.conditions = game.conditions[side].clone();
        }
        self
    }

    /// Takes the times from a later view of the same position.
    pub(super) fn copy_clocks(&mut self, later: &Self) {
        self.time_left = later.time_left;
        self.safe_time = later.safe_time;
        self.deadline = later.deadline;
        self.penalty_deadline = later.penalty_deadline;
        self.notice_deadline = later.notice_deadline;
        self.is_held = later.is_held;
    }

    /// G2: whether a side may offer a draw now, or together with its next move.
    pub fn may_offer_draw(&self, side: Side, with_move: bool) -> bool {
        self.moves_until_offer[side] <= i64::from(with_move)
            && (self.draw_offer.is_none() || with_move && self.draw_offer != Some(side))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let players = BySide::new_with(|side| self.players[side].id);
        Fingerprint::of(
            players,
            self.revision,
            self.moves.iter().map(String::as_str),
        )
    }

    pub fn title(&self) -> String {
        format!(
            "Game {}: {} v {}",
            self.id, self.players.white.name, self.players.black.name
        )
    }

    pub fn result(&self) -> Score {
        self.end.map_or(Score::Void, |end| end.score)
    }

    pub fn side_of(&self, member: MemberId) -> Option<Side> {
        self.players.find(|player| player.id == member)
    }

    pub fn waits_for(&self, member: MemberId) -> bool {
        self.end.is_none() && self.players[self.to_move].id == member
    }
}

fn urgency(is_to_move: bool, penalty_deadline: Option<Time>, deadline: Option<Time>) -> impl Ord {
    (
        !is_to_move,
        penalty_deadline.or(deadline).unwrap_or(Time::MAX_UTC),
    )
}

impl Session<'_> {
    pub fn person(&self, id: MemberId) -> Result<Person, Fault> {
        Ok(self.name(&self.member(id)?))
    }

    pub(super) fn name(&self, member: &Member) -> Person {
        if self.shows_full_names {
            Person::in_full(member)
        } else {
            member.into()
        }
    }

    pub(super) fn view(&self, game: &Game) -> Result<Box<GameView>, Fault> {
        let members = BySide::try_new_with(|side| self.member(game.players[side]))?;
        let clock = game.clock(&self.pauses(&members[game.to_move]));
        let (now, counted) = (self.moment.now, self.counted(self.moment.now));
        let time_left = game.time_left(&clock, counted);
        let mut safe_time = time_left;
        if game.is_running() {
            safe_time[game.to_move] = clock.limit() - clock.spent(counted);
        }
        let while_running = |time: Option<Time>| time.filter(|_| game.is_running());
        Ok(Box::new(GameView {
            id: game.id,
            revision: game.revision,
            undone_at: game.undone_at,
            players: BySide::new_with(|side| self.name(&members[side])),
            competition: game
                .competition
                .map(|id| self.competition_name(id))
                .transpose()?,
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
            away: BySide::new_with(|side| members[side].leave.current(now)),
            leave: BySide::new_with(|side| members[side].leave.coming(now).collect()),
            is_suspended: BySide::new_with(|side| members[side].is_suspended(now)),
            is_held: game.is_held(),
            can_talk: self.can_talk(game)?,
            end: game.end,
        }))
    }

    /// With the reader's own conditional moves, so that nobody takes a line for gone that still stands.
    pub fn view_of(
        &self,
        game: Option<GameId>,
        reader: MemberId,
    ) -> Result<Option<Box<GameView>>, Fault> {
        let game = game
            .map(|id| self.game(id))
            .transpose()
            .map_err(Error::into_fault)?;
        game.map(|game| Ok(self.view(&game)?.for_reader(&game, reader)))
            .transpose()
    }

    pub fn game_line(&self, member: MemberId, game: &Game) -> Result<GameLine, Fault> {
        let side = game
            .side_of(member)
            .ok_or_else(|| Fault::Bug(format!("member {member} is not in game {}", game.id)))?;
        let clock = self.clock(game)?;
        Ok(GameLine {
            id: game.id,
            opponent: self.person(game.players[!side])?,
            side,
            is_to_move: game.to_move == side,
            deadline: clock.deadline(),
            penalty_deadline: clock.penalty_deadline(self.counted(self.moment.now)),
        })
    }

    /// The member's running games, the most urgent first.
    pub fn game_lines(&self, member: MemberId) -> Result<Vec<GameLine>, Fault> {
        let mut lines = self
            .running_games(member)?
            .iter()
            .map(|game| self.game_line(member, game))
            .collect::<Result<Vec<_>, _>>()?;
        lines.sort_by_key(|line| urgency(line.is_to_move, line.penalty_deadline, line.deadline));
        Ok(lines)
    }

    /// The member's running games as only they may see them, the most urgent first.
    pub fn own_games(&self, member: MemberId) -> Result<Vec<GameView>, Fault> {
        let view = |game: &Game| Ok(*self.view(game)?.for_reader(game, member));
        let mut views = self
            .running_games(member)?
            .iter()
            .map(view)
            .collect::<Result<Vec<_>, Fault>>()?;
        views.sort_by_key(|view| {
            urgency(view.waits_for(member), view.penalty_deadline, view.deadline)
        });
        Ok(views)
    }

    /// The answer to `games`.
    pub(super) fn overview(&self, id: MemberId) -> Result<Notice, Fault> {
        let member = self.member(id)?;
        Ok(Notice::Games {
            games: self.game_lines(id)?,
            invited_by: self
                .invitations_to(id)?
                .iter()
                .map(|invitation| self.person(invitation.from))
                .collect::<Result<_, _>>()?,
            leave: member.leave.coming(self.moment.now).collect(),
            left: self.leave_view(&member).left.into_iter().collect(),
        })
    }
}
