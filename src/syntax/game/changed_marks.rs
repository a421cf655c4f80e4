//! Remembers whether a `rules` block above the line being read has a say in the marks.
//!
//! The parser asks a game's table whether `HP 3` is balls or a misspelt keyword. A block may add
//! the mark `HP`, so below such a block every line is taken for balls, and a word that is no mark
//! is reported when its game is scored.

/// Where blocks that mention marks have stood so far.
#[derive(Default)]
pub(super) struct ChangedMarks {
    is_below_a_header: bool,
    in_defaults: bool,
    in_this_game: bool,
}

impl ChangedMarks {
    pub fn start_game(&mut self) {
        self.is_below_a_header = true;
        self.in_this_game = false;
    }

    /// Takes note of the text between a block's braces.
    pub fn see_block(&mut self, contents: &str) {
        let mentions_marks = contents.contains("marks");
        if self.is_below_a_header {
            self.in_this_game |= mentions_marks;
        } else {
            self.in_defaults |= mentions_marks;
        }
    }

    /// Whether the game being read may have other marks than the table that its header names.
    pub fn apply_here(&self) -> bool {
        self.in_defaults || self.in_this_game
    }
}
