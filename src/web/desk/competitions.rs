//! Running the ladder, the cup and the championship.

use axum::extract::Path;
use axum::http::StatusCode;

use super::{Action, Order, member, member_names, offer, page, rate, read_rate, reason};
use crate::club::{Club, CompetitionId, Format, LooseDate, Play, Tournament, TournamentKind};
use crate::dialogue::read_hand_draw;
use crate::files::results_file;
use crate::referee::{Admin, Answer, CompetitionAdmin, FirstOrder, Query};
use crate::web::form::{Field, Form, Input, Values};
use crate::web::page::{Cell, Link, Parts, Table};
use crate::web::tournament::{self, Eye};
use crate::web::visitor::Organiser;
use crate::web::{Answered, download, ladder};

pub(super) const ACTIONS: &[Action] = &[
    START, NEW_SEASON, PLACE, PAUSE, REMOVE, ARRANGE, CLOSED, PLAY_OFF, OPEN, ENTER, ESTIMATE,
    DRAW, EXTEND, AWARD, WITHDRAW, KEEP_OPEN, CALL_OFF,
];

fn order(admin: CompetitionAdmin) -> Result<Order, String> {
    Ok(Admin::Competition(admin).into())
}

fn terms(club: &Club) -> Vec<Field> {
    vec![
        Input::choice([("board", "At the club"), ("email", "By email")])
            .field("play", "Games are played"),
        rate(club),
    ]
}

fn play(values: &Values) -> Play {
    if values.text("play") == "email" {
        Play::Email
    } else {
        Play::Board
    }
}

fn season_fields(club: &Club) -> Vec<Field> {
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

fn start(values: &Values, is_new_season: bool) -> Result<Order, String> {
    let first = match values.list("order") {
        names if !names.is_empty() => FirstOrder::Given(names),
        _ if values.is_ticked("keep") => FirstOrder::LastSeason,
        _ => FirstOrder::ByRating,
    };
    order(CompetitionAdmin::StartLadder {
        is_new_season,
        everyone: values.is_ticked("all"),
        order: first,
        play: Some(play(values)),
        rate: read_rate(values)?,
    })
}

const START: Action = Action {
    name: "start-ladder",
    title: "Start the ladder",
    fields: season_fields,
    build: |values, _| start(values, false),
};

const NEW_SEASON: Action = Action {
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

const PLACE: Action = Action {
    name: "place",
    title: "Put a member on a rung",
    fields: |_| {
        vec![
            member("member", "Member"),
            Input::Number.field("rung", "Rung; empty for the bottom"),
        ]
    },
    build: |values, _| {
        order(CompetitionAdmin::Place {
            member: values.required("member")?,
            rung: values.optional("rung")?,
        })
    },
};

const PAUSE: Action = Action {
    name: "pause",
    title: "Pause a player, or make them active again",
    fields: |_| {
        vec![
            member("member", "Player"),
            Input::choice([("yes", "Paused"), ("no", "Active")]).field("paused", "They are to be"),
        ]
    },
    build: |values, _| {
        order(CompetitionAdmin::PauseLadder {
            member: values.required("member")?,
            is_paused: values.is_ticked("paused"),
        })
    },
};

const REMOVE: Action = Action {
    name: "remove",
    title: "Take a player off",
    fields: |_| vec![member("member", "Player")],
    build: |values, _| {
        order(CompetitionAdmin::RemoveFromLadder {
            member: values.required("member")?,
        })
    },
};

const ARRANGE: Action = Action {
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
        order(CompetitionAdmin::Arrange {
            challenger: values.required("challenger")?,
            opponent: values.required("opponent")?,
            reason: values.required("reason")?,
        })
    },
};

const CLOSED: Action = Action {
    name: "closed",
    title: "Note dates on which the club is closed",
    fields: |_| {
        vec![
            Input::Date.field("date", "First date").required(),
            Input::Date.field("last", "Last date"),
        ]
    },
    build: |values, _| {
        order(CompetitionAdmin::CloseClub {
            first: values.required("date")?,
            last: values.optional("last")?,
        })
    },
};

const PLAY_OFF: Action = Action {
    name: "play-off",
    title: "Set the date of the play-off",
    fields: |_| vec![Input::Date.field("date", "Date").required()],
    build: |values, _| order(CompetitionAdmin::SetPlayOff(values.required("date")?)),
};

const OPEN: Action = Action {
    name: "open",
    title: "Open a competition for entries",
    fields: |club| {
        let kinds = [
            ("cup", "A handicap cup"),
            ("all-play-all", "A championship, all-play-all"),
            ("knockout", "A championship, as a knockout"),
        ];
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
        let (kind, format) = match values.text("kind") {
            "all-play-all" => (TournamentKind::Championship, Format::AllPlayAll),
            "knockout" => (TournamentKind::Championship, Format::Knockout),
            _ => (TournamentKind::Cup, Format::Knockout),
        };
        order(CompetitionAdmin::Open {
            kind,
            name: values.optional("name")?,
            format,
            closes: values.required("date")?,
            play: play(values),
            rate: read_rate(values)?,
        })
    },
};

fn within<const N: usize>(fields: [Field; N]) -> Vec<Field> {
    [Field::hidden("competition", "")]
        .into_iter()
        .chain(fields)
        .collect()
}

const ENTER: Action = Action {
    name: "enter",
    title: "Enter players from a sign-up sheet",
    fields: |_| {
        within([Input::Lines
            .field("members", "Their names, one to a line")
            .required()])
    },
    build: |values, _| {
        order(CompetitionAdmin::Enter {
            competition: values.required("competition")?,
            members: values.list("members"),
        })
    },
};

const ESTIMATE: Action = Action {
    name: "estimate",
    title: "Estimate a rating",
    fields: |_| {
        within([
            member("member", "A player who has none"),
            Input::Number.field("rating", "Rating").required(),
        ])
    },
    build: |values, _| {
        order(CompetitionAdmin::Estimate {
            competition: values.required("competition")?,
            member: values.required("member")?,
            rating: values.required("rating")?,
        })
    },
};

const DRAW: Action = Action {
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
        order(CompetitionAdmin::Draw {
            competition: values.required("competition")?,
            deadlines,
            seed: None,
            by_hand,
        })
    },
};

