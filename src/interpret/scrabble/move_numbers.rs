//! Advice for moves that are numbered, as in `1. Ann: 8D JAUNT`.
//!
//! A name may hold any characters, so the number is part of it, and `3. Ann` is a new player.

use super::GameInput;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::move_number_length;

/// Gives a fault the help, and the one fix, that drop the number of every move of the game.
pub fn advise_dropping(game: &GameInput, fault: Diagnostic) -> Diagnostic {
    let mut numbers = Vec::new();
    for (_, turn) in game.written.body.turns() {
        if let Some(name) = &turn.name
            && let Some(length) = move_number_length(game.source.slice(name.span))
        {
            numbers.push(name.span.part(0..length));
        }
    }
    let (Some(first), Some(last)) = (numbers.first(), numbers.last()) else {
        return fault;
    };
    let mut kept = String::new();
    for pair in numbers.windows(2) {
        kept += game.source.slice(Span::new(pair[0].end(), pair[1].start()));
    }
    fault
        .help("drop the move numbers: the lines give the order of play")
        .fix_at(first.to(*last), kept)
}
