//! Reads the number of a night or a round from a cell such as `3` or `Week 3`, or from the name
//! of its worksheet or file.

use std::path::Path;

use pest::Parser;

use super::cell;
use super::heading::Field;
use super::records::{Rule, SheetParser};
use super::row::Row;
use crate::ast::{DateReading, Number, Text, Value};
use crate::source::Source;
use crate::syntax::{self, read_date};

/// The row's week. In a column of events, only a cell that says `Week` or `Round` gives one.
pub fn number(row: &Row) -> Option<Number> {
    let has_column = row.layout.has(Field::Week);
    if !has_column && !row.is_in_season() {
        return None;
    }
    let cell = row.value(if has_column {
        Field::Week
    } else {
        Field::Event
    })?;
    let cell = cell::without_zero_decimals(row.source, cell);
    let mut pairs = SheetParser::parse(Rule::week, row.source.slice(cell)).ok()?;
    let digits = pairs.next_back()?.as_span();
    let has_word = pairs.next().is_some();
    if !has_column && !has_word {
        return None;
    }
    syntax::number(row.source, cell.part(digits.start()..digits.end())).ok()
}

/// The row's event, which is its week if the sheet has no column of events.
pub fn event(row: &Row) -> Option<Text> {
    row.text(Field::Event).or_else(|| row.text(Field::Week))
}

/// The week or the date in the name of a season's sheet, or else the week in its title, if no column
/// says when a row was played. Without it the nights would be taken as they come, with
/// `Week 10.csv` before `Week 2.csv`.
pub fn from_name(row: &Row) -> Option<Value> {
    if !row.is_in_season() || row.layout.has_nights() {
        return None;
    }
    let span = row.record.span;
    let name = name(row.source).unwrap_or_default();
    if let reading @ DateReading::One(_) = read_date(name) {
        return Some(Value::Date(span, reading));
    }
    let value = named_in(name).or(row.layout.week_in_title)?;
    Some(Value::Week(Number { value, span }))
}

/// The number of the week that a name or a title speaks of.
pub fn named_in(text: &str) -> Option<i64> {
    let digits = SheetParser::parse(Rule::week_name, text).ok()?.next()?;
    digits.as_str().parse().ok()
}

/// What the sheet is called. A workbook's own name is left out, since it covers all its worksheets.
fn name(source: &Source) -> Option<&str> {
    let stem = || Path::new(source.name()).file_stem()?.to_str();
    source.worksheet().or_else(stem)
}
