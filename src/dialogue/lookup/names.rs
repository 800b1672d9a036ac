//! Finds people by what others call them.

use crate::club::names::words;
use crate::club::{Member, MemberId};

/// The members whom `text` fits best: by id, by address, by full name, or else by some words of the name.
pub fn fitting<'a>(members: &'a [Member], text: &str) -> Vec<&'a Member> {
    let text = text.trim();
    let all = |fits: &dyn Fn(&Member) -> bool| {
        members
            .iter()
            .filter(|member| fits(member))
            .collect::<Vec<_>>()
    };
    if let Ok(id) = text.parse::<MemberId>() {
        return all(&|member| member.id == id);
    }
    let by_address = all(&|member| {
        member
            .addresses
            .iter()
            .any(|address| address.as_str().eq_ignore_ascii_case(text))
    });
    let wanted = words(text);
    if !by_address.is_empty() || wanted.is_empty() {
        return by_address;
    }
    let by_full_name = all(&|member| words(member.name.as_str()) == wanted);
    if !by_full_name.is_empty() {
        return by_full_name;
    }
    all(&|member| {
        let name = words(member.name.as_str());
        // An initial stands for a word, but never alone.
        let fits = |word: &String| {
            name.iter().any(|own| {
                own == word || word.len() == 1 && wanted.len() > 1 && own.starts_with(word)
            })
        };
        wanted.iter().all(fits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_are_found_whatever_the_accents_and_case() {
        let names = [
            "Zoë O'Brien",
            "José Núñez",
            "Ann Smith",
            "Ann Smith-Jones",
            "Bob Smith",
        ];
        let mut members: Vec<Member> = (1..)
            .zip(names)
            .map(|(id, name)| Member::new(MemberId(id), name.parse().unwrap()))
            .collect();
        members[4]
            .addresses
            .push("bob@example.org".parse().unwrap());
        let ids = |text| {
            fitting(&members, text)
                .iter()
                .map(|member| member.id.0)
                .collect::<Vec<_>>()
        };
        assert_eq!(ids("zoe"), [1]);
        assert_eq!(ids("OBRIEN"), [1]);
        assert_eq!(ids("o’brien"), [1]);
        assert_eq!(ids("Nunez, Jose"), [2]);
        assert_eq!(ids("ann smith"), [3]);
        assert_eq!(ids("Ann"), [3, 4]);
        assert_eq!(ids("B. Smith"), [5]);
        assert_eq!(ids("Bob@Example.org"), [5]);
        assert_eq!(ids("#4"), [4]);
        assert!(ids("Smi").is_empty() && ids("B").is_empty() && ids("").is_empty());
    }
}
