//! V1 to V6, with every worked example.

use super::*;

impl TestClub {
    fn periods(&self, member: &str) -> Vec<String> {
        self.leave(member)
            .periods
            .iter()
            .map(|dates| format!("{} {}", dates.first, dates.last))
            .collect()
    }

    fn days_left(&self, member: &str) -> Vec<(i32, i64)> {
        self.leave(member).left.into_iter().collect()
    }
}

#[test]
fn v1_leave_across_new_year_is_charged_to_each_year() {
    let mut club = TestClub::at("2027-12-01 09:00");
    club.reply(ANN, "leave 28 Dec to 10 Jan")
        .are("Ann receipt")
        .to(ANN)
        .says("Tuesday 28 December 2027 to Monday 10 January 2028 (14 days)");
    assert_eq!(club.days_left(ANN), [(2027, 38), (2028, 32)]);
}

#[test]
fn v1_with_38_used_seven_more_are_refused() {
    let mut club = TestClub::new();
    club.reply(ANN, "leave 1 May to 7 June");
    club.reply(ANN, "leave 1 August to 7 August")
        .are("Ann refused")
        .to(ANN)
        .says("only 4 left that year (rule V1)");
    club.reply(ANN, "leave 8 June to 11 June")
        .are("Ann receipt");
    assert_eq!(club.days_left(ANN), [(2027, 0)]);
}

#[test]
fn v2_too_short_past_backward_and_overlapping_leave_is_refused() {
    let mut club = TestClub::new();
    club.reply(ANN, "leave 1 to 6 March")
        .are("Ann refused")
        .to(ANN)
        .says("is only 6 days");
    club.reply(ANN, "leave 2026-10-01 to 2026-10-10")
        .are("Ann refused")
        .to(ANN)
        .says("cannot start in the past");
    club.reply(ANN, "leave 2027-05-20 to 2027-05-01")
        .are("Ann refused")
        .to(ANN)
        .says("comes before the first");
    club.reply(ANN, "leave from whenever")
        .are("Ann refused")
        .to(ANN)
        .says("could not read the dates");
    club.reply(ANN, "leave 1 to 7 March").are("Ann receipt");
    club.reply(ANN, "leave 7 to 20 March")
        .are("Ann refused")
        .to(ANN)
        .says("overlaps");
    assert_eq!(club.periods(ANN), ["2027-03-01 2027-03-07"]);
}

#[test]
fn v2_adjoining_dates_extend_leave_on_either_side() {
    let mut club = TestClub::new();
    club.reply(ANN, "leave 3 to 9 March");
    club.reply(ANN, "leave 10 to 11 March")
        .to(ANN)
        .says("It is now Wednesday 3 March to Thursday 11 March 2027 (9 days)");
    club.reply(ANN, "leave 1 to 2 March");
    assert_eq!(club.periods(ANN), ["2027-03-01 2027-03-11"]);
}

#[test]
fn v2_leave_from_today_starts_when_the_mail_arrives_and_today_counts() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 1);
    club.wait("3h");
    club.reply(ANN, "leave 7 days");
    assert_eq!(club.periods(ANN), ["2027-01-04 2027-01-10"]);
    assert_eq!(club.game(1).deadline, Some(time("2027-01-11 21:00")));
}

#[test]
fn v2_a_start_in_the_last_month_is_asked_about() {
    let mut club = TestClub::new();
    club.reply(ANN, "holiday 1/1 - 14/1")
        .are("Ann question")
        .to(ANN)
        .says("Monday 4 January to Thursday 14 January 2027 (11 days)?");
    assert!(club.periods(ANN).is_empty());
    club.reply(ANN, "Yes please").are("Ann receipt");
    assert_eq!(club.periods(ANN), ["2027-01-04 2027-01-14"]);
}

#[test]
fn v3_the_clock_and_its_counts_stand_still_but_not_the_opponents() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.start(CY, ANN, 30);
    club.reply(ANN, "leave 5 Jan to 24 Jan");
    club.wait("8d").are("Cy warning");
    club.play(2, "e4").to(ANN).says(
        "Test Club You are on leave until Sunday 24 January 2027, and your clock is stopped. Moving ends your leave",
    );
    assert_eq!(
        (club.game(1).time_left.white, club.game(2).time_left.white),
        (span("29d9h"), span("22d"))
    );
    club.wait_until("2027-01-25 00:00")
        .are("Ann your-move, Ann your-move");
    club.wait_until("2027-01-31 08:00").none();
    club.wait("1h").are("Ann warning");
}

fn on_leave_until_the_fifth_of_march(other_rate: u16) -> TestClub {
    let mut club = TestClub::at("2027-02-28 02:00");
    club.start(ANN, BOB, 30);
    club.start(ANN, CY, other_rate);
    club.reply(ANN, "leave 1 to 14 March")
        .are("Ann receipt, Bob leave, Cy leave");
    club.wait_until("2027-03-05 15:00");
    club
}

#[test]
fn v4_a_move_ends_leave_with_the_day_before() {
    let mut club = on_leave_until_the_fifth_of_march(30);
    let sent = club.play(1, "e4");
    sent.are("Bob leave, Cy leave, Ann receipt, Bob your-move")
        .to(ANN)
        .says("This move has ended your leave")
        .says("Game 2 against Cy Cooper: your move");
    assert_eq!(
        (club.periods(ANN), club.days_left(ANN)),
        (vec!["2027-03-01 2027-03-04".into()], vec![(2027, 38)])
    );
    let used = span("22h") + span("15h");
    assert_eq!(
        [1, 2].map(|game| club.game(game).time_left.white),
        [span("30d") - used; 2]
    );
    club.wait("5d11h").are("Ann warning");
}

