//! Reads a list of results as a whole: a heading can date it, and no line of it may be passed over in silence.

use super::results::{is_vague, read_result};
use crate::club::LooseDate;
use crate::engine::{Command, ContestCommand, Order, Words};
use crate::pattern::pattern;

pattern!(
    HEADING = r"(?i)^(?:.{0,30}\b(?:results?|games|night)[:,]? (?:for |from |of |on |- )?)??(?<date>(?:last )?\pL+day\b.{0,20}?|last night|[0-9].{2,20}?)(?: evening| night)?[.:]?$"
);
pattern!(NAMES_A_RESULT = r"\p{Lu}\pL+ (?:beat|beats|defeated|lost|won|drew|declined|vs?\.?) .*\p{Lu}\pL+");

/// A result with both players named, as an organiser lists them.
fn is_of_others(order: &Order) -> bool {
    matches!(&order.command, Command::Contest(ContestCommand::Report(said)) if !said.players.contains(&None))
}

fn order(command: ContestCommand, line: &str, is_doubtful: bool) -> Order {
    Order { command: Command::Contest(command), game: None, typed: line.to_owned(), is_doubtful }
}

pub(super) fn complete(words: &mut Words) {
    let Words { orders, text, .. } = words;
    if orders.is_empty() {
        orders.extend(
            text.lines().find(|line| is_vague(line)).map(|line| order(ContestCommand::VagueResult, line, false)),
        );
    }
    if !orders.iter().any(is_of_others) || orders.iter().any(|order| order.command.is_played()) {
        return;
    }
    let (mut read, mut date) = (std::mem::take(orders).into_iter().peekable(), None);
    for line in text.lines() {
        let first = orders.len();
        orders.extend(std::iter::from_fn(|| read.next_if(|order| order.typed == line)));
        if orders.len() == first {
            if let Some(heading) =
                HEADING.captures(line).filter(|_| !is_vague(line)).and_then(|found| LooseDate::parse(&found["date"]))
            {
                date = Some(heading);
            } else if let Some(said) = read_result(line) {
                // It stood below what looked like a signature.
                orders.push(order(ContestCommand::Report(said), line, true));
            } else if is_vague(line) || NAMES_A_RESULT.is_match(line) {
                orders.push(order(ContestCommand::VagueResult, line, false));
            }
        }
        for order in &mut orders[first..] {
            if let Command::Contest(ContestCommand::Report(said)) = &mut order.command {
                said.date = said.date.or(date);
            }
        }
    }
    orders.extend(read);
}
