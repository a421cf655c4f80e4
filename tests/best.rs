//! What `scoresheet best` prints, and its exit status. The search is tested in `src/best/`.

mod common;

use common::{Folder, Run};
use serde_json::json;

const WORDS: &str = "ox\nbox\nboxy\nboxes\nplanets\npet\nchal\n";
const OPENED: &str = "scrabble\nIda: 8G BOX\n";

fn best(game: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("list.txt", WORDS).write("a.game", game);
    folder.run(format!("best a.game --words list.txt {flags}").trim())
}

/// Checks for a line with these words, however they are spaced.
fn assert_row(run: &Run, row: &str) {
    let is_row = |line: &str| line.split_whitespace().eq(row.split_whitespace());
    assert!(run.out.lines().any(is_row), "{}{}", run.out, run.err);
}

#[test]
fn json_has_an_object_for_each_move_with_a_rack() {
    let run = best(&format!("{OPENED}Max: pass rack yq\n"), "--format json");
    let play = json!({"at": "8G", "word": "BOXY", "score": 16, "bingo": false});
    let position = json!({
        "file": "a.game", "line": 3, "player": "Max", "rack": "YQ", "played": 0, "best": [play]
    });
    assert_eq!(run.json(), [position]);
}

#[test]
fn a_missed_bingo_is_named_and_summed() {
    let run = best("scrabble\nIda: 8G PET rack AELNPST\n", "");
    assert_row(&run, "missed a bingo");
    assert_row(&run, "Ida 1 0 10 64 1");
}

#[test]
fn a_phony_that_beats_the_list_misses_nothing_and_is_no_warning() {
    let run = best("scrabble\nIda: 8G ZOX rack ZOXVVUU\n", "");
    assert_row(&run, "the word list lacks ZOX");
    assert_row(&run, "Ida 1 1 38 0 0");
    assert_eq!(run.err, "");
}

#[test]
fn a_withdrawn_play_misses_all_of_the_best() {
    let run = best("scrabble\nIda: 8G ZOX rack ZOXVVUU\nIda: withdrawn\n", "");
    assert_row(&run, "Ida 1 0 0 18 0");
}

#[test]
fn a_rack_that_is_partly_written_is_marked() {
    let run = best(&format!("{OPENED}Max: pass rack Y\n"), "");
    assert_row(&run, "2 Max Y+ pass 0 8G BOXY 16 16");
}

#[test]
fn a_long_name_gives_way_to_the_plays() {
    let name = "Wilhelmina Featherstonehaugh-Cholmondeley";
    let run = best(
        &format!("scrabble\n{name}: 8H PLANETS rack AELNPST\n"),
        "--top 3",
    );
    assert!(run.out.contains("8H PLANETS"), "{}", run.out);
    assert!(run.out.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn new_tiles_are_marked_without_colour() {
    let run = best(OPENED, "--rack se");
    assert!(run.out.contains("B  O  X  E* S*"), "{}", run.out);
    assert_row(&run, "1 8G BOXES 14");
}

#[test]
fn a_rack_is_tried_before_a_turn() {
    let run = best(OPENED, "--rack xo --turn 1 --format json");
    assert_eq!(run.json()[0]["best"][0]["score"], 18);
    let run = best(OPENED, "--rack xo --turn 3");
    assert!(run.err.contains("at most 2"), "{}", run.err);
    assert_eq!(run.status, 2);
}

#[test]
fn a_board_with_no_turns_is_a_position() {
    let run = best("scrabble puzzle\nboard {\nBOX.\n}\n", "--rack Y");
    assert_row(&run, "1 1A BOXY 16");
    assert_eq!(run.err, "");
}

#[test]
fn with_no_path_the_board_is_empty_and_the_input_is_not_read() {
    let folder = Folder::new();
    folder.write("list.txt", WORDS);
    let flags = "--words list.txt --letters spanish --rack l[ch]a --format json";
    let run = folder.pipe(&format!("best {flags}"), OPENED);
    assert_eq!(run.json()[0]["rack"], "L[CH]A");
    assert_eq!(run.json()[0]["best"][0]["word"], "CHAL");
}

#[test]
fn a_bad_rack_is_an_error() {
    for (rack, code) in [("AB3", "unknown-tile"), ("ABCDEFGH", "rack-mismatch")] {
        let run = best(OPENED, &format!("--rack {rack}"));
        assert!(run.err.starts_with(code), "{}", run.err);
        assert_eq!(run.status, 1);
    }
}

#[test]
fn a_game_with_nothing_to_search_says_why() {
    let games = [
        (OPENED, "has a rack"),
        ("scrabble\nIda: ? +20\n", "where its tiles lie"),
        ("bowling\nIda: X X\n", "no Scrabble game"),
    ];
    for (game, reason) in games {
        let run = best(game, "");
        assert!(run.err.contains(reason), "{}", run.err);
        assert_eq!(run.status, 0);
    }
}

#[test]
fn a_game_with_no_list_is_wrong_usage_but_the_others_are_answered() {
    let folder = Folder::new();
    folder.write("list.txt", WORDS).write("a.game", OPENED);
    folder.write("b.game", "scrabble\nwords list.txt\nIda: 8G BOX\n");
    let run = folder.run("best a.game b.game --rack Y");
    assert_row(&run, "1 8G BOXY 16");
    assert!(run.err.contains("--words"), "{}", run.err);
    assert_eq!(run.status, 2);
}

#[test]
fn flags_out_of_range_are_wrong_usage() {
    for flags in ["--top 0", "--top 1001", "--turn 1", "--rack A --turn 0"] {
        assert_eq!(best(OPENED, flags).status, 2, "{flags}");
    }
}

#[test]
fn a_search_that_is_too_large_is_reported_at_its_turn() {
    let game = "scrabble\nletters { X = 9000000000000000 }\nIda: pass rack OX\n";
    let run = best(game, "");
    assert!(run.err.starts_with("too-large"), "{}", run.err);
    assert!(run.err.contains("a.game:3"), "{}", run.err);
    assert_eq!(run.status, 1);
}
