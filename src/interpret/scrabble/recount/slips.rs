//! Finds the mistakes of counting that would give a play its wrong written score.
//!
//! The play is scored again once for each mistake that people commonly make, such as overlooking
//! a multiplier or counting a blank at its letter's value. A mistake is kept if it alone gives
//! exactly the written score.

use crate::ast::Action;
use crate::diagnostic::{Cause, Label};
use crate::grid::Square;
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::scoring::CellWorth;
use crate::interpret::scrabble::validator::PlayValidator;
use crate::scorecard::scrabble::{Cell, Play, Tile, Word};
use crate::text::{clip, counted};

/// The challenge bonuses that scoring programs are known to add to a play without saying so.
const FOLDED_BONUSES: [i128; 2] = [5, 10];

/// One mistake that gives the written score.
pub struct Slip {
    pub cause: Cause,
    /// A clause that completes "24 is the score if".
    pub description: String,
    /// The earlier turn that the mistake has to do with.
    pub earlier_turn: Option<Label>,
}

/// Every slip that gives the `written` score. Slips with the same cause stand together.
pub fn find(validator: &PlayValidator, play: &Play, written: i64) -> Vec<Slip> {
    let recount = Recount {
        validator,
        play,
        excess: i128::from(written) - i128::from(play.score),
    };
    let cells = distinct_cells(play);
    let mut slips = Vec::new();
    for cell in &cells {
        slips.extend(recount.missed_multiplier(cell));
    }
    for cell in &cells {
        slips.extend(recount.spent_multiplier(cell));
    }
    for word in &play.words {
        slips.extend(recount.missed_word(word));
    }
    slips.extend(recount.missed_bingo());
    for cell in &cells {
        slips.extend(recount.counted_blank(cell));
    }
    slips.extend(recount.folded_challenge());
    slips
}

/// The cells of all the play's words, row by row. A cell that is in two words is given once.
pub fn distinct_cells(play: &Play) -> Vec<Cell> {
    let mut cells = Vec::new();
    for word in &play.words {
        cells.extend_from_slice(&word.cells);
    }
    cells.sort_by_key(|cell| cell.square);
    cells.dedup_by_key(|cell| cell.square);
    cells
}

/// A play whose written score is wrong. Each method tries one kind of slip on it.
struct Recount<'a> {
    validator: &'a PlayValidator<'a>,
    play: &'a Play,
    /// The written score less the true one.
    excess: i128,
}

