//! Lines up the cells of one record with the sheet's columns, so that a cell can be asked for by
//! what it holds, such as the bowler's name or the third frame. A record is one row of the CSV
//! text, which may take several lines if a cell is quoted.

use std::sync::Arc;

use super::cell;
use super::heading::{Field, Part};
use super::layout::Layout;
use super::records::Record;
use crate::ast::Text;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::LINE_BYTES;
use crate::source::{Source, Span};
use crate::syntax;

/// A record below the header, with what is needed to read it.
pub struct Row<'a> {
    pub source: &'a Arc<Source>,
    pub layout: &'a Layout,
    pub record: &'a Record,
}

/// The cell in which a row gives one ball, frame, game or running total.
#[derive(Clone, Copy)]
pub struct PartValue {
    pub part: Part,
    pub span: Span,
}

impl Layout {
    /// A `record` of `source`, to be read under this layout.
    pub(super) fn row<'a>(&'a self, source: &'a Arc<Source>, record: &'a Record) -> Row<'a> {
        Row {
            source,
            layout: self,
            record,
        }
    }
}

impl Row<'_> {
    /// The cell of `field` as it is written, unless it is missing or empty.
    pub fn cell(&self, field: Field) -> Option<Span> {
        let index = self.layout.index_of(field)?;
        let cell = *self.record.cells.get(index)?;
        if cell.is_empty() { None } else { Some(cell) }
    }

    /// The text of a field such as a name or a place.
    pub fn text(&self, field: Field) -> Option<Text> {
        Some(cell::text(self.source, self.cell(field)?))
    }

    /// The [`cell::value`] of a field that holds balls or a number.
    pub fn value(&self, field: Field) -> Option<Span> {
        let value = cell::value(self.source, self.cell(field)?)?;
        // Among balls, a dash is a miss.
        let is_total = matches!(field, Field::Total | Field::OpponentScore);
        (!is_total || !cell::is_dash(self.source, value)).then_some(value)
    }

    /// Whether the row is part of a season.
    pub fn is_in_season(&self) -> bool {
        self.layout.mode.purpose.is_season()
    }

    /// The balls, frames, games and running totals that are filled in, in the order of play.
    pub fn parts(&self) -> impl Iterator<Item = PartValue> {
        self.layout.parts.iter().filter_map(|column| {
            let cell = *self.record.cells.get(column.index)?;
            let span = cell::value(self.source, cell)?;
            if matches!(column.part, Part::Game(_)) && cell::is_dash(self.source, span) {
                return None;
            }
            Some(PartValue {
                part: column.part,
                span,
            })
        })
    }

    /// Whether the row repeats the header letter for letter.
    pub fn repeats_header(&self) -> bool {
        let cells = self
            .record
            .cells
            .iter()
            .map(|&cell| self.source.slice(cell));
        let headings = self.layout.columns.iter().map(|column| &column.heading);
        cells.eq(headings)
    }

    /// Refuses a row that is too long, or whose cells cannot be lined up with the header's.
    pub fn check_cells(&self) -> Result<(), Diagnostic> {
        if self.record.span.len() > LINE_BYTES
            && let Some(fault) = syntax::overlong(self.source, self.record.span)
        {
            return Err(fault);
        }
        let width = self.layout.columns.len();
        for &cell in self.record.cells.iter().skip(width) {
            if !cell.is_empty() {
                let message =
                    format!("this row has more cells than the {width} that the header names");
                let help = "put a cell that holds the separator in \"quotes\", \
                            or name the column in the header";
                return Err(
                    Diagnostic::new(Code::BadLine, self.source.at(cell), message).help(help),
                );
            }
        }
        Ok(())
    }
}
