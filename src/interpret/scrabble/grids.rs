//! Reads a game's `board` and `multipliers` blocks, and checks that they are the same size.

use std::sync::Arc;

use super::GameInput;
use super::spell::Speller;
use crate::ast::{Action, Block, BlockKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::{Grid, Square};
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::Tile;
use crate::source::Span;
use crate::syntax::read_premium_label;

/// A tile of the final board, with the place in the text where it is written.
#[derive(Clone, Copy)]
pub struct WrittenTile {
    pub tile: Tile,
    pub span: Span,
}

/// The finished board, as its block draws it.
pub struct FinalBoard {
    /// The tile on each square, if there is one.
    pub tiles: Grid<Option<WrittenTile>>,
    /// Where the word `board` opens the block.
    pub keyword: Span,
    /// The line of each row.
    pub rows: Vec<Span>,
    /// Whether lower case means a blank here. It does unless the whole board is in lower case and
    /// every play spells out its own word, so that no play takes its tiles from the board.
    shows_blanks: bool,
}

impl FinalBoard {
    /// Whether the board shows this tile on this square.
    pub fn shows(&self, square: Square, laid: Tile) -> bool {
        let Some(WrittenTile { tile: drawn, .. }) = self.tiles[square] else {
            return false;
        };
        laid.resembles(drawn) && (laid.is_blank() == drawn.is_blank() || !self.shows_blanks)
    }
}

/// The grids of a game. Either is missing if the game has none, or if it cannot be read.
#[derive(Default)]
pub struct Grids {
    pub final_board: Option<FinalBoard>,
    /// The premium squares, from the game's own block or else from its table.
    pub layout: Option<Arc<MultiplierGrid>>,
}

/// Reads both grids. If they differ in size, that is added to `faults`, and both are still given.
pub fn read(game: &GameInput, speller: Speller, faults: &mut Vec<Diagnostic>) -> Grids {
    let board_block = game.written.body.block(BlockKind::Board);
    let final_board = board_block.and_then(|block| read_board(game, block, speller, faults));
    let layout_block = game.written.body.block(BlockKind::Multipliers);
    let mut layout = match layout_block {
        Some(block) => read_layout(game, block, faults),
        None => game.tables.multipliers.grid.clone(),
    };
    if let Some(board) = &final_board {
        // With no premium squares from anywhere, the board is all plain ones.
        let layout = layout.get_or_insert_with(|| Arc::new(Grid::empty(board.tiles.size())));
        if board.tiles.size() != layout.size() {
            faults.push(size_mismatch(game, board, layout, layout_block));
        }
    }
    Grids {
        final_board,
        layout,
    }
}

fn read_board(
    game: &GameInput,
    block: &Block,
    speller: Speller,
    faults: &mut Vec<Diagnostic>,
) -> Option<FinalBoard> {
    // A block with a line that cannot be read is already reported, and its shape is unknown.
    if !block.is_readable() {
        return None;
    }
    let keyword = block.keyword();
    let read_tile = |_text: &str, span| {
        let tile = speller.square(span)?;
        Ok(WrittenTile { tile, span })
    };
    let tiles = Grid::read(
        game.source,
        &game.at(keyword),
        &block.rows,
        faults,
        read_tile,
        uncovered_premium,
    )?;
    let mut written_tiles = tiles.size().squares().filter_map(|square| tiles[square]);
    let has_real_tile = written_tiles.any(|written| matches!(written.tile, Tile::Real(_)));
    let mut turns = game.written.body.turns();
    let plays_need_board =
        turns.any(|(_, turn)| matches!(turn.action, Action::Spans { .. } | Action::Unplaced(_)));
    Some(FinalBoard {
        tiles,
        keyword,
        rows: block.rows.iter().map(|row| row.span).collect(),
        shows_blanks: has_real_tile || plays_need_board,
    })
}

/// On a board that `score` has drawn, a label such as `3W` is an empty square.
fn uncovered_premium(text: &str) -> Option<char> {
    let has_factor = text.starts_with(|first: char| first.is_ascii_digit());
    (has_factor && read_premium_label(text).is_some()).then_some('.')
}

fn read_layout(
    game: &GameInput,
    block: &Block,
    faults: &mut Vec<Diagnostic>,
) -> Option<Arc<MultiplierGrid>> {
    if !block.is_readable() {
        return None;
    }
    let table = &game.tables.multipliers;
    let layout = table.read_grid(game.source, &game.at(block.keyword()), &block.rows, faults)?;
    Some(Arc::new(layout))
}

fn size_mismatch(
    game: &GameInput,
    board: &FinalBoard,
    layout: &MultiplierGrid,
    layout_block: Option<&Block>,
) -> Diagnostic {
    let board_size = board.tiles.size();
    let layout_size = layout.size();
    let message = format!("the board is {board_size}, but its multipliers are {layout_size}");
    let fault = Diagnostic::new(Code::SizeMismatch, game.at(board.keyword), message)
        .label(board_size.to_string());
    match layout_block {
        Some(block) => fault
            .also(game.at(block.keyword()), layout_size.to_string())
            .help("give both grids the same rows and columns"),
        None => fault.help(format!(
            "draw the whole board of `{}`; for a board of your own, write `scrabble puzzle` \
             or add a `multipliers {{ }}` block",
            game.tables.multipliers.origin.name
        )),
    }
}
