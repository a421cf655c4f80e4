//! One bowler's game, as it was written.
//!
//! The balls of `X (8)/` are the symbols `X`, `(8)` and `/`, in two words. Nothing here knows what
//! a mark means or where a frame ends, since the rule table decides both.

use thin_vec::ThinVec;

use super::{Number, Text};
use crate::source::{Source, Span};

/// One bowler's game: `Ann: X 7/ 9- = 48`, or a row of a sheet.
///
/// An archive moves a million of these, so the lists that are rarely needed take only a pointer each.
#[derive(Debug)]
pub struct BowlerGame {
    pub name: Option<Text>,
    pub balls: Balls,
    /// The written total of the game so far.
    pub total: Option<Number>,
    /// Written running totals, each with its frame from 0.
    pub running: ThinVec<(usize, Number)>,
    /// What a sheet's row or a `team` line says of it. Few games have any, so it is kept out of line.
    pub own: Option<Box<OwnDetails>>,
}

/// What a sheet's row says of its games, beyond what holds for its bowler all night.
#[derive(Clone, Debug, Default)]
pub struct OwnDetails {
    pub team: Option<Text>,
    pub handicap: Option<i64>,
    /// The row gives no handicap, though other bowlers of its night have one.
    pub lacks_handicap: bool,
    /// The row is marked as an absence, whose score is written as balls.
    pub absent: bool,
    /// How many games of the series the bowler sat out just before this one.
    pub games_skipped: u8,
    /// The game is an absence with no score, in a place that no bowler has.
    pub is_vacancy: bool,
}

impl BowlerGame {
    /// Whether it is one game of a vacancy, as a sheet gives it.
    pub fn is_vacancy(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.is_vacancy)
    }

    /// Whether it is an absence with no score, which only a league can work out.
    #[inline]
    pub fn is_unscored_absence(&self) -> bool {
        matches!(self.balls, Balls::Absent) && self.total.is_none()
    }
}

impl OwnDetails {
    /// The details of a game below a `team` line.
    pub fn of_team(team: &Text) -> Self {
        Self {
            team: Some(team.clone()),
            ..Self::default()
        }
    }
}

/// What an entry says about the balls that were bowled.
#[derive(Debug)]
pub enum Balls {
    /// No ball is written, as in `Ann: = 187`.
    None,
    /// The bowler did not bowl, as in `Ann: absent = 150`.
    Absent,
    /// The balls are written together, on a line or in one cell of a sheet.
    Typed(WrittenBalls),
    /// A sheet has a column for each frame or each ball. These cells hold something, in order.
    Cells(Box<[FilledCell]>),
}

/// Where a cell stands in a sheet, and which part of the game its column is for.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub span: Span,
    /// The frame, from 0.
    pub frame: usize,
    /// In a sheet with a column for each ball, which ball of the frame this is, from 0.
    pub ball: Option<usize>,
}

/// A sheet's cell, with the balls that are written in it.
#[derive(Debug)]
pub struct FilledCell {
    pub cell: Cell,
    pub balls: WrittenBalls,
}

/// The smallest unit of roll notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub kind: SymbolKind,
    pub span: Span,
    /// Whether it is the first symbol of a word. Commas and bars belong to no word.
    pub opens_word: bool,
}

/// What the grammar took a symbol for. A mark of the table that starts with it takes precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// One digit of a count.
    Digit(u32),
    /// A count that left a split, as in `(8)`.
    BracketedSplit(u32),
    /// The letter of a split and the first digit of its count, as in `S8`.
    LetteredSplit(u32),
    /// A count that left a split, as in `⑧`.
    CircledSplit(u32),
    /// Any other character, such as `X` or `/`.
    Mark,
    Comma,
    Bar,
}

/// A word of balls, or what divides one from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallsPart {
    Word(Span),
    Comma,
    Bar,
}

/// The roll notation of one line or one cell.
#[derive(Debug)]
pub struct WrittenBalls {
    pub span: Span,
    /// This is `None` for plain balls, whose text serves as the list.
    listed: Option<ThinVec<Symbol>>,
}

impl WrittenBalls {
    pub fn new(span: Span, symbols: Vec<Symbol>) -> Self {
        Self {
            span,
            listed: Some(symbols.into()),
        }
    }

    /// Balls that the grammar's `plain_balls` has matched, so that each byte is a space or a whole
    /// symbol. Most lines are like this, and they need no allocation.
    pub fn plain(span: Span) -> Self {
        Self { span, listed: None }
    }

    /// The symbols, in the order in which they are written.
    #[inline]
    pub fn symbols<'a>(&'a self, source: &'a Source) -> Symbols<'a> {
        let text = source.text().as_bytes();
        Symbols {
            text: text.get(..self.span.end()).unwrap_or_default(),
            listed: self.listed.as_deref(),
            position: self.span.start(),
            in_word: false,
        }
    }

