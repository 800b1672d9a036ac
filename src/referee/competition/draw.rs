//! Makes a tournament's draw, by lot or as it was made by hand.

use super::pairing::Cause;
use super::{CompetitionError, spoken};
use crate::club::draw::{self, Seats};
use crate::club::{
    CompetitionId, Date, Format, LooseDate, MemberId, RatingUsed, Tournament, TournamentKind,
};
use crate::referee::{Error, Session};

impl Session<'_> {
    /// Small enough for every JSON reader to hold exactly.
    pub(super) fn seed(&self) -> u64 {
        self.moment.lot >> 16
    }

    /// K8, H2.
    pub(super) fn draw(
        &mut self,
        tournament: &Tournament,
        deadlines: &[LooseDate],
        seed: Option<u64>,
        by_hand: Option<&[Vec<String>]>,
    ) -> Result<(CompetitionId, String), Error> {
        let seed = by_hand.is_none().then(|| seed.unwrap_or(self.seed()));
        let order = match by_hand {
            Some(groups) => self
                .find_distinct(&groups.concat())?
                .iter()
                .map(|member| member.id)
                .collect(),
            None => draw::shuffled(tournament.entrants.clone(), seed.unwrap_or(0)),
        };
        let mut tournament = Tournament {
            seed,
            ..self.enter_all(tournament.id, &order)?
        };
        self.check_entrants(&tournament, &order)?;
        let rounds = match (tournament.format, by_hand) {
            (Format::AllPlayAll, _) => draw::berger(&order),
            (Format::Knockout, None) => vec![draw::first_round(&order)],
            (Format::Knockout, Some(groups))
                if groups.len().is_power_of_two()
                    && groups.iter().all(|group| (1..=2).contains(&group.len())) =>
            {
                let mut players = order.iter().copied();
                vec![
                    groups
                        .iter()
                        .map(|group| [players.next(), group.get(1).and_then(|_| players.next())])
                        .collect::<Vec<Seats>>(),
                ]
            }
            (Format::Knockout, Some(_)) => return Err(CompetitionError::BadPairs.into()),
        };
        tournament.set_draw(&rounds);

        let (today, bad) = (
            self.today(),
            CompetitionError::BadDeadlines {
                rounds: tournament.rounds(),
            },
        );
        let mut dates: Vec<Date> = Vec::new();
        for deadline in deadlines {
            let from = dates.last().and_then(Date::succ_opt).unwrap_or(today);
            dates.push(
                deadline
                    .ahead(from, today, self.club.date_order)
                    .ok_or(bad.clone())?,
            );
        }
        if dates.len() != tournament.rounds() {
            return Err(bad.into());
        }
        tournament
            .matches
            .iter_mut()
            .for_each(|own| own.deadline = Some(dates[own.round]));
        let (how, dates) = (
            if by_hand.is_some() {
                "by hand"
            } else {
                "by lot"
            },
            dates.into_iter().map(spoken).collect::<Vec<_>>().join(", "),
        );
        let done = (
            tournament.id,
            format!(
                "The draw for {} is made {how}, with {} players. The deadlines are {dates}.",
                tournament.name,
                order.len()
            ),
        );
        self.advance(tournament, Cause::Event).map(|()| done)
    }

    fn check_entrants(&self, tournament: &Tournament, order: &[MemberId]) -> Result<(), Error> {
        let mut unrated = Vec::new();
        for &id in &tournament.entrants {
            let member = self.member(id)?;
            if !order.contains(&id) {
                return Err(CompetitionError::LeftOut(member.name).into());
            }
            self.check_can_play(&member, tournament.play)?;
            if tournament.kind == TournamentKind::Championship {
                self.check_membership(&member)?;
            } else if RatingUsed::of(&member, tournament.estimate(id)).is_none() {
                unrated.push(member.name.to_string());
            }
        }
        match (order.len(), unrated.is_empty()) {
            (count @ ..2, _) => Err(CompetitionError::TooFewPlayers(count).into()),
            (_, false) => Err(CompetitionError::NeedEstimates(unrated).into()),
            _ => Ok(()),
        }
    }
}
