//! Typed access to a merged table, which gathers every fault instead of stopping at the first.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::Reference;
use super::document::{Entry, Node, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Location;
use crate::text::{choices, clip, is_space, is_unsafe, nearest};

/// The keys that every table may have.
pub const COMMON_KEYS: [&str; 3] = ["description", "source", "extends"];

/// One TOML table, and where to point when it lacks a key.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub entries: &'a [Entry],
    pub location: &'a Location,
}

impl<'a> Section<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.present()
            .find(|entry| entry.key == key)
            .map(|entry| &entry.node)
    }

    pub fn present(self) -> impl Iterator<Item = &'a Entry> {
        self.entries
            .iter()
            .filter(|entry| !matches!(entry.node.value, Value::Removed))
    }
}

pub struct Fields<'a> {
    pub root: Section<'a>,
    /// The folder of each file in the chain of `extends`, by depth.
    pub folders: &'a [PathBuf],
    pub faults: Vec<Diagnostic>,
}

pub fn bad_table(location: &Location, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::BadTable, location.clone(), message)
}

impl<'a> Fields<'a> {
    pub fn fault(
        &mut self,
        location: &Location,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.faults.push(bad_table(location, message).help(help));
    }

    /// Two values that cannot both hold. The one nearer to the user's own file gets the blame.
    pub fn conflict(&mut self, a: &Node, b: &Node, message: String, help: &str) {
        let (near, far) = if b.depth < a.depth { (b, a) } else { (a, b) };
        let fault = bad_table(&near.location, message).also(far.location.clone(), "this disagrees");
        self.faults.push(fault.help(help));
    }

    /// The top level, whose keys must be among `keys` and the common ones.
    pub fn top(&mut self, keys: &[&str]) -> Section<'a> {
        self.only(self.root, &[keys, &COMMON_KEYS].concat());
        self.root
    }

    /// A table with any keys.
    pub fn map(&mut self, node: &'a Node, example: &str) -> Option<Section<'a>> {
        let Value::Table(entries) = &node.value else {
            self.fault(
                &node.location,
                "this should be a table",
                format!("write it like `{example}`"),
            );
            return None;
        };
        Some(Section {
            entries,
            location: &node.location,
        })
    }

    /// A table whose keys must be among `keys`.
    pub fn section(&mut self, node: &'a Node, keys: &[&str]) -> Option<Section<'a>> {
        let section = self.map(
            node,
            &format!("{{ {} = ... }}", keys.first().unwrap_or(&"key")),
        )?;
        self.only(section, keys);
        Some(section)
    }

    fn only(&mut self, section: Section, keys: &[&str]) {
        for entry in section
            .entries
            .iter()
            .filter(|entry| !keys.contains(&entry.key.as_str()))
        {
            let fault = bad_table(
                &entry.key_location,
                format!("there is no key `{}` here", clip(&entry.key)),
            );
            self.faults.push(match nearest(&entry.key, keys) {
                Some(key) => fault.did_you_mean(key),
                None if COMMON_KEYS.contains(&entry.key.as_str()) => {
                    fault.help("move it to the top of the file, above the first `[section]`")
                }
                None if keys.contains(&"tiles") => fault.help("tiles stand below a `[tiles]` line"),
                None => fault.help(format!("here a key is {}", choices(keys))),
            });
        }
    }

    pub fn required(&mut self, section: Section<'a>, key: &str, example: &str) -> Option<&'a Node> {
        let node = section.get(key);
        // A key that is only misspelt has had its fault.
        let misspelt = |key| {
            section
                .entries
                .iter()
                .any(|e| e.key != key && nearest(&e.key, [key]).is_some())
        };
        if node.is_none() && !misspelt(key) && !misspelt("extends") {
            let is_top = std::ptr::eq(section.entries, self.root.entries)
                && section.get("extends").is_none();
            let or = if is_top {
                "; or to change only some things, start from another table with `extends`"
            } else {
                ""
            };
            let removed = section.entries.iter().find(|entry| entry.key == key);
            let location = removed.map_or(section.location, |entry| &entry.node.location);
            self.fault(
                location,
                format!("`{key}` is missing"),
                format!("add it, like `{example}`{or}"),
            );
        }
        node
    }

    pub fn whole(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<i64> {
        let message = match node.value {
            Value::Whole(Some(number)) if range.contains(&number) => return Some(number),
            Value::Whole(_) => format!("{} is out of range", clip(node.location.text())),
            _ => "this should be a whole number".into(),
        };
        let help = format!(
            "write a whole number from {} to {}, with no quotes",
            range.start(),
            range.end()
        );
        self.fault(&node.location, message, help);
        None
    }

    pub fn list(&mut self, node: &'a Node, example: &str) -> &'a [Node] {
        let Value::List(items) = &node.value else {
            self.fault(
                &node.location,
                "this should be a list",
                format!("write it like `{example}`"),
            );
            return &[];
        };
        items
    }

    pub fn wholes(&mut self, node: &'a Node, range: RangeInclusive<i64>) -> Vec<i64> {
        let items = self.list(node, "[1, 1, 1]");
        items
            .iter()
            .filter_map(|item| self.whole(item, range.clone()))
            .collect()
    }

    pub fn text(&mut self, node: &'a Node) -> Option<&'a str> {
        let Value::Text(text) = &node.value else {
            self.fault(
                &node.location,
                "this should be text",
                "put it in \"quotes\"",
            );
            return None;
        };
        Some(text)
    }

    /// The meaning of the word under `key`. Left out, it is the first of `options`.
    pub fn choice<T: Copy>(&mut self, section: Section, key: &str, options: [(&str, T); 2]) -> T {
        let Some(node) = section.get(key) else {
            return options[0].1;
        };
        let named = |(word, _): &(&str, T)| matches!(&node.value, Value::Text(text) if text.eq_ignore_ascii_case(word));
        let found = options.into_iter().find(named);
        if found.is_none() {
            let help = format!(
                "write {}",
                choices(options.map(|(word, _)| format!("\"{word}\"")))
            );
            self.fault(
                &node.location,
                format!("`{key}` cannot be {}", clip(node.location.text())),
                help,
            );
        }
        found.unwrap_or(options[0]).1
    }

    pub fn reference(&mut self, node: &'a Node) -> Option<Reference> {
        let base = self.folders.get(node.depth).cloned().unwrap_or_default();
        Some(Reference {
            text: self.text(node)?.into(),
            location: node.location.clone(),
            base,
        })
    }

    /// Checks that a mark, a symbol or a tile could be written in a `.game` file.
    pub fn writable(
        &mut self,
        text: &str,
        location: &Location,
        what: &str,
        also_barred: &str,
    ) -> bool {
        let barred = |c: char| {
            is_space(c)
                || is_unsafe(c)
                || "#|,=:()[]{}\"'“”„‘’".contains(c)
                || also_barred.contains(c)
        };
        let message = match text.chars().find(|&c| barred(c)) {
            Some(c) => format!("a {what} cannot hold {c:?}"),
            None if text.is_empty() => format!("a {what} cannot be empty"),
            None if text.len() > 32 => format!("this {what} is longer than 32 bytes"),
            None => return true,
        };
        self.fault(
            location,
            message,
            "choose one that a `.game` file cannot take for something else",
        );
        false
    }
}
