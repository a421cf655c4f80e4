//! Checks the number of games that the bowling puzzle's input announces on its first line.

use crate::diagnostic::{Code, Diagnostic};
use crate::source::Location;
use crate::text::counted;

/// The number on a file's first line.
#[derive(Clone)]
pub struct Announcement {
    pub games: i64,
    pub location: Location,
}

/// Adds up the headerless games of one file's batches.
#[derive(Clone, Default)]
pub struct Count {
    pub(super) announced: Option<Announcement>,
    pub(super) found: usize,
}

impl Count {
    /// Adds the count of the file's next batch.
    pub fn add(&mut self, later: Self) {
        self.announced = self.announced.take().or(later.announced);
        self.found += later.found;
    }

    /// Ends the file, and gives a fault if it announced another number of games than it has.
    pub fn finish(&mut self) -> Option<Diagnostic> {
        let Self { announced, found } = std::mem::take(self);
        let Announcement { games, location } = announced?;
        if usize::try_from(games) == Ok(found) {
            return None;
        }
        let announced = counted(games, "game");
        let message = format!("the file announces {announced}, but has {found}");
        let help =
            format!("write `{found}`, or remove this line; every game is scored all the same");
        let fault = Diagnostic::new(Code::WrongCount, location, message);
        Some(fault.help(help).fix(found.to_string()))
    }
}
