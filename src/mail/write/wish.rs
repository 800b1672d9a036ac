//! What a deed would do, in words that follow "Do you want to".

use super::position::Seat;
use super::{Pen, phrase};
use crate::club::{Purpose, Setting};
use crate::engine::{Act, Deed, GameDeed};

impl Pen<'_> {
    pub(super) fn wish(self, deed: &Deed, seat: Option<&Seat<'_>>) -> String {
        match deed {
            Deed::Game(deed) => seat.map(|seat| seat.wish(deed)).unwrap_or_default(),
            Deed::BookLeave(dates) => {
                format!("take leave for {} ({})", phrase::dates(*dates), phrase::count(dates.count(), "day"))
            }
            Deed::CancelLeave(dates) => format!("cancel your leave for {}", phrase::dates(*dates)),
            Deed::Contest(deed) => super::contest::wish(deed),
            Deed::Back => "end your leave now".to_owned(),
            Deed::Invite { opponent, rate } => {
                format!("invite {} to a game at {}", opponent.name, phrase::rate(*rate, self.club.rules.clock))
            }
            Deed::AnswerInvitation { from, accept, .. } => {
                format!("{} the invitation from {}", if *accept { "accept" } else { "decline" }, from.name)
            }
            Deed::Set(setting) => setting_wish(*setting),
            Deed::Pass { purpose: Purpose::Xfcc, .. } => "replace the password for your chess program".to_owned(),
            Deed::Pass { .. } => "replace the address of your calendar".to_owned(),
            Deed::Admin { preview, .. } => preview.clone().unwrap_or_default(),
            Deed::For { member, deed } => {
                let seat = seat.map(|seat| Seat {
                    side: seat.view.side_of(member.id).unwrap_or(seat.side),
                    line: seat.line.clone(),
                    ..*seat
                });
                format!("{}, for {}", self.wish(deed, seat.as_ref()).replace(" your ", " their "), member.name)
            }
            Deed::Board(_)
            | Deed::Pgn(_)
            | Deed::AllPgn
            | Deed::ListConditions(_)
            | Deed::Games
            | Deed::Help
            | Deed::Members
            | Deed::Status => "get the mail that you asked for".to_owned(),
        }
    }
}

fn setting_wish(setting: Setting) -> String {
    let wish = match setting {
        Setting::Pieces(letters) => return format!("use {} piece letters", letters.name()),
        Setting::TimeZone(Some(zone)) => return format!("see times as they are in {}", zone.0),
        Setting::TimeZone(None) => "see times as they are at the club",
        Setting::Chat(true) => "have a move among other words played after an hour, and the words passed on",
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
    fn wish(&self, deed: &GameDeed) -> String {
        format!("{} in game {} against {}", self.short_wish(deed), self.view.id, self.opponent())
    }

    pub(super) fn short_wish(&self, deed: &GameDeed) -> String {
        let moves = (!deed.moves.is_empty())
            .then(|| format!("play {}", self.pen.spell(&self.line.position().numbered(&deed.moves.join(" and ")))));
        let act = deed.act.map(|act| match act {
            Act::OfferDraw => "offer a draw",
            Act::AcceptDraw => "accept the draw",
            Act::DeclineDraw => "decline the draw",
            Act::ClaimDraw => "claim a draw",
            Act::Resign => "resign",
        });
        let others = [
            act,
            deed.announce.then_some("say that you are still thinking"),
            deed.say.as_ref().map(|_| "send your message"),
            deed.conditions.clears.then_some("drop your conditional moves"),
            (!deed.conditions.lines.is_empty()).then_some("leave the conditional moves below"),
        ];
        let gift = deed.gift.map(|days| format!("give your opponent {}", phrase::count(days.into(), "day")));
        let parts = moves.into_iter().chain(gift).chain(others.into_iter().flatten().map(str::to_owned));
        phrase::list(parts, "and")
    }
}
