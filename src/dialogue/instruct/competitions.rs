//! Hands each of an organiser's instructions for the competitions to its subject.

use super::{ladders, reports, tournament};
use crate::club::{MemberId, Setup};
use crate::dialogue::lookup;
use crate::intent::{CompetitionInstruction, Performed};
use crate::notice::Exchange;
use crate::referee::{Error, SeasonPlan, Terms};

pub fn carry_out(
    exchange: &mut Exchange<'_>,
    organiser: Option<MemberId>,
    instruction: &CompetitionInstruction,
) -> Result<Performed, Error> {
    use CompetitionInstruction as Asked;

    match instruction {
        Asked::StartLadder {
            is_new_season,
            everyone,
            order,
            play,
            rate,
        } => {
            let seeding = ladders::seeding(exchange.tx(), order)?;
            ladders::start(
                exchange,
                &SeasonPlan {
                    is_new_season: *is_new_season,
                    everyone: *everyone,
                    seeding,
                    play: *play,
                    rate: *rate,
                },
            )
        }
        Asked::Place { member, rung } => ladders::place(exchange, member, *rung),
        Asked::RemoveFromLadder { member } => ladders::remove(exchange, member),
        Asked::PauseLadder { member, is_paused } => ladders::pause(exchange, member, *is_paused),
        Asked::CloseClub { first, last } => ladders::close_club(exchange, *first, *last),
        Asked::SetPlayOff(date) => ladders::set_play_off(exchange, *date),
        Asked::Arrange {
            challenger,
            opponent,
            reason,
        } => ladders::arrange(exchange, [challenger, opponent], reason),
        Asked::Record(said) => reports::record(exchange, organiser, said),
        Asked::ListResults => reports::list(exchange.tx()),
        Asked::Decide {
            result,
            decision,
            reason,
        } => reports::decide(exchange, *result, decision, reason),
        Asked::Open {
            kind,
            name,
            format,
            closes,
            play,
            rate,
        } => {
            let closes = lookup::coming_date(exchange.tx(), *closes)?;
            let rate = rate.unwrap_or(exchange.tx().club().rules.default_rate);
            let title = tournament::title(exchange.tx().club(), name.as_ref(), *kind, closes);
            tournament::open(
                exchange,
                Terms {
                    title,
                    kind: *kind,
                    format: *format,
                    play: *play,
                    rate,
                    closes: Some(closes),
                    setup: Setup::default(),
                },
            )
        }
        Asked::Enter {
            competition,
            members,
        } => tournament::enter(exchange, competition, members),
        Asked::Withdraw {
            competition,
            member,
        } => tournament::withdraw(exchange, competition, member),
        Asked::Estimate {
            competition,
            member,
            rating,
        } => tournament::estimate(exchange, competition, member, *rating),
        Asked::Draw {
            competition,
            deadlines,
            seed,
            by_hand,
        } => tournament::draw(exchange, competition, deadlines, *seed, by_hand.as_deref()),
        Asked::CallOff { competition } => tournament::call_off(exchange, competition),
        Asked::Extend {
            competition,
            member,
            round,
            until,
        } => tournament::extend(exchange, competition, member.as_deref(), *round, *until),
        Asked::Award {
            competition,
            winner,
            opponent,
            reason,
        } => tournament::award(
            exchange,
            organiser,
            competition,
            winner,
            opponent.as_deref(),
            reason,
        ),
    }
}
