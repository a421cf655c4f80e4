//! Tests of how a game ends, played with a set so small that a few plays empty the bag.

use crate::{MemoryFiles, Report, Scorer};

/// The bonus for playing a whole rack, however small.
const BINGO: i64 = 50;

const LETTERS: &str = r#"
[tiles]
Z = { value = 10, count = 1 }
T = { value = 1, count = 2 }
Q = { value = 10, count = 1 }
A = { value = 1, count = 1 }
"?" = { value = 0, count = 1 }
"#;

fn score(rack_size: usize, turns: &str) -> Report {
    let mut files = MemoryFiles::new();
    files.insert("small.toml", LETTERS);
    let settings = format!("letters small.toml\nrules {{ rack = {rack_size} }}\nplayers Ann, Bob");
    let text = format!("scrabble\n{settings}\n{turns}");
    Scorer::new().files(files).score_str("a.game", &text)
}

fn totals(report: &Report) -> Vec<i64> {
    let players = report.games()[0].players();
    players.iter().map(|player| player.total()).collect()
}

fn messages(report: &Report) -> Vec<&str> {
    let faults = report.diagnostics();
    faults.iter().map(|fault| fault.message()).collect()
}

#[test]
fn a_bare_out_counts_the_tiles_that_are_not_on_the_board() {
    let report = score(3, "Ann: 8G TAt\nAnn: out");
    assert_eq!(totals(&report), [4 + BINGO + 21, -21]);
    assert_eq!(messages(&report), [""; 0]);
}

#[test]
fn the_last_tiles_are_in_doubt_with_no_blank_on_the_board() {
    let report = score(3, "Ann: 8G TAT\nAnn: out");
    assert_eq!(totals(&report), [6 + BINGO + 20, -20]);
    assert_eq!(
        messages(&report),
        ["the board leaves Bob with QZ?, but no blank is marked on it"]
    );
}

#[test]
fn the_last_tiles_are_in_doubt_if_a_tile_is_overused() {
    let report = score(3, "Ann: 8G AAt\nAnn: out");
    assert!(messages(&report)[1].ends_with("more A tiles than the set"));
}

#[test]
fn nothing_is_worked_out_while_the_bag_has_tiles() {
    assert_eq!(totals(&score(3, "Ann: 8G At\nAnn: out")), [2, 0]);
}

#[test]
fn a_game_is_finished_once_the_racks_hold_every_unplayed_tile() {
    assert!(score(2, "Ann: 8G AT").games()[0].is_finished());
    assert!(!score(2, "Ann: pass").games()[0].is_finished());
}

#[test]
fn a_withdrawn_play_is_unseen_again() {
    let report = score(2, "Ann: 8G AT\nAnn: withdrawn");
    let json = report.games()[0].to_json();
    assert!(json.ends_with(r#""finished":false,"unseen":"AQTTZ?"}"#));
}

#[test]
fn a_game_that_runs_out_of_scoreless_turns_is_finished() {
    let text = format!(
        "scrabble tournament\n{}",
        "Ann: pass\nBob: pass\n".repeat(3)
    );
    assert!(Scorer::new().score_str("a.game", &text).games()[0].is_finished());
}
