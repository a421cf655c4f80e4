//! The running sum behind every average and rate.

/// A sum, and how many values went into it.
///
/// Adding `true` and `false` makes it a rate: `sum` is then the successes and `count` the chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mean {
    /// The sum is wide enough that no real input of the largest scores can overflow it.
    pub sum: i128,
    pub count: u64,
}

impl Mean {
    /// The mean of a single value.
    pub fn of(value: impl Into<i128>) -> Self {
        Self {
            sum: value.into(),
            count: 1,
        }
    }

    /// Counts one more value.
    pub fn add(&mut self, value: impl Into<i128>) {
        self.merge(Self::of(value));
    }

    /// Counts all the values of another mean.
    pub fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }

    /// Whether no value has been counted.
    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    /// The sum divided by the count, or `None` if no value has been counted.
    pub fn value(self) -> Option<f64> {
        if self.is_empty() {
            return None;
        }
        Some(self.sum as f64 / self.count as f64)
    }

    /// The same with its fraction dropped, as a bowler's average is given.
    pub fn whole(self) -> Option<i64> {
        let whole = self.sum.checked_div(self.count.into())?;
        i64::try_from(whole).ok()
    }
}
