//! The law of advice: applying a diagnostic's fix removes that diagnostic, and leaves lines that can
//! be read.

use std::ops::RangeInclusive;
use std::path::Path;

use scoresheet::{Diagnostic, Edit, Position, Report};

/// The codes of a line that cannot be read.
const UNREADABLE: [&str; 2] = ["bad-line", "unknown-keyword"];

/// These are `bad-line` too, but are said of a line that has been read, when its game is scored.
const READ_BUT_INCOMPLETE: [&str; 6] = [
    "this grid has no squares in its first row",
    "this play needs a written score",
    "an absent bowler needs the score that counts for the team",
    "only a league can say what a vacancy scores",
    "this vacancy is in no team",
    "nobody has moved yet, so this needs a name",
];

/// Tries the first `most` fixes that a report offers for the file at `path`, each by itself.
/// `text` is what that file holds, and `score` scores the same games with another text in its place.
pub fn check(
    report: &Report,
    path: &Path,
    text: &str,
    most: usize,
    score: impl Fn(&str) -> Report,
) {
    let is_in_file = |fault: &&Diagnostic| Path::new(fault.file()) == path;
    let faults = report.diagnostics().iter().filter(is_in_file);
    let fixable = faults.filter_map(|fault| Some((fault, fault.fix()?)));
    for (fault, fix) in fixable.take(most) {
        if joins_line_ends(text, &fix) {
            continue;
        }
        let mended = apply(text, &fix);
        let later_report = score(&mended);
        for later in later_report.diagnostics().iter().filter(is_in_file) {
            let is_unreadable = UNREADABLE.contains(&later.code())
                && !READ_BUT_INCOMPLETE.contains(&later.message())
                && written_lines(&fix).contains(&later.line());
            assert!(
                !is_same(fault, later) && !is_unreadable,
                "{fix:?}\nis the fix of {fault:?},\nbut leaves {later:?}\nin {:?}",
                mended.lines().nth(later.line() - 1)
            );
        }
    }
}

/// The text with an edit made to it.
pub fn apply(text: &str, edit: &Edit) -> String {
    let (before, after) = around(text, edit);
    format!("{before}{}{after}", edit.text())
}

/// The text before and after what an edit replaces.
fn around<'a>(text: &'a str, edit: &Edit) -> (&'a str, &'a str) {
    // A byte order mark takes no column.
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    let before = &text[..offset_of(text, edit.range().start)];
    let after = &text[offset_of(text, edit.range().end)..];
    (before, after)
}

/// Emptying a line between a CR and a LF makes one line end of the two, so that the lines below get
/// other numbers and their faults cannot be told from the one that was mended.
fn joins_line_ends(text: &str, edit: &Edit) -> bool {
    let (before, after) = around(text, edit);
    edit.text().is_empty() && before.ends_with('\r') && after.starts_with('\n')
}

fn offset_of(text: &str, position: Position) -> usize {
    let mut rest = text;
    for _ in 1..position.line() {
        let end = rest.find(['\n', '\r']).expect("a fix is inside its file");
        let length = if rest[end..].starts_with("\r\n") {
            2
        } else {
            1
        };
        rest = &rest[end + length..];
    }
    let skipped = rest.chars().take(position.column() - 1);
    text.len() - rest.len() + skipped.map(char::len_utf8).sum::<usize>()
}

/// The lines that an edit writes on. Where it rewrites many, they may have had faults of their own
/// that it leaves alone, so only the first is counted.
fn written_lines(edit: &Edit) -> RangeInclusive<usize> {
    let first = edit.range().start.line();
    if edit.range().end.line() > first {
        return first..=first;
    }
    first..=first + edit.text().matches('\n').count()
}

fn is_same(first: &Diagnostic, second: &Diagnostic) -> bool {
    first.code() == second.code()
        && first.message() == second.message()
        && first.range().start == second.range().start
}
