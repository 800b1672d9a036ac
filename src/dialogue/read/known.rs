//! What the reader knows of the writer and the club: the names that count as accounted for (M1).

use std::collections::BTreeSet;
use std::sync::Arc;

use super::tokens::is_number;
use crate::chess::Letters;
use crate::club::{Club, Member, MemberId, NameWords, names};
use crate::notice::{About, Topic};
use crate::referee::{Fault, Tx, invitations};
use crate::text;

/// Whose name a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    Writer,
    /// Somebody whom the answered mail was about.
    Correspondent,
    /// An opponent in some other game, for whom the mail may have been meant.
    OtherOpponent,
}

/// Each name is kept as the words that [`names::words`] makes of it. With none, only a mail that names nobody is exact.
#[derive(Clone, Debug, Default)]
pub struct Known {
    pub writer: Vec<String>,
    /// The words of all the names that the writer goes by.
    pub own_names: Vec<String>,
    pub correspondents: BTreeSet<MemberId>,
    /// Those whose invitations await the writer are among them.
    pub opponents: BTreeSet<MemberId>,
    pub club: Arc<NameWords>,
    /// There is no club to ask, so a command may name anybody whose name has capitals.
    pub assumes_members: bool,
    pub is_organiser: bool,
    pub has_default_letters: bool,
    /// The mail is a reply to a question of ours.
    pub is_answering: bool,
    /// The mail answers a question with numbered readings.
    pub is_choosing: bool,
    pub fixed_text: Vec<String>,
    /// The mail is a reply about a game that is being adjudicated.
    pub is_claiming: bool,
    /// The opponent in that game is an organiser, to whom words may be passed on.
    pub is_claiming_against_organiser: bool,
    /// The mail is a reply about the next round of a Swiss.
    pub is_about_round: bool,
    /// The mail is a reply to the news that entries are open.
    pub is_about_entries: bool,
    /// The words for each competition that the answered question offers.
    pub choices: Vec<Vec<String>>,
}

impl Known {
    /// What is assumed of text that is read with no club at hand.
    pub fn anybody() -> Self {
        Self {
            assumes_members: true,
            is_organiser: true,
            ..Self::default()
        }
    }

    pub fn of_settings(club: &Club, writer: &Member) -> Self {
        Self {
            is_organiser: writer.organiser,
            has_default_letters: writer.preferences.has_default_letters()
                && text::letters_of(club, writer.preferences) == Letters::English,
            ..Self::default()
        }
    }

    pub fn add_names(&mut self, tx: &Tx<'_>, writer: &Member, topic: Topic) -> Result<(), Fault> {
        self.writer = names::words(writer.name.as_str());
        let answered = topic
            .about
            .game()
            .map(|id| tx.game_if_any(id))
            .transpose()?
            .flatten();
        if let Some(game) = answered.filter(|game| game.is_adjudicated())
            && let Some(opponent) = game.opponent_of(writer.id)
        {
            self.is_claiming = true;
            self.is_claiming_against_organiser = tx.member(opponent)?.organiser;
        }
        self.opponents = tx.opponents_of(writer.id)?;
        for invitation in invitations::awaiting(tx, writer.id)? {
            self.opponents.insert(invitation.from);
        }
        self.correspondents.extend(people_in(tx, topic.about)?);
        self.correspondents.remove(&writer.id);
        if topic.about.game().is_none() {
            self.correspondents.extend(&self.opponents);
        }
        self.club = tx.name_words()?;
        self.own_names = writer.names_in_words(true).concat();
        Ok(())
    }

    pub fn whose(&self, word: &str) -> Option<Whose> {
        if !word.chars().all(|c| c.is_alphabetic() || c == '\'') || self.writer.is_empty() {
            return None;
        }
        let word = names::words(word).concat();
        let initials: String = self
            .writer
            .iter()
            .filter_map(|name| name.get(..1))
            .collect();
        if self.is_in_a_name_of(&self.correspondents, &word) {
            Some(Whose::Correspondent)
        } else if self.writer.contains(&word)
            || word == initials
            || word.len() == 1 && initials.contains(&word)
        {
            Some(Whose::Writer)
        } else {
            self.is_in_a_name_of(&self.opponents, &word)
                .then_some(Whose::OtherOpponent)
        }
    }

