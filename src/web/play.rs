//! One game in the game manager. Whatever cannot be taken back is shown first, on a page of its own, and is
//! done only for the position that was shown.

use axum::extract::Path;

use super::board::{Board, Score};
use super::form::{Form, Input, Values};
use super::page::{Cell, Flash, Link, Page, Part, Parts};
use super::posted::{Posted, pressed};
use super::visitor::{Failure, Signed};
use super::{Answered, games};
use crate::chess::{BadCondition, Line, Misfit, NoMove, Side, role_name, squares, write_condition};
use crate::club::{Span, Time};
use crate::daemon::visit::Wish;
use crate::dialogue::{self, Command, Order, Words};
use crate::mail::read::{said_text, typed_words};
use crate::referee::{About, Action, Declaration, GameAction, GameView, QuestionView, Refusal};
use crate::text::{self, Language, explain_in, odds_notes};

const MOVED_ON: &str =
    "The position has changed since that page was made. This is how it stands now.";

/// A game from its player's side.
struct Seat<'a> {
    signed: &'a Signed,
    view: GameView,
    line: Line,
    side: Side,
    path: String,
}

fn form(signed: &Signed, view: &GameView, button: impl Into<String>) -> Form {
    signed
        .form(format!("me/games/{}", view.id), button)
        .hidden("revision", view.revision)
}

/// C5, while it would still spare the penalty.
pub fn long_move_button(signed: &Signed, view: &GameView) -> Option<Form> {
    let button = format!(">{} days", view.rules.long_move_days);
    view.notice_deadline
        .filter(|_| view.waits_for(signed.me.id))
        .map(|_| form(signed, view, button).hidden("long", "yes").quiet())
}

/// V4.
pub fn absence(signed: &Signed, now: Time) -> Option<Flash> {
    let leave = signed.me.leave.current(now).map(|leave| {
        format!(
            "You are on leave until {}. Moving ends your leave, in all your games.",
            text::date(Language::ENGLISH, leave.last)
        )
    });
    let suspended = signed.me.is_suspended(now).then(|| {
        "The organiser has stopped your clocks. Moving starts them again, in all your games."
            .to_owned()
    });
    leave.or(suspended).map(Flash::bad)
}

/// M2 and M4: a mailed move that has not been played yet.
fn waiting_move(signed: &Signed, question: &QuestionView) -> Option<Flash> {
    let Action::Game(action) = &question.proposals.first()?.action else {
        return None;
    };
    let written = signed.letters().spell(&action.moves.join(" and "));
    Some(Flash::bad(match question.plays_after {
        Some(at) => format!(
            "Your mailed move {written} will be played soon after {}. To stop it, reply “no” to our mail, or make another move here.",
            signed.time(at)
        ),
        None => "We have asked by mail about your last message in this game, and have done nothing yet. Answer that mail, or make your move here.".to_owned(),
    }))
}

pub fn clock_facts(
    signed: &Signed,
    view: &GameView,
    line: &Line,
    side: Side,
) -> Vec<(&'static str, Cell)> {
    let left = |side: Side| {
        Cell::new(text::span(
            Language::ENGLISH,
            view.time_left[side].max(Span::ZERO),
        ))
    };
    let own_time = |time: Option<Time>| {
        time.filter(|_| view.to_move == side)
            .map(|time| signed.time(time))
            .unwrap_or_default()
    };
    let away = view.away[!side]
        .map(|leave| format!("until {}", text::date(Language::ENGLISH, leave.last)));
    vec![
        (
            "Last move",
            line.played()
                .last()
                .map(|last| signed.letters().spell(&last.numbered()))
                .unwrap_or_default()
                .into(),
        ),
        ("Your time", left(side)),
        ("Their time", left(!side)),
        (
            "Deadline",
            Cell::from(own_time(view.deadline)).class("strong"),
        ),
        ("Penalty after", own_time(view.penalty_deadline).into()),
        ("Marks", Cell::from(view.marks.join(" ")).class("mark")),
        ("On leave", away.unwrap_or_default().into()),
    ]
}

impl<'a> Seat<'a> {
    /// Somebody else's game is not here at all.
    async fn take(signed: &'a Signed, id: &str) -> Result<Self, Failure> {
        let view = games::find(signed, id).await?;
        let side = view
            .side_of(signed.me.id)
            .ok_or_else(|| signed.not_found())?;
        Ok(Self {
            signed,
            line: view.line()?,
            side,
            path: format!("me/games/{}", view.id),
            view,
        })
    }

    fn form(&self, button: impl Into<String>) -> Form {
        form(self.signed, &self.view, button)
    }

