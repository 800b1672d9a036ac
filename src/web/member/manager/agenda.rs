//! All that is going on for a member, as cards, each with whether it needs them and by when.

use super::forms::button;
use crate::chess::Side;
use crate::club::{Date, MemberId, Play, ResultState, Time};
use crate::referee::views::{OwnInvitation, OwnResult};
use crate::referee::{Affairs, Available, GameView, MatchView, TournamentView};
use crate::text;
use crate::text::say;
use crate::web::member::game_status::{clock_facts, long_move_button, take_back_asked};
use crate::web::page::{Board, Cell, Flash, Link, PagePart, PageParts};
use crate::web::public::tournament;
use crate::web::request::{EarlyResponse, Signed};

pub struct Item {
    pub needs_member: bool,
    /// The first instant at which waiting costs something.
    last: Option<Time>,
    pub card: PagePart,
}

/// The most urgent first.
pub fn agenda(
    signed: &Signed,
    games: &[GameView],
    affairs: &Affairs,
) -> Result<Vec<Item>, EarlyResponse> {
    let mut items = Vec::new();
    for view in games {
        items.push(game(signed, view)?);
    }
    items.extend(
        affairs
            .invitations
            .iter()
            .map(|own| invitation(signed, own)),
    );
    items.extend(affairs.results.iter().filter_map(|own| result(signed, own)));
    for view in &affairs.tournaments {
        items.extend(match_invitation(signed, view));
        let own = view
            .matches()
            .filter(|own| is_to_be_played(own, signed.me.id, affairs));
        if view.play == Play::Board {
            items.extend(own.map(|own| board_match(signed, view, own)));
        }
    }
    items.sort_by_key(|item| item.last.unwrap_or(Time::MAX_UTC));
    Ok(items)
}

impl Item {
    fn new(needs_member: bool, last: Option<Time>, card: PageParts) -> Self {
        let class = if needs_member { "card urgent" } else { "card" };
        Self {
            needs_member,
            last,
            card: PagePart::Group(class, card),
        }
    }
}

/// "Game 3, a friendly. You have White.", under the opponent's name.
pub fn game_heading(signed: &Signed, view: &GameView) -> Cell {
    let (language, game) = (signed.language, view.id);
    let side = view.side_of(signed.me.id).unwrap_or(Side::White);
    let detail = match &view.competition {
        Some(competition) => say!(language, "page-card-game", game, competition, side),
        None => say!(language, "page-card-friendly", game, side),
    };
    Cell::new(&view.players[!side].name)
        .to(format!("me/games/{game}"))
        .detail(detail)
}

fn game(signed: &Signed, view: &GameView) -> Result<Item, EarlyResponse> {
    let language = signed.language;
    let side = view.side_of(signed.me.id).unwrap_or(Side::White);
    let (line, href) = (view.line()?, format!("me/games/{}", view.id));
    let (is_to_move, is_offered) = (view.waits_for(signed.me.id), view.draw_offer == Some(!side));
    let about = PageParts::of(|about| {
        about.subheading(game_heading(signed, view));
        if is_to_move && line.position().is_check() {
            about.callout(Flash::bad(say!(language, "page-play-in-check")));
        }
        about.facts(clock_facts(signed, view, &line, side));
        about
            .0
            .extend(take_back_asked(signed, view).map(PagePart::Callout));
        about.0.extend(view.adjudication.map(|own| {
            PagePart::Callout(Flash::good(text::adjudication(
                language,
                signed.zone(),
                own,
            )))
        }));
        if is_offered {
            about.callout(Flash::good(say!(language, "page-card-draw-offered")));
        }
        about.group("buttons", |row| {
            row.links([if is_to_move {
                Link::new(say!(language, "page-card-move"), &href).class("button")
            } else {
                Link::new(say!(language, "page-card-open"), &href).class("button quiet")
            }]);
            let available = Available::in_view(view, &line, side);
            row.0
                .extend(long_move_button(signed, view, available).map(PagePart::Form));
        });
    });
    let board = PagePart::Board(Board::new(language, &line, side).small());
    let may_claim = view
        .adjudication
        .is_some_and(|own| own.claims_until.is_some() && own.claims_win.is_none());
    let needs_member = is_to_move || is_offered || may_claim;
    let class = if needs_member {
        "card game urgent"
    } else {
        "card game"
    };
    Ok(Item {
        needs_member,
        last: view.penalty_deadline.or(view.deadline),
        card: PagePart::Group(
            class,
            PageParts(vec![board, PagePart::Group("about", about)]),
        ),
    })
}

