//! K1, E1: opening a tournament for entries.

use super::event::TournamentEvent;
use super::pairing::{Occasion, advance};
use super::records::live;
use crate::club::{
    CompetitionId, Date, Format, Play, Setup, TimeControl, Title, Tournament, TournamentKind, names,
};
use crate::referee::event::Event;
use crate::referee::fault::Fault;
use crate::referee::games;
use crate::referee::refusal::{CompetitionError, Error, Unfit};
use crate::referee::tx::Tx;

/// How an organiser wants a tournament to be played.
pub struct Terms {
    pub title: Title,
    pub kind: TournamentKind,
    /// With none, it has the usual format of its kind.
    pub format: Option<Format>,
    pub play: Play,
    pub rate: TimeControl,
    pub closes: Option<Date>,
    pub setup: Setup,
}

pub fn open(tx: &mut Tx<'_>, terms: Terms) -> Result<CompetitionId, Error> {
    let tournament = create(tx, terms)?;
    let id = tournament.id;
    tx.emit(Event::Tournament(id, TournamentEvent::Opened));
    advance(tx, tournament, Occasion::Change)?;
    Ok(id)
}

/// Makes one with the next id, and tells nobody.
pub(super) fn create(tx: &mut Tx<'_>, terms: Terms) -> Result<Tournament, Error> {
    let Terms {
        title,
        kind,
        format,
        play,
        rate,
        closes,
        setup,
    } = terms;
    let format = format.unwrap_or(kind.formats()[0]);
    if !kind.formats().contains(&format) {
        return Err(CompetitionError::CupIsKnockout.into());
    }
    if is_in_use(tx, &title)? {
        return Err(CompetitionError::NameInUse(title).into());
    }
    if closes.is_some() && setup.ends.is_some() && setup.ends <= closes {
        return Err(CompetitionError::Unfit(Unfit::EndBeforeClose).into());
    }
    let rate = games::check_rate(tx, rate)?;
    let id = CompetitionId(tx.next_id(|counters| &mut counters.competition)?);
    Ok(Tournament {
        setup,
        ..Tournament::new(id, title, kind, format, play, rate, closes)
    })
}

pub(super) fn is_in_use(tx: &Tx<'_>, title: &Title) -> Result<bool, Fault> {
    let words = |title: &Title| names::words(&title.to_string());
    let (wanted, in_use) = (words(title), live(tx)?.into_iter().map(|other| other.title));
    Ok(in_use
        .chain([Title::Ladder])
        .any(|other| words(&other) == wanted))
}
