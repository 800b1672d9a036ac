//! The commands for the whole club: what they ask for, and what they print.

use serde_json::{Value, json};

use super::args::{RulesCommand, SenderCommand};
use crate::daemon::Request;
use crate::dialogue::Query;
use crate::intent::{ClubInstruction, Instruction};
use crate::notice::Stranger;
use crate::referee::Honour;
use crate::text;
use crate::text::{Language, say};

fn instruct(instruction: ClubInstruction) -> Request {
    Request::Instruct(Instruction::Club(instruction))
}

pub fn announcement(text: String, to: Option<String>, is_dry_run: bool) -> Request {
    let instruction = ClubInstruction::Announce { text, to };
    if is_dry_run {
        Request::DryRun(Instruction::Club(instruction))
    } else {
        instruct(instruction)
    }
}

pub fn rules_request(command: RulesCommand) -> Request {
    match command {
        RulesCommand::Show => Request::Query(Query::Rules),
        RulesCommand::Set { name, value } => {
            instruct(ClubInstruction::SetRules(vec![(name, value)]))
        }
    }
}

pub fn sender_request(command: SenderCommand) -> Request {
    match command {
        SenderCommand::List => Request::Query(Query::Strangers),
        SenderCommand::Admit {
            number: sender,
            name,
            junior,
        } => instruct(ClubInstruction::Admit {
            sender,
            name,
            junior,
        }),
        SenderCommand::Is {
            number: sender,
            member,
        } => instruct(ClubInstruction::Recognise { sender, member }),
        SenderCommand::Dismiss { number: sender } => instruct(ClubInstruction::Dismiss { sender }),
    }
}

pub fn rules_text(numbers: &[(String, u16)]) -> String {
    let row = |(name, value): &(String, u16)| {
        vec![
            name.clone(),
            value.to_string(),
            text::rule_name(Language::ENGLISH, name),
        ]
    };
    let rows: Vec<Vec<String>> = numbers.iter().map(row).collect();
    text::columns(&rows).join("\n")
}

pub fn honours_text(honours: &[Honour]) -> String {
    let language = Language::ENGLISH;
    let line = |own: &Honour| {
        let winners = text::and_list(language, own.winners.iter().map(|winner| &winner.name));
        format!(
            "{}  {}: {winners}",
            own.year,
            text::honour_title(language, own)
        )
    };
    match honours {
        [] => say!(language, "honours-none"),
        _ => honours.iter().map(line).collect::<Vec<_>>().join("\n"),
    }
}

pub fn honour_json(honour: &Honour) -> Value {
    json!({ "id": honour.id, "year": honour.year, "name": honour.title.to_string(), "season": honour.season, "winners": honour.winners })
}

pub fn senders_text(senders: &[Stranger]) -> String {
    let entry = |own: &Stranger| {
        let name = own
            .name
            .as_ref()
            .map(|name| format!("{name} "))
            .unwrap_or_default();
        let may_be = own
            .may_be
            .as_ref()
            .map(|member| format!(", who may be {}", member.name));
        let words: String = own
            .words
            .lines()
            .map(|line| format!("\n  | {line}"))
            .collect();
        format!(
            "Sender {}: {name}<{}>{}{words}",
            own.number,
            own.address,
            may_be.unwrap_or_default()
        )
    };
    match senders {
        [] => "Nobody has written from outside the club in the last month.".to_owned(),
        _ => senders.iter().map(entry).collect::<Vec<_>>().join("\n"),
    }
}

pub fn sender_json(sender: &Stranger) -> Value {
    json!({ "number": sender.number, "name": sender.name, "address": sender.address, "words": sender.words, "wrote_at": sender.wrote_at, "may_be": sender.may_be })
}
