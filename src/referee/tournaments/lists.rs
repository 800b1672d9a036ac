//! E3: standing lists, which start a section whenever enough players of their class have entered.

use super::checks::check_eligible;
use super::draw::{DrawMethod, seat};
use super::event::TournamentEvent;
use super::follow_ups::next_class;
use super::opening::{Terms, create, is_in_use};
use super::records::live;
use crate::club::{Member, MemberId, RatingClass, Setup, Title, Tournament};
use crate::referee::event::Event;
use crate::referee::fault::Fault;
use crate::referee::ratings::RatingList;
use crate::referee::refusal::{CompetitionRefusal, Error};
use crate::referee::tx::Tx;

pub(super) fn check_class(tx: &Tx<'_>, list: &Tournament, member: &Member) -> Result<(), Error> {
    let Some(class) = list
        .setup
        .list
        .map(|own| own.class)
        .filter(|&class| class != RatingClass::default())
    else {
        return Ok(());
    };
    let rating = RatingList::replay(tx)?.of(member).rating();
    if class.contains(rating) || is_promoted(tx, list, member.id)? {
        return Ok(());
    }
    let others = live(tx)?.into_iter().filter(|other| {
        other
            .setup
            .list
            .is_some_and(|own| own.class.contains(rating))
    });
    let others = others.map(|other| other.title).collect();
    Err(CompetitionRefusal::OutOfClass {
        competition: list.title.clone(),
        class,
        rating,
        others,
    }
    .into())
}

/// Each win in the class below earns one section in this one.
fn is_promoted(tx: &Tx<'_>, list: &Tournament, member: MemberId) -> Result<bool, Fault> {
    let all = tx.tournaments()?;
    let is_won_below = |section: &&Tournament| {
        section
            .winners
            .as_ref()
            .is_some_and(|winners| winners.contains(&member))
            && next_class(&all, section) == Some(list.id)
    };
    let last_win = all
        .iter()
        .filter(is_won_below)
        .filter_map(|section| section.ended_on)
        .max();
    let is_since = |section: &Tournament| {
        section.setup.from_list == Some(list.id)
            && section.entrants.contains(&member)
            && section.drawn_on >= last_win
    };
    Ok(last_win.is_some() && !all.iter().any(is_since))
}

/// Takes the players off the list. One who can no longer play is dropped from it, and holds nobody up.
pub(super) fn start_section_if_full(tx: &mut Tx<'_>, list: &mut Tournament) -> Result<(), Error> {
    let Some(mut standing) = list
        .setup
        .list
        .filter(|own| list.entrants.len() >= own.size)
    else {
        return Ok(());
    };
    for id in list.entrants.clone() {
        if check_eligible(tx, list, &tx.member(id)?).is_err() {
            list.entrants.retain(|&entrant| entrant != id);
            tx.emit(Event::Tournament(list.id, TournamentEvent::Withdrawn(id)));
            return Ok(());
        }
    }
    let title = loop {
        standing.sections_started += 1;
        let title = Title::Named(format!("{} {}", list.title, standing.sections_started));
        if !is_in_use(tx, &title)? {
            break title;
        }
    };
    list.setup.list = Some(standing);
    let setup = Setup {
        list: None,
        from_list: Some(list.id),
        seed: tx.moment().lot >> 16,
        ..list.setup.clone()
    };
    let ends = setup.end_date(tx.today());
    let terms = Terms {
        title,
        kind: list.kind,
        format: Some(list.format),
        play: list.play,
        rate: list.rate,
        closes: None,
        setup,
    };
    let section = Tournament {
        entrants: std::mem::take(&mut list.entrants),
        ..create(tx, terms)?
    };
    seat(tx, section, &DrawMethod::Lot { seed: None }, &[ends])
}
