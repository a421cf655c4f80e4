//! Turns one written play into a scored play on the board, or says why it cannot be made.
//!
//! The two ways to write a play each have a module that finds its new tiles: `placed` for
//! `8D STAIR`, and `spans` for `B2-B5`. Both then go through the checks here, which put the
//! answers of `legality` and `scoring` into words. `partial_word` warns of a word that is
//! written shorter than it lies. The board is never changed.

mod partial_word;
mod placed;
mod spans;

pub use spans::missing_final_board;

use super::GameInput;
use super::board::{Board, NewTiles};
use super::legality::{self, ShapeFlaw};
use super::prepared::{PreparedGame, Step};
use super::scoring::Scoring;
use crate::ast::{Action, Coordinate};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::grid::{Notation, Square};
use crate::scorecard::scrabble::{Play, Tile, Word};
use crate::source::Span;

/// One step of a game, with all that is needed to check its play.
pub struct PlayValidator<'a> {
    pub game: &'a GameInput<'a>,
    pub prepared: &'a PreparedGame<'a>,
    pub scoring: Scoring<'a>,
    /// The board as it is before the play.
    pub board: &'a Board,
    pub step: &'a Step<'a>,
}

impl PlayValidator<'_> {
    /// The step's play with its score, or the fault that rules it out.
    pub fn play(&self, warnings: &mut Vec<Diagnostic>) -> Result<Play, Diagnostic> {
        match &self.step.turn.action {
            &Action::Placed {
                start, direction, ..
            } => {
                let direction = self.game.notation().read_direction(direction);
                let play = self
                    .placed_play(start, direction, warnings)
                    .map_err(|fault| self.suggest_swap(fault, start))?;
                if self.runs_on(&play) {
                    warnings.extend(self.partial_word(&play));
                }
                Ok(play)
            }
            Action::Spans { spans, .. } => self.spans_play(spans, warnings),
            _ => Err(self.fault(Code::BadLine, self.step.line, "this is not a play")),
        }
    }

    /// The earlier step that laid the tile on a square.
    pub fn step_that_filled(&self, square: Square) -> Option<&Step<'_>> {
        self.prepared.steps.get(self.board.laid_by(square)?)
    }

    fn fault(&self, code: Code, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(code, self.game.at(span), message)
    }

    /// The square that a written coordinate names under a notation.
    fn square(&self, written: Coordinate, notation: Notation) -> Result<Square, Diagnostic> {
        let coordinate = notation.read_coordinate(written);
        let square = self.board.size().square(coordinate);
        square.ok_or_else(|| self.no_such_square(coordinate, notation))
    }

    fn no_such_square(&self, coordinate: Coordinate, notation: Notation) -> Diagnostic {
        let size = self.board.size();
        let last = self.game.square_name(Square {
            row: size.rows - 1,
            column: size.columns - 1,
        });
        let message = if (1..=size.rows.into()).contains(&coordinate.row) {
            format!("the board has no column {}", coordinate.column)
        } else if notation == Notation::LetteredRows
            && let Ok(row) = u8::try_from(coordinate.row - 1)
        {
            format!("the board has no row {}", notation.row_name(row))
        } else {
            format!("the board has no row {}", coordinate.row)
        };
        let fault = self
            .fault(Code::OffBoard, coordinate.span, message)
            .help(format!("the board is {size}, counted from 1: A1 to {last}"));
        match &self.prepared.grids.final_board {
            Some(final_board) => fault.also(self.game.at(final_board.keyword), size.to_string()),
            None => fault,
        }
    }

    /// Applies the rules on where new tiles may go and how many there may be. `flaw` is what the
    /// caller has found wrong with their shape.
    fn check_new_tiles(
        &self,
        new: &[(Square, Tile)],
        flaw: Option<ShapeFlaw>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let rules = &self.game.tables.rules;
        if legality::misses_start(self.board, new, rules) {
            return Err(self.misses_start());
        }
        if let Some(flaw) = flaw {
            let fault = self.misshapen(flaw);
            // A table that scores the listed words can score them wherever they lie.
            if !rules.scores_listed {
                return Err(fault);
            }
            warnings.push(fault.severity(Severity::Warning));
        }
        if let Some(rack_size) = rules.rack
            && new.len() > rack_size
        {
            return Err(self.too_many_tiles(new.len(), rack_size));
        }
        Ok(())
    }

    fn misses_start(&self) -> Diagnostic {
        let centre = self.game.square_name(self.board.size().centre());
        let message = format!("the first play misses the centre square, {centre}");
        let mut help = format!("it must cover {centre}");
        if self.prepared.grids.final_board.is_some() {
            help.push_str("; under `scrabble puzzle` a game may start anywhere");
        }
        self.fault(Code::MissesStart, self.step.turn.action_span, message)
            .help(help)
    }

    fn misshapen(&self, flaw: ShapeFlaw) -> Diagnostic {
        let span = self.step.turn.action_span;
        match flaw {
            ShapeFlaw::NoNewTiles => self
                .fault(Code::NoNewTiles, span, "this turn lays no new tile")
                .help("all its squares were filled earlier; correct them, or write `pass`"),
            ShapeFlaw::Scattered => {
                let message = "the new tiles of this turn are not in one unbroken line";
                self.fault(Code::ScatteredTiles, span, message)
                    .help("give each play a line of its own, in the order of play")
            }
            ShapeFlaw::FormsNoWord => self
                .fault(Code::DisconnectedPlay, span, "the first play forms no word")
                .help("it needs at least two tiles"),
            ShapeFlaw::Disconnected => {
                let message = "this play touches no tile on the board";
                self.fault(Code::DisconnectedPlay, span, message)
                    .help("check its first square, and whether a turn is missing above")
            }
        }
    }

    fn too_many_tiles(&self, laid: usize, rack_size: usize) -> Diagnostic {
        let message = format!("this play lays {laid} tiles, but a rack holds {rack_size}");
        self.fault(Code::TooManyTiles, self.step.turn.action_span, message)
            .help("check its squares, and whether a turn that it builds on is missing above")
    }

    /// Scores the play, and refuses a score that is past the limit on numbers.
    fn score(&self, new: NewTiles, words: Vec<Word>) -> Result<Play, Diagnostic> {
        self.scoring.play(new, words).ok_or_else(|| {
            let location = self.game.at(self.step.turn.action_span);
            Diagnostic::number_too_large(location, "this play's score")
        })
    }
}
