//! Lines of balls, such as `Ann: X 7/ 9- = 48`: the bowler's name, the balls and the totals.
//!
//! A line comes as one `entry` pair or, if the grammar's shortcut matches it, as a `plain_name`, a
//! `plain_balls` and a `plain_total` in turn. A `plain_lines` pair holds many lines of balls alone.
//! Each way gives the same [`BowlerGame`].

use smallvec::SmallVec;

use super::balls::read_balls;
use super::series::SERIES_USAGE;
use super::{Pair, Read, Reader, Rule};
use crate::ast::{Balls, BowlerGame, Number, WrittenBalls};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::text::clip;

impl Reader<'_> {
    /// The line of a `plain_balls` pair, with the name that came just before it, if any.
    #[inline(always)]
    pub(super) fn plain_entry(&mut self, span: Span) -> Line {
        let balls = self.unpadded(span);
        let name = self.plain_name.take();
        let line = name.as_ref().map_or(balls, |name| name.span.to(balls));
        let entry = BowlerGame {
            name,
            balls: Balls::Typed(WrittenBalls::plain(balls)),
            total: None,
            running: [].into(),
            own: self.team_details(),
        };
        Line::new(line, Item::Entry(entry))
    }

    /// Adds a line for each one that a `plain_lines` pair has matched.
    pub(super) fn plain_entries(&mut self, pair: &Pair) {
        let lines = self.span(pair);
        let mut start = 0;
        // The pair's text ends in a line feed even where the file does not.
        for end in memchr::memchr_iter(b'\n', pair.as_str().as_bytes()) {
            let line = self.plain_entry(lines.part(start..end));
            self.lines.push(line);
            start = end + 1;
        }
    }

    /// Adds the total of a `plain_total` pair to the line that was just read.
    pub(super) fn plain_total(&mut self, span: Span) {
        let digits = self.unpadded(span.part("=".len()..span.len()));
        let Some(line) = self.lines.last_mut() else {
            return;
        };
        line.span = line.span.to(digits);
        match (crate::syntax::number(self.source, digits), &mut line.item) {
            (Ok(total), Item::Entry(entry)) => entry.total = Some(total),
            (Ok(_), _) => {}
            (Err(fault), _) => *line = Line::unread(line.span, Role::Entry, fault),
        }
    }

    /// A part of a plain line, without the spaces around it.
    fn unpadded(&self, span: Span) -> Span {
        let text = self.source.slice(span).trim_ascii_end();
        let indent = text.len() - text.trim_ascii_start().len();
        span.part(indent..text.len())
    }

    /// Reads an `entry` pair.
    pub(super) fn entry(&self, pair: Pair) -> Read<Item> {
        let mut entry = BowlerGame {
            name: None,
            balls: Balls::None,
            total: None,
            running: [].into(),
            own: self.team_details(),
        };
        let mut totals_span = None;
        let mut absent = None;
        let mut parts = pair.into_inner();
        while let Some(part) = parts.next() {
            let part_span = self.span(&part);
            match part.as_rule() {
                Rule::name => entry.name = Some(self.name(&part)?),
                Rule::series => return self.series(entry.name, part, parts.next()),
                Rule::balls => entry.balls = Balls::Typed(read_balls(part, part_span)),
                Rule::absent => {
                    absent = Some(part_span);
                    entry.balls = Balls::Absent;
                }
                Rule::totals => {
                    totals_span = Some(part_span);
                    self.read_totals(part, &mut entry)?;
                }
                _ if matches!(entry.balls, Balls::None) => {
                    return Err(self.unexpected(&part, "a total").help(SERIES_USAGE));
                }
                _ => {
                    return Err(self.junk_in_entry(&part, absent.filter(|_| totals_span.is_none())));
                }
            }
        }
        if let Some(totals_span) = totals_span {
            self.check_totals(&entry, totals_span)?;
        }
        Ok(Item::Entry(entry))
    }

    /// One number after the `=` is the game's total, and several are its running totals.
    fn read_totals(&self, totals: Pair, entry: &mut BowlerGame) -> Read<()> {
        let mut numbers: SmallVec<[Number; 10]> = SmallVec::new();
        for number in totals.into_inner() {
            numbers.push(self.number(&number)?);
        }
        match numbers[..] {
            [total] => entry.total = Some(total),
            _ => entry.running = numbers.into_iter().enumerate().collect(),
        }
        Ok(())
    }

    /// Refuses an `=` with no number after it, and running totals with no balls before them.
    fn check_totals(&self, entry: &BowlerGame, totals_span: Span) -> Read<()> {
        if entry.total.is_none() && entry.running.is_empty() {
            return Err(self
                .bad_line(totals_span, "no total follows this `=`")
                .help("write the total, as in `= 141`, or remove the `=`"));
        }
        if let Some((_, second)) = entry.running.get(1)
            && !matches!(entry.balls, Balls::Typed(_))
        {
            return Err(self
                .bad_line(second.span, "this is neither one game's total nor a series")
                .help(SERIES_USAGE));
        }
        Ok(())
    }

    /// The fault of what follows all that can be read of an entry. `absent` is where that word
    /// stands, if the junk comes straight after it.
    fn junk_in_entry(&self, junk: &Pair, absent: Option<Span>) -> Diagnostic {
        let fault = self.unexpected(junk, "a total");
        let Some(absent) = absent else {
            return fault.help(
                "after `=` comes the total (`= 141`) or the running totals (`= 29 48 57`); \
                 a remark starts with ` #`",
            );
        };
        let games = self.source.slice(absent.to(self.span(junk)));
        fault.help(format!(
            "write `absent = 150` to give an absence its score, or `= {}` for a series; \
             a remark starts with ` #`",
            clip(games)
        ))
    }
}