    fn opponent(&self) -> &str {
        self.view.players[!self.side].name.as_str()
    }

    fn is_to_move(&self) -> bool {
        self.view.waits_for(self.signed.me.id)
    }

    fn asking(&self, name: &str, value: &str) -> String {
        let value: String = url::form_urlencoded::byte_serialize(value.as_bytes()).collect();
        format!(
            "{}?revision={}&{name}={value}",
            self.path, self.view.revision
        )
    }

    fn explain(&self, refusal: &Refusal) -> String {
        explain_in(
            Language::ENGLISH,
            self.signed.club(),
            self.signed.me.preferences,
            refusal,
            Some(&self.view),
        )
    }

    /// In English SAN. A doubtful reading will do, since the move is shown before it is played.
    fn chosen_moves(&self, query: &Values) -> Result<Vec<String>, String> {
        if !self.is_to_move() {
            return Err(self.explain(if self.view.end.is_some() {
                &Refusal::GameOver
            } else {
                &Refusal::NotYourTurn
            }));
        } else if let Some(tapped) = query.filled("san") {
            let position = self.line.position();
            return position
                .parse_san(&tapped)
                .map(|played| vec![position.san(played)])
                .map_err(|error| format!("{error}."));
        }
        let (orders, _) = dialogue::orders_in(&typed_words(query.text("move")));
        let [
            Order {
                command: Command::Moves(written),
                ..
            },
        ] = &orders[..]
        else {
            return Err(format!(
                "We found no move in “{}”. Write one such as {}.",
                query.text("move"),
                self.signed.letters().spell("e4, Nf3 or O-O")
            ));
        };
        match self.line.new_moves(written, self.signed.letters()) {
            Ok(new) => Ok(new.sans),
            Err(NoMove::Misfit {
                misfit: Misfit::Doubtful(san),
                ..
            }) if written.len() == 1 => Ok(vec![san]),
            Err(no_move) => Err(self.explain(&Refusal::Move(no_move))),
        }
    }

    fn columns(&self, page: &mut Page, board: Board, beside: impl FnOnce(&mut Parts)) {
        page.group("columns play", |columns| {
            columns.group("column", |left| {
                left.push(Part::Board(board));
            });
            columns.group("column", beside);
        });
    }

    fn confirm_moves(&self, sans: &[String]) -> Result<Page, Failure> {
        let (mut after, position, letters) = (
            self.line.clone(),
            self.line.position(),
            self.signed.letters(),
        );
        sans.iter().try_for_each(|san| after.push(san))?;
        let named = letters.spell(&position.numbered(&sans.join(" and ")));
        let mut page = Page::new(format!("Play {named}?")).led_by(format!(
            "Against {}. It has not been played yet.",
            self.opponent()
        ));
        let may_offer = self.view.may_offer_draw(self.side, true) && after.natural_end().is_none();
        let act = match after.claim() {
            Some(_) => Some(Input::Tick.field("claim", "Claim a draw with it")),
            None => may_offer.then(|| Input::Tick.field("offer", "Offer a draw with it")),
        };
        let say = self
            .view
            .can_talk
            .then(|| Input::Text.field("say", "A few words for your opponent, if you like"));
        let promoted = after
            .played()
            .last()
            .filter(|last| last.played.is_promotion());
        let other_pieces = position.legal_moves().into_iter().filter(|&other| {
            promoted.is_some_and(|last| squares(other) == last.squares() && other != last.played)
        });
        let other_pieces = other_pieces.filter_map(|other| {
            Some(Link::new(
                format!("Make it a {}", role_name(other.promotion()?)),
                self.asking("san", &position.san(other)),
            ))
        });
        self.columns(&mut page, Board::new(&after, self.side), |right| {
            if self.view.draw_offer == Some(!self.side) {
                right.callout(Flash::bad(format!(
                    "Moving declines the draw that {} has offered.",
                    self.opponent()
                )));
            }
            right.links(other_pieces).form(
                self.form(format!("Yes, play {named}"))
                    .hidden("moves", sans.join(" "))
                    .with(say.into_iter().chain(act)),
            );
            right.links([Link::new("No, go back", &self.path).class("button quiet")]);
        });
        Ok(page)
    }

