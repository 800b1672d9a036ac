//! Turns a step into an action with nothing left to interpret, and says whether it may be done without asking.

use chrono::TimeDelta;

use super::message::Proof;
use super::order::{Command, Order, Organising, Prominence};
use super::planner::{Plan, Planner};
use super::read::known::Known;
use super::read::reading;
use super::steps::{Offer, Step};
use super::words::{LineKind, OwnLine, OwnWords, tidy_lines};
use crate::club::{ClaimedResult, Dates, LeaveRefusal, Member, Setting};
use crate::dialogue::lookup;
use crate::intent::{
    ClubInstruction, Doubt, Enquiry, EventInstruction, Instruction, Intent, LooseDate, LooseDates,
};
use crate::notice::{About, Topic};
use crate::referee::{
    Action, AdminError, CompetitionAction, CompetitionError, Error, Fault, Person, Refusal, games,
    members,
};
use crate::text;
use crate::text::Language;

/// Of all that can be made out in a mail that is not exact, what is worth proposing.
pub fn likeliest(mut orders: Vec<Order>) -> Vec<Order> {
    let best = orders
        .iter()
        .filter(|order| !order.command.is_query())
        .map(|order| order.prominence)
        .min();
    let is_leave = |order: &Order| matches!(order.command, Command::Leave(Some(_)));
    let has_typed_leave = orders
        .iter()
        .any(|order| is_leave(order) && order.prominence == Prominence::Alone);
    orders.retain(|order| match order.prominence {
        Prominence::Alone => true,
        _ if has_typed_leave && is_leave(order) => false,
        Prominence::InProse => !order.command.is_query() || best.is_none(),
        Prominence::Mentioned => {
            best == Some(Prominence::Mentioned)
                && !order.command.is_query()
                && !order.command.is_unreadable()
        }
    });
    orders
}

