use serde_json::{Value, json};

use crate::app::{App, testing};

fn ask(app: &mut App, text: &str, request: Value) -> Value {
    testing::ask(app, text, "files", request)
}

fn open(name: &str, bytes: &[u8]) -> Value {
    let mut app = App::default();
    app.put_file("held", Some(bytes));
    let request = json!({"method": "open", "name": name, "heldAt": "held"});
    ask(&mut app, "", request)
}

fn save(app: &mut App, text: &str, format: &str) -> Value {
    let request = json!({"method": "save", "format": format, "cursor": 0});
    ask(app, text, request)
}

#[test]
fn a_file_is_told_by_its_name_and_its_rows() {
    assert_eq!(open("a.GAME", b"Zo\xEB: X")["text"], "Zoë: X");
    assert_eq!(open("a.toml", b"frames = 3")["kind"], "table");
    assert_eq!(open("a.txt", b"A = 1\nB = 3")["kind"], "table");
    assert_eq!(open("a.csv", b"A,1\nB,3")["kind"], "table");
    assert_eq!(open("a.txt", b"fig\nplum a fruit\n")["kind"], "words");
    assert_eq!(open("a.txt", b"Ivy: X 7/")["kind"], "sheet");
    assert_eq!(open("a.txt", b"XXXXXXXXXXXX")["kind"], "sheet");
    assert_eq!(open("a.csv", b"Name,Total\nIvy,133")["kind"], "sheet");
}

#[test]
fn a_file_that_is_no_text_has_a_note_and_no_document() {
    let opened = open("a.game", b"\x89PNG\0\0");
    assert_eq!(opened["text"], Value::Null);
    assert_eq!(opened["notes"][0]["isError"], true);
}

#[test]
fn a_format_that_cannot_hold_a_game_says_so() {
    let written = save(&mut App::default(), "bowling\nIvy: = 133", "gcg");
    assert_eq!(written["texts"], json!([]));
    assert_eq!(written["notes"][0]["isError"], true);
}

#[test]
fn a_week_is_written_without_the_other_weeks() {
    let mut app = App::default();
    let earlier = "league handicap\nbowling\nweek 1\nIvy: = 133 133 133";
    app.put_file("first.game", Some(earlier.as_bytes()));
    let text = "league handicap\nbowling\nweek 2\nIvy: = 171";
    let written = save(&mut app, text, "csv");
    let sheet = written["texts"][0].as_str().unwrap();
    assert!(sheet.contains("171"));
    assert!(!sheet.contains("133"));
}

#[test]
fn a_document_needs_only_the_files_that_it_names() {
    let mut app = App::default();
    app.put_file("club.game", Some(b"letters french"));
    app.put_file("other.game", Some(b"Ivy: X"));
    let text = "include club.game\nscrabble\nIvy: 8G WOK";
    let needs = ask(&mut app, text, json!({"method": "needs"}));
    assert_eq!(needs, json!({"files": ["club.game"], "hasSeason": false}));
}
