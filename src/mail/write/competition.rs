//! The competitions' refusals and questions, in words.

use super::phrase;
use crate::club::{Club, LadderRefusal, ResultState};
use crate::referee::{CompetitionAction, CompetitionRefusal};

/// An action, to follow "Do you want to".
pub(super) fn wish(action: &CompetitionAction) -> String {
    match action {
        CompetitionAction::EnterLadder => "enter the ladder".to_owned(),
        CompetitionAction::LeaveLadder => "leave the ladder, and give up your rung".to_owned(),
        CompetitionAction::PauseLadder(is_paused) => {
            format!(
                "{} on the ladder",
                if *is_paused { "pause" } else { "play again" }
            )
        }
        CompetitionAction::Challenge(opponent) => {
            format!("challenge {} on the ladder", opponent.name)
        }
        CompetitionAction::WithdrawChallenge { other, .. } => {
            format!("call off your ladder game with {}", other.name)
        }
        CompetitionAction::Enter(named) => format!(
            "enter {}",
            phrase::list(named.iter().map(|(_, name)| name), "and")
        ),
        CompetitionAction::Withdraw(_, name) => format!("withdraw from {name}"),
        CompetitionAction::Report(claim) => {
            format!("report a game played, in which {}", claim.summary)
        }
        CompetitionAction::Confirm(result) => format!("confirm that {result}"),
        CompetitionAction::Dispute(result) => format!("dispute that {result}"),
        CompetitionAction::Digest(is_wanted) => format!(
            "{} the weekly digest",
            if *is_wanted { "get" } else { "stop" }
        ),
        CompetitionAction::ShowLadder | CompetitionAction::ShowTournament(_) => {
            "see how it stands".to_owned()
        }
    }
}

pub(super) fn explain(club: &Club, refusal: &CompetitionRefusal) -> String {
    match refusal {
        CompetitionRefusal::NoLadder => "No ladder is running just now.".to_owned(),
        CompetitionRefusal::Ladder { refusal, targets } => {
            let targets = targets.as_ref().map(|targets| match targets.as_slice() {
                [] => " There is nobody whom you can challenge just now.".to_owned(),
                names => format!(" You can challenge {}.", phrase::list(names, "or")),
            });
            ladder(club, refusal) + &targets.unwrap_or_default()
        }
        CompetitionRefusal::NeedsMembership(name) => format!("{name} needs a current ECF membership, Bronze or higher, to play rated games (rule L1). Please tell an organiser once it is renewed."),
        CompetitionRefusal::AlreadyIn { who, competition } => format!("{who} has already entered {competition}."),
        CompetitionRefusal::NotIn { who, competition } => format!("{who} is not playing in {competition}."),
        CompetitionRefusal::AlreadyChallenged(name) => format!("You have already challenged {name}, who has not answered yet."),
        CompetitionRefusal::ChallengedBy(name) => format!("{name} has already challenged you. To play, write “accept {name}”."),
        CompetitionRefusal::NoChallenge => "You have no such challenge to withdraw. A ladder game by email ends as any game does.".to_owned(),
        CompetitionRefusal::WhichChallenge(names) => {
            format!("You have more than one challenge open. Write {}.", phrase::list(names.iter().map(|name| format!("“withdraw challenge {name}”")), "or"))
        }
        CompetitionRefusal::NoSuchCompetition(text) => format!("There is no competition called “{text}” just now."),
        CompetitionRefusal::WhichCompetition(names) => format!("That could be {}. Please write it again with the full name.", phrase::list(names, "or")),
        CompetitionRefusal::WhichGame(names) => format!(
            "That game could count in {}. Please write the whole line again, and end it with {}.",
            phrase::list(names, "or"),
            phrase::list(names.iter().map(|name| format!("“in the {name}”")), "or")
        ),
        CompetitionRefusal::EntriesClosed { competition, closed } => format!("Entries for {competition} closed on {} (rule K1).", phrase::date(*closed)),
        CompetitionRefusal::VagueResult => {
            "We cannot be sure of that result. Please put it on a line of its own, with the names: “I beat Ann”, “I lost to Ann”, “Bob drew with Ann” or “Ann declined at 19:30”. To give up a game by email, write “resign”.".to_owned()
        }
        CompetitionRefusal::BadDate => "That date does not exist or has not come yet, or its weekday does not fit. Write it as in “on 3 May”.".to_owned(),
        CompetitionRefusal::NothingToPlay([one, other]) => format!("{one} and {other} have no game to play in that competition, or in any other."),
        CompetitionRefusal::PlayedByEmail(name) => format!("Those games ({name}) are played by email, so their results need no report."),
        CompetitionRefusal::TooLate { competition, deadline } => format!(
            "The deadline in {competition} was {} (rule K7). If the game was played by then, add its date, as in “on {}”.",
            phrase::date(*deadline),
            deadline.format("%-d %B")
        ),
        CompetitionRefusal::NotYourResult => "Only one of the players, or an organiser, can report a result (rule L12).".to_owned(),
        CompetitionRefusal::AlreadyReported(result) => {
            let state = match result.state {
                _ if result.is_disputed => "It is disputed, and the organisers will decide",
                ResultState::Counted { .. } => "It counts",
                _ => "It is waiting to be confirmed",
            };
            format!("We already have it that {result} on {}. {state}. For another game, add its date.", phrase::date(result.date))
        }
        CompetitionRefusal::NoSuchResult(id) => format!("There is no result {id}."),
        CompetitionRefusal::NoResultToAnswer => "No such result of yours is waiting for an answer.".to_owned(),
        CompetitionRefusal::WhichResult(results) => {
            format!("Which result do you mean? Add its number: {}.", phrase::list(results.iter().map(|result| format!("{} for “{result}”", result.id)), "or"))
        }
        CompetitionRefusal::OwnReport => "You reported this yourself, so it is for your opponent to confirm (rule L12).".to_owned(),
        CompetitionRefusal::DisputeTooLate { days } => format!("A result can be disputed for {days} days, and they are over (rule L12). An organiser can still correct it."),
    }
}

