//! The table of organisers' commands. Each is a whole line, and is matched before folding, which would spoil
//! names and addresses. Whether the writer is an organiser is for the engine to say.

mod games;
mod ladder;
mod members;
mod tournaments;

use std::sync::LazyLock;

use regex::Captures;

pub use self::tournaments::read_hand_draw;
use crate::club::{GameId, LooseDate, Play, Rate};
use crate::engine::{Admin, Command, ContestAdmin, Organising};
use crate::pattern::{self, Pattern};

struct Row {
    /// Empty for another way to write the row before.
    example: &'static str,
    meaning: &'static str,
    /// `WHO` and `OTHER` stand for members, `BECAUSE` for a reason, and so on.
    pattern: &'static str,
    build: fn(&Line<'_>) -> Option<Organising>,
}

const fn row(
    example: &'static str,
    meaning: &'static str,
    pattern: &'static str,
    build: fn(&Line<'_>) -> Option<Organising>,
) -> Row {
    Row { example, meaning, pattern, build }
}

fn table() -> impl Iterator<Item = &'static Row> {
    [members::ROWS, games::ROWS, ladder::ROWS, tournaments::ROWS].into_iter().flatten()
}

static PATTERNS: LazyLock<Vec<(Pattern, &Row)>> = LazyLock::new(|| {
    let person = |group: &str| format!(r"(?<{group}>[^\s,:;!?]+(?: [^\s,:;!?]+){{0,3}}?)");
    let compile = |row: &'static Row| {
        let source = row.pattern.replace("WHO", &person("who")).replace("OTHER", &person("other"));
        let source = source
            .replace("GAME", "game #?(?<game>[0-9]{1,9})")
            .replace("BECAUSE", "(?:,? because |: | - )(?<reason>.+?)");
        let source = source
            .replace("CONTEST", r"(?<competition>[^\s:]+(?: [^\s:]+){0,5}?)")
            .replace("FIELD", "(?<field>[a-z]+(?: code| address| rating)?)")
            .replace("RESULT", "result #?(?<result>[0-9]{1,9})");
        let source =
            source.replace("TERMS", "(?:,? (?<play>by email|at the board)(?: at (?<rate>[0-9]{1,3}) days?)?)?");
        (pattern::compile(&format!(r"(?i)^(?:please )?(?:{source})$")), row)
    };
    table().map(compile).collect()
});

struct Line<'a>(Captures<'a>);

impl Line<'_> {
    fn get(&self, group: &str) -> Option<&str> {
        self.0.name(group).map(|found| found.as_str())
    }

    /// Fails only if the group is there and cannot be read.
    fn optional<T>(&self, group: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.get(group).map_or(Some(None), |text| parse(text).map(Some))
    }

    fn who(&self) -> String {
        self.get("who").unwrap_or_default().to_owned()
    }

    /// None for "put me on the ladder" and the like, which are a member's own words.
    fn somebody_else(&self) -> Option<String> {
        Some(self.who()).filter(|who| !["me", "myself", "my name", "us"].contains(&who.to_lowercase().as_str()))
    }

    fn other(&self) -> String {
        self.get("other").unwrap_or_default().to_owned()
    }

    fn competition(&self) -> String {
        self.get("competition").unwrap_or("cup").to_owned()
    }

    fn date(&self, group: &str) -> Option<LooseDate> {
        LooseDate::parse(self.get(group)?)
    }

    fn terms(&self) -> Option<(Option<Play>, Option<Rate>)> {
        let play =
            self.get("play").map(|play| if play.eq_ignore_ascii_case("by email") { Play::Email } else { Play::Board });
        Some((play, self.optional("rate", |rate| rate.parse().ok().map(Rate))?))
    }

    fn game(&self) -> Option<GameId> {
        self.get("game")?.parse().ok()
    }

    /// Empty where none is given, which the engine then asks for.
    fn reason(&self) -> String {
        let reason = self.get("reason").unwrap_or_default();
        reason.strip_prefix("of ").unwrap_or(reason).to_owned()
    }
}

fn admin(admin: Admin) -> Option<Organising> {
    Some(Organising::Admin(admin))
}

fn contest(command: ContestAdmin) -> Option<Organising> {
    admin(Admin::Contest(command))
}

pub(super) fn read(tidy: &str) -> Option<Command> {
    let text = tidy.split_whitespace().collect::<Vec<_>>().join(" ").replace(['–', '—'], "-");
    let text = text.trim_end_matches('.');
    let task = PATTERNS.iter().find_map(|(pattern, row)| (row.build)(&Line(pattern.captures(text)?)))?;
    Some(Command::Organise(Box::new(task)))
}

pub fn organiser_help() -> impl Iterator<Item = (&'static str, &'static str)> {
    table().filter(|row| !row.example.is_empty()).map(|row| (row.example, row.meaning))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mail::read::typed_words;

    #[test]
    fn every_example_reads_by_its_own_row() {
        for (pattern, row) in PATTERNS.iter().filter(|(_, row)| !row.example.is_empty()) {
            let own = pattern.captures(row.example).and_then(|found| (row.build)(&Line(found)));
            assert!(own.is_some(), "{}", row.example);
            assert_eq!(typed_words(row.example).orders[0].command, Command::Organise(Box::new(own.unwrap())));
        }
    }

    #[test]
    fn other_wordings_mean_the_same() {
        for (text, example) in [
            ("Please change Ann Smith's address to ann@example.net.", "set address of Ann Smith to ann@example.net"),
            ("add Ann Smith ann@example.org", "add member Ann Smith ann@example.org"),
            ("set expiry of Ann to 31/08/2028", "set expiry of Ann to 31 Aug 2028"),
            ("open the cup, closing on 1 March", "open cup until 1 March"),
            ("enter Ann Smith in the cup", "entries for the cup: Ann Smith"),
            ("take Ann Smith off the ladder", "remove Ann Smith from the ladder"),
        ] {
            assert!(read(text).is_some() && read(text) == read(example), "{text}");
        }
    }

    #[test]
    fn what_is_no_organisers_command_is_left_to_the_other_readers() {
        for text in [
            "put me on the ladder",
            "remove me from the ladder",
            "enter my name for the cup",
            "add salt",
            "set expiry of Ann to 1/8/2028",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
