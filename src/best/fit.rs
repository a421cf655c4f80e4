//! Fits words into one slot, with each choice of blanks that could win a place.
//!
//! Once the squares are fixed, a play scores a fixed sum plus each new tile's value times a weight
//! that belongs to its square. So a word is scored without being laid on the board.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::TooLarge;
use super::anagrams::Question;
use super::lines::Spot;
use super::podium::{Placed, Podium, Rank};
use super::rack::Rack;
use crate::ast::Direction;
use crate::budget::Budget;
use crate::interpret::scrabble::{Board, NewTiles, Scoring, WordTally, legality};
use crate::limits;
use crate::rules::letters::Letter;
use crate::rules::lexicon::Key;
use crate::scorecard::scrabble::{Tables, Tile};

/// The work of trying one tile on one square.
const WORK_TO_TRY: usize = 3;
/// The work, for each of its squares, of offering a play to the podium.
const WORK_TO_OFFER: usize = 15;

/// A slot, with what each of its empty squares makes of a tile's value.
pub struct WeighedSlot<'a> {
    spots: &'a [Spot],
    direction: Direction,
    gaps: SmallVec<[Gap; 8]>,
    /// What a play here would score if its new tiles were worth nothing.
    base: i128,
}

/// An empty square of a slot.
#[derive(Clone, Copy)]
struct Gap {
    /// Which of the slot's squares it is.
    place: usize,
    /// How many times its tile counts, in the main word and the word across it together.
    weight: i64,
}

impl<'a> WeighedSlot<'a> {
    pub fn new(
        spots: &'a [Spot],
        direction: Direction,
        scoring: Scoring,
    ) -> Result<Self, TooLarge> {
        let mut main_word = WordTally::default();
        for spot in spots {
            main_word.add(spot.worth, &scoring.tables.multipliers);
        }
        let mut base = i128::from(limits::exact(main_word.total()).ok_or(TooLarge)?);
        let mut gaps = SmallVec::new();
        for (place, spot) in spots.iter().enumerate() {
            if spot.tile.is_some() {
                continue;
            }
            let in_main_word = main_word.times_factor(spot.letter_factor().into());
            let mut weight = limits::exact(in_main_word).ok_or(TooLarge)?;
            if let Some(crossing) = &spot.crossing {
                base += i128::from(crossing.base);
                weight += crossing.weight;
            }
            gaps.push(Gap { place, weight });
        }
        base += i128::from(scoring.bingo(gaps.len()).unwrap_or(0));
        Ok(Self {
            spots,
            direction,
            gaps,
            base,
        })
    }

    /// How a play would rank with the best tiles on the weightiest squares, and with no more blanks
    /// than it must have, whether or not those spell a word.
    pub fn best_rank(&self, rack: &Rack) -> Rank {
        let mut weights: SmallVec<[i64; 8]> = self.gaps.iter().map(|gap| gap.weight).collect();
        weights.sort_unstable_by_key(|&weight| Reverse(weight));
        let pairs = weights.iter().zip(&rack.values);
        let points = pairs.map(|(&weight, &value)| i128::from(weight) * i128::from(value));
        let real_tiles = rack.values.len() - rack.blanks;
        self.rank(points.sum(), self.gaps.len().saturating_sub(real_tiles))
    }

    /// The rank of a play here whose new tiles bring these points.
    fn rank(&self, points: i128, blanks: usize) -> Rank {
        Rank {
            score: Reverse(self.base + points),
            blanks,
            start: self.spots[0].square,
            direction: self.direction,
        }
    }

    pub fn question(&self) -> Question {
        Question {
            on_board: Key::of_all(self.spots.iter().filter_map(|spot| spot.tile?.letter())),
            length: self.spots.len(),
            tiles_to_lay: self.gaps.len(),
        }
    }

    /// How many letters of a word, from its first, agree with the board and the words across.
    fn agreeing_letters(&self, word: &[Letter]) -> usize {
        let agrees = |&(spot, &letter): &(&Spot, &Letter)| match (spot.tile, &spot.crossing) {
            (Some(tile), _) => tile.letter() == Some(letter),
            (None, Some(crossing)) => crossing.allowed.has(letter),
            (None, None) => true,
        };
        self.spots.iter().zip(word).take_while(agrees).count()
    }
}

/// Tries words in the slots of one position, and keeps the best plays.
pub struct Fitter<'a> {
    tables: &'a Tables,
    board: &'a Board,
    /// How many real tiles of each letter are not yet in `laid`.
    counts: Vec<usize>,
    blanks: usize,
    /// The tiles chosen so far for the word that is being tried.
    laid: NewTiles,
    pub podium: Podium,
}

