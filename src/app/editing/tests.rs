use serde_json::{Value, json};

use crate::app::{App, testing};

fn ask(app: &mut App, text: &str, request: Value) -> Value {
    testing::ask(app, text, "editor", request)
}

fn problems(app: &mut App, text: &str) -> Value {
    ask(app, text, json!({ "method": "problems" }))
}

#[test]
fn a_fix_is_placed_in_utf16_units() {
    let list = problems(&mut App::default(), "bowling # 🎳\nplcae Elm\nIda: = 90\n");
    assert_eq!(list["errors"], 1);
    let change = &list["listed"][0]["fix"]["change"];
    assert_eq!(*change, json!({ "from": 13, "to": 18, "insert": "place" }));
}

#[test]
fn an_unfinished_game_is_not_counted_as_a_warning() {
    let list = problems(&mut App::default(), "bowling\nIda: X 7/\n");
    assert_eq!(list["warnings"], 0);
    assert_eq!(list["listed"][0]["kind"], "unfinished");
}

#[test]
fn a_fault_in_an_included_file_names_it_and_has_no_fix() {
    let mut app = App::default();
    app.put_file("club.game", Some(b"event Cup\nplcae Elm\n"));
    let list = problems(&mut app, "include club.game\nbowling\nIda: = 90\n");
    let problem = &list["listed"][0];
    assert_eq!(problem["place"]["file"], "club.game");
    assert_eq!(problem["place"]["line"], 2);
    assert_eq!(problem["fix"], Value::Null);
}

#[test]
fn an_example_in_an_explanation_is_one_block() {
    let request = json!({ "method": "explanation", "code": "bad-line" });
    let blocks = ask(&mut App::default(), "", request);
    let example = json!({ "kind": "example", "text": "scrabble\nAnn: 8D JAUNT" });
    assert!(blocks.as_array().unwrap().contains(&example), "{blocks}");
}
