//! A move as a person wrote it, before it meets a position.
//!
//! The text is taken apart once, with no knowledge of the writer's language. What a letter stands for, and
//! whether the move can be played, is decided in [`super::matching`].

use std::sync::LazyLock;

use regex::{Captures, Regex, regex};
use shakmaty::{CastlingSide, File, Rank, Role, Square};

use super::descriptive::Descriptive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    /// The move's own text, without its number.
    pub text: String,
    pub number: Option<Number>,
    /// It was followed by a question mark.
    pub queried: bool,
    pub(super) shape: Shape,
    /// Another move that the same text can mean.
    pub(super) rival: Option<Shape>,
    /// It was put together from other words than notation, so it is never more than a proposal.
    pub(super) is_guess: bool,
    pub(super) claims_check: bool,
    /// A capital at its start may be the work of a phone or of caps lock.
    pub(super) case_is_unsure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    /// It was followed by several dots, which only Black's moves are.
    pub black: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Castle(Option<CastlingSide>),
    Step(WrittenStep),
    Descriptive(Descriptive),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenStep {
    pub piece: Option<PieceName>,
    /// The file's letter as it was typed. With no piece before it, this letter may itself be the piece.
    pub file: Option<char>,
    /// The file was called by its name, so its letter is no piece's.
    pub is_file_named: bool,
    pub rank: Option<Rank>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<PieceName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PieceName {
    Letter(char),
    Role(Role),
}

static MOVE: LazyLock<Regex> = LazyLock::new(|| {
    let source = r#"(?xi)^(?<text>
        (?:
            (?<castle>[o0](?:\ ?-\ ?)?[o0](?<long>(?:\ ?-\ ?|\ )?[o0])?)
          | (?<castles>(?:(?<before>WING)\ )?castl(?:es|e|ing)(?:[\ ,-]+(?:on\ )?(?:the\ )?(?<after>WING))?)
          | (?<numeric>[1-8]{4}[1-4]?)
          | (?: (?<word>ROLE)\ ?(?<standing>(?:from|on|at)\ )? | (?<figure>[♔-♟])\ ? | (?<letter>LETTER) | (?-i:(?<spaced>[KQRBNDTLSFC]))\  )??
            (?<file>[a-h])?(?<rank>[1-8])?
            (?: \ ?(?:[->]|(?:moves\ )?to\ )\ ? | (?<takes>\ ?[x:]\ ?|\ ?(?:takes|captures)\ (?:(?:the\ )?(?:ROLE)\ )?(?:(?:on|at)\ )?) )?
            (?: (?<last>[a-h][18])
                (?: \ ?\((?<bracketed>ROLE|LETTER|[♔-♟])\)
                  | (?:\ ?[=/]\ ?|,?\ (?:and\ )?promot[a-z]+\ (?:to\ )?(?:an?\ )?)?(?<promotion>ROLE|LETTER|[♔-♟])
                  | \ (?<promotion_apart>ROLE|(?-i:[QRBN]))
                )
              | (?<to>[a-h][1-8])(?:\ ?\(?(?:e\.?\ ?p\.?|en\ passant)\)?)?
            )
        )
        (?<check>\ ?(?:\+\+?|\#|checkmate|check|mate|ch))?
    )(?<glyphs>\ ?[!?]+)?(?<end>$|[\ .,;:)\]"'\x{263a}\x{1f300}-\x{1faff}])"#;
    let source = source
        .replace("WING", r"long|short|(?:king|queen)'?s?[\ -]?side")
        .replace("ROLE", "king|queen|rook|bishop|k?night|kt|horse|pawn")
        .replace("LETTER", "[kqrbnpdtlsfcawvj]");
    Regex::new(&source).expect("the pattern is a constant")
});

impl Written {
    /// Reads a move from the start of `text`, and returns it with the text that follows.
    ///
    /// `starts_line` says that nothing stands before it, so that a phone may have capitalised it.
    pub fn scan(text: &str, starts_line: bool) -> Option<(Self, &str)> {
        Self::scan_numbered(text).or_else(|| Self::scan_bare(text, starts_line))
    }

    fn scan_numbered(text: &str) -> Option<(Self, &str)> {
        let found = regex!(r"^(?<value>[1-9][0-9]{0,2})?(?<dots>[ .):]*)").captures(text)?;
        let (length, dots) = (found.get_match().len(), &found["dots"]);
        let rest = &text[length..];
        if length == 0 || dots.is_empty() && rest.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let (written, rest) = Self::scan_bare(rest, false)?;
        let value = found
            .name("value")
            .and_then(|digits| digits.as_str().parse().ok());
        let number = value.map(|value| Number {
            value,
            black: dots.matches('.').count() > 1,
        });
        Some((Self { number, ..written }, rest))
    }

    fn scan_bare(text: &str, starts_line: bool) -> Option<(Self, &str)> {
        // Most words are no move, and finding that out first spares making room for the groups.
        let found = MOVE.is_match(text).then(|| MOVE.captures(text))??;
        let own = &found["text"];
        let glyphs = found.name("glyphs").map_or("", |glyphs| glyphs.as_str());
        let written = Self {
            text: own.to_owned(),
            number: None,
            queried: glyphs.contains('?') && !glyphs.contains('!'),
            shape: shape(&found)?,
            // In `N-B3`, B may be the bishop's file and not the b-file.
            rival: own
                .replace(' ', "")
                .contains("-B")
                .then(|| Descriptive::parse(own))
                .flatten()
                .map(Shape::Descriptive),
            is_guess: false,
            claims_check: found.name("check").is_some(),
            case_is_unsure: starts_line
                || target(&found).is_some_and(|to| to.starts_with(char::is_uppercase)),
        };
        // An exclamation mark also ends a sentence and a question mark is a doubt, so they stay with what follows.
        let is_interesting = glyphs.contains('?') && glyphs.contains('!');
        let end = own.len() + if is_interesting { glyphs.len() } else { 0 };
        Some((written, &text[end..]))
    }

    /// Reads a move that was put together from other words, which is all of `text`.
    pub fn guess(text: &str) -> Option<Self> {
        let (written, rest) = Self::scan_bare(text, false)?;
        rest.is_empty().then_some(Self {
            is_guess: true,
            ..written
        })
    }

    /// Reads a move in descriptive notation, which is all of `text`.
    pub fn descriptive(text: &str) -> Option<Self> {
        Some(Self {
            text: text.to_owned(),
            number: None,
            queried: false,
            shape: Shape::Descriptive(Descriptive::parse(text)?),
            rival: None,
            is_guess: true,
            claims_check: false,
            case_is_unsure: false,
        })
    }

    /// The letter at its start, as a capital, if that stands for a piece or may do so in some language.
    pub fn initial(&self) -> Option<char> {
        let Shape::Step(step) = self.shape else {
            return None;
        };
        match (step.piece, step.file, step.rank) {
            (Some(PieceName::Letter(letter)), ..) => Some(letter.to_ascii_uppercase()),
            (None, Some(letter), None) if letter.is_ascii_uppercase() => Some(letter),
            _ => None,
        }
    }

    /// The letter at its start, in either case, if it may be read as a piece's.
    pub(super) fn piece_letter(&self) -> Option<char> {
        let Shape::Step(step) = self.shape else {
            return None;
        };
        match step.piece {
            Some(PieceName::Letter(letter)) => Some(letter),
            Some(PieceName::Role(_)) => None,
            None => step.file.filter(|_| !step.is_file_named),
        }
    }

    /// Notes that its files were called by their names, as in "Bella takes Cesar 4".
    pub fn note_named_files(&mut self) {
        if let Shape::Step(step) = &mut self.shape {
            step.is_file_named = true;
        }
    }

    /// Notes that its initial may also stand for this piece.
    pub fn may_be_of(&mut self, role: Role) {
        if let (Shape::Step(step), None) = (self.shape, self.rival) {
            let file = step.file.filter(|_| step.piece.is_some());
            self.rival = Some(Shape::Step(WrittenStep {
                piece: Some(PieceName::Role(role)),
                file,
                ..step
            }));
        }
    }

    /// Whether two texts name the same move, whatever their numbers.
    pub fn is_same_move(&self, other: &Self) -> bool {
        self.shape == other.shape
    }

    /// Whether `text` is nothing but a square, such as `e4`, which in prose is seldom a move.
    pub fn is_bare_square(&self) -> bool {
        self.text.len() == 2 && matches!(self.shape, Shape::Step(_))
    }

    /// Whether it could as well be a postcode, a paper size or a telephone extension.
    pub fn may_be_a_code(&self) -> bool {
        self.number.is_none()
            && (self.is_numeric()
                || self.is_bare_square() && self.text.starts_with(char::is_uppercase))
    }

    /// Whether it is all digits, as in ICCF numeric notation.
    pub fn is_numeric(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

fn target<'a>(found: &Captures<'a>) -> Option<&'a str> {
    found
        .name("to")
        .or(found.name("last"))
        .map(|square| square.as_str())
}

fn shape(found: &Captures<'_>) -> Option<Shape> {
    let group = |name| found.name(name).map(|group| group.as_str());
    if group("castle").is_some() {
        return Some(Shape::Castle(Some(CastlingSide::from_queen_side(
            group("long").is_some(),
        ))));
    }
    if group("castles").is_some() {
        let is_long = |wing: &str| wing.starts_with(['l', 'L', 'q', 'Q']);
        return Some(Shape::Castle(
            group("before")
                .or(group("after"))
                .map(is_long)
                .map(CastlingSide::from_queen_side),
        ));
    }
    if let Some(digits) = group("numeric") {
        return numeric(digits).map(Shape::Step);
    }
    let step = WrittenStep {
        piece: ["word", "figure", "letter", "spaced"]
            .into_iter()
            .find_map(group)
            .and_then(name),
        file: group("file").and_then(|file| file.chars().next()),
        is_file_named: false,
        rank: group("rank")
            .and_then(|rank| rank.chars().next())
            .and_then(Rank::from_char),
        captures: group("takes").is_some(),
        to: target(found)?.to_ascii_lowercase().parse().ok()?,
        promotion: ["promotion", "bracketed", "promotion_apart"]
            .into_iter()
            .find_map(group)
            .and_then(name),
    };
    let has_subject = step.piece.is_some() || step.file.is_some();
    let is_bare = group("text")?.starts_with(target(found)?);
    // "Pawn on e4" says where it is, and not where it goes.
    let only_stands = group("standing").is_some() && step.file.is_none();
    (has_subject && !only_stands || is_bare).then_some(Shape::Step(step))
}

/// ICCF numeric notation: file and rank of both squares, and 1 to 4 for a promotion.
fn numeric(digits: &str) -> Option<WrittenStep> {
    let mut digits = digits.bytes().map(|digit| digit - b'1');
    let mut square = || {
        Some(Square::from_coords(
            File::try_from(digits.next()?).ok()?,
            Rank::try_from(digits.next()?).ok()?,
        ))
    };
    let (from, to) = (square()?, square()?);
    let promotions = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    Some(WrittenStep {
        piece: None,
        file: Some(from.file().char()),
        is_file_named: false,
        rank: Some(from.rank()),
        captures: false,
        to,
        promotion: digits
            .next()
            .and_then(|digit| promotions.get(usize::from(digit)).copied())
            .map(PieceName::Role),
    })
}

fn name(text: &str) -> Option<PieceName> {
    let first = text.chars().next()?;
    Some(PieceName::Role(match text.to_lowercase().as_str() {
        "king" | "♔" | "♚" => Role::King,
        "queen" | "♕" | "♛" => Role::Queen,
        "rook" | "♖" | "♜" => Role::Rook,
        "bishop" | "♗" | "♝" => Role::Bishop,
        "knight" | "night" | "kt" | "horse" | "♘" | "♞" => Role::Knight,
        "pawn" | "♙" | "♟" => Role::Pawn,
        _ => return Some(PieceName::Letter(first)),
    }))
}
