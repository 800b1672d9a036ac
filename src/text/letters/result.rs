//! Mails about a result in a competition.

use super::document::{Document, Tone};
use super::pen::Pen;
use crate::club::{Outcome, TournamentKind};
use crate::notice::{LadderExcerpt, ResultNews};
use crate::referee::ResultView;
use crate::text::catalogue::say;
use crate::text::competitions::dispute;
use crate::text::phrases::paragraph;

/// The competition that the report of a result names.
#[derive(Clone, Copy)]
pub(super) enum PlayedIn {
    Ladder,
    Tournament(TournamentKind),
}

impl Pen<'_> {
    pub(super) fn ways_to_report(
        self,
        opponent: &str,
        competition: Option<PlayedIn>,
    ) -> [(String, String); 3] {
        let language = self.language;
        // A play-off needs no name, since the ladder is closed by then.
        let competition = match competition {
            Some(PlayedIn::Ladder) => "ladder",
            Some(PlayedIn::Tournament(TournamentKind::Cup)) => "cup",
            Some(PlayedIn::Tournament(TournamentKind::Championship)) => "championship",
            Some(PlayedIn::Tournament(TournamentKind::PlayOff(_) | TournamentKind::Event))
            | None => "unnamed",
        };
        [
            (
                say!(language, "reply-won", opponent, competition),
                say!(language, "reply-won-meaning"),
            ),
            (
                say!(language, "reply-lost", opponent, competition),
                say!(language, "reply-lost-meaning"),
            ),
            (
                say!(language, "reply-drew", opponent, competition),
                say!(language, "reply-drew-meaning"),
            ),
        ]
    }

    pub(super) fn result(
        self,
        result: &ResultView,
        event: ResultNews,
        ladder: Option<&LadderExcerpt>,
    ) -> Document {
        let (language, competition) = (self.language, &result.competition);
        let [first, second] = result.players.each_ref().map(|player| &player.name);
        let mut document =
            self.document(say!(language, "result-subject", competition, first, second));
        document.headline(self.result_headline(result, event));
        let is_in_headline = matches!(
            event,
            ResultNews::ToConfirm { .. } | ResultNews::Counted | ResultNews::Corrected
        );
        if !is_in_headline {
            document.text(say!(
                language,
                "result-report",
                outcome = result.outcome,
                first,
                second
            ));
        }
        document.text(say!(
            language,
            "result-number",
            number = result.id,
            competition,
            date = self.date(result.date)
        ));
        if let Some(id) = result.white {
            document.text(say!(
                language,
                "result-white",
                white = result.player(id).name
            ));
        }
        if result.outcome == Outcome::Forfeit {
            document.text(say!(language, "result-forfeit"));
        }
        if let Some(reason) = &result.reason {
            document
                .text(say!(language, "organisers-reason"))
                .quote(reason);
        }
        self.what_happens_next(&mut document, result, event);
        if let Some(ladder) = ladder
            && let Some(rung) = ladder.rung_of(self.reader())
        {
            document.heading(say!(language, "result-rung", rung = rung.number));
            self.standings(&mut document, ladder);
        }
        document
    }

    fn result_headline(self, result: &ResultView, event: ResultNews) -> String {
        let (language, outcome) = (self.language, result.outcome);
        let [first, second] = result.players.each_ref().map(|player| &player.name);
        let opponent = if result.players[0].id == self.reader() {
            second
        } else {
            first
        };
        match event {
            ResultNews::Reported { .. } => say!(language, "result-reported", opponent),
            ResultNews::ToConfirm { .. } => {
                say!(language, "result-to-confirm", outcome, first, second)
            }
            ResultNews::Counted => say!(language, "result-counted", outcome, first, second),
            ResultNews::Corrected => say!(language, "result-corrected", outcome, first, second),
            ResultNews::Disputed => say!(language, "result-disputed"),
            ResultNews::Annulled => say!(language, "result-annulled"),
            ResultNews::ToDecide if result.is_disputed => say!(language, "result-decide-dispute"),
            ResultNews::ToDecide => say!(language, "result-decide-unconfirmed"),
        }
    }

    fn what_happens_next(self, document: &mut Document, result: &ResultView, event: ResultNews) {
        let (language, number) = (self.language, result.id);
        let [first, second] = result.players.each_ref().map(|player| &player.name);
        match event {
            ResultNews::Reported { counts_at } | ResultNews::ToConfirm { counts_at } => {
                let mut sentences = Vec::new();
                if matches!(event, ResultNews::ToConfirm { .. }) {
                    sentences.push(say!(language, "result-how-to-confirm"));
                }
                sentences.push(match counts_at {
                    Some(at) => say!(language, "result-counts-on", time = self.time(at)),
                    None => say!(language, "result-goes-to-organisers"),
                });
                document.callout(Tone::Calm, paragraph(sentences));
            }
            ResultNews::Counted | ResultNews::Corrected if result.can_be_disputed => {
                document.aside(say!(
                    language,
                    "result-how-to-dispute",
                    days = self.club.rules.results.dispute_days
                ));
            }
            ResultNews::ToDecide => {
                if let Some(dispute) = dispute(language, result) {
                    document.text(dispute);
                }
                document
                    .heading(say!(language, "replies-possible"))
                    .replies([
                        (
                            say!(language, "reply-uphold", number),
                            say!(language, "reply-uphold-meaning"),
                        ),
                        (
                            say!(language, "reply-correct", number, second, first),
                            say!(language, "reply-correct-meaning"),
                        ),
                        (
                            say!(language, "reply-annul", number),
                            say!(language, "reply-annul-meaning"),
                        ),
                    ]);
            }
            _ => {}
        }
    }
}
