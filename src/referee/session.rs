//! One input's view of the club: the stored records with its own changes laid over them.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::directory::{Detail, Directory};
use super::{Changes, Counters, Entry, Error, Fault, Records, Refusal, Refused, Task};
use crate::club::{
    Address, Clock, Club, Date, Game, GameId, Invitation, Member, MemberId, Outage, Outages,
    Pauses, Standing, Time, names,
};

/// All that the referee is told about time and chance.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub now: Time,
    /// Real time, which differs from `now` in a rehearsal. Only links expire by it.
    pub wall_clock: Time,
    /// C9: when the club's mail system received the input.
    pub arrived: Time,
    /// C9: all mail from before this has been read.
    pub read_until: Time,
    /// C10: since when an outage may be under way.
    pub trouble_since: Option<Time>,
    /// C11: in a rehearsal, a mail counts from when it was written, unless it is known not to have arrived.
    pub is_rehearsal: bool,
    /// Random bits for whatever is decided by lot.
    pub lot: u64,
}

impl Moment {
    /// Up to when clocks may be judged; not at all while there may be an outage.
    pub fn judged_until(&self) -> Option<Time> {
        self.trouble_since
            .is_none()
            .then_some(self.read_until.min(self.now))
    }
}

pub struct Session<'a> {
    pub(super) records: &'a dyn Records,
    pub(super) club: &'a Club,
    pub(super) moment: Moment,
    pub(super) changes: Changes,
    /// With the one under way, as if it ended now.
    pub(super) outages: Outages,
    /// Who wrote, and from which of their addresses.
    pub(super) author: Option<(MemberId, Option<Address>)>,
    /// What the history is to say of this input.
    pub(super) summary: Option<String>,
    pub(super) secret_lines: Vec<usize>,
    /// What is being written is for the command line, so juniors have their surnames.
    pub(super) shows_full_names: bool,
    directory: OnceCell<Directory>,
}

impl<'a> Session<'a> {
    pub fn new(records: &'a dyn Records, club: &'a Club, moment: Moment) -> Result<Self, Fault> {
        let mut outages = records.outages()?;
        outages.0.extend(
            moment
                .trouble_since
                .and_then(|since| Outage::new(since, moment.now)),
        );
        Ok(Self {
            records,
            club,
            moment,
            changes: Changes::default(),
            outages,
            author: None,
            summary: None,
            secret_lines: Vec::new(),
            shows_full_names: false,
            directory: OnceCell::new(),
        })
    }

    pub fn finish(self) -> Result<Changes, Fault> {
        let Self {
            records,
            mut changes,
            ..
        } = self;
        for (id, member) in std::mem::take(&mut changes.members) {
            if records.member(id)?.as_ref() != Some(&member) {
                changes.members.insert(id, member);
            }
        }
        // What is put back as it was is no change, which is what lets the caps end every loop.
        if !changes.ladders.is_empty() || !changes.tournaments.is_empty() {
            let (ladders, tournaments) = (records.ladders()?, records.tournaments()?);
            changes
                .ladders
                .retain(|_, ladder| !ladders.contains(ladder));
            changes
                .tournaments
                .retain(|_, tournament| !tournaments.contains(tournament));
        }
        let games = changes
            .letters
            .iter()
            .filter_map(|letter| letter.notice.game())
            .map(|view| view.id);
        let games: BTreeSet<GameId> = games.chain(changes.games.keys().copied()).collect();
        changes.entry = self.summary.map(|text| Entry {
            at: self.moment.arrived,
            author: self.author.map(|(member, _)| member),
            text,
            secret_lines: self.secret_lines,
            games: games.into_iter().collect(),
            sent: changes.sent(),
        });
        Ok(changes)
    }

    /// Runs a step that leaves no trace if it is refused.
    pub fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Result<T, Refusal>, Fault> {
        let before = self.changes.clone();
        match step(self) {
            Ok(value) => Ok(Ok(value)),
            Err(Error::Fault(fault)) => Err(fault),
            Err(Error::Refused(refusal)) => {
                self.changes = before;
                Ok(Err(*refusal))
            }
        }
    }

