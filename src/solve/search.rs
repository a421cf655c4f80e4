//! Searches for the orders of play that build the final board and fit the sheet.
//!
//! The search is depth first. For each goal in turn it lays every play that the finder offers,
//! and goes on to the next goal. Many orders lead to the same position, so the best way on from
//! each position is remembered. An order is given up early if too few plays remain to finish.
//!
//! Where several orders fit, the one with the least doubt wins. A word that is whole on the final
//! board is surely a word, but a part of it, such as `QUA` of `QUAYS`, may never have been played.

use std::collections::{BTreeSet, HashMap};

use super::finder::Finder;
use super::leniency::Leniency;
use super::puzzle::{Goal, Puzzle};
use super::runs::final_tile;
use crate::budget::{Budget, Exhausted};
use crate::grid::Square;
use crate::interpret::scrabble::{Board, FinalBoard};
use crate::scorecard::scrabble::Play;

/// How many different plays are kept for one goal.
const MOST_FITTING_PLAYS: usize = 8;
/// How many different scores are kept for the goal that cannot be matched.
const MOST_POSSIBLE_SCORES: usize = 1000;
/// The doubt of playing a word that a later play makes longer.
const PARTIAL_WORD_DOUBT: usize = 1;
/// The doubt of playing such a word if the user's word list does not have it.
const UNKNOWN_WORD_DOUBT: usize = 100;
/// What remembering a position takes from the budget, and what each row of the board adds to that.
const POSITION_COST: usize = 200;
const POSITION_ROW_COST: usize = 4;

/// All that one search has found.
#[derive(Default)]
pub struct Outcome {
    /// The likeliest order, if any fits. It has a play for each goal that is not withdrawn.
    pub order: Option<Vec<Option<Play>>>,
    /// For each goal, the plays that match it in some order that fits.
    pub fitting_plays: Vec<Vec<Play>>,
    /// The most goals that could be matched, counting from the first.
    pub goals_matched: usize,
    /// The scores that a play could have made in place of the first goal that was not matched.
    pub possible_scores: BTreeSet<i64>,
    /// If an order matches all goals but leaves tiles unplayed, the fewest such squares.
    pub unplayed_squares: Vec<Square>,
    /// The full squares when `goals_matched` was first reached, in the form of a [`Position`].
    furthest_filled: Vec<u64>,
}

impl Outcome {
    /// Whether the order that got furthest had laid a tile on this square.
    pub fn has_laid(&self, square: Square) -> bool {
        let row = self.furthest_filled.get(usize::from(square.row));
        row.is_some_and(|row| row & (1 << square.column) != 0)
    }
}

/// A point in the search. How it was reached makes no difference to what can follow.
#[derive(PartialEq, Eq, Hash)]
struct Position {
    next_goal: usize,
    /// A number for each row, with a bit for each full square. A row has at most 64 squares.
    filled: Vec<u64>,
}

/// The first step of the best way from a position to the end of the game.
struct Continuation {
    /// The doubt of all the plays from here to the end.
    doubt: usize,
    /// The play to make. There is none for a withdrawn goal, or after the last goal.
    play: Option<Play>,
}

/// Tries every order of the puzzle's plays, unless the budget runs out first.
pub fn run(puzzle: &Puzzle, leniency: Leniency, budget: &mut Budget) -> Result<Outcome, Exhausted> {
    // A puzzle is only made of a game with a final board, and such a game always has a layout.
    let final_board = puzzle.final_board().ok_or(Exhausted)?;
    let layout = puzzle.prepared.grids.layout.as_ref().ok_or(Exhausted)?;
    let size = layout.size();
    let square_count = usize::from(size.rows) * usize::from(size.columns);
    budget.spend(square_count)?;
    let mut search = Search {
        puzzle,
        final_board,
        finder: Finder::new(puzzle, final_board, layout, leniency),
        leniency,
        budget,
        board: Board::new(size),
        filled: vec![0; size.rows.into()],
        explored: HashMap::new(),
        outcome: Outcome {
            fitting_plays: vec![Vec::new(); puzzle.goals.len()],
            ..Outcome::default()
        },
    };
    if search.explore(0)?.is_some() {
        search.outcome.order = Some(search.take_best_order());
    }
    Ok(search.outcome)
}

/// A search in progress.
struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    final_board: &'a FinalBoard,
    finder: Finder<'a>,
    leniency: Leniency,
    budget: &'a mut Budget,
    /// The tiles of the order that is being tried.
    board: Board,
    /// The full squares of `board`, in the form that a [`Position`] has them.
    filled: Vec<u64>,
    /// The best way on from each position that has been explored, or `None` for a dead end.
    explored: HashMap<Position, Option<Continuation>>,
    outcome: Outcome,
}

