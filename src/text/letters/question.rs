//! Mails that ask for a `yes` (M2), or announce a move (M4).

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::asking::{Asking, GameProposal};
use super::document::{Block, Button, Document, Tone};
use super::pen::{Pen, Secrets};
use crate::chess::BadPosition;
use crate::club::{Name, Time};
use crate::intent::{Doubt, Intent};
use crate::notice::{Proposal, QuestionView, Repeat};
use crate::referee::{Action, CompetitionAction, Talk};
use crate::text::catalogue::say;
use crate::text::games::game_title;
use crate::text::phrases::paragraph;
use crate::text::refusals::explain;

impl<'a> Pen<'a> {
    pub(super) fn question(self, question: &'a QuestionView) -> Result<Document, BadPosition> {
        let (asking, mut proposals) = (self.asking(question)?, self.game_proposals(question)?);
        proposals.dedup_by_key(|proposal| proposal.action.game);
        let tag = match question.plays_after {
            Some(_) => say!(self.language, "tag-about-to-be-played"),
            None => say!(self.language, "tag-please-confirm"),
        };
        let mut document = match &proposals[..] {
            [only] => only.game.document(tag),
            _ => self.document(tag),
        };
        document.headline(&asking.headline);
        self.how_to_answer(&mut document, question, &asking);
        for proposal in &proposals {
            if proposals.len() > 1 {
                document.heading(game_title(self.language, proposal.game.view));
            }
            self.show_proposal(&mut document, proposal, question.is_choice)?;
        }
        let opponent = proposals.first().map(|first| first.game.opponent());
        match talk_in(question) {
            Some(talk) => {
                document
                    .text(say!(
                        self.language,
                        "question-message",
                        opponent = talk.to.name
                    ))
                    .quote(&talk.words);
                if question.may_be_passed_on {
                    document.aside(say!(self.language, "advice-passed-on"));
                }
                if question.doubt == Doubt::NoKey {
                    self.why_we_ask(&mut document, question, opponent);
                }
            }
            None if has_analysis(question) => {
                document
                    .text(say!(self.language, "question-analysis"))
                    .quote(question.unread.join("\n"));
                if question.may_be_passed_on {
                    document.aside(say!(self.language, "advice-passed-on"));
                }
            }
            None => self.why_we_ask(&mut document, question, opponent),
        }
        self.what_else_to_know(&mut document, question);
        self.skipped(&mut document, &question.skipped);
        if question.plays_after.is_none() {
            for proposal in &proposals {
                proposal.game.conditions(&mut document)?;
                proposal.game.deadline_in_brief(&mut document);
            }
        }
        Ok(document)
    }

    /// What a question's first proposal does not show by itself.
    fn what_else_to_know(self, document: &mut Document, question: &QuestionView) {
        let Some(Proposal { intent, view, .. }) = question.proposals.first() else {
            return;
        };
        if let Some(own) = view.as_ref().and_then(|view| view.adjudication) {
            document.text(crate::text::adjudication(self.language, self.zone(), own));
        }
        if let Intent::Act(Action::Competition(CompetitionAction::Away { is_away: true, .. })) =
            intent
        {
            document.text(say!(self.language, "question-only-next-round"));
        }
    }

    /// M2: a warning repeats a question that is still open.
    pub(super) fn open_question(
        self,
        document: &mut Document,
        question: &'a QuestionView,
    ) -> Result<(), BadPosition> {
        let asking = self.asking(question)?;
        document
            .heading(say!(self.language, "question-still-open"))
            .text(&asking.headline);
        self.how_to_answer(document, question, &asking);
        if let Some(letter) = &asking.letter {
            document
                .text(say!(self.language, "question-still-open-words"))
                .quote(letter);
        }
        Ok(())
    }

