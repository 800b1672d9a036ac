//! Games by email: starting them, ruling on them, and their full history.

use axum::extract::Path;

use super::{Action, file, member, member_names, offer, page, rate, read_rate, reason};
use crate::chess::{BySide, Side};
use crate::club::{Ending, MemberId, Span};
use crate::files::game_file;
use crate::referee::{Admin, Answer, Entry, GameView, Query};
use crate::text::{self, Language};
use crate::web::board::Board;
use crate::web::form::{Field, Input, Values};
use crate::web::page::{Cell, Link, Part, Parts, Table};
use crate::web::visitor::{Failure, Organiser, Visitor};
use crate::web::{Answered, games};

const AT_A_TIME: usize = 50;

pub(super) const ACTIONS: &[Action] = &[START, IMPORT, UNDO, GIVE, REINSTATE, RELEASE, DECIDE];

fn ruling(field: Option<Field>) -> Vec<Field> {
    [Field::hidden("game", "")]
        .into_iter()
        .chain(field)
        .chain([reason()])
        .collect()
}

const START: Action = Action {
    name: "start-game",
    title: "Start a game",
    fields: |club| {
        vec![
            member("white", "White"),
            member("black", "Black"),
            rate(club),
            Input::Text.field("fen", "Only for another starting position: its FEN"),
        ]
    },
    build: |values, _| {
        Ok(Admin::NewGame {
            white: values.required("white")?,
            black: values.required("black")?,
            rate: read_rate(values)?,
            fen: values.filled("fen"),
        }
        .into())
    },
};

