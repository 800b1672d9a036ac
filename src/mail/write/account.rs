//! Mails that are about a member or the club, and not about the course of a game.

use super::document::{Block, Document, Tone};
use super::{Pen, leave, phrase};
use crate::chess::{BadPosition, Letters, role_name};
use crate::club::{Address, Dates, Membership};
use crate::referee::{GameLine, GameView, Person};
use crate::text::{Section, help};

const PASSES_REVOKED: &str = "If you use the website, a calendar or a chess program with us, you may need to ask for its link or password again.";

impl<'a> Pen<'a> {
    pub(super) fn welcome(self) -> Document {
        let mut document = self.document("Welcome");
        document
            .headline(format!("Welcome to {}, {}.", self.club.name, self.letter.to.name))
            .text("You can play chess here by email. When it is your turn we send you the board, and you reply with your move. There is nothing to install and no password.")
            .text("We keep the clocks, and always warn you before your time runs out. If we are not sure what you meant, we ask.")
            .heading("To begin, reply with one of these")
            .replies([("play Ann Smith", "invites a member to a game; put their name in place of this one"), ("games", "lists your games"), ("help", "lists everything that you can write")])
            .aside(format!("Please add {} to your contacts, so that our mail is not taken for junk.", self.club.address));
        if self.club.has_public_site {
            document.aside("You can also play on the club's website. For a link, reply “login”.");
        }
        document
    }

    pub(super) fn help(self) -> Document {
        let rules = &self.club.rules;
        let mut document = self.document("What you can write");
        document.headline("What you can write").text("Reply to any mail of ours, and put each command on a line of its own, at the top. Capital letters do not matter.");
        let sections = [
            (Section::Game, "In a game"),
            (Section::Leave, "Time away"),
            (Section::Friendly, "Starting a game"),
            (
                Section::Competitions,
                "The ladder, the cup and the championship",
            ),
            (Section::Results, "After a game at the club"),
            (Section::AnyTime, "At any time"),
            (Section::Settings, "How you like your mail"),
        ];
        for (section, title) in sections {
            let spell = |text: &str| text.replace("Nf3", &self.spell("Nf3"));
            document
                .heading(title)
                .replies(help(section).map(|(example, meaning)| (spell(example), meaning)));
            match section {
                Section::Leave => document.aside(format!(
                    "You have {} days of leave a year, taken at least {} at a time.",
                    rules.leave.dates_a_year, rules.leave.shortest
                )),
                Section::Friendly => document.aside(format!(
                    "A game allows {} days for every {} moves; {} unless you say otherwise.",
                    phrase::list(&rules.rates, "or"),
                    rules.clock.moves_per_period,
                    rules.default_rate
                )),
                _ => &mut document,
            };
        }
        document.text("If there are other words beside a command, we ask before we do anything. If you write only ordinary words, they go to the organisers.");
        if self.letter.to.is_organiser {
            document
                .heading("For organisers")
                .text("We show you what these would do, and wait for your yes.")
                .replies(help(Section::Organisers));
        }
        document
    }

    pub(super) fn preferences(self) -> Document {
        let preferences = self.letter.to.preferences;
        let letters = Letters::PIECES.into_iter().filter_map(|role| {
            Some(format!(
                "{} for {}",
                preferences.letters.letter(role)?,
                role_name(role)
            ))
        });
        let confirming = if preferences.confirm_moves {
            "shown to you first, and played when you reply yes"
        } else {
            "played as soon as it arrives"
        };
        let chatting = if preferences.chat && !preferences.confirm_moves {
            "announced to you, and played after an hour; the words go to your opponent (chat on)"
        } else {
            "played when you reply yes"
        };
        let switch = |label: &str, is_on| {
            (
                label.to_owned(),
                if is_on { "switched on" } else { "switched off" }.to_owned(),
            )
        };
        let mut document = self.document("Your settings");
        document
            .headline("Your settings are saved.")
            .push(Block::Facts(vec![
                (
                    "Piece letters".to_owned(),
                    format!(
                        "{}, with {}",
                        preferences.letters.name(),
                        phrase::list(letters, "and")
                    ),
                ),
                ("A move by itself".to_owned(), confirming.to_owned()),
                ("A move among other words".to_owned(), chatting.to_owned()),
                switch("Weekly digest", !preferences.no_digest),
                switch("Daily mail", preferences.daily_mail),
                switch("Receipts", !preferences.no_receipts),
                switch("Plain text only", preferences.plain_text),
                (
                    "Times are shown as in".to_owned(),
                    self.zone().0.to_string(),
                ),
            ]));
        document
    }

