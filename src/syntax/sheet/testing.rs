//! A sample game, and short ways to score a sheet, for the tests of this reader.

use miette::Diagnostic as _;
use serde_json::Value;

use crate::{Player, Report, Scorer};

/// The header of a sheet with a column for each frame.
pub const HEADER: &str = "Name,1,2,3,4,5,6,7,8,9,10,Total\n";
/// A game to go under [`HEADER`].
pub const ROW: &str = "Ann,X,7/,9-,X,-8,8/,-6,X,X,X81,167\n";
/// The running totals of [`ROW`].
pub const RUNNING: [i64; 10] = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];

/// What a user is told of one fault.
#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub column: usize,
    /// The message, the labels and the help.
    pub text: String,
}

/// Scores a sheet that must have no error, though it may have warnings.
fn score(sheet: &str) -> Report {
    let report = Scorer::new().score_str("a.csv", sheet);
    for fault in report.diagnostics() {
        assert!(!fault.is_error(), "{fault}");
    }
    report
}

fn each_player<T>(sheet: &str, read: fn(&Player) -> T) -> Vec<T> {
    let report = score(sheet);
    let players = report.games().iter().flat_map(|game| game.players());
    players.map(read).collect()
}

/// The total of each bowler's game.
pub fn totals(sheet: &str) -> Vec<i64> {
    each_player(sheet, Player::total)
}

/// The total of each game that is scored, in a sheet that may have errors.
pub fn totals_despite_errors(sheet: &str) -> Vec<i64> {
    let report = Scorer::new().score_str("a.csv", sheet);
    let players = report.games().iter().flat_map(|game| game.players());
    players.map(Player::total).collect()
}

/// The running totals of each bowler's game.
pub fn running_totals(sheet: &str) -> Vec<Vec<i64>> {
    each_player(sheet, |player| player.running().to_vec())
}

/// Each night as JSON.
pub fn games(sheet: &str) -> Vec<Value> {
    let mut games = Vec::new();
    for game in score(sheet).games() {
        games.push(serde_json::from_str(&game.to_json()).unwrap());
    }
    games
}

/// What the JSON holds under `key` for each bowler's game.
pub fn player_values(sheet: &str, key: &str) -> Vec<Value> {
    let mut values = Vec::new();
    for game in games(sheet) {
        for player in game["players"].as_array().unwrap() {
            values.push(player[key].clone());
        }
    }
    values
}

/// The fault of a sheet that must have exactly one.
pub fn only_fault(sheet: &str) -> Fault {
    let report = Scorer::new().score_str("a.csv", sheet);
    let [fault] = report.diagnostics() else {
        panic!(
            "expected one fault in {sheet:?}: {:?}",
            report.diagnostics()
        );
    };
    let mut text = fault.to_string();
    for label in fault.labels().into_iter().flatten() {
        text += &format!("\n{}", label.label().unwrap_or_default());
    }
    if let Some(help) = miette::Diagnostic::help(fault) {
        text += &format!("\n{help}");
    }
    Fault {
        line: fault.line(),
        column: fault.column(),
        text,
    }
}
