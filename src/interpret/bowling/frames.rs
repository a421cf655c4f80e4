//! Bowls a line's rolls one by one, and fills in its balls, frames and running totals.
//!
//! The lane knows which frame each ball falls in by the rules. A ball that is written in another
//! frame shows that the line has a ball too many or too few.

use std::cmp::Ordering;

use super::grouping::Grouping;
use super::lane::{Lane, Refusal};
use super::rolls::Roll;
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine, Frame};

/// Where and why a line could not be bowled to its end.
pub struct Stop<'a> {
    /// The index of the roll that could not be bowled.
    pub index: usize,
    pub reason: StopReason,
    /// The lane as it stood before that roll.
    pub lane: Box<Lane<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The pins or the table do not allow the ball.
    Refused(Refusal),
    /// The ball is written in a later frame, though this one is not over.
    ShortFrame,
    /// The ball is written in a frame that is already over.
    LongFrame,
    /// The game is already over.
    ExtraBall,
}

/// Scores the rolls into `line`, and gives the lane as the last of them leaves it.
pub fn bowl<'a>(
    rolls: &[Roll],
    grouping: Grouping,
    table: &'a Bowling,
    line: &mut BowlerLine,
) -> Result<Lane<'a>, Stop<'a>> {
    let mut lane = Lane::new(table);
    line.balls.reserve_exact(rolls.len());
    line.frames.reserve_exact(table.frames.min(rolls.len()));
    for (index, roll) in rolls.iter().enumerate() {
        match bowl_one(roll, grouping, &mut lane, line) {
            Ok(ball) => line.balls.push(ball),
            Err(reason) => {
                let lane = Box::new(lane);
                return Err(Stop {
                    index,
                    reason,
                    lane,
                });
            }
        }
        if roll.split {
            mark_split(&mut line.balls);
        }
    }
    add_up(line);
    line.settled = lane.settled_frames();
    Ok(lane)
}

/// Bowls one ball, and adds its points to each frame that gains by it.
#[inline(always)]
fn bowl_one(
    roll: &Roll,
    grouping: Grouping,
    lane: &mut Lane,
    line: &mut BowlerLine,
) -> Result<Ball, StopReason> {
    let frame = lane.frame();
    if grouping == Grouping::Frames {
        // The last frame may be written as several.
        let written = (roll.frame as usize).min(lane.table.frames - 1);
        match written.cmp(&frame) {
            Ordering::Less => return Err(StopReason::LongFrame),
            Ordering::Greater => return Err(StopReason::ShortFrame),
            Ordering::Equal => {}
        }
    }
    if lane.is_over() {
        return Err(StopReason::ExtraBall);
    }

    if frame == line.frames.len() {
        line.frames.push(Frame {
            total: 0,
            span: roll.span,
        });
    }
    let frames = line.frames.as_mut_slice();
    frames[frame].span = frames[frame].span.to(roll.span);
    lane.roll(roll.throw, |frame, points| frames[frame].total += points)
        .map_err(StopReason::Refused)
}

/// Marks the ball that left the split which is written with the last of `balls`.
///
/// In `8s1` the mark is read with the second ball, but it is the first that left the split.
#[cold]
fn mark_split(balls: &mut [Ball]) {
    match balls {
        [.., first, last] if last.of_rack == 2 && first.pins > 0 && !first.foul => {
            first.split = true;
        }
        [.., last] => last.split = true,
        [] => {}
    }
}

/// Turns each frame's own points into its running total. Fouls can take the sum below 0. It is
/// then shown as 0, but later frames still have to make up the difference.
pub fn add_up(line: &mut BowlerLine) {
    let mut sum = 0;
    for frame in &mut line.frames {
        sum += frame.total;
        frame.total = sum.max(0);
    }
    line.total = sum.max(0);
}

#[cfg(test)]
mod tests {
    use super::super::testing::{table, written};
    use super::super::{grouping, rolls};
    use super::*;

    fn bowled(table_name: &str, text: &str) -> Result<BowlerLine, StopReason> {
        let (source, balls) = written(text);
        let table = table(table_name);
        let mut rolls = Vec::new();
        let shape = rolls::read(&balls, &source, &table, &mut rolls).unwrap();
        let grouping = grouping::group(&source, shape, &table, &mut rolls).unwrap();
        let mut line = BowlerLine::default();
        bowl(&rolls, grouping, &table, &mut line).map_err(|stop| stop.reason)?;
        Ok(line)
    }

    #[test]
    fn bonuses_reach_the_frames_that_earned_them() {
        let line = bowled("tenpin", "X 7/ 9- X -8 8/ -6 X X X81").unwrap();
        let running: Vec<i64> = line.running().collect();
        assert_eq!(running, [20, 39, 48, 66, 74, 84, 90, 120, 148, 167]);
    }

    #[test]
    fn a_frame_that_waits_for_its_bonus_is_not_settled() {
        assert_eq!(bowled("tenpin", "9- X 7").unwrap().settled, 1);
    }

    #[test]
    fn each_impossible_line_stops_for_its_own_reason() {
        let refused = StopReason::Refused;
        let lines = [
            ("tenpin", "X 74", refused(Refusal::TooManyPins)),
            ("tenpin", "9- /", refused(Refusal::MisplacedMark)),
            ("five-pin", "X 1", refused(Refusal::ImpossibleCount)),
            ("tenpin", "7 9-", StopReason::ShortFrame),
            ("tenpin", "721 X", StopReason::LongFrame),
            ("tenpin", "XXXXXXXXXXXXX", StopReason::ExtraBall),
        ];
        for (table, text, expected) in lines {
            assert_eq!(bowled(table, text).unwrap_err(), expected, "{text}");
        }
    }
}
