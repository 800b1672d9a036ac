//! Reads a board result: `I beat Bob with white on Tuesday`, `Ann drew with Bob`, `Bob declined Ann at 19:30`.

use chrono::NaiveTime;

use crate::chess::Side;
use crate::club::{LooseDate, Outcome};
use crate::engine::Said;
use crate::mail::pattern;

const PERSON: &str = r"[^\s,:;!?]+(?: [^\s,:;!?]+){0,3}?";

pattern!(REASON = r"(?i)^(?<rest>.+?),? (?:because(?: of)?|overrid(?:e|ing):?) (?<value>.+)$");
pattern!(COLOUR = r"(?i)^(?<rest>.+?),? \(?(?:with|as|playing) (?:the )?(?<value>white|black)(?: pieces)?\)?$");
pattern!(DATE = r"(?i)^(?<rest>.+?),? (?:on (?<value>.{3,30})|(?<word>today|tonight|yesterday|last night))$");
pattern!(
    LEADING_DATE = r"(?i)^(?:on (?<value>[^,]{3,30}?)|(?<word>today|tonight|yesterday|last night)),? (?<rest>I .+)$"
);
pattern!(
    COMPETITION = r"(?i)^(?<rest>.+?),? (?:(?:in|on|for) (?<value>the .{3,50}|(?:\S+ ){0,3}(?:ladder|cup|championship)(?: \S+)?)|\((?<word>[^)]{3,50})\))$"
);
pattern!(
    GAME = format!(
        r"(?i)^(?:result:? )?(?<subject>{PERSON}) (?:have |has |just )?(?<verb>beats?|beaten|defeated|won against|lost to|lost against|drew with|drew against|drawn with) (?<object>{PERSON})$"
    )
);
pattern!(BOTH_DREW = format!(r"(?i)^(?<subject>{PERSON}) and (?<object>{PERSON}) (?<verb>drew)$"));
pattern!(
    DECLINED = format!(
        r"(?i)^(?<subject>{PERSON}) declined(?: (?:my challenge|(?<object>{PERSON})))? at (?<hour>[0-9]{{1,2}})(?:[:.](?<minute>[0-9]{{2}}))? ?(?<half>[ap])?(?:\.?m)?$"
    )
);
pattern!(
    /// Words that show a sentence to be about a result, and not the report of one.
    NO_NAME = r"(?i)^(?:him|her|you|them|it|us|we|he|she|they|that|this|who)$|^(?:the|an?|my|your|his|if|when)\b|\S I\b|^I \S|\b(?:never|not|nearly|almost|once|always|would|could|should|might|can|to|last|ago|in|at|on|with|and|but)\b|n't|'ll"
);
pattern!(
    VAGUE = r"(?i)^(?:result\b.{1,60}|(?:\S+(?: \S+)? (?:vs?\.?|-) \S+(?: \S+)?:? )?(?:1 ?- ?0|0 ?- ?1|1/2 ?- ?1/2|½ ?- ?½)|\S+(?: \S+)? (?:1-0|0-1|½-½) \S+(?: \S+)?|(?:I|we|\p{Lu}\pL+) (?:won|lost|drew))[.!]*$"
);

/// A result that does not say who played and who won, so that it could be read either way.
pub(super) fn is_vague(line: &str) -> bool {
    VAGUE.is_match(line)
}

/// Takes one detail off the text if `parse` accepts it.
fn peel<'a, T>(text: &mut &'a str, pattern: &regex::Regex, parse: impl Fn(&'a str) -> Option<T>) -> Option<T> {
    let found = pattern.captures(text)?;
    let value = parse(found.name("value").or(found.name("word"))?.as_str())?;
    *text = found.name("rest")?.as_str();
    Some(value)
}

