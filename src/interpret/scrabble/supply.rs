//! Holds the tiles that are played against the bag, the rack and the word list.

use super::GameInput;
use super::prepared::{PreparedGame, Step};
use crate::ast::{Action, Direction, Exchange, Format};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::limits::TILE_KINDS;
use crate::scorecard::scrabble::{Play, Tile, Tiles};
use crate::source::Span;
use crate::text::{clip, counted, listed};

/// How many of each tile lie on the board.
pub struct Supply {
    real: Vec<usize>,
    lettered_blanks: usize,
    blanks: usize,
}

/// The text that put a tile on a square: its letter in the play, or else on the board.
pub fn written_at(prepared: &PreparedGame, step: &Step, square: Square) -> Span {
    let found = match step.turn.action {
        Action::Placed {
            start, direction, ..
        } => {
            let offset = if direction == Direction::Across {
                i64::from(square.column) - start.column
            } else {
                i64::from(square.row) - start.row
            };
            usize::try_from(offset + 1)
                .ok()
                .and_then(|offset| step.word.get(offset))
                .map(|spelt| spelt.span)
        }
        _ => prepared
            .grids
            .final_board
            .as_ref()
            .and_then(|final_board| final_board.tiles[square])
            .map(|(_, span)| span),
    };
    found.unwrap_or(step.turn.action_span)
}

impl Supply {
    pub fn new(game: &GameInput) -> Self {
        Self {
            real: vec![0; game.tables.letters.kinds.len()],
            lettered_blanks: 0,
            blanks: 0,
        }
    }

    pub fn take(
        &mut self,
        game: &GameInput,
        prepared: &PreparedGame,
        step: &Step,
        play: &Play,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let letters = &game.tables.letters;
        for &(square, tile) in &play.laid {
            let (used, held) = match tile {
                Tile::Real(letter) => (&mut self.real[letter.index()], letters.kind(letter).count),
                Tile::Blank(letter) => {
                    self.lettered_blanks += usize::from(letter.is_some());
                    (&mut self.blanks, letters.blank_count)
                }
            };
            *used += 1;
            let Some(held) = held.filter(|held| *used > *held) else {
                continue;
            };
            let (used, location) = (*used, game.at(written_at(prepared, step, square)));
            let set = &letters.origin.name;
            if tile.is_blank() && self.lettered_blanks > held {
                let or = if game.format == Format::Gcg {
                    ""
                } else {
                    "; or write the whole game in lower case"
                };
                let message = format!(
                    "this would be blank number {}, but `{set}` has {held}",
                    self.lettered_blanks
                );
                return Err(Diagnostic::new(Code::TooManyBlanks, location, message)
                    .label("lower case is a blank")
                    .help(format!(
                        "write tiles in upper case and only blanks in lower case, as in `STAIr`{or}"
                    )));
            }
            if used == held + 1 && game.tables.rules.rack.is_some() {
                let message = format!(
                    "this is {} number {used}, but `{set}` has {held}",
                    tile.unplayed().text(letters)
                );
                let fault = Diagnostic::new(Code::TileOverused, location, message);
                let turn = || game.at(step.turn.action_span);
                let fault = if step.word.is_empty() {
                    fault.moved(turn())
                } else {
                    fault
                };
                warnings
                    .push(fault.help("if one of them was a blank, write that one in lower case"));
            }
        }
        Ok(())
    }

    pub fn give_back(&mut self, play: &Play) {
        for &(_, tile) in &play.laid {
            match tile {
                Tile::Real(letter) => self.real[letter.index()] -= 1,
                Tile::Blank(letter) => {
                    self.lettered_blanks -= usize::from(letter.is_some());
                    self.blanks -= 1;
                }
            }
        }
    }
}

/// The tiles of `wanted` that `held` lacks.
pub fn lacking(held: &Tiles, wanted: impl Iterator<Item = Tile>) -> Tiles {
    let slot = |tile: Tile| {
        if let Tile::Real(letter) = tile {
            letter.index()
        } else {
            TILE_KINDS
        }
    };
    // A line is too short for a count to overflow.
    let mut counts = [0u16; TILE_KINDS + 1];
    held.iter().for_each(|&tile| counts[slot(tile)] += 1);
    let mut take = |tile| {
        counts[slot(tile)]
            .checked_sub(1)
            .map(|left| counts[slot(tile)] = left)
    };
    wanted.filter(|&tile| take(tile).is_none()).collect()
}

pub fn check_rack(game: &GameInput, step: &Step, play: Option<&Play>) -> Option<Diagnostic> {
    let (size, action) = (
        game.tables.rules.rack.unwrap_or(usize::MAX),
        &step.turn.action,
    );
    if let Action::Exchange(Exchange::Count(count)) = action
        && count.value as usize > size
    {
        let message = format!(
            "this exchanges {}, but a rack holds {size}",
            counted(count.value, "tile")
        );
        return Some(
            Diagnostic::new(Code::RackMismatch, game.at(count.span), message)
                .help("correct the number"),
        );
    }
    let (rack, span) = (step.rack.as_ref()?, step.turn.rack.as_ref()?.span);
    let fault = |message| Diagnostic::new(Code::RackMismatch, game.at(span), message);
    if rack.len() > size {
        return Some(
            fault(format!(
                "this rack has {} tiles, but a rack holds {size}",
                rack.len()
            ))
            .help("correct the rack, or leave it out"),
        );
    }
    let (missing, verb) = match (play, action) {
        (Some(play), _) => (
            lacking(rack, play.laid.iter().map(|(_, tile)| tile.unplayed())),
            "played",
        ),
        (None, Action::Exchange(_)) => (lacking(rack, step.tiles.iter().copied()), "exchanged"),
        _ => return None,
    };
    let name = |tile: &Tile| {
        if tile.is_blank() {
            "a blank"
        } else {
            tile.text(&game.tables.letters)
        }
    };
    (!missing.is_empty()).then(|| {
        let names = listed(missing.iter().take(12).map(name), "and");
        fault(format!(
            "{names} {} {verb}, but not on the rack",
            if missing.len() == 1 { "is" } else { "are" }
        ))
        .also(game.at(step.turn.action_span), format!("{verb} here"))
        .help(
            "correct the rack, or leave it out; a blank is `?` on a rack and lower case in a play",
        )
    })
}

pub fn check_word(
    game: &GameInput,
    step: &Step,
    tiles: impl Iterator<Item = Tile>,
    at: Option<Square>,
) -> Option<Diagnostic> {
    let (word, list) = (clip(&game.lacks_word(tiles)?), &game.words.as_ref()?.path);
    let from = at
        .map(|square| format!(" from {square}"))
        .unwrap_or_default();
    let fault = Diagnostic::new(
        Code::UnknownWord,
        game.at(step.turn.action_span),
        format!("{word} is not in the word list"),
    );
    Some(fault.label(format!("forms {word}{from}")).help(format!(
        "check the spelling, or add the word to `{}`",
        list.display()
    )))
}
