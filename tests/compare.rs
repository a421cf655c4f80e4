//! The `compare` command's flags, streams, exit statuses and threads. The comparison itself is
//! tested in `src/stats/compare`.

mod common;

use common::{Folder, Run};
use serde_json::json;

/// Ann wins with English letters, and Bob with French ones.
const CLOSE_GAME: &str = "scrabble\nAnn: 8G HAM +16\nBob: H7 K(A)Y\n";

fn compare(flags: &str, games: &str) -> Run {
    Folder::new().pipe(&format!("compare {flags}"), games)
}

#[test]
fn each_flag_names_tables_of_its_own_kind() {
    let flags = "--format json --scrabble tournament --letters french --multipliers wordfeud";
    let run = compare(flags, CLOSE_GAME);
    assert_eq!(run.err, "");
    assert_eq!(
        run.json()[0]["tables"],
        json!(["own", "tournament+french+wordfeud"])
    );
}

#[test]
fn skipped_games_are_counted_on_standard_error() {
    let run = compare("--bowling world", CLOSE_GAME);
    assert_eq!(
        run.err,
        "skipped 1 scrabble game, since no --scrabble table was named\n"
    );
}

#[test]
fn a_game_that_one_table_cannot_score_is_no_failure() {
    let run = compare("--letters italian", "scrabble\nAnn: 8G WOK");
    assert_eq!(run.status, 0);
    assert_eq!(run.err, "");
}

#[test]
fn a_game_that_no_table_can_score_is_a_failure() {
    let run = compare("--letters french", "scrabble\nAnn: 1A CAT");
    assert_eq!(run.status, 1);
    assert!(
        run.out.contains("<stdin>:1, under every table: "),
        "{run:?}"
    );
}

#[test]
fn a_missing_table_is_reported_once() {
    let run = compare("--letters english --letters frnch", &CLOSE_GAME.repeat(20));
    assert_eq!(run.status, 1);
    assert_eq!(run.err.matches("unknown-table").count(), 1, "{run:?}");
}

#[test]
fn naming_no_table_is_answered_with_an_example() {
    let run = compare("", CLOSE_GAME);
    assert_eq!(run.status, 2);
    assert!(run.err.contains("--letters english"), "{run:?}");
}

#[test]
fn uneven_flags_are_answered_with_how_many_to_give() {
    let flags = "--letters a --letters b --letters c --scrabble d --scrabble e";
    let run = compare(flags, CLOSE_GAME);
    assert_eq!(run.status, 2);
    assert!(run.err.contains("--scrabble once or 3 times"), "{run:?}");
}

#[test]
fn threads_change_nothing() {
    let folder = Folder::new();
    folder.write("many.game", CLOSE_GAME.repeat(5000));

    let on_one = folder.run("compare --letters french --jobs 1 many.game");
    let on_five = folder.run("compare --letters french --jobs 5 many.game");
    assert!(on_one.out.contains("changes in 5000."));
    // `assert_eq` would print both outputs, which are very long.
    assert!(on_one == on_five);
}