const EXTEND: Action = Action {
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
        order(CompetitionAdmin::Extend {
            competition: values.required("competition")?,
            member: values.filled("member"),
            round: values.optional("round")?,
            until: values.required("date")?,
        })
    },
};

const KEEP_OPEN: Action = Action {
    name: "keep-open",
    title: "Move the closing date",
    fields: |_| {
        within([Input::Date
            .field("date", "The new last date for entries")
            .required()])
    },
    ..EXTEND
};

const CALL_OFF: Action = Action {
    name: "call-off",
    title: "Call it off",
    fields: |_| within([]),
    build: |values, _| {
        order(CompetitionAdmin::CallOff {
            competition: values.required("competition")?,
        })
    },
};

const AWARD: Action = Action {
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
        order(CompetitionAdmin::Award {
            competition: values.required("competition")?,
            winner: values.required("winner")?,
            opponent: values.filled("opponent"),
            reason: values.required("reason")?,
        })
    },
};

const WITHDRAW: Action = Action {
    name: "withdraw",
    title: "Withdraw a player",
    fields: |_| within([member("member", "Player")]),
    build: |values, _| {
        order(CompetitionAdmin::Withdraw {
            competition: values.required("competition")?,
            member: values.required("member")?,
        })
    },
};

fn offer_ecf_file(parts: &mut Parts, which: Field) {
    let fields = [
        which,
        Input::Text
            .field("code", "The code that the ECF gave the event")
            .required(),
        Input::Number
            .field("index", "Submission number; one higher each time")
            .value(1)
            .required(),
    ];
    parts.fold("Download the ECF results file", |fold| {
        fold.form(Form::get("desk/ecf", "Download").with(fields));
    });
}

pub async fn ecf_file(Organiser(visitor): Organiser) -> Answered {
    let refuse = |text: &str| {
        visitor.refuse(
            StatusCode::UNPROCESSABLE_ENTITY,
            "There is no file to download",
            text,
        )
    };
    let missing = "The file names the club's code, results officer and treasurer. Whoever looks after the server must add an [ecf] table to its configuration.";
    let (ecf, query) = (
        visitor
            .app
            .writer
            .config
            .ecf
            .as_ref()
            .ok_or_else(|| refuse(missing))?,
        &visitor.query,
    );
    let wanted = query.filled("competition").map_or(
        Query::RatedLadderGames(query.parsed("season")),
        Query::RatedGames,
    );
    let Answer::RatedGames(mut rated) = visitor.ask(wanted).await? else {
        return Err(visitor.not_found());
    };
    rated.name = format!("{} {}", visitor.club().name, rated.name);
    let text = results_file::write(
        &rated,
        ecf,
        query.text("code"),
        query.parsed("index").unwrap_or(1),
    );
    Ok(download(
        "text/plain",
        "results.txt",
        text.map_err(|error| refuse(&format!("It cannot be written: {error}.")))?,
    ))
}

