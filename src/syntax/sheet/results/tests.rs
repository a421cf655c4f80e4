//! Tests of sheets of Scrabble results, through the library.

use crate::{ColumnRole, Report, Scorer};

const HEADER: &str = "Date,Player,Score,Opponent,Opponent score\n";

fn score(sheet: &str) -> Report {
    Scorer::new().score_str("a.csv", sheet)
}

fn scores(report: &Report) -> Vec<Vec<i64>> {
    let games = report.games().iter();
    games
        .map(|game| game.players().iter().map(|player| player.total()).collect())
        .collect()
}

fn codes(report: &Report) -> Vec<String> {
    report
        .diagnostics()
        .iter()
        .map(|fault| fault.code().to_string())
        .collect()
}

#[test]
fn the_usual_headings_are_read() {
    for header in [
        "Player,Score,Opponent,Opponent's Score",
        "Name,For,Opp,Against",
        "Player,Score,Opponent,Score",
        "Player 1,Score 1,Player 2,Score 2",
        "Winner,Winning Score,Loser,Losing Score",
    ] {
        let report = score(&format!("{header}\nMia,418,Noel,-4\n"));
        assert_eq!(scores(&report), [[418, -4]], "{header}");
        assert!(report.diagnostics().is_empty(), "{header}");
    }
}

#[test]
fn low_scores_stay_bowling_until_the_user_says_otherwise() {
    let sheet = "Player,Score,Opp,Against\nMia,288,Noel,240\n";
    assert_eq!(scores(&score(sheet)), [[288]]);
    assert_eq!(codes(&score(sheet)), ["unread-column"]);
    for scorer in [
        Scorer::new().scrabble("classic"),
        Scorer::new().column("Against", ColumnRole::OpponentScore),
    ] {
        assert_eq!(scores(&scorer.score_str("a.csv", sheet)), [[288, 240]]);
    }
}

#[test]
fn a_named_bowling_table_keeps_high_scores_bowling() {
    let sheet = "Player,Score,Opp,Opp score\nMia,318,Noel,240\n";
    let report = Scorer::new().bowling("five-pin").score_str("a.csv", sheet);
    assert_eq!(scores(&report), [[318]]);
}

#[test]
fn a_game_from_both_sides_counts_once_however_far_apart_its_rows_are() {
    let mut sheet = HEADER.to_owned();
    for sides in ["Mia,418,Noel,362", "NOEL,362,Mia,418"] {
        for year in 1000..2500 {
            sheet += &format!("{year}-02-03,{sides}\n");
        }
    }
    assert_eq!(score(&sheet).games().len(), 1500);
}

#[test]
fn two_games_of_one_pair_count_twice() {
    let one_side = "2026-02-03,Mia,418,Noel,362\n2026-02-03,Noel,399,Mia,340\n";
    let other_side = "2026-02-03,Mia,340,Noel,399\n2026-02-03,Noel,362,Mia,418\n";
    for rows in [one_side.to_owned(), format!("{one_side}{other_side}")] {
        let report = score(&format!("{HEADER}{rows}"));
        assert_eq!(scores(&report), [[418, 362], [399, 340]]);
        assert!(report.diagnostics().is_empty());
    }
}

#[test]
fn rows_that_disagree_give_no_game() {
    for other in ["326,Mia,418", "362,Mia,481", "418,Mia,362", "362,Mya,418"] {
        let rows = format!("2026-02-03,Mia,418,Noel,362\n2026-02-03,Noel,{other}\n");
        let report = score(&format!("{HEADER}{rows}"));
        assert_eq!(codes(&report), ["bad-match"], "{other}");
        assert!(report.diagnostics()[0].is_error());
        assert!(report.games().is_empty());
    }
}

#[test]
fn a_sheet_that_would_pass_as_bowling_only_gets_warnings() {
    let report = score(&format!(
        "{HEADER}2026-02-03,Mia,218,Noel,362\n2026-02-03,Omar,200,,\n"
    ));
    assert_eq!(codes(&report), ["bad-line"]);
    assert!(!report.diagnostics()[0].is_error());
}

#[test]
fn a_bye_and_an_unplayed_pairing_are_no_games() {
    let report = score(&format!(
        "{HEADER},Mia,418,Noel,362\n,Omar,50,BYE,0\n,Pia,,Rae,\n"
    ));
    assert_eq!(scores(&report), [[418, 362]]);
    assert!(report.diagnostics().is_empty());
}
