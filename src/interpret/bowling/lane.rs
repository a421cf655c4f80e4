//! The state of one bowler's game, and what one ball does to it. All policy is the table's.

use super::rack::{Rack, TooIntricate};
use crate::limits;
use crate::rules::Bowling;
use crate::rules::bowling::{BonusFrom, Throw, When};
use crate::scorecard::bowling::Ball;

#[derive(Clone)]
pub struct Lane<'a> {
    pub table: &'a Bowling,
    pub state: State,
    /// The sum so far. Fouls can take it below 0.
    pub points: i64,
}

/// All that the rest of the game depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// From 0. The table's count of frames during fill balls and after the game.
    pub frame: usize,
    /// Balls already thrown at this rack.
    pub thrown: usize,
    pub rack: Rack,
    /// What the rack's first ball counted for, where a bonus repeats it.
    first: u32,
    pub owed: Owed,
}

/// The frames that are owed a bonus, oldest first, each with how many balls.
/// A ball pays each of them and adds at most one, so there are never more than a bonus has balls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Owed {
    debts: [(u8, u8); limits::BONUS_BALLS as usize],
    count: usize,
}

impl Owed {
    pub fn oldest(&self) -> Option<usize> {
        (self.count > 0).then(|| self.debts[0].0.into())
    }

    fn add(&mut self, frame: usize, balls: u8) {
        self.debts[self.count] = (frame as u8, balls);
        self.count += 1;
    }

    /// Takes one ball off each debt.
    #[inline(always)]
    fn pay(&mut self, mut each: impl FnMut(usize)) {
        for index in 0..std::mem::take(&mut self.count) {
            let (frame, balls) = std::mem::take(&mut self.debts[index]);
            each(frame.into());
            if balls > 1 {
                self.add(frame.into(), balls - 1);
            }
        }
    }
}

/// Why a ball cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooManyPins,
    MisplacedMark,
    ImpossibleCount,
    TooIntricate,
}

impl<'a> Lane<'a> {
    pub fn new(table: &'a Bowling) -> Self {
        let state = State {
            frame: 0,
            thrown: 0,
            rack: Rack::full(table),
            first: 0,
            owed: Owed::default(),
        };
        Self {
            table,
            state,
            points: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.state.frame == self.table.frames && self.state.owed.count == 0
    }

    /// The frame that the next ball is written in, from 0.
    pub fn frame(&self) -> usize {
        self.state.frame.min(self.table.frames - 1)
    }

    /// Throws a ball, and calls `credit` with each frame that gains by it. A refusal changes nothing.
    #[inline(always)]
    pub fn roll(
        &mut self,
        throw: Throw,
        mut credit: impl FnMut(usize, i64),
    ) -> Result<Ball, Refusal> {
        let (table, frame) = (self.table, self.frame());
        let (standing, of_rack) = (self.state.rack.standing, self.state.thrown + 1);
        let (felled, Throw { foul, mark, .. }) = (self.fell(throw, of_rack)?, throw);
        let cleared =
            felled == standing || !table.awards.is_empty() && self.is_awarded(of_rack, felled);
        let pins = if cleared { standing } else { felled };

        let state = &mut self.state;
        let mut gained = 0;
        state.owed.pay(|frame| {
            credit(frame, pins.into());
            gained += i64::from(pins);
        });
        let mut own = if foul {
            -i64::from(table.foul_penalty)
        } else {
            0
        };
        if state.frame < table.frames {
            own += i64::from(pins);
            let bonus = if cleared {
                table.bonus.get(state.thrown).copied().unwrap_or(0)
            } else {
                0
            };
            if table.bonus_from == BonusFrom::First {
                state.first = if of_rack == 1 { pins } else { state.first };
                own += i64::from(bonus) * i64::from(state.first);
            } else if bonus > 0 {
                state.owed.add(frame, bonus);
            }
        }
        credit(frame, own);
        self.points += gained + own;

        state.thrown = of_rack;
        if cleared || of_rack == table.balls {
            state.frame = (state.frame + 1).min(table.frames);
            (state.thrown, state.first) = (0, 0);
            state.rack.reset(table);
        }
        Ok(Ball {
            pins,
            felled,
            frame: frame as u8,
            of_rack: of_rack as u8,
            mark,
            cleared,
            split: false,
            foul,
        })
    }

    /// What the pins that fall are worth.
    #[inline(always)]
    fn fell(&mut self, throw: Throw, of_rack: usize) -> Result<u32, Refusal> {
        let (rack, table) = (&mut self.state.rack, self.table);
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
        match rack.fell(count, || {
            throw.mark.map_or(&[], |index| &table.mark(index).fells)
        }) {
            Ok(true) => Ok(count),
            Ok(false) => Err(Refusal::ImpossibleCount),
            Err(TooIntricate) => Err(Refusal::TooIntricate),
        }
    }

    fn is_awarded(&self, of_rack: usize, felled: u32) -> bool {
        self.table
            .awards
            .iter()
            .filter(|award| award.ball == of_rack)
            .any(|award| {
                award.values.contains(&match award.when {
                    When::Left => self.state.rack.standing,
                    When::Fell => felled,
                    When::Frame => self.state.frame as u32 + 1,
                })
            })
    }
}
