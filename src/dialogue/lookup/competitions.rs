//! Finds the competition that is meant.

use crate::club::names::words;
use crate::club::{CompetitionId, Tournament, TournamentKind};
use crate::referee::{CompetitionRefusal, Error, Fault, Tx, ladder, tournaments};

fn telling_words(text: &str) -> Vec<String> {
    words(text)
        .into_iter()
        .filter(|word| word != "the")
        .collect()
}

pub fn is_ladder(text: &str) -> bool {
    let mut words = telling_words(text);
    words.retain(|word| word != "club");
    words == ["ladder"]
}

/// Whether each word of a text is one of a tournament's title, or a word for its kind.
fn is_called(tournament: &Tournament, text: &str) -> bool {
    let kind: &[&str] = match tournament.kind {
        TournamentKind::Cup => &["cup", "handicap"],
        TournamentKind::Championship => &["championship", "club"],
        TournamentKind::PlayOff(_) => &["playoff"],
    };
    let own = telling_words(&tournament.title.to_string());
    telling_words(text)
        .iter()
        .all(|word| kind.contains(&word.as_str()) || own.contains(word))
}

/// Whether a text can mean a competition, be it a tournament or a season of the ladder.
pub(super) fn may_mean(tx: &Tx<'_>, text: &str, id: CompetitionId) -> Result<bool, Fault> {
    Ok(match tx.tournament_if_any(id)? {
        Some(tournament) => is_called(&tournament, text),
        None => is_ladder(text),
    })
}

/// The one among these that a text means; none if it fits none.
fn pick(mut among: Vec<Tournament>, text: &str) -> Result<Option<Tournament>, CompetitionRefusal> {
    among.retain(|tournament| is_called(tournament, text));
    let wanted = telling_words(text);
    let is_whole_title =
        |tournament: &Tournament| telling_words(&tournament.title.to_string()) == wanted;
    if wanted.len() > 1 && among.iter().any(is_whole_title) {
        among.retain(is_whole_title);
    }
    if among.len() > 1 {
        return Err(CompetitionRefusal::WhichCompetition(
            among
                .into_iter()
                .map(|tournament| tournament.title)
                .collect(),
        ));
    }
    Ok(among.pop())
}

/// One that is still going if any fits, and otherwise the latest.
pub fn tournament(tx: &Tx<'_>, text: &str) -> Result<Tournament, Error> {
    if let Some(live) = pick(tournaments::live(tx)?, text)? {
        return Ok(live);
    }
    let latest = tx
        .tournaments()?
        .into_iter()
        .rfind(|tournament| is_called(tournament, text));
    latest.ok_or_else(|| CompetitionRefusal::NoSuchCompetition(text.to_owned()).into())
}

/// One that is still going and suits the command, if any fits. Any other is found too, for the referee to refuse.
pub fn suitable_tournament(
    tx: &Tx<'_>,
    text: &str,
    suits: impl Fn(&Tournament) -> bool,
) -> Result<Tournament, Error> {
    let mut suitable = tournaments::live(tx)?;
    suitable.retain(suits);
    match pick(suitable, text)? {
        Some(found) => Ok(found),
        None => tournament(tx, text),
    }
}

/// `ladder`, `ladder 2` for an earlier season, or a tournament's name.
pub fn competition(tx: &Tx<'_>, text: &str) -> Result<CompetitionId, Error> {
    if let Some(rest) = text.to_lowercase().strip_prefix("ladder") {
        let season = rest.trim().parse().ok();
        if season.is_some() || rest.trim().is_empty() {
            return Ok(ladder::season(tx, season)?.id);
        }
    }
    Ok(tournament(tx, text)?.id)
}
