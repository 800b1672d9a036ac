//! A club night's games, entered in one grid.

use crate::chess::Side;
use crate::club::Outcome;
use crate::intent::{CompetitionInstruction, Instruction, Said};
use crate::web::desk::action::{DeskAction, DeskJob, DeskOrder, Step};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

const ROWS: usize = 24;

pub const ALL: &[DeskAction] = &[NIGHT];

pub const NIGHT: DeskAction = DeskAction {
    name: "night",
    title: "Record a club night",
    fields: |_| {
        let mut fields = vec![
            Input::Date.field("date", "Played on").required(),
            Input::Tick.field("no-colours", "The sheet does not say who had White"),
        ];
        fields.extend((1..=ROWS).flat_map(row));
        fields
    },
    build: |values, _| {
        let mut steps = Vec::new();
        for number in 1..=ROWS {
            steps.extend(step(values, number)?);
        }
        if steps.is_empty() {
            return Err("Please fill in at least one game.".to_owned().into());
        }
        Ok(DeskOrder {
            job: DeskJob::Instruct(steps),
            notes: Vec::new(),
        })
    },
};

fn row(number: usize) -> [FormField; 5] {
    let scores = [("", ""), ("1-0", "1–0"), ("draw", "½–½"), ("0-1", "0–1")];
    [
        Input::Row.field("", format!("Game {number}")),
        Input::Member.field(format!("white{number}"), "White"),
        Input::Member.field(format!("black{number}"), "Black"),
        Input::choice(scores).field(format!("score{number}"), "Result"),
        Input::Competition.field(format!("for{number}"), "Played for"),
    ]
}

/// There is none for a row that is empty.
fn step(values: &Values, number: usize) -> Result<Option<Step>, BadForm> {
    let [white, black, score, competition] =
        ["white", "black", "score", "for"].map(|name| values.filled(&format!("{name}{number}")));
    let (white, black, score) = match (white, black, score) {
        (None, None, None) => return Ok(None),
        (Some(white), Some(black), Some(score)) => (white, black, score),
        _ => return Err(format!("Game {number} needs both players and the result.").into()),
    };
    let label = format!("Game {number}, {white} v {black}:");
    let (players, first, outcome) = match score.as_str() {
        "1-0" => ([white, black], Side::White, Outcome::Win),
        "0-1" => ([black, white], Side::Black, Outcome::Win),
        "draw" => ([white, black], Side::White, Outcome::Draw),
        _ => return Err(BadForm::Incomplete),
    };
    let said = Said {
        is_ambiguous: false,
        players: players.map(Some),
        outcome,
        colour: Some((0, first)).filter(|_| !values.is_ticked("no-colours")),
        declined_at: None,
        date: Some(values.required("date")?),
        competition,
        overriding: None,
    };
    let instruction = Instruction::Competition(CompetitionInstruction::Record(said));
    Ok(Some(Step { label, instruction }))
}
