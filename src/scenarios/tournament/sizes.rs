//! Cups of every size, with random wins, draws, withdrawals and missed deadlines.
//!
//! That is thousands of results, so the referee runs on records in memory, and no mail is printed.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::club::{
    Address, CompetitionId, Game, GameId, GameResult, Invitation, Ladder, Member, MemberId,
    Outages, RatedResult, Tournament,
};
use crate::intent::{NewMember, Questions};
use crate::notice::{DigestState, Exchange, HistoryEntry, LastWords, MailRecords, Office};
use crate::referee::{Changes, Counters, Fault, Moment, Records, Task};

/// A club with nothing but members and tournaments at the board.
struct Memory {
    club: crate::club::Club,
    now: Time,
    kept: Changes,
}

impl Records for Memory {
    fn counters(&self) -> Result<Counters, Fault> {
        Ok(self.kept.counters.unwrap_or_default())
    }
    fn member(&self, id: MemberId) -> Result<Option<Member>, Fault> {
        Ok(self.kept.members.get(&id).cloned())
    }
    fn members(&self) -> Result<Vec<Member>, Fault> {
        Ok(self.kept.members.values().cloned().collect())
    }
    fn tournament(&self, id: CompetitionId) -> Result<Option<Tournament>, Fault> {
        Ok(self.kept.tournaments.get(&id).cloned())
    }
    fn tournaments(&self) -> Result<Vec<Tournament>, Fault> {
        Ok(self.kept.tournaments.values().cloned().collect())
    }
    fn result(&self, id: ResultId) -> Result<Option<GameResult>, Fault> {
        Ok(self.kept.results.get(&id).cloned())
    }
    fn results(&self, competition: CompetitionId) -> Result<Vec<GameResult>, Fault> {
        Ok(self
            .kept
            .results
            .values()
            .filter(|result| result.competition == competition)
            .cloned()
            .collect())
    }
    fn game(&self, _: GameId) -> Result<Option<Game>, Fault> {
        Ok(None)
    }
    fn games_of(&self, _: MemberId, _: bool) -> Result<Vec<GameId>, Fault> {
        Ok(Vec::new())
    }
    fn rated_results(&self) -> Result<Vec<(GameId, RatedResult)>, Fault> {
        Ok(Vec::new())
    }

    fn invitations(&self) -> Result<Vec<Invitation>, Fault> {
        Ok(Vec::new())
    }
    fn outages(&self) -> Result<Outages, Fault> {
        Ok(Outages::default())
    }
    fn ladders(&self) -> Result<Vec<Ladder>, Fault> {
        Ok(Vec::new())
    }
}

impl MailRecords for Memory {
    fn members_at(&self, _: &Address) -> Result<Vec<MemberId>, Fault> {
        Ok(Vec::new())
    }

    fn questions(&self, _: MemberId) -> Result<Questions, Fault> {
        Ok(Questions::default())
    }

    fn office(&self) -> Result<Office, Fault> {
        Ok(Office::default())
    }

    fn last_words(&self, _: MemberId, _: GameId) -> Result<Option<LastWords>, Fault> {
        Ok(None)
    }

    fn digest(&self) -> Result<Option<DigestState>, Fault> {
        Ok(None)
    }

    fn games_due_by(&self, _: Time) -> Result<Vec<GameId>, Fault> {
        Ok(Vec::new())
    }

    fn member_history(&self, _: MemberId) -> Result<Vec<HistoryEntry>, Fault> {
        Ok(Vec::new())
    }

    fn game_history(&self, _: GameId) -> Result<Vec<HistoryEntry>, Fault> {
        Ok(Vec::new())
    }
}

