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

/// The finished board, as its block draws it.
pub struct FinalBoard {
    /// Each tile, with the place where it is written.
    pub tiles: Grid<Option<(Tile, Span)>>,
    /// The word `board`.
    pub keyword: Span,
    /// The line of each row.
    pub rows: Vec<Span>,
    /// Whether lower case means a blank here. A board that is typed all in lower case, and that no
    /// play is read off, only shows letters.
    shows_blanks: bool,
}

impl FinalBoard {
    /// Whether the board shows this tile on this square.
    pub fn shows(&self, square: Square, laid: Tile) -> bool {
        let Some((drawn, _)) = self.tiles[square] else {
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
    // A block with a line that cannot be read has had its fault, and its shape means nothing.
    if !block.is_readable() {
        return None;
    }
    let keyword = block.keyword();
    let read_tile = |_: &str, span| Ok((speller.square(span)?, span));
    let tiles = Grid::read(
        game.source,
        &game.at(keyword),
        &block.rows,
        faults,
        read_tile,
    )?;
    let has_real_tile =
        (tiles.size().squares()).any(|square| matches!(tiles[square], Some((Tile::Real(_), _))));
    let is_read_off = (game.written.body.turns())
        .any(|(_, turn)| matches!(turn.action, Action::Spans { .. } | Action::Unplaced(_)));
    Some(FinalBoard {
        tiles,
        keyword,
        rows: block.rows.iter().map(|row| row.span).collect(),
        shows_blanks: has_real_tile || is_read_off,
    })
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
