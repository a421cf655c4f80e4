//! Copies out what a game says of its rules, so that it can be put back after more has been played.

use serde::{Deserialize, Serialize};

use super::blocks::span_of;
use super::{Game, Refusal};
use crate::ast::{BlockKind, Value};
use crate::source::Span;

/// The rules that a game gives itself, as they were written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRules {
    /// The table in the header.
    table: Option<String>,
    /// Each setting or block that names or changes a table, with its comments.
    lines: Vec<String>,
    /// How many written figures were wrong even under these rules.
    pub(super) slips: usize,
}

impl OwnRules {
    pub fn say_the_same_as(&self, other: &Self) -> bool {
        self.table == other.table && self.lines == other.lines
    }
}

impl Game<'_> {
    pub fn own_rules(&self) -> OwnRules {
        let copy = |span| self.source().slice(span).to_owned();
        OwnRules {
            table: self.header_table().map(|table| copy(table.span)),
            lines: self.rule_spans().into_iter().map(copy).collect(),
            slips: self.figure_corrections().len(),
        }
    }

    pub fn with_own_rules(&self, rules: &OwnRules) -> Result<Self, Refusal> {
        let spans = self.rule_spans();
        let mut changes = self.name_in_header(rules.table.as_deref());
        if spans.is_empty() && rules.lines.is_empty() {
            return self.rewritten(changes);
        }
        changes.extend(spans.into_iter().map(|span| self.remove(span)));
        let bare = self.rewritten(changes)?;
        if rules.lines.is_empty() {
            return Ok(bare);
        }
        bare.rewritten(vec![bare.add_last_rule(&rules.lines.join("\n"))])
    }

    /// The whole lines of each setting or block that names or changes a table, in the order written.
    pub(super) fn rule_spans(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for node in &self.written().body.settings {
            if let Some(setting) = node.line.value()
                && matches!(setting.value, Value::Letters(_) | Value::Multipliers(_))
            {
                spans.push(self.whole_lines(node.line.span));
            }
        }
        for kind in [BlockKind::Letters, BlockKind::Multipliers, BlockKind::Rules] {
            for block in self.blocks(kind) {
                spans.push(self.whole_lines(span_of(block)));
            }
        }
        spans.sort();
        spans
    }
}
