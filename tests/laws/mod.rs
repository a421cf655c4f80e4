//! What must hold for any input at all. The fuzz targets and the property tests share it.

use std::path::Path;

use miette::{Diagnostic as _, GraphicalReportHandler, GraphicalTheme};
use scoresheet::{Report, Scorer};

/// Scores `bytes` as a file with this extension.
pub fn game_file(scorer: &Scorer, folder: &Path, extension: &str, bytes: &[u8]) {
    let path = folder.join("input").with_extension(extension);
    std::fs::write(&path, bytes).unwrap();
    check(&scorer.score_file(&path).unwrap(), &path, bytes);
}

/// Loads `bytes` as each kind of table, and plays games under it.
pub fn table_file(folder: &Path, bytes: &[u8]) {
    const GAMES: &str = "bowling\nX 7/ 9- 5F -- H 2 3\n1|2|3\nAnn: = 90\nscrabble\nAnn: 8D JAUNt +40\nBob: H8 .OWEL\n\
        Bob: out QI\nscrabble\nplayers 2\nboard {\nAT\n.O\n}\nmultipliers {\nd.\n.T\n}\norder {\nA1-B1\nB1-B2 +3\n}\n";
    let path = folder.join("table.toml");
    std::fs::write(&path, bytes).unwrap();
    for with in [Scorer::bowling, Scorer::scrabble, Scorer::letters, Scorer::multipliers] {
        let scorer = with(Scorer::new(), path.to_str().unwrap());
        check(&scorer.score_str(folder.join("games.game").to_str().unwrap(), GAMES), &path, bytes);
    }
}

fn check(report: &Report, path: &Path, bytes: &[u8]) {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    let text = str::from_utf8(bytes).ok().map(|text| text.replace("\r\n", "\n"));
    let widths: Vec<usize> = text.iter().flat_map(|text| text.split(['\n', '\r'])).map(|line| line.chars().count()).collect();
    for (index, problem) in report.diagnostics().iter().enumerate() {
        if text.is_some() && Path::new(problem.file()) == path {
            assert!(problem.column() <= widths[problem.line() - 1] + 1, "{problem:?} is outside its file");
        }
        // The grammar's last resort, which no line should reach.
        assert_ne!(problem.to_string(), "this line cannot be read");
        assert!(problem.labels().unwrap().any(|label| label.primary()), "{problem:?} points at nothing");
        for label in problem.labels().unwrap() {
            problem.source_code().unwrap().read_span(label.inner(), 0, 0).unwrap();
        }
        if index < 20 {
            let mut drawn = String::new();
            handler.render_report(&mut drawn, problem).unwrap();
            assert!(is_harmless(&drawn), "{drawn:?}");
        }
    }
    for game in report.games() {
        assert!(is_harmless(&game.to_json()));
        assert!(game.players().iter().all(|player| player.total().abs() < 1 << 53));
    }
}

/// Nothing in it can act on a terminal.
pub fn is_harmless(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}'))
}
