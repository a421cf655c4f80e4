//! Turns written tiles into the tiles of a letters table.
//!
//! The grammar has already found the brackets and parentheses of a word. What is left is to
//! cut each run of letters into tiles, taking the longest that the table has: `CHE` is three tiles
//! in English, but `CH` and `E` in Spanish.

use std::sync::Arc;

use smallvec::SmallVec;
use unicode_normalization::char::is_combining_mark;

use crate::ast::{PartKind, TilesPart, WrittenTiles};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::rules::Letters;
use crate::rules::letters::Spelling;
use crate::scorecard::scrabble::{Tile, Tiles};
use crate::source::{Location, Source, Span};
use crate::syntax;
use crate::text::clip;

/// How a blank is written when it stands for no letter.
const BLANK: &str = "?";
/// How a play writes whichever tile lies on a square already.
const DOT: u8 = b'.';

/// One square of a written play.
#[derive(Clone, Copy, Debug)]
pub struct Spelt {
    pub span: Span,
    /// The tile, or `None` for a `.`, which does not say what lies on the square.
    pub tile: Option<Tile>,
    /// Whether a dot or parentheses say that the tile lay on the board already.
    pub through: bool,
}

impl Spelt {
    fn dot(span: Span) -> Self {
        Self {
            span,
            tile: None,
            through: true,
        }
    }
}

/// The squares of a written play, from first to last.
pub type SpeltWord = SmallVec<[Spelt; 8]>;

/// Reads the tiles of one game.
#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub source: &'a Arc<Source>,
    pub letters: &'a Letters,
    /// Whether a lower-case letter on the board is a blank, as the `s` of `CATs` is.
    pub lower_is_blank: bool,
}

/// Whether a tile of several letters may be written in mixed case, as `Ch`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MixedCase {
    /// In a play `Ch` is a C and a blank.
    SeparateTiles,
    /// On a rack the case of a letter means nothing.
    OneTile,
}

/// A tile and the text that spells it.
struct FoundTile {
    tile: Tile,
    span: Span,
}

impl FoundTile {
    fn in_play(self, through: bool) -> Spelt {
        Spelt {
            span: self.span,
            tile: Some(self.tile),
            through,
        }
    }
}

