//! Recognises a turn whose parts are all sound but stand in the wrong order, such as
//! `Ann: 8D STAIR +12 rack AEINRST`, and offers them in the right one.

use super::slip::signed;
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::game::{Pair, Reader, Rule, first_pair};
use crate::text::clip;

/// The parts of a turn, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Action,
    Rack,
    Score,
    Stands,
    Total,
}

impl Part {
    fn of(pair: &Pair) -> Self {
        match pair.as_rule() {
            Rule::rack => Self::Rack,
            Rule::signed | Rule::number => Self::Score,
            Rule::stands => Self::Stands,
            Rule::total => Self::Total,
            _ => Self::Action,
        }
    }
}

impl Reader<'_> {
    /// The fault of a `line` whose parts, from the offset `start` on, only need to be reordered.
    pub(super) fn misordered_turn(&self, line: Span, start: usize) -> Option<Diagnostic> {
        let span = Span::new(start, line.end());
        let turn = first_pair(Rule::parts_in_any_order, self.source.slice(span))?;
        let mut parts: Vec<Pair> = turn.into_inner().collect();
        if parts.is_sorted_by_key(Part::of) {
            return None;
        }
        parts.sort_by_key(Part::of);
        if !make_one_turn(&parts) {
            return None;
        }
        let mended = joined(&parts);
        let label = self.source.slice(Span::new(line.start(), start));
        let help = format!("write `{}`", clip(&format!("{label}{mended}")));
        let fault = self.bad_line(span, "the parts of this turn are in the wrong order");
        Some(fault.help(help).fix(mended))
    }
}

/// Whether the sorted `parts` have an action, nothing twice, and a score for any `stands`.
fn make_one_turn(parts: &[Pair]) -> bool {
    let kinds: Vec<Part> = parts.iter().map(Part::of).collect();
    kinds.contains(&Part::Action)
        && kinds.is_sorted_by(|earlier, later| earlier < later)
        && (kinds.contains(&Part::Score) || !kinds.contains(&Part::Stands))
        && parts.iter().all(|part| part.as_rule() != Rule::lone_square)
}

fn joined(parts: &[Pair]) -> String {
    // Straight after `exchange`, a score with no sign would be read as a count of tiles.
    let needs_sign = parts.iter().any(|part| part.as_rule() == Rule::exchange);
    let text = |part: &Pair| match Part::of(part) {
        Part::Score if needs_sign => signed(part.as_str()),
        _ => part.as_str().to_owned(),
    };
    parts.iter().map(text).collect::<Vec<String>>().join(" ")
}
