//! The organiser, who runs the seasons and rules on games at the command line. Many a ruling is refused.

use chrono::TimeDelta;

use super::event::{Duty, PlannedEvent};
use super::ledger::StepCause;
use super::state::Simulation;
use crate::chess::Side;
use crate::club::{
    Ending, Format, Game, Play, RatingKind, ResultId, Score, Span, TimeControl, TournamentKind,
};
use crate::daemon::{Reply, Request};
use crate::intent::{
    CompetitionInstruction, Decision, FirstOrder, Instruction, LooseDate, MemberEdit,
};
use crate::referee::Records;

pub const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Olive", "Di", "Ed"];
/// The organiser starts friendlies while fewer games than this are running.
const GAMES: usize = 3;

impl Simulation {
    pub(super) fn found_club(&mut self) {
        for name in ["Di Dale", "Ed Eames"] {
            self.club.add(name, MemberEdit::default());
        }
        for name in NAMES {
            self.rate(name);
        }
        for (days, duty) in [
            (0, Duty::Season),
            (0, Duty::Friendly),
            (5, Duty::Ruling),
            (20, Duty::OpenCup),
        ] {
            self.plan(Span::days(days), PlannedEvent::Duty(duty));
        }
    }

    pub(super) fn do_duty(&mut self, duty: Duty) {
        let again_after = match duty {
            Duty::Friendly => {
                self.start_friendly();
                self.dice.within(Span::days(8))
            }
            Duty::Ruling => {
                self.rule();
                self.dice.within(Span::days(14))
            }
            Duty::Season => {
                self.start_season();
                Span::days(365)
            }
            Duty::OpenCup => {
                self.open_cup();
                Span::days(300)
            }
            Duty::DrawCup => return self.draw_cup(),
            Duty::Resume(name) => {
                return self.command(Instruction::Resume {
                    member: name.into(),
                });
            }
        };
        self.plan(again_after, PlannedEvent::Duty(duty));
    }

    fn command(&mut self, admin: Instruction) {
        self.note(serde_json::to_string(&admin).unwrap());
        let given = admin.clone();
        let is_done = matches!(
            self.club.runner.handle(Request::Instruct(admin)).unwrap(),
            Reply::Done(_)
        );
        self.ledger.count(if is_done {
            "commands done"
        } else {
            "commands refused"
        });
        self.check(StepCause::Organiser(&given));
    }

    fn competition(&mut self, admin: CompetitionInstruction) {
        self.command(Instruction::Competition(admin));
    }

    fn in_days(&self, days: i64) -> LooseDate {
        let today = self.club.runner.config.club.zone.date(self.club.now());
        (today + TimeDelta::days(days)).to_string().parse().unwrap()
    }

