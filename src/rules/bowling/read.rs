//! Builds a bowling table from its merged values. The layout is read first, because the bonus, the
//! marks and the awards are checked against it.

use super::award::read_awards;
use super::layout::Layout;
use super::mark::read_marks;
use super::table::{BonusFrom, Bowling};
use crate::limits;
use crate::rules::fields::Fields;
use crate::rules::id::TableId;
use crate::rules::kind::{BONUS_KEYS, FOUL_KEYS, Kind};
use crate::rules::table::{Origin, Table};

impl Table for Bowling {
    const KIND: Kind = Kind::Bowling;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let layout = Layout::read(fields);
        let low_wins = fields.choice(fields.top(), "wins", "high", "low");
        let mut table = Self {
            id,
            origin,
            frames: layout.frames,
            balls: layout.balls,
            pins: layout.pins.clone(),
            rack: layout.rack(),
            low_wins: low_wins.unwrap_or(false),
            bonus: Vec::new(),
            bonus_from: BonusFrom::Next,
            fouled_pins_count: false,
            foul_penalty: 0,
            marks: Vec::new(),
            awards: Vec::new(),
            simple: [None; 256],
        };
        table.read_bonus(fields, &layout);
        table.read_foul(fields);
        table.marks = read_marks(fields, &layout);
        table.awards = read_awards(fields, &layout);
        table.index_simple_balls();
        table
    }
}

impl Bowling {
    fn read_bonus(&mut self, fields: &mut Fields, layout: &Layout) {
        let Some(bonus) = fields.optional_section("bonus", &BONUS_KEYS) else {
            return;
        };
        if fields.choice(bonus, "from", "next", "first") == Some(true) {
            self.bonus_from = BonusFrom::First;
        }
        if let Some(node) = bonus.get("balls") {
            let counts = fields.valid_wholes(node, 0..=limits::BONUS_BALLS);
            layout.check_ball(fields, node, counts.len(), "a bonus");
            self.bonus = counts.into_iter().map(|count| count as u8).collect();
        }
    }

    fn read_foul(&mut self, fields: &mut Fields) {
        let Some(foul) = fields.optional_section("foul", &FOUL_KEYS) else {
            return;
        };
        let pins_count = fields.choice(foul, "pins", "void", "count");
        let penalty = fields.optional_whole(foul, "penalty", 0..=limits::PIN_VALUE);
        self.fouled_pins_count = pins_count.unwrap_or(false);
        self.foul_penalty = penalty.unwrap_or(0) as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::fault_lines;

    #[test]
    fn each_fault_is_shown_at_its_own_line() {
        let text = "extends = 'tenpin'\nframs = 3\nballs = 0\nwins = 'most'";
        assert_eq!(fault_lines::<Bowling>(text), [2, 3, 4]);
    }

    #[test]
    fn a_conflict_with_inherited_values_is_shown_in_the_table_that_causes_it() {
        // Both the bonus for a spare and the mark `/` need a second ball.
        let text = "extends = 'tenpin'\n\nballs = 1";
        assert_eq!(fault_lines::<Bowling>(text), [3, 3]);
    }

    #[test]
    fn faulty_pins_are_not_held_against_the_marks() {
        let text = "extends = 'five-pin'\npins = [2, 0]";
        assert_eq!(fault_lines::<Bowling>(text), [2]);
    }
}
