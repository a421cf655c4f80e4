//! Reads a sheet in which each row has the final scores of a Scrabble game.
//!
//! ```text
//! Date,Player,Score,Opponent,Opponent score
//! 2026-03-14,Ann,412,Bob,377
//! 2026-03-14,Bob,377,Ann,412
//! ```
//!
//! `columns` recognises such a sheet, and `scores` reads one row. The rows of a round are gathered
//! wherever they stand, and `pairing` finds those that list one game from both sides.

mod columns;
mod pairing;
mod scores;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

pub use columns::{Columns, Listing, unread_opponent_score};

use self::pairing::Verdict;
use super::heading::Field;
use super::later_headers::LaterHeader;
use super::layout::Layout;
use super::night::{self, NightKey};
use super::records::Record;
use super::row::Row;
use super::{grouping, lines, summary};
use crate::ast::{GameKind, ResultRow};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{Source, Span};
use crate::syntax::line::{Item, Line, Role};

/// The fields that say when and where a row was played, and its note.
pub const FIELDS_OF_ROUND: [Field; 6] = [
    Field::Week,
    Field::Date,
    Field::Place,
    Field::Event,
    Field::Title,
    Field::Note,
];

/// The help for a sheet that may hold results, but is not read so.
pub const ADVICE: &str = "if each row is a Scrabble game, pass `--scrabble classic`";

/// The rows that have one date and one round.
struct Round<'a> {
    opening: Vec<Line>,
    rows: Vec<ListedGame<'a>>,
}

/// A row that could be read.
struct ListedGame<'a> {
    row: Row<'a>,
    result: ResultRow,
}

/// Reads these `records` of `source`.
pub fn read(
    source: &Arc<Source>,
    layout: &Layout,
    records: &[Record],
    listing: Listing,
) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut rounds: Vec<Round> = Vec::new();
    let mut index_by_key = HashMap::new();
    for record in records {
        let row = layout.row(source, record);
        match result_of(&row) {
            Ok(Some(result)) => {
                let index = *index_by_key
                    .entry(NightKey::of(&row))
                    .or_insert(rounds.len());
                if index == rounds.len() {
                    let opening = night::opening(&row, GameKind::Scrabble);
                    rounds.push(Round {
                        opening,
                        rows: Vec::new(),
                    });
                }
                rounds[index].rows.push(ListedGame { row, result });
            }
            Ok(None) => {}
            Err(fault) => lines.push(skipped(record.span, fault, listing)),
        }
    }
    let verdicts = pairing::verdicts(&rounds, listing);
    for (round, verdicts) in rounds.into_iter().zip(verdicts) {
        round.finish(verdicts, listing, &mut lines);
    }
    lines
}

/// What a row lists, if anything. The error says why the row is left out.
fn result_of(row: &Row) -> Result<Option<ResultRow>, Diagnostic> {
    if let Some(header) = LaterHeader::of(row) {
        return header.fault(row).map_or(Ok(None), Err);
    }
    if let Some(warning) = summary::warning(row).or_else(|| grouping::section_title(row, &[])) {
        return Err(warning);
    }
    scores::read(row)
}

/// The line of a row that gives no game because of `fault`.
fn skipped(span: Span, mut fault: Diagnostic, listing: Listing) -> Line {
    if listing.only_warns {
        fault = fault.severity(Severity::Warning);
    }
    Line::unread(span, Role::Stray, fault)
}

impl Round<'_> {
    /// Adds all the lines of the round to `lines`, given a verdict on each of its rows.
    fn finish(mut self, verdicts: Vec<Verdict>, listing: Listing, lines: &mut Vec<Line>) {
        lines.append(&mut self.opening);
        for (ListedGame { row, result }, verdict) in self.rows.into_iter().zip(verdicts) {
            let span = row.record.span;
            match verdict {
                Verdict::Counts => {
                    lines.push(Line::new(span, Item::Result(Box::new(result))));
                    lines.extend(lines::remarks(&row));
                }
                Verdict::LeftToOtherRow => {}
                Verdict::Disagrees(fault) => lines.push(skipped(span, fault, listing)),
            }
        }
    }
}
