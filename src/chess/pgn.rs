//! Writes games as PGN, and reads the moves of one.

use std::fmt::Write as _;
use std::io::Cursor;
use std::ops::ControlFlow;

use pgn_reader::{Outcome, RawTag, Reader, SanPlus, Visitor};

use super::{Line, Played, Position, Side};

/// The export format keeps lines under 80 characters.
const WIDTH: usize = 79;
/// The event of a game that is played for nothing.
pub const FRIENDLY: &str = "Friendly game";

/// Writes one game. `tags` begin with the seven standard ones; the position's own are added here.
///
/// PGN has no way to write a double move or a castling without the rook, so each is put into a comment, and
/// the moves go on from a `FEN` tag. For the castling that takes a second record.
///
/// `comments` are for the moves in order; there may be fewer, and an empty one is left out.
pub fn write(tags: &[(&str, String)], line: &Line, comments: &[String], result: &str) -> String {
    let comments = comments
        .iter()
        .map(String::as_str)
        .chain(std::iter::repeat(""));
    let commented: Vec<(&Played, &str)> = line.played().iter().zip(comments).collect();
    let mut moves = commented.as_slice();
    let mut note = None;
    if let Some(((first, _), rest)) = moves
        .split_first()
        .filter(|((first, _), _)| first.before.moves_again())
    {
        note = Some(format!(
            "White opened with two moves, the first of them {}",
            first.san
        ));
        moves = rest;
    }
    let mut text = String::new();
    if let Some(at) = moves
        .iter()
        .position(|(ply, _)| ply.before.is_rookless_castle(ply.played))
    {
        let (castle, _) = moves[at];
        let notes = [
            note,
            Some(format!(
                "{} follows, without the rook; the game goes on in the next record",
                castle.numbered()
            )),
        ];
        text = record(tags, &moves[..at], &castle.before, notes, "*");
        note = Some(format!(
            "Continued after {}, played without the rook",
            castle.numbered()
        ));
        moves = &moves[at + 1..];
    }
    text + &record(tags, moves, line.position(), [note, None], result)
}

/// The part of a game that ordinary chess can follow: all that comes after a double move's first half, and
/// after a castling without the rook.
pub fn ordinary_tail(line: &Line) -> &[Played] {
    let odd = line
        .played()
        .iter()
        .rposition(|ply| ply.before.moves_again() || ply.before.is_rookless_castle(ply.played));
    &line.played()[odd.map_or(0, |at| at + 1)..]
}

fn record(
    tags: &[(&str, String)],
    moves: &[(&Played, &str)],
    end: &Position,
    notes: [Option<String>; 2],
    result: &str,
) -> String {
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        let value = value
            .replace(char::is_control, " ")
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        let _ = writeln!(text, "[{name} \"{value}\"]");
    };
    for (name, value) in tags {
        tag(name, if *name == "Result" { result } else { value });
    }
    let fen = moves.first().map_or(end, |(first, _)| &first.before).fen();
    if end.is_chess960() {
        tag("Variant", "Chess960");
    }
    if fen != Position::default().fen() || end.is_chess960() {
        tag("SetUp", "1");
        tag("FEN", &fen);
    }
    let [before, after] = notes.map(|note| note.map(|note| format!("{{{note}}}")));
    let mut needs_number = true;
    let score = moves.iter().map(|(ply, comment)| {
        let is_numbered = std::mem::replace(&mut needs_number, !comment.is_empty())
            || ply.before.turn() == Side::White;
        let san = if is_numbered {
            ply.numbered()
        } else {
            ply.san.clone()
        };
        if comment.is_empty() {
            san
        } else {
            format!("{san} {{{comment}}}")
        }
    });
    let words: Vec<String> = before
        .into_iter()
        .chain(score)
        .chain(after)
        .chain([result.to_owned()])
        .collect();
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    format!("{text}\n{}\n\n", textwrap::fill(&words.join(" "), options))
}

/// A game as a file has it. Nothing is checked against a position.
#[derive(Debug, Default)]
pub struct Record {
    tags: Vec<(String, String)>,
    /// The main line, in SAN.
    pub moves: Vec<String>,
    pub has_result: bool,
}

impl Record {
    /// Reads a PGN file, or returns `None` unless it holds exactly one game.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut reader = Reader::new(Cursor::new(file));
        let record = reader.read_game(&mut MainLine).ok()??;
        matches!(reader.read_game(&mut MainLine), Ok(None)).then_some(record)
    }

    /// A tag's value. It is `None` if the tag is missing, or if PGN's question mark says that the value is unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self
            .tags
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name));
        found
            .map(|(_, value)| value.trim())
            .filter(|value| !["", "?"].contains(value))
    }
}

struct MainLine;

impl Visitor for MainLine {
    type Tags = Record;
    type Movetext = Record;
    type Output = Record;

    fn begin_tags(&mut self) -> ControlFlow<Record, Record> {
        ControlFlow::Continue(Record::default())
    }

    fn tag(&mut self, record: &mut Record, name: &[u8], value: RawTag<'_>) -> ControlFlow<Record> {
        record.tags.push((
            String::from_utf8_lossy(name).into_owned(),
            value.decode_utf8_lossy().into_owned(),
        ));
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, record: Record) -> ControlFlow<Record, Record> {
        ControlFlow::Continue(record)
    }

    fn san(&mut self, record: &mut Record, san: SanPlus) -> ControlFlow<Record> {
        record.moves.push(san.to_string());
        ControlFlow::Continue(())
    }

    fn outcome(&mut self, record: &mut Record, outcome: Outcome) -> ControlFlow<Record> {
        record.has_result = outcome != Outcome::Unknown;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, record: Record) -> Record {
        record
    }
}
