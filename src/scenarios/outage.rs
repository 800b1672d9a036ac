//! C9 and C10. Most run on a real store, whose wall clock the test moves.

use super::*;
use crate::club::{Format, Play, TournamentKind};
use crate::daemon::post::Door;
use crate::daemon::runner::Work;
use crate::daemon::watch::Subsystem;
use crate::intent::{CompetitionInstruction, Instruction, LooseDate};
use crate::scenarios::club::Sent;

impl TestClub {
    /// Lets the daemon run, with each pulse but no hourly job.
    fn run_for(&mut self, text: &str) {
        let mut left = span(text);
        while left > Span::ZERO {
            let step = left.min(span("5m"));
            self.jump(step);
            self.runner.pulse().unwrap();
            left = left - step;
        }
    }

    fn hourly_job(&mut self, expected: Work) -> Sent {
        self.runner.pulse().unwrap();
        assert_eq!(self.runner.work(usize::MAX).unwrap(), expected);
        self.collect()
    }

    fn draft(&mut self, member: &str, words: &str) -> String {
        let mail = self.last(member);
        self.compose(&mail.address, &mail.reply_headers(), words)
    }
}

fn blitz() -> TestClub {
    let mut club = TestClub::with("");
    club.start(ANN, BOB, 1);
    club
}

#[test]
fn c9_a_mail_counts_from_its_arrival_and_not_from_its_date() {
    let mut club = blitz();
    let backdated = club.draft(ANN, "e4");
    club.run_for("20h");
    club.hourly_job(Work::Done).are("Ann warning");
    club.run_for("4h1s");
    club.deliver(&backdated, Door::Smtp)
        .are("Ann game-over, Bob game-over, Ann refused");
    assert_eq!(club.game(1).end.unwrap().at, time("2027-01-05 09:00"));
}

#[test]
fn c9_nobody_loses_while_a_mail_from_before_the_deadline_is_unread() {
    let mut club = blitz();
    club.run_for("23h59m");
    let (mail, stamp) = (club.draft(ANN, "e4"), club.runner.watch.stamp());
    club.run_for("2m");
    club.hourly_job(Work::Done).are("Ann warning");
    club.reply(BOB, "resign")
        .are("Bob refused")
        .to(BOB)
        .says("as soon as all earlier mail has been read");
    club.deliver_at(&mail, Door::Imap, stamp.at)
        .1
        .are("Ann receipt, Bob your-move");
    assert_eq!(club.game(1).time_left.white, span("1m"));
}

#[test]
fn c9_a_mail_never_counts_from_before_the_last_event() {
    let mut club = blitz();
    club.run_for("1h");
    club.reply(ANN, "e4");
    let mail = club.draft(BOB, "e5");
    club.deliver_at(&mail, Door::Imap, time("2027-01-04 09:10"));
    let left = club.game(1).time_left;
    assert_eq!((left.white, left.black), (span("23h"), span("24h")));
}

#[test]
fn c6_a_penalty_that_the_hourly_job_has_not_announced_is_in_the_receipt() {
    let mut club = TestClub::with("");
    club.start(ANN, BOB, 30);
    club.run_for("10d1s");
    club.reply(ANN, "e4")
        .to(ANN)
        .says("it cost you 5 days (rule C6)");
}

#[test]
fn c10_three_days_down_move_the_deadline_by_three_days_and_four_hours() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.wait("10h");
    club.outage("3d").none();
    assert_eq!(club.game(1).deadline, Some(time("2027-01-08 13:00")));
    club.wait("18h").are("Ann warning");
    club.wait("1s").are("Ann game-over, Bob game-over");
}

#[test]
fn c10_five_minutes_are_no_outage_and_a_short_one_counts_twice() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.outage("5m");
    assert_eq!(club.game(1).deadline, Some(time("2027-01-05 09:00")));
    club.outage("30m");
    assert_eq!(club.game(1).deadline, Some(time("2027-01-05 10:00")));
}

#[test]
fn c10_a_stopped_daemon_or_a_clock_that_jumps_ahead_costs_nothing() {
    let mut club = blitz();
    club.run_for("10h");
    club.jump(span("3d"));
    assert_eq!(club.runner.work(usize::MAX).unwrap(), Work::Held);
    assert_eq!(club.game(1).deadline, Some(time("2027-01-08 13:00")));
    club.hourly_job(Work::Done).none();
    assert_eq!(club.game(1).deadline, Some(time("2027-01-08 13:00")));
}

#[test]
fn c10_nothing_is_judged_while_mail_cannot_be_sent_or_read() {
    for part in [Subsystem::Sending, Subsystem::Mailbox] {
        let mut club = blitz();
        club.run_for("23h");
        club.runner.watch.report(part, Some("down".into()));
        club.run_for("6h");
        club.hourly_job(Work::Held).none();
        club.runner.watch.report(part, None);
        club.hourly_job(Work::Done).are("Ann warning");
        assert_eq!(club.game(1).deadline, Some(time("2027-01-05 19:00")));
    }
}

