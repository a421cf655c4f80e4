//! How the rows of one sheet are read: its separator, its shape, and the role of every column.
//!
//! The shape is how the sheet records play: a column for each ball, for each frame or for each
//! game, and so on. `roles` makes a layout, and the readers of rows look their cells up in it.

use super::heading::{Field, Part};
use super::mode::SheetMode;
use super::records::Separator;
use super::results::Listing;
use crate::diagnostic::Diagnostic;

/// How the rows of one sheet are to be read.
pub struct Layout {
    pub(super) separator: Separator,
    pub(super) shape: Shape,
    pub(super) mode: SheetMode,
    /// Every column, from left to right.
    pub(super) columns: Vec<Column>,
    /// The columns of balls, frames, games and running totals, in the order of play.
    pub(super) parts: Vec<PartColumn>,
    /// The week that a title above the header row names.
    pub(super) week_in_title: Option<i64>,
    /// What is doubtful about the columns, to be reported once for the whole sheet.
    pub(super) warnings: Vec<Diagnostic>,
}

/// One column of a sheet.
pub struct Column {
    /// The heading as a spreadsheet shows it.
    pub heading: String,
    pub role: ColumnRole,
}

/// What the cells of a column are read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Field(Field),
    Part(Part),
    /// The column is not read. Its cells can be kept as tags.
    Other,
    /// The column holds running totals that no frame is named for. Its cells can be kept as tags.
    RunningTag,
    /// The user has asked for the column to be left out.
    Ignored,
}

impl ColumnRole {
    /// Whether the cells of such a column can be kept as tags.
    pub fn is_tag(self) -> bool {
        matches!(self, Self::Other | Self::RunningTag)
    }

    /// Whether the cells of such a column are balls or totals.
    pub fn is_play(self) -> bool {
        matches!(
            self,
            Self::Part(_) | Self::Field(Field::Total | Field::Balls)
        )
    }
}

/// Where a part of the play is found in each row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartColumn {
    pub part: Part,
    /// The position of its column, from 0.
    pub index: usize,
}

/// How a sheet records play. A sheet has the first of these that it has columns for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A row is one game, with a column for each ball.
    ByBall,
    /// A row is one game, with a column for each frame.
    ByFrame,
    /// A row is one game, with all its balls in one cell.
    WholeGame,
    /// A row is a series, with a column for the total of each game.
    Series,
    /// A row is one game, and none of its balls is written.
    TotalOnly,
    /// A row is the final scores of a Scrabble game.
    Results(Listing),
}

impl Layout {
    /// Whether the sheet has a column at this position, and it has no role.
    pub(super) fn is_unread(&self, index: usize) -> bool {
        let column = self.columns.get(index);
        column.is_some_and(|column| column.role == ColumnRole::Other)
    }

    /// The position of the column that `field` is read from, if the sheet has one.
    pub(super) fn index_of(&self, field: Field) -> Option<usize> {
        self.columns
            .iter()
            .position(|column| column.role == ColumnRole::Field(field))
    }

    /// Whether the sheet has a column for `field`.
    pub(super) fn has(&self, field: Field) -> bool {
        self.index_of(field).is_some()
    }

    /// Whether any column tells one night from another.
    pub(super) fn has_nights(&self) -> bool {
        self.has(Field::Date) || self.has(Field::Event) || self.has(Field::Week)
    }

    pub(super) fn holds_results(&self) -> bool {
        matches!(self.shape, Shape::Results(_))
    }

    /// Whether rows that belong together may stand far apart, so that the sheet must not be cut.
    pub fn is_read_whole(&self) -> bool {
        self.mode.purpose.is_season() || self.holds_results()
    }

    /// Whether any column holds balls or the total of a game, so that there is something to score.
    pub(super) fn has_scores(&self) -> bool {
        self.shape != Shape::TotalOnly || self.has(Field::Total)
    }

    /// Whether a quoted cell is still open at the end of `line`, one line with its line end.
    ///
    /// `starts_in_quotes` is the answer for the line above. A quote in the middle of a cell, as in
    /// `5" ball`, opens nothing.
    pub fn leaves_quote_open(&self, line: &str, starts_in_quotes: bool) -> bool {
        self.separator.leaves_quote_open(line, starts_in_quotes)
    }
}

impl Shape {
    /// Whether a sheet of this shape has a column of balls.
    pub(super) fn has_balls(self) -> bool {
        matches!(self, Self::ByBall | Self::ByFrame | Self::WholeGame)
    }

    /// Whether a sheet of this shape reads a column that names `part`.
    pub(super) fn reads(self, part: Part) -> bool {
        match part {
            Part::Ball { .. } => self == Self::ByBall,
            Part::Frame(_) => self == Self::ByFrame,
            Part::Game(_) => self == Self::Series,
            Part::Running(_) => self != Self::Series,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, RUNNING, running_totals, totals};

    fn sheet_by_ball(heading: fn(u32, u32) -> String) -> String {
        let mut headings = Vec::new();
        for frame in 1..=10 {
            headings.push(heading(frame, 1));
            headings.push(heading(frame, 2));
        }
        headings.push(heading(10, 3));
        let row = "10,,7,3,9,0,X,,F,8,8,/,0,6.0,10,NA,,X,10,8,1";
        format!("{}\n{row}\n", headings.join(","))
    }

    #[test]
    fn a_sheet_may_have_a_column_for_each_frame() {
        assert_eq!(running_totals(&format!("{HEADER}{ROW}")), [RUNNING]);
    }

    #[test]
    fn a_sheet_may_have_a_column_for_each_ball() {
        let short = sheet_by_ball(|frame, ball| format!("f{frame}_t{ball}"));
        assert_eq!(running_totals(&short), [RUNNING]);
        let long = sheet_by_ball(|frame, ball| format!("Frame {frame} Ball {ball}"));
        assert_eq!(running_totals(&long), [RUNNING]);
    }

    #[test]
    fn a_sheet_may_have_a_whole_game_in_one_cell() {
        let sheet = "rolls;SCORE\n\"X, 7/, 9-, X, -8, 8/, -6, X, X, X81\";167";
        assert_eq!(running_totals(sheet), [RUNNING]);
    }

    #[test]
    fn the_games_of_a_series_are_read_in_the_order_of_their_numbers() {
        let sheet = "Bowler\tG2\tG1\tSeries\nAnn\t150\t167\t317\n";
        assert_eq!(totals(sheet), [167, 150]);
    }
}
