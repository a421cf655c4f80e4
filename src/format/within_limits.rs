//! Keeps tidying from making a game too large to be read.
//!
//! Padding adds bytes to a game, and the empty line above the next header adds a line. So the
//! rewrites of a game wait until it has ended, and one that would pass a limit stays as it was.

use std::mem;

use super::rewrite::Rewrite;
use crate::limits::{GAME_BYTES, GAME_LINES};

/// Takes a file's rewrites in order, and gives them back a whole game at a time.
#[derive(Default)]
pub struct WithinLimits {
    /// The rewrites of the game that has not ended yet.
    game: Vec<Rewrite>,
    settled: Vec<Rewrite>,
}

impl WithinLimits {
    pub fn push(&mut self, rewrite: Rewrite) {
        self.game.push(rewrite);
    }

    /// Settles the rewrites since the last call. As in reading, a game counts all the lines down to
    /// the first of the next game.
    pub fn end_game(&mut self) {
        let new_lines = self.game.iter().filter(|line| !line.new.is_empty());
        let bytes: usize = new_lines.clone().map(|line| line.new.len()).sum();
        if new_lines.count() > GAME_LINES || bytes > GAME_BYTES {
            self.game.retain(|line| !line.old.is_empty());
            for line in &mut self.game {
                line.new.clone_from(&line.old);
            }
        }
        self.settled.append(&mut self.game);
    }

    /// The rewrites of the games that have ended since the last call.
    pub fn take_settled(&mut self) -> Vec<Rewrite> {
        mem::take(&mut self.settled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tidy text of one game with these rewrites.
    fn settle<'a>(lines: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
        let mut limits = WithinLimits::default();
        for (old, new) in lines {
            limits.push(Rewrite {
                old: old.into(),
                new: new.into(),
            });
        }
        limits.end_game();
        let settled = limits.take_settled();
        settled.into_iter().map(|line| line.new).collect()
    }

    #[test]
    fn an_empty_line_is_added_only_where_there_is_room() {
        let with_empty_line =
            |count| settle([vec![("X\n", "X\n"); count], vec![("", "\n")]].concat());
        assert!(with_empty_line(GAME_LINES - 1).ends_with("X\n\n"));
        assert!(with_empty_line(GAME_LINES).ends_with("X\nX\n"));
    }

    #[test]
    fn a_game_that_padding_would_make_too_long_stays_as_it_was() {
        let padded = " ".repeat(GAME_BYTES);
        assert_eq!(settle([("a\n", "A\n"), ("b\n", &*padded)]), "a\nb\n");
    }
}
