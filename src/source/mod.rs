//! Text, and places in it.
//!
//! A [`Source`] is a run of whole lines from one file, and a [`Span`] is a range of its bytes.
//! Everything else holds spans, which are small, and turns them into lines and columns only when a
//! person is to read them.

mod cell;
mod decode;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

#[cfg(feature = "cli")]
pub use decode::is_damaged_utf16;
pub use decode::{TextReader, decode, is_binary};

/// A byte range of one [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The bytes from `start` up to `end`. The limits keep every source far below 4 GiB.
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn len(self) -> usize {
        self.range().len()
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, other: Self) -> Self {
        Self {
            start: self.start,
            end: other.end,
        }
    }

    /// A part of this span, counted from its start.
    pub fn part(self, range: Range<usize>) -> Self {
        Self::new(self.start() + range.start, self.start() + range.end)
    }
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// A run of whole lines from one file.
#[derive(Debug)]
pub struct Source {
    name: Arc<str>,
    /// The name of the worksheet, if the file is a workbook. The lines are then its rows.
    worksheet: Option<Arc<str>>,
    text: String,
    first_line: usize,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(name: Arc<str>, text: String, first_line: usize) -> Arc<Self> {
        Self::in_worksheet(name, None, text, first_line)
    }

    /// Lines that may be the rows of one of a workbook's worksheets.
    pub fn in_worksheet(
        name: Arc<str>,
        worksheet: Option<Arc<str>>,
        text: String,
        first_line: usize,
    ) -> Arc<Self> {
        Arc::new(Self {
            name,
            worksheet,
            text,
            first_line,
            line_starts: OnceLock::new(),
        })
    }

    /// The name of the file, as it is shown to the user.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the worksheet, if the file is a workbook.
    pub fn worksheet(&self) -> Option<&str> {
        self.worksheet.as_deref()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The number in the file, from 1, of this run's first line.
    pub fn first_line(&self) -> usize {
        self.first_line
    }

    /// The text of a span, or nothing if the span is not inside this source.
    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    /// The bytes of a span. This is quicker than [`Self::slice`] for text that is read as ASCII.
    pub fn bytes(&self, span: Span) -> &[u8] {
        self.text.as_bytes().get(span.range()).unwrap_or_default()
    }

    /// The start of a span, up to its first ASCII space.
    #[inline]
    pub fn first_word(&self, span: Span) -> Span {
        let rest = self.text.as_bytes().get(span.start()..).unwrap_or_default();
        let search_span = || rest.iter().take(span.len()).position(|&byte| byte == b' ');
        // The quick test may find a space beyond the span, which then ends the word itself.
        let near_space = rest.first_chunk().and_then(first_space_of_eight);
        let to_space = near_space.or_else(search_span).unwrap_or(span.len());
        span.part(0..to_space.min(span.len()))
    }

    pub fn at(self: &Arc<Self>, span: Span) -> Location {
        Location {
            source: Arc::clone(self),
            span,
        }
    }

    /// The number in the file of the line that holds `offset`.
    pub fn line_number(&self, offset: usize) -> usize {
        let after = self
            .line_starts()
            .partition_point(|&start| start as usize <= offset);
        self.first_line + after.saturating_sub(1)
    }

    /// The line with this number in the file, without its line end.
    pub fn line(&self, number: usize) -> Option<Span> {
        let start = *self
            .line_starts()
            .get(number.checked_sub(self.first_line)?)? as usize;
        Some(Span::new(
            start,
            start + line_length(&self.text.as_bytes()[start..]),
        ))
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_number(offset);
        let start = self.line(line).unwrap_or_default().start();
        Position {
            line,
            column: self.slice(Span::new(start, offset)).chars().count() + 1,
        }
    }

    /// The offset of each line. It is built on first use, since a clean file scored as plain text never needs it.
    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let mut starts = vec![0];
            let mut end = 0;
            for line in lines(&self.text) {
                end += line.len();
                if line.ends_with(['\n', '\r']) {
                    starts.push(end as u32);
                }
            }
            starts
        })
    }
}

