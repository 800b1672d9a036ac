//! Opening and running sections, standing lists, matches and Swisses.

use super::fields::{clock, file, play, rate, read_rate};
use super::tournaments::within;
use crate::club::{Club, Format};
use crate::dialogue::read_hand_draw;
use crate::files::trf;
use crate::intent::{EventInstruction, Instruction};
use crate::referee::EventOptions;
use crate::web::desk::action::{DeskAction, DeskContext, DeskOrder};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

pub const ALL: &[DeskAction] = &[
    OPEN_SECTION,
    OPEN_LIST,
    OPEN_MATCH,
    OPEN_SWISS,
    OPEN_KNOCKOUT,
    IMPORT,
    GUESTS,
    START,
    PAIR,
    APPROVE,
];

fn order(instruction: EventInstruction) -> Result<DeskOrder, BadForm> {
    Ok(Instruction::Event(instruction).into())
}

/// A name, the format's own fields, and those that every event has. `usual` is how it is played.
fn opening(club: &Club, format: Format, usual: &str, own: Vec<FormField>) -> Vec<FormField> {
    let places = Input::choice([("email", "By email"), ("board", "At the club")]);
    let mut fields = vec![
        FormField::hidden("format", format.name()),
        Input::Text.field("name", "Name").required(),
    ];
    fields.extend(own);
    fields.extend([
        places.field("play", "Games are played").value(usual),
        rate(club),
        clock(),
        Input::Text.field(
            "from",
            "For a set opening: its moves, its FEN, or 960 for Chess960",
        ),
        Input::Number.field(
            "hidden",
            "By email: how many moves behind the public sees a running game",
        ),
    ]);
    fields
}

fn closes() -> FormField {
    Input::Date.field(
        "closes",
        "The last date for entries; empty to take them until the start",
    )
}

fn ends() -> FormField {
    Input::Date.field(
        "ends",
        "The last date for all games; empty for a year from the start",
    )
}

fn double() -> FormField {
    FormField::tick(
        "double",
        "Two games for each pair, one with each colour",
        false,
    )
}

fn tie_breaks() -> FormField {
    Input::Text.field(
        "tie-breaks",
        "Tie-breaks, from DE, WIN, SB, BH and BH/C1; empty for the usual ones",
    )
}

fn open(values: &Values, _: DeskContext<'_>) -> Result<DeskOrder, BadForm> {
    let tie_break = |code: &str| {
        code.parse()
            .map_err(|error| format!("“{code}” cannot be read: {error}."))
    };
    let options = EventOptions {
        play: Some(play(values)),
        rate: read_rate(values)?,
        is_double: values.is_ticked("double"),
        from: values.filled("from"),
        tie_breaks: values
            .text("tie-breaks")
            .replace(',', " ")
            .split_whitespace()
            .map(tie_break)
            .collect::<Result<_, _>>()?,
        hidden_moves: values.optional("hidden")?,
        span_days: values.optional("span")?,
        size: values.optional("size")?,
        class: values.optional("class")?,
        against: values.optional("against")?,
        rounds: values.optional("rounds")?,
        every_days: values.optional("every")?,
        half_point_byes: values.optional("byes")?,
        needs_approval: values
            .filled("approve")
            .map(|_| values.is_ticked("approve")),
    };
    order(EventInstruction::Open {
        name: values.required("name")?,
        format: Format::named(values.text("format")).ok_or(BadForm::Incomplete)?,
        closes: values.optional("closes")?,
        ends: values.optional("ends")?,
        captain: values.filled("captain"),
        options: Box::new(options),
    })
}

pub const OPEN_SECTION: DeskAction = DeskAction {
    name: "open-section",
    title: "Open a section: all-play-all, with one end date",
    fields: |club| {
        opening(
            club,
            Format::Section,
            "email",
            vec![closes(), ends(), double(), tie_breaks()],
        )
    },
    build: open,
};

pub const OPEN_LIST: DeskAction = DeskAction {
    name: "open-list",
    title: "Open a standing list, which starts sections by itself",
    fields: |club| {
        opening(
            club,
            Format::Section,
            "email",
            vec![
                Input::Number
                    .field("size", "Players in each section")
                    .required(),
                Input::Text.field(
                    "class",
                    "Club ratings, such as 1500-1799, under 1500 or 1800+; empty for all",
                ),
                Input::Number.field("span", "Days for which each section runs; empty for a year"),
                double(),
                tie_breaks(),
            ],
        )
    },
    build: open,
};

