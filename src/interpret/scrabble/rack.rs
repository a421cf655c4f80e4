//! Checks a turn against the player's rack.
//!
//! A rack holds no more tiles than the rule table says. If the turn gives its rack, the tiles that
//! it plays or exchanges must be on it.

use super::GameInput;
use super::prepared::Step;
use crate::ast::{Action, Exchange, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::{Play, Tile, TileCounts, Tiles};
use crate::source::Span;
use crate::text::{counted, listed};

/// How many of the tiles that a rack lacks are named in the message.
const MOST_TILES_NAMED: usize = 12;

/// The tiles of `wanted` that are not on the rack. A tile that is wanted twice must be there
/// twice, and any blank matches any other.
pub fn missing_from_rack(rack: &Tiles, wanted: impl Iterator<Item = Tile>) -> Tiles {
    let mut on_rack = TileCounts::from(rack.as_slice());
    let mut missing = Tiles::new();
    for tile in wanted {
        if !on_rack.remove(tile) {
            missing.push(tile);
        }
    }
    missing
}

/// The first way in which a turn does not fit its rack. `play` is what it lays, if anything.
pub fn check(game: &GameInput, step: &Step, play: Option<&Play>) -> Option<Diagnostic> {
    let rack_size = game.tables.rules.rack.unwrap_or(usize::MAX);
    if let Action::Exchange(Exchange::Count(count)) = step.turn.action
        && count.value as usize > rack_size
    {
        return Some(exchange_too_large(game, count, rack_size));
    }
    let rack = step.rack.as_ref()?;
    let rack_span = step.turn.rack.as_ref()?.span;
    if rack.len() > rack_size {
        return Some(rack_too_large(game, rack_span, rack.len(), rack_size));
    }
    if let Some(play) = play {
        let missing = missing_from_rack(rack, play.laid.iter().map(|&(_, tile)| tile));
        return not_on_rack(game, step, &missing, "played");
    }
    if matches!(step.turn.action, Action::Exchange(_)) {
        let missing = missing_from_rack(rack, step.tiles.iter().copied());
        return not_on_rack(game, step, &missing, "exchanged");
    }
    None
}

fn exchange_too_large(game: &GameInput, count: Number, rack_size: usize) -> Diagnostic {
    let tiles = counted(count.value, "tile");
    let message = format!("this exchanges {tiles}, but a rack holds {rack_size}");
    Diagnostic::new(Code::RackMismatch, game.at(count.span), message).help("correct the number")
}

fn rack_too_large(game: &GameInput, span: Span, tiles: usize, rack_size: usize) -> Diagnostic {
    let message = format!("this rack has {tiles} tiles, but a rack holds {rack_size}");
    Diagnostic::new(Code::RackMismatch, game.at(span), message)
        .help("correct the rack, or leave it out")
}

/// The fault for the `missing` tiles, if there are any. `verb` says what the turn does with them.
fn not_on_rack(game: &GameInput, step: &Step, missing: &[Tile], verb: &str) -> Option<Diagnostic> {
    if missing.is_empty() {
        return None;
    }
    let names = missing
        .iter()
        .take(MOST_TILES_NAMED)
        .map(|tile| match tile {
            Tile::Blank(_) => "a blank",
            Tile::Real(_) => tile.text(&game.tables.letters),
        });
    let names = listed(names, "and");
    let rack_span = step.turn.rack.as_ref()?.span;
    let is_or_are = if missing.len() == 1 { "is" } else { "are" };
    let message = format!("{names} {is_or_are} {verb}, but not on the rack");
    let help =
        "correct the rack, or leave it out; a blank is `?` on a rack and lower case in a play";
    let fault = Diagnostic::new(Code::RackMismatch, game.at(rack_span), message)
        .also(game.at(step.turn.action_span), format!("{verb} here"))
        .help(help);
    Some(fault)
}
