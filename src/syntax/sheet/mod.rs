//! The CSV and TSV reader. Rows that follow one another with one date and place are one game.

mod bowler;
mod layout;
mod row;

use std::collections::HashMap;
use std::sync::Arc;

pub use layout::Layout;
use layout::{Column, Field};
use pest::Parser;
use row::Row;

use crate::ast::{Chunk, DateReading, Format, GameKind, Header, Item, Line, Player, Text, Value};
use crate::source::{Source, Span};
use crate::text::{fold, is_space, needs_guard};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/sheet.pest"]
struct SheetParser;

/// One row of the file, as cells with their quotes and outer spaces left off.
struct Record {
    span: Span,
    cells: Vec<Span>,
}

/// The rows of `text` from `start` on, with spans counted from the start of `text`.
fn records(text: &str, start: usize, rows: Rule) -> Vec<Record> {
    let ended = super::with_line_end(&text[start..]);
    let span = |pair: &pest::iterators::Pair<Rule>| {
        Span::new(start + pair.as_span().start(), start + pair.as_span().end())
    };
    let cell = |pair: pest::iterators::Pair<Rule>| {
        let whole = span(&pair);
        let inner = if pair.as_rule() == Rule::quoted {
            whole.part(1..whole.len() - 1)
        } else {
            whole
        };
        let blank = |c| is_space(c) || c == '\n' || c == '\r';
        let kept = text[inner.range()].trim_end_matches(blank);
        inner.part(kept.len() - kept.trim_start_matches(blank).len()..kept.len())
    };
    let rows = SheetParser::parse(rows, &ended).into_iter().flatten();
    rows.map(|row| Record {
        span: span(&row),
        cells: row.into_inner().map(cell).collect(),
    })
    .collect()
}

/// A cell without what keeps a spreadsheet from reading it: `'09` or `="09"`.
fn unguarded(text: &str, cell: Span) -> Span {
    let written = &text[cell.range()];
    let formula = ["\"\"", "\""].into_iter().find_map(|quote| {
        let inner = written
            .strip_prefix('=')?
            .strip_prefix(quote)?
            .strip_suffix(quote)?;
        Some(cell.part(quote.len() + 1..quote.len() + 1 + inner.len()))
    });
    match written.strip_prefix('\'') {
        Some(rest) if needs_guard(rest) => cell.part(1..cell.len()),
        _ => formula.unwrap_or(cell),
    }
}

/// What tells one game from the next.
#[derive(Debug, PartialEq)]
pub struct NightKey {
    date: Result<DateReading, String>,
    texts: [String; 5],
}

impl Layout {
    fn key(&self, text: &str, record: &Record) -> NightKey {
        let get = |field| {
            self.cell(record, field)
                .map_or("", |cell| &text[unguarded(text, cell).range()])
        };
        let date = match super::read_date(get(Field::Date)) {
            DateReading::Impossible | DateReading::Unreadable => Err(get(Field::Date).into()),
            reading => Ok(reading),
        };
        NightKey {
            date,
            texts: [
                Field::Place,
                Field::Event,
                Field::Title,
                Field::Table,
                Field::Sheet,
            ]
            .map(|field| fold(get(field))),
        }
    }

    /// Whether a quoted cell is still open at the end of `line`, one line with its line end.
    pub fn leaves_quote_open(&self, line: &str, starts_in_quotes: bool) -> bool {
        if !line.contains('"') {
            return starts_in_quotes;
        }
        let rule = match (self.rows, starts_in_quotes) {
            (Rule::comma_rows, false) => Rule::comma_opens,
            (Rule::comma_rows, true) => Rule::comma_stays_open,
            (Rule::semicolon_rows, false) => Rule::semicolon_opens,
            (Rule::semicolon_rows, true) => Rule::semicolon_stays_open,
            (_, false) => Rule::tab_opens,
            (_, true) => Rule::tab_stays_open,
        };
        SheetParser::parse(rule, line).is_ok()
    }

