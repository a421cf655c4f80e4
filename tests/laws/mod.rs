//! What must hold for any input at all. The fuzz targets and the property tests share it.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use miette::{Diagnostic as _, GraphicalReportHandler, GraphicalTheme};
use scoresheet::{Report, Scorer};

/// Scores `bytes` as a file with this extension.
pub fn game_file(scorer: &Scorer, folder: &Path, extension: &str, bytes: &[u8]) {
    let path = folder.join("input").with_extension(extension);
    std::fs::write(&path, bytes).unwrap();
    check(&scorer.score_file(&path).unwrap(), &path, bytes);
}

/// Loads `bytes` as each kind of table, and plays games under it.
pub fn table_file(scorer: &Scorer, folder: &Path, bytes: &[u8]) {
    const BOWLING: &str = "X 7/ 9- 5F -- H 2 3\n1|2|3\nX\nAnn: = 90";
    const MOVES: &str = "Ann: 8D JAUNt +40\nBob: H8 .OWEL\nBob: out QI";
    const BOARD: &str =
        "players 2\nboard {\nAT\n.O\n}\nmultipliers {\nd.\n.T\n}\norder {\nA1-B1\nB1-B2 +3\n}";
    // A scorer remembers each table by its name.
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("{}.toml", COUNT.fetch_add(1, Ordering::Relaxed));
    let mut games = format!("bowling {name}\n{BOWLING}\n");
    for head in [
        "scrabble",
        "scrabble\nletters",
        "scrabble puzzle\nmultipliers",
    ] {
        games += &format!("{head} {name}\n{MOVES}\n{head} {name}\n{BOARD}\n");
    }
    let path = folder.join(name);
    std::fs::write(&path, bytes).unwrap();
    check(
        &scorer.score_str(folder.join("games.game").to_str().unwrap(), &games),
        &path,
        bytes,
    );
    std::fs::remove_file(path).unwrap();
}

fn check(report: &Report, path: &Path, bytes: &[u8]) {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    let text = str::from_utf8(bytes)
        .ok()
        .map(|text| text.replace("\r\n", "\n"));
    let widths: Vec<usize> = text
        .iter()
        .flat_map(|text| text.split(['\n', '\r']))
        .map(|line| line.chars().count())
        .collect();
    for (index, problem) in report.diagnostics().iter().enumerate() {
        if text.is_some() && Path::new(problem.file()) == path {
            assert!(
                problem.column() <= widths[problem.line() - 1] + 1,
                "{problem:?} is outside its file"
            );
        }
        // The grammar's last resort, which no line should reach.
        assert_ne!(problem.to_string(), "this line cannot be read");
        assert!(
            problem.labels().unwrap().any(|label| label.primary()),
            "{problem:?} points at nothing"
        );
        for label in problem.labels().unwrap() {
            problem
                .source_code()
                .unwrap()
                .read_span(label.inner(), 0, 0)
                .unwrap();
        }
        if index < 20 {
            let mut drawn = String::new();
            handler.render_report(&mut drawn, problem).unwrap();
            assert!(is_harmless(&drawn), "{drawn:?}");
        }
    }
    for game in report.games() {
        assert!(is_harmless(&game.to_json()));
        assert!(
            game.players()
                .iter()
                .all(|player| player.total().abs() < 1 << 53)
        );
    }
}

/// Nothing in it can act on a terminal.
pub fn is_harmless(text: &str) -> bool {
    !text.contains(|c: char| {
        c.is_control() && c != '\n'
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    })
}