fn ladder(club: &Club, refusal: &LadderRefusal) -> String {
    let reach = club.rules.ladder.reach;
    match refusal {
        LadderRefusal::NotOnLadder(name) => {
            format!("{name} is not on the ladder (rule L3). Anybody can join with “enter ladder”.")
        }
        LadderRefusal::Inactive(name) => format!(
            "{name} is paused, on leave or without membership, and cannot challenge or be challenged (rule L3)."
        ),
        LadderRefusal::OutOfRange { lower, higher } => {
            format!(
                "{higher} is not one of the {reach} active players next above {lower} (rule L3)."
            )
        }
        LadderRefusal::NotAbove {
            challenger,
            opponent,
        } => {
            format!("{opponent} is below {challenger}, and a challenge goes upwards (rule L3).")
        }
        LadderRefusal::Busy { who, with } => {
            format!("{who} has a ladder game to play against {with} first (rule L5).")
        }
        LadderRefusal::PlayedThatDate { who, date } => format!(
            "{who} already has a ladder game on {}, and one an evening is the limit (rule L8).",
            phrase::date(*date)
        ),
        LadderRefusal::Rematch(names) => {
            format!(
                "These two have just met. {} must play somebody else first (rule L9).",
                phrase::list(names, "and")
            )
        }
        LadderRefusal::DeclinedTooLate { limit } => format!(
            "Only a challenge made before {} must be played, so this is no forfeit (rule L4).",
            limit.format("%H:%M")
        ),
        LadderRefusal::ForfeitedAlready(name) => {
            format!("{name} has already forfeited that evening, and can do so only once (rule L4).")
        }
        LadderRefusal::OutOfSeason => {
            "That date is outside the ladder's season (rule L12).".to_owned()
        }
    }
}
