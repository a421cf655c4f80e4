//! Awards, by which a ball counts as clearing the rack although it did not.
//!
//! In no-tap bowling, a first ball that leaves one pin is a strike:
//!
//! ```toml
//! [[award]]
//! ball = 1
//! left = [1]
//! ```

use super::layout::{Layout, read_values};
use crate::rules::document::Node;
use crate::rules::fields::Fields;

/// A condition under which a ball counts as clearing the rack.
#[derive(Debug)]
pub struct Award {
    /// Which ball at a rack can earn it, counted from 1.
    pub ball: usize,
    pub when: When,
    /// The award is earned when the number that `when` looks at is one of these.
    pub values: Vec<u32>,
}

/// The number that decides whether an award is earned.
#[derive(Clone, Copy, Debug)]
pub enum When {
    /// The value of the pins that the ball left standing.
    Left,
    /// The value of the pins that the ball felled.
    Fell,
    /// The number of the frame, from 1.
    Frame,
}

/// Reads every `[[award]]` of a table.
pub fn read_awards(fields: &mut Fields, layout: &Layout) -> Vec<Award> {
    let Some(node) = fields.top().get("award") else {
        return Vec::new();
    };
    let items = fields.list(node, "[[award]]").unwrap_or_default();
    items
        .iter()
        .filter_map(|item| read_award(fields, layout, item))
        .collect()
}

fn read_award<'a>(fields: &mut Fields<'a>, layout: &Layout, node: &'a Node) -> Option<Award> {
    let award = fields.section(node, &["ball", "left", "fell", "frames"])?;
    let ball = fields
        .required(award, "ball", "ball = 1")
        .and_then(|node| layout.read_ball(fields, node, "an award"));
    let (when, list) = match (award.get("left"), award.get("fell"), award.get("frames")) {
        (Some(list), None, None) => (When::Left, list),
        (None, Some(list), None) => (When::Fell, list),
        (None, None, Some(list)) => (When::Frame, list),
        _ => {
            let help = "give it one of `left = [1]`, `fell = [0]` or `frames = [3, 6, 9]`";
            fields.fault(&node.location, "an award needs exactly one condition", help);
            return None;
        }
    };
    let values = match when {
        When::Left | When::Fell => read_condition(fields, list, 0, layout.rack(), "pins"),
        When::Frame => read_condition(fields, list, 1, layout.frames as u32, "frames"),
    };
    Some(Award {
        ball: ball?,
        when,
        values,
    })
}

/// Reads the numbers of a condition. None may pass `most`, which the key `limit_key` sets.
fn read_condition<'a>(
    fields: &mut Fields<'a>,
    list: &'a Node,
    least: i64,
    most: u32,
    limit_key: &str,
) -> Vec<u32> {
    let values = read_values(fields, list, least);
    // A rack is worth nothing only when `pins` is faulty, which has an error of its own.
    if most > 0
        && let Some(value) = values.iter().find(|&&value| value > most)
    {
        let message = format!("an award names {value}, but `{limit_key}` only reaches {most}");
        fields.conflict(list, limit_key, &message, "make the two agree");
    }
    values
}

#[cfg(test)]
mod tests {
    use crate::rules::Bowling;
    use crate::rules::testing::fault_lines;

    #[test]
    fn an_award_cannot_be_for_a_frame_past_the_last() {
        let text = "extends = 'tenpin'\n[[award]]\nball = 1\nframes = [11]";
        assert_eq!(fault_lines::<Bowling>(text), [4]);
    }

    #[test]
    fn an_award_cannot_have_two_conditions() {
        let text = "extends = 'tenpin'\n[[award]]\nball = 1\nleft = [1]\nfell = [0]";
        assert_eq!(fault_lines::<Bowling>(text), [2]);
    }
}
