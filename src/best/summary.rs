//! Holds each move against the best play, and adds up what every player missed.

use super::{Review, ReviewedTurn};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Turn};

/// What was missed in a whole game.
#[derive(Clone, Debug)]
pub struct Summary {
    /// One for each of the review's turns, in the same order.
    pub turns: Vec<Missed>,
    /// One for each of the card's players, in the same order.
    pub players: Vec<PlayerSum>,
}

/// How one move compares with the best play.
#[derive(Clone, Copy, Debug)]
pub struct Missed {
    /// The points that the move kept, which is none for a play that was withdrawn.
    pub kept: i64,
    /// How many more the best play scores. A phony that beats it makes up for no other turn, so
    /// this is never below zero.
    pub points: i64,
    /// Whether the best play is a bingo, and the move was a lesser one that is no bingo.
    pub bingo: bool,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_withdrawn: bool,
    /// Whether the player must have held more tiles than are written, and so may have missed more.
    pub has_partial_rack: bool,
}

/// One player's reviewed turns, added up.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerSum {
    pub turns: usize,
    /// The turns in which no points were missed.
    pub best_turns: usize,
    pub kept: i64,
    pub missed: i64,
    pub missed_bingos: usize,
}

/// What stood around a turn, which its own row does not say.
#[derive(Clone, Copy)]
struct Circumstances {
    is_withdrawn: bool,
    /// Whether the bag still had tiles, so that every rack was full.
    racks_are_full: bool,
}

/// Compares every turn of the review, which must be of this card.
pub fn summarise(card: &ScrabbleCard, review: &Review) -> Summary {
    let circumstances = circumstances(card);
    let mut summary = Summary {
        turns: Vec::with_capacity(review.turns.len()),
        players: vec![PlayerSum::default(); card.players.len()],
    };
    for reviewed in &review.turns {
        let missed = compare(card, reviewed, circumstances[reviewed.turn]);
        summary.players[card.turns[reviewed.turn].player].add(missed);
        summary.turns.push(missed);
    }
    summary
}

fn compare(card: &ScrabbleCard, reviewed: &ReviewedTurn, around: Circumstances) -> Missed {
    let turn = &card.turns[reviewed.turn];
    let best = reviewed.best.first();
    let kept = if around.is_withdrawn { 0 } else { turn.score };
    let points = best.map_or(0, |best| best.score.saturating_sub(kept).max(0));
    let kept_bingo = is_bingo(turn) && !around.is_withdrawn;
    let written_tiles = turn.rack.as_ref().map(|rack| rack.len());
    Missed {
        kept,
        points,
        bingo: points > 0 && !kept_bingo && best.is_some_and(|best| best.bingo.is_some()),
        is_withdrawn: around.is_withdrawn,
        has_partial_rack: around.racks_are_full && written_tiles < card.tables.rules.rack,
    }
}

fn is_bingo(turn: &Turn) -> bool {
    matches!(&turn.action, Action::Play(play) if play.bingo.is_some())
}

/// The circumstances of each of the card's turns.
fn circumstances(card: &ScrabbleCard) -> Vec<Circumstances> {
    let set_size = card.unseen_after(0).map(|tiles| tiles.len());
    let rack_size = card.tables.rules.rack.unwrap_or(0);
    let on_racks = rack_size.saturating_mul(card.players.len());
    let mut on_board = 0;
    let mut all: Vec<Circumstances> = Vec::with_capacity(card.turns.len());
    for turn in &card.turns {
        all.push(Circumstances {
            is_withdrawn: false,
            racks_are_full: set_size.is_some_and(|tiles| tiles >= on_board + on_racks),
        });
        on_board += tiles_laid(turn);
        if let Action::Withdrawn(play) = turn.action {
            all[play].is_withdrawn = true;
            on_board -= tiles_laid(&card.turns[play]);
        }
    }
    all
}

fn tiles_laid(turn: &Turn) -> usize {
    match &turn.action {
        Action::Play(play) => play.laid.len(),
        _ => 0,
    }
}

impl PlayerSum {
    fn add(&mut self, turn: Missed) {
        self.turns += 1;
        self.best_turns += usize::from(turn.points == 0);
        self.kept = self.kept.saturating_add(turn.kept);
        self.missed = self.missed.saturating_add(turn.points);
        self.missed_bingos += usize::from(turn.bingo);
    }
}
