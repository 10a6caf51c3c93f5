//! The hare and the hounds: in pixels of half a character, and in ASCII.

use anstyle::Color;
use sanban_app::session::Figure;

use super::ink;
use crate::look::Depth;
use crate::tui::canvas::{Area, Canvas};

/// The columns and rows of a picture at its smallest.
pub const PICTURE: (usize, usize) = (9, 4);
pub const SKETCH: (usize, usize) = (5, 3);

/// A hound, and the hare.
#[rustfmt::skip]
const PICTURES: [[&str; 8]; 2] = [
    [
        "         ",
        "  ttttt  ",
        "bbtttttbb",
        "bbktttkbb",
        "bbttwttbb",
        "b twkwt b",
        "  twwwt  ",
        "    p    ",
    ],
    [
        " hh   hh ",
        " hp   ph ",
        " hp   ph ",
        "  hhhhh  ",
        " hkhhhkh ",
        " hhhhhhh ",
        " hhwpwhh ",
        "  hwwwh  ",
    ],
];

const SKETCHES: [[&str; 3]; 2] = [["/^#^\\", "Uo oU", " \\v/ "], ["(\\_/)", "(o.o)", "(\")\")"]];

fn colour(pixel: u8, depth: Depth) -> Option<Color> {
    let (rgb, indexed) = match pixel {
        b't' => (0xd9853b, 173),
        b'b' => (0x8c4420, 130),
        b'h' => (0xbcd6f7, 153),
        b'w' => (0xfaf6ec, 231),
        b'p' => (0xf08ca0, 211),
        b'k' => (0x15161a, 16),
        _ => return None,
    };
    depth.colour(rgb, indexed, None)
}

/// The sides of `area` are a whole multiple of [`PICTURE`]. What is around the animal shows through.
pub fn paint(canvas: &mut Canvas, area: Area, figure: Figure, depth: Depth, ground: Option<Color>) {
    let scale = area.width / PICTURE.0;
    let picture = PICTURES[usize::from(figure == Figure::Hare)];
    let pixel = |x: usize, y: usize| colour(picture[y / scale].as_bytes()[x / scale], depth);
    for (x, y) in Area::new(0, 0, area.width, area.height).cells() {
        let (upper, lower) = (pixel(x, 2 * y), pixel(x, 2 * y + 1));
        if upper.or(lower).is_some() {
            let glyph = if upper == lower { ' ' } else { '▄' };
            canvas.put(area.x + x, area.y + y, glyph, ink(lower.or(ground), upper.or(ground)));
        }
    }
}

/// Writes a hound's number on its forehead.
pub fn brand(canvas: &mut Canvas, area: Area, number: u8, depth: Depth) {
    let style = ink(colour(b'k', depth), colour(b't', depth)).bold();
    canvas.write_centred(area.row(area.width / PICTURE.0), &number.to_string(), style);
}

pub fn sketch(figure: Figure, number: Option<u8>) -> [String; 3] {
    SKETCHES[usize::from(figure == Figure::Hare)]
        .map(|line| line.replace('#', &number.unwrap_or_default().to_string()))
}
