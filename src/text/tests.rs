//! The code and the English catalogue must agree on every message and on its variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::regex;

use super::folders::catalogue_files;
use super::{Language, say};

type Variables = BTreeSet<String>;

fn catalogue() -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for file in catalogue_files("en") {
        for message in regex!(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n+[ }].*)*)").captures_iter(file) {
            let variables = regex!(r"\$(\w+)").captures_iter(&message[2]);
            messages.insert(
                message[1].to_owned(),
                variables.map(|variable| variable[1].to_owned()).collect(),
            );
        }
    }
    messages
}

/// The name of each argument in what follows a message's id, up to the bracket that closes `say!`.
fn arguments(rest: &str) -> Variables {
    let (mut names, mut depth, mut is_name_next) = (Variables::new(), 0, false);
    for token in regex!(r#"(?s)"(?:\\.|[^"\\])*"|'.'|\w+|\S"#).find_iter(rest) {
        match token.as_str() {
            ")" if depth == 0 => break,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            name if is_name_next => drop(names.insert(name.to_owned())),
            _ => {}
        }
        is_name_next = token.as_str() == "," && depth == 0;
    }
    names
}

fn uses(folder: &Path, found: &mut Vec<(String, Variables)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            uses(&path, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code = regex!(r"(?m)^\s*//.*").replace_all(&source, "");
            for call in regex!(r#"say!\([^";]*,\s*"([a-z0-9-]+)""#).captures_iter(&code) {
                found.push((
                    call[1].to_owned(),
                    arguments(&code[call.get_match().end()..]),
                ));
            }
        }
    }
}

#[test]
fn every_message_is_used_with_just_its_variables() {
    let (catalogue, mut found) = (catalogue(), Vec::new());
    uses(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &mut found,
    );
    let mut faults = Vec::new();
    for (id, given) in &found {
        match catalogue.get(id) {
            None => faults.push(format!("{id} is not in the catalogue")),
            Some(wanted) if wanted != given => {
                faults.push(format!("{id} takes {wanted:?}, and is given {given:?}"))
            }
            Some(_) => {}
        }
    }
    for id in catalogue
        .keys()
        .filter(|&id| found.iter().all(|(used, _)| used != id))
    {
        faults.push(format!("{id} is never used"));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_number_chooses_its_plural() {
    let days = |count: i64| say!(Language::ENGLISH, "count-days", count);
    assert_eq!(
        [days(0), days(1), days(1_200)],
        ["0 days", "1 day", "1200 days"]
    );
}

#[test]
fn no_refusal_tells_the_reader_of_a_page_what_to_write_in_a_mail() {
    let pattern = regex!(r"(?m)^(refusal-[a-z0-9-]*) =(.*(?:\n+[ }].*)*)");
    for message in catalogue_files("en").flat_map(|file| pattern.captures_iter(file)) {
        let on_page = message[2].rsplit(".page =").next().unwrap();
        let is_for_mail =
            regex!(r"(?i)\b(write “|write \{|reply to this|reply with|send your|with “)");
        assert!(!is_for_mail.is_match(on_page), "{}", &message[1]);
    }
    let name = "Ann";
    let words = |language: Language| say!(language, "refusal-invited-by-them", name);
    assert!(words(Language::ENGLISH).contains("write “accept Ann”"));
    assert!(words(Language::ENGLISH.for_page()).contains("press “Accept”"));
}
