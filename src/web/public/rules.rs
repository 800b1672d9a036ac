//! The club's rules in plain words, with its own numbers.

use crate::club::{Band, Play, Rules, WhiteIs};
use crate::text;
use crate::text::{Language, say};
use crate::web::page::{Cell, Page, PagePart, PageTable};
use crate::web::request::{Answered, PublicVisitor};

/// As in “3 days”, for a sentence that holds several lengths of time.
fn days(language: Language, number: u16) -> String {
    text::days(language, number.into())
}

fn clock(language: Language, rules: &Rules) -> Vec<String> {
    let (clock, moves) = (rules.clock, rules.clock.moves_per_period);
    vec![
        say!(
            language,
            "page-rules-rate",
            rates = text::or_list(language, &rules.rates),
            moves,
            usual = rules.default_rate.first_allowance().whole_days()
        ),
        say!(language, "page-rules-time-runs"),
        say!(
            language,
            "page-rules-long-move",
            limit = days(language, clock.long_move_days),
            notice = days(language, clock.notice_by_day),
            penalty = days(language, clock.penalty_days),
            penalty_days = clock.penalty_days
        ),
        say!(
            language,
            "page-rules-reminder",
            days = clock.reminder_days,
            days_with_notice = clock.reminder_days_with_notice
        ),
        say!(
            language,
            "page-rules-warnings",
            wait = days(language, clock.early_warning_days),
            hours = clock.final_warning_hours,
            blitz_hours = clock.blitz_final_warning_hours
        ),
        say!(language, "page-rules-outage"),
    ]
}

fn game(language: Language, rules: &Rules) -> Vec<String> {
    vec![
        say!(language, "page-rules-laws"),
        say!(
            language,
            "page-rules-draw-offer",
            moves = rules.clock.moves_between_offers
        ),
        say!(language, "page-rules-conditionals"),
        say!(language, "page-rules-unknown-words"),
        say!(
            language,
            "page-rules-move-is-final",
            in_competitions = rules.take_back_in_competitions
        ),
    ]
}

fn leave(language: Language, rules: &Rules) -> Vec<String> {
    vec![
        say!(
            language,
            "page-rules-leave",
            days = rules.leave.dates_a_year,
            shortest = rules.leave.shortest
        ),
        say!(language, "page-rules-leave-stops-clocks"),
        say!(language, "page-rules-leave-ends"),
        say!(language, "page-rules-illness"),
    ]
}

fn ladder(language: Language, rules: &Rules, play: Play) -> Vec<String> {
    let (ladder, results) = (rules.ladder, rules.results);
    let to_answer = days(language, ladder.challenge_days);
    let mut items = Vec::new();
    if rules.needs_membership {
        items.push(say!(language, "page-rules-membership"));
    }
    items.push(say!(
        language,
        "page-rules-challenge",
        players = ladder.reach
    ));
    items.push(say!(language, "page-rules-rungs"));
    items.extend(match play {
        Play::Board => vec![
            say!(
                language,
                "page-rules-challenge-times",
                time = text::time_of_day(language, ladder.must_play_before),
                to_answer,
                to_play = days(language, ladder.game_days)
            ),
            say!(language, "page-rules-ladder-games"),
            say!(
                language,
                "page-rules-reporting",
                hours = results.confirm_hours,
                to_dispute = days(language, results.dispute_days)
            ),
        ],
        Play::Email => vec![
            say!(language, "page-rules-challenge-by-email", to_answer),
            say!(language, "page-rules-ladder-games-by-email"),
        ],
    });
    items.push(say!(language, "page-rules-meeting-again"));
    items.push(say!(
        language,
        "page-rules-play-off",
        games = ladder.play_off_games
    ));
    items
}

fn tournaments(language: Language, rules: &Rules) -> Vec<String> {
    vec![
        say!(
            language,
            "page-rules-deadlines",
            warnings = text::and_list(language, &rules.knockout.warning_days),
            is_one_day = rules.knockout.warning_days == [1],
            grace = days(language, rules.knockout.grace_days)
        ),
        say!(language, "page-rules-knockout"),
        say!(language, "page-rules-all-play-all"),
        say!(language, "page-rules-cup"),
    ]
}

fn handicaps(language: Language) -> PageTable {
    let row = |from: u16| {
        let band = Band::between(0, from);
        let range = if Band::between(0, from + 100) == band {
            say!(language, "page-handicaps-from", from)
        } else {
            say!(language, "page-handicaps-range", from, to = from + 99)
        };
        let white = match band.white {
            WhiteIs::First => say!(language, "page-handicaps-first"),
            WhiteIs::Lower => say!(language, "page-handicaps-lower"),
            WhiteIs::Higher => say!(language, "page-handicaps-higher"),
        };
        let opening = if band.double_move {
            say!(language, "page-handicaps-two-moves")
        } else {
            String::new()
        };
        let castling = if band.lacks_rook() {
            say!(language, "page-handicaps-castling")
        } else {
            String::new()
        };
        (
            "",
            vec![
                Cell::new(range).class("date"),
                Cell::new(white).detail(opening),
                Cell::new(text::missing_pieces(language, band)).detail(castling),
            ],
        )
    };
    PageTable::new(
        say!(language, "page-handicaps-caption"),
        &[
            (say!(language, "page-handicaps-difference"), ""),
            (say!(language, "page-handicaps-white"), ""),
            (say!(language, "page-handicaps-gives"), ""),
        ],
    )
    .with((0..1000).step_by(100).map(row))
}

pub async fn show(PublicVisitor(visitor): PublicVisitor) -> Answered {
    let language = visitor.language;
    let seasons = visitor.look(|exchange| exchange.tx().ladders()).await?;
    let play = seasons.last().map_or(Play::Board, |season| season.play);
    let rules = &visitor.club().rules;
    let mut page =
        Page::new(say!(language, "page-rules-title")).led_by(say!(language, "page-rules-lead"));
    page.group("prose", |prose| {
        let sections = [
            (
                say!(language, "page-rules-time-heading"),
                clock(language, rules),
            ),
            (
                say!(language, "page-rules-game-heading"),
                game(language, rules),
            ),
            (
                say!(language, "page-rules-leave-heading"),
                leave(language, rules),
            ),
            (
                say!(language, "page-rules-ladder-heading"),
                ladder(language, rules, play),
            ),
            (
                say!(language, "page-rules-tournaments-heading"),
                tournaments(language, rules),
            ),
        ];
        for (title, items) in sections {
            prose.heading(title).push(PagePart::List(items));
        }
        prose.table(handicaps(language), "");
    });
    visitor.show(page)
}
