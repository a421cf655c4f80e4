//! Roll notation: turns the pairs of the grammar's `balls` and `cell` rules into symbols.
//!
//! The `.game` reader and the sheet reader both come here, so `7/` is the same wherever it stands.

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::{GameParser, Rule};
use crate::ast::{Cell, FilledCell, Symbol, SymbolKind, WrittenBalls};
use crate::source::{Source, Span};

/// The balls of a `balls` pair, which stands at `span` in the source.
pub(super) fn read_balls(pair: Pair<Rule>, span: Span) -> WrittenBalls {
    let offset = span.start() - pair.as_span().start();
    WrittenBalls::new(span, symbols(pair.into_inner(), offset))
}

/// The balls in one cell of a sheet.
pub fn read_cell(source: &Source, span: Span) -> WrittenBalls {
    let text = source.slice(span);
    if is_plain(text) {
        return WrittenBalls::plain(span);
    }
    // The rule matches any text.
    let parts = GameParser::parse(Rule::cell, text);
    let listed = parts.map(|parts| symbols(parts, span.start()));
    WrittenBalls::new(span, listed.unwrap_or_default())
}

/// The balls in each of a row's cells.
pub fn read_cells(source: &Source, cells: &[Cell]) -> Box<[FilledCell]> {
    // A call of the parser costs far more than a cell does, so the row is first tried as a whole.
    let mut row = String::with_capacity(4 * cells.len());
    for cell in cells {
        row.push('|');
        row.push_str(source.slice(cell.span));
    }
    let all_plain = is_plain(&row);

    let mut filled = Vec::with_capacity(cells.len());
    for &cell in cells {
        let balls = if all_plain {
            WrittenBalls::plain(cell.span)
        } else {
            read_cell(source, cell.span)
        };
        filled.push(FilledCell { cell, balls });
    }
    filled.into()
}

/// Whether the grammar's shortcut matches all of the text.
fn is_plain(text: &str) -> bool {
    GameParser::parse(Rule::plain_balls, text).is_ok_and(|pairs| pairs.as_str().len() == text.len())
}

/// The symbols of some words, commas and bars, whose text starts at `offset` in the source.
fn symbols(parts: Pairs<Rule>, offset: usize) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(parts.as_str().len());
    for part in parts {
        if matches!(part.as_rule(), Rule::comma | Rule::bar) {
            symbols.push(symbol(&part, offset));
            continue;
        }
        for (index, ball) in part.into_inner().enumerate() {
            symbols.push(Symbol {
                opens_word: index == 0,
                ..symbol(&ball, offset)
            });
        }
    }
    symbols
}

fn symbol(pair: &Pair<Rule>, offset: usize) -> Symbol {
    let span = pair.as_span();
    let text = span.as_str();
    let kind = match pair.as_rule() {
        Rule::count => SymbolKind::Digit(value_of_digits(text)),
        Rule::bracketed_split => SymbolKind::BracketedSplit(value_of_digits(text)),
        Rule::lettered_split => SymbolKind::LetteredSplit(value_of_digits(text)),
        Rule::circled => circled_split(text, '①'),
        Rule::black_circled => circled_split(text, '❶'),
        Rule::sans_circled => circled_split(text, '➀'),
        Rule::black_sans_circled => circled_split(text, '➊'),
        Rule::comma => SymbolKind::Comma,
        Rule::bar => SymbolKind::Bar,
        _ => SymbolKind::Mark,
    };
    Symbol {
        kind,
        span: Span::new(offset + span.start(), offset + span.end()),
        opens_word: false,
    }
}

/// The number in `8`, `S8` or `(8)`. One that is too large to hold is still more than any rack.
fn value_of_digits(text: &str) -> u32 {
    let digits = text.trim_matches(|character: char| !character.is_ascii_digit());
    digits.parse().unwrap_or(u32::MAX)
}

