//! Explains the part of a Scrabble turn that the grammar could not read.
//!
//! Nothing here yields a turn. It looks at the first few words of the junk to guess what was
//! meant, so that `Ann: STAIR 8D` is told that the square comes before the word.

use unicode_normalization::char::is_combining_mark;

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

const TURN_HELP: &str = "a turn is a play (`8D STAIR`), a span on the board (`B2-B5` or \
    `[2,2; 5,2]`), `? +18`, `pass`, `exchange`, `withdrawn`, `challenge +5`, `time -10`, \
    `adjust +2`, `out` or `left QI`";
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
            let total = format!("= {}", clip(text));
            let help = format!("a running total follows `=`: write `{total}`");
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
        let score_follows = words.get(1).is_some_and(|word| as_score(word).is_some());
        let may_be_turn = has_name || (self.in_order_block() && score_follows);
        if is_word(first) && !may_be_turn {
            let unknown = unknown_keyword(self.source, span, GameKind::Scrabble);
            return Line::unread(line, unknown.role, unknown.fault);
        }
        let fault = self.malformed_play(span, first, &words[1..], has_name);
        Line::unread(line, Role::Entry, fault)
    }

    /// The fault of a play at `span` whose parts are missing or in the wrong order.
    fn malformed_play(
        &self,
        span: Span,
        first: &str,
        later: &[&str],
        has_name: bool,
    ) -> Diagnostic {
        let first_span = span.part(0..first.len());
        let shown = clip(first);
        match later {
            // `AEINRST 8D STAIR`, as GCG has it.
            [square, word, ..] if is_square(square) && !starts_like_score(word) => {
                let help = format!("write `{} {} rack {shown}`", clip(square), clip(word));
                self.bad_line(first_span, "the rack comes after the play")
                    .help(help)
            }
            // `+12`
            _ if has_name && as_score(first).is_some() => self
                .bad_line(first_span, "this score has no play")
                .help(format!("if the play is not known, write `? {shown}`"))
                .fix(format!("? {first}")),
            // `STAIR 8D`
            [square, ..] if is_word(first) && is_square(square) => self
                .bad_line(first_span, "the square comes before the word")
                .help(format!("write `{} {shown}`", clip(square))),
            // `STAIR +12`
            _ if is_word(first) => {
                let score = match later.first().and_then(|word| as_score(word)) {
                    Some(points) => points.to_string(),
                    None => "SCORE".to_owned(),
                };
                let help = format!(
                    "write `? {shown} +{score}`, or give its first square, as in `8D {shown}`"
                );
                self.bad_line(first_span, format!("{shown} has no place on the board"))
                    .help(help)
                    .fix(format!("? {first}"))
            }
            _ if first.starts_with('[') => self
                .bad_line(span, "this span cannot be read")
                .help(SPAN_HELP),
            _ => self
                .bad_line(span, "this cannot be read as a turn")
                .help(TURN_HELP),
        }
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

/// Whether the text holds only letters and their accents.
fn is_word(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_alphabetic() || is_combining_mark(character))
}

fn is_square(word: &str) -> bool {
    first_pair(Rule::lone_square, word)
        .map(|pair| pair.as_rule())
        .is_some()
}

/// The points of a word such as `+12` or `12`.
fn as_score(word: &str) -> Option<u32> {
    word.trim_start_matches('+').parse().ok()
}

fn starts_like_score(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '+')
}
