//! The `standings` command's text, formats, flags and streams. The figures are tested in `src/season`.

mod common;

use common::{Folder, Run};
use unicode_width::UnicodeWidthStr;

const SINGLES: &str = "\
league
bowling\nweek 1\ndate 2026-02-03\nmatch Flo v Gus\nFlo: = 150 150 150\nGus: = 140 150 170
bowling\nweek 2\ndate 2026-02-10\nmatch Flo v Gus\nFlo: = 200 200 200\nGus: = 100 100 100
";

fn standings(flags: &str, input: &str) -> Run {
    Folder::new().pipe(&format!("standings {flags}"), input)
}

/// The headings of the table with this title, with one space between them.
fn headings(run: &Run, title: &str) -> String {
    let mut lines = run.out.lines().skip_while(|line| *line != title);
    let words: Vec<&str> = lines.nth(1).unwrap().split_whitespace().collect();
    words.join(" ")
}

#[test]
fn the_examples_are_clean_and_tidy() {
    let folder = Folder::with_examples();
    for command in ["check --strict", "fmt --check"] {
        let run = folder.run(&format!(
            "{command} examples/season examples/scrabble-club.game"
        ));
        assert_eq!(run.status, 0, "{run:?}");
    }
}

#[test]
fn a_scratch_league_shows_no_handicaps() {
    let run = standings("", SINGLES);
    assert_eq!(
        headings(&run, "Standings"),
        "Place Bowler Points Lost Total"
    );
    assert_eq!(
        headings(&run, "Bowlers"),
        "Bowler Games Pins Avg High game High series"
    );
    assert!(!run.out.contains("handicap"), "{}", run.out);
}

#[test]
fn a_tournament_shows_no_points() {
    let run = standings("", "bowling\nFlo: = 150 160\nGus: = 170 180");
    assert_eq!(headings(&run, "Standings"), "Place Bowler Games Total");
}

#[test]
fn text_fits_the_terminal_and_keeps_every_number() {
    let home = "漢字".repeat(30);
    let away = "Wanderers ".repeat(10) + "\u{202E}Reserves";
    for games in [1, 3, 4, 6, 24] {
        let scores: Vec<String> = (0..games).map(|game| (201 + game).to_string()).collect();
        let series = scores.join(" ");
        let input = format!(
            "league handicap \"{home}\" {{ games = {games} }}\n\
             player \"{home} one\" average 220\nbowling\n\
             match \"{home}\" v \"{away}\"\n\
             team \"{home}\"\n\"{home} one\": = {series}\n\
             team \"{away}\"\n\"{away} two\": = {series}\n"
        );
        let run = standings("", &input);
        assert_eq!(run.status, 0, "{run:?}");
        assert!(
            run.out.lines().all(|line| line.width() <= 80),
            "{}",
            run.out
        );
        assert!(
            scores.iter().all(|score| run.out.contains(score)),
            "{}",
            run.out
        );
        assert!(!run.out.contains('\u{202E}'));
    }
}

#[test]
fn csv_has_the_standings_and_guards_names() {
    let input = "league \"@home\"\nbowling\nmatch \"=1+1\" v Gus\n\"=1+1\": = 90\nGus: = 100";
    assert_eq!(
        standings("--format csv --bom", input).out,
        "\u{FEFF}league,place,name,points,lost,total,scratch,spread,wins,losses,draws,high_game\n\
         '@home,1,Gus,2,0,100,100,10,,,,\n\
         '@home,2,'=1+1,0,2,90,90,-10,,,,\n"
    );
}

