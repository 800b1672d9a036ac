//! Why an organiser's command was not done.

use crate::limits;
use crate::referee::{AdminError, CompetitionError, RowCause, RowProblem};
use crate::text::catalogue::{Language, say};
use crate::text::events::no_pairing;
use crate::text::phrases::{comma_list, paragraph, short_date};

pub fn explain(language: Language, error: &AdminError) -> String {
    match error {
        AdminError::NameTaken(name) => say!(language, "admin-name-taken", name),
        AdminError::CodeTaken { name, code } => say!(language, "admin-code-taken", name, code),
        AdminError::BadContact(text) => say!(language, "admin-bad-contact", text),
        AdminError::HasLeft(name) => say!(language, "admin-has-left", name),
        AdminError::NotSuspended(name) => say!(language, "admin-not-suspended", name),
        AdminError::BadDates => say!(language, "admin-bad-dates"),
        AdminError::BadRoster(problems) => roster(language, problems),
        AdminError::NoSuchAddress { name, address } => {
            say!(language, "admin-no-such-address", name, address)
        }
        AdminError::ClubAddress(address) => say!(language, "admin-club-address", address),
        AdminError::NeedsAddress(name) => say!(language, "admin-needs-address", name),
        AdminError::BadStart(fault) => say!(language, "admin-bad-start", fault),
        AdminError::BadMove(written) => say!(language, "admin-bad-move", written),
        AdminError::AlreadyOver => say!(language, "admin-already-over"),
        AdminError::TooLittleTime(span) => say!(language, "admin-too-little-time", span),
        AdminError::AlreadyImported(game) => say!(language, "admin-already-imported", game),
        AdminError::TooFewMoves { game, played } => {
            say!(language, "admin-too-few-moves", game, played)
        }
        AdminError::GameOver(game) => say!(language, "admin-game-over", game),
        AdminError::LostOnTime(game) => say!(language, "admin-lost-on-time", game),
        AdminError::NotLostOnTime(game) => say!(language, "admin-not-lost-on-time", game),
        AdminError::NotInGame { text, game } => say!(language, "admin-not-in-game", text, game),
        AdminError::NotHeld(game) => say!(language, "admin-not-held", game),
        AdminError::NoSuchOutage(number) => say!(language, "admin-no-such-outage", number),
        AdminError::BadOutage => say!(language, "admin-bad-outage"),
        AdminError::NoTime => say!(language, "admin-no-time"),
        AdminError::NoReason => say!(language, "admin-no-reason"),
        AdminError::BadOpening(text) => say!(language, "refusal-bad-opening", text),
        AdminError::OwnAdjudication => say!(language, "refusal-own-adjudication"),
        AdminError::LastOrganiser => say!(language, "admin-last-organiser"),
        AdminError::NoSuchRule(text) => say!(language, "admin-no-such-rule", text),
        AdminError::BadRules(problem) => say!(language, "admin-bad-rules", problem),
        AdminError::RulesUnchanged => say!(language, "admin-rules-unchanged"),
        AdminError::NoWords => say!(language, "admin-no-words"),
        AdminError::TooManyWords => say!(
            language,
            "admin-too-many-words",
            most = limits::ANNOUNCEMENT_CHARS
        ),
        AdminError::NobodyToTell => say!(language, "admin-nobody-to-tell"),
        AdminError::NoSuchStranger(number) => say!(language, "admin-no-such-stranger", number),
        AdminError::NamelessStranger(number) => say!(language, "admin-nameless-stranger", number),
        AdminError::MayBeJunior(hint) => say!(language, "admin-may-be-junior", hint),
        AdminError::SuspendWhom => say!(language, "admin-suspend-whom"),
        AdminError::NotAsShown => say!(language, "admin-not-as-shown"),
        AdminError::Competition(error) => competition(language, error),
    }
}

fn roster(language: Language, problems: &[RowProblem]) -> String {
    let mut lines = vec![say!(language, "admin-nothing-imported")];
    lines.extend(problems.iter().map(|problem| row(language, problem)));
    lines.join("\n")
}

