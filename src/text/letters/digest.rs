//! The weekly digest: first what waits for the reader, and then the club's news.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::club::{Date, Play};
use crate::notice::Digest;
use crate::referee::{ResultView, TournamentView};
use crate::text::catalogue::say;
use crate::text::competitions::{outcome, result_line, title};
use crate::text::phrases::short_date;

impl Pen<'_> {
    pub(super) fn digest(self, digest: &Digest) -> Document {
        let language = self.language;
        let today = self.club.zone.date(self.letter.written_at);
        let mut document = self.document(say!(
            language,
            "digest-subject",
            date = short_date(language, today)
        ));
        let waiting = digest.games.iter().filter(|game| game.is_to_move).count();
        let ladder = digest.ladder.as_deref();
        let rung = ladder.and_then(|ladder| ladder.rung_of(self.reader()));
        document.headline(match (waiting, rung) {
            (0, Some(rung)) => say!(language, "digest-rung", rung = rung.number),
            (0, None) => say!(language, "digest-headline"),
            (count, _) => say!(language, "games-waiting-for-you", count),
        });
        self.what_waits(&mut document, digest, today);
        if let Some(attention) = &digest.attention {
            let language = language.for_organisers();
            document.heading(say!(language, "digest-for-organiser"));
            if attention.is_empty() {
                document.text(say!(language, "status-all-well"));
            }
            Self { language, ..self }.attention_list(&mut document, attention);
        }
        if let Some(ladder) = ladder {
            document.heading(say!(language, "ladder-title"));
            self.standings(&mut document, ladder);
        }
        if !digest.results.is_empty() {
            self.weeks_results(&mut document, digest);
        }
        for view in &digest.tournaments {
            document.heading(title(language, &view.title));
            if let Some(outcome) = outcome(language, view) {
                document.text(outcome);
            }
            self.progress(&mut document, view);
        }
        document.aside(say!(language, "digest-how-to-stop"));
        document
    }

    fn what_waits(self, document: &mut Document, digest: &Digest, today: Date) {
        let language = self.language;
        if !digest.games.is_empty() {
            document.push(self.game_list(&digest.games, true));
        }
        let mut matches: Vec<_> = digest
            .tournaments
            .iter()
            .filter_map(|view| self.next_match(view))
            .collect();
        matches.sort_by_key(|&(deadline, _)| deadline);
        for (deadline, words) in matches {
            let is_urgent = deadline.is_some_and(|deadline| (deadline - today).num_days() <= 7);
            document.callout(if is_urgent { Tone::Urgent } else { Tone::Calm }, words);
        }
        for person in &digest.challenged_by {
            document.callout(
                Tone::Calm,
                say!(language, "digest-challenged", name = person.name),
            );
        }
        for result in &digest.to_confirm {
            let [first, second] = result.players.each_ref().map(|player| &player.name);
            document.callout(
                Tone::Calm,
                say!(
                    language,
                    "digest-to-confirm",
                    outcome = result.outcome,
                    first,
                    second,
                    number = result.id
                ),
            );
        }
    }

    /// The reader's next match in a tournament, with its deadline.
    fn next_match(self, view: &TournamentView) -> Option<(Option<Date>, String)> {
        // Such games are in the list above.
        if view.play == Play::Email && view.format.has_one_end_date() {
            return None;
        }
        let mut open = view.matches().filter(|own| !own.is_over);
        let (deadline, opponent) = open.find_map(|own| match &own.players {
            [Some(one), Some(other)] | [Some(other), Some(one)] if one.id == self.reader() => {
                Some((own.deadline, &other.name))
            }
            _ => None,
        })?;
        let competition = &view.title;
        let words = match deadline {
            Some(deadline) => say!(
                self.language,
                "digest-match-by",
                competition,
                opponent,
                deadline = self.date(deadline)
            ),
            None => say!(self.language, "digest-match", competition, opponent),
        };
        Some((deadline, words))
    }

    fn weeks_results(self, document: &mut Document, digest: &Digest) {
        document.heading(say!(self.language, "digest-results"));
        let row = |result: &ResultView| {
            let mut line = result_line(self.language, result);
            if !digest.tournaments.is_empty() {
                line = say!(
                    self.language,
                    "digest-result",
                    result = line,
                    competition = result.competition
                );
            }
            let is_own = result
                .players
                .iter()
                .any(|player| player.id == self.reader());
            (is_own, vec![line])
        };
        document.push(Block::Table {
            heading: Vec::new(),
            rows: digest.results.iter().map(row).collect(),
        });
        if digest.results_left_out > 0 {
            document.aside(say!(
                self.language,
                "digest-results-left-out",
                count = digest.results.len() + digest.results_left_out
            ));
        }
    }
}
