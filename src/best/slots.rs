//! The runs of squares that a play could fill, each with a score that no play in it can beat.
//!
//! No multiplier is negative, so a tile of higher value never scores less on the same square. That
//! is all that the bounds take for granted, so they hold under every table.

use std::cmp::Reverse;

use super::lines::Spot;
use super::rack::Rack;
use crate::ast::Direction;
use crate::grid::Square;
use crate::interpret::scrabble::{Board, Scoring, WordTally};
use crate::rules::lexicon::Lexicon;

/// The squares of one whole word, with an empty square or the board's edge at each end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    /// No play here scores more. It is the first field, so slots are ordered by it.
    pub bound: i64,
    /// Of slots with equal bounds, those that win ties come first, and so rule the others out.
    pub start: Reverse<Square>,
    pub direction: Direction,
    pub length: u8,
}

/// Lists the slots of one position, a line at a time.
pub struct SlotLister<'a> {
    scoring: Scoring<'a>,
    lexicon: &'a Lexicon,
    rack: &'a Rack<'a>,
    opening: Opening,
    /// For each number of tiles that a play may lay, the most that they can bring.
    by_tile_count: Vec<BestTiles>,
    /// For each square of the current line, the value of the best tile that may be laid on it.
    best_values: Vec<Option<i64>>,
    pub slots: Vec<Slot>,
}

/// Where a play may go although it touches no tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Nowhere,
    Through(Square),
    Anywhere,
}

struct BestTiles {
    values: i128,
    bingo: i128,
}

/// The bound on a slot, as it grows square by square.
#[derive(Default)]
struct Estimate {
    /// The main word, as if each empty square had the best tile that is allowed on it.
    best_on_each: WordTally,
    /// The main word's letters, less the new tiles' face values, since those can be bounded
    /// together: one good tile cannot lie on every square.
    beyond_face_values: i128,
    crossings: i128,
    laid: usize,
    has_crossing: bool,
}

impl<'a> SlotLister<'a> {
    pub fn new(scoring: Scoring<'a>, lexicon: &'a Lexicon, rack: &'a Rack, board: &Board) -> Self {
        let rules = &scoring.tables.rules;
        let opening = match (board.is_empty(), rules.starts_in_centre) {
            (false, _) => Opening::Nowhere,
            (true, true) => Opening::Through(board.size().centre()),
            (true, false) => Opening::Anywhere,
        };
        let most_tiles = rules.rack.unwrap_or(usize::MAX).min(lexicon.longest());
        let mut by_tile_count = Vec::new();
        let mut values = 0;
        for (index, &value) in rack.values.iter().take(most_tiles).enumerate() {
            values += i128::from(value);
            let bingo = scoring.bingo(index + 1).unwrap_or(0).into();
            by_tile_count.push(BestTiles { values, bingo });
        }
        Self {
            scoring,
            lexicon,
            rack,
            opening,
            by_tile_count,
            best_values: Vec::new(),
            slots: Vec::new(),
        }
    }

    pub fn add_line(&mut self, direction: Direction, line: &[Spot]) {
        if !line.iter().any(|spot| self.connects(spot)) {
            return;
        }
        let rack = self.rack;
        let best_value = |spot: &Spot| match &spot.crossing {
            Some(crossing) => rack.best_value_among(&crossing.allowed),
            None => rack.values.first().copied(),
        };
        self.best_values.clear();
        self.best_values.extend(line.iter().map(best_value));

        // From the right, so that the nearest square that connects a play is always known.
        let mut connection = None;
        for start in (0..line.len()).rev() {
            if self.connects(&line[start]) {
                connection = Some(start);
            }
            let follows_tile = start > 0 && line[start - 1].tile.is_some();
            if let Some(connection) = connection
                && connection - start <= self.by_tile_count.len()
                && !follows_tile
            {
                let shortest = Slot {
                    bound: 0,
                    direction,
                    start: Reverse(line[start].square),
                    length: (connection - start + 1) as u8,
                };
                self.add_slots_from(shortest, line, start);
            }
        }
    }

    /// Whether a play that covers this square is joined to the game.
    fn connects(&self, spot: &Spot) -> bool {
        match self.opening {
            Opening::Nowhere => spot.tile.is_some() || spot.crossing.is_some(),
            Opening::Through(centre) => spot.square == centre,
            Opening::Anywhere => true,
        }
    }

    /// Adds every slot that starts where `shortest` does, and is at least as long.
    fn add_slots_from(&mut self, shortest: Slot, line: &[Spot], start: usize) {
        let end = line.len().min(start + self.lexicon.longest());
        let mut estimate = Estimate::default();
        for place in start..end {
            if self.extend(&mut estimate, &line[place], place).is_none() {
                return;
            }
            let length = place - start + 1;
            let runs_on = line.get(place + 1).is_some_and(|next| next.tile.is_some());
            if runs_on || length < shortest.length.into() || self.lexicon.shelf(length).is_none() {
                continue;
            }
            // One tile that makes two words is one play, which is written across.
            let is_written_across = estimate.laid == 1 && estimate.has_crossing;
            if estimate.laid == 0 || (is_written_across && shortest.direction == Direction::Down) {
                continue;
            }
            self.slots.push(Slot {
                bound: self.bound(&estimate),
                length: length as u8,
                ..shortest
            });
        }
    }

    /// Adds a square to the estimate, or fails if no play can reach it.
    fn extend(&self, estimate: &mut Estimate, spot: &Spot, place: usize) -> Option<()> {
        let multipliers = &self.scoring.tables.multipliers;
        let factor = i128::from(spot.letter_factor());
        if let Some(tile) = spot.tile {
            // No word runs through a blank of unknown letter.
            tile.letter()?;
            estimate.best_on_each.add(spot.worth, multipliers);
            estimate.beyond_face_values += factor * i128::from(spot.worth.value);
            return Some(());
        }
        if estimate.laid == self.by_tile_count.len() {
            return None;
        }
        let best = self.best_values[place]?;
        estimate.laid += 1;
        estimate
            .best_on_each
            .add(spot.worth_with(best), multipliers);
        estimate.beyond_face_values += match factor {
            // Such a square takes its tile's value away, which costs least with the worst tile.
            0 => -i128::from(*self.rack.values.last()?),
            _ => (factor - 1) * i128::from(best),
        };
        if let Some(crossing) = &spot.crossing {
            estimate.crossings += i128::from(crossing.base);
            estimate.crossings += i128::from(crossing.weight) * i128::from(best);
            estimate.has_crossing = true;
        }
        Some(())
    }

    fn bound(&self, estimate: &Estimate) -> i64 {
        let tiles = &self.by_tile_count[estimate.laid - 1];
        let main_word = &estimate.best_on_each;
        let letters = main_word
            .sum()
            .min(estimate.beyond_face_values + tiles.values);
        let others = estimate.crossings + tiles.bingo;
        let bound = main_word.times_factor(letters).saturating_add(others);
        // Any score that can be given lies well inside this range.
        bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }
}
