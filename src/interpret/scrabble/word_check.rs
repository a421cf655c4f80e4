//! Looks the words of a play up in the user's word list. A game with no list accepts every word.

use super::GameInput;
use super::prepared::Step;
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Square;
use crate::rules::{Letters, WordList};
use crate::scorecard::scrabble::{Play, Tile};
use crate::text::clip;

/// Reports each word of a play on the board that the list does not have.
pub fn check_play(game: &GameInput, step: &Step, play: &Play, faults: &mut Vec<Diagnostic>) {
    if game.words.is_none() {
        return;
    }
    for word in &play.words {
        if word.cells.len() > 1 {
            let tiles = word.cells.iter().map(|cell| cell.tile);
            faults.extend(check_word(game, step, tiles, Some(word.first())));
        }
    }
}

/// The fault for one word that the list does not have. `start` is its first square, if it has one.
pub fn check_word(
    game: &GameInput,
    step: &Step,
    tiles: impl Iterator<Item = Tile>,
    start: Option<Square>,
) -> Option<Diagnostic> {
    let list_path = game.words.as_ref()?.path.display();
    let word = clip(&game.lacks_word(tiles)?);
    let label = match start {
        Some(square) => format!("forms {word} from {}", game.square_name(square)),
        None => format!("forms {word}"),
    };
    let message = format!("{word} is not in the word list");
    let help = format!("check the spelling, or add the word to `{list_path}`");
    let fault = Diagnostic::new(Code::UnknownWord, game.at(step.turn.action_span), message);
    Some(fault.label(label).help(help))
}

/// The word that these tiles spell, if the list lacks it. A blank with no letter could make any
/// word, so a word with one is never given.
pub fn unlisted_word(
    list: &WordList,
    letters: &Letters,
    tiles: impl Iterator<Item = Tile>,
) -> Option<String> {
    let mut word = String::new();
    for tile in tiles {
        word.push_str(&letters.kind(tile.letter()?).name);
    }
    (!list.contains(&word)).then_some(word)
}
