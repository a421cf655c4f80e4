//! A user's word list, against which the words of a Scrabble game are checked.
//!
//! A list has one word a line. Its words are kept as the names of their tiles, so `été` in a list
//! matches ETE on a French board.

use std::hash::BuildHasher;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use hashbrown::{DefaultHashBuilder, HashTable};
use unicode_normalization::UnicodeNormalization;

use super::letters::{Letters, Spelling};
use super::lexicon::Lexicon;
use super::text_file::{self, ReadError};
use crate::files::Files;
use crate::limits::WORD_LIST_BYTES;
use crate::source;

/// What ends a word. Only the first word of a line counts, so a definition or more cells may follow.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '\r', '\n', '"'];

/// What lists put after a word to say which dictionary has it, or that it is new, as in `JAUNT#`.
/// An asterisk is not among them, since it marks what is no word.
const MARKS: [char; 3] = ['#', '$', '+'];

/// About how many bytes a line of a list has, to size the set before it is filled.
const BYTES_PER_WORD: usize = 10;

/// How many lines are enough to tell a list from another kind of text.
const SAMPLE_WORDS: usize = 1000;

/// The words that may be played, under one table of letters.
#[derive(Debug)]
pub struct WordList {
    pub path: PathBuf,
    /// Each word once, followed by a line end. One string takes far less than a string a word.
    text: String,
    /// Where in the text each word is.
    places: HashTable<Range<u32>>,
    hasher: DefaultHashBuilder,
    lexicon: OnceLock<Lexicon>,
}

impl WordList {
    /// Reads the list at `path`, or says why that cannot be done.
    pub(super) fn read(files: &dyn Files, path: &Path, letters: &Letters) -> Result<Self, String> {
        let text = match text_file::read(files, path, WORD_LIST_BYTES) {
            Ok(text) => text,
            Err(ReadError::Io(error)) => return Err(error.to_string()),
            Err(ReadError::TooLarge) => return Err("it is larger than 256 MiB".into()),
            Err(ReadError::NotText) => return Err("it is not plain text".into()),
        };
        let mut list = Self {
            path: path.into(),
            text: String::with_capacity(text.len()),
            places: HashTable::with_capacity(text.len() / BYTES_PER_WORD),
            hasher: DefaultHashBuilder::default(),
            lexicon: OnceLock::new(),
        };
        let mut tiles = String::new();
        for line in source::lines(&text) {
            if let Some(word) = first_word(line) {
                write_in_tiles(word, letters, &mut tiles);
                list.insert(&tiles).ok_or("its words are too long")?;
            }
        }
        Ok(list)
    }

    /// Whether a text looks like a list: nearly all of its first lines start with a bare word. A
    /// line of strikes is letters too, so a word must have some other letter than X.
    pub fn resembles(text: &str) -> bool {
        let lines = source::lines(text).filter(|line| !line.starts_with('#'));
        let sample: Vec<&str> = lines.filter_map(first_word).take(SAMPLE_WORDS).collect();
        let words = sample.iter().filter(|word| {
            let is_strikes = word.chars().all(|letter| matches!(letter, 'X' | 'x'));
            !is_strikes && word.nfc().all(char::is_alphabetic)
        });
        words.count() * 10 > sample.len() * 9
    }

    /// Adds a word, unless the list has it. This fails if the text outgrows its 32-bit places.
    fn insert(&mut self, word: &str) -> Option<()> {
        if self.contains(word) {
            return Some(());
        }
        let start = u32::try_from(self.text.len()).ok()?;
        self.text.push_str(word);
        let end = u32::try_from(self.text.len()).ok()?;
        self.text.push('\n');
        let hash_at = |place: &Range<u32>| self.hasher.hash_one(word_at(&self.text, place));
        let hash = self.hasher.hash_one(word);
        self.places.insert_unique(hash, start..end, hash_at);
        Some(())
    }

    /// Whether the list has a word, which is given as the names of its tiles, joined.
    pub fn contains(&self, word: &str) -> bool {
        let is_word = |place: &Range<u32>| word_at(&self.text, place) == word;
        let hash = self.hasher.hash_one(word);
        self.places.find(hash, is_word).is_some()
    }

    /// The list as a search needs it, which is made on first use. The letters must be those that
    /// the list was read for.
    pub fn lexicon(&self, letters: &Letters) -> &Lexicon {
        let file_words = || Lexicon::new(self.text.lines(), letters);
        self.lexicon.get_or_init(file_words)
    }
}

/// The word that a line of a list gives.
fn first_word(line: &str) -> Option<&str> {
    let word = line.split(SEPARATORS).find(|word| !word.is_empty())?;
    Some(word.trim_end_matches(MARKS))
}

fn word_at<'a>(text: &'a str, place: &Range<u32>) -> &'a str {
    &text[place.start as usize..place.end as usize]
}

/// Fills `tiles` with the names of a word's tiles. A character that spells no tile is put in
/// upper case.
fn write_in_tiles(word: &str, letters: &Letters, tiles: &mut String) {
    tiles.clear();
    let push = |character: char| match spelling_of(character, letters) {
        Some(spelling) => tiles.push_str(&letters.kind(spelling.letter).name),
        None => tiles.extend(character.to_uppercase()),
    };
    // Composing accents is slow, and most lists have none.
    if word.is_ascii() {
        word.chars().for_each(push);
    } else {
        word.nfc().for_each(push);
    }
}

fn spelling_of(character: char, letters: &Letters) -> Option<Spelling> {
    if let Ok(byte) = u8::try_from(character)
        && let Some(spelling) = letters.simple(byte)
    {
        return Some(spelling);
    }
    letters.spelt(character.encode_utf8(&mut [0; 4]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::load;

    fn french_list(contents: &str) -> Result<WordList, String> {
        let files = MemoryFiles::new().with("mots.txt", contents);
        let letters = load::<Letters>(&files, "", "french").unwrap();
        WordList::read(&files, Path::new("mots.txt"), &letters)
    }

    #[test]
    fn a_word_is_spelt_in_the_tiles_of_the_game() {
        assert!(french_list("\u{feff}été\r\n").unwrap().contains("ETE"));
        assert!(french_list("TE\u{301}").unwrap().contains("TE"));
    }

    #[test]
    fn only_the_first_word_of_a_line_counts() {
        let list = french_list("\"chat\"\tcat\n").unwrap();
        assert!(list.contains("CHAT"));
        assert!(!list.contains("CAT"));
    }

    #[test]
    fn the_marks_after_a_word_are_dropped() {
        let list = french_list("QI$\nZA#+ a pizza\nZO*\n").unwrap();
        assert!(list.contains("QI"));
        assert!(list.contains("ZA"));
        assert!(!list.contains("ZO"));
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert_eq!(french_list("PK\0\0").unwrap_err(), "it is not plain text");
    }
}
