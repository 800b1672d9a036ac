//! The game manager's front page: what waits for a member, their games, and the competitions.

use chrono::NaiveTime;

use super::board::Board;
use super::form::{Field, Form, Input, Values};
use super::page::{Cell, Flash, Link, Page, Part, Parts};
use super::posted::{Posted, command, pressed};
use super::visitor::{Failure, Signed};
use super::{Answered, play, tournament};
use crate::chess::Side;
use crate::club::{
    CompetitionId, Date, InvitationId, MemberId, Outcome, Play, Rate, ResultId, ResultState,
};
use crate::daemon::visit::Wish;
use crate::dialogue::Command;
use crate::referee::{
    About, Action, Affairs, CompetitionAction, CompetitionCommand, GameView, Person, Said,
    TournamentView,
};
use crate::text::{self, Language};

fn button(signed: &Signed, text: &str, action: &str, id: impl std::fmt::Display) -> Form {
    signed
        .form("me", text)
        .hidden("do", action)
        .hidden("id", id)
}

fn people<'a>(label: &str, people: impl IntoIterator<Item = &'a Person>) -> Field {
    Input::choice(people.into_iter().map(|person| (person.id, &person.name)))
        .field("opponent", label)
        .required()
}

fn answers(signed: &Signed, affairs: &Affairs, parts: &mut Parts) {
    for (invitation, other) in &affairs.invitations {
        let (name, id) = (&other.name, invitation.id);
        let rate = invitation
            .rate
            .map(|rate| {
                format!(
                    " at {}",
                    text::rate(Language::ENGLISH, rate, signed.club().rules.clock)
                )
            })
            .unwrap_or_default();
        let game = format!(
            "{}{rate}",
            if invitation.ladder.is_some() {
                "a ladder game"
            } else {
                "a friendly game"
            }
        );
        let call_off = invitation.ladder.map(|_| {
            button(signed, "Call it off", "call-off", id)
                .hidden("opponent", other.id)
                .quiet()
        });
        parts.group("card", |card| {
            if invitation.is_accepted {
                card.text(format!("You and {name} have agreed on {game}."))
                    .buttons(call_off);
            } else if invitation.from == signed.me.id {
                card.text(format!(
                    "You have asked {name} for {game}, and there is no answer yet."
                ))
                .buttons(call_off);
            } else {
                card.text(format!("{name} asks you for {game}.")).buttons([
                    button(signed, "Accept", "accept", id),
                    button(signed, "Decline", "decline", id).quiet(),
                ]);
            }
        });
    }
    for (result, is_own) in affairs.results.iter().filter(|(result, _)| {
        result.is_disputed || !matches!(result.state, ResultState::Counted { .. })
    }) {
        let told = format!(
            "{result} on {} ({})",
            text::date(Language::ENGLISH, result.date),
            result.competition
        );
        parts.group("card", |card| {
            if result.is_disputed {
                card.text(format!("The organisers will decide whether {told}."));
            } else if *is_own {
                card.text(format!(
                    "You reported that {told}. It waits for your opponent."
                ));
            } else {
                card.text(format!("We were told that {told}. Is that right?"));
                card.buttons([
                    button(signed, "Yes, confirm it", "confirm", result.id),
                    button(signed, "No, dispute it", "dispute", result.id).quiet(),
                ]);
            }
        });
    }
}

fn game_card(signed: &Signed, view: &GameView) -> Result<Part, Failure> {
    let side = view.side_of(signed.me.id).unwrap_or(Side::White);
    let (line, href, is_to_move) = (
        view.line()?,
        format!("me/games/{}", view.id),
        view.waits_for(signed.me.id),
    );
    let card = Parts::of(|card| {
        card.push(Part::Board(Board::new(&line, side).small()))
            .group("about", |about| {
                let detail = format!(
                    "Game {}, {}. You have {side}.",
                    view.id,
                    view.competition.as_deref().unwrap_or("a friendly")
                );
                about.subheading(
                    Cell::new(&view.players[!side].name)
                        .to(&href)
                        .detail(detail),
                );
                about.facts(play::clock_facts(signed, view, &line, side));
                if view.draw_offer == Some(!side) {
                    about.callout(Flash::good("You are offered a draw."));
                }
                about.group("buttons", |row| {
                    row.links([if is_to_move {
                        Link::new("Make your move", &href).class("button")
                    } else {
                        Link::new("Open", &href).class("button quiet")
                    }]);
                    row.0
                        .extend(play::long_move_button(signed, view).map(Part::Form));
                });
            });
    });
    Ok(Part::Group(
        if is_to_move {
            "card game urgent"
        } else {
            "card game"
        },
        card,
    ))
}

