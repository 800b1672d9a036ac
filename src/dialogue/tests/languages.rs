//! Commands in other languages than English, and moves as blind players say them.

use super::*;
use crate::dialogue::{Command, commands_in};
use crate::text::{self, Language};

#[test]
fn help_has_every_command_in_every_language_and_its_examples_are_exact() {
    let words = |language: Language| {
        let mut words = Vec::new();
        for example in super::commands::examples_in(language) {
            let commands = commands_in(example);
            assert_eq!(commands.len(), 1, "{example} gives {commands:?}");
            words.push(commands[0].word());
        }
        words.sort_unstable();
        words
    };
    for language in Language::all() {
        assert_eq!(words(language), words(Language::ENGLISH));
        assert!(
            text::help(language, text::Section::Organisers)
                .next()
                .is_some()
        );
    }
}

#[test]
fn a_german_command_is_the_same_as_its_english() {
    let mut misread = Vec::new();
    for pair in PAIRS.lines() {
        let (german, english) = pair.split_once(" = ").unwrap();
        let [given, wanted]: [Vec<Command>; 2] = [german, english].map(commands_in);
        if given != wanted || wanted.is_empty() {
            misread.push(format!(
                "{german} gives {given:?}, and {english} {wanted:?}"
            ));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

const PAIRS: &str = "\
Remis beantragen = claim draw
Ich gebe auf. = resign
Ich biete Remis an = offer draw
Rücknahme ablehnen = decline take back
wenn e5 dann d4 = if e5 then d4
Eventualzuege loeschen = clear conditionals
gib 1 Tag = give 1 day
Urlaub 3. Mai bis 17. Mai = leave 3 May to 17 May
Urlaub vom 3. bis zum 17. März 2027 = leave 3 March 2027 to 17 March 2027
Urlaub 3.5. bis 17.5. = leave 3/5 to 17/5
Urlaub 10 Tage = leave 10 days
Urlaub stornieren 3. Mai 2027 = leave cancel 3 May 2027
spiele Ann 10/50 ungewertet = play Ann 10/50 unrated
spiele Ann 3 Tage pro Zug = play Ann 3 days a move
spiele Ann 10 Züge in 50 Tagen = play Ann 10/50
spiele irgendwen = play anyone
anmelden Rangliste = enter ladder
anmelden Meisterschaft = enter championship
abmelden Pokal = withdraw cup
Rangliste fortsetzen = resume ladder
Forderung zurückziehen Ann = withdraw challenge Ann
dabei = in
Ich habe gegen Ann verloren mit Weiß am 3. Mai im Pokal = I lost to Ann with white on 3 May in cup
Ich habe gestern gegen Ann remis gespielt = I drew with Ann yesterday
Ann hat um 19:30 abgelehnt = Ann declined at 19:30
bestätigen 4 = confirm 4
bestreiten 4 weil X = dispute 4 because X
Kalender erneuern = calendar renew
xfcc erneuern = xfcc renew
Sprache Deutsch = language German
Sprache Französisch = pieces French
language Dutch = pieces Dutch
Figuren Englisch = pieces English
Zeitzone Berlin = timezone Berlin
Telefon löschen = remove my phone
Züge bestätigen aus = confirm moves off
nur Text aus = plain text off
Screenreader aus = screen reader off
wo Springer = where knight
Wo sind die Türme? = where are the rooks?
wo Eva 4 = where e4
wo Reihe 4 = where rank 4
wo Linie e = where file e";

#[test]
fn german_words_around_a_command_keep_it_from_being_done() {
    texts_do_nothing(&[
        "Ich gebe nicht auf",
        "Ich gebe auf keinen Fall auf",
        "nicht aufgeben",
        "Soll ich aufgeben?",
        "Tom, aufgeben!",
        "kein Remis anbieten",
        "Remis annehmen?",
        "Ich biete kein Remis an",
        "Ich habe fast gegen Tom gewonnen",
        "Ich habe gegen Tom nicht gewonnen",
        "vielleicht Eva 4",
        "Springer auf f3",
    ]);
}

#[test]
fn files_can_be_called_by_their_names() {
    texts_do(
        "e4",
        &[
            "Eva 4",
            "Eva 2 Eva 4",
            "pawn to Eva 4",
            "Bauer nach Eva 4",
            "Hi Tom,\nEva 4.\nPat",
        ],
    );
    texts_do(
        "Nf3",
        &[
            "knight Felix 3",
            "knight to Felix 3",
            "Springer Felix 3",
            "Springer nach f3",
            "Gustav 1 Felix 3",
        ],
    );
    texts_propose("e4", &["Eva four", "Eva vier", "Eva two Eva four"]);
    texts_do_nothing(&["David 2 d4", "Thanks David 4"]);
}

#[test]
fn a_spoken_move_can_stand_among_other_words() {
    texts_do("e4", &["Eva 4 please", "Eva 2 to Eva 4, Pat"]);
    texts_propose("e4", &["my move is Eva 4", "Eva 4 I think"]);
    for (spoken, notated) in [
        ("Eva 4, offer draw", "e4, offer draw"),
        ("if Eva 5 then knight Felix 3", "if e5 then Nf3"),
        (
            "if Eva 5, knight Felix 3, David 6, David 4",
            "if e5 Nf3 d6 d4",
        ),
    ] {
        let words = |text| Vec::from_iter(commands_in(text).iter().map(Command::word));
        assert_eq!(words(spoken), words(notated), "{spoken}");
    }
}

#[test]
fn a_german_refusal_is_proposed_as_one() {
    use crate::dialogue::CompetitionCommand::Dispute;
    use crate::dialogue::read::{known::Known, reading};
    let dispute = Command::Competition(Dispute {
        which: None,
        reason: None,
    });
    let cases: [(&[Command], &[&str]); 5] = [
        (
            &[Command::DeclineDraw],
            &[
                "Ich nehme das Remis nicht an",
                "Ich kann das Remis leider nicht annehmen",
                "Remis? Nein danke",
                "Remis nein",
                "Remis? Lieber nicht.",
                "Das Remis nehme ich nicht an",
                "Remis nicht annehmen",
                "Ich akzeptiere das Remis nicht",
                "Ich nehme das Remis in dieser Stellung nicht an",
                "Ich bin mit Remis nicht einverstanden",
                "Ich will kein Remis",
            ],
        ),
        (
            &[Command::Decline(None)],
            &[
                "Ich nehme die Einladung nicht an",
                "Ich kann die Einladung leider nicht annehmen",
                "nicht annehmen",
            ],
        ),
        (
            &[Command::AnswerTakeBack(false)],
            &[
                "Rücknahme nicht erlauben",
                "Ich erlaube die Rücknahme nicht",
                "keine Rücknahme",
            ],
        ),
        (
            &[dispute],
            &[
                "Ich kann das Ergebnis nicht bestätigen",
                "Das Ergebnis stimmt nicht",
            ],
        ),
        (
            &[],
            &[
                "Remis kommt nicht in Frage",
                "Remis? Kein Interesse",
                "Ich will nicht meinen Zug zurücknehmen",
                "Bestätigen kann ich das nicht",
            ],
        ),
    ];
    let mut misread = Vec::new();
    for (wanted, texts) in cases {
        for text in texts {
            let reading = reading::read(&typed_words(text), &Known::default()).reading;
            let given: Vec<Command> = reading
                .orders()
                .iter()
                .map(|own| own.command.clone())
                .collect();
            if given != wanted || reading.exact().is_some() {
                misread.push(format!("{text} gives {given:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn words_after_say_that_may_be_for_somebody_else_are_asked_about() {
    texts_propose(
        "say",
        &[
            "Sag mal, soll ich aufgeben?",
            "Sag bitte Klaus, dass ich krank bin",
            "sag mir, wer dran ist",
            "Sag doch was",
            "sag Ann, dass ich komme",
            "Sag der Turnierleitung Bescheid",
            "Say, shall I resign?",
        ],
    );
    texts_do(
        "say",
        &[
            "sag Viel Glück!",
            "sag Tom, das war stark",
            "sag: Mal sehen",
        ],
    );
}

#[test]
fn a_line_that_begins_with_where_proposes_no_move() {
    texts_propose(
        "",
        &[
            "where knight Felix 3",
            "Where does the pawn go after e4",
            "wo Springer Felix 3",
        ],
    );
}
