//! Mails that ask for a `yes`, and answers to mails in which we found nothing to do.

use super::document::{Document, Tone};
use super::position::Seat;
use super::{Pen, phrase};
use crate::chess::BadPosition;
use crate::club::{Purpose, Setting, Time};
use crate::engine::{Act, Deed, Doubt, GameDeed, GameView, Proposal, Refusal};

impl<'a> Pen<'a> {
    pub(super) fn question(
        self,
        doubt: Doubt,
        typed: &str,
        proposals: &'a [Proposal],
        lapses_at: Time,
        is_repeated: bool,
        skipped: &[(String, Refusal)],
    ) -> Result<Document, BadPosition> {
        let seats = proposals
            .iter()
            .map(|proposal| proposal.view.as_deref().map(|view| self.seat(view)).transpose())
            .collect::<Result<Vec<_>, _>>()?;
        let wishes: Vec<String> =
            proposals.iter().zip(&seats).map(|(proposal, seat)| self.wish(&proposal.deed, seat.as_ref())).collect();
        let own = seats.iter().zip(proposals).filter(|(_, proposal)| !proposal.deed.is_organising());
        let games: Vec<&Seat<'_>> = own.filter_map(|(seat, _)| seat.as_ref()).collect();
        let mut document =
            if let [only] = games[..] { only.document("Please confirm") } else { self.document("Please confirm") };
        if let ([only], false) =
            (&wishes[..], proposals.iter().any(|proposal| matches!(proposal.deed, Deed::Admin { .. })))
        {
            document.headline(format!("Do you want to {only}?"));
        } else {
            document.headline("Do you want this to be done?");
            for (wish, proposal) in wishes.iter().zip(proposals) {
                let text = if matches!(proposal.deed, Deed::Admin { .. }) {
                    wish.clone()
                } else {
                    format!("You would {wish}.")
                };
                for line in text.lines() {
                    document.text(line);
                }
            }
        }
        let again = if is_repeated { "We need the word itself, in a reply to this mail. " } else { "" };
        document.callout(Tone::Urgent, format!("{again}Reply “yes” to do it, or “no” to drop it. Nothing is done until you do. This question stands until {}.", self.time(lapses_at)));
        document.text(match doubt {
            Doubt::NoKey => "We ask because the mail was not a reply to one of ours, and anybody can put your address on a mail. If you did not send it, do nothing.",
            Doubt::OtherGame => "We ask because your mail did not answer one about this game.",
            Doubt::OldMail => "We ask because you answered an older mail, and the position has changed since.",
            Doubt::Unclear => "We ask because we are not sure that this is what you meant.",
            Doubt::Conditions => "We ask because other words stood beside the lines. Each is kept as a branch from the position below. To drop lines, write “clear conditionals”.",
            Doubt::FromToday => "We ask because leave cannot start in the past (rule V2). It can start from today.",
            Doubt::Organiser => "We always ask before carrying out an organiser's commands. Nothing above has happened yet.",
            Doubt::Preference => "We ask because you chose to confirm each move.",
        });
        document.text("The words were:").quote(typed);
        self.skipped(&mut document, skipped);
        for seat in &games {
            if games.len() > 1 {
                document.heading(seat.view.title());
            }
            seat.conditions(&mut document)?;
            seat.deadline(&mut document, Tone::Calm);
            if games.len() == 1 { seat.position(&mut document) } else { seat.board(&mut document) }
        }
        Ok(document)
    }

    /// A deed, to follow "Do you want to".
    fn wish(self, deed: &Deed, seat: Option<&Seat<'_>>) -> String {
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

    pub(super) fn dropped(self, view: Option<&'a GameView>) -> Result<Document, BadPosition> {
        self.about(view, "Nothing was done", |document, _| {
            document.headline("Very well. Nothing was done.");
        })
    }

    pub(super) fn unread(
        self,
        is_empty: bool,
        is_passed_on: bool,
        view: Option<&'a GameView>,
    ) -> Result<Document, BadPosition> {
        self.about(view, "Nothing was done", |document, _| {
            if is_empty {
                document.headline("We found no words of your own in your mail, so nothing was done.");
                document.text(
                    "Please type at the very top of your reply, above the copy of our mail. We never read that copy.",
                );
            } else {
                document.headline("We found no move or command in your mail, so nothing was done.");
                document.text(if is_passed_on {
                    "Your words have gone to the organisers, so that a person reads them."
                } else {
                    "This address is read by a program, and no person has seen your words."
                });
                document.text("Put a move or command on a line of its own. To see what you can write, reply “help”.");
            }
        })
    }
}

fn setting_wish(setting: Setting) -> String {
    let wish = match setting {
        Setting::Pieces(letters) => return format!("use {} piece letters", letters.name()),
        Setting::TimeZone(Some(zone)) => return format!("see times as they are in {}", zone.0),
        Setting::TimeZone(None) => "see times as they are at the club",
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
        format!("{} in game {} against {}", phrase::list(parts, "and"), self.view.id, self.opponent())
    }
}
