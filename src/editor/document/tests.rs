//! An edit scores only what it must, and that never shows in the answers.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::editor::testing::{SCRABBLE, edit, hints, open, range, try_open};
use crate::editor::{Document, Edit, Position};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;
use crate::scorecard::Scorecard;

/// A thousand different games of two lines each, below `top`.
fn season(top: &str) -> Document {
    let mut text = top.to_owned();
    for number in 0..1000 {
        text += &format!("bowling \"{number}\"\nAnn: = 100\n");
    }
    open(&text)
}

fn sections_scored_by(mut document: Document, edit: Edit) -> usize {
    let before = document.sections.clone();
    document.edit(&[edit]);
    let mut scored = document.sections;
    scored.retain(|new| {
        !before
            .iter()
            .any(|old| Arc::ptr_eq(&old.scores, &new.scores))
    });
    scored.len()
}

#[test]
fn a_new_line_scores_only_its_game() {
    let new_line = edit(range(501, 0, 501, 0), "Bob: = 1\n");
    assert_eq!(sections_scored_by(season(""), new_line), 1);
}

#[test]
fn a_new_line_in_the_first_game_scores_only_that_game() {
    let new_line = edit(range(1, 0, 1, 0), "Bob: = 1\n");
    assert_eq!(sections_scored_by(season(""), new_line), 1);
}

#[test]
fn a_comment_among_the_defaults_scores_no_game() {
    let comment = edit(range(0, 0, 0, 0), "# Fridays\n");
    assert_eq!(sections_scored_by(season("place Here\n"), comment), 1);
}

#[test]
fn a_game_with_a_fault_is_not_scored_again_while_it_stays_in_place() {
    let document = open("bowling\nAnn: = 1\nbowling\nAnn: X 56\n");
    assert_eq!(
        sections_scored_by(document, edit(range(1, 7, 1, 8), "2")),
        1
    );
}

#[test]
fn scores_follow_the_defaults() {
    let mut document = open(&format!("bowling\nAnn: = 150\n{SCRABBLE}"));
    let defaults = "player Ann handicap 20\nletters french\n";
    document.edit(&[edit(range(0, 0, 0, 0), defaults)]);
    let expected = [
        "3:10 total 150, 170 with handicap",
        "5:13 +40, total 40",
        "6:15 +15, total 15",
    ];
    assert_eq!(hints(&document), expected);
}

#[test]
fn a_message_names_the_line_to_which_an_earlier_play_has_moved() {
    let mut document = open("bowling\nscrabble\nAnn: 8D JAUNT\nBob: 8D JAUNTS +26\n");
    document.edit(&[edit(range(1, 0, 1, 0), "\n\n")]);
    let found = format!("{:?}", document.diagnostics());
    assert!(found.contains("JAUNT, line 5"), "{found}");
}

#[test]
fn an_emptied_document_has_nothing_to_show() {
    let mut document = open("3\nX 56\n");
    document.set_text(String::new());
    assert_eq!(document.diagnostics(), []);
}

#[test]
fn spreadsheets_and_rule_tables_are_not_opened() {
    assert!(try_open(MemoryFiles::new(), "a.csv", "").is_none());
    assert!(try_open(MemoryFiles::new(), "a.toml", "").is_none());
}

const PLAY: &str = "Ann: 8D JAUNT";

#[rustfmt::skip]
const LINES: &[&str] = &[
    "", "# aside", "2", "bowling", "bowling five-pin", "scrabble", "scrable", "X 7/", "Ann: X 56",
    "Bob: = 400", "Bob: = 100", PLAY, "Bob: pass", "Cy: H8", "players Ann, Bob", "players 9",
    "letters french", "letters none", "handicap 90% of 200", "date 1/2/2026", "dat", "order {", "}",
];

/// Up to two dozen edits, each of which puts in a line and may take one out.
fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let one = (0..12u32, 0..2u32, prop::sample::select(LINES));
    let one = one.prop_map(|(line, removed, text)| {
        edit(range(line, 0, line + removed, 0), &format!("{text}\n"))
    });
    prop::collection::vec(one, 1..24)
}

