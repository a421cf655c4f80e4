//! The runs of the final board: its unbroken lines of two or more tiles.
//!
//! Every play lies within one run. So the runs are the only places to look for a play, and the runs
//! that are still unfinished tell how many more plays are needed.

use std::collections::BTreeMap;

use crate::ast::Direction;
use crate::grid::Square;
use crate::interpret::scrabble::{Board, FinalBoard};
use crate::scorecard::scrabble::Tile;

/// An unbroken line of two or more tiles on the final board.
pub struct Run {
    pub direction: Direction,
    pub tiles: Vec<(Square, Tile)>,
    /// The squares that belong to no other run, so that only a play along this one can fill them.
    own_squares: Vec<Square>,
}

/// A square that belongs to two runs, which are given by their indexes.
struct Crossing {
    square: Square,
    across: usize,
    down: usize,
}

/// All the runs of a final board.
pub struct Runs {
    /// The runs across come first, and then the runs down.
    runs: Vec<Run>,
    crossings: Vec<Crossing>,
}

impl Runs {
    pub fn new(final_board: &FinalBoard) -> Self {
        let mut runs = runs_along(final_board, Direction::Across);
        runs.extend(runs_along(final_board, Direction::Down));

        let mut runs_by_square: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
        for (index, run) in runs.iter().enumerate() {
            for &(square, _) in &run.tiles {
                runs_by_square.entry(square).or_default().push(index);
            }
        }
        let mut crossings = Vec::new();
        for (square, indexes) in runs_by_square {
            match *indexes {
                [across, down] => crossings.push(Crossing {
                    square,
                    across,
                    down,
                }),
                _ => runs[indexes[0]].own_squares.push(square),
            }
        }
        Self { runs, crossings }
    }

    pub fn all(&self) -> &[Run] {
        &self.runs
    }

    /// A lower bound on the number of plays that would turn `board` into the final board, if a
    /// play lays at most `rack_size` tiles.
    pub fn plays_needed(&self, board: &Board, rack_size: usize) -> usize {
        let mut total = 0;
        let mut is_counted = Vec::with_capacity(self.runs.len());
        for run in &self.runs {
            let own_squares = run.own_squares.iter();
            let empty_squares = own_squares.filter(|&&square| board.tile(square).is_none());
            let plays = empty_squares.count().div_ceil(rack_size);
            total += plays;
            is_counted.push(plays > 0);
        }
        // An empty crossing needs a play in either of its runs. That is a further play only if
        // none has been counted for either.
        for crossing in &self.crossings {
            if board.tile(crossing.square).is_none()
                && !is_counted[crossing.across]
                && !is_counted[crossing.down]
            {
                is_counted[crossing.across] = true;
                is_counted[crossing.down] = true;
                total += 1;
            }
        }
        total
    }
}

/// The runs in one direction, in the reading order of their first squares.
fn runs_along(final_board: &FinalBoard, direction: Direction) -> Vec<Run> {
    let mut runs = Vec::new();
    for start in final_board.tiles.size().squares() {
        if final_tile(final_board, start.before(direction)).is_some() {
            continue;
        }
        let mut tiles = Vec::new();
        let mut square = start;
        while let Some(tile) = final_tile(final_board, square) {
            tiles.push((square, tile));
            square = square.after(direction);
        }
        if tiles.len() > 1 {
            runs.push(Run {
                direction,
                tiles,
                own_squares: Vec::new(),
            });
        }
    }
    runs
}

/// The tile on a square of the final board. A square that is off the board counts as empty.
pub fn final_tile(final_board: &FinalBoard, square: Square) -> Option<Tile> {
    final_board.tiles.get(square)?.map(|written| written.tile)
}
