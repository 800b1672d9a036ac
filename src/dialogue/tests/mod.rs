//! Words, read as `pawnpost explain` reads them: Pat Player has White against Tom Taylor, and plays Ann Smith too.

mod commands;
mod fixed;
mod languages;
mod meant;
mod not_meant;
mod promise;
mod proposals;

use super::{Explanation, OwnWords, Stage, explain};
use crate::mail::read::typed_words;

pub fn explained(words: &OwnWords) -> Explanation {
    let opponents = ["Tom Taylor", "Ann Smith"]
        .map(|name| name.parse().unwrap())
        .to_vec();
    explain(
        words,
        &Stage {
            writer: "Pat Player".parse().unwrap(),
            opponents,
            letters: None,
        },
    )
    .unwrap()
}

#[track_caller]
fn check(expected: (&str, &str), texts: &[&str]) {
    let outcome = |text: &str| {
        let Explanation {
            commands, proposes, ..
        } = explained(&typed_words(text));
        (commands.join(" "), proposes.join(" "))
    };
    let outcomes = texts.iter().map(|text| (text, outcome(text)));
    let misread: Vec<_> = outcomes
        .filter(|(_, (done, proposed))| (done.as_str(), proposed.as_str()) != expected)
        .collect();
    assert!(
        misread.is_empty(),
        "these should do and propose {expected:?}: {misread:#?}"
    );
}

#[track_caller]
fn texts_do(expected: &str, texts: &[&str]) {
    check((expected, ""), texts);
}

#[track_caller]
fn texts_propose(expected: &str, texts: &[&str]) {
    check(("", expected), texts);
}

/// They may be asked about.
#[track_caller]
fn texts_do_nothing(texts: &[&str]) {
    let done: Vec<_> = texts
        .iter()
        .filter(|text| !explained(&typed_words(text)).commands.is_empty())
        .collect();
    assert!(done.is_empty(), "these should do nothing: {done:#?}");
}