    fn how_to_answer(self, document: &mut Document, question: &QuestionView, asking: &Asking) {
        for line in &asking.details {
            document.text(line);
        }
        for refusal in &question.ruled_out {
            let reason = explain(self.language, self.club, refusal, None);
            document.text(say!(self.language, "question-ruled-out", reason));
        }
        let how = match question.plays_after {
            Some(at) => say!(self.language, "question-how-to-stop", time = self.time(at)),
            None => self.what_we_wait_for(question),
        };
        document.callout(Tone::Urgent, how);
        if let Some(secrets) = self.secrets {
            self.buttons(document, asking, secrets);
        }
    }

    fn what_we_wait_for(self, question: &QuestionView) -> String {
        let again = question.repeat.map(|repeat| match repeat {
            Repeat::Stopped => say!(self.language, "question-stopped"),
            Repeat::LastChance => say!(self.language, "question-last-chance"),
            Repeat::Unanswered if question.is_choice => say!(self.language, "question-need-number"),
            Repeat::Unanswered => say!(self.language, "question-need-yes-or-no"),
        });
        let how = if question.is_choice || question.repeat == Some(Repeat::LastChance) {
            say!(self.language, "question-waiting")
        } else {
            say!(self.language, "question-yes-or-no")
        };
        paragraph(
            [again, Some(how), self.time_to_answer(question)]
                .into_iter()
                .flatten(),
        )
    }

    /// M2: what a late answer would cost.
    fn time_to_answer(self, question: &QuestionView) -> Option<String> {
        let until = self.time(question.free_until?);
        let Some(deadline) = deadline_that_waits(question) else {
            return Some(say!(self.language, "question-free-until", until));
        };
        Some(say!(
            self.language,
            "question-time-runs-out",
            is_past = deadline < self.letter.written_at,
            deadline = self.time(deadline),
            is_choice = question.is_choice,
            until
        ))
    }

    fn buttons(self, document: &mut Document, asking: &Asking, secrets: &Secrets) {
        let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        // The subject has the key too, for a club with no plus addressing.
        let tag = say!(self.language, "tag-answer");
        let subject = encoded(&format!("[{tag}] {}", secrets.key));
        let buttons = asking.answers.iter().map(|answer| Button {
            label: answer.label.clone(),
            address: format!(
                "{}?subject={subject}&body={}",
                secrets.mailto,
                encoded(&answer.word)
            ),
            is_quiet: answer.is_no(),
        });
        document.push(Block::Buttons(buttons.collect()));
        if let Some(address) = secrets.answer_link.clone() {
            let text = say!(self.language, "question-on-website");
            document.push(Block::SmallLink { text, address });
        }
    }

    fn show_proposal(
        self,
        document: &mut Document,
        proposal: &GameProposal<'_>,
        is_choice: bool,
    ) -> Result<(), BadPosition> {
        let GameProposal { game, action } = proposal;
        let opponent = game.opponent();
        if is_choice || action.moves.is_empty() {
            game.board(document);
        } else {
            document.text(say!(self.language, "question-board-after"));
            game.board_of(document, &proposal.line_after()?);
        }
        if !action.moves.is_empty() && game.is_offered_draw() {
            document.text(say!(self.language, "question-declines-draw", opponent));
        }
        if let Some(message) = &action.say {
            document
                .text(say!(self.language, "question-message", opponent))
                .quote(message);
        }
        if !action.conditions.lines.is_empty()
            && !is_choice
            && game.view.revision == action.revision
        {
            let lines = game.condition_lines(&proposal.line_after()?, &action.conditions.lines)?;
            document
                .text(say!(self.language, "question-conditions"))
                .quote(lines);
        }
        Ok(())
    }

