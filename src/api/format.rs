//! Tidies the text of a `.game` file, as `scoresheet fmt` does.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use super::diagnostic::Diagnostic;
use super::scorer::Scorer;
use crate::format::Tidier;
use crate::syntax::format_of;

impl Scorer {
    /// Lines up the names, frames and written scores of a `.game` file. No result changes, and no
    /// comment is lost.
    ///
    /// ```
    /// let tidy = scoresheet::Scorer::new().format("night.game", "bowling\nAnn:   X 7/\n")?;
    /// assert_eq!(tidy, "bowling\nAnn: X 7/\n");
    /// # Ok::<(), scoresheet::FormatError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is in another format, or has a line that cannot be read.
    pub fn format(&self, name: &str, text: &str) -> Result<String, FormatError> {
        // Reading from memory cannot fail, so the tidier's only error is to refuse the format.
        let other_format = |_: io::Error| FormatError::OtherFormat;
        let path = Path::new(name);
        let mut tidier = Tidier::new(&self.engine, path, format_of(path), text.as_bytes())
            .map_err(other_format)?;

        let mut tidy = String::new();
        if tidier.has_utf8_mark() {
            tidy.push('\u{FEFF}');
        }
        let mut faults = Vec::new();
        while let Some(step) = tidier.next_step().map_err(other_format)? {
            faults.extend(step.faults);
            for rewrite in step.rewrites {
                tidy.push_str(&rewrite.new);
            }
        }
        if !faults.is_empty() {
            return Err(FormatError::Unreadable(Diagnostic::wrap_all(faults)));
        }
        Ok(tidy)
    }
}

/// Why [`Scorer::format`] leaves a text as it is.
#[derive(Debug)]
#[non_exhaustive]
pub enum FormatError {
    /// The text is GCG or a spreadsheet. [`Scorer::convert`] can make a `.game` file of it.
    OtherFormat,
    /// Some lines cannot be read, and these are their faults.
    Unreadable(Vec<Diagnostic>),
}

impl Display for FormatError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherFormat => write!(formatter, "only .game files are tidied"),
            Self::Unreadable(faults) => match faults.first() {
                Some(first) => write!(formatter, "line {} cannot be read", first.line()),
                None => write!(formatter, "the text cannot be read"),
            },
        }
    }
}

impl std::error::Error for FormatError {}