#[test]
fn v4_today_stays_leave_where_its_hours_would_lose_a_game() {
    let mut club = on_leave_until_the_fifth_of_march(1);
    club.play(1, "e4");
    assert_eq!(
        (club.periods(ANN), club.days_left(ANN)),
        (vec!["2027-03-01 2027-03-05".into()], vec![(2027, 37)])
    );
    assert_eq!(
        (club.game(2).time_left.white, club.game(2).deadline),
        (span("2h"), Some(time("2027-03-05 17:00")))
    );
    club.wait("2h1s").are("Ann game-over, Cy game-over");
}

#[test]
fn v4_today_stays_leave_only_under_four_hours_before_a_penalty() {
    for (start, last) in [
        ("2027-02-19 19:00", "2027-03-04"),
        ("2027-02-19 18:59", "2027-03-05"),
    ] {
        let mut club = TestClub::at(start);
        club.start(ANN, BOB, 30);
        club.reply(ANN, "leave 1 to 14 March");
        club.wait_until("2027-03-05 15:00");
        club.play(1, "e4");
        assert_eq!(club.periods(ANN), [format!("2027-03-01 {last}")]);
    }
}

#[test]
fn v4_back_works_once_seven_dates_have_passed_and_nothing_else_ends_leave() {
    let mut club = on_leave_until_the_fifth_of_march(30);
    let about_the_game = club.last_about(ANN, 1);
    for words in ["e5", "offer draw", "say hello", "still thinking", "board"] {
        club.reply_to(&about_the_game, words);
    }
    club.wait_until("2027-03-07 23:59");
    club.reply(ANN, "back")
        .are("Ann refused")
        .to(ANN)
        .says("works from Monday 8 March 2027 (rule V4)");
    assert_eq!(club.periods(ANN), ["2027-03-01 2027-03-14"]);
    club.wait("1h");
    club.reply(ANN, "I'm back")
        .are("Ann receipt, Bob leave, Cy leave");
    assert_eq!(club.periods(ANN), ["2027-03-01 2027-03-07"]);
    club.reply(ANN, "leave 8 to 9 March").are("Ann refused");
}

#[test]
fn v4_a_move_on_the_first_day_gives_all_back_and_spares_later_leave() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.reply(ANN, "leave 10 days\nleave 1 to 7 May");
    club.play(1, "e4")
        .to(ANN)
        .says("All its days are given back");
    assert_eq!(club.periods(ANN), ["2027-05-01 2027-05-07"]);
}

#[test]
fn v5_each_opponent_is_told_once_and_a_new_game_mentions_leave() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.start(BOB, ANN, 30);
    club.reply(ANN, "leave 3 May to 17 May")
        .are("Ann receipt, Bob leave")
        .to(BOB)
        .says("Monday 3 May to Monday 17 May 2027 (15 days)");
    club.reply(ANN, "leave 18 May to 19 May")
        .are("Ann receipt, Bob leave");
    club.start(CY, ANN, 30)
        .to(CY)
        .says("Ann Archer has booked leave for Monday 3 May to Wednesday 19 May 2027");
}

#[test]
fn v6_leave_that_has_not_begun_can_be_cancelled() {
    let mut club = TestClub::new();
    club.start(ANN, BOB, 30);
    club.reply(ANN, "leave cancel").are("Ann refused");
    club.reply(ANN, "leave 5 Jan to 24 Jan\nleave 3 May to 17 May");
    club.reply(ANN, "leave cancel")
        .are("Ann question")
        .to(ANN)
        .says("“leave cancel 5 January 2027” or “leave cancel 3 May 2027”");
    club.wait("1h");
    club.reply(ANN, "leave cancel 5 January")
        .are("Ann receipt, Bob leave");
    assert_eq!(club.days_left(ANN), [(2027, 27)]);
    club.wait("6d23h").are("Ann warning");
    club.wait_until("2027-05-04 12:00");
    club.reply(ANN, "cancel my leave")
        .are("Ann refused")
        .to(ANN)
        .says("has begun");
}

#[test]
fn v4_a_move_does_not_end_the_leave_that_is_sent_with_it() {
    for words in [
        "leave 21 days\ne4",
        "e4\nleave 21 days",
        "I am going into hospital today for about three weeks.\ne4",
    ] {
        let mut club = TestClub::playing(30);
        club.reply(ANN, words);
        if club.last(ANN).kind == "question" {
            club.reply(ANN, "yes");
        }
        assert_eq!(club.game(1).moves, ["e4"], "{words}");
        assert_eq!(club.periods(ANN), ["2027-01-04 2027-01-24"], "{words}");
    }
}

#[test]
fn v4_a_move_beside_the_yes_to_leave_is_asked_about() {
    let mut club = TestClub::playing(30);
    club.reply(ANN, "I will be away for three weeks");
    club.reply(ANN, "yes\ngame 1: e4");
    club.last(ANN).says("Moving ends your leave");
    assert!(club.game(1).moves.is_empty());
    assert_eq!(club.periods(ANN), ["2027-01-04 2027-01-24"]);
}

#[test]
fn v2_dates_the_wrong_way_round_are_refused_as_that() {
    for words in ["leave 20 January to 10 January", "leave 3 June to 3 March"] {
        TestClub::new()
            .reply(ANN, words)
            .to(ANN)
            .says("comes before the first");
    }
}
