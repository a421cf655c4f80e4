//! Places in a text as editors count them, and the way to and from offsets in bytes.
//!
//! Lines and columns count from 0. A column is a UTF-16 unit, as in JavaScript and in the Language
//! Server Protocol, so `🎳` is two columns wide.

#[cfg(feature = "cli")]
use crate::source::lines;
use crate::source::{Source, Span, line_length};

/// A place between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, counted from 0.
    pub line: u32,
    /// How many UTF-16 units stand before it on its line.
    pub column: u32,
}

/// The text between two positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    /// Where the text starts.
    pub start: Position,
    /// The place just after its last character.
    pub end: Position,
}

/// A change to a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The text to replace. An empty range makes the edit an insertion.
    pub range: Range,
    /// What to put in its place.
    pub text: String,
}

impl Position {
    /// The place at this line and column, both counted from 0.
    pub fn new(line: u32, column: u32) -> Self {
        Self { line, column }
    }

    /// The place of an offset in a source.
    pub(super) fn of(source: &Source, offset: usize) -> Self {
        let number = source.line_number(offset);
        let line_start = source.line(number).map_or(offset, Span::start);
        let before = source.slice(Span::new(line_start, offset));
        Self::new(number.saturating_sub(1) as u32, columns(before))
    }

    /// The offset of this place in `text`. It is always between two characters, even if the
    /// position is inside one or past the end of a line.
    #[cfg(feature = "cli")]
    pub(super) fn offset_in(self, text: &str) -> usize {
        let line_start: usize = lines(text).take(self.line as usize).map(str::len).sum();
        line_start + offset_in_line(&text[line_start..], self.column)
    }
}

impl Range {
    /// The text from `start` up to `end`.
    pub fn new(start: Position, end: Position) -> Self {
        Self { start, end }
    }

    /// The range of a span in a source.
    pub(super) fn of(source: &Source, span: Span) -> Self {
        Self {
            start: Position::of(source, span.start()),
            end: Position::of(source, span.end()),
        }
    }

    /// Whether the range starts on this line, ends on it, or runs through it.
    pub(super) fn touches_line(self, line: u32) -> bool {
        (self.start.line..=self.end.line).contains(&line)
    }
}

#[cfg(feature = "cli")]
impl Edit {
    /// Makes the edit in `text`. The ends of its range may come in either order.
    pub(super) fn apply(&self, text: &mut String) {
        let start = self.range.start.offset_in(text);
        let end = self.range.end.offset_in(text);
        text.replace_range(start.min(end)..start.max(end), &self.text);
    }
}

/// How many columns a piece of one line takes.
pub fn columns(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// The offset of a column in the first line of `text`, or of that line's end if it is shorter.
pub fn offset_in_line(text: &str, column: u32) -> usize {
    let line = &text[..line_length(text.as_bytes())];
    let mut columns_passed = 0;
    for (offset, character) in line.char_indices() {
        columns_passed += character.len_utf16();
        if columns_passed > column as usize {
            return offset;
        }
    }
    line.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_inside_an_emoji_is_the_place_before_it() {
        assert_eq!(Position::new(1, 2).offset_in("a\r\nb🎳c"), 4);
    }

    #[test]
    fn a_column_past_the_end_of_a_line_is_its_end() {
        assert_eq!(Position::new(0, 99).offset_in("ab\r\ncd"), 2);
    }

    #[test]
    fn a_line_past_the_end_of_the_text_is_its_end() {
        assert_eq!(Position::new(9, 0).offset_in("ab\ncd"), 5);
    }
}
