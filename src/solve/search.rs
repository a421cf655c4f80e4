//! A depth-first search over the runs of tiles on the board, cut by each turn's score and
//! memoised on the set of squares filled.

use std::collections::{BTreeSet, HashMap};

use super::{Goal, is_unplaced};
use crate::ast::{Action, Direction};
use crate::grid::Square;
use crate::interpret::scrabble::{
    Board, Game, Judge, NewTiles, Picture, Scoring, Script, Step, lacking,
};
use crate::scorecard::scrabble::{Play, Tile, Word};

/// Work that may still be done, counted in squares looked at, so that results never depend on a clock.
pub struct Budget(usize);

pub struct Exhausted;

impl Budget {
    /// Some hundred times what the hardest real game has needed.
    pub fn new() -> Self {
        Self(40_000_000)
    }

    fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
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
    game: &'a Game<'a>,
    script: &'a Script<'a>,
    picture: &'a Picture,
    scoring: Scoring<'a>,
    goals: &'a [Goal],
    allow: Allow,
    budget: &'a mut Budget,
    /// Each unbroken line of two or more tiles on the finished board.
    runs: Vec<(Direction, Vec<(Square, Tile)>)>,
    board: Board,
    filled: Vec<u64>,
    known: HashMap<State, Option<Way>>,
    outcome: Outcome,
}

