//! Why something was not done on the ladder or in a tournament.

use crate::club::{Club, LadderRefusal, ResultState, Title};
use crate::referee::{CompetitionRefusal, ResultView, UnreadResult};
use crate::text::catalogue::{Language, say};
use crate::text::competitions::{result_line, title};
use crate::text::events::rating_class;
use crate::text::phrases::{and_list, date, day_and_month, or_list, paragraph, time_of_day};

pub fn explain(language: Language, club: &Club, refusal: &CompetitionRefusal) -> String {
    match refusal {
        CompetitionRefusal::NoLadder => say!(language, "refusal-no-ladder"),
        CompetitionRefusal::Ladder { refusal, targets } => {
            let targets = match targets.as_deref() {
                None => String::new(),
                Some([]) => say!(language, "refusal-no-targets"),
                Some(names) => say!(
                    language,
                    "refusal-targets",
                    names = or_list(language, names)
                ),
            };
            paragraph([ladder(language, club, refusal), targets])
        }
        CompetitionRefusal::NeedsMembership(name) => {
            say!(language, "refusal-needs-membership", name)
        }
        CompetitionRefusal::AlreadyIn {
            who,
            competition: Title::Ladder,
        } => say!(language, "refusal-already-on-ladder", who),
        CompetitionRefusal::NotIn {
            who,
            competition: Title::Ladder,
        } => say!(language, "refusal-not-in-ladder", who),
        CompetitionRefusal::NoSuchSeason(season) => {
            say!(language, "refusal-no-such-season", season)
        }
        CompetitionRefusal::AlreadyIn { who, competition } => {
            say!(language, "refusal-already-in", who, competition)
        }
        CompetitionRefusal::NotIn { who, competition } => {
            say!(language, "refusal-not-in", who, competition)
        }
        CompetitionRefusal::AlreadyChallenged(name) => {
            say!(language, "refusal-already-challenged", name)
        }
        CompetitionRefusal::ChallengedBy(name) => say!(language, "refusal-challenged-by", name),
        CompetitionRefusal::NoChallenge => say!(language, "refusal-no-challenge"),
        CompetitionRefusal::WhichChallenge(names) => {
            let choices = names
                .iter()
                .map(|name| say!(language, "refusal-challenge-item", name));
            say!(
                language,
                "refusal-which-challenge",
                choices = or_list(language, choices)
            )
        }
        CompetitionRefusal::NoSuchCompetition(text) => {
            say!(
                language,
                "refusal-no-such-competition",
                text,
                kind = kind_named(text)
            )
        }
        CompetitionRefusal::WhichCompetition(names) => say!(
            language,
            "refusal-which-competition",
            names = or_list(language, names.iter().map(|name| title(language, name)))
        ),
        CompetitionRefusal::EntriesClosed {
            competition,
            closed,
        } => say!(
            language,
            "refusal-entries-closed",
            competition,
            closed = date(language, *closed)
        ),
        CompetitionRefusal::BeatOrDrew { first, second } => {
            say!(language, "refusal-beat-or-drew", first, second)
        }
        CompetitionRefusal::UnreadResult(cause) => match cause {
            UnreadResult::Words(words) => say!(language, "refusal-result-with-words", words),
            UnreadResult::Heading(heading) => {
                say!(language, "refusal-result-under-heading", heading)
            }
            UnreadResult::Form => say!(language, "refusal-result-unreadable"),
        },
        CompetitionRefusal::WhichToEnter(open) if open.is_empty() => {
            say!(language, "refusal-nothing-to-enter")
        }
        CompetitionRefusal::WhichToEnter(open) => {
            let choices = open
                .iter()
                .map(|competition| say!(language, "refusal-entry-item", competition));
            say!(
                language,
                "refusal-which-to-enter",
                choices = or_list(language, choices)
            )
        }
        CompetitionRefusal::WhichGame(names) => {
            let choices = names
                .iter()
                .map(|competition| say!(language, "refusal-competition-item", competition));
            say!(
                language,
                "refusal-counts-in-which",
                names = or_list(language, names.iter().map(|name| title(language, name))),
                choices = or_list(language, choices)
            )
        }
        CompetitionRefusal::OutOfClass {
            competition,
            class,
            rating,
            others,
        } => {
            let class = rating_class(language, *class).unwrap_or_default();
            let instead = others
                .first()
                .map(|name| say!(language, "refusal-class-instead", name));
            paragraph(
                [say!(
                    language,
                    "refusal-out-of-class",
                    competition,
                    class,
                    rating
                )]
                .into_iter()
                .chain(instead),
            )
        }
        CompetitionRefusal::NoRoundToCome => say!(language, "refusal-no-round-to-come"),
        CompetitionRefusal::RoundPaired(competition) => {
            say!(language, "refusal-round-paired", competition)
        }
        CompetitionRefusal::SwissBegun(competition) => {
            say!(language, "refusal-swiss-begun", competition)
        }
        CompetitionRefusal::NoGame => say!(language, "refusal-no-game-played"),
        CompetitionRefusal::VagueResult => say!(language, "refusal-vague-result"),
        CompetitionRefusal::BadDate => say!(language, "refusal-bad-date"),
        CompetitionRefusal::NothingToPlay([one, other]) => {
            say!(language, "refusal-nothing-to-play", one, other)
        }
        CompetitionRefusal::PlayedByEmail(competition) => {
            say!(language, "refusal-played-by-email", competition)
        }
        CompetitionRefusal::TooLate {
            competition,
            deadline,
        } => say!(
            language,
            "refusal-too-late",
            competition,
            deadline = date(language, *deadline),
            example = day_and_month(language, *deadline)
        ),
        CompetitionRefusal::BeforeDraw(competition, drawn) => say!(
            language,
            "refusal-before-draw",
            competition,
            drawn = date(language, *drawn)
        ),
        CompetitionRefusal::ForfeitOffLadder => say!(language, "refusal-forfeit-off-ladder"),
        CompetitionRefusal::NotYourResult => say!(language, "refusal-not-your-result"),
        CompetitionRefusal::Lapsed(competition) => say!(language, "refusal-lapsed", competition),
        CompetitionRefusal::AlreadyReported(result) => already_reported(language, result),
        CompetitionRefusal::NoSuchResult(number) => {
            say!(language, "refusal-no-such-result", number)
        }
        CompetitionRefusal::NoResultToAnswer => say!(language, "refusal-no-result-to-answer"),
        CompetitionRefusal::WhichResult(results) => {
            let choices = results.iter().map(|result| {
                say!(
                    language,
                    "refusal-result-item",
                    number = result.id,
                    result = result_line(language, result)
                )
            });
            say!(
                language,
                "refusal-which-result",
                choices = or_list(language, choices)
            )
        }
        CompetitionRefusal::OwnReport => say!(language, "refusal-own-report"),
        CompetitionRefusal::DisputeTooLate { days } => {
            say!(language, "refusal-dispute-too-late", days)
        }
    }
}

