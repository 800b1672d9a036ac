//! A notice with its reader. A letter waits in the outbox in this form.

use crate::club::{Address, Alert, MemberId, Name, Phone, Preferences, Purpose, Time};
use crate::notice::{GameNews, Kind, LadderNews, Notice, ResultNews, TournamentNews};
use crate::referee::{AdjudicationEvent, Declaration, GameView, InvitationEvent, Ruling};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub to: Recipient,
    /// It answers a mail from its reader.
    pub is_answer: bool,
    /// The day's cap on answers has been reached with it, which it must say.
    pub is_last_answer: bool,
    pub written_at: Time,
    pub notice: Notice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipient {
    pub member: MemberId,
    pub name: Name,
    pub address: Address,
    pub key_generation: u32,
    pub preferences: Preferences,
    pub is_organiser: bool,
    pub capacity: Capacity,
    /// Only the mail about their settings has it.
    pub phone: Option<Phone>,
}

/// How the person at the address stands to the member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capacity {
    Own,
    /// Other members use the address too.
    Shared,
    Contact,
    /// The mail is a copy, and has no key.
    Guardian,
}

/// Which letters go first when several wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Its reader's clock is running.
    Urgent,
    /// An answer, or news of a game. It keeps its place among the urgent letters, unless sending is rationed.
    Prompt,
    Other,
}

impl Priority {
    pub const ALL: [Self; 3] = [Self::Urgent, Self::Prompt, Self::Other];
}

impl Letter {
    pub fn priority(&self) -> Priority {
        if self.kind().is_urgent() {
            Priority::Urgent
        } else if self.is_answer
            || !self.notice.games().is_empty()
            || matches!(self.notice, Notice::Attention(_))
        {
            Priority::Prompt
        } else {
            Priority::Other
        }
    }

    /// The games in which it tells its reader that they are to move, and by when.
    pub fn own_moves(&self) -> Vec<&GameView> {
        let mut games = self.notice.games();
        games.retain(|view| {
            view.waits_for(self.to.member) && self.to.capacity != Capacity::Guardian
        });
        games
    }

    pub fn kind(&self) -> Kind {
        match &self.notice {
            Notice::Welcome(_) => Kind::Welcome,
            Notice::Several(news) => news.first().map_or(Kind::Games, |(view, event)| {
                game_kind(view, event, self.to.member)
            }),
            Notice::Said { is_own: true, .. } => Kind::Receipt,
            Notice::Said { .. } => Kind::Message,
            Notice::Club(_) => Kind::Announcement,
            Notice::Rules(_) => Kind::Help,
            Notice::Ratings(_) => Kind::Ratings,
            Notice::Honours(_) | Notice::Events(_) => Kind::Competition,
            Notice::AddressAdded(_) => Kind::Account,
            Notice::Strangers { .. } => Kind::Forwarded,
            Notice::Unplayed(_) => Kind::Deadline,
            Notice::Help => Kind::Help,
            Notice::Games { .. } => Kind::Games,
            Notice::Daily(_) => Kind::YourMove,
            Notice::Archive { .. } => Kind::Pgn,
            Notice::Pass {
                purpose: Purpose::Login,
                ..
            } => Kind::Login,
            Notice::Pass { .. } => Kind::Account,
            Notice::Game { view, event, .. } => game_kind(view, event, self.to.member),
            Notice::Preferences | Notice::OwnLeave { .. } | Notice::Dropped { .. } => Kind::Receipt,
            Notice::AddressChanged | Notice::KeysRenewed | Notice::KeyElsewhere { .. } => {
                Kind::Account
            }
            Notice::OpponentLeave { .. } => Kind::Leave,
            Notice::Invitation {
                invitation, event, ..
            } => match (event, invitation.from == self.to.member) {
                (InvitationEvent::Made, true) | (InvitationEvent::Declined, false) => Kind::Receipt,
                _ => Kind::Challenge,
            },
            Notice::Refused { reasons, .. }
                if reasons.iter().all(|(_, refusal)| refusal.is_question()) =>
            {
                Kind::Question
            }
            Notice::Refused { .. }
            | Notice::Unread { .. }
            | Notice::Unopened { .. }
            | Notice::SetAside { .. } => Kind::Refused,
            Notice::ReadingChanged => Kind::Announcement,
            Notice::Question(_) => Kind::Question,
            Notice::Forwarded { .. } => Kind::Forwarded,
            Notice::Attention(_) | Notice::ToAdjudicate(_) => Kind::Attention,
            Notice::Ladder {
                event: LadderNews::Shown | LadderNews::Started | LadderNews::NoPlayOff,
                ..
            } => Kind::Ladder,
            Notice::Ladder { .. }
            | Notice::Result {
                event: ResultNews::Reported { .. },
                ..
            } => Kind::Receipt,
            Notice::Result {
                event: ResultNews::ToDecide,
                ..
            } => Kind::Attention,
            Notice::Result { .. } => Kind::Result,
            Notice::Tournament { event, .. } => match event {
                TournamentNews::Entered { .. } | TournamentNews::Withdrawn => Kind::Receipt,
                TournamentNews::Paired(_) => Kind::Pairing,
                TournamentNews::Event(news) => news.kind(self.to.member),
                TournamentNews::Warning { .. }
                | TournamentNews::Expired { .. }
                | TournamentNews::Extended { .. } => Kind::Deadline,
                TournamentNews::Over(_) => Kind::Winner,
                TournamentNews::Shown(_)
                | TournamentNews::Unpaired { .. }
                | TournamentNews::ReplayOff { .. }
                | TournamentNews::Reopened
                | TournamentNews::Bye { .. }
                | TournamentNews::Awarded { .. } => Kind::Competition,
            },
            Notice::Digest(_) => Kind::Digest,
            Notice::Renewal(_) => Kind::Membership,
            Notice::Report(report) if report.done.is_empty() => Kind::Refused,
            Notice::Report(_) => Kind::Receipt,
            Notice::Roster(_) => Kind::Members,
            Notice::Status(_) => Kind::Status,
        }
    }
}

