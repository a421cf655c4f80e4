//! Keeps a fault in something that many games use, such as a rule table, from being reported again
//! for each of those games.

use std::collections::HashSet;

use super::fault::Diagnostic;

/// The shared faults that a run has reported.
#[derive(Default)]
pub struct Reported(HashSet<SharedFault>);

/// What makes two shared faults the same.
#[derive(PartialEq, Eq, Hash)]
struct SharedFault {
    file: String,
    offset: usize,
    message: String,
}

impl Reported {
    /// Whether to report this fault. A shared one is remembered, and is new only the first time.
    pub fn is_new(&mut self, fault: &Diagnostic) -> bool {
        if !fault.shared {
            return true;
        }
        self.0.insert(SharedFault {
            file: fault.location.source.name().into(),
            offset: fault.location.span.start(),
            message: fault.message.clone(),
        })
    }
}
