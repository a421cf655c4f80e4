//! Which pins may be standing.
//!
//! Where pins differ in value, a count does not say which of them fell: in five-pin, 5 is the head
//! pin or a 2 and a 3. So the rack keeps the counts, and allows another as long as the pins can be
//! shared out among them all.

use std::collections::HashSet;

use smallvec::SmallVec;

use crate::rules::Bowling;

/// A search that meets this many dead ends is far longer than any real rack needs.
const MOST_DEAD_ENDS: usize = 20_000;

/// Sums that are each to be made up of pins of their own.
type Sums = SmallVec<[u32; 4]>;

/// One setting of the pins, as the balls so far have left it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rack {
    /// What the standing pins are worth.
    pub standing: u32,
    /// This is `None` where every pin is worth 1, since `standing` then says it all.
    history: Option<Box<History>>,
}

/// What is known about the pins that have fallen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct History {
    /// The values of the pins that no mark has named as felled, largest first.
    pins: SmallVec<[u32; 6]>,
    /// The counts that were bowled, which some of those pins must make up.
    counts: Sums,
}

/// Why a rack does not give up a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotFell {
    /// No reading of the earlier balls leaves such pins.
    NoSuchPins,
    /// The table's pins are too many and too varied to tell.
    TooIntricate,
}

impl Rack {
    /// A rack with every pin standing.
    pub fn full(table: &Bowling) -> Self {
        let has_equal_pins = table.rack as usize == table.pins.len();
        Self {
            standing: table.rack,
            history: (!has_equal_pins).then(|| Box::new(History::new(&table.pins))),
        }
    }

    /// Stands every pin up again.
    #[inline(always)]
    pub fn reset(&mut self, table: &Bowling) {
        self.standing = table.rack;
        if self.history.is_some() {
            *self = Self::full(table);
        }
    }

    /// Fells pins worth `count`, which is at most `standing`. After an error the rack is as it was.
    ///
    /// `named_pins` gives the pins that the ball's mark names, if any. It is a function because
    /// most racks never need to ask.
    #[inline(always)]
    pub fn fell<'a>(
        &mut self,
        count: u32,
        named_pins: impl FnOnce() -> &'a [u32],
    ) -> Result<(), CannotFell> {
        if let Some(history) = &mut self.history
            && count > 0
        {
            **history = history.after(count, named_pins())?;
        }
        self.standing -= count;
        Ok(())
    }

    /// Whether the next ball could have this count, which is at most `standing`.
    pub fn can_fell(&self, count: u32) -> bool {
        self.clone().fell(count, || &[]).is_ok()
    }
}

impl History {
    fn new(pins: &[u32]) -> Self {
        let mut pins = SmallVec::from_slice(pins);
        pins.sort_unstable();
        pins.reverse();
        Self {
            pins,
            counts: Sums::new(),
        }
    }

    /// The history after a ball that fells the `named_pins`, or else any pins worth `count`.
    #[inline(never)]
    fn after(&self, count: u32, named_pins: &[u32]) -> Result<Self, CannotFell> {
        let mut after = self.clone();
        for named in named_pins {
            let index = after.pins.iter().position(|pin| pin == named);
            after.pins.remove(index.ok_or(CannotFell::NoSuchPins)?);
        }
        if named_pins.is_empty() {
            after.counts.push(count);
            after.counts.sort_unstable();
        }

        // What still stands is one more sum that the pins must make up exactly.
        let available: u32 = after.pins.iter().sum();
        let felled: u32 = after.counts.iter().sum();
        let standing = available.checked_sub(felled);
        let mut sums = after.counts.clone();
        sums.push(standing.ok_or(CannotFell::NoSuchPins)?);
        share_out(&after.pins, sums, &mut HashSet::new())?;
        Ok(after)
    }
}

/// Looks for a way to share the pins out so that they make exactly these sums, by trying the first
/// pin in each sum. `dead_ends` holds the sums that are known to have no way.
fn share_out(
    pins: &[u32],
    mut sums: Sums,
    dead_ends: &mut HashSet<Sums>,
) -> Result<(), CannotFell> {
    let Some((&pin, other_pins)) = pins.split_first() else {
        return Ok(());
    };
    sums.sort_unstable();
    if dead_ends.contains(&sums) {
        return Err(CannotFell::NoSuchPins);
    }
    for index in 0..sums.len() {
        if sums[index] < pin {
            continue;
        }
        let mut remaining = sums.clone();
        remaining[index] -= pin;
        let outcome = share_out(other_pins, remaining, dead_ends);
        if outcome != Err(CannotFell::NoSuchPins) {
            return outcome;
        }
    }
    dead_ends.insert(sums);
    if dead_ends.len() > MOST_DEAD_ENDS {
        return Err(CannotFell::TooIntricate);
    }
    Err(CannotFell::NoSuchPins)
}

#[cfg(test)]
mod tests {
    use super::super::testing::table;
    use super::*;

    fn next_counts_after(count: u32, named_pins: &[u32]) -> Vec<u32> {
        let mut rack = Rack::full(&table("five-pin"));
        rack.fell(count, || named_pins).unwrap();
        let counts = 0..=rack.standing;
        counts.filter(|&count| rack.can_fell(count)).collect()
    }

    #[test]
    fn a_count_keeps_every_reading() {
        assert_eq!(next_counts_after(5, &[]), [0, 2, 3, 4, 5, 6, 7, 8, 10]);
    }

    #[test]
    fn a_mark_says_which_pins_fell() {
        assert_eq!(next_counts_after(5, &[2, 3]), [0, 2, 3, 5, 7, 8, 10]);
    }
}
