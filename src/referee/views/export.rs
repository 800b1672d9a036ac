//! Games as PGN. Its tags are the same in every language.

use std::collections::BTreeSet;

use crate::chess::{BySide, pgn};
use crate::club::{CompetitionId, Ending, Game, Play, Ply, Span};
use crate::referee::{Fault, Tx, ladder, tournaments};

/// `is_timed` adds to each move the thinking time that it took, and when it was made.
pub fn pgn(tx: &Tx<'_>, games: &[Game], is_timed: bool) -> Result<String, Fault> {
    games
        .iter()
        .map(|game| record(tx, game, is_timed))
        .collect()
}

fn record(tx: &Tx<'_>, game: &Game, is_timed: bool) -> Result<String, Fault> {
    let mut comments = Vec::new();
    for (index, ply) in game.plies.iter().enumerate() {
        comments.push(if is_timed && index >= game.imported.max(game.set_plies) {
            timing(ply)
        } else {
            String::new()
        });
    }
    let date = |time| tx.club().zone.date(time).format("%Y.%m.%d").to_string();
    let event = match game.competition {
        Some(id) => tournaments::title_of(tx, id)?.to_string(),
        None => pgn::FRIENDLY.to_owned(),
    };
    let players = BySide::try_new_with(|side| tx.member(game.players[side]))?;
    let result = game.result().to_string();
    let mut tags = vec![
        ("Event", event),
        ("Site", tx.club().name.clone()),
        ("Date", date(game.started_at)),
        ("Round", "-".to_owned()),
        ("White", players.white.public_name().to_string()),
        ("Black", players.black.public_name().to_string()),
        ("Result", result.clone()),
        ("Mode", "EM".to_owned()),
        ("TimeControl", game.rate.pgn_tag(game.rules)),
    ];
    if game.rate.period_days().is_none() {
        tags.push(("TimeRules", game.rate.to_string()));
    }
    if let Some(end) = game.end {
        let termination = match end.ending {
            Ending::Time => "time forfeit",
            Ending::Ruling => "adjudication",
            _ => "normal",
        };
        tags.extend([
            ("EndDate", date(end.at)),
            ("Termination", termination.to_owned()),
        ]);
    }
    Ok(pgn::write(&tags, &game.line()?, &comments, &result))
}

fn timing(ply: &Ply) -> String {
    let Span(spent) = ply.charge.unwrap_or_default().spent;
    let (hours, minutes, seconds) = (spent / 3_600, spent / 60 % 60, spent % 60);
    format!(
        "[%emt {hours}:{minutes:02}:{seconds:02}] {}",
        ply.at.format("%Y-%m-%dT%H:%M:%SZ")
    )
}

/// A competition's games by email, in order. They are found through its players, so that no other game is read.
pub fn games_in(tx: &Tx<'_>, id: CompetitionId) -> Result<Vec<Game>, Fault> {
    let mut players = Vec::new();
    if let Some(season) = ladder::by_id(tx, id)?.filter(|season| season.play == Play::Email) {
        players.extend(season.placings.iter().map(|placing| placing.member));
        players.extend(season.first_order);
    }
    if let Some(tournament) = tx
        .tournament_if_any(id)?
        .filter(|tournament| tournament.play == Play::Email)
    {
        players.extend(tournament.entrants);
    }
    let mut ids = BTreeSet::new();
    for player in players {
        ids.extend(tx.game_ids_of(player, false)?);
    }
    let mut games = ids
        .into_iter()
        .map(|id| tx.game(id))
        .collect::<Result<Vec<_>, _>>()?;
    games.retain(|game| game.competition == Some(id));
    Ok(games)
}
