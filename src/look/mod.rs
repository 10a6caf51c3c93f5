//! How games look in a terminal: what the full screen, line mode and the printed report share.

mod braille;
mod chart;
mod explorer;
mod palette;
mod review;
mod stones;
mod width;

use sanban_app::setup::Theme;
use sanban_core::Point;

pub use self::braille::braille;
pub use self::chart::Chart;
pub use self::explorer::explorer_lines;
pub use self::palette::{Depth, Palette, Surface};
pub use self::review::{comment_lines, summary_lines};
pub use self::stones::Stone;
pub use self::width::{Ruler, align};

/// A theme as one terminal can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub depth: Depth,
    /// Whether the board may use characters beyond ASCII.
    pub unicode: bool,
    pub ruler: Ruler,
}

impl Look {
    pub fn new(theme: Theme, depth: Depth, ruler: Ruler) -> Self {
        let depth = if theme == Theme::Classic { Depth::None } else { depth };
        Self { theme, depth, unicode: matches!(theme, Theme::Modern | Theme::Retro), ruler }
    }

    pub fn palette(&self) -> Palette {
        Palette::of(self.theme, self.depth)
    }

    /// Whether pieces are drawn as shapes over several characters, which takes many colours.
    pub fn is_painted(&self) -> bool {
        self.theme == Theme::Modern && self.depth >= Depth::Indexed
    }

    /// `fancy` where it is sure to take one column a character, and otherwise `plain`.
    pub fn either<'a>(&self, fancy: &'a str, plain: &'a str) -> &'a str {
        let is_narrow = self.ruler.width(fancy) == fancy.chars().count();
        if self.theme == Theme::Modern && is_narrow { fancy } else { plain }
    }
}

/// The ASCII character that runs the way of a line between two points.
pub fn stroke(from: Point, to: Point) -> char {
    match (from.column() == to.column(), from.row() == to.row()) {
        (true, _) => '|',
        (_, true) => '-',
        _ if (from.column() < to.column()) == (from.row() < to.row()) => '\\',
        _ => '/',
    }
}
