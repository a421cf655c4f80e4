//! Lines of balls.

use super::{Pair, Read, Reader, Rule};
use crate::ast::{Balls, Entry, Item, Line, Role};
use crate::source::Span;
use crate::text::{clip, is_space};

impl Reader<'_> {
    pub(super) fn plain_entry(&mut self, span: Span) -> Line {
        let (balls, name) = (self.unpadded(span), self.plain_name.take());
        let line = name.as_ref().map_or(balls, |name| name.span.to(balls));
        Line::new(
            line,
            Item::Entry(Entry {
                name,
                balls: Balls::Typed(balls),
                total: None,
                running: [].into(),
            }),
        )
    }

    fn unpadded(&self, span: Span) -> Span {
        let text = self.source.slice(span).trim_end_matches(is_space);
        span.part(text.len() - text.trim_ascii_start().len()..text.len())
    }

    /// The total of the plain line just read.
    pub(super) fn plain_total(&mut self, span: Span) {
        let span = self.unpadded(span.part(1..span.len()));
        let Some(line) = self.lines.last_mut() else {
            return;
        };
        line.span = line.span.to(span);
        match (crate::syntax::number(self.source, span), &mut line.item) {
            (Ok(total), Item::Entry(entry)) => entry.total = Some(total),
            (Ok(_), _) => {}
            (Err(fault), _) => *line = Line::unread(line.span, Role::Entry, fault),
        }
    }

    pub(super) fn entry(&self, pair: Pair) -> Read<Item> {
        let span = self.span(&pair);
        let mut entry = Entry {
            name: None,
            balls: Balls::None,
            total: None,
            running: [].into(),
        };
        let mut equals = None;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::name => entry.name = Some(self.name(&part)?),
                Rule::balls => entry.balls = Balls::Typed(self.span(&part)),
                Rule::absent => entry.balls = Balls::Absent,
                Rule::totals => {
                    equals = Some(self.span(&part));
                    let numbers = part.into_inner().map(|number| self.number(&number));
                    match *numbers.collect::<Read<smallvec::SmallVec<[_; 10]>>>()? {
                        [total] => entry.total = Some(total),
                        ref running => {
                            entry.running = running.iter().copied().enumerate().collect()
                        }
                    }
                }
                _ => {
                    return Err(self.unexpected(&part, "a total").help(
                        "after `=` comes the total (`= 141`) or the running totals (`= 29 48 57`); \
                         a remark starts with ` #`",
                    ));
                }
            }
        }
        let has_balls = matches!(entry.balls, Balls::Typed(_));
        match (equals, entry.running.get(1)) {
            (Some(equals), None) if entry.total.is_none() => Err(self
                .bad_line(equals, "no total follows this `=`")
                .help("write the total, as in `= 141`, or remove the `=`")),
            (_, Some((_, second))) if !has_balls => Err(self
                .bad_line(second.span, "a game with no balls has only one total")
                .help("give each game of a series a line of its own, as in `Ann: = 187`")),
            (None, _) if matches!(entry.balls, Balls::Absent) => Err(self
                .bad_line(
                    span,
                    "an absent bowler needs the score that counts for the team",
                )
                .help(format!(
                    "write `{} = 150`, or `= 0`",
                    clip(self.source.slice(span))
                ))),
            _ => Ok(Item::Entry(entry)),
        }
    }
}
