//! `scoresheet compare`

mod common;

use common::{Folder, Run};
use serde_json::json;

/// English: HAM is (4 + 1 + 3) × 2 = 16, and KAY 5 + 1 + 4 = 10.
/// French: HAM is (4 + 1 + 2) × 2 = 14, and KAY 10 + 1 + 10 = 21.
const CLOSE: &str = "scrabble \"Close\"\nAnn: 8G HAM +16\nBob: H7 K(A)Y\n";

fn compare(flags: &str, games: &str) -> Run {
    Folder::new().pipe(&format!("compare {flags}"), games)
}

#[test]
fn totals_winners_and_plays_stand_side_by_side() {
    let run = compare(
        "--letters english --letters french",
        &format!("{CLOSE}scrabble\nAnn: 8G AT\nBob: pass"),
    );
    assert_eq!((run.status, &*run.err), (0, ""));
    insta::assert_snapshot!(run.out, @"
    <stdin>:1 · Close · the winner changes
                              english   french   Change
    Ann                            16*      14       -2
    Bob                            10       21*     +11

    <stdin>:4
                              english   french   Change
    Ann                             4*       4*      +0
    Bob                             0        0       +0

    2 scrabble games compared: the winner (*) changes in 1.
      <stdin>:1: Ann → Bob

                              english   french   Change
    A player's average total      7.5      9.8     +2.2

    The plays that move most
    Play    At         english   french   Change
    H7 KAY  <stdin>:3       10       21      +11
    8G HAM  <stdin>:2       16       14       -2
    ");
}

#[test]
fn one_table_is_compared_with_the_games_own() {
    let games = CLOSE.replace("Ann: 8G HAM +16", "letters french\nAnn: 8G HAM +99");
    let run = compare("--letters english --format json", &games);
    assert_eq!((run.status, &*run.err), (0, ""));
    let [game, summary] = &run.json()[..] else {
        panic!("{run:?}")
    };
    assert_eq!(game["tables"], json!(["own", "english"]));
    assert_eq!(
        game["players"][1],
        json!({"name": "Bob", "team": false, "totals": [21, 10], "wins": [true, false]})
    );
    assert_eq!(
        (&summary["kind"], &summary["changed_winners"]),
        (&json!("summary"), &json!(1))
    );
}

#[test]
fn a_flag_given_once_holds_in_every_column() {
    let flags = "--format json --scrabble classic --scrabble tournament --letters french";
    let game = &compare(flags, &format!("{CLOSE}Bob: out W")).json()[0];
    assert_eq!(game["tables"], json!(["classic", "tournament"]));
    assert_eq!(game["players"][0]["totals"], json!([4, 14]));
    assert_eq!(game["players"][1]["totals"], json!([31, 41]));
}

#[test]
fn bowlers_and_teams_can_change_places() {
    // Ann's strike is worth 10 before two misses, and 30 under `world`.
    let games = "bowling\nplayer Ann team A\nplayer Bob team B\n\
        Ann: X -- -- -- -- -- -- -- -- --\nBob: 9- 9- -- -- -- -- -- -- -- --\n";
    let run = compare(
        "--bowling tenpin --bowling world",
        &format!("{games}{CLOSE}"),
    );
    assert!(
        run.out
            .contains("<stdin>:1: Bob and team B → Ann and team A"),
        "{run:?}"
    );
    assert_eq!(
        run.err,
        "skipped 1 scrabble game, since no --scrabble table was named\n"
    );
}

#[test]
fn a_game_that_one_table_cannot_score_is_named_once() {
    let games = "scrabble\nAnn: 8G WOK\nBob: G8 (W)AX\nscrabble\nAnn: 8G HAM\n";
    let run = compare("--letters english --letters italian --format json", games);
    assert_eq!((run.status, &*run.err), (0, ""));
    let [game, left_out, summary] = &run.json()[..] else {
        panic!("{run:?}")
    };
    assert_eq!((&game["line"], &summary["games"]), (&json!(4), &json!(1)));
    assert_eq!(
        (&left_out["line"], &left_out["table"]),
        (&json!(1), &json!("italian"))
    );
    assert!(
        left_out["reason"].as_str().unwrap().contains('W'),
        "{left_out}"
    );
}

#[test]
fn a_line_that_only_one_table_finishes_is_left_out() {
    let run = compare("--bowling world --bowling tenpin", "X X X X X X X X X X");
    assert!(
        run.out
            .starts_with("1 game left out:\n  <stdin>:1, under tenpin: "),
        "{run:?}"
    );
}

#[test]
fn a_game_that_no_table_can_score_is_an_error() {
    let run = compare("--letters french", "scrabble\nAnn: 1A CAT");
    assert!(
        run.status == 1 && run.out.contains("<stdin>:1, under every table: "),
        "{run:?}"
    );
}

#[test]
fn a_missing_table_is_reported_once() {
    let run = compare("--letters english --letters frnch", &CLOSE.repeat(20));
    assert_eq!(
        (run.status, run.err.matches("unknown-table").count()),
        (1, 1),
        "{run:?}"
    );
}

#[test]
fn wrong_usage_says_what_to_type() {
    let uneven = "--letters a --letters b --letters c --scrabble d --scrabble e";
    for (flags, help) in [
        ("", "--letters english"),
        (uneven, "--scrabble once or 3 times"),
    ] {
        let run = compare(flags, CLOSE);
        assert!(run.status == 2 && run.err.contains(help), "{run:?}");
    }
}

#[test]
fn long_names_of_tables_give_way_to_numbers() {
    let tables = [
        "english",
        "english-lewis",
        "words-with-friends",
        "wordfeud-english",
    ];
    let text = compare(
        &tables.map(|table| format!("--letters {table} ")).concat(),
        CLOSE,
    )
    .out;
    assert!(
        text.starts_with("(1) english\n(2) english-lewis\n"),
        "{text}"
    );
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn threads_change_nothing() {
    let folder = Folder::new();
    folder.write("many.game", CLOSE.repeat(5000));
    let one = folder.run("compare --letters french --jobs 1 many.game");
    assert!(one.out.contains("changes in 5000."));
    assert!(one == folder.run("compare --letters french --jobs 5 many.game"));
}
