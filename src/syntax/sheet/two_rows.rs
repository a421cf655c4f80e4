//! Refuses a header that takes two rows, as when `Frame 1` is merged over `Ball 1` and `Ball 2`.
//!
//! Only one row is read as the header, so the columns that need both would be misread.

use pest::Parser;

use super::candidate::Candidate;
use super::heading::{Part, names_a_field, normalized};
use super::later_headers::{LaterHeader, fills_a_score};
use super::records::{Rule, SheetParser};
use super::row::Row;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Location;

/// Refuses a header whose lower half is the row below it.
pub fn check_below(header: &Candidate) -> Result<(), Diagnostic> {
    let Some(record) = header.sample.records().first() else {
        return Ok(());
    };
    let row = header.layout.row(header.source, record);
    let renames_scores = LaterHeader::of(&row) == Some(LaterHeader::Other) && fills_a_score(&row);
    if renames_scores || numbers_merged_columns(header, &row) {
        let help = "join the two rows into one, with headings such as `Game 1`, `Frame 1` or \
                    `Frame 1 Ball 2`";
        return Err(refusal(row.source.at(record.span)).help(help));
    }
    Ok(())
}

/// The fault of a header that repeats a heading at `index`, if the row above tells the two apart.
pub fn above_repeat(header: &Candidate, index: usize) -> Option<Diagnostic> {
    let group = *header.above.last()?.cells.get(index)?;
    let help = "a row is read as one bowler's night: move each group of columns below the first, \
                and say in a column such as `Week` or `Name` what the upper row says";
    let label = format!("only this tells one {} from another", header.label(index));
    (!group.is_empty()).then(|| refusal(header.source.at(group)).label(label).help(help))
}

/// Whether `row` holds only headings, and counts off columns of play that share one heading above.
fn numbers_merged_columns(header: &Candidate, row: &Row) -> bool {
    let mut previous = 0;
    let mut is_play = false;
    let mut has_merged_column = false;
    for (index, &cell) in row.record.cells.iter().enumerate() {
        let name = normalized(row.source.slice(cell));
        match column_number(&name) {
            Some(1) => {
                previous = 1;
                is_play = may_hold_play(header, index, &name);
            }
            Some(number) if number == previous + 1 => {
                previous = number;
                has_merged_column |= is_play && continues_heading(&header.headings, index);
            }
            None if cell.is_empty() || names_a_field(&name) => {}
            _ => return false,
        }
    }
    has_merged_column
}

/// Whether the column at `index`, with the heading `lower` in its second row, may be one of balls
/// or games. Others, such as those under `Points`, are not read, and so cannot be misread.
fn may_hold_play(header: &Candidate, index: usize, lower: &str) -> bool {
    let layout = &header.layout;
    let Some(column) = layout.columns.get(index) else {
        return false;
    };
    let joined = normalized(&column.heading).trim_end_matches('s').to_owned() + lower;
    let names_part = Part::named(lower).is_some() || Part::named(&joined).is_some();
    column.role.is_play() || !layout.has_scores() || (layout.parts.is_empty() && names_part)
}

/// The number in a normalized heading such as `ball2`.
fn column_number(name: &str) -> Option<usize> {
    let mut pairs = SheetParser::parse(Rule::lower_heading, name).ok()?;
    pairs.next()?.as_str().parse().ok()
}

/// Whether the heading at `index` is empty or repeats its neighbour, as a merged cell is saved.
fn continues_heading(headings: &[String], index: usize) -> bool {
    let heading = headings.get(index);
    heading.is_none_or(|heading| heading.is_empty() || headings[..index].last() == Some(heading))
}

fn refusal(location: Location) -> Diagnostic {
    let message = "this sheet's header takes two rows, but only one can be read";
    Diagnostic::new(Code::BadLine, location, message)
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{only_fault, totals};

    #[test]
    fn a_header_of_two_rows_is_refused_for_that_cause() {
        for header in [
            "Name,Games,,,Total\n,1,2,3,",
            "Name,Game,Game,Game,Total\n,1,2,3,",
            "Name,Scores,,,Series\n,Game 1,Game 2,Game 3,",
            "Name,Frame 1,,Frame 2,\n,Ball 1,Ball 2,Ball 1,Ball 2",
            "Name,1,,2,,3,\n,1,2,1,2,1,2",
            "Name,Opening,,Closing,\n,Ball 1,Ball 2,Ball 1,Ball 2",
            "Name,Game 1,,Game 2,\nBowler,Score,Hdcp,Score,Hdcp",
            ",Week 1,,Week 2,\nName,G1,G2,G1,G2",
            "Name,Week 1,,Week 2,\n,G1,G2,G1,G2",
        ] {
            let fault = only_fault(&format!("{header}\nAnn,151,162,173,486\n"));
            assert!(fault.text.contains("takes two rows"), "{header} {fault:?}");
        }
    }

    #[test]
    fn two_rows_are_no_fault_if_one_of_them_names_every_score() {
        for sheet in [
            ",Game,Game,Game,\nName,1,2,3,Total\nAnn,151,162,173,486\n",
            "Name,G1,G2,G3,Points,,\n,,,,1,2,3\nAnn,151,162,173,1,0,1\n",
            "Name,G1,,G2,,G3\n,Scratch,Hdcp,Scratch,Hdcp,Scratch\nAnn,151,9,162,9,173\n",
        ] {
            assert_eq!(totals(sheet), [151, 162, 173], "{sheet}");
        }
    }
}
