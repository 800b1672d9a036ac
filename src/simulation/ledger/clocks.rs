//! C8 and C10, judged by the letters that have reached each player, and by when it was really out of reach.

use super::account::{Ledger, StepCause};
use super::told::{LEAST_NOTICE, Told};
use crate::chess::Side;
use crate::club::{Alert, Ending, Game, Pause, Pauses, Span, Time, TimeControl};
use crate::notice::{GameNews, Letter, Notice};
use crate::referee::{GameLine, GameView};

/// The lines in which a letter lists its reader's games.
fn game_lines(notice: &Notice) -> &[GameLine] {
    match notice {
        Notice::Games { games, .. }
        | Notice::OwnLeave { games, .. }
        | Notice::OpponentLeave { games, .. } => games,
        Notice::Game {
            event: GameNews::Acted(acted),
            ..
        } => acted.receipt.back.as_ref().map_or(&[], |back| &back.games),
        Notice::Digest(digest) => &digest.games,
        _ => &[],
    }
}

impl Ledger {
    pub fn begin_outage(&mut self, from: Time) {
        self.outages.push(Pause {
            from,
            until: Pause::OPEN,
        });
    }

    /// C10, worked out afresh from the rule.
    pub fn end_outage(&mut self, now: Time) {
        let from = self.outages.pop().expect("an outage is under way").from;
        let length = Span::between(from, now);
        if length > Span::MINUTE * 5 {
            self.outages.push(Pause {
                from,
                until: now + length.min(Span::hours(4)),
            });
        }
    }

    pub fn note_arrived(&mut self, letter: &Letter, now: Time) {
        self.count("letters");
        let reader = letter.to.member;
        for line in game_lines(&letter.notice) {
            if line.is_to_move && self.games[&line.id].waits_for(reader) {
                self.told
                    .entry(line.id)
                    .or_default()
                    .show(line.deadline, line.penalty_deadline);
            }
        }
        match &letter.notice {
            Notice::Game { view, event, .. } => self.note_shown(letter, view, event, now),
            Notice::Several(news) => news
                .iter()
                .for_each(|(view, event)| self.note_shown(letter, view, event, now)),
            Notice::Daily(views) => {
                self.count("daily mails");
                for view in views {
                    self.note_shown(letter, view, &GameNews::Shown, now);
                }
            }
            _ => {}
        }
    }

    fn note_shown(&mut self, letter: &Letter, view: &GameView, event: &GameNews, now: Time) {
        if !view.waits_for(letter.to.member) || view.revision != self.games[&view.id].revision {
            return;
        }
        let told = self.told.entry(view.id).or_default();
        if *event == GameNews::Alert(Alert::Penalty) {
            told.check_penalty(view.id, letter.written_at);
        }
        told.show(view.deadline, view.penalty_deadline);
        match event {
            GameNews::Alert(alert @ (Alert::EarlyWarning | Alert::FinalWarning)) => {
                told.first_warning.get_or_insert(now);
                told.final_warning = (*alert == Alert::FinalWarning)
                    .then_some(now)
                    .or(told.final_warning);
                self.count("warnings");
            }
            GameNews::Released => {
                let is_near = view.safe_time[view.to_move] <= Span::hours(48);
                told.first_warning.get_or_insert(now);
                told.final_warning = is_near.then_some(now).or(told.final_warning);
            }
            GameNews::Alert(Alert::Penalty) => self.count("penalties"),
            _ => {}
        }
    }

    pub(super) fn review_clock(
        &mut self,
        before: &Game,
        after: &Game,
        cause: StepCause<'_>,
        now: Time,
    ) {
        if after.is_held() && !before.is_held() {
            self.count("clocks held");
        }
        let (id, told) = (before.id, self.told.entry(before.id).or_default());
        told.has_written |= before.is_held()
            && matches!(cause, StepCause::Mail { mail, .. } if mail.author == before.mover());
        let check_charge = |spent: Span, began: Time, at: Time| {
            let reachable = self
                .outages
                .iter()
                .copied()
                .collect::<Pauses>()
                .thinking(began, at);
            assert!(
                spent <= reachable,
                "game {id} charges {spent} for a move with only {reachable} free of outages"
            );
        };
        if let Some((ply, charge)) = after
            .plies
            .get(before.plies.len())
            .and_then(|ply| Some((ply, ply.charge?)))
        {
            check_charge(charge.spent, ply.began, ply.at);
            if charge.penalty > Span::ZERO {
                told.check_penalty(id, ply.at);
            }
        }
        let mut conditional = after
            .plies
            .iter()
            .skip(before.plies.len() + 1)
            .filter_map(|ply| ply.charge);
        assert!(
            conditional.all(|charge| charge.spent == Span::ZERO),
            "a conditional move in game {id} cost time"
        );
        if let Some(end) = after
            .end
            .filter(|end| end.ending == Ending::Time && before.is_running())
        {
            check_charge(end.charge.spent, after.turn.began, end.at);
            assert!(
                self.outages
                    .iter()
                    .all(|outage| outage.until != Pause::OPEN),
                "game {id} was judged in an outage"
            );
            let is_as_shown =
                told.deadline.is_some_and(|deadline| deadline <= end.at) && end.at < now;
            let final_span = Span::hours(if after.rate == TimeControl::BLITZ {
                4
            } else {
                48
            });
            let is_warned = end.charge.spent <= final_span
                || told
                    .final_warning
                    .is_some_and(|warning| warning + LEAST_NOTICE <= end.at);
            assert!(
                is_as_shown && is_warned || told.has_written,
                "game {id} was lost at {}, after {told:?}",
                end.at
            );
        }
        let is_new_move = Side::BOTH
            .into_iter()
            .any(|side| after.moves_made(side) != before.moves_made(side));
        if is_new_move
            || after.turn.began > before.turn.began
            || after.undone_at != before.undone_at
        {
            *told = Told::default();
        }
    }
}
