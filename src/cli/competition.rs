//! The `ladder`, `cup`, `championship`, `result` and `handicap` commands.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::args::competition::{
    LadderCommand, LadderStart, ResultCommand, Submission, TournamentArgs, TournamentCommand,
};
use super::output::print;
use super::request::carry_out;
use crate::club::{Band, TournamentKind, WhiteIs};
use crate::config::Config;
use crate::daemon::{self, Reply, Request};
use crate::dialogue::{Answer, Query, read_hand_draw, read_result};
use crate::files::results_file;
use crate::intent::{CompetitionInstruction, Decision, FirstOrder, Instruction, Said};
use crate::text::{Language, odds_notes};

const PLAY_OFF: &str = "playoff";

fn admin(admin: CompetitionInstruction) -> Request {
    Request::Instruct(Instruction::Competition(admin))
}

pub async fn ladder(config: Arc<Config>, command: LadderCommand, as_json: bool) -> Result<()> {
    let start = |is_new_season, keep_order, LadderStart { all, order, terms }| {
        let order = match (keep_order, order.is_empty()) {
            (true, _) => FirstOrder::LastSeason,
            (false, true) => FirstOrder::ByRating,
            (false, false) => FirstOrder::Given(order),
        };
        admin(CompetitionInstruction::StartLadder {
            is_new_season,
            everyone: all,
            order,
            play: terms.play.map(Into::into),
            rate: terms.rate,
        })
    };
    let request = match command {
        LadderCommand::Start(how) => start(false, false, how),
        LadderCommand::NewSeason {
            keep_order,
            start: how,
        } => start(true, keep_order, how),
        LadderCommand::Show { season } => Request::Query(Query::Ladder(season)),
        LadderCommand::Place { member, rung } => {
            admin(CompetitionInstruction::Place { member, rung })
        }
        LadderCommand::Pause { member } => admin(CompetitionInstruction::PauseLadder {
            member,
            is_paused: true,
        }),
        LadderCommand::Resume { member } => admin(CompetitionInstruction::PauseLadder {
            member,
            is_paused: false,
        }),
        LadderCommand::Remove { member } => {
            admin(CompetitionInstruction::RemoveFromLadder { member })
        }
        LadderCommand::Arrange {
            challenger,
            opponent,
            why,
        } => admin(CompetitionInstruction::Arrange {
            challenger,
            opponent,
            reason: why.reason,
        }),
        LadderCommand::Closed { first, last } => {
            admin(CompetitionInstruction::CloseClub { first, last })
        }
        LadderCommand::PlayOff { date: Some(date) } => {
            admin(CompetitionInstruction::SetPlayOff(date))
        }
        LadderCommand::PlayOff { date: None } => {
            Request::Query(Query::Tournament(PLAY_OFF.to_owned()))
        }
        LadderCommand::Award { winner, why } => admin(CompetitionInstruction::Award {
            competition: PLAY_OFF.to_owned(),
            winner,
            opponent: None,
            reason: why.reason,
        }),
        LadderCommand::EcfFile { season, submission } => {
            return ecf_file(config, Query::RatedLadderGames(season), submission).await;
        }
    };
    carry_out(config, request, as_json).await
}

pub async fn tournament(
    config: Arc<Config>,
    kind: TournamentKind,
    TournamentArgs { name, command }: TournamentArgs,
    as_json: bool,
) -> Result<()> {
    let is_cup = kind == TournamentKind::Cup;
    let competition = name
        .clone()
        .unwrap_or_else(|| if is_cup { "cup" } else { "championship" }.to_owned());
    let request = admin(match command {
        TournamentCommand::Show => {
            return carry_out(
                config,
                Request::Query(Query::Tournament(competition)),
                as_json,
            )
            .await;
        }
        TournamentCommand::EcfFile(submission) => {
            ensure!(!is_cup, "the cup's games are never rated");
            return ecf_file(config, Query::RatedGames(competition), submission).await;
        }
        TournamentCommand::Open {
            closes,
            format,
            terms,
        } => CompetitionInstruction::Open {
            kind,
            name: name.as_deref().map(str::parse).transpose()?,
            format,
            closes,
            play: terms.play.map(Into::into).unwrap_or_default(),
            rate: terms.rate,
        },
        TournamentCommand::CallOff => CompetitionInstruction::CallOff { competition },
        TournamentCommand::Enter { members } => CompetitionInstruction::Enter {
            competition,
            members,
        },
        TournamentCommand::Estimate { member, rating } => CompetitionInstruction::Estimate {
            competition,
            member,
            rating,
        },
        TournamentCommand::Draw {
            deadlines,
            seed,
            by_hand,
        } => CompetitionInstruction::Draw {
            competition,
            deadlines,
            seed,
            by_hand: by_hand.as_deref().map(read_hand_draw),
        },
        TournamentCommand::Extend {
            until,
            member,
            round,
        } => CompetitionInstruction::Extend {
            competition,
            member,
            round,
            until,
        },
        TournamentCommand::Award {
            winner,
            against,
            why,
        } => CompetitionInstruction::Award {
            competition,
            winner,
            opponent: against,
            reason: why.reason,
        },
        TournamentCommand::Withdraw { member } => CompetitionInstruction::Withdraw {
            competition,
            member,
        },
    });
    carry_out(config, request, as_json).await
}

