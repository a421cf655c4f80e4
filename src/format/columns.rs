//! Lines up the cells of neighbouring lines, by their width on a screen.
//!
//! ```text
//! Ann: 8D  JAUNT rack AJNTU +40        = 40
//! Bea: 12H OX                +9 stands
//! ```
//!
//! A row has a name, a body, a rack, a score, the word `stands` and totals, any of which may be
//! missing. [`Widths`] measures all the rows of a paragraph, and then writes each of them padded to
//! those widths. Text is set to the left of its column, and numbers to the right.

use unicode_width::UnicodeWidthStr;

// A cell that is wider than its limit sticks out of its column, so that one odd line does not
// spread all the others.
const WIDEST_NAME_OR_RACK: usize = 32;
const WIDEST_CELL: usize = 16;
const WIDEST_BODY: usize = 100;

/// A line without its indentation and its comment.
pub enum Layout {
    /// Finished text, which takes no part in any column.
    Plain(String),
    Cells(Cells),
}

impl Layout {
    /// The line with one space between its cells.
    pub fn unaligned(&self) -> String {
        Widths::default().write(self)
    }
}

/// The parts of one row. A part that the row lacks is empty.
#[derive(Default)]
pub struct Cells {
    /// The player's name, with its colon.
    pub name: String,
    pub style: Style,
    /// The frames of a line of balls, the squares of a grid, or the words of a turn's action.
    pub body: Vec<String>,
    /// A turn's rack, with the word `rack`.
    pub rack: String,
    /// A turn's written score, with its sign.
    pub score: String,
    /// Whether the score is followed by the word `stands`.
    pub stands: bool,
    /// The numbers after `=`.
    pub totals: Vec<String>,
}

impl Cells {
    fn stands_cell(&self) -> &'static str {
        if self.stands { "stands" } else { "" }
    }

    fn is_series(&self) -> bool {
        matches!(self.style, Style::Series)
    }

    fn kind_of_totals(&self) -> Totals {
        match self.totals.len() {
            _ if self.is_series() => Totals::Series,
            0 | 1 => Totals::Final,
            _ => Totals::Running,
        }
    }
}

/// What the numbers after `=` are. Only those of one kind share their columns.
#[derive(Clone, Copy)]
enum Totals {
    Final,
    Running,
    Series,
}

impl Totals {
    const COUNT: usize = 3;
}

/// How a body is written. Only the bodies of one style share their columns.
#[derive(Clone, Copy, Default)]
pub enum Style {
    /// Words with spaces between them, as in `X 7/` or `8D JAUNT`.
    #[default]
    Words,
    /// Frames with bars between them, as in `X | 7/`.
    Barred,
    /// Frames with a bar before the first one too, as in `| X | 7/`.
    Fenced,
    /// The squares that a turn covers, as in `[1,1; 1,3]`.
    Spans,
    /// A series on one line, or an absence from one. It follows the name, whatever other rows hold.
    Series,
    /// The first score in a row of results, which is set to the right.
    Score,
}

impl Style {
    const COUNT: usize = 6;
}

/// The width of each column of a paragraph. A column that no row uses has a width of 0.
#[derive(Default)]
pub struct Widths {
    name: usize,
    /// The columns inside the body, for each [`Style`].
    body_cells: [ColumnWidths; Style::COUNT],
    whole_body: usize,
    rack: usize,
    score: usize,
    stands: usize,
    /// The columns after `=`, for each kind of [`Totals`].
    totals: [ColumnWidths; Totals::COUNT],
}