pub async fn ladder(Organiser(visitor): Organiser) -> Answered {
    let season = visitor
        .look(|session| session.ladder_season(None, 0))
        .await?;
    let running = season
        .as_ref()
        .filter(|season| season.view.ended_on.is_none());
    let actions: &[&Action] = if running.is_some() {
        &[
            &PLACE,
            &PAUSE,
            &REMOVE,
            &ARRANGE,
            &CLOSED,
            &PLAY_OFF,
            &NEW_SEASON,
        ]
    } else if season.is_some() {
        &[&NEW_SEASON]
    } else {
        &[&START, &PLACE]
    };
    let is_by_email = season
        .as_ref()
        .is_some_and(|season| season.view.play == Play::Email);
    let mut page = page("The ladder");
    offer(
        &mut page,
        &visitor,
        actions,
        &Values::default().with("play", if is_by_email { "email" } else { "board" }),
    );
    if let Some(season) = &season {
        offer_ecf_file(
            &mut page,
            Input::Number
                .field("season", "Season")
                .value(season.view.season),
        );
        page.heading("Standings")
            .table(ladder::rungs(season, None, usize::MAX, false), "");
    }
    page.push(member_names(&visitor).await?);
    visitor.show(page)
}

pub async fn list(Organiser(visitor): Organiser) -> Answered {
    let row = |tournament: Tournament| {
        let state = if tournament.winners.is_some() {
            "finished"
        } else if tournament.is_drawn() {
            "under way"
        } else {
            "not drawn yet"
        };
        (
            "",
            vec![
                Cell::new(&tournament.name).to(format!("desk/competitions/{}", tournament.id)),
                Cell::new(state),
            ],
        )
    };
    let tournaments = visitor.look(|session| session.tournament_list()).await?;
    let mut page = page("Competitions");
    offer(&mut page, &visitor, &[&OPEN], &Values::default());
    page.table(
        Table::new("Competitions", &[("Name", "name"), ("State", "")])
            .with(tournaments.into_iter().map(row)),
        "There are none yet.",
    );
    visitor.show(page)
}

fn rounds_needed(format: Format, players: usize) -> usize {
    match format {
        Format::Knockout => players.next_power_of_two().ilog2() as usize,
        Format::AllPlayAll => players.next_multiple_of(2).saturating_sub(1),
    }
}

pub async fn show(Organiser(visitor): Organiser, Path(id): Path<u32>) -> Answered {
    let found = visitor.look(move |session| {
        session.tournament_views(|tournament| tournament.id == CompetitionId(id))
    });
    let view = found.await?.pop().ok_or_else(|| visitor.not_found())?;
    let (mut page, values) = (
        page(&view.name),
        Values::default().with("competition", &view.name),
    );
    if view.rounds.is_empty() && view.entrants.len() > 1 {
        page = page.led_by(format!(
            "With the entries so far, the draw needs deadlines for {} rounds.",
            rounds_needed(view.format, view.entrants.len())
        ));
    }
    let actions: &[&Action] = if view.rounds.is_empty() {
        &[&ENTER, &WITHDRAW, &KEEP_OPEN, &DRAW, &CALL_OFF]
    } else {
        &[&EXTEND, &AWARD, &WITHDRAW]
    };
    offer(&mut page, &visitor, actions, &values);
    match view.kind {
        TournamentKind::Cup => offer(&mut page, &visitor, &[&ESTIMATE], &values),
        TournamentKind::Championship => {
            offer_ecf_file(&mut page, Field::hidden("competition", &view.name))
        }
        TournamentKind::PlayOff(_) => {}
    }
    page.push(member_names(&visitor).await?)
        .links([Link::new("Record a result", "desk/results")]);
    page.0.append(
        &mut tournament::page(
            &view,
            Eye {
                reader: None,
                has_links: true,
            },
        )
        .0,
    );
    visitor.show(page)
}