fn row(language: Language, problem: &RowProblem) -> String {
    let (row, name) = (problem.number, &problem.name);
    match &problem.cause {
        RowCause::MayBe(member) => say!(
            language,
            "admin-row-may-be",
            row,
            name,
            id = member.id,
            member = member.name
        ),
        RowCause::AddressOf(member) => say!(language, "admin-row-address-of", row, name, member),
        RowCause::TooManyNamesakes(most) => say!(language, "admin-row-namesakes", row, name, most),
        RowCause::SeveralContacts => say!(language, "admin-row-several-contacts", row, name),
        RowCause::Refused(error) if matches!(**error, AdminError::NameTaken(_)) => {
            say!(language, "admin-row-name-taken", row, name)
        }
        RowCause::Refused(error) => say!(
            language,
            "admin-row-refused",
            row,
            name,
            sentence = explain(language, error)
        ),
    }
}

fn competition(language: Language, error: &CompetitionError) -> String {
    match error {
        CompetitionError::LadderStarted => say!(language, "admin-ladder-started"),
        CompetitionError::LadderNotStarted => say!(language, "admin-ladder-not-started"),
        CompetitionError::NoEarlierSeason => say!(language, "admin-no-earlier-season"),
        CompetitionError::TooFewPlayers(count) => say!(language, "admin-too-few-players", count),
        CompetitionError::NamedTwice(name) => say!(language, "admin-named-twice", name),
        CompetitionError::NoSuchRung(count) => say!(language, "admin-no-such-rung", count),
        CompetitionError::PastDate => say!(language, "admin-past-date"),
        CompetitionError::NeedsYear(date) => say!(
            language,
            "admin-needs-year",
            date = short_date(language, *date)
        ),
        CompetitionError::FromEmailGame(number) => say!(language, "admin-from-email-game", number),
        CompetitionError::OwnGame => say!(language, "admin-own-game"),
        CompetitionError::OtherPlayers => say!(language, "admin-other-players"),
        CompetitionError::Replaced { old, new } => say!(language, "admin-replaced", old, new),
        CompetitionError::NameInUse(title) => say!(language, "admin-name-in-use", title),
        CompetitionError::ChoiceInName(name) => say!(language, "refusal-choice-in-name", name),
        CompetitionError::UnknownChoice(text) => say!(language, "refusal-unknown-choice", text),
        CompetitionError::Unfit(unfit) => say!(language, "refusal-unfit", unfit),
        CompetitionError::StartsByItself(title) => {
            say!(language, "refusal-starts-by-itself", title)
        }
        CompetitionError::UnequalTeams { ours, theirs } => {
            say!(language, "refusal-unequal-teams", ours, theirs)
        }
        CompetitionError::BadBoards => say!(language, "refusal-bad-boards"),
        CompetitionError::NotSwiss(title) => say!(language, "refusal-not-swiss", title),
        CompetitionError::AllRoundsPaired(title) => {
            say!(language, "refusal-all-rounds-paired", title)
        }
        CompetitionError::NoPairing(reason) => paragraph([
            no_pairing(language, *reason),
            say!(language, "refusal-pair-by-hand"),
        ]),
        CompetitionError::PairingsChanged => say!(language, "refusal-pairings-changed"),
        CompetitionError::PairWhat => say!(language, "refusal-pair-what"),
        CompetitionError::NotPlaying(name) => say!(language, "refusal-not-playing", name),
        CompetitionError::BadGuest(number, line) => say!(
            language,
            "refusal-bad-guest",
            is_empty = line.is_empty(),
            most = limits::GUEST_LINES,
            number,
            line
        ),
        CompetitionError::NotMatch(title) => say!(language, "refusal-not-match", title),
        CompetitionError::NotMembers(names) => {
            say!(language, "refusal-not-members", names = names.join("; "))
        }
        CompetitionError::CupIsKnockout => say!(language, "admin-cup-is-knockout"),
        CompetitionError::Over(title) => say!(language, "admin-over", title),
        CompetitionError::Drawn(title) => say!(language, "admin-drawn", title),
        CompetitionError::NotDrawn(title) => say!(language, "admin-not-drawn", title),
        CompetitionError::NeedEstimates(names) => say!(
            language,
            "admin-need-estimates",
            names = comma_list(language, names)
        ),
        CompetitionError::BadDeadlines { rounds } => say!(language, "admin-bad-deadlines", rounds),
        CompetitionError::BadPairs => say!(language, "admin-bad-pairs"),
        CompetitionError::LeftOut(name) => say!(language, "admin-left-out", name),
        CompetitionError::NoOpenMatch => say!(language, "admin-no-open-match"),
        CompetitionError::WhichMatch(name) => say!(language, "admin-which-match", name),
        CompetitionError::NotLater(date) => say!(
            language,
            "admin-not-later",
            date = short_date(language, *date)
        ),
    }
}
