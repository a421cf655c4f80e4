//! Reads bowling games or Scrabble results from a spreadsheet that was saved as CSV or TSV.
//!
//! ```text
//! Name,Date,Game 1,Game 2,Series
//! Ann,2026-03-14,150,167,317
//! Bob,2026-03-14,140,133,273
//! ```
//!
//! The reader makes the same lines of the AST that a `.game` file would give, in these steps:
//!
//! 1. `records` splits the text into rows and cells, and `cell` reads what one cell holds.
//! 2. `header` finds the row that names the columns, by trying each `candidate`. `roles` makes its
//!    `layout` from the user's `choice`, from each `heading`, and from a `sample` of the rows, by
//!    which `numbered` tells games from frames. `refusal`, `two_rows` and `turns` turn down a
//!    sheet that would be misread, `unread` warns of columns that are left out, and `description`
//!    says how the rest are read.
//! 3. `later_headers` leaves out other tables, and `row` looks up a row's cells by role. From them
//!    `entries` reads the games, `bowler` reads who bowled them, and `summary` recognises a row that
//!    only adds up others. `absence` finds who was away, and `quotes` a stray quote. `lines` puts
//!    these together as the lines of one row.
//! 4. `night` gathers the rows that follow one another with one date and place under one header,
//!    and `roster` settles the team and the handicap of each of their games. `grouping` warns of
//!    a team or a date that is written once for several rows.
//!
//! The `mode` says whether the sheet is a season. Then `week` and `meetings` read each night's
//! number and its matches, and `stand_in` the games that nobody bowled. Where a row is one
//! game, `line_ups` makes series of the rows.
//! A sheet of Scrabble scores leaves steps 3 and 4 to `results`.

mod above_header;
mod absence;
mod bowler;
mod candidate;
mod cell;
mod choice;
#[cfg(test)]
mod column_tests;
#[cfg(feature = "cli")]
mod description;
mod entries;
mod grouping;
mod header;
mod heading;
mod later_headers;
mod layout;
mod line_ups;
mod lines;
mod meetings;
mod mode;
mod night;
mod numbered;
mod quotes;
mod records;
mod refusal;
mod results;
mod roles;
mod roster;
mod row;
mod sample;
mod season_columns;
#[cfg(test)]
mod season_tests;
mod stand_in;
mod summary;
mod suspect_columns;
#[cfg(test)]
mod testing;
mod turns;
mod two_rows;
mod unread;
mod week;

use std::sync::Arc;

pub use choice::{ChosenRole, ColumnChoice};
pub use header::TOP_ROWS;
pub(super) use heading::normalized;
pub use layout::Layout;
pub use mode::{Purpose, SheetMode, TeamLookup};
pub use night::NightKey;
pub(super) use records::{Record, Separator};
pub use sample::SAMPLE_ROWS;

use self::layout::Shape;
use super::line::{Line, Role};
use crate::source::Source;

/// Reads the rows of `source` from the offset `rows_start` on. That is above 0 only in the text
/// that holds the header row, which is where the warnings about the columns go. The first rows
/// are left out if they are `in_other_table`, under a header that an earlier text ended with.
pub fn read(
    source: &Arc<Source>,
    layout: &Layout,
    rows_start: usize,
    mut in_other_table: bool,
) -> Vec<Line> {
    let mut lines = Vec::new();
    if rows_start > 0 {
        for warning in &layout.warnings {
            let span = warning.location.span;
            let warning = warning.clone().moved(source.at(span));
            lines.push(Line::unread(span, Role::Stray, warning));
        }
    }
    let records = layout.own_records(source, rows_start, &mut in_other_table);
    lines.append(&mut match layout.shape {
        Shape::Results(listing) => results::read(source, layout, &records, listing),
        _ => night::read(source, layout, &records),
    });
    lines
}
