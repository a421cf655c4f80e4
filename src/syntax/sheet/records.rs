//! Splits a sheet's text into records and cells, with the rules of `grammar/sheet.pest`.
//!
//! A record is one row of the sheet. It is usually one line of the file, but a quoted cell can
//! carry it over several. Nothing here knows what a column means.

use pest::Parser;
use pest::iterators::Pair;

use crate::source::Span;
use crate::syntax::with_line_end;
use crate::text::is_space;

/// The parser that pest makes from the sheet grammar.
#[derive(pest_derive::Parser)]
#[grammar = "grammar/text.pest"]
#[grammar = "grammar/sheet.pest"]
pub struct SheetParser;

/// One row of a sheet.
pub struct Record {
    /// The whole row, without its line end.
    pub span: Span,
    /// Each cell, without the quotes and spaces around it.
    pub cells: Vec<Span>,
}

/// The character that stands between the cells of a row.
#[derive(Clone, Copy)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
}

impl Separator {
    /// Every separator, with the one that is preferred first.
    pub const ALL: [Self; 4] = [Self::Comma, Self::Semicolon, Self::Tab, Self::Bar];

    /// The separator as it is written.
    pub fn character(self) -> char {
        match self {
            Self::Comma => ',',
            Self::Semicolon => ';',
            Self::Tab => '\t',
            Self::Bar => '|',
        }
    }

    /// The records of `text` from the offset `start` on. Spans count from the start of `text`.
    pub fn records(self, text: &str, start: usize) -> Vec<Record> {
        let rule = match self {
            Self::Comma => Rule::comma_rows,
            Self::Semicolon => Rule::semicolon_rows,
            Self::Tab => Rule::tab_rows,
            Self::Bar => Rule::bar_rows,
        };
        let input = with_line_end(&text[start..]);
        // These rules match any text, so the parse has no error to report.
        let Ok(rows) = SheetParser::parse(rule, &input) else {
            return Vec::new();
        };
        let mut records = Vec::new();
        for row in rows {
            let span = span_of(&row, start);
            let cells = row.into_inner().map(|cell| content(text, &cell, start));
            records.push(Record {
                span,
                cells: cells.collect(),
            });
        }
        records
    }

    /// Whether a quoted cell is still open at the end of `line`, one line with its line end.
    pub fn leaves_quote_open(self, line: &str, starts_in_quotes: bool) -> bool {
        if !line.contains('"') {
            return starts_in_quotes;
        }
        let rule = match (self, starts_in_quotes) {
            (Self::Comma, false) => Rule::comma_opens,
            (Self::Comma, true) => Rule::comma_stays_open,
            (Self::Semicolon, false) => Rule::semicolon_opens,
            (Self::Semicolon, true) => Rule::semicolon_stays_open,
            (Self::Tab, false) => Rule::tab_opens,
            (Self::Tab, true) => Rule::tab_stays_open,
            (Self::Bar, false) => Rule::bar_opens,
            (Self::Bar, true) => Rule::bar_stays_open,
        };
        SheetParser::parse(rule, line).is_ok()
    }
}

/// Where `pair` stands in a text that was parsed from the offset `start` on.
fn span_of(pair: &Pair<Rule>, start: usize) -> Span {
    let matched = pair.as_span();
    Span::new(start + matched.start(), start + matched.end())
}

/// The span of what `cell` holds, inside any quotes and with no space or line end at either side.
fn content(text: &str, cell: &Pair<Rule>, start: usize) -> Span {
    let mut span = span_of(cell, start);
    if cell.as_rule() == Rule::quoted {
        span = span.part(1..span.len() - 1);
    }
    let without_end = text[span.range()].trim_end_matches(is_blank);
    let trimmed = without_end.trim_start_matches(is_blank);
    span.part(without_end.len() - trimmed.len()..without_end.len())
}

fn is_blank(character: char) -> bool {
    is_space(character) || matches!(character, '\n' | '\r')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Vec<&str>> {
        let records = Separator::Comma.records(text, 0);
        let cells_of = |record: &Record| {
            record
                .cells
                .iter()
                .map(|cell| &text[cell.range()])
                .collect()
        };
        records.iter().map(cells_of).collect()
    }

    /// Checks a line, which is written with commas, under every separator.
    fn assert_open(line: &str, starts_in_quotes: bool, expected: bool) {
        for separator in Separator::ALL {
            let line = line.replace(',', &separator.character().to_string());
            let is_open = separator.leaves_quote_open(&line, starts_in_quotes);
            assert_eq!(is_open, expected, "{line:?}");
        }
    }

    #[test]
    fn a_cell_is_read_without_its_quotes_and_spaces() {
        assert_eq!(cells(" \"Lee, Ann\" , 167 "), [["Lee, Ann", "167"]]);
    }

    #[test]
    fn a_quoted_cell_carries_a_record_over_a_line_end() {
        assert_eq!(
            cells("Ann,\"a\nb\"\nBob,c\n"),
            [["Ann", "a\nb"], ["Bob", "c"]]
        );
    }

    #[test]
    fn a_ditto_mark_opens_no_cell() {
        assert_eq!(cells("\",1\n\",2\n"), [["\"", "1"], ["\"", "2"]]);
        assert_eq!(cells("1,\"\n2,\"\n"), [["1", "\""], ["2", "\""]]);
        assert_open("Bob,\",120\n", false, false);
    }

    #[test]
    fn a_quoted_cell_may_start_with_a_separator_or_a_line_end() {
        assert_eq!(cells("\", a\",\"\nb\n\"\n"), [[", a", "b"]]);
    }

    #[test]
    fn a_line_with_no_quote_changes_nothing() {
        assert_open("Ann,167\n", false, false);
        assert_open("Ann,167\n", true, true);
    }

    #[test]
    fn only_a_quote_at_the_start_of_a_cell_opens_it() {
        assert_open("\"sore\n", false, true);
        assert_open("Ann, \"sore, thumb\r\n", false, true);
        assert_open("Ann,\"the \"\"big\"\"\n", false, true);
        assert_open("5\" ball,\"sore\n", false, true);
        assert_open("Ann,5\" ball,167\n", false, false);
        assert_open("\"Ace\" Lee,167\n", false, false);
        assert_open("\"Lee,\",\"\"\n", false, false);
    }

    #[test]
    fn a_later_line_may_close_the_cell_and_open_another() {
        assert_open("thumb\",167\n", true, false);
        assert_open("thumb,\"\n", true, false);
        assert_open("\"", true, false);
        assert_open("the \"\"big\"\" one\n", true, true);
        assert_open("thumb\" ,\"lane\n", true, true);
    }

    #[test]
    fn a_quote_that_cannot_end_the_cell_makes_its_line_a_new_row() {
        assert_open("Bob,5\" ball\n", true, false);
        assert_open("Bob,\"sore\n", true, true);
    }
}
