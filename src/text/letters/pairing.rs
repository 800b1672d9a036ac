//! The mail that tells a player whom to play, and at what odds.

use super::document::{Block, Document, Tone};
use super::pen::Pen;
use super::result::PlayedIn;
use crate::chess::{BadPosition, Line, Side};
use crate::club::{Format, Handicap, Name, RatingUsed, WhiteIs};
use crate::notice::{PairingNews, SwissGame};
use crate::text::catalogue::say;
use crate::text::competitions::{missing_pieces, rating_kind};
use crate::text::diagram::Diagram;
use crate::text::games::odds_notes;
use crate::text::matches::board_clocks;
use crate::text::phrases::{month_and_year, paragraph};
use crate::text::time_controls::rate;

impl Pen<'_> {
    pub(super) fn pairing(
        self,
        document: &mut Document,
        name: &str,
        format: Format,
        news: &PairingNews,
    ) -> Result<(), BadPosition> {
        let language = self.language;
        let side = if news.player(Side::White).id == self.reader() {
            Side::White
        } else {
            Side::Black
        };
        let (opponent, round) = (&news.player(!side).name, &news.round);
        document.subject = say!(language, "pairing-subject", name, round, opponent);
        document.headline(match (news.is_change, news.number) {
            (true, _) => say!(language, "pairing-changed", opponent, side),
            (false, 0) => say!(language, "pairing-next", opponent, side),
            (false, _) => say!(language, "pairing-replay", opponent, side),
        });
        document.text(say!(language, "pairing-round", name, round));
        if let Some(SwissGame { board, date }) = news.swiss {
            document.callout(
                Tone::Calm,
                say!(
                    language,
                    "pairing-swiss",
                    play = news.game().play,
                    board,
                    date = self.date(date)
                ),
            );
            if let Some(deadline) = news.deadline {
                document.text(say!(
                    language,
                    "pairing-swiss-late",
                    play = news.game().play,
                    deadline = self.date(deadline)
                ));
            }
        } else if let Some(deadline) = news.deadline {
            document.callout(
                Tone::Calm,
                say!(
                    language,
                    "pairing-deadline",
                    deadline = self.date(deadline),
                    format
                ),
            );
        }
        if let Some(handicap) = news.handicap {
            self.handicap(document, news, handicap);
            let line = Line::new(handicap.band().start().position()?);
            let id = format!(
                "start.{}.{side:?}@{}",
                handicap.band().fen().replace(['/', ' '], ""),
                self.club.address.domain()
            );
            document.push(Block::Board(Diagram::new(&line, side, self.letters(), id)));
        }
        if news.is_armageddon {
            document.callout(Tone::Urgent, say!(language, "pairing-armageddon"));
        }
        if let Some((game, limit)) = news.by_email {
            document.text(say!(
                language,
                "pairing-by-email",
                game,
                rate = rate(language, limit, self.club.rules.clock)
            ));
            return Ok(());
        }
        let clocks = board_clocks(language, news.game());
        let is_replay_at_odds = news.number > 0 && news.handicap.is_some();
        let reminder = is_replay_at_odds.then(|| say!(language, "pairing-same-handicap"));
        document.text(paragraph(clocks.into_iter().chain(reminder)));
        self.how_to_reach(document, opponent, &news.reach);
        let competition = Some(PlayedIn::Tournament(news.kind));
        document
            .heading(say!(language, "replies-afterwards"))
            .replies(self.ways_to_report(opponent.as_str(), competition));
        Ok(())
    }

    fn handicap(self, document: &mut Document, news: &PairingNews, handicap: Handicap) {
        let (language, band) = (self.language, handicap.band());
        let ratings = [0, 1].map(|at| self.rating_used(&news.players[at].name, handicap.0[at]));
        document
            .heading(say!(language, "handicap-heading"))
            .text(paragraph(ratings));
        let difference = say!(
            language,
            "handicap-difference",
            points = handicap.0[0].value.abs_diff(handicap.0[1].value)
        );
        let white = &news.player(Side::White).name;
        let colours = match band.white {
            WhiteIs::First if news.number == 0 => say!(language, "handicap-named-first", white),
            WhiteIs::First => say!(language, "handicap-alternating", white),
            WhiteIs::Lower => say!(language, "handicap-lower-rated", white),
            WhiteIs::Higher => say!(language, "handicap-higher-rated", white),
        };
        let giver = match band.white {
            WhiteIs::Higher => white,
            _ => &news.player(Side::Black).name,
        };
        let odds = if band.taken_off.is_empty() {
            say!(language, "handicap-no-piece")
        } else {
            say!(
                language,
                "handicap-pieces",
                player = giver,
                pieces = missing_pieces(language, band)
            )
        };
        document.text(paragraph([difference, colours, odds]));
        for note in odds_notes(language, &band.start()) {
            document.text(note);
        }
    }

    fn rating_used(self, player: &Name, used: RatingUsed) -> String {
        let (language, rating) = (self.language, used.value);
        match used.source {
            Some((kind, month)) => say!(
                language,
                "handicap-rating",
                player,
                rating,
                kind = rating_kind(language, kind),
                month = month_and_year(language, month)
            ),
            None => say!(language, "handicap-estimate", player, rating),
        }
    }
}
