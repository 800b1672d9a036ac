//! A due time is a lower bound: the hourly job may look at a task too early, but never too late.
//!
//! No rule about when things fall due is repeated here. Each task is tried out for the second before its due
//! time, and must find nothing to do.

use std::collections::{BTreeMap, BTreeSet};

use super::competition::has_broken_draw;
use super::findings::{Auditor, Findings};
use crate::club::{Span, Time};
use crate::daemon::due::work;
use crate::notice::{Effects, Exchange};
use crate::referee::{Fault, Task};

impl Auditor<'_> {
    /// A sentence for each task that the hourly job, going by `due`, would come to late or never.
    pub fn late_tasks(&self, due: &BTreeMap<Task, Time>) -> Result<Vec<String>, Fault> {
        let mut findings = Findings::default();
        findings.about("The schedule", |findings| {
            let mut tasks = self.open_tasks()?;
            tasks.extend(due.keys());
            // Nothing can be worked out from such a draw, which is a finding of its own.
            for tournament in self.tx.tournaments()?.into_iter().filter(has_broken_draw) {
                tasks.remove(&Task::Tournament(tournament.id));
                tasks.remove(&Task::Round(tournament.id));
            }
            tasks.into_iter().try_for_each(|task| {
                let subject = format_args!("The task {task:?}");
                findings.about(subject, |findings| {
                    self.check_due(task, due.get(&task).copied(), findings)
                })
            })
        })?;
        Ok(findings.sentences)
    }

    /// Everything that could need the hourly job.
    fn open_tasks(&self) -> Result<BTreeSet<Task>, Fault> {
        let mut tasks = BTreeSet::from([Task::Digest, Task::Strangers]);
        for member in self.tx.members()? {
            tasks.extend([Task::Member(member.id), Task::Questions(member.id)]);
            tasks.extend(
                self.records
                    .games_of(member.id, true)?
                    .into_iter()
                    .map(Task::Game),
            );
        }
        tasks.extend(
            self.tx
                .invitations()?
                .iter()
                .map(|invitation| Task::Invitation(invitation.id)),
        );
        let (ladders, tournaments) = (self.tx.ladders()?, self.tx.tournaments()?);
        tasks.extend(
            ladders
                .iter()
                .filter(|ladder| ladder.is_running())
                .map(|ladder| Task::PlayOff(ladder.id)),
        );
        let live = tournaments
            .iter()
            .filter(|tournament| tournament.winners.is_none());
        tasks.extend(
            live.flat_map(|tournament| {
                [Task::Tournament(tournament.id), Task::Round(tournament.id)]
            }),
        );
        for id in ladders
            .iter()
            .map(|ladder| ladder.id)
            .chain(tournaments.iter().map(|tournament| tournament.id))
        {
            let pending = self
                .records
                .results(id)?
                .into_iter()
                .filter(|result| result.is_pending());
            tasks.extend(pending.map(|result| Task::Result(result.id)));
        }
        Ok(tasks)
    }

    fn check_due(
        &self,
        task: Task,
        due: Option<Time>,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        let now = self.tx.now();
        // The next hourly job takes it in any case.
        if due.is_some_and(|due| due <= now + Span::SECOND) {
            return Ok(());
        }
        let mut trial = Exchange::new(self.records, self.tx.club(), self.tx.moment())?;
        work(&mut trial, task, due.map_or(now, |due| due - Span::SECOND))?;
        let Effects {
            changes, letters, ..
        } = trial.finish()?;
        let is_idle = letters.is_empty() && !changes.is_effective();
        match due {
            Some(due) if !is_idle => {
                findings.note(format_args!("is set for {due}, which is too late"))
            }
            Some(_) => {}
            None => findings.unless(
                is_idle && changes.due.get(&task).is_none_or(Option::is_none),
                "has no due time",
            ),
        }
        Ok(())
    }
}
