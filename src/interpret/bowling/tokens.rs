//! Reads typed balls with a table's marks, and decides how they fall into frames.

use std::sync::Arc;

use super::faults;
use crate::ast::{Cell, Entry};
use crate::diagnostic::Diagnostic;
use crate::rules::Bowling;
use crate::rules::bowling::Throw;
use crate::source::{Source, Span};
use crate::text::is_space;

/// A ball, and where on its line it stands.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    pub throw: Throw,
    /// Which word it is in. Once the line is grouped, which frame it was written as, from 0.
    pub group: u32,
    /// Which stretch between bars it is in.
    stretch: u32,
    pub split: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// The frames follow from the rules.
    List,
    /// Each token's `group` is its frame.
    Frames,
}

/// What a line's words are like, as far as its reading depends on it.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    words: u32,
    bars: bool,
    strike: bool,
    /// Some word may be `10`.
    ten: bool,
}

/// Appends the balls at `span`, or gives the span of a character that is none.
pub fn read_words(
    source: &Source,
    span: Span,
    table: &Bowling,
    tokens: &mut Vec<Token>,
) -> Result<Shape, Span> {
    let text = source.slice(span);
    let bytes = text.as_bytes();
    let mut shape = Shape::default();
    let (mut at, mut stretch, mut in_word, mut in_stretch) = (0, 0, false, false);
    tokens.reserve(bytes.len());
    while let Some(&byte) = bytes.get(at) {
        if byte == b' ' {
            (at, in_word) = (at + 1, false);
            continue;
        }
        let (throw, length, split) = match table.simple(byte) {
            Some(throw) => (throw, 1, false),
            None => match text[at..].chars().next().unwrap_or_default() {
                gap if matches!(gap, ',' | '|') || is_space(gap) => {
                    shape.bars |= gap == '|';
                    stretch += u32::from(gap == '|' && std::mem::take(&mut in_stretch));
                    (at, in_word) = (at + gap.len_utf8(), false);
                    continue;
                }
                first => {
                    ball(&text[at..], table).ok_or_else(|| span.part(at..at + first.len_utf8()))?
                }
            },
        };
        let ball_span = span.part(at..at + length);
        at += length;
        if table.fouled_pins_count && throw.foul && in_word && add_foul(tokens, ball_span) {
            continue;
        }
        shape.strike |= throw.is_strike();
        shape.ten |= (byte == b'1') & (bytes.get(at) == Some(&b'0'));
        shape.words += u32::from(!in_word);
        tokens.push(Token {
            span: ball_span,
            throw,
            group: shape.words - 1,
            stretch,
            split,
        });
        (in_word, in_stretch) = (true, true);
    }
    Ok(shape)
}

/// Joins an `F` to the ball before it, unless that is a foul already.
fn add_foul(tokens: &mut [Token], span: Span) -> bool {
    let Some(last) = tokens.last_mut().filter(|last| !last.throw.foul) else {
        return false;
    };
    (last.throw.foul, last.span) = (true, last.span.to(span));
    true
}

/// The ball that `text` starts with, its length, and whether it is a split.
#[inline(never)]
fn ball(text: &str, table: &Bowling) -> Option<(Throw, usize, bool)> {
    if let Some((throw, length)) = table.mark_at(text) {
        return Some((throw, length, false));
    }
    let most = if table.each_digit_is_a_ball() {
        1
    } else {
        usize::MAX
    };
    let (count, length, split) = match text.as_bytes().first()? {
        b'0'..=b'9' => digits(text, most).map(|(count, length)| (count, length, false))?,
        b'S' | b's' => digits(&text[1..], most).map(|(count, length)| (count, length + 1, true))?,
        b'(' => {
            let (count, length) = digits(&text[1..], usize::MAX)?;
            text[length + 1..]
                .starts_with(')')
                .then_some((count, length + 2, true))?
        }
        _ => {
            let circled = text.chars().next()?;
            let families = ['①'..='⑳', '❶'..='❿', '➀'..='➉', '➊'..='➓'];
            let family = families
                .into_iter()
                .find(|family| family.contains(&circled))?;
            (
                u32::from(circled) - u32::from(*family.start()) + 1,
                circled.len_utf8(),
                true,
            )
        }
    };
    Some((Throw::count(count), length, split))
}

/// A count too large to hold is still more than any rack.
fn digits(text: &str, most: usize) -> Option<(u32, usize)> {
    let (mut count, mut length) = (0u32, 0);
    for digit in text.bytes().take(most).take_while(u8::is_ascii_digit) {
        count = count
            .saturating_mul(10)
            .saturating_add(u32::from(digit - b'0'));
        length += 1;
    }
    (length > 0).then_some((count, length))
}

