//! A depth-first search over the runs of tiles on the board, cut by each turn's score and
//! memoised on the set of squares filled.

use std::collections::{BTreeSet, HashMap};

use super::finder::Finder;
use super::{Goal, is_unplaced};
use crate::grid::Square;
use crate::interpret::scrabble::{Board, GameInput, PreparedGame, Step};
use crate::scorecard::scrabble::{Play, Word};

/// Work that may still be done, counted in squares looked at, so that results never depend on a clock.
pub struct Budget(usize);

pub struct Exhausted;

impl Budget {
    pub fn new() -> Self {
        Self(60_000_000)
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.0 = self.0.checked_sub(work).ok_or(Exhausted)?;
        Ok(())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Allow {
    /// The index of a goal whose written score is not trusted.
    pub any_score: Option<usize>,
    pub wrong_racks: bool,
    /// Plays that touch no tile.
    pub islands: bool,
    /// Follow orders that cannot finish the board too, to see how far they get.
    pub dead_ends: bool,
}

pub struct Outcome {
    /// The likeliest order: a play for each goal, but for withdrawn ones.
    pub order: Option<Vec<Option<Play>>>,
    /// For each goal, every play that it is in some order that fits.
    pub readings: Vec<Vec<Play>>,
    /// How many goals could be matched in a row.
    pub reached: usize,
    /// What the next goal could have scored there.
    pub possible: BTreeSet<i64>,
    /// If all goals could be matched, the fewest squares that were then left over.
    pub left_over: Vec<Square>,
}

/// A goal's index and the squares filled before it.
type State = (usize, Vec<u64>);

/// The best way on from a state that leads to the end.
struct Way {
    doubt: usize,
    play: Option<Play>,
}

pub struct Search<'a> {
    finder: Finder<'a>,
    goals: &'a [Goal],
    allow: Allow,
    budget: &'a mut Budget,
    board: Board,
    filled: Vec<u64>,
    known: HashMap<State, Option<Way>>,
    outcome: Outcome,
}

impl<'a> Search<'a> {
    pub fn run(
        game: &'a GameInput,
        prepared: &'a PreparedGame,
        goals: &'a [Goal],
        allow: Allow,
        budget: &'a mut Budget,
    ) -> Result<Outcome, Exhausted> {
        let (Some(final_board), Some(layout)) =
            (&prepared.grids.final_board, &prepared.grids.layout)
        else {
            return Err(Exhausted);
        };
        let size = layout.size();
        budget.spend(usize::from(size.rows) * usize::from(size.columns))?;
        let readings = vec![Vec::new(); goals.len()];
        let mut search = Self {
            finder: Finder::new(game, prepared, final_board, layout, allow),
            goals,
            allow,
            budget,
            board: Board::new(size),
            filled: vec![0; size.rows.into()],
            known: HashMap::new(),
            outcome: Outcome {
                order: None,
                readings,
                reached: 0,
                possible: BTreeSet::new(),
                left_over: Vec::new(),
            },
        };
        if search.from(0)?.is_some() {
            search.outcome.order = Some(
                (0..goals.len())
                    .map(|goal| search.take_best(goal))
                    .collect(),
            );
        }
        Ok(search.outcome)
    }

    fn take_best(&mut self, goal: usize) -> Option<Play> {
        let play = self.known.remove(&(goal, self.filled.clone()))??.play?;
        self.toggle(&play);
        Some(play)
    }

    /// A row has at most 64 squares.
    fn toggle(&mut self, play: &Play) {
        play.laid
            .iter()
            .for_each(|(square, _)| self.filled[usize::from(square.row)] ^= 1 << square.column);
    }

