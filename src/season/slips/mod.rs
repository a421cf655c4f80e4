//! The slips that a season of either game can have, which show only when its nights are side by side.

pub mod similar;
pub mod size;
pub mod strays;
pub mod weeks;

use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::source::Location;

/// A `bad-match` that costs no points, since what is written may well be meant.
pub fn doubt(location: Location, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::BadMatch, location, message).severity(Severity::Warning)
}
