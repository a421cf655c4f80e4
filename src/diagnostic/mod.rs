//! The one shape that every stage gives to a fault in a game, a rule table or a flag.
//!
//! A [`Diagnostic`] says what is wrong and where, and may add labels, advice and an edit that mends
//! it. The wording stays beside the check that finds the fault, which builds it like this:
//!
//! ```text
//! Diagnostic::new(Code::WrongTotal, location, "the total is 167, not 176")
//!     .off_by(9)
//!     .help("write `167`")
//!     .fix("167")
//! ```
//!
//! `output::diagnostics` writes diagnostics out.

mod cause;
mod code;
mod fault;
mod reported;

pub use cause::Cause;
pub use code::{Code, Severity};
pub use fault::{Diagnostic, Fix, Label};
pub use reported::Reported;