impl Search<'_> {
    /// Matches the goals from `goal_index` on, starting from the current board. The result is the
    /// doubt of the best order, if any fits.
    fn explore(&mut self, goal_index: usize) -> Result<Option<usize>, Exhausted> {
        let goals = &self.puzzle.goals;
        let row_count = self.filled.len();
        // Counting the plays that are needed looks at about half the squares of the board.
        self.budget.spend(row_count * row_count / 2)?;
        let plays_left = goals.len() - goal_index;
        if !self.leniency.follows_dead_ends && self.finder.plays_needed(&self.board) > plays_left {
            return Ok(None);
        }
        if goal_index > self.outcome.goals_matched {
            self.outcome.goals_matched = goal_index;
            self.outcome.possible_scores.clear();
            self.outcome.furthest_filled.clone_from(&self.filled);
        }
        let position = self.position(goal_index);
        if let Some(best) = self.explored.get(&position) {
            return Ok(best.as_ref().map(|best| best.doubt));
        }
        self.budget
            .spend(POSITION_COST + POSITION_ROW_COST * row_count)?;
        let best = match goals.get(goal_index) {
            None => self.finish()?,
            Some(goal) if goal.is_withdrawn => self.skip_withdrawn(goal_index, goal)?,
            Some(goal) => self.try_plays(goal_index, goal)?,
        };
        let doubt = best.as_ref().map(|best| best.doubt);
        self.explored.insert(position, best);
        Ok(doubt)
    }

    /// Ends an order that has matched every goal. It fits if it has laid every tile.
    fn finish(&mut self) -> Result<Option<Continuation>, Exhausted> {
        let size = self.board.size();
        self.budget.spend(size.squares().count())?;
        let mut unplayed = Vec::new();
        for square in size.squares() {
            if self.final_board.tiles[square].is_some() && self.board.tile(square).is_none() {
                unplayed.push(square);
            }
        }
        if unplayed.is_empty() {
            return Ok(Some(Continuation {
                doubt: 0,
                play: None,
            }));
        }
        let fewest = &mut self.outcome.unplayed_squares;
        if fewest.is_empty() || unplayed.len() < fewest.len() {
            *fewest = unplayed;
        }
        Ok(None)
    }

    /// Passes over a play that was withdrawn. If its place is written, it must have fitted there.
    fn skip_withdrawn(
        &mut self,
        goal_index: usize,
        goal: &Goal,
    ) -> Result<Option<Continuation>, Exhausted> {
        let step = self.puzzle.step(goal);
        if !self.puzzle.is_unplaced(goal) && self.finder.written_play(&self.board, step).is_none() {
            return Ok(None);
        }
        let doubt = self.explore(goal_index + 1)?;
        Ok(doubt.map(|doubt| Continuation { doubt, play: None }))
    }

    /// Tries each play that matches a goal, and gives the best of those that lead to the end.
    fn try_plays(
        &mut self,
        goal_index: usize,
        goal: &Goal,
    ) -> Result<Option<Continuation>, Exhausted> {
        let mut best: Option<Continuation> = None;
        for play in self.matching_plays(goal_index, goal)? {
            self.board.lay(&play.laid, goal.step_index);
            self.toggle_filled(&play);
            let later_doubt = self.explore(goal_index + 1)?;
            self.toggle_filled(&play);
            self.board.lift(&play.laid);

            let Some(later_doubt) = later_doubt else {
                continue;
            };
            self.note_fitting_play(goal_index, &play);
            let doubt = later_doubt + self.doubt(&play);
            if best.as_ref().is_none_or(|best| doubt < best.doubt) {
                best = Some(Continuation {
                    doubt,
                    play: Some(play),
                });
            }
        }
        Ok(best)
    }

    /// The plays on the current board that fit all that the sheet says of a goal.
    fn matching_plays(&mut self, goal_index: usize, goal: &Goal) -> Result<Vec<Play>, Exhausted> {
        let step = self.puzzle.step(goal);
        let trusts_score = !step.turn.stands && self.leniency.ignored_score != Some(goal_index);
        let is_furthest_goal = goal_index == self.outcome.goals_matched;
        let possible_scores = &mut self.outcome.possible_scores;
        self.finder.plays(&self.board, step, self.budget, |score| {
            if is_furthest_goal && possible_scores.len() < MOST_POSSIBLE_SCORES {
                possible_scores.insert(score);
            }
            match step.turn.score {
                Some(written) if trusts_score => written.value == score,
                _ => true,
            }
        })
    }

    fn note_fitting_play(&mut self, goal_index: usize, play: &Play) {
        let known = &mut self.outcome.fitting_plays[goal_index];
        if known.len() < MOST_FITTING_PLAYS && known.iter().all(|other| other.laid != play.laid) {
            known.push(play.clone());
        }
    }

    /// How unlikely it is that a play was made, going by the words that it forms.
    fn doubt(&self, play: &Play) -> usize {
        let mut doubt = 0;
        for word in &play.words {
            let tile_before = final_tile(self.final_board, word.first().before(word.direction));
            let tile_after = final_tile(self.final_board, word.last().after(word.direction));
            if tile_before.is_none() && tile_after.is_none() {
                continue;
            }
            let tiles = word.cells.iter().map(|cell| cell.tile);
            if self.puzzle.game.lacks_word(tiles).is_some() {
                doubt += UNKNOWN_WORD_DOUBT;
            } else {
                doubt += PARTIAL_WORD_DOUBT;
            }
        }
        doubt
    }

    /// Follows the best continuations from the empty board, once the search is over.
    fn take_best_order(&mut self) -> Vec<Option<Play>> {
        let mut order = Vec::new();
        for goal_index in 0..self.puzzle.goals.len() {
            let position = self.position(goal_index);
            let best = self.explored.remove(&position).flatten();
            let play = best.and_then(|best| best.play);
            if let Some(play) = &play {
                self.toggle_filled(play);
            }
            order.push(play);
        }
        order
    }

    fn position(&self, next_goal: usize) -> Position {
        Position {
            next_goal,
            filled: self.filled.clone(),
        }
    }

    /// Marks the squares of a play as full or, if they are full, as empty again.
    fn toggle_filled(&mut self, play: &Play) {
        for (square, _) in &play.laid {
            self.filled[usize::from(square.row)] ^= 1 << square.column;
        }
    }
}
