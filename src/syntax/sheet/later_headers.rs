//! Recognises a row of headings below the header, as when tables are pasted below one another.
//!
//! One that names the same columns is passed over. One that names others starts another table,
//! whose rows would be misread, so they are left out until the sheet's own header comes again.

use std::sync::Arc;

use super::candidate::are_numbers_of_play;
use super::heading::{self, Field, Part, normalized};
use super::layout::{Column, ColumnRole, Layout};
use super::records::Record;
use super::row::Row;
use super::sample::HIGHEST_SMALL_NUMBER;
use super::{absence, bowler, cell, stand_in, summary};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span, lines};
use crate::text::clip;

/// A row of headings below the header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaterHeader {
    /// It names the same columns, perhaps in other words.
    Same,
    /// It does so too, but has a title such as a team's name over the names.
    Titled(Span),
    /// It does so too, but has no heading for the column of figures at this position.
    Lacking(usize),
    /// It names other columns.
    Other,
}

impl LaterHeader {
    /// What kind of header `row` is, if it is one.
    pub fn of(row: &Row) -> Option<Self> {
        if row.repeats_header() {
            return Some(Self::Same);
        }
        let mut cells = row.record.cells.iter();
        if cells.any(|&cell| is_figure(row.source.slice(cell))) {
            return None;
        }
        let cells = row.record.cells.iter();
        let written: Vec<&str> = cells.map(|&cell| row.source.slice(cell)).collect();
        if are_numbers_of_play(&written) {
            return None;
        }
        let fills_every_score = cells_of_play(row).all(|cell| cell.is_some());
        match differing_cells(row)[..] {
            [] if fills_every_score || holds_headings(row) => {
                Some(unnamed_figures(row).map_or(Self::Same, Self::Lacking))
            }
            [title] if fills_every_score && row.cell(Field::Name) == Some(title) => {
                Some(Self::Titled(title))
            }
            _ => holds_headings(row).then_some(Self::Other),
        }
    }

    /// What the user is told of such a `row`, if anything.
    pub fn fault(self, row: &Row) -> Option<Diagnostic> {
        match self {
            Self::Same => None,
            Self::Titled(title) => Some(unread_title(row, title)),
            Self::Lacking(index) => Some(lacking_heading(row, index)),
            Self::Other => Some(other_table(row)),
        }
    }
}

impl Layout {
    /// The records of `source` from the offset `start` on, without the rows of other tables.
    /// `in_other_table` says whether such a table is open at the start, and then at the end.
    pub(super) fn own_records(
        &self,
        source: &Arc<Source>,
        start: usize,
        in_other_table: &mut bool,
    ) -> Vec<Record> {
        let mut records = self.separator.records(source.text(), start);
        records.retain(|record| {
            let Some(header) = LaterHeader::of(&self.row(source, record)) else {
                return !*in_other_table;
            };
            *in_other_table = header == LaterHeader::Other;
            true
        });
        records
    }

    /// Whether the rows of `source` from the offset `start` on leave another table open.
    pub fn ends_in_other_table(
        &self,
        source: &Arc<Source>,
        start: usize,
        mut in_other_table: bool,
    ) -> bool {
        // The splitter asks this on its one thread, so rows are only parsed if one may be a header.
        let may_be_header = |line: &str| {
            !line.split(self.separator.character()).any(is_figure)
                && line.contains(char::is_alphabetic)
        };
        if in_other_table || lines(&source.text()[start..]).any(may_be_header) {
            self.own_records(source, start, &mut in_other_table);
        }
        in_other_table
    }
}

/// Whether a cell is a score, a date or balls, and not the number of a column as `2` and `2nd` are.
fn is_figure(written: &str) -> bool {
    let written = written.trim();
    let is_of_a_word = |character: char| character.is_alphabetic() && character != 'X';
    written.starts_with(|first: char| first.is_ascii_digit() || first == 'X')
        && !written.contains(is_of_a_word)
        && !matches!(written.parse(), Ok(1..=HIGHEST_SMALL_NUMBER))
}

/// What the row has in each column of balls or totals.
fn cells_of_play<'a>(row: &'a Row) -> impl Iterator<Item = Option<Span>> + 'a {
    let columns = row.layout.columns.iter().enumerate();
    columns
        .filter(|(_, column)| column.role.is_play())
        .map(|(index, _)| cell::value(row.source, *row.record.cells.get(index)?))
}

/// Whether the row has anything in a column of balls or totals.
pub fn fills_a_score(row: &Row) -> bool {
    cells_of_play(row).any(|cell| cell.is_some())
}

