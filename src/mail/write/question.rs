//! Mails that ask for a `yes` (M2), or announce a move (M4).

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Pen;
use super::document::{Block, Button, Document, Tone};
use super::position::Seat;
use crate::chess::{BadPosition, Line, Side, write_condition};
use crate::club::{Purpose, Time};
use crate::referee::{Action, Doubt, GameAction, QuestionView, Repeat};

/// The heart of a question, which its mail, a warning and its page all show.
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

pub struct AnswerOption {
    pub label: String,
    /// What to type for it.
    pub word: String,
}

impl AnswerOption {
    fn new(label: impl Into<String>, word: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            word: word.into(),
        }
    }

    pub fn is_no(&self) -> bool {
        self.word == "no"
    }
}

/// A proposal in one of the reader's own games.
struct InGame<'a> {
    seat: Seat<'a>,
    action: &'a GameAction,
}

impl InGame<'_> {
    fn line_after(&self) -> Result<Line, BadPosition> {
        let mut line = self.seat.line.clone();
        // A question about several games can outlast the position of one.
        if self.seat.view.revision == self.action.revision {
            self.action
                .moves
                .iter()
                .try_for_each(|san| line.push(san))?;
        }
        Ok(line)
    }
}

impl<'a> Pen<'a> {
    fn own_games(self, question: &'a QuestionView) -> Result<Vec<InGame<'a>>, BadPosition> {
        let mut games = Vec::new();
        for proposal in &question.proposals {
            if let (Action::Game(action), Some(view)) = (&proposal.action, &proposal.view) {
                games.push(InGame {
                    seat: self.seat(view)?,
                    action,
                });
            }
        }
        Ok(games)
    }

    pub(super) fn asking(self, question: &'a QuestionView) -> Result<Asking, BadPosition> {
        let mut wishes = Vec::new();
        for proposal in &question.proposals {
            let seat = proposal
                .view
                .as_deref()
                .map(|view| self.seat(view))
                .transpose()?;
            wishes.push((
                self.wish(&proposal.action, seat.as_ref()),
                matches!(proposal.action, Action::Admin { .. }),
            ));
        }
        let games = self.own_games(question)?;
        let mut asking = Asking {
            headline: "Do you want this to be done?".to_owned(),
            details: Vec::new(),
            answers: vec![
                AnswerOption::new("Yes", "yes"),
                AnswerOption::new("No", "no"),
            ],
            board: None,
            letter: question.letter.clone(),
            doubtful_lines: question
                .skipped
                .iter()
                .map(|(typed, _)| typed)
                .chain(&question.unread)
                .cloned()
                .collect(),
        };
        match (&wishes[..], &games[..]) {
            (_, [first, ..]) if question.is_choice => {
                asking.headline = format!(
                    "Which did you mean in game {} against {}?",
                    first.seat.view.id,
                    first.seat.opponent()
                );
                let numbered =
                    || (1..).zip(games.iter().map(|game| game.seat.short_wish(game.action)));
                asking.details = numbered()
                    .map(|(number, wish)| format!("Reply “{number}” to {wish}."))
                    .collect();
                asking.answers = numbered()
                    .map(|(number, wish)| AnswerOption::new(capitalised(&wish), number.to_string()))
                    .collect();
                asking
                    .answers
                    .push(AnswerOption::new("None of these", "no"));
                asking.board = Some((first.seat.line.clone(), first.seat.side));
            }
            ([(wish, false)], _) => {
                asking.headline = match question.plays_after {
                    Some(_) => format!("Unless you stop us, we will {wish}."),
                    None => format!("Do you want to {wish}?"),
                };
                if let [game] = &games[..] {
                    asking.answers[0].label = format!("Yes, {}", game.seat.short_wish(game.action));
                    asking.board = Some((game.line_after()?, game.seat.side));
                }
            }
            _ => {
                let lines = |(wish, is_summary): &(String, bool)| match is_summary {
                    true => wish.lines().map(str::to_owned).collect(),
                    false => vec![format!("You would {wish}.")],
                };
                asking.details = wishes.iter().flat_map(lines).collect();
            }
        }
        Ok(asking)
    }

    pub(super) fn question(self, question: &'a QuestionView) -> Result<Document, BadPosition> {
        let (asking, mut games) = (self.asking(question)?, self.own_games(question)?);
        games.dedup_by_key(|game| game.action.game);
        let tag = if question.plays_after.is_some() {
            "About to be played"
        } else {
            "Please confirm"
        };
        let mut document = if let [only] = &games[..] {
            only.seat.document(tag)
        } else {
            self.document(tag)
        };
        document.headline(&asking.headline);
        self.how_to_answer(&mut document, question, &asking);
        for game in &games {
            if games.len() > 1 {
                document.heading(game.seat.view.title());
            }
            self.show_proposal(&mut document, game, question.is_choice)?;
        }
        self.why_we_ask(&mut document, question, games.first());
        self.skipped(&mut document, &question.skipped);
        for game in games.iter().filter(|_| question.plays_after.is_none()) {
            game.seat.conditions(&mut document)?;
            game.seat.deadline_in_brief(&mut document);
        }
        Ok(document)
    }

    /// M2: for a warning.
    pub(super) fn open_question(
        self,
        document: &mut Document,
        question: &'a QuestionView,
    ) -> Result<(), BadPosition> {
        let asking = self.asking(question)?;
        document
            .heading("Our question is still open")
            .text(&asking.headline);
        self.how_to_answer(document, question, &asking);
        if let Some(letter) = &asking.letter {
            document.text("These words would go with it:").quote(letter);
        }
        Ok(())
    }

    fn how_to_answer(self, document: &mut Document, question: &QuestionView, asking: &Asking) {
        for line in &asking.details {
            document.text(line);
        }
        let again = match question.repeat {
            None => "",
            Some(Repeat::Stopped) => "We have not played it, and will now wait for your word. ",
            Some(Repeat::LastChance) => {
                "We have not played it, but your time for any other move has run out. "
            }
            Some(Repeat::Unanswered) if question.is_choice => {
                "We still need the number, in a reply to this mail. "
            }
            Some(Repeat::Unanswered) => {
                "We still need a plain yes or no, in a reply to this mail. "
            }
        };
        let how = match question.plays_after {
            Some(at) => format!(
                "We will do so soon after {}, at no cost to your clock. To stop it, reply “no”. To have it played now, reply “yes”.",
                self.time(at)
            ),
            None if question.is_choice || question.repeat == Some(Repeat::LastChance) => {
                format!("{again}Nothing is done until you reply.")
            }
            None => format!(
                "{again}Reply “yes” to do it, or “no” to drop it. Nothing is done until you do."
            ),
        };
        document.callout(
            Tone::Urgent,
            format!("{how}{}", self.time_to_answer(question)),
        );

        let Some(reply) = self.reply else { return };
        let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        // The subject has the key too, for a club with no plus addressing.
        let link = |word: &str| {
            format!(
                "{}?subject={}&body={word}",
                reply.mailto(),
                encoded(&format!("[Answer] {}", reply.key))
            )
        };
        let buttons = asking.answers.iter().map(|answer| Button {
            label: answer.label.clone(),
            address: link(&answer.word),
            is_quiet: answer.is_no(),
        });
        document.push(Block::Buttons(buttons.collect()));
        if let Some(address) = self
            .link(Purpose::Answer, question.number.into(), None)
            .filter(|_| self.club.has_public_site)
        {
            document.push(Block::SmallLink {
                text: "Or answer on the club's website".to_owned(),
                address,
            });
        }
    }

    /// M2: what a late answer would cost.
    fn time_to_answer(self, question: &QuestionView) -> String {
        let Some(until) = question
            .free_until
            .filter(|_| question.plays_after.is_none())
        else {
            return String::new();
        };
        let Some(deadline) = deadline_that_waits(question) else {
            return format!(
                " An answer by {} costs you no thinking time.",
                self.time(until)
            );
        };
        let answer = if question.is_choice {
            "a number"
        } else {
            "a “yes”"
        };
        let runs = if deadline < self.letter.written_at {
            "ran"
        } else {
            "runs"
        };
        format!(
            " Your time {runs} out on {}. After that, only {answer} to this question can save the game, and it must reach us by {}.",
            self.time(deadline),
            self.time(until)
        )
    }

    fn show_proposal(
        self,
        document: &mut Document,
        game: &InGame<'_>,
        is_choice: bool,
    ) -> Result<(), BadPosition> {
        let InGame { seat, action } = game;
        if is_choice || action.moves.is_empty() {
            seat.board(document);
        } else {
            document.text("The board would then look like this.");
            seat.board_of(document, &game.line_after()?);
        }
        if !action.moves.is_empty() && seat.view.draw_offer == Some(!seat.side) {
            document.text(format!(
                "Moving declines the draw that {} has offered.",
                seat.opponent()
            ));
        }
        if let Some(message) = &action.say {
            document
                .text(format!("Your message to {} would be:", seat.opponent()))
                .quote(message);
        }
        if !action.conditions.lines.is_empty()
            && !is_choice
            && seat.view.revision == action.revision
        {
            let after = game.line_after()?;
            let write = |line: &Vec<String>| {
                write_condition(after.position(), seat.side, line, self.letters())
            };
            let lines = action
                .conditions
                .lines
                .iter()
                .map(write)
                .collect::<Result<Vec<_>, _>>()?;
            document
                .text("The conditional moves would be:")
                .quote(lines.join("\n"));
        }
        Ok(())
    }

    fn why_we_ask(
        self,
        document: &mut Document,
        question: &QuestionView,
        game: Option<&InGame<'_>>,
    ) {
        let opponent = game.map_or("your opponent", |game| game.seat.opponent().as_str());
        if let Some(letter) = &question.letter {
            document
                .text(format!("These words go to {opponent} with the move:"))
                .quote(letter);
        }
        if question.plays_after.is_some() && question.letter.is_some() {
            return;
        }
        let reason = match question.doubt {
            Doubt::NoKey => {
                "We ask because the mail was not a reply to one of ours, and anybody can put your address on a mail. If you did not send it, do nothing."
            }
            Doubt::OtherGame => "We ask because your mail was a reply to one about something else.",
            Doubt::OldMail => {
                "We ask because you answered an older mail, and the position has changed since."
            }
            Doubt::Unclear if question.unread.is_empty() => {
                "We ask because we are not sure that this is what you meant."
            }
            Doubt::Unclear => "",
            Doubt::FromToday => {
                "We ask because leave cannot start in the past (rule V2). It can start from today."
            }
            Doubt::Organiser => {
                "We always ask before carrying out an organiser's commands. Nothing above has happened yet."
            }
            Doubt::Preference => "We ask because you chose to confirm each move.",
        };
        if !reason.is_empty() {
            document
                .text(format!("{reason} The words were:"))
                .quote(&question.typed);
        }
        let is_shown = |line: &String| {
            question
                .letter
                .as_ref()
                .is_some_and(|letter| letter.contains(line.as_str()))
        };
        if question.unread.iter().all(is_shown) {
            return;
        }
        document.text(if reason.is_empty() {
            "We ask because your mail is read by a program, which did not understand these words:"
        } else {
            "Not all of these words were understood. A yes does only what is said above."
        });
        document.quote(question.unread.join("\n"));
        let footer = match question.repeat {
            Some(Repeat::Unanswered) => {
                "If your mail program adds them, please delete them from your answer."
            }
            _ => "If they are a signature or a footer, we will know them next time.",
        };
        let passing_on = " If you say no, or do not answer within two days, the organisers get your mail to read.";
        document.aside(format!(
            "{footer}{}",
            if question.may_be_passed_on {
                passing_on
            } else {
                ""
            }
        ));
        if question.suggests_chat {
            document.aside(format!(
                "To send {opponent} a message, begin it with “say”. If you like to write letters, reply “chat on”: this move is then played and the words are passed on, and later moves are played after an hour with no need to answer."
            ));
        }
    }
}

/// M2: the deadline of a game in which the time runs out before the time for an answer does.
fn deadline_that_waits(question: &QuestionView) -> Option<Time> {
    let is_move =
        |action: &Action| matches!(action, Action::Game(action) if !action.moves.is_empty());
    let moves = question
        .proposals
        .iter()
        .filter(|proposal| is_move(&proposal.action));
    let deadline = moves
        .filter_map(|proposal| proposal.view.as_ref()?.deadline)
        .min()?;
    (deadline < question.free_until?).then_some(deadline)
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
