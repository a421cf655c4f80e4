//! Reads the rows of a letter table, from a `letters { }` block or from a file that is not TOML.
//!
//! `row` reads one letter row, and a text file is a list of those. `sheet` reads CSV and TSV, whose
//! columns `columns` finds, and `quackle` reads that program's alphabets. All give the same
//! [`LetterRow`]s, by `grammar/letters.pest`.

mod cell;
mod columns;
mod grammar;
mod quackle;
mod row;
mod sheet;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use row::read_letter_row;

use crate::ast::LetterRow;
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span, line_length, lines};

/// The kinds of file, other than TOML, that can hold a letter table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterFormat {
    /// A text file of letter rows.
    Rows,
    /// A spreadsheet, or a letter distribution of macondo or MAGPIE.
    Sheet,
    Quackle,
}

impl LetterFormat {
    /// The format that the end of a path names, in any letter case.
    pub fn of(path: &str) -> Option<Self> {
        let (_, extension) = path.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Rows),
            "csv" | "tsv" => Some(Self::Sheet),
            "quackle_alphabet" => Some(Self::Quackle),
            _ => None,
        }
    }

    /// A row as this format has it, for advice.
    pub fn example(self) -> &'static str {
        match self {
            Self::Rows => "A = 1 x9",
            Self::Sheet => "A,1",
            Self::Quackle => "A a 1 9 1",
        }
    }
}

/// Each row of a whole file, or why that row cannot be read.
pub fn read_letter_file(
    source: &Arc<Source>,
    format: LetterFormat,
) -> Vec<Result<LetterRow, Diagnostic>> {
    let read_line = match format {
        LetterFormat::Sheet => return sheet::read(source),
        LetterFormat::Rows => read_letter_row,
        LetterFormat::Quackle => quackle::read_line,
    };
    let mut rows = Vec::new();
    let mut start = 0;
    for line in lines(source.text()) {
        let span = Span::new(start, start + line_length(line.as_bytes()));
        start += line.len();
        if !grammar::is_idle(source.slice(span)) {
            rows.push(read_line(source, span));
        }
    }
    rows
}
