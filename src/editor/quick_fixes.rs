//! The edits that would mend a document's mistakes, such as `place` for `plcae`.

use super::diagnostics::Diagnostic;
use super::document::Document;
use super::position::{Edit, Position, Range};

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
                let Some(remedy) = self.remedy(fault) else {
                    continue;
                };
                let location = &fault.location;
                let line = Position::of(&location.source, location.span.start()).line;
                if !range.touches_line(line) {
                    continue;
                }
                fixes.push(QuickFix {
                    title: remedy.title,
                    edit: remedy.edit,
                    diagnostic: self.diagnostic(section, fault),
                });
            }
        }
        fixes
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::testing::{codes, open, range};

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
                "scrabble\nAnn: 8D JAUNT\nBob: H8 TOWEL\nAnn: 5E PIR(A)TE\n",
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
    fn a_row_on_a_line_of_its_own_is_put_in_its_block() {
        let cases = [
            ("scrabble\nQ = 8", "letters { Q = 8 }"),
            ("scrabble\nq, z=8", "letters { q, z=8 }"),
            ("scrabble\n10 points: Q, Z", "letters { 10 points: Q, Z }"),
            ("Q Z = 8", "letters { Q Z = 8 }"),
            ("scrabble\nbingo 35", "rules { bingo = 35 }"),
            ("scrabble\nending.gain = 2", "rules { ending.gain = 2 }"),
            ("bingo = 35", "rules scrabble { bingo = 35 }"),
            ("bowling\nFrames = 5", "rules { frames = 5 }"),
            ("bowling\nwins low", "rules { wins = \"low\" }"),
            ("frames 5", "rules bowling { frames = 5 }"),
        ];
        for (text, block) in cases {
            let mut document = open(text);
            assert_eq!(codes(&document), ["unknown-keyword"], "{text}");
            let fix = document.quick_fixes(range(0, 0, 1, 0)).remove(0);
            assert_eq!(fix.edit.text, block);
            document.edit(&[fix.edit]);
            let faults = document.diagnostics();
            assert!(
                faults.iter().all(|fault| fault.code == "no-games"),
                "{faults:?}"
            );
        }
    }

    #[test]
    fn a_row_below_the_start_of_play_has_no_quick_fix() {
        let document = open("scrabble\nAnn: pass\nQ = 8\n");
        assert_eq!(document.quick_fixes(range(2, 0, 2, 0)), []);
    }

    #[test]
    fn a_fault_on_another_line_is_not_offered() {
        let document = open("bowling\nplcae Riverside\n");
        assert_eq!(document.quick_fixes(range(0, 0, 0, 7)), []);
    }
}
