//! Reads the values of a merged table as numbers, text, lists and sections.
//!
//! A method that meets a wrong value records a `bad-table` error and returns `None`. The caller goes
//! on with the next key, so a user sees every fault of a table in one run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::change::Change;
use super::document::{Node, Value, bad_table};
use super::kind::{COMMON_KEYS, Kind};
use super::merge::Merged;
use super::reference::Reference;
use super::section::Section;
use super::unknown_key;
use crate::diagnostic::Diagnostic;
use crate::source::Location;
use crate::text::{choices, clip, is_space, is_unsafe};

/// The characters that have a meaning of their own in a `.game` file.
const PUNCTUATION: &str = "#|,=:()[]{}\"'“”„‘’";

/// The most bytes that a mark, a symbol or a tile may have.
const NAME_BYTES: usize = 32;

/// A merged table that is being read, and the faults that have been found in it.
pub struct Fields<'a> {
    merged: &'a Merged,
    faults: Vec<Diagnostic>,
}

impl<'a> Fields<'a> {
    pub fn new(merged: &'a Merged) -> Self {
        Self {
            merged,
            faults: Vec::new(),
        }
    }

    /// Ends the reading. Any faults are given in the order of their files and places.
    pub fn finish(mut self) -> Result<(), Vec<Diagnostic>> {
        if self.faults.is_empty() {
            return Ok(());
        }
        self.faults.sort_by(|first, second| {
            let file_order = first
                .location
                .source
                .name()
                .cmp(second.location.source.name());
            file_order.then(first.location.span.cmp(&second.location.span))
        });
        Err(self.faults)
    }

    /// The top level of the table.
    pub fn top(&self) -> Section<'a> {
        Section {
            entries: &self.merged.entries,
            location: &self.merged.start,
        }
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Records a fault that the caller has built.
    pub fn report(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
    }

    /// Records a `bad-table` error.
    pub fn fault(
        &mut self,
        location: &Location,
        message: impl Into<String>,
        help: impl Into<String>,
    ) {
        self.report(bad_table(location, message).help(help));
    }

    /// Records that a value disagrees with that of a top-level key, if the table has that key.
    ///
    /// The error stands at whichever is nearer to the user's own file, since that one can be edited.
    pub fn conflict(&mut self, node: &Node, top_key: &str, message: &str, help: &str) {
        let Some(other) = self.top().get(top_key) else {
            return;
        };
        let mut pair = [node, other];
        pair.sort_by_key(|node| node.depth);
        let [nearer, farther] = pair;
        let fault = bad_table(&nearer.location, message)
            .also(farther.location.clone(), "this disagrees")
            .help(help);
        self.report(fault);
    }

    /// Reports each top-level key that a table of this kind cannot have.
    pub fn check_top_keys(&mut self, kind: Kind) {
        let keys = [&kind.allowed_keys()[..], &COMMON_KEYS].concat();
        self.check_keys(self.top(), &keys);
    }

    fn check_keys(&mut self, section: Section, keys: &[&str]) {
        for entry in section.entries {
            if !keys.contains(&entry.key.as_str()) {
                self.report(unknown_key::fault(entry, section, keys));
            }
        }
    }

