//! What in the competitions needs an organiser, for their digest and for `status`.

use super::{MatchView, spoken};
use crate::club::{Ladder, Member, MemberId, Play, ResultState, Tournament, TournamentKind};
use crate::referee::{Error, Fault, Session};

/// A match is at risk this many days before its deadline.
const AT_RISK_DAYS: i64 = 7;

/// "Label: a, b.", unless there is nothing to list.
fn listed(label: &str, items: impl IntoIterator<Item = impl ToString>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    (!items.is_empty()).then(|| format!("{label}: {}.", items.join(", ")))
}

impl Session<'_> {
    pub(in crate::referee) fn competition_attention(&self) -> Result<Vec<String>, Fault> {
        let mut undecided = self.recent_results()?;
        undecided.retain(|result| result.is_disputed || result.state == ResultState::Referred);
        let mut items = Vec::new();
        for view in self.views_of(&undecided)? {
            let state = if view.is_disputed {
                "is disputed"
            } else {
                "has not been confirmed"
            };
            items.push(format!("Result {} {state}: {}.", view.id, view.in_full()));
        }
        for tournament in self.live_tournaments()? {
            items.extend(self.tournament_attention(&tournament)?);
        }
        if let Some(ladder) = self.ladders()?.pop().filter(Ladder::is_running) {
            items.extend(self.ladder_attention(ladder)?);
        }
        Ok(items)
    }

    /// L1.
    fn unknown_tiers(&self, competition: &str, players: &[Member]) -> Option<String> {
        let unknown = players
            .iter()
            .filter(|member| self.club.rules.needs_membership && member.membership.tier.is_none());
        listed(
            &format!("Playing in {competition}, with their ECF membership unknown"),
            unknown.map(|member| &member.name),
        )
    }

    fn members_of(&self, ids: &[MemberId]) -> Result<Vec<Member>, Fault> {
        ids.iter().map(|&id| self.member(id)).collect()
    }

    /// L3.
    fn ladder_attention(&self, ladder: Ladder) -> Result<Vec<String>, Fault> {
        let (field, days) = (self.field(ladder)?, self.club.rules.ladder.idle_days);
        let (ladder, players) = (&field.ladder, self.members_of(&field.order())?);
        let is_idle = |member: &&Member| {
            let first_placing = ladder
                .placings
                .iter()
                .find(|placing| placing.member == member.id);
            let joined = first_placing
                .filter(|_| !ladder.first_order.contains(&member.id))
                .map(|placing| placing.date);
            let last = field
                .games(member.id)
                .map(|result| result.play.date)
                .chain(joined)
                .chain(ladder.started_on)
                .max();
            last.is_some_and(|last| (self.today() - last).num_days() >= days.into())
        };
        let idle = listed(
            &format!("No ladder game for {days} days"),
            players.iter().filter(is_idle).map(|member| &member.name),
        );
        Ok(idle
            .into_iter()
            .chain(self.unknown_tiers("the ladder", &players))
            .collect())
    }

    fn tournament_attention(&self, tournament: &Tournament) -> Result<Vec<String>, Fault> {
        let (view, name, today) = (
            self.tournament_view(tournament)?,
            &tournament.name,
            self.today(),
        );
        let mut items = Vec::new();
        if !tournament.is_drawn() && tournament.closes < today {
            items.push(format!(
                "{name} has closed, and waits for its draw. Entries: {}.",
                view.entrants.len()
            ));
        }
        let matches = view.rounds.iter().flat_map(|(_, matches)| matches);
        let mut open: Vec<&MatchView> = matches
            .filter(|own| !own.is_over && own.players.iter().all(Option::is_some))
            .collect();
        open.sort_by_key(|own| own.deadline);
        for together in open.chunk_by(|one, other| one.deadline == other.deadline) {
            if let Some(deadline) = together[0]
                .deadline
                .filter(|&deadline| (deadline - today).num_days() <= AT_RISK_DAYS)
            {
                items.extend(listed(
                    &format!("{name}, to be finished by {}", spoken(deadline)),
                    together,
                ));
            }
        }
        for own in open.iter().filter(|_| tournament.play == Play::Email) {
            let last = own
                .games
                .last()
                .map(|&id| self.game(id))
                .transpose()
                .map_err(Error::into_fault)?;
            if let Some(game) = last.filter(|game| !game.is_running()) {
                items.push(format!(
                    "{name}: game {} is over, but does not decide {own}. Please award the match.",
                    game.id
                ));
            }
        }
        if tournament.kind == TournamentKind::Championship {
            items.extend(self.unknown_tiers(name, &self.members_of(&tournament.entrants)?));
        }
        Ok(items)
    }
}
