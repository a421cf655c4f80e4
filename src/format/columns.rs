//! Lines up the parts of neighbouring lines, by their width on a screen.

use unicode_width::UnicodeWidthStr;

/// A part wider than these is let stick out, so that one odd line does not spread all the others.
const WIDEST_NAME: usize = 32;
const WIDEST_CELL: usize = 16;
const WIDEST_BODY: usize = 100;

/// A line without its indentation and its comment.
pub enum Layout {
    Plain(String),
    Cells(Cells),
}

#[derive(Default)]
pub struct Cells {
    /// With its colon, or empty.
    pub name: String,
    pub style: Style,
    /// Frames, squares, or the parts of an action.
    pub body: Vec<String>,
    pub rack: String,
    pub score: String,
    pub stands: bool,
    /// The numbers after `=`.
    pub totals: Vec<String>,
}

/// Only the bodies of one style share their columns.
#[derive(Clone, Copy, Default)]
pub enum Style {
    #[default]
    Words,
    Barred,
    /// With a bar before the first frame too.
    Fenced,
    Spans,
}

impl Layout {
    /// With one space between its parts.
    pub fn unaligned(&self) -> String {
        Widths::default().write(self)
    }
}

#[derive(Default)]
pub struct Widths {
    name: usize,
    cells: [Vec<usize>; 4],
    body: usize,
    rack: usize,
    score: usize,
    stands: usize,
    /// Of lone totals, and of running ones.
    totals: [Vec<usize>; 2],
}

const STANDS: &str = "stands";

impl Widths {
    pub fn of<'a>(rows: impl Iterator<Item = &'a Cells> + Clone) -> Self {
        let mut widths = Self::default();
        for row in rows.clone() {
            widen(&mut widths.name, &row.name, WIDEST_NAME);
            // Nothing in the body follows its last cell, which may be a whole game in one word.
            let inner = row.body.split_last().map_or(&[][..], |(_, inner)| inner);
            widen_each(&mut widths.cells[row.style as usize], inner);
            widen(&mut widths.rack, &row.rack, WIDEST_NAME);
            widen(&mut widths.score, &row.score, WIDEST_CELL);
            widen(
                &mut widths.stands,
                if row.stands { STANDS } else { "" },
                WIDEST_CELL,
            );
            widen_each(
                &mut widths.totals[usize::from(row.totals.len() > 1)],
                &row.totals,
            );
        }
        for row in rows {
            let body = widths.body(row);
            widen(&mut widths.body, &body, WIDEST_BODY);
        }
        widths
    }

    pub fn write(&self, layout: &Layout) -> String {
        let row = match layout {
            Layout::Plain(text) => return text.clone(),
            Layout::Cells(row) => row,
        };
        let mut line = Line::default();
        line.left(&row.name, self.name);
        line.left(&self.body(row), self.body);
        line.left(&row.rack, self.rack);
        line.right(&row.score, self.score);
        line.left(if row.stands { STANDS } else { "" }, self.stands);
        line.left(if row.totals.is_empty() { "" } else { "=" }, 0);
        let widths = &self.totals[usize::from(row.totals.len() > 1)];
        for (index, total) in row.totals.iter().enumerate() {
            line.right(total, widths.get(index).copied().unwrap_or(0));
        }
        line.text
    }

    fn body(&self, row: &Cells) -> String {
        let mut line = Line::default();
        for (index, cell) in row.body.iter().enumerate() {
            line.left(
                cell,
                self.cells[row.style as usize]
                    .get(index)
                    .copied()
                    .unwrap_or(0),
            );
        }
        line.text
    }
}

fn widen(width: &mut usize, text: &str, widest: usize) {
    let needed = text.width();
    if needed <= widest {
        *width = needed.max(*width);
    }
}

fn widen_each(widths: &mut Vec<usize>, cells: &[String]) {
    widths.resize(widths.len().max(cells.len()), 0);
    widths
        .iter_mut()
        .zip(cells)
        .for_each(|(width, cell)| widen(width, cell, WIDEST_CELL));
}

/// Spaces are only written once something follows them.
#[derive(Default)]
struct Line {
    text: String,
    owed: usize,
}

impl Line {
    fn left(&mut self, cell: &str, width: usize) {
        if !cell.is_empty() {
            self.text.extend(std::iter::repeat_n(' ', self.owed));
            self.text.push_str(cell);
            self.owed = width.saturating_sub(cell.width()) + 1;
        } else if width > 0 {
            self.owed += width + 1;
        }
    }

    fn right(&mut self, cell: &str, width: usize) {
        if cell.is_empty() {
            return self.left(cell, width);
        }
        self.owed += width.saturating_sub(cell.width());
        self.left(cell, 0);
    }
}
