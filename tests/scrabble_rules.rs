//! Scores games under the keys that a scrabble table may have for its bingo and its ending.

use miette::Diagnostic as _;
use scoresheet::{FileFormat, MemoryFiles, Report, Scorer};
use serde_json::{Value, json};

/// Both players end on 98, and Ann had 100 to 96 before the ending.
const TIE: &str = "Ann: ? +100\nBob: ? +96\nBob: out EE";
/// The same kind of tie on a board: 12 to 6, and then 9 each.
const TIE_ON_A_BOARD: &str = "scrabble\nAnn: 8D STAIR\nBob: E7 ITEM\nBob: out B";
const TIERS: &str = "rack = 8\nbingo = { 7 = 40, 8 = 50 }";

/// Scores the turns under a table that makes these changes to `classic`.
fn score(changes: &str, turns: &str) -> Report {
    let files = MemoryFiles::new().with("own.toml", format!("extends = 'classic'\n{changes}"));
    let scorer = Scorer::new().files(files);
    scorer.score_str("a.game", &format!("scrabble own.toml\n{turns}"))
}

fn totals(report: &Report) -> Vec<i64> {
    let players = report.games()[0].players();
    players.iter().map(|player| player.total()).collect()
}

fn winners(report: &Report) -> Value {
    let game: Value = serde_json::from_str(&report.games()[0].to_json()).unwrap();
    game["winners"].clone()
}

#[test]
fn a_bingo_earns_the_bonus_of_its_tier() {
    assert_eq!(totals(&score(TIERS, "Ann: 8C RETAIN")), [14]);
    assert_eq!(totals(&score(TIERS, "Ann: 8B RETAINS")), [56]);
    assert_eq!(totals(&score(TIERS, "Ann: 8B RETAINER")), [68]);
}

#[test]
fn the_bonus_of_another_tier_is_named_as_the_slip() {
    let report = score(TIERS, "Ann: 8B RETAINER +58");
    let help = report.diagnostics()[0].help().unwrap().to_string();
    assert!(help.contains("got 40 in place of 50"), "{help}");
}

#[test]
fn stuck_counts_only_when_nobody_goes_out() {
    let start = "Ann: 8D JAUNT\nBob: pass\nBob: left Z";
    let rules = "ending.stuck = 2";
    let nobody_out = score(rules, &format!("{start}\nAnn: left Q"));
    assert_eq!(totals(&nobody_out), [20, -20]);
    let ann_out = score(rules, &format!("{start}\nAnn: out"));
    assert_eq!(totals(&ann_out), [50, -10]);
}

#[test]
fn the_box_gives_a_tie_to_whoever_led_before_the_ending() {
    let report = score("", TIE);
    assert_eq!(winners(&report), json!(["Ann"]));
    assert!(report.games()[0].to_text().contains("led by 100 to 96"));
}

#[test]
fn a_table_may_leave_a_tie_drawn() {
    let report = score("ending.tie = 'draw'", TIE);
    assert_eq!(winners(&report), json!(["Ann", "Bob"]));
}

#[test]
fn players_who_were_level_before_the_ending_too_still_draw() {
    let turns = "Ann: ? +100\nBob: ? +100\nCy: ? +97\nAnn: left E\nBob: left E\nCy: out";
    assert_eq!(winners(&score("", turns)), json!(["Ann", "Bob"]));
}

#[test]
fn a_broken_tie_is_converted_to_gcg_with_a_warning_and_read_as_a_draw() {
    let conversion = Scorer::new().convert("a.game", TIE_ON_A_BOARD, FileFormat::Gcg);
    let severity = conversion.diagnostics()[0].severity();
    assert_eq!(severity, Some(miette::Severity::Warning));
    let report = Scorer::new().score_str("a.gcg", &conversion.texts()[0]);
    assert_eq!(winners(&report), json!(["Ann", "Bob"]));
}

#[test]
fn a_draw_from_gcg_stays_a_draw_in_a_game_file() {
    let scorer = Scorer::new();
    let gcg = scorer.convert("a.game", TIE_ON_A_BOARD, FileFormat::Gcg);
    let game = scorer.convert("a.gcg", &gcg.texts()[0], FileFormat::Game);
    let report = scorer.score_str("b.game", &game.texts()[0]);
    assert_eq!(winners(&report), json!(["Ann", "Bob"]));
}
