//! What must hold for any input at all. The fuzz targets and the property tests share it.
//!
//! Each function scores some bytes through the library, and panics if a diagnostic points nowhere,
//! a fix does not mend its fault, a total is absurd, or anything that would be printed could act
//! on a terminal.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

pub mod fixes;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use miette::{Diagnostic as _, GraphicalReportHandler, GraphicalTheme};
use scoresheet::{Diagnostic, Game, Report, Scorer};

/// Drawing is slow, so only this many of a file's diagnostics are drawn.
const MOST_DRAWN: usize = 20;
/// Each fix costs a scoring of the whole file, so only this many are tried.
const MOST_FIXES: usize = 20;
/// A program that reads JSON numbers as doubles would round any total from here on.
const TOO_LARGE_A_TOTAL: i64 = 1 << 53;

/// Scores `bytes` as a file with this extension, which is saved in `folder`.
pub fn game_file(scorer: &Scorer, folder: &Path, extension: &str, bytes: &[u8]) {
    let path = folder.join("input").with_extension(extension);
    std::fs::write(&path, bytes).unwrap();
    let report = scorer.score_file(&path).unwrap();
    check_report(&report, &path, bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        let score = |mended: &str| scorer.score_str(path.to_str().unwrap(), mended);
        fixes::check(&report, &path, text, MOST_FIXES, score);
    }
}

/// Loads `bytes`, saved with this extension, as each kind of table, and plays games under it.
pub fn table_file(scorer: &Scorer, folder: &Path, extension: &str, bytes: &[u8]) {
    // A scorer remembers each table that it has read, so each needs a name of its own.
    static TABLES_WRITTEN: AtomicUsize = AtomicUsize::new(0);
    let name = format!(
        "{}.{extension}",
        TABLES_WRITTEN.fetch_add(1, Ordering::Relaxed)
    );
    let path = folder.join(&name);
    std::fs::write(&path, bytes).unwrap();

    let games_path = folder.join("games.game");
    let play =
        |scorer: &Scorer| scorer.score_str(games_path.to_str().unwrap(), &games_under(&name));
    let report = play(scorer);
    check_report(&report, &path, bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        fixes::check(&report, &path, text, MOST_FIXES, |mended| {
            std::fs::write(&path, mended).unwrap();
            play(&Scorer::new())
        });
    }
    std::fs::remove_file(path).unwrap();
}

/// Games that name `table` in each place where a table can be named.
fn games_under(table: &str) -> String {
    const BOWLING: &str = "X 7/ 9- 5F -- H 2 3\n1|2|3\nX\nAnn: = 90";
    const MOVES: &str = "Ann: 8D JAUNt +40\nBob: H8 .OWEL\nBob: out QI";
    const BOARD: &str =
        "players 2\nboard {\nAT\n.O\n}\nmultipliers {\nd.\n.T\n}\norder {\nA1-B1\nB1-B2 +3\n}";
    let mut games = format!("bowling {table}\n{BOWLING}\n");
    for start in [
        "scrabble",
        "scrabble\nletters",
        "scrabble puzzle\nmultipliers",
    ] {
        games += &format!("{start} {table}\n{MOVES}\n");
        games += &format!("{start} {table}\n{BOARD}\n");
    }
    games
}

/// `path` is the file under test, and `bytes` is what it holds.
fn check_report(report: &Report, path: &Path, bytes: &[u8]) {
    let line_lengths = str::from_utf8(bytes).ok().map(line_lengths);
    for fault in report.diagnostics() {
        if let Some(lengths) = &line_lengths
            && Path::new(fault.file()) == path
        {
            let last_column = lengths[fault.line() - 1] + 1;
            assert!(
                fault.column() <= last_column,
                "{fault:?} is outside its file"
            );
        }
        // That message is the grammar's last resort, which no line should reach.
        assert_ne!(fault.to_string(), "this line cannot be read");
        check_labels(fault);
    }
    for fault in report.diagnostics().iter().take(MOST_DRAWN) {
        check_drawing(fault);
    }
    for game in report.games() {
        check_game(game);
    }
}

/// How many characters each line has.
fn line_lengths(text: &str) -> Vec<usize> {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']);
    lines.map(|line| line.chars().count()).collect()
}

fn check_labels(fault: &Diagnostic) {
    let labels: Vec<_> = fault.labels().unwrap().collect();
    let has_primary = labels.iter().any(|label| label.primary());
    assert!(has_primary, "{fault:?} points at nothing");
    for label in labels {
        let quoted = fault.source_code().unwrap().read_span(label.inner(), 0, 0);
        assert!(quoted.is_ok(), "{fault:?} points outside its lines");
    }
}

fn check_drawing(fault: &Diagnostic) {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    let mut drawn = String::new();
    handler.render_report(&mut drawn, fault).unwrap();
    assert!(is_harmless(&drawn), "{drawn:?}");
}

fn check_game(game: &Game) {
    let json = game.to_json();
    assert!(is_harmless(&json), "{json:?}");
    for player in game.players() {
        assert!(player.total().abs() < TOO_LARGE_A_TOTAL, "{json}");
    }
}

/// Whether nothing in the text can act on a terminal.
pub fn is_harmless(text: &str) -> bool {
    !text.contains(acts_on_a_terminal)
}

fn acts_on_a_terminal(character: char) -> bool {
    let changes_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    changes_direction || (character.is_control() && character != '\n')
}
