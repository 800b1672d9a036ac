//! The news of a game.

use super::document::{Document, Tone};
use super::pen::Pen;
use super::perspective::Perspective;
use crate::chess::BadPosition;
use crate::club::Alert;
use crate::notice::{GameNews, Kind, QuestionView};
use crate::referee::GameView;
use crate::text::catalogue::{Language, say};
use crate::text::events::opening_note;
use crate::text::games::odds_notes;
use crate::text::phrases::{and_list, paragraph};
use crate::text::spoken::whereabouts;

pub(super) fn tag(language: Language, kind: Kind) -> String {
    match kind {
        Kind::YourMove => say!(language, "tag-your-move"),
        Kind::GameStarted => say!(language, "tag-new-game"),
        Kind::Receipt => say!(language, "tag-receipt"),
        Kind::Warning => say!(language, "tag-warning"),
        Kind::Penalty => say!(language, "tag-penalty"),
        Kind::Reminder => say!(language, "tag-reminder"),
        Kind::GameOver => say!(language, "tag-game-over"),
        Kind::DrawOffer => say!(language, "tag-draw-offered"),
        Kind::DrawDeclined => say!(language, "tag-draw-declined"),
        Kind::TakeBack => say!(language, "tag-take-back"),
        Kind::StillThinking => say!(language, "tag-still-thinking"),
        Kind::Message => say!(language, "tag-message"),
        Kind::TimeGiven => say!(language, "tag-time-given"),
        Kind::Moved => say!(language, "tag-moved"),
        Kind::Clock => say!(language, "tag-clock"),
        Kind::Ruling => say!(language, "tag-ruling"),
        Kind::Adjudication => say!(language, "tag-adjudication"),
        _ => say!(language, "tag-position"),
    }
}

impl<'a> Pen<'a> {
    pub(super) fn game(
        self,
        view: &'a GameView,
        event: &GameNews,
        question: Option<&'a QuestionView>,
    ) -> Result<Document, BadPosition> {
        let (game, kind) = (self.perspective(view)?, self.letter.kind());
        let mut document = game.document(tag(self.language, kind));
        game.news(&mut document, event);
        if let GameNews::Where(_) = event {
            game.deadline_in_brief(&mut document);
            return Ok(document);
        }
        if let Some(question) = question {
            self.open_question(&mut document, question)?;
        }
        if game.is_offered_draw() {
            let mut sentences = Vec::new();
            // The headline of the offer's own mail has said so already.
            if kind != Kind::DrawOffer {
                sentences.push(say!(
                    self.language,
                    "draw-offered",
                    opponent = game.opponent()
                ));
            }
            sentences.push(say!(self.language, "draw-how-to-accept"));
            document.callout(Tone::Calm, paragraph(sentences));
        }
        let tone = match event {
            GameNews::Alert(_) => Tone::Urgent,
            _ => Tone::Calm,
        };
        game.how_it_stands(&mut document, tone)?;
        Ok(document)
    }

    /// One game reads as any your-move mail does. Several cannot share a key, so their moves need a `yes`.
    pub(super) fn daily(self, views: &'a [GameView]) -> Result<Document, BadPosition> {
        if let [only] = views {
            return self.game(only, &GameNews::Resent, None);
        }
        let count = views.len();
        let mut document = Document::new(
            tag(self.language, Kind::YourMove),
            say!(self.language, "daily-subject", count),
        );
        if let Some(first) = views.first() {
            document.blocks = self.perspective(first)?.document("").blocks;
            document.headline(say!(self.language, "games-waiting-for-you", count));
            document.text(say!(
                self.language,
                "daily-how-to-move",
                game = first.id,
                example = self.spell("Nf3")
            ));
        }
        for view in views {
            let game = self.perspective(view)?;
            let opponent = game.opponent();
            document
                .heading(say!(self.language, "games-label", game = view.id, opponent))
                .text(game.last_move());
            if game.is_offered_draw() {
                document.text(say!(self.language, "draw-offered", opponent));
            }
            game.first_date(&mut document, Tone::Calm);
            game.later_dates(&mut document, false);
            game.board(&mut document);
        }
        document.aside(say!(self.language, "daily-how-to-stop"));
        Ok(document)
    }

    pub(super) fn archive(self, count: usize, pgn: &str) -> Document {
        let mut document = self.document(say!(self.language, "archive-subject"));
        if count == 0 {
            document.headline(say!(self.language, "archive-empty"));
        } else {
            document
                .headline(say!(self.language, "archive-attached"))
                .text(say!(self.language, "archive-how-to-open"));
            document.attachment = Some(("games.pgn".to_owned(), pgn.to_owned()));
        }
        document
    }
}

