//! Reads `frames`, `balls` and `pins`, which the rest of a bowling table must agree with.
//!
//! When one of the three is faulty, its stand-in agrees with everything. So one mistake gives one
//! error, and not another for each mark, bonus and award.

use crate::limits;
use crate::rules::document::{Node, Value};
use crate::rules::fields::Fields;
use crate::text::counted;

/// How many frames, balls and pins a game has.
pub struct Layout {
    pub frames: usize,
    pub balls: usize,
    /// The value of each pin. This is empty if `pins` is faulty.
    pub pins: Vec<u32>,
}

impl Layout {
    pub fn read(fields: &mut Fields) -> Self {
        let frames = read_count(fields, "frames", "frames = 10", limits::FRAMES);
        let balls = read_count(fields, "balls", "balls = 2", limits::BALLS);
        Self {
            frames: frames.unwrap_or(limits::FRAMES) as usize,
            balls: balls.unwrap_or(limits::BALLS) as usize,
            pins: read_pins(fields).unwrap_or_default(),
        }
    }

    /// What all the pins are worth.
    pub fn rack(&self) -> u32 {
        self.pins.iter().sum()
    }

    /// Whether the rack has a pin for each of these values, with no pin used twice.
    pub fn has_pins(&self, values: &[u32]) -> bool {
        let mut standing = self.pins.clone();
        for value in values {
            let Some(position) = standing.iter().position(|pin| pin == value) else {
                return false;
            };
            standing.swap_remove(position);
        }
        true
    }

    /// Reads the number of a ball, from 1. One that a frame does not have is reported, and still
    /// given. `subject` is what the message calls its owner, such as "a mark".
    pub fn read_ball(&self, fields: &mut Fields, node: &Node, subject: &str) -> Option<usize> {
        let ball = fields.whole(node, 1..=limits::BALLS)? as usize;
        self.check_ball(fields, node, ball, subject);
        Some(ball)
    }

    /// Reports `node` if a frame does not have this many balls.
    pub fn check_ball(&self, fields: &mut Fields, node: &Node, ball: usize, subject: &str) {
        if ball <= self.balls {
            return;
        }
        let message = format!(
            "{subject} is for ball {ball}, but a frame has {}",
            counted(self.balls, "ball")
        );
        let help = "make the two agree; `false` removes what a table inherits";
        fields.conflict(node, "balls", &message, help);
    }
}

/// Reads a list of numbers from `least` up to the most that a pin may be worth, and gives the valid
/// ones.
pub fn read_values<'a>(fields: &mut Fields<'a>, node: &'a Node, least: i64) -> Vec<u32> {
    let values = fields.valid_wholes(node, least..=limits::PIN_VALUE);
    values.into_iter().map(|value| value as u32).collect()
}

fn read_count(fields: &mut Fields, key: &str, example: &str, most: i64) -> Option<i64> {
    let node = fields.required(fields.top(), key, example)?;
    fields.whole(node, 1..=most)
}

/// Reads `pins`, which is either how many there are, each worth 1, or a list of their values.
fn read_pins(fields: &mut Fields) -> Option<Vec<u32>> {
    let node = fields.required(fields.top(), "pins", "pins = 10")?;
    if matches!(node.value, Value::List(_)) {
        return read_pin_values(fields, node);
    }
    let count = fields.whole(node, 1..=limits::PINS as i64)?;
    Some(vec![1; count as usize])
}

fn read_pin_values<'a>(fields: &mut Fields<'a>, node: &'a Node) -> Option<Vec<u32>> {
    let values = fields.wholes(node, 1..=limits::PIN_VALUE)?;
    if !(1..=limits::PINS).contains(&values.len()) {
        let message = format!("a rack cannot have {}", counted(values.len(), "pin"));
        let help = format!("list the value of each pin, for 1 to {} pins", limits::PINS);
        fields.fault(&node.location, message, help);
        return None;
    }
    let worth: i64 = values.iter().sum();
    if worth > limits::RACK_VALUE {
        let message = format!("these pins are worth {worth} together");
        let help = format!("a rack may be worth up to {}", limits::RACK_VALUE);
        fields.fault(&node.location, message, help);
        return None;
    }
    Some(values.into_iter().map(|value| value as u32).collect())
}

#[cfg(test)]
mod tests {
    use crate::rules::Bowling;
    use crate::rules::testing::{fault_lines, load_text};

    #[test]
    fn a_number_of_pins_is_that_many_worth_one_each() {
        let table: &Bowling = &load_text("extends = 'tenpin'\npins = 100").unwrap();
        assert_eq!(table.pins, [1; 100]);
    }

    #[test]
    fn a_mark_may_be_for_the_last_ball_that_a_frame_can_have() {
        let text = "frames = 250\nballs = 20\npins = 128\nmarks.Z = { clears = [20] }";
        let table: &Bowling = &load_text(text).unwrap();
        assert_eq!(table.clearing_mark(20), Some("Z"));
        assert_eq!(table.clearing_mark(4), None);
    }

    #[test]
    fn each_number_past_its_limit_is_a_fault() {
        let text = "frames = 251\nballs = 21\npins = 129";
        assert_eq!(fault_lines::<Bowling>(text), [1, 2, 3]);
    }

    #[test]
    fn a_rack_that_is_worth_too_much_is_a_fault() {
        let text = format!("extends = 'tenpin'\npins = {:?}", [100_000_000; 128]);
        assert_eq!(fault_lines::<Bowling>(&text), [2]);
    }
}
