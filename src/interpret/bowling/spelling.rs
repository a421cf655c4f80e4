//! Writes the balls of a game in progress so that they read back as the same balls.
//!
//! Half a game can have a second reading that a whole one has not: `72` looks like a total, and
//! `72 7` like a list of counts. So each spelling is scored, and the plainest that holds is taken.

use std::sync::Arc;

use super::line::LineScorer;
use crate::ast::{Balls, BowlerGame};
use crate::interpret::Checks;
use crate::rules::Bowling;
use crate::scorecard::bowling::{Ball, BowlerLine};
use crate::source::{Source, Span};
use crate::syntax::read_cell;

/// Some balls as text, with the line that the text scores as.
pub struct Spelling {
    pub text: String,
    pub line: BowlerLine,
}

/// Spells one or more balls. It is `None` if the table's marks give no way to write them.
pub fn spell(balls: &[Ball], table: &Arc<Bowling>) -> Option<Spelling> {
    let typed = |ball: &Ball| ball.typed(table);
    // The count `10` can only be written on a line that has no strike's mark.
    let counted = |ball: &Ball| match ball.cleared && !ball.foul && ball.felled > 0 {
        true => ball.felled.to_string(),
        false => ball.typed(table),
    };
    let mut texts = Vec::new();
    if table.each_digit_is_a_ball() {
        texts.push(join(balls, typed, "", " "));
    }
    texts.push(join(balls, typed, " ", " | "));
    texts.push(join(balls, typed, " ", " | ") + " |");
    texts.push(join(balls, counted, " ", " | "));

    let what_fell = |ball: &Ball| (ball.frame, ball.felled, ball.foul);
    texts.into_iter().find_map(|text| {
        let line = score(&text, table)?;
        let read_back = line.balls.iter().map(what_fell);
        let is_same = read_back.eq(balls.iter().map(what_fell));
        is_same.then_some(Spelling { text, line })
    })
}

fn join(
    balls: &[Ball],
    write: impl Fn(&Ball) -> String,
    between_balls: &str,
    between_frames: &str,
) -> String {
    let mut frames = Vec::new();
    for frame in balls.chunk_by(|ball, next| ball.frame == next.frame) {
        let written: Vec<String> = frame.iter().map(&write).collect();
        frames.push(written.join(between_balls));
    }
    frames.join(between_frames)
}

fn score(text: &str, table: &Arc<Bowling>) -> Option<BowlerLine> {
    let source = Source::new("".into(), text.into(), 1);
    let entry = BowlerGame {
        name: None,
        balls: Balls::Typed(read_cell(&source, Span::new(0, text.len()))),
        total: None,
        running: [].into(),
        own: None,
    };
    let checks = Checks {
        written: false,
        as_written: false,
        trial: false,
        positions: false,
    };
    let mut line = BowlerLine::default();
    let mut scorer = LineScorer::new(&source, checks, true);
    let scored = scorer.score(&entry, table, &mut line, &mut Vec::new());
    scored.is_ok().then_some(line)
}
