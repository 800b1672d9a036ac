//! A list of results: the headings above its lines, and the lines that must not be taken as they stand.

use regex::regex;

use super::known::Known;
use super::meaning::{Certainty, Meaning};
use super::pieces::{Piece, read_result};
use super::sentences::Sentence;
use crate::club::names;
use crate::dialogue::competition_command::CompetitionCommand;
use crate::dialogue::order::Command;
use crate::intent::{LooseDate, Said};
use crate::referee::UnreadResult;
use crate::text::Around;

/// A line with no colon is taken for a heading only if it is as short as this.
const HEADING_WORDS: usize = 4;

/// What the headings so far say of the results below them.
#[derive(Default)]
pub struct ResultSheet {
    day: Option<LooseDate>,
    competition: Option<String>,
    unread_heading: Option<String>,
    /// A result has stood under the unread heading, so the next heading may begin another list.
    has_result: bool,
}

impl ResultSheet {
    /// Takes note of a sentence that gives no order, in case it is a heading.
    pub fn note(&mut self, sentence: &Sentence, below: Option<&Sentence>) {
        if is_unread_heading(sentence, below) {
            *self = Self {
                unread_heading: Some(sentence.line.written.clone()),
                ..Self::default()
            };
            return;
        }
        for piece in &sentence.pieces {
            if let Meaning::Occasion { day, competition } = &piece.meaning {
                self.day = day.or(self.day);
                self.competition = competition.clone().or(self.competition.take());
                if self.has_result && (day.is_some() || !sentence.is_adjacent) {
                    self.unread_heading = None;
                }
            }
        }
    }

    /// A result with what its headings add, or the reason to leave it out. Any other command stays as it is.
    pub fn complete(&mut self, command: &Command, sentence: &Sentence, known: &Known) -> Command {
        let Command::Competition(CompetitionCommand::Report(said)) = command else {
            return command.clone();
        };
        self.has_result = true;
        let unknown: Vec<&str> = sentence.unknown_words().collect();
        Command::Competition(if !unknown.is_empty() {
            unread(UnreadResult::Words(unknown.join(" ")), sentence, known)
        } else if let Some(heading) = &self.unread_heading {
            CompetitionCommand::UnreadResult(UnreadResult::Heading(heading.clone()))
        } else {
            CompetitionCommand::Report(Said {
                date: said.date.or(self.day),
                competition: said.competition.clone().or(self.competition.clone()),
                ..said.clone()
            })
        })
    }
}

/// A result that is not wholly read. If only a name is misspelt, it is left to the lookup, which suggests the right one.
pub fn unread(cause: UnreadResult, sentence: &Sentence, known: &Known) -> CompetitionCommand {
    let is_misspelt = |said: &Said| {
        let mut strange: Vec<String> = said
            .players
            .iter()
            .flatten()
            .filter(|name| !known.is_member(name))
            .flat_map(|name| names::words(name))
            .collect();
        strange.retain(|word| word.len() > 1 && !known.is_in_a_members_name(word));
        !strange.is_empty()
            && strange
                .iter()
                .all(|word| known.club.public.has_one_like(word))
    };
    match read_result(&sentence.line.written).filter(is_misspelt) {
        Some(said) => CompetitionCommand::Report(said),
        None => CompetitionCommand::UnreadResult(cause),
    }
}

/// A banner or a greeting may stand above "I beat Bob", so without a colon it takes a line from a sheet below.
fn is_unread_heading(sentence: &Sentence, below: Option<&Sentence>) -> bool {
    let text = sentence.line.written.trim_end();
    let is_from_a_sheet = |command: &Command| matches!(command, Command::Competition(CompetitionCommand::Report(said)) if !said.players.contains(&None));
    let is_title = text.split_whitespace().count() <= HEADING_WORDS
        && text.ends_with(char::is_alphanumeric)
        && !sentence.has(Around::Greeting)
        && below.is_some_and(|below| below.commands().any(is_from_a_sheet));
    sentence.unknown_words().next().is_some() && (text.ends_with(':') || is_title)
}

/// Makes a heading of a competition's bare name above a result. Anywhere else it asks for the table, or means nothing.
pub fn mark_headings(sentences: &mut [Sentence], known: &Known) {
    let mut is_above_results = false;
    for sentence in sentences.iter_mut().rev() {
        if is_above_results && let Some(name) = bare_competition(sentence, known) {
            sentence.pieces = vec![Piece {
                tokens: 0..sentence.line.len(),
                meaning: Meaning::Occasion {
                    day: None,
                    competition: Some(name),
                },
                certainty: Certainty::Exact,
                language: None,
                has_no_subject: false,
            }];
        }
        let is_heading = sentence
            .pieces
            .iter()
            .any(|piece| matches!(piece.meaning, Meaning::Occasion { .. }));
        is_above_results =
            is_above_results && is_heading || sentence.commands().any(Command::is_report);
    }
}

fn bare_competition(sentence: &Sentence, known: &Known) -> Option<String> {
    let text = sentence
        .line
        .written
        .trim_matches(|c: char| !c.is_alphanumeric());
    let is_one_word = !text.contains(' ');
    match sentence.commands().next() {
        Some(Command::Competition(CompetitionCommand::ShowLadder)) if is_one_word => {
            Some("ladder".to_owned())
        }
        Some(Command::Competition(CompetitionCommand::ShowTournament(name))) if is_one_word => {
            Some(name.clone())
        }
        _ => (!sentence.has_only_known_words() && known.is_competition(text))
            .then(|| text.to_owned()),
    }
}

/// Whether a line that was not read has members' names and a score, as in "Brown, Alan 1-0 Weiss, Gunter".
pub fn looks_like_a_result(sentence: &Sentence, known: &Known) -> bool {
    let line = &sentence.line;
    let text = line.folded(0..line.len());
    let is_name = |word: &&String| {
        word.len() > 1 && word.starts_with(char::is_alphabetic) && known.is_in_a_members_name(word)
    };
    let points = regex!(r"1/2|0?\.5|[0-9]+")
        .find_iter(text)
        .filter(|found| ["0", "1", "1/2", "0.5", ".5"].contains(&found.as_str()));
    points.count() >= 2 && names::words(text).iter().filter(is_name).count() >= 2
}
