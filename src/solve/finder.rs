//! Finds the plays that one turn could have been, on a board that is partly built.
//!
//! A turn whose place is written can only be that play. For a `?` play, every stretch of every run
//! of the final board is a candidate, if filling its empty squares would make it a whole word. A
//! candidate must be legal, and must agree with the turn's word, rack and score.

use super::leniency::Leniency;
use super::puzzle::Puzzle;
use super::runs::{Run, Runs};
use crate::ast::Action;
use crate::budget::{Budget, Exhausted};
use crate::grid::Square;
use crate::interpret::scrabble::{
    Board, FinalBoard, NewTiles, PlayValidator, Scoring, SpeltWord, Step, empty_word, legality,
    missing_from_rack,
};
use crate::limits;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::{Cell, Play, Tile, Tiles, Word};

/// What checking a play whose place is written takes from the budget.
const WRITTEN_PLAY_COST: usize = 1000;
/// What building a play takes from the budget, for each pair of its new tiles.
const TILE_PAIR_COST: usize = 20;

/// The parts of a puzzle that stay the same during one search.
pub struct Finder<'a> {
    puzzle: &'a Puzzle<'a>,
    final_board: &'a FinalBoard,
    scoring: Scoring<'a>,
    leniency: Leniency,
    runs: Runs,
    /// The most tiles that one play can lay.
    rack_size: usize,
}

/// What the line of a `?` play says about it, apart from its score.
struct Clues<'a> {
    word: Option<SpeltWord>,
    rack: Option<&'a Tiles>,
}

/// A word that one play could make along a run. It is cheaper to make than a [`Play`].
struct Candidate {
    word: Word,
    new: NewTiles,
    /// The worth of the words that the new tiles would form across the run.
    cross_words_worth: i128,
}

impl<'a> Finder<'a> {
    pub fn new(
        puzzle: &'a Puzzle<'a>,
        final_board: &'a FinalBoard,
        layout: &'a MultiplierGrid,
        leniency: Leniency,
    ) -> Self {
        let tables = &puzzle.game.tables;
        Self {
            puzzle,
            final_board,
            scoring: Scoring { tables, layout },
            leniency,
            runs: Runs::new(final_board),
            rack_size: tables.rules.rack.unwrap_or(usize::MAX),
        }
    }

    /// A lower bound on the number of plays that would turn `board` into the final board.
    pub fn plays_needed(&self, board: &Board) -> usize {
        self.runs.plays_needed(board, self.rack_size)
    }

    /// The plays that a step could be on this board. `accepts_score` is asked about the score of
    /// each play that fits in every other way.
    pub fn plays(
        &self,
        board: &Board,
        step: &Step,
        budget: &mut Budget,
        mut accepts_score: impl FnMut(i64) -> bool,
    ) -> Result<Vec<Play>, Exhausted> {
        if let Action::Unplaced(word) = &step.turn.action {
            let speller = self.puzzle.prepared.speller;
            let clues = Clues {
                word: word
                    .as_ref()
                    .map(|word| speller.word(word).unwrap_or_default()),
                rack: step.rack.as_ref().filter(|_| !self.leniency.ignores_racks),
            };
            return self.plays_from_clues(board, &clues, budget, accepts_score);
        }
        budget.spend(WRITTEN_PLAY_COST)?;
        match self.written_play(board, step) {
            Some(play) if self.is_on_final_board(&play) && accepts_score(play.score) => {
                Ok(vec![play])
            }
            _ => Ok(Vec::new()),
        }
    }

    /// The play of a step whose place is written, if it can be made on this board.
    pub fn written_play(&self, board: &Board, step: &Step) -> Option<Play> {
        let validator = PlayValidator {
            game: self.puzzle.game,
            prepared: &self.puzzle.prepared,
            scoring: self.scoring,
            board,
            step,
        };
        validator.play(&mut Vec::new()).ok()
    }

    /// Whether the final board shows every tile of a play. A blank with no letter always passes,
    /// since some tables read one from an empty square.
    fn is_on_final_board(&self, play: &Play) -> bool {
        play.laid.iter().all(|&(square, tile)| {
            tile == Tile::Blank(None) || self.final_board.shows(square, tile)
        })
    }

    fn plays_from_clues(
        &self,
        board: &Board,
        clues: &Clues,
        budget: &mut Budget,
        mut accepts_score: impl FnMut(i64) -> bool,
    ) -> Result<Vec<Play>, Exhausted> {
        let mut plays: Vec<Play> = Vec::new();
        for run in self.runs.all() {
            self.for_each_candidate(board, run, budget, |candidate, budget| {
                if !clues.agree_with(candidate) || !self.is_legal(board, &candidate.new) {
                    return Ok(());
                }
                // Most candidates fail on their score, so no play is built until it is known.
                if !self.score(candidate).is_some_and(&mut accepts_score) {
                    return Ok(());
                }
                // A single tile may make a word both ways, and is then met in two runs.
                let new = &candidate.new;
                if new.len() == 1 && plays.iter().any(|play| play.laid == *new) {
                    return Ok(());
                }
                budget.spend(plays.len() + TILE_PAIR_COST * new.len() * new.len())?;
                let words = board.words_formed(new, run.direction);
                plays.extend(self.scoring.play(new.clone(), words));
                Ok(())
            })?;
        }
        Ok(plays)
    }