/// Unicode has each style of circled number in order, starting from its `one`.
fn circled_split(text: &str, one: char) -> SymbolKind {
    let circled = text.chars().next().unwrap_or(one);
    SymbolKind::CircledSplit(u32::from(circled) - u32::from(one) + 1)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::ast::BallsPart;

    fn source(text: &str) -> Arc<Source> {
        Source::new("test".into(), text.into(), 1)
    }

    /// The balls that the general rule finds at the start of the source.
    fn general(source: &Source) -> WrittenBalls {
        let mut pairs = GameParser::parse(Rule::balls, source.text()).unwrap();
        let pair = pairs.next().unwrap();
        let span = Span::new(0, pair.as_span().end());
        read_balls(pair, span)
    }

    /// Each symbol as `text:kind`, with `^` before one that opens a word.
    fn describe(source: &Source, symbols: impl Iterator<Item = Symbol>) -> String {
        let mut described = Vec::new();
        for symbol in symbols {
            let opening = if symbol.opens_word { "^" } else { "" };
            let text = source.slice(symbol.span);
            described.push(format!("{opening}{text}:{:?}", symbol.kind));
        }
        described.join(" ")
    }

    #[test]
    fn each_notation_has_its_symbols() {
        let notations = [
            ("X 7/", "^X:Mark ^7:Digit(7) /:Mark"),
            ("10,7", "^1:Digit(1) 0:Digit(0) ,:Comma ^7:Digit(7)"),
            ("|9 -|", "|:Bar ^9:Digit(9) ^-:Mark |:Bar"),
            ("(8)/", "^(8):BracketedSplit(8) /:Mark"),
            ("(13)", "^(13):BracketedSplit(13)"),
            ("(9999999999)", "^(9999999999):BracketedSplit(4294967295)"),
            ("(8", "^(:Mark 8:Digit(8)"),
            ("S81", "^S8:LetteredSplit(8) 1:Digit(1)"),
            ("s7 S", "^s7:LetteredSplit(7) ^S:Mark"),
            ("⑧⑳", "^⑧:CircledSplit(8) ⑳:CircledSplit(20)"),
            ("❼", "^❼:CircledSplit(7)"),
            ("➅", "^➅:CircledSplit(6)"),
            ("➓", "^➓:CircledSplit(10)"),
            ("C/O", "^C:Mark /:Mark O:Mark"),
            ("9–\u{A0}×", "^9:Digit(9) –:Mark ^×:Mark"),
            ("X = 10", "^X:Mark"),
            ("X # 7/", "^X:Mark"),
        ];
        for (text, expected) in notations {
            let source = source(text);
            let found = describe(&source, general(&source).symbols(&source));
            assert_eq!(found, expected, "{text}");
        }
    }

    #[test]
    fn a_cell_has_no_total_and_no_comment() {
        let source = source("X= #\n");
        let balls = read_cell(&source, Span::new(0, 5));
        let found = describe(&source, balls.symbols(&source));
        assert_eq!(found, "^X:Mark =:Mark ^#:Mark \n:Mark");
    }

    #[test]
    fn a_mark_that_ends_inside_a_split_leaves_its_digit() {
        for mark in ["S", "HS"] {
            let source = source(&format!("{mark}2 X"));
            let balls = general(&source);
            let mut symbols = balls.symbols(&source);
            symbols.next();
            symbols.skip_to(mark.len());
            assert_eq!(describe(&source, symbols), "2:Digit(2) ^X:Mark", "{mark}");
        }
    }

    #[test]
    fn symbols_fall_into_words() {
        let source = source("(8)/,X |");
        let parts: Vec<BallsPart> = general(&source).parts(&source).collect();
        let expected = [
            BallsPart::Word(Span::new(0, 4)),
            BallsPart::Comma,
            BallsPart::Word(Span::new(5, 6)),
            BallsPart::Bar,
        ];
        assert_eq!(parts, expected);
    }

    #[test]
    fn a_typical_line_takes_the_shortcut() {
        assert!(is_plain("X 7/ 9- x, F8 | g6 X81"));
    }

    proptest! {
        #![proptest_config(Config {
            cases: 500,
            rng_seed: RngSeed::Fixed(2026),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn the_shortcut_gives_the_symbols_of_the_general_rule(
            text in "[-/0-9Xx|]([-/0-9Xx|, ]{1,3}|[ -~]|[Ss(][0-9]\\)?|⑧){0,12}"
        ) {
            let source = source(&text);
            let matched = GameParser::parse(Rule::plain_balls, &text).map_or("", |pairs| pairs.as_str());
            let plain = WrittenBalls::plain(Span::new(0, matched.len()));
            let quick: Vec<Symbol> = plain.symbols(&source).collect();

            let balls = general(&source);
            let covered = balls.symbols(&source).take_while(|symbol| symbol.span.start() < matched.len());
            prop_assert_eq!(quick, covered.collect::<Vec<_>>());
        }

        #[test]
        fn a_row_gives_the_symbols_of_its_cells(
            first in "[-/0-9XFS ]{1,3}",
            second in "[-/0-9X(), ]{1,3}",
        ) {
            let source = source(&format!("{first}{second}"));
            let spans = [Span::new(0, first.len()), Span::new(first.len(), source.text().len())];
            let cells = spans.map(|span| Cell { span, frame: 0, ball: None });
            for FilledCell { cell, balls } in read_cells(&source, &cells) {
                let parts = GameParser::parse(Rule::cell, source.slice(cell.span)).unwrap();
                let found: Vec<Symbol> = balls.symbols(&source).collect();
                prop_assert_eq!(found, symbols(parts, cell.span.start()));
            }
        }
    }
}
