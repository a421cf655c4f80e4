//! A user's word list.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Letters;
use super::search::read_up_to;
use crate::limits::WORD_LIST_BYTES;
use crate::source::{self, Encoding};

#[derive(Debug)]
pub struct WordList {
    pub path: PathBuf,
    /// Spelt with the names of the tiles, so that `été` in a list matches ETE on a French board.
    words: HashSet<Box<str>>,
}

impl WordList {
    /// The first word of each line counts, so a list may have definitions after its words.
    pub fn read(path: &Path, letters: &Letters) -> Result<Self, String> {
        let bytes = read_up_to(path, WORD_LIST_BYTES + 1).map_err(|error| error.to_string())?;
        if bytes.len() > WORD_LIST_BYTES {
            return Err("it is larger than 256 MiB".into());
        }
        let (text, encoding) = source::decode(&bytes);
        if encoding == Encoding::Binary {
            return Err("it is not plain text".into());
        }
        let mut words = HashSet::with_capacity(text.len() / 10);
        let first_words = source::lines(&text).filter_map(|line| {
            line.split([' ', '\t', ',', ';', '\r', '\n', '"'])
                .find(|word| !word.is_empty())
        });
        words.extend(first_words.map(|word| in_tiles(word, letters)));
        Ok(Self {
            path: path.into(),
            words,
        })
    }

    /// `word` is the names of its tiles, joined.
    pub fn contains(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}

fn in_tiles(word: &str, letters: &Letters) -> Box<str> {
    let mut tiles = String::with_capacity(word.len());
    let push = |c: char| {
        let simple = u8::try_from(c).ok().and_then(|byte| letters.simple(byte));
        match simple.or_else(|| letters.spelt(c.encode_utf8(&mut [0; 4]))) {
            Some(spelling) => tiles.push_str(&letters.kind(spelling.letter).name),
            None => tiles.extend(c.to_uppercase()),
        }
    };
    if word.is_ascii() {
        word.chars().for_each(push)
    } else {
        word.nfc().for_each(push)
    }
    tiles.into()
}
