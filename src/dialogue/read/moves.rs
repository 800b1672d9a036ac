//! Finds moves in a line: those in a notation that can be played, and those that can only be proposed.

use regex::regex;

use super::phrase_slot::PhraseSlot;
use super::tokens::{TokenLine, ends_sentence, translate};
use crate::chess::Written;
use crate::text::{self, Vocabulary};

/// "Queen's bishop's pawn to queen's bishop four, check" is about the longest.
const SPOKEN_TOKENS: usize = 10;

/// A move, or the game so far and then the move, with the token after it.
pub fn scan(line: &TokenLine, at: usize, slot: PhraseSlot) -> Option<(Vec<Written>, usize)> {
    let is_dots = line.key(at) == "." && slot == PhraseSlot::Line;
    if !line.is_word(at) && !is_dots {
        return None;
    }
    let mut text = line.folded(at..line.len());
    if at == 0 && regex!(r"(?i-u)^(?:[kqrnpstl] ?(?:x ?)?)?[a-h] ?[1-8]\.?$").is_match(text) {
        return Written::scan(&text.replace(' ', ""), true)
            .map(|(written, _)| (vec![written], line.len()));
    }
    if slot == PhraseSlot::Line {
        text = text.split(": ").next().unwrap_or(text);
    }
    let may_be_capitalised = line.starts_line(at)
        || line
            .marks_before(at)
            .any(|mark| ends_sentence(mark) || mark == "]");
    let (first, mut rest) = Written::scan(text, may_be_capitalised && slot == PhraseSlot::Moves)?;
    // `Ooo` is castling, but also a thing that people say.
    let is_exclamation = first.text.chars().all(|c| c.eq_ignore_ascii_case(&'o'));
    if is_exclamation
        && first.number.is_none()
        && !["", "."].contains(&rest)
        && slot == PhraseSlot::Moves
    {
        return None;
    }
    let mut moves = vec![first];
    while let Some((next, after)) =
        Written::scan(rest.trim_start_matches([' ', ',', ';', '!']), false)
    {
        moves.push(next);
        rest = after;
    }
    Some((moves, line.token_after(at, text.len() - rest.len())?))
}

/// A line of conditional moves, in a notation or in words with commas between them.
pub fn scan_line(
    line: &TokenLine,
    at: usize,
    language: &Vocabulary,
) -> Option<(Vec<Written>, usize)> {
    let Some((first, mut end)) = scan_worded(line, at, language) else {
        return scan(line, at, PhraseSlot::Line);
    };
    let mut moves = vec![first];
    while line.key(end) == ","
        && let Some((next, after)) = scan_worded(line, end + 1, language)
    {
        moves.push(next);
        end = after;
    }
    Some((moves, end))
}

/// A move in words that leave no doubt: "Eva 4", or "Springer schlägt Felix 3".
pub fn scan_worded(line: &TokenLine, at: usize, language: &Vocabulary) -> Option<(Written, usize)> {
    let dictionary = &language.exact_move_words;
    if !line.is_word(at) || is_addressed(line, at, language) {
        return None;
    }
    let mut ends = (at + 1..=line.len().min(at + SPOKEN_TOKENS)).rev();
    ends.find_map(|end| {
        let has = |is_wanted: &dyn Fn(&str) -> bool| (at..end).any(|own| is_wanted(line.key(own)));
        if !line.is_word(end - 1) || !has(&|word| dictionary.contains_key(word)) {
            return None;
        }
        // In "David 1 e4" a greeting has run into a numbered move.
        let has_file_name = has(&|word| is_file_name(word, language));
        if has_file_name && has(&|word| regex!("^[a-h][1-8]$").is_match(word)) {
            return None;
        }
        let words =
            join_squares(&translate(line, at..end, dictionary)).replace(", check", " check");
        let (mut written, rest) = Written::scan(&words, false)?;
        written.text = line.written(at..end).to_owned();
        if is_file_name(line.key(at), language) {
            written.note_named_files();
        }
        (rest.is_empty() && written.number.is_none()).then_some((written, end))
    })
}

