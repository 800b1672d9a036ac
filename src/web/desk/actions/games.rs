//! Starting games by email, and ruling on them.

use super::fields::{file, member, rate, read_rate, reason};
use crate::chess::{BySide, Side};
use crate::files::game_file;
use crate::intent::Instruction;
use crate::text;
use crate::web::desk::action::DeskAction;
use crate::web::page::{FormField, Input};
use crate::web::request::DESK_LANGUAGE;

pub const ALL: &[DeskAction] = &[START, IMPORT, UNDO, GIVE, REINSTATE, RELEASE, DECIDE];

fn ruling(field: Option<FormField>) -> Vec<FormField> {
    [FormField::hidden("game", "")]
        .into_iter()
        .chain(field)
        .chain([reason()])
        .collect()
}

pub const START: DeskAction = DeskAction {
    name: "start-game",
    title: "Start a game",
    fields: |club| {
        vec![
            member("white", "White"),
            member("black", "Black"),
            rate(club),
            super::fields::clock(),
            Input::Text.field("fen", "Only for another starting position: its FEN"),
        ]
    },
    build: |values, _| {
        Ok(Instruction::NewGame {
            white: values.required("white")?,
            black: values.required("black")?,
            rate: read_rate(values)?,
            fen: values.filled("fen"),
        }
        .into())
    },
};

pub const IMPORT: DeskAction = DeskAction {
    name: "import-game",
    title: "Bring in a running game from elsewhere",
    fields: |club| {
        vec![
            Input::File.field("file", "Its PGN file"),
            Input::Text
                .field("white-time", "White's time left, such as 12 days 4 hours")
                .required(),
            Input::Text
                .field("black-time", "Black's time left")
                .required(),
            rate(club),
            super::fields::clock(),
            Input::Member.field("white", "White, if the file's name for them does not tell"),
            Input::Member.field("black", "Black, likewise"),
        ]
    },
    build: |values, _| {
        let players = BySide {
            white: values.filled("white"),
            black: values.filled("black"),
        };
        let left = BySide {
            white: values.required("white-time")?,
            black: values.required("black-time")?,
        };
        let import = game_file::read(&file(values)?, players, read_rate(values)?, left);
        Ok(Instruction::ImportGame(
            import.map_err(|error| format!("Nothing was imported: {error}."))?,
        )
        .into())
    },
};

pub const UNDO: DeskAction = DeskAction {
    name: "undo",
    title: "Take back a move, or the game's ending",
    fields: |_| {
        ruling(Some(Input::Number.field(
            "moves",
            "How many moves, counting each side's singly; empty for the last thing",
        )))
    },
    build: |values, _| {
        Ok(Instruction::Undo {
            game: values.required("game")?,
            plies: values.optional("moves")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

pub const GIVE: DeskAction = DeskAction {
    name: "give-time",
    title: "Give a player time",
    fields: |_| {
        [
            vec![
                Input::choice(Side::BOTH.map(|side| (side, text::side(DESK_LANGUAGE, side))))
                    .field("player", "To")
                    .required(),
            ],
            ruling(Some(
                Input::Text
                    .field("time", "How much, such as 5 days or 12 hours")
                    .required(),
            )),
        ]
        .concat()
    },
    build: |values, _| {
        Ok(Instruction::GiveTime {
            game: values.required("game")?,
            player: values.required("player")?,
            span: values.required("time")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

pub const REINSTATE: DeskAction = DeskAction {
    name: "reinstate",
    title: "Reopen the game",
    fields: |_| ruling(None),
    build: |values, _| {
        Ok(Instruction::Reinstate {
            game: values.required("game")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

pub const RELEASE: DeskAction = DeskAction {
    name: "release",
    title: "Restart the clock, since the player has been told",
    fields: |_| vec![FormField::hidden("game", "")],
    build: |values, _| {
        Ok(Instruction::Release {
            game: values.required("game")?,
        }
        .into())
    },
};

pub const DECIDE: DeskAction = DeskAction {
    name: "set-result",
    title: "Set the result",
    fields: |_| {
        ruling(Some(
            Input::choice([
                ("1-0", "White wins"),
                ("0-1", "Black wins"),
                ("draw", "A draw"),
                ("void", "No result"),
            ])
            .field("result", "Result")
            .required(),
        ))
    },
    build: |values, _| {
        Ok(Instruction::SetResult {
            game: values.required("game")?,
            score: values.required("result")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};
