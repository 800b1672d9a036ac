//! `pawnpost outage`.

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

use crate::club::{Outage, Zone};
use crate::daemon::Request;
use crate::dialogue::Query;
use crate::intent::Instruction;

#[derive(Subcommand)]
pub enum OutageCommand {
    /// List them, with their numbers
    List,
    /// Add one that pawnpost could not see; a game that has been lost meanwhile needs `game reinstate`
    Add(Period),
    /// Correct one
    Set {
        number: usize,
        #[command(flatten)]
        period: Period,
    },
    /// Remove one
    Drop { number: usize },
}

#[derive(Args)]
pub struct Period {
    /// In the club's time zone, as in "2027-01-04 09:00"
    #[arg(long, value_name = "TIME")]
    from: String,
    #[arg(long, value_name = "TIME")]
    until: String,
}

pub fn request(command: Option<OutageCommand>, zone: Zone) -> Result<Request> {
    let time = |text: &str| {
        zone.read_time(text)
            .with_context(|| format!("{text} is not a time such as \"2027-01-04 09:00\""))
    };
    let outage = |period: Period| {
        anyhow::Ok(Some(Outage {
            from: time(&period.from)?,
            until: time(&period.until)?,
        }))
    };
    Ok(Request::Instruct(match command {
        None | Some(OutageCommand::List) => return Ok(Request::Query(Query::Outages)),
        Some(OutageCommand::Add(period)) => Instruction::CorrectOutage {
            number: None,
            outage: outage(period)?,
        },
        Some(OutageCommand::Set { number, period }) => Instruction::CorrectOutage {
            number: Some(number),
            outage: outage(period)?,
        },
        Some(OutageCommand::Drop { number }) => Instruction::CorrectOutage {
            number: Some(number),
            outage: None,
        },
    }))
}
