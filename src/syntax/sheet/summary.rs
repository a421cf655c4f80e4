//! Recognises a row such as `Team Total` or `Average`, which sums up others and is nobody's game.
//!
//! A bowler could be called `Sum`, so the label alone does not decide: a row that holds balls is a
//! summary only if its numbers could not have been bowled.

use super::heading::{Field, Part};
use super::row::{PartValue, Row};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::text::{clip, fold};

/// The words that label a summary.
const SUMMARY_WORDS: [&str; 7] = [
    "total", "totals", "average", "averages", "avg", "sum", "subtotal",
];

/// In a column of single balls, a number above this is taken for a sum of the column.
const HIGHEST_BALL: f64 = 15.0;

/// The warning that `row` is skipped, if it is a summary.
pub fn warning(row: &Row) -> Option<Diagnostic> {
    let label = label(row)?;
    let written = row.source.slice(label);
    if !names_a_summary(written) || !has_summary_values(row) {
        return None;
    }
    let message = format!("the row `{}` sums up others, and is skipped", clip(written));
    let warning = Diagnostic::new(Code::SummaryRow, row.source.at(label), message)
        .help("remove it; if it is a bowler's game, give it another name");
    Some(warning)
}

/// The row's name or, if it has none, its first cell that holds anything.
fn label(row: &Row) -> Option<Span> {
    if let Some(name) = row.cell(Field::Name) {
        return Some(name);
    }
    let mut cells = row.record.cells.iter().copied();
    cells.find(|cell| !cell.is_empty())
}

/// Whether `label` is like `Total`, `Team Total` or `Total Pins`.
fn names_a_summary(label: &str) -> bool {
    let folded = fold(label);
    let words: Vec<&str> = folded
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    match *words {
        [word] | ["team" | "grand" | "league" | "season", word] | [word, "score" | "pins"] => {
            SUMMARY_WORDS.contains(&word)
        }
        _ => false,
    }
}

/// Whether the row holds totals and no balls, or a number that only a sum or an average gives.
fn has_summary_values(row: &Row) -> bool {
    let has_balls = row.cell(Field::Balls).is_some()
        || row
            .parts()
            .any(|value| value.part.frame_of_balls().is_some());
    if has_balls {
        return row.parts().any(|value| cannot_be_bowled(row, value));
    }
    row.parts().next().is_some() || row.value(Field::Total).is_some()
}

/// Whether `value` is a fraction, or more than one ball can score.
fn cannot_be_bowled(row: &Row, value: PartValue) -> bool {
    let Ok(number) = row.source.slice(value.span).parse::<f64>() else {
        return false;
    };
    let is_one_ball = matches!(value.part, Part::Ball { .. });
    number.fract() != 0.0 || (is_one_ball && number > HIGHEST_BALL)
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{HEADER, ROW, RUNNING, only_fault, running_totals, totals};

    const SERIES: &str = "Bowler,G1,G2,Series\nAnn,167,150,317\nTotal,167,150,317\n";

    #[test]
    fn a_summary_is_not_scored() {
        assert_eq!(totals(SERIES), [167, 150]);
    }

    #[test]
    fn a_summary_is_named_in_a_warning() {
        let fault = only_fault(SERIES);
        assert!(fault.text.contains("`Total` sums up others"), "{fault:?}");
    }

    #[test]
    fn a_row_of_balls_is_a_game_whatever_its_name() {
        let sheet = format!("{HEADER}{}", ROW.replace("Ann", "Sum"));
        assert_eq!(running_totals(&sheet), [RUNNING]);
    }
}
