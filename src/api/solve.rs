//! Fills in the places of `?` plays, as `scoresheet solve` does.

use super::diagnostic::Diagnostic;
use super::run::Run;
use super::scorer::Scorer;
use crate::solve::solve;

impl Scorer {
    /// Works out where each `?` play of a Scrabble game went, from the finished board and the
    /// written scores.
    ///
    /// ```
    /// let text = "\
    /// scrabble
    /// multipliers plain
    /// board {
    ///   CAT
    ///   ..O
    /// }
    /// Ann: ? +5
    /// Bob: ? +2
    /// ";
    /// let solution = scoresheet::Scorer::new().solve("photo.game", text);
    /// assert!(solution.text().contains("Ann: A1-C1 +5"), "{solution:?}");
    /// ```
    pub fn solve(&self, name: &str, text: &str) -> Solution {
        let run = Run::over_bytes(&self.engine, name, text.as_bytes(), |batch| {
            let solved = solve(batch);
            (solved.text, solved.findings)
        });
        Solution {
            text: run.results.concat(),
            diagnostics: run.diagnostics,
        }
    }
}

/// What [`Scorer::solve`] made of a text.
#[derive(Debug)]
pub struct Solution {
    text: String,
    diagnostics: Vec<Diagnostic>,
}

impl Solution {
    /// The whole text, with a span in place of each `?` play whose place was found.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The faults in the games, among them that no order of play fits or that several do. Their
    /// places are in the text that was given.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}
