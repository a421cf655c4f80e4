//! What tidying does to one line.
//!
//! The old sides of a file's rewrites, joined in order, are the file as it was read, and the new
//! sides are the tidy file.

/// One line before and after tidying, each with its line end.
pub struct Rewrite {
    /// The line as it was read. It is empty if tidying adds the line.
    pub old: String,
    /// The tidy line. It is empty if tidying removes the line.
    pub new: String,
}

#[cfg(feature = "cli")]
impl Rewrite {
    pub fn is_change(&self) -> bool {
        self.old != self.new
    }
}

/// The line without its LF, CRLF or CR.
pub fn without_line_end(line: &str) -> &str {
    line.trim_end_matches(['\r', '\n'])
}
