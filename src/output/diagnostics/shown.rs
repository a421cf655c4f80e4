//! Puts a diagnostic into the shape that miette draws: a wrapped message, an excerpt of the source
//! with labels, and one block of help.

use std::fmt::{self, Display};

use super::excerpt::Excerpt;
use super::wrap::wrap;
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::text::printable;

/// The room for a message in 80 columns, after the mark that miette puts before it.
const MESSAGE_WIDTH: usize = 76;
/// The room for help in 80 columns, after miette's `  help: `.
const HELP_WIDTH: usize = 72;

/// A diagnostic that is ready to be drawn. No character in it can act on a terminal.
#[derive(Debug)]
pub struct Shown {
    code: Code,
    severity: Severity,
    message: String,
    help: Option<String>,
    excerpt: Excerpt,
}

impl Shown {
    /// Copies what is needed from the diagnostic and its sources.
    pub fn new(fault: &Diagnostic) -> Self {
        Self {
            code: fault.code,
            severity: fault.severity,
            message: wrap(&fault.message_with_cell(), MESSAGE_WIDTH),
            help: detail_and_help(fault),
            excerpt: Excerpt::new(fault),
        }
    }
}

/// The detail with its lines as they are, and then the wrapped help. miette has one place for both.
fn detail_and_help(fault: &Diagnostic) -> Option<String> {
    let mut lines = Vec::new();
    if let Some(detail) = &fault.detail {
        for line in detail.split('\n') {
            lines.push(printable(line).into_owned());
        }
        // A detail of several lines is set off from the help by an empty one.
        if lines.len() > 1 {
            lines.push(String::new());
        }
    }
    if let Some(help) = &fault.help {
        lines.push(wrap(help, HELP_WIDTH));
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

impl Display for Shown {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Shown {}

impl miette::Diagnostic for Shown {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.code.name()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt.labels()))
    }
}
