//! Running the ladder.

use super::fields::{member, play, read_rate, reason, terms};
use crate::club::Club;
use crate::intent::{CompetitionInstruction, FirstOrder};
use crate::web::desk::action::{DeskAction, DeskOrder, competition_order};
use crate::web::page::{FormField, Input};
use crate::web::request::{BadForm, Values};

pub const ALL: &[DeskAction] = &[
    START, NEW_SEASON, PLACE, PAUSE, REMOVE, ARRANGE, CLOSED, PLAY_OFF,
];

fn season_fields(club: &Club) -> Vec<FormField> {
    let who = [
        Input::Tick.field(
            "all",
            "Take every eligible member, and not only those who have entered",
        ),
        Input::Lines.field(
            "order",
            "Only to start from a given order: the names, one to a line, the top first",
        ),
    ];
    who.into_iter().chain(terms(club)).collect()
}

fn start(values: &Values, is_new_season: bool) -> Result<DeskOrder, BadForm> {
    let first = match values.list("order") {
        names if !names.is_empty() => FirstOrder::Given(names),
        _ if values.is_ticked("keep") => FirstOrder::LastSeason,
        _ => FirstOrder::ByRating,
    };
    competition_order(CompetitionInstruction::StartLadder {
        is_new_season,
        everyone: values.is_ticked("all"),
        order: first,
        play: Some(play(values)),
        rate: read_rate(values)?,
    })
}

pub const START: DeskAction = DeskAction {
    name: "start-ladder",
    title: "Start the ladder",
    fields: season_fields,
    build: |values, _| start(values, false),
};

pub const NEW_SEASON: DeskAction = DeskAction {
    name: "new-season",
    title: "End this season, and start the next",
    fields: |club| {
        [
            vec![Input::Tick.field("keep", "Begin from the last order, and not by rating")],
            season_fields(club),
        ]
        .concat()
    },
    build: |values, _| start(values, true),
};

pub const PLACE: DeskAction = DeskAction {
    name: "place",
    title: "Put a member on a rung",
    fields: |_| {
        vec![
            member("member", "Member"),
            Input::Number.field("rung", "Rung; empty for the bottom"),
        ]
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Place {
            member: values.required("member")?,
            rung: values.optional("rung")?,
        })
    },
};

pub const PAUSE: DeskAction = DeskAction {
    name: "pause",
    title: "Pause a player, or make them active again",
    fields: |_| {
        vec![
            member("member", "Player"),
            Input::choice([("yes", "Paused"), ("no", "Active")]).field("paused", "They are to be"),
        ]
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::PauseLadder {
            member: values.required("member")?,
            is_paused: values.is_ticked("paused"),
        })
    },
};

pub const REMOVE: DeskAction = DeskAction {
    name: "remove",
    title: "Take a player off",
    fields: |_| vec![member("member", "Player")],
    build: |values, _| {
        competition_order(CompetitionInstruction::RemoveFromLadder {
            member: values.required("member")?,
        })
    },
};

pub const ARRANGE: DeskAction = DeskAction {
    name: "arrange",
    title: "Arrange a game that the rules would refuse",
    fields: |_| {
        vec![
            member("challenger", "Challenger"),
            member("opponent", "Opponent"),
            reason(),
        ]
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::Arrange {
            challenger: values.required("challenger")?,
            opponent: values.required("opponent")?,
            reason: values.required("reason")?,
        })
    },
};

pub const CLOSED: DeskAction = DeskAction {
    name: "closed",
    title: "Note dates on which the club is closed",
    fields: |_| {
        vec![
            Input::Date.field("date", "First date").required(),
            Input::Date.field("last", "Last date"),
        ]
    },
    build: |values, _| {
        competition_order(CompetitionInstruction::CloseClub {
            first: values.required("date")?,
            last: values.optional("last")?,
        })
    },
};

pub const PLAY_OFF: DeskAction = DeskAction {
    name: "play-off",
    title: "Set the date of the play-off",
    fields: |_| vec![Input::Date.field("date", "Date").required()],
    build: |values, _| {
        competition_order(CompetitionInstruction::SetPlayOff(values.required("date")?))
    },
};
