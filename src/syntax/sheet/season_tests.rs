//! Tests of sheets that hold a season of bowling, through the library.

use super::testing::{games, totals};
use crate::{MemoryFiles, Scorer};

const HEADER: &str = "Week,Team,Opponent,Name,Avg,Hdcp,G1,G2,G3\n";

fn league() -> Scorer {
    Scorer::new().league("handicap")
}

/// Each side's name and points, from a sheet that must have no fault.
fn points(scorer: &Scorer, sheet: &str) -> Vec<String> {
    let standings = scorer.standings_str("a.csv", sheet);
    assert!(
        standings.diagnostics().is_empty(),
        "{:?}",
        standings.diagnostics()
    );
    let rows = standings.rows().iter();
    rows.map(|row| format!("{} {}", row.name(), row.points()))
        .collect()
}

/// What the standings say under `key` of each bowler's night.
fn of_lines(rows: &str, key: &str) -> Vec<String> {
    let standings = league().standings_str("a.csv", &format!("{HEADER}{rows}"));
    assert!(
        standings.diagnostics().is_empty(),
        "{:?}",
        standings.diagnostics()
    );
    let mut values = Vec::new();
    for line in standings.to_json().lines() {
        let object: serde_json::Value = serde_json::from_str(line).unwrap();
        if object["kind"] == "line" {
            values.push(object[key].to_string());
        }
    }
    values
}

#[test]
fn a_dash_is_a_game_that_was_not_bowled() {
    assert_eq!(
        totals("Name,G1,G2,G3,Total\nMia,-,140,–,140\nRae,-,-,-,-\n"),
        [140]
    );
    assert_eq!(totals("Name,Score\nMia,-\nRae,99\n"), [99]);
}

#[test]
fn outside_a_season_the_rows_stay_in_their_order() {
    assert_eq!(
        games("Week,Name,Score\n1,Mia,99\n2,Mia,98\n1,Rae,97\n").len(),
        3
    );
}

#[test]
fn rows_sorted_by_bowler_make_the_same_matches() {
    let sheet = "Round,Name,Opponent,Score\n\
        Wk 2,Mia,Rae,150\n1,Mia,Rae,150\nWeek 1,Rae,mia,140\n2,Rae,Mia,149\n";
    assert_eq!(points(&Scorer::new(), sheet), ["Mia 4", "Rae 0"]);
}

#[test]
fn an_included_roster_gives_the_sides() {
    let roster = "league scratch\nplayer Mia team Owls\nplayer Rae team Foxes\n";
    let files = MemoryFiles::new().with("league.game", roster);
    let scorer = Scorer::new().files(files).include("league.game");
    let sheet = "Week,Name,Opponent,Score\n1,Mia,Foxes,150\n1,Rae,Owls,140\n";
    assert_eq!(points(&scorer, sheet), ["Owls 2", "Foxes 0"]);
}

#[test]
fn a_bye_is_no_side() {
    let rows = "1,Owls,BYE,Mia,100,,150,150,150\n2,Owls,bye,Mia,,,,,\n";
    assert_eq!(points(&league(), &format!("{HEADER}{rows}")), ["Owls 4"]);
}

#[test]
fn rows_that_disagree_on_the_opponent_are_a_bad_match() {
    let sheet = "Week,Name,Opponent,Score\n1,Mia,Rae,150\n1,Rae,Gwen,140\n1,Gwen,Rae,130\n";
    let standings = league().standings_str("a.csv", sheet);
    assert_eq!(standings.diagnostics()[0].code(), "bad-match");
}

#[test]
fn a_written_handicap_wins_and_the_league_fills_in_the_rest() {
    let rows = "1,Owls,,Mia,170.6,7,99,99,99\n1,Owls,,Rae,120,,99,99,99\n";
    assert_eq!(of_lines(rows, "average"), ["170", "120"]);
    assert_eq!(of_lines(rows, "handicap"), ["7", "90"]);
}

#[test]
fn the_league_scores_absences_and_vacancies() {
    let rows =
        "1,Owls,,Mia,170,,abs,99,A\n1,Owls,,Vacant,,,,,\n1,Owls,,Vacant,,,vacant,vacant,vacant\n";
    assert_eq!(
        of_lines(rows, "games"),
        ["[160,99,160]", "[120,120,120]", "[120,120,120]"]
    );
}

#[test]
fn a_substitute_takes_over_the_games_that_are_left() {
    let sheet = "Week,Team,Opponent,Name,G1,G2,G3\n\
        1,Owls,Foxes,Rae,,-,200\n1,Owls,Foxes,Mia,100,100,-\n1,Foxes,Owls,Gwen,110,110,190\n";
    assert_eq!(points(&Scorer::new(), sheet), ["Foxes 3", "Owls 1"]);
}

