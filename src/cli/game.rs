//! The `game` commands.

use anyhow::{Context, Result};

use super::args::GameCommand;
use crate::chess::BySide;
use crate::daemon::Request;
use crate::dialogue::Query;
use crate::files::game_file;
use crate::intent::Instruction;

pub fn request(command: GameCommand) -> Result<Request> {
    Ok(Request::Instruct(match command {
        GameCommand::List { member, running } => {
            return Ok(Request::Query(Query::Games {
                member,
                only_running: running,
            }));
        }
        GameCommand::Show { id } => return Ok(Request::Query(Query::Game(id))),
        GameCommand::Pgn { id } => return Ok(Request::Query(Query::Pgn(id))),
        GameCommand::History { id } => return Ok(Request::Query(Query::GameHistory(id))),
        GameCommand::New {
            white,
            black,
            rate,
            fen,
        } => Instruction::NewGame {
            white,
            black,
            rate,
            fen,
        },
        GameCommand::Undo { id, moves, why } => Instruction::Undo {
            game: id,
            plies: moves,
            reason: why.reason,
        },
        GameCommand::GiveTime {
            id,
            player,
            span,
            why,
        } => Instruction::GiveTime {
            game: id,
            player,
            span,
            reason: why.reason,
        },
        GameCommand::Reinstate { id, why } => Instruction::Reinstate {
            game: id,
            reason: why.reason,
        },
        GameCommand::Release { id } => Instruction::Release { game: id },
        GameCommand::SetResult { id, result, why } => Instruction::SetResult {
            game: id,
            score: result,
            reason: why.reason,
        },
        GameCommand::Export {
            member,
            competition,
        } => {
            return Ok(Request::Query(Query::Export {
                member,
                competition,
                is_timed: true,
            }));
        }
        GameCommand::Import {
            file,
            white_left,
            black_left,
            white,
            black,
            rate,
        } => {
            let text =
                std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            let import = game_file::read(
                &text,
                BySide { white, black },
                rate,
                BySide {
                    white: white_left,
                    black: black_left,
                },
            );
            Instruction::ImportGame(
                import.with_context(|| format!("nothing was imported from {}", file.display()))?,
            )
        }
    }))
}
