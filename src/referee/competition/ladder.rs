//! Getting on the ladder, off it, and pausing.

use super::{CompetitionError, CompetitionRefusal, LadderEvent};
use crate::club::{
    CompetitionId, Field, Ladder, LadderRefusal, Member, MemberId, Pause, Placing, Play, ResultId,
};
use crate::referee::{Error, Fault, Notice, Refusal, Session};

impl<'a> Session<'a> {
    pub(super) fn field(&self, ladder: Ladder) -> Result<Field<'a>, Fault> {
        let accepted = self
            .open_invitations()?
            .into_iter()
            .filter(|challenge| challenge.ladder == Some(ladder.id) && challenge.is_accepted);
        let mut engagements: Vec<_> = accepted
            .map(|challenge| {
                (
                    [challenge.from, challenge.to],
                    self.club.zone.date(challenge.since),
                )
            })
            .collect();
        let members = self.members()?;
        for member in members.iter().filter(|_| ladder.play == Play::Email) {
            let games = self.running_games(member.id)?.into_iter().filter(|game| {
                game.competition == Some(ladder.id) && game.players.white == member.id
            });
            engagements.extend(games.map(|game| {
                (
                    [game.players.white, game.players.black],
                    self.club.zone.date(game.started_at),
                )
            }));
        }
        let members = members
            .into_iter()
            .map(|member| (member.id, member))
            .collect();
        Ok(Field {
            club: self.club,
            results: self.results(ladder.id)?,
            ladder,
            members,
            engagements,
            now: self.moment.arrived,
        })
    }

    /// A refusal that also says whom the writer can challenge now.
    pub(super) fn ladder_refusal(
        field: &Field<'_>,
        writer: Option<MemberId>,
        refusal: LadderRefusal,
    ) -> Error {
        let name = |id| field.members.get(&id).map(Member::public_name);
        let order = field.order();
        let targets = writer
            .filter(|writer| order.contains(writer))
            .map(|writer| {
                field
                    .targets_in(&order, writer)
                    .into_iter()
                    .filter_map(name)
                    .collect()
            });
        CompetitionRefusal::Ladder { refusal, targets }.into()
    }

    pub(super) fn tell_ladder(
        &mut self,
        readers: &[MemberId],
        ladder: Ladder,
        event: LadderEvent,
    ) -> Result<(), Fault> {
        let view = Box::new(self.ladder_view(ladder)?);
        readers.iter().try_for_each(|&reader| {
            self.send(
                reader,
                Notice::Ladder {
                    view: view.clone(),
                    event,
                },
            )
        })
    }

    /// The season that is running or about to. The first entry brings the first season into being.
    pub(super) fn open_ladder(&mut self) -> Result<Ladder, Error> {
        match self.ladders()?.pop() {
            Some(ladder) if ladder.ended_on.is_some() => Err(CompetitionRefusal::NoLadder.into()),
            Some(ladder) => Ok(ladder),
            None => Ok(Ladder::new(
                CompetitionId(self.next_id(|counters| &mut counters.competition)?),
                1,
                self.club.rules.default_rate,
            )),
        }
    }

    pub(super) fn check_can_play(&self, member: &Member, play: Play) -> Result<(), Error> {
        if !member.is_active() {
            Err(Refusal::HasLeft(member.into()).into())
        } else if play == Play::Email && self.senders(member)?.is_empty() {
            Err(Refusal::HasNoAddress(member.into()).into())
        } else {
            Ok(())
        }
    }

    /// L1, L2: at the bottom, unless an organiser names a rung.
    pub(super) fn enter_ladder(&mut self, id: MemberId, rung: Option<usize>) -> Result<(), Error> {
        let (member, ladder) = (self.member(id)?, self.open_ladder()?);
        self.check_can_play(&member, ladder.play)?;
        if rung.is_some() && ladder.started_on.is_none() {
            return Err(CompetitionError::LadderNotStarted.into());
        }
        self.put_ladder(ladder.clone());
        let order = self.field(ladder)?.order();
        match (order.contains(&id), rung) {
            (true, None) => {
                return Err(CompetitionRefusal::AlreadyIn {
                    who: member.public_name(),
                    competition: "the ladder".to_owned(),
                }
                .into());
            }
            (is_on, Some(rung)) if rung == 0 || rung > order.len() + usize::from(!is_on) => {
                return Err(CompetitionError::NoSuchRung(order.len()).into());
            }
            (true, _) => {}
            (false, _) => self.check_membership(&member)?,
        }
        self.place(id, Some(rung.unwrap_or(usize::MAX)))
    }

    /// Puts a member on a rung, or with none takes them off.
    pub(super) fn place(&mut self, member: MemberId, rung: Option<usize>) -> Result<(), Error> {
        let mut ladder = self.open_ladder()?;
        if rung.is_none() {
            self.check_on_ladder(&ladder, member)?;
            self.lapse_challenges(|challenge| challenge.involves(member))?;
            ladder
                .pauses
                .retain(|&(paused, pause)| paused != member || pause.until != Pause::OPEN);
        }
        let event = match (rung, ladder.started_on) {
            (None, _) => LadderEvent::Removed,
            (_, None) => LadderEvent::Entered,
            _ => LadderEvent::Placed,
        };
        if ladder.started_on.is_some() {
            let after = ResultId(self.counters()?.result);
            ladder.placings.push(Placing {
                member,
                rung,
                date: self.today(),
                after,
            });
        } else {
            ladder.first_order.retain(|&other| other != member);
            ladder.first_order.extend(rung.map(|_| member));
        }
        self.put_ladder(ladder.clone());
        Ok(self.tell_ladder(&[member], ladder, event)?)
    }

    fn check_on_ladder(&self, ladder: &Ladder, member: MemberId) -> Result<(), Error> {
        if ladder
            .order(&self.results(ladder.id)?, None)
            .contains(&member)
        {
            return Ok(());
        }
        Err(CompetitionRefusal::NotIn {
            who: self.person(member)?.name,
            competition: "the ladder".to_owned(),
        }
        .into())
    }

    /// L3.
    pub(super) fn pause_ladder(&mut self, member: MemberId, is_paused: bool) -> Result<(), Error> {
        let (mut ladder, now) = (self.running_ladder()?, self.moment.arrived);
        self.check_on_ladder(&ladder, member)?;
        if is_paused != ladder.is_paused(member, now) {
            if is_paused {
                ladder.pauses.push((
                    member,
                    Pause {
                        from: now,
                        until: Pause::OPEN,
                    },
                ));
                self.lapse_challenges(|challenge| {
                    challenge.involves(member) && !challenge.is_accepted
                })?;
            } else {
                ladder
                    .pauses
                    .iter_mut()
                    .filter(|(paused, pause)| *paused == member && pause.contains(now))
                    .for_each(|(_, pause)| pause.until = now);
                ladder.pauses.retain(|(_, pause)| pause.from < pause.until);
            }
            self.put_ladder(ladder.clone());
        }
        Ok(self.tell_ladder(
            &[member],
            ladder,
            if is_paused {
                LadderEvent::Paused
            } else {
                LadderEvent::Resumed
            },
        )?)
    }
}
