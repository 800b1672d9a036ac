use super::TimeControl;
use crate::club::{ClockRules, Span};

fn control(text: &str) -> TimeControl {
    text.parse().unwrap()
}

#[test]
fn t1_to_t4_give_the_times_in_the_rules() {
    for (text, first_move, next) in [
        ("10/50 double 20", Span::days(25), Span::days(20)),
        ("30+3 max 32", Span::hours(12), Span::days(32)),
        ("30+3", Span::days(1), Span::days(32)),
        ("3/move bank 7", Span::days(5), Span::days(8)),
        ("3/move bank 7", Span::days(1), Span::days(10)),
        ("triple 50+5 bank 10", Span::days(20), Span::days(45)),
        ("triple 50+5 bank 10", Span::days(1), Span::days(50)),
    ] {
        let costs = [control(text).cost_of(first_move)];
        assert_eq!(
            control(text).time_after(&costs, ClockRules::default()),
            next,
            "{text}"
        );
    }
    let triple = control("triple 50+5 bank 10");
    assert_eq!(triple.bank_after(&[Span::days(20)]), Some(Span::ZERO));
    assert_eq!(triple.bank_after(&[Span::days(1)]), Some(Span::days(14)));
    assert_eq!(triple.bank_after(&[Span::ZERO; 60]), Some(Span::days(260)));
}

#[test]
fn t1_the_longest_move_is_the_last_that_the_clock_pays_for() {
    let doubling = control("10/50 double 20");
    assert_eq!(doubling.longest_move(Span::days(50)), Span::days(35));
    for left in [Span::days(3), Span::days(20), Span::days(21) + Span::SECOND] {
        let longest = doubling.longest_move(left);
        assert!(
            doubling.cost_of(longest) <= left && doubling.cost_of(longest + Span::SECOND) > left
        );
    }
}

#[test]
fn a_control_is_read_as_people_say_it() {
    for (typed, plain) in [
        ("30 days", "30"),
        ("Blitz", "1"),
        ("10 moves in 50 days, doubling after 20", "10/50 double 20"),
        ("30 + 3, maximum 60 days", "30+3 max 60"),
        ("30 days plus 3 a move", "30+3"),
        ("3 days a move", "3/move"),
        ("3d per move with a bank of 7 days", "3/move bank 7"),
        ("Triple block 50+5 bank 75", "triple 50+5 bank 75"),
    ] {
        assert_eq!(control(typed).to_string(), plain);
        assert_eq!(control(typed), control(plain));
    }
    for typed in [
        "",
        "0/50",
        "3 hours a move",
        "1.5/move",
        "30+3 max 20",
        "3/move max 7",
        "triple 50+5",
        "10/5000",
    ] {
        assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
    }
}
