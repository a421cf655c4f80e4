//! Runs each file in `tests/cases/`, whose comments say what its lines must give.
//!
//! ```text
//! X 7/ 92 X   # error too-many-pins 2; gives error
//! ```
//!
//! A comment at the end of a line holds annotations, with `; ` between them. `error CODE TEXT` and
//! `warning CODE TEXT` each ask for a diagnostic that points at TEXT on that line, and `gives LINE`
//! asks for the next line of the plain output. Nothing else may appear, and any other annotation
//! fails its case. A comment on a line of its own is only for the reader.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::{Folder, files_in, project};
use miette::Diagnostic as _;
use scoresheet::{Diagnostic, Scorer};
use similar::TextDiff;

/// What a case gives, or should give.
#[derive(Default)]
struct Outcome {
    /// A line for each diagnostic, such as `7: error too-many-pins 2`.
    faults: String,
    /// The output of `score --format plain`.
    results: String,
}

/// The comment at the end of a line. A `#` inside quotes starts none.
fn trailing_comment(line: &str) -> Option<&str> {
    if line.trim_start().starts_with('#') {
        return None;
    }
    for (start, _) in line.match_indices(" #") {
        let quotes_before = line[..start].matches('"').count();
        if quotes_before.is_multiple_of(2) {
            return Some(line[start + " #".len()..].trim_start());
        }
    }
    None
}

/// What the annotations of a case ask for.
fn wanted_outcome(text: &str) -> Result<Outcome, String> {
    let mut wanted = Outcome::default();
    for (number, line) in (1..).zip(text.lines()) {
        let Some(comment) = trailing_comment(line) else {
            continue;
        };
        for annotation in comment.split("; ") {
            match annotation.split_once(' ') {
                Some(("gives", result)) => wanted.results += &format!("{result}\n"),
                Some(("error" | "warning", _)) => {
                    wanted.faults += &format!("{number}: {annotation}\n")
                }
                _ => {
                    return Err(format!(
                        "line {number}: `{annotation}` is not an annotation"
                    ));
                }
            }
        }
    }
    Ok(wanted)
}

fn found_outcome(text: &str) -> Outcome {
    let mut faults = String::new();
    for fault in Scorer::new().score_str("case.game", text).diagnostics() {
        faults += &describe(fault, text);
    }
    // Only the program writes the plain output, which has a line even for a game with no score.
    let results = Folder::new().pipe("score --format plain", text).out;
    Outcome { faults, results }
}

/// A diagnostic in the words of an annotation. One that gives no advice matches no annotation.
fn describe(fault: &Diagnostic, text: &str) -> String {
    let number = fault.line();
    let line = text.lines().nth(number - 1).unwrap_or_default();
    let from_column: String = line.chars().skip(fault.column() - 1).collect();
    let mut labels = fault.labels().into_iter().flatten();
    let length = labels
        .find(|label| label.primary())
        .map_or(0, |label| label.len());
    let marked = from_column.get(..length).unwrap_or(&from_column);

    let severity = if fault.is_error() { "error" } else { "warning" };
    let lack = if fault.help().is_none() {
        " (with no help)"
    } else {
        ""
    };
    format!("{number}: {severity} {} {marked}{lack}\n", fault.code())
}

fn compare(wanted: &str, found: &str) -> Result<(), String> {
    if wanted == found {
        return Ok(());
    }
    let diff = TextDiff::from_lines(wanted, found);
    Err(diff.unified_diff().header("wanted", "found").to_string())
}

/// Runs one case, and says what is wrong if it fails.
fn run_case(text: &str) -> Result<(), String> {
    let wanted = wanted_outcome(text)?;
    let found = found_outcome(text);
    compare(&wanted.faults, &found.faults)?;
    compare(&wanted.results, &found.results)
}

#[test]
fn every_case_gives_what_its_comments_say() {
    let paths = files_in(&project().join("tests/cases"));
    assert!(!paths.is_empty());
    let mut failures = String::new();
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        // A panic is caught so that it too is reported under the name of its case.
        let result = std::panic::catch_unwind(|| run_case(&text));
        if let Err(reason) = result.unwrap_or_else(|_| Err("it panicked".into())) {
            failures += &format!("{} fails:\n{reason}\n", path.display());
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_misspelt_annotation_fails_its_case() {
    assert_eq!(
        run_case("Ann: = 100  # gives 100; eror wrong-total 100"),
        Err("line 1: `eror wrong-total 100` is not an annotation".into())
    );
}

#[test]
fn a_diagnostic_that_no_annotation_asks_for_fails_its_case() {
    let reason = run_case("Ann: X X 9  # gives 29").unwrap_err();
    assert!(
        reason.contains("+1: warning unfinished-game 9\n"),
        "{reason}"
    );
}

#[test]
fn a_wrong_result_fails_its_case() {
    let reason = run_case("Ann: = 100  # gives 101").unwrap_err();
    assert!(reason.contains("-101\n+100\n"), "{reason}");
}
