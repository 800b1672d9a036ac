//! How clearly a command stands out in its sentence, which decides what a question proposes.

use regex::regex;

use super::meaning::{Certainty, Meaning};
use super::sentences::Sentence;
use crate::chess::Written;
use crate::dialogue::CompetitionCommand;
use crate::dialogue::order::{Command, Prominence};
use crate::dialogue::words::LineKind;
use crate::text::Around;

/// How much a command stands out. It is `None` where the piece only happens to read like one, as "back" does in "back
/// soon".
pub fn of(
    sentence: &Sentence,
    index: usize,
    is_sound: bool,
    follows_orders: bool,
) -> Option<Prominence> {
    if is_sound {
        return Some(Prominence::Alone);
    }
    if is_negated(sentence, index) {
        return None;
    }
    let piece = &sentence.pieces[index];
    let has_own_line = sentence
        .pieces
        .iter()
        .enumerate()
        .all(|(at, other)| at == index || other.is_understood());
    let follows_only_a_name =
        matches!(&sentence.pieces[..], [name, _] if matches!(name.meaning, Meaning::Name(_)));
    let is_one_word = sentence.line.words_in(piece.tokens.clone()) == 1;
    let prominence = match (piece.certainty, piece.command()) {
        (Certainty::Possible, _) => Prominence::Mentioned,
        (Certainty::Faulty, _) if !has_own_line => return None,
        // Under a move, "Play carefully" invites nobody.
        (Certainty::Faulty, Some(Command::Play { .. })) if follows_orders => return None,
        (Certainty::Faulty | Certainty::Likely, _) => Prominence::InProse,
        // "Ken 2. g3".
        (_, Some(Command::Moves(_))) if follows_only_a_name => Prominence::Alone,
        _ if has_own_line => Prominence::InProse,
        (_, Some(Command::Moves(moves))) => of_moves(sentence, index, moves)?,
        (_, Some(command)) if has_own_clause(sentence, index) => {
            let is_plain = !is_one_word
                || command.is_answer()
                || matches!(command, Command::Resign | Command::Help);
            if is_plain {
                Prominence::Alone
            } else {
                Prominence::Mentioned
            }
        }
        (_, Some(command)) if command.is_answer() && index == 0 => Prominence::InProse,
        _ if is_one_word => return None,
        _ => Prominence::InProse,
    };
    let is_brief = is_one_word || piece.command().is_some_and(Command::is_move);
    Some(match sentence.kind {
        LineKind::Suspect => Prominence::Mentioned,
        // Under a command and a name, it is likelier a motto than an afterthought.
        _ if sentence.is_under_signature && follows_orders && is_brief => Prominence::Mentioned,
        _ if sentence.is_under_signature => prominence.max(Prominence::InProse),
        _ => prominence,
    })
}

/// Whether a command that agrees to something, or gives something up, has a "nicht" beside it in its clause.
fn is_negated(sentence: &Sentence, index: usize) -> bool {
    let (line, piece) = (&sentence.line, &sentence.pieces[index]);
    let can_be_negated = matches!(
        piece.command(),
        Some(
            Command::Draw
                | Command::SuggestDraw
                | Command::OfferDraw
                | Command::AcceptDraw
                | Command::ClaimDraw
                | Command::Claim(_)
                | Command::Resign
                | Command::TakeBack
                | Command::AnswerTakeBack(true)
                | Command::Accept(_)
                | Command::Play { .. }
                | Command::Competition(
                    CompetitionCommand::Confirm(_)
                        | CompetitionCommand::Enter(_)
                        | CompetitionCommand::Withdraw(_)
                        | CompetitionCommand::Challenge(_)
                )
        )
    );
    let Some(language) = piece.language.filter(|_| can_be_negated) else {
        return false;
    };
    let is_in_clause = |&at: &usize| line.is_word(at) && line.key(at) != "?";
    let before = (0..piece.tokens.start).rev().take_while(is_in_clause);
    let after = (piece.tokens.end..line.len()).take_while(is_in_clause);
    // "Remis? Kein Interesse."
    let answer = (line.key(piece.tokens.end) == "?").then_some(piece.tokens.end + 1);
    before
        .chain(after)
        .chain(answer)
        .any(|at| language.negations.iter().any(|own| own == line.key(at)))
}

/// Postcodes, paper sizes, road numbers and years are not moves.
fn of_moves(sentence: &Sentence, index: usize, moves: &[Written]) -> Option<Prominence> {
    let piece = &sentence.pieces[index];
    let is_led_in =
        index > 0 && sentence.pieces[index - 1].meaning == Meaning::Around(Around::LeadIn);
    let is_shouted = !sentence.line.written.contains(char::is_lowercase);
    let may_be_a_code = moves.iter().all(Written::may_be_a_code);
    let is_numeric = moves.iter().all(Written::is_numeric);
    if regex!("^[0-9][a-z]{2}$").is_match(sentence.line.key(piece.tokens.end)) {
        return None;
    }
    if has_own_clause(sentence, index) && (is_led_in || !is_numeric) {
        return Some(if may_be_a_code && !is_led_in && !is_shouted {
            Prominence::InProse
        } else {
            Prominence::Alone
        });
    }
    if is_led_in {
        return Some(Prominence::InProse);
    }
    // A banner's last word or a greeting may run into a capital.
    let is_at_an_end = index == 0 || index + 1 == sentence.pieces.len();
    let is_other_word = sentence
        .line
        .folded(piece.tokens.clone())
        .eq_ignore_ascii_case("castle")
        || is_numeric
        || may_be_a_code && !is_shouted && !is_at_an_end;
    (!is_other_word).then_some(Prominence::Mentioned)
}

/// Whether all that stands between the punctuation on either side of a piece is understood.
fn has_own_clause(sentence: &Sentence, index: usize) -> bool {
    let (line, pieces) = (&sentence.line, &sentence.pieces);
    let starts_clause = |at: usize| {
        let start = pieces[at].tokens.start;
        let is_hyphen = line.is_glued(start) && line.is_glued(start - 1);
        let is_inside_a_clause = |mark| ["'", "\""].contains(&mark) || mark == "-" && is_hyphen;
        at == 0 || line.key(start - 1) == "?" || !line.marks_before(start).all(is_inside_a_clause)
    };
    let first = (0..=index).rfind(|&at| starts_clause(at)).unwrap_or(0);
    let end = (index + 1..pieces.len())
        .find(|&at| starts_clause(at))
        .unwrap_or(pieces.len());
    pieces[first..end]
        .iter()
        .all(|piece| piece.is_understood() && piece.meaning != Meaning::Around(Around::Compliment))
}
