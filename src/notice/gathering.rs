//! C8: news of one kind that a reader is given in several games at once is one letter.

use super::contents::Notice;
use super::exchange::Exchange;
use super::game_news::GameNews;
use super::letter::Letter;
use crate::referee::{GameAction, GameView};

impl Exchange<'_> {
    /// Joins such letters among those that have been written so far.
    pub fn gather_letters(&mut self) {
        let mut gathered: Vec<Letter> = Vec::new();
        for letter in std::mem::take(&mut self.pending.effects.letters) {
            let is_alike = |earlier: &&mut Letter| {
                earlier.to == letter.to && can_join(earlier) && earlier.kind() == letter.kind()
            };
            let earlier = can_join(&letter)
                .then(|| gathered.iter_mut().find(is_alike))
                .flatten();
            match earlier {
                Some(earlier) => {
                    let mut news = news_in(std::mem::replace(&mut earlier.notice, Notice::Help));
                    news.extend(news_in(letter.notice));
                    news.sort_by_key(|(view, _)| view.penalty_deadline.or(view.deadline));
                    earlier.notice = Notice::Several(news);
                }
                None => gathered.push(letter),
            }
        }
        self.pending.effects.letters = gathered;
    }
}

/// A warning that repeats a question stays by itself, since a `yes` in reply to it answers that.
fn can_join(letter: &Letter) -> bool {
    match &letter.notice {
        Notice::Several(_)
        | Notice::Game {
            event: GameNews::Alert(_),
            question: None,
            ..
        } => true,
        Notice::Game {
            event: GameNews::Acted(acted),
            ..
        } => {
            let blank = GameAction::blank(acted.action.game, acted.action.revision);
            acted.action
                == GameAction {
                    announce: true,
                    ..blank
                }
        }
        _ => false,
    }
}

fn news_in(notice: Notice) -> Vec<(GameView, GameNews)> {
    match notice {
        Notice::Several(news) => news,
        Notice::Game { view, event, .. } => vec![(*view, event)],
        _ => Vec::new(),
    }
}
