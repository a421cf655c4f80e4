//! What the requests that start a game have in common, whichever game it is.

use jiff::civil::Date;
use serde_json::{Value, json};

use crate::catalogue::ListedTable;

/// Today's date as the page gives it. The library has no clock of its own.
pub fn read_date(text: &str) -> Result<Date, String> {
    text.parse().map_err(|_| format!("{text} is not a date."))
}

/// A table as a form offers it.
pub fn offered_table(table: &ListedTable) -> Value {
    json!({ "name": table.name, "description": table.description })
}

/// A new game's text, under a name such as `Bowling 2026-03-06.game`.
pub fn new_document(game: &str, date: Date, text: &str) -> Value {
    json!({ "name": format!("{game} {date}.game"), "text": text })
}
