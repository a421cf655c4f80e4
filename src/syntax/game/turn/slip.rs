//! Words the fault of each slip that the grammar's `turn_slip` rule recognises, so that
//! `Ann: STAIR 8D` is told that the square comes before the word, and is offered `8D STAIR`.

use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::game::{Pair, Reader, Rule};
use crate::text::clip;

pub(super) const TURN_HELP: &str = "a turn is a play (`8D STAIR`), a span on the board (`B2-B5` \
    or `[2,2; 5,2]`), `? +18`, `pass`, `exchange`, `withdrawn`, `challenge +5`, `time -10`, \
    `adjust +2`, `out` or `left QI`";

/// A line with more scores than this is no column of one game, and gets no fix.
const MOST_SCORES: usize = 100;

impl Reader<'_> {
    /// The fault of the `junk` on a line, given the `slip` that was parsed from the junk's text.
    pub(super) fn explain_slip(&self, line: Span, junk: Span, slip: Pair) -> Option<Diagnostic> {
        let rule = slip.as_rule();
        let span = junk.part(0..slip.as_str().len());
        let written = slip.as_str();
        let parts: Vec<Pair> = slip.into_inner().collect();
        let texts: Vec<&str> = parts.iter().map(Pair::as_str).collect();
        let rewrite = |message: &str, mended: String| {
            let help = format!("write `{}`", clip(&mended));
            self.bad_line(span, message).help(help).fix(mended)
        };
        Some(match (rule, texts.as_slice()) {
            (Rule::numbered_move, _) => self
                .bad_line(self.trimmed(span), "moves are not numbered")
                .help("drop the move numbers: the lines give the order of play")
                .fix_at(span, ""),
            (Rule::parted_square, halves) => {
                rewrite("a square is written as one word", halves.concat())
            }
            (Rule::only_total, _) => self.bad_line(span, "this total has no turn").help(
                "for a game of which only the totals are known, write `players Ann, Bob`, and \
                 below it `result 401, 388`",
            ),
            (Rule::only_scores, _) => self.scores_without_plays(line, span, &parts),
            (Rule::rack_first, [rack, play]) => rewrite(
                "the rack comes after the play",
                format!("{play} rack {rack}"),
            ),
            (Rule::only_rack, _) => self
                .bad_line(span, "this turn has a rack, but no action")
                .help(format!("{TURN_HELP}; `rack TILES` may follow any of them")),
            (Rule::word_first, [word, square]) => rewrite(
                "the square comes before the word",
                format!("{square} {word}"),
            ),
            (Rule::word_with_score, [word, score]) => self
                .word_without_place(span.part(0..word.len()), &signed(score))
                .fix(format!("? {word}")),
            (Rule::only_word, _) => self.word_without_place(span, "+SCORE"),
            (Rule::small_word, _) => self
                .bad_line(span, format!("`{}` is not an action", clip(written)))
                .help(TURN_HELP),
            _ => return None,
        })
    }

    fn word_without_place(&self, word: Span, score: &str) -> Diagnostic {
        let shown = clip(self.source.slice(word));
        let score = clip(score);
        let help =
            format!("write `? {shown} {score}`, or give its first square, as in `8D {shown}`");
        self.bad_line(word, format!("{shown} has no place on the board"))
            .help(help)
    }

    /// The fault of `40 12 33 = 85`, whose fix gives each score a `?` play on a line of its own.
    fn scores_without_plays(&self, line: Span, span: Span, parts: &[Pair]) -> Diagnostic {
        let mut plays: Vec<String> = Vec::new();
        for part in parts {
            match (part.as_rule(), plays.last_mut()) {
                (Rule::stands | Rule::total, Some(last)) => *last += &format!(" {}", part.as_str()),
                _ => plays.push(format!("? {}", signed(part.as_str()))),
            }
        }
        if let [play] = plays.as_slice() {
            return self
                .bad_line(span, "this score has no play")
                .help(format!("if the play is not known, write `{}`", clip(play)))
                .fix(play);
        }

        let label = self.source.slice(Span::new(line.start(), span.start()));
        let first_turn = format!("{label}{}", plays.first().map_or("", String::as_str));
        let help = format!(
            "give each score a line of its own, as in `{}`, with the players taking turns",
            clip(&first_turn)
        );
        let fault = self.bad_line(span, "these scores have no plays").help(help);
        if plays.len() > MOST_SCORES {
            return fault;
        }
        fault.fix(plays.join(&format!("{}{label}", self.line_end_after(line))))
    }

    /// The kind of line end that a line has, so that lines added to a file match the others.
    fn line_end_after(&self, line: Span) -> &'static str {
        let below = &self.source.text()[line.end()..];
        match below.find(['\n', '\r']) {
            Some(end) if below[end..].starts_with("\r\n") => "\r\n",
            _ => "\n",
        }
    }
}

/// A score with its sign: `+40` for `40`.
pub(super) fn signed(score: &str) -> String {
    if score.starts_with(|first: char| first.is_ascii_digit()) {
        format!("+{score}")
    } else {
        score.to_owned()
    }
}
