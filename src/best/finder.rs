//! The search for the best plays of one position: slot after slot, from the most promising down.

use std::collections::BinaryHeap;

use super::anagrams::Anagrams;
use super::fit::{Fitter, WeighedSlot};
use super::lines::Lines;
use super::podium::Placed;
use super::rack::Rack;
use super::slots::{Slot, SlotLister};
use crate::ast::Direction;
use crate::budget::{Budget, Exhausted};
use crate::interpret::scrabble::{Board, Scoring};
use crate::rules::WordList;
use crate::rules::letters::Letter;
use crate::rules::lexicon::Lexicon;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Play, Tables, Tile};

/// The work that one position may take, roughly in letters looked at.
const MOST_WORK: usize = 200_000_000;
/// What each position of a game wins back of that, so that a game of many hard ones is refused too.
const WORK_A_POSITION: usize = 10_000_000;
/// The work of listing one slot.
const WORK_TO_LIST: usize = 10;
/// The work, for each of its squares, of weighing a slot.
const WORK_TO_WEIGH: usize = 10;

/// The search would take too much work, or its scores are past the limit on numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

impl From<Exhausted> for TooLarge {
    fn from(_: Exhausted) -> Self {
        Self
    }
}

/// Searches the positions of one game. It is quickest if each differs little from the last.
pub struct Finder<'a> {
    scoring: Scoring<'a>,
    lexicon: &'a Lexicon,
    alphabet: Vec<Letter>,
    lines: Lines<'a>,
    budget: Budget,
}

impl<'a> Finder<'a> {
    pub fn new(tables: &'a Tables, layout: &'a MultiplierGrid, list: &'a WordList) -> Self {
        let scoring = Scoring { tables, layout };
        let lexicon = list.lexicon(&tables.letters);
        Self {
            scoring,
            lexicon,
            alphabet: tables.letters.letters().collect(),
            lines: Lines::new(scoring, lexicon),
            budget: Budget::of(MOST_WORK),
        }
    }

    /// A finder for the positions of a scored game, if it has a board and a word list.
    pub fn for_game(card: &'a ScrabbleCard) -> Option<Self> {
        Some(Self::new(
            &card.tables,
            card.layout.as_ref()?,
            card.word_list.as_ref()?,
        ))
    }

    /// Lets a test reach the limit on work quickly.
    #[cfg(test)]
    pub(super) fn allow_only(&mut self, work: usize) {
        self.budget = Budget::of(work);
    }

    /// The `top` best plays, from the highest down. Each play's first word is its main one.
    ///
    /// Equal scores are ordered by fewer blanks, row, column, across before down, and word.
    pub fn best(
        &mut self,
        board: &Board,
        rack: &[Tile],
        top: usize,
    ) -> Result<Vec<Play>, TooLarge> {
        if top == 0 {
            return Ok(Vec::new());
        }
        self.budget.win_back(WORK_A_POSITION);
        self.lines.follow(board)?;
        let rack = Rack::new(rack, &self.scoring.tables.letters);
        let placed = self.search(board, &rack, top)?;
        let plays = placed.into_iter().map(|play| self.score(board, play));
        plays.collect()
    }

    fn slots(&self, board: &Board, rack: &Rack) -> BinaryHeap<Slot> {
        let mut lister = SlotLister::new(self.scoring, self.lexicon, rack, board);
        for direction in [Direction::Across, Direction::Down] {
            for line in self.lines.along(direction) {
                lister.add_line(direction, line);
            }
        }
        lister.slots.into()
    }

    fn search(&mut self, board: &Board, rack: &Rack, top: usize) -> Result<Vec<Placed>, TooLarge> {
        let mut slots = self.slots(board, rack);
        let budget = &mut self.budget;
        budget.spend(slots.len() * WORK_TO_LIST)?;
        let mut anagrams = Anagrams::new(rack, &self.alphabet);
        let mut fitter = Fitter::new(self.scoring.tables, board, rack, top);
        while let Some(slot) = slots.pop()
            && fitter.podium.has_room_for_score(slot.bound.into())
        {
            let spots = self
                .lines
                .run(slot.start.0, slot.direction, slot.length.into());
            budget.spend(spots.len() * WORK_TO_WEIGH)?;
            let weighed = WeighedSlot::new(spots, slot.direction, self.scoring)?;
            if fitter.podium.has_room_for(weighed.best_rank(rack))
                && let Some(shelf) = self.lexicon.shelf(spots.len())
            {
                for words in anagrams.candidates(weighed.question(), shelf, budget)? {
                    fitter.try_words(&weighed, words, budget)?;
                }
            }
        }
        Ok(fitter.podium.into_plays())
    }

    /// Has the interpreter find a play's words and score them.
    fn score(&self, board: &Board, play: Placed) -> Result<Play, TooLarge> {
        let words = board.words_formed(&play.laid, play.rank.direction);
        self.scoring.play(play.laid, words).ok_or(TooLarge)
    }
}