const IMPORT: Action = Action {
    name: "import-game",
    title: "Bring in a running game from elsewhere",
    fields: |club| {
        vec![
            Input::File.field("file", "Its PGN file"),
            Input::Text
                .field("white-time", "White's time left, such as 12d or 3d4h")
                .required(),
            Input::Text
                .field("black-time", "Black's time left")
                .required(),
            rate(club),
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
        Ok(
            Admin::ImportGame(import.map_err(|error| format!("Nothing was imported: {error}."))?)
                .into(),
        )
    },
};

const UNDO: Action = Action {
    name: "undo",
    title: "Take back a move, or the game's ending",
    fields: |_| {
        ruling(Some(Input::Number.field(
            "moves",
            "How many moves, counting each side's singly; empty for the last thing",
        )))
    },
    build: |values, _| {
        Ok(Admin::Undo {
            game: values.required("game")?,
            plies: values.optional("moves")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

const GIVE: Action = Action {
    name: "give-time",
    title: "Give a player time",
    fields: |_| {
        [
            vec![
                Input::choice(Side::BOTH.map(|side| (side, side)))
                    .field("player", "To")
                    .required(),
            ],
            ruling(Some(
                Input::Text
                    .field("time", "How much, such as 5d or 12h")
                    .required(),
            )),
        ]
        .concat()
    },
    build: |values, _| {
        Ok(Admin::GiveTime {
            game: values.required("game")?,
            player: values.required("player")?,
            span: values.required("time")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

const REINSTATE: Action = Action {
    name: "reinstate",
    title: "Reopen the game",
    fields: |_| ruling(None),
    build: |values, _| {
        Ok(Admin::Reinstate {
            game: values.required("game")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

const RELEASE: Action = Action {
    name: "release",
    title: "Restart the clock, since the player has been told",
    fields: |_| vec![Field::hidden("game", "")],
    build: |values, _| {
        Ok(Admin::Release {
            game: values.required("game")?,
        }
        .into())
    },
};

const DECIDE: Action = Action {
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
        Ok(Admin::SetResult {
            game: values.required("game")?,
            score: values.required("result")?,
            reason: values.required("reason")?,
        }
        .into())
    },
};

/// The latest first. A member's is long, so it is cut unless all of it is asked for.
pub(super) async fn history(
    visitor: &Visitor,
    query: Query,
    parts: &mut Parts,
) -> Result<(), Failure> {
    let most = if matches!(query, Query::GameHistory(_)) || visitor.query.has("all") {
        usize::MAX
    } else {
        AT_A_TIME
    };
    let Answer::History { entries, people } = visitor.ask(query).await? else {
        return Err(visitor.not_found());
    };
    let name = |id: MemberId| {
        people
            .iter()
            .find(|person| person.id == id)
            .map_or("", |person| person.name.as_str())
    };
    let row = |entry: &Entry| {
        let when = Cell::new(visitor.zone().local(entry.at).format("%-d %b %Y, %H:%M:%S"))
            .detail(entry.author.map_or("", name));
        let sent: Vec<String> = entry
            .sent
            .iter()
            .map(|(to, kind)| format!("{kind} to {}", name(*to)))
            .collect();
        let sent = if sent.is_empty() {
            String::new()
        } else {
            format!("Mail: {}", sent.join(", "))
        };
        (
            "",
            vec![when, Cell::new(&entry.text).class("words").detail(sent)],
        )
    };
    parts.heading("History").table(
        Table::new(
            "History, the latest first",
            &[("When", ""), ("What", "wide")],
        )
        .with(entries.iter().rev().take(most).map(row)),
        "Nothing has happened yet.",
    );
    parts.links((entries.len() > most).then(|| {
        Link::new(
            "The whole history",
            format!("{}?all", visitor.path.split('?').next().unwrap_or_default()),
        )
    }));
    Ok(())
}

pub async fn list(Organiser(visitor): Organiser) -> Answered {
    let below = visitor.query.parsed("below");
    let views = visitor
        .look(move |session| session.latest_games(None, below, AT_A_TIME))
        .await?;
    let row = |view: &GameView| {
        let state = Cell::from(games::state(view)).detail(view.marks.join(" "));
        (
            "",
            vec![
                Cell::new(view.id),
                Cell::from(games::players(view)).to(format!("desk/games/{}", view.id)),
                state,
            ],
        )
    };
    let mut page = page("Games by email");
    offer(&mut page, &visitor, &[&START, &IMPORT], &Values::default());
    page.push(member_names(&visitor).await?)
        .heading("The games");
    page.table(
        Table::new(
            "Games, the latest first",
            &[("No.", "number"), ("Players", "name"), ("State", "")],
        )
        .with(views.iter().map(row)),
        "There are none yet.",
    );
    page.links(
        views
            .last()
            .filter(|last| last.id.0 > 1)
            .map(|last| Link::new("Older games", format!("desk/games?below={}", last.id))),
    );
    visitor.show(page)
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<String>) -> Answered {
    let view = games::find(&visitor, &id).await?;
    let (board, values) = (
        Board::new(&view.line()?, Side::White),
        Values::default().with("game", view.id),
    );
    let actions: &[&Action] = match view.end.map(|end| end.ending) {
        None if view.is_held => &[&RELEASE, &UNDO, &GIVE, &DECIDE],
        None => &[&UNDO, &GIVE, &DECIDE],
        Some(Ending::Time) => &[&REINSTATE, &DECIDE],
        Some(_) => &[&UNDO, &DECIDE],
    };
    let mut page = page(view.title()).led_by(games::state(&view));
    page.group("columns play", |columns| {
        columns.group("column", |left| {
            left.push(Part::Board(board));
        });
        columns.group("column", |right| {
            let left = |side| text::span(Language::ENGLISH, view.time_left[side].max(Span::ZERO));
            let deadline = view
                .deadline
                .map(|deadline| visitor.time(deadline))
                .unwrap_or_default();
            right.facts([
                ("White's time", left(Side::White)),
                ("Black's time", left(Side::Black)),
                ("Deadline", deadline),
                ("Marks", view.marks.join(" ")),
            ]);
            offer(right, &visitor, actions, &values);
            right.links([Link::new("Step through it", format!("games/{}", view.id))]);
        });
    });
    history(&visitor, Query::GameHistory(view.id), &mut page).await?;
    visitor.show(page)
}
