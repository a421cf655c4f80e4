//! Whole comparisons, from the lists of tables to the summary.

use super::*;
use crate::ast::GameKind;
use crate::diagnostic::Code;
use crate::engine::Options;
use crate::rules::Kind;
use crate::stats::testing::{CLOSE_GAME, batches, compare, letters, strings};

fn bowling(tables: &[&str]) -> TableLists {
    TableLists {
        bowling: strings(tables),
        ..TableLists::default()
    }
}

fn comparison(tables: &TableLists, games: &str) -> Comparison {
    compare(tables, games, |_, _| {})
}

/// The sides of the last game that could be compared.
fn sides(tables: &TableLists, games: &str) -> Vec<Side> {
    let mut sides = Vec::new();
    compare(tables, games, |verdict, _| {
        if let Verdict::Compared(game) = verdict {
            sides = game.sides.clone();
        }
    });
    sides
}

fn refusal(tables: &TableLists) -> PlanError {
    Plan::new(tables, &Options::default()).unwrap_err()
}

#[test]
fn some_table_must_be_named() {
    assert_eq!(refusal(&TableLists::default()), PlanError::NoTables);
}

#[test]
fn a_list_has_one_table_or_one_for_each_column() {
    let tables = TableLists {
        scrabble: strings(&["d", "e"]),
        ..letters(&["a", "b", "c"])
    };
    let uneven = PlanError::UnevenList {
        kind: Kind::Scrabble,
        columns: 3,
    };
    assert_eq!(refusal(&tables), uneven);
}

#[test]
fn one_table_is_compared_with_the_games_own() {
    let tables = letters(&["english"]);
    let game = "scrabble\nletters french\nAnn: 8G HAM +99\nBob: H7 K(A)Y\n";
    assert_eq!(
        comparison(&tables, game).summaries[0].tables,
        ["own", "english"]
    );

    let bob = &sides(&tables, game)[1];
    assert_eq!(bob.totals, [21, 10]);
    assert_eq!(bob.wins, [true, false]);
}

#[test]
fn a_list_of_one_table_holds_in_every_column() {
    let tables = TableLists {
        scrabble: strings(&["classic", "tournament"]),
        ..letters(&["french"])
    };
    let game = format!("{CLOSE_GAME}Bob: out W");
    assert_eq!(
        comparison(&tables, &game).summaries[0].tables,
        ["classic", "tournament"]
    );

    let sides = sides(&tables, &game);
    assert_eq!(sides[0].totals, [4, 14]);
    assert_eq!(sides[1].totals, [31, 41]);
}

#[test]
fn bowlers_and_teams_can_change_places() {
    // Ann's strike before two misses is worth 10 in tenpin, and 30 under `world`.
    let night = "\
        bowling\nplayer Ann team A\nplayer Bob team B\n\
        Ann: X -- -- -- -- -- -- -- -- --\n\
        Bob: 9- 9- -- -- -- -- -- -- -- --\n";
    let sides = sides(&bowling(&["tenpin", "world"]), night);
    assert_eq!(sides[0].wins, [false, true]);
    assert_eq!(sides[2].name.as_deref(), Some("A"));
    assert!(sides[2].is_team);
    assert_eq!(sides[2].wins, [false, true]);
}

#[test]
fn a_kind_of_game_with_no_table_is_skipped() {
    let skipped = comparison(&bowling(&["world"]), &CLOSE_GAME.repeat(2))
        .skipped
        .unwrap();
    assert_eq!(skipped.kind, GameKind::Scrabble);
    assert_eq!(skipped.games, 2);
}

#[test]
fn a_game_that_one_table_cannot_score_is_left_out_once() {
    let games = "scrabble\nAnn: 8G WOK\nBob: G8 (W)AX\nscrabble\nAnn: 8G HAM\n";
    let comparison = comparison(&letters(&["english", "italian"]), games);
    assert_eq!(comparison.summaries[0].games, 1);
    assert_eq!(comparison.left_out.len(), 1);

    let left_out = &comparison.left_out[0];
    assert_eq!(left_out.at.line, 1);
    assert_eq!(left_out.table.as_deref(), Some("italian"));
    assert!(left_out.reason.contains('W'), "{left_out:?}");
}

#[test]
fn a_line_that_only_one_table_finishes_is_left_out() {
    let comparison = comparison(&bowling(&["world", "tenpin"]), "X X X X X X X X X X");
    assert_eq!(comparison.left_out[0].table.as_deref(), Some("tenpin"));
}

#[test]
fn a_line_that_no_table_finishes_is_compared() {
    assert_eq!(
        sides(&bowling(&["world", "tenpin"]), "X 34")[0].totals,
        [37, 24]
    );
}

#[test]
fn only_a_game_that_no_table_can_score_is_an_error() {
    let games = "scrabble\nAnn: 1A CAT\nscrabble\nAnn: 8G WOK\n";
    let mut errors = Vec::new();
    compare(&letters(&["italian"]), games, |verdict, _| {
        errors.push(verdict.is_error())
    });
    assert_eq!(errors, [true, false]);
}

#[test]
fn a_missing_table_stays_a_diagnostic() {
    let plan = Plan::new(&letters(&["english", "frnch"]), &Options::default()).unwrap();
    let batch = batches(plan.engine_options(), CLOSE_GAME).remove(0);
    let judged = judge(&plan, batch);
    assert!(judged.verdicts.is_empty());
    assert_eq!(judged.findings.faults[0].code, Code::UnknownTable);
}

#[test]
fn the_ten_plays_that_move_most_are_kept_in_the_order_of_the_input() {
    let comparison = comparison(&letters(&["french"]), &CLOSE_GAME.repeat(12));
    let plays = &comparison.summaries[0].plays;
    let lines: Vec<usize> = plays.iter().map(|play| play.at.line).collect();
    assert_eq!(lines, [3, 6, 9, 12, 15, 18, 21, 24, 27, 30]);
}
