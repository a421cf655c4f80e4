//! The state of one bowler's game, and what one ball does to it.
//!
//! A ball fells pins, pays the bonuses that earlier frames wait for, scores for its own frame and
//! may end the frame. How much each of these is worth comes from the table.

use super::rack::{CannotFell, Rack};
use crate::limits;
use crate::rules::Bowling;
use crate::rules::bowling::{BonusFrom, Throw, When};
use crate::scorecard::bowling::Ball;

/// A game in progress.
#[derive(Clone)]
pub struct Lane<'a> {
    pub table: &'a Bowling,
    pub state: State,
    /// The sum so far. Fouls can take it below 0.
    pub points: i64,
}

/// All that the rest of the game depends on. Two games in the same state can gain the same points.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The frame, from 0. During fill balls and after the game it is the table's count of frames.
    pub frame: usize,
    /// How many balls were already thrown at this rack.
    pub thrown: usize,
    pub rack: Rack,
    /// What the rack's first ball counted for. It is only kept where a bonus repeats that ball.
    first_ball: u32,
    pending: PendingBonuses,
}

/// A frame that gains the pins of the next few balls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct PendingBonus {
    frame: u8,
    balls: u8,
}

/// The bonuses that are not yet paid in full, oldest first.
///
/// A ball pays each of them and adds at most one, so there are never more than a bonus has balls.
/// Unused places hold the default, so that equal lists compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct PendingBonuses {
    bonuses: [PendingBonus; limits::BONUS_BALLS as usize],
    count: usize,
}

impl PendingBonuses {
    fn oldest_frame(&self) -> Option<usize> {
        let oldest = self.bonuses[..self.count].first()?;
        Some(oldest.frame.into())
    }

    fn add(&mut self, frame: u8, balls: u8) {
        self.bonuses[self.count] = PendingBonus { frame, balls };
        self.count += 1;
    }

    /// Counts one ball towards each bonus, and calls `credit` with the bonus's frame.
    #[inline(always)]
    fn pay(&mut self, mut credit: impl FnMut(usize)) {
        let count = std::mem::take(&mut self.count);
        for index in 0..count {
            let bonus = std::mem::take(&mut self.bonuses[index]);
            credit(bonus.frame.into());
            if bonus.balls > 1 {
                self.add(bonus.frame, bonus.balls - 1);
            }
        }
    }
}

/// Why a ball cannot be bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It fells more than stands.
    TooManyPins,
    /// Its mark is for another ball of the rack, as `/` is on the first.
    MisplacedMark,
    /// No set of the pins that may be standing makes its count.
    ImpossibleCount,
    /// The table's pins are too many and too varied to tell.
    TooIntricate,
}

impl<'a> Lane<'a> {
    /// A game before its first ball.
    pub fn new(table: &'a Bowling) -> Self {
        let state = State {
            frame: 0,
            thrown: 0,
            rack: Rack::full(table),
            first_ball: 0,
            pending: PendingBonuses::default(),
        };
        Self {
            table,
            state,
            points: 0,
        }
    }

    /// Whether every frame and every fill ball has been bowled.
    pub fn is_over(&self) -> bool {
        self.state.frame == self.table.frames && self.state.pending.count == 0
    }

    /// The frame that the next ball is written in, from 0.
    pub fn frame(&self) -> usize {
        self.state.frame.min(self.table.frames - 1)
    }

    /// How many frames, from the first, no later ball can change.
    pub fn settled_frames(&self) -> usize {
        if self.is_over() {
            return self.table.frames;
        }
        // The last frame is never settled before the end, since a foul on a fill ball costs it.
        let oldest_waiting = self.state.pending.oldest_frame();
        oldest_waiting.unwrap_or(self.frame())
    }

    /// Throws a ball, and calls `credit` with each frame that it scores for and the points.
    /// A refusal changes nothing.
    #[inline(always)]
    pub fn roll(
        &mut self,
        throw: Throw,
        mut credit: impl FnMut(usize, i64),
    ) -> Result<Ball, Refusal> {
        let table = self.table;
        let frame = self.frame();
        let standing = self.state.rack.standing;
        let of_rack = self.state.thrown + 1;
        let felled = self.fell(throw, of_rack)?;
        let cleared =
            felled == standing || !table.awards.is_empty() && self.is_awarded(of_rack, felled);
        let pins = if cleared { standing } else { felled };

        let mut bonus_points = 0;
        self.state.pending.pay(|earlier_frame| {
            credit(earlier_frame, pins.into());
            bonus_points += i64::from(pins);
        });
        let mut own_points = self.score_own_frame(pins, cleared);
        if throw.foul {
            own_points -= i64::from(table.foul_penalty);
        }
        credit(frame, own_points);
        self.points += bonus_points + own_points;

        self.state.thrown = of_rack;
        if cleared || of_rack == table.balls {
            self.set_new_rack();
        }
        Ok(Ball {
            pins,
            felled,
            frame: frame as u8,
            of_rack: of_rack as u8,
            mark: throw.mark,
            cleared,
            split: false,
            foul: throw.foul,
        })
    }

    /// Takes the ball's pins off the rack, and gives what they are worth.
    #[inline(always)]
    fn fell(&mut self, throw: Throw, of_rack: usize) -> Result<u32, Refusal> {
        let table = self.table;
        let rack = &mut self.state.rack;
        let count = if throw.clears {
            rack.standing
        } else {
            throw.count
        };
        if !throw.allows(of_rack) {
            return Err(Refusal::MisplacedMark);
        }
        if count > rack.standing {
            return Err(Refusal::TooManyPins);
        }
        let named_pins = || match throw.mark {
            Some(index) => table.mark(index).fells.as_slice(),
            None => &[],
        };
        match rack.fell(count, named_pins) {
            Ok(()) => Ok(count),
            Err(CannotFell::NoSuchPins) => Err(Refusal::ImpossibleCount),
            Err(CannotFell::TooIntricate) => Err(Refusal::TooIntricate),
        }
    }

    /// Whether the table counts a ball as clearing the rack, though it left pins standing.
    fn is_awarded(&self, of_rack: usize, felled: u32) -> bool {
        self.table.awards.iter().any(|award| {
            let value = match award.when {
                When::Left => self.state.rack.standing,
                When::Fell => felled,
                When::Frame => self.state.frame as u32 + 1,
            };
            award.ball == of_rack && award.values.contains(&value)
        })
    }

    /// What a ball earns its own frame at once. A bonus from later balls is noted as pending.
    #[inline(always)]
    fn score_own_frame(&mut self, pins: u32, cleared: bool) -> i64 {
        let table = self.table;
        let state = &mut self.state;
        // A fill ball only pays bonuses.
        if state.frame >= table.frames {
            return 0;
        }
        let bonus_balls = if cleared {
            table.bonus.get(state.thrown).copied().unwrap_or(0)
        } else {
            0
        };
        let mut points = i64::from(pins);
        if table.bonus_from == BonusFrom::First {
            if state.thrown == 0 {
                state.first_ball = pins;
            }
            points += i64::from(bonus_balls) * i64::from(state.first_ball);
        } else if bonus_balls > 0 {
            state.pending.add(state.frame as u8, bonus_balls);
        }
        points
    }

    /// Goes on to the next frame, or to the next rack of fill balls.
    #[inline(always)]
    fn set_new_rack(&mut self) {
        let state = &mut self.state;
        state.frame = (state.frame + 1).min(self.table.frames);
        state.thrown = 0;
        state.first_ball = 0;
        state.rack.reset(self.table);
    }
}
