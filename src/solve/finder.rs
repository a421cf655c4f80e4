//! Finds the plays that could come next, on the way to a finished board.

use std::collections::BTreeMap;

use super::search::{Allow, Budget, Exhausted};
use crate::ast::{Action, Direction};
use crate::grid::Square;
use crate::interpret::scrabble::{
    Board, FinalBoard, GameInput, NewTiles, PlayValidator, PreparedGame, Scoring, Step, lacking,
};
use crate::limits;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::{Cell, Play, Tile, Word};

pub struct Finder<'a> {
    pub game: &'a GameInput<'a>,
    pub prepared: &'a PreparedGame<'a>,
    pub final_board: &'a FinalBoard,
    scoring: Scoring<'a>,
    allow: Allow,
    /// Each unbroken line of two or more tiles on the finished board.
    runs: Vec<(Direction, Vec<(Square, Tile)>)>,
    /// For each run, its squares that are in no other.
    lone: Vec<Vec<Square>>,
    /// The other squares, each with the indexes of its two runs.
    crossings: Vec<(Square, [usize; 2])>,
}

impl<'a> Finder<'a> {
    pub fn new(
        game: &'a GameInput,
        prepared: &'a PreparedGame,
        final_board: &'a FinalBoard,
        layout: &'a MultiplierGrid,
        allow: Allow,
    ) -> Self {
        let runs = runs(final_board);
        let mut homes = BTreeMap::<Square, Vec<usize>>::new();
        for (index, (_, run)) in runs.iter().enumerate() {
            run.iter()
                .for_each(|(square, _)| homes.entry(*square).or_default().push(index));
        }
        let (mut lone, mut crossings) = (vec![Vec::new(); runs.len()], Vec::new());
        for (square, homes) in homes {
            match *homes {
                [across, down] => crossings.push((square, [across, down])),
                _ => lone[homes[0]].push(square),
            }
        }
        Self {
            game,
            prepared,
            final_board,
            scoring: Scoring {
                tables: &game.tables,
                layout,
            },
            allow,
            runs,
            lone,
            crossings,
        }
    }

    /// The plays that a step could be, of those whose score is `wanted`.
    pub fn plays(
        &self,
        board: &Board,
        step: &Step,
        budget: &mut Budget,
        mut wanted: impl FnMut(i64) -> bool,
    ) -> Result<Vec<Play>, Exhausted> {
        let Action::Unplaced(given) = &step.turn.action else {
            budget.spend(1000)?;
            let drawn = |&(square, tile): &(Square, Tile)| {
                tile == Tile::Blank(None) || self.final_board.shows(square, tile)
            };
            return Ok(self
                .as_written(board, step)
                .filter(|play| play.laid.iter().all(drawn) && wanted(play.score))
                .into_iter()
                .collect());
        };
        let given = given
            .as_ref()
            .map(|word| self.prepared.speller.word(word).unwrap_or_default());
        let rack = step.rack.as_ref().filter(|_| !self.allow.wrong_racks);
        let allowed = |word: &Word, new: &NewTiles| {
            let letters = given.iter().flatten().zip(&word.cells);
            given
                .as_ref()
                .is_none_or(|given| given.len() == word.cells.len())
                && (self.allow.islands || board.connects(new))
                && !board.misses_start(new, &self.game.tables.rules)
                && letters
                    .into_iter()
                    .all(|(spelt, cell)| spelt.tile.is_none_or(|tile| tile.resembles(cell.tile)))
                && rack.is_none_or(|rack| {
                    lacking(rack, new.iter().map(|(_, tile)| tile.unplayed())).is_empty()
                })
        };
        let mut plays: Vec<Play> = Vec::new();
        for (direction, run) in &self.runs {
            self.each_word(
                board,
                *direction,
                run,
                budget,
                |word, new, across, budget| {
                    if !allowed(word, new) {
                        return Ok(());
                    }
                    // Most candidates fail on their score, so they are not built until it is known.
                    let bingo = i128::from(self.scoring.bingo(new.len()).unwrap_or(0));
                    let score = limits::exact(
                        self.worth(word)
                            .saturating_add(across)
                            .saturating_add(bingo),
                    );
                    // One tile may make a word both ways, and is then met in two runs.
                    if score.is_some_and(&mut wanted)
                        && (new.len() > 1 || plays.iter().all(|play| play.laid != *new))
                    {
                        budget.spend(plays.len() + 20 * new.len() * new.len())?;
                        plays.extend(
                            self.scoring
                                .play(new.clone(), board.formed(new, *direction)),
                        );
                    }
                    Ok(())
                },
            )?;
        }
        Ok(plays)
    }

