//! One row of a sheet, as lines of the AST.

use std::sync::Arc;

use super::layout::{Column, Field, Layout, Part};
use super::{Record, unguarded};
use crate::ast::{Balls, Cell, DateReading, Entry, Item, Line, Number, Role, Text, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::syntax;
use crate::text::{clip, fold, month_number};

const SUMMARY_WORDS: [&str; 7] = [
    "total", "totals", "average", "averages", "avg", "sum", "subtotal",
];
/// How statistics programs and databases write an empty cell.
const NOTHING: [&str; 4] = ["na", "n/a", "nan", "null"];

/// Scoring apps export hundreds of columns, which would cost far more memory than the games.
const MOST_TAGS: usize = 20;

pub struct Row<'a> {
    pub source: &'a Arc<Source>,
    pub layout: &'a Layout,
    pub record: &'a Record,
}

type Read<T> = Result<T, Diagnostic>;

impl Row<'_> {
    pub fn lines(&self) -> Vec<Line> {
        let cells = self
            .record
            .cells
            .iter()
            .map(|&cell| self.source.slice(cell));
        if cells.eq(&self.layout.headings) {
            return Vec::new();
        }
        let mut lines = match self.summary() {
            Some(fault) => return vec![Line::unread(self.record.span, Role::Stray, fault)],
            None => self
                .entries()
                .unwrap_or_else(|fault| vec![Line::unread(self.record.span, Role::Entry, fault)]),
        };
        if lines.iter().any(|line| matches!(line.item, Item::Entry(_))) {
            lines.extend(
                self.text(Field::Note)
                    .map(|note| Line::setting(note.span, note.span, Value::Note(note))),
            );
            lines.extend(
                self.tags().chain(
                    self.handicap()
                        .err()
                        .map(|(cell, fault)| Line::unread(cell, Role::Stray, fault)),
                ),
            );
        }
        lines
    }

    pub fn text(&self, field: Field) -> Option<Text> {
        self.layout
            .cell(self.record, field)
            .map(|cell| self.cell_text(cell))
    }

    fn cell_text(&self, cell: Span) -> Text {
        let cell = unguarded(self.source.text(), cell);
        match self.source.slice(cell) {
            text if text.contains(['"', '\n', '\r']) => {
                let lines: Vec<&str> = text
                    .split(['\n', '\r'])
                    .filter(|line| !line.is_empty())
                    .collect();
                Text::new(cell, lines.join(" ").replace("\"\"", "\""))
            }
            _ => Text::verbatim(cell),
        }
    }

    fn tags(&self) -> impl Iterator<Item = Line> {
        let columns = self
            .layout
            .columns
            .iter()
            .zip(&self.layout.headings)
            .zip(&self.record.cells);
        let others = columns
            .filter(|((column, heading), _)| **column == Column::Other && !heading.is_empty());
        others
            .take(MOST_TAGS)
            .filter(|(_, cell)| !cell.is_empty())
            .map(|((_, heading), &cell)| {
                let key = heading.split_whitespace().collect::<Vec<_>>().join(" ");
                Line::setting(
                    cell,
                    cell,
                    Value::Tag {
                        key: Text::new(cell, key),
                        value: self.cell_text(cell),
                    },
                )
            })
    }

    /// A cell of balls or of a number, without what a spreadsheet adds. `None` if it is empty.
    pub fn figure(&self, cell: Option<Span>) -> Option<Span> {
        let cell = unguarded(self.source.text(), cell?);
        let text = self.source.slice(cell);
        let (start, text) = text.strip_prefix('\'').map_or((0, text), |text| (1, text));
        let whole = text.split_once('.').filter(|(whole, zeros)| {
            is_digits(whole)
                && is_digits(zeros)
                && zeros.bytes().all(|byte| byte == b'0')
                && zeros.len() < 3
        });
        let text = whole.map_or(text, |(whole, _)| whole);
        let empty = text.is_empty()
            || NOTHING
                .iter()
                .any(|nothing| text.eq_ignore_ascii_case(nothing));
        (!empty).then(|| cell.part(start..start + text.len()))
    }

    pub fn parts(&self) -> impl Iterator<Item = (Part, Span)> {
        self.layout.parts.iter().filter_map(|&(part, index)| {
            Some((part, self.figure(self.record.cells.get(index).copied())?))
        })
    }

    fn summary(&self) -> Option<Diagnostic> {
        let has_balls = self
            .parts()
            .any(|(part, _)| matches!(part, Part::Ball(..) | Part::Frame(_)))
            || self.layout.cell(self.record, Field::Balls).is_some();
        let label = self.layout.cell(self.record, Field::Name).or_else(|| {
            self.record
                .cells
                .iter()
                .copied()
                .find(|cell| !cell.is_empty())
        })?;
        let name = fold(self.source.slice(label));
        let words: Vec<&str> = name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let says_so = match *words {
            [word] => SUMMARY_WORDS.contains(&word),
            ["team" | "grand" | "league" | "season", word] | [word, "score" | "pins"] => {
                SUMMARY_WORDS.contains(&word)
            }
            _ => false,
        };
        // No ball or frame is a fraction, and no ball is worth as much as a column of them.
        let is_summed = |(part, cell): (Part, Span)| {
            let figure = self.source.slice(cell).parse::<f64>();
            figure.is_ok_and(|figure| {
                figure.fract() != 0.0 || matches!(part, Part::Ball(..)) && figure > 15.0
            })
        };
        let has_figures = self.parts().next().is_some()
            || self
                .figure(self.layout.cell(self.record, Field::Total))
                .is_some();
        (says_so && has_figures && (!has_balls || self.parts().any(is_summed))).then(|| {
            Diagnostic::new(
                Code::SummaryRow,
                self.source.at(label),
                format!(
                    "the row `{}` sums up others, and is skipped",
                    clip(self.source.slice(label))
                ),
            )
            .help("remove it; if it is a bowler's game, give it another name")
        })
    }

    fn entries(&self) -> Read<Vec<Line>> {
        self.check_shape()?;
        let total = self
            .figure(self.layout.cell(self.record, Field::Total))
            .map(|cell| self.number(cell))
            .transpose()?;
        if self.layout.is_series() {
            return self.series(total);
        }
        let (mut cells, mut running) = (Vec::new(), Vec::new());
        for (part, span) in self.parts() {
            match part {
                Part::Ball(frame, ball) => cells.push(Cell {
                    span: self.unmangled(span, true)?,
                    frame,
                    ball: Some(ball),
                }),
                Part::Frame(frame) => cells.push(Cell {
                    span: self.unmangled(span, true)?,
                    frame,
                    ball: None,
                }),
                Part::Running(frame) => running.push((frame, self.number(span)?)),
                Part::Game(_) => {}
            }
        }
        let whole = self.figure(self.layout.cell(self.record, Field::Balls));
        let first = whole.or(cells
            .first()
            .map(|cell| cell.span)
            .filter(|_| cells.len() == 1));
        let name = self.name();
        let balls = match (whole, total) {
            (_, Some(_))
                if first
                    .is_some_and(|cell| self.source.slice(cell).eq_ignore_ascii_case("absent")) =>
            {
                Balls::Absent
            }
            (Some(span), _) => Balls::Typed(self.unmangled(span, false)?),
            _ if !cells.is_empty() => Balls::Cells(cells.into()),
            // A formula that is copied down a sheet gives 0 on its empty rows.
            (None, Some(total)) if total.value != 0 || name.is_some() => Balls::None,
            _ => return Ok(Vec::new()),
        };
        Ok(vec![Line::new(
            self.record.span,
            Item::Entry(Entry {
                name,
                balls,
                total,
                running: running.into(),
            }),
        )])
    }

    fn series(&self, total: Option<Number>) -> Read<Vec<Line>> {
        let game = |(_, span)| match self.number(span) {
            Ok(total) => Line::new(
                span,
                Item::Entry(Entry {
                    name: self.name(),
                    balls: Balls::None,
                    total: Some(total),
                    running: [].into(),
                }),
            ),
            Err(fault) => Line::unread(span, Role::Entry, fault),
        };
        let mut lines: Vec<Line> = self.parts().map(game).collect();
        // Lines stand in the order of the text, even where the columns do not.
        if !lines.is_sorted_by_key(|line| line.span) {
            lines
                .iter_mut()
                .for_each(|line| line.span = self.record.span);
        }
        match (total, lines.len()) {
            (Some(total), 0) if total.value != 0 => {
                return Err(self
                    .bad_line(
                        total.span,
                        "this row has a series, but none of its games".into(),
                    )
                    .help("fill in each game's total"));
            }
            (Some(total), games @ 1..) => {
                lines.push(Line::new(total.span, Item::Series { games, total }))
            }
            _ => {}
        }
        Ok(lines)
    }

    /// Refuses a row whose cells cannot be lined up with the header's.
    fn check_shape(&self) -> Read<()> {
        if let Some(fault) = (self.record.span.len() > crate::limits::LINE_BYTES)
            .then(|| syntax::overlong(self.source, self.record.span))
            .flatten()
        {
            return Err(fault);
        }
        let width = self.layout.columns.len();
        let is_row = |line: &str| {
            width > 2
                && [',', ';', '\t']
                    .iter()
                    .any(|&separator| line.matches(separator).count() >= width - 1)
        };
        let swallows = |cell: &&Span| {
            self.source.slice(**cell).contains(['\n', '\r'])
                && self.source.slice(**cell).split(['\n', '\r']).any(is_row)
        };
        if let Some(cell) = self.record.cells.iter().find(swallows) {
            return Err(self
                .bad_line(
                    Span::new(cell.start() - 1, cell.start()),
                    "this quote runs on over the next rows".into(),
                )
                .help("close it at the end of its cell"));
        }
        match self.record.cells.iter().skip(width).find(|cell| !cell.is_empty()) {
            Some(&cell) => Err(self
                .bad_line(cell, format!("this row has more cells than the {width} that the header names"))
                .help("put a cell that holds the separator in \"quotes\", or name the column in the header")),
            None => Ok(()),
        }
    }

    pub fn number(&self, cell: Span) -> Read<Number> {
        let text = self.source.slice(cell);
        if is_digits(text) {
            return syntax::number(self.source, cell);
        }
        // A long series, with a separator for its thousands.
        let grouped = text
            .char_indices()
            .nth(1)
            .filter(|(_, c)| matches!(c, ',' | '.' | '\'' | ' ' | '\u{A0}' | '\u{202F}'));
        let digits = grouped
            .map(|(at, c)| [&text[..at], &text[at + c.len_utf8()..]].concat())
            .filter(|digits| digits.len() == 4 && is_digits(digits));
        match digits.and_then(|digits| digits.parse().ok()) {
            Some(value) => Ok(Number { value, span: cell }),
            None => Err(self
                .bad_line(
                    self.unmangled(cell, true)?,
                    format!("`{}` is not a total", clip(text)),
                )
                .help("write a whole number of pins, or leave the cell empty")),
        }
    }

    /// Refuses a cell that a spreadsheet has taken for something else and rewritten.
    fn unmangled(&self, cell: Span, is_short: bool) -> Read<Span> {
        let text = self.source.slice(cell);
        let pieces = || text.split(['-', '/', '.', ' ']);
        let named_month = pieces().count() > 1
            && pieces().any(is_digits)
            && pieces().any(|piece| month_number(&piece.to_ascii_lowercase()).is_some());
        let numeric_date = pieces().count() == 3
            && pieces().all(is_digits)
            && !text.contains(' ')
            && text.len() > 5;
        let day_number = text.len() == 5 && is_digits(text) && text.starts_with('4');
        let what = if text.len() > 4
            && (named_month
                || is_short && (numeric_date || day_number)
                || syntax::read_date(text) != DateReading::Unreadable)
        {
            "a date"
        } else if text.starts_with('#') && text.ends_with(['?', '!']) || text.starts_with('=') {
            "a formula"
        } else if text.contains("E+") {
            "scientific notation"
        } else {
            return Ok(cell);
        };
        Err(Diagnostic::new(Code::UnknownMark, self.source.at(cell), format!("a spreadsheet has turned this cell into {what}"))
            .help("format the column as text and type the cell again, or start it with an apostrophe, as in `'9/1`"))
    }

    fn bad_line(&self, span: Span, message: String) -> Diagnostic {
        Diagnostic::new(Code::BadLine, self.source.at(span), message)
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
