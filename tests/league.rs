//! How a game comes by its league and its week, and the league by its table.

mod common;

use common::{Folder, Run};

const LEAGUE: &str = "league handicap \"Trios\" { handicap.basis = 200 }\n";
const NIGHT: &str = "bowling\nIda: = 140\n";

fn run(arguments: &str, text: &str) -> Run {
    Folder::new().pipe(arguments, text)
}

/// The text of `score`, on one line.
fn scored(flags: &str, text: &str) -> String {
    let run = run(&format!("score --format text {flags}"), text);
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn faults(text: &str) -> Vec<String> {
    let run = run("check --format short", text);
    run.out.lines().map(String::from).collect()
}

#[test]
fn json_names_the_league_and_the_week_of_a_game_that_has_them() {
    let text = format!("bowling\nleague \"Trios\"\nweek 1\nIda: = 140\n{NIGHT}");
    let games = run("score --format json", &text).json();
    assert_eq!(games[0]["league"], "Trios");
    assert_eq!(games[0]["week"], 1);
    assert!(games[1].get("league").is_none() && games[1].get("week").is_none());
}

#[test]
fn each_kind_of_game_has_its_own_default_table() {
    let text = "league\nX X\nscrabble\nIda: 8G QUIZ\n";
    let games = run("score --format json", text).json();
    assert_eq!(games[0]["league"], "scratch");
    assert_eq!(games[1]["league"], "club");
}

#[test]
fn a_bare_block_changes_the_league_for_one_game() {
    let text = format!("{LEAGUE}bowling\nleague {{\n  games = 4\n}}\nIda: = 150\n{NIGHT}");
    let out = scored("", &text);
    assert!(out.contains("Trios (league handicap, with handicap.basis 200, games 4)"));
    assert!(out.contains("Trios (league handicap, with handicap.basis 200)"));
}

#[test]
fn a_flag_replaces_the_table_but_keeps_the_title() {
    let flags = "--league seven-point --set handicap.most=40";
    let out = scored(flags, &format!("{LEAGUE}{NIGHT}"));
    assert!(out.contains("Trios (league seven-point, with handicap.most 40)"));
}

#[test]
fn an_included_league_finds_its_table_from_its_own_folder() {
    let folder = Folder::new();
    folder.write("club/rules/league/ours.toml", "extends = 'handicap'");
    folder.write("club/league.game", "league ours\n");
    folder.write("night.game", format!("include club/league.game\n{NIGHT}"));
    let games = folder.run("score --format json night.game").json();
    assert_eq!(games[0]["league"], "ours");
}

#[test]
fn written_scores_are_checked_under_any_league() {
    let run = run(
        "score --league handicap --set games=2",
        "bowling\nIda: 9- 9- = 19\n",
    );
    assert_eq!(run.status, 1, "{}", run.err);
}

#[test]
fn a_faulty_table_drops_its_games_and_is_reported_once() {
    for league in [
        "league nonesuch",
        "league { games = 0 }",
        "league { gamez = 1 }",
    ] {
        let text = format!("{league}\n{NIGHT}{NIGHT}scrabble\nIda: 8G QUIZ\n");
        assert_eq!(faults(&text).len(), 1, "{league}");
        assert_eq!(run("score --format json", &text).out, "", "{league}");
        assert_eq!(faults(league).len(), 1, "{league}");
    }
}

#[test]
fn a_second_league_does_not_undo_the_first_in_silence() {
    let found = faults(&format!("league {{ games = 2 }}\n{LEAGUE}{NIGHT}"));
    assert!(found[0].contains("repeated-setting"), "{found:?}");
    assert!(faults(&format!("{LEAGUE}league {{ games = 2 }}\n{NIGHT}")).is_empty());
}

#[test]
fn a_line_with_a_slip_is_shown_as_it_should_be() {
    for (typed, meant) in [
        ("league Late Trios", "league \"Late Trios\""),
        ("league club Late Trios", "league club \"Late Trios\""),
        ("league late trios {\ngames = 2\n}", "league \"late trios\""),
        ("points.game = 2", "league { points.game = 2 }"),
    ] {
        let run = run("check", &format!("{typed}\n{NIGHT}"));
        assert!(run.out.contains(&format!("`{meant}`")), "{}", run.out);
        assert!(faults(&format!("{meant}\n{NIGHT}")).is_empty());
    }
}

#[test]
fn an_absence_is_not_blamed_for_a_league_that_cannot_be_read() {
    let found = faults("league Late Trios\nbowling\nIda: absent\n");
    assert_eq!(found.len(), 1, "{found:?}");
}

#[test]
fn a_handicap_is_not_taken_for_a_title() {
    let run = run("check", &format!("league handicap 80% of 200\n{NIGHT}"));
    assert!(run.out.contains("`handicap 80% of 200`"), "{}", run.out);
}

#[test]
fn a_colon_makes_either_keyword_a_name() {
    let text = "bowling\nleague: = 90\nWeek 3: = 91\nLeague {B}: = 92\n";
    let games = run("score --format json", text).json();
    assert_eq!(games[0]["players"].as_array().unwrap().len(), 3);
}

#[test]
fn a_key_that_no_league_has_is_wrong_usage() {
    let run = run("score --set handicap.bassis=200", NIGHT);
    assert_eq!(run.status, 2);
    assert!(run.err.contains("`basis`"), "{}", run.err);
}

#[test]
fn fmt_tidies_leagues_and_weeks() {
    let text = "LEAGUE  club  \"Trios\"{\ngames = 2\n}\n\nbowling\nLeague   handicap\nWEEK  03\n";
    let tidy = "league club \"Trios\" {\n  games = 2\n}\n\nbowling\nleague handicap\nweek 3\n";
    assert_eq!(run("fmt", text).out, tidy);
}
