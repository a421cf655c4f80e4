//! Tidies a whole file into a draft: its tidy text, or a diff.
//!
//! A line that cannot be read may come last, after much has been written. So the caller holds the
//! draft back, and uses it only if the [`Verdict`] allows. A draft is always UTF-8.

use std::io::{self, Read, Write};

use super::diff::Diff;
use super::rewrite::{Rewrite, without_line_end};
use super::tidier::Tidier;
use crate::diagnostic::Diagnostic;
use crate::text::printable;

/// What a draft holds.
pub enum DraftForm {
    /// The tidy file, with the line ends and the UTF-8 byte-order mark that it had.
    File,
    /// The tidy lines for a person to read, with nothing in them that could act on a terminal.
    Terminal,
    /// What tidying would change.
    Diff(Diff),
}

/// What tidying found in a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    AlreadyTidy,
    Changed,
    /// A line cannot be read, so the draft is incomplete and must not be used.
    Unreadable {
        first_line: usize,
    },
}

/// Runs `tidier` to the end of its file and writes the draft to `out`.
/// The faults of lines that cannot be read go to `report` as they are found.
pub fn write_draft(
    mut tidier: Tidier<impl Read>,
    mut form: DraftForm,
    out: &mut impl Write,
    mut report: impl FnMut(Vec<Diagnostic>) -> io::Result<()>,
) -> io::Result<Verdict> {
    if matches!(form, DraftForm::File) && tidier.has_utf8_mark() {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    let mut has_changed = false;
    let mut first_unreadable_line = None;
    while let Some(step) = tidier.next_step()? {
        has_changed |= step.rewrites.iter().any(Rewrite::is_change);
        if let Some(fault) = step.faults.first() {
            first_unreadable_line.get_or_insert(fault.location.start().line);
        }
        report(step.faults)?;
        form.write(step.rewrites, out)?;
    }
    if let DraftForm::Diff(diff) = &mut form {
        diff.flush(out)?;
    }
    Ok(match first_unreadable_line {
        Some(first_line) => Verdict::Unreadable { first_line },
        None if has_changed => Verdict::Changed,
        None => Verdict::AlreadyTidy,
    })
}

impl DraftForm {
    fn write(&mut self, rewrites: Vec<Rewrite>, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::File => {
                for rewrite in &rewrites {
                    out.write_all(rewrite.new.as_bytes())?;
                }
            }
            Self::Terminal => {
                for rewrite in rewrites.iter().filter(|rewrite| !rewrite.new.is_empty()) {
                    writeln!(out, "{}", printable(without_line_end(&rewrite.new)))?;
                }
            }
            Self::Diff(diff) => diff.add(rewrites, out)?,
        }
        Ok(())
    }
}
