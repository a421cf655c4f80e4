//! GCG events, which become turns.

use pest::Parser;

use super::{GcgParser, Pair, Reader, Rule};
use crate::ast::{Action, Exchange, Reason, Text, Turn};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::{coordinate, number};
use crate::text::{clip, fold, is_dash};

impl Reader<'_> {
    /// The grammar has matched six words with one space between each two.
    pub(super) fn plain_play(&self, line: Span) -> Result<Turn, Diagnostic> {
        let mut start = 0;
        let mut words = self
            .source
            .slice(line)
            .as_bytes()
            .split(|&byte| byte == b' ')
            .map(|word| {
                start += word.len() + 1;
                line.part(start - word.len() - 1..start - 1)
            });
        let [nickname, rack, square, word, score, total] =
            std::array::from_fn(|_| words.next().unwrap_or_default());
        let (start, direction) = coordinate(self.source, square)?;
        Ok(Turn {
            name: Some(Text::verbatim(nickname.part(1..nickname.len() - 1))),
            action: Action::Placed {
                start,
                direction,
                word,
            },
            action_span: square.to(word),
            rack: self.rack(rack),
            score: Some(number(self.source, score)?),
            stands: false,
            total: Some(number(self.source, total)?),
        })
    }

    /// Quackle writes `UNKNOWN` for a rack that it does not know.
    fn rack(&self, span: Span) -> Option<Span> {
        (self.source.slice(span) != "UNKNOWN").then_some(span)
    }

    pub(super) fn event(&self, pair: Pair) -> Result<Turn, Diagnostic> {
        let mut turn = Turn {
            name: None,
            action: Action::Pass,
            action_span: Span::default(),
            rack: None,
            score: None,
            stands: false,
            total: None,
        };
        for part in pair.into_inner() {
            let span = self.span(&part);
            match part.as_rule() {
                Rule::nickname => turn.name = Some(Text::verbatim(span)),
                Rule::tiles => turn.rack = self.rack(span),
                Rule::score => turn.score = Some(number(self.source, span)?),
                Rule::total => turn.total = Some(number(self.source, span)?),
                Rule::remark => {}
                Rule::across | Rule::down => turn.action_span = span,
                Rule::word => {
                    let (start, direction) = coordinate(self.source, turn.action_span)?;
                    turn.action = Action::Placed {
                        start,
                        direction,
                        word: span,
                    };
                    turn.action_span = turn.action_span.to(span);
                }
                _ => (turn.action_span, turn.action) = (span, self.other_action(part)?),
            }
        }
        match turn.action {
            Action::Out(Some(tiles)) if self.is_own_loss(&turn) => {
                turn.action = Action::Left(tiles)
            }
            Action::Points(reason) if turn.score.is_none() => {
                let keyword = reason.keyword();
                return Err(self
                    .bad_line(
                        turn.action_span,
                        format!("this {keyword} event has no points"),
                    )
                    .help(format!(
                        "write them after it: `({keyword}) +5` or `({keyword}) -10`"
                    )));
            }
            _ => {}
        }
        Ok(turn)
    }

    fn other_action(&self, pair: Pair) -> Result<Action, Diagnostic> {
        let rule = pair.as_rule();
        let inner = pair
            .into_inner()
            .next()
            .map(|inner| (inner.as_rule(), self.span(&inner)));
        Ok(match (rule, inner) {
            (Rule::withdrawn, _) => Action::Withdrawn,
            (Rule::challenge, _) => Action::Points(Reason::Challenge),
            (Rule::time, _) => Action::Points(Reason::Time),
            (Rule::end_tiles, Some((_, tiles))) => Action::Out(Some(tiles)),
            (_, Some((Rule::count, count))) => {
                Action::Exchange(Exchange::Count(number(self.source, count)?))
            }
            (_, Some((_, tiles))) => Action::Exchange(Exchange::Tiles(tiles)),
            (_, None) => Action::Pass,
        })
    }

    /// Both halves of an ending are `(TILES)`. The sign tells them apart, or failing that the rack.
    fn is_own_loss(&self, turn: &Turn) -> bool {
        match turn
            .score
            .map(|score| (score.value, self.source.slice(score.span)))
        {
            Some((_, written)) if written.contains(is_dash) => true,
            Some((1.., written)) if written.starts_with('+') => false,
            _ => turn.rack.is_some(),
        }
    }

    /// The fault of a line that was meant as an event, so that it never passes for more of a note.
    pub(super) fn mistyped_event(&self, span: Span) -> Option<Diagnostic> {
        let text = self.source.slice(span);
        let mut parts = GcgParser::parse(Rule::near_event, text)
            .ok()?
            .next()?
            .into_inner();
        let nickname = parts.next()?.as_span();
        let whole_event = parts.any(|part| part.as_rule() == Rule::score);
        let folded = fold(nickname.as_str());
        let known = self
            .seats
            .iter()
            .any(|seat| fold(self.source.slice(seat.nickname)) == folded);
        let marked = text.starts_with('>');

        let after = text[nickname.end()..].trim_start();
        let body = after.strip_prefix(':');
        let opening = format!(">{}:", nickname.as_str());
        if whole_event && (known || marked) {
            let end = body.map_or(nickname.end(), |body| text.len() - body.len());
            let fault = self.bad_line(span.part(0..end), "this event does not start as one should");
            return Some(
                fault
                    .help(format!("start it with `{}`", clip(&opening)))
                    .fix(opening),
            );
        }
        let meant = marked
            && (self.prose.is_none()
                || known
                    && nickname.start() == 1
                    && (body.is_some() || after.contains(char::is_numeric)));
        meant.then(|| {
            let rest = self.trimmed(span.part(text.len() - body.unwrap_or(after).len()..text.len()));
            let opening = clip(&opening);
            self.bad_line(if rest.is_empty() { span } else { rest }, "this event cannot be read").help(format!(
                "a play is `{opening} RACK 8D WORD +SCORE TOTAL`; in place of `8D WORD` may stand \
                 `-` (pass), `-QU` (exchange), `--` (challenged off), `(challenge)`, `(time)` or `(TILES)`"
            ))
        })
    }
}
