//! What follows when a letter has gone, or has not. The referee learns of it where a deadline was in it (C11).

use crate::club::{Address, Alert, Failing, Game, MemberId};
use crate::notice::{Capacity, Concern, Exchange, GameNews, Letter, Note, Notice};
use crate::referee::{Fault, GameView, Person, Tx, games, members, views};

/// The games whose deadlines a letter gives to the player who is to move, where their positions still stand.
fn games_warned_by(tx: &Tx<'_>, letter: &Letter) -> Result<Vec<Game>, Fault> {
    let mut games = Vec::new();
    for view in letter.own_moves() {
        games.extend(
            tx.game_if_any(view.id)?
                .filter(|game| game.revision == view.revision),
        );
    }
    Ok(games)
}

/// Whether a letter gives a deadline that still matters, so that it must not be given up.
pub fn is_still_needed(tx: &Tx<'_>, letter: &Letter) -> Result<bool, Fault> {
    let is_to_come = letter
        .notice
        .last_date()
        .is_some_and(|date| tx.today() <= date);
    Ok(is_to_come || games_warned_by(tx, letter)?.iter().any(Game::is_running))
}

/// Whether a letter's address still gets its reader's mail, as their own, their contact's or their guardian's.
pub fn is_still_addressed(tx: &Tx<'_>, letter: &Letter) -> Result<bool, Fault> {
    let (member, address) = (tx.member(letter.to.member)?, &letter.to.address);
    Ok(match letter.to.capacity {
        Capacity::Guardian => member.guardian.as_ref() == Some(address),
        _ => members::addresses(tx, &member)?.contains(address),
    })
}

/// Gives a letter that has had to wait the deadlines that hold now. Says whether it is still worth sending.
pub fn bring_up_to_date(tx: &Tx<'_>, letter: &mut Letter) -> Result<bool, Fault> {
    match &mut letter.notice {
        Notice::Game { view, event, .. } => refresh(tx, view, event),
        Notice::Several(news) => {
            for (mut view, event) in std::mem::take(news) {
                if refresh(tx, &mut view, &event)? {
                    news.push((view, event));
                }
            }
            Ok(!news.is_empty())
        }
        _ => Ok(true),
    }
}

fn refresh(tx: &Tx<'_>, view: &mut GameView, event: &GameNews) -> Result<bool, Fault> {
    if let Some(game) = tx.game_if_any(view.id)?
        && game.is_running()
        && game.revision == view.revision
        && view.end.is_none()
    {
        view.copy_clocks(&views::game(tx, &game)?);
        return Ok(true);
    }
    Ok(!matches!(event, GameNews::Alert(alert) if *alert != Alert::Penalty))
}

/// The relay has taken a letter.
pub fn taken(exchange: &mut Exchange<'_>, letter: &Letter) -> Result<(), Fault> {
    let mut has_ended_hold = false;
    for game in games_warned_by(&exchange.tx, letter)? {
        has_ended_hold |= exchange.act(|tx| games::warning_gone(tx, game, letter.written_at))?;
    }
    if has_ended_hold {
        exchange.note(Note::Reached(letter.to.address.clone()));
    }
    Ok(())
}

/// A letter has been refused or put off.
pub fn not_taken(exchange: &mut Exchange<'_>, letter: &Letter) -> Result<(), Fault> {
    for game in games_warned_by(&exchange.tx, letter)? {
        exchange.act(|tx| games::warning_stuck(tx, game, letter.written_at))?;
    }
    Ok(())
}

/// A letter has been taken out of the outbox. The history has it as sent, so it must say otherwise.
pub fn dropped(exchange: &mut Exchange<'_>, letter: &Letter) -> Result<(), Fault> {
    let written_on = exchange.tx.club().zone.date(letter.written_at);
    exchange.note_author(letter.to.member, None);
    exchange.note(Note::Dropped {
        kind: letter.kind().to_string(),
        written_on,
    });
    not_taken(exchange, letter)
}

/// Marks an address as failing, and tells the organisers the first time.
pub fn address_failing(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    address: &Address,
    reason: &str,
) -> Result<(), Fault> {
    let tx = &mut exchange.tx;
    let mut member = tx.member(id)?;
    let is_known = member
        .failing
        .iter()
        .any(|failing| failing.address == *address);
    if is_known || !members::addresses(tx, &member)?.contains(address) {
        return Ok(());
    }
    let failing = Failing {
        address: address.clone(),
        since: tx.now(),
        reason: reason.to_owned(),
    };
    member.failing.push(failing.clone());
    let concern = Concern::FailingAddress {
        member: Person::in_full(&member),
        failing,
        games: views::game_lines(tx, id)?,
    };
    members::save(tx, member);
    exchange.note_author(id, None);
    exchange.note(Note::MailFailed {
        address: address.clone(),
        reason: reason.to_owned(),
    });
    exchange.tell_organisers(&Notice::Attention(concern))
}

/// Takes the mark off an address that mail has reached, or come from.
pub fn address_working(
    exchange: &mut Exchange<'_>,
    id: MemberId,
    address: &Address,
) -> Result<(), Fault> {
    let mut member = exchange.tx.member(id)?;
    if member
        .failing
        .iter()
        .any(|failing| failing.address == *address)
    {
        member.failing.retain(|failing| failing.address != *address);
        members::save(&mut exchange.tx, member);
    }
    Ok(())
}
