//! The colours of each theme, at each depth that a terminal may have.

use anstyle::AnsiColor::{self, *};
use anstyle::{Ansi256Color, Color, RgbColor, Style};
use sanban_app::setup::Theme;

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl Depth {
    /// What the environment says of the terminal.
    pub fn of_terminal() -> Self {
        let term = std::env::var("TERM").unwrap_or_default();
        if anstyle_query::no_color() || term == "dumb" || term.starts_with("vt") {
            Self::None
        } else if anstyle_query::truecolor() || term.ends_with("-direct") || cfg!(windows) {
            Self::True
        } else if ["256", "kitty", "alacritty", "foot", "ghostty"]
            .iter()
            .any(|sign| term.contains(sign))
        {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    /// One colour, given for each depth since the nearest is seldom the best. `None` leaves the terminal's own.
    pub fn colour(
        self,
        rgb: u32,
        indexed: u8,
        basic: impl Into<Option<AnsiColor>>,
    ) -> Option<Color> {
        let [_, red, green, blue] = rgb.to_be_bytes();
        match self {
            Self::None => None,
            Self::Sixteen => basic.into().map(Color::Ansi),
            Self::Indexed => Some(Ansi256Color(indexed).into()),
            Self::True => Some(RgbColor(red, green, blue).into()),
        }
    }
}

/// Text styles, and the colours of each kind of board.
///
/// With 256 colours or more the whole screen is painted. With fewer, text keeps the terminal's own
/// colours, so that it reads on light and dark alike, and only the board has a ground of its own.
#[derive(Clone, Copy)]
pub struct Palette {
    pub text: Style,
    pub faint: Style,
    pub accent: Style,
    pub alert: Style,
    pub good: Style,
    /// A milder alert.
    pub doubt: Style,
    /// A raised area: a bar, a dialog, the seat to move.
    pub card: Style,
    pub selected: Style,
    pub felt: Surface,
    pub wood: Surface,
    pub field: Surface,
}

#[derive(Clone, Copy)]
pub struct Surface {
    pub ground: Option<Color>,
    /// Every other square. The 256 colours have no two greens close enough, so there it is the ground.
    pub chequer: Option<Color>,
    pub frame: Option<Color>,
    pub label: Option<Color>,
    pub line: Option<Color>,
    pub legal: Option<Color>,
    pub warning: Option<Color>,
    pub bracket: Option<Color>,
    // The rest are grounds that set one point apart.
    pub cursor: Option<Color>,
    pub last: Option<Color>,
    pub changed: Option<Color>,
    pub winning: Option<Color>,
    pub hint: Option<Color>,
    pub reason: Option<Color>,
}

impl Palette {
    pub(super) fn of(theme: Theme, depth: Depth) -> Self {
        if theme == Theme::Retro { Self::retro(depth) } else { Self::modern(depth) }
    }

    fn modern(depth: Depth) -> Self {
        let colour = |rgb, indexed, basic| depth.colour(rgb, indexed, basic);
        let page = Style::new().bg_color(depth.colour(0x14171c, 233, None));
        let ink = |rgb, indexed, basic: Option<AnsiColor>| {
            page.fg_color(depth.colour(rgb, indexed, basic))
        };
        let text = ink(0xe4e6ea, 254, None);
        let is_painted = depth >= Depth::Indexed;
        let felt = Surface {
            ground: colour(0x23794f, 29, Green),
            chequer: colour(0x1f6f48, 29, Green),
            frame: colour(0x3b2a1e, 94, Green),
            label: colour(0xd8c3a0, 230, Black),
            line: colour(0x11432b, 22, Black),
            legal: colour(0xb5ecc8, 157, Black),
            warning: colour(0xf0564a, 203, Red),
            bracket: colour(0x15161a, 16, Black),
            cursor: colour(0xe0ae3c, 178, Yellow),
            last: colour(0xb5603c, 131, Red),
            changed: colour(0x4fa878, 72, Cyan),
            winning: colour(0xd9483b, 167, Red),
            hint: colour(0x3f8fd9, 32, Cyan),
            reason: colour(0xa566c9, 134, Magenta),
        };
        let wood = Surface {
            ground: colour(0xcc9a52, 179, Yellow),
            chequer: colour(0xcc9a52, 179, Yellow),
            frame: colour(0xb9863f, 137, Yellow),
            label: colour(0x33220d, 234, Black),
            line: colour(0x5f4218, 94, Black),
            warning: colour(0xb3140f, 124, Red),
            cursor: colour(0x3aa58b, 36, Green),
            last: colour(0xdd6f3f, 166, Cyan),
            hint: colour(0x5b9fe0, 68, Cyan),
            ..felt
        };
        let field = Surface {
            ground: colour(0x27452f, 22, Black),
            frame: colour(0x27452f, 22, Black),
            line: colour(0xcdb98c, 180, White),
            label: colour(0xe9dfc4, 187, BrightWhite),
            legal: colour(0x8fe3a8, 114, BrightGreen),
            cursor: colour(0x7a6220, 94, BrightBlack),
            last: colour(0x37603f, 28, Black),
            changed: colour(0x37603f, 28, Black),
            hint: colour(0x2c659c, 24, Cyan),
            reason: colour(0x6b4585, 54, Magenta),
            ..felt
        };
        let gold = Style::new().bg_color(felt.cursor).fg_color(colour(0x14171c, 233, Black));
        Self {
            text,
            faint: ink(0x939aa6, 246, None),
            accent: ink(0xe9bb4f, 221, None).bold(),
            alert: ink(0xff8577, 210, Some(Red)).bold(),
            good: ink(0x7fd6a0, 114, Some(Green)),
            doubt: ink(0x7fb8f0, 111, Some(Cyan)),
            card: text.bg_color(depth.colour(0x232832, 236, None)),
            selected: if is_painted { gold.bold() } else { text.invert() },
            felt,
            wood,
            field,
        }
    }

    /// After the eight colours of a PC-98's text screen.
    fn retro(depth: Depth) -> Self {
        let black = depth.colour(0x000000, 16, Black);
        let blue = depth.colour(0x0000ff, 21, Blue);
        let red = depth.colour(0xff0000, 196, Red);
        let magenta = depth.colour(0xff00ff, 201, Magenta);
        let green = depth.colour(0x00ff00, 46, BrightGreen);
        let cyan = depth.colour(0x00ffff, 51, BrightCyan);
        let yellow = depth.colour(0xffff00, 226, BrightYellow);
        let text = Style::new().bg_color(black).fg_color(depth.colour(0xffffff, 231, BrightWhite));
        let field = Surface {
            ground: black,
            chequer: black,
            frame: black,
            label: cyan,
            line: yellow,
            legal: green,
            warning: red,
            bracket: black,
            cursor: red,
            last: depth.colour(0x00a8c8, 38, Cyan),
            changed: depth.colour(0x00a8c8, 38, Cyan),
            winning: magenta,
            hint: depth.colour(0x00b000, 34, Green),
            reason: magenta,
        };
        // Dimmer than the machine's own, so that both a black and a white stone show on it.
        let wood = Surface {
            ground: depth.colour(0xc8a800, 178, Yellow),
            line: black,
            legal: blue,
            ..field
        };
        Self {
            text,
            faint: text.fg_color(cyan),
            accent: text.fg_color(green),
            alert: text.fg_color(magenta),
            good: text.fg_color(green),
            doubt: text.fg_color(yellow),
            card: text.bg_color(blue),
            selected: text.invert(),
            felt: wood,
            wood,
            field: Surface { last: black, changed: black, hint: blue, ..field },
        }
    }
}
