//! Turns scored balls back into the marks of their table: one ball as a sheet shows it, or a whole
//! line as it would be typed.

use super::{Ball, BowlerLine};
use crate::rules::Bowling;

impl Ball {
    /// How a score sheet shows the ball: `X`, `/`, `-` or `7`. The caller marks a split.
    pub fn symbol(self, table: &Bowling) -> String {
        let mark = if self.cleared {
            table.clearing_mark(self.of_rack.into())
        } else if let Some(index) = self.mark {
            let written = table.mark(index);
            if written.throw.foul {
                return written.name.clone();
            }
            Some(written.name.as_str())
        } else if self.pins == 0 {
            table.miss_mark()
        } else {
            None
        };
        let mut symbol = match mark {
            Some(mark) => mark.to_owned(),
            None => self.pins.to_string(),
        };
        if self.foul && table.fouled_pins_count {
            symbol += table.foul_mark().unwrap_or_default();
        }
        symbol
    }

    /// How the ball would be typed. That shows what fell, so a no-tap strike is `9` and not `X`.
    pub fn typed(self, table: &Bowling) -> String {
        if self.split && !self.foul {
            return format!("({})", self.felled);
        }
        let as_it_fell = Self {
            pins: self.felled,
            cleared: self.cleared && self.felled == self.pins,
            ..self
        };
        as_it_fell.symbol(table)
    }
}

impl BowlerLine {
    /// The balls as they would be typed, in a form that has only one reading: `X 7/ 9-` where
    /// that is enough, and otherwise `X | 7 / | 9 -`.
    pub fn notation(&self, table: &Bowling) -> String {
        if self.absent {
            return "absent".to_owned();
        }
        let mut frames: Vec<Vec<String>> = Vec::new();
        for balls in self.by_frame() {
            frames.push(balls.iter().map(|ball| ball.typed(table)).collect());
        }
        let needs_bars = !table.each_digit_is_a_ball()
            || table.fouled_pins_count
            || frames.iter().any(|frame| is_ambiguous_without_bars(frame));
        let between_balls = if needs_bars { " " } else { "" };
        let between_frames = if needs_bars { " | " } else { " " };
        let frames: Vec<String> = frames
            .iter()
            .map(|balls| balls.join(between_balls))
            .collect();
        frames.join(between_frames)
    }
}

/// Whether a frame's typed balls could be misread if they were run together: the frame is a lone
/// number, or has a ball of several characters that no brackets hold together.
fn is_ambiguous_without_bars(balls: &[String]) -> bool {
    let is_lone_number = matches!(balls, [only] if only.parse::<u8>().is_ok());
    let has_long_ball = balls
        .iter()
        .any(|ball| !ball.starts_with('(') && ball.chars().count() > 1);
    is_lone_number || has_long_ball
}
