//! Reading what a player has tapped, typed or pressed on a game's page.

use super::my_game::MyGame;
use crate::chess::{BadCondition, Misfit, NoMove};
use crate::club::{ClaimedResult, Span};
use crate::daemon::grant::MemberRequest;
use crate::dialogue;
use crate::dialogue::{Command, Order, Words};
use crate::mail::read::{said_text, typed_words};
use crate::notice::About;
use crate::referee::{Action, Choice, Declaration, GameAction, Refusal};
use crate::text::say;
use crate::web::request::{BadForm, Values, pressed};

impl MyGame<'_> {
    /// In English SAN. A doubtful reading will do, since the move is shown before it is played.
    pub fn chosen_moves(&self, query: &Values) -> Result<Vec<String>, String> {
        let language = self.signed.language;
        if let Err(refusal) = self.available().check(Choice::Move) {
            return Err(self.explain(&refusal));
        }
        if let Some(tapped) = query.filled("san") {
            let position = self.line.position();
            return position
                .parse_san(&tapped)
                .map(|played| vec![position.san(played)])
                .map_err(|_| say!(language, "page-play-illegal-move", tapped));
        }
        let (orders, _) = dialogue::orders_in(&typed_words(query.text("move")));
        let [
            Order {
                command: Command::Moves(written),
                ..
            },
        ] = &orders[..]
        else {
            return Err(say!(
                language,
                "page-play-no-move",
                typed = query.text("move"),
                example = self.signed.letters().spell("Nf3")
            ));
        };
        match self.line.new_moves(written, self.signed.letters()) {
            Ok(new) => Ok(new.sans),
            Err(NoMove::Misfit {
                misfit: Misfit::Doubtful(san),
                ..
            }) if written.len() == 1 => Ok(vec![san]),
            Err(no_move) => Err(self.explain(&Refusal::Move(no_move))),
        }
    }

    /// In days, as `5`, `5 days` or `1 week`.
    pub fn gift(&self, values: &Values) -> Result<Option<u16>, BadForm> {
        let Some(text) = values.filled("days") else {
            return Ok(None);
        };
        let english = dialogue::in_english(self.signed.language, &text);
        let span = english
            .parse()
            .ok()
            .or_else(|| format!("{english}d").parse().ok());
        let whole =
            span.filter(|&span: &Span| span > Span::ZERO && span == Span::days(span.whole_days()));
        match whole.and_then(|span| span.whole_days().try_into().ok()) {
            Some(days) => Ok(Some(days)),
            None => Err(say!(self.signed.language, "page-give-not-days", text).into()),
        }
    }

    pub fn read_form(&self, values: &Values) -> Result<MemberRequest, BadForm> {
        let language = self.signed.language;
        let (game, revision) = (self.view.id, values.required("revision")?);
        if let Some(result) = values.filled("result") {
            let claimed = ClaimedResult {
                is_win: result == "win",
                analysis: dialogue::tidy_lines(values.text("analysis")),
            };
            let typed = if claimed.is_win {
                "claim win"
            } else {
                "claim draw"
            };
            return Ok(pressed(language, Action::Claim { game, claimed }, typed));
        }
        if let Some(lines) = values.filled("lines") {
            if revision != self.view.revision {
                return Err(say!(language, "page-play-moved-on").into());
            }
            let words = typed_words(&lines);
            let (orders, has_remarks) = dialogue::orders_in(&words);
            let is_line =
                |order: &Order| matches!(order.command, Command::If(_)) && order.game.is_none();
            let is_all_lines = !has_remarks && !orders.is_empty() && orders.iter().all(is_line);
            let refusal = Refusal::Condition(BadCondition::Unsure);
            return if is_all_lines {
                Ok(MemberRequest::Words(
                    About::Game { id: game, revision },
                    Words::Form {
                        orders,
                        text: words.text(),
                    },
                ))
            } else {
                Err(self.explain(&refusal).into())
            };
        }
        let ticked = [
            ("offer", Declaration::OfferDraw),
            ("claim", Declaration::ClaimDraw),
        ]
        .into_iter()
        .find(|(name, _)| values.is_ticked(name));
        let mut wanted = GameAction {
            moves: values
                .text("moves")
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            declaration: ticked
                .map(|(_, act)| act)
                .or(Declaration::named(values.text("act"))),
            announce: values.is_ticked("long"),
            say: values.filled("say").map(|words| said_text(&words)),
            gift: self.gift(values)?,
            ..GameAction::blank(game, revision)
        };
        wanted.conditions.clears = values.is_ticked("clear");
        if wanted.is_empty() {
            return Err(say!(language, "page-play-empty-form").into());
        }
        Ok(pressed(
            language,
            Action::Game(wanted.clone()),
            &wanted.in_words(),
        ))
    }
}