    pub(super) fn reading_changed(self) -> Document {
        let mut document = self.document("A change in how we read your mail");
        document
            .headline("We now act at once only on a mail in which we understand every word.")
            .text("That is so that nothing is ever done which you did not mean. A move with a greeting and your name is played at once, as before.");
        if self.letter.to.preferences.confirm_moves {
            document.text("You have chosen to confirm each move, and that stays as it is. If you write other words beside a move, they now go to your opponent when you confirm it.");
        } else {
            document.text("If you write other words beside a move, we tell you what we are about to play, and play it after an hour unless you write again. You need not answer, and the hour costs you no time.");
        }
        document
            .callout(Tone::Urgent, "Those other words now go to your opponent with the move, as a letter. In a junior's games they are not passed on.")
            .text("With other words beside anything else, such as resigning or booking leave, we ask you first. We soon learn your signature.")
            .replies([("chat off", "keeps your words from your opponent; we then ask about such a move, and wait for your yes")]);
        document
    }

    pub(super) fn address_changed(self) -> Document {
        let mut document = self.document("Your address has changed");
        document.headline(format!(
            "From now on we write to you at {}.",
            self.letter.to.address
        ));
        document
            .text("Please reply from this address. You get a fresh mail for each game that is waiting for your move.")
            .aside(PASSES_REVOKED);
        document
    }

    pub(super) fn keys_renewed(self) -> Document {
        let mut document = self.document("Please use only new mails from now on");
        document.headline("Please reply only to mails that we send from now on.");
        document.text("An organiser has made your earlier mails worthless to anybody else who may have seen them. If you reply to an old one, we ask you to confirm.");
        document.text("You get a fresh mail for each game that is waiting for your move.");
        document.aside(PASSES_REVOKED);
        document
    }

    pub(super) fn overview(
        self,
        games: &[GameLine],
        invited_by: &[Person],
        periods: &[Dates],
        left: &[(i32, i64)],
    ) -> Document {
        let mut document = self.document("Your games");
        let waiting = games.iter().filter(|game| game.is_to_move).count();
        document.headline(match (games.len(), waiting) {
            (0, _) => "You have no game running.".to_owned(),
            (_, 0) => "No game is waiting for your move.".to_owned(),
            (_, 1) => "One game is waiting for your move.".to_owned(),
            (_, waiting) => format!("{waiting} games are waiting for your move."),
        });
        let mut replies = vec![(
            "play Ann Smith".to_owned(),
            "invites a member to a game; put their name in place of this one",
        )];
        if let Some(first) = games.first() {
            document.push(self.game_list(games, "your"));
            replies.insert(
                0,
                (
                    format!("game {}: board", first.id),
                    "sends that game's position, for you to reply to with your move",
                ),
            );
        }
        for person in invited_by {
            document.text(format!(
                "{} has invited you to a game. To play, reply “accept {0}”.",
                person.name
            ));
        }
        for &dates in periods {
            document.text(format!(
                "You have leave booked for {}.",
                phrase::dates(dates)
            ));
        }
        document
            .text(leave::left(left))
            .heading("What you can reply")
            .replies(replies);
        document
    }

    pub(super) fn set_aside(self, reason: &str) -> Document {
        let mut document = self.document("We could not read your mail");
        document
            .headline("We could not read your last mail, so nothing was done.")
            .text(format!(
                "The reason is that {reason}. The organisers have been told."
            ));
        document.callout(Tone::Urgent, "If it held a move, please send the move again, in a short reply with no attachments. Please do so soon, since your clock may be running.");
        document
    }

    pub(super) fn key_elsewhere(
        self,
        from: &Address,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        self.about(view, "Not done", |document, _| {
            document.headline("A reply came from an address that is not yours, so nothing was done.");
            document.text(format!("It answered a mail that we sent to you, but it came from {from}."));
            document.text(format!(
                "If that was you, please send it again from {}, or ask an organiser to add the other address.",
                self.letter.to.address
            ));
            document
                .text("If it was not, no harm is done. An organiser can make your earlier mails worthless to others.");
        })
    }

    pub(super) fn renewal(self, membership: Membership) -> Document {
        let tier = membership
            .tier
            .map(|tier| format!("{tier} "))
            .unwrap_or_default();
        let last = membership.expires.map(phrase::date).unwrap_or_default();
        let mut document = self.document("Your ECF membership is running out");
        document.headline(format!("Your ECF {tier}membership runs out after {last}."));
        document.text("Rated competitions need it. When you have renewed it, please reply and say so; your words go to the organisers.");
        document
    }
}
