//! `scoresheet stats`, against figures that are worked out apart from the program.

mod common;

use common::Folder;
use proptest::prelude::*;
use serde_json::{Value, json};

fn rows(flags: &str, games: &str) -> Vec<Value> {
    Folder::new()
        .pipe(&format!("stats --format json {flags}"), games)
        .json()
}

#[track_caller]
fn assert_has(row: &Value, wanted: Value) {
    for (field, value) in wanted.as_object().unwrap() {
        let found = row
            .get(field)
            .unwrap_or_else(|| panic!("no {field} in {row}"));
        match found.as_f64().zip(value.as_f64()) {
            Some((found, value)) => assert!((found - value).abs() < 1e-9, "{field} in {row}"),
            None => assert_eq!(found, value, "{field} in {row}"),
        }
    }
}

const PERFECT: &str = "X X X X X X X X X XXX";

#[test]
fn fill_balls_are_racks_of_their_own() {
    // Frames: 20 18 9 19 9 8 17 7 26 20. Eleven racks, the last being the fill balls `6/`.
    let row = &rows("", "Ann: X (7)/ (8)1 X 9- 8- -/ 7- X X6/")[0];
    assert_has(
        row,
        json!({"games": 1, "average": 153, "racks": 11, "strikes": 4, "strike_rate": 4.0 / 11.0,
            "spares": 3, "spare_chances": 7, "splits": 2, "splits_converted": 1, "split_rate": 0.5,
            "first_ball_average": 85.0 / 11.0, "frames": 10, "open_frames": 4, "clean_games": 0}),
    );
}

#[test]
fn a_last_fill_ball_is_no_chance_at_a_spare() {
    let row = &rows("", "Ann: X X X X X X X X X XX(8)")[0];
    assert_has(
        row,
        json!({"racks": 12, "spare_rate": null, "splits": 0, "split_rate": null, "clean_games": 1}),
    );
}

#[test]
fn a_rack_cleared_with_the_third_ball_is_open() {
    let row = &rows(
        "",
        "bowling candlepin\nAnn: 721 7/ 111 111 111 111 111 111 111 111",
    )[0];
    assert_has(
        row,
        json!({"high": 45, "spares": 1, "spare_chances": 10, "open_frames": 9}),
    );
}

#[test]
fn totals_count_in_averages_only_and_absences_in_nothing() {
    let games = format!(
        "bowling\nZoë: {PERFECT}\nZOE\u{308}: = 100\nZoë: absent = 290\nZoë: X 9/\n\
         Bob: = 120\nCy: absent = 99\nbowling\nZoë: = 200"
    );
    let [zoe, bob] = &rows("", &games)[..] else {
        panic!()
    };
    assert_has(
        zoe,
        json!({"name": "Zoë", "games": 3, "average": 200, "strike_rate": 1, "clean_games": 1,
            "best_series": 400, "best_series_games": 2}),
    );
    assert_has(
        bob,
        json!({"strike_rate": null, "first_ball_average": null, "best_series": null}),
    );
}