#[test]
fn c10_a_move_taken_during_a_hiccup_stays_in_time() {
    let mut club = blitz();
    club.run_for("23h59m");
    club.runner
        .watch
        .report(Subsystem::Sending, Some("down".into()));
    club.run_for("2m");
    club.reply(ANN, "e4").are("Ann receipt, Bob your-move");
    club.runner.watch.report(Subsystem::Sending, None);
    club.hourly_job(Work::Done).none();
    assert_eq!(club.game(1).time_left.white, span("1m"));
}

#[test]
fn c10_other_deadlines_move_to_a_day_after_the_outage() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.write(ANN, "e4").are("Ann question");
    club.reply(CY, "play Bob");
    club.outage("8d").none();
    club.wait("24h").none();
    club.reply(ANN, "yes").are("Ann receipt, Bob your-move");
    club.wait("1s")
        .are("Cy challenge")
        .to(CY)
        .says("has lapsed");
}

#[test]
fn c10_commands_while_the_daemon_is_stopped_judge_nothing_and_do_not_end_the_outage() {
    let mut club = blitz();
    club.run_for("10h");
    club.runner
        .watch
        .report(Subsystem::Daemon, Some("stopped".into()));
    for _ in 0..3 {
        club.jump(span("1d"));
        club.reopen();
        club.reply(ANN, "board").are("Ann board");
        assert_eq!(club.game(1).time_left.white, span("14h"));
    }
    club.runner.watch.report(Subsystem::Daemon, None);
    club.hourly_job(Work::Done).none();
    club.reopen();
    assert_eq!(club.game(1).deadline, Some(time("2027-01-08 13:00")));
}

#[test]
fn c10_troubles_that_overlap_are_one_outage_and_the_warning_still_comes_in_good_time() {
    let mut club = blitz();
    club.run_for("19h");
    for (part, is_down) in [
        (Subsystem::Sending, true),
        (Subsystem::Mailbox, true),
        (Subsystem::Sending, false),
    ] {
        club.runner
            .watch
            .report(part, is_down.then(|| "down".into()));
        club.run_for("2h");
        club.hourly_job(Work::Held).none();
    }
    club.runner.watch.report(Subsystem::Mailbox, None);
    club.hourly_job(Work::Done).none();
    club.run_for("5h");
    club.hourly_job(Work::Done).are("Ann warning");
    club.run_for("4h");
    club.hourly_job(Work::Done).none();
    club.run_for("1s");
    club.hourly_job(Work::Done)
        .are("Ann game-over, Bob game-over");
}

#[test]
fn c10_a_move_during_an_outage_costs_neither_player_any_of_it() {
    let mut club = blitz();
    club.run_for("1h");
    club.runner
        .watch
        .report(Subsystem::Sending, Some("down".into()));
    club.run_for("30h");
    club.reply(ANN, "e4").are("Ann receipt, Bob your-move");
    club.run_for("30h");
    club.runner.watch.report(Subsystem::Sending, None);
    club.hourly_job(Work::Done).none();
    club.run_for("4h");
    let left = club.game(1).time_left;
    assert_eq!((left.white, left.black), (span("23h"), span("24h")));
}

#[test]
fn c10_a_clock_that_is_set_back_and_put_right_costs_nothing() {
    let mut club = blitz();
    club.run_for("10h");
    club.jump(Span::ZERO - span("3d"));
    club.hourly_job(Work::Done).none();
    club.reply(ANN, "e4").are("Ann receipt, Bob your-move");
    club.start(CY, OLIVE, 1);
    club.run_for("1h");
    club.jump(span("3d"));
    club.hourly_job(Work::Done).none();
    assert_eq!(
        [1, 2].map(|id| club.game(id).time_left.black),
        [span("24h"); 2]
    );
    assert_eq!(
        [1, 2].map(|id| club.game(id).time_left.white),
        [span("24h"), span("23h")]
    );
}

#[test]
fn c10_a_clock_that_was_a_year_ahead_leaves_nothing_a_year_off() {
    for is_working_meanwhile in [true, false] {
        let mut club = blitz();
        club.admin(Instruction::Competition(CompetitionInstruction::Open {
            kind: TournamentKind::Cup,
            name: None,
            format: Some(Format::Knockout),
            closes: LooseDate::parse("1 June 2027").unwrap(),
            play: Play::Board,
            rate: None,
        }));
        club.run_for("1h");
        club.runner.watch.report(
            Subsystem::Sending,
            (!is_working_meanwhile).then(|| "no certificate is valid".to_owned()),
        );
        club.jump(span("365d"));
        club.hourly_job(if is_working_meanwhile {
            Work::Done
        } else {
            Work::Held
        });
        club.reply_to(&club.last_about(ANN, 1), "e4");
        club.jump(span("35s") - span("365d"));
        club.runner.watch.report(Subsystem::Sending, None);
        club.hourly_job(Work::Done)
            .are("Bob your-move")
            .to(BOB)
            .says("Tuesday 5 January 2027 at 10:00");

        club.start(CY, OLIVE, 30);
        assert_eq!(
            club.game(2).penalty_deadline,
            Some(club.now() + span("10d"))
        );
        club.idle(span("8d"));
        assert!(
            club.hourly_job(Work::Done)
                .0
                .iter()
                .any(|mail| mail.kind == "digest")
        );
    }
}

