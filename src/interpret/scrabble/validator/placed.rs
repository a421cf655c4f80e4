//! Plays that are written as a first square and a word, such as `8D STAIR`.
//!
//! The word is followed square by square. A letter on an empty square is a new tile, and a letter
//! on a full square must be the tile that lies there. People often mix up `8D` and `D8`, of which
//! one runs across and the other down, so a play that does not fit is tried the other way too.

use super::PlayValidator;
use crate::ast::{Action, Coordinate, Direction};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::interpret::scrabble::board::NewTiles;
use crate::interpret::scrabble::legality;
use crate::scorecard::scrabble::{Play, Tile};
use crate::source::Span;
use crate::text::counted;

/// A written play as it would be if it ran in the other direction from the same square.
pub struct SwappedPlay {
    pub score: i64,
    /// How its first square would be written: `D8` in place of `8D`.
    pub coordinate: String,
    /// Whether the written word would run on into other tiles there.
    pub runs_on: bool,
}

impl PlayValidator<'_> {
    /// The play that lays the step's word from `start` in this direction.
    pub(super) fn placed_play(
        &self,
        start: Coordinate,
        direction: Direction,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Play, Diagnostic> {
        let first_square = self.square(start, self.game.notation())?;
        self.check_room(first_square, direction, start.span)?;
        let new = self.new_tiles(first_square, direction)?;
        // A word that is written out from its first square cannot have a gap.
        let flaw = legality::line_flaw(self.board, &new);
        self.check_new_tiles(&new, flaw, warnings)?;
        let words = self.board.words_of_line(&new, direction);
        self.score(new, words)
    }

    /// The step's play in the other direction, if it fits there without even a warning.
    pub fn swapped(&self) -> Option<SwappedPlay> {
        let Action::Placed {
            start, direction, ..
        } = self.step.turn.action
        else {
            return None;
        };
        let notation = self.game.notation();
        let direction = notation.read_direction(direction).other();
        let mut warnings = Vec::new();
        let play = self.placed_play(start, direction, &mut warnings).ok()?;
        if !warnings.is_empty() {
            return None;
        }
        let first_square = self.square(start, notation).ok()?;
        Some(SwappedPlay {
            score: play.score,
            coordinate: notation.start(first_square, direction)?,
            runs_on: self.runs_on(&play),
        })
    }

    /// Gives a fault the advice to swap row and column, if the play would fit then.
    pub(super) fn suggest_swap(&self, fault: Diagnostic, start: Coordinate) -> Diagnostic {
        // A play with one of these faults does fit where it is written.
        if matches!(fault.code, Code::TooLarge | Code::NoNewTiles) {
            return fault;
        }
        let Some(SwappedPlay { coordinate, .. }) = self.swapped() else {
            return fault;
        };
        let help = format!(
            "it fits with row and column swapped: write `{coordinate}` \
             (row first runs across, column first down)"
        );
        fault.help(help).fix_at(start.span, coordinate)
    }

    /// Refuses a word that runs past the edge of the board.
    fn check_room(
        &self,
        first_square: Square,
        direction: Direction,
        start_span: Span,
    ) -> Result<(), Diagnostic> {
        let size = self.board.size();
        let room = usize::from(match direction {
            Direction::Across => size.columns - first_square.column,
            Direction::Down => size.rows - first_square.row,
        });
        let word = &self.step.word;
        if word.len() <= room {
            return Ok(());
        }
        let overhang = word[room].span.to(word[word.len() - 1].span);
        let squares = counted(word.len() - room, "square");
        let message = format!("this play runs {squares} past the edge of the board");
        let label = format!("room for {room} from here");
        let help =
            "give the square of the word's first letter, even if that tile was already there";
        Err(self
            .fault(Code::OffBoard, overhang, message)
            .also(self.game.at(start_span), label)
            .help(help))
    }

    /// The letters of the word that fall on empty squares.
    fn new_tiles(
        &self,
        first_square: Square,
        direction: Direction,
    ) -> Result<NewTiles, Diagnostic> {
        let mut new = NewTiles::new();
        let mut square = first_square;
        for letter in &self.step.word {
            match (self.board.tile(square), letter.tile) {
                (None, Some(tile)) if !letter.through => new.push((square, tile)),
                (None, _) => return Err(self.nothing_to_play_through(letter.span, square)),
                (Some(lying), Some(written)) if !lying.resembles(written) => {
                    return Err(self.square_taken(letter.span, square, lying, written));
                }
                (Some(_), _) => {}
            }
            square = square.after(direction);
        }
        Ok(new)
    }

    fn nothing_to_play_through(&self, span: Span, square: Square) -> Diagnostic {
        let name = self.game.square_name(square);
        let message = format!("there is no tile on {name} to play through");
        self.fault(Code::EmptySquare, span, message)
            .help("check the play's first square, or write the letter that is laid here")
    }

    fn square_taken(&self, span: Span, square: Square, lying: Tile, written: Tile) -> Diagnostic {
        let letters = &self.game.tables.letters;
        let lying = lying.text(letters);
        let written = written.text(letters);
        let name = self.game.square_name(square);
        let message = format!("{name} already holds {lying}, not {written}");
        let help = format!("check the play's first square, or write `{lying}` here");
        let fault = self
            .fault(Code::SquareTaken, span, message)
            .label(format!("this falls on {name}"))
            .help(help);
        let Some(earlier_step) = self.step_that_filled(square) else {
            return fault;
        };
        let location = self.game.at(earlier_step.turn.action_span);
        fault.also(location, format!("this laid the {lying}"))
    }
}
