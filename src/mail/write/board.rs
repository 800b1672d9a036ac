//! A diagram as a picture.
//!
//! Pieces are the chess glyphs of DejaVu Sans. Each is drawn once, and a picture is then put together from
//! copies, in a palette of a few grounds with sixteen steps of ink on each.

use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use shakmaty::Piece;

use crate::text::Diagram;

const SQUARE: usize = 80;
const MARGIN: usize = 36;
const SIZE: usize = 8 * SQUARE + 2 * MARGIN;
/// The width of the frame that marks a square for those who cannot tell it by colour.
const FRAME: usize = 4;

const INK: [u8; 3] = [0x16, 0x16, 0x16];
const STEPS: u8 = 16;

#[derive(Clone, Copy)]
enum Ground {
    Light,
    Dark,
    MarkedLight,
    MarkedDark,
    Frame,
    White,
}

const GROUNDS: [[u8; 3]; 6] = [
    [0xf0, 0xe6, 0xcc],
    [0x86, 0xa6, 0x7c],
    [0xfb, 0xe8, 0x7a],
    [0xe8, 0xc8, 0x46],
    [0xb4, 0x48, 0x0b],
    [0xff, 0xff, 0xff],
];

pub fn png(diagram: &Diagram) -> Result<Vec<u8>, png::EncodingError> {
    let mut pixels = vec![Ground::White as u8 * STEPS; SIZE * SIZE];
    for (column, row) in (0..8).flat_map(|column| (0..8).map(move |row| (column, row))) {
        paint_square(diagram, &mut pixels, column, row);
    }
    for at in 0..8 {
        let middle = MARGIN + at * SQUARE + (SQUARE - MARGIN) / 2;
        for edge in [0, SIZE - MARGIN] {
            stamp(
                &mut pixels,
                diagram.square(at, 0).file().char(),
                middle,
                edge,
            );
            stamp(
                &mut pixels,
                diagram.square(0, at).rank().char(),
                edge,
                middle,
            );
        }
    }
    let mut file = Vec::new();
    let side = u32::try_from(SIZE).unwrap_or_default();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

fn paint_square(diagram: &Diagram, pixels: &mut [u8], column: usize, row: usize) {
    let square = diagram.square(column, row);
    let is_marked = diagram.marked.contains(&square);
    let ground = match (square.is_light(), is_marked) {
        (true, false) => Ground::Light,
        (false, false) => Ground::Dark,
        (true, true) => Ground::MarkedLight,
        (false, true) => Ground::MarkedDark,
    };
    let (left, top) = (MARGIN + column * SQUARE, MARGIN + row * SQUARE);
    for y in 0..SQUARE {
        let line = &mut pixels[(top + y) * SIZE + left..][..SQUARE];
        let is_framed = is_marked && !(FRAME..SQUARE - FRAME).contains(&y);
        line.fill(if is_marked { Ground::Frame } else { ground } as u8 * STEPS);
        if !is_framed {
            line[FRAME..SQUARE - FRAME].fill(ground as u8 * STEPS);
        }
    }
    if let Some(piece) = diagram.board.piece_at(square) {
        stamp(pixels, glyph(piece), left, top);
    }
}

pub fn glyph(piece: Piece) -> char {
    let glyphs = piece.color.fold_wb(
        ['♙', '♘', '♗', '♖', '♕', '♔'],
        ['♟', '♞', '♝', '♜', '♛', '♚'],
    );
    glyphs[usize::from(piece.role) - 1]
}

fn palette() -> Vec<u8> {
    let mix = |ground: u8, ink: u8, step: u8| {
        let mixed = (u16::from(ground) * u16::from(STEPS - 1 - step)
            + u16::from(ink) * u16::from(step))
            / u16::from(STEPS - 1);
        u8::try_from(mixed).unwrap_or(u8::MAX)
    };
    GROUNDS
        .iter()
        .flat_map(|ground| {
            (0..STEPS).flat_map(move |step| {
                (0..3).map(move |channel| mix(ground[channel], INK[channel], step))
            })
        })
        .collect()
}

/// A pixel of a glyph that is not transparent.
struct Dot {
    /// How far it lies in the picture from the corner of its cell.
    offset: u32,
    ink: u8,
    /// It lies within a piece's outline, where the ground is white.
    is_inside: bool,
}

static GLYPHS: LazyLock<HashMap<char, Vec<Dot>>> = LazyLock::new(|| {
    let font = FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is built in");
    let pieces = ('♔'..='♟').map(|piece| (piece, draw(&font, piece, SQUARE, 1.22, true)));
    let labels = ('a'..='h')
        .chain('1'..='8')
        .map(|label| (label, draw(&font, label, MARGIN, 0.85, false)));
    pieces.chain(labels).collect()
});

fn stamp(pixels: &mut [u8], glyph: char, left: usize, top: usize) {
    let pixels = &mut pixels[top * SIZE + left..];
    for dot in GLYPHS.get(&glyph).map_or(&[][..], Vec::as_slice) {
        let pixel = &mut pixels[dot.offset as usize];
        *pixel = if dot.is_inside {
            Ground::White as u8 * STEPS
        } else {
            *pixel
        } + dot.ink;
    }
}

/// Draws a glyph in the middle of a square cell, at `scale` times the cell's size.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "pixel counts and steps of ink are small and positive"
)]
fn draw(font: &FontRef<'_>, glyph: char, cell: usize, scale: f32, is_filled: bool) -> Vec<Dot> {
    let mut ink = vec![0_u8; cell * cell];
    if let Some(outline) = font.outline_glyph(font.glyph_id(glyph).with_scale(cell as f32 * scale))
    {
        let bounds = outline.px_bounds();
        let baseline = cell as f32 * if is_filled { 0.89 } else { 0.74 };
        let (left, top) = (
            ((cell as f32 - bounds.width()) / 2.0) as usize,
            (baseline + bounds.min.y).max(0.0) as usize,
        );
        outline.draw(|x, y, coverage| {
            if let Some(pixel) = ink.get_mut((top + y as usize) * cell + left + x as usize) {
                *pixel = (coverage.clamp(0.0, 1.0) * f32::from(STEPS - 1)).round() as u8;
            }
        });
    }
    let outside = if is_filled {
        flood(&ink, cell)
    } else {
        vec![true; ink.len()]
    };
    let dot = |at: usize| Dot {
        offset: (at / cell * SIZE + at % cell) as u32,
        ink: ink[at],
        is_inside: !outside[at],
    };
    (0..ink.len())
        .map(dot)
        .filter(|dot| dot.ink > 0 || dot.is_inside)
        .collect()
}

/// The pixels that can be reached from the corner without crossing a line.
///
/// The knight's outline has a gap, so the flood keeps its distance from all lines and only then creeps up to them.
fn flood(ink: &[u8], cell: usize) -> Vec<bool> {
    const DISTANCE: usize = 2;
    let around = |at: usize| {
        [at + 1, at + cell, at.wrapping_sub(1), at.wrapping_sub(cell)]
            .into_iter()
            .filter(|&near| near < ink.len())
    };
    let grow = |set: Vec<bool>| {
        (0..set.len())
            .map(|at| set[at] || around(at).any(|near| set[near]))
            .collect::<Vec<bool>>()
    };
    let walls = (0..DISTANCE).fold(
        ink.iter().map(|&ink| ink >= STEPS / 2).collect(),
        |walls, _| grow(walls),
    );
    let mut outside = vec![false; ink.len()];
    let mut waiting = vec![0];
    while let Some(at) = waiting.pop() {
        if !std::mem::replace(&mut outside[at], true) && !walls[at] {
            waiting.extend(around(at));
        }
    }
    (0..=DISTANCE).fold(outside, |outside, _| grow(outside))
}