#[test]
fn json_has_an_object_of_each_kind() {
    let run = standings("--format json --week 1", SINGLES);
    let mut lines: Vec<&str> = run.out.lines().collect();
    lines.dedup_by_key(|line| line.split(',').nth(1));
    insta::assert_snapshot!(lines.join("\n"), @r#"
    {"league":"scratch","kind":"standing","place":1,"name":"Gus","points":2.5,"lost":1.5,"total":460,"scratch":460,"spread":10}
    {"league":"scratch","kind":"match","night":1,"sides":[{"name":"Flo","games":[150,150,150],"total":450,"points":1.5},{"name":"Gus","games":[140,150,170],"total":460,"points":2.5}]}
    {"league":"scratch","kind":"line","night":1,"name":"Flo","team":null,"average":150,"handicap":0,"games":[150,150,150],"absent":[false,false,false]}
    {"league":"scratch","kind":"bowler","name":"Gus","games":3,"pins":460,"average":153,"handicap":0,"high_game":170,"high_series":460}
    {"league":"scratch","kind":"award","award":"high-game","name":"Gus","value":170}
    "#);
}

#[test]
fn either_flag_stops_the_season() {
    let leader = |flags: &str| {
        standings(&format!("--format json {flags}"), SINGLES)
            .json()
            .remove(0)
    };
    assert_eq!(leader("")["name"], "Flo");
    assert_eq!(leader("--week 1")["name"], "Gus");
    assert_eq!(leader("--until 2026-02-09")["name"], "Gus");
}

#[test]
fn a_night_with_nothing_to_stop_by_is_wrong_usage() {
    let input = format!("{SINGLES}bowling\nFlo: = 100");
    for flags in ["--week 1", "--until 2026-02-09"] {
        let run = standings(flags, &input);
        assert_eq!(run.status, 2);
        assert_eq!(run.out, "");
        assert!(run.err.contains(":14 "), "{run:?}");
    }
}

#[test]
fn weeks_that_are_missing_in_between_are_named() {
    let mut input = String::from("league\n");
    for week in [1, 3, 8] {
        input += &format!("bowling\nweek {week}\nFlo: = 100\n");
    }
    let run = standings("", &input);
    assert!(
        run.out.contains("no games for weeks 2 and 4 to 7."),
        "{run:?}"
    );
    assert_eq!(run.err, "");
}

#[test]
fn a_match_with_an_error_is_noted_under_the_table() {
    let run = standings("", &SINGLES.replacen("v Gus", "v Guss", 1));
    assert_eq!(run.status, 1);
    assert!(run.out.contains("1 match has an error"), "{run:?}");
}

#[test]
fn a_match_that_both_sides_give_up_is_no_error() {
    let input = format!("{SINGLES}match Hal v Ivy\nforfeit Hal\nforfeit Ivy");
    let run = standings("", &input);
    assert_eq!(run.status, 0, "{run:?}");
    assert!(!run.out.contains("error"), "{run:?}");
}

#[test]
fn the_target_of_a_bye_has_the_handicap_that_the_games_beside_it_have() {
    let input = "league handicap\nplayer Flo average 120\nbowling\nbye Flo\nFlo: = 111";
    let run = standings("", input);
    let rows: Vec<Vec<&str>> = run
        .out
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    assert!(rows.contains(&vec!["Flo", "201*", "2"]), "{}", run.out);
    assert!(
        rows.contains(&vec!["(bye,", "score", "to", "beat)", "200"]),
        "{}",
        run.out
    );
}

#[test]
fn an_unfinished_scrabble_game_is_named_on_standard_error() {
    let folder = Folder::new();
    folder.write("a.game", "scrabble\nFlo: 8G MAP\nGus: pass");
    let run = folder.run("standings a.game");
    assert_eq!(run.status, 0);
    assert!(
        run.err
            .starts_with("left out the game at a.game:1, which is not finished\n"),
        "{run:?}"
    );
}

#[test]
fn having_nothing_to_show_is_explained() {
    for (flags, input) in [("", "league\n"), ("--until 2025-01-01", SINGLES)] {
        let run = standings(flags, input);
        assert_eq!(run.out, "");
        assert!(run.err.contains("there are no standings"), "{run:?}");
    }
}