#[test]
fn vacant_rows_of_single_games_make_series() {
    let game = "1,Owls,Foxes,Mia,150,7\n1,Owls,Foxes,Vacant,,7\n1,Owls,Foxes,Vacant,,7\n\
        1,Foxes,Owls,Rae,130,8\n1,Foxes,Owls,Vacant,,8\n1,Foxes,Owls,Gwen,139,8\n";
    let sheet = format!("Week,Team,Opponent,Name,Score,Lane\n{}", game.repeat(3));
    assert_eq!(points(&Scorer::new(), &sheet), ["Owls 4", "Foxes 0"]);
}

/// The points of a night in which the Owls have these rows, and Rae and Gwen bowl 100, 125 and 150.
fn owls_with(rows: &[&str]) -> Vec<String> {
    let mut sheet = "Week,Team,Opponent,Name,Score,Game\n".to_owned();
    for row in rows {
        sheet += &format!("1,Owls,Foxes,{row}\n");
    }
    for score in [100, 125, 150] {
        sheet += &format!("1,Foxes,Owls,Rae,{score}\n1,Foxes,Owls,Gwen,{score}\n");
    }
    points(&Scorer::new(), &sheet)
}

#[test]
fn a_place_may_change_hands_in_rows_of_single_games() {
    // The Owls win every game only if the vacancy's 120 is in the first.
    let won = ["Owls 4", "Foxes 0"];
    let by_game = [
        "Mia,99", "Vacant,", "Mia,99", "Sue,160", "Mia,99", "Sue,210",
    ];
    assert_eq!(owls_with(&by_game), won);
    assert_eq!(
        owls_with(&by_game.map(|row| if row == "Vacant," { "Kit,120" } else { row })),
        won
    );
    let by_place = [
        "Mia,99", "Mia,99", "Mia,99", "Vacant,", "Sue,160", "Sue,210",
    ];
    assert_eq!(owls_with(&by_place), won);
    let numbered = [
        "Mia,99,1",
        "Mia,99,2",
        "Mia,99,3",
        "Sue,160,2",
        "Sue,210,3",
        "Vacant,,1",
    ];
    assert_eq!(owls_with(&numbered), won);
    let left_early = [
        "Mia,99", "Sue,160", "Mia,99", "Sue,160", "Mia,190", "Vacant,",
    ];
    assert_eq!(owls_with(&left_early), won);
}

#[test]
fn a_match_of_one_game_beside_a_longer_series_has_no_substitutes() {
    let sheet = "Week,Team,Opponent,Name,Score\n1,Larks,bye,Jo,99\n1,Larks,bye,Jo,99\n\
        1,Owls,Foxes,Mia,150\n1,Owls,Foxes,Sue,90\n1,Foxes,Owls,Rae,100\n1,Foxes,Owls,Gwen,100\n";
    assert!(points(&Scorer::new(), sheet).contains(&"Foxes 0".to_owned()));
}

#[test]
fn a_sheet_s_name_gives_its_week_or_its_date() {
    let when = |name: &str, sheet: &str| {
        let json = league().score_str(name, sheet).games()[0].to_json();
        let game: serde_json::Value = serde_json::from_str(&json).unwrap();
        format!("{} {}", game["week"], game["date"])
    };
    let sheet = "Name,Score\nMia,150\n";
    assert_eq!(
        when("a.csv", &format!("Mixed league\nWeek 4,\n{sheet}")),
        "4 null"
    );
    for (name, expected) in [
        ("Week 10.csv", "10 null"),
        ("week 9/mixed_wk03 final.csv", "3 null"),
        ("2026-10-05.csv", "null \"2026-10-05\""),
        ("Week 1-4.csv", "null null"),
        ("midweek 2.csv", "null null"),
    ] {
        assert_eq!(when(name, sheet), expected, "{name}");
    }
    assert_eq!(when("Week 9.csv", "Week,Name,Score\n1,Mia,150\n"), "1 null");
}

#[test]
fn advice_on_a_match_speaks_of_rows_and_cells() {
    for (rows, words) in [
        ("1,Owls,Foxes,Mia,,,99,99,99\n", "`bye` as the opponent"),
        (
            "1,Owls,Foxes,Mia,,,99,99,99\n1,Foxes,Owls,Rae,,,99,99,\n",
            "in its cell",
        ),
        (
            "1,Owls,bye,Mia,,,99,99,99\n1,Foxes,,Rae,,,99,99,99\n",
            "column `Opponent`",
        ),
        (
            "1,Owls,Foxes,Mia,,,99,99,99\n1,Owls,Bats,Rae,,,99,99,99\n",
            "same opponent",
        ),
    ] {
        let standings = league().standings_str("a.csv", &format!("{HEADER}{rows}"));
        let help = standings.diagnostics()[0].advice().unwrap();
        assert!(help.contains(words), "{help}");
    }
}