#[test]
fn c10_an_outage_can_be_taken_back_but_costs_nobody_a_game() {
    let mut club = TestClub::playing(30);
    club.start(CY, OLIVE, 1);
    club.outage("2d");
    club.wait("5h");
    let blitz_deadline = club.game(2).deadline;
    let correction = |number| Instruction::CorrectOutage {
        number: Some(number),
        outage: None,
    };
    assert!(club.refuses(correction(2)).contains("no outage 2"));
    club.admin(correction(1))
        .are("Ann your-move")
        .to(ANN)
        .says("Thursday 14 January 2027 at 09:00");
    assert_eq!(club.game(2).deadline, blitz_deadline);
}

#[test]
fn c8_a_loss_waits_for_a_warning_that_was_never_written_or_never_left() {
    let mut club = blitz();
    club.run_for("25h");
    club.hourly_job(Work::Done)
        .to(ANN)
        .says("Tuesday 5 January 2027 at 14:00");
    assert_eq!(club.game(1).end, None);

    let mut club = blitz();
    club.run_for("20h");
    club.runner.work(usize::MAX).unwrap();
    club.run_for("5h");
    club.runner.work(usize::MAX).unwrap();
    assert!(club.game(1).is_held);
}

#[test]
fn c10_outages_that_a_wrong_clock_has_put_out_of_order_all_move_a_deadline() {
    let mut club = TestClub::with("");
    club.reply(CY, "play Bob");
    club.idle(span("7d2h"));
    // One outage from two to eight hours after the invitation's end, and then one that ends before it.
    for jump in [span("6h"), Span::ZERO - span("12h"), span("1h")] {
        club.jump(jump);
        club.runner.pulse().unwrap();
    }
    club.idle(span("35h"));
    club.hourly_job(Work::Done).none();
    club.run_for("1s");
    club.hourly_job(Work::Done).to(CY).says("has lapsed");
}

#[test]
fn c10_a_game_begun_by_a_slow_clock_while_nothing_works_is_not_lost_when_the_clock_is_put_right() {
    // A machine with no battery starts with an old date, by which the relay's certificate is not valid yet.
    let mut club = TestClub::with("");
    club.runner
        .watch
        .report(Subsystem::Sending, Some("down".into()));
    club.jump(Span::ZERO - span("3d"));
    club.start(ANN, BOB, 1);
    club.jump(span("3d"));
    club.runner.watch.report(Subsystem::Sending, None);
    club.hourly_job(Work::Done).none();
    assert_eq!(club.game(1).time_left.white, span("24h"));
}

#[test]
fn c9_a_loss_is_taken_back_when_a_move_that_came_in_time_is_read_at_last() {
    let mut club = blitz();
    club.run_for("10h");
    let (mail, arrived) = (club.draft(ANN, "e4"), club.now());
    club.run_for("10h");
    club.hourly_job(Work::Done).are("Ann warning");
    club.run_for("6h");
    club.hourly_job(Work::Done)
        .are("Ann game-over, Bob game-over");
    let sent = club.deliver_at(&mail, Door::Imap, arrived).1;
    assert!(
        sent.0
            .iter()
            .any(|mail| mail.to == BOB && mail.text.contains("had come in time")),
        "{sent:#?}"
    );
    let game = club.game(1);
    assert_eq!(
        (club.score().as_str(), game.end, game.time_left.white),
        ("e4", None, span("14h"))
    );
    assert_eq!(game.deadline, Some(club.now() + span("1d")));
}

#[test]
fn c8_a_mail_that_has_waited_out_an_outage_gives_the_deadline_that_holds_now() {
    let mut club = blitz();
    club.run_for("20h");
    club.runner.work(usize::MAX).unwrap();
    club.runner
        .watch
        .report(Subsystem::Sending, Some("the relay is down".to_owned()));
    club.run_for("2d");
    club.runner.watch.report(Subsystem::Sending, None);
    club.hourly_job(Work::Done)
        .are("Ann warning")
        .to(ANN)
        .says("Thursday 7 January 2027 at 13:00");
}

#[test]
fn c8_a_warning_that_a_move_has_overtaken_is_not_sent() {
    let mut club = blitz();
    let mail = club.draft(ANN, "e4");
    club.run_for("20h");
    club.runner.work(usize::MAX).unwrap();
    club.run_for("1h");
    club.deliver(&mail, Door::Smtp)
        .are("Ann receipt, Bob your-move");
}
