//! Figures over many scorecards.

pub mod bowling;
pub mod compare;
mod figures;
pub mod scrabble;
mod trend;

pub use figures::{Detail, Figures, Row, Table};
pub use trend::{Trend, Trends};

/// A sum and how many things it is of: an average, or a rate of successes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    /// Wide enough for more of the largest scores than anyone can read in.
    pub sum: i128,
    pub count: u64,
}

impl Mean {
    pub fn add(&mut self, value: impl Into<i128>) {
        self.merge(Self {
            sum: value.into(),
            count: 1,
        });
    }

    fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.count += other.count;
    }

    /// `None` with nothing to divide by.
    pub fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}