    fn why_we_ask(self, document: &mut Document, question: &QuestionView, opponent: Option<&Name>) {
        if let Some(letter) = &question.letter {
            let introduction = match opponent {
                Some(opponent) => say!(self.language, "question-words-with-move", opponent),
                None => say!(self.language, "question-words-with-move-unnamed"),
            };
            document.text(introduction).quote(letter);
            if question.plays_after.is_some() {
                return;
            }
        }
        if question.doubt == Doubt::ShortestLeave {
            document.text(say!(
                self.language,
                "doubt-shortest-leave",
                days = self.club.rules.leave.shortest
            ));
        }
        if question.is_passed_on {
            document
                .text(say!(self.language, "question-passed-on"))
                .quote(question.unread.join("\n"));
            return;
        }
        let reason = self.reason_to_ask(question);
        if let Some(reason) = &reason {
            document.text(reason).quote(&question.typed);
        }
        let letter = question.letter.as_ref();
        let is_shown = |line: &String| letter.is_some_and(|letter| letter.contains(line.as_str()));
        if question.unread.iter().all(is_shown) {
            return;
        }
        document.text(match reason {
            None => say!(self.language, "doubt-unread"),
            Some(_) => say!(self.language, "doubt-also-unread"),
        });
        document.quote(question.unread.join("\n"));
        self.advice_on_unread_words(document, question, opponent);
    }

    /// None where the words that were not understood are the whole reason.
    fn reason_to_ask(self, question: &QuestionView) -> Option<String> {
        Some(match question.doubt {
            Doubt::NoKey => say!(self.language, "doubt-no-key"),
            Doubt::OtherGame => say!(self.language, "doubt-other-game"),
            Doubt::OldMail => say!(self.language, "doubt-old-mail"),
            Doubt::Unclear | Doubt::ShortestLeave if question.unread.is_empty() => {
                say!(self.language, "doubt-unclear")
            }
            Doubt::Unclear | Doubt::ShortestLeave => return None,
            Doubt::NextRound => say!(self.language, "doubt-next-round"),
            Doubt::FromToday => say!(self.language, "doubt-from-today"),
            Doubt::Organiser => say!(self.language, "doubt-organiser"),
            Doubt::Preference => say!(self.language, "doubt-preference"),
        })
    }

    fn advice_on_unread_words(
        self,
        document: &mut Document,
        question: &QuestionView,
        opponent: Option<&Name>,
    ) {
        let mut sentences = vec![match question.repeat {
            Some(Repeat::Unanswered) => say!(self.language, "advice-delete-footer"),
            _ => say!(self.language, "advice-footer-learnt"),
        }];
        if question.may_be_passed_on {
            sentences.push(say!(self.language, "advice-passed-on"));
        }
        document.aside(paragraph(sentences));
        if question.suggests_chat {
            let how_to_say = match opponent {
                Some(opponent) => say!(self.language, "advice-say", opponent),
                None => say!(self.language, "advice-say-unnamed"),
            };
            document.aside(paragraph([how_to_say, say!(self.language, "advice-chat")]));
        }
    }
}

/// M2: the deadline of a game in which the time runs out before the time for an answer does.
fn deadline_that_waits(question: &QuestionView) -> Option<Time> {
    let is_move = |intent: &Intent| {
        intent
            .game_action()
            .is_some_and(|action| !action.moves.is_empty())
    };
    let moves = question
        .proposals
        .iter()
        .filter(|proposal| is_move(&proposal.intent));
    let deadline = moves
        .filter_map(|proposal| proposal.view.as_ref()?.deadline)
        .min()?;
    (deadline < question.free_until?).then_some(deadline)
}

/// The words for an opponent that a question proposes to pass on, outside any game.
fn talk_in(question: &QuestionView) -> Option<&Talk> {
    question
        .proposals
        .iter()
        .find_map(|proposal| match proposal.intent.inner() {
            Intent::Act(Action::Say(talk)) => Some(talk),
            _ => None,
        })
}

/// E4: whether a `yes` would keep the words that were not understood, as the analysis of a claim.
fn has_analysis(question: &QuestionView) -> bool {
    let is_claim =
        |proposal: &Proposal| matches!(proposal.intent, Intent::Act(Action::Claim { .. }));
    question.proposals.iter().all(is_claim)
        && question.doubt == Doubt::Unclear
        && question.repeat.is_none()
        && !question.unread.is_empty()
}
