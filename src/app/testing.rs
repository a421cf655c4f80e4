//! Makes requests as the page does, for the tests of this module.

use serde_json::{Value, json};

use super::App;

/// The answer to a request of one part of the app, about a text called `night.game`.
pub fn ask(app: &mut App, text: &str, part: &str, request: Value) -> Value {
    let request = json!({
        "document": { "name": "night.game", "text": text },
        "ask": { part: request },
    });
    let answer: Value = serde_json::from_str(&app.answer(&request.to_string())).unwrap();
    answer.get("Ok").expect("the request was refused").clone()
}