impl Speller<'_> {
    /// The squares of a play's word.
    pub fn word(self, written: &WrittenTiles) -> Result<SpeltWord, Diagnostic> {
        // Most words have one byte for each square, and need no cutting.
        let bytes = self.source.bytes(written.span).iter().copied().enumerate();
        let mut word = SpeltWord::new();
        word.extend(bytes.map_while(|(offset, byte)| {
            let span = written.span.part(offset..offset + 1);
            if byte == DOT {
                return Some(Spelt::dot(span));
            }
            let tile = self.simple_tile(byte)?;
            Some(FoundTile { tile, span }.in_play(false))
        }));
        if written.is_one_run() && word.len() == written.span.len() {
            return Ok(word);
        }
        word.clear();
        for part in written.parts() {
            self.add_squares(part, &mut word)?;
        }
        Ok(word)
    }

    /// Adds the squares of one part of a play's word.
    fn add_squares(self, part: TilesPart, word: &mut SpeltWord) -> Result<(), Diagnostic> {
        let span = part.span;
        if let PartKind::Bracketed { name } = part.kind {
            let tile = self.named_tile(self.source.slice(name), span)?;
            word.push(FoundTile { tile, span }.in_play(part.played_through));
            return Ok(());
        }
        // No tile reaches across a dot, so the letters between dots are cut by themselves.
        let mut start = 0;
        for letters in self.source.slice(span).split(char::from(DOT)) {
            let end = start + letters.len();
            self.cut(span.part(start..end), MixedCase::SeparateTiles, |found| {
                word.push(found.in_play(part.played_through));
            })?;
            if end < span.len() {
                word.push(Spelt::dot(span.part(end..end + 1)));
            }
            start = end + 1;
        }
        Ok(())
    }

    /// Tiles off the board, such as a rack. Among them only `?` is a blank.
    pub fn loose(self, written: &WrittenTiles) -> Result<Tiles, Diagnostic> {
        let speller = Self {
            lower_is_blank: false,
            ..self
        };
        // Most racks have one byte for each tile, and need no cutting.
        let bytes = self.source.bytes(written.span).iter().copied();
        let mut tiles = Tiles::new();
        tiles.extend(bytes.map_while(|byte| speller.simple_tile(byte)));
        if written.is_one_run() && tiles.len() == written.span.len() {
            return Ok(tiles);
        }
        tiles.clear();
        for part in written.parts() {
            match part.kind {
                PartKind::Letters => {
                    speller.cut(part.span, MixedCase::OneTile, |found| {
                        tiles.push(found.tile)
                    })?;
                }
                PartKind::Bracketed { name } => {
                    tiles.push(speller.named_tile(self.source.slice(name), part.span)?);
                }
            }
        }
        Ok(tiles)
    }

    /// The tile on one square of a drawn board, where `CH` and `[CH]` are the same.
    pub fn square(self, span: Span) -> Result<Tile, Diagnostic> {
        let text = self.source.slice(span);
        let in_brackets = text.strip_prefix('[').and_then(|end| end.strip_suffix(']'));
        self.named_tile(in_brackets.unwrap_or(text), span)
    }

    /// Writes tiles as a play's word that reads back as the same tiles. A tile is put in brackets
    /// where it would otherwise join the next, as `C` and `H` do in Spanish.
    pub fn write(self, tiles: &[Tile]) -> String {
        let mut word = String::new();
        for &tile in tiles.iter().rev() {
            let text = self.tile_text(tile);
            let joined = format!("{text}{word}");
            let ends = letter_ends(&joined, self.letters.longest_spelling);
            let joins_next = ends
                .iter()
                .any(|&end| end > text.len() && self.letters.spelt(&joined[..end]).is_some());
            let is_plain = text == BLANK || text.chars().all(char::is_alphabetic);
            word = if is_plain && !joins_next {
                joined
            } else {
                format!("[{text}]{word}")
            };
        }
        word
    }

    /// The edit that puts `tile` in place of the one that is written at `span`.
    pub fn respell(self, span: Span, tile: Tile) -> Fix {
        let mut text = self.tile_text(tile).to_owned();
        if self.source.slice(span).starts_with('[') {
            text = format!("[{text}]");
        }
        Fix { span, text }
    }

    /// A tile in the game's own letter case. One capital in a game that has none would turn all
    /// its other letters into blanks.
    fn tile_text(&self, tile: Tile) -> &str {
        match tile {
            Tile::Real(letter) if !self.lower_is_blank => &self.letters.kind(letter).lower,
            _ => tile.text(self.letters),
        }
    }

    /// The one tile that all of `name` spells. If there is none, the fault is shown at `span`.
    fn named_tile(self, name: &str, span: Span) -> Result<Tile, Diagnostic> {
        if name == BLANK {
            return Ok(Tile::Blank(None));
        }
        if let &[byte] = name.as_bytes()
            && let Some(tile) = self.simple_tile(byte)
        {
            return Ok(tile);
        }
        let mixed_case = match name.chars().count() {
            0 | 1 => MixedCase::SeparateTiles,
            _ => MixedCase::OneTile,
        };
        self.look_up(name, mixed_case)
            .ok_or_else(|| self.unknown_tile(span))
    }

    /// Cuts a run of letters into tiles, and hands each to `add`.
    fn cut(
        self,
        run: Span,
        mixed_case: MixedCase,
        mut add: impl FnMut(FoundTile),
    ) -> Result<(), Diagnostic> {
        let bytes = self.source.bytes(run);
        let mut start = 0;
        while start < bytes.len() {
            // Most tiles are one ASCII letter, unless the next character is an accent on it.
            let may_have_accent = bytes.get(start + 1).is_some_and(|next| !next.is_ascii());
            let found = match self.simple_tile(bytes[start]) {
                Some(tile) if !may_have_accent => FoundTile {
                    tile,
                    span: run.part(start..start + 1),
                },
                _ => self.longest_tile(run.part(start..bytes.len()), mixed_case)?,
            };
            start += found.span.len();
            add(found);
        }
        Ok(())
    }

    /// The tile that one ASCII character spells, if no longer spelling starts with it.
    fn simple_tile(self, byte: u8) -> Option<Tile> {
        match self.letters.simple(byte) {
            Some(spelling) => Some(self.tile(spelling)),
            None => (BLANK.as_bytes() == [byte]).then_some(Tile::Blank(None)),
        }
    }

    /// The longest tile that a run of letters starts with.
    fn longest_tile(self, run: Span, mixed_case: MixedCase) -> Result<FoundTile, Diagnostic> {
        let text = self.source.slice(run);
        if text.starts_with(BLANK) {
            return Ok(FoundTile {
                tile: Tile::Blank(None),
                span: run.part(0..BLANK.len()),
            });
        }
        let ends = letter_ends(text, self.letters.longest_spelling);
        for &end in ends.iter().rev() {
            if let Some(tile) = self.look_up(&text[..end], mixed_case) {
                let span = run.part(0..end);
                return Ok(FoundTile { tile, span });
            }
        }
        let first_end = ends.first().copied().unwrap_or(text.len());
        Err(self.unknown_tile(run.part(0..first_end)))
    }

    /// The table's tile for all of `text`, if it has one.
    fn look_up(self, text: &str, mixed_case: MixedCase) -> Option<Tile> {
        let mut spelling = self.letters.spelt(text);
        if spelling.is_none() && mixed_case == MixedCase::OneTile {
            spelling = self.letters.spelt(&text.to_uppercase());
        }
        Some(self.tile(spelling?))
    }

    fn tile(self, spelling: Spelling) -> Tile {
        if spelling.lower_case && self.lower_is_blank {
            Tile::Blank(Some(spelling.letter))
        } else {
            Tile::Real(spelling.letter)
        }
    }

    /// The fault of text that is no tile of the table.
    fn unknown_tile(self, span: Span) -> Diagnostic {
        let text = clip(self.source.slice(span));
        let table = &self.letters.origin.name;
        let message = format!("there is no tile `{text}` in `{table}`");
        let fault = Diagnostic::new(Code::UnknownTile, self.source.at(span), message);
        let has_tile = |text: &str| self.letters.spelt(text).is_some();
        // A capital in a game that has none would turn all its other letters into blanks.
        match text.as_str() {
            "0" if has_tile("O") && self.lower_is_blank => fault.did_you_mean("O"),
            "0" if has_tile("o") => fault.did_you_mean("o"),
            "1" if has_tile("I") && self.lower_is_blank => fault.did_you_mean("I"),
            "1" if has_tile("i") => fault.did_you_mean("i"),
            "*" | "_" => fault.help(
                "remove it, or if it is a blank write `?`; a phony that came off is `withdrawn`",
            ),
            _ if self.letters.is_fragment() && !self.letters.can_extend() => {
                fault.help("the table has only a few tiles; add this one to its rows")
            }
            _ if self.letters.is_fragment() => fault.help(
                "the table has only a few tiles; to keep the rest, start it with \
                 `extends = \"english\"`",
            ),
            _ => fault.help(
                "correct the letter, or name the game's tiles in a line like `letters french`",
            ),
        }
    }
}

