//! Warns where a sheet groups its rows by how they look, and not by what each row says.
//!
//! People write a team, a date or a name once above the rows that share it, either in the first of
//! their cells or in a row of its own such as `Week 4`. Each row is read by itself, so the rows
//! below would lose their team or join another night.

use std::collections::HashSet;

use super::bowler;
use super::candidate::Candidate;
use super::heading::{Field, words};
use super::later_headers::LaterHeader;
use super::lines::{self, RowContent};
use super::records::Record;
use super::row::Row;
use crate::ast::DateReading;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::read_date;
use crate::text::{clip, fold};

/// How many rows such as `Lanes 5 and 6` may follow a team's name above its header.
const MOST_FURTHER_TITLES: usize = 2;

/// A warning for each column of names, teams or dates that the first game fills in and a later one
/// leaves empty.
pub fn empty_cells(header: &Candidate) -> Vec<Diagnostic> {
    let rows = sampled_games(header);
    let mut warnings = Vec::new();
    for field in [Field::Name, Field::Team, Field::Date, Field::Week] {
        let Some(index) = header.layout.index_of(field) else {
            continue;
        };
        if !has_gap(&rows, field) {
            continue;
        }
        let consequence = match field {
            Field::Team => "count for no team",
            Field::Date | Field::Week => "are a night of their own",
            _ => "count for no bowler",
        };
        let message = format!(
            "some rows leave {} empty, so their games {consequence}",
            header.label(index)
        );
        let help = "fill it in on every row, since an empty or merged cell does not repeat the one \
                    above; remove a row that only sums up others";
        warnings
            .push(Diagnostic::new(Code::UnreadCells, header.location(index), message).help(help));
    }
    warnings
}

/// The rows of the sample that hold a game.
fn sampled_games<'a>(header: &'a Candidate) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for record in header.sample.records() {
        let row = header.layout.row(header.source, record);
        if matches!(lines::read(&row), RowContent::Games(games) if !games.lines.is_empty()) {
            rows.push(row);
        }
    }
    rows
}

/// Whether the first of the `rows` gives `field`, and a later one is left without it.
fn has_gap(rows: &[Row], field: Field) -> bool {
    let Some(first) = rows.first() else {
        return false;
    };
    // A sheet that names its tables was written by `convert`, which leaves out only what is unknown.
    if first.cell(field).is_none() || first.layout.has(Field::Table) {
        return false;
    }
    let name_of = |row: &Row| bowler::name(row).map(|name| fold(name.get(row.source)));
    let mut filled_in_for = HashSet::new();
    for row in rows.iter().filter(|row| row.cell(field).is_some()) {
        filled_in_for.extend(name_of(row));
    }
    let mut empty = rows.iter().filter(|row| row.cell(field).is_none());
    match field {
        Field::Name => empty.any(|row| name_of(row).is_none()),
        // A bowler's team is taken from their other rows.
        Field::Team => {
            empty.any(|row| name_of(row).is_some_and(|name| !filled_in_for.contains(&name)))
        }
        _ => empty.next().is_some(),
    }
}

/// The warning for a row with no game whose only cell, such as `Week 4`, heads the rows `below` it.
/// There is none if the sheet has a column that says the same of each row.
pub fn section_title(row: &Row, below: &[Record]) -> Option<Diagnostic> {
    let cell = only_cell(row.record)?;
    let title = row.source.slice(cell);
    let has_nights = row.layout.has_nights();
    let has_teams = row.layout.has(Field::Team);
    let (column, is_present) = match words(title).first().map(String::as_str) {
        Some("team") => ("Team", has_teams),
        Some("week" | "wk") => ("Week", has_nights),
        _ if read_date(title) != DateReading::Unreadable => ("Date", has_nights),
        // Anywhere else, a name with no scores is more likely a bowler who did not play.
        Some(_) if stands_above_header(row, below) => ("Team", has_teams),
        _ => return None,
    };
    if is_present {
        return None;
    }
    let message = format!(
        "`{}` is not read, so it does not set the rows below it apart",
        clip(title)
    );
    let help = format!("remove this row, and fill in a column `{column}` for every bowler");
    Some(Diagnostic::new(Code::UnreadCells, row.source.at(cell), message).help(help))
}

/// The cell of a record that fills in just one.
fn only_cell(record: &Record) -> Option<Span> {
    let mut filled = record.cells.iter().filter(|cell| !cell.is_empty());
    let cell = *filled.next()?;
    filled.next().is_none().then_some(cell)
}

/// Whether the header comes again below `row`, after any further titles and then any empty rows.
fn stands_above_header(row: &Row, below: &[Record]) -> bool {
    let is_header = |record: &Record| {
        LaterHeader::of(&row.layout.row(row.source, record)) == Some(LaterHeader::Same)
    };
    let further_titles = below
        .iter()
        .take(MOST_FURTHER_TITLES)
        .take_while(|record| only_cell(record).is_some() && !is_header(record))
        .count();
    let next = below[further_titles..]
        .iter()
        .find(|record| record.cells.iter().any(|cell| !cell.is_empty()));
    !is_header(row.record) && next.is_some_and(is_header)
}

#[cfg(test)]
mod tests {
    use crate::Scorer;
    use crate::syntax::sheet::testing::only_fault;

    #[test]
    fn a_cell_that_is_written_once_for_several_rows_is_named() {
        for (sheet, words) in [
            ("Team,Name,G1\nAces,Ann,150\n,Cy,160\n", "no team"),
            ("Date,Name,G1\n2026-03-14,Ann,150\n,Cy,160\n", "their own"),
            ("Name,Score\nAnn,150\n,160\n", "no bowler"),
        ] {
            let fault = only_fault(sheet);
            assert!(fault.text.contains(words), "{fault:?}");
        }
    }

    #[test]
    fn a_title_between_the_rows_is_named() {
        for (title, column) in [
            ("Week 4", "`Week`"),
            ("Team: Comets", "`Team`"),
            ("10/24/23", "`Date`"),
        ] {
            let fault = only_fault(&format!("Name,G1\nAnn,150\n{title},\nCy,160\n"));
            assert!(fault.text.contains(column), "{fault:?}");
        }
    }

    #[test]
    fn what_changes_no_result_passes_without_a_word() {
        for sheet in [
            "Team,Name,G1\nAces,Ann,150\n,Ann,160\n,Cy,\n",
            "Week,Name,G1\n3,Ann,150\nWeek 4,,\n4,Ann,160\n",
            "Name,G1\nAnn,150\nMay,\nPrinted by the desk,\n",
        ] {
            let report = Scorer::new().score_str("a.csv", sheet);
            assert!(report.diagnostics().is_empty(), "{sheet}");
        }
    }
}
