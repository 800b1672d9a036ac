//! Mails about a result in a competition.

use std::fmt::Display;

use super::document::{Document, Tone};
use super::ladder::Extent;
use super::{Pen, phrase};
use crate::club::Outcome;
use crate::referee::{LadderView, ResultEvent, ResultView};

/// `ending` may name the competition.
pub(super) fn ways_to_report(opponent: impl Display, ending: &str) -> [(String, &'static str); 3] {
    [
        (format!("I beat {opponent}{ending}"), "if you won"),
        (format!("I lost to {opponent}{ending}"), "if you lost"),
        (format!("I drew with {opponent}{ending}"), "after a draw"),
    ]
}

impl Pen<'_> {
    pub(super) fn result(
        self,
        result: &ResultView,
        event: ResultEvent,
        ladder: Option<&LadderView>,
    ) -> Document {
        let [first, second] = &result.players;
        let other = if first.id == self.reader() {
            &second.name
        } else {
            &first.name
        };
        let mut document = self.document(format!(
            "{}: the game between {} and {}",
            result.competition, first.name, second.name
        ));
        document.headline(match event {
            ResultEvent::Reported { .. } => format!("Thank you. We have asked {other} to confirm."),
            ResultEvent::ToConfirm { .. } => format!("Is it right that {result}?"),
            ResultEvent::Counted => format!("Recorded: {result}."),
            ResultEvent::Disputed => {
                "This result is disputed, and the organisers will decide.".to_owned()
            }
            ResultEvent::Corrected => format!("Corrected: {result}."),
            ResultEvent::Annulled => "This result has been annulled.".to_owned(),
            ResultEvent::ToDecide if result.is_disputed => {
                "A result is disputed, and needs your decision.".to_owned()
            }
            ResultEvent::ToDecide => {
                "A result has not been confirmed, and needs your decision.".to_owned()
            }
        });
        let (id, date) = (result.id, phrase::date(result.date));
        let is_in_headline = matches!(
            event,
            ResultEvent::ToConfirm { .. } | ResultEvent::Counted | ResultEvent::Corrected
        );
        if !is_in_headline {
            document.text(format!("The report is that {result}."));
        }
        document.text(format!(
            "This is result {id} ({}), of {date}.",
            result.competition
        ));
        if result.outcome == Outcome::Forfeit {
            document.text(
                "To decline at the club is a loss on the ladder, and is not rated (rule L4).",
            );
        }
        if let Some(reason) = &result.reason {
            document.text("The organiser's reason:").quote(reason);
        }
        match event {
            ResultEvent::Reported { counts_at } | ResultEvent::ToConfirm { counts_at } => {
                let silence = counts_at.map_or(
                    "Without an answer, it goes to the organisers.".to_owned(),
                    |at| format!("Without an answer, it counts on {}.", self.time(at)),
                );
                let is_asked = matches!(event, ResultEvent::ToConfirm { .. });
                document.callout(
                    Tone::Calm,
                    if is_asked {
                        format!(
                            "Reply “confirm” if that is right, or “dispute” if it is not. {silence}"
                        )
                    } else {
                        silence
                    },
                );
            }
            ResultEvent::Counted | ResultEvent::Corrected if result.can_be_disputed => {
                document.aside(format!(
                    "If it is wrong, reply “dispute” within {} days of its report.",
                    self.club.rules.results.dispute_days
                ));
            }
            ResultEvent::ToDecide => {
                document.heading("What you can reply").replies([
                    (format!("uphold result {id}"), "makes it count as it is"),
                    (
                        format!(
                            "correct result {id} to {} beat {} because …",
                            second.name, first.name
                        ),
                        "changes it",
                    ),
                    (format!("annul result {id} because …"), "strikes it out"),
                ]);
            }
            _ => {}
        }
        if let Some((ladder, rung)) =
            ladder.and_then(|ladder| Some((ladder, ladder.rung_of(self.reader())?)))
        {
            document.heading(format!("You are on rung {rung}"));
            self.standings(&mut document, ladder, &[], Extent::Around);
        }
        document
    }
}
