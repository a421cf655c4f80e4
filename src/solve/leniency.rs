//! The conditions that a search may be told to overlook.

/// What one search overlooks. The default overlooks nothing, and the fields are independent.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Leniency {
    /// The index of a goal that may score something other than its written score.
    pub ignored_score: Option<usize>,
    /// A play may use tiles that are not on its written rack.
    pub ignores_racks: bool,
    /// A play need not touch any tile on the board.
    pub allows_disconnected_plays: bool,
    /// An order is followed even when too few plays remain to finish the board, to see how many
    /// turns can be matched.
    pub follows_dead_ends: bool,
}
