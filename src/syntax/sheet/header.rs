//! Finds the row that names a sheet's columns, and with it the sheet's separator.
//!
//! People put titles and summaries above their headings, so each row near the top is tried as the
//! header under each separator. The likeliest of those that name something to score is taken.

use std::cmp::Reverse;
use std::sync::Arc;

use super::candidate::Candidate;
use super::layout::{ColumnRole, Layout};
use super::mode::SheetMode;
use super::records::{Record, Separator};
use super::{above_header, grouping, refusal, turns, two_rows, unread, week};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span, lines};

/// How many lines from the top of a sheet are searched for its header.
pub const TOP_ROWS: usize = 100;

/// What a sheet's header row says about the rows below it.
pub struct HeaderRow {
    pub layout: Layout,
    /// The offset at which the header row ends.
    pub end: usize,
}

impl Layout {
    /// Whether a row of `source` is meant as the header of games, even if [`Self::find`] refuses it.
    pub fn is_named_in(source: &Arc<Source>, mode: &SheetMode) -> bool {
        let readings = readings(source);
        let header = search(source, &readings, mode).header;
        header.is_some_and(|header| refusal::season_totals(&header).is_none())
    }

    /// Finds the header row of the sheet that starts with `source`.
    pub fn find(source: &Arc<Source>, mode: &SheetMode) -> Result<HeaderRow, Diagnostic> {
        let readings = readings(source);
        let found = search(source, &readings, mode);
        let Some(header) = found.header else {
            let no_scores = || refusal::nothing_to_score(source, found.widest, &mode.columns);
            return Err(found.upper_half.unwrap_or_else(no_scores));
        };
        let mut header = header.without_other_tables();
        refusal::check(&header)?;
        let mut warnings = unread::missing_headings(&header, &mode.columns);
        if !header.layout.holds_results() {
            warnings.extend(above_header::warning(&header));
            warnings.extend(turns::warning(&header));
            warnings.extend(unread::warning(&header));
            warnings.extend(grouping::empty_cells(&header));
        }
        warnings.sort_by_key(|warning| warning.location.span);
        header.layout.warnings = warnings;
        let titles = source.slice(Span::new(0, header.record.span.start()));
        header.layout.week_in_title = week::named_in(titles);
        Ok(HeaderRow {
            layout: header.layout,
            end: header.record.span.end(),
        })
    }
}

/// The top of a sheet, as one separator splits it.
struct Reading {
    separator: Separator,
    records: Vec<Record>,
}

fn readings(source: &Source) -> Vec<Reading> {
    let mut readings = Vec::new();
    for separator in Separator::ALL {
        let records = separator.records(source.text(), 0);
        readings.push(Reading { separator, records });
    }
    readings
}

/// What the search for a header has found.
#[derive(Default)]
struct Found<'a> {
    header: Option<Candidate<'a>>,
    /// Of the rows that cannot be the header, the first with the most cells filled in.
    widest: Option<Candidate<'a>>,
    /// The fault of the first of those rows that is the upper half of a header.
    upper_half: Option<Diagnostic>,
}

/// Tries each of the top rows of each reading as the header.
fn search<'a>(source: &'a Arc<Source>, readings: &'a [Reading], mode: &SheetMode) -> Found<'a> {
    let top_length: usize = lines(source.text()).take(TOP_ROWS).map(str::len).sum();
    let mut found = Found::default();
    // No row below a likely header can outrank it, so the search ends with that row.
    let mut search_end = top_length;
    for Reading { separator, records } in readings {
        for (index, record) in records.iter().enumerate() {
            if record.span.start() >= search_end {
                break;
            }
            let row = Candidate::new(source, records, index, *separator, mode);
            if !could_be_header(&row) {
                found.upper_half = found
                    .upper_half
                    .or_else(|| two_rows::check_below(&row).err());
                if width(&row) > found.widest.as_ref().map_or(0, width) {
                    found.widest = Some(row);
                }
            } else if found
                .header
                .as_ref()
                .is_none_or(|best| rank(&row) < rank(best))
            {
                if let Rank::Likely { start, .. } = rank(&row) {
                    search_end = start + 1;
                }
                found.header = Some(row);
            }
        }
    }
    found
}

/// How good a claim a row has to be the header. The least rank is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The row has several known headings and no stray number. The highest such row wins, under
    /// the separator that makes the most of its headings known.
    Likely {
        start: usize,
        known_columns: Reverse<usize>,
    },
    /// The row may be a title or a summary such as `Total,4100`.
    Doubtful {
        known_columns: Reverse<usize>,
        has_stray_number: bool,
        filled_cells: Reverse<usize>,
        cells: Reverse<usize>,
    },
}

/// Whether the row names something to score, and is not itself a row of play.
fn could_be_header(row: &Candidate) -> bool {
    let mut has_known_word = false;
    for (column, choice) in row.layout.columns.iter().zip(&row.chosen) {
        let has_word = column.heading.contains(char::is_alphabetic);
        has_known_word |= has_word && choice.is_none() && column.role != ColumnRole::Other;
    }
    row.layout.has_scores() && (has_known_word || !row.is_row_of_play())
}

fn rank(row: &Candidate) -> Rank {
    let mut known = 0;
    let mut has_stray_number = false;
    for column in &row.layout.columns {
        // A role that an empty cell gets from its position or from the rows below would suit a
        // title as well.
        if column.role != ColumnRole::Other && !column.heading.is_empty() {
            known += 1;
        } else if column.heading.parse::<f64>().is_ok() {
            has_stray_number = true;
        }
    }
    let known_columns = Reverse(known);
    if known > 1 && !has_stray_number {
        return Rank::Likely {
            start: row.record.span.start(),
            known_columns,
        };
    }
    Rank::Doubtful {
        known_columns,
        has_stray_number,
        filled_cells: Reverse(width(row)),
        cells: Reverse(row.headings.len()),
    }
}

/// How many of the row's cells are filled in.
fn width(row: &Candidate) -> usize {
    let headings = row.headings.iter();
    headings.filter(|heading| !heading.is_empty()).count()
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, RUNNING, only_fault, running_totals};

    #[test]
    fn what_surrounds_the_games_changes_nothing() {
        let mut header = HEADER.trim().to_owned();
        for ball in 1..=200 {
            header += &format!(",Frame{}Ball{ball}Pins", ball % 10 + 1);
        }
        let row = ROW.trim().to_owned() + &",\"4\n5\"".repeat(200);
        let sheet = format!("sep=,\nTotal,4100\n\n{header}\n,,,\n{row}\n{header}\n");
        assert_eq!(running_totals(&sheet), [RUNNING]);
    }

    #[test]
    fn a_header_that_skips_a_frame_is_refused() {
        let fault = only_fault(&format!("{}{ROW}", HEADER.replace(",5,", ",Five,")));
        assert!(fault.text.contains("no column for frame 5"), "{fault:?}");
    }

    #[test]
    fn a_header_that_names_a_frame_twice_is_refused() {
        let fault = only_fault(&format!("{}{ROW}", HEADER.replace(",5,", ",4,")));
        assert!(fault.text.contains("two columns"), "{fault:?}");
    }

    #[test]
    fn a_sheet_with_nothing_to_score_is_told_which_headings_are_read() {
        let fault = only_fault("Name,Pins\nAnn,167\n");
        assert!(fault.text.contains("`f1_t1`"), "{fault:?}");
    }
}
