//! Reads what a row says of its bowler: their name, and the handicap that is added to each game.

use super::cell;
use super::heading::Field;
use super::layout::Shape;
use super::row::Row;
use crate::ast::{Number, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax;
use crate::text::{clip, is_digits};

/// The bowler's name, joined from its columns if it is written in two.
///
/// A `Name` beside a `Last name` is the first name, and one beside a `First name` is the last.
/// Beside both, it is the whole name.
pub fn name(row: &Row) -> Option<Text> {
    let fields = [Field::FirstName, Field::Name, Field::LastName];
    if fields.iter().all(|&field| row.layout.has(field)) {
        return row.text(Field::Name);
    }
    let mut names = fields.into_iter().filter_map(|field| row.text(field));
    let first = names.next()?;
    let Some(last) = names.next() else {
        return Some(first);
    };
    let joined = format!("{} {}", first.get(row.source), last.get(row.source));
    Some(Text::new(first.span, joined))
}

/// The pins that are added to each of the row's games, or `None` if the row gives no handicap.
pub fn handicap(row: &Row) -> Result<Option<Number>, Diagnostic> {
    let Some(span) = row.value(Field::Handicap) else {
        return Ok(None);
    };
    let Some(pins) = whole_pins(row, span) else {
        return Err(unusable_handicap(row, span, "is not a handicap"));
    };
    let Some(games) = games_sharing(row, pins.value) else {
        return Ok(Some(pins));
    };
    if pins.value % games != 0 {
        let reason =
            format!("is a handicap for the series that its {games} games cannot share evenly");
        return Err(unusable_handicap(row, span, &reason));
    }
    Ok(Some(Number {
        value: pins.value / games,
        span: pins.span,
    }))
}

/// The number at `span` without its decimals, which a formula leaves and a handicap drops.
fn whole_pins(row: &Row, span: Span) -> Option<Number> {
    let written = row.source.slice(span);
    let whole = match written.split_once(['.', ',']) {
        Some((whole, decimals)) if is_digits(decimals) => whole,
        _ => written,
    };
    if !is_digits(whole) {
        return None;
    }
    syntax::number(row.source, span.part(0..whole.len())).ok()
}

/// How many games the row has, if it shows that `handicap` is for all of them together.
///
/// It shows that by holding, in any column, the sum of its games with the handicap added once.
fn games_sharing(row: &Row, handicap: i64) -> Option<i64> {
    if row.layout.shape != Shape::Series {
        return None;
    }
    let mut games = 0;
    let mut scratch: i128 = 0;
    for game in row.parts() {
        games += 1;
        scratch += i128::from(cell::number(row.source, game.span).ok()?.value);
    }
    if scratch > 0 && holds_number(row, scratch + i128::from(handicap)) {
        Some(games)
    } else {
        None
    }
}

/// Whether any cell of the row is the number `wanted`.
fn holds_number(row: &Row, wanted: i128) -> bool {
    for &written in &row.record.cells {
        // Looking at the first character saves making a fault for every cell of text.
        if let Some(span) = cell::value(row.source, written)
            && row
                .source
                .slice(span)
                .starts_with(|first: char| first.is_ascii_digit())
            && let Ok(number) = cell::number(row.source, span)
            && i128::from(number.value) == wanted
        {
            return true;
        }
    }
    false
}

/// The warning that the handicap at `span` is left out, with `reason` to follow its text.
fn unusable_handicap(row: &Row, span: Span, reason: &str) -> Diagnostic {
    let written = clip(row.source.slice(span));
    let message = format!("`{written}` {reason}, so this bowler gets none");
    Diagnostic::new(Code::NoAverage, row.source.at(span), message)
        .help("write the pins that are added to each game, or leave the cell empty")
}

#[cfg(test)]
mod tests {
    use crate::syntax::sheet::testing::{only_fault, player_values};

    const SERIES_HEADER: &str = "Name,G1,G2,Scratch,Hdcp,Total\n";

    #[test]
    fn a_name_may_stand_in_two_columns() {
        let sheet = "Last Name,First Name,Score\nLee,Ann,150\n,Bo,99\n";
        assert_eq!(player_values(sheet, "name"), ["Ann Lee", "Bo"]);
        let sheet = "Name,Surname,Score\nAnn,Lee,150\n";
        assert_eq!(player_values(sheet, "name"), ["Ann Lee"]);
    }

    #[test]
    fn a_name_beside_a_first_and_a_last_name_is_whole() {
        let sheet = "Bowler,First Name,Last Name,Score\nAL,Ann,Lee,150\n";
        assert_eq!(player_values(sheet, "name"), ["AL"]);
    }

    #[test]
    fn a_handicap_is_rounded_down() {
        let sheet = "Name,Hdcp,Score\nAnn,34.8,150\n";
        assert_eq!(player_values(sheet, "handicap"), [34]);
    }

    #[test]
    fn a_handicap_is_never_dropped_in_silence() {
        let fault = only_fault("Name,Hdcp,Score\nBob,high,140\n");
        assert!(fault.text.contains("`high` is not a handicap"), "{fault:?}");
    }

    #[test]
    fn a_row_s_own_sum_says_whether_its_handicap_is_for_the_series() {
        let for_each_game = format!("{SERIES_HEADER}Ann,120,130,250,40,330\n");
        assert_eq!(player_values(&for_each_game, "handicap"), [40, 40]);
        let for_the_series = format!("{SERIES_HEADER}Ann,120,130,250,40,290\n");
        assert_eq!(player_values(&for_the_series, "handicap"), [20, 20]);
    }

    #[test]
    fn a_handicap_that_the_games_cannot_share_is_left_out_with_a_warning() {
        let sheet = format!("{SERIES_HEADER}Ann,120,130,250,41,291\n");
        assert_eq!(player_values(&sheet, "handicap"), [0, 0]);
        let fault = only_fault(&sheet);
        assert!(
            fault.text.contains("a handicap for the series"),
            "{fault:?}"
        );
    }
}
