//! A letter table as scoring uses it, with the ways to find the tile that some text spells.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::uses::Uses;
use crate::rules::id::TableId;
use crate::rules::reference::is_toml;
use crate::rules::table::Origin;

/// No language has fewer kinds of tile than this.
const SMALLEST_ALPHABET: usize = 10;

/// The index of a kind of tile in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(pub(super) u8);

impl Letter {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// All the tiles that bear one letter.
#[derive(Debug)]
pub struct TileKind {
    pub name: String,
    /// How a blank that stands for this tile is written.
    pub lower: String,
    pub value: i64,
    /// How many of them the set has. `None` sets no limit.
    pub count: Option<usize>,
}

/// What a piece of text spells.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    pub letter: Letter,
    pub lower_case: bool,
}

/// A set of tiles.
#[derive(Debug)]
pub struct Letters {
    pub id: TableId,
    pub origin: Origin,
    /// Every kind of tile but the blank, in the order of the table.
    pub kinds: Vec<TileKind>,
    pub blank_value: i64,
    /// How many blanks the set has. `None` sets no limit.
    pub blank_count: Option<usize>,
    /// The lexicons and boards that go with these tiles.
    pub uses: Uses,
    /// How many characters the longest spelling of any tile has.
    pub longest_spelling: usize,
    /// Every spelling of every tile, in Unicode's composed form.
    pub(super) spellings: HashMap<String, Spelling>,
    /// What [`Letters::simple`] gives for each ASCII character.
    pub(super) simple: [Option<Spelling>; 128],
}

impl Letters {
    pub fn kind(&self, letter: Letter) -> &TileKind {
        &self.kinds[letter.index()]
    }

    /// Every letter, in the order of the table.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        (0..=u8::MAX).take(self.kinds.len()).map(Letter)
    }

    /// How many tiles the set has, blanks included, if the table gives the count of each.
    pub fn set_size(&self) -> Option<usize> {
        let mut size = self.blank_count?;
        for kind in &self.kinds {
            size = size.saturating_add(kind.count?);
        }
        Some(size)
    }

    /// Whether the table has too few tiles for any language. It is then probably meant as changes
    /// to another table, and lacks its `extends`.
    pub fn is_fragment(&self) -> bool {
        self.kinds.len() < SMALLEST_ALPHABET
    }

    /// Whether the table is a user's TOML file, which is the only place for an `extends`.
    pub fn can_extend(&self) -> bool {
        let file = self.origin.file.as_ref();
        file.is_some_and(|file| is_toml(&file.to_string_lossy()))
    }

    /// The tile that one ASCII character spells, if no longer spelling starts with it. This is the
    /// quick way to read most tiles.
    pub fn simple(&self, byte: u8) -> Option<Spelling> {
        *self.simple.get(usize::from(byte))?
    }

    /// Works out what [`Letters::simple`] gives, once all the spellings are known.
    pub(super) fn index_simple_spellings(&mut self) {
        for (text, &spelling) in &self.spellings {
            if let &[byte] = text.as_bytes() {
                self.simple[usize::from(byte)] = Some(spelling);
            }
        }
        for text in self.spellings.keys() {
            if let [first, _, ..] = text.as_bytes()
                && first.is_ascii()
            {
                self.simple[usize::from(first.to_ascii_uppercase())] = None;
                self.simple[usize::from(first.to_ascii_lowercase())] = None;
            }
        }
    }

    /// Each spelling with the tile that it spells, as in `é E`, in alphabetical order.
    pub fn list_spellings(&self) -> Vec<String> {
        let mut list = Vec::new();
        for (text, spelling) in &self.spellings {
            list.push(format!("{text} {}", self.kind(spelling.letter).name));
        }
        list.sort();
        list
    }

    /// The key in `[tiles]` of the tile that `text` spells, or of the blank if it names that.
    pub fn key_of(&self, text: &str) -> Option<&str> {
        if text == "?" || text.eq_ignore_ascii_case("blank") {
            return Some("?");
        }
        Some(&self.kind(self.spelt(text)?.letter).name)
    }

    /// The tile whose own name this is, and not just one of its other spellings.
    pub fn named(&self, name: &str) -> Option<Letter> {
        let letter = self.spellings.get(name)?.letter;
        (self.kind(letter).name == name).then_some(letter)
    }

    /// The one tile that all of `text` spells.
    pub fn spelt(&self, text: &str) -> Option<Spelling> {
        if let Some(&spelling) = self.spellings.get(text) {
            return Some(spelling);
        }
        let composed: String = text.nfc().collect();
        if let Some(&spelling) = self.spellings.get(&composed) {
            return Some(spelling);
        }
        if composed.chars().count() != 1 {
            return None;
        }
        // A letter may have a second lower-case form, such as the Greek final sigma.
        let capital = self.spellings.get(&composed.to_uppercase())?;
        Some(Spelling {
            letter: capital.letter,
            lower_case: true,
        })
    }
}
