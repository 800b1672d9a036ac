//! Tells the organisers of a member who has stopped answering, while their games can still be saved.

use super::contents::Notice;
use super::exchange::Exchange;
use super::organiser_news::Concern;
use crate::club::{Alert, Game};
use crate::referee::{Fault, Person, games, members, views};

/// For when a player is sent an alert. It is said once for each silence.
pub(super) fn report(exchange: &mut Exchange<'_>, game: &Game, alert: Alert) -> Result<(), Fault> {
    let is_late = matches!(alert, Alert::Reminder | Alert::FinalWarning);
    let (tx, mut member) = (&exchange.tx, exchange.tx.member(game.mover())?);
    if !is_late {
        return Ok(());
    }
    let Some(since) =
        games::silent_since(tx, &member)?.filter(|&since| member.reported_silent_at < Some(since))
    else {
        return Ok(());
    };
    let mut waiting = views::game_lines(tx, member.id)?;
    waiting.retain(|line| line.is_to_move);
    let concern = Concern::Silent {
        member: Person::in_full(&member),
        since: tx.club().zone.date(since),
        phone: member.phone.clone(),
        games: waiting,
    };
    member.reported_silent_at = Some(tx.now());
    let organisers = exchange.organisers_but(Some(member.id))?;
    members::save(&mut exchange.tx, member);
    exchange.send_each(&organisers, &Notice::Attention(concern))
}