    fn anybody(&mut self) -> &'static str {
        self.dice.pick(&NAMES).unwrap()
    }

    fn rate(&mut self, name: &str) {
        let rating = u16::try_from(1_000 + self.dice.below(900)).unwrap();
        let edit = MemberEdit {
            ratings: [(RatingKind::Standard, rating)].into(),
            ..MemberEdit::default()
        };
        self.command(Instruction::EditMember {
            member: name.into(),
            edit,
        });
    }

    fn start_friendly(&mut self) {
        if self.ledger.games().filter(|game| game.is_running()).count() < GAMES {
            let controls = [
                (1, "1"),
                (1, "10"),
                (2, "20"),
                (3, "30"),
                (1, "40"),
                (1, "10/50 double 20"),
                (1, "20+2 max 30"),
                (1, "3/move bank 7"),
                (1, "triple 20+2 bank 10"),
            ];
            let rate = self.dice.weighted(&controls).parse().ok();
            let (white, black) = (self.anybody().into(), self.anybody().into());
            self.command(Instruction::NewGame {
                white,
                black,
                rate,
                fen: None,
            });
        }
    }

    fn start_season(&mut self) {
        let is_new_season = !self.club.runner.store.ladders().unwrap().is_empty();
        let order = if is_new_season {
            FirstOrder::LastSeason
        } else {
            FirstOrder::ByRating
        };
        let (play, rate) = (
            self.dice.pick(&[Play::Board, Play::Email]).copied(),
            Some(TimeControl::days(20)),
        );
        self.competition(CompetitionInstruction::StartLadder {
            is_new_season,
            everyone: true,
            order,
            play,
            rate,
        });
        self.competition(CompetitionInstruction::SetPlayOff(self.in_days(320)));
    }

    fn open_cup(&mut self) {
        let (kind, format, closes) = (TournamentKind::Cup, Format::Knockout, self.in_days(7));
        self.competition(CompetitionInstruction::Open {
            kind,
            name: None,
            format: Some(format),
            closes,
            play: Play::Email,
            rate: Some(TimeControl::days(20)),
        });
        self.plan(Span::days(8), PlannedEvent::Duty(Duty::DrawCup));
    }

    fn draw_cup(&mut self) {
        for name in NAMES {
            self.competition(CompetitionInstruction::Enter {
                competition: "cup".into(),
                members: vec![name.into()],
            });
        }
        let deadlines = [70, 140, 210].map(|days| self.in_days(days)).to_vec();
        let seed = self.dice.below(1_000).try_into().ok();
        self.competition(CompetitionInstruction::Draw {
            competition: "cup".into(),
            deadlines,
            seed,
            by_hand: None,
        });
    }

    fn rule(&mut self) {
        let (name, reason) = (self.anybody(), "So the committee decided".to_owned());
        let recent: Vec<&Game> = self.ledger.games().rev().take(6).collect();
        let Some(&game) = self.dice.pick(&recent) else {
            return;
        };
        let is_lost_on_time = game.end.is_some_and(|end| end.ending == Ending::Time);
        let (game, member) = (game.id, name.to_owned());
        let admin = match self.dice.below(20) {
            0..10 if is_lost_on_time => Instruction::Reinstate { game, reason },
            0..5 => Instruction::Undo {
                game,
                plies: self.dice.weighted(&[(2, None), (1, Some(2))]),
                reason,
            },
            5..8 => {
                let player = self.dice.pick(&Side::BOTH).unwrap().to_string();
                Instruction::GiveTime {
                    game,
                    player,
                    span: self.dice.within(Span::days(8)),
                    reason,
                }
            }
            8..10 => {
                let score = *self
                    .dice
                    .pick(&[Score::Draw, Score::Void, Score::Win(Side::Black)])
                    .unwrap();
                Instruction::SetResult {
                    game,
                    score,
                    reason,
                }
            }
            10..14 => {
                let (ago, days) = (self.dice.below(20), self.dice.below(10));
                let until = self.dice.chance(50).then(|| self.in_days(days));
                self.plan(Span::days(days + 1), PlannedEvent::Duty(Duty::Resume(name)));
                Instruction::Suspend {
                    member,
                    from: self.in_days(-ago),
                    until,
                    reason: None,
                }
            }
            14 => {
                self.plan(Span::days(10), PlannedEvent::Duty(Duty::Resume(name)));
                Instruction::Retire { member }
            }
            15 => return self.rate(name),
            16 => Instruction::Competition(CompetitionInstruction::Place {
                member,
                rung: Some(3),
            }),
            17 => Instruction::Competition(CompetitionInstruction::Extend {
                competition: "cup".into(),
                member: None,
                round: None,
                until: self.in_days(40),
            }),
            _ => {
                let result = ResultId(self.club.runner.store.counters().unwrap().result);
                let decision = if self.dice.chance(50) {
                    Decision::Uphold
                } else {
                    Decision::Annul
                };
                Instruction::Competition(CompetitionInstruction::Decide {
                    result,
                    decision,
                    reason,
                })
            }
        };
        self.command(admin);
    }
}