/// The cells that are filled in, and do not name the column in which they stand.
fn differing_cells(row: &Row) -> Vec<Span> {
    let mut differing = Vec::new();
    for (index, &cell) in row.record.cells.iter().enumerate() {
        let name = normalized(row.source.slice(cell));
        let column = row.layout.columns.get(index);
        if !cell.is_empty() && !column.is_some_and(|column| is_called(column, &name)) {
            differing.push(cell);
        }
    }
    differing
}

/// The position of the first column of scores or handicaps in which the row has nothing.
fn unnamed_figures(row: &Row) -> Option<usize> {
    let is_empty = |index| {
        row.record
            .cells
            .get(index)
            .is_none_or(|cell: &Span| cell.is_empty())
    };
    let mut columns = row.layout.columns.iter().enumerate();
    columns.position(|(index, column)| {
        let is_handicap = column.role == ColumnRole::Field(Field::Handicap);
        (column.role.is_play() || is_handicap) && is_empty(index)
    })
}

/// Whether the normalized `name` is the column's heading, or means the same.
fn is_called(column: &Column, name: &str) -> bool {
    let means_the_same = match column.role {
        ColumnRole::Field(field) => field.names().contains(&name),
        ColumnRole::Part(part) => Part::named(name) == Some(part),
        _ => false,
    };
    means_the_same || normalized(&column.heading) == name
}

/// Whether a row that has no figures has enough known headings to be a header.
fn holds_headings(row: &Row) -> bool {
    let has_play = cells_of_play(row).flatten().any(|cell| is_play(row, cell));
    if has_play || labels_a_summary(row) {
        return false;
    }
    let cells = row.record.cells.iter();
    let names: Vec<String> = cells
        .map(|&cell| normalized(row.source.slice(cell)))
        .collect();
    let count = |is_wanted: fn(&str) -> bool| names.iter().filter(|name| is_wanted(name)).count();
    let parts = count(|name| Part::named(name).is_some());
    if !fills_a_score(row) {
        // A label such as `Team,Total` is no header, so it takes both bowlers and their scores.
        // A table that stands beside the sheet's own, in columns that are not read, does not end it.
        let has_names = names.iter().zip(&row.layout.columns).any(|(name, column)| {
            let is_read = matches!(column.role, ColumnRole::Field(_));
            is_read && Field::Name.names().contains(&name.as_str())
        });
        return has_names && parts + count(|name| Field::Total.names().contains(&name)) > 0;
    }
    let fields = count(heading::names_a_field);
    let numbers = count(|name| Part::bare_frame(name).is_some());
    // Among balls, `F1` and `G2` are a foul and a gutter ball.
    let has_balls = row.layout.shape.has_balls();
    (fields > 0 && fields + parts + numbers / 2 > 1) || (parts > 1 && !has_balls)
}

/// Whether a cell with no figure still records play, as `X` and `absent` do.
fn is_play(row: &Row, cell: Span) -> bool {
    let written = row.source.slice(cell);
    written.starts_with(['X', 'x', '-'])
        || absence::in_cell(row.source, cell).is_some()
        || stand_in::is_vacancy_cell(row, cell)
}

/// Whether the row is like `,Scratch,Hdcp`, which is skipped with the warning for a summary.
fn labels_a_summary(row: &Row) -> bool {
    bowler::name(row).is_none() && summary::warning(row).is_some()
}

fn unread_title(row: &Row, title: Span) -> Diagnostic {
    let message = format!(
        "`{}` is not read, since the rest of its row repeats the header",
        clip(row.source.slice(title))
    );
    Diagnostic::new(Code::UnreadCells, row.source.at(title), message)
        .help("remove this row; if it names a team, fill in a column `Team` for every bowler")
}

fn lacking_heading(row: &Row, index: usize) -> Diagnostic {
    let heading = clip(&row.layout.columns[index].heading);
    let message =
        format!("this header leaves out `{heading}`, which is still read in the rows below");
    Diagnostic::new(Code::UnreadCells, row.source.at(row.record.span), message)
        .help("remove this row, and move any other figures out of that column")
}

fn other_table(row: &Row) -> Diagnostic {
    // A table that keeps out of the columns of scores changes no result, so it only gets a warning.
    let code = if fills_a_score(row) {
        Code::BadLine
    } else {
        Code::UnreadCells
    };
    let message = "this second header names other columns, so the rows under it are not read";
    Diagnostic::new(code, row.source.at(row.record.span), message).help(
        "give this table the columns of the first, or move it to a file or a worksheet of its own",
    )
}

