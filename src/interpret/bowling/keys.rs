//! The balls that can be bowled next, as the keys of a keypad.
//!
//! A table has the same keys all game long, and the lane says which of them are legal.

use super::lane::Lane;
use super::rack::Rack;
use crate::limits;
use crate::rules::Bowling;
use crate::rules::bowling::Throw;
use crate::scorecard::bowling::Ball;

/// One way to name a ball.
pub struct Key {
    /// The count or the mark, as it is typed.
    pub label: String,
    pub throw: Throw,
}

/// What is said of a ball besides its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Split,
    /// The ball was a foul, under a table where its pins count all the same.
    Foul,
}

/// The counts that a table's pins can make, and then its marks. It is `None` if the rack is worth
/// so much that its counts cannot each have a key.
pub fn keys(table: &Bowling) -> Option<Vec<Key>> {
    if table.rack as usize > limits::PINS {
        return None;
    }
    let marks_every_clearing = (1..=table.balls).all(|ball| table.clearing_mark(ball).is_some());
    let least = u32::from(table.miss_mark().is_some());
    let most = table.rack - u32::from(marks_every_clearing);
    let full_rack = Rack::full(table);
    let counts = (least..=most).filter(|&count| full_rack.can_fell(count));
    let count_keys = counts.map(|count| Key {
        label: count.to_string(),
        throw: Throw::count(count),
    });
    Some(count_keys.chain(mark_keys(table)).collect())
}

/// A key for each mark, by its shortest name where several mean the same.
fn mark_keys(table: &Bowling) -> Vec<Key> {
    let mut marks: Vec<_> = table.marks.iter().collect();
    marks.sort_by_key(|mark| (mark.name.len(), &mark.name));
    let mut meanings = Vec::new();
    let mut keys = Vec::new();
    for mark in marks {
        let throw = mark.throw;
        let balls: Vec<bool> = (1..=table.balls).map(|ball| throw.allows(ball)).collect();
        let meaning = (throw.clears, throw.foul, &mark.fells, balls);
        let is_flag = throw.foul && table.fouled_pins_count;
        if !is_flag && !meanings.contains(&meaning) {
            meanings.push(meaning);
            let label = mark.name.clone();
            keys.push(Key { label, throw });
        }
    }
    keys
}

/// The flags that a table's notation has.
pub fn flags(table: &Bowling) -> Vec<Flag> {
    let mut flags = Vec::new();
    // Where pins differ in value, the table has marks of its own for what is left standing.
    if table.rack as usize == table.pins.len() {
        flags.push(Flag::Split);
    }
    if table.fouled_pins_count && table.foul_mark().is_some() {
        flags.push(Flag::Foul);
    }
    flags
}

/// A bowler's game, waiting for its next ball.
pub struct NextBall<'a> {
    lane: Lane<'a>,
}

impl<'a> NextBall<'a> {
    /// The game after balls that were scored under the table. It is `None` if the game is over.
    pub fn after(table: &'a Bowling, balls: &[Ball]) -> Option<Self> {
        let mut lane = Lane::new(table);
        for ball in balls {
            let mut throw = match ball.mark {
                Some(index) => table.mark(index).throw,
                None => Throw::count(ball.felled),
            };
            throw.foul = ball.foul;
            lane.roll(throw, |_, _| {}).ok()?;
        }
        (!lane.is_over()).then_some(Self { lane })
    }

    /// The frame that the ball is written in, from 0.
    pub fn frame(&self) -> usize {
        self.lane.frame()
    }

    /// The ball that a key would be, if it is legal.
    pub fn bowl(&self, key: &Key, flag: Option<Flag>) -> Option<Ball> {
        let table = self.lane.table;
        if flag.is_some_and(|flag| !flags(table).contains(&flag)) {
            return None;
        }
        let mut throw = key.throw;
        throw.foul |= flag == Some(Flag::Foul);
        let mut ball = self.lane.clone().roll(throw, |_, _| {}).ok()?;
        ball.split = flag == Some(Flag::Split);
        let may_be_split =
            ball.of_rack == 1 && !ball.cleared && ball.felled > 0 && ball.felled + 2 <= table.rack;
        (may_be_split || !ball.split).then_some(ball)
    }
}