pub fn result_request(command: ResultCommand) -> Result<Request> {
    let said = |text: Vec<String>| {
        read_result(&text.join(" "))
            .context(r#"write the result as "Ann beat Bob", "Ann drew with Bob" or "Bob declined Ann at 19:30""#)
    };
    Ok(admin(match command {
        ResultCommand::List { season } => return Ok(Request::Query(Query::Results(season))),
        ResultCommand::Add { text, overriding } => {
            let said = said(text)?;
            CompetitionInstruction::Record(Said {
                overriding: overriding.or(said.overriding),
                ..said
            })
        }
        ResultCommand::Uphold { id } => CompetitionInstruction::Decide {
            result: id,
            decision: Decision::Uphold,
            reason: String::new(),
        },
        ResultCommand::Correct { id, text, why } => CompetitionInstruction::Decide {
            result: id,
            decision: Decision::Correct(said(text)?),
            reason: why.reason,
        },
        ResultCommand::Annul { id, why } => CompetitionInstruction::Decide {
            result: id,
            decision: Decision::Annul,
            reason: why.reason,
        },
    }))
}

pub async fn ecf_file(
    config: Arc<Config>,
    query: Query,
    Submission {
        event_code,
        index,
        file,
    }: Submission,
) -> Result<()> {
    let ecf = config.ecf.clone().context("the file needs an [ecf] table in the configuration, with club_code, results_officer, results_officer_address, treasurer and treasurer_address")?;
    let mut rated = match daemon::carry_out(config.clone(), Request::Query(query)).await? {
        Reply::Answer(Answer::RatedGames(rated)) => rated,
        Reply::No(reason) => bail!("{reason}"),
        other => bail!("the games cannot be listed: {other:?}"),
    };
    rated.name = format!("{} {}", config.club.name, rated.name);
    let text = results_file::write(&rated, &ecf, &event_code, index)?;
    for warning in results_file::warnings(&rated) {
        writeln!(std::io::stderr(), "{warning}")?;
    }
    let Some(file) = file else {
        return Ok(print(text.trim_end_matches('\n'))?);
    };
    std::fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(print(format!(
        "The results are written to {}. Games: {}.",
        file.display(),
        rated.games.len()
    ))?)
}

pub fn handicap(one: u16, other: u16, as_json: bool) -> Result<()> {
    let band = Band::between(one, other);
    if as_json {
        let taken_off: Vec<String> = band.taken_off.iter().map(ToString::to_string).collect();
        return Ok(print(
            json!({ "fen": band.fen(), "white": band.white, "opening_moves": 1 + u8::from(band.double_move), "taken_off": taken_off }),
        )?);
    }
    let white = match band.white {
        WhiteIs::First => "The player named first in the draw",
        WhiteIs::Lower => "The lower rated player",
        WhiteIs::Higher => "The higher rated player",
    };
    let odds = if band.taken_off.is_empty() {
        "No piece comes off.".to_owned()
    } else {
        format!(
            "The higher rated player plays without {}.",
            crate::text::missing_pieces(Language::ENGLISH, band)
        )
    };
    print(format!(
        "The difference is {}. {white} has White. {odds}",
        one.abs_diff(other)
    ))?;
    for note in odds_notes(Language::ENGLISH, &band.start()) {
        print(textwrap::fill(&note, 100))?;
    }
    Ok(print(band.fen())?)
}
