//! The mail that tells a player whom to play, and at what odds.

use crate::chess::{BadPosition, Line, Side};
use crate::club::{Handicap, RatingUsed, WhiteIs};
use crate::mail::write::document::{Block, Document, Tone};
use crate::mail::write::result::ways_to_report;
use crate::mail::write::{Pen, phrase};
use crate::referee::PairingNews;
use crate::text::Diagram;

impl Pen<'_> {
    pub(super) fn pairing(
        self,
        document: &mut Document,
        name: &str,
        is_knockout: bool,
        news: &PairingNews,
    ) -> Result<(), BadPosition> {
        let side = if news.player(Side::White).id == self.reader() {
            Side::White
        } else {
            Side::Black
        };
        let (opponent, round) = (&news.player(!side).name, &news.round);
        document.subject = format!("{name}, {round}: you play {opponent}");
        let headline = match (news.is_change, news.number) {
            (true, _) => format!(
                "New ratings have changed the handicap against {opponent}. You have {side}."
            ),
            (false, 0) => format!("Next you play {opponent}, and you have {side}."),
            (false, _) => format!("After the draw, you play {opponent} again. You have {side}."),
        };
        document
            .headline(headline)
            .text(format!("{name}, {round}."));
        if let Some(deadline) = news.deadline {
            let fate = if is_knockout {
                "you are both out"
            } else {
                "it scores nothing for either of you"
            };
            document.callout(
                Tone::Calm,
                format!(
                    "Finish by the end of {}, or {fate}. Leave does not move this date.",
                    phrase::date(deadline)
                ),
            );
        }
        if let Some(handicap) = news.handicap {
            self.handicap(document, news, handicap);
            let line = Line::new(handicap.band().start().position()?);
            let id = format!(
                "start.{}.{side}@{}",
                handicap.band().fen().replace(['/', ' '], ""),
                self.club.address.domain()
            );
            document.push(Block::Board(Diagram::new(&line, side, self.letters(), id)));
        }
        if news.is_armageddon {
            document.callout(
                Tone::Urgent,
                "This is an Armageddon game, with colours by lot: a draw wins for Black (rule L11).",
            );
        }
        if let Some((game, rate)) = news.by_email {
            document.text(format!(
                "It is game {game}, by email, at {}. Its own mail follows; please reply to that one.",
                phrase::rate(rate, self.club.rules.clock)
            ));
            return Ok(());
        }
        document.text(match (news.is_armageddon, news.number) {
            (true, _) => "White has 10 minutes and Black has 7.",
            (false, 0) => "Play at the club, with 60 minutes each plus 10 seconds a move.",
            (false, _) if news.handicap.is_some() => {
                "Play with 30 minutes each and no increment. The handicap stays the same (rule K6)."
            }
            (false, _) => "Play with 30 minutes each and no increment (rule K6).",
        });
        let ending = news
            .kind
            .word()
            .map(|word| format!(" in the {word}"))
            .unwrap_or_default();
        document
            .heading("Afterwards, reply with one of these")
            .replies(ways_to_report(opponent, &ending));
        Ok(())
    }

    fn handicap(self, document: &mut Document, news: &PairingNews, handicap: Handicap) {
        let rating = |used: RatingUsed| match used.source {
            Some((kind, month)) => format!("{} ({kind}, {})", used.value, month.format("%B %Y")),
            None => format!("{} (the organiser's estimate)", used.value),
        };
        let (band, white, difference) = (
            handicap.band(),
            &news.player(Side::White).name,
            handicap.0[0].value.abs_diff(handicap.0[1].value),
        );
        let black = &news.player(Side::Black).name;
        let [one, other] = [0, 1].map(|at| {
            format!(
                "{} is rated {}",
                news.players[at].name,
                rating(handicap.0[at])
            )
        });
        document
            .heading("The handicap")
            .text(format!("{one}. {other}."));
        let why = match band.white {
            WhiteIs::First if news.number == 0 => "being named first in the draw",
            WhiteIs::First => "since colours alternate",
            WhiteIs::Lower => "as the lower rated player",
            WhiteIs::Higher => "as the higher rated player",
        };
        let odds = match (band.pieces(), band.white) {
            (pieces, _) if pieces.is_empty() => "No piece comes off.".to_owned(),
            (pieces, WhiteIs::Higher) => format!("{white} plays without {pieces}."),
            (pieces, _) => format!("{black} plays without {pieces}."),
        };
        document.text(format!(
            "The difference is {difference}. So {white} has White, {why}. {odds}"
        ));
        for note in odds_notes(&band.start()) {
            document.text(note);
        }
    }
}

/// K4 and K5 in plain words, where they apply.
pub fn odds_notes(start: &crate::chess::Start) -> impl Iterator<Item = &'static str> {
    let notes = [
        (
            start.double_move,
            "White opens with two moves in a row, and then the players take turns. By email they can come in one mail or in two (rule K4).",
        ),
        (
            start.rookless_castling,
            "White may still castle queenside: the king goes to c1, and no rook moves. The king must never have moved, a1 to d1 must be empty, and none of c1, d1 and e1 may be attacked (rule K5).",
        ),
    ];
    notes
        .into_iter()
        .filter_map(|(applies, note)| applies.then_some(note))
}
