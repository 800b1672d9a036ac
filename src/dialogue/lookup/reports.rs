//! Understands a board result as it was told: who, when, and in which competition.

use chrono::TimeDelta;

use super::competitions::{is_any_called, may_mean};
use super::people::{member, other_member};
use crate::chess::Side;
use crate::club::{
    CompetitionId, Encounter, GameResult, Grounds, Ladder, LadderRefusal, MatchId, Member,
    MemberId, Outcome, Play, Tournament,
};
use crate::intent::{LooseDate, Said};
use crate::notice::About;
use crate::referee::{
    CompetitionAction, CompetitionRefusal, Error, Fault, Refusal, ResultClaim, ResultView, Tx,
    ladder, results, tournaments, views,
};

/// For this long after its deadline, a match may be meant by a result that names no competition.
const LATELY_LAPSED: TimeDelta = TimeDelta::days(28);

/// The writer stands for a player who is not named.
pub fn encounter(tx: &Tx<'_>, said: &Said, writer: Option<&Member>) -> Result<Encounter, Error> {
    if let (true, [Some(first), Some(second)]) = (said.is_ambiguous, &said.players) {
        return Err(CompetitionRefusal::BeatOrDrew {
            first: first.clone(),
            second: second.clone(),
        }
        .into());
    }
    let player = |name: &Option<String>| -> Result<MemberId, Error> {
        match (name, writer) {
            (Some(name), Some(writer)) if said.players.contains(&None) => {
                Ok(other_member(tx, writer, name)?.id)
            }
            (Some(name), _) => Ok(member(tx, name)?.id),
            (None, Some(writer)) => Ok(writer.id),
            (None, None) => Err(CompetitionRefusal::VagueResult.into()),
        }
    };
    let players = [player(&said.players[0])?, player(&said.players[1])?];
    if players[0] == players[1] {
        return Err(Refusal::PlayingYourself.into());
    }
    let told = said.date.unwrap_or(LooseDate::TODAY);
    let date = told
        .lately(tx.today(), tx.club().date_order)
        .ok_or(CompetitionRefusal::BadDate)?;
    let white = said
        .colour
        .map(|(who, side)| players[(who + usize::from(side == Side::Black)) % 2]);
    Ok(Encounter {
        players,
        outcome: said.outcome,
        white,
        date,
    })
}

/// Whether a result names this competition, or none.
pub fn is_named(tx: &Tx<'_>, said: &Said, competition: CompetitionId) -> Result<bool, Fault> {
    match &said.competition {
        Some(text) => may_mean(tx, text, competition),
        None => Ok(true),
    }
}

/// A report that this one repeats or contradicts. `reporter` is the player who makes this one, if one does.
pub fn earlier_report(
    tx: &Tx<'_>,
    told: Encounter,
    said: &Said,
    reporter: Option<MemberId>,
) -> Result<Option<GameResult>, Fault> {
    for earlier in results::recent(tx)?.into_iter().rev() {
        if !earlier.stands()
            || earlier.game.is_some()
            || !earlier.encounter.is_between(told.players)
        {
            continue;
        }
        let is_replayed = results::is_followed_by_rematch(tx, &earlier)?;
        let is_echo = earlier.encounter.has_outcome_of(told)
            && results::can_be_disputed(tx, &earlier)
            && !may_have_met_since(tx, &earlier)?
            // Whoever has spoken of a drawn game already means its replay.
            && !(is_replayed && results::has_spoken_of(tx, &earlier, reporter));
        let is_same_game = match said.date {
            _ if earlier.encounter.date == told.date => true,
            // With no date given, it may be about a game of the last few days.
            None => earlier.is_pending() || is_echo,
            // Two people can remember one game on two dates.
            Some(_) => earlier.is_pending() && is_echo && earlier.reporter != reporter,
        };
        let is_next_game = is_replayed && told.outcome != Outcome::Draw;
        if is_same_game && !is_next_game && is_named(tx, said, earlier.competition)? {
            return Ok(Some(earlier));
        }
    }
    Ok(None)
}

