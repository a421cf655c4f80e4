//! Reads a letter table that was saved as CSV or TSV.
//!
//! As in a sheet of games, each row near the top is tried as the header under each separator, and
//! what stands above the header is a title. Every other row is a tile or a fault, unless it is
//! empty, is a comment, repeats the header or adds up the others.

use std::sync::Arc;

use super::cell::{Cells, Columns, whole_number};
use super::columns::{self, Headerless};
use super::grammar::is_idle;
use crate::ast::LetterRow;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span, lines};
use crate::syntax::sheet::{Record, Separator, TOP_ROWS, normalized};
use crate::text::counted;

/// What a row that adds up the others has in its first cell.
const SUM_NAMES: &[&str] = &["total", "totals", "sum"];

/// No published set has a tile of more letters than this, so a longer word belongs to a title.
const LONGEST_TILE: usize = 3;

type Rows = Vec<Result<LetterRow, Diagnostic>>;

/// The row that names the columns.
struct Header {
    record: Record,
    separator: Separator,
    columns: Columns,
}

/// Each row of the sheet, or why it cannot be read.
pub fn read(source: &Arc<Source>) -> Rows {
    let top_length: usize = lines(source.text()).take(TOP_ROWS).map(str::len).sum();
    let top = &source.text()[..top_length];
    match find_header(source, top) {
        Ok(Some(header)) => read_with_header(source, &header),
        Ok(None) => read_without_header(source, likeliest_separator(source, top)),
        Err(fault) => vec![Err(fault)],
    }
}

/// The first row of `top` that names a letter and a value, under any separator.
fn find_header(source: &Arc<Source>, top: &str) -> Result<Option<Header>, Diagnostic> {
    for separator in Separator::ALL {
        for record in separator.records(top, 0) {
            if let Some(columns) = columns::named_by(source, &record)? {
                return Ok(Some(Header {
                    record,
                    separator,
                    columns,
                }));
            }
        }
    }
    Ok(None)
}

fn read_with_header(source: &Arc<Source>, header: &Header) -> Rows {
    let mut rows = Vec::new();
    for record in records_with_content(source, header.separator) {
        let row = Cells {
            source,
            span: record.span,
            cells: &record.cells,
            help: "give each tile its letter and a whole number under each heading, like `Q` and `10`",
        };
        let letter = record.cells.get(header.columns.letter);
        let letter = letter.map_or("", |&cell| source.slice(cell));
        if record.span.start() < header.record.span.start() {
            if letter.chars().count() == 1 && row.read(header.columns).is_ok() {
                let fault = row.fault(record.span, "this tile stands above the header");
                rows.push(Err(fault.help("move the header to the top")));
            }
        } else if width(&record) > header.record.cells.len() {
            let fault = row.fault(record.span, "this row has more cells than the header");
            rows.push(Err(
                fault.help("give each column a heading, or remove the extra cells")
            ));
        } else if !is_sum(source, &record) && !repeats(source, &record, &header.record) {
            rows.push(row.read(header.columns));
        }
    }
    rows
}

/// The separator under which the most rows of `top` have a number after their first cell.
fn likeliest_separator(source: &Source, top: &str) -> Separator {
    let mut best = Separator::Comma;
    let mut most_rows = 0;
    for separator in Separator::ALL {
        let records = separator.records(top, 0);
        let rows = records.iter().filter(|record| has_number(source, record));
        let rows = rows.count();
        if rows > most_rows {
            best = separator;
            most_rows = rows;
        }
    }
    best
}

fn read_without_header(source: &Arc<Source>, separator: Separator) -> Rows {
    let mut records = records_with_content(source, separator);
    records.retain(|record| !is_sum(source, record));
    let first_tile = records.iter().find(|record| has_number(source, record));
    let Some(first) = first_tile.or(records.first()) else {
        return Vec::new();
    };
    let Some(form) = Headerless::of_width(width(first)) else {
        return vec![Err(needs_header(source, first, separator))];
    };

    let help = format!(
        "with no header, each row here is {}; for other columns add a header that has `letter`, \
         `value` and perhaps `count`; a remark starts with `#`",
        form.description()
    );
    let mut rows = Vec::new();
    for record in records.iter().skip_while(|record| is_title(source, record)) {
        let row = Cells {
            source,
            span: record.span,
            cells: &record.cells,
            help: &help,
        };
        if Headerless::of_width(width(record)) == Some(form) {
            rows.push(row.read(form.columns()));
        } else {
            let cells = counted(width(record), "cell");
            let message = format!(
                "this row has {cells}, but the first tile's has {}",
                width(first)
            );
            rows.push(Err(row.fault(record.span, message)));
        }
    }
    rows
}

/// The fault of a sheet whose number of columns does not tell what they are.
fn needs_header(source: &Arc<Source>, first: &Record, separator: Separator) -> Diagnostic {
    let location = source.at(first.span);
    if width(first) != 3 {
        return Diagnostic::new(Code::BadTable, location, "this sheet has only one column").help(
            "write each letter and its value with a comma, a semicolon or a tab between them, \
             like `Q,10`",
        );
    }
    let headings = match separator {
        Separator::Comma => "`letter,value,count` or `letter,count,value`",
        Separator::Semicolon => "`letter;value;count` or `letter;count;value`",
        Separator::Tab => "`letter`, `value` and `count` in their order, between tabs",
        Separator::Bar => "`letter`, `value` and `count` in their order, between bars",
    };
    let message = "no header says which of these columns is the value, and which the count";
    Diagnostic::new(Code::BadTable, location, message)
        .help(format!("make the first row a header: {headings}"))
}

/// The records of the sheet, without empty ones, comments and Excel's line `sep=;`.
fn records_with_content(source: &Source, separator: Separator) -> Vec<Record> {
    let separator_line = format!("sep={}", separator.character());
    let mut records = separator.records(source.text(), 0);
    records.retain(|record| {
        let text = source.slice(record.span);
        width(record) > 0 && !is_idle(text) && text != separator_line
    });
    records
}

/// How many cells a record has, without the empty ones at its end.
fn width(record: &Record) -> usize {
    let last = record.cells.iter().rposition(|cell| !cell.is_empty());
    last.map_or(0, |last| last + 1)
}

fn has_number(source: &Source, record: &Record) -> bool {
    let mut later_cells = record.cells.iter().skip(1);
    later_cells.any(|&cell| whole_number(source, cell).is_some())
}

/// Whether a record is one cell that has a word in it. `Q 7` and `blank` are tiles that lack a cell.
fn is_title(source: &Source, record: &Record) -> bool {
    let text = source.slice(record.span);
    let mut words = text.split(|character: char| !character.is_alphabetic());
    width(record) == 1
        && !text.to_lowercase().contains("blank")
        && words.any(|word| word.chars().count() > LONGEST_TILE)
}

fn is_sum(source: &Source, record: &Record) -> bool {
    let label = record.cells.iter().find(|cell| !cell.is_empty());
    label.is_some_and(|&label| SUM_NAMES.contains(&normalized(source.slice(label)).as_str()))
}

fn repeats(source: &Source, record: &Record, header: &Record) -> bool {
    let text_of = |cell: &Span| source.slice(*cell);
    let cells = record.cells.iter().map(text_of);
    cells.eq(header.cells.iter().map(text_of))
}
