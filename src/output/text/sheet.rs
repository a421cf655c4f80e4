//! A bowling sheet in box-drawing characters. Each bowler's line is a row of boxes, and each box
//! has a frame's marks over its running total.
//!
//! The sheet is built a column at a time, since a column is as wide as its widest box. One that is
//! too wide for the terminal continues in a second part below, with the names again.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::columns::Align;
use super::look::{BOLD, DIM, Look, WIDTH};
use super::wrap::fit;
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine};
use crate::scorecard::{BowlingCard, Scorecard};

/// A longer name is cut short on the sheet.
pub const NAME_WIDTH: usize = 14;
/// Every column has room for a total of three digits.
const NARROWEST: usize = 3;

/// The sheet of all the lines that could be scored.
pub fn write(card: &Scorecard, game: &BowlingCard, look: Look) -> String {
    if game.scored().next().is_none() {
        return String::new();
    }
    let names = name_column(card, game);
    let scores = score_columns(game);

    // Boxes lose their padding only if that saves the sheet from being in two parts.
    let all_columns: Vec<&Column> = names.iter().chain(&scores).collect();
    let fits_only_if_tight = !fits(&all_columns, 1) && fits(&all_columns, 0);
    let padding = if fits_only_if_tight { 0 } else { 1 };

    let mut text = String::new();
    let mut remaining = scores.iter().peekable();
    while let Some(first) = remaining.next() {
        let mut columns: Vec<&Column> = names.iter().chain([first]).collect();
        while let Some(&next) = remaining.peek() {
            if sheet_width(&columns, padding) + next.outer_width(padding) > WIDTH {
                break;
            }
            columns.push(next);
            remaining.next();
        }
        // A long game that is unfinished would otherwise fill pages with empty boxes.
        let is_unbowled = first.text.is_empty();
        if is_unbowled && remaining.peek().is_some() {
            continue;
        }
        let part = SheetPart {
            columns,
            padding,
            look,
        };
        part.write_to(&mut text);
    }
    text
}

/// A column for each frame, unless no line has balls, and then one for the totals.
fn score_columns(game: &BowlingCard) -> Vec<Column> {
    let mut columns = Vec::new();
    if !game.scored().all(BowlerLine::is_total_only) {
        for frame in 0..game.table.frames {
            columns.push(frame_column(game, frame));
        }
    }
    columns.push(total_column(game));
    columns
}

/// The balls of one frame as a box shows them, such as `X`, `7/` or `(8)1`.
pub fn marks(balls: &[Ball], table: &Bowling) -> String {
    // Where a ball can take two characters, only a space or a bracket shows where it ends.
    let needs_spaces =
        !table.each_digit_is_a_ball() || balls.iter().any(|ball| ball.symbol(table).width() > 1);
    let mut text = String::new();
    for ball in balls {
        let symbol = ball.symbol(table);
        if ball.split {
            text += &format!("({symbol})");
            continue;
        }
        if needs_spaces && !text.is_empty() && !text.ends_with(')') {
            text.push(' ');
        }
        text += &symbol;
    }
    text
}

/// A frame is red if it has a foul, and otherwise green for a strike and cyan for a spare.
fn marks_style(balls: &[Ball]) -> Style {
    if balls.iter().any(|ball| ball.foul) {
        return AnsiColor::Red.on_default();
    }
    match balls.iter().find(|ball| ball.cleared) {
        Some(ball) if ball.of_rack == 1 => AnsiColor::Green.on_default(),
        Some(_) => AnsiColor::Cyan.on_default(),
        None => Style::new(),
    }
}

/// The bowlers' names, unless no line has one.
fn name_column(card: &Scorecard, game: &BowlingCard) -> Option<Column> {
    if game.scored().all(|line| line.name.is_none()) {
        return None;
    }
    let mut column = Column::new("", Align::Left);
    for line in game.scored() {
        let name = line.name(card.source()).unwrap_or_default();
        column.push(&fit(name, NAME_WIDTH), BOLD);
        column.push(line.absence_mark(), DIM);
    }
    Some(column)
}

