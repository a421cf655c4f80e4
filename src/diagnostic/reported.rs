//! Keeps a fault in something that many games use, such as a rule table, from being reported again
//! for each of those games.

use std::collections::HashSet;
#[cfg(feature = "cli")]
use std::path::Path;

use super::fault::Diagnostic;
#[cfg(feature = "cli")]
use crate::files::Files;

/// The shared faults that a run has reported.
#[derive(Default)]
pub struct Reported(HashSet<SharedFault>);

/// What makes two shared faults the same.
#[derive(PartialEq, Eq, Hash)]
struct SharedFault {
    file: String,
    worksheet: Option<String>,
    offset: usize,
    message: String,
}

impl Reported {
    /// Whether to report this fault. A shared one is remembered, and is new only the first time.
    pub fn is_new(&mut self, fault: &Diagnostic) -> bool {
        if !fault.shared {
            return true;
        }
        self.remember(fault.location.source.name(), fault)
    }

    /// As [`Self::is_new`], but two paths to one of `files` are one file. A roster that is both an
    /// input and included is met under two names.
    #[cfg(feature = "cli")]
    pub fn is_new_in(&mut self, files: &dyn Files, fault: &Diagnostic) -> bool {
        if !fault.shared {
            return true;
        }
        let name = fault.location.source.name();
        if !self.remember(name, fault) {
            return false;
        }
        match files.canonical(Path::new(name)) {
            Some(path) if path.as_os_str() != name => self.remember(&path.to_string_lossy(), fault),
            Some(_) | None => true,
        }
    }

    /// Whether the fault is new to this file.
    fn remember(&mut self, file: &str, fault: &Diagnostic) -> bool {
        self.0.insert(SharedFault {
            file: file.into(),
            worksheet: fault.location.source.worksheet().map(String::from),
            offset: fault.location.span.start(),
            message: fault.message.clone(),
        })
    }
}
