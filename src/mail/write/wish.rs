//! What an action would do, in words that follow "Do you want to".

use super::position::Seat;
use super::{Pen, phrase};
use crate::club::{Purpose, Setting};
use crate::referee::{Action, Declaration, GameAction};

impl Pen<'_> {
    pub(super) fn wish(self, action: &Action, seat: Option<&Seat<'_>>) -> String {
        match action {
            Action::Game(action) => seat.map(|seat| seat.wish(action)).unwrap_or_default(),
            Action::BookLeave(dates) => {
                format!(
                    "take leave for {} ({})",
                    phrase::dates(*dates),
                    phrase::count(dates.count(), "day")
                )
            }
            Action::CancelLeave(dates) => {
                format!("cancel your leave for {}", phrase::dates(*dates))
            }
            Action::Competition(action) => super::competition::wish(action),
            Action::Back => "end your leave now".to_owned(),
            Action::Invite { opponent, rate } => {
                format!(
                    "invite {} to a game at {}",
                    opponent.name,
                    phrase::rate(*rate, self.club.rules.clock)
                )
            }
            Action::AnswerInvitation { from, accept, .. } => {
                format!(
                    "{} the invitation from {}",
                    if *accept { "accept" } else { "decline" },
                    from.name
                )
            }
            Action::Set(setting) => setting_wish(*setting),
            Action::Pass {
                purpose: Purpose::Xfcc,
                ..
            } => "replace the password for your chess program".to_owned(),
            Action::Pass { .. } => "replace the address of your calendar".to_owned(),
            Action::Admin { preview, .. } => preview.clone().unwrap_or_default(),
            Action::For { member, action } => {
                let seat = seat.map(|seat| Seat {
                    side: seat.view.side_of(member.id).unwrap_or(seat.side),
                    line: seat.line.clone(),
                    ..*seat
                });
                format!(
                    "{}, for {}",
                    self.wish(action, seat.as_ref())
                        .replace(" your ", " their "),
                    member.name
                )
            }
            Action::Board(_)
            | Action::Pgn(_)
            | Action::AllPgn
            | Action::ListConditions(_)
            | Action::Games
            | Action::Help
            | Action::Members
            | Action::Status => "get the mail that you asked for".to_owned(),
        }
    }
}

fn setting_wish(setting: Setting) -> String {
    let wish = match setting {
        Setting::Pieces(letters) => return format!("use {} piece letters", letters.name()),
        Setting::TimeZone(Some(zone)) => return format!("see times as they are in {}", zone.0),
        Setting::TimeZone(None) => "see times as they are at the club",
        Setting::Chat(true) => {
            "have a move among other words played after an hour, and the words passed on"
        }
        Setting::Chat(false) => "be asked about a move that stands among other words",
        Setting::ConfirmMoves(true) => "confirm each move before it is played",
        Setting::ConfirmMoves(false) => "have your moves played without confirming them",
        Setting::DailyMail(true) => "get one mail a day in place of one for each move",
        Setting::DailyMail(false) => "get a mail for each move",
        Setting::Receipts(true) => "get a receipt for each of your moves",
        Setting::Receipts(false) => "stop the receipts for your moves",
        Setting::PlainText(true) => "get mail as plain text only",
        Setting::PlainText(false) => "get mail with pictures",
    };
    wish.to_owned()
}

impl Seat<'_> {
    fn wish(&self, action: &GameAction) -> String {
        format!(
            "{} in game {} against {}",
            self.short_wish(action),
            self.view.id,
            self.opponent()
        )
    }

    pub(super) fn short_wish(&self, action: &GameAction) -> String {
        let moves = (!action.moves.is_empty()).then(|| {
            format!(
                "play {}",
                self.pen
                    .spell(&self.line.position().numbered(&action.moves.join(" and ")))
            )
        });
        let act = action.act.map(|act| match act {
            Declaration::OfferDraw => "offer a draw",
            Declaration::AcceptDraw => "accept the draw",
            Declaration::DeclineDraw => "decline the draw",
            Declaration::ClaimDraw => "claim a draw",
            Declaration::Resign => "resign",
        });
        let others = [
            act,
            action.announce.then_some("say that you are still thinking"),
            action.say.as_ref().map(|_| "send your message"),
            action
                .conditions
                .clears
                .then_some("drop your conditional moves"),
            (!action.conditions.lines.is_empty()).then_some("leave the conditional moves below"),
        ];
        let gift = action
            .gift
            .map(|days| format!("give your opponent {}", phrase::count(days.into(), "day")));
        let parts = moves
            .into_iter()
            .chain(gift)
            .chain(others.into_iter().flatten().map(str::to_owned));
        phrase::list(parts, "and")
    }
}