    /// The same symbols, if each is one byte. A loop over these alone is much faster.
    #[inline]
    pub fn plain_symbols<'a>(
        &'a self,
        source: &'a Source,
    ) -> Option<impl Iterator<Item = Symbol> + 'a> {
        let mut symbols = self.symbols(source);
        let is_plain = self.listed.is_none();
        is_plain.then(|| std::iter::from_fn(move || symbols.next_plain()))
    }

    /// What stands between the spaces of plain balls, with any commas and bars.
    #[inline]
    pub fn plain_words<'a>(&self, source: &'a Source) -> Option<impl Iterator<Item = Span> + 'a> {
        let text = &source.text().as_bytes()[..self.span.end()];
        let mut position = self.span.start();
        let next_word = move || {
            while *text.get(position)? == b' ' {
                position += 1;
            }
            let word = source.first_word(Span::new(position, text.len()));
            position = word.end() + 1;
            Some(word)
        };
        self.listed.is_none().then(|| std::iter::from_fn(next_word))
    }

    /// The words, commas and bars, in the order in which they are written.
    pub fn parts<'a>(&'a self, source: &'a Source) -> impl Iterator<Item = BallsPart> {
        let mut symbols = self.symbols(source).peekable();
        std::iter::from_fn(move || {
            let first = symbols.next()?;
            match first.kind {
                SymbolKind::Comma => return Some(BallsPart::Comma),
                SymbolKind::Bar => return Some(BallsPart::Bar),
                _ => {}
            }
            let mut word = first.span;
            while let Some(symbol) = symbols.next_if(Symbol::continues_word) {
                word = word.to(symbol.span);
            }
            Some(BallsPart::Word(word))
        })
    }

    /// The word that the balls start with, unless they start with a comma or a bar.
    pub fn leading_word(&self, source: &Source) -> Option<Span> {
        match self.parts(source).next()? {
            BallsPart::Word(word) => Some(word),
            BallsPart::Comma | BallsPart::Bar => None,
        }
    }
}

impl Symbol {
    /// Whether it is in the same word as the symbol before it.
    pub fn continues_word(&self) -> bool {
        !self.opens_word && !matches!(self.kind, SymbolKind::Comma | SymbolKind::Bar)
    }
}

/// The symbols of some [`WrittenBalls`] that are still to come.
#[derive(Clone)]
pub struct Symbols<'a> {
    /// The source, up to the end of the balls.
    text: &'a [u8],
    /// Unless the balls are plain, the symbols from the last one given. That one stays, because
    /// a mark may turn out to take only its first character.
    listed: Option<&'a [Symbol]>,
    /// Where in the source the last symbol ended.
    position: usize,
    /// In plain balls, whether the byte before `position` is part of a word.
    in_word: bool,
}

impl Symbols<'_> {
    /// Goes on from `offset`, where the ball that starts with the last symbol ends.
    ///
    /// A mark may end inside a lettered split, as five-pin's `HS` does in `HS2`. The split's digit
    /// is then the next symbol.
    #[inline]
    pub fn skip_to(&mut self, offset: usize) {
        self.position = offset;
    }

    #[inline(always)]
    fn next_plain(&mut self) -> Option<Symbol> {
        let mut byte = *self.text.get(self.position)?;
        while byte == b' ' {
            self.position += 1;
            self.in_word = false;
            byte = *self.text.get(self.position)?;
        }
        let span = Span::new(self.position, self.position + 1);
        let was_in_word = self.in_word;
        self.position += 1;
        self.in_word = (byte != b',') & (byte != b'|');
        let kind = match byte {
            b'0'..=b'9' => SymbolKind::Digit(u32::from(byte - b'0')),
            b',' => SymbolKind::Comma,
            b'|' => SymbolKind::Bar,
            _ => SymbolKind::Mark,
        };
        Some(Symbol {
            kind,
            span,
            opens_word: self.in_word & !was_in_word,
        })
    }

    #[inline]
    fn next_listed(&mut self) -> Option<Symbol> {
        let listed = self.listed.as_mut()?;
        while listed.first()?.span.end() <= self.position {
            *listed = &listed[1..];
        }
        let mut symbol = listed[0];
        if let SymbolKind::LetteredSplit(digit) = symbol.kind
            && symbol.span.start() < self.position
        {
            symbol = Symbol {
                kind: SymbolKind::Digit(digit),
                span: Span::new(self.position, symbol.span.end()),
                opens_word: false,
            };
        }
        self.position = symbol.span.end();
        Some(symbol)
    }
}

impl Iterator for Symbols<'_> {
    type Item = Symbol;

    #[inline(always)]
    fn next(&mut self) -> Option<Symbol> {
        match self.listed {
            None => self.next_plain(),
            Some(_) => self.next_listed(),
        }
    }
}
