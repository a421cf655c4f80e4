//! What a Scrabble player's turns and results come to.

use std::cmp::Ordering;

use super::Mean;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Turn};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// The best total among the other players, in each game that had any.
    pub against: Mean,
    pub spread: i128,
    /// The points of plays, passes and exchanges.
    pub turns: Mean,
    /// Of games that were played out on a board, since a paper sheet shows no bingo.
    pub bingos: Mean,
    pub best_play: Option<BestPlay>,
}

#[derive(Clone, Debug)]
pub struct BestPlay {
    pub score: i64,
    /// `8D STAIR`
    pub play: String,
}

impl Tally {
    fn is_beaten_by(&self, score: i64) -> bool {
        self.best_play
            .as_ref()
            .is_none_or(|best| score > best.score)
    }

    pub(super) fn merge(&mut self, later: Self) {
        self.wins += later.wins;
        self.losses += later.losses;
        self.draws += later.draws;
        self.against.merge(later.against);
        self.spread += later.spread;
        self.turns.merge(later.turns);
        self.bingos.merge(later.bingos);
        if let Some(play) = later.best_play.filter(|play| self.is_beaten_by(play.score)) {
            self.best_play = Some(play);
        }
    }

    fn add_result(&mut self, total: i64, against: i64) {
        self.against.add(against);
        self.spread += i128::from(total) - i128::from(against);
        *match total.cmp(&against) {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        } += 1;
    }

    fn add_play(&mut self, card: &ScrabbleCard, turn: &Turn) {
        self.turns.add(turn.score);
        self.bingos.sum +=
            i128::from(matches!(&turn.action, Action::Play(play) if play.bingo.is_some()));
        if self.is_beaten_by(turn.score) {
            self.best_play = Some(BestPlay {
                score: turn.score,
                play: card.describe(turn),
            });
        }
    }
}

/// One for each player, in their order.
pub(super) fn tallies(card: &ScrabbleCard) -> Vec<Tally> {
    let bingos = Mean {
        sum: 0,
        count: card.layout.is_some().into(),
    };
    let mut tallies = vec![
        Tally {
            bingos,
            ..Tally::default()
        };
        card.players.len()
    ];
    for (index, tally) in tallies.iter_mut().enumerate() {
        let others = card
            .players
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != index);
        if let Some(against) = others.map(|(_, other)| other.total).max() {
            tally.add_result(card.players[index].total, against);
        }
    }
    for (turn, taken_back) in card.turns.iter().zip(taken_back(card)) {
        let tally = &mut tallies[turn.player];
        match turn.action {
            _ if taken_back.is_some() => tally.turns.add(0),
            Action::Play(_) | Action::Unplaced(_) => tally.add_play(card, turn),
            Action::Pass | Action::Exchange { .. } => tally.turns.add(0),
            _ => {}
        }
    }
    tallies
}

/// For each turn, the index of the turn that takes it back.
pub fn taken_back(card: &ScrabbleCard) -> Vec<Option<usize>> {
    let mut by = vec![None; card.turns.len()];
    for (index, turn) in card.turns.iter().enumerate() {
        if let Action::Withdrawn(play) = turn.action {
            by[play] = Some(index);
        }
    }
    by
}
