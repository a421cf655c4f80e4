//! Plays that are written as the first and last squares of their words, such as `B2-B5`.
//!
//! Such a play names no letters. Its new tiles are read off the game's final board, wherever a
//! span crosses a square that is still empty. The rule table says whether the play scores every
//! word that it forms, or only those that are listed.

use std::collections::HashMap;

use super::PlayValidator;
use crate::ast::{Action, BoardSpan, Direction, SpanNotation};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::{Notation, Square};
use crate::interpret::scrabble::board::{NewTiles, empty_word};
use crate::interpret::scrabble::grids::FinalBoard;
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::{GameInput, legality};
use crate::scorecard::scrabble::{Play, Tile, Word};
use crate::source::Span;
use crate::text::clip;

/// How many tiles of a word that runs down the final board are pointed at.
const MOST_ROWS_LABELLED: usize = 8;

/// A written span that is known to lie on the board, and to run rightward or downward.
struct StraightSpan {
    first: Square,
    last: Square,
    direction: Direction,
}

impl PlayValidator<'_> {
    /// The play that fills the empty squares of these spans.
    pub(super) fn spans_play(
        &self,
        spans: &[BoardSpan],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Play, Diagnostic> {
        let Some(final_board) = &self.prepared.grids.final_board else {
            return Err(missing_final_board(self.game, self.step));
        };
        let mut new = NewTiles::new();
        let mut listed = Vec::new();
        for span in spans {
            listed.push(self.read_word(final_board, span, &mut new, warnings)?);
        }
        self.check_listed_once(spans, &listed)?;
        let flaw = legality::shape_flaw(self.board, &new);
        self.check_new_tiles(&new, flaw, warnings)?;

        let direction = match listed.first() {
            Some(main_word) => main_word.direction,
            None => Direction::Across,
        };
        let formed = self.board.words_formed(&new, direction);
        if !self.game.tables.rules.scores_listed {
            return self.score(new, formed);
        }
        for word in &formed {
            if !listed.iter().any(|other| have_same_squares(word, other)) {
                warnings.push(self.unlisted_word(word, final_board));
            }
        }
        self.score(new, listed)
    }

    /// Refuses a word that is listed both as `B2-B5` and as `[2,2; 5,2]`. The parser cannot tell
    /// that those are the same, since it depends on the table.
    fn check_listed_once(&self, spans: &[BoardSpan], words: &[Word]) -> Result<(), Diagnostic> {
        let mut listed_at = HashMap::new();
        for (span, word) in spans.iter().zip(words) {
            if let Some(earlier) = listed_at.insert([word.first(), word.last()], span.span) {
                return Err(self
                    .fault(
                        Code::BadLine,
                        span.span,
                        "this turn lists the same word twice",
                    )
                    .also(self.game.at(earlier), "first listed here")
                    .help("remove one of the two")
                    .fix(""));
            }
        }
        Ok(())
    }

    /// Reads the word along one span, and adds the tiles that it lays to `new`.
    fn read_word(
        &self,
        final_board: &FinalBoard,
        span: &BoardSpan,
        new: &mut NewTiles,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Word, Diagnostic> {
        let straight = self.straight_span(span)?;
        let mut word = empty_word(straight.direction);
        let mut square = straight.first;
        while square <= straight.last {
            if self.board.cell(square, new).is_none() {
                let tile = self.read_tile(final_board, square, span.span, warnings)?;
                new.push((square, tile));
            }
            word.cells.extend(self.board.cell(square, new));
            square = square.after(straight.direction);
        }
        Ok(word)
    }

    fn straight_span(&self, span: &BoardSpan) -> Result<StraightSpan, Diagnostic> {
        let notation = match span.notation {
            SpanNotation::Lettered => self.game.notation(),
            // `[row,column]` means the same under every table.
            SpanNotation::Numbered => Notation::NumberedRows,
        };
        let first = self.square(span.first, notation)?;
        let last = self.square(span.last, notation)?;
        let direction = if first.row == last.row {
            Direction::Across
        } else if first.column == last.column {
            Direction::Down
        } else {
            let message = format!("{} runs at a slant", self.word_between(first, last));
            return Err(self
                .fault(Code::CrookedWord, span.span, message)
                .help("a word's first and last square share a row or a column"));
        };
        if first > last {
            let message = format!("{} runs backwards", self.word_between(first, last));
            let reversed = self.span_written_like(span.span, last, first);
            let help = format!("a word runs rightward or downward: write `{reversed}`");
            let fault = self.fault(Code::CrookedWord, span.span, message);
            return Err(fault.help(help).fix(reversed));
        }
        Ok(StraightSpan {
            first,
            last,
            direction,
        })
    }

    /// Names a word by its ends, for use in a sentence.
    fn word_between(&self, first: Square, last: Square) -> String {
        let first = self.game.square_name(first);
        let last = self.game.square_name(last);
        format!("the word from {first} to {last}")
    }

    /// Writes a span as `B2-B5` or as `[2,2; 5,2]`, whichever the user has at `model`.
    fn span_written_like(&self, model: Span, first: Square, last: Square) -> String {
        if self.game.source.slice(model).contains('[') {
            first.numbered_span_to(last)
        } else {
            self.game.notation().span(first, last)
        }
    }

    /// The tile that the final board shows on a square. Some tables read an empty one as a blank.
    fn read_tile(
        &self,
        final_board: &FinalBoard,
        square: Square,
        span: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Tile, Diagnostic> {
        if let Some(written) = final_board.tiles[square] {
            let tile = written.tile;
            return Ok(tile);
        }
        let name = self.game.square_name(square);
        let row = self.game.at(final_board.rows[usize::from(square.row)]);
        let row_label = format!("square {} of this row is empty", square.column + 1);
        if !self.game.tables.rules.gap_is_blank {
            let message = format!("this word crosses {name}, where the board has no tile");
            return Err(self
                .fault(Code::EmptySquare, span, message)
                .also(row, row_label)
                .help("correct the span, or put the tile on the board; `?` is a blank"));
        }
        let message = format!("{name} is empty on the board, so it counts as a blank");
        let help = format!("if it is one, put `?` on {name}; otherwise correct the span");
        let warning = self.fault(Code::ImpliedBlank, span, message);
        warnings.push(warning.also(row, row_label).help(help));
        Ok(Tile::Blank(None))
    }

    /// The warning for a word that the play forms but does not list, with an edit that lists it.
    fn unlisted_word(&self, word: &Word, final_board: &FinalBoard) -> Diagnostic {
        let text = word.text(&self.game.tables.letters);
        let action_span = self.step.turn.action_span;
        let missing_span = self.span_written_like(action_span, word.first(), word.last());
        let message =
            format!("this turn also forms {text}, which is not listed and scores nothing");
        let mut fault = self
            .fault(Code::UnlistedWord, action_span, message)
            .help(format!("to count it, add `{missing_span}` to the line"));
        if let Some((last, earlier)) = text_on_final_board(word, final_board).split_last() {
            for &span in earlier {
                fault = fault.also(self.game.at(span), "");
            }
            fault = fault.also(self.game.at(*last), text);
        }
        let end = self.end_of_listed_spans();
        fault.fix_at(Span::new(end, end), format!(" {missing_span}"))
    }

    /// The offset just after the last span, which is inside the braces of an `order(3) = {...}`.
    fn end_of_listed_spans(&self) -> usize {
        if let Action::Spans { spans, .. } = &self.step.turn.action
            && let Some(last) = spans.last()
        {
            return last.span.end();
        }
        self.step.turn.action_span.end()
    }
}

fn have_same_squares(word: &Word, other: &Word) -> bool {
    word.first() == other.first() && word.last() == other.last()
}

/// Where the `board` block shows a word: in one piece if it runs across, or a piece for each row.
fn text_on_final_board(word: &Word, final_board: &FinalBoard) -> Vec<Span> {
    let tile_spans = word
        .cells
        .iter()
        .filter_map(|cell| final_board.tiles[cell.square])
        .map(|written| written.span);
    match word.direction {
        Direction::Across => tile_spans.reduce(Span::to).into_iter().collect(),
        Direction::Down => tile_spans.take(MOST_ROWS_LABELLED).collect(),
    }
}

/// The fault for a play by spans in a game that has no `board` block.
pub fn missing_final_board(game: &GameInput, step: &Step) -> Diagnostic {
    let span = step.turn.action_span;
    let play = clip(game.source.slice(span));
    let message = format!("`{play}` is read off the finished board, but the game has none");
    Diagnostic::new(Code::MissingBoard, game.at(span), message)
        .help("add a `board { }` block, or write the play out, as in `8D STAIR`")
}
