//! League points, which are counted exactly although a tie halves them.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

const THOUSANDTHS: i64 = 1000;

/// A number of league points. A table gives at most two decimal places, so half of one is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    thousandths: i64,
}

impl Points {
    pub const ZERO: Self = Self { thousandths: 0 };

    pub fn from_hundredths(hundredths: i64) -> Self {
        Self {
            thousandths: hundredths.saturating_mul(10),
        }
    }

    /// What each side gets for a tie.
    pub fn half(self) -> Self {
        Self {
            thousandths: self.thousandths / 2,
        }
    }

    /// The points as a whole number, if they have no fraction.
    pub fn whole(self) -> Option<i64> {
        (self.thousandths % THOUSANDTHS == 0).then_some(self.thousandths / THOUSANDTHS)
    }

    pub fn value(self) -> f64 {
        self.thousandths as f64 / THOUSANDTHS as f64
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            thousandths: self.thousandths.saturating_add(other.thousandths),
        }
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    /// Writes `3` or `3.5`, with no more decimal places than are needed.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(formatter)
    }
}