    /// How doubtful the best order from here is, if any fits.
    fn from(&mut self, index: usize) -> Result<Option<usize>, Exhausted> {
        self.budget.spend(self.filled.len().pow(2) / 2)?;
        if !self.allow.dead_ends && self.finder.plays_needed(&self.board) > self.goals.len() - index
        {
            return Ok(None);
        }
        if index > self.outcome.reached {
            self.outcome.reached = index;
            self.outcome.possible.clear();
        }
        let state = (index, self.filled.clone());
        if let Some(way) = self.known.get(&state) {
            return Ok(way.as_ref().map(|way| way.doubt));
        }
        self.budget.spend(200 + 4 * self.filled.len())?;
        let best = match self.goals.get(index) {
            None => self.is_complete()?.then_some(Way {
                doubt: 0,
                play: None,
            }),
            Some(goal) if goal.withdrawn => {
                let step = &self.finder.prepared.steps[goal.step];
                let fits = is_unplaced(step) || self.finder.as_written(&self.board, step).is_some();
                if fits {
                    self.from(index + 1)?.map(|doubt| Way { doubt, play: None })
                } else {
                    None
                }
            }
            Some(goal) => self.try_plays(index, goal)?,
        };
        let doubt = best.as_ref().map(|way| way.doubt);
        self.known.insert(state, best);
        Ok(doubt)
    }

    fn is_complete(&mut self) -> Result<bool, Exhausted> {
        self.budget.spend(self.board.size().squares().count())?;
        let unplayed = |&square: &Square| {
            self.finder.final_board.tiles[square].is_some() && self.board.tile(square).is_none()
        };
        let left: Vec<Square> = self.board.size().squares().filter(unplayed).collect();
        let complete = left.is_empty();
        if !complete
            && (self.outcome.left_over.is_empty() || left.len() < self.outcome.left_over.len())
        {
            self.outcome.left_over = left;
        }
        Ok(complete)
    }

    fn try_plays(&mut self, index: usize, goal: &Goal) -> Result<Option<Way>, Exhausted> {
        let mut best: Option<Way> = None;
        for play in self.plays(index, &self.finder.prepared.steps[goal.step])? {
            self.board.lay(&play.laid, goal.step);
            self.toggle(&play);
            let rest = self.from(index + 1)?;
            self.toggle(&play);
            self.board.lift(&play.laid);
            let Some(doubt) = rest.map(|rest| rest + self.doubt(&play)) else {
                continue;
            };
            let readings = &mut self.outcome.readings[index];
            if readings.len() < 8 && readings.iter().all(|other| other.laid != play.laid) {
                readings.push(play.clone());
            }
            if best.as_ref().is_none_or(|best| doubt < best.doubt) {
                best = Some(Way {
                    doubt,
                    play: Some(play),
                });
            }
        }
        Ok(best)
    }

    /// A whole word on the finished board is surely a word; a part of one may not be.
    fn doubt(&self, play: &Play) -> usize {
        let drawn = |square| {
            self.finder
                .final_board
                .tiles
                .get(square)
                .is_some_and(Option::is_some)
        };
        let is_part = |word: &&Word| {
            drawn(word.first().before(word.direction)) || drawn(word.last().after(word.direction))
        };
        let unlisted = |word: &Word| {
            self.finder
                .game
                .lacks_word(word.cells.iter().map(|cell| cell.tile))
                .is_some()
        };
        play.words
            .iter()
            .filter(is_part)
            .map(|word| if unlisted(word) { 100 } else { 1 })
            .sum()
    }

    /// The plays that fit all that the sheet says of a turn.
    fn plays(&mut self, index: usize, step: &Step) -> Result<Vec<Play>, Exhausted> {
        let written = step
            .turn
            .score
            .filter(|_| !step.turn.stands && self.allow.any_score != Some(index));
        let Outcome {
            reached, possible, ..
        } = &mut self.outcome;
        let wanted = |score| {
            if index == *reached && possible.len() < 1000 {
                possible.insert(score);
            }
            written.is_none_or(|written| written.value == score)
        };
        self.finder.plays(&self.board, step, self.budget, wanted)
    }
}
