//! Reads a board result: `I beat Bob with white on Tuesday`, `Ann drew with Bob`, `Bob declined Ann at 19:30`.

use chrono::NaiveTime;

use crate::chess::Side;
use crate::club::{LooseDate, Outcome};
use crate::engine::Said;
use crate::pattern::{Pattern, pattern};

const PERSON: &str = r"[^\s,:;!?]+(?: [^\s,:;!?]+){0,3}?";

pattern!(REASON = r"(?i)^(?<rest>.+?),? (?:because(?: of)?|overrid(?:e|ing):?) (?<value>.+)$");
pattern!(
    /// A number in a list, or words that lead up to the result.
    PREAMBLE = r"(?i)^(?:(?:board |game )?[0-9]{1,2}[.):] |results?:? |(?:unfortunately|sadly|alas),? |just to (?:let you know|say|report),? (?:that )?)(?<rest>.+)$"
);
pattern!(
    COLOUR =
        r"(?i)^(?<rest>.+?),? \(?(?<value>(?:with|as|playing|I (?:was|had)) (?:the )?(?:white|black))(?: pieces)?\)?$"
);
pattern!(
    DATE = r"(?i)^(?<rest>.+?)(?:(?:,? on |, | - | \()(?<value>[^,()]{3,30}?)|,? (?<word>today|tonight|this evening|yesterday|last \pL+))(?: evening| night)?\)?$"
);
pattern!(
    LEADING_DATE = r"(?i)^(?:(?:on )?(?<value>[^,:]{3,30}?)(?: evening| night)?[,:]|(?:on )?(?<word>today|tonight|this evening|yesterday|last \pL+|\pL+day|[0-9]{1,2}\pL* \pL+)(?: evening| night)?) (?<rest>.+)$"
);
pattern!(
    COMPETITION = r"(?i)^(?<rest>.+?),? (?:(?:in|on|for) (?:our |my )?(?<value>the .{3,50}?|(?:\S+ ){0,3}?(?:ladder|cup|championship)(?: [0-9]{4})?)(?: game| match)?|\((?<word>[^)]{3,50})\))$"
);
pattern!(
    LEADING_COMPETITION =
        r"(?i)^(?<value>(?:\S+ ){0,3}?(?:ladder|cup|championship))(?: game| match| result)?(?::| -) (?<rest>.+)$"
);
pattern!(
    /// Details that change nothing.
    ASIDE = r"(?i)^(?<rest>.+?),? (?<value>\(?(?:1-0|0-1|½-½|1/2-1/2)\)?|at the club|(?:in|after) [0-9]{1,3} moves|on time|in (?:our|a|my) (?:game|match))$"
);
pattern!(
    GAME = format!(
        r"(?i)^(?:(?<subject>{PERSON}) )?(?:have |has |just )?(?<verb>beats?|beaten|defeated|was beaten by|lost to|dr(?:ew|awn) with|(?:won|lost|drew|drawn) (?:against|vs?\.?|(?:my|our|his|her|a|the) (?:(?<competition>ladder|cup|championship) )?(?:game|match) (?:to|against|with|vs?\.?))) (?<object>{PERSON})$"
    )
);
pattern!(
    /// "I played Bob on Tuesday and won": the details stand in the middle.
    PLAYED = r"(?i)^I played (?:against )?(?<rest>.+?),? and (?:I |we )?(?<value>won|lost|drew)$"
);
pattern!(BOTH_DREW = format!(r"(?i)^(?<subject>{PERSON}) and (?<object>{PERSON}) (?<verb>drew)$"));
pattern!(
    DECLINED = format!(
        r"(?i)^(?<subject>{PERSON}) declined(?: (?:my challenge|(?:a challenge from )?(?<object>{PERSON})))? at (?<hour>[0-9]{{1,2}})(?:[:.](?<minute>[0-9]{{2}}))? ?(?<half>[ap])?(?:\.?m)?$"
    )
);
pattern!(
    /// Words that show a sentence to be about a result, and not the report of one.
    NO_NAME = r"(?i)^(?:him|her|you|them|it|us|we|he|she|they|that|this|who)$|^(?:the|my|your|his|if|when)\b|^an? (?-i:\p{Ll})|\S I\b|^I \S|\b(?:well|badly|never|not|nearly|almost|once|always|would|could|should|might|can|to|last|ago|in|at|on|with|and|but)\b|n't|'ll"
);
pattern!(
    VAGUE = r"(?i)^(?:result\b.{1,60}|(?:\S+(?: \S+)? (?:vs?\.?|-) \S+(?: \S+)?:? )?(?:1 ?- ?0|0 ?- ?1|1/2 ?- ?1/2|½ ?- ?½)|\S+(?: \S+)? (?:1-0|0-1|½-½) \S+(?: \S+)?|(?:I|we|\p{Lu}\pL+) (?:won|lost|drew)|\S+(?: \S+)? (?:declined|refused) my challenge)[.!]*$"
);

/// A result that does not say who played and who won, so that it could be read either way.
pub(super) fn is_vague(line: &str) -> bool {
    VAGUE.is_match(line)
}

