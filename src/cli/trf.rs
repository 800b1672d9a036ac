//! The `trf` commands, which need no club.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};

use super::args::event::TrfCommand;
use super::output::print;
use super::table::{grid, table};
use crate::club::{Format, Play, SwissPairing, TieBreak, TournamentReport};
use crate::files::trf;
use crate::limits;
use crate::text;
use crate::text::Language;

pub fn read(file: &Path) -> Result<TournamentReport> {
    let bytes = super::input::read(file, limits::REPORT_BYTES as u64)?;
    trf::read(&bytes).with_context(|| format!("cannot read {}", file.display()))
}

pub fn run(command: TrfCommand, as_json: bool) -> Result<()> {
    let (value, words) = match command {
        TrfCommand::Pair { file } => pair(&read(&file)?)?,
        TrfCommand::Rank { file, tie_breaks } => rank(&read(&file)?, &tie_breaks),
    };
    Ok(print(if as_json { format!("{value:#}") } else { words })?)
}

fn pair(report: &TournamentReport) -> Result<(Value, String)> {
    let round = report.rounds_paired() + 1;
    ensure!(
        report.rounds.is_none_or(|rounds| round <= rounds),
        "all {} rounds have been paired",
        round - 1
    );
    let SwissPairing { boards, bye } = report
        .pair_next_round()
        .map_err(|reason| anyhow!(text::no_pairing(Language::ENGLISH, reason)))?;
    let number = |player: usize| report.players[player].number;
    let name = |player: usize| format!("{} {}", number(player), report.players[player].name);
    let games = (1..)
        .zip(&boards)
        .map(|(board, &[white, black])| [format!("{board}"), name(white), name(black)]);
    let rows = games.chain(bye.map(|player| [String::new(), name(player), "(bye)".to_owned()]));
    let pairs: Vec<[u16; 2]> = boards.iter().map(|board| board.map(number)).collect();
    Ok((
        json!({ "round": round, "pairs": pairs, "bye": bye.map(number) }),
        format!(
            "Round {round}\n{}",
            table(["BOARD", "WHITE", "BLACK"], rows, "Nobody is to play.")
        ),
    ))
}

fn rank(report: &TournamentReport, asked: &[TieBreak]) -> (Value, String) {
    let usual = Format::Swiss.tie_breaks(Play::Board);
    let tie_breaks = [asked, &report.tie_breaks]
        .into_iter()
        .find(|own| !own.is_empty())
        .unwrap_or(usual);
    let heading = ["PLACE", "NUMBER", "PLAYER", "POINTS"]
        .into_iter()
        .chain(tie_breaks.iter().map(|own| own.code()));
    let (mut lines, mut rows) = (Vec::new(), vec![Vec::from_iter(heading.map(str::to_owned))]);
    for row in report.table(tie_breaks) {
        let (player, points) = (&report.players[row.player], row.points.to_f64());
        let values: Vec<f64> = row.tie_breaks.iter().map(|value| value.to_f64()).collect();
        lines.push(json!({ "place": row.place, "number": player.number, "name": player.name, "points": points, "tie_breaks": values }));
        let start = [
            row.place.to_string(),
            player.number.to_string(),
            player.name.clone(),
            points.to_string(),
        ];
        rows.push(
            start
                .into_iter()
                .chain(values.iter().map(f64::to_string))
                .collect(),
        );
    }
    (lines.into(), grid(&rows))
}
