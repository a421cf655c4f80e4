//! Faults in how a line of balls is written, in a bowler's words: a mark that the table lacks, a
//! number with two readings, or a game that stops early.
//!
//! A ball that is well written but cannot be bowled is for [`super::ball_faults`].

use std::sync::Arc;

use super::lane::Lane;
use super::words::could_make_word;
use crate::ast::{Balls, BowlerGame, Cell};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Bowling;
use crate::scorecard::bowling::BowlerLine;
use crate::source::{Location, Source, Span};
use crate::syntax::{SIDE_KEYWORDS, is_series_without_equals};
use crate::text::{choices, clip, is_space};

/// A help text lists no more of a table's marks than this.
const MOST_MARKS_LISTED: usize = 24;

/// The keywords whose lines hold free text, and so may hold a colon.
const TEXT_KEYWORDS: [&str; 5] = ["event", "place", "tag", "note", "bowling"];

/// The fault of a character that is no ball, with the likeliest reason why it is there.
pub fn unknown_mark(location: Location, table: &Bowling, entry: &BowlerGame) -> Diagnostic {
    let written = location.text();
    let message = format!("`{}` is not a ball", clip(written));
    let fault = Diagnostic::new(Code::UnknownMark, location.clone(), message);
    if let Some(help) = help_for_other_kind_of_line(entry, &location.source) {
        return fault.help(help);
    }
    if let Some(mark) = lookalike_mark(written, table) {
        let mut fault = fault.did_you_mean(mark);
        if could_make_word(entry, &location.source, location.span, mark) || is_escape(&location) {
            fault.withdraw_fix();
        }
        return fault;
    }
    let mut balls = String::from("a count");
    if !table.marks.is_empty() {
        let marks = table.marks.iter().take(MOST_MARKS_LISTED);
        balls += " or one of ";
        balls += &choices(marks.map(|mark| &mark.name));
    }
    fault.help(format!(
        "under `{}` a ball is {balls}; a split is `(8)`",
        table.origin.name
    ))
}

/// Whether this is a backslash before a quote, without which the line may be read another way.
fn is_escape(location: &Location) -> bool {
    let rest = location.source.text().get(location.span.start()..);
    rest.is_some_and(|rest| {
        rest.starts_with('\\') && rest.trim_start_matches('\\').starts_with('"')
    })
}

/// The table's mark that looks like what is `written`, such as `X` for a Cyrillic `Х`.
fn lookalike_mark<'a>(written: &str, table: &'a Bowling) -> Option<&'a str> {
    match written {
        "×" | "✕" | "Х" | "х" | "Ｘ" | "*" => table.clearing_mark(1),
        "\\" | "⁄" | "／" => table.clearing_mark(2),
        "o" | "O" | "_" | "." => table.miss_mark(),
        _ => None,
    }
}

/// Advice for a line such as `week: 3`, whose keyword takes no colon.
fn help_for_keyword_with_colon(entry: &BowlerGame, source: &Source) -> Option<String> {
    let Balls::Typed(balls) = &entry.balls else {
        return None;
    };
    let name = source.slice(entry.name.as_ref()?.span);
    let mut keywords = SIDE_KEYWORDS.iter().chain(&["week", "league"]);
    if entry.total.is_some() || !keywords.any(|keyword| keyword.eq_ignore_ascii_case(name)) {
        return None;
    }
    Some(format!(
        "the colon makes `{name}` a bowler's name; if it is not, write `{name} {}`",
        clip(source.slice(balls.span))
    ))
}

/// Advice for a line that does not seem to be meant as balls at all.
fn help_for_other_kind_of_line(entry: &BowlerGame, source: &Source) -> Option<String> {
    if let Some(name) = &entry.name
        && let name = name.get(source)
        && let Some((first_word, _)) = name.split_once(is_space)
        && TEXT_KEYWORDS.contains(&first_word.to_lowercase().as_str())
    {
        return Some(format!(
            "the colon makes `{}` a bowler's name; put text that holds a colon in \"quotes\"",
            clip(name)
        ));
    }
    let Balls::Typed(balls) = &entry.balls else {
        return None;
    };
    let text = source.slice(balls.span);
    if let Some(help) = help_for_keyword_with_colon(entry, source) {
        return Some(help);
    }
    if looks_like_scrabble_play(text) {
        return Some(
            "this looks like a Scrabble play; start its game with a `scrabble` line".into(),
        );
    }
    let is_one_word = text.len() > 2 && text.chars().all(char::is_alphabetic);
    if is_one_word && entry.total.is_some() {
        return Some("for a bowler who did not bowl, write `absent` before the `=`".into());
    }
    None
}

