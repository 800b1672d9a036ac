//! M1: a mail is exact only if every one of its writer's words is accounted for.

use super::known::Known;
use super::passage::{self, Passage, Rest};
use crate::dialogue::order::{Command, Order, Prominence};
use crate::dialogue::words::{LineKind, OwnLine, OwnWords, Subject, SubjectOrigin, text_of};

/// In a new mail, a shorter subject is a title, and says nothing unless it names a game.
const SENTENCE_WORDS: usize = 3;

#[derive(Debug)]
pub enum Reading {
    Exact(Exact),
    /// These can be proposed, and no more.
    Unsure(Vec<Order>),
    /// There is no command in it.
    Prose,
}

/// Orders that are all that their writer said. Only this file can make one.
#[derive(Debug)]
pub struct Exact(Vec<Order>);

impl Reading {
    fn of(orders: Vec<Order>, rest: &Rest, is_whole: bool) -> Self {
        if orders.is_empty() {
            Self::Prose
        } else if is_whole && rest.unsure_lines.is_empty() {
            Self::Exact(Exact(orders))
        } else {
            Self::Unsure(orders)
        }
    }

    pub fn orders(&self) -> &[Order] {
        match self {
            Self::Exact(Exact(orders)) | Self::Unsure(orders) => orders,
            Self::Prose => &[],
        }
    }

    pub fn exact(&self) -> Option<&Exact> {
        if let Self::Exact(exact) = self {
            Some(exact)
        } else {
            None
        }
    }
}

/// A reading, with the words that it was made of.
#[derive(Debug)]
pub struct Read {
    pub reading: Reading,
    pub text: String,
    pub rest: Rest,
}

impl Read {
    /// A form has fields and no other words. The history records `text`.
    pub fn of_form(orders: Vec<Order>, text: String, secret_lines: Vec<usize>) -> Self {
        let rest = Rest {
            secret_lines,
            ..Rest::default()
        };
        Self {
            reading: Reading::of(orders, &rest, true),
            text,
            rest,
        }
    }
}

pub fn read(words: &OwnWords, known: &Known) -> Read {
    let body = read_with(words, None, known);
    let Some(subject) = &words.subject else {
        return body;
    };
    let acts = |orders: &[Order]| {
        orders
            .iter()
            .any(|order| order.prominence < Prominence::Mentioned)
    };
    if !acts(body.reading.orders()) {
        return read_from_subject(words, subject, known).unwrap_or(body);
    }
    match kind_of_subject(subject, body.reading.orders(), known) {
        Some(kind) => read_with(words, Some(OwnLine::new(&subject.text, kind)), known),
        None => body,
    }
}

/// How a subject counts above a body that has these orders, if it counts at all.
fn kind_of_subject(subject: &Subject, orders: &[Order], known: &Known) -> Option<LineKind> {
    if subject.origin == SubjectOrigin::Inherited
        || orders.iter().all(|order| order.command.is_query())
    {
        return None;
    }
    let line = OwnLine::new(&subject.text, LineKind::Plain);
    let alone = passage::read(std::slice::from_ref(&line), known);
    let is_in_body = |own: &Order| orders.iter().any(|order| order.means_the_same(own));
    if !alone.orders.is_empty()
        && alone.rest.unsure_lines.is_empty()
        && alone.orders.iter().all(is_in_body)
    {
        return None;
    }
    let lacks_its_game = |order: &Order| order.command.is_played() && order.game.is_none();
    let names_a_game = !alone.rest.games_named.is_empty() && orders.iter().any(lacks_its_game);
    if names_a_game && alone.orders.is_empty() {
        return Some(LineKind::Plain);
    }
    let is_sentence = subject.text.split_whitespace().count() >= SENTENCE_WORDS;
    let is_over_play = subject.origin == SubjectOrigin::Retyped
        && orders.iter().any(|order| order.command.is_played());
    (is_sentence || is_over_play).then_some(LineKind::Aside)
}

fn read_from_subject(words: &OwnWords, subject: &Subject, known: &Known) -> Option<Read> {
    let line = OwnLine::new(&subject.text, LineKind::Plain);
    let orders = passage::read(std::slice::from_ref(&line), known).orders;
    orders
        .iter()
        .find(|order| order.prominence < Prominence::Mentioned)?;
    let mut read = read_with(words, Some(line), known);
    // A subject that was only inherited may be old.
    let resigns = orders.iter().any(|order| order.command == Command::Resign);
    if subject.origin == SubjectOrigin::Inherited && (resigns || !words.lines.is_empty()) {
        read.reading = Reading::Unsure(in_doubt(read.reading.orders().to_vec()));
    }
    Some(read)
}

fn read_with(words: &OwnWords, subject: Option<OwnLine>, known: &Known) -> Read {
    let above: Vec<OwnLine> = subject
        .into_iter()
        .flat_map(|line| [line, OwnLine::new("", LineKind::Gap)])
        .collect();
    let lines = [&above[..], &words.lines].concat();
    let Passage {
        mut orders,
        mut rest,
    } = passage::read(&lines, known);
    // A subject is no part of a letter, so under `chat on` too it makes a question.
    let has_doubtful_subject = above
        .first()
        .is_some_and(|subject| rest.unsure_lines.contains(&subject.text));
    let mut is_whole = !words.is_cut_short && !has_doubtful_subject;
    if let Some(other) = &words.other_version {
        is_whole &= reconcile(
            &mut orders,
            &mut rest,
            passage::read(&[&above[..], other].concat(), known),
        );
    }
    // Beside a claim the file is analysis, and the receipt says that no file is kept.
    let may_be_for =
        |order: &Order| order.game.is_none() && !matches!(order.command, Command::Claim(_));
    if let Some(moves) = words
        .attached
        .clone()
        .filter(|_| orders.iter().all(may_be_for))
    {
        let prominence = if rest.unsure_lines.is_empty() {
            Prominence::Alone
        } else {
            Prominence::InProse
        };
        orders.push(Order {
            prominence,
            ..Order::plain(Command::Attached(moves), "(the attached PGN file)")
        });
    }
    if !is_whole {
        orders = in_doubt(orders);
    }
    Read {
        reading: Reading::of(orders, &rest, is_whole),
        text: text_of(&lines).trim_end().to_owned(),
        rest,
    }
}

/// Adds what the text part says to what the HTML does, and says whether their commands agree.
fn reconcile(orders: &mut Vec<Order>, rest: &mut Rest, text: Passage) -> bool {
    if rest.unsure_lines.is_empty() {
        rest.unsure_lines = text.rest.unsure_lines;
        rest.has_remarks = text.rest.has_remarks;
    }
    rest.beside = format!("{}\n\n{}", rest.beside, text.rest.beside)
        .trim()
        .to_owned();
    let agree = orders.len() == text.orders.len()
        && orders
            .iter()
            .zip(&text.orders)
            .all(|(one, other)| one.means_the_same(other));
    if agree {
        // An editor makes a list of "1. e4", and only the text part keeps the number.
        for (order, other) in orders
            .iter_mut()
            .zip(text.orders)
            .filter(|(order, _)| order.command.is_move())
        {
            order.command = other.command;
        }
        return true;
    }
    for other in text.orders {
        if !orders.iter().any(|order| order.means_the_same(&other)) {
            orders.push(other);
        }
    }
    false
}

fn in_doubt(mut orders: Vec<Order>) -> Vec<Order> {
    for order in &mut orders {
        order.prominence = order.prominence.max(Prominence::InProse);
    }
    orders
}
