//! The heart of a question, which its mail, a warning and its page all show.

use super::pen::Pen;
use super::perspective::Perspective;
use crate::chess::{BadPosition, Line, Side};
use crate::intent::Intent;
use crate::notice::{Proposal, QuestionView};
use crate::referee::GameAction;
use crate::text::catalogue::say;
use crate::text::competitions::title;

pub struct Asking {
    pub headline: String,
    pub details: Vec<String>,
    pub answers: Vec<AnswerOption>,
    /// After the move, if it is about one game.
    pub board: Option<(Line, Side)>,
    /// What would go to the opponent.
    pub letter: Option<String>,
    /// The lines that were refused, or not wholly understood.
    pub doubtful_lines: Vec<String>,
}

/// One of the answers that a question offers.
pub struct AnswerOption {
    pub label: String,
    /// What to type for it.
    pub word: String,
    /// What a form sends for it, in any language.
    pub value: String,
}

impl AnswerOption {
    fn numbered(number: usize, label: String) -> Self {
        Self {
            label,
            word: number.to_string(),
            value: number.to_string(),
        }
    }

    pub fn is_no(&self) -> bool {
        self.value == "no"
    }
}

/// A proposal in one of the reader's own games.
pub(super) struct GameProposal<'a> {
    pub game: Perspective<'a>,
    pub action: &'a GameAction,
}

impl GameProposal<'_> {
    pub fn line_after(&self) -> Result<Line, BadPosition> {
        let mut line = self.game.line.clone();
        // A question about several games can outlast the position of one.
        if self.game.view.revision == self.action.revision {
            for san in &self.action.moves {
                line.push(san)?;
            }
        }
        Ok(line)
    }

    fn name(&self) -> String {
        self.game.action_name(self.action, true)
    }
}

impl<'a> Pen<'a> {
    pub(super) fn game_proposals(
        self,
        question: &'a QuestionView,
    ) -> Result<Vec<GameProposal<'a>>, BadPosition> {
        let mut proposals = Vec::new();
        for proposal in &question.proposals {
            if let (Some(action), Some(view)) = (proposal.intent.game_action(), &proposal.view) {
                let game = self.perspective(view)?;
                proposals.push(GameProposal { game, action });
            }
        }
        Ok(proposals)
    }

    pub(super) fn asking(self, question: &'a QuestionView) -> Result<Asking, BadPosition> {
        // An organiser's command comes with a summary in whole sentences, in place of a name.
        let mut actions = Vec::new();
        for proposal in &question.proposals {
            let view = proposal.view.as_deref();
            let game = view.map(|view| self.perspective(view)).transpose()?;
            let is_summary = matches!(proposal.intent, Intent::Instruct { .. });
            actions.push((self.proposal_name(proposal, game.as_ref()), is_summary));
        }
        let in_games = self.game_proposals(question)?;
        let skipped = question.skipped.iter().map(|(typed, _)| typed);
        let mut asking = Asking {
            headline: say!(self.language, "question-about-several"),
            details: Vec::new(),
            answers: vec![
                self.yes(say!(self.language, "answer-yes-label")),
                self.no(say!(self.language, "answer-no-label")),
            ],
            board: None,
            letter: question.letter.clone(),
            doubtful_lines: skipped.chain(&question.unread).cloned().collect(),
        };
        match (&actions[..], &in_games[..]) {
            (_, [first, ..]) if question.is_choice => {
                self.offer_choice(&mut asking, &first.game, &in_games)
            }
            _ if question.is_choice && differ_in_competition(&question.proposals) => {
                self.offer_competitions(&mut asking, &question.proposals, &actions)
            }
            _ if question.is_choice => self.offer_readings(&mut asking, &actions),
            ([(action, false)], _) => {
                asking.headline = match question.plays_after {
                    Some(_) => say!(self.language, "question-unless-stopped", action),
                    None => say!(self.language, "question-about-one", action),
                };
                if let [only] = &in_games[..] {
                    asking.answers[0].label =
                        say!(self.language, "answer-yes-to-action", action = only.name());
                    asking.board = Some((only.line_after()?, only.game.side));
                }
            }
            _ => {
                for (action, is_summary) in &actions {
                    if *is_summary {
                        asking.details.extend(action.lines().map(str::to_owned));
                    } else {
                        asking
                            .details
                            .push(say!(self.language, "question-one-of-several", action));
                    }
                }
            }
        }
        Ok(asking)
    }

    fn offer_choice(
        self,
        asking: &mut Asking,
        game: &Perspective<'_>,
        choices: &[GameProposal<'_>],
    ) {
        asking.headline = say!(
            self.language,
            "question-which",
            game = game.view.id,
            opponent = game.opponent()
        );
        asking.answers.clear();
        for (number, choice) in (1_usize..).zip(choices) {
            let action = choice.name();
            asking
                .details
                .push(say!(self.language, "question-choice", number, action));
            asking
                .answers
                .push(AnswerOption::numbered(number, capitalised(&action)));
        }
        asking
            .answers
            .push(self.no(say!(self.language, "answer-none-label")));
        asking.board = Some((game.line.clone(), game.side));
    }

    /// Each of `actions` names a proposal, and says whether it does so in whole sentences.
    fn offer_competitions(
        self,
        asking: &mut Asking,
        proposals: &[Proposal],
        actions: &[(String, bool)],
    ) {
        let language = self.language;
        asking.headline = say!(language, "question-which-competition");
        asking.answers.clear();
        for (number, (proposal, (action, is_summary))) in
            (1_usize..).zip(proposals.iter().zip(actions))
        {
            let competition = proposal
                .competition()
                .map_or_else(|| number.to_string(), |own| title(language, own));
            asking.details.push(if *is_summary {
                say!(
                    language,
                    "question-choice-competition-summary",
                    number,
                    competition,
                    summary = action.replace('\n', " ")
                )
            } else {
                say!(
                    language,
                    "question-choice-competition",
                    number,
                    competition,
                    action
                )
            });
            asking
                .answers
                .push(AnswerOption::numbered(number, competition));
        }
        asking
            .answers
            .push(self.no(say!(language, "answer-none-label")));
    }

    fn offer_readings(self, asking: &mut Asking, actions: &[(String, bool)]) {
        let language = self.language;
        asking.headline = say!(language, "question-which-reading");
        asking.answers.clear();
        for (number, (action, is_summary)) in (1_usize..).zip(actions) {
            asking.details.push(if *is_summary {
                say!(
                    language,
                    "question-choice-summary",
                    number,
                    summary = action.replace('\n', " ")
                )
            } else {
                say!(language, "question-choice", number, action)
            });
            asking.answers.push(AnswerOption::numbered(
                number,
                say!(language, "answer-number-label", number),
            ));
        }
        asking
            .answers
            .push(self.no(say!(language, "answer-none-label")));
    }

    fn yes(self, label: String) -> AnswerOption {
        AnswerOption {
            label,
            word: say!(self.language, "answer-yes"),
            value: "yes".to_owned(),
        }
    }

    fn no(self, label: String) -> AnswerOption {
        AnswerOption {
            label,
            word: say!(self.language, "answer-no"),
            value: "no".to_owned(),
        }
    }
}

/// Whether a competition's name is enough to pick any one of them.
fn differ_in_competition(proposals: &[Proposal]) -> bool {
    let titles: Vec<_> = proposals.iter().map(Proposal::competition).collect();
    (1..titles.len()).all(|at| !titles[..at].contains(&titles[at]))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
