//! Conditional moves: "if Nc6 then Bb5 a6 Ba4".

use serde::{Deserialize, Serialize};

use super::{BadPosition, Letters, Misfit, Position, Side, Written};

/// One line, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub moves: Vec<Written>,
    /// How many of them stand before the word "then", if it is there.
    pub before_then: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BadCondition {
    /// The words leave room for another meaning.
    Unsure,
    /// It is the writer's own turn.
    OwnTurn,
    /// A move cannot be played by `side`, whose turn it would be.
    Illegal {
        text: String,
        side: Side,
    },
    Ambiguous {
        text: String,
        choices: Vec<String>,
    },
    WrongNumber {
        text: String,
    },
    /// It ends with a move of the opponent's, or has one after "then".
    NoReply,
    /// Another line in the same mail answers the same move differently.
    Conflicts,
    TooMany,
}

impl Condition {
    /// The line in English SAN, for a player whose opponent is to move in `position`.
    pub fn read(
        &self,
        position: &Position,
        owner: Side,
        letters: Letters,
    ) -> Result<Vec<String>, BadCondition> {
        if position.turn() == owner {
            return Err(BadCondition::OwnTurn);
        }
        let (mut position, mut sans) = (position.clone(), Vec::new());
        for (at, written) in self.moves.iter().enumerate() {
            let (text, side) = (written.text.clone(), position.turn());
            if self.before_then == Some(at) && side != owner {
                return Err(BadCondition::NoReply);
            } else if !position.agrees_with_number(written) {
                return Err(BadCondition::WrongNumber { text });
            }
            let found = position
                .read(written, letters)
                .map_err(|misfit| match misfit {
                    Misfit::Illegal(_) => BadCondition::Illegal { text, side },
                    Misfit::Doubtful(san) => BadCondition::Ambiguous {
                        text,
                        choices: vec![san],
                    },
                    Misfit::Ambiguous(choices) => BadCondition::Ambiguous { text, choices },
                })?;
            sans.push(position.san(found));
            position = position.after(found);
        }
        if sans.len() > 1 && position.turn() != owner {
            Ok(sans)
        } else {
            Err(BadCondition::NoReply)
        }
    }
}

/// One player's lines, each in English SAN from the present position. No two answer the same move differently.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions(pub Vec<Vec<String>>);

impl Conditions {
    pub fn lines(&self) -> &[Vec<String>] {
        &self.0
    }

    /// Whether two lines part at a move of their owner's. Such a line ends with one, and the turns alternate
    /// back from there, apart from a double opening, which is never the owner's.
    pub fn conflict(one: &[String], other: &[String]) -> bool {
        let parting = one.iter().zip(other).position(|(a, b)| a != b);
        parting.is_some_and(|at| at > 0 && (one.len() - at) % 2 == 1)
    }

    /// A new line takes the place of those that it contradicts or continues.
    pub fn add(&mut self, line: &[String]) {
        if !self.0.iter().any(|kept| kept.starts_with(line)) {
            self.0
                .retain(|kept| !line.starts_with(kept) && !Self::conflict(kept, line));
            self.0.push(line.to_vec());
        }
    }

    /// Follows a move of either side, and drops the lines that the game has left.
    pub fn follow(&mut self, san: &str) {
        self.0
            .retain_mut(|line| line.remove(0) == san && !line.is_empty());
    }

    /// The move to play, given that it is the owner's turn.
    pub fn reply(&self) -> Option<&String> {
        self.0.first()?.first()
    }
}

/// A stored line as a player would type it: "if 2... Nc6 then 3. Bb5 a6 4. Ba4".
pub fn write_condition(
    position: &Position,
    owner: Side,
    line: &[String],
    letters: Letters,
    [if_word, then_word]: [String; 2],
) -> Result<String, BadPosition> {
    let mut position = position.clone();
    let mut has_replied = position.turn() == owner;
    let mut words = Vec::new();
    if !has_replied {
        words.push(if_word);
    }
    for (at, san) in line.iter().enumerate() {
        if position.turn() == owner && !has_replied {
            has_replied = true;
            words.push(then_word.clone());
        }
        let is_numbered = at == 0 || position.turn() == Side::White;
        words.push(if is_numbered {
            position.numbered(&letters.spell(san))
        } else {
            letters.spell(san)
        });
        position = position.after(position.parse_san(san)?);
    }
    Ok(words.join(" "))
}
