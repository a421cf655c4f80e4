//! A multiplier table as scoring uses it, and the reading of a grid that is drawn in its symbols.

use std::sync::Arc;

use crate::ast::{Node, Row};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Grid;
use crate::rules::table::Origin;
use crate::source::{Location, Source};
use crate::syntax::read_premium_label;
use crate::text::{choices, clip};

/// The help for an unknown symbol names no more known ones than this.
const MOST_SYMBOLS_LISTED: usize = 20;

/// What one kind of premium square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    /// The character that draws it in a grid.
    pub symbol: char,
    /// How many times the tile on the square counts.
    pub letter: i64,
    /// How many times a word through the square counts.
    pub word: i64,
    /// The square counts on every turn, and not only on the turn that covers it.
    pub lasts: bool,
}

impl Multiplier {
    /// The square's label as on a printed board, such as `2W` or `3L`.
    pub fn label(self) -> String {
        let mut label = String::new();
        if self.letter != 1 {
            label += &format!("{}L", self.letter);
        }
        if self.word != 1 {
            label += &format!("{}W", self.word);
        }
        label
    }

    /// The square's name in words, such as `double word` or `triple letter`.
    pub fn describe(self) -> String {
        let mut parts = Vec::new();
        if self.letter != 1 {
            parts.push(format!("{} letter", factor_in_words(self.letter)));
        }
        if self.word != 1 {
            parts.push(format!("{} word", factor_in_words(self.word)));
        }
        if parts.is_empty() {
            return "plain square".into();
        }
        parts.join(" and ")
    }
}

fn factor_in_words(factor: i64) -> String {
    match factor {
        2 => "double".into(),
        3 => "triple".into(),
        4 => "quadruple".into(),
        _ => format!("{factor}-fold"),
    }
}

/// The squares of a board. A plain square is `None`.
pub type MultiplierGrid = Grid<Option<Multiplier>>;

/// The kinds of premium square, and perhaps a board of them.
#[derive(Debug)]
pub struct Multipliers {
    pub origin: Origin,
    /// The word multipliers of one word add up, instead of multiplying.
    pub adds: bool,
    pub symbols: Vec<Multiplier>,
    /// The board of a game that draws none of its own.
    pub grid: Option<Arc<MultiplierGrid>>,
}

impl Multipliers {
    /// The grid that `rows` draw with this table's symbols.
    pub fn read_grid(
        &self,
        source: &Arc<Source>,
        opening: &Location,
        rows: &[Node<Row>],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<MultiplierGrid> {
        let read_square = |text: &str, span| {
            self.multiplier(text)
                .ok_or_else(|| self.unknown_multiplier(text, source.at(span)))
        };
        let respell = |text: &str| self.symbol_labelled(text);
        Grid::read(source, opening, rows, faults, read_square, respell)
    }

    /// The symbol of the square that a label such as `TW` or `2L` names.
    fn symbol_labelled(&self, text: &str) -> Option<char> {
        let label = read_premium_label(text)?;
        let mut symbols = self.symbols.iter();
        let found = symbols.find(|known| known.letter == label.letter && known.word == label.word);
        found.map(|known| known.symbol)
    }

    /// The squares of one row that is written a character a square, as in `.D..d`. A space is a
    /// plain square too.
    #[cfg(feature = "cli")]
    pub fn read_row(&self, row: &Location) -> Result<Vec<Option<Multiplier>>, Diagnostic> {
        let mut squares = Vec::new();
        for (offset, symbol) in row.text().char_indices() {
            if symbol == '.' || symbol.is_whitespace() {
                squares.push(None);
                continue;
            }
            let place = row
                .source
                .at(row.span.part(offset..offset + symbol.len_utf8()));
            match self.multiplier(place.text()) {
                Some(multiplier) => squares.push(Some(multiplier)),
                None => return Err(self.unknown_multiplier(place.text(), place.clone())),
            }
        }
        Ok(squares)
    }

    /// The multiplier whose symbol is all of `text`.
    fn multiplier(&self, text: &str) -> Option<Multiplier> {
        let symbol: char = text.parse().ok()?;
        let found = self.symbols.iter().find(|known| known.symbol == symbol);
        found.copied()
    }

    fn unknown_multiplier(&self, text: &str, location: Location) -> Diagnostic {
        let listed = self.symbols.iter().take(MOST_SYMBOLS_LISTED);
        let mut known: Vec<String> = listed.map(|known| known.symbol.to_string()).collect();
        known.push(".".into());
        let message = format!("`{}` is not a multiplier", clip(text));
        let help = format!(
            "under `{}` a square is {}",
            self.origin.name,
            choices(known)
        );
        Diagnostic::new(Code::UnknownMultiplier, location, message).help(help)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(letter: i64, word: i64) -> Multiplier {
        Multiplier {
            symbol: 'x',
            letter,
            word,
            lasts: false,
        }
    }

    #[test]
    fn a_label_leaves_out_a_factor_of_one() {
        assert_eq!(square(1, 3).label(), "3W");
        assert_eq!(square(2, 3).label(), "2L3W");
    }

    #[test]
    fn a_square_is_described_in_words() {
        assert_eq!(square(2, 5).describe(), "double letter and 5-fold word");
        assert_eq!(square(1, 1).describe(), "plain square");
    }
}
