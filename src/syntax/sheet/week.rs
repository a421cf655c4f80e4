//! Reads the number of a night or a round from a cell such as `3` or `Week 3`.

use pest::Parser;

use super::cell;
use super::heading::Field;
use super::records::{Rule, SheetParser};
use super::row::Row;
use crate::ast::{Number, Text};
use crate::syntax;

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