    /// The night that one whole record belongs to, or `None` if it holds no game.
    pub fn night_of(&self, record: &str) -> Option<NightKey> {
        let source = Source::new("".into(), record.to_owned(), 1);
        let record = records(source.text(), 0, self.rows).into_iter().next()?;
        let row = Row {
            source: &source,
            layout: self,
            record: &record,
        };
        let has_game = row.lines().iter().any(Line::is_entry);
        has_game.then(|| self.key(source.text(), &record))
    }

    /// Whether two lines are rows of one game.
    pub fn same_game(&self, earlier: &str, later: &str) -> bool {
        let key = |line| {
            records(line, 0, self.rows)
                .first()
                .map(|record| self.key(line, record))
        };
        key(earlier) == key(later)
    }

    /// The cell of a field, unless it is empty.
    fn cell(&self, record: &Record, field: Field) -> Option<Span> {
        record
            .cells
            .get(self.index(field)?)
            .copied()
            .filter(|cell| !cell.is_empty())
    }

    fn index(&self, field: Field) -> Option<usize> {
        self.columns
            .iter()
            .position(|column| *column == Column::Field(field))
    }
}

/// Reads the rows of `source` from the offset `start`.
pub fn parse(source: Arc<Source>, layout: &Layout, start: usize) -> Chunk {
    let (mut lines, mut night) = (Vec::new(), None::<Night>);
    for record in records(source.text(), start, layout.rows) {
        let row = Row {
            source: &source,
            layout,
            record: &record,
        };
        let mut read = row.lines();
        if !read.iter().any(Line::is_entry) {
            night
                .as_mut()
                .map_or(&mut lines, |night| &mut night.rows)
                .append(&mut read);
            continue;
        }
        let (key, player) = (layout.key(source.text(), &record), row.player());
        if night
            .as_ref()
            .is_some_and(|night| night.key != key || night.contradicts(&source, player.as_ref()))
        {
            lines.extend(night.take().into_iter().flat_map(Night::into_lines));
        }
        let night = night.get_or_insert_with(|| Night::new(&row, key));
        night.describe(&source, player);
        night.rows.append(&mut read);
    }
    lines.extend(night.into_iter().flat_map(Night::into_lines));
    Chunk { source, lines }
}

/// The rows of one game so far.
struct Night {
    key: NightKey,
    head: Vec<Line>,
    rows: Vec<Line>,
    /// Each bowler's team and handicap.
    described: HashMap<String, Description>,
}

type Description = (Option<String>, Option<i64>);

fn description(source: &Source, player: &Player) -> Description {
    (
        player.team.as_ref().map(|team| fold(team.get(source))),
        player.handicap.map(|handicap| handicap.value),
    )
}

impl Night {
    fn new(row: &Row, key: NightKey) -> Self {
        let (table, title) = (row.text(Field::Table), row.text(Field::Title));
        let header = Header {
            game: GameKind::Bowling,
            table,
            title,
            format: Format::Sheet,
        };
        let mut head = vec![Line::new(row.record.span, Item::Header(Box::new(header)))];
        let date = |text: Text| Value::Date(text.span, super::read_date(text.get(row.source)));
        let settings: [(Field, &dyn Fn(Text) -> Value); 3] = [
            (Field::Date, &date),
            (Field::Place, &Value::Place),
            (Field::Event, &Value::Event),
        ];
        head.extend(settings.into_iter().filter_map(|(field, value)| {
            row.text(field)
                .map(|text| Line::setting(text.span, text.span, value(text)))
        }));
        Self {
            key,
            head,
            rows: Vec::new(),
            described: HashMap::new(),
        }
    }

    /// One game cannot hold a bowler on two teams, or with two handicaps.
    fn contradicts(&self, source: &Source, player: Option<&Player>) -> bool {
        player.is_some_and(|player| {
            self.described
                .get(&fold(player.name.get(source)))
                .is_some_and(|known| *known != description(source, player))
        })
    }

    fn describe(&mut self, source: &Source, player: Option<Player>) {
        if let Some(player) = player
            && self
                .described
                .insert(fold(player.name.get(source)), description(source, &player))
                .is_none()
        {
            self.head.push(Line::setting(
                player.name.span,
                player.name.span,
                Value::Player(player),
            ));
        }
    }

    fn into_lines(self) -> impl Iterator<Item = Line> {
        self.head.into_iter().chain(self.rows)
    }
}