/// Gives new advice to the `fault` of a line such as `Ann: 150 160 170`, which lacks only its `=`.
#[cold]
pub fn with_series_advice(fault: Diagnostic, entry: &BowlerGame, line: Span) -> Diagnostic {
    let Balls::Typed(balls) = &entry.balls else {
        return fault;
    };
    let source = fault.location.source.clone();
    let totals = source.slice(balls.span);
    let sum = entry.total.map(|total| total.span);
    let series = balls.span.to(sum.unwrap_or(balls.span));
    if series.end() != line.end() || !is_series_without_equals(totals) {
        return fault;
    }
    let name = entry.name.as_ref().map(|name| source.slice(name.span));
    let label = name.map_or(String::new(), |name| format!("{name}: "));
    let mended = clip(&format!("{label}= {totals}"));
    fault
        .help(format!(
            "if these are the totals of a series, write `{mended}`"
        ))
        .fix_at(series, format!("= {totals}"))
}

/// Whether the text starts like `8D JAUNT`.
fn looks_like_scrabble_play(text: &str) -> bool {
    let mut words = text.split(is_space);
    let square = words.next().unwrap_or_default();
    let word = words.next().unwrap_or_default();
    let letters = word.chars().filter(|letter| letter.is_alphabetic()).count();
    square.contains(char::is_alphabetic) && square.contains(char::is_numeric) && letters > 2
}

/// The fault of a line such as `Ann: 187`.
pub fn lone_number(location: Location, table: &Bowling, entry: &BowlerGame) -> Diagnostic {
    let number = location.text().to_owned();
    let balls = if table.each_digit_is_a_ball() {
        spaced_digits(&number)
    } else {
        number.clone()
    };
    let message = format!("`{number}` could be a game's total or its first balls");
    let fault = Diagnostic::new(Code::AmbiguousRolls, location, message);
    if let Some(help) = help_for_keyword_with_colon(entry, &fault.location.source) {
        return fault.help(help);
    }
    fault
        .help(format!(
            "write `= {number}` for a total, or `{balls},` for balls; other facts go in a `tag` line"
        ))
        .fix(format!("= {number}"))
}

/// Turns `187` into `1 8 7`.
pub fn spaced_digits(number: &str) -> String {
    let digits: Vec<String> = number.chars().map(String::from).collect();
    digits.join(" ")
}

/// The fault of a `10` that is not in a list of counts.
pub fn ambiguous_ten(location: Location, table: &Bowling) -> Diagnostic {
    let strike = table.clearing_mark(1).unwrap_or("(10)");
    let miss = table.miss_mark().unwrap_or(" 0");
    Diagnostic::new(Code::AmbiguousRolls, location, "`10` has two readings here")
        .label("ten pins, or one pin and a miss?")
        .help(format!(
            "write `{strike}` for ten pins, or `1{miss}` for one pin and a miss"
        ))
}

/// The fault of a cell in a ball's column that is not just the `expected` ball of its frame,
/// counted from 0.
pub fn not_one_ball(location: Location, cell: &Cell, expected: usize) -> Diagnostic {
    let frame = cell.frame + 1;
    if cell.ball != Some(expected) {
        let ball = expected + 1;
        let message = format!("ball {ball} of frame {frame} is empty, but a later one is not");
        return Diagnostic::new(Code::ShortFrame, location, message)
            .help("fill in the cell before this one; a miss is `0`");
    }
    let message = format!("this cell of frame {frame} should hold one ball");
    Diagnostic::new(Code::LongFrame, location, message)
        .help("this sheet has a column for each ball; write one count or one mark")
}

/// The fault of a line whose table makes a search run past its limit.
pub fn too_intricate(location: Location) -> Diagnostic {
    let message = "this line has too many readings to search under its table";
    Diagnostic::new(Code::TooLarge, location, message).help(
        "give the table fewer different pin values, or bonuses that do not grow with later balls",
    )
}

/// The warning for a game that stops before its end, with the `lane` as its last ball left it.
pub fn unfinished(
    source: &Arc<Source>,
    entry: &BowlerGame,
    lane: &Lane,
    line: &BowlerLine,
) -> Diagnostic {
    let begun = line.frames.len();
    let frames = lane.table.frames;
    let message = if begun == 0 {
        "this game has no balls yet".into()
    } else if lane.state.frame == frames {
        "this game is still owed a fill ball".into()
    } else if begun > lane.state.frame {
        format!("this game stops in frame {begun} of {frames}")
    } else {
        format!("this game stops after frame {begun} of {frames}")
    };
    let mut help = format!(
        "add the remaining balls; the highest score still possible is {}",
        line.max
    );
    if lane.state.thrown > 0
        && let Some(number) = number_in_last_frame_cell(source, entry)
    {
        help = format!(
            "a spreadsheet drops a leading zero, so `{number}` may have been `0{number}`; \
             otherwise {help}"
        );
    }
    let span = line.frames.last().map_or(line.span, |frame| frame.span);
    Diagnostic::new(Code::UnfinishedGame, source.at(span), message)
        .label(format!("{} so far", line.total))
        .help(help)
}

/// The text of a row's last filled cell, if that is in a frame's column and is a number.
fn number_in_last_frame_cell(source: &Source, entry: &BowlerGame) -> Option<String> {
    let Balls::Cells(cells) = &entry.balls else {
        return None;
    };
    let cell = cells.last()?.cell;
    let text = clip(source.slice(cell.span));
    (cell.ball.is_none() && text.parse::<u32>().is_ok()).then_some(text)
}
