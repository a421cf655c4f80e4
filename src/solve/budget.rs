//! A limit on the work of a search.
//!
//! Some boards can be built in more orders than could ever be tried. Work is counted, roughly in
//! squares looked at, and not timed, so that a game gives the same result on every computer.

/// The work that one question about a game may take.
const FULL_BUDGET: usize = 60_000_000;

/// The work that may still be done.
pub struct Budget {
    remaining: usize,
}

/// The search was given up before it had an answer.
pub struct Exhausted;

impl Budget {
    pub fn full() -> Self {
        Self {
            remaining: FULL_BUDGET,
        }
    }

    /// Takes some work off the budget, or fails if there is not that much left.
    pub fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.remaining = self.remaining.checked_sub(work).ok_or(Exhausted)?;
        Ok(())
    }
}