fn ladder(signed: &Signed, affairs: &Affairs, card: &mut Parts) {
    let Some(view) = &affairs.ladder else { return };
    card.subheading(Cell::new("The ladder").to("ladder"));
    let Some(rung) = view.rung_of(signed.me.id) else {
        card.text("You are not on it.").buttons([button(
            signed,
            "Join the ladder",
            "enter-ladder",
            "",
        )]);
        return;
    };
    let targets = view.targets(signed.me.id);
    if view.started_on.is_none() {
        card.text("You have entered. We will write when it starts.");
    } else if affairs.is_paused {
        card.text(format!("You are paused, on rung {rung}."))
            .buttons([button(signed, "Play again", "resume-ladder", "")]);
    } else {
        card.text(format!("You are on rung {rung} of {}.", view.rungs.len()));
        match targets.is_empty() {
            true => card.note("There is nobody whom you can challenge just now."),
            false => card.form(
                button(signed, "Send the challenge", "challenge", "")
                    .with([people("Challenge", targets)]),
            ),
        };
        card.fold("Take a break", |fold| {
            fold.note("You keep your rung, but cannot challenge or be challenged.")
                .form(button(signed, "Pause", "pause-ladder", "").quiet());
        });
    }
}

fn competition(signed: &Signed, view: &TournamentView, is_in: bool, today: Date, card: &mut Parts) {
    card.subheading(Cell::new(&view.name).to(format!("competitions/{}", view.id)));
    let open = view
        .rounds
        .iter()
        .flat_map(|(_, matches)| matches)
        .filter(|own| !own.is_over && own.players.iter().all(Option::is_some));
    match open.into_iter().find(|own| {
        own.players
            .iter()
            .flatten()
            .any(|player| player.id == signed.me.id)
    }) {
        Some(own) => card.text(format!("Your next match: {}", tournament::fixture(own))),
        None => card.text(tournament::state(view)),
    };
    if is_in {
        card.fold(
            if view.rounds.is_empty() {
                "You have entered. Withdraw?"
            } else {
                "Withdraw"
            },
            |fold| {
                fold.note("Once the draw is made, this cannot be undone.")
                    .form(button(signed, "Yes, withdraw me", "withdraw", view.id).quiet());
            },
        );
    } else if view.rounds.is_empty() && today <= view.closes {
        card.buttons([button(signed, "Enter", "enter", view.id)]);
    }
}

fn report(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut Parts) {
    let ladder = affairs
        .ladder
        .iter()
        .filter(|view| view.play == Play::Board && view.started_on.is_some())
        .map(|_| "Ladder");
    let tournaments = affairs.tournaments.iter().filter(|view| {
        view.play == Play::Board && affairs.entered.contains(&view.id) && !view.rounds.is_empty()
    });
    let names: Vec<&str> = ladder
        .chain(tournaments.map(|view| view.name.as_str()))
        .collect();
    if names.is_empty() {
        return;
    }
    let outcomes = [
        ("won", "I won"),
        ("lost", "I lost"),
        ("drew", "We drew"),
        ("declined", "They declined my challenge"),
    ];
    let fields = [
        people("Against", &affairs.others),
        Input::choice(outcomes)
            .field("outcome", "Result")
            .required(),
        Field {
            is_required: names.len() > 1,
            ..Input::choice(names.iter().map(|name| (name, name)))
                .field("competition", "Played for")
        },
        Input::Date.field("date", "Date").value(today).required(),
        Input::choice([
            ("", "I do not remember"),
            ("white", "White"),
            ("black", "Black"),
        ])
        .field("colour", "I had"),
        Input::Time.field("time", "If they declined: at what time?"),
    ];
    parts.fold("Report a game played at the club", |fold| {
        fold.form(button(signed, "Report it", "report", "").with(fields));
    });
}

fn more(signed: &Signed, affairs: &Affairs, today: Date, parts: &mut Parts) {
    let rules = &signed.club().rules;
    let rates = Input::choice(
        rules
            .rates
            .iter()
            .map(|&rate| (rate, text::rate(Language::ENGLISH, rate, rules.clock))),
    );
    let fields = [
        people("Opponent", &affairs.others),
        rates.field("rate", "Time limit").value(rules.default_rate),
    ];
    parts.fold("Invite a member to a friendly game", |fold| {
        fold.form(button(signed, "Send the invitation", "invite", "").with(fields));
    });
    report(signed, affairs, today, parts);
    let counted = affairs
        .results
        .iter()
        .map(|(result, _)| result)
        .filter(|result| {
            !result.is_disputed && matches!(result.state, ResultState::Counted { .. })
        });
    let choices: Vec<_> = counted
        .map(|result| {
            (
                result.id,
                format!("{result}, {}", result.date.format("%-d %B")),
            )
        })
        .collect();
    if !choices.is_empty() {
        parts.fold("Dispute a recent result", |fold| {
            fold.form(
                signed
                    .form("me", "Ask the organisers to decide")
                    .hidden("do", "dispute")
                    .with([Input::choice(choices).field("id", "Result").required()]),
            );
        });
    }
}

