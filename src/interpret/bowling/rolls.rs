//! Looks the symbols of a line up in the table, to make a list of rolls.
//!
//! The longest mark of the table that starts at a symbol wins, so under five-pin `H2` is one roll
//! and `S8` is two. A symbol that starts no mark is the count or the split that the grammar took
//! it for, or else it is no ball at all.

use crate::ast::{Symbol, SymbolKind, Symbols, WrittenBalls};
use crate::rules::Bowling;
use crate::rules::bowling::Throw;
use crate::source::{Source, Span};

/// A written ball whose meaning is known, though it has not met any pins yet.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub span: Span,
    pub throw: Throw,
    /// Whether it is written as a split.
    pub split: bool,
    /// Which word of the line it is in, from 0.
    pub word: u32,
    /// Which frame it is written in, from 0. Until the line is grouped, only bars end a frame.
    pub frame: u32,
}

impl Roll {
    /// A roll that has no place on its line yet.
    pub fn new(span: Span, throw: Throw) -> Self {
        Self {
            span,
            throw,
            split: false,
            word: 0,
            frame: 0,
        }
    }
}

/// What a line is like as a whole, which decides how its rolls fall into frames.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineShape {
    pub words: u32,
    pub has_bars: bool,
    pub has_strike: bool,
    /// Whether a `1` is followed by a `0` anywhere, so that a word may be `10`.
    pub may_have_ten: bool,
}

/// A symbol that is neither a count nor the start of one of the table's marks.
#[derive(Clone, Copy, Debug)]
pub struct UnknownMark(pub Span);

