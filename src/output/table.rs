//! A table of names and figures, which a terminal, a page and a picture each draw in their own way.

use crate::output::text::{Align, Column};
use crate::text::or_empty;

/// Rows of text under headings, such as a season's standings or some players' figures.
pub struct Table {
    /// This is empty if what stands around the table says what it is.
    pub title: String,
    pub columns: Vec<Column>,
    /// Which column says whose row it is.
    pub name_column: usize,
    /// The rows, in runs that belong together, such as the two sides of a match. Each row has a
    /// cell for each column.
    pub groups: Vec<Vec<Vec<Cell>>>,
    /// Sentences that go under the table.
    pub notes: Vec<String>,
}

/// What stands in one place of a table. Its text may be a user's, and is not yet escaped.
#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    /// Whether this is the score of a game that was won.
    pub won: bool,
}

/// A cell with the column that it belongs in, so that a row can be written down in one place.
pub struct Entry {
    column: Column,
    cell: Cell,
}

impl Entry {
    pub fn words(heading: &str, text: impl ToString) -> Self {
        Self::new(Column::left(heading), text.to_string())
    }

    pub fn number(heading: &str, number: impl ToString) -> Self {
        Self::new(Column::right(heading), number.to_string())
    }

    /// A number, or an empty cell if there is none.
    pub fn optional(heading: &str, number: Option<impl ToString>) -> Self {
        Self::number(heading, or_empty(number))
    }

    fn new(column: Column, text: String) -> Self {
        let cell = Cell { text, won: false };
        Self { column, cell }
    }

    /// Empties the cell unless its column has something to say.
    pub fn only_if(mut self, is_wanted: bool) -> Self {
        if !is_wanted {
            self.cell.text.clear();
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.cell.text.is_empty()
    }

    pub fn won(mut self, won: bool) -> Self {
        self.cell.won = won;
        self
    }
}

impl Table {
    /// A table of rows that all have the same columns, of which the first with words has the names.
    /// Any other column that is empty in every row is left out, and with no rows there is no table.
    pub fn new(title: &str, groups: Vec<Vec<Vec<Entry>>>) -> Option<Self> {
        let first_row = groups.iter().flatten().next()?;
        let has_words = |entry: &Entry| entry.column.align == Align::Left;
        let names = first_row.iter().position(has_words)?;
        let mut shown = Vec::new();
        let mut columns = Vec::new();
        for (index, entry) in first_row.iter().enumerate() {
            let mut rows = groups.iter().flatten();
            if index == names || rows.any(|row| !row[index].is_empty()) {
                shown.push(index);
                columns.push(entry.column.clone());
            }
        }

        let cells_of = |row: &Vec<Entry>| -> Vec<Cell> {
            shown.iter().map(|&index| row[index].cell.clone()).collect()
        };
        let groups = groups
            .iter()
            .map(|rows| rows.iter().map(cells_of).collect());
        let name_column = shown.iter().position(|&index| index == names)?;
        Some(Self {
            title: title.to_owned(),
            columns,
            name_column,
            groups: groups.collect(),
            notes: Vec::new(),
        })
    }

    /// A table whose rows make one run.
    pub fn of_rows(title: &str, rows: impl Iterator<Item = Vec<Entry>>) -> Option<Self> {
        Self::new(title, vec![rows.collect()])
    }

    /// A table of one run of rows, with no title of its own.
    pub fn untitled(rows: impl IntoIterator<Item = Vec<Entry>>) -> Option<Self> {
        Self::of_rows("", rows.into_iter())
    }

    pub fn rows(&self) -> impl Iterator<Item = &Vec<Cell>> {
        self.groups.iter().flatten()
    }
}
