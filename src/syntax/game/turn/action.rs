//! Reads the action of a Scrabble turn: a play in any of its notations, or a keyword such as `pass`.

use std::collections::HashMap;

use crate::ast::{Action, BoardSpan, Coordinate, Exchange, Reason, SpanNotation};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::coordinate;
use crate::syntax::game::{Pair, Read, Reader, Rule};
use crate::text::clip;

impl Reader<'_> {
    /// Reads the pair of one alternative of the grammar's `action` rule.
    pub(super) fn action(&self, pair: Pair) -> Read<Action> {
        let span = self.span(&pair);
        let rule = pair.as_rule();
        if rule == Rule::spans {
            return Ok(Action::Spans {
                spans: self.board_spans(pair)?,
                number: None,
            });
        }
        let mut parts = pair.into_inner();
        let action = match (rule, parts.next(), parts.next()) {
            (Rule::placed, Some(square), Some(word)) => {
                let (start, direction) = coordinate(self.source, self.span(&square))?;
                Action::Placed {
                    start,
                    direction,
                    word: self.tiles(word),
                }
            }
            (Rule::order_item, Some(number), Some(spans)) => Action::Spans {
                spans: self.board_spans(spans)?,
                number: Some(self.number(&number)?),
            },
            (Rule::unplaced, word, _) => Action::Unplaced(word.map(|word| self.tiles(word))),
            (Rule::exchange, exchanged, _) => Action::Exchange(self.exchange(exchanged)?),
            (Rule::out, tiles, _) => Action::Out(tiles.map(|tiles| self.tiles(tiles))),
            (Rule::left, Some(tiles), _) => Action::Left(self.tiles(tiles)),
            (Rule::left, None, _) => {
                let fault = self.bad_line(span, "`left` does not say which tiles were left");
                return Err(fault.help("write them after it, as in `left QI`"));
            }
            (Rule::plain_action, ..) => keyword_action(self.source.slice(span)),
            _ => return Err(self.square_without_word(span)),
        };
        Ok(action)
    }

    /// Reads what follows `exchange`: a count, tiles or nothing.
    fn exchange(&self, exchanged: Option<Pair>) -> Read<Exchange> {
        Ok(match exchanged {
            None => Exchange::Unknown,
            Some(count) if count.as_rule() == Rule::number => Exchange::Count(self.number(&count)?),
            Some(tiles) => Exchange::Tiles(self.tiles(tiles)),
        })
    }

    fn square_without_word(&self, span: Span) -> Diagnostic {
        let square = clip(self.source.slice(span));
        self.bad_line(span, format!("the play at {square} has no word"))
            .help(format!("write the word after it, as in `{square} WORD`"))
    }

    /// Reads the spans of one turn, and refuses one that is listed twice.
    fn board_spans(&self, pair: Pair) -> Read<Vec<BoardSpan>> {
        let mut spans = Vec::new();
        let mut listed_at = HashMap::new();
        for part in pair.into_inner() {
            let board_span = self.board_span(part)?;
            let BoardSpan { first, last, .. } = board_span;
            let corners = [first.row, first.column, last.row, last.column];
            // Whether `B2-B5` is the same word as `[2,2; 5,2]` depends on the table.
            let written = (board_span.notation, corners);
            if let Some(earlier) = listed_at.insert(written, board_span.span) {
                return Err(self
                    .bad_line(board_span.span, "this turn lists the same word twice")
                    .also(self.source.at(earlier), "first listed here")
                    .help("remove one of the two")
                    .fix(""));
            }
            spans.push(board_span);
        }
        Ok(spans)
    }

    /// Reads `B2-B5`, which has two pairs, or `[2,2; 5,2]`, which has four.
    fn board_span(&self, pair: Pair) -> Read<BoardSpan> {
        let span = self.span(&pair);
        let parts: Vec<Pair> = pair.into_inner().collect();
        match parts.as_slice() {
            [first, last] => Ok(BoardSpan {
                first: self.lettered_square(first)?,
                last: self.lettered_square(last)?,
                notation: SpanNotation::Lettered,
                span,
            }),
            [first_row, first_column, last_row, last_column] => Ok(BoardSpan {
                first: self.numbered_square(first_row, first_column)?,
                last: self.numbered_square(last_row, last_column)?,
                notation: SpanNotation::Numbered,
                span,
            }),
            _ => Err(self.bad_line(span, "this span cannot be read")),
        }
    }

    fn lettered_square(&self, square: &Pair) -> Read<Coordinate> {
        let (square, _direction) = coordinate(self.source, self.span(square))?;
        Ok(square)
    }

    fn numbered_square(&self, row: &Pair, column: &Pair) -> Read<Coordinate> {
        let row = self.number(row)?;
        let column = self.number(column)?;
        Ok(Coordinate {
            row: row.value,
            column: column.value,
            span: row.span.to(column.span),
        })
    }
}

/// The action of a keyword that the grammar has matched as a `plain_action`.
fn keyword_action(keyword: &str) -> Action {
    match keyword.to_ascii_lowercase().as_str() {
        "pass" => Action::Pass,
        "withdrawn" => Action::Withdrawn,
        "challenge" => Action::Points(Reason::Challenge),
        "time" => Action::Points(Reason::Time),
        _ => Action::Points(Reason::Adjust),
    }
}
