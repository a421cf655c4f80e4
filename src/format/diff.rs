//! What tidying would change, as a unified diff.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

use super::Rewrite;
use crate::text::printable;

const CONTEXT: usize = 3;
/// Hunks are written once this many lines are waiting.
const MOST_HELD: usize = 10_000;

/// Each line's fate is known, so no search for the shortest diff is needed.
pub struct Diff {
    /// The file's name, until the first hunk has been written below it.
    name: Option<String>,
    colour: bool,
    held: Vec<Rewrite>,
    /// How many old and new lines lie above those held.
    passed: (usize, usize),
}

impl Diff {
    pub fn new(name: &str, colour: bool) -> Self {
        Self {
            name: Some(printable(name).into()),
            colour,
            held: Vec::new(),
            passed: (0, 0),
        }
    }

    pub fn add(&mut self, rewrites: Vec<Rewrite>, out: &mut impl Write) -> io::Result<()> {
        self.held.extend(rewrites);
        if self.held.len() > MOST_HELD {
            self.flush(out)
        } else {
            Ok(())
        }
    }

    pub fn flush(&mut self, out: &mut impl Write) -> io::Result<()> {
        let (held, (old_first, new_first)) = (std::mem::take(&mut self.held), self.passed);
        let (mut old, mut new, mut changes) = (Vec::new(), Vec::new(), Vec::new());
        let is_same = |line: &Rewrite| line.old == line.new;
        for run in held.chunk_by(|a, b| is_same(a) == is_same(b)) {
            let (old_index, new_index) = self.passed;
            old.extend(
                run.iter()
                    .map(|line| &line.old)
                    .filter(|text| !text.is_empty()),
            );
            new.extend(
                run.iter()
                    .map(|line| &line.new)
                    .filter(|text| !text.is_empty()),
            );
            self.passed = (old_first + old.len(), new_first + new.len());
            let (old_len, new_len) = (self.passed.0 - old_index, self.passed.1 - new_index);
            changes.push(if run.first().is_some_and(is_same) {
                DiffOp::Equal {
                    old_index,
                    new_index,
                    len: old_len,
                }
            } else {
                DiffOp::Replace {
                    old_index,
                    old_len,
                    new_index,
                    new_len,
                }
            });
        }
        for hunk in group_diff_ops(changes, CONTEXT) {
            if let Some(name) = self.name.take() {
                self.paint(Style::new().bold(), &format!("--- {name}\n+++ {name}"), out)?;
            }
            let header = UnifiedHunkHeader::new(&hunk).to_string();
            self.paint(AnsiColor::Cyan.on_default(), &header, out)?;
            for change in hunk {
                let (before, after) = (change.old_range(), change.new_range());
                let before = old.iter().skip(before.start - old_first).take(before.len());
                let after = new.iter().skip(after.start - new_first).take(after.len());
                if matches!(change, DiffOp::Equal { .. }) {
                    self.lines(' ', Style::new(), before, out)?;
                } else {
                    self.lines('-', AnsiColor::Red.on_default(), before, out)?;
                    self.lines('+', AnsiColor::Green.on_default(), after, out)?;
                }
            }
        }
        Ok(())
    }

    fn lines(
        &self,
        sign: char,
        style: Style,
        lines: impl Iterator<Item = impl AsRef<str>>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for line in lines {
            let (line, ends) = (line.as_ref(), ['\r', '\n']);
            // A tab is harmless, and may be all that the change is about.
            let parts: Vec<_> = line
                .trim_end_matches(ends)
                .split('\t')
                .map(printable)
                .collect();
            self.paint(style, &format!("{sign}{}", parts.join("\t")), out)?;
            if !line.ends_with(ends) {
                writeln!(out, "\\ No newline at end of file")?;
            }
        }
        Ok(())
    }

    fn paint(&self, style: Style, text: &str, out: &mut impl Write) -> io::Result<()> {
        let style = if self.colour { style } else { Style::new() };
        writeln!(out, "{style}{text}{style:#}")
    }
}