    fn is_in_a_name_of(&self, members: &BTreeSet<MemberId>, word: &str) -> bool {
        self.club.public.is_borne_by_any(word, members)
            || self.is_organiser && self.club.private.is_borne_by_any(word, members)
    }

    /// A junior's surname counts only for those who may know it.
    pub fn is_in_a_members_name(&self, word: &str) -> bool {
        self.club.public.contains(word)
            || self.club.private.contains(word)
                && (self.is_organiser || self.own_names.iter().any(|own| own == word))
    }

    /// Whether every word is in some member's name. Which member is meant is found out later.
    pub fn is_member(&self, name: &str) -> bool {
        let has_capitals = || {
            name.split(' ')
                .all(|word| word.starts_with(char::is_uppercase))
        };
        name.contains('@')
            || is_number(name.trim_start_matches('#'))
            || is_made_of(name, |word| self.is_in_a_members_name(word))
            || self.assumes_members && has_capitals()
    }

    pub fn is_opponent(&self, name: &str) -> bool {
        is_made_of(name, |word| {
            self.is_in_a_name_of(&self.opponents, word)
                || self.is_in_a_name_of(&self.correspondents, word)
        })
    }

    pub fn is_writer(&self, name: &str) -> bool {
        is_made_of(name, |word| self.writer.iter().any(|own| own == word))
    }

    /// The one competition of the answered question that a name fits, counted from 1.
    pub fn choice_called(&self, name: &str) -> Option<usize> {
        let mut words = names::words(name);
        words.retain(|word| word != "the");
        let mut fitting = (1..)
            .zip(&self.choices)
            .filter(|(_, own)| words.iter().all(|word| own.contains(word)));
        fitting
            .next()
            .filter(|_| fitting.next().is_none())
            .map(|(number, _)| number)
    }

    pub fn is_competition(&self, name: &str) -> bool {
        const ANY_CLUBS: [&str; 9] = [
            "event",
            "section",
            "swiss",
            "ladder",
            "cup",
            "handicap",
            "championship",
            "club",
            "playoff",
        ];
        let mut words = names::words(&name.replace("play-off", "playoff"));
        words.retain(|word| word != "the");
        let is_known = |word: &String| {
            ANY_CLUBS.contains(&word.as_str())
                || self.club.tournaments.contains(word)
                || self.assumes_members && is_number(word)
        };
        let is_only_filler = words.iter().all(|word| word == "club" || is_number(word));
        !is_only_filler && words.iter().all(is_known)
    }
}

/// An initial stands for a word, but never alone.
fn is_made_of(name: &str, is_known: impl Fn(&str) -> bool) -> bool {
    let words = names::words(name);
    words.iter().any(|word| is_known(word))
        && words.iter().all(|word| is_known(word) || word.len() == 1)
}

/// The members whom a mail of ours was about.
fn people_in(tx: &Tx<'_>, about: About) -> Result<Vec<MemberId>, Fault> {
    let pair = match about {
        About::Club
        | About::Games
        | About::Strangers
        | About::Announcement
        | About::Entries(_)
        | About::Match(_)
        | About::Round { .. }
        | About::Pairings { .. } => None,
        About::Opponent(id) | About::Pairing(id) | About::Silent(id) => return Ok(vec![id]),
        About::Game { id, .. } => tx
            .game_if_any(id)?
            .map(|game| [game.players.white, game.players.black]),
        About::Invitation(id) => tx
            .invitations()?
            .into_iter()
            .find(|invitation| invitation.id == id)
            .map(|invitation| [invitation.from, invitation.to]),
        About::Result(id) => tx.result_if_any(id)?.map(|result| result.encounter.players),
    };
    Ok(pair.into_iter().flatten().collect())
}
