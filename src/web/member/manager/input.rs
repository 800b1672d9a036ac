//! Reading the game manager's forms.

use chrono::NaiveTime;

use crate::chess::Side;
use crate::club::{CompetitionId, InvitationId, MemberId, Outcome, Rate, ResultId};
use crate::daemon::visit::Wish;
use crate::dialogue::Command;
use crate::referee::{About, Action, CompetitionAction, CompetitionCommand, Said};
use crate::web::request::{Values, command, pressed};

fn said(values: &Values) -> Result<Said, String> {
    let opponent = Some(values.required::<MemberId>("opponent")?.to_string());
    let (players, outcome) = match values.text("outcome") {
        "won" => ([None, opponent], Outcome::Win),
        "lost" => ([opponent, None], Outcome::Win),
        "drew" => ([None, opponent], Outcome::Draw),
        "declined" => ([None, opponent], Outcome::Forfeit),
        _ => return Err("Please say how the game ended.".to_owned()),
    };
    let colour = Side::BOTH.into_iter().find(|side| {
        values
            .text("colour")
            .eq_ignore_ascii_case(&side.to_string())
    });
    Ok(Said {
        colour: colour.map(|side| (usize::from(players[0].is_some()), side)),
        declined_at: (outcome == Outcome::Forfeit)
            .then(|| values.required::<NaiveTime>("time"))
            .transpose()?,
        date: values.optional("date")?,
        competition: values.filled("competition"),
        overriding: None,
        players,
        outcome,
    })
}

/// `live` are the tournaments that can be entered or left.
pub fn read_form(values: &Values, live: &[(CompetitionId, String)]) -> Result<Wish, String> {
    let action = values.text("do");
    let competition = |about, own| Ok(command(about, Command::Competition(own), action));
    let invitation = || values.required::<InvitationId>("id").map(About::Invitation);
    let result = || {
        values
            .required::<ResultId>("id")
            .map(|id| Some(id.to_string()))
    };
    let opponent = || {
        values
            .required::<MemberId>("opponent")
            .map(|id| id.to_string())
    };
    let named = || {
        live.iter()
            .find(|(id, _)| values.parsed("id") == Some(*id))
            .cloned()
            .ok_or("That competition is over.")
    };
    match action {
        "accept" => Ok(command(invitation()?, Command::Accept(None), action)),
        "decline" => Ok(command(invitation()?, Command::Decline(None), action)),
        "invite" => Ok(command(
            About::Club,
            Command::Play {
                opponent: opponent()?,
                rate: values.optional("rate")?.map(Rate),
            },
            action,
        )),
        "call-off" => competition(
            invitation()?,
            CompetitionCommand::WithdrawChallenge(Some(opponent()?)),
        ),
        "challenge" => competition(About::Club, CompetitionCommand::Challenge(opponent()?)),
        "confirm" => competition(About::Club, CompetitionCommand::Confirm(result()?)),
        "dispute" => competition(About::Club, CompetitionCommand::Dispute(result()?)),
        "report" => competition(About::Club, CompetitionCommand::Report(said(values)?)),
        "enter-ladder" => Ok(pressed(
            Action::Competition(CompetitionAction::EnterLadder),
            action,
        )),
        "pause-ladder" | "resume-ladder" => competition(
            About::Club,
            CompetitionCommand::PauseLadder(action == "pause-ladder"),
        ),
        "enter" => Ok(pressed(
            Action::Competition(CompetitionAction::Enter(vec![named()?])),
            action,
        )),
        "withdraw" => Ok(named().map(|(id, name)| {
            pressed(
                Action::Competition(CompetitionAction::Withdraw(id, name)),
                action,
            )
        })?),
        _ => Err("The form was not understood.".to_owned()),
    }
}
