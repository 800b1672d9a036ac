//! The `event` commands.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::args::event::{EventCommand, OpenEvent};
use super::competition::ecf_file;
use super::output::print;
use super::request::carry_out;
use crate::config::Config;
use crate::daemon::{self, Reply, Request};
use crate::dialogue::{Answer, Query, read_hand_draw};
use crate::files::trf;
use crate::intent::{CompetitionInstruction, EventInstruction, Instruction};
use crate::limits;
use crate::referee::EventOptions;

fn own(instruction: EventInstruction) -> Request {
    Request::Instruct(Instruction::Event(instruction))
}

fn shared(instruction: CompetitionInstruction) -> Request {
    Request::Instruct(Instruction::Competition(instruction))
}

pub async fn run(config: Arc<Config>, command: EventCommand, as_json: bool) -> Result<()> {
    let request = match command {
        EventCommand::Open(args) => own(open(*args)),
        EventCommand::Enter {
            event: competition,
            members,
        } => shared(CompetitionInstruction::Enter {
            competition,
            members,
        }),
        EventCommand::Guests { event, file } => own(EventInstruction::AddGuests {
            event,
            list: read_list(file)?,
        }),
        EventCommand::Start {
            event,
            dates,
            seed,
            by_hand,
        } => own(EventInstruction::Start {
            event,
            dates,
            seed,
            by_hand: by_hand.as_deref().map(read_hand_draw),
        }),
        EventCommand::Pair {
            event,
            by_hand,
            dry_run,
        } => {
            let pair = EventInstruction::Pair {
                event,
                by_hand: read_hand_draw(&by_hand.unwrap_or_default()),
                approved: None,
            };
            if dry_run {
                Request::DryRun(Instruction::Event(pair))
            } else {
                own(pair)
            }
        }
        EventCommand::Show { event } => Request::Query(Query::Tournament(event)),
        EventCommand::List => Request::Query(Query::Tournaments),
        EventCommand::Extend {
            event: competition,
            until,
            member,
            round,
        } => shared(CompetitionInstruction::Extend {
            competition,
            member,
            round,
            until,
        }),
        EventCommand::Award {
            event: competition,
            winner,
            against,
            why,
        } => shared(CompetitionInstruction::Award {
            competition,
            winner,
            opponent: against,
            reason: why.reason,
        }),
        EventCommand::Withdraw {
            event: competition,
            member,
        } => shared(CompetitionInstruction::Withdraw {
            competition,
            member,
        }),
        EventCommand::CallOff { event: competition } => {
            shared(CompetitionInstruction::CallOff { competition })
        }
        EventCommand::Export { event, file: None } => Request::Query(Query::Report(event)),
        EventCommand::Export {
            event,
            file: Some(file),
        } => return export(config, event, file, as_json).await,
        EventCommand::Import { file, name, rounds } => own(EventInstruction::Import {
            name,
            report: Box::new(super::trf::read(&file)?),
            options: Box::new(EventOptions {
                rounds,
                ..EventOptions::default()
            }),
        }),
        EventCommand::EcfFile { event, submission } => {
            return ecf_file(config, Query::RatedGames(event), submission).await;
        }
    };
    carry_out(config, request, as_json).await
}

fn open(args: OpenEvent) -> EventInstruction {
    let options = EventOptions {
        play: args.terms.play.map(Into::into),
        rate: args.terms.rate,
        is_double: args.games == 2,
        from: args.from,
        tie_breaks: args.tie_breaks,
        hidden_moves: args.hide_moves,
        span_days: args.span,
        size: args.size,
        class: args.class,
        against: args.against,
        rounds: args.rounds,
        every_days: args.every,
        half_point_byes: args.byes,
        needs_approval: args.approve,
    };
    EventInstruction::Open {
        name: args.name,
        format: args.format,
        closes: args.closes,
        ends: args.ends,
        captain: args.captain,
        options: Box::new(options),
    }
}

fn read_list(file: Option<PathBuf>) -> Result<String> {
    let (most, mut bytes) = (limits::REPORT_BYTES as u64, Vec::new());
    match file {
        Some(file) => bytes = super::input::read(&file, most)?,
        None => drop(std::io::stdin().take(most).read_to_end(&mut bytes)?),
    }
    Ok(crate::config::text::decode(&bytes))
}

async fn export(config: Arc<Config>, event: String, file: PathBuf, as_json: bool) -> Result<()> {
    let report = match daemon::carry_out(config, Request::Query(Query::Report(event))).await? {
        Reply::Answer(Answer::Report(report)) => report,
        Reply::No(reason) => bail!("{reason}"),
        other => bail!("the event cannot be read: {other:?}"),
    };
    std::fs::write(&file, trf::write(&report))
        .with_context(|| format!("cannot write {}", file.display()))?;
    let summary = format!("{} is written to {}.", report.name, file.display());
    Ok(print(if as_json {
        json!({ "summary": summary }).to_string()
    } else {
        summary
    })?)
}
