//! The position that a rack is tried in: a board from some moment of a game, and the rack's tiles.

use super::{Finder, TooLarge};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::interpret::scrabble::{Board, GameInput, NewTiles, PreparedGame, lone_tiles};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Play, Tables, Tile, Tiles};
use crate::source::Location;

/// The board at one moment of a game.
pub struct Position<'a> {
    pub card: &'a ScrabbleCard,
    pub board: Board,
    /// How many of the card's turns have been taken.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub turns_taken: usize,
}

/// Why a game does not have the position that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPosition {
    /// The game records only scores, as a paper sheet does.
    NoBoard,
    NoSuchTurn,
}

impl<'a> Position<'a> {
    /// The board before a turn, counted from 1, or else after the last. `drawn` is what
    /// [`drawn_tiles`] gives for the game.
    pub fn new(
        card: &'a ScrabbleCard,
        drawn: &NewTiles,
        before_turn: Option<usize>,
    ) -> Result<Self, NoPosition> {
        let layout = card.layout.as_ref().ok_or(NoPosition::NoBoard)?;
        let turns_taken = match before_turn {
            None => card.turns.len(),
            Some(number) if (1..=card.turns.len() + 1).contains(&number) => number - 1,
            Some(_) => return Err(NoPosition::NoSuchTurn),
        };
        let mut board = Board::new(layout.size());
        board.lay(drawn, 0);
        for standing in card.standing_plays(turns_taken) {
            board.lay(&standing.play.laid, 0);
        }
        Ok(Self {
            card,
            board,
            turns_taken,
        })
    }

    /// The `top` best plays of the rack, from the highest down. With no word list there are none.
    pub fn best(&self, rack: &[Tile], top: usize) -> Result<Vec<Play>, TooLarge> {
        match Finder::for_game(self.card) {
            Some(mut finder) => finder.best(&self.board, rack, top),
            None => Ok(Vec::new()),
        }
    }
}

/// The tiles of the game's `board` block if it has no turns, and otherwise none. A scorecard does
/// not keep them, and such a game has one only under the option `positions`.
pub fn drawn_tiles(game: &GameInput) -> NewTiles {
    if game.written.body.turns().next().is_some() {
        return NewTiles::new();
    }
    let prepared = PreparedGame::read(game, &mut Vec::new());
    let Some(board) = prepared.and_then(|prepared| prepared.grids.final_board) else {
        return NewTiles::new();
    };
    let squares = board.tiles.size().squares();
    squares
        .filter_map(|square| Some((square, board.tiles[square]?.tile)))
        .collect()
}

/// The tiles of a rack that stands in no game. Letter case means nothing, and `?` is a blank.
pub fn read_rack(text: &str, tables: &Tables) -> Result<Tiles, Diagnostic> {
    let written = Location::outside("<rack>", "", text.trim());
    let help = "write the tiles with nothing between them and `?` for a blank, as in `AEINR??`";
    rack_at(written, tables, help)
}

/// Reads the rack that stands at a place. `help` is the advice for a tile that does not exist.
pub(super) fn rack_at(written: Location, tables: &Tables, help: &str) -> Result<Tiles, Diagnostic> {
    let tiles = lone_tiles(&written, &tables.letters, help)?;
    let message = match tables.rules.rack {
        _ if tiles.is_empty() => "this rack has no tiles".to_owned(),
        Some(size) if tiles.len() > size => {
            format!(
                "this rack has {} tiles, but a rack holds {size}",
                tiles.len()
            )
        }
        _ => return Ok(tiles),
    };
    let fault = Diagnostic::new(Code::RackMismatch, written, message).severity(Severity::Error);
    Err(fault.help("give the tiles on the rack, without those on the board"))
}
