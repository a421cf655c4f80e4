//! What must hold for any input at all. The fuzz targets and the property tests share it.
//!
//! Each function scores some bytes through the library, and panics if a diagnostic points nowhere,
//! a fix does not mend its fault, a total is absurd, or anything that would be printed could act
//! on a terminal. `jobs` has the laws of tidying, converting and all else that follows scoring.
//!
//! Drawing a diagnostic is slow, and trying its fix costs another scoring of the whole file. So both
//! are done only for the `most` that the caller asks for.

pub mod fixes;
mod jobs;

use std::sync::LazyLock;

use miette::{Diagnostic as _, GraphicalReportHandler, GraphicalTheme};
use scoresheet::{Diagnostic, Game, MemoryFiles, Report, Scorer};

/// A program that reads JSON numbers as doubles would round any total from here on.
const TOO_LARGE_A_TOTAL: i64 = 1 << 53;

/// Its files are in memory, so that no input can name a real file.
static SCORER: LazyLock<Scorer> = LazyLock::new(|| Scorer::new().files(neighbours()));

/// The files that the examples name.
fn neighbours() -> MemoryFiles {
    let league = include_str!("../../examples/season/league.game");
    MemoryFiles::new()
        .with("league.game", league)
        .with("words.txt", include_str!("../../examples/words.txt"))
}

/// Scores `bytes` as a file with this extension, and then does one of the other jobs with it.
pub fn game_file(extension: &str, bytes: &[u8], most: usize) {
    let name = format!("input.{extension}");
    let report = SCORER.score_bytes(&name, bytes);
    let Ok(text) = str::from_utf8(bytes) else {
        return check_report(&report, most);
    };
    check_places(&report, &name, text);
    check_report(&report, most);
    let score = |mended: &str| SCORER.score_str(&name, mended);
    fixes::check(&report, name.as_ref(), text, most, score);
    jobs::do_one(&jobs::Input {
        scorer: &SCORER,
        name: &name,
        text,
        report: &report,
    });
}

/// Loads `bytes`, saved with this extension, as each kind of table, and plays games under it.
pub fn table_file(extension: &str, bytes: &[u8], most: usize) {
    let name = format!("input.{extension}");
    let games = games_under(&name);
    // A scorer remembers each table that it has read, so each needs a scorer of its own.
    let scorer_with = |table: &[u8]| Scorer::new().files(MemoryFiles::new().with(&name, table));
    let scorer = scorer_with(bytes);
    let report = scorer.score_str("games.game", &games);
    check_report(&report, most);
    if let Ok(text) = str::from_utf8(bytes) {
        check_places(&report, &name, text);
        fixes::check(&report, name.as_ref(), text, most, |mended| {
            scorer_with(mended.as_bytes()).score_str("games.game", &games)
        });
    }
    jobs::do_one(&jobs::Input {
        scorer: &scorer,
        name: "games.game",
        text: &games,
        report: &report,
    });
}

/// Games that name `table` in each place where a table can be named.
fn games_under(table: &str) -> String {
    const BOWLING: &str = "X 7/ 9- 5F -- H 2 3\n1|2|3\nX\nAnn: = 90";
    const MOVES: &str = "Ann: 8D JAUNt +40\nBob: H8 .OWEL\nBob: out QI";
    const BOARD: &str =
        "players 2\nboard {\nAT\n.O\n}\nmultipliers {\nd.\n.T\n}\norder {\nA1-B1\nB1-B2 +3\n}";
    const MATCH: &str = "match A v B\nbye C\nteam A\nAnn: = 150 99\nvacant\n\
                         team B\nBob: = 140 absent\nDi: absent\nteam C\nCy: = 201 180";
    const RESULTS: &str = "results {\nAnn 401, Bob 380\nCy bye\n}";
    // Only letters can be in a file that is not TOML.
    if !table.ends_with(".toml") {
        return format!("letters {table}\nscrabble\n{MOVES}\nscrabble\n{BOARD}\n");
    }
    let mut games = format!("bowling {table}\n{BOWLING}\n");
    games += &format!("bowling\nleague {table}\nweek 1\n{MATCH}\n");
    games += &format!("bowling\nleague {table}\nweek 2\n{MATCH}\n");
    games += &format!("scrabble\nleague {table} \"Club\"\n{RESULTS}\n");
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

/// Checks what holds whatever the report was made from.
pub fn check_report(report: &Report, most: usize) {
    check_diagnostics(report.diagnostics(), most);
    for game in report.games() {
        check_game(game);
    }
}

fn check_diagnostics(faults: &[Diagnostic], most: usize) {
    for fault in faults {
        // That message is the grammar's last resort, which no line should reach.
        assert_ne!(fault.to_string(), "this line cannot be read");
        check_labels(fault);
    }
    // Starting in the middle varies the faults that are drawn, since a table's first are always alike.
    let (earlier, later) = faults.split_at(faults.len() / 2);
    for fault in later.iter().chain(earlier).take(most) {
        check_drawing(fault);
    }
}

/// Checks that each fault in the file called `name`, which holds `text`, stands inside it.
fn check_places(report: &Report, name: &str, text: &str) {
    let lengths = line_lengths(text);
    let faults = report.diagnostics().iter();
    for fault in faults.filter(|fault| fault.file() == name) {
        let last_column = lengths[fault.line() - 1] + 1;
        assert!(
            fault.column() <= last_column,
            "{fault:?} is outside its file"
        );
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
