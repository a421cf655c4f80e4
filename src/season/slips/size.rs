//! Keeps the sum of a season's figures within the limit on numbers, so that no sum of them overflows.

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::season::findings::Findings;
use crate::season::grouping::Game;

/// The sum of all the figures of the games that have been let in, whatever their signs.
#[derive(Default)]
pub struct SeasonSize {
    sum: i128,
}

impl SeasonSize {
    /// Whether there is room for a game with these figures. If there is not, the game gets an error.
    pub fn admits(
        &mut self,
        game: Game,
        figures: impl IntoIterator<Item = i64>,
        findings: &mut Findings,
    ) -> bool {
        let sizes = figures.into_iter().map(|figure| i128::from(figure).abs());
        let sum = self.sum + sizes.sum::<i128>();
        if limits::exact(sum).is_none() {
            let location = game.card.location.clone();
            let what = "with this game, the sum of the season's scores";
            findings.report(game, Diagnostic::number_too_large(location, what));
            return false;
        }
        self.sum = sum;
        true
    }
}
