//! Checks conditional moves when they are given.

use super::order::{Command, Order};
use crate::chess::{BadCondition, Conditions, Letters, Line, Side};
use crate::club::Game;
use crate::referee::{ConditionChange, Refusal};

/// For one player in one game.
const MOST_LINES: usize = 50;
const MOST_PLIES: usize = 80;

/// What a mail's orders for one game do to the writer's lines. `line` has the mail's own moves already.
pub(super) fn plan_conditions(
    orders: &[&Order],
    game: &Game,
    line: &Line,
    owner: Side,
    letters: Letters,
) -> ConditionChange {
    let read = |order: &Order| match &order.command {
        Command::If(Some(condition)) if condition.moves.len() > MOST_PLIES => {
            Err(BadCondition::TooMany)
        }
        Command::If(Some(condition)) => condition.read(line.position(), owner, letters),
        _ => Err(BadCondition::Unsure),
    };
    let read: Vec<_> = orders
        .iter()
        .filter(|order| order.is_condition())
        .map(|order| (order, read(order)))
        .collect();
    let clears = orders
        .iter()
        .any(|order| order.command == Command::ClearConditions);
    let room = MOST_LINES.saturating_sub(if clears {
        0
    } else {
        game.conditions[owner].lines().len()
    });
    let mut change = ConditionChange {
        clears,
        ..ConditionChange::default()
    };
    for (order, outcome) in &read {
        let mut others = read.iter().filter_map(|(_, other)| other.as_ref().ok());
        let fault = match outcome {
            Ok(sans) if others.any(|other| Conditions::conflict(sans, other)) => {
                BadCondition::Conflicts
            }
            Ok(_) if change.lines.len() >= room => BadCondition::TooMany,
            Ok(sans) => {
                change.lines.push(sans.clone());
                continue;
            }
            Err(fault) => fault.clone(),
        };
        change
            .faulty
            .push((order.typed.clone(), Refusal::Condition(fault)));
    }
    change
}