impl Planner<'_> {
    /// `is_among_others` says that the mail has more orders than one.
    pub fn plan(&self, step: &Step, is_exact: bool, is_among_others: bool) -> Result<Plan, Error> {
        if let Some(refusal) = &step.refusal {
            return Err(refusal.clone().into());
        }
        let (tx, order) = (self.tx, &step.orders[0]);
        let mut plan = match (&order.command, step.game) {
            (Command::Board, Some(game)) => Plan::sure(Enquiry::Board(game)),
            (&Command::Where(sought), Some(game)) => Plan::sure(Enquiry::Where(game, sought)),
            (Command::Pgn, Some(game)) => Plan::sure(Enquiry::Pgn(game)),
            (Command::ListConditions, Some(game)) => Plan::sure(Enquiry::ListConditions(game)),
            (Command::Claim(claimed), Some(game)) => {
                let claimed = ClaimedResult {
                    analysis: tidy_lines(&claimed.analysis),
                    ..*claimed
                };
                Plan::sure(Action::Claim { game, claimed })
            }
            (Command::ClaimDraw, Some(game))
                if step.orders.len() == 1 && games::named(tx, game)?.is_adjudicated() =>
            {
                Plan::sure(Action::Claim {
                    game,
                    claimed: ClaimedResult {
                        is_win: false,
                        analysis: String::new(),
                    },
                })
            }
            (_, Some(game)) => self.plan_play(step, &games::named(tx, game)?, is_exact)?,
            (Command::Leave(dates), _) => self.plan_leave(*dates, is_exact)?,
            (Command::CancelLeave(date), _) => {
                Plan::sure(Action::CancelLeave(self.leave_to_cancel(*date)?))
            }
            (Command::Back, _) => Plan::sure(Action::Back),
            (&Command::Seek { rate, is_unrated }, _) => Plan::sure(Action::Seek {
                rate: rate.unwrap_or(tx.club().rules.default_rate),
                is_unrated,
            }),
            (Command::BadTimeControl(text), _) => {
                return Err(Refusal::BadTimeControl(text.clone()).into());
            }
            (Command::BadWhere, _) => return Err(Refusal::BadWhere.into()),
            (Command::Events, _) => Plan::sure(Enquiry::Events),
            (Command::Ratings, _) => Plan::sure(Enquiry::Ratings),
            (
                Command::Play {
                    opponent,
                    rate,
                    is_unrated,
                },
                _,
            ) => Plan::sure(Action::Invite {
                is_unrated: *is_unrated,
                opponent: (&lookup::other_member(tx, &self.member, opponent)?).into(),
                rate: rate.unwrap_or(tx.club().rules.default_rate),
            }),
            (Command::Accept(name) | Command::Decline(name), _) => {
                let accept = matches!(order.command, Command::Accept(_));
                match self.offer(name.as_deref(), order.game.as_ref())? {
                    Offer::Invitation(invitation) => Plan::sure(Action::AnswerInvitation {
                        id: invitation.id,
                        from: tx.person(invitation.from)?,
                        accept,
                    }),
                    Offer::Match(id, title) => {
                        Plan::sure(CompetitionAction::AnswerMatch { id, title, accept })
                    }
                    Offer::Draw(_) => return Err(Refusal::InvitationGone.into()),
                }
            }
            (Command::Tell(words), _) => Plan::sure(Action::Say(words.clone())),
            (Command::ThinkInAll, _) => Plan::sure(Action::ThinkInAll),
            (Command::Phone(None), _) => Plan::sure(Action::SetPhone(None)),
            (Command::Phone(Some(text)), _) => {
                let number = text.parse().map_err(|_| Refusal::BadPhone(text.clone()))?;
                Plan::sure(Action::SetPhone(Some(number)))
            }
            (Command::Rules, _) => Plan::sure(Enquiry::Rules),
            (Command::Honours, _) => Plan::sure(Enquiry::Honours),
            (Command::Games, _) => Plan::sure(Enquiry::Games),
            (Command::Help, _) => Plan::sure(Enquiry::Help),
            (Command::AllPgn, _) => Plan::sure(Enquiry::AllPgn),
            (Command::Set(setting), _) => Plan::sure(Action::Set(self.meant(*setting))),
            (Command::UnknownZone(text), _) => {
                return Err(Refusal::UnknownZone(text.clone()).into());
            }
            (&Command::Pass { purpose, renew }, _) => Plan::sure(Enquiry::Pass { purpose, renew }),
            (Command::Competition(command), _) => {
                self.plan_competition(command, is_among_others)?
            }
            (Command::Organise(task), _) => Plan::sure(self.resolve_organising(task)?),
            (command, None) => {
                return Err(Fault::Bug(format!("no plan for {}", command.word())).into());
            }
        };
        // An organiser who plays might write "for Bob: e4" of their own game against Bob.
        let needs_review = match &plan.intents[0] {
            Intent::Instruct { instruction, .. } => self.needs_review(instruction),
            Intent::For { .. } => self.proof != Proof::Operator,
            _ => false,
        };
        plan.doubt = (self.proof == Proof::None)
            .then_some(Doubt::NoKey)
            .or(needs_review.then_some(Doubt::Organiser))
            .or(plan.doubt)
            .or(self.may_be_repeating.then_some(Doubt::Unclear));
        Ok(plan)
    }

    /// Whoever asks for the language that they read already, but with other letters, wants its letters back.
    fn meant(&self, setting: Setting) -> Setting {
        let (club, own) = (self.tx.club(), self.member.preferences);
        let language = Language::of_member(club, own);
        if setting == Setting::Language(language.tag())
            && text::letters_of(club, own) != language.letters()
        {
            Setting::Pieces(language.letters())
        } else {
            setting
        }
    }

    /// An announcement is always shown first. What the answered mail has itself offered needs no second look.
    fn needs_review(&self, instruction: &Instruction) -> bool {
        use ClubInstruction::{Admit, Announce, Dismiss, Recognise, SetRules};
        match (instruction, self.about) {
            (Instruction::Club(Announce { .. } | SetRules(_)), _) => self.proof != Proof::Operator,
            (
                Instruction::Club(Admit { .. } | Recognise { .. } | Dismiss { .. }),
                About::Strangers,
            ) => false,
            (Instruction::Suspend { member, .. }, About::Silent(id))
                if lookup::member(self.tx, member).is_ok_and(|own| own.id == id) =>
            {
                false
            }
            (
                Instruction::Event(EventInstruction::Pair {
                    approved: Some(_), ..
                }),
                _,
            ) => false,
            _ => self.proof == Proof::Key,
        }
    }

    fn plan_leave(&self, asked: Option<LooseDates>, is_exact: bool) -> Result<Plan, Error> {
        let (today, order) = (self.tx.today(), self.tx.club().date_order);
        let (mut dates, is_doubtful) = asked
            .and_then(|asked| asked.resolve(today, order))
            .ok_or(Refusal::UnreadableDates)?;
        let mut doubt = is_doubtful.then_some(Doubt::Unclear);
        if dates.contains(today)
            && (1..=LooseDates::RECENT_DAYS).contains(&(today - dates.first).num_days())
        {
            (dates.first, doubt) = (today, Some(Doubt::FromToday));
        }
        // Whoever writes of a few days away in their own words is offered the shortest leave that there is.
        let club = self.tx.club();
        if !is_exact
            && let Err(LeaveRefusal::TooShort { shortest, .. }) = self.member.leave.clone().book(
                dates,
                self.tx.arrived(),
                club.zone,
                club.rules.leave,
            )
        {
            dates.last = dates.first + TimeDelta::days(i64::from(shortest) - 1);
            doubt = Some(Doubt::ShortestLeave);
        }
        Ok(Plan {
            intents: vec![Action::BookLeave(dates).into()],
            doubt,
        })
    }

    fn leave_to_cancel(&self, date: Option<LooseDate>) -> Result<Dates, LeaveRefusal> {
        let (today, order) = (self.tx.today(), self.tx.club().date_order);
        let named = |period: Dates| {
            date.is_none_or(|date| {
                date.next(period.first, today, order)
                    .is_some_and(|date| period.contains(date))
            })
        };
        self.member
            .leave
            .to_cancel(named, self.tx.arrived(), self.tx.club().zone)
    }

    fn resolve_organising(&self, task: &Organising) -> Result<Intent, Error> {
        members::check_organiser(&self.member)?;
        Ok(match task {
            Organising::SuspendSilent => {
                let About::Silent(id) = self.about else {
                    return Err(AdminError::SuspendWhom.into());
                };
                Instruction::Suspend {
                    member: id.to_string(),
                    from: LooseDate::TODAY,
                    until: None,
                    reason: None,
                }
                .into()
            }
            Organising::Approve(by_hand) => {
                let About::Pairings { id, number } = self.about else {
                    return Err(CompetitionError::PairWhat.into());
                };
                Instruction::Event(EventInstruction::Pair {
                    event: format!("#{id}"),
                    by_hand: by_hand.clone(),
                    approved: Some(number),
                })
                .into()
            }
            Organising::UnknownChoice(text) => {
                return Err(CompetitionError::UnknownChoice(text.clone()).into());
            }
            Organising::Members => Enquiry::Members.into(),
            Organising::Status => Enquiry::Status.into(),
            Organising::Instruct(instruction) => Instruction::clone(instruction).into(),
            Organising::For { member, text } => {
                self.resolve_for(lookup::member(self.tx, member)?, text)?
            }
        })
    }

    /// One command, read as if the member had given it on the command line.
    fn resolve_for(&self, member: Member, text: &str) -> Result<Intent, Error> {
        let person = Person::in_full(&member);
        if !member.is_active() {
            return Err(Refusal::HasLeft(person).into());
        }
        let mut known = Known {
            is_organiser: false,
            ..Known::of_settings(self.tx.club(), &member)
        };
        known.add_names(self.tx, &member, Topic::default())?;
        let read = reading::read(
            &OwnWords {
                lines: text
                    .lines()
                    .map(|line| OwnLine::new(line, LineKind::Plain))
                    .collect(),
                ..OwnWords::default()
            },
            &known,
        );
        let orders = read.reading.orders().to_vec();
        if read.rest.has_remarks
            || orders.iter().any(|order| {
                order.command.is_answer() || matches!(order.command, Command::Organise(_))
            })
        {
            return Err(Refusal::Unclear.into());
        }
        let theirs = Planner {
            member,
            proof: Proof::Operator,
            about: About::Club,
            may_be_repeating: false,
            ..*self
        };
        let [step] = &theirs.steps(orders)?[..] else {
            return Err(Refusal::Unclear.into());
        };
        let mut plan = theirs.plan(step, true, false)?;
        let is_certain =
            read.reading.exact().is_some() && plan.doubt.is_none() && plan.intents.len() == 1;
        match plan
            .intents
            .pop()
            .filter(|intent| is_certain && !intent.is_organising())
        {
            Some(intent) => Ok(Intent::For {
                member: person,
                intent: Box::new(intent),
            }),
            None => Err(Refusal::Unclear.into()),
        }
    }
}
