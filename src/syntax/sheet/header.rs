//! Finds the row that names a sheet's columns, and with it the sheet's separator.
//!
//! People put titles and summaries above their headings, so each row near the top is tried as the
//! header under each separator. The likeliest of those that name something to score is taken.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::layout::{ColumnRole, Layout};
use super::records::{Record, Separator};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span, line_length, lines};
use crate::text::clip;

/// How many lines from the top of a sheet are searched for its header.
pub const TOP_ROWS: usize = 100;

/// What a sheet's header row says about the rows below it.
pub struct HeaderRow {
    pub layout: Layout,
    /// The offset at which the header row ends.
    pub end: usize,
}

impl Layout {
    /// Whether a row of `source` is meant as a header, even if [`Self::find`] refuses it.
    pub fn is_named_in(source: &Arc<Source>) -> bool {
        !candidates(source).is_empty()
    }

    /// Finds the header row of the sheet in `source`.
    pub fn find(source: &Arc<Source>) -> Result<HeaderRow, Diagnostic> {
        let Some(header) = candidates(source).into_iter().min_by_key(Candidate::rank) else {
            return Err(no_header(source));
        };
        header.check_parts(source)?;
        Ok(HeaderRow {
            layout: header.layout,
            end: header.record.span.end(),
        })
    }
}

/// A row that could be the header, with the layout that it would give the sheet.
struct Candidate {
    record: Record,
    layout: Layout,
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
    Doubtful { known_columns: Reverse<usize> },
}

/// Every row near the top that, under some separator, names a column of balls or totals.
fn candidates(source: &Source) -> Vec<Candidate> {
    let top_length: usize = lines(source.text()).take(TOP_ROWS).map(str::len).sum();
    let top = &source.text()[..top_length];
    let mut candidates = Vec::new();
    for separator in Separator::ALL {
        for record in separator.records(top, 0) {
            let layout = Layout::from_header(source, &record, separator);
            if layout.has_scores() {
                candidates.push(Candidate { record, layout });
            }
        }
    }
    candidates
}

impl Candidate {
    fn rank(&self) -> Rank {
        let mut known = 0;
        let mut has_stray_number = false;
        for column in &self.layout.columns {
            if column.role != ColumnRole::Other {
                known += 1;
            } else if column.heading.parse::<f64>().is_ok() {
                has_stray_number = true;
            }
        }
        let known_columns = Reverse(known);
        if known > 1 && !has_stray_number {
            Rank::Likely {
                start: self.record.span.start(),
                known_columns,
            }
        } else {
            Rank::Doubtful { known_columns }
        }
    }

    /// Refuses a header that names a part twice or skips a frame, since every row would be misread.
    fn check_parts(&self, source: &Arc<Source>) -> Result<(), Diagnostic> {
        let mut seen = HashSet::new();
        let mut next_frame = 0;
        for column in &self.layout.parts {
            let location = source.at(self.record.cells[column.index]);
            if !seen.insert(column.part) {
                let heading = &self.layout.columns[column.index].heading;
                let message = format!("two columns are named `{}`", clip(heading));
                return Err(Diagnostic::new(Code::BadLine, location, message)
                    .help("rename or remove one of them"));
            }
            let Some(frame) = column.part.frame_of_balls() else {
                continue;
            };
            if frame > next_frame {
                let message = format!("this sheet has no column for frame {}", next_frame + 1);
                return Err(Diagnostic::new(Code::BadLine, location, message)
                    .help("add it, and name it like this one"));
            }
            next_frame = frame + 1;
        }
        Ok(())
    }
}

/// The fault of a sheet with no header. It points at the first line that is not blank.
fn no_header(source: &Arc<Source>) -> Diagnostic {
    let rest = source.text().trim_start();
    let start = source.text().len() - rest.len();
    let length = line_length(rest.as_bytes());
    let location = source.at(Span::new(start, start + length));
    let message = "this sheet has no column of balls or totals";
    let help = format!(
        "one of its first {TOP_ROWS} rows must name the columns, between commas, semicolons or \
         tabs: frames (`1`, `F1` or `Frame 1`), balls (`f1_t1` or `Frame1Ball1`), a whole game \
         (`frames`, `balls` or `rolls`), a series (`Game 1` or `G1`), or `total` or `score`"
    );
    Diagnostic::new(Code::BadLine, location, message).help(help)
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
