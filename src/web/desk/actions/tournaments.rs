//! Running the cup and the championship.

use super::fields::{member, play, rating, read_rate, reason, terms};
use crate::club::{Format, TournamentKind};
use crate::dialogue::read_hand_draw;
use crate::intent::{CompetitionInstruction, LooseDate};
use crate::text::{Language, say};
use crate::web::desk::action::{DeskAction, competition_order};
use crate::web::page::{FormField, Input};
use crate::web::request::BadForm;

pub const ALL: &[DeskAction] = &[
    OPEN, ENTER, ESTIMATE, DRAW, EXTEND, AWARD, WITHDRAW, KEEP_OPEN, CALL_OFF,
];

pub fn within<const N: usize>(fields: [FormField; N]) -> Vec<FormField> {
    [FormField::hidden("competition", "")]
        .into_iter()
        .chain(fields)
        .collect()
}

pub const OPEN: DeskAction = DeskAction {
    name: "open",
    title: "Open a competition for entries",
    fields: |club| {
        let mut kinds = vec![("cup", "A handicap cup".to_owned())];
        for format in TournamentKind::Championship.formats() {
            kinds.push((
                format.name(),
                say!(Language::ENGLISH, "desk-championship", format),
            ));
        }
        let own = [
            Input::choice(kinds).field("kind", "Kind"),
            Input::Text.field("name", "Name; empty for the usual one"),
            Input::Date
                .field("date", "The last date for entries")
                .required(),
        ];
        own.into_iter().chain(terms(club)).collect()
    },
    build: |values, _| {
        let format = Format::named(values.text("kind"));
        let kind = if format.is_some() {
            TournamentKind::Championship
        } else {
            TournamentKind::Cup
        };
        competition_order(CompetitionInstruction::Open {
            kind,
            name: values.optional("name")?,
            format,
            closes: values.required("date")?,
            play: play(values),
            rate: read_rate(values)?,
        })
    },
};

pub const ENTER: DeskAction = DeskAction {
    name: "enter",
    title: "Enter players from a sign-up sheet",
    fields: |_| {
        within([Input::Lines
            .field("members", "Their names, one to a line")
            .required()])
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Enter {
            competition: values.required("competition")?,
            members: values.list("members"),
        })
    },
};

pub const ESTIMATE: DeskAction = DeskAction {
    name: "estimate",
    title: "Estimate a rating",
    fields: |_| {
        within([
            member("member", "A player who has none"),
            Input::Number.field("rating", "Rating").required(),
        ])
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Estimate {
            competition: values.required("competition")?,
            member: values.required("member")?,
            rating: rating(values, "rating")?.ok_or(BadForm::Incomplete)?,
        })
    },
};

pub const DRAW: DeskAction = DeskAction {
    name: "draw",
    title: "Make the draw",
    fields: |_| {
        within([
            Input::Lines.field("deadlines", "The last date of each round, one to a line, as in: 3 May").required(),
            Input::Lines.field(
                "matches",
                "Only for a draw made by hand: one match to a line, as in “Ann v Bob”; a name alone has a bye",
            ),
        ])
    },
    build: |values, _| {
        let date = |text: &String| {
            text.parse::<LooseDate>()
                .map_err(|error| format!("“{text}” cannot be read: {error}."))
        };
        let deadlines = values
            .list("deadlines")
            .iter()
            .map(date)
            .collect::<Result<_, _>>()?;
        let by_hand = values
            .filled("matches")
            .map(|_| read_hand_draw(&values.list("matches").join(", ")));
        competition_order(CompetitionInstruction::Draw {
            competition: values.required("competition")?,
            deadlines,
            seed: None,
            by_hand,
        })
    },
};

pub const EXTEND: DeskAction = DeskAction {
    name: "extend",
    title: "Move a deadline",
    fields: |_| {
        within([
            Input::Date.field("date", "The new last date").required(),
            Input::Member.field("member", "For one match only: one of its players"),
            Input::Number.field("round", "Round; empty for the earliest that is not over"),
        ])
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Extend {
            competition: values.required("competition")?,
            member: values.filled("member"),
            round: values.optional("round")?,
            until: values.required("date")?,
        })
    },
};

pub const AWARD: DeskAction = DeskAction {
    name: "award",
    title: "Award a match",
    fields: |_| {
        within([
            member("winner", "To"),
            Input::Member.field("opponent", "Against, where that is not obvious"),
            reason(),
        ])
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Award {
            competition: values.required("competition")?,
            winner: values.required("winner")?,
            opponent: values.filled("opponent"),
            reason: values.required("reason")?,
        })
    },
};

pub const WITHDRAW: DeskAction = DeskAction {
    name: "withdraw",
    title: "Withdraw a player",
    fields: |_| within([member("member", "Player")]),
    build: |values, _| {
        competition_order(CompetitionInstruction::Withdraw {
            competition: values.required("competition")?,
            member: values.required("member")?,
        })
    },
};

pub const KEEP_OPEN: DeskAction = DeskAction {
    name: "keep-open",
    title: "Move the closing date",
    fields: |_| {
        within([Input::Date
            .field("date", "The new last date for entries")
            .required()])
    },
    ..EXTEND
};

pub const CALL_OFF: DeskAction = DeskAction {
    name: "call-off",
    title: "Call it off",
    fields: |_| within([]),
    build: |values, _| {
        competition_order(CompetitionInstruction::CallOff {
            competition: values.required("competition")?,
        })
    },
};
