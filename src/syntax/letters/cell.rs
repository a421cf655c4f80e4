//! Reads a tile from the cells of one row, once it is known which cell holds what. A sheet's rows
//! and the lines of a Quackle alphabet both end here.

use std::sync::Arc;

use pest::Parser;

use super::grammar::{LettersParser, Rule, span_of, tile_named};
use crate::ast::{LetterRow, ListedTile, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::syntax::{number, overlong};
use crate::text::clip;

/// Which column holds each thing that a row says, counted from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Columns {
    pub letter: usize,
    pub lower: Option<usize>,
    pub value: usize,
    pub count: Option<usize>,
    /// Whether the tile is a vowel changes no score. The column is only checked, because anything
    /// but 0 or 1 there shows that the columns are not the ones that they were taken for.
    pub vowel: Option<usize>,
}

/// One row of cells.
pub struct Cells<'a> {
    pub source: &'a Arc<Source>,
    /// The whole row.
    pub span: Span,
    pub cells: &'a [Span],
    /// The advice for any fault in the row, which says what its columns should be.
    pub help: &'a str,
}

impl Cells<'_> {
    /// The tile that the row describes, or several if its letter's cell lists several.
    pub fn read(&self, columns: Columns) -> Result<LetterRow, Diagnostic> {
        if let Some(fault) = overlong(self.source, self.span) {
            return Err(fault);
        }
        let Some(letter) = self.filled(Some(columns.letter)) else {
            let help = "write its letter, or `?` for the blank";
            return Err(self.fault(self.span, "this row has no letter").help(help));
        };
        let Some(value) = self.filled(Some(columns.value)) else {
            return Err(self.fault(self.span, "this row has no value"));
        };
        let value = self.number(value)?;
        let count = self.filled(columns.count).map(|cell| self.number(cell));
        let count = count.transpose()?;
        if let Some(vowel) = self.filled(columns.vowel)
            && !matches!(self.number(vowel), Ok(Number { value: 0 | 1, .. }))
        {
            return Err(self.fault(vowel, "this should be 1 for a vowel, or else 0"));
        }

        let lower = self.filled(columns.lower);
        let lower = lower.and_then(|cell| Some(self.tiles(cell).first()?.name));
        let mut tiles = self.tiles(letter);
        for tile in &mut tiles {
            tile.value = Some(value);
            tile.count = count;
            tile.lower = lower;
        }
        Ok(LetterRow { tiles })
    }

    /// The cell in a column, unless there is no such column or the cell is empty.
    fn filled(&self, column: Option<usize>) -> Option<Span> {
        let cell = *self.cells.get(column?)?;
        (!cell.is_empty()).then_some(cell)
    }

    fn tiles(&self, cell: Span) -> Vec<ListedTile> {
        let names = LettersParser::parse(Rule::tiles_cell, self.source.slice(cell));
        let names = names.into_iter().flatten();
        names.map(|name| tile_named(&name, cell)).collect()
    }

    fn number(&self, cell: Span) -> Result<Number, Diagnostic> {
        if let Some(digits) = whole_number(self.source, cell) {
            return number(self.source, digits);
        }
        let text = clip(self.source.slice(cell));
        Err(self.fault(cell, format!("`{text}` is not a whole number")))
    }

    /// A fault in this row, with the advice about its columns.
    pub fn fault(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(Code::BadTable, self.source.at(span), message).help(self.help)
    }
}

/// The sign and digits of a cell that holds a whole number.
pub fn whole_number(source: &Source, cell: Span) -> Option<Span> {
    let mut pairs = LettersParser::parse(Rule::number_cell, source.slice(cell)).ok()?;
    Some(span_of(&pairs.next()?, cell))
}
