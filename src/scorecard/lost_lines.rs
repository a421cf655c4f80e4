//! Works out which sides cannot have owned the lines that errors dropped from a night.

/// Nothing says whose a dropped line was, but the sides that are short of lines may account for all.
#[derive(Clone, Copy)]
pub struct LostLines {
    lost: usize,
    /// The most lines that any side has, or a full series if that is more.
    full: usize,
    /// How many lines the sides have fewer than that, all told.
    lacking: usize,
}

impl LostLines {
    /// `line_counts` has the number of lines of each side that is in a match or a bye.
    pub fn new(
        lost: usize,
        series: usize,
        line_counts: impl Iterator<Item = usize> + Clone,
    ) -> Self {
        let full = line_counts.clone().fold(series, usize::max);
        let lacking = line_counts.map(|lines| full - lines).sum();
        Self {
            lost,
            full,
            lacking,
        }
    }

    /// Whether a side with so many lines has all that were written for it.
    pub fn spare_side(self, lines: usize) -> bool {
        self.lost == 0 || (self.lost <= self.lacking && lines == self.full)
    }

    /// Whether two sides that have so many lines each have all that were written for them.
    pub fn spare_even_sides(self, lines: usize) -> bool {
        // One lost line cannot have left the two sides even.
        self.lost == 1 || self.spare_side(lines)
    }
}
