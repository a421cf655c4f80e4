//! Solves whole games, and looks at the text and the diagnostics that come out.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Engine, Options};
use crate::files::MemoryFiles;

struct Solution {
    text: String,
    faults: Vec<Diagnostic>,
}

impl Solution {
    fn codes(&self) -> Vec<Code> {
        self.faults.iter().map(|fault| fault.code).collect()
    }

    fn help(&self) -> &str {
        self.faults[0].help.as_deref().unwrap()
    }
}

fn solve(text: &str) -> Solution {
    let engine = Engine::new(Arc::new(MemoryFiles::new()), Options::default());
    let mut solution = Solution {
        text: String::new(),
        faults: Vec::new(),
    };
    for batch in engine.open(Path::new("t.game"), text.as_bytes()).unwrap() {
        let solved = super::solve(batch.unwrap());
        solution.text += &solved.text;
        solution.faults.extend(solved.findings.faults);
    }
    solution
}

/// Solves the example of a photographed board, after replacing some of its text.
fn solve_photo(changes: &[(&str, &str)]) -> Solution {
    let mut text = include_str!("../../examples/photo.game").to_owned();
    for (from, to) in changes {
        assert!(text.contains(from), "the example has no `{from}`");
        text = text.replacen(from, to, 1);
    }
    solve(&text)
}

/// Solves a game in which ME and PI score the same, with this as its second play.
fn solve_map(second_play: &str) -> Solution {
    solve(&format!(
        "scrabble puzzle\nplayers 2\nboard {{\nMAP\nE.I\n}}\n\
         order {{\n? map +7\n{second_play} +4\n? +4\n}}\n"
    ))
}

#[test]
fn only_the_unplaced_plays_change() {
    let game = "# top\r\nscrabble puzzle\r\nplayers 2\r\nboard {\r\n no.\r\n .hi\r\n}\r\n\
                order {\r\n\t? NO   +2 # first\r\n ?+10\r\n pass\r\n}";
    let solution = solve(game);
    let expected = game.replace("? NO", "A1-B1").replace('?', "B2-C2 B1-B2");
    assert_eq!(solution.text, expected);
    assert_eq!(solution.codes(), []);
}

#[test]
fn turns_in_doubt_are_named() {
    let solution = solve_map("?");
    assert_eq!(solution.codes(), [Code::SeveralOrders]);
    let warning = &solution.faults[0];
    assert!(!warning.is_error());
    assert_eq!(
        warning.message,
        "more than one order fits, and 2 turns are in doubt"
    );
    assert_eq!(warning.label.as_deref(), Some("ME or PI"));
}

#[test]
fn placed_plays_words_and_racks_narrow_the_search() {
    for play in ["? PI", "? (P)I", "C1 PI", "C1-C2", "? rack IOU"] {
        let solution = solve_map(play);
        assert!(solution.text.ends_with("A1-A2 +4\n}\n"), "{play}");
        assert_eq!(solution.codes(), [], "{play}");
    }
}

#[test]
fn one_wrong_score_is_found() {
    let solution = solve_photo(&[("+20", "+23")]);
    assert_eq!(solution.codes(), [Code::NoOrder]);
    let help = solution.help();
    assert!(
        help.contains("the score on line 24 is 20, not 23"),
        "{help}"
    );
}

#[test]
fn a_score_that_stands_need_not_fit() {
    let solution = solve_photo(&[("+20", "+23 stands")]);
    assert!(!solution.text.contains('?'), "{}", solution.text);
    assert!(!solution.faults.iter().any(Diagnostic::is_error));
}

#[test]
fn a_blank_that_the_photo_hides_is_found() {
    let solution = solve_photo(&[("QUAYs.", "QUAYS.")]);
    let help = solution.help();
    assert!(
        help.contains("the S on E11 is a blank: write `s`"),
        "{help}"
    );
}

#[test]
fn two_blanks_that_the_photo_hides_are_found() {
    let solution = solve_photo(&[("QUAYs.", "QUAYS."), ("+20", "+12")]);
    let help = solution.help();
    assert!(
        help.contains("the S on E11 and the V on J12 are blanks"),
        "{help}"
    );
}

#[test]
fn the_tiles_of_a_missing_turn_are_named() {
    let solution = solve_photo(&[("Ann: ? QUAYs +16", "")]);
    assert_eq!(
        solution.faults[0].message,
        "every turn can be matched, but none lays 4 tiles: A11, B11, C11 and D11"
    );
}

#[test]
fn a_game_needs_a_board() {
    assert_eq!(solve("scrabble\nAnn: ? +4").codes(), [Code::MissingBoard]);
}

#[test]
fn a_withdrawn_play_is_left_unplaced() {
    let solution = solve_photo(&[("Bob: ?", "Bob: ? +30\nBob: withdrawn\nAnn: pass\nBob: ?")]);
    assert_eq!(solution.text.matches('?').count(), 1);
    assert_eq!(solution.codes(), [Code::UnplacedPlay]);
    assert!(!solution.faults[0].is_error());
}

#[test]
fn a_board_with_endless_orders_is_refused() {
    let board = format!("{}\n", "a".repeat(40)).repeat(40);
    let turns = "? +3\n".repeat(200);
    let game = format!("scrabble puzzle\nplayers 2\nboard {{\n{board}}}\norder {{\n{turns}}}\n");
    assert_eq!(solve(&game).codes(), [Code::TooLarge]);
}

/// Solves JAUNT and TOWEL on a board that marks no blank.
fn solve_jaunt(turns: &str) -> Solution {
    let empty = "...............\n";
    let mut board = empty.repeat(7) + "...JAUNT.......\n";
    for letter in "OWEL".chars() {
        board += &format!(".......{letter}.......\n");
    }
    board += &empty.repeat(3);
    solve(&format!("scrabble\nboard {{\n{board}}}\n{turns}"))
}

#[test]
fn every_pair_of_blanks_in_one_play_is_named() {
    let solution = solve_jaunt("Ann: ? +36\nBob: ? +8");
    for other in ["A on E8", "U on F8", "N on G8"] {
        let pair = format!("the {other} and the T on H8 are blanks");
        assert!(solution.help().contains(&pair), "{}", solution.help());
    }
}

#[test]
fn the_pair_that_a_rack_supports_comes_first() {
    // The first rack is whole, the second is partly known, and the third needs no blank for U.
    for rack in ["??AJUXY", "??AU", "??AJUTX"] {
        let solution = solve_jaunt(&format!("Ann: ? rack {rack} +36\nBob: ? +8"));
        let first = solution.help().lines().find(|line| line.contains("blanks"));
        assert!(first.unwrap().contains("the N on G8 and the T"), "{rack}");
    }
}

#[test]
fn a_list_that_is_cut_says_how_many_more_there_are() {
    let game = "scrabble puzzle\nplayers 2\nboard {\nRETINA\n}\norder {\n? +4\n}\n";
    assert!(solve(game).help().contains("- and 10 more"));
}
