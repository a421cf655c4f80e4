//! Finds the tiles of the final board that make an order fit if they are read as blanks.
//!
//! A photo shows a blank as the letter that it stands for. Each tile is tried alone first. If none
//! is enough, two kinds of pair are tried, since all pairs would be too many. A blank that has its
//! play to itself lets the search get further, so each tile that does so is tried with every other.
//! Two blanks of one play only help together, and they lie in one run.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::leniency::Leniency;
use super::puzzle::Puzzle;
use super::runs::Runs;
use super::search::{self, Outcome};
use crate::ast::Action;
use crate::budget::{Budget, Exhausted};
use crate::grid::Square;
use crate::interpret::scrabble::{WrittenTile, missing_from_rack};
use crate::scorecard::scrabble::{Play, Tile, Tiles};
use crate::source::Span;

/// A tile as the `board` block has it.
#[derive(Clone, Copy)]
pub struct DrawnTile {
    pub square: Square,
    pub tile: Tile,
    pub span: Span,
}

/// A choice of blanks under which an order fits.
pub struct Reading {
    /// The tiles that are blanks, row by row.
    pub blanks: Vec<DrawnTile>,
    /// Whether a turn that lays one of them has a `?` on its rack.
    pub is_on_a_rack: bool,
    /// How many tiles of the order its racks speak against.
    rack_doubt: usize,
}

/// All the readings that were found, with those that the racks support first.
#[derive(Default)]
pub struct HiddenBlanks {
    pub readings: Vec<Reading>,
    /// Whether a budget ran out before every choice had been tried.
    pub is_cut_short: bool,
}

/// A tile that lets the search match more goals when it is read as a blank.
struct PromisingTile {
    drawn: DrawnTile,
    goals_matched: usize,
}

/// Looks for one or two hidden blanks. The puzzle is changed meanwhile, and then put back as it was.
pub fn find(puzzle: &mut Puzzle) -> HiddenBlanks {
    let mut found = find_under(puzzle, Leniency::default());
    // A rack may be wrong or only partly known, which solving allows too.
    if found.readings.is_empty() && puzzle.has_racks() {
        let leniency = Leniency {
            ignores_racks: true,
            ..Leniency::default()
        };
        found = find_under(puzzle, leniency);
    }
    found.readings.sort_by_key(|reading| reading.rack_doubt);
    found
}

fn find_under(puzzle: &mut Puzzle, leniency: Leniency) -> HiddenBlanks {
    let mut real_tiles = drawn_tiles(puzzle);
    let spare_blanks = spare_blanks(puzzle, &real_tiles);
    if spare_blanks == 0 {
        return HiddenBlanks::default();
    }
    real_tiles.retain(|drawn| !drawn.tile.is_blank());
    let mut trials = Trials {
        puzzle,
        leniency,
        real_tiles,
        tried_pairs: HashSet::new(),
        readings: Vec::new(),
    };
    let is_cut_short = trials.try_all(spare_blanks).is_err();
    HiddenBlanks {
        readings: trials.readings,
        is_cut_short,
    }
}

/// How many blanks of the set are neither marked on the board nor left over at the end.
fn spare_blanks(puzzle: &Puzzle, drawn: &[DrawnTile]) -> usize {
    let Some(in_set) = puzzle.game.tables.letters.blank_count else {
        return usize::MAX;
    };
    let marked = drawn.iter().filter(|drawn| drawn.tile.is_blank()).count();
    // An `out` may count the same tiles as a `left`, so the lines are not added up.
    let mut left_over = 0;
    for step in &puzzle.prepared.steps {
        if matches!(step.turn.action, Action::Out(_) | Action::Left(_)) {
            left_over = left_over.max(step.tiles.iter().filter(|tile| tile.is_blank()).count());
        }
    }
    in_set.saturating_sub(marked + left_over)
}

/// The searches of one puzzle with different tiles read as blanks.
struct Trials<'a, 'game> {
    puzzle: &'a mut Puzzle<'game>,
    leniency: Leniency,
    /// The tiles of the final board that are not marked as blanks, row by row.
    real_tiles: Vec<DrawnTile>,
    tried_pairs: HashSet<[Span; 2]>,
    readings: Vec<Reading>,
}

impl Trials<'_, '_> {
    fn try_all(&mut self, spare_blanks: usize) -> Result<(), Exhausted> {
        let mut budget = Budget::of(super::MOST_WORK);
        let as_drawn = search::run(self.puzzle, self.leniency, &mut budget)?;
        let mut promising = Vec::new();
        for drawn in self.real_tiles.clone() {
            let goals_matched = self.try_blanks(&[drawn], &mut budget)?.goals_matched;
            if goals_matched > as_drawn.goals_matched {
                promising.push(PromisingTile {
                    drawn,
                    goals_matched,
                });
            }
        }
        if spare_blanks == 1 || !self.readings.is_empty() {
            return Ok(());
        }
        // Each kind of pair has its own budget, so that neither can keep the other from its turn.
        let in_two_plays = self.try_promising_tiles(promising, &mut budget);
        let in_one_play = self.try_pairs_in_runs(&as_drawn, &mut Budget::of(super::MOST_WORK));
        in_two_plays.and(in_one_play)
    }

