//! A limit on the work of a search.
//!
//! A search may have more to try than could ever be tried. Its work is counted, and not timed, so
//! that a game gives the same result on every computer.

/// The work that may still be done.
pub struct Budget {
    full: usize,
    remaining: usize,
}

/// The search was given up before it had an answer.
pub struct Exhausted;

impl Budget {
    pub fn of(work: usize) -> Self {
        Self {
            full: work,
            remaining: work,
        }
    }

    /// Gives some work back, though never more than has been spent.
    pub fn win_back(&mut self, work: usize) {
        self.remaining = self.full.min(self.remaining + work);
    }

    /// Takes some work off the budget, or fails if there is not that much left.
    pub fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.remaining = self.remaining.checked_sub(work).ok_or(Exhausted)?;
        Ok(())
    }
}