/// Settles what `10` and `11` mean on this line, and then what its frames are.
pub fn group(
    source: &Arc<Source>,
    span: Span,
    shape: Shape,
    entry: &Entry,
    table: &Bowling,
    tokens: &mut Vec<Token>,
) -> Result<Grouping, Diagnostic> {
    let text = source.slice(span);
    if text.len() <= 3 && is_number(text) && entry.total.is_none() && entry.running.is_empty() {
        return Err(faults::lone_number(source.at(span), table));
    }
    if table.each_digit_is_a_ball() && (shape.ten || !shape.strike) {
        join_counts(source, shape, table, tokens)?;
    }
    if shape.bars {
        tokens
            .iter_mut()
            .for_each(|token| token.group = token.stretch);
        return Ok(Grouping::Frames);
    }
    Ok(
        if shape.words == 1 || shape.words as usize == tokens.len() {
            Grouping::List
        } else {
            Grouping::Frames
        },
    )
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Turns each word of digits into one count, if the line is a list of counts.
fn join_counts(
    source: &Arc<Source>,
    shape: Shape,
    table: &Bowling,
    tokens: &mut Vec<Token>,
) -> Result<(), Diagnostic> {
    // A word that is no number and has several balls settles it, and most lines have one early.
    let is_frame = |pair: &[Token]| {
        pair[0].group == pair[1].group && pair.iter().any(|ball| ball.throw.mark.is_some())
    };
    if !shape.ten && tokens.windows(2).any(is_frame) {
        return Ok(());
    }
    let words = || tokens.chunk_by(|a, b| a.group == b.group);
    let span = |word: &[Token]| word[0].span.to(word[word.len() - 1].span);
    let text = |word: &[Token]| source.slice(span(word));
    let single_digit = words().any(|word| word.len() == 1 && is_number(text(word)));
    if !single_digit && !shape.ten {
        return Ok(());
    }
    let ten = words().find(|word| text(word) == "10");
    let larger = |word: &[Token]| is_number(text(word)) && !text(word).starts_with('0');
    let one_ball =
        |word: &[Token]| word.len() == 1 || text(word) == "10" || single_digit && larger(word);
    if shape.words == 1 || shape.strike || !words().all(one_ball) {
        return ten.map_or(Ok(()), |word| {
            Err(faults::ambiguous_ten(source.at(span(word)), table))
        });
    }
    // Bars already say where the frames are, so between them `81` is two balls.
    if ten.is_none() && shape.bars {
        return Ok(());
    }
    let count = |word: &[Token]| match word {
        [ball] => *ball,
        _ => Token {
            span: span(word),
            throw: Throw::count(text(word).parse().unwrap_or(u32::MAX)),
            ..word[0]
        },
    };
    *tokens = words().map(count).collect();
    Ok(())
}

/// Reads a sheet's cells, each of which is a frame or a ball.
pub fn read_cells(
    source: &Arc<Source>,
    cells: &[Cell],
    table: &Bowling,
    tokens: &mut Vec<Token>,
    unknown: impl Fn(Span) -> Diagnostic,
) -> Result<Grouping, Diagnostic> {
    let mut previous: Option<&Cell> = None;
    for cell in cells {
        let (first, text) = (tokens.len(), source.slice(cell.span));
        let location = || source.at(cell.span);
        if cell.ball.is_some() && is_number(text) {
            let throw = Throw::count(text.parse().unwrap_or(u32::MAX));
            tokens.push(Token {
                span: cell.span,
                throw,
                group: 0,
                stretch: 0,
                split: false,
            });
        } else if table.each_digit_is_a_ball()
            && text.split([' ', ',', '|']).any(|word| word == "10")
        {
            return Err(faults::ambiguous_ten(location(), table));
        } else {
            read_words(source, cell.span, table, tokens).map_err(&unknown)?;
        }
        if let Some(ball) = cell.ball {
            let expected = previous
                .filter(|before| before.frame == cell.frame)
                .and_then(|before| before.ball)
                .map_or(0, |ball| ball + 1);
            // Some sheets put a strike in the frame's last box, as paper ones do.
            let lone_strike =
                expected == 0 && matches!(tokens[first..], [only] if only.throw.clears);
            if tokens.len() != first + 1 || ball != expected && !lone_strike {
                return Err(faults::not_one_ball(location(), cell, expected));
            }
        }
        tokens[first..]
            .iter_mut()
            .for_each(|token| token.group = cell.frame as u32);
        previous = Some(cell);
    }
    Ok(Grouping::Frames)
}
