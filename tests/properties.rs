//! Laws that hold for random games, and for random damage to them.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
mod laws;
mod random;

use std::sync::LazyLock;

use common::{Folder, project, seeded};
use fastrand::Rng;
use proptest::prelude::*;
use scoresheet::{Report, Scorer};

static SCORER: LazyLock<Scorer> = LazyLock::new(Scorer::new);

fn clean(name: &str, text: &str) -> Report {
    let report = SCORER.score_str(name, text);
    assert!(
        report.diagnostics().is_empty(),
        "{text}\n{:?}",
        report.diagnostics()
    );
    report
}

fn turn_scores(report: &Report) -> Vec<i64> {
    report.games()[0]
        .turns()
        .iter()
        .map(|turn| turn.score())
        .collect()
}

/// The examples, the cases and some tables, each with its extension.
fn samples() -> Vec<(String, Vec<u8>)> {
    let folders = [
        "examples",
        "tests/cases",
        "rules/bowling",
        "rules/multipliers",
    ];
    let mut paths: Vec<_> = folders
        .iter()
        .flat_map(|folder| project().join(folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
        .iter()
        .map(|path| {
            (
                path.extension().unwrap().to_str().unwrap().into(),
                std::fs::read(path).unwrap(),
            )
        })
        .collect()
}

fn damaged(rng: &mut Rng, mut bytes: Vec<u8>) -> Vec<u8> {
    const BITS: &str = "\n~\r~ ~:~#~\"~“~{~}~[~]~(~=~+~-~.~,~|~?~0~10~X~é~\u{301}~\u{1b}~\u{202e}~\u{a0}~99999999999999999999";
    for _ in 0..rng.usize(1..6) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(..3)).min(bytes.len());
        let bit = rng.choice(BITS.split('~').collect::<Vec<_>>()).unwrap();
        bytes.splice(
            at..end,
            bit.bytes().filter(|_| rng.u8(..8) > 0).collect::<Vec<_>>(),
        );
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn bowling_agrees_with_a_naive_scorer_however_it_is_typed(seed: u64) {
        let game = random::Bowling::new(&mut Rng::with_seed(seed));
        let counts: Vec<String> = game.balls.iter().map(u32::to_string).collect();
        let spaced = game.frames.join(" ");
        // With a comment the line is read by the general rule, and without by the plain one.
        let forms = [format!("{spaced}\n"), format!("{spaced} # so\n"), format!("Ann: {spaced}\n"), game.frames.concat().to_lowercase(), game.frames.join("|"), counts.join(",")];
        for text in forms {
            prop_assert_eq!(clean("a.game", &text).games()[0].players()[0].running().to_vec(), game.running(), "{}", text);
        }
        let sheet = format!("1;2;3;4;5;6;7;8;9;10\n{}", game.frames.join(";"));
        prop_assert_eq!(clean("a.csv", &sheet).games()[0].players()[0].running().to_vec(), game.running());
    }

    #[test]
    fn scrabble_scores_the_same_as_moves_as_a_board_and_as_gcg(seed: u64) {
        let game = random::Scrabble::new(&mut Rng::with_seed(seed));
        // Tabs keep the events from the plain rule.
        let forms = [("a.game", game.as_moves()), ("a.game", game.as_board()), ("a.gcg", game.as_gcg()), ("a.gcg", game.as_gcg().replace(' ', "\t"))];
        for (name, text) in forms {
            prop_assert_eq!(turn_scores(&clean(name, &text)), game.scores(), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_damage_breaks_a_reader(seed: u64) {
        static SAMPLES: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(samples);
        let (rng, folder) = (&mut Rng::with_seed(seed), Folder::new());
        let (extension, bytes) = rng.choice(&*SAMPLES).unwrap();
        let bytes = damaged(rng, bytes.clone());
        match extension.as_str() {
            "toml" => laws::table_file(&SCORER, &folder.path(""), &bytes),
            _ => laws::game_file(&SCORER, &folder.path(""), extension, &bytes),
        }
    }
}

#[test]
fn no_damage_breaks_a_command() {
    let (rng, folder) = (&mut Rng::with_seed(7), Folder::new());
    let mut names = String::new();
    for (index, (extension, bytes)) in samples()
        .iter()
        .filter(|(extension, _)| extension != "toml")
        .cycle()
        .take(150)
        .enumerate()
    {
        names += &format!(" {index}.{extension}");
        folder.write(&format!("{index}.{extension}"), damaged(rng, bytes.clone()));
    }
    for command in [
        "score --detail",
        "score --format csv",
        "check --format short",
        "stats",
        "compare --letters french",
        "report -o -",
        "convert --to game",
        "convert --to csv",
    ] {
        let run = folder.run(&format!("{command}{names}"));
        assert!(
            run.status < 2
                && !run.out.is_empty()
                && laws::is_harmless(&run.out)
                && laws::is_harmless(&run.err),
            "{command}"
        );
    }
}

#[test]
fn conversion_keeps_every_score() {
    let (rng, folder) = (&mut Rng::with_seed(3), Folder::new());
    let games: Vec<random::Scrabble> = (0..9).map(|_| random::Scrabble::new(rng)).collect();
    folder.write(
        "boards.game",
        games
            .iter()
            .map(random::Scrabble::as_board)
            .collect::<String>(),
    );
    assert_eq!(folder.run("convert boards.game --to gcg -o out").status, 0);
    let back = folder.run("convert out --to game").out;
    let mut found: Vec<Vec<i64>> = back
        .split("\n\n")
        .map(|game| turn_scores(&clean("a.game", game)))
        .collect();
    let mut wanted: Vec<Vec<i64>> = games.iter().map(random::Scrabble::scores).collect();
    found.sort();
    wanted.sort();
    assert_eq!(found, wanted);
}

#[test]
fn a_solved_game_has_its_written_scores_and_no_tile_over() {
    let rng = &mut Rng::with_seed(5);
    let games: Vec<random::Scrabble> = (0..12).map(|_| random::Scrabble::new(rng)).collect();
    let solved = Folder::new()
        .pipe(
            "solve",
            games
                .iter()
                .map(random::Scrabble::as_photo)
                .collect::<String>(),
        )
        .out;
    let report = clean("a.game", &solved);
    assert!(
        report
            .games()
            .iter()
            .map(|game| game.players()[0].total())
            .eq(games.iter().map(|game| game.totals()[0]))
    );
}