    /// Whether a candidate's tiles may be laid. They are always in one line, and fit on a rack.
    fn is_legal(&self, board: &Board, new: &NewTiles) -> bool {
        let may_lie_here =
            self.leniency.allows_disconnected_plays || legality::connects(board, new);
        may_lie_here && !legality::misses_start(board, new, &self.scoring.tables.rules)
    }

    /// A candidate's score, unless that is past the limit on numbers.
    fn score(&self, candidate: &Candidate) -> Option<i64> {
        let main_word = self.scoring.word(&candidate.word);
        let words = main_word.saturating_add(candidate.cross_words_worth);
        let bingo = self.scoring.bingo(candidate.new.len()).unwrap_or(0);
        limits::exact(words.saturating_add(bingo.into()))
    }

    /// Calls `visit` for each word that one play could make within a run.
    fn for_each_candidate(
        &self,
        board: &Board,
        run: &Run,
        budget: &mut Budget,
        mut visit: impl FnMut(&Candidate, &mut Budget) -> Result<(), Exhausted>,
    ) -> Result<(), Exhausted> {
        budget.spend(run.tiles.len())?;
        if !self.has_room_for_play(board, run) {
            return Ok(());
        }
        let cross_word_worths = self.cross_word_worths(board, run, budget)?;
        for first in 0..run.tiles.len() {
            // A word cannot start just after a tile, nor end just before one.
            if first > 0 && is_filled(board, run, first - 1) {
                continue;
            }
            let mut candidate = Candidate {
                word: empty_word(run.direction),
                new: NewTiles::new(),
                cross_words_worth: 0,
            };
            for (last, &(square, tile)) in run.tiles.iter().enumerate().skip(first) {
                candidate.extend(board, square, tile, cross_word_worths[last]);
                if candidate.new.len() > self.rack_size {
                    break;
                }
                budget.spend(candidate.word.cells.len())?;
                if last > first && !is_filled(board, run, last + 1) && !candidate.new.is_empty() {
                    visit(&candidate, budget)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a run has an empty square, and lies where the next play could reach it.
    fn has_room_for_play(&self, board: &Board, run: &Run) -> bool {
        if (0..run.tiles.len()).all(|index| is_filled(board, run, index)) {
            return false;
        }
        self.leniency.allows_disconnected_plays || legality::connects(board, &run.tiles)
    }

    /// For each square of a run, the worth of the word that filling it would form across the run.
    /// That is 0 if the square is full already, or if it would form none.
    fn cross_word_worths(
        &self,
        board: &Board,
        run: &Run,
        budget: &mut Budget,
    ) -> Result<Vec<i128>, Exhausted> {
        let mut worths = vec![0; run.tiles.len()];
        for (index, &(square, tile)) in run.tiles.iter().enumerate() {
            if board.tile(square).is_some() {
                continue;
            }
            let word = board.word_through(square, run.direction.other(), &[(square, tile)]);
            budget.spend(word.cells.len())?;
            if word.cells.len() > 1 {
                worths[index] = self.scoring.word(&word);
            }
        }
        Ok(worths)
    }
}

/// Whether the run's square at `index` holds a tile already. The square past its end never does.
fn is_filled(board: &Board, run: &Run, index: usize) -> bool {
    run.tiles
        .get(index)
        .is_some_and(|&(square, _)| board.tile(square).is_some())
}

impl Candidate {
    /// Makes the word one square longer. If that square is empty, the play lays `final_tile` there.
    fn extend(&mut self, board: &Board, square: Square, final_tile: Tile, cross_word_worth: i128) {
        let lying = board.tile(square);
        self.word.cells.push(Cell {
            square,
            tile: lying.unwrap_or(final_tile),
            fresh: lying.is_none(),
        });
        if lying.is_none() {
            self.new.push((square, final_tile));
            self.cross_words_worth = self.cross_words_worth.saturating_add(cross_word_worth);
        }
    }
}

impl Clues<'_> {
    fn agree_with(&self, candidate: &Candidate) -> bool {
        if let Some(written) = &self.word
            && !spells(written, &candidate.word)
        {
            return false;
        }
        let Some(rack) = self.rack else {
            return true;
        };
        missing_from_rack(rack, candidate.new.iter().map(|&(_, tile)| tile)).is_empty()
    }
}

/// Whether a written word could be this word on the board. A `.` stands for any tile.
fn spells(written: &SpeltWord, word: &Word) -> bool {
    if written.len() != word.cells.len() {
        return false;
    }
    let mut pairs = written.iter().zip(&word.cells);
    pairs.all(|(letter, cell)| letter.tile.is_none_or(|tile| tile.resembles(cell.tile)))
}
