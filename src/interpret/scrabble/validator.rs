//! Judges one written play against the board.

use super::GameInput;
use super::board::{Board, NewTiles, Scoring};
use super::grids::FinalBoard;
use super::prepared::{PreparedGame, Step};
use crate::ast::{Action, BoardSpan, Coordinate, Direction};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::grid::Square;
use crate::scorecard::scrabble::{Play, Tile, Word};
use crate::source::Span;
use crate::text::{clip, counted};

pub struct PlayValidator<'a> {
    pub game: &'a GameInput<'a>,
    pub prepared: &'a PreparedGame<'a>,
    pub scoring: Scoring<'a>,
    pub board: &'a Board,
    pub step: &'a Step<'a>,
}

type Judged<T> = Result<T, Diagnostic>;

impl PlayValidator<'_> {
    pub fn play(&self, warnings: &mut Vec<Diagnostic>) -> Judged<Play> {
        match &self.step.turn.action {
            &Action::Placed { start, direction, .. } => {
                self.placed(start, direction, warnings).map_err(|fault| match self.swapped() {
                    Some((_, other)) if !matches!(fault.code, Code::TooLarge | Code::NoNewTiles) => fault
                        .help(format!("it fits with row and column swapped: write `{other}` (row first runs across, column first down)"))
                        .fix_at(start.span, other),
                    _ => fault,
                })
            }
            Action::Spans { spans, .. } => self.spans(spans, warnings),
            _ => Err(self.fault(Code::BadLine, self.step.line, "this is not a play".into())),
        }
    }

    /// The play as it would be in the other direction, if it fits so, and how that is written.
    pub fn swapped(&self) -> Option<(Play, String)> {
        let Action::Placed {
            start, direction, ..
        } = self.step.turn.action
        else {
            return None;
        };
        let mut warnings = Vec::new();
        let play = self
            .placed(start, direction.other(), &mut warnings)
            .ok()
            .filter(|_| warnings.is_empty())?;
        Some((
            play,
            self.board.size().square(start)?.start(direction.other())?,
        ))
    }

    fn fault(&self, code: Code, span: Span, message: String) -> Diagnostic {
        Diagnostic::new(code, self.game.at(span), message)
    }

    fn text(&self, tile: Tile) -> &str {
        tile.text(&self.game.tables.letters)
    }

    fn placed(
        &self,
        start: Coordinate,
        direction: Direction,
        warnings: &mut Vec<Diagnostic>,
    ) -> Judged<Play> {
        let (size, word) = (self.board.size(), &self.step.word);
        let mut square = self.square(start)?;
        let room = usize::from(if direction == Direction::Across {
            size.columns - square.column
        } else {
            size.rows - square.row
        });
        if let (Some(first), Some(last)) = (word.get(room), word.last()) {
            let message = format!(
                "this play runs {} past the edge of the board",
                counted(word.len() - room, "square")
            );
            return Err(self
                .fault(Code::OffBoard, first.span.to(last.span), message)
                .also(self.game.at(start.span), format!("room for {room} from here"))
                .help("give the square of the word's first letter, even if that tile was already there"));
        }
        let mut new = NewTiles::new();
        for spelt in word {
            match (self.board.tile(square), spelt.tile) {
                (None, Some(tile)) if !spelt.through => new.push((square, tile)),
                (None, _) => {
                    return Err(self
                        .fault(
                            Code::EmptySquare,
                            spelt.span,
                            format!("there is no tile on {square} to play through"),
                        )
                        .help(
                            "check the play's first square, or write the letter that is laid here",
                        ));
                }
                (Some(there), Some(tile)) if !there.resembles(tile) => {
                    return Err(self.square_taken(spelt.span, square, there, tile));
                }
                (Some(_), _) => {}
            }
            square = square.after(direction);
        }
        self.check_shape(&new, warnings)?;
        let words = self.board.formed(&new, direction);
        self.scored(new, words)
    }

    fn square_taken(&self, span: Span, square: Square, there: Tile, tile: Tile) -> Diagnostic {
        let (there, tile) = (self.text(there), self.text(tile));
        let fault = self
            .fault(
                Code::SquareTaken,
                span,
                format!("{square} already holds {there}, not {tile}"),
            )
            .label(format!("this falls on {square}"))
            .help(format!(
                "check the play's first square, or write `{there}` here"
            ));
        match self
            .board
            .laid_by(square)
            .and_then(|step| self.prepared.steps.get(step))
        {
            Some(step) => fault.also(
                self.game.at(step.turn.action_span),
                format!("this laid the {there}"),
            ),
            None => fault,
        }
    }

    fn square(&self, at: Coordinate) -> Judged<Square> {
        let size = self.board.size();
        size.square(at).ok_or_else(|| {
            let last = Square {
                row: size.rows - 1,
                column: size.columns - 1,
            };
            let rows_fit = (1..=size.rows.into()).contains(&at.row);
            let message = if rows_fit {
                format!("the board has no column {}", at.column)
            } else {
                format!("the board has no row {}", at.row)
            };
            let fault = self
                .fault(Code::OffBoard, at.span, message)
                .help(format!("the board is {size}, counted from 1: A1 to {last}"));
            match &self.prepared.grids.final_board {
                Some(final_board) => {
                    fault.also(self.game.at(final_board.keyword), size.to_string())
                }
                None => fault,
            }
        })
    }

    fn spans(&self, spans: &[BoardSpan], warnings: &mut Vec<Diagnostic>) -> Judged<Play> {
        let Some(final_board) = &self.prepared.grids.final_board else {
            return Err(missing_final_board(self.game, self.step));
        };
        let (mut new, mut listed) = (NewTiles::new(), Vec::new());
        for span in spans {
            let (first, last, direction) = self.ends(span)?;
            let mut word = Word {
                direction,
                cells: Default::default(),
                score: 0,
            };
            let along = std::iter::successors(Some(first), |&square| {
                (square != last).then(|| square.after(direction))
            });
            for square in along {
                if self.board.cell(square, &new).is_none() {
                    new.push((
                        square,
                        self.read_off(final_board, square, span.span, warnings)?,
                    ));
                }
                word.cells.extend(self.board.cell(square, &new));
            }
            listed.push(word);
        }
        self.check_shape(&new, warnings)?;
        let formed = self.board.formed(
            &new,
            listed
                .first()
                .map_or(Direction::Across, |word| word.direction),
        );
        if !self.game.tables.rules.scores_listed {
            return self.scored(new, formed);
        }
        let ends = |word: &Word| (word.first(), word.last());
        for word in formed
            .iter()
            .filter(|word| !listed.iter().any(|other| ends(other) == ends(word)))
        {
            warnings.push(self.unlisted(word, final_board));
        }
        self.scored(new, listed)
    }

    fn ends(&self, span: &BoardSpan) -> Judged<(Square, Square, Direction)> {
        let (first, last) = (self.square(span.first)?, self.square(span.last)?);
        let straight = first.row == last.row || first.column == last.column;
        if straight && first <= last {
            return Ok((
                first,
                last,
                if first.row == last.row {
                    Direction::Across
                } else {
                    Direction::Down
                },
            ));
        }
        let fault = |how| {
            self.fault(
                Code::CrookedWord,
                span.span,
                format!("the word from {first} to {last} runs {how}"),
            )
        };
        if !straight {
            return Err(
                fault("at a slant").help("a word's first and last square share a row or a column")
            );
        }
        let turned = self.written_like(span.span, last, first);
        Err(fault("backwards")
            .help(format!(
                "a word runs rightward or downward: write `{turned}`"
            ))
            .fix(turned))
    }

    /// A span in the notation that the user has at `model`.
    fn written_like(&self, model: Span, first: Square, last: Square) -> String {
        if self.game.source.slice(model).contains('[') {
            first.numbered_span_to(last)
        } else {
            first.span_to(last)
        }
    }

    fn read_off(
        &self,
        final_board: &FinalBoard,
        square: Square,
        span: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Judged<Tile> {
        if let Some((tile, _)) = final_board.tiles[square] {
            return Ok(tile);
        }
        let fault = |code, message| {
            let row = self.game.at(final_board.rows[usize::from(square.row)]);
            self.fault(code, span, message).also(
                row,
                format!("square {} of this row is empty", square.column + 1),
            )
        };
        if !self.game.tables.rules.gap_is_blank {
            let fault = fault(
                Code::EmptySquare,
                format!("this word crosses {square}, where the board has no tile"),
            );
            return Err(
                fault.help("correct the span, or put the tile on the board; `?` is a blank")
            );
        }
        let fault = fault(
            Code::ImpliedBlank,
            format!("{square} is empty on the board, so it counts as a blank"),
        );
        warnings.push(fault.help(format!(
            "if it is one, put `?` on {square}; otherwise correct the span"
        )));
        Ok(Tile::Blank(None))
    }

    fn unlisted(&self, word: &Word, final_board: &FinalBoard) -> Diagnostic {
        let (text, span) = (
            word.text(&self.game.tables.letters),
            self.step.turn.action_span,
        );
        let written = self.written_like(span, word.first(), word.last());
        let message =
            format!("this turn also forms {text}, which is not listed and scores nothing");
        let fault = self
            .fault(Code::UnlistedWord, span, message)
            .help(format!("to count it, add `{written}` to the line"));
        let end = match &self.step.turn.action {
            Action::Spans { spans, .. } => spans.last().map_or(span, |last| last.span).end(),
            _ => span.end(),
        };
        let squares = word
            .cells
            .iter()
            .filter_map(|cell| final_board.tiles[cell.square].map(|(_, span)| span));
        let labels: Vec<Span> = match word.direction {
            Direction::Across => squares.reduce(Span::to).into_iter().collect(),
            Direction::Down => squares.take(8).collect(),
        };
        let last = labels.len().saturating_sub(1);
        let labelled = labels.into_iter().enumerate();
        let fault = labelled.fold(fault, |fault, (index, span)| {
            fault.also(self.game.at(span), if index == last { &text } else { "" })
        });
        fault.fix_at(Span::new(end, end), format!(" {written}"))
    }

    /// The rules on where new tiles may go.
    fn check_shape(&self, new: &[(Square, Tile)], warnings: &mut Vec<Diagnostic>) -> Judged<()> {
        let (rules, span) = (&self.game.tables.rules, self.step.turn.action_span);
        let centre = self.board.size().centre();
        if self.board.misses_start(new, rules) {
            let free = if self.prepared.grids.final_board.is_some() {
                "; under `scrabble puzzle` a game may start anywhere"
            } else {
                ""
            };
            return Err(self
                .fault(
                    Code::MissesStart,
                    span,
                    format!("the first play misses the centre square, {centre}"),
                )
                .help(format!("it must cover {centre}{free}")));
        }
        if let Some((code, message, help)) = self.misshapen(new) {
            let fault = self.fault(code, span, message.into()).help(help);
            if !rules.scores_listed {
                return Err(fault);
            }
            warnings.push(fault.severity(Severity::Warning));
        }
        match rules.rack.filter(|&rack| new.len() > rack) {
            Some(rack) => Err(self
                .fault(
                    Code::TooManyTiles,
                    span,
                    format!(
                        "this play lays {} tiles, but a rack holds {rack}",
                        new.len()
                    ),
                )
                .help("check its squares, and whether a turn that it builds on is missing above")),
            None => Ok(()),
        }
    }

    fn misshapen(&self, new: &[(Square, Tile)]) -> Option<(Code, &'static str, &'static str)> {
        let Some(&(first, _)) = new.first() else {
            return Some((
                Code::NoNewTiles,
                "this turn lays no new tile",
                "all its squares were filled earlier; correct them, or write `pass`",
            ));
        };
        let direction = if new.iter().all(|(square, _)| square.row == first.row) {
            Direction::Across
        } else {
            Direction::Down
        };
        // A word written out from its first square has no gaps.
        let unbroken = !self.step.word.is_empty()
            || self
                .board
                .run(first, direction, new)
                .cells
                .iter()
                .filter(|cell| cell.fresh)
                .count()
                == new.len();
        if !unbroken {
            Some((
                Code::ScatteredTiles,
                "the new tiles of this turn are not in one unbroken line",
                "give each play a line of its own, in the order of play",
            ))
        } else if self.board.connects(new) {
            None
        } else if self.board.is_empty() {
            Some((
                Code::DisconnectedPlay,
                "the first play forms no word",
                "it needs at least two tiles",
            ))
        } else {
            Some((
                Code::DisconnectedPlay,
                "this play touches no tile on the board",
                "check its first square, and whether a turn is missing above",
            ))
        }
    }

    fn scored(&self, new: NewTiles, words: Vec<Word>) -> Judged<Play> {
        let too_large = || {
            Diagnostic::number_too_large(
                self.game.at(self.step.turn.action_span),
                "this play's score",
            )
        };
        self.scoring.play(new, words).ok_or_else(too_large)
    }
}

pub fn missing_final_board(game: &GameInput, step: &Step) -> Diagnostic {
    let span = step.turn.action_span;
    let message = format!(
        "`{}` is read off the finished board, but the game has none",
        clip(game.source.slice(span))
    );
    Diagnostic::new(Code::MissingBoard, game.at(span), message)
        .help("add a `board { }` block, or write the play out, as in `8D STAIR`")
}
