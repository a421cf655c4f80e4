//! Reads what one cell holds: text, a number, or balls.
//!
//! A spreadsheet changes what people type. It writes `6` as `6.0`, and takes the frame `7/1` for
//! a date. The functions here take off what is harmless, and refuse a cell whose meaning is lost.

use std::sync::Arc;

use pest::Parser;

use super::records::{Rule, SheetParser};
use crate::ast::{Number, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::syntax;
use crate::syntax::workbook::{UNSAVED, remarks};
use crate::text::{clip, is_digits, month_number, needs_guard};

/// How statistics programs and databases write an empty cell.
const WORDS_FOR_EMPTY: [&str; 4] = ["na", "n/a", "nan", "null"];

/// The errors of a formula that was meant as one. Others, such as `#NAME?`, are what a spreadsheet
/// makes of typed balls.
const FAILED_FORMULAS: [&str; 5] = ["#REF!", "#DIV/0!", "#VALUE!", "#NUM!", "#NULL!"];

/// What can stand between the thousands and the hundreds of a long series, as in `1,024`.
const THOUSANDS_SEPARATORS: [char; 6] = [',', '.', '\'', ' ', '\u{A0}', '\u{202F}'];

/// How much a cell is meant to hold, which decides what can be taken for a date in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    /// A ball, a frame or a total, none of which looks like `46029`.
    OneValue,
    /// All the balls of a game, which may well begin `46029`.
    WholeGame,
}

/// A cell without the guard that keeps a spreadsheet from changing it: `'09` and `="09"` are `09`.
pub fn unguarded(source: &Source, cell: Span) -> Span {
    let written = source.slice(cell);
    if written.strip_prefix('\'').is_some_and(needs_guard) {
        return cell.part(1..cell.len());
    }
    let Some(formula) = written.strip_prefix('=') else {
        return cell;
    };
    // The formula's quotes are doubled when the cell itself is quoted.
    for quote in ["\"\"", "\""] {
        if let Some(rest) = formula.strip_prefix(quote)
            && let Some(inner) = rest.strip_suffix(quote)
        {
            let start = 1 + quote.len();
            return cell.part(start..start + inner.len());
        }
    }
    cell
}

/// The text of a cell, on one line and with each doubled quote made single.
pub fn text(source: &Source, cell: Span) -> Text {
    let cell = unguarded(source, cell);
    let written = source.slice(cell);
    if !written.contains(['"', '\n', '\r']) {
        return Text::verbatim(cell);
    }
    let lines: Vec<&str> = written
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .collect();
    Text::new(cell, lines.join(" ").replace("\"\"", "\""))
}

/// The balls or the number in a cell, without what a spreadsheet adds: `'6` and `6.0` are `6`.
///
/// Returns `None` if the cell is empty, or holds a word such as `NA` that says so.
pub fn value(source: &Source, cell: Span) -> Option<Span> {
    let mut span = unguarded(source, cell);
    if source.slice(span).starts_with('\'') {
        span = span.part(1..span.len());
    }
    if let Some((whole, "0" | "00")) = source.slice(span).split_once('.')
        && is_digits(whole)
    {
        span = span.part(0..whole.len());
    }
    let written = source.slice(span);
    let says_empty = WORDS_FOR_EMPTY
        .iter()
        .any(|word| written.eq_ignore_ascii_case(word));
    if written.is_empty() || says_empty {
        return None;
    }
    Some(span)
}

/// Whether the [`value`] of a cell is only a dash, which in place of a total says that there is none.
pub fn is_dash(source: &Source, value: Span) -> bool {
    let written = source.slice(value);
    !written.starts_with(|first: char| first.is_ascii_digit())
        && SheetParser::parse(Rule::no_total, written).is_ok()
}

/// A number without decimals that are all zeros, as `150,00` is `150`.
///
/// Only a cell that holds one number may be read so, since `7,0` can also be two balls.
pub fn without_zero_decimals(source: &Source, span: Span) -> Span {
    let written = source.slice(span);
    let Some((whole, decimals)) = written.rsplit_once([',', '.']) else {
        return span;
    };
    let are_zeros = !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
    let is_number = is_digits(whole) || grouped_number(whole).is_some();
    // `1,000` is a thousand.
    if are_zeros && is_number && grouped_number(written).is_none() {
        span.part(0..whole.len())
    } else {
        span
    }
}

/// Reads the [`value`] of a cell as a whole number of pins.
pub fn number(source: &Arc<Source>, span: Span) -> Result<Number, Diagnostic> {
    let span = without_zero_decimals(source, span);
    let written = source.slice(span);
    if is_digits(written) {
        return syntax::number(source, span);
    }
    if let Some(value) = grouped_number(written) {
        return Ok(Number { value, span });
    }
    check_not_rewritten(source, span, Expected::OneValue)?;
    let message = format!("`{}` is not a total", clip(written));
    Err(Diagnostic::new(Code::BadLine, source.at(span), message)
        .help("write a whole number of pins, or leave the cell empty"))
}

/// The value of four digits with a separator after the first, such as `1,024`.
pub fn grouped_number(written: &str) -> Option<i64> {
    let (thousands, rest) = written.split_once(THOUSANDS_SEPARATORS)?;
    let digits = [thousands, rest].concat();
    if thousands.len() != 1 || rest.len() != 3 || !is_digits(&digits) {
        return None;
    }
    digits.parse().ok()
}

