//! A bowling table as scoring uses it, with the ways to look up its marks.

use super::award::Award;
use super::mark::Mark;
use super::throw::Throw;
use crate::rules::id::TableId;
use crate::rules::table::Origin;

/// The rules of one variant of bowling.
#[derive(Debug)]
pub struct Bowling {
    pub id: TableId,
    pub origin: Origin,
    pub frames: usize,
    /// How many balls a frame has, before any bonus balls.
    pub balls: usize,
    /// The value of each pin.
    pub pins: Vec<u32>,
    /// What all the pins are worth.
    pub rack: u32,
    /// The lowest total wins.
    pub low_wins: bool,
    /// How many bonus balls are earned by clearing the rack with the first ball, the second, and
    /// so on.
    pub bonus: Vec<u8>,
    pub bonus_from: BonusFrom,
    /// The pins that a foul ball fells are scored, instead of being set up again.
    pub fouled_pins_count: bool,
    /// The points that each foul costs.
    pub foul_penalty: u32,
    /// The marks with the longest names come first, since the longest match wins.
    pub marks: Vec<Mark>,
    pub awards: Vec<Award>,
    /// What [`Bowling::simple`] gives for each byte.
    pub(super) simple: [Option<Throw>; 256],
}

/// Which balls make up the bonus for a strike or a spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BonusFrom {
    /// The balls that are bowled next, as in tenpin.
    Next,
    /// The frame's own first ball, so that no frame waits for a later one.
    First,
}

/// A mark that was found at the start of some text.
pub struct MatchedMark {
    pub throw: Throw,
    /// How many bytes of the text the mark takes up.
    pub length: usize,
}

impl Bowling {
    /// Whether `81` is two balls. Where a rack is worth more than 10, a run of digits is one ball.
    pub fn each_digit_is_a_ball(&self) -> bool {
        self.rack <= 10
    }

    /// The ball that one character is by itself, whatever stands beside it. This is the quick way
    /// to read most balls.
    #[inline]
    pub fn simple(&self, byte: u8) -> Option<Throw> {
        self.simple[usize::from(byte)]
    }

    /// Works out what [`Bowling::simple`] gives, once the rest of the table is known.
    pub(super) fn index_simple_balls(&mut self) {
        if self.each_digit_is_a_ball() {
            for digit in 0..10 {
                self.simple[usize::from(b'0' + digit)] = Some(Throw::count(digit.into()));
            }
        }
        // The longest marks go last, so that they rule out the characters that they start with.
        for mark in self.marks.iter().rev() {
            let Some(first_byte) = mark.name.bytes().next() else {
                continue;
            };
            // Where fouled pins count, a foul's mark is written together with its count.
            let joins_a_count = mark.throw.foul && self.fouled_pins_count;
            let stands_alone = mark.name.len() == 1 && !joins_a_count;
            let throw = stands_alone.then_some(mark.throw);
            self.simple[usize::from(first_byte)] = throw;
            self.simple[usize::from(first_byte.to_ascii_lowercase())] = throw;
        }
    }

    /// The longest mark that `text` starts with.
    pub fn mark_at(&self, text: &str) -> Option<MatchedMark> {
        for mark in &self.marks {
            if let Some(length) = mark.length_in(text) {
                return Some(MatchedMark {
                    throw: mark.throw,
                    length,
                });
            }
        }
        None
    }

    /// The mark that a [`Throw`] of this table was written as.
    pub fn mark(&self, index: u8) -> &Mark {
        &self.marks[usize::from(index)]
    }

    /// The mark for clearing the rack with this ball of it, counted from 1.
    pub fn clearing_mark(&self, ball: usize) -> Option<&str> {
        self.shortest_mark(|throw| throw.clears && throw.allows(ball))
    }

    /// The mark for a ball that fells nothing.
    pub fn miss_mark(&self) -> Option<&str> {
        self.shortest_mark(Throw::is_miss)
    }

    /// The mark for a foul.
    pub fn foul_mark(&self) -> Option<&str> {
        self.shortest_mark(|throw| throw.foul)
    }

    fn shortest_mark(&self, is_wanted: impl Fn(Throw) -> bool) -> Option<&str> {
        self.marks
            .iter()
            .filter(|mark| is_wanted(mark.throw))
            .map(|mark| mark.name.as_str())
            .min_by_key(|name| name.len())
    }
}