#[test]
fn where_low_wins_the_best_is_the_lowest() {
    let night = |totals: &[i32]| {
        let lines: String = totals
            .iter()
            .map(|total| format!("Ann: = {total}\n"))
            .collect();
        format!("bowling low-ball\n{lines}")
    };
    let games = night(&[30, 31]) + &night(&[50, 60, 70]) + &night(&[40, 50, 60]) + "Bob: = 25";
    assert_has(
        &rows("", &games)[0],
        json!({"high": 70, "best": 30, "best_series": 150}),
    );
    insta::assert_snapshot!(Folder::new().pipe("stats", games).out, @"
    bowling low-ball · the lowest score wins
    Bowler  Games  Average  Low game  Low series
    Bob         1     25.0        25
    Ann         8     48.9        30    150 in 3
    ");
}

#[test]
fn scrabble_figures() {
    // PAINTER is (3 + 1 + 1×2 + 1 + 1 + 1 + 1) × 2 + 50 = 70, and PA is 3 + 1 = 4.
    let games = "\
scrabble
Ann: 8B PAINTER
Bob: B8 (P)ZZAZZES
Bob: withdrawn
Ann: exchange 3
Bob: B8 (P)A
Bob: time -10
scrabble
Ann: ? WALTZ +80
Bob: ? +80
scrabble
players Ann, Bob, Cy
result 10, 30, 20
";
    let [ann, bob, cy] = &rows("", games)[..] else {
        panic!()
    };
    assert_has(
        ann,
        json!({"games": 3, "wins": 1, "draws": 1, "losses": 1, "average": 160.0 / 3.0, "high": 80,
            "average_against": 104.0 / 3.0, "spread": 56, "turns": 3, "points_per_turn": 50,
            "bingos": 1, "bingos_per_game": 1, "best_play": "? WALTZ", "best_play_score": 80}),
    );
    assert_has(
        bob,
        json!({"bingos": 0, "turns": 3, "points_per_turn": 28, "spread": -66}),
    );
    assert_has(
        cy,
        json!({"points_per_turn": null, "bingos_per_game": null, "best_play": null}),
    );
}

#[test]
fn a_game_alone_has_no_result() {
    let row = &rows("", "scrabble\nAnn: 8G MAP")[0];
    assert_has(
        row,
        json!({"games": 1, "wins": 0, "draws": 0, "average_against": null}),
    );
}

#[test]
fn tables_are_kept_apart_in_order_of_first_appearance() {
    let games = "bowling\nAnn: = 1\nscrabble\nAnn: 8G MAP\nscrabble\nletters french\nAnn: 8G MAP\n\
        bowling duckpin\nAnn: = 2\nbowling\nBob: = 3";
    let highs: Vec<Value> = rows("", games)
        .iter()
        .map(|row| row["high"].clone())
        .collect();
    assert_eq!(highs, [1, 14, 12, 2, 3]);
}

#[test]
fn sums_of_the_largest_scores_do_not_overflow() {
    let games = "scrabble\nplayers A, B\nresult 9007199254740991, 0\n".repeat(1100);
    let run = Folder::new().pipe("stats --format csv", games);
    assert!(
        run.out
            .contains(&format!(",{},", 9_007_199_254_740_991_i128 * 1100)),
        "{run:?}"
    );
}

const SEASON: &str = "\
bowling\ndate 2026-03-01\nAnn: = 100\nBobby: = 90
bowling\ndate 2026-03-08\nAnn: = 120\nCy: = 80
bowling\ndate 2026-03-15\nAnn: = 170
bowling\nAnn: = 10
";

#[test]
fn a_range_of_days_holds_its_ends_and_no_undated_game() {
    assert_has(
        &rows("--since 2026-03-08", SEASON)[0],
        json!({"games": 2, "average": 145}),
    );
    assert_has(
        &rows("--until 8.3.2026", SEASON)[0],
        json!({"games": 2, "average": 110}),
    );
    let run = Folder::new().pipe("stats --since 2026-03-08", SEASON);
    assert_eq!(
        (run.status, &*run.err),
        (0, "left out 1 game with no date\n")
    );
}

#[test]
fn unclear_days_are_refused() {
    for (flags, help) in [
        ("--since 3/8/2026", "write 2026-08-03 or 2026-03-08"),
        ("--until 2026-02-30", "no such day"),
        ("--until March", "such as 2026-01-09"),
        (
            "--since 2026-02-02 --until 2026-01-01",
            "`--since 2026-01-01 --until 2026-02-02`",
        ),
    ] {
        let run = Folder::new().pipe(&format!("stats {flags}"), SEASON);
        assert!(run.status == 2 && run.err.contains(help), "{run:?}");
    }
}

#[test]
fn players_are_picked_by_name() {
    let run = Folder::new().pipe(
        "stats --format json --player cy --player ANN --player Boby",
        SEASON,
    );
    let names: Vec<Value> = run.json().iter().map(|row| row["name"].clone()).collect();
    assert_eq!(names, ["Ann", "Cy"]);
    assert_eq!(
        run.err,
        "no game of `Boby` was counted; did you mean `Bobby`?\n"
    );
}

#[test]
fn csv_has_the_fields_of_json_and_guards_names() {
    let games = "bowling\n\"=1+1\": = 100\nscrabble\nAnn: 8G MAP\nBob: pass";
    let csv = Folder::new().pipe("stats --format csv", games).out;
    let lines: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let cell =
        |row: usize, name: &str| lines[row][lines[0].iter().position(|c| *c == name).unwrap()];
    assert_eq!(
        [cell(1, "name"), cell(1, "strike_rate"), cell(3, "spread")],
        ["'=1+1", "", "-14"]
    );
    for row in rows("", games) {
        assert!(
            row.as_object()
                .unwrap()
                .keys()
                .all(|field| lines[0].contains(&field.as_str()))
        );
    }
}

#[test]
fn text_fits_and_is_harmless() {
    let name = format!("\u{202E}{}", "long".repeat(40));
    let games =
        format!("bowling\n\"{name}\": {PERFECT}\nscrabble\n\"{name}\": 8B PAINTER\nBob: pass");
    let text = Folder::new().pipe("stats", games).out;
    assert!(
        text.contains("300.0") && !text.contains('\u{202E}'),
        "{text}"
    );
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn threads_change_nothing() {
    let night = |n| {
        format!(
            "bowling\nB{}: = {}\nscrabble\nS{}: ? W +{}\nT: pass\n",
            n % 37,
            n % 301,
            n % 41,
            n % 9
        )
    };
    let folder = Folder::new();
    folder.write("many.game", (0..12_000).map(night).collect::<String>());
    let one = folder.run("stats --format json --jobs 1 many.game");
    assert_eq!(one.json().len(), 37 + 41 + 1);
    assert_eq!(one, folder.run("stats --format json --jobs 5 many.game"));
}

proptest! {
    #![proptest_config(common::seeded(40))]

    /// Twelve racks are drawn, and as many are bowled as the tenth frame earns.
    #[test]
    fn rates_agree_with_the_racks_that_were_drawn(
        racks in prop::collection::vec((prop_oneof![Just(10), 0..10], 0..=10_i32), 12),
    ) {
        let mut racks: Vec<Vec<i32>> = (racks.into_iter())
            .map(|(a, b)| if a == 10 { vec![a] } else { vec![a, b.min(10 - a)] })
            .collect();
        let is_down = |rack: &[i32]| rack.iter().sum::<i32>() == 10;
        let (bowled, last_balls) = match (&*racks[9], &*racks[10]) {
            ([10], [10]) => (12, 1),
            ([10], _) => (11, 2),
            (tenth, _) if is_down(tenth) => (11, 1),
            _ => (10, 2),
        };
        racks.truncate(bowled);
        racks[bowled - 1].truncate(last_balls);
        let mark = |rack: &Vec<i32>| match **rack {
            [10] => "X".to_owned(),
            [first, _] if is_down(rack) => format!("{first}/"),
            _ => rack.iter().map(i32::to_string).collect(),
        };
        let line: String = racks.iter().map(mark).collect();
        let count = |test: &dyn Fn(&[i32]) -> bool| racks.iter().filter(|rack| test(rack)).count();
        assert_has(&rows("", &line)[0], json!({
            "name": null,
            "racks": bowled,
            "strikes": count(&|rack| rack == [10]),
            "spare_chances": count(&|rack| rack.len() == 2),
            "spares": count(&|rack| rack.len() == 2 && is_down(rack)),
            "open_frames": racks[..10].iter().filter(|rack| !is_down(rack)).count(),
            "first_ball_average": f64::from(racks.iter().map(|r| r[0]).sum::<i32>()) / bowled as f64,
        }));
    }
}