fn invitation(signed: &Signed, own: &OwnInvitation) -> Item {
    let (language, invitation) = (signed.language, &own.invitation);
    let (name, id, is_ladder) = (&own.other.name, invitation.id, invitation.ladder.is_some());
    let (is_sent, time) = (invitation.from == signed.me.id, signed.time(own.lapses_at));
    let mut card = PageParts::default();
    card.text(if invitation.is_accepted {
        say!(language, "page-invitation-agreed", name, time)
    } else if is_sent {
        say!(language, "page-invitation-sent", name, is_ladder, time)
    } else {
        say!(language, "page-invitation-received", name, is_ladder, time)
    });
    if let Some(rate) = invitation.rate {
        let rate = text::rate(language, rate, signed.club().rules.clock);
        card.note(say!(language, "page-invitation-rate", rate));
    }
    if !invitation.is_accepted && !is_sent {
        card.buttons([
            button(
                signed,
                say!(language, "page-invitation-accept"),
                "accept",
                id,
            ),
            button(
                signed,
                say!(language, "page-invitation-decline"),
                "decline",
                id,
            )
            .quiet(),
        ]);
    } else {
        let call_off = button(
            signed,
            say!(language, "page-invitation-call-off"),
            "call-off",
            id,
        );
        card.buttons([call_off.hidden("opponent", own.other.id).quiet()]);
    }
    Item::new(
        invitation.is_accepted || !is_sent,
        Some(own.lapses_at),
        card,
    )
}

/// There is none for one that is settled.
fn result(signed: &Signed, own: &OwnResult) -> Option<Item> {
    let (language, view) = (signed.language, &own.view);
    let [first, second] = view.players.each_ref().map(|player| &player.name);
    let (outcome, competition) = (view.outcome, &view.competition);
    let date = text::date(language, view.date);
    let mut card = PageParts::default();
    if view.is_disputed {
        card.text(say!(
            language,
            "page-result-disputed",
            outcome,
            first,
            second,
            date,
            competition
        ));
    } else if matches!(view.state, ResultState::Counted { .. }) {
        return None;
    } else if own.is_own_report {
        card.text(say!(
            language,
            "page-result-reported",
            outcome,
            first,
            second,
            date,
            competition
        ));
    } else {
        card.text(say!(
            language,
            "page-result-to-confirm",
            outcome,
            first,
            second,
            date,
            competition
        ));
        if let Some(at) = own.answer_by {
            card.note(say!(
                language,
                "page-result-answer-by",
                time = signed.time(at)
            ));
        }
        card.buttons([
            button(
                signed,
                say!(language, "page-result-confirm"),
                "confirm",
                view.id,
            ),
            button(
                signed,
                say!(language, "page-result-dispute"),
                "dispute",
                view.id,
            )
            .quiet(),
        ]);
    }
    Some(Item::new(
        !view.is_disputed && !own.is_own_report,
        own.answer_by,
        card,
    ))
}

/// A match whose report is waiting has that report's card.
fn is_to_be_played(own: &MatchView, member: MemberId, affairs: &Affairs) -> bool {
    let is_reported = affairs.results.iter().any(|result| {
        own.results.contains(&result.view.id)
            && !matches!(result.view.state, ResultState::Counted { .. })
    });
    own.is_under_way() && own.has_player(member) && !is_reported
}

fn board_match(signed: &Signed, view: &TournamentView, own: &MatchView) -> Item {
    let language = signed.language;
    let mut card = PageParts::default();
    card.subheading(
        Cell::new(text::title(language, &view.title)).to(format!("competitions/{}", view.id)),
    )
    .text(tournament::fixture(language, own));
    let night = night_of(view, own);
    if let Some((board, date)) = night {
        card.text(say!(
            language,
            "page-card-night",
            board,
            date = text::date(language, date)
        ));
    }
    let last = night.map(|(_, date)| date).or(own.deadline);
    Item::new(true, last.map(|date| signed.club().zone.end_of(date)), card)
}

/// E8: the board and the date of a game in a Swiss.
fn night_of(view: &TournamentView, own: &MatchView) -> Option<(usize, Date)> {
    let mut rounds = view.rounds.iter().zip(&view.swiss.as_ref()?.dates);
    rounds.find_map(|((_, matches), &date)| {
        let at = matches.iter().position(|other| std::ptr::eq(other, own))?;
        Some((at + 1, date))
    })
}

/// E7: a guest's board waits for their answer.
fn match_invitation(signed: &Signed, view: &TournamentView) -> Option<Item> {
    let (language, club) = (signed.language, &signed.club().name);
    let awaited = &view.teams.as_ref()?.awaited;
    awaited.iter().find(|guest| guest.id == signed.me.id)?;
    let mut card = PageParts::default();
    card.text(say!(language, "guest-invited", club, name = &view.title))
        .buttons([button(
            signed,
            say!(language, "page-invitation-accept"),
            "agree",
            view.id,
        )]);
    Some(Item::new(true, None, card))
}
