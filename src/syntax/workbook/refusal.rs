//! The reasons for which a whole workbook is not read, and the diagnostic that each one gets.

use std::sync::Arc;

use calamine::{OdsError, XlsError, XlsxError};

use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::{Source, Span};

/// Why a workbook is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The file is text, such as CSV, under the name of a workbook.
    Text,
    /// The file is of some other kind, or is damaged.
    Unreadable,
    /// The file cannot be opened without a password.
    Encrypted,
    TooLarge(Excess),
}

/// What a workbook has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    FileBytes,
    UnpackedBytes,
    /// The shared texts, the styles or another of the parts that are held in memory whole.
    Tables,
    Worksheets,
    Rows,
    /// The cells, of which this format may have so many.
    Cells(u64),
    Text,
    /// The text of one row.
    RowText,
}

impl From<Excess> for Refusal {
    fn from(excess: Excess) -> Self {
        Self::TooLarge(excess)
    }
}

impl Refusal {
    /// The fault of the file called `name`.
    pub fn diagnostic(self, name: Arc<str>) -> Diagnostic {
        let location = Source::new(name, String::new(), 1).at(Span::default());
        let not_read = |message: &str, help: &str| {
            Diagnostic::new(Code::NotText, location.clone(), message).help(help)
        };
        match self {
            Self::Text => not_read(
                "this file is named like a workbook, but it is plain text",
                "if it is CSV, rename it to end in `.csv`; or open it in a spreadsheet program \
                 and save it as `.xlsx`",
            ),
            Self::Unreadable => not_read(
                "this file is not a workbook, or it is damaged",
                "open it in a spreadsheet program, and save it as `.xlsx`, `.ods` or CSV",
            ),
            Self::Encrypted => not_read(
                "this workbook is locked with a password",
                "save a copy that has no password",
            ),
            Self::TooLarge(excess) => {
                let message = format!("this workbook is too large: {}", excess.description());
                Diagnostic::new(Code::TooLarge, location, message)
                    .help("save its worksheets as CSV, which can be of any size")
            }
        }
    }
}

impl Excess {
    fn description(self) -> String {
        match self {
            Self::FileBytes => format!(
                "the file has more than {} MiB",
                limits::WORKBOOK_BYTES >> 20
            ),
            Self::UnpackedBytes => format!(
                "it unpacks to more than {} MiB",
                limits::UNPACKED_BYTES >> 20
            ),
            Self::Tables => "its shared texts or its styles would take too much memory".into(),
            Self::Worksheets => format!("it has more than {} worksheets", limits::WORKSHEETS),
            Self::Rows => format!(
                "it has more than {} million rows",
                limits::WORKBOOK_ROWS / 1_000_000
            ),
            Self::Cells(limit) => format!(
                "it has more than {} million cells, counting the empty ones between the others",
                limit / 1_000_000
            ),
            Self::Text => format!(
                "its cells hold more than {} MiB of text",
                limits::WORKBOOK_TEXT_BYTES >> 20
            ),
            Self::RowText => format!(
                "one of its rows holds more than {} KiB of text",
                limits::LINE_BYTES >> 10
            ),
        }
    }
}

impl From<XlsxError> for Refusal {
    fn from(error: XlsxError) -> Self {
        match error {
            XlsxError::Password => Self::Encrypted,
            _ => Self::Unreadable,
        }
    }
}

impl From<XlsError> for Refusal {
    fn from(error: XlsError) -> Self {
        match error {
            XlsError::Password => Self::Encrypted,
            XlsError::CellLimitExceeded { .. } => Excess::Cells(limits::HELD_CELLS).into(),
            _ => Self::Unreadable,
        }
    }
}

impl From<OdsError> for Refusal {
    fn from(error: OdsError) -> Self {
        match error {
            OdsError::Password => Self::Encrypted,
            _ => Self::Unreadable,
        }
    }
}
