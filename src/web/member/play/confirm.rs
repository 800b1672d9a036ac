//! The pages that ask before a move, a resignation or anything about a draw.

use super::my_game::MyGame;
use crate::chess::squares;
use crate::referee::{Choice, Declaration};
use crate::text;
use crate::text::say;
use crate::web::page::{Board, Flash, Input, Link, Page, PagePart};
use crate::web::request::{AskFirst, EarlyResponse};

impl MyGame<'_> {
    pub fn confirm_moves(&self, sans: &[String]) -> Result<Page, EarlyResponse> {
        let language = self.signed.language;
        let (mut after, position, letters) = (
            self.line.clone(),
            self.line.position(),
            self.signed.letters(),
        );
        sans.iter().try_for_each(|san| after.push(san))?;
        let spelt = sans.iter().map(|san| letters.spell(san));
        let moves = position.numbered(&text::and_list(language, spelt));
        let mut page = Page::new(say!(language, "page-confirm-move-title", moves)).led_by(say!(
            language,
            "page-confirm-move-lead",
            opponent = self.opponent()
        ));
        let may_offer =
            self.available().allows(Choice::OfferWithMove) && after.natural_end().is_none();
        let act = match after.claim() {
            Some(_) => Some(Input::Tick.field("claim", say!(language, "page-confirm-move-claim"))),
            None => may_offer
                .then(|| Input::Tick.field("offer", say!(language, "page-confirm-move-offer"))),
        };
        let say = self.available().allows(Choice::Talk).then(|| {
            Input::Text
                .field("say", say!(language, "page-confirm-move-say"))
                .value(self.unsent_words())
        });
        let promoted = after
            .played()
            .last()
            .filter(|last| last.played.is_promotion());
        let other_pieces = position.legal_moves().into_iter().filter(|&other| {
            promoted.is_some_and(|last| squares(other) == last.squares() && other != last.played)
        });
        let other_pieces = other_pieces.filter_map(|other| {
            Some(Link::new(
                say!(
                    language,
                    "page-confirm-promotion",
                    role = other.promotion()?
                ),
                self.asking("san", &position.san(other)),
            ))
        });
        self.columns(
            &mut page,
            Board::new(language, &self.line, self.side)
                .proposing(&after.played()[self.line.played().len()..]),
            |right| {
                if self.view.draw_offer == Some(!self.side) {
                    right.callout(Flash::bad(say!(
                        language,
                        "page-confirm-move-declines",
                        opponent = self.opponent()
                    )));
                }
                right.links(other_pieces).form(
                    self.form(say!(language, "page-confirm-move-yes", moves))
                        .hidden("moves", sans.join(" "))
                        .hidden("move", self.signed.query.text("move"))
                        .with(say.into_iter().chain(act))
                        .confirming(),
                );
            },
        );
        Ok(page)
    }

    /// The words that were typed beside a move which the player then thought better of.
    fn unsent_words(&self) -> String {
        let unsent = self.signed.app.unsent(self.signed.me.id);
        let mut values = unsent
            .filter(|typed| typed.action == self.path)
            .map(|typed| typed.values)
            .unwrap_or_default();
        let is_this_move = values.get("revision") == Some(&self.view.revision.to_string());
        values
            .remove("say")
            .filter(|_| is_this_move)
            .unwrap_or_default()
    }

    pub fn confirm_gift(&self, days: u16) -> AskFirst {
        let (language, opponent) = (self.signed.language, self.opponent());
        AskFirst {
            title: say!(language, "page-give-question", opponent, days),
            warnings: vec![say!(language, "page-give-warning")],
            yes: say!(language, "page-give-yes"),
            ..AskFirst::default()
        }
    }

    pub fn confirm_act(&self, act: Declaration) -> Page {
        let language = self.signed.language;
        let opponent = self.opponent();
        let (title, lead, yes) = match act {
            Declaration::OfferDraw => (
                say!(language, "page-offer-title"),
                say!(language, "page-offer-lead", opponent),
                say!(language, "page-offer-yes"),
            ),
            Declaration::AcceptDraw => (
                say!(language, "page-accept-title"),
                say!(language, "page-accept-lead", opponent),
                say!(language, "page-accept-yes"),
            ),
            Declaration::DeclineDraw => (
                say!(language, "page-decline-title"),
                say!(language, "page-decline-lead", opponent),
                say!(language, "page-decline-yes"),
            ),
            Declaration::ClaimDraw => (
                say!(language, "page-claim-title"),
                say!(language, "page-claim-lead", opponent),
                say!(language, "page-claim-yes"),
            ),
            Declaration::AskTakeBack => (
                say!(language, "page-take-back-title"),
                say!(language, "page-take-back-lead", opponent),
                say!(language, "page-take-back-yes"),
            ),
            Declaration::AllowTakeBack => (
                say!(language, "page-allow-title"),
                say!(language, "page-allow-lead", opponent),
                say!(language, "page-allow-yes"),
            ),
            Declaration::RefuseTakeBack => (
                say!(language, "page-refuse-title"),
                say!(language, "page-refuse-lead", opponent),
                say!(language, "page-refuse-yes"),
            ),
            Declaration::Resign => (
                say!(language, "page-resign-title"),
                say!(language, "page-resign-lead", opponent),
                say!(language, "page-resign-yes"),
            ),
        };
        let mut page = Page::new(title).led_by(lead);
        if let Some(reply) = self
            .view
            .conditions
            .reply()
            .filter(|_| act == Declaration::DeclineDraw && self.is_to_move())
        {
            page.callout(Flash::bad(say!(
                language,
                "page-decline-plays-reply",
                reply = self.signed.letters().spell(reply)
            )));
        }
        page.form(self.form(yes).hidden("act", act.words()).confirming());
        page.push(PagePart::Board(Board::new(language, &self.line, self.side)));
        page
    }
}
