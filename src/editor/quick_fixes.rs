//! The edits that would mend a document's mistakes, such as `place` for `plcae`.

use super::diagnostics::Diagnostic;
use super::document::Document;
use super::position::{Edit, Position, Range};
use crate::text::clip;

/// An edit that probably mends one mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuickFix {
    /// What the edit does, in words for a menu.
    pub title: String,
    /// The edit to make.
    pub edit: Edit,
    /// The mistake that it mends.
    pub diagnostic: Diagnostic,
}

impl Document {
    /// The fixes of all the mistakes on the lines of a range, so the cursor need not be on one.
    pub fn quick_fixes(&self, range: Range) -> Vec<QuickFix> {
        let mut fixes = Vec::new();
        for section in self.sections_in(range) {
            for fault in self.faults_of(section) {
                let Some(fix) = &fault.fix else { continue };
                let source = &fault.location.source;
                let line = Position::of(source, fault.location.span.start()).line;
                if !self.file.holds(&fault.location) || !range.touches_line(line) {
                    continue;
                }
                fixes.push(QuickFix {
                    title: title(source.slice(fix.span), &fix.text),
                    edit: Edit {
                        range: Range::of(source, fix.span),
                        text: fix.text.clone(),
                    },
                    diagnostic: self.diagnostic(section, fault),
                });
            }
        }
        fixes
    }
}

fn title(old: &str, new: &str) -> String {
    if new.is_empty() {
        format!("Remove `{}`", clip(old))
    } else if old.is_empty() {
        format!("Add `{}`", clip(new))
    } else {
        format!("Change `{}` to `{}`", clip(old), clip(new))
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::testing::{open, range};

    #[test]
    fn each_quick_fix_mends_the_fault_on_the_last_line() {
        let cases = [
            ("bowling\nplcae Riverside\n", "Change `plcae` to `place`"),
            ("bowling\n😀: X X X X X X X X -X XXX\n", "Change `X` to `/`"),
            (
                "bowling\nscrabble\nAnn: 8D JAUNT +38\n",
                "Change `+38` to `+40`",
            ),
            (
                "scrabble\nAnn: 8D JAUNT\nBob: 8H TOWEL\nAnn: 5E PIR(A)TE\n",
                "Change `5E` to `E5`",
            ),
        ];
        for (text, title) in cases {
            let mut document = open(text);
            let line = text.lines().count() as u32 - 1;
            let fix = document.quick_fixes(range(line, 0, line, 0)).remove(0);
            assert_eq!(fix.title, title);
            document.edit(&[fix.edit]);
            assert_eq!(document.diagnostics(), [], "{text}");
        }
    }

    #[test]
    fn a_fault_on_another_line_is_not_offered() {
        let document = open("bowling\nplcae Riverside\n");
        assert_eq!(document.quick_fixes(range(0, 0, 0, 7)), []);
    }
}
