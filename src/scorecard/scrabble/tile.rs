//! A Scrabble tile, on a rack or on the board. Its name and value come from a table of letters.

use smallvec::SmallVec;

use crate::rules::Letters;
use crate::rules::letters::Letter;

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    /// A tile with a letter printed on it.
    Real(Letter),
    /// A blank, with the letter that it stands for if that is known.
    Blank(Option<Letter>),
}

/// A handful of tiles, such as a rack.
pub type Tiles = SmallVec<[Tile; 8]>;

impl Tile {
    /// The letter that the tile shows or stands for.
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Real(letter) => Some(letter),
            Self::Blank(letter) => letter,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether it is a blank that is written as a letter in lower case, and not as `?`.
    pub fn is_lettered_blank(self) -> bool {
        matches!(self, Self::Blank(Some(_)))
    }

    /// Whether the two tiles could be the same letter. A blank whose letter is unknown could be any.
    pub fn resembles(self, other: Self) -> bool {
        match (self.letter(), other.letter()) {
            (Some(own_letter), Some(other_letter)) => own_letter == other_letter,
            _ => true,
        }
    }

    /// The tile as it was on the rack, where a blank stands for no letter.
    pub fn unplayed(self) -> Self {
        if self.is_blank() {
            Self::Blank(None)
        } else {
            self
        }
    }

    /// The tile's points, before any multiplier.
    pub fn value(self, letters: &Letters) -> i64 {
        match self {
            Self::Real(letter) => letters.kind(letter).value,
            Self::Blank(_) => letters.blank_value,
        }
    }

    /// How many tiles of this kind the set has. A table that gives no count has any number.
    pub fn count_in_set(self, letters: &Letters) -> Option<usize> {
        match self {
            Self::Real(letter) => letters.kind(letter).count,
            Self::Blank(_) => letters.blank_count,
        }
    }

    /// The tile as it is typed: in upper case, or for a blank in lower case or as `?`.
    pub fn text(self, letters: &Letters) -> &str {
        match self {
            Self::Real(letter) => &letters.kind(letter).name,
            Self::Blank(Some(letter)) => &letters.kind(letter).lower,
            Self::Blank(None) => "?",
        }
    }
}

/// The text of each tile. A tile is put in brackets if it has several letters, or if it would run
/// into the next ones to spell another tile, as `L` and `L` do in Spanish.
pub fn spell_each(tiles: &[Tile], letters: &Letters) -> Vec<String> {
    let texts: Vec<&str> = tiles.iter().map(|tile| tile.text(letters)).collect();
    let mut spellings = Vec::with_capacity(texts.len());
    for (index, &text) in texts.iter().enumerate() {
        if text.chars().count() > 1 || starts_longer_tile(&texts[index..], letters) {
            spellings.push(format!("[{text}]"));
        } else {
            spellings.push(text.to_owned());
        }
    }
    spellings
}

/// Whether the first two or more of these tiles, written together, spell a single tile.
fn starts_longer_tile(texts: &[&str], letters: &Letters) -> bool {
    let longest = letters.longest_spelling.min(texts.len());
    (2..=longest).any(|length| letters.spelt(&texts[..length].concat()).is_some())
}
