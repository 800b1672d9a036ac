//! Games going out as PGN, and coming in from other servers.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{AdminError, Done, Error, Fault, GameEvent, Session};
use crate::chess::{BySide, Line, Start, pgn};
use crate::club::{CompetitionId, Ending, Game, MemberId, Play, Ply, Rate, Span};

/// A running game from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub players: BySide<String>,
    pub rate: Option<Rate>,
    pub fen: Option<String>,
    pub moves: Vec<String>,
    /// Until each side's next time control.
    pub time_left: BySide<Span>,
}

/// C8: a player must be able to read of the game before their time is up.
const LEAST_TIME_LEFT: Span = Span::hours(12);

impl Session<'_> {
    pub(super) fn import_game(&mut self, import: &Import) -> Result<Done, Error> {
        if import
            .time_left
            .find(|&left| left < LEAST_TIME_LEFT)
            .is_some()
        {
            return Err(AdminError::TooLittleTime(LEAST_TIME_LEFT).into());
        }
        let (players, start, rate) =
            self.terms(&import.players, import.rate, import.fen.clone())?;
        let mut game = self.blank_game(players, start, rate)?;
        let mut line = Line::new(game.start.position()?);
        for written in &import.moves {
            let position = line.position();
            let played = position
                .parse_san(written)
                .map_err(|_| AdminError::BadMove(position.numbered(written)))?;
            line.push(&position.san(played))?;
            game.record(&line, &self.clock(&game)?, Span::ZERO, self.moment.now);
            if !game.is_running() {
                return Err(AdminError::AlreadyOver.into());
            }
        }
        let is_same = |other: &&Game| {
            other.imported > 0
                && other.players == players
                && other
                    .plies
                    .iter()
                    .take(other.imported)
                    .map(|ply| &ply.san)
                    .eq(game.plies.iter().map(|ply| &ply.san))
        };
        if let Some(same) = self.running_games(players.white)?.iter().find(is_same) {
            return Err(AdminError::AlreadyImported(same.id).into());
        }
        game.adopt(import.time_left);
        self.put_game(&game)?;
        self.tell_both(&game, &GameEvent::Started)?;
        let summary = format!(
            "{} goes on here, with {} to move.",
            self.view(&game)?.title(),
            game.to_move
        );
        Ok(Done {
            id: Some(game.id.0),
            summary,
        })
    }

    /// The players, start and rate that an organiser's words mean.
    pub(super) fn terms(
        &self,
        names: &BySide<String>,
        rate: Option<Rate>,
        fen: Option<String>,
    ) -> Result<(BySide<MemberId>, Start, Rate), Error> {
        let players =
            BySide::try_new_with(|side| self.find_member(&names[side]).map(|member| member.id))?;
        let rate = rate.unwrap_or(self.club.rules.default_rate);
        self.check_rate(rate)?;
        let start = Start {
            fen,
            ..Start::default()
        };
        let position = start
            .position()
            .map_err(|error| AdminError::BadStart(error.to_string()))?;
        if Line::new(position).natural_end().is_some() {
            return Err(AdminError::AlreadyOver.into());
        }
        Ok((players, start, rate))
    }

    pub(super) fn export(
        &self,
        member: Option<&str>,
        competition: Option<&str>,
        is_timed: bool,
    ) -> Result<String, Error> {
        let competition = competition
            .map(|text| self.find_competition(text))
            .transpose()?;
        let mut games = match competition.filter(|_| member.is_none()) {
            Some(id) => self.entrants_games(id)?,
            None => self.games_for(member, false)?,
        };
        games.retain(|game| competition.is_none() || game.competition == competition);
        Ok(self.pgns(&games, is_timed)?)
    }

    /// All the games of those who play in a competition by email, in order.
    fn entrants_games(&self, id: CompetitionId) -> Result<Vec<Game>, Fault> {
        let ladder = self
            .ladders()?
            .into_iter()
            .find(|ladder| ladder.id == id && ladder.play == Play::Email);
        let tournament = self
            .tournaments()?
            .into_iter()
            .find(|tournament| tournament.id == id && tournament.play == Play::Email);
        let climbers = ladder.iter().flat_map(|ladder| {
            ladder
                .placings
                .iter()
                .map(|placing| &placing.member)
                .chain(&ladder.first_order)
        });
        let mut ids = BTreeSet::new();
        for &player in climbers.chain(
            tournament
                .iter()
                .flat_map(|tournament| &tournament.entrants),
        ) {
            ids.extend(self.records.games_of(player, false)?);
        }
        ids.into_iter()
            .map(|id| self.game(id).map_err(Error::into_fault))
            .collect()
    }

    /// `ladder`, `ladder 2` for an earlier season, or a tournament's name.
    fn find_competition(&self, text: &str) -> Result<CompetitionId, Error> {
        let season = text
            .to_lowercase()
            .strip_prefix("ladder")
            .map(|rest| rest.trim().to_owned());
        match season.map(|season| (season.is_empty(), season.parse().ok())) {
            Some((true, season) | (_, season @ Some(_))) => Ok(self.season(season)?.id),
            _ => Ok(self.find_tournament(text)?.id),
        }
    }

    pub(super) fn pgns(&self, games: &[Game], is_timed: bool) -> Result<String, Fault> {
        games.iter().map(|game| self.pgn(game, is_timed)).collect()
    }

    /// `is_timed` adds to each move the thinking time that it took, and when it was made.
    pub(super) fn pgn(&self, game: &Game, is_timed: bool) -> Result<String, Fault> {
        let timing = |(at, ply): (usize, &Ply)| {
            let Span(spent) = ply.charge.unwrap_or_default().spent;
            let (hours, minutes, seconds) = (spent / 3_600, spent / 60 % 60, spent % 60);
            let text = format!(
                "[%emt {hours}:{minutes:02}:{seconds:02}] {}",
                ply.at.format("%Y-%m-%dT%H:%M:%SZ")
            );
            if is_timed && at >= game.imported {
                text
            } else {
                String::new()
            }
        };
        let comments: Vec<String> = game.plies.iter().enumerate().map(timing).collect();
        let date = |time| self.club.zone.date(time).format("%Y.%m.%d").to_string();
        let event = game.competition.map_or_else(
            || Ok(pgn::FRIENDLY.to_owned()),
            |id| self.competition_name(id),
        )?;
        let result = game.result().to_string();
        let mut tags = vec![
            ("Event", event),
            ("Site", self.club.name.clone()),
            ("Date", date(game.started_at)),
            ("Round", "-".to_owned()),
            (
                "White",
                self.member(game.players.white)?.public_name().to_string(),
            ),
            (
                "Black",
                self.member(game.players.black)?.public_name().to_string(),
            ),
            ("Result", result.clone()),
            ("Mode", "EM".to_owned()),
            (
                "TimeControl",
                format!("{}/{}", game.rules.moves_per_period, game.rate.span().0),
            ),
        ];
        if let Some(end) = game.end {
            let termination = match end.ending {
                Ending::Time => "time forfeit",
                Ending::Ruling => "adjudication",
                _ => "normal",
            };
            tags.extend([
                ("EndDate", date(end.at)),
                ("Termination", termination.to_owned()),
            ]);
        }
        Ok(pgn::write(&tags, &game.line()?, &comments, &result))
    }
}
