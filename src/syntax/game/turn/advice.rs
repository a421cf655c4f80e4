//! Explains the part of a Scrabble turn that the grammar could not read.
//!
//! Nothing here yields a turn. It guesses what the junk was meant to be: a misspelt action, a
//! misspelt setting, or one of the slips that [`super::slip`] explains.

use super::slip::TURN_HELP;
use crate::ast::{Action, GameKind, Turn};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::game::{Pair, Reader, Rule, first_pair, unknown_keyword};
use crate::syntax::line::{Line, Role};
use crate::text::{clip, nearest, words};

/// The keywords that start an action.
pub const ACTIONS: [&str; 8] = [
    "pass",
    "exchange",
    "withdrawn",
    "challenge",
    "time",
    "adjust",
    "out",
    "left",
];

/// Words that players also use for an action, each with its keyword.
const SYNONYMS: [(&str, &str); 6] = [
    ("swap", "exchange"),
    ("exch", "exchange"),
    ("change", "exchange"),
    ("trade", "exchange"),
    ("challenged", "withdrawn"),
    ("skip", "pass"),
];

const SPAN_HELP: &str = "a span is `[row,column; row,column]`, as in `[2,2; 5,2]`";

/// No guess needs more of a line than this many words.
const WORDS_TO_GUESS_FROM: usize = 3;

impl Reader<'_> {
    pub(super) fn empty_turn(&self, span: Span) -> Diagnostic {
        self.bad_line(span, "this turn is empty").help(TURN_HELP)
    }

    /// The fault of text that follows all that could be read of a turn.
    pub(super) fn junk_after_turn(&self, junk: &Pair, turn: &Turn) -> Diagnostic {
        let fault = self.unexpected(junk, "a turn");
        let text = junk.as_str();
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && turn.score.is_some() && turn.total.is_none() {
            let total = format!("= {text}");
            let help = format!("a running total follows `=`: write `{}`", clip(&total));
            fault.help(help).fix(total)
        } else if matches!(turn.action, Action::Spans { .. }) && text.starts_with('[') {
            fault.help(SPAN_HELP)
        } else if text.starts_with(['(', ')', '[', ']']) {
            fault.help("brackets come in pairs around tiles, as in `I(T)EM` or `[CH]E`")
        } else {
            fault.help(
                "after the action may come, in this order, `rack TILES`, `+SCORE`, `stands` \
                 and `= TOTAL`",
            )
        }
    }

    /// The unread line for a turn that has `junk` where its action should be.
    pub(super) fn line_without_action(&self, line: Span, junk: &Pair, has_name: bool) -> Line {
        let span = self.span(junk);
        let words: Vec<&str> = words(junk.as_str()).take(WORDS_TO_GUESS_FROM).collect();
        let Some(&first) = words.first() else {
            return Line::unread(line, Role::Entry, self.empty_turn(span));
        };

        if let Some(action) = intended_action(first) {
            if has_name {
                let message = format!("`{}` is not an action", clip(first));
                let fault = self.bad_line(span.part(0..first.len()), message);
                return Line::unread(line, Role::Entry, fault.did_you_mean(action));
            }
            if self.in_order_block() && words.len() <= 2 {
                let fault = unknown_keyword(self.source, span, GameKind::Scrabble).fault;
                return Line::unread(line, Role::Entry, fault.did_you_mean(action));
            }
        }

        // Without a name, `STAIR +12` may still be a turn in an `order` block. Any other line that
        // starts with a word is more likely a misspelt setting or header.
        let slip = first_pair(Rule::turn_slip, junk.as_str());
        let is_play = slip.as_ref().is_some_and(|slip| {
            matches!(slip.as_rule(), Rule::word_with_score | Rule::parted_square)
        });
        let may_be_turn = has_name || (self.in_order_block() && is_play);
        if first_pair(Rule::spelt_word, first).is_some() && !may_be_turn {
            let unknown = unknown_keyword(self.source, span, GameKind::Scrabble);
            return Line::unread(line, unknown.role, unknown.fault);
        }
        let fault = match slip.and_then(|slip| self.explain_slip(line, span, slip)) {
            Some(fault) => fault,
            None if first.starts_with('[') => self
                .bad_line(span, "this span cannot be read")
                .help(SPAN_HELP),
            None => self
                .bad_line(span, "this cannot be read as a turn")
                .help(TURN_HELP),
        };
        Line::unread(line, Role::Entry, fault)
    }
}

/// The keyword that a word is a synonym or a misspelling of. A word in capitals is taken for tiles.
fn intended_action(word: &str) -> Option<&'static str> {
    if !word.contains(char::is_lowercase) {
        return None;
    }
    for (synonym, action) in SYNONYMS {
        if word.eq_ignore_ascii_case(synonym) {
            return Some(action);
        }
    }
    nearest(word, ACTIONS)
}
