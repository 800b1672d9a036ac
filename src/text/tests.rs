//! The code and the English catalogue must agree on every message and on its variables, and so must every translation.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex::regex;

use super::folders::{catalogue_files, file};
use super::{Language, say};
use crate::dialogue::{Command, commands_in};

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

/// Only organisers read these, so a language may go without them.
fn is_optional(name: &str) -> bool {
    name.starts_with("organising")
        || [
            "mail-organisers.ftl",
            "refusals-organisers.ftl",
            "pages-desk.ftl",
            "history.ftl",
        ]
        .contains(&name)
}

/// The text of each message in a file, and that of each attribute under `id.name`.
fn patterns(file: &str) -> BTreeMap<String, &str> {
    let mut patterns = BTreeMap::new();
    for message in regex!(r"(?m)^([a-z][a-z0-9-]*) =(.*(?:\n+[ }].*)*)").captures_iter(file) {
        let (text, attribute) = (
            message.get(2).unwrap().as_str(),
            regex!(r"\n +(\.[a-z]+) ="),
        );
        let names = attribute
            .captures_iter(text)
            .map(|name| name.get(1).unwrap().as_str());
        for (name, pattern) in [""].into_iter().chain(names).zip(attribute.split(text)) {
            patterns.insert(format!("{}{name}", &message[1]), pattern);
        }
    }
    patterns
}

fn all_of(pattern: &regex::Regex, text: &str) -> Variables {
    pattern
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

/// The commands that a text tells its reader to type, each by its English word. A variable may be one of several things.
fn replies_in(id: &str, text: &str) -> BTreeSet<&'static str> {
    let is_reply = id.starts_with("reply-") && !id.contains("-meaning");
    let mut replies = all_of(regex!("[“„«]([^“”»]*)[”“»]"), text);
    replies.extend(is_reply.then(|| text.trim().to_owned()));
    let mut commands = BTreeSet::new();
    for reply in replies {
        for value in ["Ann", "3", "e4", "cup", "2027-05-03"] {
            let typed = regex!(r"\{ \$\w+ \}").replace_all(&reply, value);
            commands.extend(commands_in(&typed).iter().map(Command::word));
        }
    }
    // With a move or the cup in place of a name, "play Ann" is something else.
    commands.retain(|&word| word != "move" && word != "show");
    commands
}

fn faults_in(english: &str, translation: &str) -> Vec<String> {
    let (wanted, given, mut faults) = (patterns(english), patterns(translation), Vec::new());
    for (id, original) in &wanted {
        let Some(own) = given.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let [ours, theirs] = [original, own].map(|text| all_of(regex!(r"\$(\w+)"), text));
        if ours != theirs {
            faults.push(format!("{id} has {theirs:?} in place of {ours:?}"));
        }
        let is_for_mail = !id.starts_with("page-") && !id.ends_with(".page");
        let lost = &replies_in(id, original) - &replies_in(id, own);
        if is_for_mail && !lost.is_empty() {
            faults.push(format!(
                "{id} quotes no reply that is understood exactly as {lost:?}: {own}"
            ));
        }
    }
    let spare = given.keys().filter(|&id| !wanted.contains_key(id));
    faults.extend(spare.map(|id| format!("{id} is not in English")));
    faults
}

#[test]
fn every_translation_has_each_message_with_its_variables_and_its_replies() {
    let mut faults = Vec::new();
    for code in Language::all()
        .map(Language::code)
        .filter(|&code| code != "en")
    {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text/languages/en");
        for entry in fs::read_dir(folder).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let translation = file(code, &name);
            if name.ends_with(".ftl") && (translation.is_some() || !is_optional(&name)) {
                let found = faults_in(file("en", &name).unwrap(), translation.unwrap_or_default());
                faults.extend(found.iter().map(|fault| format!("{code}/{name}: {fault}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_translation_that_lacks_something_is_found_out() {
    let english = "a = { $name }, reply “resign”.\n    .page = Press it.\n";
    for (translation, count) in [
        ("a = { $name }: „aufgeben“.\n    .page = Drücken.\n", 0),
        ("a = „aufgeben“.\n    .page = Drücken.\n", 1),
        ("a = { $name }: „hinwerfen“.\n    .page = Drücken.\n", 1),
        ("a = { $name }: „aufgeben“.\n", 1),
        ("", 2),
    ] {
        assert_eq!(
            faults_in(english, translation).len(),
            count,
            "{translation}"
        );
    }
}