fn game_kind(view: &GameView, event: &GameNews, reader: MemberId) -> Kind {
    let is_to_move = view.waits_for(reader);
    match event {
        GameNews::Started if is_to_move => Kind::YourMove,
        GameNews::Started => Kind::GameStarted,
        GameNews::Acted(acted) if view.end.is_some() && acted.action.is_weighty() => Kind::GameOver,
        GameNews::Acted(acted) if is_to_move && acted.plies() > 0 => Kind::YourMove,
        GameNews::Acted(acted) if view.players[acted.by].id == reader => Kind::Receipt,
        GameNews::Acted(acted) => match acted.action.declaration {
            Some(Declaration::OfferDraw) => Kind::DrawOffer,
            Some(Declaration::AskTakeBack | Declaration::RefuseTakeBack) => Kind::TakeBack,
            Some(Declaration::AllowTakeBack) => Kind::YourMove,
            Some(_) => Kind::DrawDeclined,
            None if acted.plies() > 0 => Kind::Moved,
            None if acted.action.announce => Kind::StillThinking,
            None if acted.action.gift.is_some() => Kind::TimeGiven,
            None => Kind::Message,
        },
        GameNews::Alert(Alert::EarlyWarning | Alert::FinalWarning) => Kind::Warning,
        GameNews::Alert(Alert::Penalty) => Kind::Penalty,
        GameNews::Alert(Alert::Reminder) => Kind::Reminder,
        GameNews::Flagged
        | GameNews::Ruled {
            ruling: Ruling::Result,
            ..
        } => Kind::GameOver,
        GameNews::Ruled {
            ruling: Ruling::Undone(_) | Ruling::Reinstated,
            ..
        } if is_to_move => Kind::YourMove,
        GameNews::Ruled { .. } => Kind::Ruling,
        GameNews::Resent | GameNews::Back | GameNews::Redated => Kind::YourMove,
        GameNews::Restored | GameNews::Released if is_to_move => Kind::YourMove,
        GameNews::Restored => Kind::Announcement,
        GameNews::Held | GameNews::Released => Kind::Clock,
        GameNews::Shown | GameNews::Where(_) | GameNews::Listed => Kind::Board,
        GameNews::Pgn(_) => Kind::Pgn,
        GameNews::Adjudication(AdjudicationEvent::Claimed(_)) => Kind::Receipt,
        GameNews::Adjudication(_) => Kind::Adjudication,
    }
}