/// What a player's report of their own game amounts to, and whether it is in doubt which game they mean.
pub fn own_report(
    tx: &Tx<'_>,
    player: MemberId,
    said: &Said,
    told: Encounter,
) -> Result<(CompetitionAction, bool), Error> {
    let Some(earlier) = earlier_report(tx, told, said, Some(player))? else {
        return Ok((CompetitionAction::Report(claim(tx, said, told)?), false));
    };
    let is_repeat = earlier.encounter.has_outcome_of(told);
    let has_other_date = said.date.is_some() && earlier.encounter.date != told.date;
    if earlier.is_pending() && earlier.reporter != Some(player) {
        let view = Box::new(views::result(tx, &earlier)?);
        let answer = if is_repeat {
            CompetitionAction::Confirm(view)
        } else {
            CompetitionAction::Dispute(view, Some(Grounds::Account(told)))
        };
        return Ok((answer, has_other_date));
    }
    if is_repeat && !may_be_replay(tx, &earlier, told)? {
        return Err(results::already_reported(tx, &earlier));
    }
    Ok((
        CompetitionAction::Report(claim(tx, said, told)?),
        is_repeat || has_other_date,
    ))
}

/// K6: whether a report that is like an earlier one may be of the replay on the same evening.
pub fn may_be_replay(tx: &Tx<'_>, earlier: &GameResult, told: Encounter) -> Result<bool, Fault> {
    Ok(earlier.encounter.date == told.date && results::is_followed_by_rematch(tx, earlier)?)
}

/// Whether the two could have met again since: on the ladder after other games (L9), or elsewhere.
fn may_have_met_since(tx: &Tx<'_>, earlier: &GameResult) -> Result<bool, Fault> {
    let [one, other] = earlier.encounter.players;
    let is_later_game = |later: &GameResult| {
        later.id > earlier.id
            && later.stands()
            && (later.encounter.involves(one) || later.encounter.involves(other))
    };
    if earlier.encounter.outcome == Outcome::Forfeit
        || tx.results(earlier.competition)?.iter().any(is_later_game)
    {
        return Ok(true);
    }
    Ok(tournaments::open_matches(tx, earlier.encounter)?
        .iter()
        .any(|(tournament, _)| tournament.id != earlier.competition))
}

/// The competitions that a game may belong to, each with how it is played.
fn competitions_for(
    tx: &Tx<'_>,
    said: &Said,
    encounter: Encounter,
) -> Result<Vec<(CompetitionId, Play)>, Error> {
    let (mut choices, mut is_expected) = (Vec::new(), false);
    for (tournament, id) in matches(tx, said, encounter)? {
        is_expected |= tournament.play == Play::Board && tournament[id].pairing.is_some();
        choices.push((tournament.id, tournament.play));
    }
    let has_begun = |season: &Ladder| {
        season
            .started_on
            .is_some_and(|first| first <= encounter.date)
    };
    if let Some(season) = tx.ladders()?.into_iter().rfind(has_begun)
        && is_named(tx, said, season.id)?
    {
        let (choice, is_running) = ((season.id, season.play), season.is_running());
        let has_no_rival = choices.iter().all(|&(_, play)| play == Play::Email);
        let is_rival = || -> Result<bool, Fault> {
            let field = ladder::field(tx, season)?;
            // Beside a match that the two have been told to play, only a game within the ladder's rules is a rival.
            Ok(if is_expected {
                field.check_played(encounter, said.declined_at).is_ok()
            } else {
                field.check_belongs(encounter).is_ok()
            })
        };
        if has_no_rival || is_running && is_rival()? {
            choices.push(choice);
        }
    }
    Ok(choices)
}

fn at_the_board(choices: &[(CompetitionId, Play)]) -> Vec<CompetitionId> {
    choices
        .iter()
        .filter(|(_, play)| *play == Play::Board)
        .map(|&(id, _)| id)
        .collect()
}

/// The competitions that a new result could count in. There are none for a game that has been reported already.
pub fn rival_competitions(
    tx: &Tx<'_>,
    said: &Said,
    told: Encounter,
    reporter: Option<MemberId>,
) -> Result<Vec<CompetitionId>, Error> {
    if earlier_report(tx, told, said, reporter)?.is_some() {
        return Ok(Vec::new());
    }
    Ok(at_the_board(&competitions_for(tx, said, told)?))
}

