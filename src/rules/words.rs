//! A user's word list, against which the words of a Scrabble game are checked.
//!
//! A list has one word a line. Its words are kept as the names of their tiles, so `été` in a list
//! matches ETE on a French board.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::letters::{Letters, Spelling};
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

/// The words that may be played, under one table of letters.
#[derive(Debug)]
pub struct WordList {
    pub path: PathBuf,
    words: HashSet<Box<str>>,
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
        let mut words = HashSet::with_capacity(text.len() / BYTES_PER_WORD);
        for line in source::lines(&text) {
            if let Some(word) = line.split(SEPARATORS).find(|word| !word.is_empty()) {
                words.insert(in_tiles(word.trim_end_matches(MARKS), letters));
            }
        }
        Ok(Self {
            path: path.into(),
            words,
        })
    }

    /// Whether the list has a word, which is given as the names of its tiles, joined.
    pub fn contains(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}

/// The word as the names of its tiles. A character that spells no tile is put in upper case.
fn in_tiles(word: &str, letters: &Letters) -> Box<str> {
    let mut tiles = String::with_capacity(word.len());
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
    tiles.into()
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
