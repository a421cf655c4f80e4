//! Works out which tiles of the set are not on the board, and so are in the bag or on a rack.

use super::{ScrabbleCard, Tile, Tiles};
use crate::limits::{TILE_KINDS, UNSEEN_TILES};
use crate::rules::Letters;
use crate::rules::letters::Letter;

/// How many tiles of each kind there are in one place, such as the board. All blanks are one kind,
/// whichever letters they stand for.
pub struct TileCounts {
    /// The count of each letter by its index, and then that of the blanks.
    by_kind: [u32; TILE_KINDS + 1],
}

impl Default for TileCounts {
    fn default() -> Self {
        Self {
            by_kind: [0; TILE_KINDS + 1],
        }
    }
}

impl From<&[Tile]> for TileCounts {
    // Inlining lets the counts be made where they are used, and not copied there.
    #[inline]
    fn from(tiles: &[Tile]) -> Self {
        let mut counts = Self::default();
        for &tile in tiles {
            counts.add(tile);
        }
        counts
    }
}

impl TileCounts {
    /// How many tiles there are of this tile's kind.
    pub fn of(&self, tile: Tile) -> usize {
        self.by_kind[kind_index(tile)] as usize
    }

    /// How many tiles there are in all.
    pub fn total(&self) -> usize {
        self.by_kind.iter().map(|&count| count as usize).sum()
    }

    pub fn add(&mut self, tile: Tile) {
        self.by_kind[kind_index(tile)] += 1;
    }

    /// Takes away one tile of this kind, and says whether there was one to take.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let count = &mut self.by_kind[kind_index(tile)];
        let is_present = *count > 0;
        *count = count.saturating_sub(1);
        is_present
    }

    /// The tiles of the set that are not among these, in alphabetical order with the blanks last.
    /// They are not known if the table leaves a count open, or if the set is too large to list.
    pub fn rest_of_set(&self, letters: &Letters) -> Option<Tiles> {
        if letters.set_size()? > UNSEEN_TILES {
            return None;
        }
        let real_tiles = alphabet(letters).into_iter().map(Tile::Real);
        let mut rest = Tiles::new();
        for tile in real_tiles.chain([Tile::Blank(None)]) {
            let missing = tile.count_in_set(letters)?.saturating_sub(self.of(tile));
            rest.extend(std::iter::repeat_n(tile, missing));
        }
        Some(rest)
    }
}

fn kind_index(tile: Tile) -> usize {
    match tile {
        Tile::Real(letter) => letter.index(),
        Tile::Blank(_) => TILE_KINDS,
    }
}

/// The letters of a set in alphabetical order, with accented letters after Z. A table of the user's
/// own may list them in any order.
fn alphabet(letters: &Letters) -> Vec<Letter> {
    let mut alphabet: Vec<Letter> = letters.letters().collect();
    alphabet.sort_by_key(|&letter| &letters.kind(letter).name);
    alphabet
}

impl ScrabbleCard {
    /// The tiles that are not on the board after the first `turns` turns, as
    /// [`TileCounts::rest_of_set`] gives them. A game with no board does not show them.
    pub fn unseen_after(&self, turns: usize) -> Option<Tiles> {
        self.layout.as_ref()?;
        let mut on_board = TileCounts::default();
        for standing in self.standing_plays(turns) {
            for &(_, tile) in &standing.play.laid {
                on_board.add(tile);
            }
        }
        on_board.rest_of_set(&self.tables.letters)
    }
}
