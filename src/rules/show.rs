//! Writes a merged table back as TOML, for `rules show` and `rules new`.
//!
//! A number or a string is copied from the file that it was written in, so a grid keeps its layout.

use super::document::{Entry, Node, Value};
use super::kind::COMMON_KEYS;

/// The table as one file that extends nothing.
pub fn toml(entries: &[Entry]) -> String {
    let about = entries
        .iter()
        .filter(|entry| entry.key == "description" || entry.key == "source");
    let rules = entries
        .iter()
        .filter(|entry| !COMMON_KEYS.contains(&entry.key.as_str()));

    let is_scrabble = entries.iter().any(|entry| entry.key == "letters");

    // In TOML, the plain keys must all come before the first section.
    let mut plain_keys = String::new();
    let mut sections = String::new();
    for entry in about.chain(rules) {
        let name = key(&entry.key);
        match &entry.node.value {
            Value::Removed => {}
            // These change another table, in which a removal must still take something away.
            Value::Table(inner) if is_scrabble && (name == "tiles" || name == "symbols") => {
                sections += &section(&format!("[{name}]"), inner);
                for removed in inner.iter().filter(|entry| entry.is_removed()) {
                    sections += &format!("{} = false\n", key(&removed.key));
                }
            }
            // The tiers of a bingo are replaced whole, so they stay together on one line.
            Value::Table(inner) if name != "bingo" => {
                sections += &section(&format!("[{name}]"), inner)
            }
            Value::List(items) if is_list_of_sections(items) => {
                for item in items {
                    if let Value::Table(inner) = &item.value {
                        sections += &section(&format!("[[{name}]]"), inner);
                    }
                }
            }
            _ => plain_keys += &format!("{name} = {}\n", value(&entry.node)),
        }
    }
    plain_keys + &sections
}

fn is_list_of_sections(items: &[Node]) -> bool {
    items
        .first()
        .is_some_and(|item| matches!(item.value, Value::Table(_)))
}

fn section(heading: &str, entries: &[Entry]) -> String {
    let mut text = format!("\n{heading}\n");
    for pair in pairs(entries) {
        text += &pair;
        text += "\n";
    }
    text
}

/// Each entry that is not removed, as `key = value`.
fn pairs(entries: &[Entry]) -> Vec<String> {
    entries
        .iter()
        .filter(|entry| !entry.is_removed())
        .map(|entry| format!("{} = {}", key(&entry.key), value(&entry.node)))
        .collect()
}

/// A key, in quotes unless it is words of ASCII letters and digits, as `bowler-game` is.
fn key(key: &str) -> String {
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if key.split('-').all(is_word) {
        key.into()
    } else {
        quoted(key)
    }
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// A value in the form that can stand after `=`.
fn value(node: &Node) -> String {
    match &node.value {
        Value::List(items) => {
            let items: Vec<String> = items.iter().map(value).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(entries) => format!("{{ {} }}", pairs(entries).join(", ")),
        // A letter file that is not TOML may have `−2` or `04`, and has no quotes around its text.
        Value::Whole(Some(number)) if node.location.text().parse::<toml::Value>().is_err() => {
            number.to_string()
        }
        Value::Text(text) if !node.location.text().starts_with(['"', '\'']) => quoted(text),
        _ => node.location.text().into(),
    }
}

/// A new table that extends `parent`, and lists what it inherits in comments. `inherited` is the
/// parent as [`toml()`] writes it.
#[cfg(feature = "cli")]
pub fn template(parent: &str, inherited: &str) -> String {
    let mut text = String::from("description = \"House rules\"\n");
    text += &format!("extends = {}\n\n", quoted(parent));
    text += "# These values are inherited. To change one, take away its `#` and edit it.\n";
    for line in inherited.lines() {
        if line.starts_with("description =") || line.starts_with("source =") {
            continue;
        }
        // An empty `[section]` changes nothing, so it can stay. An empty `[[award]]` would.
        let is_heading = line.starts_with('[') && !line.starts_with("[[");
        if !line.is_empty() && !is_heading {
            text += "# ";
        }
        text += line;
        text += "\n";
    }
    text
}

#[cfg(test)]
mod tests {
    use crate::files::MemoryFiles;
    use crate::rules::Kind;
    use crate::rules::testing::show;

    #[test]
    fn a_table_is_shown_with_what_it_inherits_and_without_what_it_removes() {
        let files = MemoryFiles::new()
            .with("base.toml", "[tiles]\nQ = { value = 10, count = 1 }\nZ = 9")
            .with(
                "own.toml",
                "extends = 'base.toml'\n[tiles]\nQ = 20\nZ = false",
            );
        assert_eq!(
            show(&files, Kind::Letters, "own.toml"),
            "\n[tiles]\nQ = { value = 20, count = 1 }\n"
        );
    }
}
