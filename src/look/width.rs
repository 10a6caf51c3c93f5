//! How many columns text takes. ○, ● and box lines take one on most terminals and two on many
//! Japanese ones, which Unicode calls ambiguous width.

use std::iter::from_fn;

use unicode_width::UnicodeWidthChar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruler {
    Narrow,
    /// Gives an ambiguous character two columns. That is safe on every terminal,
    /// as long as the cursor is put in its place after each.
    Wide,
}

impl Ruler {
    pub fn is_ambiguous(c: char) -> bool {
        Self::Narrow.char_width(c) != Self::Wide.char_width(c)
    }

    pub fn char_width(self, c: char) -> usize {
        match (c, self) {
            // Half-width voicing marks combine in Unicode's eyes, but terminals give each a column.
            ('ﾞ' | 'ﾟ', _) => 1,
            (_, Self::Narrow) => c.width().unwrap_or(0),
            (_, Self::Wide) => c.width_cjk().unwrap_or(0),
        }
    }

    pub fn width(self, text: &str) -> usize {
        text.chars().map(|c| self.char_width(c)).sum()
    }

    /// The longest start of `text` that fits.
    pub fn clip(self, text: &str, columns: usize) -> &str {
        let mut used = 0;
        let overflows = |&(_, c): &(usize, char)| {
            used += self.char_width(c);
            used > columns
        };
        &text[..text.char_indices().find(overflows).map_or(text.len(), |(end, _)| end)]
    }

    /// The longest end of `text` that fits, which in a line of typing is what matters.
    pub fn clip_start(self, text: &str, columns: usize) -> &str {
        let mut used = 0;
        let fits = |&(_, c): &(usize, char)| {
            used += self.char_width(c);
            used <= columns
        };
        &text[text.char_indices().rev().take_while(fits).last().map_or(text.len(), |(at, _)| at)..]
    }

    /// Breaks text into lines by Unicode's rules, so that no Japanese line starts with a full stop.
    pub fn wrap(self, text: &str, columns: usize) -> Vec<&str> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            // They are found in one pass, since the next may be very far off.
            let mut breaks = unicode_linebreak::linebreaks(paragraph)
                .map(|(end, _)| (end, paragraph[..end].trim_end().len()))
                .peekable();
            let mut start = 0;
            loop {
                let fits = start + self.clip(&paragraph[start..], columns.max(2)).len();
                let within = from_fn(|| breaks.next_if(|&(_, end_of_ink)| end_of_ink <= fits));
                let end = within.last().map_or(fits, |(end, _)| end);
                lines.push(paragraph[start..end].trim_end());
                start = end;
                if start == paragraph.len() {
                    break;
                }
            }
        }
        lines
    }

    /// Lines up the cells, on the right in each column that `is_numeric` and otherwise on the left.
    pub fn align(self, rows: &[Vec<String>], is_numeric: &dyn Fn(usize) -> bool) -> Vec<String> {
        let width =
            |column: usize| rows.iter().map(|row| self.width(&row[column])).max().unwrap_or(0);
        let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
        let pad = |(column, cell): (usize, &String)| {
            let blanks = " ".repeat(widths[column] - self.width(cell));
            if is_numeric(column) { format!("{blanks}{cell}") } else { format!("{cell}{blanks}") }
        };
        let line = |row: &Vec<_>| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ");
        rows.iter().map(line).collect()
    }
}

/// Lines up a table that has `words` columns of words, and then numbers.
pub fn align(rows: &[Vec<String>], words: usize) -> Vec<String> {
    Ruler::Narrow.align(rows, &|column| column >= words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widths_are_those_of_a_terminal() {
        assert_eq!([Ruler::Narrow, Ruler::Wide].map(|ruler| ruler.width("●黒 ｶﾞ")), [6, 7]);
    }

    #[test]
    fn lines_break_between_words_and_never_before_a_full_stop() {
        assert_eq!(
            Ruler::Narrow.wrap("one two three\n\nfour", 7),
            ["one two", "three", "", "four"]
        );
        assert_eq!(Ruler::Narrow.wrap("黒の番です。", 10), ["黒の番で", "す。"]);
        assert_eq!(Ruler::Narrow.wrap("abcde", 2), ["ab", "cd", "e"]);
    }

    #[test]
    fn a_word_of_a_million_letters_is_wrapped_and_clipped_at_once() {
        let (word, started) = ("a".repeat(1_000_000) + "●黒", std::time::Instant::now());
        assert_eq!(Ruler::Narrow.wrap(&word, 10).len(), 100_001);
        assert_eq!([3, 4].map(|columns| Ruler::Wide.clip_start(&word, columns)), ["黒", "●黒"]);
        assert!(started.elapsed().as_secs() < 30);
    }
}
