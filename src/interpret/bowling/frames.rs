//! Bowls a line's balls, and holds the frames as written against the frames by the rules.

use super::grouping::Grouping;
use super::lane::{Lane, Refusal};
use super::rolls::Roll;
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine, Frame};

/// Where and why a line could not be bowled to its end.
pub struct Stop<'a> {
    /// The index of the token.
    pub at: usize,
    pub why: Why,
    /// As it stood before that ball.
    pub lane: Box<Lane<'a>>,
}

#[derive(Clone, Copy)]
pub enum Why {
    Refused(Refusal),
    ShortFrame,
    LongFrame,
    ExtraBall,
}

pub fn bowl<'a>(
    tokens: &[Roll],
    grouping: Grouping,
    table: &'a Bowling,
    line: &mut BowlerLine,
) -> Result<Lane<'a>, Stop<'a>> {
    let mut lane = Lane::new(table);
    let last = table.frames - 1;
    line.balls.reserve_exact(tokens.len());
    line.frames.reserve_exact(table.frames.min(tokens.len()));
    for (at, token) in tokens.iter().enumerate() {
        let frame = lane.frame();
        // The last frame may be written as several.
        let written = if grouping == Grouping::Frames {
            last.min(token.frame as usize)
        } else {
            frame
        };
        let rolled = if written < frame {
            Err(Why::LongFrame)
        } else if written > frame {
            Err(Why::ShortFrame)
        } else if lane.is_over() {
            Err(Why::ExtraBall)
        } else {
            if frame == line.frames.len() {
                line.frames.push(Frame {
                    total: 0,
                    span: token.span,
                });
            }
            let frames = line.frames.as_mut_slice();
            frames[frame].span = frames[frame].span.to(token.span);
            lane.roll(token.throw, |frame, points| frames[frame].total += points)
                .map_err(Why::Refused)
        };
        match rolled {
            Ok(ball) => line.balls.push(Ball {
                split: token.split,
                ..ball
            }),
            Err(why) => {
                return Err(Stop {
                    at,
                    why,
                    lane: Box::new(lane),
                });
            }
        }
    }
    // Each frame holds its own points so far. No total is shown below 0, but the debt carries on.
    let mut sum = 0;
    for frame in &mut line.frames {
        sum += frame.total;
        frame.total = sum.max(0);
    }
    line.total = sum.max(0);
    let owed = lane.state.owed.oldest().unwrap_or(table.frames);
    // A foul on a fill ball still costs the last frame.
    let begun = if lane.is_over() {
        table.frames
    } else {
        lane.frame()
    };
    line.settled = owed.min(begun);
    Ok(lane)
}
