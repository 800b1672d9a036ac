//! Why a move was not played, or a conditional line not kept.

use super::explainer::Explainer;
use crate::chess::{BadCondition, Illegal, Misfit, NoMove, Obstacle};
use crate::text::catalogue::say;
use crate::text::phrases::{and_list, or_list, paragraph};

/// More moves than this in one mail are taken for a game that was pasted in.
const MOST_MOVES_NAMED: usize = 4;
const MOST_MOVES_SUGGESTED: usize = 12;

impl Explainer<'_> {
    pub(super) fn condition(&self, fault: &BadCondition) -> String {
        let language = self.language;
        let (theirs, reply) = (self.letters.spell("Nc6"), self.letters.spell("Bb5"));
        match fault {
            BadCondition::Unsure => say!(language, "refusal-condition-unsure", theirs, reply),
            BadCondition::OwnTurn => paragraph([
                say!(language, "refusal-condition-own-turn"),
                self.last_move(),
                say!(language, "refusal-condition-own-turn-remedy"),
            ]),
            BadCondition::Illegal { text, side } => {
                say!(language, "refusal-condition-illegal", text, side)
            }
            BadCondition::Ambiguous { text, choices } => say!(
                language,
                "refusal-condition-ambiguous",
                text,
                moves = or_list(language, self.name_moves(choices))
            ),
            BadCondition::WrongNumber { text } => paragraph([
                say!(language, "refusal-condition-wrong-number", text),
                self.last_move(),
            ]),
            BadCondition::NoReply => say!(language, "refusal-condition-no-reply", theirs, reply),
            BadCondition::Conflicts => say!(language, "refusal-condition-conflicts"),
            BadCondition::TooMany => say!(language, "refusal-condition-too-many"),
        }
    }

    pub(super) fn no_move(&self, no_move: &NoMove) -> String {
        let language = self.language;
        let position = self.game.map(|(_, line)| line.position());
        match no_move {
            NoMove::WrongNumber { written } => {
                let wrong = say!(language, "refusal-wrong-number", written);
                let next = position.map(|position| {
                    say!(
                        language,
                        "refusal-next-number",
                        side = position.turn(),
                        number = position.number()
                    )
                });
                paragraph([
                    wrong,
                    next.unwrap_or_default(),
                    self.last_move(),
                    say!(language, "refusal-wrong-number-remedy"),
                ])
            }
            NoMove::Several(texts) if texts.len() <= MOST_MOVES_NAMED => say!(
                language,
                "refusal-several-moves",
                moves = and_list(language, texts)
            ),
            NoMove::Several(_) => say!(language, "refusal-other-game"),
            NoMove::Misfit { text, misfit } => match misfit {
                Misfit::Ambiguous(sans) => {
                    let moves = or_list(language, self.name_moves(sans));
                    match position.zip(sans.first()) {
                        Some((position, san)) => say!(
                            language,
                            "refusal-ambiguous-with-example",
                            text,
                            moves,
                            example = position.numbered(&self.letters.spell(san))
                        ),
                        None => say!(language, "refusal-ambiguous", text, moves),
                    }
                }
                Misfit::Doubtful(san) => say!(
                    language,
                    "refusal-doubtful",
                    text,
                    meant = self.letters.spell(san)
                ),
                Misfit::Illegal(illegal) => self.illegal(text, illegal),
            },
        }
    }

    fn illegal(&self, text: &str, Illegal { obstacle, instead }: &Illegal) -> String {
        let language = self.language;
        let why = match obstacle {
            Obstacle::NothingToCapture { square } => {
                say!(language, "refusal-nothing-to-capture", text, square)
            }
            Obstacle::InCheck => say!(language, "refusal-in-check", text),
            Obstacle::ExposesKing => say!(language, "refusal-exposes-king", text),
            Obstacle::CannotCastle => say!(language, "refusal-cannot-castle", text),
            Obstacle::NothingFits => say!(language, "refusal-nothing-fits", text),
            Obstacle::UnknownLetter(letter) => say!(
                language,
                "refusal-unknown-letter",
                text,
                letter = letter.to_string(),
                letters = self.letters
            ),
            Obstacle::Unreachable { piece, square } => {
                say!(language, "refusal-unreachable", text, piece, square)
            }
        };
        if instead.is_empty() {
            return why;
        }
        let moves = self.name_moves(&instead[..instead.len().min(MOST_MOVES_SUGGESTED)]);
        paragraph([
            why,
            say!(
                language,
                "refusal-play-instead",
                moves = or_list(language, moves)
            ),
        ])
    }
}
