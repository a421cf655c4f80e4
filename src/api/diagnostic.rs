//! A fault, as library users see it.

use std::fmt::{self, Display};

use crate::output::diagnostics::Shown;

/// An error or a warning. It is a [`miette::Diagnostic`] that carries its own source lines.
#[derive(Debug)]
pub struct Diagnostic {
    file: String,
    code: &'static str,
    is_error: bool,
    line: usize,
    column: usize,
    message: String,
    shown: Shown,
}

impl Diagnostic {
    pub(super) fn new(fault: crate::diagnostic::Diagnostic) -> Self {
        let at = fault.location.start();
        Self {
            file: fault.location.source.name().into(),
            code: fault.code.name(),
            is_error: fault.is_error(),
            line: at.line,
            column: at.column,
            message: crate::text::printable(&fault.message).into_owned(),
            shown: Shown::new(&fault),
        }
    }

    /// A stable name such as `"too-many-pins"`. Later versions may add more.
    pub fn code(&self) -> &str {
        self.code
    }

    /// False for a warning.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The file that the fault is in: the one that was scored, or a rule table.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// From 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// From 1, in characters.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// The message, on one line.
impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Diagnostic {}

impl miette::Diagnostic for Diagnostic {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        self.shown.code()
    }

    fn severity(&self) -> Option<miette::Severity> {
        self.shown.severity()
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        self.shown.help()
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        self.shown.source_code()
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        self.shown.labels()
    }
}
