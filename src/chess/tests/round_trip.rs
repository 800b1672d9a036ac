//! Every legal move of random positions, written in every way, reads back as itself or as a question.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shakmaty::{Move, Role};

use super::*;
use crate::chess::matching::role_name;
use crate::chess::position::squares;

const SEED: u64 = 2027;

/// Each start, with the plies to play from it and how many of them lie between two positions that are tried.
const WALKS: [(&str, usize, usize); 4] = [
    (
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        120,
        11,
    ),
    (
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/1PPBBPPP/R3K2R b KQkq a3 0 1",
        30,
        5,
    ),
    ("n1n1r3/PPPk1P2/8/8/8/8/1p2Kppp/2R2N1N w - - 0 1", 18, 3),
    // Pieces and pawns whose letters clash in some language, with the same things to take.
    ("k7/8/1pppp1p1/P1PP1P2/1PNBNQB1/8/8/K7 w - - 0 1", 12, 2),
];

fn positions() -> Vec<Position> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut positions = Vec::new();
    for (fen, plies, step) in WALKS {
        let next = |now: &Position| {
            now.legal_moves()
                .choose(&mut random)
                .map(|&chosen| now.after(chosen))
        };
        positions.extend(
            std::iter::successors(Some(position(fen)), next)
                .take(plies)
                .step_by(step),
        );
    }
    positions
}

/// The ways to write a move that use piece letters.
fn lettered(position: &Position, played: Move, letters: Letters) -> Vec<String> {
    let san = letters.spell(&position.san(played));
    let (from, to) = squares(played);
    let letter = |role: Option<Role>| {
        role.and_then(|role| letters.letter(role))
            .map(String::from)
            .unwrap_or_default()
    };
    let (piece, promotion) = (letter(Some(played.role())), letter(played.promotion()));
    let link = if played.is_capture() { 'x' } else { '-' };
    let mut texts = vec![
        san.to_uppercase(),
        san[..1].to_uppercase() + &san[1..],
        san.replace(['x', '=', '+', '#'], ""),
        san.replace('x', ":").replace('O', "0"),
        format!("{piece}{from}{link}{to}{promotion}"),
        format!("{from}{to}{}", promotion.to_lowercase()),
        format!("{from}{to}{promotion}").to_uppercase(),
    ];
    // `bxc4` is by rule the pawn, so a small letter that is also a file is no way to write a piece.
    texts.extend(
        (!piece.starts_with(|letter| ('A'..='H').contains(&letter))).then(|| san.to_lowercase()),
    );
    texts.push(san);
    texts
}

/// The ways that are the same in every language.
fn unlettered(position: &Position, played: Move) -> Vec<String> {
    let (from, to) = squares(played);
    let digits =
        |square: shakmaty::Square| format!("{}{}", u8::from(square.file()) + 1, square.rank());
    let order = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let fifth = order
        .into_iter()
        .zip(["1", "2", "3", "4"])
        .find(|&(role, _)| played.promotion() == Some(role));
    let figure = |c: char| {
        "KQRBN"
            .chars()
            .zip("♔♕♖♗♘".chars())
            .find(|&(own, _)| own == c)
            .map_or(c, |(_, figure)| figure)
    };
    let verb = if played.is_capture() { "takes" } else { "to" };
    vec![
        format!(
            "{}{}{}",
            digits(from),
            digits(to),
            fifth.map_or("", |(_, digit)| digit)
        ),
        position.san(played).chars().map(figure).collect(),
        format!(
            "{} {verb} {to} {}",
            role_name(played.role()),
            played.promotion().map_or("", role_name)
        ),
    ]
}

#[test]
fn no_way_of_writing_a_move_reads_as_another() {
    let mut tried = Vec::new();
    for position in positions() {
        for played in position.legal_moves() {
            let san = position.san(played);
            for letters in Letters::ALL {
                let numbered = position.numbered(&letters.spell(&san));
                assert_eq!(
                    outcome(&position, &numbered, letters),
                    san,
                    "{numbered} in {letters:?} at {}",
                    position.fen()
                );
                for text in lettered(&position, played, letters)
                    .into_iter()
                    .chain(unlettered(&position, played))
                {
                    let read = outcome(&position, &text, letters);
                    let is_offered =
                        read.starts_with("ask ") && read.split(' ').any(|choice| choice == san);
                    assert!(
                        read == san || is_offered,
                        "{text} in {letters:?} is {read}, not {san}, at {}",
                        position.fen()
                    );
                }
            }
            tried.push(played);
        }
    }
    for is_rare in [Move::is_castle, Move::is_en_passant, Move::is_promotion] {
        assert!(tried.iter().copied().any(is_rare));
    }
}
