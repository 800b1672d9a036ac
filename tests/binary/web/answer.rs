//! Answering a mailed question on its page.

use super::Site;
use crate::harness::{ANN, BOB};

const PUBLIC: &str = "url = 'https://chess.club.example'";

impl Site {
    /// Replies to the last mail, and gives the path of the page that the question links to.
    fn get_asked(&self, address: &str, words: &str) -> String {
        self.club
            .pipe(&["ingest"], &self.club.last_to(address).reply(words))
            .done();
        self.mailed(address, "answer")
    }
}

#[test]
fn opening_the_link_does_nothing_and_its_button_plays_the_move_once() {
    for more in ["", "members_only = true"] {
        let site = Site::start(&format!("{PUBLIC}\n{more}"));
        site.club.ok(&["as", ANN, "board"]);
        let path = site.get_asked(ANN, "e4\n<b>Filthy</b> weather here.");
        let mut ann = site.stranger();
        let yes = ann
            .open(&path)
            .is(200)
            .has("Do you want to play 1. e4")
            .form("Yes, play 1. e4");
        ann.send(&yes, &[("sec-fetch-site", "cross-site")]).is(403);
        assert_eq!(site.club.moves(), [""; 0]);

        ann.send(&yes, &[]).is(200).has("Thank you");
        assert_eq!(site.club.moves(), ["e4"]);
        assert_eq!(site.club.last_to(BOB).kind, "your-move");
        ann.send(&yes, &[]).is(200).has("Thank you");
        ann.open(&path).is(410).has("answered already");
        assert_eq!(site.club.moves(), ["e4"]);
        ann.open("me").has("There is no password");
    }
}

#[test]
fn a_link_answers_its_own_question_and_no_other() {
    let site = Site::start(PUBLIC);
    site.club.ok(&["as", ANN, "board"]);
    let first = site.get_asked(ANN, "Pc3");
    let second = site.get_asked(ANN, "I resign, or so my wife says");
    let token = |path: &str| path.rsplit('/').next().unwrap().to_owned();
    let mut ann = site.stranger();
    ann.open(&second.replace(&token(&second), &token(&first)))
        .is(410);
    ann.open(&format!("login/{}", token(&first))).is(410);
    ann.open(&second).press("No", &[]).has("Nothing was done");
    ann.open(&first).press("Play 1. Nc3", &[]).is(200);
    assert_eq!(
        (site.club.moves(), &site.club.game()["result"]),
        (vec!["Nc3".to_owned()], &"*".into())
    );
}

#[test]
fn the_buttons_work_in_german() {
    let site = Site::start(PUBLIC);
    site.club.ok(&["as", ANN, "Sprache Deutsch"]);
    for (button, moves) in [("Nein", &[][..]), ("Ja, 1. e4 spielen", &["e4"])] {
        site.club.ok(&["as", ANN, "board"]);
        let path = site.get_asked(ANN, "e4\nMal sehen, was kommt");
        site.stranger().open(&path).press(button, &[]).is(200);
        assert_eq!(site.club.moves(), moves);
    }
}