    /// Runs a step only to see how it would go.
    pub fn rehearse<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.changes.clone();
        let value = step(self);
        self.changes = before;
        value
    }

    pub fn club(&self) -> &Club {
        self.club
    }

    /// C9: when the input arrived.
    pub fn arrived(&self) -> Time {
        self.moment.arrived
    }

    /// The parts of actions that have been left out, while the rest was done, since this was last asked.
    pub fn take_left_out(&mut self) -> Vec<Refused> {
        std::mem::take(&mut self.changes.left_out)
    }

    /// The date on which the input arrived.
    pub fn today(&self) -> Date {
        self.club.zone.date(self.moment.arrived)
    }

    pub(super) fn counters(&self) -> Result<Counters, Fault> {
        self.changes
            .counters
            .map_or_else(|| self.records.counters(), Ok)
    }

    pub(super) fn next_id(
        &mut self,
        series: impl FnOnce(&mut Counters) -> &mut u32,
    ) -> Result<u32, Fault> {
        let stored = self.counters()?;
        let last = series(self.changes.counters.insert(stored));
        *last += 1;
        Ok(*last)
    }

    pub fn member(&self, id: MemberId) -> Result<Member, Fault> {
        self.member_if_any(id)?
            .ok_or_else(|| Fault::Bug(format!("member {id} is missing")))
    }

    fn member_if_any(&self, id: MemberId) -> Result<Option<Member>, Fault> {
        self.changes.members.get(&id).map_or_else(
            || self.records.member(id),
            |member| Ok(Some(member.clone())),
        )
    }

    pub fn members(&self) -> Result<Vec<Member>, Fault> {
        let mut members = self.records.members()?;
        members.retain(|member| !self.changes.members.contains_key(&member.id));
        members.extend(self.changes.members.values().cloned());
        members.sort_by_key(|member| member.id);
        Ok(members)
    }

    /// At least all the members who have any of the details.
    pub(super) fn members_with(
        &self,
        details: impl IntoIterator<Item = Detail>,
    ) -> Result<Vec<Member>, Fault> {
        let directory = match self.directory.get() {
            Some(directory) => directory,
            None => {
                let members = self.members()?;
                self.directory.get_or_init(|| Directory::of(&members))
            }
        };
        directory
            .find(details)
            .into_iter()
            .filter_map(|id| self.member_if_any(id).transpose())
            .collect()
    }

    /// The one member that a name, an address or an id means.
    pub fn find_member(&self, text: &str) -> Result<Member, Error> {
        let by_id = text
            .trim()
            .parse()
            .ok()
            .map(|id| self.member_if_any(id))
            .transpose()?
            .flatten();
        if let Some(member) = by_id.filter(|member| member.standing != Standing::Erased) {
            return Ok(member);
        }
        let mut members = self.members()?;
        members.retain(|member| member.standing != Standing::Erased);
        // Somebody who has left is meant only if nobody else fits.
        if names::find(&members, text)
            .iter()
            .any(|member| member.is_active())
        {
            members.retain(Member::is_active);
        }
        pick_member(&members, text)
    }

    /// A name that fits both the writer and one other member means the other.
    pub fn find_other(&self, member: &Member, text: &str) -> Result<Member, Error> {
        let mut others = self.active_members()?;
        if names::find(&others, text).len() > 1 {
            others.retain(|other| other.id != member.id);
        }
        pick_member(&others, text)
    }

    pub(super) fn active_members(&self) -> Result<Vec<Member>, Fault> {
        Ok(self
            .members()?
            .into_iter()
            .filter(Member::is_active)
            .collect())
    }

    pub(super) fn put_member(&mut self, member: Member) {
        let due = self
            .renewal_reminder_at(&member)
            .into_iter()
            .chain(member.daily_mail_at)
            .min();
        self.changes.due.insert(Task::Member(member.id), due);
        if let Some(directory) = self.directory.get_mut() {
            directory.add(&member);
        }
        self.changes.members.insert(member.id, member);
    }

    pub fn game(&self, id: GameId) -> Result<Game, Error> {
        match self.changes.games.get(&id) {
            Some(game) => Ok(game.clone()),
            None => self
                .records
                .game(id)?
                .ok_or_else(|| Refusal::NoSuchGame(id).into()),
        }
    }

    pub(super) fn games_of(
        &self,
        member: MemberId,
        only_running: bool,
    ) -> Result<Vec<Game>, Fault> {
        let changed = self
            .changes
            .games
            .values()
            .filter(|game| game.side_of(member).is_some())
            .map(|game| game.id);
        let ids: BTreeSet<GameId> = self
            .records
            .games_of(member, only_running)?
            .into_iter()
            .chain(changed)
            .collect();
        let mut games = ids
            .into_iter()
            .map(|id| self.game(id).map_err(Error::into_fault))
            .collect::<Result<Vec<_>, _>>()?;
        games.retain(|game| game.is_running() || !only_running);
        Ok(games)
    }

    pub fn running_games(&self, member: MemberId) -> Result<Vec<Game>, Fault> {
        self.games_of(member, true)
    }

    pub(super) fn put_game(&mut self, game: &Game) -> Result<(), Fault> {
        self.schedule(game)?;
        self.changes.games.insert(game.id, game.clone());
        Ok(())
    }

    pub(super) fn schedule(&mut self, game: &Game) -> Result<(), Fault> {
        let mut due = None;
        if game.is_running() {
            let times = [
                self.clock(game)?.next_due(),
                game.turn.warning.next_report_at(),
                self.back_at(game)?,
            ];
            due = times.into_iter().flatten().min();
        }
        self.changes.due.insert(Task::Game(game.id), due);
        Ok(())
    }

    pub(super) fn pauses(&self, member: &Member) -> Pauses {
        member
            .pauses()
            .chain(self.outages.0.iter().map(|outage| outage.pause()))
            .collect()
    }

    pub(super) fn clock(&self, game: &Game) -> Result<Clock, Fault> {
        Ok(game.clock(&self.pauses(&self.member(game.mover())?)))
    }

    /// Up to when thinking time has run at `at`: it stops where an outage may have begun.
    pub(super) fn counted(&self, at: Time) -> Time {
        self.moment.trouble_since.map_or(at, |since| since.min(at))
    }

    pub(super) fn invitations(&self) -> Result<Vec<Invitation>, Fault> {
        let mut invitations = self.records.invitations()?;
        invitations.retain(|invitation| !self.changes.invitations.contains_key(&invitation.id));
        invitations.extend(self.changes.invitations.values().flatten());
        Ok(invitations)
    }
}

pub fn pick_member(among: &[Member], text: &str) -> Result<Member, Error> {
    match names::find(among, text).as_slice() {
        [only] => Ok((*only).clone()),
        [] => Err(Refusal::NoSuchMember(text.to_owned()).into()),
        several => Err(Refusal::WhichMember {
            text: text.to_owned(),
            choices: several.iter().map(|&member| member.into()).collect(),
        }
        .into()),
    }
}