    fn confirm_act(&self, act: Declaration) -> Page {
        let words = act.words();
        let (question, effect) = match act {
            Declaration::Resign => ("Resign this game?", "The game ends, and you have lost it."),
            Declaration::AcceptDraw => ("Accept the draw?", "The game ends as a draw."),
            Declaration::ClaimDraw => ("Claim a draw?", "The game ends as a draw."),
            Declaration::DeclineDraw => ("Decline the draw?", "The game goes on."),
            Declaration::OfferDraw => (
                "Offer a draw?",
                "Your offer stands until it is answered, or your opponent moves.",
            ),
        };
        let mut page = Page::new(question).led_by(format!("Against {}. {effect}", self.opponent()));
        if let Some(reply) = self
            .view
            .conditions
            .reply()
            .filter(|_| act == Declaration::DeclineDraw && self.is_to_move())
        {
            page.callout(Flash::bad(format!(
                "Your conditional move {} is then played at once.",
                self.signed.letters().spell(reply)
            )));
        }
        page.group("buttons", |row| {
            row.form(self.form(format!("Yes, {words}")).hidden("act", words))
                .links([Link::new("No, go back", &self.path).class("button quiet")]);
        });
        page.push(Part::Board(Board::new(&self.line, self.side)));
        page
    }

    fn acts(&self) -> impl Iterator<Item = Link> {
        let is_offered = self.view.draw_offer == Some(!self.side);
        let is_possible = move |act| match act {
            Declaration::AcceptDraw | Declaration::DeclineDraw => is_offered,
            Declaration::OfferDraw => self.view.may_offer_draw(self.side, false),
            Declaration::ClaimDraw => self.is_to_move() && self.line.claim().is_some(),
            Declaration::Resign => true,
        };
        let link = |words: &str| {
            Link::new(
                words[..1].to_uppercase() + &words[1..],
                self.asking("act", words),
            )
            .class("button quiet")
        };
        Declaration::ALL
            .into_iter()
            .filter(move |&act| is_possible(act))
            .map(Declaration::words)
            .map(link)
    }

    fn conditions(&self, parts: &mut Parts) -> Result<(), Failure> {
        let write = |line: &Vec<String>| {
            write_condition(self.line.position(), self.side, line, self.signed.letters())
        };
        let lines = self
            .view
            .conditions
            .lines()
            .iter()
            .map(write)
            .collect::<Result<Vec<_>, _>>()?;
        if self.is_to_move() {
            parts.0.extend(lines.first().map(|line| {
                Part::Note(format!(
                    "Your conditional reply is played if you decline the draw: {line}"
                ))
            }));
            return Ok(());
        }
        parts.heading("Conditional moves").note(format!(
            "They are played at once if {} makes those moves, and are secret until then.",
            self.opponent()
        ));
        if !lines.is_empty() {
            parts
                .push(Part::List(lines))
                .buttons([self.form("Drop them all").hidden("clear", "yes").quiet()]);
        }
        let example = self.signed.letters().spell("Nc6 then Bb5 a6 Ba4");
        parts.form(
            self.form("Keep these lines").with([Input::Lines
                .field(
                    "lines",
                    format!("One line for each branch, as in: if {example}"),
                )
                .required()]),
        );
        Ok(())
    }

    fn controls(&self, parts: &mut Parts) -> Result<(), Failure> {
        let Self { view, signed, .. } = self;
        if let Some(offerer) = view.draw_offer {
            parts.callout(Flash::good(if offerer == self.side {
                "Your draw offer stands.".to_owned()
            } else {
                format!("{} offers you a draw.", self.opponent())
            }));
        }
        if self.is_to_move() {
            let typed = Input::Text
                .field("move", "Tap a piece and then its square, or type your move")
                .required();
            parts.form(
                Form::get(&self.path, "Show the move")
                    .hidden("revision", view.revision)
                    .with([typed]),
            );
        }
        parts.facts(clock_facts(signed, view, &self.line, self.side));
        parts.group("buttons", |row| {
            row.0.extend(long_move_button(signed, view).map(Part::Form));
            row.links(self.acts());
        });
        if let Some(by) = view.notice_deadline.filter(|_| self.is_to_move()) {
            let days = view.rules.long_move_days;
            parts.note(format!("If this move will take more than {days} days, press “>{days} days” by {}. That spares you the penalty.", signed.time(by)));
        }
        self.conditions(parts)
    }