impl Recount<'_> {
    /// The cell's multiplier counts, but was not counted.
    fn missed_multiplier(&self, cell: &Cell) -> Option<Slip> {
        let worth = self.validator.scoring.cell(cell);
        let multiplier = worth.multiplier?;
        let miscounted = CellWorth {
            multiplier: None,
            ..worth
        };
        let in_word = self.where_miscounted(cell, miscounted)?;
        let name = multiplier.describe();
        let place = self.validator.game.square_name(cell.square);
        Some(Slip {
            cause: Cause::MissedMultiplier,
            description: format!("the {name} on {place} was overlooked{in_word}"),
            earlier_turn: None,
        })
    }

    /// The cell's multiplier was used up by an earlier turn, but was counted again.
    fn spent_multiplier(&self, cell: &Cell) -> Option<Slip> {
        let scoring = self.validator.scoring;
        let square = cell.square;
        let worth = scoring.cell(cell);
        if worth.multiplier.is_some() {
            return None;
        }
        let multiplier = scoring.layout[square]?;
        let miscounted = CellWorth {
            multiplier: Some(multiplier),
            ..worth
        };
        let in_word = self.where_miscounted(cell, miscounted)?;
        let name = multiplier.describe();
        let place = self.validator.game.square_name(square);
        let spender = self.describe_play(self.validator.step_that_filled(square)?);
        Some(Slip {
            cause: Cause::SpentMultiplier,
            description: format!(
                "a spent square was counted{in_word}: \
                 the {name} on {place} was used up by {spender}"
            ),
            earlier_turn: self.label_turn_that_filled(square, format!("this used up {place}")),
        })
    }

    /// One of several words was not counted.
    fn missed_word(&self, word: &Word) -> Option<Slip> {
        if self.play.words.len() < 2 || self.excess != -i128::from(word.score) {
            return None;
        }
        let text = self.text(word);
        let place = self.validator.game.square_name(word.first());
        Some(Slip {
            cause: Cause::MissedWord,
            description: format!("{text} ({} from {place}) was left out", word.score),
            earlier_turn: None,
        })
    }

    /// The bingo was forgotten, or was given the bonus for another number of tiles.
    fn missed_bingo(&self) -> Option<Slip> {
        let bonus = self.play.bingo?;
        let rules = &self.validator.game.tables.rules;
        let tile_count = self.play.laid.len();
        let feat = if rules.rack == Some(tile_count) {
            "a whole rack".to_owned()
        } else {
            counted(tile_count, "tile")
        };
        let given = i128::from(bonus) + self.excess;
        let description = if given == 0 {
            format!("the bonus of {bonus} for laying {feat} was forgotten")
        } else if rules.bingo.has_bonus(given) {
            format!("laying {feat} got {given} in place of {bonus}")
        } else {
            return None;
        };
        Some(Slip {
            cause: Cause::MissedBingo,
            description,
            earlier_turn: None,
        })
    }

    /// The cell holds a blank, which was counted at the value of the letter that it stands for.
    fn counted_blank(&self, cell: &Cell) -> Option<Slip> {
        let Tile::Blank(Some(letter)) = cell.tile else {
            return None;
        };
        let scoring = self.validator.scoring;
        let square = cell.square;
        let real_tile = scoring.tables.letters.kind(letter);
        let miscounted = CellWorth {
            value: real_tile.value,
            ..scoring.cell(cell)
        };
        let in_word = self.where_miscounted(cell, miscounted)?;
        let name = &real_tile.name;
        let place = self.validator.game.square_name(square);
        Some(Slip {
            cause: Cause::CountedBlank,
            description: format!("the blank on {place} was counted as a real {name}{in_word}"),
            earlier_turn: self.label_turn_that_filled(square, "this laid the blank".into()),
        })
    }

    /// The bonus for a failed challenge was written as part of the play's score.
    fn folded_challenge(&self) -> Option<Slip> {
        if !FOLDED_BONUSES.contains(&self.excess) {
            return None;
        }
        Some(Slip {
            cause: Cause::FoldedChallenge,
            description: format!("a challenge bonus of {} was added to the play", self.excess),
            earlier_turn: None,
        })
    }

    /// Tests whether counting one cell as `miscounted` gives the written score.
    ///
    /// A cell can be in two words, and a scorer may get it wrong in both or in only one. The result
    /// is the phrase that tells those apart in a description: nothing, or one like ` in JAUNT`.
    fn where_miscounted(&self, cell: &Cell, miscounted: CellWorth) -> Option<String> {
        let mut total_error: i128 = 0;
        let mut sufficient_word = None;
        for word in &self.play.words {
            let error = self.error_in_word(word, cell.square, miscounted);
            total_error = total_error.saturating_add(error);
            if error == self.excess && sufficient_word.is_none() {
                sufficient_word = Some(word);
            }
        }
        if total_error == self.excess {
            return Some(String::new());
        }
        Some(format!(" in {}", self.text(sufficient_word?)))
    }

    /// How much too high a word's score is if the cell on `square` is counted as `miscounted`.
    fn error_in_word(&self, word: &Word, square: Square, miscounted: CellWorth) -> i128 {
        let scoring = self.validator.scoring;
        let wrong_score = scoring.word_counted_as(word, |cell| {
            if cell.square == square {
                miscounted
            } else {
                scoring.cell(cell)
            }
        });
        wrong_score.saturating_sub(word.score.into())
    }

    /// A label on the earlier turn that laid the tile on a square. A new tile has no such turn.
    fn label_turn_that_filled(&self, square: Square, text: String) -> Option<Label> {
        let step = self.validator.step_that_filled(square)?;
        let location = self.validator.game.at(step.turn.action_span);
        Some(Label { location, text })
    }

    /// Names an earlier play for use in a sentence, as in `JAUNT, line 2`.
    fn describe_play(&self, step: &Step) -> String {
        let source = self.validator.game.source;
        let span = match &step.turn.action {
            Action::Placed { word, .. } => word.span,
            _ => step.turn.action_span,
        };
        let line = source.line_number(span.start());
        format!("{}, line {line}", clip(source.slice(span)))
    }

    fn text(&self, word: &Word) -> String {
        word.text(&self.validator.game.tables.letters)
    }
}
