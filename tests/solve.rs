//! What `scoresheet solve` prints, and its exit status. The search is tested in `src/solve/`.

mod common;

use common::Folder;

const GAME: &str = "scrabble puzzle\r\nplayers Ann, Bob\r\nboard {\r\nNO\r\n}\r\nAnn: ? +2\r\n";

#[test]
fn the_solved_game_is_printed_with_its_own_line_ends() {
    let run = Folder::new().pipe("solve", GAME);
    assert_eq!(run.out, GAME.replace('?', "A1-B1"));
    assert_eq!(run.err, "");
    assert_eq!(run.status, 0);
}

#[test]
fn a_game_with_no_order_is_printed_unchanged_and_fails() {
    let game = GAME.replace("+2", "+9");
    let run = Folder::new().pipe("solve", game.as_str());
    assert_eq!(run.out, game);
    assert!(run.err.starts_with("no-order"), "{}", run.err);
    assert_eq!(run.status, 1);
}

#[test]
fn a_folder_is_refused() {
    let run = Folder::with_examples().pipe("solve examples", "");
    assert!(run.err.contains("examples is a folder"), "{}", run.err);
    assert_eq!(run.status, 2);
}
