//! Shows what tidying would change, as a unified diff.
//!
//! The rewrites already tell what becomes of each line, so no search for the shortest diff is
//! needed. Runs of changed and unchanged lines go to `similar`, which groups them into hunks.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

use super::rewrite::{Rewrite, without_line_end};
use crate::text::printable;

/// How many unchanged lines are shown on each side of a change.
const CONTEXT: usize = 3;
/// Hunks are written once more than this many lines are waiting, which keeps memory flat.
const MOST_WAITING: usize = 10_000;

/// The diff of one file, written a part at a time.
pub struct Diff {
    /// The file's name, until the first hunk has been written below it.
    name: Option<String>,
    has_colour: bool,
    waiting: Vec<Rewrite>,
    /// How many lines of the old file lie above those that are waiting.
    old_lines_above: usize,
    /// How many lines of the tidy file lie above those that are waiting.
    new_lines_above: usize,
}

impl Diff {
    pub fn new(name: &str, has_colour: bool) -> Self {
        Self {
            name: Some(printable(name).into()),
            has_colour,
            waiting: Vec::new(),
            old_lines_above: 0,
            new_lines_above: 0,
        }
    }

    /// Takes the file's next rewrites. They may wait for a later call, or for [`Self::flush`].
    pub fn add(&mut self, rewrites: Vec<Rewrite>, out: &mut impl Write) -> io::Result<()> {
        self.waiting.extend(rewrites);
        if self.waiting.len() > MOST_WAITING {
            self.flush(out)?;
        }
        Ok(())
    }

    /// Writes the hunks of all the lines that are waiting.
    pub fn flush(&mut self, out: &mut impl Write) -> io::Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        let mut old = Side::below(self.old_lines_above);
        let mut new = Side::below(self.new_lines_above);
        let mut operations = Vec::new();
        for run in waiting.chunk_by(|above, below| above.is_change() == below.is_change()) {
            operations.push(add_run(run, &mut old, &mut new));
        }
        self.old_lines_above = old.end();
        self.new_lines_above = new.end();

        for hunk in group_diff_ops(operations, CONTEXT) {
            self.write_hunk(&hunk, &old, &new, out)?;
        }
        Ok(())
    }

    fn write_hunk(
        &mut self,
        hunk: &[DiffOp],
        old: &Side,
        new: &Side,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if let Some(name) = self.name.take() {
            self.paint(Style::new().bold(), &format!("--- {name}\n+++ {name}"), out)?;
        }
        let header = UnifiedHunkHeader::new(hunk).to_string();
        self.paint(AnsiColor::Cyan.on_default(), &header, out)?;
        for operation in hunk {
            let before = old.lines(operation.old_range());
            let after = new.lines(operation.new_range());
            if matches!(operation, DiffOp::Equal { .. }) {
                self.write_lines(' ', Style::new(), before, out)?;
            } else {
                self.write_lines('-', AnsiColor::Red.on_default(), before, out)?;
                self.write_lines('+', AnsiColor::Green.on_default(), after, out)?;
            }
        }
        Ok(())
    }

    fn write_lines(
        &self,
        sign: char,
        style: Style,
        lines: &[&str],
        out: &mut impl Write,
    ) -> io::Result<()> {
        for line in lines {
            let text = without_line_end(line);
            // A tab is harmless, and may be all that the change is about.
            let between_tabs: Vec<_> = text.split('\t').map(printable).collect();
            self.paint(style, &format!("{sign}{}", between_tabs.join("\t")), out)?;
            if text.len() == line.len() {
                writeln!(out, "\\ No newline at end of file")?;
            }
        }
        Ok(())
    }

    /// Writes a line, in this style if the diff has colour.
    fn paint(&self, style: Style, text: &str, out: &mut impl Write) -> io::Result<()> {
        let style = if self.has_colour { style } else { Style::new() };
        writeln!(out, "{style}{text}{style:#}")
    }
}

/// Some neighbouring lines of the old file, or of the tidy one.
struct Side<'a> {
    /// The index in the whole file of the first of these lines.
    start: usize,
    lines: Vec<&'a str>,
}

impl<'a> Side<'a> {
    fn below(lines_above: usize) -> Self {
        Self {
            start: lines_above,
            lines: Vec::new(),
        }
    }

    /// Adds one side of a rewrite, which is empty if only the other side has the line.
    fn push(&mut self, line: &'a str) {
        if !line.is_empty() {
            self.lines.push(line);
        }
    }

    /// The index in the whole file of the line that comes next.
    fn end(&self) -> usize {
        self.start + self.lines.len()
    }

    /// The lines with these indexes in the whole file.
    fn lines(&self, range: Range<usize>) -> &[&'a str] {
        let own_range = range.start - self.start..range.end - self.start;
        self.lines.get(own_range).unwrap_or_default()
    }
}

/// Adds to both sides a run of lines that all change or all stay, and tells what it does to them.
fn add_run<'a>(run: &'a [Rewrite], old: &mut Side<'a>, new: &mut Side<'a>) -> DiffOp {
    let old_index = old.end();
    let new_index = new.end();
    for rewrite in run {
        old.push(&rewrite.old);
        new.push(&rewrite.new);
    }
    let old_len = old.end() - old_index;
    let new_len = new.end() - new_index;
    if run.iter().any(Rewrite::is_change) {
        DiffOp::Replace {
            old_index,
            old_len,
            new_index,
            new_len,
        }
    } else {
        DiffOp::Equal {
            old_index,
            new_index,
            len: old_len,
        }
    }
}