#[cfg(test)]
mod tests {
    use crate::Scorer;
    use crate::syntax::sheet::testing::{HEADER, only_fault, totals, totals_despite_errors};

    const FIRST: &str = "Name,G1,G2\nAnn,150,160\n\n";

    #[test]
    fn the_rows_under_another_header_are_left_out_with_one_fault() {
        for header in [
            "Bowler,Avg,Game 1",
            "Name,G2,G1",
            "Name,2,1",
            "Name,G1,G2,G3",
            "Team,Won,Total",
            "Comets,Game 3,Game 4",
        ] {
            let sheet = format!("{FIRST}{header}\nBob,171,122\nCy,98,99\n");
            assert_eq!(totals_despite_errors(&sheet), [150, 160], "{header}");
            let fault = only_fault(&sheet);
            assert_eq!(fault.line, 4, "{header}");
            assert!(fault.text.contains("second header"), "{fault:?}");
        }
    }

    #[test]
    fn the_first_header_ends_the_other_table() {
        let sheet = format!("{FIRST}Name,Average\nAnn,155\nName,G1,G2\nBob,171,122\n");
        assert_eq!(totals_despite_errors(&sheet), [150, 160, 171, 122]);
    }

    #[test]
    fn a_table_that_is_too_narrow_to_be_scored_is_named_in_a_warning() {
        let sheet = "Name,Team,Score\nAnn,Aces,150\nName,Score\nBob,171\n";
        assert_eq!(totals(sheet), [150]);
        assert!(only_fault(sheet).text.contains("second header"));
    }

    #[test]
    fn the_same_columns_in_other_words_pass_in_silence() {
        for header in ["NAME,g1,g2,", "Bowler,Game 1,Game 2", ",G1,G2"] {
            let sheet = format!("{FIRST}{header}\nBob,171\n");
            assert_eq!(totals(&sheet), [150, 160, 171], "{header}");
            let report = Scorer::new().score_str("a.csv", &sheet);
            assert!(report.diagnostics().is_empty(), "{header}");
        }
    }

    #[test]
    fn a_header_that_leaves_out_a_column_of_figures_is_named_in_a_warning() {
        let sheet = format!("{FIRST}Name,G1\nBob,171\n");
        assert_eq!(totals(&sheet), [150, 160, 171]);
        assert!(only_fault(&sheet).text.contains("leaves out `G2`"));
        let sheet = "Name,G1,G2,Hdcp\nAnn,150,160,10\nName,G1,G2,\nBob,15,16,31\n";
        assert!(only_fault(sheet).text.contains("leaves out `Hdcp`"));
    }

    #[test]
    fn a_table_at_the_side_does_not_end_the_sheet() {
        let sheet = "Name,G1,G2,,,\nAnn,150,160,,Best,\n,,,,Name,Score\nBob,140,141,,Ann,160\n";
        assert_eq!(totals(sheet), [150, 160, 140, 141]);
    }

    #[test]
    fn a_team_s_name_over_the_same_columns_is_no_bowler() {
        let sheet = "Name,1,2,3\nAnn,150,160,170\nComets,1,2,3\nBob,171,122,133\n";
        assert_eq!(totals(sheet), [150, 160, 170, 171, 122, 133]);
        assert!(only_fault(sheet).text.contains("`Comets` is not read"));
    }

    #[test]
    fn play_that_looks_like_headings_is_still_play() {
        let sheet = format!("{HEADER}Ann,F1,G2,G3,F4,G5,G1,G1,G1,G1,G1\n");
        assert_eq!(totals(&sheet), [20]);
        assert_eq!(totals("Name,Team,G1\nPlayer,Team,a99\n"), [99]);
    }

    #[test]
    fn another_table_stays_unread_where_a_long_sheet_is_cut() {
        let mut sheet = "Date,Name,Score\n2026-03-14,Ann,150\nDate,Name,Average\n".to_owned();
        for year in 1000..9000 {
            sheet += &format!("{year}-01-01,{},170\n", "Bob".repeat(20));
        }
        sheet += "Date,Name,Score\n2026-03-21,Ann,160\n";
        assert_eq!(totals_despite_errors(&sheet), [150, 160]);
    }

    #[test]
    fn scrabble_results_end_at_another_header() {
        let sheet = "Player,Score,Opponent,Opp score\nAnn,412,Bob,377\n\
                     Player,Average,Team,Total\nAnn,401,Owls,802\n";
        assert_eq!(totals_despite_errors(sheet), [412, 377]);
    }
}
