//! C10: correcting the outages, by an organiser's hand or after the system clock has been ahead.

use super::{AdminError, Done, Error, Fault, GameEvent, Session};
use crate::club::{Game, Outage, Outages, Pause, Span};

impl Session<'_> {
    fn set_outages(&mut self, outages: Outages) {
        self.changes.outages = Some(outages.clone());
        self.outages = outages;
        self.outages.0.extend(
            self.moment
                .trouble_since
                .and_then(|since| Outage::new(since, self.moment.now)),
        );
    }

    fn all_running_games(&self) -> Result<Vec<Game>, Fault> {
        let mut games = Vec::new();
        for member in self.members()? {
            games.extend(
                self.running_games(member.id)?
                    .into_iter()
                    .filter(|game| game.waits_for(member.id)),
            );
        }
        Ok(games)
    }

    /// Nobody comes near a penalty or a loss by this, and whoever has an earlier deadline is sent it (C8).
    pub(super) fn correct_outage(
        &mut self,
        number: Option<usize>,
        outage: Option<Outage>,
    ) -> Result<Done, Error> {
        let (mut outages, now) = (self.records.outages()?, self.moment.now);
        if outage.is_some_and(|outage| {
            outage.until > now || Outage::new(outage.from, outage.until).is_none()
        }) {
            return Err(AdminError::BadOutage.into());
        }
        let removed = match number {
            Some(number) if !(1..=outages.0.len()).contains(&number) => {
                return Err(AdminError::NoSuchOutage(number).into());
            }
            number => number.map(|number| outages.0.remove(number - 1).pause()),
        };
        if let Some(outage) = outage {
            outages
                .0
                .insert(number.map_or(outages.0.len(), |number| number - 1), outage);
        }
        let games = self.all_running_games()?;
        let clocks = games
            .iter()
            .map(|game| self.clock(game))
            .collect::<Result<Vec<_>, _>>()?;
        self.set_outages(outages);

        let mut spared = Vec::new();
        for (mut game, before) in games.into_iter().zip(clocks) {
            let (spent, after) = (before.spent(now), self.clock(&game)?);
            if after.spent(now) > spent && after.margin(spent, now) < after.final_notice() {
                game.turn.stoppages.extend(removed.map(|pause| Pause {
                    until: pause.until.min(now),
                    ..pause
                }));
                spared.push(game.id.to_string());
            }
            self.put_game(&game)?;
            if self.clock(&game)?.deadline() < before.deadline() {
                self.tell(game.mover(), &game, GameEvent::Redated)?;
            }
        }
        let mut summary =
            "The outages are corrected, and whoever now has an earlier deadline is sent it."
                .to_owned();
        if !spared.is_empty() {
            summary += &format!(
                " These games keep the time, since too little would be left: {}.",
                spared.join(", ")
            );
        }
        Ok(Done { id: None, summary })
    }

    /// The system clock has come back from a time that lay ahead. All that it dated is dated now, and the time in
    /// between is an outage.
    pub fn take_back_the_future(&mut self) -> Result<(), Fault> {
        let now = self.moment.now;
        self.summary =
            Some("The system clock had been ahead, and the deadlines were put right".to_owned());
        let ended = |outage: &Outage| Outage::new(outage.from, outage.until.min(now));
        self.set_outages(Outages(
            self.records.outages()?.0.iter().filter_map(ended).collect(),
        ));
        for mut game in self.all_running_games()? {
            game.date_no_later_than(now);
            self.put_game(&game)?;
            self.tell(game.mover(), &game, GameEvent::Redated)?;
        }
        for mut member in self.members()? {
            member.daily_mail_at = member.daily_mail_at.map(|at| at.min(now + Span::DAY));
            if self
                .questions(member.id)?
                .open
                .iter()
                .any(|question| question.asked_at > now)
            {
                self.change_questions(member.id, |questions| {
                    for question in &mut questions.open {
                        (question.asked_at, question.sent_at) =
                            (question.asked_at.min(now), question.sent_at.min(Some(now)));
                    }
                })?;
            }
            self.put_member(member);
        }
        for mut invitation in self
            .invitations()?
            .into_iter()
            .filter(|invitation| invitation.since > now)
        {
            invitation.since = now;
            self.changes
                .invitations
                .insert(invitation.id, Some(invitation));
        }
        if let Some(mut digest) = self.records.digest()?.filter(|digest| digest.since > now) {
            digest.since = now;
            self.changes.digest = Some(digest);
        }
        Ok(())
    }
}