/// Whether a cell of a workbook is a formula whose value was not saved.
pub fn is_unsaved(source: &Source, span: Span) -> bool {
    source.slice(span) == UNSAVED
}

/// Refuses a score whose formula has given no value.
pub fn check_calculated(source: &Arc<Source>, span: Span) -> Result<(), Diagnostic> {
    let written = source.slice(span);
    let fault = |cause: &str| {
        let message = format!("this score is not known, since its formula {cause}");
        Diagnostic::new(Code::UnknownMark, source.at(span), message)
    };
    if is_unsaved(source, span) {
        Err(fault("has no saved value").help(remarks::UNSAVED_HELP))
    } else if FAILED_FORMULAS.contains(&written) {
        Err(fault(&format!("gives `{written}`")).help(remarks::ERROR_HELP))
    } else {
        Ok(())
    }
}

/// Refuses a cell that a spreadsheet has taken for something else and rewritten.
pub fn check_not_rewritten(
    source: &Arc<Source>,
    span: Span,
    expected: Expected,
) -> Result<(), Diagnostic> {
    check_calculated(source, span)?;
    let written = source.slice(span);
    let is_formula_error = written.starts_with('#') && written.ends_with(['?', '!']);
    let rewritten_as = if looks_like_date(written, expected) {
        "a date"
    } else if is_formula_error || written.starts_with('=') {
        "a formula"
    } else if written.contains("E+") {
        "scientific notation"
    } else {
        return Ok(());
    };
    let message = format!("a spreadsheet has turned this cell into {rewritten_as}");
    let help = "format the column as text and type the cell again, \
                or start it with an apostrophe, as in `'9/1`";
    Err(Diagnostic::new(Code::UnknownMark, source.at(span), message).help(help))
}

/// Whether `written` is one of the ways in which a spreadsheet saves a date.
fn looks_like_date(written: &str, expected: Expected) -> bool {
    // Anything this short, such as `7/1`, can still be read as balls.
    if written.len() <= 4 {
        return false;
    }
    let pieces: Vec<&str> = written.split(['-', '/', '.', ' ']).collect();
    let has_number = pieces.iter().any(|piece| is_digits(piece));
    if has_number && pieces.iter().any(|piece| is_month(piece)) {
        return true;
    }
    if expected == Expected::OneValue {
        let is_three_numbers = pieces.len() == 3
            && pieces.iter().all(|piece| is_digits(piece))
            && !written.contains(' ')
            && written.len() > 5;
        // A spreadsheet keeps a date as a count of days, which is in the 40,000s from 2009 to 2036.
        let is_day_count = written.len() == 5 && is_digits(written) && written.starts_with('4');
        if is_three_numbers || is_day_count {
            return true;
        }
    }
    syntax::date::is_full_date(written)
}

fn is_month(word: &str) -> bool {
    month_number(&word.to_ascii_lowercase()).is_some()
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, RUNNING, only_fault, running_totals, totals};

    #[test]
    fn guards_are_taken_off() {
        let row = ROW.replace("-8", "'-8").replace("-6", "\"=\"\"06\"\"\"");
        assert_eq!(running_totals(&format!("{HEADER}{row}")), [RUNNING]);
    }

    #[test]
    fn a_total_may_have_a_decimal_comma() {
        let sheet = "Name;G1;G2;Series\nAnn;150,00;99,0;249,000\n";
        assert_eq!(totals(sheet), [150, 99]);
    }

    #[test]
    fn a_comma_between_two_balls_is_no_decimal_comma() {
        let row = ROW.replace("9-", "\"9,0\"");
        assert_eq!(running_totals(&format!("{HEADER}{row}")), [RUNNING]);
    }

    #[test]
    fn bars_may_separate_the_cells() {
        assert_eq!(totals("sep=|\nName|Game 1\nLee, Ann|150\n"), [150]);
    }

    #[test]
    fn a_series_may_separate_its_thousands() {
        let fault = only_fault("G1,G2,Series\n100,120,\"1,024\"\n");
        assert!(fault.text.contains("make 220, not 1024"), "{fault:?}");
    }

    #[test]
    fn a_fault_points_at_its_cell_and_names_its_cause() {
        for (cell, replacement, column, cause) in [
            ("9-", "\"93\"", 12, "12 pins"),
            ("7/", "Jul-01", 7, "a date"),
            ("7/", "01/07/2026", 7, "a date"),
            ("7/", "46029", 7, "a date"),
            ("-8", "8", 15, "leading zero"),
            ("X81,167", "7,", 28, "leading zero"),
            ("-8", "#NAME?", 15, "a formula"),
            ("9-", "", 11, "frame 3 is empty"),
            ("Ann,X", "Ann,10", 5, "two readings"),
            ("Ann", "Lee, Ann", 37, "more cells"),
            ("167", "high", 32, "not a total"),
        ] {
            let row = ROW.replacen(cell, replacement, 1);
            let fault = only_fault(&format!("{HEADER}{row}"));
            assert_eq!(fault.line, 2, "{row}");
            assert_eq!(fault.column, column, "{row}");
            assert!(fault.text.contains(cause), "{row}{fault:?}");
        }
    }
}
