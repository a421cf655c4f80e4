//! Brings the scores and totals that were typed in a game into line with other tables.
//!
//! `Ann: X X X = 60` is right in tenpin. With `--bowling world` the converted game names that table,
//! so its line must end in `= 90`.

use std::collections::{BTreeMap, HashMap};

use super::quoting::side_name;
use super::turns::{self, TurnFigures};
use crate::ast::{Entry, Number, Value, WrittenGame};
use crate::scorecard::{Body, BowlingCard, Round, Scorecard, ScrabbleCard};
use crate::source::{Source, Span};

/// The new text of each typed figure that changes. The default changes none.
#[derive(Default)]
pub struct Figures {
    replacements: BTreeMap<Span, String>,
}

impl Figures {
    /// The figures of `card`, in place of those that are `written`.
    pub fn computed(card: &Scorecard, written: &WrittenGame) -> Self {
        let mut figures = Self::default();
        match &card.body {
            Body::Bowling(game) => figures.add_bowling(game, written),
            Body::Scrabble(game) => figures.add_scrabble(game, written),
            Body::Dropped { .. } => {}
        }
        figures
    }

    /// Puts each bye in the name that its season knows the player by. Her `player` line, which may
    /// stand among the file's defaults, is written only into the rounds in which she has a game.
    pub fn name_byes(&mut self, round: &Round) {
        for side in round.rows().iter().filter_map(Scorecard::bye) {
            if *side.text != *side.location.text() {
                self.replacements
                    .insert(side.location.span, side_name(&side.text));
            }
        }
    }

    /// The text of a line, with its figures replaced.
    pub fn text_of(&self, line: Span, source: &Source) -> String {
        let from_start = Span::new(line.start(), line.start());
        let to_end = Span::new(line.end(), line.end());
        let mut text = String::new();
        let mut copied_to = line.start();
        for (figure, replacement) in self.replacements.range(from_start..to_end) {
            text += source.slice(Span::new(copied_to, figure.start()));
            text += replacement;
            copied_to = figure.end();
        }
        text + source.slice(Span::new(copied_to, line.end()))
    }

    fn add_bowling(&mut self, game: &BowlingCard, written: &WrittenGame) {
        let lines: HashMap<_, _> = game.scored().map(|line| (line.span, line)).collect();
        for node in &written.body.entries {
            let (Some(line), Some(Entry::Balls(entry))) = (lines.get(&node.span), node.value())
            else {
                continue;
            };
            self.replace(entry.total, line.total);
            for &(frame, total) in &entry.running {
                if let Some(frame) = line.frames.get(frame) {
                    self.replace(Some(total), frame.total);
                } else {
                    // The other table groups the balls into fewer frames.
                    self.replacements.insert(total.span, String::new());
                }
            }
        }
    }

    fn add_scrabble(&mut self, game: &ScrabbleCard, written: &WrittenGame) {
        let typed_turns: HashMap<_, _> = written.body.turns().collect();
        for TurnFigures { turn, score, total } in turns::with_figures(game) {
            let Some(typed) = turn.span.and_then(|span| typed_turns.get(&span)) else {
                continue;
            };
            if let Some(typed_score) = typed.score.filter(|typed| typed.value != score) {
                self.replacements
                    .insert(typed_score.span, format!("{score:+}"));
            }
            self.replace(typed.total, total);
        }
        for node in &written.body.settings {
            if let Some(setting) = node.line.value()
                && let Value::Result(totals) = &setting.value
            {
                for (&total, player) in totals.iter().zip(&game.players) {
                    self.replace(Some(total), player.total);
                }
            }
        }
    }

    fn replace(&mut self, typed: Option<Number>, computed: i64) {
        if let Some(typed) = typed.filter(|typed| typed.value != computed) {
            self.replacements.insert(typed.span, computed.to_string());
        }
    }
}
