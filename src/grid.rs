//! A rectangle of squares: a board, or its multipliers.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::ast::{Coordinate, Direction, Item, Line, Row};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits::GRID_SIDE;
use crate::source::{Location, Source, Span};
use crate::text::{clip, counted};

/// A square on a grid, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    /// The next square. It may be off the grid, as may the one before the first.
    pub fn after(self, direction: Direction) -> Self {
        self.moved(direction, 1)
    }

    pub fn before(self, direction: Direction) -> Self {
        self.moved(direction, -1)
    }

    fn moved(self, direction: Direction, by: i8) -> Self {
        match direction {
            Direction::Across => Self {
                column: self.column.wrapping_add_signed(by),
                ..self
            },
            Direction::Down => Self {
                row: self.row.wrapping_add_signed(by),
                ..self
            },
        }
    }

    /// `None` past Z.
    fn column_letter(self) -> Option<char> {
        (self.column < 26).then(|| char::from(b'A' + self.column))
    }

    /// How a play that starts here is written: `8D` across, `D8` down.
    pub fn start(self, direction: Direction) -> Option<String> {
        let (row, column) = (self.row + 1, self.column_letter()?);
        Some(if direction == Direction::Across {
            format!("{row}{column}")
        } else {
            format!("{column}{row}")
        })
    }

    /// How the span from here to `last` is written.
    pub fn span_to(self, last: Self) -> String {
        match last.column_letter().and(self.column_letter()) {
            Some(_) => format!("{self}-{last}"),
            None => self.numbered_span_to(last),
        }
    }

    /// `[2,2; 5,2]`
    pub fn numbered_span_to(self, last: Self) -> String {
        format!(
            "[{},{}; {},{}]",
            self.row + 1,
            self.column + 1,
            last.row + 1,
            last.column + 1
        )
    }
}

/// A column's letter, or past Z its number.
pub fn column_name(column: u8) -> String {
    Square { row: 0, column }
        .column_letter()
        .map_or_else(|| (column + 1).to_string(), String::from)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.column_letter() {
            Some(column) => write!(f, "{column}{}", self.row + 1),
            None => write!(f, "[{},{}]", self.row + 1, self.column + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u8,
    pub columns: u8,
}

impl Size {
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// The square that a written coordinate names, if it is on the grid.
    pub fn square(self, at: Coordinate) -> Option<Square> {
        let square = Square {
            row: (at.row - 1).try_into().ok()?,
            column: (at.column - 1).try_into().ok()?,
        };
        self.contains(square).then_some(square)
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square { row, column }))
    }

    pub fn centre(self) -> Square {
        Square {
            row: (self.rows - 1) / 2,
            column: (self.columns - 1) / 2,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} by {}",
            counted(self.rows, "row"),
            counted(self.columns, "column")
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    squares: Vec<T>,
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, square: Square) -> Option<&T> {
        self.size.contains(square).then(|| &self[square])
    }

    fn offset(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.size.columns) + usize::from(square.column)
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.squares[self.offset(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        let offset = self.offset(square);
        &mut self.squares[offset]
    }
}

impl<T: Clone> Grid<Option<T>> {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            squares: vec![None; usize::from(size.rows) * usize::from(size.columns)],
        }
    }

    /// The grid that the rows among `lines` draw, if `square` accepts all that stands in them.
    pub fn read(
        source: &Arc<Source>,
        opening: &Location,
        lines: &[Line],
        faults: &mut Vec<Diagnostic>,
        mut square: impl FnMut(&str, Span) -> Result<T, Diagnostic>,
    ) -> Option<Self> {
        let rows: Vec<(Span, &Row)> = lines
            .iter()
            .filter_map(|line| {
                if let Item::Row(row) = &line.item {
                    Some((line.span, row))
                } else {
                    None
                }
            })
            .collect();
        let size = size_of(source, opening, &rows)
            .map_err(|fault| faults.push(fault))
            .ok()?;
        let before = faults.len();
        let mut squares = Vec::with_capacity(rows.len() * usize::from(size.columns));
        let widths = || rows.iter().skip(1).map(|(_, row)| row.squares.len());
        // If all the later rows agree, they are one fault between them: the first row's.
        let first_is_odd = rows.len() > 2 && widths().min() == widths().max();
        for (index, &(span, row)) in rows.iter().enumerate() {
            let mut found = Vec::new();
            for written in &row.squares {
                let read = written.map(|span| square(source.slice(span), span));
                squares.push(read.and_then(|read| read.map_err(|fault| found.push(fault)).ok()));
            }
            if let Some(word) = found
                .iter()
                .find(|fault| row.spaced && is_several(fault.location.text()))
            {
                faults.push(several_squares(&word.location));
            } else if row.squares.len() != usize::from(size.columns)
                && (index == 1 || !first_is_odd)
            {
                faults.push(ragged(
                    source.at(span),
                    row,
                    source.at(rows[0].0),
                    size,
                    first_is_odd,
                ));
            } else {
                faults.append(&mut found);
            }
        }
        (faults.len() == before).then_some(Self { size, squares })
    }
}

fn size_of(
    source: &Arc<Source>,
    opening: &Location,
    rows: &[(Span, &Row)],
) -> Result<Size, Diagnostic> {
    let too_large = |span, what| {
        Diagnostic::new(
            Code::TooLarge,
            source.at(span),
            format!("this grid has more than {GRID_SIDE} {what}"),
        )
        .help(format!("a grid may be up to {GRID_SIDE} by {GRID_SIDE}"))
    };
    if let Some(&(span, _)) = rows.iter().find(|(_, row)| row.squares.len() > GRID_SIDE) {
        return Err(too_large(span, "columns"));
    }
    if let Some(&(span, _)) = rows.get(GRID_SIDE) {
        return Err(too_large(span, "rows"));
    }
    match rows.first().map(|(_, row)| row.squares.len()) {
        Some(columns @ 1..) => Ok(Size {
            rows: rows.len() as u8,
            columns: columns as u8,
        }),
        _ => Err(Diagnostic::new(
            Code::BadLine,
            opening.clone(),
            "this grid has no squares in its first row",
        )
        .help("write a row on each line, with `.` for an empty square, as in `..cat..`")),
    }
}

fn is_several(word: &str) -> bool {
    !word.starts_with('[')
        && word
            .chars()
            .filter(|&c| !unicode_normalization::char::is_combining_mark(c))
            .count()
            > 1
}

const SPACES: &str =
    "spaces only separate squares; write `.` for an empty one, or fence the row, as in `| cat |`";

fn several_squares(word: &Location) -> Diagnostic {
    let message = format!(
        "this row has spaces, so `{}` would be one square",
        clip(word.text())
    );
    Diagnostic::new(Code::RaggedGrid, word.clone(), message).help(SPACES)
}

fn ragged(
    location: Location,
    row: &Row,
    first: Location,
    size: Size,
    first_is_odd: bool,
) -> Diagnostic {
    let squares = counted(row.squares.len(), "square");
    let which = if first_is_odd {
        "every later row"
    } else {
        "this row"
    };
    Diagnostic::new(
        Code::RaggedGrid,
        location,
        format!("{which} has {squares}, but the first has {}", size.columns),
    )
    .label(squares)
    .also(first, counted(size.columns, "square"))
    .help(if row.spaced {
        SPACES
    } else {
        "make every row as wide as the board, with `.` for each empty square"
    })
}
