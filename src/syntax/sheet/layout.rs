//! Finds a sheet's header row, its separator, and what each column holds.

use std::collections::HashSet;
use std::sync::Arc;

use pest::Parser;

use super::{Record, Rule, SheetParser, records, unguarded};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::text::clip;

/// How far down the header may stand.
const TOP_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name,
    FirstName,
    LastName,
    Date,
    Team,
    Place,
    Event,
    Title,
    Note,
    Handicap,
    Table,
    Sheet,
    Total,
    /// The whole game in one cell.
    Balls,
}

/// Of several columns for one field, the one named first here is read.
const NAMES: [(Field, &[&str]); 14] = [
    (
        Field::Name,
        &[
            "name",
            "bowler",
            "player",
            "bowlername",
            "playername",
            "fullname",
        ],
    ),
    (Field::FirstName, &["firstname", "givenname"]),
    (Field::LastName, &["lastname", "surname"]),
    (Field::Date, &["date"]),
    (Field::Team, &["team", "teamname"]),
    (Field::Place, &["place", "location"]),
    (Field::Event, &["event", "week"]),
    (Field::Title, &["title"]),
    (Field::Note, &["note", "notes"]),
    (Field::Handicap, &["handicap", "hdcp", "hcp"]),
    (Field::Table, &["ruletable"]),
    (Field::Sheet, &["scoresheet"]),
    (
        Field::Total,
        &["scratch", "score", "total", "totalscore", "finalscore"],
    ),
    (Field::Balls, &["frames", "balls", "rolls"]),
];
const SERIES_NAMES: &[&str] = &["scratch", "series", "seriestotal", "total", "score"];
/// The words of the grammar's `cardinal` and `ordinal` rules, from 1.
const SPELT: [[&str; 2]; 10] = [
    ["one", "first"],
    ["two", "second"],
    ["three", "third"],
    ["four", "fourth"],
    ["five", "fifth"],
    ["six", "sixth"],
    ["seven", "seventh"],
    ["eight", "eighth"],
    ["nine", "ninth"],
    ["ten", "tenth"],
];

/// Frames, balls and games count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Ball(usize, usize),
    Frame(usize),
    Game(usize),
    Running(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Field(Field),
    Part(Part),
    /// Kept as a tag.
    Other,
}

pub struct Layout {
    pub(super) rows: Rule,
    pub(super) columns: Vec<Column>,
    pub(super) headings: Vec<String>,
    /// The columns of balls, frames, games and running totals, in the order of play.
    pub(super) parts: Vec<(Part, usize)>,
}

impl Layout {
    /// The layout, and the offset in `source` of the end of its header row.
    pub fn find(source: &Arc<Source>) -> Result<(Self, usize), Diagnostic> {
        let text = source.text();
        let top = crate::source::lines(text)
            .take(TOP_ROWS)
            .map(str::len)
            .sum();
        let mut candidates = Vec::new();
        for rows in [Rule::comma_rows, Rule::semicolon_rows, Rule::tab_rows] {
            let layouts = records(&text[..top], 0, rows)
                .into_iter()
                .map(|record| (Self::of(text, &record, rows), record));
            candidates.extend(layouts.filter(|(layout, _)| layout.is_usable()));
        }
        // A title or a summary above the header may say `Total` too, but has figures or little else.
        let rank = |(layout, record): &(Self, Record)| {
            let known = layout
                .columns
                .iter()
                .filter(|column| **column != Column::Other)
                .count();
            let figure = |(column, heading): (&Column, &String)| {
                *column == Column::Other && heading.parse::<f64>().is_ok()
            };
            let likely = known > 1 && !layout.columns.iter().zip(&layout.headings).any(figure);
            (
                !likely,
                if likely { record.span.start() } else { 0 },
                std::cmp::Reverse(known),
            )
        };
        let (layout, record) = candidates
            .into_iter()
            .min_by_key(rank)
            .ok_or_else(|| unusable(source))?;
        layout.check(source, &record)?;
        Ok((layout, record.span.end()))
    }

