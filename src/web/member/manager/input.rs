//! Reading the game manager's forms.

use chrono::NaiveTime;

use crate::chess::Side;
use crate::club::{InvitationId, MemberId, Outcome, ResultId};
use crate::daemon::grant::MemberRequest;
use crate::dialogue::{Command, CompetitionCommand, in_english};
use crate::intent::Said;
use crate::mail::read::said_text;
use crate::notice::About;
use crate::referee::{Action, Affairs, CompetitionAction, Talk};
use crate::text::{Language, say};
use crate::web::request::{BadForm, Values, command, pressed};

fn said(language: Language, values: &Values) -> Result<Said, BadForm> {
    let opponent = Some(values.required::<MemberId>("opponent")?.to_string());
    let (players, outcome) = match values.text("outcome") {
        "won" => ([None, opponent], Outcome::Win),
        "lost" => ([opponent, None], Outcome::Win),
        "drew" => ([None, opponent], Outcome::Draw),
        "declined" => ([None, opponent], Outcome::Forfeit),
        _ => return Err(say!(language, "page-report-needs-result").into()),
    };
    let colour = match values.text("colour").to_ascii_lowercase().as_str() {
        "white" => Some(Side::White),
        "black" => Some(Side::Black),
        _ => None,
    };
    let declined_at: Option<NaiveTime> = values.optional("time")?;
    if outcome == Outcome::Forfeit && declined_at.is_none() {
        return Err(say!(language, "page-report-needs-time").into());
    }
    Ok(Said {
        is_ambiguous: false,
        colour: colour.map(|side| (usize::from(players[0].is_some()), side)),
        declined_at: declined_at.filter(|_| outcome == Outcome::Forfeit),
        date: values.optional("date")?,
        competition: values.filled("competition"),
        overriding: None,
        players,
        outcome,
    })
}

pub fn read_form(
    language: Language,
    values: &Values,
    affairs: &Affairs,
) -> Result<MemberRequest, BadForm> {
    let action = values.text("do");
    let competition = |about, own| Ok(command(language, about, Command::Competition(own), action));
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
        affairs
            .tournaments
            .iter()
            .find(|view| values.parsed("id") == Some(view.id))
            .map(|view| (view.id, view.title.clone()))
            .ok_or_else(|| say!(language, "page-card-competition-over"))
    };
    match action {
        "accept" => Ok(command(
            language,
            invitation()?,
            Command::Accept(None),
            action,
        )),
        "decline" => Ok(command(
            language,
            invitation()?,
            Command::Decline(None),
            action,
        )),
        "invite" => {
            let rate = match values.filled("clock") {
                Some(text) => Some(
                    in_english(language, &text)
                        .parse()
                        .map_err(|_| say!(language, "refusal-bad-time-control", text))?,
                ),
                None => values.optional("rate")?,
            };
            let is_unrated = values.is_ticked("unrated");
            let wanted = match values.text("opponent") {
                "anyone" => Command::Seek { rate, is_unrated },
                _ => Command::Play {
                    opponent: opponent()?,
                    rate,
                    is_unrated,
                },
            };
            Ok(command(language, About::Club, wanted, action))
        }
        "away" | "in" => {
            let ((id, title), round) = (named()?, values.required("round")?);
            Ok(pressed(
                language,
                Action::Competition(CompetitionAction::Away {
                    id,
                    title,
                    round,
                    is_away: action == "away",
                }),
                action,
            ))
        }
        "say" => {
            let reader = values.required::<MemberId>("opponent")?;
            let to = affairs
                .fixtures
                .iter()
                .map(|own| &own.opponent)
                .find(|own| own.id == reader)
                .ok_or(BadForm::Incomplete)?;
            let words = said_text(&values.required::<String>("words")?);
            let typed = format!("{}: say {words}", to.name);
            Ok(pressed(
                language,
                Action::Say(Talk {
                    to: to.clone(),
                    words,
                    needs_invitation: false,
                }),
                &typed,
            ))
        }
        "call-off" => competition(
            invitation()?,
            CompetitionCommand::WithdrawChallenge(Some(opponent()?)),
        ),
        "challenge" => competition(About::Club, CompetitionCommand::Challenge(opponent()?)),
        "confirm" => competition(About::Club, CompetitionCommand::Confirm(result()?)),
        "dispute" => competition(
            About::Club,
            CompetitionCommand::Dispute {
                which: result()?,
                reason: values.filled("why").map(|words| said_text(&words)),
            },
        ),
        "report" => competition(
            About::Club,
            CompetitionCommand::Report(said(language, values)?),
        ),
        "enter-ladder" => Ok(pressed(
            language,
            Action::Competition(CompetitionAction::EnterLadder),
            action,
        )),
        "pause-ladder" | "resume-ladder" => competition(
            About::Club,
            CompetitionCommand::PauseLadder(action == "pause-ladder"),
        ),
        "agree" => {
            let ((id, title), accept) = (named()?, true);
            let answer = CompetitionAction::AnswerMatch { id, title, accept };
            Ok(pressed(language, Action::Competition(answer), "accept"))
        }
        "enter" => Ok(pressed(
            language,
            Action::Competition(CompetitionAction::Enter(vec![named()?])),
            action,
        )),
        "withdraw" => Ok(named().map(|(id, name)| {
            pressed(
                language,
                Action::Competition(CompetitionAction::Withdraw(id, name)),
                action,
            )
        })?),
        _ => Err(say!(language, "page-form-not-understood").into()),
    }
}
