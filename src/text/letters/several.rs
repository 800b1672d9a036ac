//! C8: one mail with the same kind of news in several games.

use super::document::{Document, Tone};
use super::game::tag;
use super::pen::Pen;
use crate::chess::BadPosition;
use crate::notice::{GameNews, Kind};
use crate::referee::GameView;
use crate::text::phrases::paragraph;
use crate::text::say;

/// Any more would make the mail too heavy.
const MOST_BOARDS: usize = 12;

impl<'a> Pen<'a> {
    pub(super) fn several(self, news: &'a [(GameView, GameNews)]) -> Result<Document, BadPosition> {
        let (language, count, kind) = (self.language, news.len(), self.letter.kind());
        let headline = match kind {
            Kind::Warning => say!(language, "several-warnings", count),
            Kind::Penalty => say!(language, "several-penalties", count),
            Kind::Reminder => say!(language, "several-reminders", count),
            Kind::Receipt => say!(language, "several-notices-sent", count),
            _ => say!(language, "several-notices", count),
        };
        let mut document = Document::new(
            tag(language, kind),
            say!(language, "several-subject", count),
        );
        document.headline(headline);
        let Some((first, _)) = news.first() else {
            return Ok(document);
        };
        let is_alert = kind.is_urgent();
        if is_alert {
            document.text(say!(
                language,
                "daily-how-to-move",
                game = first.id,
                example = self.spell("Nf3")
            ));
        }
        if news
            .iter()
            .any(|(view, _)| view.notice_deadline.is_some() && view.waits_for(self.reader()))
        {
            document.text(say!(language, "several-how-to-think"));
        }
        for (at, (view, event)) in news.iter().enumerate() {
            let game = self.perspective(view)?;
            document.heading(say!(
                language,
                "games-label",
                game = view.id,
                opponent = game.opponent()
            ));
            if let GameNews::Alert(alert) = event {
                document.text(paragraph(
                    [game.alert_sentences(*alert), vec![game.last_move()]].concat(),
                ));
            }
            if game.is_offered_draw() {
                document.text(say!(language, "draw-offered", opponent = game.opponent()));
            }
            game.first_date(
                &mut document,
                if is_alert { Tone::Urgent } else { Tone::Calm },
            );
            game.later_dates(&mut document, is_alert);
            if is_alert && at < MOST_BOARDS {
                game.board(&mut document);
            }
        }
        Ok(document)
    }
}
