//! Finds the written scores and totals that a game's rules no longer bear out.

use std::collections::HashMap;

use super::Game;
use super::blocks::replace;
use crate::ast::{Number, Value};
use crate::diagnostic::{Code, Fix};
use crate::scorecard::{Body, ScrabbleCard};

impl Game<'_> {
    /// The replacements that make every written figure right.
    pub(super) fn figure_corrections(&self) -> Vec<Fix> {
        match self.body() {
            Some(Body::Scrabble(card)) if card.has_miswritten_figure() => {
                self.scrabble_corrections(card)
            }
            Some(Body::Bowling(_)) => {
                let faults = self.scored.faults.iter();
                let wrong = faults.filter(|fault| fault.code == Code::WrongTotal);
                wrong.filter_map(|fault| fault.fix.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The faults are no guide here, since a total is only checked against the one before it.
    fn scrabble_corrections(&self, card: &ScrabbleCard) -> Vec<Fix> {
        let body = &self.written().body;
        let written_turns: HashMap<_, _> = body.turns().collect();
        let mut corrections = Vec::new();
        let mut correct = |written: Option<Number>, right: i64, text: String| {
            let wrong = written.filter(|written| written.value != right);
            corrections.extend(wrong.map(|wrong| replace(wrong.span, text)));
        };
        for turn in &card.turns {
            if let Some(written) = turn.span.and_then(|span| written_turns.get(&span)) {
                correct(written.score, turn.score, format!("{:+}", turn.score));
                correct(written.total, turn.total, turn.total.to_string());
            }
        }
        for setting in body.settings.iter().filter_map(|node| node.line.value()) {
            if let Value::Result(totals) = &setting.value {
                for (&written, player) in totals.iter().zip(&card.players) {
                    correct(Some(written), player.total, player.total.to_string());
                }
            }
        }
        corrections
    }
}