impl Perspective<'_> {
    fn news(&self, document: &mut Document, event: &GameNews) {
        let Self { language, view, .. } = *self;
        let opponent = self.opponent();
        match event {
            GameNews::Started => self.started(document),
            GameNews::Acted(acted) => self.acted(document, acted),
            GameNews::Alert(alert) => self.alert(document, *alert),
            GameNews::Flagged => self.over(document),
            GameNews::Adjudication(event) => self.adjudication_news(document, *event),
            GameNews::Ruled { ruling, reason } => self.ruled(document, ruling, reason),
            GameNews::Shown | GameNews::Resent => self.shown(document),
            &GameNews::Where(sought) => {
                document.headline(whereabouts(language, self.line.position().board(), sought));
            }
            GameNews::Listed if view.conditions.lines().is_empty() => {
                document.headline(say!(language, "game-no-conditions"));
            }
            GameNews::Listed => {
                document.headline(say!(language, "game-conditions"));
            }
            GameNews::Pgn(pgn) => {
                document
                    .headline(say!(language, "game-attached", game = view.id))
                    .text(say!(language, "game-how-to-open"));
                document.attachment = Some((format!("game-{}.pgn", view.id), pgn.clone()));
            }
            GameNews::Restored => {
                self.shown(document);
                document.callout(Tone::Urgent, say!(language, "game-restored"));
            }
            GameNews::Back => {
                document
                    .headline(say!(language, "game-back", opponent))
                    .text(self.last_move());
            }
            GameNews::Redated => {
                self.shown(document);
                document.text(say!(language, "game-redated"));
            }
            GameNews::Held => {
                document
                    .headline(say!(language, "game-held", opponent))
                    .text(say!(language, "game-held-why", opponent));
            }
            GameNews::Released => {
                document.headline(say!(
                    language,
                    "game-released",
                    is_own = self.is_to_move(),
                    opponent
                ));
                document.text(paragraph([
                    say!(language, "game-released-why"),
                    self.last_move(),
                ]));
            }
        }
    }

    fn started(&self, document: &mut Document) {
        let Self { language, view, .. } = *self;
        let opponent = self.opponent();
        let begun = if view.moves.len() == view.set_plies {
            say!(language, "game-begun", opponent, side = self.side)
        } else {
            say!(language, "game-goes-on", opponent, side = self.side)
        };
        document.headline(paragraph([begun, self.whose_move()]));
        if let Some(competition) = &view.competition {
            document.text(say!(language, "game-competition", competition));
        }
        if view.is_unrated && view.competition.is_none() {
            document.text(say!(language, "game-unrated"));
        }
        for note in odds_notes(language, &view.start)
            .into_iter()
            .chain(opening_note(language, self.pen.letters(), view))
        {
            document.text(note);
        }
        for side in [!self.side, self.side] {
            if view.leave[side].is_empty() {
                continue;
            }
            let dates = and_list(
                language,
                view.leave[side].iter().map(|&dates| self.pen.dates(dates)),
            );
            document.text(say!(
                language,
                "game-leave-booked",
                is_own = side == self.side,
                opponent,
                dates
            ));
        }
    }

    fn shown(&self, document: &mut Document) {
        if self.view.end.is_some() {
            return self.over(document);
        }
        document.headline(paragraph([self.last_move(), self.whose_move()]));
    }

    /// The headline of an alert, and any reason for it.
    pub fn alert_sentences(&self, alert: Alert) -> Vec<String> {
        let Self { language, view, .. } = *self;
        let opponent = self.opponent();
        let (long, penalty) = (view.rules.long_move_days, view.rules.penalty_days);
        match alert {
            Alert::EarlyWarning => vec![say!(
                language,
                "alert-early",
                opponent,
                days = view.rules.early_warning_days
            )],
            Alert::Penalty => vec![
                say!(language, "alert-penalty", penalty, opponent),
                say!(language, "alert-penalty-why", long, penalty),
            ],
            Alert::Reminder => vec![say!(language, "alert-reminder", opponent)],
            Alert::FinalWarning => vec![say!(language, "alert-final", opponent)],
        }
    }

    fn alert(&self, document: &mut Document, alert: Alert) {
        let Self { language, view, .. } = *self;
        let mut sentences = self.alert_sentences(alert).into_iter();
        document.headline(sentences.next().unwrap_or_default());
        for sentence in sentences {
            document.text(sentence);
        }
        document.text(if view.moves.is_empty() {
            say!(language, "alert-first-move")
        } else {
            say!(language, "alert-last-move", last = self.last_moves(1))
        });
    }
}
