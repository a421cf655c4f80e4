//! Tests of how columns get their roles, and of what is said about those that get none.

use super::testing::{HEADER, ROW, only_fault, player_values, totals};
use crate::{ColumnRole, Report, Scorer};

fn score_with(columns: &[(&str, ColumnRole)], sheet: &str) -> Report {
    let mut scorer = Scorer::new();
    for &(heading, role) in columns {
        scorer = scorer.column(heading, role);
    }
    scorer.score_str("a.csv", sheet)
}

fn totals_with(columns: &[(&str, ColumnRole)], sheet: &str) -> Vec<i64> {
    let report = score_with(columns, sheet);
    assert!(
        report.diagnostics().is_empty(),
        "{:?}",
        report.diagnostics()
    );
    let players = report.games().iter().flat_map(|game| game.players());
    players.map(|player| player.total()).collect()
}

fn assert_fault(sheet: &str, words: &str) {
    let fault = only_fault(sheet);
    assert!(fault.text.contains(words), "{sheet}{fault:?}");
}

#[test]
fn names_are_found_under_other_headings_or_none() {
    for heading in ["Athlete", "Bowlers", "Bowler's Name", ""] {
        let sheet = format!("{heading};Game 1\nDee;183\n");
        assert_eq!(player_values(&sheet, "name"), ["Dee"], "{heading}");
    }
}

#[test]
fn numbered_columns_are_games_if_they_add_up_or_have_no_total() {
    for headings in [
        "Score 1,Score 2,Score 3",
        "-1-,-2-,-3-",
        "1,2,3",
        "1st,2nd,3rd",
    ] {
        let with_total = format!("Name,{headings},Total\nDee,90,81,72,243\n");
        assert_eq!(totals_with(&[], &with_total), [90, 81, 72], "{headings}");
        let without = format!("Name,{headings}\nDee,140,99,172\n");
        assert_eq!(totals_with(&[], &without), [140, 99, 172], "{headings}");
    }
}

#[test]
fn one_wrong_sum_does_not_hide_a_series() {
    let sheet = "Name,Score 1,Score 2,Total\nDee,140,150,291\nEd,100,110,210\n";
    assert_fault(sheet, "make 290, not 291");
}

#[test]
fn a_total_may_include_the_handicap() {
    let sheet = "Name,Hdcp,1,2,3,Total\nDee,10,140,150,160,480\n";
    assert_eq!(totals_with(&[], sheet), [140, 150, 160]);
}

#[test]
fn running_totals_are_not_games() {
    let sheet = "Name,Score 1,Score 2,Score 3,Total\nDee,20,39,48,48\n";
    assert_eq!(totals_with(&[], sheet), [48]);
}

#[test]
fn a_column_that_may_matter_is_named_with_its_flag() {
    for (sheet, flag) in [
        ("Wer,Game 1\nDee,183\n", "`--column Wer=name`"),
        ("Team,Game 1\nReds,183\n", "`--column Team=name`"),
        ("Name,G1,Extra Score\nDee,183,150\n", "\"Extra Score=game\""),
        ("Name,G1,\nDee,183,150\n", "\"#3=game\""),
        ("Name,G1,$core Score\nDee,183,150\n", "\"#3=game\""),
        ("Name,Score,Score 2\nDee,183,150\n", "Score=game --column"),
        ("Name,G1,Gmae 2,G3\nDee,183,150,99\n", "Gmae 2=game"),
        ("Name,G1,Game 2 (late)\nDee,183,150\n", "(late)=game"),
        ("Team No,Name,G1\n1,Dee,183\n2,Ed,99\n", "No=team"),
        (
            "Bowl Date,Name,G1\n1/17/23,Dee,183\n1/24/23,Dee,99\n",
            "Date=date",
        ),
        ("Name,G1,Attendance\nDee,183,Absent\n", "Attendance=absent"),
        ("Name,G1,HC\nDee,183,12\n", "HC=handicap"),
        ("Name,G1,G2,Total Pins\nDee,100,100,210\n", "Pins=series"),
        ("Player,Score,Opp Score\nDee,283,250\n", "Scrabble"),
    ] {
        assert_fault(sheet, flag);
    }
}

#[test]
fn statistics_and_sums_of_what_is_read_pass_without_a_word() {
    let sheet =
        "Name,Game,High Score,G1,G2,Hdcp,Hdcp Series,Total Pins\nDee,1,240,100,110,9,228,210\n";
    assert_eq!(totals_with(&[], sheet), [100, 110]);
}

#[test]
fn a_sheet_that_would_be_misread_is_refused_once() {
    for (sheet, cause) in [
        ("Name,Score,Score\nDee,100,150\n", "two columns"),
        ("Name,Score,Name,Score\nDee,100,Ed,150\n", "second table"),
        ("Dee,1,2,3,1,8,0\nEd,3,2,1,1,0,0\n", "no header row"),
        (ROW, "no header row"),
        ("Name,Pins,Frames\nDee,900,60\nEd,450,30\n", "only counts"),
        ("Name,Games,Total\nDee,6,900\nEd,3,450\n", "only counts"),
        (
            "Player 1,Score 1,Player 2,Score 2\nDee,200,Ed,250\n",
            "no column of",
        ),
        ("[{\"name\": \"Dee\"}]", "JSON"),
    ] {
        assert_fault(sheet, cause);
    }
}

#[test]
fn a_count_of_frames_beside_a_game_is_not_balls() {
    assert_eq!(totals("Name,Frames,Score\nDee,10,150\n"), [150]);
}

#[test]
fn a_choice_gives_its_role_to_every_column_with_the_heading() {
    let sheet = "Name,Score,Score\nDee,100,150\n";
    assert_eq!(
        totals_with(&[("score", ColumnRole::Game)], sheet),
        [100, 150]
    );
}

#[test]
fn a_choice_may_name_a_position() {
    let sheet = "League\nName,G1,\nDee,100,150\n";
    assert_eq!(totals_with(&[("#3", ColumnRole::Game)], sheet), [100, 150]);
}

#[test]
fn an_ignored_total_is_not_checked() {
    let sheet = format!("{HEADER}{}", ROW.replace("167", "200"));
    assert_eq!(totals_with(&[("Total", ColumnRole::Ignore)], &sheet), [167]);
}

#[test]
fn a_heading_that_the_sheet_lacks_is_named() {
    let report = score_with(&[("Squad", ColumnRole::Team)], "Name,G1\nDee,100\n");
    assert!(
        report.diagnostics()[0]
            .to_string()
            .contains("no column `Squad`")
    );
}

#[test]
fn a_long_sheet_is_warned_of_once() {
    assert_fault(&format!("Wer,G1\n{}", "Dee,100\n".repeat(3000)), "`Wer`");
}

#[test]
fn columns_that_add_up_to_a_lone_total_are_named() {
    let sheet = "Name,Spring,Autumn,Total\nDee,100,150,250\nEd,120,131,251\n";
    assert_fault(sheet, "`Spring` and `Autumn`");
    let games = [("Spring", ColumnRole::Game), ("Autumn", ColumnRole::Game)];
    assert_eq!(totals_with(&games, sheet), [100, 150, 120, 131]);
}

#[test]
fn penalties_and_attendance_are_named() {
    assert_fault("Name,G1,Penalty\nDee,100,10\nEd,120,\n", "`Penalty`");
    assert_fault("Name,G1,Present\nDee,100,yes\nEd,120,no\n", "`Present`");
}
