//! Writes small games as GCG, and looks at the racks, the pragmas and the caveat.

use std::path::Path;
use std::sync::Arc;

use crate::convert::{ConvertedGame, Converter, Target};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;

/// A set of sixteen tiles, so that the first play empties the bag.
const SMALL_SET: &str = "tiles = { A = { value = 1, count = 8 }, T = { value = 1, count = 7 }, \
                         Q = { value = 10, count = 1 }, '?' = { value = 0, count = 0 } }";

fn convert(name: &str, text: &str, target: Target) -> ConvertedGame {
    let files = Arc::new(MemoryFiles::new().with("small.toml", SMALL_SET));
    let converter = Converter::new(files.clone(), &Options::default(), target, Path::new(""));
    let engine = Engine::new(files, Options::default());
    let mut batches = engine.open(Path::new(name), text.as_bytes()).unwrap();
    let mut conversion = converter.convert(batches.next().unwrap().unwrap());
    assert_eq!(conversion.games.len(), 1, "{text}");
    conversion.games.remove(0)
}

fn to_gcg(lines: &str) -> ConvertedGame {
    let game = format!("scrabble tournament\nplayers Ann, Bob\n{lines}\n");
    convert("a.game", &game, Target::Gcg)
}

fn to_game(gcg: &str) -> String {
    convert("a.gcg", gcg, Target::Game).text
}

fn racks(lines: &str) -> Vec<String> {
    let text = to_gcg(lines).text;
    let events = text.lines().filter(|line| line.starts_with('>'));
    events
        .map(|event| event.split(' ').nth(1).unwrap().to_owned())
        .collect()
}

#[test]
fn a_rack_is_the_tiles_laid_or_exchanged() {
    let game = "Ann: 8G CaT\nBob: exchange VQ\nAnn: 8G (CAT)S";
    assert_eq!(racks(game), ["CT?", "QV", "S"]);
}

#[test]
fn a_pass_or_a_bonus_has_the_tiles_of_the_next_move() {
    let game = "Ann: 8G CAT\nAnn: challenge +5\nBob: pass\nAnn: 8G CATS\nBob: G8 COW";
    assert_eq!(racks(game), ["ACT", "S", "OW", "S", "OW"]);
}

#[test]
fn a_withdrawn_play_shows_the_rack_until_the_next_move() {
    let game = "Ann: 8G CAT\nAnn: withdrawn\nBob: 8G DO\nAnn: pass";
    assert_eq!(racks(game), ["ACT", "ACT", "DO", "ACT"]);
}

#[test]
fn with_the_bag_empty_a_rack_holds_all_that_is_to_come() {
    let game = "letters small.toml\nAnn: 8G AT\nBob: G8 AAT\nAnn: 8G ATATATATA";
    assert_eq!(racks(game), ["AT", "AAATTTQ", "AAAATTT"]);
}

#[test]
fn settings_notes_and_tags_come_back() {
    let header = "date 2026-02-03\nevent Open [A]\ntag table 4\nnote a fine day\n";
    let turn = "Ann: 8G CAT rack ACT +10 = 10\ntag clock 24\nnote \"[tag a: b]\"\n";
    let game = to_game(&to_gcg(&format!("{header}{turn}")).text);
    for line in header.lines().chain(turn.lines()) {
        assert!(game.contains(line), "{line} in {game}");
    }
}

#[test]
fn all_descriptions_share_one_line() {
    let text = to_gcg("tag description one\ntag description two\nAnn: 8G CAT").text;
    assert_eq!(
        text.lines().nth(2),
        Some("#description one [tag description: two]")
    );
}

#[test]
fn letters_that_the_lexicon_would_change_are_named() {
    let text = to_gcg("tag lexicon FRA24\nAnn: 8G KA").text;
    assert!(text.contains("#tile-distribution english\n"), "{text}");
}

#[test]
fn a_lexicon_picks_the_letters_unless_the_scores_say_otherwise() {
    let game = |score| format!("#player1 a\n#player2 b\n#lexicon FRA24\n>a: 8G KA +{score}\n");
    assert!(to_game(&game(22)).contains("letters french"));
    assert!(!to_game(&game(12)).contains("letters french"));
}

#[test]
fn lettered_rows_get_no_note() {
    let text = to_gcg("rules { rows = \"letters\" }\nAnn: H7 CAT").text;
    assert!(!text.contains("#note"), "{text}");
}

#[test]
fn a_game_that_others_load_has_no_caveat() {
    let passes = "Ann: pass\nBob: pass\n".repeat(3);
    let game = format!("{passes}Ann: left Q\nBob: left Z\nBob: time -10");
    assert_eq!(to_gcg(&game).caveat, None);
}

#[test]
fn what_others_refuse_is_named() {
    for (game, phrase) in [
        ("Ann: 8G CAT\nBob: pass", "no known tile"),
        ("Ann: 8G CAT\nAnn: out Q", "too early"),
        ("Bob: 8G CAT", "first move"),
        ("Ann: 8G CAT\nBob: challenge -5", "negative total"),
        ("Ann: 8G CAT\nBob: time -1\nBob: G8 COW", "`time` before"),
        ("Ann: 8G CAT\nAnn: adjust +1", "`adjust`"),
    ] {
        let caveat = to_gcg(game).caveat.unwrap();
        assert!(caveat.contains(phrase), "{game}: {caveat}");
    }
}
