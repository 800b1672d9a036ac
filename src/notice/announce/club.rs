//! Who hears of what concerns the whole club.

use crate::club::{Member, MemberId, Tournament};
use crate::notice::club_news::ClubNews;
use crate::notice::contents::Notice;
use crate::notice::exchange::Exchange;
use crate::notice::mailing::MailingContents;
use crate::referee::{ClubEvent, EventTerms, Fault, Tx, members, tournaments};

pub fn announce(exchange: &mut Exchange<'_>, event: ClubEvent) -> Result<(), Fault> {
    let news = match event {
        ClubEvent::Closed(dates) if dates.last < exchange.tx.today() => return Ok(()),
        ClubEvent::Closed(dates) => ClubNews::Closed(dates),
        ClubEvent::RulesChanged(changes) => ClubNews::RulesChanged(changes),
    };
    tell(exchange, &news, |_, _| true)
}

/// Those who could not enter are spared the news.
pub fn announce_entries(exchange: &mut Exchange<'_>, tournament: &Tournament) -> Result<(), Fault> {
    let Tournament {
        kind,
        format,
        play,
        closes,
        ..
    } = *tournament;
    let news = ClubNews::EntriesOpen {
        id: Some(tournament.id),
        title: tournament.title.clone(),
        kind,
        format,
        play,
        closes,
        terms: EventTerms::of(tournament),
    };
    tell(exchange, &news, |tx, member| {
        tournaments::check_eligible(tx, tournament, member).is_ok()
    })
}

fn tell(
    exchange: &mut Exchange<'_>,
    news: &ClubNews,
    is_concerned: impl Fn(&Tx<'_>, &Member) -> bool,
) -> Result<(), Fault> {
    let mut members = members::active(&exchange.tx)?;
    members.retain(|member| is_concerned(&exchange.tx, member));
    let readers: Vec<MemberId> = members.iter().map(|member| member.id).collect();
    exchange.send_to_all(
        &readers,
        MailingContents::Same(Box::new(Notice::Club(news.clone()))),
    )
}
