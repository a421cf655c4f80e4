//! A word list as the search for plays needs it: spelt in tiles, and filed by length and by the
//! letters that each word is made of.
//!
//! Anagrams share a [`Key`], so one look-up finds every word that some tiles could spell.

use std::ops::{Add, Range};

use hashbrown::HashMap;

use super::letters::{Letter, Letters};
use crate::limits::GRID_SIDE;

/// Stands for some letters in any order. Different letters may have the same key, though that is
/// very rare, so whoever finds a word by its key must still look at the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl Key {
    /// The key of one letter. Its bits are scrambled, so that sums of keys seldom meet.
    pub fn of(letter: Letter) -> Self {
        const ODD_NUMBER: u64 = 0x9e37_79b9_7f4a_7c15;
        let spread = (letter.index() as u64 + 1).wrapping_mul(ODD_NUMBER);
        let folded = (spread ^ (spread >> 29)).wrapping_mul(ODD_NUMBER);
        Self(folded ^ (folded >> 32))
    }

    pub fn of_all(letters: impl IntoIterator<Item = Letter>) -> Self {
        let keys = letters.into_iter().map(Self::of);
        keys.fold(Self::default(), Add::add)
    }
}

impl Add for Key {
    type Output = Self;

    /// The key of both sets of letters together.
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// The words that can be laid on a board.
#[derive(Debug)]
pub struct Lexicon {
    /// The shelf at each index has the words of that many tiles.
    shelves: Vec<Shelf>,
}

/// The words of one length. They are handed out end to end, and are cut apart by that length.
#[derive(Debug, Default)]
pub struct Shelf {
    /// All the words, with anagrams side by side.
    letters: Vec<Letter>,
    /// Where in `letters` the words with each key are.
    anagrams: HashMap<Key, Range<u32>>,
}

impl Lexicon {
    /// Files words that are written as the names of their tiles. It leaves out any that the tiles
    /// cannot spell, or that no play could form.
    pub(super) fn new<'a>(words: impl Iterator<Item = &'a str>, letters: &Letters) -> Self {
        let mut by_length: Vec<Vec<Letter>> = Vec::new();
        let mut tiles = Vec::new();
        for word in words {
            let is_spelt = spell(word, letters, &mut tiles).is_some();
            if is_spelt && (2..=GRID_SIDE).contains(&tiles.len()) {
                if by_length.len() <= tiles.len() {
                    by_length.resize_with(tiles.len() + 1, Vec::new);
                }
                by_length[tiles.len()].extend_from_slice(&tiles);
            }
        }
        let lengths = by_length.into_iter().enumerate();
        let shelves = lengths.map(|(length, words)| Shelf::new(length, &words));
        Self {
            shelves: shelves.collect(),
        }
    }

    /// No word has more tiles than this.
    pub fn longest(&self) -> usize {
        self.shelves.len().saturating_sub(1)
    }

    /// The words of this many tiles, if there are any.
    pub fn shelf(&self, length: usize) -> Option<&Shelf> {
        let shelf = self.shelves.get(length)?;
        (!shelf.letters.is_empty()).then_some(shelf)
    }
}

impl Shelf {
    fn new(length: usize, words: &[Letter]) -> Self {
        if words.is_empty() {
            return Self::default();
        }
        let with_key = |word| (Key::of_all(<[Letter]>::iter(word).copied()), word);
        let mut keyed: Vec<(Key, &[Letter])> = words.chunks_exact(length).map(with_key).collect();
        keyed.sort_unstable_by_key(|&(key, _)| key);

        let mut shelf = Self {
            letters: Vec::with_capacity(words.len()),
            anagrams: HashMap::with_capacity(keyed.len()),
        };
        for (key, word) in keyed {
            // The limit on a list's size keeps these places far below 2³².
            let start = shelf.letters.len() as u32;
            shelf.letters.extend_from_slice(word);
            shelf.anagrams.entry(key).or_insert(start..start).end = shelf.letters.len() as u32;
        }
        shelf
    }

    pub fn all_words(&self) -> &[Letter] {
        &self.letters
    }

    pub fn anagrams(&self, key: Key) -> Option<&[Letter]> {
        let place = self.anagrams.get(&key)?;
        self.letters.get(place.start as usize..place.end as usize)
    }
}

/// Fills `tiles` with those of a word, each the longest that fits, or fails if the word has a
/// character that is on no tile.
fn spell(word: &str, letters: &Letters, tiles: &mut Vec<Letter>) -> Option<()> {
    tiles.clear();
    let mut rest = word;
    while let Some(first_byte) = rest.bytes().next() {
        if let Some(spelling) = letters.simple(first_byte) {
            tiles.push(spelling.letter);
            rest = &rest[1..];
            continue;
        }
        let letter = longest_tile(rest, letters)?;
        tiles.push(letter);
        rest = &rest[letters.kind(letter).name.len()..];
    }
    Some(())
}

/// The tile with the longest name that `text` starts with.
fn longest_tile(text: &str, letters: &Letters) -> Option<Letter> {
    let characters = text.char_indices().take(letters.longest_spelling);
    let starts = characters.map(|(offset, last)| &text[..offset + last.len_utf8()]);
    starts.filter_map(|start| letters.named(start)).last()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::load;

    #[test]
    fn words_are_filed_by_their_longest_tiles() {
        let letters = load::<Letters>(&MemoryFiles::new(), "", "spanish").unwrap();
        let words = ["CHAPA", "PACHA", "CAPA", "AÑO", "A", "A-B"];
        let lexicon = Lexicon::new(words.into_iter(), &letters);
        assert_eq!(lexicon.longest(), 4);
        assert!(lexicon.shelf(1).is_none());
        assert_eq!(lexicon.shelf(3).unwrap().all_words().len(), 3);

        let tiles = ["A", "A", "CH", "P"].map(|name| letters.spelt(name).unwrap().letter);
        let anagrams = lexicon.shelf(4).unwrap().anagrams(Key::of_all(tiles));
        assert_eq!(anagrams.unwrap().chunks(4).count(), 2);
    }
}
