//! Sets lines among their neighbours: paragraphs, empty lines, indentation, comments and line ends.
//!
//! A paragraph is a run of lines that share their columns. It ends at an empty line, above a
//! header, and at either end of a block. Its lines wait until then, since the last of them may
//! widen a column of the first. Each game gets one empty line above it, and no two empty lines stay
//! together.

use std::iter::repeat_n;
use std::mem;

use unicode_width::UnicodeWidthStr;

use super::columns::{Cells, Layout, Widths};
use super::rewrite::{Rewrite, without_line_end};
use super::within_limits::WithinLimits;
use crate::limits::LINE_BYTES;

pub const INDENT: &str = "  ";
/// The fewest spaces between a line and its comment.
const COMMENT_GAP: usize = 2;
/// A longer run of rows is lined up this many at a time, which keeps memory flat.
const MOST_ROWS: usize = 1000;

/// What a line means for the paragraphs and empty lines around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A comment alone on its line.
    Comment,
    Header,
    BlockOpening,
    BlockClosing,
    /// A setting, an entry or a row of a grid.
    Content,
}

/// A line that is not empty, taken apart and ready to be lined up.
pub struct Line {
    /// The line as it was read, with its line end.
    pub old: String,
    pub role: Role,
    pub is_indented: bool,
    pub layout: Layout,
    /// The comment at its end, from the `#`.
    pub comment: Option<String>,
}

impl Line {
    /// The line's cells, if it is a row of its paragraph's columns.
    fn cells(&self) -> Option<&Cells> {
        match &self.layout {
            Layout::Cells(cells) => Some(cells),
            Layout::Plain(_) => None,
        }
    }

    fn is_row(&self) -> bool {
        self.cells().is_some()
    }

    /// Puts the indentation and the comment around `text`, which is the line's lined-up content.
    /// A row is padded to `row_width` before its comment, so that the comments line up too.
    fn assemble(&self, text: &str, row_width: usize) -> String {
        let mut new = String::new();
        if self.is_indented {
            new.push_str(INDENT);
        }
        new.push_str(text);
        if let Some(comment) = &self.comment {
            if self.is_row() {
                new.extend(repeat_n(' ', row_width.saturating_sub(text.width())));
            }
            if self.role != Role::Comment {
                new.extend(repeat_n(' ', COMMENT_GAP));
            }
            new.push_str(comment);
        }
        // Padding must not make a line too long to be read again.
        if new.len() > LINE_BYTES {
            return without_line_end(&self.old).into();
        }
        new
    }
}

/// Takes a file's lines in order, and gives their rewrites as each paragraph ends.
#[derive(Default)]
pub struct Page {
    /// The lines that wait for the end of their paragraph.
    paragraph: Vec<Line>,
    /// How many lines of the paragraph have cells.
    row_count: usize,
    /// The latest empty line. It waits, since only the next line tells whether it is needed.
    waiting_empty_line: Option<String>,
    /// The role of the last line written. It is `None` at the top and below an empty line.
    role_above: Option<Role>,
    /// The latest line end that was written, which a line with none of its own takes.
    line_end: Option<&'static str>,
    /// Whether a header has been written. Above the first, each line of balls is a game.
    is_below_a_header: bool,
    rewrites: WithinLimits,
}

impl Page {
    /// Adds a line that holds only spaces, if anything.
    pub fn add_empty(&mut self, old: &str) {
        self.end_paragraph();
        if let Some(earlier) = self.waiting_empty_line.replace(old.into()) {
            self.remove(earlier);
        }
    }

    pub fn add(&mut self, line: Line) {
        let role = line.role;
        if let Some(empty_line) = self.waiting_empty_line.take() {
            if role != Role::BlockClosing && self.allows_empty_line() {
                self.write_empty_line(empty_line);
            } else {
                self.remove(empty_line);
            }
        }

        let overflows = line.is_row() && self.row_count == MOST_ROWS;
        if role == Role::Header {
            self.start_game();
        } else if overflows || matches!(role, Role::BlockOpening | Role::BlockClosing) {
            self.end_paragraph();
        }

        self.row_count += usize::from(line.is_row());
        self.paragraph.push(line);
        if role == Role::BlockClosing {
            self.end_paragraph();
        }
    }

    /// Writes all that is still waiting at the end of the file.
    pub fn finish(&mut self) {
        self.end_paragraph();
        if let Some(empty_line) = self.waiting_empty_line.take() {
            self.remove(empty_line);
        }
        self.rewrites.end_game();
    }

    /// The rewrites that have been settled since the last call.
    pub fn take_rewrites(&mut self) -> Vec<Rewrite> {
        self.rewrites.take_settled()
    }

    /// Sets a game apart with an empty line. Comments just above its header go with the game.
    fn start_game(&mut self) {
        let from_last = self.paragraph.iter().rev();
        let comment_count = from_last
            .take_while(|line| line.role == Role::Comment)
            .count();
        let comments = self
            .paragraph
            .split_off(self.paragraph.len() - comment_count);
        self.end_paragraph();
        if self.allows_empty_line() {
            self.write_empty_line(String::new());
        }
        self.paragraph = comments;
    }

    /// No empty line stands at the top of a file, below another, or below a `{`.
    fn allows_empty_line(&self) -> bool {
        !matches!(self.role_above, None | Some(Role::BlockOpening))
    }

    /// Writes an empty line in place of `old`.
    fn write_empty_line(&mut self, old: String) {
        // It ends as the line above does, since an LF would join that line's CR.
        let new = self.line_end.unwrap_or_default().into();
        self.role_above = None;
        self.rewrites.push(Rewrite { old, new });
    }

    fn remove(&mut self, old: String) {
        let new = String::new();
        self.rewrites.push(Rewrite { old, new });
    }

    /// Lines up the waiting lines, and writes them.
    fn end_paragraph(&mut self) {
        let lines = mem::take(&mut self.paragraph);
        self.row_count = 0;
        let widths = Widths::of(lines.iter().filter_map(Line::cells));

        let mut texts = Vec::with_capacity(lines.len());
        let mut widest_commented_row = 0;
        for line in &lines {
            let text = widths.write(&line.layout);
            if line.is_row() && line.comment.is_some() {
                widest_commented_row = widest_commented_row.max(text.width());
            }
            texts.push(text);
        }

        for (line, text) in lines.into_iter().zip(texts) {
            self.is_below_a_header |= line.role == Role::Header;
            if line.role == Role::Header || (line.is_row() && !self.is_below_a_header) {
                self.rewrites.end_game();
            }
            let mut new = line.assemble(&text, widest_commented_row);
            self.line_end = line_end_of(&line.old).or(self.line_end);
            new.push_str(self.line_end.unwrap_or("\n"));
            self.role_above = Some(line.role);
            self.rewrites.push(Rewrite { old: line.old, new });
        }
    }
}

/// How a line ends. Only a file's last line can have no line end.
fn line_end_of(line: &str) -> Option<&'static str> {
    ["\r\n", "\n", "\r"]
        .into_iter()
        .find(|end| line.ends_with(end))
}
