//! Each kind of letter that the scenarios send is also written in every other language, and in one that is made up.

use std::collections::{BTreeSet, HashSet};
use std::sync::Mutex;

use regex::regex;

use super::TestClub;
use crate::store::Queued;
use crate::text::Language;

/// These are the same in every language. WIN is FIDE's code for a tie-break.
const UNTRANSLATED: &str = "pawnpost Test Club GMT BST UTC Europe London copy WIN";

impl TestClub {
    /// Printing checks that no line reads as a command.
    pub(super) fn check_translations(&self, queued: &Queued) {
        if !is_new_kind(queued) {
            return;
        }
        let others = Language::all().filter(|&language| language != Language::ENGLISH);
        let languages = others.chain([Language::MADE_UP]);
        for (language, is_read_aloud) in languages.flat_map(|own| [(own, false), (own, true)]) {
            let mut copy = queued.clone();
            let preferences = &mut copy.letter.to.preferences;
            preferences.language = Some(language.tag());
            preferences.plain_text = true;
            preferences.screen_reader = is_read_aloud;
            let mail = self.print(&copy);
            if language == Language::MADE_UP {
                let left = latin_words(&format!("{}\n{}", mail.subject, mail.text), &copy);
                assert!(
                    left.is_empty(),
                    "{left:?} come from the code in a mail of the kind {}",
                    mail.kind
                );
            }
        }
    }
}

/// Letters are of one kind if they hold the same variants and flags, whatever their names and numbers.
fn is_new_kind(queued: &Queued) -> bool {
    static SEEN: Mutex<BTreeSet<BTreeSet<String>>> = Mutex::new(BTreeSet::new());
    let letter = format!("{:?} {:?}", queued.letter.to.capacity, queued.letter.notice);
    let letter = regex!(r#""(?:\\.|[^"\\])*""#).replace_all(&letter, "");
    let parts = regex!("[A-Z][A-Za-z]+|[a-z_]+: (?:true|Some)").find_iter(&letter);
    SEEN.lock()
        .unwrap()
        .insert(parts.map(|part| part.as_str().to_owned()).collect())
}

/// Those that are not in the letter's own names and quotations. Moves, keys and addresses are no words.
fn latin_words(text: &str, queued: &Queued) -> Vec<String> {
    let letter = format!("{:?}", queued.letter).replace("\\n", " ");
    let strings = regex!(r#""(?:\\.|[^"\\])*"|\w+/\w+"#)
        .find_iter(&letter)
        .map(|found| found.as_str());
    let own = strings
        .chain([UNTRANSLATED])
        .flat_map(|own| regex!("[A-Za-z]+").find_iter(own));
    let own: HashSet<String> = own.map(|word| word.as_str().to_lowercase()).collect();
    let text = regex!(r"(?m)\S*[0-9@/]\S*|^\[pawnpost\].*").replace_all(text, "");
    let words = regex!("[A-Za-z]{3,}")
        .find_iter(&text)
        .map(|word| word.as_str().to_lowercase());
    words.filter(|word| !own.contains(word)).collect()
}
