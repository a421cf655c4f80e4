//! What is offered where. In each text, a `|` marks the cursor.

use crate::editor::testing::{open, open_as, open_with, range};
use crate::editor::{Document, Position};
use crate::files::MemoryFiles;

fn labels(document: &Document, position: Position) -> Vec<String> {
    let completions = document.completions(position).into_iter();
    completions.map(|completion| completion.label).collect()
}

fn offered(text: &str) -> Vec<String> {
    let (before, after) = text.split_once('|').unwrap();
    let line = before.matches('\n').count() as u32;
    let column = before.rsplit('\n').next().unwrap().chars().count() as u32;
    labels(
        &open(&[before, after].concat()),
        Position::new(line, column),
    )
}

fn offers(text: &str, label: &str) -> bool {
    offered(text).contains(&label.into())
}

#[test]
fn an_empty_file_is_offered_a_header() {
    assert!(offers("|", "bowling"));
}

#[test]
fn a_line_opens_with_the_players_of_the_defaults_as_they_are_written() {
    let labels = offered("players Zoë, \"Lee, J\"\nscrabble\nzoë: pass\n|");
    assert_eq!(labels[..3], ["Zoë:", "\"Lee, J\":", "bowling"]);
}

#[test]
fn only_the_keywords_of_the_game_are_offered() {
    assert!(offers("scrabble\n|", "result"));
    assert!(!offers("scrabble\n|", "handicap"));
}

#[test]
fn a_name_is_followed_by_an_action_of_the_game() {
    assert!(offers("scrabble\nZoë: ex|", "exchange"));
    assert_eq!(offered("bowling\nZoë: |"), ["absent"]);
}

#[test]
fn a_misspelt_header_still_tells_the_game() {
    assert!(offers("scrable\nZoë: ex|", "exchange"));
}

#[test]
fn an_action_can_open_a_line_only_inside_an_order_block() {
    assert!(offers("scrabble\norder {\n# first\n|\n}\n", "pass"));
    assert!(!offers("scrabble\norder {\n}\n|", "pass"));
}

#[test]
fn nothing_is_offered_in_a_grid_or_a_comment() {
    assert!(offered("scrabble\nboard {\n|\n}\n").is_empty());
    assert!(offered("scrabble\n# |").is_empty());
}

#[test]
fn a_name_of_several_words_is_completed_past_its_first() {
    assert_eq!(offered("bowling\nAnn Lee: X\nBob: X\nAnn |"), ["Ann Lee:"]);
}

#[test]
fn a_setting_that_names_players_is_offered_them() {
    assert_eq!(offered("bowling\nplayer |\nAnn: X\n"), ["Ann"]);
    assert_eq!(offered("scrabble\nplayers Bob, |\nAnn: pass\n"), ["Ann"]);
}

#[test]
fn a_completion_replaces_the_word_that_is_begun() {
    let completions = open("scrabble\nletters fr\n").completions(Position::new(1, 10));
    assert_eq!(completions[0].range, range(1, 8, 1, 10));
}

#[test]
fn tables_of_ones_own_are_offered() {
    let files = MemoryFiles::new().with("rules/bowling/house.toml", "extends = 'tenpin'");
    let labels = labels(&open_with(files, "bowling "), Position::new(0, 8));
    assert!(labels.contains(&"house".into()));
}

#[test]
fn a_gcg_line_opens_with_a_nickname() {
    let document = open_as("a.gcg", "#player1 ann Ann\n#player2 bob Bob\n>b");
    assert_eq!(labels(&document, Position::new(2, 2)), [">ann:", ">bob:"]);
}

#[test]
fn include_is_offered_only_above_the_first_game() {
    assert!(offers("|\nbowling\n", "include"));
    assert!(!offers("bowling\n|", "include"));
}

#[test]
fn rules_is_followed_by_a_kind_of_game() {
    assert_eq!(offered("rules |"), ["bowling", "scrabble"]);
}

#[test]
fn a_rules_block_is_offered_the_keys_of_its_game() {
    assert!(offers("scrabble\nrules {\n  bi|\n}\n", "bingo"));
    assert!(!offers("scrabble\nrules {\n  |\n}\n", "frames"));
    assert!(offers("rules bowling { fr| }\n", "frames"));
    assert!(offers("bowling\nrules {\n|", "frames"));
}

#[test]
fn a_section_of_a_table_is_offered_its_own_keys() {
    assert!(offers("scrabble\nrules { ending.| }\n", "gain"));
    assert_eq!(
        offered("bowling\nrules {\n[bonus]\n|\n}\n"),
        ["balls", "from"]
    );
}

#[test]
fn nothing_is_offered_in_the_value_of_a_row() {
    assert!(offered("scrabble\nrules {\nbingo = |\n}\n").is_empty());
}

#[test]
fn a_letters_block_is_offered_the_tiles_in_force() {
    assert!(offers("scrabble\nletters { Q | }\n", "Z"));
    assert!(offers("scrabble\nletters spanish {\n|\n}\n", "Ñ"));
    assert!(offers("letters spanish\nscrabble\nletters {\n|\n}\n", "Ñ"));
}

#[test]
fn a_block_of_one_line_does_not_hold_the_next_line() {
    assert!(offers("scrabble\nletters { Q = 1 }\n|", "date"));
}

#[test]
fn the_table_of_a_letters_block_is_completed() {
    assert!(offers("scrabble\nletters fr| {\n}\n", "french"));
}

#[test]
fn each_game_is_offered_the_keywords_of_its_seasons() {
    for keyword in ["match", "bye", "forfeit", "team", "vacant"] {
        assert!(offers("bowling\n|", keyword), "{keyword}");
    }
    assert!(offers("scrabble\n|", "results"));
    assert!(!offers("scrabble\nresults {\n|\n}", "date"));
}

#[test]
fn a_league_is_offered_its_tables_and_their_keys() {
    assert!(offers("|", "league"));
    assert!(offers("scrabble\nwe|", "week"));
    assert!(offers("league |", "seven-point"));
    assert!(offers("league handicap \"Ours\" {\n  |\n}", "rank"));
    assert_eq!(offered("league { bye.| }"), ["below", "spread"]);
    assert!(offers("scrabble\nleague {\n[points]\n|\n}", "bowler-game"));
}