    fn of(text: &str, record: &Record, rows: Rule) -> Self {
        let headings: Vec<String> = record
            .cells
            .iter()
            .map(|&cell| text[unguarded(text, cell).range()].replace("\"\"", "\""))
            .collect();
        let keys: Vec<String> = headings
            .iter()
            .map(|name| {
                name.chars()
                    .filter(|c| c.is_alphanumeric())
                    .collect::<String>()
                    .to_lowercase()
            })
            .collect();
        // Bare numbers are frames only where they count up from 1, as no row of figures does.
        let numbered = ["1", "2", "3"]
            .iter()
            .all(|number| headings.iter().any(|heading| heading == number));
        let bare = |heading: &String| {
            heading
                .parse::<u8>()
                .ok()
                .filter(|&frame| numbered && (1..=100).contains(&frame))
                .map(|frame| Part::Frame(usize::from(frame) - 1))
        };
        let found = keys
            .iter()
            .zip(&headings)
            .map(|(key, heading)| part(key).or_else(|| bare(heading)));
        let mut parts: Vec<(Part, usize)> = found
            .zip(0..)
            .filter_map(|(part, index)| Some((part?, index)))
            .collect();
        parts.sort();

        // A sheet has one shape: the most detailed that it has columns for.
        let whole = keys
            .iter()
            .any(|key| NAMES[NAMES.len() - 1].1.contains(&key.as_str()));
        let shape = parts
            .first()
            .map(|(part, _)| *part)
            .filter(|part| !whole || matches!(part, Part::Ball(..) | Part::Frame(_)));
        let is_series = matches!(shape, Some(Part::Game(_)));
        parts.retain(|(part, _)| match part {
            Part::Running(_) => !is_series,
            _ => shape.is_some_and(|shape| {
                std::mem::discriminant(&shape) == std::mem::discriminant(part)
            }),
        });
        let mut columns = vec![Column::Other; headings.len()];
        parts
            .iter()
            .for_each(|&(part, index)| columns[index] = Column::Part(part));
        for (field, names) in NAMES {
            let names = match field {
                Field::Total if is_series => SERIES_NAMES,
                Field::Balls if shape.is_some() => continue,
                _ => names,
            };
            if let Some(index) = names
                .iter()
                .find_map(|name| keys.iter().position(|key| key == name))
            {
                columns[index] = Column::Field(field);
            }
        }
        Self {
            rows,
            columns,
            headings,
            parts,
        }
    }

    fn is_usable(&self) -> bool {
        let usable = |column: &Column| {
            !matches!(column, Column::Part(Part::Running(_)))
                && matches!(
                    column,
                    Column::Part(_) | Column::Field(Field::Total | Field::Balls)
                )
        };
        self.columns.iter().any(usable)
    }

    pub(super) fn is_series(&self) -> bool {
        matches!(self.parts.first(), Some((Part::Game(_), _)))
    }

    /// Refuses a header that names a column twice or skips a frame, since every row would be misread.
    fn check(&self, source: &Arc<Source>, record: &Record) -> Result<(), Diagnostic> {
        let (mut seen, mut next_frame) = (HashSet::new(), 0);
        for &(part, index) in &self.parts {
            let fault =
                |message| Diagnostic::new(Code::BadLine, source.at(record.cells[index]), message);
            if !seen.insert(part) {
                return Err(fault(format!(
                    "two columns are named `{}`",
                    clip(&self.headings[index])
                ))
                .help("rename or remove one of them"));
            }
            if let Part::Ball(frame, _) | Part::Frame(frame) = part {
                if frame > next_frame {
                    return Err(fault(format!(
                        "this sheet has no column for frame {}",
                        next_frame + 1
                    ))
                    .help("add it, and name it like this one"));
                }
                next_frame = frame + 1;
            }
        }
        Ok(())
    }
}

fn part(key: &str) -> Option<Part> {
    let column = SheetParser::parse(Rule::heading, key).ok()?.next()?;
    let rule = column.as_rule();
    let mut indexes = column.into_inner().map(|index| {
        let text = index.as_str();
        let spelt = || SPELT.iter().position(|words| words.contains(&text));
        text.parse::<usize>()
            .map_or_else(|_| spelt(), |number| number.checked_sub(1))
    });
    let first = indexes.next()??;
    Some(match rule {
        Rule::ball_column => Part::Ball(first, indexes.next()??),
        Rule::running_column => Part::Running(first),
        Rule::frame_column => Part::Frame(first),
        _ => Part::Game(first),
    })
}

fn unusable(source: &Arc<Source>) -> Diagnostic {
    let text = source.text().trim_start();
    let start = source.text().len() - text.len();
    let line = Span::new(start, start + crate::source::line_end(text.as_bytes()).0);
    Diagnostic::new(Code::BadLine, source.at(line), "this sheet has no column of balls or totals").help(format!(
        "one of its first {TOP_ROWS} rows must name the columns, between commas, semicolons or tabs: frames (`1`, `F1` or `Frame 1`), \
         balls (`f1_t1` or `Frame1Ball1`), a whole game (`frames`, `balls` or `rolls`), a series (`Game 1` or `G1`), or `total` or `score`"
    ))
}