/// Appends the rolls of `balls` to `rolls`.
pub fn read(
    balls: &WrittenBalls,
    source: &Source,
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Result<LineShape, UnknownMark> {
    rolls.reserve(balls.span.len());
    let first = rolls.len();
    let mut has_bars = false;
    if read_simple(balls, source, table, rolls).is_none() {
        rolls.truncate(first);
        has_bars = read_any(balls, source, table, rolls)?;
    }
    let own_rolls = &rolls[first..];
    Ok(LineShape {
        words: own_rolls.last().map_or(0, |last| last.word + 1),
        has_bars,
        has_strike: own_rolls.iter().any(|roll| roll.throw.is_strike()),
        may_have_ten: has_ten(source.slice(balls.span)),
    })
}

/// Whether `10` stands in the text. Few lines have a zero at all, and that is quick to see.
fn has_ten(text: &str) -> bool {
    memchr::memchr(b'0', text.as_bytes()).is_some() && text.contains("10")
}

/// Reads the commonest kind of line, in which each ball is one character that the table knows at
/// a glance and there are no bars or commas. It gives up on any other.
#[inline(never)]
fn read_simple(
    balls: &WrittenBalls,
    source: &Source,
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Option<()> {
    let bytes = source.text().as_bytes();
    let mut words = 0;
    for symbol in balls.plain_symbols(source)? {
        let throw = table.simple(bytes[symbol.span.start()])?;
        words += u32::from(symbol.opens_word);
        rolls.push(Roll {
            word: words - 1,
            ..Roll::new(symbol.span, throw)
        });
    }
    Some(())
}

/// Reads a line of any kind, and tells whether it has bars.
#[inline(never)]
fn read_any(
    balls: &WrittenBalls,
    source: &Source,
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Result<bool, UnknownMark> {
    let mut has_bars = false;
    let mut words = 0;
    let mut frame = 0;
    let mut words_before_frame = 0;
    let mut symbols = balls.symbols(source);
    while let Some(symbol) = symbols.next() {
        let text = source.slice(symbol.span.to(balls.span));
        let roll = match symbol.kind {
            SymbolKind::Comma => continue,
            SymbolKind::Bar => {
                has_bars = true;
                if words > words_before_frame {
                    frame += 1;
                    words_before_frame = words;
                }
                continue;
            }
            SymbolKind::Mark if is_split_after_count(symbol, source, text, table) => {
                if let Some(last) = rolls.last_mut() {
                    last.split = true;
                    last.span = last.span.to(symbol.span);
                }
                continue;
            }
            _ => look_up(symbol, symbols.clone(), text, table)?,
        };
        symbols.skip_to(roll.span.end());
        if table.fouled_pins_count && !symbol.opens_word && join_foul(rolls, roll) {
            continue;
        }
        words += u32::from(symbol.opens_word);
        rolls.push(Roll {
            word: words - 1,
            frame,
            ..roll
        });
    }
    Ok(has_bars)
}

/// Whether `symbol` is the `s` of `8s/`, and starts no mark of the table. `text` starts with it.
fn is_split_after_count(symbol: Symbol, source: &Source, text: &str, table: &Bowling) -> bool {
    let before = &source.text()[..symbol.span.start()];
    text.starts_with(['s', 'S'])
        && !symbol.opens_word
        && before.ends_with(|last: char| last.is_ascii_digit())
        && table.mark_at(text).is_none()
}

/// The roll that starts at `symbol`. `text` runs from there to the end of the balls.
fn look_up(
    symbol: Symbol,
    following: Symbols,
    text: &str,
    table: &Bowling,
) -> Result<Roll, UnknownMark> {
    if let [byte] = text.as_bytes()[..symbol.span.len()]
        && let Some(throw) = table.simple(byte)
    {
        return Ok(Roll::new(symbol.span, throw));
    }
    if let Some(mark) = table.mark_at(text) {
        return Ok(Roll::new(symbol.span.part(0..mark.length), mark.throw));
    }
    let (count, split) = match symbol.kind {
        SymbolKind::Digit(count) => (count, false),
        SymbolKind::BracketedSplit(count)
        | SymbolKind::LetteredSplit(count)
        | SymbolKind::CircledSplit(count) => (count, true),
        SymbolKind::Mark | SymbolKind::Comma | SymbolKind::Bar => {
            return Err(UnknownMark(symbol.span));
        }
    };
    let mut roll = Roll::new(symbol.span, Throw::count(count));
    roll.split = split;
    let ends_in_digit = matches!(
        symbol.kind,
        SymbolKind::Digit(_) | SymbolKind::LetteredSplit(_)
    );
    if ends_in_digit && !table.each_digit_is_a_ball() {
        append_digits(&mut roll, following);
    }
    Ok(roll)
}

/// Makes the digits that come straight after a count a part of it, as in five-pin's `13`.
/// A count that is too large to hold is still more than any rack.
fn append_digits(roll: &mut Roll, following: Symbols) {
    for symbol in following.take_while(Symbol::continues_word) {
        let SymbolKind::Digit(digit) = symbol.kind else {
            return;
        };
        roll.throw.count = roll.throw.count.saturating_mul(10).saturating_add(digit);
        roll.span = roll.span.to(symbol.span);
    }
}

/// Makes `5F` one fouled ball, and says whether it did. A ball can only be fouled once.
fn join_foul(rolls: &mut [Roll], next: Roll) -> bool {
    match rolls.last_mut() {
        Some(last) if next.throw.foul && !last.throw.foul => {
            last.throw.foul = true;
            last.span = last.span.to(next.span);
            true
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{table, written};
    use super::*;

    fn rolls_of(table_name: &str, text: &str) -> Result<Vec<Roll>, UnknownMark> {
        let (source, balls) = written(text);
        let mut rolls = Vec::new();
        read(&balls, &source, &table(table_name), &mut rolls)?;
        Ok(rolls)
    }

    fn texts<'a>(table_name: &str, text: &'a str) -> Vec<&'a str> {
        let rolls = rolls_of(table_name, text).unwrap();
        rolls.iter().map(|roll| &text[roll.span.range()]).collect()
    }

    #[test]
    fn each_digit_is_a_ball_in_tenpin() {
        assert_eq!(texts("tenpin", "81 S72"), ["8", "1", "S7", "2"]);
    }

    #[test]
    fn a_run_of_digits_is_one_ball_in_five_pin() {
        assert_eq!(texts("five-pin", "13 2,10"), ["13", "2", "10"]);
    }

    #[test]
    fn the_longest_mark_wins() {
        assert_eq!(
            texts("five-pin", "X H25 c/o/"),
            ["X", "H2", "5", "c/o", "/"]
        );
    }

    #[test]
    fn a_mark_wins_over_a_split() {
        assert_eq!(texts("five-pin", "S5 HS10"), ["S", "5", "HS", "10"]);
    }

    #[test]
    fn a_foul_joins_the_ball_before_it_in_its_word() {
        assert_eq!(texts("five-pin", "5FF 5 F"), ["5F", "F", "5", "F"]);
    }

    #[test]
    fn every_split_keeps_its_count() {
        for text in ["(8)", "S8", "⑧"] {
            let roll = rolls_of("tenpin", text).unwrap()[0];
            assert!(roll.split, "{text}");
            assert_eq!(roll.throw.count, 8, "{text}");
        }
    }

    #[test]
    fn a_run_of_bars_ends_one_frame() {
        let rolls = rolls_of("tenpin", "| X || 7 / |").unwrap();
        let frames: Vec<u32> = rolls.iter().map(|roll| roll.frame).collect();
        assert_eq!(frames, [0, 1, 1]);
    }

    #[test]
    fn an_unknown_mark_is_named_by_its_span() {
        let UnknownMark(span) = rolls_of("tenpin", "X 7é").unwrap_err();
        assert_eq!(span, Span::new(3, 5));
    }
}
