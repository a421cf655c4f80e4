//! Places in a text, by line and column, and edits between two of them.

use std::ops::Range;

use crate::source::Location;

/// A place between two characters of a text. [`Diagnostic`](crate::Diagnostic) has an example.
///
/// Lines and columns both count from 1. A line ends with LF, CRLF or CR. A column counts Unicode
/// characters (Rust's `char`), and not bytes or the UTF-16 units of JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    line: usize,
    column: usize,
}

impl Position {
    /// The place just before the character in this line and column.
    pub fn new(line: usize, column: usize) -> Self {
        Self { line, column }
    }

    /// The line, counted from 1.
    pub fn line(self) -> usize {
        self.line
    }

    /// The column, counted in characters from 1.
    pub fn column(self) -> usize {
        self.column
    }
}

/// Where a location starts and ends in its file.
pub(super) fn range_of(location: &Location) -> Range<Position> {
    let start = location.start();
    let end = location.end();
    Position::new(start.line, start.column)..Position::new(end.line, end.column)
}

/// A change to a text. [`Diagnostic`](crate::Diagnostic) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    range: Range<Position>,
    text: String,
}

impl Edit {
    pub(super) fn new(range: Range<Position>, text: String) -> Self {
        Self { range, text }
    }

    /// The text to replace. An empty range makes the edit an insertion.
    pub fn range(&self) -> Range<Position> {
        self.range.clone()
    }

    /// What to put in its place. An empty text makes the edit a deletion.
    pub fn text(&self) -> &str {
        &self.text
    }
}
