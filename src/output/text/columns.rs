//! A table without borders: rows of text lined up under headings, and narrowed to fit the width.

use unicode_width::UnicodeWidthStr;

use super::look::{DIM, Look, WIDTH};
use super::wrap::fit;

/// What stands between two columns.
pub const GAP: &str = "  ";
/// No column is narrowed to less than this.
const NARROWEST: usize = 8;

/// The side of its column that a cell keeps to. Text keeps left, and numbers keep right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

impl Align {
    /// The text with enough spaces on its other side to fill `width` columns.
    pub fn pad(self, text: &str, width: usize) -> String {
        let spaces = " ".repeat(width.saturating_sub(text.width()));
        match self {
            Self::Left => format!("{text}{spaces}"),
            Self::Right => format!("{spaces}{text}"),
        }
    }
}

/// One column of a table, as it is declared before any row is added.
#[derive(Clone)]
pub struct Column {
    pub heading: String,
    pub align: Align,
}

impl Column {
    /// A column whose cells keep to the left, as text does.
    pub fn left(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            align: Align::Left,
        }
    }

    /// A column whose cells keep to the right, as numbers do.
    pub fn right(heading: impl Into<String>) -> Self {
        Self {
            heading: heading.into(),
            align: Align::Right,
        }
    }
}

/// A table that is filled a row at a time, and then written.
pub struct Columns {
    aligns: Vec<Align>,
    headings: Row,
    rows: Vec<Row>,
}

#[derive(Default)]
struct Row {
    cells: Vec<String>,
    /// Whole lines that are written under the row as they are.
    below: String,
}

/// A column that has something to show, and the room that it gets.
struct ShownColumn {
    index: usize,
    align: Align,
    width: usize,
}

impl Columns {
    /// An empty table with these columns.
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        let mut table = Self {
            aligns: Vec::new(),
            headings: Row::default(),
            rows: Vec::new(),
        };
        for column in columns {
            table.headings.cells.push(column.heading);
            table.aligns.push(column.align);
        }
        table
    }

    /// Adds a row. If it has too few cells, the rest are empty.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(Row {
            cells: cells.into_iter().collect(),
            below: String::new(),
        });
    }

    /// Puts whole lines below the last row.
    pub fn below(&mut self, text: &str) {
        let last = self.rows.last_mut().unwrap_or(&mut self.headings);
        last.below += text;
    }

    /// The table as lines. A column that is empty in every row is left out. Text is cut to fit the
    /// width, but numbers never are.
    pub fn write(&self, look: Look) -> String {
        let mut columns = self.shown_columns();
        if columns.is_empty() {
            return String::new();
        }
        narrow_to_fit(&mut columns);

        let mut text = look.paint(DIM, &self.headings.line(&columns));
        text.push('\n');
        text += &self.headings.below;
        for row in &self.rows {
            text += &row.line(&columns);
            text.push('\n');
            text += &row.below;
        }
        text
    }

    /// The columns that are not empty, each as wide as its widest cell.
    fn shown_columns(&self) -> Vec<ShownColumn> {
        let mut columns = Vec::new();
        for (index, &align) in self.aligns.iter().enumerate() {
            if self.rows.iter().all(|row| row.cell(index).is_empty()) {
                continue;
            }
            let mut width = 0;
            for row in self.rows.iter().chain([&self.headings]) {
                width = width.max(fit(row.cell(index), WIDTH).width());
            }
            columns.push(ShownColumn {
                index,
                align,
                width,
            });
        }
        columns
    }
}

impl Row {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The cells lined up, with no spaces at the end.
    fn line(&self, columns: &[ShownColumn]) -> String {
        let mut line = String::new();
        for column in columns {
            let cell = fit(self.cell(column.index), column.width);
            line += &column.align.pad(&cell, column.width);
            line += GAP;
        }
        line.truncate(line.trim_end().len());
        line
    }
}

/// Takes room from the widest column of text, again and again, until the table fits or cannot shrink.
fn narrow_to_fit(columns: &mut [ShownColumn]) {
    let gaps = GAP.len() * columns.len().saturating_sub(1);
    let width = gaps + columns.iter().map(|column| column.width).sum::<usize>();
    for _ in WIDTH..width {
        let widest = columns
            .iter_mut()
            .filter(|column| column.align == Align::Left && column.width > NARROWEST)
            .max_by_key(|column| column.width);
        match widest {
            Some(column) => column.width -= 1,
            None => break,
        }
    }
}
