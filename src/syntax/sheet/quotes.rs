//! Finds the quotes in a row that do not quote a cell: a ditto mark, as in `Bob,",120`, and a quote
//! that is not closed until some rows further down. Either would give a game to the wrong bowler.

use super::heading::Field;
use super::layout::ColumnRole;
use super::row::Row;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;

/// The ways to write "the same as above". A spreadsheet saves a lone quote doubled.
const DITTO_MARKS: [&str; 7] = ["\"", "\"\"", "''", "“", "”", "„", "〃"];

/// Refuses a row with a ditto mark in a column that is read. In a note or a tag it does no harm.
pub fn check_no_ditto(row: &Row) -> Result<(), Diagnostic> {
    let separator = row.layout.separator.character();
    let lacks_cells = row.record.cells.len() < row.layout.columns.len();
    for (column, &cell) in row.layout.columns.iter().zip(&row.record.cells) {
        let written = row.source.slice(cell);
        let is_read = match column.role {
            ColumnRole::Field(field) => field != Field::Note,
            ColumnRole::Part(_) => true,
            _ => false,
        };
        if is_read && DITTO_MARKS.contains(&written) {
            return Err(ditto_mark(row, cell));
        }
        // Two ditto marks in one row quote the separators between them.
        if lacks_cells && joins_two_dittos(row, cell, separator) {
            return Err(ditto_mark(row, opening_quote(row, cell)));
        }
    }
    Ok(())
}

/// Whether all that stands between the cell's quotes starts and ends with the separator.
fn joins_two_dittos(row: &Row, cell: Span, separator: char) -> bool {
    let text = row.source.text();
    // A cell's span leaves out the spaces and tabs inside its quotes.
    let before = text[..cell.start()].trim_end_matches([' ', '\t']);
    if !before.ends_with('"') {
        return false;
    }
    let after = text[cell.end()..].trim_start_matches([' ', '\t']);
    let inside = text[before.len()..text.len() - after.len()].trim_matches(' ');
    after.starts_with('"') && inside.starts_with(separator) && inside.ends_with(separator)
}

fn ditto_mark(row: &Row, mark: Span) -> Diagnostic {
    let message = "this quote stands alone in its cell, as a ditto mark";
    Diagnostic::new(Code::BadLine, row.source.at(mark), message)
        .help("write the cell out in full; nothing is copied from the row above")
}

/// Refuses a record whose quoted cell has taken in other rows.
///
/// A note may well have several lines, and commas in them. So the sign of a quote that was left
/// open is that two of the record's lines would each pass for a row with a score.
pub fn check_closed(row: &Row) -> Result<(), Diagnostic> {
    let written = row.source.slice(row.record.span);
    if !written.contains(['\n', '\r']) {
        return Ok(());
    }
    let lines = written.split(['\n', '\r']);
    if lines.filter(|line| passes_for_row(row, line)).count() < 2 {
        return Ok(());
    }
    let mut cells = row.record.cells.iter().copied();
    let Some(cell) = cells.find(|&cell| row.source.slice(cell).contains(['\n', '\r'])) else {
        return Ok(());
    };
    let quote = row.source.at(opening_quote(row, cell));
    let message = "this quote runs on over the next rows";
    Err(Diagnostic::new(Code::BadLine, quote, message).help("close it at the end of its cell"))
}

/// Whether `line`, with its quotes taken for text, has balls or a total under a column for them.
fn passes_for_row(row: &Row, line: &str) -> bool {
    let separator = row.layout.separator.character();
    if line.matches(separator).count() + 1 < row.layout.columns.len() {
        return false;
    }
    // A space follows each comma of a sentence, but in most sheets it follows no separator.
    let record = row.source.slice(row.record.span);
    let first_separator = record.split_once(separator);
    let pads_cells = first_separator.is_some_and(|(_, rest)| rest.starts_with(' '));
    for (column, piece) in row.layout.columns.iter().zip(line.split(separator)) {
        let holds_score = matches!(
            column.role,
            ColumnRole::Part(_) | ColumnRole::Field(Field::Total | Field::Balls)
        );
        let piece = if pads_cells { piece.trim() } else { piece };
        if holds_score && looks_like_score(piece.trim_matches('"')) {
            return true;
        }
    }
    false
}

fn looks_like_score(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() || matches!(first, 'X' | 'x' | '-'))
}

/// The quote that opens a quoted cell.
fn opening_quote(row: &Row, cell: Span) -> Span {
    match row.source.text()[..cell.start()].rfind('"') {
        Some(start) => Span::new(start, start + 1),
        None => cell,
    }
}

#[cfg(test)]
mod tests {
    use crate::Scorer;
    use crate::syntax::sheet::testing::{only_fault, totals};

    #[test]
    fn a_quote_that_takes_in_other_rows_is_refused() {
        for sheet in [
            "Name,Score,Note\nAnn,150,\"late\nBob,140,ill\"\n",
            "Name, Score, Note\nAnn, 150, \"late\nBob, 140, ill\"\n",
            "Name,Score\n\"Ann,150\nBob\",140\n",
        ] {
            let fault = only_fault(sheet);
            assert!(fault.text.contains("this quote runs on"), "{fault:?}");
        }
    }

    #[test]
    fn a_note_may_have_lines_with_commas() {
        let sheet = "Name,Score,Note\nAnn,150,\"lanes 3, 4, 5\nthen 6, 7, 8\"\nBob,140,\n";
        assert_eq!(totals(sheet), [150, 140]);
    }

    #[test]
    fn a_ditto_mark_is_named_however_it_is_saved() {
        for row in [
            "Bob,\",,120",
            "Bob,\",\",120",
            "Bob,\"\"\"\",,120",
            "Bob,,”,120",
        ] {
            let fault = only_fault(&format!("Name,Team,Date,Score\nAnn,Aces,,100\n{row}\n"));
            assert!(fault.text.contains("ditto mark"), "{row}: {fault:?}");
        }
    }

    #[test]
    fn the_rows_between_two_ditto_marks_are_scored() {
        let sheet = "Name,Team,Score\nAnn,Aces,100\nBob,\",120\nCy,Reds,130\nDi,\",200\n";
        let report = Scorer::new().score_str("a.csv", sheet);
        let players = report.games()[0].players();
        let totals: Vec<i64> = players.iter().map(|player| player.total()).collect();
        assert_eq!(totals, [100, 130]);
    }

    #[test]
    fn a_ditto_mark_in_a_note_does_no_harm() {
        let sheet = "Name,Score,Note\nAnn,150,\"\nBob,140,\"\n";
        assert_eq!(totals(sheet), [150, 140]);
    }
}
