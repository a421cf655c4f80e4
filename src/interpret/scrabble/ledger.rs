//! Each player's running total: as computed, and as the sheet's own figures lead one to expect.

use super::GameInput;
use crate::ast::Number;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::source::Span;
use crate::text::clip;

#[derive(Clone, Copy, Default)]
pub struct Account {
    pub total: i64,
    /// The last written total. Sums start again from it, so that one slip is reported once.
    written: Option<Number>,
    /// The turns since, each at its written score where it has one.
    since: i64,
}

impl Account {
    pub fn add(
        &mut self,
        game: &GameInput,
        span: Span,
        counted: i64,
        written: i64,
    ) -> Result<(), Diagnostic> {
        let too_large = || Diagnostic::number_too_large(game.at(span), "the total after this turn");
        self.total =
            limits::exact(i128::from(self.total) + i128::from(counted)).ok_or_else(too_large)?;
        self.since =
            limits::exact(i128::from(self.since) + i128::from(written)).ok_or_else(too_large)?;
        Ok(())
    }

    /// Takes a written total, and gives its fault if it is wrong.
    pub fn check(&mut self, game: &GameInput, name: &str, total: Number) -> Option<Diagnostic> {
        let (before, since) = (self.written.replace(total), std::mem::take(&mut self.since));
        let expected = before.map_or(0, |before| before.value) + since;
        if !game.checks.written || total.value == expected {
            return None;
        }
        let message = format!(
            "{}'s total comes to {expected}, not {}",
            clip(name),
            total.value
        );
        let fault = Diagnostic::new(Code::WrongTotal, game.at(total.span), message)
            .fix(expected.to_string());
        let fault = match before {
            Some(before) => fault
                .label(format!(
                    "{} {} {} = {expected}",
                    before.value,
                    if since < 0 { '-' } else { '+' },
                    since.abs()
                ))
                .also(game.at(before.span), "the total before"),
            None => fault.label(format!("the turns add up to {expected}")),
        };
        Some(fault.help(match self.total {
            true_total if true_total == expected => format!("write `{expected}`"),
            true_total => format!(
                "the written figures give `{expected}`; with every slip mended it is {true_total}"
            ),
        }))
    }
}