/// A span that knows its source, and so can outlive the tree that it was found in.
#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Location {
    /// The place of a value that stands in no file, such as a flag's. It is shown as one line of
    /// a file called `name`, with the text `before` ahead of it.
    pub fn outside(name: &str, before: &str, value: &str) -> Self {
        let source = Source::new(name.into(), format!("{before}{value}"), 1);
        source.at(Span::new(before.len(), before.len() + value.len()))
    }

    pub fn text(&self) -> &str {
        self.source.slice(self.span)
    }

    pub fn start(&self) -> Position {
        self.source.position(self.span.start())
    }

    pub fn end(&self) -> Position {
        self.source.position(self.span.end())
    }
}

/// The length of the first line, without its line end.
pub fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// Where the second line starts: past the first LF, CRLF or CR, or else at the end.
pub fn next_line_start(text: &[u8]) -> usize {
    let length = line_length(text);
    match text[length..] {
        [b'\r', b'\n', ..] => length + 2,
        [_, ..] => length + 1,
        [] => length,
    }
}

/// The lines of `text`, each with its line end.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(next_line_start(text.as_bytes()));
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

/// How many [`lines`] the text has.
pub fn line_count(text: &str) -> usize {
    // Most text ends every line with an LF, and those can be counted many bytes at a time.
    if text.ends_with('\n') && memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return memchr::memchr_iter(b'\n', text.as_bytes()).count();
    }
    lines(text).count()
}

/// Tests eight bytes at once, since a loop over a short word of unforeseeable length costs more.
#[inline]
fn first_space_of_eight(bytes: &[u8; 8]) -> Option<usize> {
    let in_each_byte = |byte| u64::from_le_bytes([byte; 8]);
    let spaces_as_zeros = u64::from_le_bytes(*bytes) ^ in_each_byte(b' ');
    // Taking one from a zero byte turns its top bit on, which happens to no byte before it.
    let turned_on = spaces_as_zeros.wrapping_sub(in_each_byte(1)) & !spaces_as_zeros;
    let top_bits = turned_on & in_each_byte(0x80);
    (top_bits != 0).then(|| top_bits.trailing_zeros() as usize / 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_counted_whatever_ends_them() {
        let counts = ["", "a\n\nb\n", "a\nb", "a\r\nb\rc\n"].map(line_count);
        assert_eq!(counts, [0, 3, 2, 3]);
    }

    #[test]
    fn a_first_word_ends_at_a_space_or_with_its_span() {
        let source = Source::new("a".into(), "X81 7/\n9- X".into(), 1);
        let word = |start, end| source.slice(source.first_word(Span::new(start, end)));
        assert_eq!([word(0, 6), word(4, 6), word(10, 11)], ["X81", "7/", "X"]);
    }

    #[test]
    fn no_other_byte_is_taken_for_a_space() {
        for other in (0..=u8::MAX).filter(|&byte| byte != b' ') {
            let mut bytes = [other; 8];
            assert_eq!(first_space_of_eight(&bytes), None);
            for place in (0..8).rev() {
                bytes[place] = b' ';
                assert_eq!(first_space_of_eight(&bytes), Some(place));
            }
        }
    }

    #[test]
    fn positions_count_every_line_end_and_whole_characters() {
        let source = Source::new("a".into(), "a\rb\r\né😀c\n".into(), 10);
        assert_eq!(
            source.position(2),
            Position {
                line: 11,
                column: 1
            }
        );
        assert_eq!(
            source.position(11),
            Position {
                line: 12,
                column: 3
            }
        );
        assert_eq!(
            source.position(13),
            Position {
                line: 13,
                column: 1
            }
        );
        assert_eq!(source.line(11).map(|span| source.slice(span)), Some("b"));
    }
}
