//! How the squares of a board are written.

/// Which side of the board has the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Rows are numbered and columns lettered, as in English play and in every GCG file.
    NumberedRows,
    /// Rows are lettered and columns numbered, as in French play.
    LetteredRows,
}
