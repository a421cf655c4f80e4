//! A game's `board` and `multipliers` blocks.

use std::sync::Arc;

use super::GameInput;
use super::spell::Speller;
use crate::ast::{Action, BlockKind, Item, Line};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::{Grid, Square};
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::Tile;
use crate::source::Span;

/// The finished board, as its block draws it.
pub struct FinalBoard {
    pub tiles: Grid<Option<(Tile, Span)>>,
    /// The word `board`.
    pub keyword: Span,
    pub rows: Vec<Span>,
    /// False for a board typed all in lower case that nothing is read off: it only shows letters.
    shows_blanks: bool,
}

impl FinalBoard {
    /// Whether the board shows this tile on this square.
    pub fn shows(&self, square: Square, laid: Tile) -> bool {
        let agrees = |drawn: Tile| {
            laid.resembles(drawn) && (laid.is_blank() == drawn.is_blank() || !self.shows_blanks)
        };
        self.tiles[square].is_some_and(|(drawn, _)| agrees(drawn))
    }
}

#[derive(Default)]
pub struct Grids {
    pub final_board: Option<FinalBoard>,
    pub layout: Option<Arc<MultiplierGrid>>,
}

/// The keyword and the lines of a game's first block of this kind.
pub fn block(lines: &[Line], kind: BlockKind) -> Option<(Span, &[Line])> {
    let (start, keyword) = lines
        .iter()
        .enumerate()
        .find_map(|(index, line)| match &line.item {
            Item::Open(block) if block.kind == kind => Some((index, block.keyword)),
            _ => None,
        })?;
    let length = lines[start + 1..]
        .iter()
        .take_while(|line| !matches!(line.item, Item::Close | Item::Open(_)))
        .count();
    Some((keyword, &lines[start..=start + length]))
}

pub fn read(game: &GameInput, speller: Speller, faults: &mut Vec<Diagnostic>) -> Grids {
    // A block with a line that cannot be read has had its fault, and its shape means nothing.
    let readable = |(_, lines): &(Span, &[Line])| lines.iter().all(|line| line.fault.is_none());
    let final_board =
        block(game.lines, BlockKind::Board).filter(readable).and_then(|(keyword, lines)| {
            let tile = |_: &str, span| Ok((speller.square(span)?, span));
            let tiles = Grid::read(game.source, &game.at(keyword), lines, faults, tile)?;
            let rows = lines
                .iter()
                .filter(|line| matches!(line.item, Item::Row(_)))
                .map(|line| line.span)
                .collect();
            let is_read = |line: &Line| matches!(&line.item, Item::Turn(turn) if matches!(turn.action, Action::Spans { .. } | Action::Unplaced(_)));
        let has_tile = tiles.size().squares().any(|square| matches!(tiles[square], Some((Tile::Real(_), _))));
        Some(FinalBoard { tiles, keyword, rows, shows_blanks: has_tile || game.lines.iter().any(is_read) })
        });
    let table = &game.tables.multipliers;
    let own = block(game.lines, BlockKind::Multipliers);
    let layout = match own {
        None => table.grid.clone(),
        Some(_) => own
            .filter(readable)
            .and_then(|(keyword, lines)| {
                table.read_grid(game.source, &game.at(keyword), lines, faults)
            })
            .map(Arc::new),
    };
    if let (Some(final_board), Some(layout)) = (&final_board, &layout)
        && final_board.tiles.size() != layout.size()
    {
        let message = format!(
            "the board is {}, but its multipliers are {}",
            final_board.tiles.size(),
            layout.size()
        );
        let fault = Diagnostic::new(Code::SizeMismatch, game.at(final_board.keyword), message)
            .label(final_board.tiles.size().to_string());
        faults.push(match own {
            Some((keyword, _)) => fault.also(game.at(keyword), layout.size().to_string()).help("give both grids the same rows and columns"),
            None => fault.help(format!(
                "draw the whole board of `{}`; for a board of your own, write `scrabble puzzle` or add a `multipliers {{ }}` block",
                table.origin.name
            )),
        });
    }
    let plain = || Some(Arc::new(Grid::empty(final_board.as_ref()?.tiles.size())));
    Grids {
        layout: layout.or_else(plain),
        final_board,
    }
}
