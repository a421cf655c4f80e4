//! Reads bowling games from a spreadsheet that was saved as CSV or TSV.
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
//! 2. `header` finds the row that names the columns. `heading` says what one name means, and
//!    `layout` gives every column its role.
//! 3. `row` looks up a row's cells by role. From them `entries` reads the games, `bowler` reads
//!    who bowled them, and `summary` recognises a row that only adds up others. `lines` puts these
//!    together as the lines of one row.
//! 4. `night` gathers the rows that follow one another with one date and place under one header.

mod bowler;
mod cell;
mod entries;
mod header;
mod heading;
mod layout;
mod lines;
mod night;
mod records;
mod row;
mod summary;
#[cfg(test)]
mod testing;

pub use header::TOP_ROWS;
pub(super) use heading::normalized;
pub use layout::Layout;
pub use night::{NightKey, read};
pub(super) use records::{Record, Separator};
