//! The club's rules in plain words, with its own numbers.

use crate::club::{Band, Rules, WhiteIs};
use crate::mail::write::phrase::{count, list};
use crate::web::page::{Cell, Page, PagePart, PageTable};
use crate::web::request::{Answered, PublicVisitor};

fn days(number: u16) -> String {
    count(number.into(), "day")
}

fn clock(rules: &Rules) -> Vec<String> {
    let (clock, moves) = (rules.clock, rules.clock.moves_per_period);
    vec![
        format!(
            "You have {} days for every {moves} moves, as you and your opponent choose; {} unless you say otherwise. Time that you save is carried forward.",
            list(&rules.rates, "or"),
            rules.default_rate
        ),
        "Your time runs from your opponent's move until yours reaches the club. When it has run out, you have lost."
            .to_owned(),
        format!(
            "If one move will take you more than {}, say “still thinking” within the first {}. Otherwise it costs you {}, and the game is marked (TL:-{}d=…d).",
            days(clock.long_move_days),
            days(clock.notice_by_day),
            days(clock.penalty_days),
            clock.penalty_days
        ),
        format!(
            "After {} on one move, or {} if you gave notice, you get a reminder and the game is marked “move reminded!”.",
            days(clock.reminder_days),
            clock.reminder_days_with_notice
        ),
        format!(
            "We warn you after {} on a move, and {} hours before your deadline ({} in Blitz).",
            days(clock.early_warning_days),
            clock.final_warning_hours,
            clock.blitz_final_warning_hours
        ),
        "While the club's server or its mail is not working, every clock stands still.".to_owned(),
    ]
}

fn game(rules: &Rules) -> Vec<String> {
    vec![
        "The FIDE Laws hold. A draw by threefold repetition or after 50 moves must be claimed.".to_owned(),
        format!(
            "A draw offer stands until it is accepted or declined, or your opponent moves. After that you make {} before you offer again.",
            count(rules.clock.moves_between_offers.into(), "move")
        ),
        "You may leave conditional moves, which are secret and cost no time, and you may give your opponent more time."
            .to_owned(),
        "If your mail holds words that we do not know, we ask before doing anything. A prompt answer costs you no time."
            .to_owned(),
        "A move is final. Only an organiser can take one back, and both players are told why.".to_owned(),
    ]
}

fn leave(rules: &Rules) -> Vec<String> {
    vec![
        format!("You have {} of leave in each calendar year, taken at least {} at a time.", days(rules.leave.dates_a_year), rules.leave.shortest),
        "Leave stops your clock in all your games, and your opponents are told. It does not move a competition's deadline.".to_owned(),
        "Any move of yours ends your leave, and the days that you did not use are given back.".to_owned(),
        "If you are ill, tell an organiser. They can stop your clocks, for past days too.".to_owned(),
    ]
}

fn ladder(rules: &Rules) -> Vec<String> {
    let (ladder, results) = (rules.ladder, rules.results);
    let membership = rules
        .needs_membership
        .then(|| "You need ECF membership, Bronze or higher.".to_owned());
    membership.into_iter().chain([
        format!("The lowest rated player starts at the top. You may challenge any of the {} active players next above you.", ladder.reach),
        "If you win, you take your opponent's rung, and those between go down one. If you draw, you take the rung just below.".to_owned(),
        format!("A challenge at the club before {} must be played, or it is lost. One sent by mail may be declined, and lapses after {}; once accepted, it is to be played within {}.", ladder.must_play_before.format("%H:%M"), days(ladder.challenge_days), days(ladder.game_days)),
        "Games are 60 minutes each plus 10 seconds a move, and one an evening. Two players meet again only when both have played somebody else.".to_owned(),
        format!("Either player reports the result. It counts when the loser agrees, or after {} hours, and can be disputed for {}.", results.confirm_hours, days(results.dispute_days)),
        format!("At the end, the top three with at least {} games play off. A draw there goes to Armageddon.", ladder.play_off_games),
    ]).collect()
}

fn tournaments(rules: &Rules) -> Vec<String> {
    vec![
        format!("Each round has a deadline, and we warn you {} days before it. An organiser can extend it or award the match until {} after.", list(&rules.knockout.warning_days, "and"), days(rules.knockout.grace_days)),
        "In a knockout, two players who have not finished by then are both out. After a draw they play again, faster.".to_owned(),
        "In an all-play-all, an unfinished game scores nothing. Ties are broken by Sonneborn-Berger, and then by the game between the players.".to_owned(),
        "The cup is never rated, and gives odds by the difference between the two players' ratings:".to_owned(),
    ]
}

fn handicaps() -> PageTable {
    let row = |from: u16| {
        let band = Band::between(0, from);
        let range = if Band::between(0, from + 100) == band {
            format!("{from} or more")
        } else {
            format!("{from}–{}", from + 99)
        };
        let white = match band.white {
            WhiteIs::First => "first in the draw",
            WhiteIs::Lower => "lower rated",
            WhiteIs::Higher => "higher rated",
        };
        let opening = if band.double_move {
            "opens with two moves"
        } else {
            ""
        };
        let castling = if band.lacks_rook() {
            "may still castle queenside"
        } else {
            ""
        };
        (
            "",
            vec![
                Cell::new(range).class("date"),
                Cell::new(white).detail(opening),
                Cell::new(band.pieces()).detail(castling),
            ],
        )
    };
    PageTable::new(
        "The handicaps",
        &[
            ("Difference", ""),
            ("White is", ""),
            ("The stronger player gives", ""),
        ],
    )
    .with((0..1000).step_by(100).map(row))
}

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let rules = &visitor.club().rules;
    let mut page = Page::new("The rules")
        .led_by("How we play here. The referee applies these numbers and no others.");
    page.group("prose", |prose| {
        let sections = [
            ("Time in games by email", clock(rules)),
            ("The game", game(rules)),
            ("Leave", leave(rules)),
            ("The ladder", ladder(rules)),
            ("The cup and the championship", tournaments(rules)),
        ];
        for (title, items) in sections {
            prose.heading(title).push(PagePart::List(items));
        }
        prose.table(handicaps(), "");
    });
    visitor.show(page)
}