pub const OPEN_MATCH: DeskAction = DeskAction {
    name: "open-match",
    title: "Open a match against another club",
    fields: |club| {
        opening(
            club,
            Format::TeamMatch,
            "email",
            vec![
                Input::Text.field("against", "The other club").required(),
                Input::Text.field(
                    "captain",
                    "Its captain's name and address, who is sent the score",
                ),
                closes(),
                ends(),
                double(),
            ],
        )
    },
    build: open,
};

pub const OPEN_SWISS: DeskAction = DeskAction {
    name: "open-swiss",
    title: "Open a Swiss",
    fields: |club| {
        opening(
            club,
            Format::Swiss,
            "board",
            vec![
                Input::Number.field("rounds", "Rounds").required(),
                Input::Number.field(
                    "every",
                    "At the club: days from one round to the next; empty for 7",
                ),
                Input::Number
                    .field("byes", "Rounds that a player can miss for half a point")
                    .value(club.rules.half_point_byes),
                Input::choice([
                    ("", "At the club, but not by email"),
                    ("yes", "Always"),
                    ("no", "Never"),
                ])
                .field("approve", "Pairings wait for an organiser"),
                closes(),
                tie_breaks(),
            ],
        )
    },
    build: open,
};

pub const OPEN_KNOCKOUT: DeskAction = DeskAction {
    name: "open-knockout",
    title: "Open a knockout with no handicap",
    fields: |club| opening(club, Format::Knockout, "board", vec![closes(), ends()]),
    build: open,
};

pub const IMPORT: DeskAction = DeskAction {
    name: "import-swiss",
    title: "Take over a Swiss from another program",
    fields: |_| {
        vec![
            Input::File.field("file", "Its TRF file"),
            Input::Text.field("name", "Name; empty for the file's own"),
            Input::Number.field("rounds", "Rounds in all; empty for the file's own"),
        ]
    },
    build: |values, _| {
        order(EventInstruction::Import {
            name: values.optional("name")?,
            report: Box::new(
                trf::read(&file(values)?)
                    .map_err(|error| format!("Nothing was imported: {error}."))?,
            ),
            options: Box::new(EventOptions {
                rounds: values.optional("rounds")?,
                ..EventOptions::default()
            }),
        })
    },
};

pub const GUESTS: DeskAction = DeskAction {
    name: "guests",
    title: "Enter the other club's players",
    fields: |_| {
        within([Input::Lines
            .field(
                "guests",
                "One to a line, as in: Al Ames, al@example.org, 1850",
            )
            .required()])
    },
    build: |values, _| {
        order(EventInstruction::AddGuests {
            event: values.required("competition")?,
            list: values.required("guests")?,
        })
    },
};

fn by_hand(values: &Values) -> Vec<Vec<String>> {
    read_hand_draw(&values.list("boards").join(", "))
}

pub const START: DeskAction = DeskAction {
    name: "start-event",
    title: "Start it",
    fields: |_| {
        within([
        Input::Lines.field("dates", "Only for other dates than usual: its end date, or each round's on a line of its own"),
        Input::Lines.field("boards", "Only for boards chosen by hand: one to a line, as in “Ann v Bob”"),
    ])
    },
    build: |values, _| {
        let date = |text: &String| {
            text.parse()
                .map_err(|_| BadForm::NotADate { text: text.clone() })
        };
        order(EventInstruction::Start {
            event: values.required("competition")?,
            dates: values
                .list("dates")
                .iter()
                .map(date)
                .collect::<Result<_, _>>()?,
            seed: None,
            by_hand: values.filled("boards").map(|_| by_hand(values)),
        })
    },
};

pub const PAIR: DeskAction = DeskAction {
    name: "pair",
    title: "Pair the next round, and send it",
    fields: |_| {
        within([Input::Lines.field("boards", "Only for boards chosen by hand: one to a line, White first, as in “Ann v Bob”; a name alone has the bye")])
    },
    build: |values, _| {
        order(EventInstruction::Pair {
            event: values.required("competition")?,
            by_hand: by_hand(values),
            approved: None,
        })
    },
};

pub const APPROVE: DeskAction = DeskAction {
    name: "approve-pairings",
    title: "Approve these pairings",
    fields: |_| within([FormField::hidden("proposal", "")]),
    build: |values, _| {
        order(EventInstruction::Pair {
            event: values.required("competition")?,
            by_hand: Vec::new(),
            approved: Some(values.required("proposal")?),
        })
    },
};