    /// At least this many plays are needed to finish the board, since each stays within one run.
    pub fn plays_needed(&self, board: &Board) -> usize {
        let rack = self.game.tables.rules.rack.unwrap_or(usize::MAX);
        let free = |square: &&Square| board.tile(**square).is_none();
        let mut needed: Vec<usize> = self
            .lone
            .iter()
            .map(|squares| squares.iter().filter(free).count().div_ceil(rack))
            .collect();
        // A tile where two runs cross needs a play in one of them, so that pair then counts once.
        let mut pairs = 0;
        for (_, [a, b]) in self.crossings.iter().filter(|(square, _)| free(&square)) {
            if needed[*a] + needed[*b] == 0 {
                (needed[*a], needed[*b], pairs) = (1, 1, pairs + 1);
            }
        }
        needed.iter().sum::<usize>() - pairs
    }

    pub fn as_written(&self, board: &Board, step: &Step) -> Option<Play> {
        let Self {
            game,
            prepared,
            scoring,
            ..
        } = *self;
        PlayValidator {
            game,
            prepared,
            scoring,
            board,
            step,
        }
        .play(&mut Vec::new())
        .ok()
    }

    fn worth(&self, word: &Word) -> i128 {
        self.scoring.word(word, |cell| self.scoring.usual(cell))
    }

    /// Visits each word that could be made within a run, with its new tiles and the worth of the
    /// words that those would form across it.
    fn each_word(
        &self,
        board: &Board,
        direction: Direction,
        run: &[(Square, Tile)],
        budget: &mut Budget,
        mut visit: impl FnMut(&Word, &NewTiles, i128, &mut Budget) -> Result<(), Exhausted>,
    ) -> Result<(), Exhausted> {
        budget.spend(run.len())?;
        let is_free = |at: usize| {
            run.get(at)
                .is_none_or(|(square, _)| board.tile(*square).is_none())
        };
        if !(0..run.len()).any(is_free)
            || !self.allow.islands && !board.is_empty() && !board.connects(run)
        {
            return Ok(());
        }
        let mut across = vec![0; run.len()];
        for (at, &(square, tile)) in run.iter().enumerate().filter(|(at, _)| is_free(*at)) {
            let word = board.run(square, direction.other(), &[(square, tile)]);
            budget.spend(word.cells.len())?;
            across[at] = if word.cells.len() > 1 {
                self.worth(&word)
            } else {
                0
            };
        }
        let rack = self.game.tables.rules.rack.unwrap_or(usize::MAX);
        for first in (0..run.len()).filter(|&first| is_free(first.wrapping_sub(1))) {
            let (mut word, mut new, mut sum) = (
                Word {
                    direction,
                    cells: Default::default(),
                    score: 0,
                },
                NewTiles::new(),
                0i128,
            );
            for (last, &(square, tile)) in run.iter().enumerate().skip(first) {
                word.cells.push(Cell {
                    square,
                    tile: board.tile(square).unwrap_or(tile),
                    fresh: is_free(last),
                });
                new.extend(is_free(last).then_some((square, tile)));
                sum = sum.saturating_add(across[last]);
                if new.len() > rack {
                    break;
                }
                budget.spend(word.cells.len())?;
                if last > first && is_free(last + 1) && !new.is_empty() {
                    visit(&word, &new, sum, budget)?;
                }
            }
        }
        Ok(())
    }
}

fn runs(final_board: &FinalBoard) -> Vec<(Direction, Vec<(Square, Tile)>)> {
    let tile = |square| Some((square, final_board.tiles.get(square)?.as_ref()?.0));
    let from = |direction: Direction| {
        let starts = final_board
            .tiles
            .size()
            .squares()
            .filter(move |square| tile(square.before(direction)).is_none());
        starts.map(move |start| {
            (
                direction,
                std::iter::successors(tile(start), |(square, _)| tile(square.after(direction)))
                    .collect::<Vec<_>>(),
            )
        })
    };
    from(Direction::Across)
        .chain(from(Direction::Down))
        .filter(|(_, run)| run.len() > 1)
        .collect()
}
