use jiff::civil::date;

use super::*;
use crate::editor::testing::{open, open_as};

const NEW: &str = "scrabble\nplayers Ida, Max\n";
const BEGUN: &str = "scrabble\nIda: 8F CRANE\nMax: pass\n";

fn play(row: u8, column: u8, down: bool, word: &str, blanks: &[usize]) -> Move {
    Move::Play(TypedPlay {
        row,
        column,
        down,
        word: word.into(),
        blanks: blanks.into(),
    })
}

/// The text that a move adds, or the reason why it is refused.
fn added(text: &str, action: &Move) -> String {
    let document = open(text);
    match document.kept_scrabble_game(0).unwrap().try_move(action, 0) {
        Ok(trial) => trial.addition.text.trim_start().to_owned(),
        Err(reason) => reason,
    }
}

#[test]
fn a_play_is_written_in_capitals_with_its_blanks_in_lower_case() {
    assert_eq!(
        added(NEW, &play(7, 5, false, "Crane", &[1])),
        "Ida: 8F CrANE"
    );
}

#[test]
fn tiles_that_touch_the_word_are_part_of_it() {
    assert_eq!(
        added(BEGUN, &play(7, 10, false, "s", &[])),
        "Ida: 8F CRANES"
    );
}

#[test]
fn an_illegal_play_has_the_interpreters_reason() {
    assert_eq!(
        added(BEGUN, &play(7, 5, true, "dog", &[])),
        "F8 already holds C, not D"
    );
}

#[test]
fn blanks_that_could_be_misread_are_made_clear() {
    assert_eq!(added(NEW, &play(7, 7, false, "ox", &[1])), "Ida: 8H Ox +2");
    assert_eq!(
        added(NEW, &play(7, 7, false, "ox", &[0, 1])),
        "Ida: 8H ox rack ??"
    );
}

#[test]
fn a_game_in_lower_case_stays_so() {
    let text = "scrabble\nida: 8f crane\nmax: pass\n";
    assert_eq!(added(text, &play(7, 5, true, "COW", &[])), "ida: F8 cow");
}

#[test]
fn the_tables_decide_the_tiles_and_the_squares_names() {
    let text = "scrabble\nletters spanish\nrules { rows = 'letters' }\nplayers Ida, Max\n";
    assert_eq!(
        added(text, &play(7, 6, false, "calle", &[2])),
        "Ida: H7 CA[ll]E"
    );
}

#[test]
fn an_ending_is_written_and_undone_whole() {
    let end = Move::End {
        out: Some(0),
        racks: vec![String::new(), "q i".into()],
    };
    let lines = added(BEGUN, &end);
    assert_eq!(lines, "Ida: out\nMax: left QI");
    let document = open(&format!("{BEGUN}{lines}"));
    let kept = document.kept_scrabble_game(0).unwrap();
    assert!(kept.is_over());
    assert_eq!(kept.undo().len(), 2);
}

#[test]
fn any_name_can_play() {
    for name in [
        "date",
        "a: b # c",
        "Lee, Ida",
        "\"",
        "12",
        "x\\",
        "scrabble fan",
        "a\nb",
        "{",
    ] {
        let new = NewScrabbleGame {
            players: vec![name.into(), String::new()],
            rules: "classic".into(),
            letters: None,
            date: date(2027, 1, 9),
        };
        let document = open(&new.text().unwrap());
        let kept = document.kept_scrabble_game(0).unwrap();
        let trial = kept.try_move(&Move::Pass, 0).unwrap();
        assert_eq!(trial.game.players.len(), 2, "{name}");
        assert_eq!(trial.game.turns[0].player, 0, "{name}");
    }
}

#[test]
fn another_game_keeps_the_tables_and_not_the_play() {
    let text = "scrabble super\ndate 2020-01-01\nrules { bingo = 35 }\nIda: pass\nMax: pass\n";
    let document = open(text);
    assert_eq!(
        document
            .kept_scrabble_game(0)
            .unwrap()
            .another(date(2027, 1, 9))
            .text,
        "\n\nscrabble super\ndate 2027-01-09\nplayers Ida, Max\nrules { bingo = 35 }"
    );
}

#[test]
fn a_game_that_cannot_go_on_says_why() {
    for (name, text, reason) in [
        ("a.gcg", "#player1 a A\n#player2 b B\n", "GCG"),
        ("a.game", "scrabble\nIda: ? +9\nMax: ? +8\n", "paper sheet"),
        ("a.game", "scrabble\nIda: 1A OX\nMax: pass\n", "an error"),
        ("a.game", "scrabble\nIda: 8H OX\n", "who plays"),
    ] {
        let refusal = open_as(name, text).kept_scrabble_game(0).err().unwrap();
        assert!(refusal.contains(reason), "{refusal}");
    }
}
