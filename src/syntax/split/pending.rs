//! The lines that a splitter has read but not yet handed on.

use std::sync::Arc;

use crate::source::Source;

/// A run of games ends at the first place where it can, once it has reached either size.
const FULL_BYTES: usize = 24 << 10;
const FULL_LINES: usize = 1024;

/// An amount of text. It also marks a place, as the amount that stands above it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub bytes: usize,
    pub lines: usize,
}

/// The lines that have been read from a file, but not yet handed on to be parsed.
pub struct PendingLines {
    file_name: Arc<str>,
    /// The name of the worksheet, if the lines are the rows of one.
    pub worksheet: Option<Arc<str>>,
    text: String,
    /// The number in the file of the first pending line.
    first_line: usize,
    line_count: usize,
}

impl PendingLines {
    pub fn new(file_name: Arc<str>) -> Self {
        Self {
            file_name,
            worksheet: None,
            text: String::new(),
            first_line: 1,
            line_count: 0,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn extent(&self) -> Extent {
        Extent {
            bytes: self.text.len(),
            lines: self.line_count,
        }
    }

    /// How much has been added since the place `start`.
    pub fn since(&self, start: Extent) -> Extent {
        Extent {
            bytes: self.text.len() - start.bytes,
            lines: self.line_count - start.lines,
        }
    }

    /// Whether there is enough to be worth a thread's while.
    pub fn is_full(&self) -> bool {
        self.text.len() >= FULL_BYTES || self.line_count >= FULL_LINES
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.text.reserve(bytes);
    }

    /// Adds one line, with its line end.
    pub fn push(&mut self, line: &str) {
        self.push_lines(line, 1);
    }

    /// Adds a text of `count` whole lines.
    pub fn push_lines(&mut self, text: &str, count: usize) {
        self.text.push_str(text);
        self.line_count += count;
    }

    /// Passes over some lines of the file. Nothing may be pending.
    pub fn skip_lines(&mut self, count: usize) {
        self.first_line += count;
    }

    /// A copy of the lines, which stay pending.
    pub fn peek(&self) -> Arc<Source> {
        self.source_of(self.text.clone())
    }

    /// The source of some text that starts at the first pending line.
    fn source_of(&self, text: String) -> Arc<Source> {
        let worksheet = self.worksheet.clone();
        Source::in_worksheet(self.file_name.clone(), worksheet, text, self.first_line)
    }

    /// Hands on the lines above the place `end`, if there are any.
    pub fn take_up_to(&mut self, end: Extent) -> Option<Arc<Source>> {
        if end.bytes == 0 {
            return None;
        }
        let rest = self.text.split_off(end.bytes);
        let taken = std::mem::replace(&mut self.text, rest);
        let source = self.source_of(taken);
        self.first_line += end.lines;
        self.line_count -= end.lines;
        Some(source)
    }

    /// Hands on all the lines, if there are any.
    pub fn take_all(&mut self) -> Option<Arc<Source>> {
        self.take_up_to(self.extent())
    }
}
