//! Which pins may be standing. A count does not say which pins fell, so every reading is kept.

use std::collections::HashSet;

use smallvec::SmallVec;

use crate::rules::Bowling;

/// A search of this many steps is far more than any real rack needs.
const STEPS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rack {
    /// What the standing pins are worth.
    pub standing: u32,
    /// Only kept where pins differ in value, since otherwise `standing` says it all.
    history: Option<Box<History>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct History {
    /// The pins that no mark has named as felled, largest first.
    pins: SmallVec<[u32; 6]>,
    /// Counts that some of those pins must make up, each with pins of its own.
    counts: SmallVec<[u32; 4]>,
}

/// The table's pins are too many and too varied to tell.
pub struct TooIntricate;

impl Rack {
    pub fn full(table: &Bowling) -> Self {
        let history = (table.rack as usize != table.pins.len()).then(|| {
            let mut pins: SmallVec<[u32; 6]> = SmallVec::from_slice(&table.pins);
            pins.sort_unstable_by(|a, b| b.cmp(a));
            Box::new(History {
                pins,
                counts: SmallVec::new(),
            })
        });
        Self {
            standing: table.rack,
            history,
        }
    }

    #[inline(always)]
    pub fn reset(&mut self, table: &Bowling) {
        self.standing = table.rack;
        if self.history.is_some() {
            *self = Self::full(table);
        }
    }

    /// Fells pins worth `count`, which is at most `standing`: the `named` ones if it is a mark.
    /// False if no reading of the earlier balls leaves such pins, and the rack is then as it was.
    #[inline(always)]
    pub fn fell<'a>(
        &mut self,
        count: u32,
        named: impl FnOnce() -> &'a [u32],
    ) -> Result<bool, TooIntricate> {
        if let Some(history) = &mut self.history
            && count > 0
            && !history.add(count, named())?
        {
            return Ok(false);
        }
        self.standing -= count;
        Ok(true)
    }
}

impl History {
    #[inline(never)]
    fn add(&mut self, count: u32, named: &[u32]) -> Result<bool, TooIntricate> {
        Ok(self
            .after(count, named)?
            .map(|after| *self = after)
            .is_some())
    }

    fn after(&self, count: u32, named: &[u32]) -> Result<Option<Self>, TooIntricate> {
        let mut after = self.clone();
        for pin in named {
            let Some(at) = after.pins.iter().position(|other| other == pin) else {
                return Ok(None);
            };
            after.pins.remove(at);
        }
        if named.is_empty() {
            after.counts.push(count);
            after.counts.sort_unstable();
        }
        // What stands is one more heap that the pins must make up exactly.
        let mut heaps = after.counts.clone();
        let Some(standing) = after
            .pins
            .iter()
            .sum::<u32>()
            .checked_sub(heaps.iter().sum())
        else {
            return Ok(None);
        };
        heaps.push(standing);
        Ok(share_out(&after.pins, heaps, &mut HashSet::new())?.then_some(after))
    }
}

/// Whether the pins can be shared out into heaps of exactly these values.
fn share_out(
    pins: &[u32],
    mut heaps: SmallVec<[u32; 4]>,
    failed: &mut HashSet<SmallVec<[u32; 4]>>,
) -> Result<bool, TooIntricate> {
    let Some((&pin, rest)) = pins.split_first() else {
        return Ok(true);
    };
    heaps.sort_unstable();
    if failed.contains(&heaps) {
        return Ok(false);
    }
    for index in (0..heaps.len()).filter(|&index| heaps[index] >= pin) {
        let mut smaller = heaps.clone();
        smaller[index] -= pin;
        if share_out(rest, smaller, failed)? {
            return Ok(true);
        }
    }
    failed.insert(heaps);
    if failed.len() > STEPS {
        Err(TooIntricate)
    } else {
        Ok(false)
    }
}
