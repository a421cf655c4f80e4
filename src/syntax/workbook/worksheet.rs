//! Writes the cells of a workbook's worksheets as CSV, within the limits on a workbook's size.
//!
//! Row 7 is always line 7, and column C always follows the second comma outside quotes. That is
//! how [`crate::source::Location::cell`] finds the cell in which a fault stands.

use std::iter;
use std::sync::Arc;

use super::refusal::{Excess, Refusal};
use crate::limits;
use crate::source::Span;

/// What stands in the text for a formula whose value was not saved.
pub const UNSAVED: &str = "#UNSAVED!";

/// One worksheet as text.
pub struct Worksheet {
    pub name: Arc<str>,
    pub text: String,
    /// The formulas that the file has no value for.
    pub unsaved_formulas: Option<LostValues>,
    /// The cells that hold an error, such as `#REF!`.
    pub errors: Option<LostValues>,
}

/// Some cells of one worksheet whose values cannot be known.
#[derive(Clone, Copy)]
pub struct LostValues {
    /// Where the first of them is in the worksheet's text.
    pub first: Span,
    pub count: usize,
}

/// Where a cell is. Both numbers count from 0.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Place {
    pub row: u32,
    pub column: u32,
}

/// What a cell holds.
pub enum Content {
    Text(String),
    /// An error, as the spreadsheet shows it.
    Error(String),
    UnsavedFormula,
}

/// Takes a workbook's cells in reading order, one worksheet after another.
#[derive(Default)]
pub struct Writer {
    finished: Vec<Worksheet>,
    /// The cells, rows and bytes of text in all the worksheets so far.
    cells: u64,
    rows: u64,
    bytes: u64,
    draft: Draft,
}

/// The worksheet that is being written.
#[derive(Default)]
struct Draft {
    text: String,
    /// The place of the latest cell that was written.
    place: Place,
    /// The offset in `text` of that cell's row.
    row_start: usize,
    unsaved_formulas: Option<LostValues>,
    errors: Option<LostValues>,
}

impl Writer {
    /// Adds a cell, which must come after all the earlier ones of its worksheet.
    pub fn add(&mut self, place: Place, content: Content) -> Result<(), Refusal> {
        self.cells += 1;
        if self.cells > limits::STREAMED_CELLS {
            return Err(Excess::Cells(limits::STREAMED_CELLS).into());
        }
        let text = match &content {
            Content::Text(text) if text.is_empty() => return Ok(()),
            Content::Text(text) | Content::Error(text) => text,
            Content::UnsavedFormula => UNSAVED,
        };
        if text.len().max(place.column as usize) > limits::LINE_BYTES {
            return Err(Excess::RowText.into());
        }
        let draft = &mut self.draft;
        if !draft.text.is_empty() && place <= draft.place {
            return Err(Refusal::Unreadable);
        }
        self.rows += u64::from(place.row - draft.place.row);
        if self.rows > limits::WORKBOOK_ROWS {
            return Err(Excess::Rows.into());
        }

        draft.move_to(place);
        let span = draft.write_cell(text);
        match content {
            Content::Text(_) => {}
            Content::Error(_) => count_lost(&mut draft.errors, span),
            Content::UnsavedFormula => count_lost(&mut draft.unsaved_formulas, span),
        }

        if draft.text.len() - draft.row_start > limits::LINE_BYTES {
            return Err(Excess::RowText.into());
        }
        if self.bytes + draft.text.len() as u64 > limits::WORKBOOK_TEXT_BYTES {
            return Err(Excess::Text.into());
        }
        Ok(())
    }

    /// Ends the worksheet that the latest cells belong to. An empty one is left out.
    pub fn end_worksheet(&mut self, name: &str) {
        let draft = std::mem::take(&mut self.draft);
        self.bytes += draft.text.len() as u64;
        if draft.text.trim_start_matches([',', ' ', '\n']).is_empty() {
            return;
        }
        self.finished.push(Worksheet {
            name: name.into(),
            text: draft.text + "\n",
            unsaved_formulas: draft.unsaved_formulas,
            errors: draft.errors,
        });
    }

    pub fn into_worksheets(self) -> Vec<Worksheet> {
        self.finished
    }
}

impl Draft {
    /// Writes the line ends and the commas that lead to a later place.
    fn move_to(&mut self, place: Place) {
        if place.row > self.place.row {
            let line_ends = (place.row - self.place.row) as usize;
            self.text.extend(iter::repeat_n('\n', line_ends));
            self.row_start = self.text.len();
            self.place.column = 0;
        }
        let commas = (place.column - self.place.column) as usize;
        self.text.extend(iter::repeat_n(',', commas));
        self.place = place;
    }

    /// Writes a cell's text on one line, in quotes if any of it could be taken for a separator.
    fn write_cell(&mut self, text: &str) -> Span {
        let start = self.text.len();
        let quote = if text.contains([',', ';', '|', '"']) {
            "\""
        } else {
            ""
        };
        self.text.push_str(quote);
        for character in text.chars() {
            match character {
                '"' => self.text.push_str("\"\""),
                '\n' | '\r' | '\t' => self.text.push(' '),
                _ => self.text.push(character),
            }
        }
        self.text.push_str(quote);
        Span::new(start, self.text.len())
    }
}

fn count_lost(lost: &mut Option<LostValues>, cell: Span) {
    let lost = lost.get_or_insert(LostValues {
        first: cell,
        count: 0,
    });
    lost.count += 1;
}
