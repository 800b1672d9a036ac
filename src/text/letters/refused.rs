//! The mail that says why something was not done.

use super::document::Document;
use super::pen::Pen;
use crate::chess::BadPosition;
use crate::referee::{GameView, Refusal};
use crate::text::catalogue::{Language, say};
use crate::text::refusals::{Explainer, who_has_read};

impl<'a> Pen<'a> {
    /// Each reason comes with the words that it is about.
    pub(super) fn refused(
        self,
        reasons: &[(String, Refusal)],
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        let language = self.language;
        let tag = if is_news(reasons) {
            say!(language, "tag-trouble")
        } else if reasons.iter().all(|(_, refusal)| refusal.is_question()) {
            say!(language, "tag-which")
        } else {
            say!(language, "tag-not-done")
        };
        // Somebody who is ill is not shown the board, or told to move or lose on time.
        let view = view.filter(|_| !is_news(reasons));
        self.about(view, tag, |document, game| {
            document.headline(headline(language, reasons));
            let explainer = Explainer {
                language,
                club: self.club,
                letters: self.letters(),
                is_read_aloud: self.is_read_aloud(),
                zone: self.zone(),
                game: game.map(|game| (game.view, &game.line)),
            };
            for (at, (typed, refusal)) in reasons.iter().enumerate() {
                let is_quoted = reasons[..at].iter().any(|(earlier, _)| earlier == typed);
                if !is_quoted {
                    document.text(say!(language, "you-wrote")).quote(typed);
                }
                document.text(match refusal {
                    Refusal::NotUnderstood { is_passed_on } if is_quoted => {
                        who_has_read(language, *is_passed_on)
                    }
                    _ => explainer.explain(refusal),
                });
            }
            if let Some(game) = game.filter(|game| game.view.end.is_some()) {
                document.text(game.result());
            }
        })
    }
}

/// Whether the writer has told us something, and has asked for nothing.
fn is_news(reasons: &[(String, Refusal)]) -> bool {
    reasons.iter().any(|(_, refusal)| {
        matches!(
            refusal,
            Refusal::Trouble { .. } | Refusal::AnswersAnnouncement { .. }
        )
    })
}

fn headline(language: Language, reasons: &[(String, Refusal)]) -> String {
    let refusals = || reasons.iter().map(|(_, refusal)| refusal);
    let is_about_a_move = |refusal: &Refusal| {
        matches!(
            refusal,
            Refusal::Move(_) | Refusal::EarlierPosition | Refusal::AttachmentDiffers
        )
    };
    if is_news(reasons) {
        say!(language, "trouble")
    } else if refusals().all(|refusal| matches!(refusal, Refusal::NotUnderstood { .. })) {
        say!(language, "refused-not-understood")
    } else if refusals().all(|refusal| matches!(refusal, Refusal::Condition(_))) {
        say!(language, "refused-condition")
    } else if refusals().all(|refusal| matches!(refusal, Refusal::OfferTooSoon(_))) {
        say!(language, "refused-offer")
    } else if refusals().all(Refusal::is_question) {
        say!(language, "refused-unsure")
    } else if refusals().any(is_about_a_move) {
        say!(language, "refused-move")
    } else {
        say!(language, "refused-other")
    }
}
