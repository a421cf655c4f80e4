//! The `stats` command's flags, streams and threads. The figures are tested in `src/stats`.

mod common;

use common::{Folder, Run};

const SEASON: &str = "\
bowling\ndate 2026-03-01\nAnn: = 100\nBobby: = 90
bowling\ndate 2026-03-08\nAnn: = 120\nCy: = 80
bowling\ndate 2026-03-15\nAnn: = 170
bowling\nAnn: = 10
";

fn stats(flags: &str) -> Run {
    Folder::new().pipe(&format!("stats {flags}"), SEASON)
}

#[test]
fn the_flags_choose_the_days_and_the_players() {
    let rows = stats("--format json --since 2026-03-02 --until 8.3.2026 --player ann").json();
    assert_eq!(rows.len(), 1);
    assert_eq!(rows[0]["average"], 120.0);
}

#[test]
fn csv_starts_with_its_header() {
    let run = stats("--format csv");
    assert!(run.out.starts_with("game,rules,name,"), "{run:?}");
}

#[test]
fn what_is_missing_is_said_on_standard_error_and_is_no_failure() {
    let run = stats("--until 2026-03-08 --player Boby");
    assert_eq!(run.status, 0);
    assert_eq!(
        run.err,
        "left out 1 game with no date\nno game of `Boby` was counted; did you mean `Bobby`?\n"
    );
}

#[test]
fn an_unclear_day_is_wrong_usage() {
    let run = stats("--since 3/8/2026");
    assert_eq!(run.status, 2);
    assert!(
        run.err.contains("write 2026-08-03 or 2026-03-08"),
        "{run:?}"
    );
}

#[test]
fn a_backward_range_is_answered_with_the_flags_to_type() {
    let run = stats("--since 2026-02-02 --until 2026-01-01");
    assert_eq!(run.status, 2);
    assert!(
        run.err.contains("`--since 2026-01-01 --until 2026-02-02`"),
        "{run:?}"
    );
}

#[test]
fn threads_change_nothing() {
    let mut games = String::new();
    for night in 0..12_000 {
        games += &format!("bowling\nB{}: = {}\n", night % 37, night % 301);
        games += &format!("scrabble\nS{}: ? W +{}\nT: pass\n", night % 41, night % 9);
    }
    let folder = Folder::new();
    folder.write("many.game", games);

    let on_one = folder.run("stats --format json --jobs 1 many.game");
    let on_five = folder.run("stats --format json --jobs 5 many.game");
    assert_eq!(on_one.json().len(), 37 + 41 + 1);
    assert_eq!(on_one, on_five);
}
