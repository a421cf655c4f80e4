//! Tells a mistyped GCG event from a line of prose.
//!
//! A note may go on over unmarked lines, so `bob: 8D STAIR +12`, which lacks its `>`, could pass
//! for more of one and its points be lost. Such a line is matched against the grammar's looser
//! `near_event` rule, and reported if enough of an event is there.

use pest::Parser;

use super::{GcgParser, Reader, Rule};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::text::clip;

/// The parts of an event that a line has.
#[derive(Default)]
struct NearEvent {
    /// The `>` that starts an event.
    mark: Option<Span>,
    nickname: Span,
    colon: Option<Span>,
    /// Whether an action and a score follow, with nothing wrong in them.
    has_scored_action: bool,
}

impl NearEvent {
    /// The end of what should be `>nickname:`.
    fn opening_end(&self) -> usize {
        self.colon.unwrap_or(self.nickname).end()
    }
}

impl Reader<'_> {
    /// The fault of a line that is no event, if it was meant as one.
    pub(super) fn mistyped_event(&self, line: Span) -> Option<Diagnostic> {
        let near = self.near_event(line)?;
        let is_player = self.player_named(near.nickname).is_some();
        if near.has_scored_action && (is_player || near.mark.is_some()) {
            return Some(self.bad_opening(line, &near));
        }

        let mark = near.mark?;
        if self.prose.is_none() {
            return Some(self.bad_body(line, &near));
        }
        // In a note `>` may start a quotation, such as `>ann is right`, so it takes more to tell.
        let follows_mark = near.nickname.start() == mark.end();
        let after_nickname = Span::new(near.nickname.end(), line.end());
        let has_number = self.source.slice(after_nickname).contains(char::is_numeric);
        if is_player && follows_mark && (near.colon.is_some() || has_number) {
            return Some(self.bad_body(line, &near));
        }
        None
    }

    fn near_event(&self, line: Span) -> Option<NearEvent> {
        let parts = GcgParser::parse(Rule::near_event, self.source.slice(line)).ok()?;
        let mut near = NearEvent::default();
        for part in parts {
            let span = line.part(part.as_span().start()..part.as_span().end());
            match part.as_rule() {
                Rule::event_mark => near.mark = Some(span),
                Rule::near_nickname => near.nickname = span,
                Rule::colon => near.colon = Some(span),
                Rule::score => near.has_scored_action = true,
                _ => {}
            }
        }
        Some(near)
    }

    /// How the line should start.
    fn proper_opening(&self, near: &NearEvent) -> String {
        format!(">{}:", self.source.slice(near.nickname))
    }

    /// The fault of an event in which only the `>nickname:` is wrong.
    fn bad_opening(&self, line: Span, near: &NearEvent) -> Diagnostic {
        let written = Span::new(line.start(), near.opening_end());
        let opening = self.proper_opening(near);
        self.bad_line(written, "this event does not start as one should")
            .help(format!("start it with `{}`", clip(&opening)))
            .fix(opening)
    }

    /// The fault of an event in which what follows the nickname cannot be read.
    fn bad_body(&self, line: Span, near: &NearEvent) -> Diagnostic {
        let body = self.trimmed(Span::new(near.opening_end(), line.end()));
        let span = if body.is_empty() { line } else { body };
        let opening = clip(&self.proper_opening(near));
        let help = format!(
            "a play is `{opening} RACK 8D WORD +SCORE TOTAL`; in place of `8D WORD` may stand \
             `-` (pass), `-QU` (exchange), `--` (challenged off), `(challenge)`, `(time)` or \
             `(TILES)`"
        );
        self.bad_line(span, "this event cannot be read").help(help)
    }
}
