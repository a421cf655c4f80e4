//! Decides how the rolls of a typed line fall into frames.
//!
//! Bars end frames where there are any. Otherwise each word is a frame, unless the line is a mere
//! list of balls, such as `X7/9-` or `10 7 3`. In a list of counts `10` is one ball, not two.

use std::sync::Arc;

use super::faults;
use super::rolls::{LineShape, Roll};
use crate::diagnostic::Diagnostic;
use crate::rules::Bowling;
use crate::rules::bowling::Throw;
use crate::source::{Source, Span};
use crate::text::is_digits;

/// Whether a line says where its frames are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// It does not, so the frames follow from the rules.
    List,
    /// Each roll's `frame` is the one that it is written in.
    Frames,
}

/// Settles what `10` and `11` mean on this line, and then what its frames are.
pub fn group(
    source: &Arc<Source>,
    shape: LineShape,
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Result<Grouping, Diagnostic> {
    if table.each_digit_is_a_ball() && may_list_counts(shape, rolls) {
        join_counts(source, shape, table, rolls)?;
    }
    if shape.has_bars {
        return Ok(Grouping::Frames);
    }
    if shape.words == 1 || shape.words as usize == rolls.len() {
        return Ok(Grouping::List);
    }
    for roll in rolls {
        roll.frame = roll.word;
    }
    Ok(Grouping::Frames)
}

/// Whether the rolls make one word that fills `span`, and that [`group`] leaves as it is whatever
/// stands beside it. A lone digit or a `10` may show its line to be a list of counts.
pub fn is_frame_on_any_line(source: &Source, span: Span, rolls: &[Roll]) -> bool {
    let first = words(source, rolls).next();
    first.is_some_and(|word| word.span == span && !word.is_single_digit() && word.text != "10")
}

/// A quick test that most lines fail, since they soon have a strike or a word such as `7/`.
fn may_list_counts(shape: LineShape, rolls: &[Roll]) -> bool {
    let is_marked_frame = |pair: &[Roll]| {
        pair[0].word == pair[1].word && pair.iter().any(|roll| roll.throw.mark.is_some())
    };
    shape.may_have_ten || !shape.has_strike && !rolls.windows(2).any(is_marked_frame)
}

/// The rolls of one word, and its text.
struct Word<'a> {
    rolls: &'a [Roll],
    span: Span,
    text: &'a str,
}

impl Word<'_> {
    fn is_single_digit(&self) -> bool {
        self.rolls.len() == 1 && is_digits(self.text)
    }

    /// Whether a list of counts could have this word as one ball. `81` could be one only beside a
    /// single digit, because a line of words such as `81 72` is a line of frames.
    fn may_be_one_ball(&self, line_has_single_digit: bool) -> bool {
        let is_number = is_digits(self.text) && !self.text.starts_with('0');
        self.rolls.len() == 1 || self.text == "10" || line_has_single_digit && is_number
    }

    fn as_one_ball(&self) -> Roll {
        match self.rolls {
            [only] => *only,
            _ => Roll {
                span: self.span,
                throw: Throw::count(self.text.parse().unwrap_or(u32::MAX)),
                ..self.rolls[0]
            },
        }
    }
}

fn words<'a>(source: &'a Source, rolls: &'a [Roll]) -> impl Iterator<Item = Word<'a>> {
    let by_word = rolls.chunk_by(|roll, next| roll.word == next.word);
    by_word.map(|rolls| {
        let span = rolls[0].span.to(rolls[rolls.len() - 1].span);
        let text = source.slice(span);
        Word { rolls, span, text }
    })
}

/// Turns each word of digits into one count, if the line is a list of counts. On any other line
/// `10` has two readings, and is refused.
fn join_counts(
    source: &Arc<Source>,
    shape: LineShape,
    table: &Bowling,
    rolls: &mut Vec<Roll>,
) -> Result<(), Diagnostic> {
    let has_single_digit = words(source, rolls).any(|word| word.is_single_digit());
    if !has_single_digit && !shape.may_have_ten {
        return Ok(());
    }
    let ten = words(source, rolls).find(|word| word.text == "10");
    let is_list = shape.words > 1
        && !shape.has_strike
        && words(source, rolls).all(|word| word.may_be_one_ball(has_single_digit));
    if !is_list {
        return match ten {
            Some(ten) => Err(faults::ambiguous_ten(source.at(ten.span), table)),
            None => Ok(()),
        };
    }
    // Bars already say where the frames are, so between them `81` is two balls.
    if ten.is_some() || !shape.has_bars {
        *rolls = words(source, rolls)
            .map(|word| word.as_one_ball())
            .collect();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::rolls;
    use super::super::testing::{table, written};
    use super::*;

    fn grouped(text: &str) -> Option<(Grouping, Vec<Roll>)> {
        let (source, balls) = written(text);
        let table = table("tenpin");
        let mut rolls = Vec::new();
        let shape = rolls::read(&balls, &source, &table, &mut rolls).unwrap();
        let grouping = group(&source, shape, &table, &mut rolls).ok()?;
        Some((grouping, rolls))
    }

    fn counts(text: &str) -> Vec<u32> {
        let (_, rolls) = grouped(text).unwrap();
        rolls.iter().map(|roll| roll.throw.count).collect()
    }

    #[test]
    fn words_and_bars_decide_the_grouping() {
        let lines = [
            ("X7/9-", Grouping::List),
            ("X 7 / 9 -", Grouping::List),
            ("X 7/ 9-", Grouping::Frames),
            ("X | 7 / | 9 -", Grouping::Frames),
        ];
        for (text, expected) in lines {
            assert_eq!(grouped(text).unwrap().0, expected, "{text}");
        }
    }

    #[test]
    fn a_list_of_counts_has_one_ball_in_each_word() {
        assert_eq!(counts("10 7 11"), [10, 7, 11]);
    }

    #[test]
    fn two_digits_between_bars_are_two_balls() {
        assert_eq!(counts("81 | 7"), [8, 1, 7]);
    }

    #[test]
    fn ten_is_refused_among_frames() {
        assert!(grouped("X 10 7/").is_none());
    }
}