fn already_reported(language: Language, result: &ResultView) -> String {
    let [first, second] = result.players.each_ref().map(|player| &player.name);
    let known = say!(
        language,
        "refusal-already-reported",
        outcome = result.outcome,
        first,
        second,
        date = date(language, result.date)
    );
    let state = match result.state {
        _ if result.is_disputed => say!(language, "refusal-reported-and-disputed"),
        ResultState::Counted { .. } => say!(language, "refusal-reported-and-counted"),
        _ => say!(language, "refusal-reported-and-waiting"),
    };
    paragraph([known, state])
}

fn ladder(language: Language, club: &Club, refusal: &LadderRefusal) -> String {
    match refusal {
        LadderRefusal::NotOnLadder(name) => say!(language, "refusal-not-on-ladder", name),
        LadderRefusal::Inactive(name) => say!(language, "refusal-inactive", name),
        LadderRefusal::OutOfRange { lower, higher } => say!(
            language,
            "refusal-out-of-range",
            higher,
            places = club.rules.ladder.reach,
            lower
        ),
        LadderRefusal::NotAbove {
            challenger,
            opponent,
        } => say!(language, "refusal-not-above", opponent, challenger),
        LadderRefusal::Busy { who, with } => say!(language, "refusal-busy", who, opponent = with),
        LadderRefusal::PlayedThatDate { who, date: played } => say!(
            language,
            "refusal-played-that-date",
            who,
            date = date(language, *played)
        ),
        LadderRefusal::Rematch(names) => say!(
            language,
            "refusal-rematch",
            names = and_list(language, names),
            count = names.len()
        ),
        LadderRefusal::DeclinedTooLate { limit } => say!(
            language,
            "refusal-declined-too-late",
            time = time_of_day(language, *limit)
        ),
        LadderRefusal::ForfeitedAlready(name) => say!(language, "refusal-forfeited-already", name),
        LadderRefusal::OutOfSeason => say!(language, "refusal-out-of-season"),
    }
}

/// The words for a kind of competition have been put into English, so they cannot be quoted in another language.
fn kind_named(text: &str) -> &'static str {
    let is_kind = |word| {
        [
            "cup",
            "championship",
            "ladder",
            "event",
            "section",
            "playoff",
            "the",
        ]
        .contains(&word)
    };
    match text.strip_prefix("the ").unwrap_or(text) {
        "cup" | "handicap cup" => "cup",
        "championship" | "club championship" => "championship",
        _ if text.split([' ', '-']).any(is_kind) => "translated",
        _ => "other",
    }
}
