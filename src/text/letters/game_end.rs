//! The end of a game, and what an organiser has ruled in it.

use super::document::Document;
use super::perspective::Perspective;
use crate::club::{Ending, Score};
use crate::referee::{Reason, Ruling};
use crate::text::catalogue::say;
use crate::text::games;
use crate::text::phrases::{and_list, paragraph, span};

impl Perspective<'_> {
    /// It is empty while the game runs.
    pub fn result(&self) -> String {
        let Some(end) = self.view.end else {
            return String::new();
        };
        let (language, opponent, ending) = (self.language, self.opponent(), end.ending);
        match end.score {
            Score::Win(winner) if winner == self.side => {
                say!(language, "end-won", opponent, ending)
            }
            Score::Win(_) => say!(language, "end-lost", ending, opponent),
            Score::Draw => say!(language, "end-drawn", opponent, ending),
            Score::Void => say!(language, "end-void", opponent),
        }
    }

    pub fn over(&self, document: &mut Document) {
        let Self { language, view, .. } = *self;
        let Some(end) = view.end else { return };
        document.headline(self.result());
        if end.ending != Ending::Time {
            if !view.moves.is_empty() {
                document.text(self.last_move());
            }
            return;
        }
        let mut sentences = vec![say!(
            language,
            "end-deadline",
            deadline = self.pen.time(end.at)
        )];
        if view.is_penalised {
            sentences.push(say!(
                language,
                "end-deadline-penalty",
                penalty = view.rules.penalty_days,
                long = view.rules.long_move_days
            ));
        }
        document.text(paragraph(sentences));
        if view.to_move == self.side {
            document.text(say!(language, "end-how-to-appeal"));
        }
    }

    pub fn ruled(&self, document: &mut Document, ruling: &Ruling, reason: &Reason) {
        let language = self.language;
        let and_whose_move = |news| paragraph([news, self.whose_move()]);
        document.headline(match ruling {
            Ruling::Undone(moves) if moves.is_empty() => {
                and_whose_move(say!(language, "ruling-end-undone"))
            }
            Ruling::Undone(moves) => {
                let moves = and_list(language, moves.iter().map(|san| self.pen.name_move(san)));
                and_whose_move(say!(language, "ruling-moves-undone", moves))
            }
            Ruling::TimeGiven { to, span: given } => say!(
                language,
                "ruling-time-given",
                is_to_reader = *to == self.side,
                opponent = self.opponent(),
                span = span(language, *given)
            ),
            Ruling::Reinstated => and_whose_move(say!(language, "ruling-reopened")),
            Ruling::Result if *reason == Reason::NoWinClaimed => {
                say!(language, "adjudication-drawn", opponent = self.opponent())
            }
            Ruling::Result => self.result(),
        });
        match reason {
            Reason::Given(words) => document.text(say!(language, "ruling-reason")).quote(words),
            _ => document.text(games::reason(language, reason)),
        };
        if matches!(ruling, Ruling::Undone(_)) {
            document.aside(say!(language, "ruling-conditions-dropped"));
        }
    }
}
