//! Faults in how a line of balls is written or totalled, in a bowler's words.

use std::sync::Arc;

use super::lane::Lane;
use super::shown;
use crate::ast::{Balls, Cell, Entry, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Bowling;
use crate::scorecard::Profile;
use crate::scorecard::bowling::BowlerLine;
use crate::source::{Location, Source};
use crate::text::{choices, clip, is_space};

pub fn unknown_mark(location: Location, table: &Bowling, entry: &Entry) -> Diagnostic {
    let written = location.text().to_owned();
    let fault = Diagnostic::new(
        Code::UnknownMark,
        location.clone(),
        format!("`{}` is not a ball", clip(&written)),
    );
    let meant = match written.as_str() {
        "×" | "✕" | "Х" | "х" | "Ｘ" | "*" => table.clearing_mark(1),
        "\\" | "⁄" | "／" => table.clearing_mark(2),
        "o" | "O" | "_" | "." => table.miss_mark(),
        _ => None,
    };
    let name = entry
        .name
        .as_ref()
        .map(|name| name.get(&location.source))
        .unwrap_or_default();
    let first_word = name
        .split(is_space)
        .next()
        .unwrap_or_default()
        .to_lowercase();
    match meant {
        _ if name.contains(is_space)
            && matches!(
                first_word.as_str(),
                "event" | "place" | "tag" | "note" | "bowling"
            ) =>
        {
            fault.help(format!(
                "the colon makes `{}` a bowler's name; put text that holds a colon in \"quotes\"",
                clip(name)
            ))
        }
        _ if matches!(&entry.balls, Balls::Typed(balls) if is_scrabble_play(location.source.slice(balls.span))) => {
            fault.help("this looks like a Scrabble play; start its game with a `scrabble` line")
        }
        _ if matches!(&entry.balls, Balls::Typed(balls) if location.source.slice(balls.span).chars().all(char::is_alphabetic) && balls.span.len() > 2)
            && entry.total.is_some() =>
        {
            fault.help("for a bowler who did not bowl, write `absent` before the `=`")
        }
        Some(mark) => fault.did_you_mean(mark),
        None => {
            let marks = choices(table.marks.iter().take(24).map(|mark| &mark.name));
            let marks = if marks.is_empty() {
                marks
            } else {
                format!(" or one of {marks}")
            };
            fault.help(format!(
                "under `{}` a ball is a count{marks}; a split is `(8)`",
                table.origin.name
            ))
        }
    }
}

fn is_scrabble_play(text: &str) -> bool {
    let mut words = text.split(is_space);
    let (square, word) = (
        words.next().unwrap_or_default(),
        words.next().unwrap_or_default(),
    );
    square.contains(char::is_alphabetic)
        && square.contains(char::is_numeric)
        && word.chars().filter(|c| c.is_alphabetic()).count() > 2
}

pub fn lone_number(location: Location, table: &Bowling) -> Diagnostic {
    let number = location.text().to_owned();
    let balls = if !table.each_digit_is_a_ball() {
        number.clone()
    } else {
        number
            .chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(" ")
    };
    Diagnostic::new(
        Code::AmbiguousRolls,
        location,
        format!("`{number}` could be a game's total or its first balls"),
    )
    .help(format!(
        "write `= {number}` for a total, or `{balls},` for balls; other facts go in a `tag` line"
    ))
    .fix(format!("= {number}"))
}

pub fn ambiguous_ten(location: Location, table: &Bowling) -> Diagnostic {
    let (strike, miss) = (
        table.clearing_mark(1).unwrap_or("(10)"),
        table.miss_mark().unwrap_or(" 0"),
    );
    Diagnostic::new(Code::AmbiguousRolls, location, "`10` has two readings here")
        .label("ten pins, or one pin and a miss?")
        .help(format!(
            "write `{strike}` for ten pins, or `1{miss}` for one pin and a miss"
        ))
}

pub fn not_one_ball(location: Location, cell: &Cell, expected: usize) -> Diagnostic {
    let frame = cell.frame + 1;
    if cell.ball != Some(expected) {
        let message = format!(
            "ball {} of frame {frame} is empty, but a later one is not",
            expected + 1
        );
        return Diagnostic::new(Code::ShortFrame, location, message)
            .help("fill in the cell before this one; a miss is `0`");
    }
    Diagnostic::new(
        Code::LongFrame,
        location,
        format!("this cell of frame {frame} should hold one ball"),
    )
    .help("this sheet has a column for each ball; write one count or one mark")
}

pub fn too_intricate(location: Location) -> Diagnostic {
    Diagnostic::new(
        Code::TooLarge,
        location,
        "this line has too many readings to search under its table",
    )
    .help("give the table fewer different pin values, or bonuses that do not grow with later balls")
}

pub fn unfinished(
    source: &Arc<Source>,
    entry: &Entry,
    lane: &Lane,
    line: &BowlerLine,
) -> Diagnostic {
    let last = match &entry.balls {
        Balls::Cells(cells) => cells
            .last()
            .map(|filled| filled.cell)
            .filter(|cell| cell.ball.is_none() && lane.state.thrown > 0),
        _ => None,
    };
    let digits = last
        .map(|cell| shown(source, cell.span))
        .filter(|text| text.parse::<u32>().is_ok());
    let zero = digits.map(|text| {
        format!(
            "a spreadsheet drops a leading zero, so `{text}` may have been `0{text}`; otherwise "
        )
    });
    let message = match line.frames.len() {
        0 => "this game has no balls yet".into(),
        _ if lane.state.frame == lane.table.frames => "this game is still owed a fill ball".into(),
        frames if frames > lane.state.frame => {
            format!("this game stops in frame {frames} of {}", lane.table.frames)
        }
        frames => format!(
            "this game stops after frame {frames} of {}",
            lane.table.frames
        ),
    };
    Diagnostic::new(
        Code::UnfinishedGame,
        source.at(line.frames.last().map_or(line.span, |frame| frame.span)),
        message,
    )
    .label(format!("{} so far", line.total))
    .help(format!(
        "{}add the remaining balls; the highest score still possible is {}",
        zero.unwrap_or_default(),
        line.max
    ))
}

pub fn wrong_total(
    source: &Arc<Source>,
    line: &BowlerLine,
    frame: Option<usize>,
    written: Number,
) -> Diagnostic {
    let fault = |message| Diagnostic::new(Code::WrongTotal, source.at(written.span), message);
    let (fault, computed) = match frame.map(|index| (index, line.frames.get(index))) {
        Some((index, None)) => {
            return fault(format!(
                "there is a total for frame {}, which has no balls",
                index + 1
            ))
            .help("remove it, or add the frame");
        }
        Some((index, Some(frame))) => {
            let before = index
                .checked_sub(1)
                .map_or(0, |before| line.frames[before].total);
            let fault = fault(format!(
                "the total after frame {} is {}, not {}",
                index + 1,
                frame.total,
                written.value
            ));
            (
                fault.also(
                    source.at(frame.span),
                    format!("adds {} to {before}", frame.total - before),
                ),
                frame.total,
            )
        }
        None => {
            let running: Vec<String> = line
                .frames
                .iter()
                .map(|frame| frame.total.to_string())
                .collect();
            let so_far = if line.finished { "" } else { " so far" };
            let fault = fault(format!(
                "these balls score {}{so_far}, not {}",
                line.total, written.value
            ));
            (
                fault.detail(format!("by frame: {}", running.join(" "))),
                line.total,
            )
        }
    };
    fault
        .off_by(written.value - computed)
        .help(format!("write `{computed}`, or correct the balls"))
        .fix(computed.to_string())
}

/// A bowler who misses a handicap or a team, for want of a `player` line or by a slip for `meant`.
pub fn undescribed(
    location: Location,
    name: Option<&str>,
    needs_average: bool,
    meant: Option<&Profile>,
) -> Diagnostic {
    let Some(name) = name.map(clip) else {
        return Diagnostic::new(
            Code::NoAverage,
            location,
            "this line has no name, so it gets no handicap",
        )
        .help("start it with a name, as in `Ann:`, and add `player Ann average 150` above");
    };
    let quoted = if name.contains(is_space) {
        format!("\"{name}\"")
    } else {
        name.clone()
    };
    let (code, message, lines) = match meant {
        Some(meant) if !needs_average => (
            Code::SimilarNames,
            format!(
                "{name} has no team or handicap, but is much like {}",
                clip(&meant.name)
            ),
            format!("`player {quoted} handicap 0`"),
        ),
        _ => (
            Code::NoAverage,
            format!("{name} has no average, and so no handicap"),
            format!("`player {quoted} average 150` or `player {quoted} handicap 0`"),
        ),
    };
    let add = format!("above the game's first line of balls, add {lines}");
    Diagnostic::new(code, location, message).help(match meant {
        Some(meant) => {
            format!(
                "write `{}` if they are one person; if not, {add}",
                clip(&meant.name)
            )
        }
        None => add,
    })
}
