//! A fault, as library users see it: in parts for an editor, and whole for miette to draw.

use std::fmt::{self, Display};
use std::ops::Range;

use super::into_text;
use super::position::{Edit, Position, range_of};
use crate::diagnostic::Diagnostic as Fault;
use crate::output::diagnostics::{self, Shown};
use crate::text::printable;

/// An error or a warning. It is a [`miette::Diagnostic`] that carries its own source lines.
///
/// Its code is stable, but its wording may change in any version.
///
/// ```
/// use scoresheet::{Position, Scorer};
///
/// let report = Scorer::new().score_str("night.game", "bowling\nAnn: XXXXXXXXXXXX = 290");
/// let problem = &report.diagnostics()[0];
/// assert_eq!(problem.code(), "wrong-total");
/// assert_eq!(problem.label(), Some("10 too low"));
/// assert_eq!(problem.range(), Position::new(2, 21)..Position::new(2, 24));
///
/// let fix = problem.fix().expect("the true total is known");
/// assert_eq!(fix.range(), problem.range());
/// assert_eq!(fix.text(), "300");
/// ```
pub struct Diagnostic {
    fault: Fault,
    /// The fault's message, with no character that could act on a terminal.
    message: String,
    /// The fault in the shape that miette draws.
    shown: Shown,
}

impl Diagnostic {
    fn new(fault: Fault) -> Self {
        Self {
            message: printable(&fault.message).into_owned(),
            shown: Shown::new(&fault),
            fault,
        }
    }

    pub(super) fn wrap_all(faults: Vec<Fault>) -> Vec<Self> {
        faults.into_iter().map(Self::new).collect()
    }

    /// A stable name such as `"too-many-pins"`. Later versions may add more.
    pub fn code(&self) -> &str {
        self.fault.code.name()
    }

    /// Whether this is an error, and not a warning.
    pub fn is_error(&self) -> bool {
        self.fault.is_error()
    }

    /// The file that the fault is in: the one that was scored, or a rule table.
    pub fn file(&self) -> &str {
        self.fault.location.source.name()
    }

    /// The name of the worksheet, if the fault is in a workbook. The line is then a row's number.
    pub fn worksheet(&self) -> Option<&str> {
        self.fault.location.source.worksheet()
    }

    /// The cell where the wrong text starts, such as `C7`, if the fault is in a workbook.
    pub fn cell(&self) -> Option<String> {
        self.fault.location.cell().map(|cell| cell.address)
    }

    /// The line where the wrong text starts, counted from 1.
    pub fn line(&self) -> usize {
        self.fault.location.start().line
    }

    /// The column where the wrong text starts, counted in characters from 1.
    pub fn column(&self) -> usize {
        self.fault.location.start().column
    }

    /// Where the wrong text starts and ends in [`file`](Self::file).
    pub fn range(&self) -> Range<Position> {
        range_of(&self.fault.location)
    }

    /// What is wrong, on one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A few words to show beside the wrong text.
    pub fn label(&self) -> Option<&str> {
        self.fault.label.as_deref()
    }

    /// The arithmetic or a drawing of the board, whose lines need a font of fixed width.
    pub fn detail(&self) -> Option<&str> {
        self.fault.detail.as_deref()
    }

    /// What to do about the fault, which the command shows as help. What to type is in backticks.
    // Under the name `help`, this would hide the method of `miette::Diagnostic` from its callers.
    pub fn advice(&self) -> Option<&str> {
        self.fault.help.as_deref()
    }

    /// An edit to [`file`](Self::file) that probably mends the fault, to offer as a quick fix.
    pub fn fix(&self) -> Option<Edit> {
        let fix = self.fault.fix.as_ref()?;
        let replaced = self.fault.location.source.at(fix.span);
        Some(Edit::new(range_of(&replaced), fix.text.clone()))
    }

    /// What the code means, with a wrong and a right example, in Markdown.
    pub fn explanation(&self) -> &str {
        self.fault.code.explanation()
    }

    /// The object that `scoresheet check --format json` prints, which has a wrong score's causes.
    pub fn to_json(&self) -> String {
        let mut line = Vec::new();
        diagnostics::json(&self.fault, &mut line);
        into_text(line.trim_ascii_end())
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Diagnostic")
            .field("file", &self.file())
            .field("code", &self.code())
            .field("is_error", &self.is_error())
            .field("line", &self.line())
            .field("column", &self.column())
            .field("message", &self.message)
            .finish_non_exhaustive()
    }
}

/// The message, on one line.
impl Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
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
