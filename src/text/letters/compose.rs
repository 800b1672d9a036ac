//! Chooses the writer for each kind of notice, and adds the notes that any mail may begin with.

use super::aloud::read_aloud;
use super::asking::Asking;
use super::document::{Block, Document, Tone};
use super::pen::Pen;
use crate::chess::BadPosition;
use crate::club::Club;
use crate::notice::{Capacity, Letter, Notice};
use crate::text::catalogue::{Language, say};
use crate::text::competitions::title;
use crate::text::organising::{hide_lines, set_aside_cause};

/// The gist of a letter, for a page.
pub fn headline(
    language: Language,
    club: &Club,
    letter: &Letter,
) -> Result<Option<String>, BadPosition> {
    let document = page_pen(language, club, letter).compose()?;
    Ok(document.blocks.into_iter().find_map(|block| match block {
        Block::Headline(text) => Some(text),
        _ => None,
    }))
}

/// The question in a letter, for the page that answers it.
pub fn asking(
    language: Language,
    club: &Club,
    letter: &Letter,
) -> Result<Option<Asking>, BadPosition> {
    let pen = page_pen(language, club, letter);
    letter
        .notice
        .question()
        .map(|question| pen.asking(question))
        .transpose()
}

fn page_pen<'a>(language: Language, club: &'a Club, letter: &'a Letter) -> Pen<'a> {
    Pen {
        language,
        club,
        letter,
        secrets: None,
    }
}

impl Pen<'_> {
    /// The letter with the notes that only a mail needs.
    pub fn compose_mail(self) -> Result<Document, BadPosition> {
        let document = self.addressed(self.with_last_answer(self.compose()?));
        Ok(if self.is_read_aloud() {
            read_aloud(self.language, document)
        } else {
            document
        })
    }

    /// The letter's own words.
    pub fn compose(self) -> Result<Document, BadPosition> {
        Ok(match &self.letter.notice {
            Notice::Welcome(offering) => self.welcome(offering),
            Notice::Several(news) => self.several(news)?,
            Notice::Said {
                other,
                words,
                is_own,
            } => self.said(other, words, *is_own),
            Notice::Club(news) => self.club_news(news),
            Notice::Rules(numbers) => self.rule_numbers(numbers),
            Notice::Honours(honours) => self.honours(honours),
            Notice::AddressAdded(address) => self.address_added(address),
            Notice::Strangers { senders, left_out } => self.strangers(senders, *left_out),
            Notice::Unplayed(unplayed) => self.unplayed(unplayed),
            Notice::Events(views) => self.events(views),
            Notice::Ratings(lines) => self.ratings(lines),
            Notice::ToAdjudicate(view) => self.to_adjudicate(view)?,
            Notice::Help => self.help(),
            Notice::Preferences => self.preferences(),
            Notice::AddressChanged => self.address_changed(),
            Notice::KeysRenewed => self.keys_renewed(),
            Notice::Games {
                games,
                fixtures,
                invited_by,
                leave,
                left,
            } => self.overview(games, fixtures, invited_by, leave, left),
            Notice::Game {
                view,
                event,
                question,
            } => self.game(view, event, question.as_deref())?,
            Notice::Daily(views) => self.daily(views)?,
            Notice::Archive { count, pgn } => self.archive(*count, pgn),
            &Notice::Pass {
                purpose,
                is_renewed,
                ..
            } => self.pass(purpose, is_renewed),
            Notice::OwnLeave {
                event,
                left,
                games,
                fixed,
            } => self.own_leave(*event, left, games, fixed),
            Notice::OpponentLeave { who, event, games } => self.opponent_leave(who, *event, games),
            Notice::Invitation {
                invitation,
                other,
                event,
                lapses_at,
                reach,
            } => self.invitation(invitation, other, *event, *lapses_at, reach),
            Notice::Ladder { view, event } => self.ladder(view, *event),
            Notice::Result {
                result,
                event,
                ladder,
            } => self.result(result, *event, ladder.as_deref()),
            Notice::Tournament {
                title: name,
                format,
                event,
            } => self.tournament(&title(self.language, name), *format, event)?,
            Notice::Digest(digest) => self.digest(digest),
            Notice::Refused { reasons, view } => self.refused(reasons, view.as_deref())?,
            Notice::Question(question) => self.question(question)?,
            Notice::Dropped {
                is_passed_on,
                words,
                view,
            } => self.dropped(*is_passed_on, words, view.as_deref())?,
            Notice::Unread {
                is_about_round,
                is_empty,
                is_passed_on,
                words,
                view,
            } => self.unread(
                *is_empty,
                *is_about_round,
                *is_passed_on,
                words,
                view.as_deref(),
            )?,
            Notice::Unopened { cause, view } => self.unopened(*cause, view.as_deref())?,
            Notice::ReadingChanged => self.reading_changed(),
            Notice::SetAside { cause } => self.set_aside(&set_aside_cause(self.language, cause)),
            Notice::KeyElsewhere { from, view } => self.key_elsewhere(from, view.as_deref())?,
            Notice::Forwarded {
                from,
                address,
                is_proven,
                words,
                hidden_lines,
                needs_leave,
            } => self.forwarded(
                from,
                address.as_ref(),
                *is_proven,
                &hide_lines(self.language, words, hidden_lines),
                *needs_leave,
            ),
            Notice::Attention(concern) => self.attention(concern),
            Notice::Renewal(membership) => self.renewal(*membership),
            Notice::Report(report) => self.report(report),
            Notice::Roster(members) => self.roster(members),
            Notice::Status(attention) => self.status(attention),
        })
    }

    fn with_last_answer(self, mut document: Document) -> Document {
        if self.letter.is_last_answer {
            let note = say!(self.language, "mail-last-answer");
            let at = 1.min(document.blocks.len());
            document
                .blocks
                .insert(at, Block::Callout(Tone::Urgent, note));
        }
        document
    }

    /// Says first of all whom the mail is for, where that may not be the person who opens it.
    fn addressed(self, mut document: Document) -> Document {
        let name = &self.letter.to.name;
        let note = match self.letter.to.capacity {
            Capacity::Own => return document,
            Capacity::Shared => say!(self.language, "mail-for", name),
            Capacity::Contact => say!(self.language, "mail-for-contact", name),
            Capacity::Guardian => say!(self.language, "mail-for-guardian", name),
        };
        let tag = say!(self.language, "mail-tag-for", tag = document.tag, name);
        document.tag = tag.replace(['[', ']'], "");
        document.blocks.insert(0, Block::Callout(Tone::Calm, note));
        document
    }
}
