//! Counts a Scrabble player's wins, spread, points a turn, bingos and best play.
//!
//! A player's spread is measured against the best total among the other players, so that a game of
//! three or four counts in the same way as a game of two.

use super::Mean;
use super::play_name::PlayName;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Turn};

/// One player's figures, over one game or many.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// How many of the games were not finished. Each counts in the other figures as it stands.
    pub unfinished: u64,
    /// The best total among the other players, in each game that had other players.
    pub against: Mean,
    /// The sum of the player's leads over that best other total. A deficit counts as negative.
    pub spread: i128,
    /// The points of each play, pass and exchange. A withdrawn play is a turn of no points.
    pub turns: Mean,
    /// How many bingos there were, and how many games on a board. A paper sheet shows no bingos,
    /// so its game is not counted.
    pub bingos: Mean,
    pub best_play: Option<BestPlay>,
}

/// A player's highest play that was not withdrawn. Of equal plays, it is the first.
#[derive(Clone, Debug)]
pub struct BestPlay {
    pub score: i64,
    /// The position and the word, such as `8D STAIR`.
    pub play: PlayName,
}

impl Tally {
    /// Adds the figures of later games.
    pub(super) fn merge(&mut self, later: Self) {
        self.wins += later.wins;
        self.losses += later.losses;
        self.draws += later.draws;
        self.unfinished += later.unfinished;
        self.against.merge(later.against);
        self.spread += later.spread;
        self.turns.merge(later.turns);
        self.bingos.merge(later.bingos);
        if let Some(play) = later.best_play
            && self.is_new_best(play.score)
        {
            self.best_play = Some(play);
        }
    }

    fn is_new_best(&self, score: i64) -> bool {
        match &self.best_play {
            Some(best) => score > best.score,
            None => true,
        }
    }

    /// Counts the game as won, drawn or lost by the player at this index. `winners` holds the
    /// indexes of all who share first place.
    fn add_result(&mut self, player: usize, winners: &[usize]) {
        if !winners.contains(&player) {
            self.losses += 1;
        } else if winners.len() == 1 {
            self.wins += 1;
        } else {
            self.draws += 1;
        }
    }

    /// Counts a play that was not withdrawn.
    fn add_play(&mut self, card: &ScrabbleCard, turn: &Turn) {
        self.turns.add(turn.score);
        if let Action::Play(play) = &turn.action
            && play.bingo.is_some()
        {
            self.bingos.sum += 1;
        }
        if self.is_new_best(turn.score) {
            self.best_play = Some(BestPlay {
                score: turn.score,
                play: PlayName::of(card, turn),
            });
        }
    }
}

/// The figures of one game, with a tally for each of its players, in their order.
pub(super) fn tallies(card: &ScrabbleCard) -> Vec<Tally> {
    let winners = card.winners();
    let mut tallies = Vec::new();
    for (index, player) in card.players.iter().enumerate() {
        let mut tally = Tally::default();
        if !card.finished {
            tally.unfinished = 1;
        }
        if card.layout.is_some() {
            tally.bingos.count = 1;
        }
        if let Some(against) = best_other_total(card, index) {
            tally.add_result(index, &winners);
            tally.against.add(against);
            tally.spread += i128::from(player.total) - i128::from(against);
        }
        tallies.push(tally);
    }

    for (turn, withdrawal) in card.turns.iter().zip(taken_back(card)) {
        let tally = &mut tallies[turn.player];
        match turn.action {
            Action::Play(_) | Action::Unplaced(_) if withdrawal.is_some() => tally.turns.add(0),
            Action::Play(_) | Action::Unplaced(_) => tally.add_play(card, turn),
            Action::Pass | Action::Exchange { .. } => tally.turns.add(0),
            // Withdrawals, penalties and the ending change a total, but are not turns at the board.
            _ => {}
        }
    }
    tallies
}

/// The best total of anyone but the player at this index, or `None` if they played alone.
fn best_other_total(card: &ScrabbleCard, player: usize) -> Option<i64> {
    let before = &card.players[..player];
    let after = &card.players[player + 1..];
    before.iter().chain(after).map(|other| other.total).max()
}

/// For each turn of the game, the index of the `withdrawn` turn that takes it back, if any does.
pub fn taken_back(card: &ScrabbleCard) -> Vec<Option<usize>> {
    let mut withdrawals = vec![None; card.turns.len()];
    for (index, turn) in card.turns.iter().enumerate() {
        if let Action::Withdrawn(play) = turn.action {
            withdrawals[play] = Some(index);
        }
    }
    withdrawals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Detail;
    use crate::stats::testing::statistics;

    /// PAINTER is (3 + 1 + 1×2 + 1 + 1 + 1 + 1) × 2 + 50 = 70, and PA is 3 + 1 = 4.
    const GAMES: &str = "\
scrabble
Ann: 8B PAINTER
Bob: B8 (P)ZZAZZES
Bob: withdrawn
Ann: exchange 3
Bob: B8 (P)A
Bob: time -10
scrabble
Ann: ? WALTZ +80
Bob: ? +80
scrabble
players Ann, Bob, Cy
result 10, 30, 20
";

    fn tally(name: &str, games: &str) -> Tally {
        let statistics = statistics(games);
        let rows = statistics.rows();
        let row = rows.iter().find(|row| row.player.label() == name).unwrap();
        match &row.player.detail {
            Detail::Scrabble(tally) => tally.clone(),
            Detail::Bowling(_) => panic!("these are not Scrabble games"),
        }
    }

    #[test]
    fn a_result_is_measured_against_the_best_of_the_others() {
        let ann = tally("Ann", GAMES);
        assert_eq!(ann.wins, 1);
        assert_eq!(ann.draws, 1);
        assert_eq!(ann.losses, 1);
        assert_eq!(ann.against, Mean { sum: 104, count: 3 });
        assert_eq!(ann.spread, 56);
        assert_eq!(tally("Bob", GAMES).spread, -66);
    }

    #[test]
    fn only_the_game_on_a_board_is_unfinished() {
        assert_eq!(tally("Ann", GAMES).unfinished, 1);
    }

    #[test]
    fn an_exchange_is_a_turn_of_no_points() {
        assert_eq!(tally("Ann", GAMES).turns, Mean { sum: 150, count: 3 });
    }

    #[test]
    fn a_withdrawn_play_is_a_turn_of_no_points_and_no_bingo() {
        let bob = tally("Bob", GAMES);
        assert_eq!(bob.turns, Mean { sum: 84, count: 3 });
        assert_eq!(bob.bingos.sum, 0);
    }

    #[test]
    fn only_games_on_a_board_count_in_the_rate_of_bingos() {
        assert_eq!(tally("Ann", GAMES).bingos, Mean { sum: 1, count: 1 });
    }

    #[test]
    fn the_best_play_may_be_on_a_paper_sheet() {
        let best = tally("Ann", GAMES).best_play.unwrap();
        assert_eq!(best.play.for_people(), "? WALTZ");
        assert_eq!(best.score, 80);
    }

    #[test]
    fn a_bare_result_has_no_turns() {
        let cy = tally("Cy", GAMES);
        assert!(cy.turns.is_empty());
        assert!(cy.bingos.is_empty());
        assert!(cy.best_play.is_none());
    }

    #[test]
    fn a_game_alone_has_no_result() {
        let ann = tally("Ann", "scrabble\nAnn: 8G MAP");
        assert_eq!(ann.wins + ann.draws + ann.losses, 0);
        assert!(ann.against.is_empty());
    }
}
