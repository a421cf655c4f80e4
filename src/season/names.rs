//! Numbers the names of a season, so that its players and teams are cheap to compare.

use std::sync::Arc;

use hashbrown::HashMap;

use super::ordered_map::OrderedMap;
use crate::text::{clip, fold};

/// A name, however it is capitalised or spaced. A team shares one with its Baker lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(usize);

#[derive(Default)]
pub struct Names {
    by_folded: HashMap<String, Name>,
    /// The same names exactly as they are typed, which saves folding one on every line.
    by_typed: HashMap<String, Name>,
    /// Each name as it was first spelt.
    spellings: Vec<Arc<str>>,
}

impl Names {
    pub fn of(&mut self, text: &str) -> Name {
        if let Some(&name) = self.by_typed.get(text) {
            return name;
        }
        let name = *self.by_folded.entry(fold(text)).or_insert_with(|| {
            self.spellings.push(text.into());
            Name(self.spellings.len() - 1)
        });
        self.by_typed.insert(text.into(), name);
        name
    }

    /// The name, if the season has it.
    pub fn find(&self, text: &str) -> Option<Name> {
        self.by_folded.get(&fold(text)).copied()
    }

    pub fn text(&self, name: Name) -> Arc<str> {
        self.spellings[name.0].clone()
    }

    /// The name in the form that is compared and sorted.
    pub fn folded(&self, name: Name) -> String {
        fold(&self.spellings[name.0])
    }

    /// The name as a message shows it.
    pub fn shown(&self, name: Name) -> String {
        clip(&self.spellings[name.0]).to_string()
    }

    /// The name as it is typed on a `match`, `bye`, `forfeit` or `team` line.
    pub fn typed(&self, name: Name) -> String {
        let text = self.shown(name);
        let folded = fold(&text);
        let would_be_split = folded.contains(" v ") || folded.contains(" vs ");
        if would_be_split || text.contains([',', ':', '#']) {
            format!("\"{text}\"")
        } else {
            text
        }
    }
}

/// A value for each of some names, in the order in which they first came.
pub type ByName<T> = OrderedMap<Name, T>;
