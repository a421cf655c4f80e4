//! What the command makes of a league night's teams, series, absences and vacancies.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;
use miette::Diagnostic as _;

const NIGHT: &str = "league scratch
player Ida team Owls average 150
bowling
Ida: absent
note has a cold
team Early Birds
Jo: = 141 152 163
vacant
vacant
bye Early Birds
Kit: = 101 102 103
";

/// The lines of an output, each with one space between its words.
fn squeezed(text: &str) -> Vec<String> {
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text.lines().map(squeeze).collect()
}

#[test]
fn a_team_line_holds_up_to_the_next_bye() {
    let csv = Folder::new().pipe("score --format csv", NIGHT).out;
    assert!(csv.contains(",Ida,Owls,140,"), "{csv}");
    assert!(csv.contains(",Jo,Early Birds,152,"), "{csv}");
    assert!(csv.contains(",Kit,,101,"), "{csv}");
}

#[test]
fn each_absence_and_each_vacancy_has_one_row() {
    let lines = squeezed(&Folder::new().pipe("score", NIGHT).out);
    let count = |row: &str| lines.iter().filter(|line| *line == row).count();
    assert_eq!(count("Ida Owls 140 140 140 420"), 1, "{lines:#?}");
    assert_eq!(count("vacant Early Birds 120 120 120 360"), 2);
    assert_eq!(count("Ida: has a cold"), 1);
}

#[test]
fn a_vacancy_is_no_bowler_in_the_figures() {
    let figures = Folder::new().pipe("stats", NIGHT).out;
    assert!(figures.contains("Jo"), "{figures}");
    assert!(!figures.contains("vacant"), "{figures}");
}

#[test]
fn advice_shows_the_mended_line() {
    for (slip, mended) in [
        ("Ida: 141, 152, 163", "Ida: = 141, 152, 163"),
        ("Ida: 141 absent 99", "Ida: = 141 absent 99"),
        ("Ida Bell 141 152", "Ida Bell: = 141 152"),
        ("Ida absent", "Ida:"),
        ("Mitch 141", "Mitch: = 141"),
        ("match Owls Larks", "match Owls v Larks"),
        ("match Owls-Larks", "match Owls v Larks"),
        ("match Owls, Early Birds", "match Owls v Early Birds"),
        ("match: Owls v Larks", "match Owls v Larks"),
        ("Owls v Larks", "match Owls v Larks"),
        ("Team 3 v Team 4", "match Team 3 v Team 4"),
    ] {
        let scores = scoresheet::Scorer::new().score_str("a.game", &format!("bowling\n{slip}\n"));
        let help = scores.diagnostics()[0].help().unwrap().to_string();
        assert!(help.contains(&format!("`{mended}`")), "{slip}: {help}");
    }
}

#[test]
fn the_sides_of_a_match_need_a_header() {
    let run = Folder::new().pipe("score --format plain", "team Owls\nIda: = 141 152\n");
    assert!(run.err.contains("misplaced-setting"), "{}", run.err);
    assert_eq!(run.out, "141\n152\n");
}