/// Finds the competition that a game belongs to. Where it could be another, we ask.
pub fn claim(tx: &Tx<'_>, said: &Said, encounter: Encounter) -> Result<ResultClaim, Error> {
    let choices = competitions_for(tx, said, encounter)?;
    match (&at_the_board(&choices)[..], choices.first()) {
        (&[competition], _) => Ok(ResultClaim {
            competition,
            encounter,
            declined_at: said.declined_at,
        }),
        ([], Some(&(by_email, _))) => {
            Err(CompetitionRefusal::PlayedByEmail(tournaments::title_of(tx, by_email)?).into())
        }
        ([], None) => match &said.competition {
            Some(text) if !is_any_called(tx, text)? => {
                Err(CompetitionRefusal::NoSuchCompetition(text.clone()).into())
            }
            _ if is_before_the_ladder(tx, said, encounter)? => Err(CompetitionRefusal::Ladder {
                refusal: LadderRefusal::OutOfSeason,
                targets: None,
            }
            .into()),
            _ => Err(results::nothing_to_play(tx, encounter)),
        },
        (several, _) => {
            let titles = several.iter().map(|&id| tournaments::title_of(tx, id));
            Err(CompetitionRefusal::WhichGame(titles.collect::<Result<_, _>>()?).into())
        }
    }
}

/// Whether only its date keeps a game off the ladder that is running.
fn is_before_the_ladder(tx: &Tx<'_>, said: &Said, encounter: Encounter) -> Result<bool, Fault> {
    match tx.ladders()?.pop().filter(Ladder::is_running) {
        Some(season) if season.started_on > Some(encounter.date) => is_named(tx, said, season.id),
        _ => Ok(false),
    }
}

/// The matches that a game may belong to. Of those that ran out of time, only the latest is meant.
fn matches(
    tx: &Tx<'_>,
    said: &Said,
    encounter: Encounter,
) -> Result<Vec<(Tournament, MatchId)>, Fault> {
    if encounter.outcome == Outcome::Forfeit {
        return Ok(Vec::new());
    }
    let is_lately = |(tournament, id): &(Tournament, MatchId)| {
        tournament[*id]
            .deadline
            .is_some_and(|last| encounter.date <= last + LATELY_LAPSED)
    };
    let mut open = Vec::new();
    for found in tournaments::open_matches(tx, encounter)? {
        if is_named(tx, said, found.0.id)? {
            open.push(found);
        }
    }
    for found in tournaments::lapsed_matches(tx, encounter)?
        .into_iter()
        .rev()
    {
        let is_meant = is_lately(&found) || said.competition.is_some() && open.is_empty();
        if is_meant && is_named(tx, said, found.0.id)? {
            open.push(found);
            break;
        }
    }
    Ok(open)
}

/// The result that `confirm` or `dispute` means: the one named, the answered mail's, or the only one.
pub fn result_to_answer(
    tx: &Tx<'_>,
    writer: &Member,
    text: Option<&str>,
    about: About,
    is_confirming: bool,
) -> Result<Box<ResultView>, Error> {
    let named = match (text, about) {
        (Some(text), _) => text.parse().ok(),
        (None, About::Result(id)) => Some(id),
        (None, _) => None,
    };
    if let Some(id) = named {
        return Ok(Box::new(views::result(tx, &results::named(tx, id)?)?));
    }
    let mut choices = results::recent(tx)?;
    choices.retain(|result| {
        result.encounter.involves(writer.id)
            && result.stands()
            && result.game.is_none()
            && result.reporter != Some(writer.id)
    });
    if let Some(text) = text {
        let other = other_member(tx, writer, text)?.id;
        choices.retain(|result| result.encounter.involves(other));
    }
    if is_confirming || choices.iter().any(GameResult::is_pending) {
        choices.retain(GameResult::is_pending);
    }
    if !is_confirming {
        choices.retain(|result| !result.is_disputed && results::can_be_disputed(tx, result));
    }
    match &choices[..] {
        [] => Err(CompetitionRefusal::NoResultToAnswer.into()),
        [only] => Ok(Box::new(views::result(tx, only)?)),
        several => Err(CompetitionRefusal::WhichResult(views::results(tx, several)?).into()),
    }
}
