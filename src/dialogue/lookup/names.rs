//! Finds people by what others call them.

use crate::club::names::{is_slip_for, words};
use crate::club::{Member, MemberId};

/// Who has typed a name. It fits only what they may know, so that no answer confirms a guess at a junior's surname.
#[derive(Clone, Copy)]
pub enum Asker<'a> {
    Organiser,
    Member(&'a Member),
}

impl Asker<'_> {
    /// The words of each name that they may know a member by.
    pub fn names_of(self, member: &Member) -> Vec<Vec<String>> {
        let may_know = match self {
            Self::Organiser => true,
            Self::Member(asker) => asker.may_know_name_of(member),
        };
        member.names_in_words(may_know)
    }
}

/// The members whom `text` fits best: by id, by address, by whole name, or else by some words of the name.
pub fn fitting<'a>(members: &'a [Member], text: &str, asker: Asker<'_>) -> Vec<&'a Member> {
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
    let by_whole_name = all(&|member| asker.names_of(member).contains(&wanted));
    if !by_whole_name.is_empty() {
        return by_whole_name;
    }
    all(&|member| {
        asker.names_of(member).iter().any(|name| {
            // An initial stands for a word, but never alone.
            let fits = |word: &String| {
                name.iter().any(|own| {
                    own == word || word.len() == 1 && wanted.len() > 1 && own.starts_with(word)
                })
            };
            wanted.iter().all(fits)
        })
    })
}

/// The members whose names `text` may be a slip for.
pub fn resembling<'a>(members: &'a [Member], text: &str, asker: Asker<'_>) -> Vec<&'a Member> {
    let wanted = words(text);
    let resembles = |name: &Vec<String>| {
        let is_near = |typed: &String| name.iter().any(|word| is_slip_for(typed, word));
        !wanted.is_empty() && wanted.iter().all(is_near)
    };
    let mut near: Vec<&Member> = members.iter().collect();
    near.retain(|member| asker.names_of(member).iter().any(resembles));
    near
}

/// The juniors whose forename and initial agree with `text`, whatever their surnames are.
pub fn juniors_like<'a>(members: &'a [Member], text: &str) -> Vec<&'a Member> {
    let wanted = words(text);
    let agrees = |member: &&Member| match &words(member.short_name().as_str())[..] {
        [forename @ .., initial] if member.junior && !forename.is_empty() => wanted
            .strip_prefix(forename)
            .is_some_and(|rest| rest.iter().any(|word| word.starts_with(initial))),
        _ => false,
    };
    members.iter().filter(agrees).collect()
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
            fitting(&members, text, Asker::Organiser)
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
