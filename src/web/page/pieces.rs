//! The pieces as SVG, traced from the same glyphs as the pictures in mail, so that no browser needs a chess font.

use std::fmt::Write;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use shakmaty::{Color, Piece, Role};

use crate::mail::write::glyph;

/// Puts a glyph, in font units, on a square of 100 by 100.
const SCALE: f32 = 0.051;
const BASELINE: f32 = 89.0;

/// Each piece has its FEN letter as its id.
pub static SPRITE: LazyLock<String> = LazyLock::new(|| {
    let pieces = Color::ALL
        .into_iter()
        .flat_map(|color| Role::ALL.map(|role| Piece { color, role }));
    svg(&pieces.map(draw).collect::<String>())
});

pub static ICON: LazyLock<String> = LazyLock::new(|| svg(&draw(Color::Black.knight())));

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
}

/// The white ground is each closed line of the glyph, filled on its own.
fn draw(piece: Piece) -> String {
    let own = contours(piece);
    // The white knight's outline has a gap, so the black one lends it its shape.
    let lent = if piece == Color::White.knight() {
        contours(Color::Black.knight())
    } else {
        Vec::new()
    };
    let ground = own
        .iter()
        .chain(&lent)
        .map(|contour| format!(r##"<path fill="#fff" d="{contour}"/>"##))
        .collect::<String>();
    format!(
        r##"<g id="{}">{ground}<path fill="#161616" d="{}"/></g>"##,
        piece.char(),
        own.concat()
    )
}

fn contours(piece: Piece) -> Vec<String> {
    let font = FontRef::try_from_slice(dejavu::sans::regular()).expect("the font is built in");
    let Some(outline) = font.outline(font.glyph_id(glyph(piece))) else {
        return Vec::new();
    };
    let middle = f32::midpoint(outline.bounds.min.x, outline.bounds.max.x);
    let place = |point: &Point| {
        format!(
            "{:.1} {:.1} ",
            50.0 + (point.x - middle) * SCALE,
            BASELINE - point.y * SCALE
        )
    };
    let (mut contours, mut pen) = (Vec::<String>::new(), None);
    for curve in outline.curves {
        let (from, letter, points) = match curve {
            OutlineCurve::Line(from, to) => (from, 'L', vec![to]),
            OutlineCurve::Quad(from, via, to) => (from, 'Q', vec![via, to]),
            OutlineCurve::Cubic(from, first, second, to) => (from, 'C', vec![first, second, to]),
        };
        if std::mem::replace(&mut pen, points.last().copied()) != Some(from) {
            contours.push(format!("M{}", place(&from)));
        }
        if let Some(contour) = contours.last_mut() {
            let _ = write!(
                contour,
                "{letter}{}",
                points.iter().map(place).collect::<String>()
            );
        }
    }
    contours
}
