//! A diagram as a picture.
//!
//! Pieces are the chess glyphs of DejaVu Sans. Each is drawn once, and a picture is then put together from
//! copies, in a palette of a few grounds with sixteen steps of ink on each.
//!
//! Packing the pixels is most of the cost, and a move leaves most ranks as they were. So each rank is packed by itself
//! and kept for a while. Deflate allows such pieces to be joined.

use std::array::from_fn;
use std::collections::HashMap;
use std::io::{self, Write};
use std::iter::once;
use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use moka::sync::Cache;
use shakmaty::Piece;
use zlib_rs::adler32::{adler32, adler32_combine};

use crate::text::Diagram;

const SQUARE: usize = 80;
const MARGIN: usize = 36;
const SIZE: usize = 8 * SQUARE + 2 * MARGIN;
/// In a PNG each line of pixels follows a byte that names its filter.
const LINE: usize = 1 + SIZE;
const NO_FILTER: u8 = 0;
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

/// A band across the whole picture.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Strip {
    Files([char; 8]),
    Rank(char, [Cell; 8]),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    piece: Option<Piece>,
    is_light: bool,
    is_marked: bool,
}

struct Packed {
    bytes: Vec<u8>,
    /// The Adler-32 of the pixels, and their number.
    checksum: u32,
    length: u64,
}

/// About 2 KB each.
static PACKED: LazyLock<Cache<Strip, Arc<Packed>>> = LazyLock::new(|| Cache::new(2_000));

pub fn png(diagram: &Diagram) -> Result<Vec<u8>, png::EncodingError> {
    const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
    const LAST_BLOCK: [u8; 2] = [0x03, 0x00];

    let files = Strip::Files(from_fn(|column| diagram.square(column, 0).file().char()));
    let ranks = (0..8).map(|row| Strip::rank(diagram, row));
    let (mut data, mut checksum) = (ZLIB_HEADER.to_vec(), 1);
    for strip in once(files.clone()).chain(ranks).chain(once(files)) {
        let packed = PACKED
            .try_get_with_by_ref(&strip, || strip.pack().map(Arc::new))
            .map_err(io::Error::other)?;
        data.extend(&packed.bytes);
        checksum = adler32_combine(checksum, packed.checksum, packed.length);
    }
    data.extend(LAST_BLOCK.into_iter().chain(checksum.to_be_bytes()));

    let mut file = Vec::new();
    let side = u32::try_from(SIZE).unwrap_or_default();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    encoder
        .write_header()?
        .write_chunk(png::chunk::IDAT, &data)?;
    Ok(file)
}

impl Strip {
    fn rank(diagram: &Diagram, row: usize) -> Self {
        let cell = |column| {
            let square = diagram.square(column, row);
            Cell {
                piece: diagram.board.piece_at(square),
                is_light: square.is_light(),
                is_marked: diagram.marked.contains(&square),
            }
        };
        Self::Rank(diagram.square(0, row).rank().char(), from_fn(cell))
    }

    fn pack(&self) -> io::Result<Packed> {
        let pixels = self.paint();
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(2));
        encoder.write_all(&pixels)?;
        Ok(Packed {
            // It ends on a whole byte, and does not say that it is the last.
            bytes: encoder.flush_finish()?,
            checksum: adler32(1, &pixels),
            length: pixels.len() as u64,
        })
    }

    fn paint(&self) -> Vec<u8> {
        let height = match self {
            Self::Files(_) => MARGIN,
            Self::Rank(..) => SQUARE,
        };
        let mut pixels = vec![Ground::White as u8 * STEPS; LINE * height];
        for line in pixels.chunks_mut(LINE) {
            line[0] = NO_FILTER;
        }
        let (inset, lefts) = ((SQUARE - MARGIN) / 2, (1 + MARGIN..).step_by(SQUARE));
        match self {
            Self::Files(labels) => {
                for (&label, left) in labels.iter().zip(lefts) {
                    stamp(&mut pixels, label, left + inset, 0);
                }
            }
            Self::Rank(label, cells) => {
                for (cell, left) in cells.iter().zip(lefts) {
                    cell.paint(&mut pixels, left);
                }
                for left in [1, LINE - MARGIN] {
                    stamp(&mut pixels, *label, left, inset);
                }
            }
        }
        pixels
    }
}

impl Cell {
    fn paint(self, pixels: &mut [u8], left: usize) {
        let ground = match (self.is_light, self.is_marked) {
            (true, false) => Ground::Light,
            (false, false) => Ground::Dark,
            (true, true) => Ground::MarkedLight,
            (false, true) => Ground::MarkedDark,
        };
        for y in 0..SQUARE {
            let line = &mut pixels[y * LINE + left..][..SQUARE];
            let is_framed = self.is_marked && !(FRAME..SQUARE - FRAME).contains(&y);
            line.fill(
                if self.is_marked {
                    Ground::Frame
                } else {
                    ground
                } as u8
                    * STEPS,
            );
            if !is_framed {
                line[FRAME..SQUARE - FRAME].fill(ground as u8 * STEPS);
            }
        }
        if let Some(piece) = self.piece {
            stamp(pixels, glyph(piece), left, 0);
        }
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
    let pixels = &mut pixels[top * LINE + left..];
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
        offset: (at / cell * LINE + at % cell) as u32,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Letters, Line, Position, Side};

    #[test]
    fn the_strips_make_one_sound_picture() {
        let diagram = Diagram::new(
            &Line::new(Position::default()),
            Side::White,
            Letters::default(),
            String::new(),
        );
        let mut decoder = png::Decoder::new(io::Cursor::new(png(&diagram).unwrap()));
        decoder.ignore_checksums(false);
        let (mut reader, mut pixels) = (decoder.read_info().unwrap(), vec![0; SIZE * SIZE]);
        reader.next_frame(&mut pixels).unwrap();
        reader.finish().unwrap();
        let corner = |column: usize, row: usize| {
            pixels[(MARGIN + row * SQUARE) * SIZE + MARGIN + column * SQUARE] / STEPS
        };
        assert_eq!(
            [corner(0, 0), corner(0, 7)],
            [Ground::Light as u8, Ground::Dark as u8]
        );
        assert_eq!(
            [corner(7, 0), corner(7, 7)],
            [Ground::Dark as u8, Ground::Light as u8]
        );
    }
}
