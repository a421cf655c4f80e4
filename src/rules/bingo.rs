//! The bingo: the bonus for laying many tiles in one play.
//!
//! `bingo = 50` gives it for a whole rack, as the box does. `bingo = { 7 = 40, 8 = 50 }` gives it in
//! tiers, by the number of tiles laid, whatever a rack holds.

use std::collections::BTreeMap;

use super::document::{Entry, Node, Value};
use super::fields::Fields;
use crate::limits::{NUMBER, RACK};
use crate::text::{clip, counted};

/// The bonuses that a play can earn by the number of tiles that it lays.
#[derive(Debug, Default)]
pub struct Bingo {
    /// Each bonus, under the fewest tiles that earn it. A plain number is one tier, at the size of
    /// the rack.
    tiers: BTreeMap<usize, i64>,
}

impl Bingo {
    /// Reads the `bingo` of a table whose players hold `rack` tiles.
    pub(super) fn read(fields: &mut Fields, rack: Option<usize>) -> Self {
        let mut bingo = Self::default();
        let node = fields.top().get("bingo");
        if let Some(Node {
            value: Value::Table(entries),
            ..
        }) = node
        {
            for entry in entries.iter().filter(|entry| !entry.is_removed()) {
                bingo.read_tier(fields, entry);
            }
            return bingo;
        }
        let bonus = node.and_then(|node| fields.whole(node, 0..=NUMBER));
        if let Some(rack) = rack {
            bingo.tiers.insert(rack, bonus.unwrap_or(0));
        }
        bingo
    }

    /// Reads one tier, such as `7 = 40`.
    fn read_tier(&mut self, fields: &mut Fields, entry: &Entry) {
        let bonus = fields.whole(&entry.node, 0..=NUMBER).unwrap_or(0);
        let location = &entry.key_location;
        let Ok(tile_count @ 1..=RACK) = entry.key.parse::<i64>() else {
            let message = format!("`{}` is not a number of tiles", clip(&entry.key));
            let help = format!(
                "put the number of tiles, from 1 to {RACK}, before each bonus, \
                 as in `bingo = {{ 7 = 40, 8 = 50 }}`"
            );
            fields.fault(location, message, help);
            return;
        };
        if self.tiers.insert(tile_count as usize, bonus).is_some() {
            let message = format!("there are two bonuses for {}", counted(tile_count, "tile"));
            fields.fault(location, message, "remove one");
        }
    }

    /// The bonus of the highest tier that this many tiles reach. `None` means that they are no bingo.
    pub fn bonus(&self, tile_count: usize) -> Option<i64> {
        let (_, &bonus) = self.tiers.range(..=tile_count).next_back()?;
        Some(bonus)
    }

    /// The bonus, if it is one plain number for laying a whole rack of this size.
    pub fn plain_bonus(&self, rack: usize) -> Option<i64> {
        let bonus = self.tiers.get(&rack).copied();
        bonus.filter(|_| self.tiers.len() == 1)
    }

    /// Whether any number of tiles earns this bonus.
    pub fn has_bonus(&self, bonus: i128) -> bool {
        self.tiers.values().any(|&tier| i128::from(tier) == bonus)
    }
}

#[cfg(test)]
mod tests {
    use crate::files::MemoryFiles;
    use crate::rules::Scrabble;
    use crate::rules::testing::{fault_lines, load, load_text};

    fn bonuses_for_six_to_nine(table: &Scrabble) -> [Option<i64>; 4] {
        [6, 7, 8, 9].map(|tile_count| table.bingo.bonus(tile_count))
    }

    #[test]
    fn the_highest_tier_reached_counts_even_with_no_rack() {
        let text = "extends = 'puzzle'\nbingo = { 8 = 50, 7 = 40 }";
        let table: &Scrabble = &load_text(text).unwrap();
        let expected = [None, Some(40), Some(50), Some(50)];
        assert_eq!(bonuses_for_six_to_nine(table), expected);
    }

    #[test]
    fn a_plain_bonus_needs_a_rack() {
        let table: &Scrabble = &load_text("extends = 'puzzle'\nbingo = 50").unwrap();
        assert_eq!(bonuses_for_six_to_nine(table), [None; 4]);
    }

    #[test]
    fn tiers_replace_inherited_tiers_whole() {
        let files = MemoryFiles::new()
            .with("base.toml", "extends = 'classic'\nbingo = { 6 = 10 }")
            .with("own.toml", "extends = 'base.toml'\nbingo = { 9 = 60 }");
        let table = load::<Scrabble>(&files, "", "own.toml").unwrap();
        let expected = [None, None, None, Some(60)];
        assert_eq!(bonuses_for_six_to_nine(&table), expected);
    }

    #[test]
    fn each_faulty_tier_is_shown_at_its_own_line() {
        let text = "extends = 'classic'\n[bingo]\nseven = 40\n0 = 5\n7 = -1\n8 = 50\n08 = 60";
        assert_eq!(fault_lines::<Scrabble>(text), [3, 4, 5, 7]);
    }
}
