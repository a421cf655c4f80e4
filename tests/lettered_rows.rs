//! Games under `rows = "letters"`, through every command that reads or names a square.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;

use common::Folder;

const PLAYS: &str = "scrabble ours.toml\nAnn: H4 STAIR\nBob: 5G ITEM\n";
const GCG: &str = "#player1 Ann Ann\n#player2 Bob Bob\n\
                   >Ann: AIRST 8D STAIR +12 12\n>Bob: EIM E7 I.EM +6 6\n";
const SMALL_BOARD: &str = "scrabble small.toml\nplayers Ann, Bob\nboard {\nFOX\n..I\n}\n";

/// A folder with this game as `a.game`, and two tables whose rows are lettered.
fn folder_with(game: &str) -> Folder {
    let folder = Folder::new();
    folder.write("ours.toml", "extends = 'classic'\nrows = 'letters'");
    folder.write("small.toml", "extends = 'puzzle'\nrows = 'letters'");
    folder.write("a.game", game);
    folder
}

/// All that a command prints for a game.
fn output(command: &str, game: &str) -> String {
    let run = folder_with(game).run(&format!("{command} a.game"));
    run.out + &run.err
}

#[track_caller]
fn assert_shows(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}

#[test]
fn a_play_that_starts_with_its_letter_runs_across() {
    let gcg = output("convert --to gcg", PLAYS);
    assert_shows(&gcg, "8D STAIR +12");
    assert_shows(&gcg, "E7 I.EM +6");
}

#[test]
fn the_sheet_and_its_board_are_in_the_same_notation() {
    let sheet = output("score --detail", PLAYS);
    assert_shows(&sheet, "5G ITEM");
    assert_shows(&sheet, "1  2  3  4");
    assert_shows(&sheet, " H  3W ·  ·  S  T  A  I  R");
}

#[test]
fn gcg_is_read_as_ever_and_converted_to_the_notation_of_the_table() {
    let folder = folder_with("");
    folder.write("a.gcg", GCG);
    let run = folder.run("convert --to game --scrabble ours.toml a.gcg");
    assert_shows(&run.out, "Ann: H4 STAIR");
    assert_shows(&run.out, "Bob: 5G I(T)EM");
}

#[test]
fn a_message_about_gcg_names_squares_as_gcg_does() {
    let folder = folder_with("");
    folder.write("a.gcg", GCG.replace("E7 I.EM", "7E I.EM"));
    let run = folder.run("check --scrabble ours.toml a.gcg");
    assert_shows(&(run.out + &run.err), "write `E7`");
}

#[test]
fn a_swapped_play_is_told_what_to_write() {
    let faults = output("check", &PLAYS.replace("5G ITEM", "G5 I.EM"));
    assert_shows(&faults, "no tile on G6");
    assert_shows(&faults, "write `5G`");
}

#[test]
fn a_row_off_the_board_is_named_by_its_letter() {
    let faults = output("check", &PLAYS.replace("H4", "P4"));
    assert_shows(&faults, "no row P");
}

#[test]
fn a_wrong_score_is_explained_on_a_lettered_board() {
    let faults = output("check", &PLAYS.replace("STAIR", "STAIR +10"));
    assert_shows(&faults, "double letter on H4 was overlooked");
    assert_shows(&faults, "H . [S][T]");
}

#[test]
fn a_fault_points_at_the_right_letter_of_a_word() {
    let game = format!("{SMALL_BOARD}Ann: A1 FAX\n");
    let faults = output("check --format short", &game);
    assert_shows(&faults, ":7:10: error[board-mismatch]: this lays A on A2");
}

#[test]
fn lettered_spans_follow_the_table_and_numbered_ones_do_not() {
    let lettered = format!("{SMALL_BOARD}Ann: A1-A3\nBob: A3-B3\n");
    let numbered = format!("{SMALL_BOARD}Ann: [1,1; 1,3]\nBob: [1,3; 2,3]\n");
    assert_eq!(output("score --format plain", &lettered), "13 9\n");
    assert_eq!(output("score --format plain", &numbered), "13 9\n");
}

#[test]
fn a_backward_span_is_turned_round() {
    let faults = output("check", &format!("{SMALL_BOARD}Ann: A3-A1\n"));
    assert_shows(&faults, "write `A1-A3`");
}

#[test]
fn a_word_that_is_listed_in_both_forms_is_listed_twice() {
    let faults = output("check", &format!("{SMALL_BOARD}Ann: A1-A3 [1,1; 1,3]\n"));
    assert_shows(&faults, "lists the same word twice");
}

#[test]
fn two_words_that_only_look_alike_are_both_counted() {
    let game = "scrabble small.toml\nplayers Ann, Bob\nboard {\nOX\nN.\n}\nAnn: A1-A2 [1,1; 2,1]\n";
    assert_shows(&output("score --format plain", game), "11 0\n");
}

#[test]
fn solve_writes_spans_in_the_notation_of_the_table() {
    let solved = output("solve", &format!("{SMALL_BOARD}Ann: ? +13\nBob: ? +9\n"));
    assert_shows(&solved, "Ann: A1-A3 +13\nBob: A3-B3 +9");
}

#[test]
fn a_play_below_row_z_is_named_by_its_numbers() {
    let empty_rows = "..\n".repeat(26);
    let game =
        format!("scrabble small.toml\nplayers Ann, Bob\nboard {{\n{empty_rows}OX\n}}\nAnn: ? +9\n");
    assert_shows(&output("solve", &game), "Ann: [27,1; 27,2] +9");
}

#[test]
fn statistics_name_a_play_for_people_as_it_is_written() {
    assert_shows(&output("stats", PLAYS), "H4 STAIR");
}

#[test]
fn json_and_csv_name_a_play_as_gcg_does() {
    assert_shows(&output("stats --format json", PLAYS), "8D STAIR");
    assert_shows(&output("stats --format csv", PLAYS), "8D STAIR");
    let game = PLAYS.replace("ITEM", "ITEMK");
    let compared = output("compare --letters french --format json", &game);
    assert_shows(&compared, r#""play":"E7 ITEMK""#);
}

#[test]
fn a_page_has_an_empty_board_for_each_notation() {
    let folder = folder_with(&format!("{PLAYS}scrabble\nAnn: 8D STAIR\n"));
    folder.run("report a.game -o a.html");
    assert_shows(&folder.read("a.html"), r#"id="board-1""#);
}
