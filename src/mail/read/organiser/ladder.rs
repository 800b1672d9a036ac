//! An organiser's commands for the ladder, and for results.

use super::{Line, Row, contest, read_hand_draw, row};
use crate::club::LooseDate;
use crate::engine::{ContestAdmin, Decision, FirstOrder, Organising};
use crate::mail::read::read_result;

pub(super) const ROWS: &[Row] = &[
    row(
        "start ladder with everyone",
        "starts the ladder; leave out with everyone to take only those who have entered, and add by email if you wish",
        "start (?:the )?ladder(?<all> with everyone)?TERMS",
        |line| line.start_ladder(false),
    ),
    row(
        "start ladder in this order: Ann Smith, Bob Jones",
        "starts it from the order that the club has now, the top first",
        "start (?:the )?ladderTERMS,? in this order: ?(?<names>.+)",
        |line| line.start_ladder(false),
    ),
    row(
        "start new season",
        "begins the ladder again by rating; add from the last order to keep it",
        "start (?:a )?new (?:ladder )?season(?<last> from the last order)?(?<all> with everyone)?TERMS",
        |line| line.start_ladder(true),
    ),
    row(
        "place Ann Smith on rung 5",
        "puts a member on the ladder, or moves them",
        "(?:place|put) WHO (?:on|at) (?:rung (?<rung>[0-9]{1,5})|the ladder)",
        |line| {
            contest(ContestAdmin::Place {
                member: line.somebody_else()?,
                rung: line.optional("rung", |rung| rung.parse().ok())?,
            })
        },
    ),
    row(
        "pause Ann Smith on the ladder",
        "makes a player inactive; resume works alike",
        "(?<verb>pause|resume) WHO on the ladder",
        |line| {
            contest(ContestAdmin::PauseLadder {
                member: line.somebody_else()?,
                is_paused: line.get("verb")?.eq_ignore_ascii_case("pause"),
            })
        },
    ),
    row(
        "remove Ann Smith from the ladder",
        "takes a player off",
        "(?:remove|take) WHO (?:from|off) the ladder",
        |line| contest(ContestAdmin::RemoveFromLadder { member: line.somebody_else()? }),
    ),
    row(
        "arrange Ann Smith v Bob Jones because both asked",
        "sets up a ladder game that the rules would refuse; to record such a game of others, put because and your reason after the result",
        "arrange WHO (?:vs?\\.?|against) OTHER(?:BECAUSE)?",
        |line| contest(ContestAdmin::Arrange { challenger: line.who(), opponent: line.other(), reason: line.reason() }),
    ),
    row(
        "club closed 24 Dec to 2 Jan",
        "stops challenges from lapsing on those dates",
        "(?:the )?club (?:is )?closed (?:from |on )?(?<first>.+?)(?: (?:to|until|-) (?<last>.+))?",
        |line| {
            contest(ContestAdmin::CloseClub {
                first: line.date("first")?,
                last: line.optional("last", LooseDate::parse)?,
            })
        },
    ),
    row(
        "set play-off on 3 June",
        "sets the date of the ladder's play-off",
        "set (?:the )?play-?off (?:date )?(?:on |to |for )?(?<date>.+)",
        |line| contest(ContestAdmin::SetPlayOff(line.date("date")?)),
    ),
    row(
        "show results",
        "lists the latest results with their numbers",
        "(?:show|list) (?:me )?(?:the )?results",
        |_| contest(ContestAdmin::ListResults),
    ),
    row("uphold result 12", "makes a waiting or disputed result count", "uphold RESULT(?:BECAUSE)?", |line| {
        line.decide(Decision::Uphold)
    }),
    row(
        "correct result 12 to Bob beat Ann because of a slip",
        "changes a result",
        "correct RESULT(?: to|:) (?<text>.+?)(?:,? because (?<reason>.+))?",
        |line| line.decide(Decision::Correct(read_result(line.get("text")?)?)),
    ),
    row("annul result 12 because it was a friendly", "strikes a result out", "annul RESULT(?:BECAUSE)?", |line| {
        line.decide(Decision::Annul)
    }),
];

impl Line<'_> {
    fn start_ladder(&self, is_new_season: bool) -> Option<Organising> {
        let order = match (self.get("names"), self.get("last")) {
            (Some(names), _) => FirstOrder::Given(read_hand_draw(names).concat()),
            (None, Some(_)) => FirstOrder::LastSeason,
            (None, None) => FirstOrder::ByRating,
        };
        let (play, rate) = self.terms()?;
        contest(ContestAdmin::StartLadder { is_new_season, everyone: self.get("all").is_some(), order, play, rate })
    }

    fn decide(&self, decision: Decision) -> Option<Organising> {
        contest(ContestAdmin::Decide { result: self.get("result")?.parse().ok()?, decision, reason: self.reason() })
    }
}