/// People are called Anna and David too. Such a word begins a move only before its rank, or before "takes".
fn is_addressed(line: &TokenLine, at: usize, language: &Vocabulary) -> bool {
    if !is_file_name(line.key(at), language) {
        return false;
    }
    let next = translate(line, at + 1..line.len().min(at + 2), &language.move_words);
    !regex!("^(?:[1-8]|takes|captures|x)$").is_match(&next)
}

fn is_file_name(word: &str, language: &Vocabulary) -> bool {
    language
        .exact_move_words
        .get(word)
        .is_some_and(|own| regex!("^[a-h]$").is_match(own))
}

/// "e 2 e 4" becomes "e2e4", and "knight b d 2" becomes "knight bd2".
fn join_squares(words: &str) -> String {
    let squares = regex!(r"(?-u:\b)([a-h]) ([1-8])(?-u:\b)").replace_all(words, "$1$2");
    regex!(r"(?-u:\b)([a-h][1-8]?) ([a-h][1-8])(?-u:\b)")
        .replace(&squares, "$1$2")
        .into_owned()
}

/// A move as it is dictated, in another language's words or in descriptive notation, with the token after it.
pub fn scan_spoken(line: &TokenLine, at: usize, language: &Vocabulary) -> Option<(Written, usize)> {
    let first = translate(line, at..at + 1, &language.move_words);
    let names_a_piece =
        piece_letter(&first).is_some() || ["castles", "short", "long"].contains(&first.as_str());
    // "A one" and "be for" are squares only where nothing else is said.
    let names_a_file = regex!("^[b-h][1-8]?$").is_match(line.key(at));
    let is_descriptive = regex!("^(?:[kqrbnp]|kt){1,3}(?:[1-8]|x|$)").is_match(line.key(at));
    let is_distinct = names_a_piece || names_a_file || is_descriptive;
    let longest = if is_file_name(line.key(at), language) {
        SPOKEN_TOKENS
    } else {
        3
    };
    if !is_distinct && (at > 0 || line.len() > longest) || is_addressed(line, at, language) {
        return None;
    }
    let ends = (at + 1..=line.len().min(at + SPOKEN_TOKENS)).rev();
    ends.filter(|&end| is_distinct || line.ends_line(end))
        .find_map(|end| {
            let words = translate(line, at..end, &language.move_words);
            let mut written = algebraic(&words)
                .filter(|_| end > at + 1)
                .or_else(|| descriptive(&words))?;
            if is_file_name(line.key(at), language) {
                written.note_named_files();
            }
            Some((written, end))
        })
}

/// "Pawn to d 4". Dictation also writes "2" for "to".
fn algebraic(words: &str) -> Option<Written> {
    Written::guess(&join_squares(words).replace(" 2 ", " to "))
}

fn descriptive(words: &str) -> Option<Written> {
    let sign = |word| match word {
        "to" => "-",
        "takes" | "captures" => "x",
        word => piece_letter(word).unwrap_or(word),
    };
    Written::descriptive(
        &words
            .split(' ')
            .map(sign)
            .collect::<String>()
            .to_ascii_uppercase(),
    )
}

fn piece_letter(word: &str) -> Option<&'static str> {
    Some(match word {
        "king" => "K",
        "queen" => "Q",
        "rook" => "R",
        "bishop" => "B",
        "knight" | "night" | "horse" => "N",
        "pawn" => "P",
        _ => return None,
    })
}

/// For a member who has chosen no piece letters: notes which other piece the move's letter may stand for.
///
/// An English piece letter is taken at its word, unless the mail has words of a language that uses it otherwise.
pub fn note_other_letters(written: &mut Written, spoken: &[&Vocabulary]) {
    let (Some(initial), [english, others @ ..]) = (written.initial(), text::vocabularies()) else {
        return;
    };
    let role = match english.role(initial) {
        Some(own) => spoken
            .iter()
            .filter_map(|language| language.role(initial))
            .find(|&role| role != own),
        None => spoken
            .iter()
            .copied()
            .chain(others)
            .find_map(|language| language.role(initial)),
    };
    if let Some(role) = role {
        written.may_be_of(role);
    }
}
