//! Known words can still be put together into something else: "Nice move, Bb5!" plays nothing.
//!
//! Each piece must stand where its kind belongs. These are the rules for that, and they only ever add doubt.

use super::known::{Known, Whose};
use super::meaning::Meaning;
use super::pieces::{Piece, cut};
use super::sentences::Sentence;
use super::tokens::{TokenLine, ends_sentence};
use crate::dialogue::order::Command;
use crate::dialogue::words::LineKind;
use crate::text::{Around, is_word_for};

/// A piece, with the sentence that it is in.
#[derive(Clone, Copy)]
struct PlacedPiece<'a> {
    number: usize,
    sentence: &'a Sentence,
    piece: &'a Piece,
}

impl<'a> PlacedPiece<'a> {
    fn meaning(self) -> &'a Meaning {
        &self.piece.meaning
    }

    fn is(self, around: Around) -> bool {
        self.piece.meaning == Meaning::Around(around)
    }

    /// Whether it goes on from the piece before with no punctuation and no new line.
    fn is_run_into(self) -> bool {
        let start = self.piece.tokens.start;
        start > 0 && self.sentence.line.is_word(start - 1)
    }
}

/// For each sentence, whether every word of it is accounted for.
pub fn judge(sentences: &[Sentence], known: &Known) -> Vec<bool> {
    let mut is_sound: Vec<bool> = sentences
        .iter()
        .enumerate()
        .map(|(at, _)| stands_well(sentences, at, known))
        .collect();
    let places = sentences.iter().enumerate().flat_map(|(number, sentence)| {
        sentence.pieces.iter().map(move |piece| PlacedPiece {
            number,
            sentence,
            piece,
        })
    });
    let places: Vec<PlacedPiece<'_>> = places.collect();
    let commands: Vec<&Command> = sentences.iter().flat_map(Sentence::commands).collect();
    for (at, &place) in places.iter().enumerate() {
        if is_sound[place.number]
            && !belongs(place, &places[..at], &places[at + 1..], &commands, known)
        {
            is_sound[place.number] = false;
        }
    }
    is_sound
}

fn stands_well(sentences: &[Sentence], at: usize, known: &Known) -> bool {
    let sentence = &sentences[at];
    if !sentence.has_only_known_words() || sentence.kind == LineKind::Suspect {
        return false;
    }
    let Some(first) = sentence.commands().next() else {
        return true;
    };
    if sentence.kind == LineKind::Aside || sentence.is_under_signature {
        return false;
    }
    let names_its_game = sentence
        .pieces
        .iter()
        .any(|piece| matches!(piece.meaning, Meaning::Game(_)));
    let Some(above) = sentences[..at]
        .last()
        .filter(|_| sentence.is_adjacent && !names_its_game)
    else {
        return true;
    };
    match (above.commands().last(), first) {
        (_, Command::Say(_)) | (Some(Command::If(_)), Command::If(_)) => true,
        // What stands right under a conditional line may be meant as its last part.
        (Some(Command::If(_)), _) => false,
        // "Resign!" may be the last sentence of a message.
        (Some(Command::Say(_)), _) if sentence.line.written.ends_with(['.', '!']) => false,
        _ => !above.runs_on(known) && !is_in_mid_sentence(above, sentences.get(at + 1)),
    }
}

/// Whether a line stands between prose that has not ended and prose that goes on.
fn is_in_mid_sentence(above: &Sentence, below: Option<&Sentence>) -> bool {
    let goes_on = |below: &Sentence| {
        below.is_adjacent
            && !below.has_only_known_words()
            && below.line.written.starts_with(char::is_lowercase)
    };
    !above.has_only_known_words()
        && !above.line.written.ends_with(['.', '!', '?'])
        && below.is_some_and(goes_on)
}

