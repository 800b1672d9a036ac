//! Tells the organisers of a member who has stopped answering, while their games can still be saved.

use super::contents::Notice;
use super::exchange::Exchange;
use super::organiser_news::Concern;
use crate::club::{Alert, GameId, MemberId, TimeControl};
use crate::referee::{Fault, Person, games, members, views};

/// For when a player is sent an alert.
pub(super) fn after_alert(
    exchange: &mut Exchange<'_>,
    player: MemberId,
    alert: Alert,
) -> Result<(), Fault> {
    match alert {
        Alert::Reminder | Alert::FinalWarning => report(exchange, player),
        Alert::EarlyWarning | Alert::Penalty => Ok(()),
    }
}

/// The hourly job's look at a game under a short control, whose last warning goes too early to show a silence.
pub fn review(exchange: &mut Exchange<'_>, id: GameId) -> Result<(), Fault> {
    let (tx, game) = (&exchange.tx, exchange.tx.game(id)?);
    if game.rate.shorter_silence().is_none() || !game.waits_for(game.mover()) {
        return Ok(());
    }
    match games::clock(tx, &game)?.early_silence_at() {
        Some(at) if at <= tx.now() => report(exchange, game.mover()),
        _ => Ok(()),
    }
}

/// It is said once for each silence, and no more than once a week of a player who always moves late.
fn report(exchange: &mut Exchange<'_>, player: MemberId) -> Result<(), Fault> {
    let (tx, mut member) = (&exchange.tx, exchange.tx.member(player)?);
    let is_news = |&since: &_| {
        member.reported_silent_at < Some(since)
            && member.reported_silent_at <= Some(tx.now() - TimeControl::LONG_SILENCE)
    };
    let Some(since) = games::silent_since(tx, &member)?.filter(is_news) else {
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
