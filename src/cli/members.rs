//! The `member` and `ratings` commands, some of which read or write files.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::args::{MemberCommand, RatingsCommand};
use super::input::read;
use super::output::print;
use super::request::carry_out;
use crate::config::Config;
use crate::daemon::{self, Reply, Request};
use crate::dialogue::{Answer, Query};
use crate::files::{rating_list, roster};
use crate::intent::{Instruction, MemberEdit, NewMember};
use crate::limits;

pub async fn run(config: Arc<Config>, command: MemberCommand, as_json: bool) -> Result<()> {
    let request = match command {
        MemberCommand::List => Request::Query(Query::Members),
        MemberCommand::Show { member } => Request::Query(Query::Member(member)),
        MemberCommand::History { member } => Request::Query(Query::MemberHistory(member)),
        MemberCommand::Add {
            name,
            address,
            organiser,
            details,
        } => Request::Instruct(Instruction::AddMember(NewMember {
            name,
            details: MemberEdit {
                address,
                organiser: Some(organiser),
                ..details.into_edit()
            },
        })),
        MemberCommand::Edit {
            member,
            name,
            address,
            remove_address,
            clear,
            organiser,
            details,
        } => Request::Instruct(Instruction::EditMember {
            member,
            edit: MemberEdit {
                name,
                address,
                remove_addresses: remove_address,
                cleared: clear,
                organiser,
                ..details.into_edit()
            },
        }),
        MemberCommand::RenewKeys { member } => Request::Instruct(Instruction::RenewKeys { member }),
        MemberCommand::Suspend {
            member,
            from,
            until,
            reason,
        } => Request::Instruct(Instruction::Suspend {
            member,
            from,
            until,
            reason,
        }),
        MemberCommand::Resume { member } => Request::Instruct(Instruction::Resume { member }),
        MemberCommand::Retire { member } => Request::Instruct(Instruction::Retire { member }),
        MemberCommand::Erase { member, yes: true } => {
            Request::Instruct(Instruction::Erase { member })
        }
        MemberCommand::Erase { member, yes: false } => {
            carry_out(
                config,
                Request::DryRun(Instruction::Erase { member }),
                as_json,
            )
            .await?;
            bail!("Nothing was done yet. This cannot be undone, so add --yes.");
        }
        MemberCommand::Import {
            file,
            dry_run,
            no_welcome,
            hinted_juniors,
        } => {
            let Reply::Status(status) = daemon::carry_out(config.clone(), Request::Status).await?
            else {
                bail!("the club's date is not known")
            };
            let roster = roster::read(
                &read(&file, limits::ROSTER_BYTES as u64)?,
                config.club.date_order,
                config.club.zone.date(status.now),
                hinted_juniors,
            );
            let roster =
                roster.with_context(|| format!("nothing was imported from {}", file.display()))?;
            for note in &roster.notes {
                writeln!(std::io::stderr(), "{note}")?;
            }
            admin(
                Instruction::ImportRoster {
                    rows: roster.rows,
                    welcome: !no_welcome,
                },
                dry_run,
            )
        }
        MemberCommand::Export { file } => return export(config, file.as_deref()).await,
    };
    carry_out(config, request, as_json).await
}

fn admin(admin: Instruction, dry_run: bool) -> Request {
    if dry_run {
        Request::DryRun(admin)
    } else {
        Request::Instruct(admin)
    }
}

async fn export(config: Arc<Config>, file: Option<&Path>) -> Result<()> {
    let members = match daemon::carry_out(config, Request::Query(Query::Members)).await? {
        Reply::Answer(Answer::Members(members)) => members,
        other => bail!("the members cannot be listed: {other:?}"),
    };
    let csv = roster::write(&members)?;
    let Some(file) = file else {
        return Ok(std::io::stdout().write_all(&csv)?);
    };
    ensure!(
        file.extension().is_none_or(|extension| extension != "xlsx"),
        "the export is CSV, so give it a name that ends in .csv"
    );
    crate::store::write_durably(file, &csv)
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(print(format!(
        "The members are written to {}.",
        file.display()
    ))?)
}

pub fn ratings_request(command: RatingsCommand) -> Result<Request> {
    let RatingsCommand::Import {
        source,
        month,
        dry_run,
    } = command
    else {
        return Ok(Request::Query(Query::Ratings));
    };
    match source {
        Some(file) if !file.starts_with("http://") && !file.starts_with("https://") => {
            let list = rating_list::read(&read(file.as_ref(), limits::RATING_LIST_BYTES)?)
                .with_context(|| format!("the old ratings stay; {file}"))?;
            Ok(admin(
                Instruction::ImportRatings {
                    list: list.players,
                    month,
                },
                dry_run,
            ))
        }
        _ if month.is_some() || dry_run => bail!("--month and --dry-run are for a file"),
        address => Ok(Request::FetchRatings(address)),
    }
}
