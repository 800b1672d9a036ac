//! E7: reads a list of the other club's players. Their names become public, so a line that leaves a doubt is refused.

use regex::regex;

use crate::club::{Address, Rating, RatingKind};
use crate::intent::{MemberEdit, NewMember};
use crate::referee::CompetitionError;

pub fn read(list: &str) -> Result<Vec<NewMember>, CompetitionError> {
    let (mut guests, mut headings, mut is_after_gap) = (Vec::new(), None, false);
    for (number, line) in (1..).zip(list.trim().lines()) {
        if line.trim().is_empty() {
            is_after_gap = !guests.is_empty();
            continue;
        }
        if std::mem::take(&mut is_after_gap) && is_farewell(line.trim()) {
            break;
        }
        if guests.is_empty()
            && regex!(r"(?i)^[^@]*(name|first|last|player)[^@]*$").is_match(line)
            && regex!(r"(?i)\be?mail\b").is_match(line)
        {
            headings = Some(Headings::of(line));
            continue;
        }
        let picked = headings.as_ref().and_then(|own| own.pick(line));
        let guest = read_guest(picked.as_deref().unwrap_or(line));
        guests
            .push(guest.ok_or_else(|| CompetitionError::BadGuest(number, line.trim().to_owned()))?);
    }
    if guests.is_empty() {
        return Err(CompetitionError::BadGuest(1, String::new()));
    }
    Ok(guests)
}

fn is_farewell(line: &str) -> bool {
    regex!(r"(?i)^(((many )?thanks|thank you|cheers|(\w+ )?(regards|wishes)|all the best|yours)[,.!]?( \w+){0,2}[,.!]?|best,?|--|sent from .*)$").is_match(line)
}

/// The first row of a spreadsheet.
struct Headings {
    separator: u8,
    /// Their letters alone, in lower case.
    names: Vec<String>,
}

impl Headings {
    fn of(line: &str) -> Self {
        let separator = b"\t;|"
            .iter()
            .copied()
            .find(|own| line.as_bytes().contains(own))
            .unwrap_or(b',');
        let plain = |cell: &String| {
            cell.to_lowercase()
                .replace(|c: char| !c.is_alphabetic(), "")
        };
        Self {
            separator,
            names: cells(line, separator).iter().map(plain).collect(),
        }
    }

    /// A row with only its name, its address and its rating; none if it does not keep to the columns.
    fn pick(&self, line: &str) -> Option<String> {
        let cells = cells(line, self.separator);
        let cell = |headings: &str| {
            let column = headings
                .split(' ')
                .find_map(|wanted| self.names.iter().position(|name| name == wanted))?;
            cells.get(column).map(String::as_str)
        };
        let address = cell("email emailaddress mail").filter(|cell| cell.contains('@'))?;
        let whole = cell("name fullname player playername");
        let name = match (
            cell("first firstname forename givenname").or(whole),
            cell("last lastname surname familyname"),
        ) {
            (Some(first), Some(last)) => format!("{first} {last}"),
            _ => whole?.to_owned(),
        };
        let rating =
            cell("rating ecfrating standard standardrating iccfrating fiderating elo grade")
                .filter(|&cell| cell != "0")
                .unwrap_or_default();
        Some(format!("\"{name}\", {address}, {rating}"))
    }
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .from_reader(line.as_bytes());
    let record = reader
        .records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

/// A name in one piece, one address and perhaps a rating, in any order. A board's number may lead.
pub fn read_guest(line: &str) -> Option<NewMember> {
    let mut details = MemberEdit::default();
    let line = regex!(r"(?i)^\s*(board\s*)?[0-9]{1,2}\b[.):]?").replace(line, "");

    let addresses = regex!(r#"[^\s,;|<>()\[\]"]*@[^\s,;|<>()\[\]"]*"#);
    for found in addresses.find_iter(&line) {
        let address: Address = found
            .as_str()
            .trim_start_matches("mailto:")
            .trim_end_matches('.')
            .parse()
            .ok()?;
        if details
            .address
            .replace(address.clone())
            .is_some_and(|other| other != address)
        {
            return None;
        }
    }
    let line = addresses.replace_all(&line, ";");

    let ratings = regex!(
        r"(?i)\b(?:(?:ecf|fide|iccf|elo|rating|rated)[ :]*)*([0-9]{3,4})(?:[pake]| *(?:est|estimated|prov|provisional|ecf|fide|iccf|elo))?\b"
    );
    for found in ratings.captures_iter(&line) {
        let rating = found[1]
            .parse()
            .ok()
            .filter(|rating| (100..=Rating::HIGHEST).contains(rating))?;
        if details
            .ratings
            .insert(RatingKind::Standard, rating)
            .is_some()
        {
            return None;
        }
    }
    let line = ratings.replace_all(&line, ";");
    let line = regex!(r"(?i)\b(n/a|none|unrated|ungraded|unknown|tbc)\b").replace_all(&line, ";");

    // Only quotation marks show that a comma follows a surname.
    let line = regex!(r#""([^",;\s]+), *([^",;]+)""#).replace(&line, "$2 $1");
    let mut pieces = regex!(r#"[,;|\t<>()\[\]"]| [-–] "#)
        .split(&line)
        .filter(|piece| piece.contains(char::is_alphanumeric));
    let name = pieces
        .next()
        .filter(|name| !name.contains(|c: char| c.is_ascii_digit()))?;
    if pieces.next().is_some() || details.address.is_none() {
        return None;
    }
    let words: Vec<&str> = name
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphabetic))
        .collect();
    Some(NewMember {
        name: words.join(" ").parse().ok()?,
        details,
    })
}
