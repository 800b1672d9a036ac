//! An organiser's work by mail: the same commands as at the command line, behind one question and one summary.

use serde::{Deserialize, Serialize};

use super::{
    Action, Admin, Circumstances, CompetitionAdmin, Error, Fault, GameLine, Notice, Person,
    Refusal, Session,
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
    pub(super) fn organise(&mut self, organiser: MemberId, action: &Action) -> Result<(), Error> {
        if !self.member(organiser)?.organiser {
            return Err(Refusal::NotOrganiser.into());
        }
        match action {
            Action::Admin { admin, .. }
                if **admin == Admin::Competition(CompetitionAdmin::ListResults) =>
            {
                let report = Report {
                    done: self.list_results()?,
                    skipped: Vec::new(),
                    is_listing: true,
                };
                self.send(organiser, Notice::Report(report))?;
            }
            Action::Admin { admin, preview } => {
                let summary = self.admin(admin)?.summary;
                // An undo that was confirmed for one move must not take back a later one.
                if matches!(**admin, Admin::Undo { .. })
                    && preview.as_ref().is_some_and(|preview| *preview != summary)
                {
                    return Err(Refusal::PositionChanged.into());
                }
                self.changes.done.push(summary);
            }
            Action::For { member, action } => {
                action.game().map_or(Ok(()), |game| self.settle(game))?;
                self.perform(member.id, action, Circumstances::default())?;
                self.changes.done.push(format!(
                    "The command for {} is carried out, and they have been told.",
                    member.name
                ));
            }
            Action::Members => {
                let describe = |member: &Member| {
                    let details = super::members::differences(
                        &Member::new(member.id, member.name.clone()),
                        member,
                    );
                    (
                        member.name.clone(),
                        format!("#{}, {}", member.id, details.join(", "))
                            .trim_end_matches([',', ' '])
                            .to_owned(),
                    )
                };
                self.send(
                    organiser,
                    Notice::Roster(self.active_members()?.iter().map(describe).collect()),
                )?;
            }
            _ => self.send(organiser, Notice::Status(self.attention()?))?,
        }
        Ok(())
    }

    /// What an organiser's commands have done since this was last asked, for their one summary.
    pub fn take_summaries(&mut self) -> Vec<String> {
        std::mem::take(&mut self.changes.done)
    }

    pub fn attention(&self) -> Result<Attention, Fault> {
        let mut attention = Attention::default();
        for member in self.members()? {
            let (name, games) = (&member.name, || self.game_lines(member.id));
            if !member.is_active() {
                let unsettled = games()?.into_iter().map(|game| {
                    format!("Game {} needs a result: {name} has left the club.", game.id)
                });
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
            if member.may_be_held {
                for game in self
                    .running_games(member.id)?
                    .iter()
                    .filter(|game| game.is_held() && game.waits_for(member.id))
                {
                    attention.items.push(format!(
                        "The clock of {name} stands still in game {0}, since mail is not getting through. When you have told them, give the command “release game {0}”.",
                        game.id
                    ));
                }
            }
            if member.is_suspended(self.moment.now) {
                attention.items.push(format!(
                    "{name} is suspended, and their clocks stand still."
                ));
            }
            if let Some(expired) = member
                .membership
                .expires
                .filter(|&expires| expires < self.today())
            {
                attention
                    .items
                    .push(format!("The membership of {name} ran out on {expired}."));
            }
        }
        attention.items.extend(self.competition_attention()?);
        Ok(attention)
    }
}
