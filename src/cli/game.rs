//! The `game` commands.

use anyhow::{Context, Result};

use super::args::GameCommand;
use crate::chess::BySide;
use crate::daemon::Request;
use crate::files::game_file;
use crate::referee::{Admin, Query};

pub fn request(command: GameCommand) -> Result<Request> {
    Ok(Request::Admin(match command {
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
        } => Admin::NewGame {
            white,
            black,
            rate,
            fen,
        },
        GameCommand::Undo { id, moves, why } => Admin::Undo {
            game: id,
            plies: moves,
            reason: why.reason,
        },
        GameCommand::GiveTime {
            id,
            player,
            span,
            why,
        } => Admin::GiveTime {
            game: id,
            player,
            span,
            reason: why.reason,
        },
        GameCommand::Reinstate { id, why } => Admin::Reinstate {
            game: id,
            reason: why.reason,
        },
        GameCommand::Release { id } => Admin::Release { game: id },
        GameCommand::SetResult { id, result, why } => Admin::SetResult {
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
            Admin::ImportGame(
                import.with_context(|| format!("nothing was imported from {}", file.display()))?,
            )
        }
    }))
}
