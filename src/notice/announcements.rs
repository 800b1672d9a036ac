//! An organiser's own words, to every member or to the players of one competition.

use std::collections::BTreeSet;

use super::club_news::ClubNews;
use super::contents::Notice;
use super::exchange::Exchange;
use super::mailing::MailingContents;
use crate::club::{CompetitionId, MemberId};
use crate::referee::{AdminError, Error, Fault, Tx, ladder, members, tournaments};

/// Returns how many members it goes to.
pub fn send(
    exchange: &mut Exchange<'_>,
    from: Option<MemberId>,
    to: Option<CompetitionId>,
    text: &str,
) -> Result<usize, Error> {
    let tx = &exchange.tx;
    let news = ClubNews::Words {
        from: from
            .map(|id| tx.person(id))
            .transpose()?
            .map(|person| person.name),
        to: to.map(|id| tournaments::title_of(tx, id)).transpose()?,
        text: text.to_owned(),
    };
    let players = to.map(|id| players_of(tx, id)).transpose()?;
    let mut readers = Vec::new();
    for member in members::active(tx)? {
        let is_meant = players
            .as_ref()
            .is_none_or(|players| players.contains(&member.id));
        if is_meant && !members::addresses(tx, &member)?.is_empty() {
            readers.push(member.id);
        }
    }
    if readers.is_empty() {
        return Err(AdminError::NobodyToTell.into());
    }
    exchange.send_to_all(
        &readers,
        MailingContents::Same(Box::new(Notice::Club(news))),
    )?;
    Ok(readers.len())
}

fn players_of(tx: &Tx<'_>, id: CompetitionId) -> Result<BTreeSet<MemberId>, Fault> {
    if let Some(season) = ladder::by_id(tx, id)? {
        return Ok(BTreeSet::from_iter(ladder::order(tx, &season)?));
    }
    let tournament = tournaments::by_id(tx, id)?;
    Ok(tournament
        .entrants
        .iter()
        .copied()
        .filter(|&own| tournament.has_player(own))
        .collect())
}
