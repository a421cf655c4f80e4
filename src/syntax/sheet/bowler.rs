//! Reads what a row says of its bowler: their name, and the handicap that is added to each game.

use std::sync::Arc;

use super::absence;
use super::cell;
use super::heading::Field;
use super::layout::Shape;
use super::mode::Purpose;
use super::row::Row;
use crate::ast::{Number, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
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

/// What a row says of its bowler's handicap.
#[derive(Clone, Copy)]
pub enum HandicapCell {
    /// The cell is empty, or the sheet has no such column.
    Empty,
    /// These pins are added to each game.
    EachGame(Number),
    /// The row is one game, and these pins are for all that its bowler bowls that night.
    WholeNight(Number),
    /// The cell cannot be used, and has had its warning.
    Unusable,
}

/// Reads the row's handicap. The error is a warning that the cell cannot be used.
pub fn handicap(row: &Row) -> Result<HandicapCell, Diagnostic> {
    let purpose = row.layout.mode.purpose;
    let usual_cell = row.value(Field::Handicap);
    let Some(span) = usual_cell.or_else(|| row.value(Field::SeriesHandicap)) else {
        return Ok(HandicapCell::Empty);
    };
    let Some(pins) = whole_pins(row, span) else {
        return Err(unusable_handicap(
            row.source,
            span,
            "is not a handicap",
            purpose,
        ));
    };
    let games = if usual_cell.is_some() {
        games_sharing(row, pins.value).unwrap_or(1)
    } else if row.layout.shape == Shape::Series {
        row.parts().count()
    } else {
        return Ok(HandicapCell::WholeNight(pins));
    };
    Ok(HandicapCell::EachGame(share(
        row.source, pins, games, purpose,
    )?))
}

/// Reads the row's average in a season. The error is a warning that the cell cannot be used.
pub fn average(row: &Row) -> Result<Option<Number>, Diagnostic> {
    let cell = row.value(Field::Average).filter(|_| row.is_in_season());
    let Some(span) = cell.filter(|&span| !cell::is_dash(row.source, span)) else {
        return Ok(None);
    };
    let Some(Number { value, .. }) = whole_pins(row, span) else {
        let message = format!(
            "`{}` is not an average, so it is not read",
            clip(row.source.slice(span))
        );
        return Err(
            Diagnostic::new(Code::UnreadCells, row.source.at(span), message)
                .help("write a number of pins, or leave the cell empty"),
        );
    };
    // Programs give a new bowler an average of 0.
    Ok((value > 0).then_some(Number { value, span }))
}

/// Each game's share of the handicap of a series of `games`.
pub fn share(
    source: &Arc<Source>,
    pins: Number,
    games: usize,
    purpose: Purpose,
) -> Result<Number, Diagnostic> {
    let divisor = games.max(1) as i64;
    if pins.value % divisor != 0 {
        let reason =
            format!("is a handicap for the series that its {games} games cannot share evenly");
        return Err(unusable_handicap(source, pins.span, &reason, purpose));
    }
    Ok(Number {
        value: pins.value / divisor,
        span: pins.span,
    })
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
fn games_sharing(row: &Row, handicap: i64) -> Option<usize> {
    if row.layout.shape != Shape::Series {
        return None;
    }
    let mut games = 0;
    let mut scratch: i128 = 0;
    for game in row.parts() {
        games += 1;
        let score = absence::without_mark(row.source, game.span);
        scratch += i128::from(cell::number(row.source, score).ok()?.value);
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
fn unusable_handicap(
    source: &Arc<Source>,
    span: Span,
    reason: &str,
    purpose: Purpose,
) -> Diagnostic {
    let written = clip(source.slice(span));
    let warning = if purpose == Purpose::League {
        let message = format!("`{written}` {reason}, so the league works this bowler's out");
        Diagnostic::new(Code::UnreadCells, source.at(span), message)
    } else {
        let message = format!("`{written}` {reason}, so this bowler gets none");
        Diagnostic::new(Code::NoAverage, source.at(span), message)
    };
    warning.help("write the pins that are added to each game, or leave the cell empty")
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
    fn a_series_handicap_is_shared_by_the_games_that_were_bowled() {
        let sheet = "Name,G1,G2,G3,Series Handicap\nAnn,150,160,170,129\nBob,99,,99,40\n";
        assert_eq!(player_values(sheet, "handicap"), [43, 43, 43, 20, 20]);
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
