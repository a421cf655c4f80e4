//! Warns of games above a sheet's header, where only titles are expected.
//!
//! Sorting a whole sheet moves its header down among the rows. In a sheet with no header, a row of
//! play such as `Bob,1,2,3` may also be mistaken for one.

use super::candidate::{Candidate, are_numbers_of_play};
use super::heading::Field;
use super::refusal::is_balls;
use super::row::Row;
use super::sample::HIGHEST_SMALL_NUMBER;
use super::summary;
use crate::diagnostic::{Code, Diagnostic};

/// A title such as `Lanes,5,6` has fewer small numbers than this.
const FEWEST_SINGLE_BALLS: usize = 10;

/// The warning for the first row above the header that looks like a game.
pub fn warning(header: &Candidate) -> Option<Diagnostic> {
    let rows = header.above.iter();
    let first = rows
        .map(|record| header.layout.row(header.source, record))
        .find(|row| holds_play(row) && summary::warning(row).is_none())?;
    let message = "this row looks like a game, but nothing above the header is read";
    let location = header.source.at(first.record.span);
    let warning = Diagnostic::new(Code::UnreadCells, location, message)
        .also(header.source.at(header.record.span), "taken as the header")
        .help("put the row that names the columns above all the games, or remove this row");
    Some(warning)
}

/// Whether the row has balls or several scores where the header wants them. One number is too
/// little to go by, since a title such as `Basis,210` has one too.
fn holds_play(row: &Row) -> bool {
    let spans = row.parts().map(|part| part.span);
    let spans = spans.chain(row.value(Field::Balls));
    let values: Vec<&str> = spans.map(|span| row.source.slice(span)).collect();
    let numbers = values.iter().filter_map(|value| value.parse::<i64>().ok());
    let scores = numbers.clone().filter(|&it| it > HIGHEST_SMALL_NUMBER);
    let has_single_balls = numbers.count() >= FEWEST_SINGLE_BALLS && are_numbers_of_play(&values);
    // A date such as `3/14` has a slash too, but is neither one frame nor several.
    let is_marked = |value: &&str| is_balls(value) && (value.len() == 2 || value.contains(' '));
    scores.count() > 1 || has_single_balls || values.iter().any(is_marked)
}

#[cfg(test)]
mod tests {
    use crate::Scorer;
    use crate::syntax::sheet::testing::{HEADER, ROW, only_fault};

    #[test]
    fn a_game_above_the_header_is_named() {
        for sheet in [
            "Ann,150,160\nName,G1,G2\nZoe,140,130\n".to_owned(),
            "Ann,150,160,170\nBob,1,2,3\n".to_owned(),
            format!("{ROW}{HEADER}{ROW}"),
        ] {
            let fault = only_fault(&sheet);
            assert_eq!(fault.line, 1, "{sheet}");
            assert!(fault.text.contains("above the header"), "{fault:?}");
        }
    }

    #[test]
    fn a_title_with_numbers_passes_without_a_word() {
        for title in ["Lanes,5,6", "Basis,210", "Average,145,145", "Date,3/14"] {
            let sheet = format!("{title}\nName,G1,G2\nZoe,140,130\n");
            let report = Scorer::new().score_str("a.csv", &sheet);
            assert!(report.diagnostics().is_empty(), "{sheet}");
        }
    }
}