/// The line and the code of each fault that the engine finds in the whole text at once.
fn checked(text: &str) -> Vec<(usize, &'static str)> {
    let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
    let mut faults = Vec::new();
    for batch in engine.open(Path::new("a.game"), text.as_bytes()).unwrap() {
        let mut findings = batch.unwrap().score(&mut |_: &Scorecard| {});
        faults.extend(findings.faults);
        faults.extend(findings.count.finish());
    }
    let faults = faults.iter();
    faults
        .map(|fault| (fault.location.start().line, fault.code.name()))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_edits_it_agrees_with_a_fresh_start(edits in edits()) {
        let mut document = open("");
        for edit in edits {
            document.edit(&[edit]);
        }
        let fresh = open(document.text());
        prop_assert_eq!(document.diagnostics(), fresh.diagnostics(), "{}", fresh.text());
        prop_assert_eq!(hints(&document), hints(&fresh), "{}", fresh.text());
        prop_assert_eq!(document.outline(), fresh.outline(), "{}", fresh.text());
        for line in 0..12 {
            let position = Position::new(line, 3);
            prop_assert_eq!(document.hover(position), fresh.hover(position));
            prop_assert_eq!(document.completions(position), fresh.completions(position));
        }
    }

    #[test]
    fn it_finds_what_check_finds(edits in edits()) {
        let mut document = open("");
        document.edit(&edits);
        let text = document.text();
        let mut checked = checked(text);
        let mut found = Vec::new();
        for diagnostic in document.diagnostics() {
            let line = diagnostic.range.start.line as usize;
            let fault = (line + 1, diagnostic.code);
            // Only an editor checks the plays above a line that cannot be read.
            if checked.contains(&fault) || text.lines().nth(line) != Some(PLAY) {
                found.push(fault);
            }
        }
        for faults in [&mut found, &mut checked] {
            faults.sort_unstable();
            faults.dedup();
        }
        prop_assert_eq!(found, checked, "{}", text);
    }
}

#[test]
fn an_edit_inside_a_default_block_rescores_every_game() {
    let text = "letters {\nQ = 1\n}\nscrabble\nAnn: 8G QUIZ\n";
    let mut document = open(text);
    document.set_text(text.replace("Q = 1", "Q = 2"));
    assert_eq!(hints(&document), ["4:12 +28, total 28"]);
}

#[test]
#[allow(
    clippy::disallowed_methods,
    reason = "the file must change while the document is open"
)]
fn included_files_are_read_again_with_the_tables() {
    let folder = tempfile::tempdir().unwrap();
    let files = Arc::new(crate::files::DiskFiles);
    let path = folder.path().join("a.game");
    let text = "include roster.game\nbowling\nAnn: = 100\n";
    let mut document =
        super::Document::open(files, &Options::default(), &path, text.into()).unwrap();
    assert_eq!(document.diagnostics()[0].code, "bad-include");

    std::fs::write(folder.path().join("roster.game"), "handicap 90% of 220\n").unwrap();
    document.reload_tables();
    assert_eq!(document.diagnostics()[0].code, "no-average");

    std::fs::write(folder.path().join("roster.game"), "place Riverside\n").unwrap();
    document.reload_tables();
    assert_eq!(document.diagnostics(), []);
}

#[test]
fn a_line_may_open_with_a_mark_that_a_block_adds() {
    let rules = "rules bowling {\nframes = 1\nmarks.GB = { fells = [] }\n}\n";
    for text in [
        format!("{rules}GB 3\n"),
        format!("bowling\n{rules}GB 3\n"),
        format!("{rules}bowling\nGB 3\n"),
    ] {
        assert_eq!(open(&text).diagnostics(), [], "{text}");
    }
}

#[test]
fn a_block_with_a_slip_in_its_keyword_has_one_fault() {
    for (text, message) in [
        (
            "bowling\nrule { frames = 2 }\n= 9\n",
            "did you mean `rules`",
        ),
        ("bowling\nrules: {\nframes = 2\n}\n= 9\n", "takes no colon"),
        ("bowling\nrules candlepin\n= 9\n", "opens no block"),
    ] {
        let faults = open(text).diagnostics();
        assert_eq!(faults.len(), 1, "{text}");
        assert!(faults[0].message.contains(message), "{faults:?}");
    }
}
