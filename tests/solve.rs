//! Recovering the order of play.

mod common;

use common::{Folder, Run};

fn solve(changes: &[(&str, &str)]) -> Run {
    let folder = Folder::with_examples();
    let text = changes.iter().fold(
        folder
            .read("examples/photo.game")
            .split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" "),
        |text, (from, to)| text.replacen(from, to, 1),
    );
    folder.pipe("solve", text)
}

fn help(run: &Run) -> String {
    run.err.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn only_the_unplaced_plays_change() {
    let game = "# top\r\nscrabble puzzle\r\nplayers 2\r\nboard {\r\n no.\r\n .hi\r\n}\r\norder {\r\n\t? NO   +2 # first\r\n ?+10\r\n pass\r\n}";
    let run = Folder::new().pipe("solve", game);
    assert_eq!(
        (run.out, run.err),
        (
            game.replace("? NO", "A1-B1").replace('?', "B2-C2 B1-B2"),
            String::new()
        )
    );
}

#[test]
fn placed_plays_words_and_racks_narrow_the_search() {
    let game = |turn: &str| {
        format!(
            "scrabble puzzle\nplayers 2\nboard {{\nMAP\nE.I\n}}\norder {{\n? map +7\n{turn} +4\n? +4\n}}\n"
        )
    };
    let open = Folder::new().pipe("solve", game("?"));
    assert!(
        open.status == 0
            && open.err.contains("2 turns are in doubt")
            && open.err.contains("ME or PI"),
        "{}",
        open.err
    );
    for turn in ["? PI", "? (P)I", "C1 PI", "C1-C2", "? rack IOU"] {
        let run = Folder::new().pipe("solve", game(turn));
        assert!(
            run.out.ends_with("A1-A2 +4\n}\n") && run.err.is_empty(),
            "{turn}: {run:?}"
        );
    }
}

#[test]
fn one_wrong_score_is_found() {
    let run = solve(&[("+20", "+23")]);
    assert!(
        run.status == 1 && help(&run).contains("the score on line 24 is 20, not 23"),
        "{}",
        run.err
    );
    assert_eq!(solve(&[("+20", "+23 stands")]).status, 0);
}

#[test]
fn blanks_that_the_photo_hides_are_found() {
    let run = solve(&[("QUAYs.", "QUAYS.")]);
    assert!(
        help(&run).contains("the S on E11 is a blank: write `s`"),
        "{}",
        run.err
    );
    let run = solve(&[("QUAYs.", "QUAYS."), ("Bob: ? +20", "Bob: ? +12")]);
    assert!(
        help(&run).contains("the S on E11 and the V on J12 are blanks"),
        "{}",
        run.err
    );
}

#[test]
fn a_missing_turn_or_board_is_named() {
    assert!(
        help(&solve(&[("Ann: ? QUAYs +16", "")]))
            .contains("none lays 4 tiles: A11, B11, C11 and D11")
    );
    assert!(
        Folder::new()
            .pipe("solve", "scrabble\nAnn: ? +4")
            .err
            .contains("missing-board")
    );
}

#[test]
fn a_withdrawn_play_is_left_unplaced() {
    let run = solve(&[(
        "Bob: ? +9",
        "Bob: ? +30\nBob: withdrawn\nAnn: pass\nBob: ? +9",
    )]);
    assert!(
        run.status == 0 && run.out.matches('?').count() == 1 && run.err.contains("was withdrawn"),
        "{run:?}"
    );
}

#[test]
fn a_board_with_endless_orders_is_refused() {
    let (board, turns) = (
        format!("{}\n", "a".repeat(40)).repeat(40),
        "? +3\n".repeat(200),
    );
    let run = Folder::new().pipe(
        "solve",
        format!("scrabble puzzle\nplayers 2\nboard {{\n{board}}}\norder {{\n{turns}}}\n"),
    );
    assert!(
        run.status == 1 && run.err.starts_with("too-large"),
        "{}",
        run.err
    );
}
