//! The sample club's events by email: a section, and a match against another club.

use anyhow::{Result, bail};

use super::Builder;
use crate::club::{Format, GameId};
use crate::daemon::{Reply, Request};
use crate::dialogue::{Answer, Query};
use crate::intent::{CompetitionInstruction, EventInstruction, Instruction};
use crate::referee::EventOptions;

const SECTION: &str = "Postal Open";
const MATCH: &str = "Ashford Derby";
const GUESTS: [(&str, &str, u16); 2] = [
    ("Wanda Webb", "wanda@ashford.example", 1880),
    ("Yusuf Young", "yusuf@ashford.example", 1640),
];
const OPENINGS: [&str; 3] = [
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4",
    "d4 d5 c4 e6 Nc3 Nf6",
    "Nf3 d5 g3",
];

impl Builder<'_> {
    pub(super) async fn start_section(&self) -> Result<()> {
        let players = ["Bob", "Fiona", "Inês", "Józef"];
        self.open(SECTION, Format::Section, EventOptions::default(), &players)
            .await?;
        self.start(SECTION).await
    }

    pub(super) async fn start_match(&self) -> Result<()> {
        let options = EventOptions {
            against: Some("Ashford".parse()?),
            ..EventOptions::default()
        };
        self.open(MATCH, Format::TeamMatch, options, &["Emeka", "Gita"])
            .await?;
        let lines = GUESTS.map(|(name, address, rating)| format!("{name}, {address}, {rating}"));
        self.admin(Instruction::Event(EventInstruction::AddGuests {
            event: MATCH.to_owned(),
            list: lines.join("\n"),
        }))
        .await?;
        for (guest, ..) in GUESTS {
            self.says(guest, "accept", None).await?;
        }
        self.start(MATCH).await
    }

    async fn open(
        &self,
        name: &str,
        format: Format,
        options: EventOptions,
        players: &[&str],
    ) -> Result<()> {
        self.admin(Instruction::Event(EventInstruction::Open {
            name: name.parse()?,
            format,
            closes: None,
            ends: None,
            captain: None,
            options: Box::new(options),
        }))
        .await?;
        self.competition(CompetitionInstruction::Enter {
            competition: name.to_owned(),
            members: players.iter().map(|&player| player.to_owned()).collect(),
        })
        .await?;
        Ok(())
    }

    /// Starts an event, and plays some moves in its first games.
    async fn start(&self, name: &str) -> Result<()> {
        self.admin(Instruction::Event(EventInstruction::Start {
            event: name.to_owned(),
            dates: Vec::new(),
            seed: None,
            by_hand: None,
        }))
        .await?;
        let Reply::Answer(Answer::Tournament(event)) = self
            .ask(Request::Query(Query::Tournament(name.to_owned())))
            .await?
        else {
            bail!("there is no event")
        };
        let games: Vec<GameId> = event.matches().flat_map(|own| own.games.clone()).collect();
        for (id, moves) in games.into_iter().zip(OPENINGS) {
            let Reply::Answer(Answer::Game(game)) =
                self.ask(Request::Query(Query::Game(id))).await?
            else {
                bail!("there is no game")
            };
            let players = [game.players.white.id, game.players.black.id].map(|id| id.to_string());
            for (at, san) in moves.split(' ').enumerate() {
                self.says(&players[at % 2], san, Some(id)).await?;
            }
        }
        Ok(())
    }
}
