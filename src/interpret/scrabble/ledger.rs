//! A player's running total, and the check of the totals that the sheet states.
//!
//! A written total is compared with the previous written total plus the written scores since, and
//! not with the true total. Otherwise one slip would make every later total on the sheet wrong.

use super::GameInput;
use crate::ast::Number;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;
use crate::text::clip;

/// One player's points so far.
#[derive(Clone, Copy, Default)]
pub struct Account {
    /// The true total, which goes on the scorecard.
    pub total: i64,
    /// The last total that the sheet states.
    last_written_total: Option<Number>,
    /// The sum of the turns since that total, each at its written score where it has one.
    written_since: i64,
}

impl Account {
    /// Adds the turn at `span`, which counts as `score` and stands on the sheet as `written_score`.
    pub fn add(
        &mut self,
        game: &GameInput,
        span: Span,
        score: i64,
        written_score: i64,
    ) -> Result<(), Diagnostic> {
        let too_large = || Diagnostic::number_too_large(game.at(span), "the total after this turn");
        self.total = exact_sum(self.total, score).ok_or_else(too_large)?;
        self.written_since = exact_sum(self.written_since, written_score).ok_or_else(too_large)?;
        Ok(())
    }

    /// Checks a written total. Right or wrong, it is the one that the next is added up from.
    pub fn check_total(
        &mut self,
        game: &GameInput,
        name: &str,
        written: Number,
    ) -> Option<Diagnostic> {
        let fault = if game.checks.written && written.value != self.expected_total() {
            Some(self.wrong_total(game, name, written))
        } else {
            None
        };
        self.last_written_total = Some(written);
        self.written_since = 0;
        fault
    }

    /// The total that the sheet's own figures lead to.
    pub fn expected_total(&self) -> i64 {
        self.last_written_total.map_or(0, |total| total.value) + self.written_since
    }

    fn wrong_total(&self, game: &GameInput, name: &str, written: Number) -> Diagnostic {
        let expected = self.expected_total();
        let message = format!(
            "{}'s total comes to {expected}, not {}",
            clip(name),
            written.value
        );
        let help = if self.total == expected {
            format!("write `{expected}`")
        } else {
            format!(
                "the written figures give `{expected}`; with every slip mended it is {}",
                self.total
            )
        };
        let fault = Diagnostic::new(Code::WrongTotal, game.at(written.span), message)
            .fix(expected.to_string())
            .help(help);
        let Some(previous) = self.last_written_total else {
            return fault.label(format!("the turns add up to {expected}"));
        };
        let sign = if self.written_since < 0 { '-' } else { '+' };
        let change = self.written_since.abs();
        fault
            .label(format!("{} {sign} {change} = {expected}", previous.value))
            .also(game.at(previous.span), "the total before")
    }
}

/// The sum, if it is within the limit on numbers.
fn exact_sum(total: i64, score: i64) -> Option<i64> {
    limits::exact(i128::from(total) + i128::from(score))
}
