//! Finds the new move among all that a person wrote: one move, the same move twice, or the game so far and
//! then the move.

use serde::{Deserialize, Serialize};

use super::{Letters, Line, Misfit, Played, Position, Written};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NoMove {
    Misfit {
        text: String,
        misfit: Misfit,
    },
    WrongNumber {
        written: u32,
    },
    /// Several moves that are not the game so far.
    Several(Vec<String>),
}

/// What to play, in English SAN: one move, or the two of a double opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewMoves {
    pub sans: Vec<String>,
    /// The text shows, by a move number or by the moves before, that it was written for this position.
    pub is_anchored: bool,
}

impl Line {
    pub fn new_moves(&self, written: &[Written], letters: Letters) -> Result<NewMoves, NoMove> {
        let several =
            || NoMove::Several(written.iter().map(|written| written.text.clone()).collect());
        let Some((last, earlier)) = written.split_last() else {
            return Err(several());
        };
        if self.ends_with(earlier, letters) {
            let san = next_move(self.position(), last, letters)?;
            let is_anchored = written.iter().any(|written| written.number.is_some())
                || earlier.len() == self.played().len() && !earlier.is_empty();
            return Ok(NewMoves {
                sans: vec![san],
                is_anchored,
            });
        }
        let is_anchored = written.iter().any(|written| written.number.is_some());
        let reads = |written: &Written| next_move(self.position(), written, letters).ok();
        if let Some(san) = reads(last).filter(|san| {
            earlier
                .iter()
                .all(|other| reads(other).as_ref() == Some(san))
        }) {
            return Ok(NewMoves {
                sans: vec![san],
                is_anchored,
            });
        }
        let [first] = earlier else {
            return Err(several());
        };
        // `e2 e4`: the two squares of one move.
        let joined = Written::scan(&format!("{}-{}", first.text, last.text), false)
            .map(|(joined, _)| joined);
        if let Some(san) = joined
            .filter(|_| first.is_bare_square())
            .and_then(|joined| {
                reads(&Written {
                    number: first.number,
                    ..joined
                })
            })
        {
            return Ok(NewMoves {
                sans: vec![san],
                is_anchored,
            });
        }
        if self.position().moves_again() {
            let san = next_move(self.position(), first, letters)?;
            let between = self
                .position()
                .parse_san(&san)
                .map(|played| self.position().after(played))
                .map_err(|_| several())?;
            let second = next_move(
                &between,
                &Written {
                    number: None,
                    ..last.clone()
                },
                letters,
            )?;
            return Ok(NewMoves {
                sans: vec![san, second],
                is_anchored,
            });
        }
        Err(several())
    }

    /// Whether these are the last moves of the game.
    fn ends_with(&self, written: &[Written], letters: Letters) -> bool {
        let agrees = |(ply, written): (&Played, &Written)| {
            ply.before.agrees_with_number(written)
                && match ply.before.read(written, letters) {
                    Ok(read) => read == ply.played,
                    Err(Misfit::Doubtful(san)) => san == ply.san,
                    Err(Misfit::Ambiguous(sans)) => sans.contains(&ply.san),
                    Err(Misfit::Illegal(_)) => false,
                }
        };
        written.len() <= self.played().len()
            && self
                .played()
                .iter()
                .rev()
                .zip(written.iter().rev())
                .all(agrees)
    }
}

fn next_move(position: &Position, written: &Written, letters: Letters) -> Result<String, NoMove> {
    if let Some(number) = written
        .number
        .filter(|_| !position.agrees_with_number(written))
    {
        return Err(NoMove::WrongNumber {
            written: number.value,
        });
    }
    let misfit = |misfit| NoMove::Misfit {
        text: written.text.clone(),
        misfit,
    };
    position
        .read(written, letters)
        .map(|found| position.san(found))
        .map_err(misfit)
}
