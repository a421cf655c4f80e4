//! A table in a picture: rows of text under a ruled row of headings, with each column as wide as
//! its widest cell.

use maud::{Markup, html};

use super::stack::{LINE_HEIGHT, LONGEST_NAME, Stack, label, text_width};
use crate::output::picture::drawing::geometry::Extent;
use crate::output::text::{Align, fit};

const FONT_SIZE: i32 = 14;
/// The room between two columns.
const GAP: i32 = 14;
/// A cell is cut at this many characters.
const LONGEST_CELL: usize = 2 * LONGEST_NAME;

/// A cell's text, and the class in `drawing.css` that styles it.
pub struct Cell {
    class: &'static str,
    text: String,
}

impl Cell {
    pub fn plain(text: &str) -> Self {
        Self::new("", text)
    }

    pub fn strong(text: &str) -> Self {
        Self::new("strong", text)
    }

    pub fn soft(text: &str) -> Self {
        Self::new("soft", text)
    }

    /// A figure that was written wrong and is struck out, or an empty cell if there is none.
    pub fn struck_out(written: Option<String>) -> Self {
        Self::new("written", &written.unwrap_or_default())
    }

    fn new(class: &'static str, text: &str) -> Self {
        let text = fit(text, LONGEST_CELL);
        Self { class, text }
    }
}

/// A table that is filled a column and then a row at a time, and then added to a picture.
#[derive(Default)]
pub struct Table {
    columns: Vec<Column>,
    headings: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

struct Column {
    align: Align,
    /// The width of the widest cell so far.
    width: i32,
}

impl Column {
    /// The column's width with the gap after it. A column with nothing in it takes no room.
    fn outer_width(&self) -> i32 {
        if self.width > 0 { self.width + GAP } else { 0 }
    }
}

impl Table {
    /// Adds a column on the right. All the columns come before the first row.
    pub fn column(&mut self, heading: &str, align: Align) {
        let heading = Cell::soft(heading);
        let width = text_width(&heading.text, FONT_SIZE);
        self.columns.push(Column { align, width });
        self.headings.push(heading);
    }

    /// Adds a row, with a cell for each column.
    pub fn row(&mut self, cells: Vec<Cell>) {
        for (column, cell) in self.columns.iter_mut().zip(&cells) {
            column.width = column.width.max(text_width(&cell.text, FONT_SIZE));
        }
        self.rows.push(cells);
    }

    /// Adds the table to the bottom of the stack, with some room below it.
    pub fn draw(&self, stack: &mut Stack) {
        let width = self.columns.iter().map(Column::outer_width).sum::<i32>() - GAP;
        let headings = html! {
            path.boxes d={ "M0 " (LINE_HEIGHT) "h" (width) } {}
            (self.draw_row(&self.headings))
        };
        let height = LINE_HEIGHT + 4;
        stack.push(Extent { width, height }, headings);
        for row in &self.rows {
            let height = LINE_HEIGHT;
            stack.push(Extent { width, height }, self.draw_row(row));
        }
        stack.push_gap(LINE_HEIGHT / 2);
    }

    fn draw_row(&self, cells: &[Cell]) -> Markup {
        let mut labels = Vec::new();
        let mut left = 0;
        for (column, cell) in self.columns.iter().zip(cells) {
            if !cell.text.is_empty() {
                let (anchor, x) = match column.align {
                    Align::Left => ("start", left),
                    Align::Right => ("end", left + column.width),
                };
                let class = format!("{} {anchor}", cell.class);
                labels.push(label(&class, FONT_SIZE, x, FONT_SIZE, &cell.text));
            }
            left += column.outer_width();
        }
        html! { @for label in labels { (label) } }
    }
}