fn belongs(
    place: PlacedPiece<'_>,
    before: &[PlacedPiece<'_>],
    after: &[PlacedPiece<'_>],
    all: &[&Command],
    known: &Known,
) -> bool {
    match place.meaning() {
        Meaning::Unknown | Meaning::Name(Whose::OtherOpponent) => false,
        Meaning::Around(Around::LeadIn) => {
            let next = after.iter().find(|next| {
                !next.is(Around::LeadIn) && !matches!(next.meaning(), Meaning::Game(_))
            });
            next.is_some_and(|next| next.piece.command().is_some_and(Command::is_move))
                && !follows_a_bare_name(place, before)
        }
        Meaning::Around(Around::Title) => place.sentence.kind == LineKind::Aside,
        Meaning::Around(Around::Smile) => !all.contains(&&Command::Resign),
        Meaning::Around(Around::Score) => before
            .iter()
            .any(|earlier| earlier.piece.command().is_some()),
        Meaning::Around(_) | Meaning::Name(_) | Meaning::Game(_) => true,
        Meaning::Occasion { .. } => {
            after
                .iter()
                .any(|later| later.piece.command().is_some_and(Command::is_report))
                && !all.iter().any(|command| command.is_played())
        }
        // "No" under a move takes it back.
        Meaning::Command(Command::No)
            if before.iter().any(|earlier| {
                earlier
                    .piece
                    .command()
                    .is_some_and(|command| *command != Command::No)
            }) =>
        {
            false
        }
        // A conditional line that has run into a message would give itself away.
        Meaning::Command(Command::Say(text))
            if text.lines().any(|line| holds_a_conditional(line, known)) =>
        {
            false
        }
        Meaning::Command(_)
            if place.piece.has_no_subject && may_be_advice(place, before, after) =>
        {
            false
        }
        Meaning::Command(command) => can_follow(place, command, before),
    }
}

/// "Your move, Tom. Resign!" tells Tom to.
fn may_be_advice(
    place: PlacedPiece<'_>,
    before: &[PlacedPiece<'_>],
    after: &[PlacedPiece<'_>],
) -> bool {
    let is_opponent =
        |other: &PlacedPiece<'_>| *other.meaning() == Meaning::Name(Whose::Correspondent);
    let last_phrase = last_phrase(before);
    let is_exclaimed = place.sentence.line.key(place.piece.tokens.end) == "!";
    let is_only_greeted =
        last_phrase.is_some_and(|phrase| phrase.is(Around::Greeting)) && !is_exclaimed;
    last_phrase.is_some_and(|phrase| phrase.is(Around::Compliment))
        || before.last().is_some_and(is_opponent) && !is_only_greeted
        || after.first().is_some_and(is_opponent)
}

/// The last piece that is no name.
fn last_phrase<'a>(before: &[PlacedPiece<'a>]) -> Option<PlacedPiece<'a>> {
    before
        .iter()
        .rfind(|earlier| !matches!(earlier.meaning(), Meaning::Name(_)))
        .copied()
}

fn can_follow(place: PlacedPiece<'_>, command: &Command, before: &[PlacedPiece<'_>]) -> bool {
    let in_line = || {
        before
            .iter()
            .rev()
            .take_while(|earlier| earlier.number == place.number)
    };
    let is_conditional = matches!(command, Command::If(_));
    // "And if" may go on from the line before, and not from the board.
    let goes_on = in_line().any(|earlier| matches!(earlier.piece.command(), Some(Command::If(_))));
    if goes_on
        || is_conditional && is_word_for(place.sentence.line.key(0), "and")
        || follows_a_compliment(place, before)
    {
        return false;
    }
    let Some(previous) = before.last().filter(|_| place.is_run_into()) else {
        return true;
    };
    match previous.meaning() {
        // With nothing between them, it may be the move itself that is conditional.
        Meaning::Command(earlier) => {
            matches!(earlier, Command::Moves(_) | Command::Yes) && !is_conditional
        }
        Meaning::Around(Around::Courtesy | Around::Score) => command.is_answer(),
        _ => !follows_a_bare_name(place, before),
    }
}

/// Somebody called May or Will can write "I may play e4".
fn follows_a_bare_name(place: PlacedPiece<'_>, before: &[PlacedPiece<'_>]) -> bool {
    let follows_a_name = before
        .last()
        .is_some_and(|previous| matches!(previous.meaning(), Meaning::Name(_)));
    place.is_run_into()
        && follows_a_name
        && !last_phrase(before).is_some_and(|phrase| phrase.is(Around::Greeting))
}

fn follows_a_compliment(place: PlacedPiece<'_>, before: &[PlacedPiece<'_>]) -> bool {
    let Some(compliment) = last_phrase(before).filter(|last| last.is(Around::Compliment)) else {
        return false;
    };
    let line = &compliment.sentence.line;
    if compliment.number == place.number {
        !(compliment.piece.tokens.end..place.piece.tokens.start)
            .any(|at| ends_sentence(line.key(at)))
    } else {
        line.written.ends_with([':', '-']) || line.written.ends_with("..")
    }
}

pub fn holds_a_conditional(text: &str, known: &Known) -> bool {
    let line = TokenLine::new(text);
    (0..line.len()).any(|at| is_word_for(line.key(at), "if"))
        && cut(&line, known)
            .iter()
            .any(|piece| matches!(piece.command(), Some(Command::If(Some(_)))))
}
