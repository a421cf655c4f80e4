//! Text to tiles, under a letters table.

use std::sync::Arc;

use smallvec::SmallVec;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Letters;
use crate::rules::letters::Spelling;
use crate::scorecard::scrabble::{Tile, Tiles};
use crate::source::{Location, Source, Span};
use crate::text::clip;

/// One square of a written play.
#[derive(Clone, Copy, Debug)]
pub struct Spelt {
    pub span: Span,
    /// `None` for a `.`
    pub tile: Option<Tile>,
    /// Written as lying there already.
    pub through: bool,
}

pub type SpeltWord = SmallVec<[Spelt; 8]>;

#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub source: &'a Arc<Source>,
    pub letters: &'a Letters,
    pub lower_is_blank: bool,
}

impl Speller<'_> {
    pub fn word(self, span: Span) -> Result<SpeltWord, Diagnostic> {
        let text = self.source.slice(span);
        let (mut word, mut at, mut through) = (SpeltWord::new(), 0, false);
        while let Some(&byte) = text.as_bytes().get(at) {
            let (tile, length) = match byte {
                b'(' | b')' => {
                    (through, at) = (byte == b'(', at + 1);
                    continue;
                }
                b'.' => (None, 1),
                _ => self
                    .first_tile(span, text, at, false)
                    .map(|(tile, length)| (Some(tile), length))?,
            };
            word.push(Spelt {
                span: span.part(at..at + length),
                tile,
                through: through || tile.is_none(),
            });
            at += length;
        }
        Ok(word)
    }

    /// Tiles off the board, where only `?` is a blank.
    pub fn loose(self, span: Span) -> Result<Tiles, Diagnostic> {
        let (speller, text) = (
            Self {
                lower_is_blank: false,
                ..self
            },
            self.source.slice(span),
        );
        let (mut tiles, mut at) = (Tiles::new(), 0);
        while at < text.len() {
            let (tile, length) = speller.first_tile(span, text, at, true)?;
            tiles.push(tile);
            at += length;
        }
        Ok(tiles)
    }

    /// The one tile that all of the text at `span` spells, in brackets or not.
    pub fn square(self, span: Span) -> Result<Tile, Diagnostic> {
        let text = self.source.slice(span);
        let inner = text
            .strip_prefix('[')
            .and_then(|text| text.strip_suffix(']'))
            .unwrap_or(text);
        if inner == "?" {
            return Ok(Tile::Blank(None));
        }
        let simple = if let [byte] = inner.as_bytes() {
            self.letters.simple(*byte)
        } else {
            None
        };
        let spelling = simple.or_else(|| self.letters.spelt(inner)).or_else(|| {
            self.letters
                .spelt(&inner.to_uppercase())
                .filter(|_| inner.chars().count() > 1)
        });
        spelling
            .map(|spelling| self.tile(spelling))
            .ok_or_else(|| self.unknown(span))
    }

    /// The longest tile that starts at `at` in `text`, and its length.
    #[inline(always)]
    fn first_tile(
        self,
        span: Span,
        text: &str,
        at: usize,
        any_case: bool,
    ) -> Result<(Tile, usize), Diagnostic> {
        let bytes = text.as_bytes();
        match self.letters.simple(bytes[at]) {
            Some(spelling) if bytes.get(at + 1).is_none_or(u8::is_ascii) => {
                Ok((self.tile(spelling), 1))
            }
            _ => self.longest_tile(span.part(at..text.len()), any_case),
        }
    }

    fn longest_tile(self, span: Span, any_case: bool) -> Result<(Tile, usize), Diagnostic> {
        let text = self.source.slice(span);
        let whole = if text.starts_with('[') {
            text.find(']').map(|end| end + 1)
        } else {
            text.starts_with('?').then_some(1)
        };
        if let Some(length) = whole {
            return Ok((self.square(span.part(0..length))?, length));
        }
        // A letter ends where its accents do.
        let starts = text
            .char_indices()
            .skip(1)
            .filter(|&(_, c)| !is_combining_mark(c))
            .map(|(at, _)| at);
        let ends: SmallVec<[usize; 4]> = starts
            .chain([text.len()])
            .take(self.letters.longest_spelling)
            .collect();
        let spelt = |text: &str| {
            self.letters
                .spelt(text)
                .or_else(|| any_case.then(|| self.letters.spelt(&text.to_uppercase()))?)
        };
        let longest = ends
            .iter()
            .rev()
            .find_map(|&end| Some((self.tile(spelt(&text[..end])?), end)));
        longest
            .ok_or_else(|| self.unknown(span.part(0..ends.first().copied().unwrap_or(text.len()))))
    }

    fn tile(self, Spelling { letter, lower_case }: Spelling) -> Tile {
        if lower_case && self.lower_is_blank {
            Tile::Blank(Some(letter))
        } else {
            Tile::Real(letter)
        }
    }

    fn unknown(self, span: Span) -> Diagnostic {
        let (text, table) = (clip(self.source.slice(span)), &self.letters.origin.name);
        let fault = Diagnostic::new(
            Code::UnknownTile,
            self.source.at(span),
            format!("there is no tile `{text}` in `{table}`"),
        );
        let like = |letter: &str| {
            if self.lower_is_blank {
                letter.into()
            } else {
                letter.to_lowercase()
            }
        };
        match text.as_str() {
            "0" => fault.did_you_mean(&like("O")),
            "1" => fault.did_you_mean(&like("I")),
            "*" | "_" => fault.help("remove it, or if it is a blank write `?`; a phony that came off is `withdrawn`"),
            _ if self.letters.is_fragment() => fault.help("the table has only a few tiles; to keep the rest, start it with `extends = \"english\"`"),
            _ => fault.help("correct the letter, or name the game's tiles in a line like `letters french`"),
        }
    }
}

/// What a word's tiles are worth off the board.
pub fn face_value(word: &Location, letters: &Letters) -> Result<i64, Diagnostic> {
    let tiles = Speller {
        source: &word.source,
        letters,
        lower_is_blank: false,
    }
    .loose(word.span)
    .map_err(|fault| {
        fault
            .help("a word holds letters, and `?` for a blank; `--letters french` picks other tiles")
    })?;
    let sum = tiles
        .iter()
        .map(|tile| i128::from(tile.value(letters)))
        .sum();
    crate::limits::exact(sum)
        .ok_or_else(|| Diagnostic::number_too_large(word.clone(), "this word's value"))
}
