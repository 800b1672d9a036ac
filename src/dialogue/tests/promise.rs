//! M1 as a property: one unknown word, wherever it stands, is enough for a question.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::commands::examples;
use super::*;

const ABOVE: [&str; 5] = [
    "",
    "Hi Tom,\n",
    "Dear Mr Taylor,\n\nHope you are well.\n",
    "Hallo Tom\n",
    "Thanks. ",
];
const BELOW: [&str; 5] = [
    "",
    "\nPat",
    ". Many thanks",
    "\n\nKind regards,\nPat Player\nSent from my iPhone",
    "\nAmitiés",
];
const WORDINGS: [&str; 10] = [
    "My move is 1. e4",
    "knight to f3 please",
    "e4 and I offer a draw",
    "e4\nif e5 then Nf3",
    "Ann Smith: d4",
    "I resign",
    "Yes please, that is right",
    "On holiday from 3rd May until 17th May",
    "I lost to Tom with black on Tuesday in the cup",
    "Results for Tuesday:\nTom beat Ann",
];

/// A message, a reason and a new name are free text, in which every word is accounted for.
fn takes_free_text(command: &str) -> bool {
    [
        "say ",
        "announce",
        "set rule",
        "open section",
        "open match",
        "open swiss",
        "guests for",
        "claim win",
        "add ",
        "set address",
        "because",
        "entries for",
        "in this order",
    ]
    .iter()
    .any(|words| command.contains(words))
}

fn exact_mail() -> impl Strategy<Value = String> {
    let commands: Vec<&str> = examples()
        .filter(|example| !takes_free_text(example))
        .chain(WORDINGS)
        .collect();
    (select(&ABOVE[..]), select(commands), select(&BELOW[..])).prop_map(
        |(above, command, below)| {
            let is_whole_line = [
                "for ",
                "draw the",
                "Results",
                "start the event",
                "pair ",
                "away",
            ]
            .iter()
            .any(|words| command.starts_with(words))
                || !is_exact(&format!("Thanks. {command}. Many thanks"));
            let (above, below) = if is_whole_line {
                (above.replace(". ", ".\n"), below.replace(". ", "\n"))
            } else {
                (above.into(), below.into())
            };
            format!("{above}{command}{below}")
        },
    )
}

/// In lower case, since `explain` has no roster and takes a word with a capital for a member.
fn unknown_word() -> impl Strategy<Value = String> {
    let real = select(
        &[
            "not", "maybe", "never", "if", "nicht", "jamais", "нет", "不", "?", "😜", "tbc",
        ][..],
    );
    prop_oneof![real.prop_map(str::to_owned), "[j-z]{2}zq[a-z]{0,4}"]
}

fn is_exact(text: &str) -> bool {
    explained(&typed_words(text)).unknown_lines.is_empty()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn m1_an_unknown_word_anywhere_never_leaves_a_mail_exact(
        mail in exact_mail(), word in unknown_word(), place: Index, joint in select(&[" ", "\n", ", ", ". ", "\n\n", "\n--\n"][..]),
    ) {
        prop_assert!(is_exact(&mail), "this should be exact: {mail}");
        let gaps: Vec<usize> = mail.match_indices([' ', '\n']).map(|(at, _)| at).chain([0, mail.len()]).collect();
        let (before, after) = mail.split_at(*place.get(&gaps));
        // "Draw?" and "Who can I challenge?" are listed, so there the mark is no unknown word.
        prop_assume!(word != "?" || !before.ends_with("draw") && !mail.contains("where"));
        let spoilt = format!("{before}{joint}{word} {after}");
        prop_assert!(!is_exact(&spoilt), "this should not be exact: {spoilt}");
        prop_assert_eq!(explained(&typed_words(&spoilt)).commands, [""; 0]);
    }
}
