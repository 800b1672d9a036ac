//! The competitions' refusals and questions, in words.

use super::phrase;
use crate::club::{Club, LadderRefusal, ResultState};
use crate::engine::{ContestDeed, ContestRefusal};

/// A deed, to follow "Do you want to".
pub(super) fn wish(deed: &ContestDeed) -> String {
    match deed {
        ContestDeed::EnterLadder => "enter the ladder".to_owned(),
        ContestDeed::LeaveLadder => "leave the ladder, and give up your rung".to_owned(),
        ContestDeed::PauseLadder(is_paused) => {
            format!("{} on the ladder", if *is_paused { "pause" } else { "play again" })
        }
        ContestDeed::Challenge(opponent) => format!("challenge {} on the ladder", opponent.name),
        ContestDeed::WithdrawChallenge { other, .. } => format!("call off your ladder game with {}", other.name),
        ContestDeed::Enter(named) => format!("enter {}", phrase::list(named.iter().map(|(_, name)| name), "and")),
        ContestDeed::Withdraw(_, name) => format!("withdraw from {name}"),
        ContestDeed::Report(claim) => format!("report a game played, in which {}", claim.summary),
        ContestDeed::Confirm(result) => format!("confirm that {result}"),
        ContestDeed::Dispute(result) => format!("dispute that {result}"),
        ContestDeed::Digest(is_wanted) => format!("{} the weekly digest", if *is_wanted { "get" } else { "stop" }),
        ContestDeed::ShowLadder | ContestDeed::ShowTournament(_) => "see how it stands".to_owned(),
    }
}

pub(super) fn explain(club: &Club, refusal: &ContestRefusal) -> String {
    match refusal {
        ContestRefusal::NoLadder => "No ladder is running just now.".to_owned(),
        ContestRefusal::Ladder { refusal, targets } => {
            let targets = targets.as_ref().map(|targets| match targets.as_slice() {
                [] => " There is nobody whom you can challenge just now.".to_owned(),
                names => format!(" You can challenge {}.", phrase::list(names, "or")),
            });
            ladder(club, refusal) + &targets.unwrap_or_default()
        }
        ContestRefusal::NeedsMembership(name) => format!("{name} needs a current ECF membership, Bronze or higher, to play rated games (rule L1). Please tell an organiser once it is renewed."),
        ContestRefusal::AlreadyIn { who, competition } => format!("{who} has already entered {competition}."),
        ContestRefusal::NotIn { who, competition } => format!("{who} is not playing in {competition}."),
        ContestRefusal::AlreadyChallenged(name) => format!("You have already challenged {name}, who has not answered yet."),
        ContestRefusal::ChallengedBy(name) => format!("{name} has already challenged you. To play, write “accept {name}”."),
        ContestRefusal::NoChallenge => "You have no such challenge to withdraw. A ladder game by email ends as any game does.".to_owned(),
        ContestRefusal::WhichChallenge(names) => {
            format!("You have more than one challenge open. Write {}.", phrase::list(names.iter().map(|name| format!("“withdraw challenge {name}”")), "or"))
        }
        ContestRefusal::NoSuchCompetition(text) => format!("There is no competition called “{text}” just now."),
        ContestRefusal::WhichCompetition(names) => format!("That could be {}. Please write it again with the full name.", phrase::list(names, "or")),
        ContestRefusal::WhichGame(names) => format!(
            "That game could count in {}. Please write the whole line again, and end it with {}.",
            phrase::list(names, "or"),
            phrase::list(names.iter().map(|name| format!("“in the {name}”")), "or")
        ),
        ContestRefusal::EntriesClosed { competition, closed } => format!("Entries for {competition} closed on {} (rule K1).", phrase::date(*closed)),
        ContestRefusal::VagueResult => {
            "We cannot be sure of that result. Please put it on a line of its own, with the names: “I beat Ann”, “I lost to Ann”, “Bob drew with Ann” or “Ann declined at 19:30”. To give up a game by email, write “resign”.".to_owned()
        }
        ContestRefusal::BadDate => "That date does not exist or has not come yet, or its weekday does not fit. Write it as in “on 3 May”.".to_owned(),
        ContestRefusal::NothingToPlay([one, other]) => format!("{one} and {other} have no game to play in that competition, or in any other."),
        ContestRefusal::PlayedByEmail(name) => format!("Those games ({name}) are played by email, so their results need no report."),
        ContestRefusal::TooLate { competition, deadline } => format!(
            "The deadline in {competition} was {} (rule K7). If the game was played by then, add its date, as in “on {}”.",
            phrase::date(*deadline),
            deadline.format("%-d %B")
        ),
        ContestRefusal::NotYourResult => "Only one of the players, or an organiser, can report a result (rule L12).".to_owned(),
        ContestRefusal::AlreadyReported(result) => {
            let state = match result.state {
                _ if result.is_disputed => "It is disputed, and the organisers will decide",
                ResultState::Counted { .. } => "It counts",
                _ => "It is waiting to be confirmed",
            };
            format!("We already have it that {result} on {}. {state}. For another game, add its date.", phrase::date(result.date))
        }
        ContestRefusal::NoSuchResult(id) => format!("There is no result {id}."),
        ContestRefusal::NoResultToAnswer => "No such result of yours is waiting for an answer.".to_owned(),
        ContestRefusal::WhichResult(results) => {
            format!("Which result do you mean? Add its number: {}.", phrase::list(results.iter().map(|result| format!("{} for “{result}”", result.id)), "or"))
        }
        ContestRefusal::OwnReport => "You reported this yourself, so it is for your opponent to confirm (rule L12).".to_owned(),
        ContestRefusal::DisputeTooLate { days } => format!("A result can be disputed for {days} days, and they are over (rule L12). An organiser can still correct it."),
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
            format!("{higher} is not one of the {reach} active players next above {lower} (rule L3).")
        }
        LadderRefusal::NotAbove { challenger, opponent } => {
            format!("{opponent} is below {challenger}, and a challenge goes upwards (rule L3).")
        }
        LadderRefusal::Busy { who, with } => format!("{who} has a ladder game to play against {with} first (rule L5)."),
        LadderRefusal::PlayedThatDate { who, date } => format!(
            "{who} already has a ladder game on {}, and one an evening is the limit (rule L8).",
            phrase::date(*date)
        ),
        LadderRefusal::Rematch(names) => {
            format!("These two have just met. {} must play somebody else first (rule L9).", phrase::list(names, "and"))
        }
        LadderRefusal::DeclinedTooLate { limit } => format!(
            "Only a challenge made before {} must be played, so this is no forfeit (rule L4).",
            limit.format("%H:%M")
        ),
        LadderRefusal::ForfeitedAlready(name) => {
            format!("{name} has already forfeited that evening, and can do so only once (rule L4).")
        }
        LadderRefusal::OutOfSeason => "That date is outside the ladder's season (rule L12).".to_owned(),
    }
}
