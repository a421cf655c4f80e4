//! Tests of where files are cut.

use super::*;

/// The text of each run that a file is cut into.
fn runs(text: &str, format: Format) -> Vec<String> {
    let texts = GameTexts::new("a".into(), text.as_bytes(), Some(format)).unwrap();
    texts
        .map(|run| run.unwrap().source().text().to_owned())
        .collect()
}

fn first_lines(text: &str) -> Vec<usize> {
    let runs = split_at_headers("a".into(), text, Format::Game);
    runs.iter().map(|run| run.source().first_line()).collect()
}

#[test]
fn a_long_file_is_cut_only_above_headers() {
    let text = "bowling\nAnn: X 7/\nBob: 9- X\n".repeat(3000);
    let runs = runs(&text, Format::Game);
    assert!(runs.len() > 1);
    assert!(runs.iter().all(|run| run.starts_with("bowling\n")));
    assert_eq!(runs.concat(), text);
}

#[test]
fn headerless_games_keep_their_notes() {
    let text = "X 7/ 9-\nnote dry\n".repeat(3000);
    let runs = runs(&text, Format::Game);
    assert!(runs.len() > 1);
    assert!(runs.iter().all(|run| run.starts_with('X')));
}

#[test]
fn an_editor_gets_each_game_with_its_line_number() {
    assert_eq!(
        first_lines("date 2026-01-09\nbowling\nX\n\nScrabble\n"),
        [1, 2, 5]
    );
}

#[test]
fn a_row_of_a_board_is_no_header() {
    let first_row = "scrabble\nboard {\nSCRABBLE\n}\nscrabble\n";
    assert_eq!(first_lines(first_row), [1, 5]);
    let later_row = "scrabble\nboard {\n.n.....\n# a comment\nbowling\n}\n";
    assert_eq!(first_lines(later_row), [1]);
}

#[test]
fn a_header_of_another_width_ends_a_board_that_was_left_open() {
    assert_eq!(first_lines("scrabble\nboard {\n.cat.\nscrabble\n"), [1, 4]);
}

#[test]
fn a_game_past_the_limit_is_refused_and_the_next_is_kept() {
    let text = format!(
        "bowling\n{}bowling\nX\n",
        "X\n".repeat(crate::limits::GAME_LINES)
    );
    let runs = split_at_headers("a".into(), &text, Format::Game);
    assert!(matches!(runs[0], GameText::Refused(_)));
    assert_eq!(runs[1].source().first_line(), crate::limits::GAME_LINES + 2);
}

#[test]
fn a_sheet_is_cut_only_between_nights() {
    let night =
        |day: usize| format!("2026-03-{day:02},Cy,99,\"oily\nleft lane\"\n,,,\n").repeat(900);
    let text = format!(
        "date,name,total,remark\n{}{}{}",
        night(1),
        night(2),
        night(3)
    );
    let runs = runs(&text, Format::Sheet);
    assert_eq!(runs.len(), 3);
    assert_eq!(runs[1], night(2));
}

#[test]
fn a_quote_that_never_closes_does_not_hold_the_whole_sheet() {
    let text = format!(
        "name,total\n{}\"Bo,99\n{}",
        "Al,99\n".repeat(200),
        "Cy,99\n".repeat(400_000)
    );
    let longest = runs(&text, Format::Sheet).iter().map(String::len).max();
    assert!(longest.unwrap() < 2 * crate::limits::NIGHT_BYTES);
}

#[test]
fn toml_holds_no_header() {
    let text = "bowling\nrules {\nscrabble = 1\nsource = \"\"\"\n}\nbowling\n\"\"\"\n}\nbowling\n";
    assert_eq!(first_lines(text), [1, 9]);
}

#[test]
fn a_header_ends_a_table_block_that_was_left_open() {
    assert_eq!(
        first_lines("bowling\nrules { marks = {\n}\nscrabble\nletters {\nbowling\n"),
        [1, 4, 6]
    );
}