/// Takes one detail off the text if `parse` accepts it.
fn peel<'a, T>(text: &mut &'a str, pattern: &Pattern, parse: impl Fn(&'a str) -> Option<T>) -> Option<T> {
    let found = pattern.captures(text)?;
    let value = parse(found.name("value").or(found.name("word"))?.as_str())?;
    *text = found.name("rest")?.as_str();
    Some(value)
}

/// What is said beside who won.
#[derive(Default)]
struct Details {
    /// A colour, and whether the writer claims it.
    side: Option<(Side, bool)>,
    date: Option<LooseDate>,
    competition: Option<String>,
}

impl Details {
    /// Takes them off both ends of the text, in whatever order they come.
    fn peel(text: &mut &str) -> Self {
        let colour = |words: &str| {
            let words = words.to_lowercase();
            Some((if words.contains("white") { Side::White } else { Side::Black }, words.starts_with("i ")))
        };
        let name = |name: &str| {
            let mut tail = &*format!("x {name}");
            let is_detail = LooseDate::parse(name).is_some() || COLOUR.is_match(tail) || ASIDE.is_match(tail);
            (!is_detail && peel(&mut tail, &DATE, LooseDate::parse).is_none()).then(|| name.to_owned())
        };
        let mut own = Self::default();
        for _ in 0..4 {
            peel(text, &ASIDE, Some);
            own.side = own.side.or_else(|| peel(text, &COLOUR, colour));
            own.date = own.date.or_else(|| {
                peel(text, &DATE, LooseDate::parse).or_else(|| peel(text, &LEADING_DATE, LooseDate::parse))
            });
            own.competition = own
                .competition
                .or_else(|| peel(text, &LEADING_COMPETITION, name).or_else(|| peel(text, &COMPETITION, name)));
        }
        own
    }
}

pub fn read_result(text: &str) -> Option<Said> {
    let mut text = text.trim().trim_end_matches(['.', '!']);
    text = PREAMBLE.captures(text).and_then(|found| found.name("rest")).map_or(text, |rest| rest.as_str());
    let overriding = peel(&mut text, &REASON, |reason| Some(reason.to_owned()));
    let turned = PLAYED.captures(text).map(|found| format!("I {} against {}", &found["value"], &found["rest"]));
    let mut text = turned.as_deref().unwrap_or(text);
    let Details { side, date, competition } = Details::peel(&mut text);

    let found = GAME.captures(text).or_else(|| BOTH_DREW.captures(text)).or_else(|| DECLINED.captures(text))?;
    // "Lost to Bob" is the writer's own game. In lower case it is the end of a line that was wrapped.
    if found.name("subject").is_none() && !["Won ", "Lost ", "Drew "].iter().any(|verb| text.starts_with(verb)) {
        return None;
    }
    let competition = competition.or(found.name("competition").map(|name| name.as_str().to_owned()));
    let person = |group| match found.name(group).map(|name| name.as_str().trim_end_matches("'s challenge")) {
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
        Some(verb) => (Outcome::Win, !verb.starts_with("lost") && !verb.starts_with("was")),
    };
    let declined_at = if outcome == Outcome::Forfeit { Some(time(&found)?) } else { None };
    let players = if is_subject_first { [subject, object] } else { [object, subject] };
    // "Bob beat me, I was white" gives the writer's colour, and "with white" that of whoever is named first.
    let colour = side.map(|(side, is_writers)| {
        let writer = players.iter().position(Option::is_none).filter(|_| is_writers);
        (writer.unwrap_or(usize::from(!is_subject_first)), side)
    });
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
            ("I beat Bob last Tuesday", "me Win Bob dated"),
            ("I beat A. Smith at the club on Tuesday night", "me Win A. Smith dated"),
            ("On Tuesday I beat Bob in 34 moves", "me Win Bob dated"),
            ("I won my ladder game against Bob", "me Win Bob ladder"),
            ("Unfortunately I lost my game to Bob this evening", "Bob Win me dated"),
            ("I played Bob on 5 Jan and lost", "Bob Win me dated"),
            ("I played Bob last night and we drew", "me Draw Bob dated"),
            ("I was beaten by Bob in our cup match", "Bob Win me cup"),
            ("Lost to Bob, 0-1", "Bob Win me"),
            ("Drew Smith beat Bob", "Drew Smith Win Bob"),
            ("Bob beat me (I was white)", "Bob Win me (1, White)"),
            ("3. Ann beat Bob (5 Jan)", "Ann Win Bob dated"),
            ("Cup: Ann beat Bob, 5 Jan", "Ann Win Bob dated Cup"),
            ("Tuesday: Ann drew with Bob", "Ann Draw Bob dated"),
            ("Bob declined Ann's challenge at 7.30 last night", "Ann Forfeit Bob 19:30:00 dated"),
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
            "lost to Bob",
            "Beat Bob",
            "I lost with honour",
            "I played well and won",
            "I played Bob and nearly won",
            "I beat a retreat",
            "Last year I beat Bob",
        ] {
            assert_eq!(gist(text), None, "{text}");
        }
        assert!(
            ["1-0", "result Bob won", "Ann v Bob 0-1", "I won!", "Bob declined my challenge"].into_iter().all(is_vague)
        );
    }
}
