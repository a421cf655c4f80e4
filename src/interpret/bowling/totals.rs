//! Checks the figures that a bowler wrote down: running totals, a game's total and a series' sum.
//!
//! A wrong figure is reported and noted on the line. The computed result stands.

use std::sync::Arc;

use crate::ast::{BowlerGame, Number, SeriesGame, WrittenSeries};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::scorecard::bowling::{BowlerLine, BowlingCard, Miswritten};
use crate::source::Source;
use crate::text::{clip, counted};

/// With fewer games than this before it, a total that equals their sum is too likely to be chance.
const FEWEST_SUMMED: usize = 3;

/// The fault of the first written total that the line's balls do not bear out.
#[inline]
pub fn check_written(
    source: &Arc<Source>,
    entry: &BowlerGame,
    line: &mut BowlerLine,
) -> Option<Diagnostic> {
    let (frame, written) = first_wrong(entry, line)?;
    note_miswritten(line, frame, written);
    Some(match frame {
        Some(frame) => wrong_running_total(source, line, frame, written),
        None => wrong_game_total(source, line, written),
    })
}

/// That total, with its frame if it is a running total.
#[inline]
pub fn first_wrong(entry: &BowlerGame, line: &BowlerLine) -> Option<(Option<usize>, Number)> {
    for &(frame, written) in &entry.running {
        let computed = line.frames.get(frame).map(|frame| frame.total);
        if computed != Some(written.value) {
            return Some((Some(frame), written));
        }
    }
    let written = entry.total.filter(|total| total.value != line.total)?;
    Some((None, written))
}

/// The fault of a total that is above the `highest` score of the table.
pub fn check_possible(
    source: &Arc<Source>,
    total: Number,
    highest: i64,
    line: &mut BowlerLine,
) -> Option<Diagnostic> {
    if total.value <= highest {
        return None;
    }
    note_miswritten(line, None, total);
    let fault = wrong_total(source, total, format!("no game can score {}", total.value))
        .label(format!("the highest is {highest}"))
        .help("write each game's scratch total, and no sum, as in `Ann: = 150 160 170`");
    Some(fault)
}

/// The fault of a written sum of the card's last `games` lines. A series that has lost a line to
/// an error is not checked.
pub fn check_series(
    source: &Arc<Source>,
    card: &mut BowlingCard,
    games: usize,
    written: Number,
) -> Option<Diagnostic> {
    let first = card.lines.len().checked_sub(games)?;
    let mut totals = Vec::with_capacity(games);
    for line in &card.lines[first..] {
        totals.push(line.as_ref()?.total);
    }
    let sum: i64 = totals.iter().sum();
    if sum == written.value {
        return None;
    }
    if let Some(Some(last)) = card.lines.last_mut() {
        last.miswritten_series = Some(written.value);
    }
    let terms: Vec<String> = totals.iter().map(i64::to_string).collect();
    let games = counted(games, "game");
    let message = format!("the {games} here make {sum}, not {}", written.value);
    let help = format!("write `{sum}`, or correct a game; the series is scratch");
    let fault = wrong_total(source, written, message)
        .label(format!("{} = {sum}", clip(&terms.join(" + "))))
        .help(help)
        .fix(sum.to_string());
    Some(fault)
}

/// The warning for a series such as `= 90 100 95 285`, whose last game may be meant as its sum.
pub fn sum_as_game(source: &Arc<Source>, series: &WrittenSeries) -> Option<Diagnostic> {
    let [earlier @ .., SeriesGame::Total(last)] = &series.games[..] else {
        return None;
    };
    let totals = earlier.iter().filter_map(|game| match game {
        SeriesGame::Total(total) if total.value > 0 => Some(total.value),
        _ => None,
    });
    if totals.clone().count() < FEWEST_SUMMED || totals.fold(0, i64::saturating_add) != last.value {
        return None;
    }
    let message = format!(
        "{} is the sum of the games before it, but is scored as one more game",
        last.value
    );
    let warning = wrong_total(source, *last, message)
        .severity(Severity::Warning)
        .help("remove it if it is their sum; if it is a game, give it a line of its own");
    Some(warning)
}

fn note_miswritten(line: &mut BowlerLine, frame: Option<usize>, written: Number) {
    line.miswritten = Some(Miswritten {
        frame,
        value: written.value,
    });
}

/// The fault of the running total of the frame at `index`.
fn wrong_running_total(
    source: &Arc<Source>,
    line: &BowlerLine,
    index: usize,
    written: Number,
) -> Diagnostic {
    let number = index + 1;
    let Some(frame) = line.frames.get(index) else {
        let message = format!("there is a total for frame {number}, which has no balls");
        return wrong_total(source, written, message).help("remove it, or add the frame");
    };
    let before = line.frames[..index].last().map_or(0, |frame| frame.total);
    let message = format!(
        "the total after frame {number} is {}, not {}",
        frame.total, written.value
    );
    let gain = format!("adds {} to {before}", frame.total - before);
    let fault = wrong_total(source, written, message).also(source.at(frame.span), gain);
    with_correction(fault, written, frame.total)
}

fn wrong_game_total(source: &Arc<Source>, line: &BowlerLine, written: Number) -> Diagnostic {
    let so_far = if line.finished { "" } else { " so far" };
    let message = format!(
        "these balls score {}{so_far}, not {}",
        line.total, written.value
    );
    let running: Vec<String> = line
        .frames
        .iter()
        .map(|frame| frame.total.to_string())
        .collect();
    let detail = format!("by frame: {}", running.join(" "));
    let fault = wrong_total(source, written, message).detail(detail);
    with_correction(fault, written, line.total)
}

fn wrong_total(source: &Arc<Source>, written: Number, message: String) -> Diagnostic {
    Diagnostic::new(Code::WrongTotal, source.at(written.span), message)
}

fn with_correction(fault: Diagnostic, written: Number, computed: i64) -> Diagnostic {
    fault
        .off_by(written.value - computed)
        .help(format!("write `{computed}`, or correct the balls"))
        .fix(computed.to_string())
}