    fn page(&self) -> Result<Page, Failure> {
        let Self { view, line, .. } = self;
        let state = if self.is_to_move() && line.position().moves_again() {
            "You open with two moves, one after the other.".to_owned()
        } else if self.is_to_move() {
            "It is your move.".to_owned()
        } else {
            games::state(view)
        };
        let mut page = Page::new(games::players(view))
            .led_by(format!("Game {}. You have {}. {state}", view.id, self.side));
        let mut beside = Parts::default();
        if view.end.is_none() {
            self.controls(&mut beside)?;
        }
        beside.0.extend(
            odds_notes(Language::ENGLISH, &view.start)
                .into_iter()
                .map(Part::Note),
        );
        if !view.moves.is_empty() {
            let turned = if self.side == Side::Black {
                "&turned"
            } else {
                ""
            };
            let score = Score::new(line, view.moves.len(), self.signed.letters(), |ply| {
                format!("games/{}?ply={ply}{turned}#board", view.id)
            });
            beside.heading("Moves").push(Part::Score(score));
        }
        if view.can_talk {
            beside.fold(format!("Write to {}", self.opponent()), |fold| {
                fold.form(
                    self.form("Send")
                        .with([Input::Lines.field("say", "Your words").required()]),
                );
            });
        }
        if view.end.is_none() {
            beside.fold(format!("Give {} more time", self.opponent()), |fold| {
                fold.form(
                    self.form("Give the time").with([Input::Number
                        .field("days", "Days; this cannot be taken back")
                        .required()]),
                );
            });
        }
        let board = Board::new(line, self.side);
        let board = if self.is_to_move() {
            board.playable(line, |san| self.asking("san", san))
        } else {
            board
        };
        self.columns(&mut page, board, |right| *right = beside);
        Ok(page)
    }

    fn wish(&self, values: &Values) -> Result<Wish, String> {
        let (game, revision) = (self.view.id, values.required("revision")?);
        if let Some(lines) = values.filled("lines") {
            if revision != self.view.revision {
                return Err(MOVED_ON.to_owned());
            }
            let words = typed_words(&lines);
            let (orders, has_remarks) = dialogue::orders_in(&words);
            let is_line =
                |order: &Order| matches!(order.command, Command::If(_)) && order.game.is_none();
            let is_all_lines = !has_remarks && !orders.is_empty() && orders.iter().all(is_line);
            let refusal = Refusal::Condition(BadCondition::Unsure);
            return if is_all_lines {
                Ok(Wish::Words(
                    About::Game { id: game, revision },
                    Words::Form {
                        orders,
                        text: words.text(),
                    },
                ))
            } else {
                Err(self.explain(&refusal))
            };
        }
        let ticked = [
            ("offer", Declaration::OfferDraw),
            ("claim", Declaration::ClaimDraw),
        ]
        .into_iter()
        .find(|(name, _)| values.is_ticked(name));
        let mut wanted = GameAction {
            moves: values
                .text("moves")
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            act: ticked
                .map(|(_, act)| act)
                .or(Declaration::named(values.text("act"))),
            announce: values.is_ticked("long"),
            say: values.filled("say").map(|words| said_text(&words)),
            gift: values
                .optional::<std::num::NonZeroU16>("days")?
                .map(Into::into),
            ..GameAction::blank(game, revision)
        };
        wanted.conditions.clears = values.is_ticked("clear");
        if wanted.is_empty() {
            return Err("The form was empty.".to_owned());
        }
        Ok(pressed(Action::Game(wanted.clone()), &wanted.in_words()))
    }
}

pub async fn show(signed: Signed, Path(id): Path<String>) -> Answered {
    let (seat, query) = (Seat::take(&signed, &id).await?, &signed.query);
    let act = Declaration::named(query.text("act")).filter(|_| seat.view.end.is_none());
    let asked = match act {
        _ if query
            .parsed::<u16>("revision")
            .is_some_and(|revision| revision != seat.view.revision) =>
        {
            Err(MOVED_ON.to_owned())
        }
        Some(act) => Ok(seat.confirm_act(act)),
        None if query.has("san") || query.has("move") => match seat.chosen_moves(query) {
            Ok(sans) => Ok(seat.confirm_moves(&sans)?),
            Err(problem) => Err(problem),
        },
        None => Ok(seat.page()?),
    };
    let mut page = asked.or_else(|problem| {
        seat.page().map(|page| Page {
            flashes: vec![Flash::bad(problem)],
            ..page
        })
    })?;
    if seat.is_to_move() {
        page.flashes.extend(absence(
            &signed,
            signed.look(|session| Ok(session.now())).await?,
        ));
        let (me, id) = (signed.me.id, seat.view.id);
        let question = signed
            .look(move |session| session.open_question(me, id))
            .await?;
        page.flashes.extend(
            question
                .as_ref()
                .and_then(|question| waiting_move(&signed, question)),
        );
    }
    signed.show(page)
}

pub async fn act(Path(id): Path<String>, posted: Posted<Signed>) -> Answered {
    let seat = Seat::take(&posted.who, &id).await?;
    posted.grant(&seat.path, seat.wish(&posted.values)).await
}
