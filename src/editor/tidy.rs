//! What `scoresheet fmt` would do to a document, as edits that leave its tidy lines alone.

use super::document::Document;
use super::position::{Edit, Position, Range, columns};
use crate::format::{Rewrite, Tidier};

impl Document {
    /// An edit for each untidy line, or else a sentence that says why the file is left as it is.
    /// All the ranges are in the text as it stands, so make the edits from the last to the first.
    pub fn tidy(&self) -> Result<Vec<Edit>, String> {
        let refusal = |reason| format!("This file is not tidied: {reason}");
        // A byte-order mark that the editor has left in the text stays there, and takes a column.
        let (mut start, text) = match self.text().strip_prefix('\u{FEFF}') {
            Some(rest) => (Position::new(0, 1), rest),
            None => (Position::new(0, 0), self.text()),
        };
        let file = &self.file;
        let tidier = Tidier::new(&file.engine, &file.path, Some(file.format), text.as_bytes());
        let mut tidier = tidier.map_err(refusal)?;

        let mut edits = Vec::new();
        while let Some(step) = tidier.next_step().map_err(refusal)? {
            if let Some(fault) = step.faults.first() {
                let line = fault.location.start().line;
                return Err(format!(
                    "This file is not tidied, since line {line} cannot be read"
                ));
            }
            for Rewrite { old, new } in step.rewrites {
                let end = position_after(start, &old);
                if old != new {
                    let range = Range::new(start, end);
                    edits.push(Edit { range, text: new });
                }
                start = end;
            }
        }
        Ok(edits)
    }
}

/// Where a line that starts at `start` is followed by the next.
fn position_after(start: Position, line: &str) -> Position {
    if line.ends_with(['\r', '\n']) {
        Position::new(start.line + 1, 0)
    } else {
        Position::new(start.line, start.column + columns(line))
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::testing::{edit, open, range};

    #[test]
    fn only_untidy_lines_are_edited() {
        let edits = vec![edit(range(1, 0, 1, 6), "Å😀: X\n")];
        assert_eq!(open("bowling\nÅ😀 :X").tidy(), Ok(edits));
    }

    #[test]
    fn a_byte_order_mark_stays() {
        let edits = vec![edit(range(0, 1, 1, 0), "bowling\n")];
        assert_eq!(open("\u{FEFF}BOWLING\n").tidy(), Ok(edits));
    }

    #[test]
    fn a_line_that_cannot_be_read_is_named() {
        let reason = open("bowling\nAnn: X =\n").tidy().unwrap_err();
        assert!(reason.contains("line 2"), "{reason}");
    }
}