impl Widths {
    /// The widths that fit all these rows.
    pub fn of<'a>(rows: impl Iterator<Item = &'a Cells> + Clone) -> Self {
        let mut widths = Self::default();
        for row in rows.clone() {
            widths.fit(row);
        }
        // A whole body can only be measured once the columns inside it are known.
        for row in rows.filter(|row| !row.is_series()) {
            let body = widths.write_body(row);
            widen(&mut widths.whole_body, &body, WIDEST_BODY);
        }
        widths
    }

    fn fit(&mut self, row: &Cells) {
        widen(&mut self.name, &row.name, WIDEST_NAME_OR_RACK);
        // The last cell is left out. No cell follows it, and it may be a whole game in one word.
        if let Some((_, all_but_last)) = row.body.split_last() {
            self.body_cells[row.style as usize].fit(all_but_last);
        }
        widen(&mut self.rack, &row.rack, WIDEST_NAME_OR_RACK);
        widen(&mut self.score, &row.score, WIDEST_CELL);
        widen(&mut self.stands, row.stands_cell(), WIDEST_CELL);
        self.totals[row.kind_of_totals() as usize].fit(&row.totals);
    }

    /// The text of a line, with its cells padded to these widths.
    pub fn write(&self, layout: &Layout) -> String {
        match layout {
            Layout::Plain(text) => text.clone(),
            Layout::Cells(row) => self.write_row(row),
        }
    }

    fn write_row(&self, row: &Cells) -> String {
        let mut line = PaddedLine::default();
        line.push_left(&row.name, self.name);
        let body = self.write_body(row);
        match row.style {
            Style::Score => line.push_right(&body, self.whole_body),
            _ if row.is_series() => line.push_left(&body, 0),
            _ => line.push_left(&body, self.whole_body),
        }
        line.push_left(&row.rack, self.rack);
        line.push_right(&row.score, self.score);
        line.push_left(row.stands_cell(), self.stands);
        if !row.totals.is_empty() {
            line.push_left("=", 0);
        }
        let widths = &self.totals[row.kind_of_totals() as usize];
        for (index, total) in row.totals.iter().enumerate() {
            line.push_right(total, widths.get(index));
        }
        line.text
    }

    fn write_body(&self, row: &Cells) -> String {
        let widths = &self.body_cells[row.style as usize];
        let mut line = PaddedLine::default();
        for (index, cell) in row.body.iter().enumerate() {
            line.push_left(cell, widths.get(index));
        }
        line.text
    }
}

/// The widths of a run of like columns, such as the frames of a game.
#[derive(Default)]
struct ColumnWidths(Vec<usize>);

impl ColumnWidths {
    fn fit(&mut self, cells: &[String]) {
        if self.0.len() < cells.len() {
            self.0.resize(cells.len(), 0);
        }
        for (width, cell) in self.0.iter_mut().zip(cells) {
            widen(width, cell, WIDEST_CELL);
        }
    }

    fn get(&self, index: usize) -> usize {
        self.0.get(index).copied().unwrap_or(0)
    }
}

/// Makes `width` enough for `text`, unless that is wider than `limit`.
fn widen(width: &mut usize, text: &str, limit: usize) {
    let needed = text.width();
    if needed <= limit {
        *width = needed.max(*width);
    }
}

/// A line that is built cell by cell, and never ends in spaces.
#[derive(Default)]
struct PaddedLine {
    text: String,
    /// The spaces to write if another cell follows.
    pending_spaces: usize,
}

impl PaddedLine {
    /// Adds a cell at the left of a column. An empty cell leaves its column blank.
    fn push_left(&mut self, cell: &str, width: usize) {
        if !cell.is_empty() {
            self.text
                .extend(std::iter::repeat_n(' ', self.pending_spaces));
            self.text.push_str(cell);
            self.pending_spaces = width.saturating_sub(cell.width()) + 1;
        } else if width > 0 {
            self.pending_spaces += width + 1;
        }
    }

    /// Adds a cell at the right of a column. An empty cell leaves its column blank.
    fn push_right(&mut self, cell: &str, width: usize) {
        if cell.is_empty() {
            self.push_left(cell, width);
        } else {
            self.pending_spaces += width.saturating_sub(cell.width());
            self.push_left(cell, 0);
        }
    }
}
