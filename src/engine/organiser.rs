//! An organiser's work by mail: the same commands as at the command line, behind one question and one summary.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::{
    Admin, ContestAdmin, Deed, Doubt, Error, Fault, GameLine, Message, Notice, Order, Organising, Person, Proof,
    Refusal, Session, Topic, Verdict,
};
use crate::club::{Failing, Member, MemberId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub done: Vec<String>,
    /// Each line that was not done, with the reason.
    pub skipped: Vec<(String, Refusal)>,
    /// It lists the latest results, and nothing was changed.
    pub is_listing: bool,
}

/// What needs an organiser.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attention {
    pub failing_addresses: Vec<FailingAddress>,
    #[serde(rename = "attention")]
    pub items: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailingAddress {
    pub member: Person,
    #[serde(flatten)]
    pub failing: Failing,
    pub games_at_risk: Vec<GameLine>,
}

impl Attention {
    pub fn is_empty(&self) -> bool {
        self.failing_addresses.is_empty() && self.items.is_empty()
    }
}

impl Session<'_> {
    pub(super) fn plan_organising(
        &self,
        member: &Member,
        message: &Message,
        task: &Organising,
        order: &Order,
    ) -> Result<Plan, Error> {
        if !member.organiser {
            return Err(Refusal::NotOrganiser.into());
        }
        let deed = match task {
            Organising::Members => return Ok(Plan { deed: Deed::Members, doubt: None }),
            Organising::Status => return Ok(Plan { deed: Deed::Status, doubt: None }),
            Organising::Admin(admin @ Admin::Contest(ContestAdmin::ListResults)) => {
                return Ok(Plan { deed: Deed::Admin { admin: Box::new(admin.clone()), preview: None }, doubt: None });
            }
            Organising::Admin(admin) => Deed::Admin { admin: Box::new(admin.clone()), preview: None },
            Organising::For { member, words } => {
                let member = self.find_member(member)?;
                let message = Message {
                    member: member.id,
                    address: None,
                    proof: Proof::Operator,
                    topic: Topic::default(),
                    words: words.clone(),
                };
                let steps = self.steps(&member, &message, words.orders.clone())?;
                let [step] = steps.as_slice() else { return Err(Refusal::Unclear.into()) };
                match self.plan(&member, &message, step)? {
                    _ if !member.is_active() => return Err(Refusal::HasLeft(Person::in_full(&member)).into()),
                    Plan { deed, doubt: None } if !deed.is_organising() => {
                        Deed::For { member: Person::in_full(&member), deed: Box::new(deed) }
                    }
                    _ => return Err(Refusal::Unclear.into()),
                }
            }
        };
        // An organiser who plays might write "for Bob: e4" of their own game against Bob.
        let is_two_ways = matches!(deed, Deed::For { .. }) && message.proof == Proof::Provider;
        Ok(Plan { deed, doubt: self.organisers_doubt(message, order).or(is_two_ways.then_some(Doubt::Organiser)) })
    }

    pub(super) fn organisers_doubt(&self, message: &Message, order: &Order) -> Option<Doubt> {
        match message.proof {
            Proof::None => Some(Doubt::NoKey),
            Proof::Key => Some(Doubt::Organiser),
            Proof::Provider | Proof::Operator => order.is_doubtful.then_some(Doubt::Unclear),
        }
    }

    pub(super) fn organise(&mut self, organiser: MemberId, deed: &Deed) -> Result<(), Error> {
        if !self.member(organiser)?.organiser {
            return Err(Refusal::NotOrganiser.into());
        }
        match deed {
            Deed::Admin { admin, .. } if **admin == Admin::Contest(ContestAdmin::ListResults) => {
                let report = Report { done: self.list_results()?, skipped: Vec::new(), is_listing: true };
                self.send(organiser, Notice::Report(report))?;
            }
            Deed::Admin { admin, preview } => {
                let summary = self.admin(admin)?.summary;
                // An undo that was confirmed for one move must not take back a later one.
                if matches!(**admin, Admin::Undo { .. }) && preview.as_ref().is_some_and(|preview| *preview != summary)
                {
                    return Err(Refusal::PositionChanged.into());
                }
                self.changes.done.push(summary);
            }
            Deed::For { member, deed } => {
                deed.game().map_or(Ok(()), |game| self.settle(game))?;
                self.perform(member.id, deed, false)?;
                self.changes
                    .done
                    .push(format!("The command for {} is carried out, and they have been told.", member.name));
            }
            Deed::Members => {
                let describe = |member: &Member| {
                    let details = super::members::differences(&Member::new(member.id, member.name.clone()), member);
                    (
                        member.name.clone(),
                        format!("#{}, {}", member.id, details.join(", ")).trim_end_matches([',', ' ']).to_owned(),
                    )
                };
                self.send(organiser, Notice::Roster(self.active_members()?.iter().map(describe).collect()))?;
            }
            _ => self.send(organiser, Notice::Status(self.attention()?))?,
        }
        Ok(())
    }

    /// One summary of all that an organiser's mail did, with the lines that it could not do.
    pub(super) fn send_report(&mut self, message: &Message, verdict: &mut Verdict) -> Result<(), Fault> {
        let done = std::mem::take(&mut self.changes.done);
        if done.is_empty() {
            return Ok(());
        }
        let skipped = if message.proof == Proof::Operator { Vec::new() } else { verdict.take_gameless() };
        self.send(message.member, Notice::Report(Report { done, skipped, is_listing: false }))
    }

    pub fn attention(&self) -> Result<Attention, Fault> {
        let mut attention = Attention::default();
        for member in self.members()? {
            let (name, games) = (&member.name, || self.game_lines(member.id));
            if !member.is_active() {
                let unsettled = games()?
                    .into_iter()
                    .map(|game| format!("Game {} needs a result: {name} has left the club.", game.id));
                attention.items.extend(unsettled);
                continue;
            }
            for failing in &member.failing {
                attention.failing_addresses.push(FailingAddress {
                    member: Person::in_full(&member),
                    failing: failing.clone(),
                    games_at_risk: games()?,
                });
            }
            if member.is_suspended(self.moment.now) {
                attention.items.push(format!("{name} is suspended, and their clocks stand still."));
            }
            if let Some(expired) = member.membership.expires.filter(|&expires| expires < self.today()) {
                attention.items.push(format!("The membership of {name} ran out on {expired}."));
            }
        }
        attention.items.extend(self.contest_attention()?);
        Ok(attention)
    }
}
