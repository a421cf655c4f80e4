//! Marks: the names that a table gives to balls, and the reading of its `[marks]`.
//!
//! A mark has exactly one of three meanings:
//!
//! ```toml
//! [marks]
//! X = { clears = [1] }            # clears the rack, with its first ball
//! HP = { fells = [5], ball = 1 }  # fells the pin worth 5, and only with the first ball
//! F = { foul = true }
//! ```

use std::cmp::Reverse;

use super::layout::{Layout, read_values};
use super::throw::Throw;
use crate::limits;
use crate::rules::document::{Node, Value};
use crate::rules::fields::Fields;
use crate::source::Location;
use crate::text::{clip, is_dash};

const MARK_KEYS: [&str; 4] = ["clears", "fells", "foul", "ball"];

/// One entry of `[marks]`.
#[derive(Debug)]
pub struct Mark {
    /// The name in upper case, with any dash as `-`.
    pub name: String,
    pub throw: Throw,
    /// The values of the pins that it fells, if it names them.
    pub fells: Vec<u32>,
    /// Where the table defines it.
    pub location: Location,
}

impl Mark {
    /// How many bytes of `text` spell the mark, if it starts with it in any letter case and with
    /// any kind of dash.
    pub(super) fn length_in(&self, text: &str) -> Option<usize> {
        let mut written = text.chars();
        for wanted in self.name.chars() {
            if canonical(written.next()?) != wanted {
                return None;
            }
        }
        Some(text.len() - written.as_str().len())
    }
}

/// The form in which a character of a mark is compared.
fn canonical(character: char) -> char {
    if character.is_ascii() {
        character.to_ascii_uppercase()
    } else if is_dash(character) {
        '-'
    } else {
        character.to_uppercase().next().unwrap_or(character)
    }
}

/// Reads `[marks]`. The longest names come first, and each mark's throw holds its index.
pub fn read_marks(fields: &mut Fields, layout: &Layout) -> Vec<Mark> {
    let node = fields.top().get("marks");
    let Some(section) = node.and_then(|node| fields.map(node, "[marks]")) else {
        return Vec::new();
    };
    let mut marks: Vec<Mark> = Vec::new();
    for entry in section.present() {
        let name: String = entry.key.chars().map(canonical).collect();
        let location = &entry.key_location;
        if marks.len() == limits::MARKS {
            let help = format!("it may have {}", limits::MARKS);
            fields.fault(location, "this table has too many marks", help);
            break;
        }
        if marks.iter().any(|mark| mark.name == name) {
            let message = format!("the mark `{}` is defined twice", clip(&name));
            fields.fault(location, message, "marks ignore letter case; remove one");
        } else if fields.check_writable(&name, location, "mark", "")
            && let Some(meaning) = read_meaning(fields, layout, &entry.node)
        {
            marks.push(Mark {
                name,
                throw: meaning.throw,
                fells: meaning.fells,
                location: location.clone(),
            });
        }
    }
    marks.sort_by_key(|mark| Reverse(mark.name.chars().count()));
    for (index, mark) in marks.iter_mut().enumerate() {
        mark.throw.mark = Some(index as u8);
    }
    marks
}

/// What stands after the `=` of a mark.
struct Meaning {
    throw: Throw,
    fells: Vec<u32>,
}

fn read_meaning<'a>(fields: &mut Fields<'a>, layout: &Layout, node: &'a Node) -> Option<Meaning> {
    let mark = fields.section(node, &MARK_KEYS)?;
    let ball_node = mark.get("ball");
    let only_ball = ball_node.and_then(|node| layout.read_ball(fields, node, "a mark"));

    // A wrong key or a wrong ball has been reported, and may be why the mark makes no sense.
    let ball_is_valid = ball_node.is_none() || only_ball.is_some_and(|ball| ball <= layout.balls);
    let is_valid_so_far = ball_is_valid && mark.has_only(&MARK_KEYS);

    match (mark.get("clears"), mark.get("fells"), mark.get("foul")) {
        (Some(clears), None, None) if only_ball.is_none() => {
            if is_valid_so_far && matches!(&clears.value, Value::List(items) if items.is_empty()) {
                let help = "list its balls, as in `[1]`";
                fields.fault(&clears.location, "this mark could stand on no ball", help);
            }
            let balls = read_clearing_balls(fields, layout, clears);
            Some(Meaning {
                throw: Throw::clearing().only_on(&balls),
                fells: Vec::new(),
            })
        }
        (None, Some(fells), None) => {
            let fells = read_felled_pins(fields, layout, fells);
            let count = fells.iter().copied().fold(0, u32::saturating_add);
            Some(Meaning {
                throw: Throw::count(count).only_on(only_ball.as_slice()),
                fells,
            })
        }
        (None, None, Some(foul)) if matches!(foul.value, Value::True) => Some(Meaning {
            throw: Throw::foul().only_on(only_ball.as_slice()),
            fells: Vec::new(),
        }),
        _ => {
            if is_valid_so_far {
                let help = "give it one of `clears = [1]`, `fells = [5]` or `foul = true`; \
                            `ball = 1` may limit the last two";
                fields.fault(&node.location, "a mark needs exactly one meaning", help);
            }
            None
        }
    }
}

/// Reads `clears = [2, 3]`: the balls of a rack for which the mark may be written.
fn read_clearing_balls<'a>(fields: &mut Fields<'a>, layout: &Layout, node: &'a Node) -> Vec<usize> {
    let items = fields.list(node, "[1]").unwrap_or_default();
    items
        .iter()
        .filter_map(|item| layout.read_ball(fields, item, "a mark"))
        .collect()
}

/// Reads `fells = [3, 2]`: the values of the pins that the mark fells.
fn read_felled_pins<'a>(fields: &mut Fields<'a>, layout: &Layout, node: &'a Node) -> Vec<u32> {
    let felled = read_values(fields, node, 1);
    if !layout.pins.is_empty() && !layout.has_pins(&felled) {
        let message = "a mark fells pins that the rack does not have";
        let help = "change the mark, or remove it with `false`";
        fields.conflict(node, "pins", message, help);
    }
    felled
}

#[cfg(test)]
mod tests {
    use crate::rules::Bowling;
    use crate::rules::testing::fault_lines;

    /// How many faults one more line of `[marks]` gives to five-pin.
    fn fault_count(mark: &str) -> usize {
        fault_lines::<Bowling>(&format!("extends = 'five-pin'\n[marks]\n{mark}")).len()
    }

    #[test]
    fn each_faulty_mark_is_shown_at_its_own_line() {
        let text =
            "extends = 'tenpin'\n[marks]\n'a b' = { foul = true }\nK = { fells = [2] }\nM = {}";
        assert_eq!(fault_lines::<Bowling>(text), [3, 4, 5]);
    }

    #[test]
    fn one_mistake_in_a_mark_is_one_fault() {
        for mark in [
            "M = { clear = [1] }",
            "M = { clears = [] }",
            "M = { clears = [0] }",
            "M = { clears = 1 }",
            "M = { clears = [1], ball = 1 }",
            "M = { ball = 4 }",
        ] {
            assert_eq!(fault_count(mark), 1, "{mark}");
        }
    }

    #[test]
    fn a_mark_cannot_fell_one_pin_twice() {
        assert_eq!(fault_count("M = { fells = [3, 3] }"), 0);
        assert_eq!(fault_count("M = { fells = [5, 5] }"), 1);
    }
}
