//! Finds the competition that is meant: by its id, written `3` or `#3`, or by words of its title.

use crate::club::names::{words, words_spelt_out};
use crate::club::{CompetitionId, Tournament, TournamentKind};
use crate::intent::{CompetitionInstruction, Instruction, Intent, Question};
use crate::referee::{
    Action, CompetitionAction, CompetitionRefusal, Error, Fault, Tx, ladder, tournaments,
};

fn telling_words(text: &str) -> Vec<String> {
    words(text)
        .into_iter()
        .filter(|word| word != "the")
        .collect()
}

fn id_in(text: &str) -> Option<CompetitionId> {
    // A bare number that may be a year is a word of a title.
    let is_year = text
        .trim()
        .parse()
        .is_ok_and(|number: u32| (1_900..2_200).contains(&number));
    text.trim().parse().ok().filter(|_| !is_year)
}

pub fn is_ladder(text: &str) -> bool {
    let mut words = telling_words(text);
    words.retain(|word| word != "club");
    words == ["ladder"]
}

/// The words of a tournament's title, and those for its kind.
fn words_for(tournament: &Tournament) -> Vec<String> {
    let kind: &[&str] = match tournament.kind {
        TournamentKind::Cup => &["cup", "handicap"],
        TournamentKind::Championship => &["championship", "club"],
        TournamentKind::PlayOff(_) => &["playoff"],
        TournamentKind::Event => &["event", tournament.format.name()],
    };
    let title = tournament.title.to_string();
    let mut own = telling_words(&title);
    own.extend(words_spelt_out(&title));
    own.extend(kind.iter().map(|&word| word.to_owned()));
    own
}

fn is_called(tournament: &Tournament, text: &str) -> bool {
    let own = words_for(tournament);
    telling_words(text).iter().all(|word| own.contains(word))
}

pub(super) fn is_any_called(tx: &Tx<'_>, text: &str) -> Result<bool, Fault> {
    Ok(is_ladder(text) || id_in(text).is_some() || !called(tx.tournaments()?, text).is_empty())
}

/// The words that each reading of a question may be picked by, where they are one result in several competitions.
pub fn words_to_choose_by(tx: &Tx<'_>, question: &Question) -> Result<Vec<Vec<String>>, Fault> {
    let mut choices = Vec::new();
    for intent in question.intents.iter().filter(|_| question.is_choice) {
        let id = match intent {
            Intent::Act(Action::Competition(CompetitionAction::Report(claim))) => {
                Some(claim.competition)
            }
            Intent::Instruct { instruction, .. } => match &**instruction {
                Instruction::Competition(CompetitionInstruction::Record(said)) => {
                    said.competition.as_deref().and_then(id_in)
                }
                _ => None,
            },
            _ => None,
        };
        let Some(id) = id else {
            return Ok(Vec::new());
        };
        choices.push(
            tx.tournament_if_any(id)?
                .map_or_else(|| words("ladder"), |own| words_for(&own)),
        );
    }
    Ok(choices)
}

fn is_whole_title(tournament: &Tournament, text: &str) -> bool {
    let title = tournament.title.to_string();
    [words_spelt_out(&title).join(" "), title]
        .iter()
        .any(|own| telling_words(own) == telling_words(text))
}

/// Those that a text fits. A whole title rules out the rest, so that "Cup" is never "Junior Cup" beside it.
fn called(mut among: Vec<Tournament>, text: &str) -> Vec<Tournament> {
    if let Some(id) = id_in(text) {
        among.retain(|tournament| tournament.id == id);
    } else if among.iter().any(|own| is_whole_title(own, text)) {
        among.retain(|tournament| is_whole_title(tournament, text));
    } else {
        among.retain(|tournament| is_called(tournament, text));
    }
    among
}

/// Whether a text can mean a competition, be it a tournament or a season of the ladder.
pub(super) fn may_mean(tx: &Tx<'_>, text: &str, id: CompetitionId) -> Result<bool, Fault> {
    let Some(tournament) = tx.tournament_if_any(id)? else {
        return Ok(is_ladder(text) || id_in(text) == Some(id));
    };
    let mut rivals = tournaments::live(tx)?;
    rivals.push(tournament);
    Ok(called(rivals, text).iter().any(|own| own.id == id))
}

/// One that is still going if any fits, and otherwise the latest that was played.
pub fn tournament(tx: &Tx<'_>, text: &str) -> Result<Tournament, Error> {
    suitable_tournament(tx, text, |_| true)
}

/// One that is still going and suits the command, if any fits. Any other is found too, for the referee to refuse.
pub fn suitable_tournament(
    tx: &Tx<'_>,
    text: &str,
    suits: impl Fn(&Tournament) -> bool,
) -> Result<Tournament, Error> {
    let mut live = called(tournaments::live(tx)?, text);
    if live.iter().any(&suits) {
        live.retain(suits);
    }
    if live.len() > 1 {
        let titles = live.into_iter().map(|tournament| tournament.title);
        return Err(CompetitionRefusal::WhichCompetition(titles.collect()).into());
    }
    if let Some(only) = live.pop() {
        return Ok(only);
    }
    called(tx.tournaments()?, text)
        .into_iter()
        .max_by_key(|tournament| (tournament.is_drawn(), tournament.id))
        .ok_or_else(|| CompetitionRefusal::NoSuchCompetition(text.to_owned()).into())
}

/// `ladder`, `ladder 2` for an earlier season, a tournament's name, or the id of either.
pub fn competition(tx: &Tx<'_>, text: &str) -> Result<CompetitionId, Error> {
    if let Some(id) = id_in(text)
        && ladder::by_id(tx, id)?.is_some()
    {
        return Ok(id);
    }
    if is_ladder(text) {
        return Ok(ladder::season(tx, None)?.id);
    }
    if let Some(rest) = text.to_lowercase().strip_prefix("ladder") {
        let season = rest.trim().parse().ok();
        if season.is_some() {
            return Ok(ladder::season(tx, season)?.id);
        }
    }
    Ok(tournament(tx, text)?.id)
}
