//! Who hears of what has happened in a game.

use super::member::tell_opponents;
use crate::club::{Game, MemberId};
use crate::notice::office::LastWords;
use crate::notice::{
    Acted, Concern, Exchange, GameNews, Note, Notice, Receipt, Return, daily, silence,
};
use crate::referee::{
    AdjudicationEvent, ConditionChange, Fault, GameAction, GameEvent, HoldCause, Performance,
    Person, views,
};

pub fn announce(exchange: &mut Exchange<'_>, game: &Game, event: GameEvent) -> Result<(), Fault> {
    let mover = game.mover();
    match event {
        GameEvent::Started => tell_both(exchange, game, GameNews::Started),
        GameEvent::StartedWithOthers => exchange.send_about(mover, game, GameNews::Started),
        GameEvent::Adjudication(event) => announce_adjudication(exchange, game, event),
        GameEvent::Acted(performance) => announce_action(exchange, game, *performance),
        GameEvent::Alert(alert) => {
            exchange.send_about(mover, game, GameNews::Alert(alert))?;
            silence::after_alert(exchange, mover, alert)
        }
        GameEvent::Flagged => tell_both(exchange, game, GameNews::Flagged),
        GameEvent::Ruled(ruling, reason) => {
            tell_both(exchange, game, GameNews::Ruled { ruling, reason })
        }
        GameEvent::Back => exchange.send_about(mover, game, GameNews::Back),
        GameEvent::Redated => exchange.send_about(mover, game, GameNews::Redated),
        GameEvent::Held(cause) => announce_hold(exchange, game, cause),
        GameEvent::StillHeld => report_hold(exchange, game),
        // The deadline has moved, so both players are sent it.
        GameEvent::Released => tell_both(exchange, game, GameNews::Released),
    }
}

fn tell_both(exchange: &mut Exchange<'_>, game: &Game, news: GameNews) -> Result<(), Fault> {
    exchange.send_about(game.players.white, game, news.clone())?;
    exchange.send_about(game.players.black, game, news)
}

/// There is one mail for each player, however many moves have followed.
fn announce_action(
    exchange: &mut Exchange<'_>,
    game: &Game,
    performance: Performance,
) -> Result<(), Fault> {
    let Performance {
        by,
        action,
        followed,
        penalty,
        ended_absence,
        is_muted,
        has_changed_game,
    } = performance;
    let (actor, opponent) = (game.players[by], game.players[!by]);
    let mut receipt = Receipt {
        back: None,
        penalty,
        has_prose: exchange.pending.has_other_words,
        is_muted,
    };
    if let Some(event) = ended_absence {
        tell_opponents(exchange, actor, event)?;
        receipt.back = Some(Return {
            event,
            games: views::game_lines(&exchange.tx, actor)?,
        });
    }
    // The opponent never sees conditional moves.
    let public = GameAction {
        conditions: ConditionChange::default(),
        ..action.clone()
    };
    let news = Acted {
        by,
        action: public,
        followed,
        receipt: Receipt::default(),
    };
    let is_routine = game.is_running() && news.is_plain_move();

    let needs_receipt =
        !is_routine || game.waits_for(actor) || action != news.action || receipt.has_news();
    let wishes = exchange.tx.member(actor)?.preferences;
    if needs_receipt || !(wishes.no_receipts || wishes.no_move_mails) {
        exchange.send_about(
            actor,
            game,
            GameNews::Acted(Box::new(Acted {
                by,
                action,
                followed,
                receipt,
            })),
        )?;
    }
    let has_words = news.action.say.is_some();
    if let Some(words) = &news.action.say {
        keep_words(exchange, actor, game, words)?;
    }
    if !(has_words || news.action.is_news() && has_changed_game) {
        return Ok(());
    }
    let wants_no_mail = exchange.tx.member(opponent)?.preferences.no_move_mails;
    if is_routine && wants_no_mail && daily::has_time_to_spare(&exchange.tx, game)? {
        return Ok(());
    }
    if is_routine && !has_words && daily::hold(exchange, game, opponent)? {
        return Ok(());
    }
    exchange.send_about(opponent, game, GameNews::Acted(Box::new(news)))
}

/// Keeps all that a player has said since the move before theirs.
fn keep_words(
    exchange: &mut Exchange<'_>,
    speaker: MemberId,
    game: &Game,
    words: &str,
) -> Result<(), Fault> {
    const MOST_KEPT: usize = 4_000;
    let moves = game.plies.len();
    let is_wanted = |own: &LastWords| own.moves + 1 >= moves && own.text.len() < MOST_KEPT;
    let text = match exchange
        .records
        .last_words(speaker, game.id)?
        .filter(is_wanted)
    {
        Some(earlier) if earlier.moves == moves || !game.waits_for(speaker) => {
            format!("{}\n{words}", earlier.text)
        }
        _ => words.to_owned(),
    };
    exchange
        .pending
        .effects
        .last_words
        .insert((speaker, game.id), LastWords { moves, text });
    Ok(())
}

/// E4: a player never learns of the other's claim or analysis from us.
fn announce_adjudication(
    exchange: &mut Exchange<'_>,
    game: &Game,
    event: AdjudicationEvent,
) -> Result<(), Fault> {
    let news = GameNews::Adjudication(event);
    if let AdjudicationEvent::Claimed(side) = event {
        return exchange.send_about(game.players[side], game, news);
    }
    if event == AdjudicationEvent::Referred {
        let (playing, neutral): (Vec<_>, Vec<_>) = exchange
            .organisers_but(None)?
            .into_iter()
            .partition(|&own| game.side_of(own).is_some());
        if neutral.is_empty() {
            for reader in [game.players.white, game.players.black] {
                let event = if playing.contains(&reader) {
                    AdjudicationEvent::NobodyToDecide
                } else {
                    event
                };
                exchange.send_about(reader, game, GameNews::Adjudication(event))?;
            }
            return Ok(());
        }
        for organiser in neutral {
            let view = views::game_to_rule_on(&exchange.tx, game, Some(organiser))?;
            exchange.send(organiser, Notice::ToAdjudicate(Box::new(view)))?;
        }
    }
    tell_both(exchange, game, news)
}

fn announce_hold(exchange: &mut Exchange<'_>, game: &Game, cause: HoldCause) -> Result<(), Fault> {
    let (mover, zone) = (exchange.tx.member(game.mover())?, exchange.tx.club().zone);
    if let Some(hold) = game.turn.warning.hold() {
        exchange.note(Note::Held {
            cause,
            name: mover.name,
            game: game.id,
            since: zone.date(hold.from),
        });
    }
    exchange.author.get_or_insert((mover.id, None));
    exchange.send_about(game.players[!game.to_move], game, GameNews::Held)?;
    report_hold(exchange, game)
}

fn report_hold(exchange: &mut Exchange<'_>, game: &Game) -> Result<(), Fault> {
    let Some(hold) = game.turn.warning.hold() else {
        return Ok(());
    };
    let mover = exchange.tx.member(game.mover())?;
    let concern = Concern::Unwarned {
        member: Person::in_full(&mover),
        game: views::game_line(&exchange.tx, mover.id, game)?,
        since: hold.from,
        reason: mover.failing.first().map(|failing| failing.reason.clone()),
    };
    exchange.send_each(
        &exchange.organisers_but(Some(mover.id))?,
        &Notice::Attention(concern),
    )
}
