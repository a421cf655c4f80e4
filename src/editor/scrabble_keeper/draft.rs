//! A word as it is being typed, laid on the board square by square. Whether it may be played is
//! for the interpreter to say, once it has been written as a line.

use serde::{Deserialize, Serialize};

use super::KeptGame;
use crate::ast::Direction;
use crate::best::{Position, read_rack};
use crate::grid::Square;
use crate::interpret::scrabble::{NewTiles, lone_tiles};
use crate::scorecard::scrabble::{Play, Tile, Word, spell_each};
use crate::source::Location;

/// No board has room for a word of more tiles than this, so no more of one are laid out.
const LONGEST_WORD: usize = crate::limits::GRID_SIDE;

/// A play as a person gives it. Rows and columns count from 0.
#[derive(Debug, Deserialize, Serialize)]
pub struct TypedPlay {
    pub row: u8,
    pub column: u8,
    pub down: bool,
    /// The word in any letter case, with the tiles that it runs through.
    pub word: String,
    /// Which tiles of the word are blanks, counted from 0.
    pub blanks: Vec<usize>,
}

/// A typed word, with the tiles on the board that touch either end of it.
pub struct Draft {
    pub first: Square,
    pub direction: Direction,
    pub tiles: Vec<DraftTile>,
}

pub struct DraftTile {
    pub square: Square,
    pub tile: Tile,
    /// Its place in the typed word, unless it is on the board already.
    pub typed_at: Option<usize>,
}

impl Draft {
    /// The tiles that would come from the rack.
    pub fn new_tiles(&self) -> impl Iterator<Item = &DraftTile> {
        self.tiles.iter().filter(|tile| tile.typed_at.is_some())
    }
}

impl KeptGame<'_> {
    pub fn draft(&self, play: &TypedPlay) -> Result<Draft, String> {
        let board = self.game.board_after(self.game.turns.len());
        let lying_on = |square: Square| board.as_ref()?.get(square).copied().flatten();
        let direction = if play.down {
            Direction::Down
        } else {
            Direction::Across
        };
        let start = Square {
            row: play.row,
            column: play.column,
        };
        if !self.layout.size().contains(start) {
            return Err("that square is not on the board".into());
        }
        let mut first = start;
        while lying_on(first.before(direction)).is_some() {
            first = first.before(direction);
        }

        let mut typed_tiles = self.typed_tiles(play)?.into_iter().enumerate();
        let mut tiles = Vec::new();
        let mut square = first;
        loop {
            let typed = if square < start {
                None
            } else {
                typed_tiles.next()
            };
            let (tile, typed_at) = match (lying_on(square), typed) {
                (Some(lying), Some((_, tile))) if lying.resembles(tile) => (lying, None),
                (_, Some((index, tile))) => (tile, Some(index)),
                (Some(lying), None) => (lying, None),
                (None, None) => break,
            };
            tiles.push(DraftTile {
                square,
                tile,
                typed_at,
            });
            square = square.after(direction);
        }
        Ok(Draft {
            first,
            direction,
            tiles,
        })
    }

    fn typed_tiles(&self, play: &TypedPlay) -> Result<Vec<Tile>, String> {
        let text = play.word.trim();
        if text.is_empty() {
            return Err("type the word".into());
        }
        let word = Location::outside("<word>", "", text);
        let read = lone_tiles(&word, &self.game.tables.letters, "");
        let read = read.map_err(|fault| fault.message.clone())?;
        if read.len() > LONGEST_WORD {
            return Err("this word is longer than the board".into());
        }
        let mut tiles = Vec::new();
        for (index, tile) in read.into_iter().enumerate() {
            let letter = tile.letter();
            let letter = letter.ok_or("type the letter that the blank stands for, then tap it")?;
            let is_blank = play.blanks.contains(&index);
            tiles.push(if is_blank {
                Tile::Blank(Some(letter))
            } else {
                tile
            });
        }
        Ok(tiles)
    }

    /// The best plays of a typed rack, each with the way to type it.
    pub fn best_plays(&self, rack: &str, top: usize) -> Result<Vec<(Play, TypedPlay)>, String> {
        let rack = read_rack(rack, &self.game.tables).map_err(|fault| fault.message.clone())?;
        let position = Position::new(self.game, &NewTiles::new(), None);
        let position = position.map_err(|_| "this game has no board")?;
        let plays = position.best(&rack, top);
        let plays = plays.map_err(|_| "the search is too large; try fewer blanks")?;
        let with_typing = |play: Play| {
            let typed = self.as_typed(play.words.first()?);
            Some((play, typed))
        };
        Ok(plays.into_iter().filter_map(with_typing).collect())
    }

    fn as_typed(&self, word: &Word) -> TypedPlay {
        let mut tiles = Vec::new();
        let mut blanks = Vec::new();
        for (index, cell) in word.cells.iter().enumerate() {
            tiles.push(cell.tile.letter().map_or(cell.tile, Tile::Real));
            if cell.fresh && cell.tile.is_blank() {
                blanks.push(index);
            }
        }
        TypedPlay {
            row: word.first().row,
            column: word.first().column,
            down: word.direction == Direction::Down,
            word: spell_each(&tiles, &self.game.tables.letters).concat(),
            blanks,
        }
    }
}
