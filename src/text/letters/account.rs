//! Mails about a member's settings, address and membership, and the list of their games.

use super::document::{Block, Document};
use super::pen::Pen;
use crate::chess::Letters;
use crate::club::{Address, Dates, Membership};
use crate::referee::{Fixture, GameLine, Person};
use crate::text::catalogue::say;
use crate::text::competitions::{contact_details, tier};
use crate::text::games::letters_name;
use crate::text::phrases::{and_list, paragraph};

impl Pen<'_> {
    pub(super) fn preferences(self) -> Document {
        let (language, preferences) = (self.language, self.letter.to.preferences);
        let mut document = self.document(say!(language, "settings-subject"));
        document.headline(say!(language, "settings-saved"));
        let switch = |is_on: bool| say!(language, "settings-switch", is_on);
        let facts = vec![
            (
                say!(language, "settings-language"),
                language.own_name().to_owned(),
            ),
            (say!(language, "settings-letters"), self.piece_letters()),
            (
                say!(language, "settings-move-alone"),
                say!(
                    language,
                    "settings-move-alone-value",
                    is_confirmed = preferences.confirm_moves
                ),
            ),
            (
                say!(language, "settings-move-among-words"),
                say!(
                    language,
                    "settings-move-among-words-value",
                    is_announced = preferences.chat && !preferences.confirm_moves
                ),
            ),
            (
                say!(language, "settings-auto-leave"),
                switch(preferences.auto_leave),
            ),
            (
                say!(language, "settings-digest"),
                switch(!preferences.no_digest),
            ),
            (
                say!(language, "settings-daily"),
                switch(preferences.daily_mail),
            ),
            (
                say!(language, "settings-receipts"),
                switch(!preferences.no_receipts),
            ),
            (
                say!(language, "settings-move-mails"),
                switch(!preferences.no_move_mails),
            ),
            (
                say!(language, "settings-share-address"),
                switch(preferences.shares_address),
            ),
            (
                say!(language, "settings-share-phone"),
                match &self.letter.to.phone {
                    Some(phone) => say!(
                        language,
                        "settings-phone",
                        state = switch(preferences.shares_phone),
                        phone
                    ),
                    None => say!(language, "settings-no-phone"),
                },
            ),
            (
                say!(language, "settings-plain"),
                switch(preferences.plain_text),
            ),
            (
                say!(language, "settings-screen-reader"),
                switch(preferences.screen_reader),
            ),
            (say!(language, "settings-zone"), self.zone().0.to_string()),
        ];
        document.push(Block::Facts(facts));
        document
    }

    fn piece_letters(self) -> String {
        let (language, letters) = (self.language, self.letters());
        let pieces = Letters::PIECES.into_iter().filter_map(|piece| {
            let letter = letters.letter(piece)?.to_string();
            Some(say!(language, "settings-letter-item", letter, piece))
        });
        say!(
            language,
            "settings-letters-value",
            letters = letters_name(language, letters),
            pieces = and_list(language, pieces)
        )
    }

    pub(super) fn address_changed(self) -> Document {
        let mut document = self.document(say!(self.language, "address-subject"));
        document
            .headline(say!(
                self.language,
                "address-changed",
                address = self.letter.to.address
            ))
            .text(say!(self.language, "address-how-to-reply"))
            .aside(self.passes_revoked());
        document
    }

    pub(super) fn address_added(self, address: &Address) -> Document {
        let mut document = self.document(say!(self.language, "address-added-subject"));
        document
            .headline(say!(self.language, "address-added", address))
            .text(say!(self.language, "address-added-send-again"))
            .text(say!(self.language, "address-added-if-not"));
        document
    }

    pub(super) fn keys_renewed(self) -> Document {
        let mut document = self.document(say!(self.language, "keys-subject"));
        document
            .headline(say!(self.language, "keys-renewed"))
            .text(say!(self.language, "keys-why"))
            .text(say!(self.language, "keys-fresh-mails"))
            .aside(self.passes_revoked());
        document
    }

    fn passes_revoked(self) -> String {
        say!(self.language, "passes-revoked")
    }

    pub(super) fn overview(
        self,
        games: &[GameLine],
        fixtures: &[Fixture],
        invited_by: &[Person],
        periods: &[Dates],
        left: &[(i32, i64)],
    ) -> Document {
        let mut document = self.document(say!(self.language, "overview-subject"));
        document.headline(match games.iter().filter(|game| game.is_to_move).count() {
            _ if games.is_empty() && !fixtures.is_empty() => say!(
                self.language,
                "overview-at-the-board",
                count = fixtures.len()
            ),
            _ if games.is_empty() => say!(self.language, "overview-no-games"),
            0 => say!(self.language, "overview-none-waiting"),
            count => say!(self.language, "games-waiting-for-you", count),
        });
        let mut replies = Vec::new();
        if let Some(first) = games.first() {
            document.push(self.game_list(games, true));
            replies.push((
                say!(self.language, "reply-board", game = first.id),
                say!(self.language, "reply-board-meaning"),
            ));
        }
        for fixture in fixtures {
            document.text(self.fixture(fixture));
        }
        if let Some(first) = fixtures.iter().find(|own| own.reach.can_talk) {
            let opponent = &first.opponent.name;
            replies.push((
                say!(self.language, "reply-say-to", opponent),
                say!(self.language, "reply-say-meaning", opponent),
            ));
        }
        replies.push(self.way_to_invite());
        for person in invited_by {
            document.text(say!(self.language, "overview-invited", name = person.name));
        }
        for &dates in periods {
            document.text(say!(
                self.language,
                "overview-leave",
                dates = self.dates(dates)
            ));
        }
        document
            .text(self.leave_left(left))
            .heading(say!(self.language, "replies-possible"))
            .replies(replies);
        document
    }

    pub(super) fn fixture(self, fixture: &Fixture) -> String {
        let Fixture {
            competition,
            opponent,
            side,
            by,
            reach,
        } = fixture;
        let (language, opponent) = (self.language, &opponent.name);
        let game = match by {
            Some(by) => say!(
                language,
                "digest-match-by",
                competition,
                opponent,
                deadline = self.date(*by)
            ),
            None => say!(language, "digest-match", competition, opponent),
        };
        let colour = side.map(|side| say!(language, "overview-colour", side));
        paragraph(
            [
                Some(game),
                colour,
                contact_details(language, opponent, reach),
            ]
            .into_iter()
            .flatten(),
        )
    }

    pub(super) fn renewal(self, membership: Membership) -> Document {
        let last = membership
            .expires
            .map(|last| self.date(last))
            .unwrap_or_default();
        let mut document = self.document(say!(self.language, "renewal-subject"));
        document.headline(match membership.tier {
            Some(held) => say!(
                self.language,
                "renewal-with-tier",
                tier = tier(self.language, held),
                last
            ),
            None => say!(self.language, "renewal", last),
        });
        document.text(say!(self.language, "renewal-why"));
        document
    }
}