impl<'a> Search<'a> {
    pub fn run(
        game: &'a Game,
        script: &'a Script,
        goals: &'a [Goal],
        allow: Allow,
        budget: &'a mut Budget,
    ) -> Result<Outcome, Exhausted> {
        let (Some(picture), Some(layout)) = (&script.grids.picture, &script.grids.layout) else {
            return Err(Exhausted);
        };
        let size = layout.size();
        budget.spend(usize::from(size.rows) * usize::from(size.columns))?;
        let readings = vec![Vec::new(); goals.len()];
        let mut search = Self {
            game,
            script,
            picture,
            scoring: Scoring { tables: &game.tables, layout },
            goals,
            allow,
            budget,
            runs: runs(picture),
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
            search.outcome.order =
                Some((0..goals.len()).map(|goal| search.take_best(goal)).collect());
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
            None => self.is_complete()?.then_some(Way { doubt: 0, play: None }),
            Some(goal) if goal.withdrawn => {
                let step = &self.script.steps[goal.step];
                let fits = is_unplaced(step) || self.as_written(step).is_some();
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
            self.picture.tiles[square].is_some() && self.board.tile(square).is_none()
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
        for play in self.plays(index, &self.script.steps[goal.step])? {
            self.board.lay(&play.laid, goal.step);
            self.toggle(&play);
            let rest = self.from(index + 1)?;
            self.toggle(&play);
            self.board.lift(&play.laid);
            let Some(doubt) = rest.map(|rest| rest + self.doubt(&play)) else { continue };
            let readings = &mut self.outcome.readings[index];
            if readings.len() < 8 && readings.iter().all(|other| other.laid != play.laid) {
                readings.push(play.clone());
            }
            if best.as_ref().is_none_or(|best| doubt < best.doubt) {
                best = Some(Way { doubt, play: Some(play) });
            }
        }
        Ok(best)
    }

    /// A whole word on the finished board is surely a word; a part of one may not be.
    fn doubt(&self, play: &Play) -> usize {
        let drawn = |square| self.picture.tiles.get(square).is_some_and(Option::is_some);
        let is_part = |word: &&Word| {
            drawn(word.first().before(word.direction)) || drawn(word.last().after(word.direction))
        };
        let unlisted =
            |word: &Word| self.game.lacks_word(word.cells.iter().map(|cell| cell.tile)).is_some();
        play.words.iter().filter(is_part).map(|word| if unlisted(word) { 100 } else { 1 }).sum()
    }

    /// The plays that fit all that the sheet says of a turn.
    fn plays(&mut self, index: usize, step: &Step) -> Result<Vec<Play>, Exhausted> {
        let written =
            step.turn.score.filter(|_| !step.turn.stands && self.allow.any_score != Some(index));
        let word = match step.turn.action {
            Action::Unplaced(Some(word)) => {
                Some(self.script.speller.word(word).unwrap_or_default())
            }
            _ => None,
        };
        let mut plays = Vec::new();
        let mut consider = |outcome: &mut Outcome, play: Play| {
            if index == outcome.reached && outcome.possible.len() < 1000 {
                outcome.possible.insert(play.score);
            }
            if written.is_none_or(|written| written.value == play.score) {
                plays.push(play);
            }
        };
        if !is_unplaced(step) {
            self.budget.spend(1000)?;
            let drawn = |&(square, tile): &(Square, Tile)| {
                self.picture.tiles[square]
                    .map_or(tile == Tile::Blank(None), |(drawn, _)| drawn.resembles(tile))
            };
            if let Some(play) = self.as_written(step).filter(|play| play.laid.iter().all(drawn)) {
                consider(&mut self.outcome, play);
            }
            return Ok(plays);
        }
        let spells = |found: &Word| {
            word.as_ref().is_none_or(|word| {
                word.len() == found.cells.len()
                    && word.iter().zip(&found.cells).all(|(spelt, cell)| {
                        spelt.tile.is_none_or(|tile| tile.resembles(cell.tile))
                    })
            })
        };
        let mut single = std::collections::HashSet::new();
        for (direction, new) in self.placements(step)? {
            let words = self.board.formed(&new, direction);
            self.budget
                .spend(words.iter().map(|word| 8 + word.cells.len() * (1 + new.len() / 4)).sum())?;
            // One tile may make a word both ways, and is then met in two runs.
            if words.first().is_some_and(spells) && (new.len() > 1 || single.insert(new[0].0)) {
                self.scoring
                    .play(new, words)
                    .into_iter()
                    .for_each(|play| consider(&mut self.outcome, play));
            }
        }
        Ok(plays)
    }

    fn as_written(&self, step: &Step) -> Option<Play> {
        let Self { game, script, scoring, board, .. } = self;
        Judge { game, script, scoring: *scoring, board, step }.play(&mut Vec::new()).ok()
    }

    /// Every set of tiles that could be laid next, as one word within one run.
    fn placements(&mut self, step: &Step) -> Result<Vec<(Direction, NewTiles)>, Exhausted> {
        let (rules, board) = (&self.game.tables.rules, &self.board);
        let rack = step.rack.as_ref().filter(|_| !self.allow.wrong_racks);
        let allowed = |new: &NewTiles| {
            (self.allow.islands || board.connects(new))
                && !board.misses_start(new, rules)
                && rack.is_none_or(|rack| {
                    lacking(rack, new.iter().map(|(_, tile)| tile.unplayed())).is_empty()
                })
        };
        let mut found = Vec::new();
        for (direction, run) in &self.runs {
            let is_free =
                |at: usize| run.get(at).is_none_or(|(square, _)| board.tile(*square).is_none());
            self.budget.spend(run.len())?;
            for first in (0..run.len()).filter(|&first| is_free(first.wrapping_sub(1))) {
                let mut new = NewTiles::new();
                for (last, &tile) in run.iter().enumerate().skip(first) {
                    new.extend(is_free(last).then_some(tile));
                    if rules.rack.is_some_and(|rack| new.len() > rack) {
                        break;
                    }
                    self.budget.spend(1 + new.len())?;
                    if last > first && is_free(last + 1) && !new.is_empty() && allowed(&new) {
                        found.push((*direction, new.clone()));
                    }
                }
            }
        }
        Ok(found)
    }
}

fn runs(picture: &Picture) -> Vec<(Direction, Vec<(Square, Tile)>)> {
    let tile = |square| Some((square, picture.tiles.get(square)?.as_ref()?.0));
    let from = |direction: Direction| {
        let starts = picture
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
    from(Direction::Across).chain(from(Direction::Down)).filter(|(_, run)| run.len() > 1).collect()
}
