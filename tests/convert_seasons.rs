//! A converted season has the standings of the original, or `convert` says what it has lost.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;

const BOWLING: &str = "\
league handicap \"Mondays\" {
  handicap.basis = 200
}
player Ida team Owls average 160.5
player Jon team Owls average 140
player Kit team Larks average 180
player Lou team Wrens average 150

bowling
week 1
match Owls v Larks
Ida: = 150 161 172
Jon: absent
Kit: = 190 absent 177
team Larks
vacant
bye Wrens
Lou: = 140 150 160

bowling
week 2
match Owls v Larks
forfeit Larks
Ida: = 180 170 160
Jon: = 130 - -
team Owls
Lou: = - 155 145
";

const SCRABBLE: &str = "\
league club \"Fridays\"
player Lou \"Lou Moss\"
scrabble \"Round 1\"
results {
  Ida: 377 - Lou: 402  # close
  Player 2 bye
}
scrabble \"Round 2\"
results {
  Ida 350, Player 2 -5
  Lou bye
}
";

/// Converts a file to `.game`, checks that its standings are kept, and gives the new text.
#[track_caller]
fn converted(name: &str, text: &str, flags: &str) -> String {
    let folder = Folder::new();
    folder.write(name, text);
    let run = folder.run(&format!("convert {name} --to game -o new.game {flags}"));
    assert_eq!(run.status, 0, "{}", run.err);
    let before = folder.run(&format!("standings {name} --format json {flags}"));
    let after = folder.run("standings new.game --format json");
    assert!(before.out.contains("\"match\""), "{}", before.err);
    assert_eq!(after.out, before.out);
    folder.read("new.game")
}

#[test]
fn a_typed_season_keeps_its_standings_and_freezes_no_handicap() {
    let text = converted("in.game", BOWLING, "");
    assert!(
        text.contains("player Lou team Wrens average 150\n"),
        "{text}"
    );
    assert!(!text.contains("player Lou team Owls"), "{text}");
    assert!(text.contains("Jon: absent\n"), "{text}");
}

#[test]
fn the_league_that_flags_give_is_written() {
    let text = converted("in.game", BOWLING, "--league seven-point");
    assert!(text.contains("league seven-point \"Mondays\"\n"), "{text}");
}

#[test]
fn rounds_of_results_keep_their_standings() {
    let text = converted("in.game", SCRABBLE, "");
    assert!(text.contains("  Lou Moss bye\n"), "{text}");
}

#[test]
fn a_csv_says_once_that_it_has_no_league() {
    let run = Folder::new().pipe("convert --to csv", BOWLING);
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(run.err.matches("leaves out the league").count(), 1);
    assert!(run.out.contains("Jon,Owls,,absent,130,54,"), "{}", run.out);
}

#[test]
fn a_round_is_scored_as_one_list() {
    let text = Folder::new().pipe("score", SCRABBLE).out;
    assert_eq!(text.matches("Round 1").count(), 1);
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("Ida 377 lost to Lou 402 Player 2 had a bye"));
}

#[test]
fn tidy_rows_line_up_and_stay_tidy() {
    let folder = Folder::new();
    let messy = "scrabble\nresults{\nIda Moss 77-402 Jon\nKit: 350; Lu: -5\nEd - BYE\n}\n";
    let tidy = "scrabble\nresults {\n  Ida Moss  77, Jon 402\n  Kit      350, Lu   -5\n  Ed       bye\n}\n";
    assert_eq!(folder.pipe("fmt -", messy).out, tidy);
    assert_eq!(folder.pipe("fmt -", tidy).out, tidy);
}

const SHEET: &str = "\
Week,Team,Opponent,Name,Average,Game 1,Game 2,Game 3
1,Owls,Pin Pals,Ida,160,150,absent,172
1,Owls,Pin Pals,Jon,140,absent,,
1,Owls,Pin Pals,Sam,,,133,144
1,Pin Pals,Owls,Kit,180,190,181,177
1,Pin Pals,Owls,Vacant,,,,
2,Owls,Pin Pals,Ida,,151,152,153
2,Pin Pals,Owls,Kit,,170,,171
2,Pin Pals,Owls,Sam,,,160,
";

#[test]
fn a_sheets_season_becomes_matches_and_series() {
    let text = converted("in.csv", SHEET, "--league handicap");
    let first_night = "match Owls v Pin Pals\nteam Owls\nIda: = 150 absent 172\n\
                       Jon: = absent -\nSam: = - 133 144\n";
    assert!(text.contains(first_night), "{text}");
    assert!(text.contains("\nvacant\n"), "{text}");
}

#[test]
fn a_sheet_of_results_becomes_a_block() {
    let sheet = "round,player,score,opponent,opponent score\n\
                 1,Ida,377,\"Moss, J.\",402\n1,Player 2,350,Kit,340\n2,Kit,390,Ida,391\n";
    let text = converted("in.csv", sheet, "");
    let rows = "results {\n  Ida 377, \"Moss, J.\" 402\n  \"Player 2\" 350, Kit 340\n}\n";
    assert!(text.contains(rows), "{text}");
}

#[test]
fn a_sheet_with_no_league_says_that_its_matches_are_lost() {
    let folder = Folder::new();
    folder.write("in.csv", "Name,Opponent,G1\nIda,Jon,150\nJon,Ida,140\n");
    let run = folder.run("convert in.csv --to game");
    assert!(run.err.contains("not as matches"), "{}", run.err);
}

#[test]
fn a_sheet_with_no_league_says_once_that_its_weeks_and_averages_are_lost() {
    let folder = Folder::new();
    folder.write("in.csv", "Wk,Name,Avg,G1\n1,Ida,160,150\n2,Ida,,140\n");
    let run = folder.run("convert in.csv --to game");
    assert_eq!(run.status, 0);
    assert_eq!(run.err.matches("`Wk` and `Avg`").count(), 1, "{}", run.err);

    let advised = folder.run("convert in.csv --to game --league scratch");
    assert_eq!(advised.err, "");
    assert!(advised.out.contains("week 2\n"), "{}", advised.out);
    assert!(advised.out.contains("player Ida average 160\n"));
}

#[test]
fn a_sheet_with_nothing_of_a_season_needs_no_league() {
    let run = Folder::new().pipe(
        "convert --from csv --to game",
        "Event,Name,G1\nCup,Ida,150\n",
    );
    assert_eq!(run.err, "");
}
