//! Braille characters as blocks of 2×4 dots, which are one column wide on every terminal.

const BLANK: u32 = 0x2800;
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The character with these dots, each given across and then down.
pub fn braille(dots: impl IntoIterator<Item = (usize, usize)>) -> char {
    let code = dots.into_iter().fold(BLANK, |code, (across, down)| code | DOTS[down][across]);
    char::from_u32(code).filter(|_| code != BLANK).unwrap_or(' ')
}