    /// Reads a section whose keys the user chooses, such as `[marks]`.
    pub fn map(&mut self, node: &'a Node, example: &str) -> Option<Section<'a>> {
        let Value::Table(entries) = &node.value else {
            let help = format!("write it like `{example}`");
            self.fault(&node.location, "this should be a table", help);
            return None;
        };
        Some(Section {
            entries,
            location: &node.location,
        })
    }

    /// Reads a section with fixed keys. Any other key is reported, and the section is still given.
    pub fn section(&mut self, node: &'a Node, keys: &[&str]) -> Option<Section<'a>> {
        let example = format!("{{ {} = ... }}", keys.first().unwrap_or(&"key"));
        let section = self.map(node, &example)?;
        self.check_keys(section, keys);
        Some(section)
    }

    /// Reads the section under a top-level key that may be left out.
    pub fn optional_section(&mut self, key: &str, keys: &[&str]) -> Option<Section<'a>> {
        let node = self.top().get(key)?;
        self.section(node, keys)
    }

    /// The value of a key that must be there. `example` is a line that would supply it.
    pub fn required(&mut self, section: Section<'a>, key: &str, example: &str) -> Option<&'a Node> {
        if let Some(node) = section.get(key) {
            return Some(node);
        }
        // A misspelt key has an error of its own, which explains why this one is missing.
        if section.has_misspelling_of(key) || section.has_misspelling_of("extends") {
            return None;
        }
        let mut help = format!("add it, like `{example}`");
        let is_top = std::ptr::eq(section.entries, self.top().entries);
        if is_top && section.get("extends").is_none() {
            help += "; or to change only some things, start from another table with `extends`";
        }
        let location = match section.entries.iter().find(|entry| entry.key == key) {
            Some(removed) => &removed.node.location,
            None => section.location,
        };
        self.fault(location, format!("`{key}` is missing"), help);
        None
    }

    /// Reads a whole number within a range.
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

    /// Reads the whole number under a key that may be left out.
    pub fn optional_whole(
        &mut self,
        section: Section,
        key: &str,
        range: RangeInclusive<i64>,
    ) -> Option<i64> {
        self.whole(section.get(key)?, range)
    }

    /// Reads a list of values of any type.
    pub fn list(&mut self, node: &'a Node, example: &str) -> Option<&'a [Node]> {
        let Value::List(items) = &node.value else {
            let help = format!("write it like `{example}`");
            self.fault(&node.location, "this should be a list", help);
            return None;
        };
        Some(items)
    }

    /// Reads a list of whole numbers, and gives it only if all of them are valid.
    pub fn wholes(&mut self, node: &'a Node, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
        self.each_whole(node, range)?.into_iter().collect()
    }

    /// Reads a list of whole numbers, and gives those that are valid, for further checks.
    pub fn valid_wholes(&mut self, node: &'a Node, range: RangeInclusive<i64>) -> Vec<i64> {
        let numbers = self.each_whole(node, range).unwrap_or_default();
        numbers.into_iter().flatten().collect()
    }

    fn each_whole(
        &mut self,
        node: &'a Node,
        range: RangeInclusive<i64>,
    ) -> Option<Vec<Option<i64>>> {
        let items = self.list(node, "[1, 1, 1]")?;
        let numbers = items.iter().map(|item| self.whole(item, range.clone()));
        Some(numbers.collect())
    }

    /// Reads a quoted string.
    pub fn text(&mut self, node: &'a Node) -> Option<&'a str> {
        let Value::Text(text) = &node.value else {
            let help = "put it in \"quotes\"";
            self.fault(&node.location, "this should be text", help);
            return None;
        };
        Some(text)
    }

    /// Reads the string under a key that may be left out.
    pub fn optional_text(&mut self, section: Section<'a>, key: &str) -> Option<&'a str> {
        self.text(section.get(key)?)
    }

    /// Reads a key that takes one of two words, and tells whether it is `other`. A key that is
    /// left out means `default`.
    pub fn choice(
        &mut self,
        section: Section,
        key: &str,
        default: &str,
        other: &str,
    ) -> Option<bool> {
        let Some(node) = section.get(key) else {
            return Some(false);
        };
        match &node.value {
            Value::Text(text) if text.eq_ignore_ascii_case(default) => Some(false),
            Value::Text(text) if text.eq_ignore_ascii_case(other) => Some(true),
            _ => {
                let message = format!("`{key}` cannot be {}", clip(node.location.text()));
                let words = [format!("\"{default}\""), format!("\"{other}\"")];
                self.fault(&node.location, message, format!("write {}", choices(words)));
                None
            }
        }
    }

    /// Reads the name or path of another table. A path starts from the file that gives this value.
    pub fn reference(&mut self, node: &'a Node) -> Option<Reference> {
        let folder = self.merged.folders.get(node.depth);
        Some(Reference {
            text: self.text(node)?.into(),
            location: node.location.clone(),
            base: folder.cloned().unwrap_or_default(),
        })
    }

    /// The change that a scrabble table makes to its table of `kind`, which is checked with that
    /// table.
    pub fn change_to(&mut self, kind: Kind) -> Option<Arc<Change>> {
        let key = kind.section()?;
        let entry = self.top().present().find(|entry| entry.key == key)?;
        self.map(&entry.node, &format!("[{key}]"))?;
        Some(Arc::new(Change::of_section(kind, entry.clone())))
    }

    /// Checks that a mark, a symbol or a tile could be written in a `.game` file.
    ///
    /// `noun` says which of them it is. `reserved` holds the characters that mean something else
    /// where such a name is written, beside the punctuation of the language.
    pub fn check_writable(
        &mut self,
        name: &str,
        location: &Location,
        noun: &str,
        reserved: &str,
    ) -> bool {
        let barred = name.chars().find(|&character| {
            is_space(character)
                || is_unsafe(character)
                || PUNCTUATION.contains(character)
                || reserved.contains(character)
        });
        let message = if let Some(character) = barred {
            format!("a {noun} cannot hold {character:?}")
        } else if name.is_empty() {
            format!("a {noun} cannot be empty")
        } else if name.len() > NAME_BYTES {
            format!("this {noun} is longer than {NAME_BYTES} bytes")
        } else {
            return true;
        };
        let help = "choose one that a `.game` file cannot take for something else";
        self.fault(location, message, help);
        false
    }
}