pub fn read_result(text: &str) -> Option<Said> {
    let mut text = text.trim().trim_end_matches(['.', '!']);
    let overriding = peel(&mut text, &REASON, |reason| Some(reason.to_owned()));
    let (mut side, mut date, mut competition) = (None, peel(&mut text, &LEADING_DATE, LooseDate::parse), None);
    // The details come in any order.
    for _ in 0..3 {
        side = side.or_else(|| {
            peel(&mut text, &COLOUR, |colour| {
                Some(if colour.eq_ignore_ascii_case("white") { Side::White } else { Side::Black })
            })
        });
        date = date.or_else(|| peel(&mut text, &DATE, LooseDate::parse));
        let is_name = |name: &str| !DATE.is_match(&format!("x {name}")) && !COLOUR.is_match(&format!("x {name}"));
        competition =
            competition.or_else(|| peel(&mut text, &COMPETITION, |name| is_name(name).then(|| name.to_owned())));
    }

    let found = GAME.captures(text).or_else(|| BOTH_DREW.captures(text)).or_else(|| DECLINED.captures(text))?;
    let person = |group| match found.name(group).map(|name| name.as_str()) {
        Some(name) if NO_NAME.is_match(name) => None,
        name => Some(
            name.filter(|name| !name.eq_ignore_ascii_case("I") && !name.eq_ignore_ascii_case("me")).map(str::to_owned),
        ),
    };
    let (subject, object) = (person("subject")?, person("object")?);
    let verb = found.name("verb").map(|verb| verb.as_str().to_lowercase());
    let (outcome, is_subject_first) = match verb.as_deref() {
        None => (Outcome::Forfeit, false),
        Some(verb) if verb.starts_with("dr") => (Outcome::Draw, true),
        Some(verb) => (Outcome::Win, !verb.starts_with("lost")),
    };
    let declined_at = if outcome == Outcome::Forfeit { Some(time(&found)?) } else { None };
    let players = if is_subject_first { [subject, object] } else { [object, subject] };
    let colour = side.map(|side| (usize::from(!is_subject_first), side));
    players.iter().any(Option::is_some).then_some(Said {
        players,
        outcome,
        colour,
        declined_at,
        date,
        competition,
        overriding,
    })
}

/// Clubs meet in the evening, so `7:30` is 19:30; `07:30` and `7:30 am` are not.
fn time(found: &regex::Captures<'_>) -> Option<NaiveTime> {
    let (hour, minute): (u32, u32) =
        (found["hour"].parse().ok()?, found.name("minute").map_or(Ok(0), |minute| minute.as_str().parse()).ok()?);
    let is_morning = found["hour"].starts_with('0')
        || found.name("half").is_some_and(|half| half.as_str().eq_ignore_ascii_case("a"));
    NaiveTime::from_hms_opt(if hour < 12 && !is_morning { hour + 12 } else { hour }, minute, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gist(text: &str) -> Option<String> {
        let said = read_result(text)?;
        let [first, second] = said.players.map(|name| name.unwrap_or("me".into()));
        let details = [
            said.colour.map(|colour| format!("{colour:?}")),
            said.declined_at.map(|at| at.to_string()),
            said.date.map(|_| "dated".into()),
            said.competition,
            said.overriding,
        ];
        Some(
            format!(
                "{first} {:?} {second} {}",
                said.outcome,
                details.into_iter().flatten().collect::<Vec<_>>().join(" ")
            )
            .trim()
            .to_owned(),
        )
    }

    #[test]
    fn the_winner_comes_first_however_it_is_put() {
        for (text, expected) in [
            ("I beat Bob", "me Win Bob"),
            ("i lost to Bob van Dam with black.", "Bob van Dam Win me (1, Black)"),
            ("Bob beat me yesterday", "Bob Win me dated"),
            ("Last night I drew with Bob", "me Draw Bob dated"),
            (
                "Ann Archer beat Bob Baker on 5 Jan with white in the cup",
                "Ann Archer Win Bob Baker (0, White) dated the cup",
            ),
            ("Ann beat Bob in the Summer Cup on Tuesday", "Ann Win Bob dated the Summer Cup"),
            ("Ann and Bob drew (ladder)", "Ann Draw Bob ladder"),
            ("Bob declined at 7.30pm", "me Forfeit Bob 19:30:00"),
            ("Bob declined Ann at 8:00 on 5/1", "Ann Forfeit Bob 20:00:00 dated"),
            ("Ann beat Bob because both agreed", "Ann Win Bob both agreed"),
        ] {
            assert_eq!(gist(text).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn talk_about_results_is_no_report() {
        for text in [
            "I nearly beat Bob",
            "I never beat him",
            "I beat Bob last year",
            "Did I beat Bob?",
            "If I beat Bob",
            "I'll beat Bob",
            "I beat Bob on a whim",
            "I beat you",
        ] {
            assert_eq!(gist(text), None, "{text}");
        }
        assert!(["1-0", "result Bob won", "Ann v Bob 0-1", "I won!"].into_iter().all(is_vague));
    }
}