    /// Tries each promising tile together with every other tile.
    fn try_promising_tiles(
        &mut self,
        mut promising: Vec<PromisingTile>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        promising.sort_by_key(|tile| Reverse(tile.goals_matched));
        for first in promising {
            for second in self.real_tiles.clone() {
                self.try_pair([first.drawn, second], budget)?;
            }
        }
        Ok(())
    }

    /// Tries the pairs that one play could have laid. Those that the search of the board `as_drawn`
    /// never got to lay are the likeliest, and come first.
    fn try_pairs_in_runs(
        &mut self,
        as_drawn: &Outcome,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let Some(final_board) = self.puzzle.final_board() else {
            return Ok(());
        };
        let mut pairs = Vec::new();
        for run in Runs::new(final_board).all() {
            let mut in_run = Vec::new();
            for &(square, _) in &run.tiles {
                let place = self
                    .real_tiles
                    .binary_search_by_key(&square, |drawn| drawn.square);
                in_run.extend(place.map(|index| self.real_tiles[index]));
            }
            for (index, &first) in in_run.iter().enumerate() {
                pairs.extend(in_run[index + 1..].iter().map(|&second| [first, second]));
            }
        }
        pairs.sort_by_key(|pair| pair.iter().any(|drawn| as_drawn.has_laid(drawn.square)));
        for pair in pairs {
            self.try_pair(pair, budget)?;
        }
        Ok(())
    }

    /// Tries two tiles as blanks, unless they are one tile or have been tried together before.
    fn try_pair(&mut self, mut pair: [DrawnTile; 2], budget: &mut Budget) -> Result<(), Exhausted> {
        pair.sort_by_key(|drawn| drawn.square);
        let spans = pair.map(|drawn| drawn.span);
        if pair[0].square != pair[1].square && !self.tried_pairs.contains(&spans) {
            self.try_blanks(&pair, budget)?;
            self.tried_pairs.insert(spans);
        }
        Ok(())
    }

    /// Searches with some tiles turned into blanks, and keeps the reading if an order fits.
    fn try_blanks(
        &mut self,
        blanks: &[DrawnTile],
        budget: &mut Budget,
    ) -> Result<Outcome, Exhausted> {
        for drawn in blanks {
            redraw(self.puzzle, drawn, Tile::Blank(drawn.tile.letter()));
        }
        let outcome = search::run(self.puzzle, self.leniency, budget);
        for drawn in blanks {
            redraw(self.puzzle, drawn, drawn.tile);
        }
        let outcome = outcome?;
        if let Some(order) = &outcome.order {
            self.readings.push(reading(self.puzzle, blanks, order));
        }
        Ok(outcome)
    }
}

/// Holds an order that fits with these blanks against the racks that are written.
fn reading(puzzle: &Puzzle, blanks: &[DrawnTile], order: &[Option<Play>]) -> Reading {
    let mut reading = Reading {
        blanks: blanks.to_vec(),
        is_on_a_rack: false,
        rack_doubt: 0,
    };
    for (goal, play) in puzzle.goals.iter().zip(order) {
        let (Some(rack), Some(play)) = (&puzzle.step(goal).rack, play) else {
            continue;
        };
        reading.rack_doubt += rack_doubt(rack, play);
        let lays_one = blanks
            .iter()
            .any(|blank| play.laid.iter().any(|&(square, _)| square == blank.square));
        reading.is_on_a_rack |= lays_one && rack.iter().any(|tile| tile.is_blank());
    }
    reading
}

/// How many tiles of a play are not on its rack, or are blanks for a letter that the rack could
/// have given. A player seldom spends a blank on a letter that they hold.
fn rack_doubt(rack: &Tiles, play: &Play) -> usize {
    let laid: Tiles = play.laid.iter().map(|&(_, tile)| tile).collect();
    let not_on_rack = missing_from_rack(rack, laid.iter().copied());
    let kept = missing_from_rack(&laid, rack.iter().copied());
    let mut needless_blanks = 0;
    for tile in &laid {
        if let Tile::Blank(Some(letter)) = *tile {
            needless_blanks += usize::from(kept.contains(&Tile::Real(letter)));
        }
    }
    not_on_rack.len() + needless_blanks
}

/// The tiles of the final board, row by row.
fn drawn_tiles(puzzle: &Puzzle) -> Vec<DrawnTile> {
    let Some(final_board) = puzzle.final_board() else {
        return Vec::new();
    };
    let mut tiles = Vec::new();
    for square in final_board.tiles.size().squares() {
        if let Some(WrittenTile { tile, span }) = final_board.tiles[square] {
            tiles.push(DrawnTile { square, tile, span });
        }
    }
    tiles
}

fn redraw(puzzle: &mut Puzzle, drawn: &DrawnTile, tile: Tile) {
    if let Some(final_board) = &mut puzzle.prepared.grids.final_board {
        final_board.tiles[drawn.square] = Some(WrittenTile {
            tile,
            span: drawn.span,
        });
    }
}
