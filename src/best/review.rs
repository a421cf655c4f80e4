//! Goes through a scored game, and finds what could have been played at each turn.

use super::{Finder, Position, TooLarge};
use crate::interpret::scrabble::{Board, NewTiles};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Play, Turn};

/// The best plays of a whole game.
#[derive(Clone, Debug, Default)]
pub struct Review {
    /// Each play, pass and exchange that has a written rack, in the order of the game.
    pub turns: Vec<ReviewedTurn>,
    /// The index of the turn whose search was too large. No later turn is reviewed.
    pub given_up_at: Option<usize>,
}

/// What could have been played in one turn.
#[derive(Clone, Debug)]
pub struct ReviewedTurn {
    /// An index into the card's turns.
    pub turn: usize,
    /// The best plays, from the highest down. It is empty if nothing could be played.
    pub best: Vec<Play>,
}

/// The `top` best plays before each turn. A game with no board or no word list has no review.
pub fn review(card: &ScrabbleCard, top: usize) -> Option<Review> {
    let mut finder = Finder::for_game(card)?;
    let mut board = Board::new(card.layout.as_ref()?.size());
    let mut review = Review::default();
    for (index, turn) in card.turns.iter().enumerate() {
        if let Some(rack) = turn.rack.as_ref().filter(|_| is_a_choice(turn)) {
            match finder.best(&board, rack, top) {
                Ok(best) => review.turns.push(ReviewedTurn { turn: index, best }),
                Err(TooLarge) => {
                    review.given_up_at = Some(index);
                    break;
                }
            }
        }
        if let Action::Play(play) = &turn.action {
            board.lay(&play.laid, index);
        } else if let Some(Action::Play(play)) = card.undone_by(turn).map(|undone| &undone.action) {
            board.lift(&play.laid);
        }
    }
    Some(review)
}

/// The review of only the turn with this index. It is empty if [`review`] would pass over the turn.
pub fn review_turn(card: &ScrabbleCard, index: usize, top: usize) -> Result<Review, TooLarge> {
    let mut review = Review::default();
    if card.word_list.is_some()
        && let Some(turn) = card.turns.get(index).filter(|turn| is_a_choice(turn))
        && let Some(rack) = &turn.rack
        && let Ok(position) = Position::new(card, &NewTiles::new(), Some(index + 1))
    {
        let best = position.best(rack, top)?;
        review.turns.push(ReviewedTurn { turn: index, best });
    }
    Ok(review)
}

/// Whether the player could have made any play in this turn.
fn is_a_choice(turn: &Turn) -> bool {
    matches!(
        turn.action,
        Action::Play(_) | Action::Pass | Action::Exchange { .. }
    )
}
