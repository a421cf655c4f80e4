//! Spells out how a frame comes by its points, as in `10 + bonus 10 + 9 = 29`.

use super::{Ball, BowlerLine};
use crate::rules::Bowling;
use crate::rules::bowling::BonusFrom;

impl BowlerLine {
    /// The sum for one frame, counted from 0. A bonus ball that is yet to be bowled reads `?`.
    pub fn arithmetic(&self, table: &Bowling, frame: usize) -> String {
        let start = self
            .balls
            .partition_point(|ball| usize::from(ball.frame) < frame);
        let balls = &self.balls[start..];
        // The fill balls of the last frame are its bonus, so a frame's own balls are one rack's.
        let (own, later) = balls.split_at(balls_at_first_rack(balls, table));
        let own_pins: Vec<Option<u32>> = own.iter().map(|ball| Some(ball.pins)).collect();
        let bonus_pins = bonus_pins(own, later, table);
        let fouls = balls
            .iter()
            .filter(|ball| usize::from(ball.frame) == frame && ball.foul)
            .count();
        let penalty = fouls as i64 * i64::from(table.foul_penalty);

        let mut text = terms(&own_pins);
        if !bonus_pins.is_empty() {
            text += &format!(" + bonus {}", terms(&bonus_pins));
        }
        if penalty > 0 {
            text += &format!(" - foul {penalty}");
        }
        let points = sum(&own_pins) + sum(&bonus_pins) - penalty;
        text += &format!(" = {points}");
        if frame >= self.settled {
            text += " so far";
        }
        text
    }
}

/// How many of the balls are bowled before the pins are set up again.
fn balls_at_first_rack(balls: &[Ball], table: &Bowling) -> usize {
    let ends_rack = |ball: &Ball| ball.cleared || usize::from(ball.of_rack) == table.balls;
    match balls.iter().position(ends_rack) {
        Some(last) => last + 1,
        None => balls.len(),
    }
}

/// The pins of each bonus ball that a frame has earned, with `None` for one not yet bowled.
fn bonus_pins(own: &[Ball], later: &[Ball], table: &Bowling) -> Vec<Option<u32>> {
    if !own.last().is_some_and(|ball| ball.cleared) {
        return Vec::new();
    }
    let earned = table.bonus.get(own.len() - 1).copied().unwrap_or(0);
    let mut pins = Vec::new();
    for index in 0..usize::from(earned) {
        let ball = match table.bonus_from {
            BonusFrom::Next => later.get(index),
            BonusFrom::First => own.first(),
        };
        pins.push(ball.map(|ball| ball.pins));
    }
    pins
}

/// The pins as the terms of a sum, such as `10 + ?`.
fn terms(pins: &[Option<u32>]) -> String {
    let mut terms = Vec::new();
    for count in pins {
        match count {
            Some(count) => terms.push(count.to_string()),
            None => terms.push("?".to_owned()),
        }
    }
    terms.join(" + ")
}

fn sum(pins: &[Option<u32>]) -> i64 {
    pins.iter().flatten().copied().map(i64::from).sum()
}
