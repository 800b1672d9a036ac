//! Snapshots of games for readers: all that a mail or a page shows, taken at one instant.

use serde::{Deserialize, Serialize};

use super::{Fault, Notice, Session};
use crate::chess::{BadPosition, BySide, Line, Side, Start, pgn};
use crate::club::{ClockRules, Dates, End, Ending, Game, GameId, Member, MemberId, Name, Rate, Score, Span, Time};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub name: Name,
}

impl Person {
    /// For organisers only, since it shows a junior's surname.
    pub fn in_full(member: &Member) -> Self {
        Self { id: member.id, name: member.name.clone() }
    }
}

impl From<&Member> for Person {
    fn from(member: &Member) -> Self {
        Self { id: member.id, name: member.public_name() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub id: GameId,
    pub revision: u16,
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
    /// The last instant at which the player to move is in time.
    pub deadline: Option<Time>,
    /// The last instant for a move that escapes the penalty of C6, while that is still to come.
    pub penalty_deadline: Option<Time>,
    /// The last instant for the notice of C5, while that would spare the penalty.
    pub notice_deadline: Option<Time>,
    pub is_penalised: bool,
    pub marks: Vec<String>,
    pub draw_offer: Option<Side>,
    /// The leave that is running.
    pub away: BySide<Option<Dates>>,
    /// The leave that is running or still to come.
    pub leave: BySide<Vec<Dates>>,
    pub is_suspended: BySide<bool>,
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

    pub fn title(&self) -> String {
        format!("Game {}: {} v {}", self.id, self.players.white.name, self.players.black.name)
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

impl Session<'_> {
    pub(super) fn person(&self, id: MemberId) -> Result<Person, Fault> {
        Ok(self.name(&self.member(id)?))
    }

    pub(super) fn name(&self, member: &Member) -> Person {
        if self.shows_full_names { Person::in_full(member) } else { member.into() }
    }

    pub(super) fn view(&self, game: &Game) -> Result<Box<GameView>, Fault> {
        let members = BySide::try_new_with(|side| self.member(game.players[side]))?;
        let clock = game.clock(&self.pauses(&members[game.to_move]));
        let (now, counted) = (self.moment.now, self.counted(self.moment.now));
        let while_running = |time: Option<Time>| time.filter(|_| game.is_running());
        Ok(Box::new(GameView {
            id: game.id,
            revision: game.revision,
            players: BySide::new_with(|side| self.name(&members[side])),
            competition: game.competition.map(|id| self.competition_name(id)).transpose()?,
            start: game.start.clone(),
            moves: game.plies.iter().map(|ply| ply.san.clone()).collect(),
            rate: game.rate,
            rules: game.rules,
            started_at: game.started_at,
            to_move: game.to_move,
            moves_made: BySide::new_with(|side| game.moves_made(side)),
            time_left: game.time_left(&clock, counted),
            deadline: while_running(clock.deadline()),
            penalty_deadline: while_running(clock.penalty_deadline(counted)),
            notice_deadline: while_running(clock.notice_deadline(counted)),
            is_penalised: game.is_penalised(&clock, counted),
            marks: game.marks(&clock, counted),
            draw_offer: game.draw_offer,
            away: BySide::new_with(|side| members[side].leave.current(now)),
            leave: BySide::new_with(|side| members[side].leave.coming(now).collect()),
            is_suspended: BySide::new_with(|side| members[side].is_suspended(now)),
            can_talk: !members.white.junior && !members.black.junior,
            end: game.end,
        }))
    }

    pub(super) fn game_line(&self, member: MemberId, game: &Game) -> Result<GameLine, Fault> {
        let side =
            game.side_of(member).ok_or_else(|| Fault::Bug(format!("member {member} is not in game {}", game.id)))?;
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
    pub(super) fn game_lines(&self, member: MemberId) -> Result<Vec<GameLine>, Fault> {
        let mut lines = self
            .running_games(member)?
            .iter()
            .map(|game| self.game_line(member, game))
            .collect::<Result<Vec<_>, _>>()?;
        lines.sort_by_key(|line| (!line.is_to_move, line.penalty_deadline.or(line.deadline).unwrap_or(Time::MAX_UTC)));
        Ok(lines)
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

    pub(super) fn pgn(&self, game: &Game) -> Result<String, Fault> {
        let date = |time| self.club.zone.date(time).format("%Y.%m.%d").to_string();
        let event = game.competition.map_or_else(|| Ok("Friendly game".to_owned()), |id| self.competition_name(id))?;
        let result = game.result().to_string();
        let mut tags = vec![
            ("Event", event),
            ("Site", self.club.name.clone()),
            ("Date", date(game.started_at)),
            ("Round", "-".to_owned()),
            ("White", self.member(game.players.white)?.public_name().to_string()),
            ("Black", self.member(game.players.black)?.public_name().to_string()),
            ("Result", result.clone()),
            ("Mode", "EM".to_owned()),
            ("TimeControl", format!("{}/{}", game.rules.moves_per_period, game.rate.span().0)),
        ];
        if let Some(end) = game.end {
            let termination = match end.ending {
                Ending::Time => "time forfeit",
                Ending::Ruling => "adjudication",
                _ => "normal",
            };
            tags.extend([("EndDate", date(end.at)), ("Termination", termination.to_owned())]);
        }
        Ok(pgn::write(&tags, &game.line()?, &result))
    }
}
