//! Writes games as PGN, and reads the moves of one.

use std::fmt::Write as _;
use std::io::Cursor;
use std::ops::ControlFlow;

use pgn_reader::{Reader, SanPlus, Visitor};

use super::line::score;
use super::{Line, Played, Position};

/// The export format keeps lines under 80 characters.
const WIDTH: usize = 79;

/// Writes one game. `tags` begin with the seven standard ones; the position's own are added here.
///
/// PGN has no way to write a double move or a castling without the rook, so each is put into a comment, and
/// the moves go on from a `FEN` tag. For the castling that takes a second record.
pub fn write(tags: &[(&str, String)], line: &Line, result: &str) -> String {
    let mut moves = line.played();
    let mut note = None;
    if let Some((first, rest)) = moves.split_first().filter(|(first, _)| first.before.moves_again()) {
        note = Some(format!("White opened with two moves, the first of them {}", first.san));
        moves = rest;
    }
    let mut text = String::new();
    if let Some(at) = moves.iter().position(|ply| ply.before.is_rookless_castle(ply.played)) {
        let castle = &moves[at];
        let notes = [
            note,
            Some(format!("{} follows, without the rook; the game goes on in the next record", castle.numbered())),
        ];
        text = record(tags, &moves[..at], &castle.before, notes, "*");
        note = Some(format!("Continued after {}, played without the rook", castle.numbered()));
        moves = &moves[at + 1..];
    }
    text + &record(tags, moves, line.position(), [note, None], result)
}

fn record(
    tags: &[(&str, String)],
    moves: &[Played],
    end: &Position,
    notes: [Option<String>; 2],
    result: &str,
) -> String {
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
        let _ = writeln!(text, "[{name} \"{value}\"]");
    };
    for (name, value) in tags {
        tag(name, if *name == "Result" { result } else { value });
    }
    let fen = moves.first().map_or(end, |first| &first.before).fen();
    if fen != Position::default().fen() {
        tag("SetUp", "1");
        tag("FEN", &fen);
    }
    let [before, after] = notes.map(|note| note.map(|note| format!("{{{note}}}")));
    let words: Vec<String> = before.into_iter().chain(score(moves)).chain(after).chain([result.to_owned()]).collect();
    let options = textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    format!("{text}\n{}\n\n", textwrap::fill(&words.join(" "), options))
}

/// The main line of a file that holds exactly one game, in SAN. Nothing is checked against a position.
pub fn read_moves(file: &[u8]) -> Option<Vec<String>> {
    let mut reader = Reader::new(Cursor::new(file));
    let moves = reader.read_game(&mut MainLine).ok()??;
    matches!(reader.read_game(&mut MainLine), Ok(None)).then_some(moves)
}

struct MainLine;

impl Visitor for MainLine {
    type Tags = ();
    type Movetext = Vec<String>;
    type Output = Vec<String>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Self::Output, Self::Movetext> {
        ControlFlow::Continue(Vec::new())
    }

    fn san(&mut self, moves: &mut Self::Movetext, san: SanPlus) -> ControlFlow<Self::Output> {
        moves.push(san.to_string());
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, moves: Self::Movetext) -> Self::Output {
        moves
    }
}
