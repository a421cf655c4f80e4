//! Laws that hold for random games, and for random damage to files.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
mod laws;
mod random;
mod strategies;

use std::sync::LazyLock;

use common::{Folder, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use random::Scrabble;
use scoresheet::{Game, Report, Scorer};
use strategies::{SLIPS, bowling, damaged_games, damaged_table, jumbled_game, scrabble};

static SCORER: LazyLock<Scorer> = LazyLock::new(Scorer::new);

/// How many faults of each file are drawn, and have their fixes tried.
const MOST_FAULTS: usize = 20;

const COMMANDS: [&str; 8] = [
    "score --detail",
    "score --format csv",
    "check --format short",
    "stats",
    "compare --letters french",
    "report -o -",
    "convert --to game",
    "convert --to csv",
];

/// Scores a text that must have no error and no warning.
#[track_caller]
fn score_faultless(name: &str, text: &str) -> Report {
    let report = SCORER.score_str(name, text);
    let faults = report.diagnostics();
    assert!(faults.is_empty(), "{text}\n{faults:?}");
    report
}

/// The running totals of the first bowler.
fn running(name: &str, text: &str) -> Vec<i64> {
    let report = score_faultless(name, text);
    report.games()[0].players()[0].running().to_vec()
}

/// The score of each turn of each game.
fn turn_scores(name: &str, text: &str) -> Vec<Vec<i64>> {
    let scores_of = |game: &Game| game.turns().iter().map(|turn| turn.score()).collect();
    let report = score_faultless(name, text);
    report.games().iter().map(scores_of).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn bowling_agrees_with_a_naive_scorer_however_it_is_typed(game in bowling()) {
        let counts: Vec<String> = game.balls.iter().map(u32::to_string).collect();
        let spaced = game.frames.join(" ");
        let spellings = [
            format!("{spaced}\n"),
            // A comment keeps the line from the grammar's shortcut for plain lines.
            format!("{spaced} # so\n"),
            format!("Ann: {spaced}\n"),
            game.frames.concat().to_lowercase(),
            game.frames.join("|"),
            counts.join(","),
        ];
        for text in spellings {
            prop_assert_eq!(running("a.game", &text), game.running(), "{}", text);
        }
    }

    #[test]
    fn bowling_in_a_sheet_agrees_with_a_naive_scorer(game in bowling()) {
        let sheet = format!("1;2;3;4;5;6;7;8;9;10\n{}", game.frames.join(";"));
        prop_assert_eq!(running("a.csv", &sheet), game.running());
    }

    #[test]
    fn scrabble_as_moves_or_as_a_board_agrees_with_a_naive_scorer(game in scrabble()) {
        for text in [game.as_moves(), game.as_board()] {
            prop_assert_eq!(turn_scores("a.game", &text), [game.scores()], "{}", text);
        }
    }

    #[test]
    fn gcg_with_spaces_or_tabs_agrees_with_a_naive_scorer(game in scrabble()) {
        for text in [game.as_gcg(), game.as_gcg().replace(' ', "\t")] {
            prop_assert_eq!(turn_scores("a.gcg", &text), [game.scores()], "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(750))]

    #[test]
    fn no_damage_to_games_breaks_a_reader(sample in damaged_games()) {
        laws::game_file(&sample.extension, &sample.bytes, MOST_FAULTS);
    }
}

// Each table needs a scorer of its own, which has to load the built-in tables again.
proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn no_damage_to_a_table_breaks_a_game(sample in damaged_table()) {
        laws::table_file("toml", &sample.bytes, MOST_FAULTS);
    }
}

#[test]
fn each_kind_of_fix_mends_its_fault() {
    for (extension, text) in SLIPS {
        let report = SCORER.score_str(&format!("a.{extension}"), text);
        let has_fix = report
            .diagnostics()
            .iter()
            .any(|fault| fault.fix().is_some());
        assert!(has_fix, "{text}\n{:?}", report.diagnostics());
        laws::game_file(extension, text.as_bytes(), MOST_FAULTS);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_fix_for_a_jumbled_line_mends_its_fault(text in jumbled_game()) {
        let score = |text: &str| SCORER.score_str("a.game", text);
        laws::fixes::check(&score(&text), "a.game".as_ref(), &text, usize::MAX, score);
    }
}

/// Short runs of what the rows of letter files are made of.
const LETTER_FILE: &str =
    "(Q|ß|İ|\\?|blank|letter|value|[0-9]| point|[-−x×=:,;#|\"\\[\\] \t\n]){0,30}";

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn no_letter_file_breaks_a_game(text in LETTER_FILE) {
        for extension in ["txt", "csv", "quackle_alphabet"] {
            laws::table_file(extension, text.as_bytes(), MOST_FAULTS);
        }
    }
}

// These start the program, so they have few cases.
proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn no_damage_breaks_a_command(samples in vec(damaged_games(), 0..50)) {
        let folder = Folder::new();
        // One faultless game and one slip give every command something to print.
        folder.write("0.game", "scrabble\nAnn: 8G WOK\n\nbowling\nAnn: X X 9\n");
        let mut names = "0.game".to_owned();
        for (number, sample) in (1..).zip(&samples) {
            let name = format!("{number}.{}", sample.extension);
            folder.write(&name, &sample.bytes);
            names += &format!(" {name}");
        }
        for command in COMMANDS {
            let run = folder.run(&format!("{command} {names}"));
            prop_assert!(run.status < 2, "`{}` gives up: {}", command, run.err);
            prop_assert!(!run.out.is_empty(), "`{}` prints nothing", command);
            prop_assert!(laws::is_harmless(&run.out), "`{}` prints {:?}", command, run.out);
            prop_assert!(laws::is_harmless(&run.err), "`{}` remarks {:?}", command, run.err);
        }
    }

    #[test]
    fn conversion_to_gcg_and_back_keeps_every_score(games in vec(scrabble(), 1..5)) {
        let folder = Folder::new();
        folder.write("boards.game", String::from_iter(games.iter().map(Scrabble::as_board)));
        let there = folder.run("convert boards.game --to gcg -o out");
        prop_assert_eq!(there.status, 0, "{}", there.err);
        let back = folder.run("convert out --to game");

        let mut found = turn_scores("a.game", &back.out);
        let mut wanted: Vec<Vec<i64>> = games.iter().map(Scrabble::scores).collect();
        found.sort();
        wanted.sort();
        prop_assert_eq!(found, wanted);
    }

    #[test]
    fn a_solved_game_has_its_written_scores_and_no_tile_over(games in vec(scrabble(), 1..4)) {
        let photos: String = games.iter().map(Scrabble::as_photo).collect();
        let solved = Folder::new().pipe("solve", photos);
        let wanted: Vec<Vec<i64>> = games.iter().map(Scrabble::scores).collect();
        prop_assert_eq!(turn_scores("a.game", &solved.out), wanted);
    }
}