/// Where each of the first `count` letters of the text ends. A letter includes its accents.
fn letter_ends(text: &str, count: usize) -> SmallVec<[usize; 4]> {
    let mut ends = SmallVec::new();
    for (offset, character) in text.char_indices().skip(1) {
        if ends.len() == count {
            break;
        }
        if !is_combining_mark(character) {
            ends.push(offset);
        }
    }
    if ends.len() < count {
        ends.push(text.len());
    }
    ends
}

/// The value of each tile of a word that stands in no game, in the order of its letters.
#[cfg(feature = "cli")]
pub fn tile_values(word: &Location, letters: &Letters) -> Result<Vec<i64>, Diagnostic> {
    const HELP: &str =
        "a word holds letters, and `?` for a blank; `--letters french` picks other tiles";
    let tiles = lone_tiles(word, letters, HELP)?;
    Ok(tiles.iter().map(|tile| tile.value(letters)).collect())
}

/// The tiles of a word or a rack that stands in no game. `help` is the advice for an unknown tile.
pub fn lone_tiles(text: &Location, letters: &Letters, help: &str) -> Result<Tiles, Diagnostic> {
    let speller = Speller {
        source: &text.source,
        letters,
        lower_is_blank: false,
    };
    match speller.loose(&syntax::lone_word(text)) {
        // The advice for a table that lacks its `extends` suits lone tiles too.
        Err(fault) if !letters.is_fragment() => Err(fault.help(help)),
        read => read,
    }
}