impl Memory {
    fn decide<T>(&mut self, think: impl FnOnce(&mut Exchange<'_>) -> Result<T, Fault>) -> T {
        let now = self.now;
        let moment = Moment {
            now,
            wall_clock: now,
            arrived: now,
            read_until: now,
            trouble_since: None,
            is_rehearsal: true,
            lot: 0,
        };
        let mut exchange = Exchange::new(self, &self.club, moment).unwrap();
        let (value, changes) = (
            think(&mut exchange).unwrap(),
            exchange.finish().unwrap().changes,
        );
        self.kept.counters = changes.counters.or(self.kept.counters);
        self.kept.members.extend(changes.members);
        self.kept.tournaments.extend(changes.tournaments);
        self.kept.results.extend(changes.results);
        self.kept.due.extend(changes.due);
        value
    }

    fn admin(&mut self, admin: &Instruction) {
        self.decide(|exchange| crate::dialogue::instruct(exchange, None, admin))
            .unwrap();
    }

    fn competition(&mut self, admin: CompetitionInstruction) {
        self.admin(&Instruction::Competition(admin));
    }

    fn cup(&mut self) -> Box<TournamentView> {
        let answer = self
            .decide(|exchange| crate::dialogue::query(exchange, &Query::Tournament(CUP.into())));
        let Ok(Answer::Tournament(view)) = answer else {
            panic!("no cup")
        };
        view
    }

    fn wait(&mut self, span: Span) {
        let end = self.now + span;
        let first_due = |due: &BTreeMap<Task, Option<Time>>| {
            due.iter()
                .filter_map(|(&task, &at)| Some((at?, task)))
                .min()
        };
        while let Some((at, task)) = first_due(&self.kept.due).filter(|&(at, _)| at <= end) {
            self.now = self.now.max(at);
            let until = self.now;
            self.decide(|exchange| crate::daemon::due::work(exchange, task, until));
        }
        self.now = end;
    }

    /// A round lasts five days.
    fn draw_cup(&mut self, size: u32) {
        self.competition(open(TournamentKind::Cup, Format::Knockout, Play::Board));
        let members = (1..=size).map(|id| id.to_string()).collect();
        self.competition(CompetitionInstruction::Enter {
            competition: CUP.into(),
            members,
        });
        let deadline = |round| {
            (self.now + Span::days(5 * i64::from(round)))
                .date_naive()
                .to_string()
        };
        let deadlines: Vec<String> = (1..=size.next_power_of_two().ilog2())
            .map(deadline)
            .collect();
        self.competition(draw(CUP, &deadlines.join(","), None));
    }

    /// One in ten matches has a withdrawal, and two in ten are not played.
    fn club_night(&mut self, random: &mut StdRng) {
        let (view, today) = (self.cup(), self.now.date_naive());
        for own in matches(&view).filter(|own| !own.is_over && own.deadline >= Some(today)) {
            let [Some(one), Some(other)] = &own.players else {
                continue;
            };
            let verb = ["beat", "beat", "lost to", "lost to", "drew with"]
                .choose(random)
                .unwrap();
            match random.random_range(0..10) {
                0 => self.competition(CompetitionInstruction::Withdraw {
                    competition: CUP.into(),
                    member: one.id.to_string(),
                }),
                1 | 2 => {}
                _ => self.competition(CompetitionInstruction::Record(
                    read_result(&format!("{} {verb} {} today", one.id, other.id)).unwrap(),
                )),
            }
        }
    }
}

fn matches(view: &TournamentView) -> impl Iterator<Item = &MatchView> {
    view.rounds.iter().flat_map(|(_, matches)| matches)
}

#[test]
fn cups_of_every_size_end_with_at_most_one_winner_and_nobody_stuck() {
    let club = TestClub::new().runner.config.club.clone();
    let mut memory = Memory {
        club,
        now: Time::default(),
        kept: Changes::default(),
    };
    let mut outcomes = [0; 2];
    for size in 1..=65_u16 {
        let name = format!("Player {size}").parse().unwrap();
        memory.admin(&Instruction::AddMember(NewMember {
            name,
            details: rated(800 + 20 * size),
        }));
        if size == 1 {
            continue;
        }
        memory.now = time("2027-01-04 09:00");
        memory.kept.tournaments.clear();
        memory.kept.results.clear();
        memory.draw_cup(size.into());
        let mut random = StdRng::seed_from_u64(size.into());
        let ending = (0..30).find_map(|_| {
            memory.wait(span("4d"));
            memory.club_night(&mut random);
            memory.cup().winners
        });
        let (winners, view) = (
            ending.unwrap_or_else(|| panic!("the cup of {size} does not end")),
            memory.cup(),
        );
        let has_lost = |player| {
            matches(&view).any(|own| own.players.contains(&player) && own.winner != player)
        };
        assert!(
            winners.len() <= 1 && matches(&view).all(|own| own.is_over),
            "{size}"
        );
        assert!(!winners.iter().cloned().map(Some).any(has_lost), "{size}");
        memory.kept.due.remove(&Task::Digest);
        assert!(memory.kept.due.values().all(Option::is_none), "{size}");
        outcomes[winners.len()] += 1;
    }
    assert!(
        outcomes.iter().all(|&count| count > 0),
        "cups with no winner and with one: {outcomes:?}"
    );
}