pub async fn show(signed: Signed) -> Answered {
    let id = signed.me.id;
    let (now, games, affairs) = signed
        .look(move |session| Ok((session.now(), session.own_games(id)?, session.affairs(id)?)))
        .await?;
    let today = signed.club().zone.date(now);
    let mut page = Page::new("My games").led_by(
        match games.iter().filter(|view| view.waits_for(id)).count() {
            0 => format!(
                "Hello, {}. No game is waiting for your move.",
                signed.me.name
            ),
            1 => format!(
                "Hello, {}. One game is waiting for your move.",
                signed.me.name
            ),
            waiting => format!(
                "Hello, {}. {waiting} games are waiting for your move.",
                signed.me.name
            ),
        },
    );
    page.0
        .extend(play::absence(&signed, now).map(Part::Callout));
    let cards = games
        .iter()
        .map(|view| game_card(&signed, view))
        .collect::<Result<Vec<_>, _>>()?;
    let waiting = Parts::of(|parts| answers(&signed, &affairs, parts));
    let competitions = Parts::of(|cards| {
        cards.group("card", |card| ladder(&signed, &affairs, card));
        for view in &affairs.tournaments {
            cards.group("card", |card| {
                competition(
                    &signed,
                    view,
                    affairs.entered.contains(&view.id),
                    today,
                    card,
                )
            });
        }
    });
    for (title, class, parts) in [
        ("Games by email", "cards games", Parts(cards)),
        ("Challenges and results", "cards", waiting),
        ("Competitions", "cards", competitions),
    ] {
        if !parts.0.is_empty() {
            page.heading(title).push(Part::Group(class, parts));
        }
    }
    page.heading("More");
    more(&signed, &affairs, today, &mut page);
    page.links([Link::new(
        "All my games, finished ones too",
        format!("games?player={id}"),
    )]);
    signed.show(page)
}

fn said(values: &Values) -> Result<Said, String> {
    let opponent = Some(values.required::<MemberId>("opponent")?.to_string());
    let (players, outcome) = match values.text("outcome") {
        "won" => ([None, opponent], Outcome::Win),
        "lost" => ([opponent, None], Outcome::Win),
        "drew" => ([None, opponent], Outcome::Draw),
        "declined" => ([None, opponent], Outcome::Forfeit),
        _ => return Err("Please say how the game ended.".to_owned()),
    };
    let colour = Side::BOTH.into_iter().find(|side| {
        values
            .text("colour")
            .eq_ignore_ascii_case(&side.to_string())
    });
    Ok(Said {
        colour: colour.map(|side| (usize::from(players[0].is_some()), side)),
        declined_at: (outcome == Outcome::Forfeit)
            .then(|| values.required::<NaiveTime>("time"))
            .transpose()?,
        date: values.optional("date")?,
        competition: values.filled("competition"),
        overriding: None,
        players,
        outcome,
    })
}

/// `live` are the tournaments that can be entered or left.
fn wish(values: &Values, live: &[(CompetitionId, String)]) -> Result<Wish, String> {
    let action = values.text("do");
    let competition = |about, own| Ok(command(about, Command::Competition(own), action));
    let invitation = || values.required::<InvitationId>("id").map(About::Invitation);
    let result = || {
        values
            .required::<ResultId>("id")
            .map(|id| Some(id.to_string()))
    };
    let opponent = || {
        values
            .required::<MemberId>("opponent")
            .map(|id| id.to_string())
    };
    let named = || {
        live.iter()
            .find(|(id, _)| values.parsed("id") == Some(*id))
            .cloned()
            .ok_or("That competition is over.")
    };
    match action {
        "accept" => Ok(command(invitation()?, Command::Accept(None), action)),
        "decline" => Ok(command(invitation()?, Command::Decline(None), action)),
        "invite" => Ok(command(
            About::Club,
            Command::Play {
                opponent: opponent()?,
                rate: values.optional("rate")?.map(Rate),
            },
            action,
        )),
        "call-off" => competition(
            invitation()?,
            CompetitionCommand::WithdrawChallenge(Some(opponent()?)),
        ),
        "challenge" => competition(About::Club, CompetitionCommand::Challenge(opponent()?)),
        "confirm" => competition(About::Club, CompetitionCommand::Confirm(result()?)),
        "dispute" => competition(About::Club, CompetitionCommand::Dispute(result()?)),
        "report" => competition(About::Club, CompetitionCommand::Report(said(values)?)),
        "enter-ladder" => Ok(pressed(
            Action::Competition(CompetitionAction::EnterLadder),
            action,
        )),
        "pause-ladder" | "resume-ladder" => competition(
            About::Club,
            CompetitionCommand::PauseLadder(action == "pause-ladder"),
        ),
        "enter" => Ok(pressed(
            Action::Competition(CompetitionAction::Enter(vec![named()?])),
            action,
        )),
        "withdraw" => Ok(named().map(|(id, name)| {
            pressed(
                Action::Competition(CompetitionAction::Withdraw(id, name)),
                action,
            )
        })?),
        _ => Err("The form was not understood.".to_owned()),
    }
}

pub async fn act(posted: Posted<Signed>) -> Answered {
    let tournaments = posted.who.look(|session| session.tournament_list()).await?;
    let live: Vec<_> = tournaments
        .into_iter()
        .filter(|tournament| tournament.winners.is_none())
        .map(|tournament| (tournament.id, tournament.name))
        .collect();
    posted.grant("me", wish(&posted.values, &live)).await
}
