//! E4: the mails about a game that has outlived its end date.

use super::document::Document;
use super::pen::Pen;
use super::perspective::Perspective;
use crate::chess::{BadPosition, Side};
use crate::referee::{AdjudicationEvent, GameView};
use crate::text::games::game_title;
use crate::text::{events, say};

impl Perspective<'_> {
    pub fn adjudication_news(&self, document: &mut Document, event: AdjudicationEvent) {
        let (language, opponent) = (self.language, self.opponent());
        match event {
            AdjudicationEvent::Begun => document
                .headline(say!(language, "adjudication-begun", opponent))
                .text(say!(language, "adjudication-how")),
            AdjudicationEvent::Claimed(side) => {
                document.headline(say!(language, "adjudication-claim-noted", opponent));
                let claimed = self.view.claims[side].as_ref();
                match claimed.filter(|own| !own.analysis.is_empty()) {
                    Some(own) => document
                        .text(say!(language, "adjudication-analysis"))
                        .quote(&own.analysis),
                    None => document.text(say!(language, "adjudication-no-analysis")),
                };
                document.text(say!(language, "adjudication-no-files"))
            }
            AdjudicationEvent::NobodyToDecide => document
                .headline(say!(language, "adjudication-referred", opponent))
                .text(say!(
                    language,
                    "adjudication-no-organiser",
                    game = self.view.id
                )),
            AdjudicationEvent::Referred => {
                document.headline(say!(language, "adjudication-referred", opponent))
            }
        };
    }

    pub fn ways_to_claim(&self, document: &mut Document) {
        let language = self.language;
        document
            .heading(say!(language, "replies-heading"))
            .replies([
                (
                    say!(language, "reply-claim-win"),
                    say!(language, "reply-claim-win-meaning"),
                ),
                (
                    say!(language, "reply-claim-draw-adjudicated"),
                    say!(language, "reply-claim-draw-adjudicated-meaning"),
                ),
                (
                    say!(language, "reply-resign"),
                    say!(language, "reply-resign-meaning"),
                ),
            ]);
    }
}

impl<'a> Pen<'a> {
    pub(super) fn to_adjudicate(self, view: &'a GameView) -> Result<Document, BadPosition> {
        let (language, game) = (self.language, self.perspective(view)?);
        let title = game_title(language, view);
        let mut document = Document::new(say!(language, "tag-adjudication"), &title);
        document
            .headline(say!(language, "chore-to-adjudicate", game = title))
            .text(say!(language, "page-game-to-move", side = view.to_move));
        game.board(&mut document);
        for side in Side::BOTH {
            let claimed = view.claims[side].as_ref();
            document.text(events::claim(language, &view.players[side].name, claimed));
            if let Some(own) = claimed.filter(|own| !own.analysis.is_empty()) {
                document.quote(&own.analysis);
            }
        }
        game.score(&mut document);
        document
            .heading(say!(language, "replies-heading"))
            .replies([(
                say!(language, "reply-verdict", game = view.id),
                say!(language, "reply-verdict-meaning"),
            )]);
        Ok(document)
    }
}