/// A word that agrees with a slot.
struct Attempt<'a> {
    slot: &'a WeighedSlot<'a>,
    word: &'a [Letter],
    /// The most that each of the slot's empty squares can bring.
    best_points: &'a [i128],
}

impl<'a> Fitter<'a> {
    pub fn new(tables: &'a Tables, board: &'a Board, rack: &Rack, top: usize) -> Self {
        Self {
            tables,
            board,
            counts: rack.counts.clone(),
            blanks: rack.blanks,
            laid: NewTiles::new(),
            podium: Podium::new(top),
        }
    }

    /// Tries some words of the slot's length, which stand end to end.
    pub fn try_words(
        &mut self,
        slot: &WeighedSlot,
        words: &[Letter],
        budget: &mut Budget,
    ) -> Result<(), TooLarge> {
        let mut best_points: SmallVec<[i128; 8]> = SmallVec::new();
        for word in words.chunks_exact(slot.spots.len()) {
            let agreeing = slot.agreeing_letters(word);
            budget.spend(1 + agreeing)?;
            if agreeing < word.len() {
                continue;
            }
            best_points.clear();
            best_points.extend(
                slot.gaps
                    .iter()
                    .map_while(|&gap| self.best_points(gap, word)),
            );
            if best_points.len() < slot.gaps.len() {
                continue;
            }
            let best_rank = slot.rank(best_points.iter().sum(), 0);
            let attempt = Attempt {
                slot,
                word,
                best_points: &best_points,
            };
            self.choose_tiles(&attempt, best_rank, budget)?;
        }
        Ok(())
    }

    /// The tiles that are left to lay as a letter: a real one, a blank, both or neither.
    fn tiles_for(&self, letter: Letter) -> impl Iterator<Item = Tile> + use<> {
        let real = (self.counts[letter.index()] > 0).then_some(Tile::Real(letter));
        let blank = (self.blanks > 0).then_some(Tile::Blank(Some(letter)));
        real.into_iter().chain(blank)
    }

    fn points(&self, gap: Gap, tile: Tile) -> i128 {
        i128::from(gap.weight) * i128::from(tile.value(&self.tables.letters))
    }

    /// The most that a word's letter can bring on an empty square, if the rack can lay it at all.
    fn best_points(&self, gap: Gap, word: &[Letter]) -> Option<i128> {
        let tiles = self.tiles_for(word[gap.place]);
        tiles.map(|tile| self.points(gap, tile)).max()
    }

    /// Tries each tile for the next empty square, and then for those after it.
    ///
    /// `best_rank` counts the tiles chosen so far, and the best of the whole rack for the others.
    fn choose_tiles(
        &mut self,
        attempt: &Attempt,
        best_rank: Rank,
        budget: &mut Budget,
    ) -> Result<(), TooLarge> {
        budget.spend(WORK_TO_TRY)?;
        if !self.podium.has_room_for(best_rank) {
            return Ok(());
        }
        let Some(&gap) = attempt.slot.gaps.get(self.laid.len()) else {
            budget.spend(WORK_TO_OFFER * attempt.word.len())?;
            self.offer(attempt, best_rank);
            return Ok(());
        };
        let square = attempt.slot.spots[gap.place].square;
        for tile in self.tiles_for(attempt.word[gap.place]) {
            let shortfall = attempt.best_points[self.laid.len()] - self.points(gap, tile);
            let rank = Rank {
                score: Reverse(best_rank.score.0 - shortfall),
                blanks: best_rank.blanks + usize::from(tile.is_blank()),
                ..best_rank
            };
            *self.supply_of(tile) -= 1;
            self.laid.push((square, tile));
            self.choose_tiles(attempt, rank, budget)?;
            self.laid.pop();
            *self.supply_of(tile) += 1;
        }
        Ok(())
    }

    fn supply_of(&mut self, tile: Tile) -> &mut usize {
        match tile {
            Tile::Real(letter) => &mut self.counts[letter.index()],
            Tile::Blank(_) => &mut self.blanks,
        }
    }

    /// Offers the podium the tiles that have been chosen, if the interpreter allows them there.
    fn offer(&mut self, attempt: &Attempt, rank: Rank) {
        if legality::line_flaw(self.board, &self.laid).is_some()
            || legality::misses_start(self.board, &self.laid, &self.tables.rules)
        {
            return;
        }
        let squares = attempt.slot.spots.iter().map(|spot| spot.square);
        let cells = squares.filter_map(|square| self.board.cell(square, &self.laid));
        let word = cells.map(|cell| cell.tile.text(&self.tables.letters));
        self.podium.offer(Placed {
            rank,
            word: word.collect(),
            laid: self.laid.clone(),
        });
    }
}
