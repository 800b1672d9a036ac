//! What a command for a game by email means.

use std::ops::Range;

use regex::regex;

use super::found::{Build, Found, plain};
use super::known::Whose;
use super::meaning::Meaning;
use super::moves;
use super::phrase_slot::PhraseSlot;
use super::slots::Slots;
use super::tokens::translate;
use crate::chess::{Condition, Sought, Written};
use crate::club::ClaimedResult;
use crate::dialogue::order::Command;

pub fn builder(name: &str) -> Option<Build> {
    Some(match name {
        "move" => written_moves,
        "offer-draw" => |_| plain(Command::OfferDraw),
        "accept-draw" => |_| plain(Command::AcceptDraw),
        "decline-draw" => |_| plain(Command::DeclineDraw),
        "claim-draw" => |_| plain(Command::ClaimDraw),
        "claim" => claim,
        "suggest-draw" => suggest_draw,
        "draw" => |_| plain(Command::Draw),
        "resign" => |_| plain(Command::Resign),
        "take-back" => |_| plain(Command::TakeBack),
        "answer-take-back" => |found| plain(Command::AnswerTakeBack(found.is_on())),
        "still-thinking" => |found| {
            plain(if found.has("all") {
                Command::ThinkInAll
            } else {
                Command::StillThinking
            })
        },
        "conditional" => conditional,
        "faulty-conditional" => |_| plain(Command::If(None)),
        "list-conditionals" => |_| plain(Command::ListConditions),
        "clear-conditionals" => |_| plain(Command::ClearConditions),
        "give" => give,
        "say" => say,
        "board" => |_| plain(Command::Board),
        "where" => where_is,
        "faulty-where" => faulty_where,
        "pgn" => |_| plain(Command::Pgn),
        "all-pgn" => |_| plain(Command::AllPgn),
        _ => return None,
    })
}

fn line_in(found: &Found<'_>, label: &str) -> Option<Vec<Written>> {
    let at = found.tokens(label)?.start;
    moves::scan_line(found.slots.line, at, found.slots.language).map(|(moves, _)| moves)
}

fn written_moves(found: &Found<'_>) -> Option<Meaning> {
    if found.has("worded") {
        let written = moves::scan_worded(found.slots.line, found.start, found.slots.language)?.0;
        return plain(Command::Moves(vec![written]));
    }
    let spoken = || {
        Some(vec![
            moves::scan_spoken(found.slots.line, found.start, found.slots.language)?.0,
        ])
    };
    let notated = found
        .tokens("moves")
        .and_then(|tokens| moves::scan(found.slots.line, tokens.start, PhraseSlot::Moves));
    plain(Command::Moves(
        notated.map(|(moves, _)| moves).or_else(spoken)?,
    ))
}

fn conditional(found: &Found<'_>) -> Option<Meaning> {
    let mut moves = line_in(found, "line")?;
    let reply = line_in(found, "reply");
    let before_then = reply.is_some().then_some(moves.len());
    moves.extend(reply.into_iter().flatten());
    plain(Command::If(
        (moves.len() > 1).then_some(Condition { moves, before_then }),
    ))
}

fn give(found: &Found<'_>) -> Option<Meaning> {
    let count: u16 = found
        .number("number")
        .filter(|count| (1..1_000).contains(count))?;
    plain(Command::Give(if found.has("weeks") {
        7 * count
    } else {
        count
    }))
}

/// In "Remis? Nein danke" the question is the opponent's.
fn suggest_draw(found: &Found<'_>) -> Option<Meaning> {
    let Slots { line, language, .. } = found.slots;
    let next = line.tokens[found.fit.end..].iter().find(|own| own.is_word);
    let is_turned_down = next.is_some_and(|own| language.negations.contains(&own.key));
    (!is_turned_down).then_some(Meaning::Command(Command::SuggestDraw))
}

/// Whether the words from `at` on may be for us, or for a member who is not the opponent: "sag mal", "sag Klaus".
fn may_be_for_another(slots: Slots<'_>, at: usize) -> bool {
    let Slots {
        line,
        language,
        known,
    } = slots;
    let begins_with = |words: &String| {
        (at..)
            .zip(words.split(' '))
            .all(|(own, word)| line.key(own) == word)
    };
    let first = line.key(at);
    language.addressees.iter().any(begins_with)
        || known.is_in_a_members_name(first) && known.whose(first) != Some(Whose::Correspondent)
}

/// People copy the quotation marks from our instructions.
fn say(found: &Found<'_>) -> Option<Meaning> {
    if found.has("may_address") && may_be_for_another(found.slots, found.tokens("verbatim")?.start)
    {
        return None;
    }
    let line = found.slots.line;
    let start = line
        .written_span(found.start..found.tokens("verbatim")?.start)
        .end;
    let text = line.written[start..].trim();
    let is_quoted = found.start > 0 && line.key(found.start - 1) == "\"";
    let text = text
        .strip_suffix(['"', '”', '“'])
        .filter(|_| is_quoted)
        .unwrap_or(text);
    (!text.is_empty() && !text.starts_with([':', ',']))
        .then(|| Meaning::Command(Command::Say(text.to_owned())))
}

/// The lines below it are added when the sentences are gathered. A draw takes none unless the game is being adjudicated.
fn claim(found: &Found<'_>) -> Option<Meaning> {
    let claimed = ClaimedResult {
        is_win: found.has("win"),
        analysis: found.text("verbatim").unwrap_or_default(),
    };
    (claimed.is_win && !found.has("adjudicated") || found.slots.known.is_claiming)
        .then_some(Meaning::Command(Command::Claim(claimed)))
}

fn where_is(found: &Found<'_>) -> Option<Meaning> {
    plain(Command::Where(sought(found.slots, found.tokens("words")?)?))
}

fn sought(slots: Slots<'_>, tokens: Range<usize>) -> Option<Sought> {
    let words = translate(slots.line, tokens, &slots.language.move_words).replace(' ', "");
    let sought = words
        .strip_suffix('s')
        .filter(|singular| singular.len() > 2)
        .unwrap_or(&words);
    // A letter that is a file's as well as a piece's means the file.
    let by_letter = || slots.language.role(words.to_uppercase().parse().ok()?);
    sought
        .parse()
        .ok()
        .or_else(|| by_letter().map(Sought::Piece))
}

/// "Where rank 9" asks about the board. "Where is the club?" is for a person to read.
fn faulty_where(found: &Found<'_>) -> Option<Meaning> {
    const MOST_WORDS: usize = 5;
    let (slots, rest) = (found.slots, found.tokens("rest").unwrap_or_default());
    let is_on_a_board = |at: usize| {
        regex!("^[a-z][0-9]+$").is_match(slots.line.key(at))
            || matches!(sought(slots, at..at + 1), Some(Sought::Piece(_)))
    };
    let is_meant = found.has("part") || rest.is_empty() || rest.clone().any(is_on_a_board);
    (is_meant && slots.line.words_in(rest) <= MOST_WORDS)
        .then_some(Meaning::Command(Command::BadWhere))
}