/// The boxes of one frame, counted from 0.
fn frame_column(game: &BowlingCard, frame: usize) -> Column {
    let mut column = Column::new(&(frame + 1).to_string(), Align::Right);
    for line in game.scored() {
        let balls = line.by_frame().nth(frame).unwrap_or_default();
        column.push(&marks(balls, &game.table), marks_style(balls));
        let total = line.running().nth(frame).map(|total| total.to_string());
        column.push(&total.unwrap_or_default(), Style::new());
    }
    column
}

fn total_column(game: &BowlingCard) -> Column {
    let mut column = Column::new("Total", Align::Right);
    for line in game.scored() {
        column.push("", Style::new());
        column.push(&line.total.to_string(), BOLD);
    }
    column
}

/// The width of these columns with all their borders.
fn sheet_width(columns: &[&Column], padding: usize) -> usize {
    let widths = columns.iter().map(|column| column.outer_width(padding));
    widths.sum::<usize>() + 1
}

fn fits(columns: &[&Column], padding: usize) -> bool {
    sheet_width(columns, padding) <= WIDTH
}

/// One column of the sheet. It has two cells for each line: the top of its box, then the bottom.
struct Column {
    heading: String,
    align: Align,
    /// The width of the widest cell.
    width: usize,
    /// The text of all the cells run together, which saves a long sheet an allocation for each.
    text: String,
    cells: Vec<CellEnd>,
}

/// Where a cell ends in its column's text, and the cell's style.
struct CellEnd {
    offset: usize,
    style: Style,
}

impl Column {
    fn new(heading: &str, align: Align) -> Self {
        Self {
            heading: heading.to_owned(),
            align,
            width: heading.width().max(NARROWEST),
            text: String::new(),
            cells: Vec::new(),
        }
    }

    /// Adds a cell at the bottom.
    fn push(&mut self, text: &str, style: Style) {
        self.text += text;
        self.width = self.width.max(text.width());
        self.cells.push(CellEnd {
            offset: self.text.len(),
            style,
        });
    }

    /// The width with the padding on both sides and the border on one.
    fn outer_width(&self, padding: usize) -> usize {
        self.width + 2 * padding + 1
    }

    fn painted_heading(&self, look: Look) -> String {
        look.paint(DIM, &self.align.pad(&self.heading, self.width))
    }

    fn painted_cell(&self, index: usize, look: Look) -> String {
        let start = match index {
            0 => 0,
            _ => self.cells[index - 1].offset,
        };
        let end = &self.cells[index];
        let text = &self.text[start..end.offset];
        look.paint(end.style, &self.align.pad(text, self.width))
    }
}

/// As many columns as are drawn side by side. For most games that is the whole sheet.
struct SheetPart<'a> {
    columns: Vec<&'a Column>,
    /// How many spaces stand on each side of a cell.
    padding: usize,
    look: Look,
}

impl SheetPart<'_> {
    fn write_to(&self, text: &mut String) {
        *text += &self.border("┌", "┬", "┐");
        *text += &self.row(|column| column.painted_heading(self.look));
        let between_lines = self.border("├", "┼", "┤");
        let cell_count = self.columns.first().map_or(0, |column| column.cells.len());
        for top in (0..cell_count).step_by(2) {
            *text += &between_lines;
            *text += &self.row(|column| column.painted_cell(top, self.look));
            *text += &self.row(|column| column.painted_cell(top + 1, self.look));
        }
        *text += &self.border("└", "┴", "┘");
    }

    /// A horizontal line, with these characters where it meets the vertical ones.
    fn border(&self, left: &str, middle: &str, right: &str) -> String {
        let dashes: Vec<String> = self
            .columns
            .iter()
            .map(|column| "─".repeat(column.width + 2 * self.padding))
            .collect();
        let line = format!("{left}{}{right}", dashes.join(middle));
        self.look.paint(DIM, &line) + "\n"
    }

    /// One cell from each column, between vertical lines.
    fn row(&self, cell_of: impl Fn(&Column) -> String) -> String {
        let bar = self.look.paint(DIM, "│");
        let padding = " ".repeat(self.padding);
        let mut row = bar.clone();
        for column in &self.columns {
            row += &format!("{padding}{}{padding}{bar}", cell_of(column));
        }
        row + "\n"
    }
}
