//! Finds which column of a letter sheet holds what.
//!
//! A header names the columns, in any order. A sheet with no header is known by how many columns
//! it has: two are a letter and its value, four are macondo's, and more are MAGPIE's.

use std::sync::Arc;

use super::cell::Columns;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Source;
use crate::syntax::sheet::{Record, normalized};

const LETTER_HEADINGS: &[&str] = &["letter", "tile", "letters"];
const VALUE_HEADINGS: &[&str] = &[
    "value",
    "points",
    "score",
    "pts",
    "pointvalue",
    "lettervalue",
];
const COUNT_HEADINGS: &[&str] = &["count", "quantity", "qty", "numberoftiles", "tilecount"];
const LOWER_HEADINGS: &[&str] = &["lower", "lowercase"];

/// The columns of a sheet with no header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headerless {
    /// `Q,10`
    LetterAndValue,
    /// `Q,1,10,0`
    Macondo,
    /// `Q,q,1,10,0`, perhaps with more columns that say how to draw the tile.
    Magpie,
}

impl Headerless {
    /// The form of a row with this many cells. Three could have the count before or after the value.
    pub fn of_width(width: usize) -> Option<Self> {
        match width {
            2 => Some(Self::LetterAndValue),
            4 => Some(Self::Macondo),
            5.. => Some(Self::Magpie),
            _ => None,
        }
    }

    pub fn columns(self) -> Columns {
        match self {
            Self::LetterAndValue => Columns {
                letter: 0,
                lower: None,
                value: 1,
                count: None,
                vowel: None,
            },
            Self::Macondo => Columns {
                letter: 0,
                lower: None,
                count: Some(1),
                value: 2,
                vowel: Some(3),
            },
            Self::Magpie => Columns {
                letter: 0,
                lower: Some(1),
                count: Some(2),
                value: 3,
                vowel: Some(4),
            },
        }
    }

    /// The columns in words.
    pub fn description(self) -> &'static str {
        match self {
            Self::LetterAndValue => "a letter and its value",
            Self::Macondo => "macondo's letter, count, value and vowel",
            Self::Magpie => "MAGPIE's letter, lower case, count, value and vowel",
        }
    }
}

/// The columns that a row names, or `None` if it does not name both a letter and a value.
pub fn named_by(source: &Arc<Source>, header: &Record) -> Result<Option<Columns>, Diagnostic> {
    let mut headings = Vec::new();
    for &cell in &header.cells {
        headings.push(normalized(source.slice(cell)));
    }
    let position = |names: &[&str]| {
        headings
            .iter()
            .position(|name| names.contains(&name.as_str()))
    };
    let Some(letter) = position(LETTER_HEADINGS) else {
        return Ok(None);
    };
    let Some(value) = position(VALUE_HEADINGS) else {
        return Ok(None);
    };
    for names in [LETTER_HEADINGS, VALUE_HEADINGS, COUNT_HEADINGS] {
        check_named_once(source, header, &headings, names)?;
    }
    Ok(Some(Columns {
        letter,
        lower: position(LOWER_HEADINGS),
        value,
        count: position(COUNT_HEADINGS),
        vowel: None,
    }))
}

/// Refuses a header in which two columns have one of these `names`, since one would go unread.
fn check_named_once(
    source: &Arc<Source>,
    header: &Record,
    headings: &[String],
    names: &[&str],
) -> Result<(), Diagnostic> {
    let cells = header.cells.iter().zip(headings);
    let mut named = cells.filter(|(_, heading)| names.contains(&heading.as_str()));
    let Some(((&first, _), (&second, _))) = named.next().zip(named.next()) else {
        return Ok(());
    };
    let message = format!("two columns could hold the {}", names[0]);
    Err(Diagnostic::new(Code::BadTable, source.at(second), message)
        .also(source.at(first), "this is the other")
        .help("rename or remove one of them, and give each tile a row of its own"))
}
