//! Reads bowling games from a workbook: an `.xlsx`, `.xlsm`, `.xls` or `.ods` file.
//!
//! Each worksheet is turned into the text that saving it as CSV would give, with one line for each
//! row, and from there on it is read like any other sheet. The steps are these:
//!
//! 1. `archive`, `ods_size` and `xls_size` measure the file. calamine sets aside as much memory as
//!    a file asks for, so one that asks for too much is refused before calamine sees it.
//! 2. `cells` has calamine read the cells, and `worksheet` writes them as text.
//!
//! `refusal` has the reasons for which a whole workbook is not read, and `remarks` names the parts
//! of one that are not.

mod archive;
mod cells;
mod ods_size;
mod refusal;
pub mod remarks;
mod worksheet;
mod xls_size;

use std::path::Path;

pub use cells::read;
pub use worksheet::{UNSAVED, Worksheet};

/// Whether a file's extension is that of a workbook.
pub fn is_workbook(path: &Path) -> bool {
    let Some(extension) = path.extension() else {
        return false;
    };
    ["xlsx", "xlsm", "xls", "ods"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
