//! Reads a Scrabble turn of a `.game` file, such as `Ann: 8D STAIR rack AEINRST +12 = 12`.
//!
//! The grammar accepts a turn with any of its parts missing, and keeps what it cannot read as
//! `junk`. This module collects the parts and refuses a turn that lacks one that it needs.
//! `action` reads what the player did, and `advice`, `order` and `slip` explain the junk.

mod action;
mod advice;
mod order;
mod slip;

pub use advice::ACTIONS;

use super::{Pair, Read, Reader, Rule};
use crate::ast::{Action, Reason, Turn, WrittenTiles};
use crate::syntax::line::{Item, Line, Role};
use crate::syntax::tiles::TileRules;
use crate::text::clip;

const TILE_RULES: TileRules<Rule> = TileRules {
    bracketed: Rule::bracketed,
    played_through: Rule::played_through,
};

impl Reader<'_> {
    /// The line for a `turn` pair: the turn, or the fault that kept it from being read.
    pub(super) fn turn_line(&self, pair: Pair) -> Line {
        let span = self.span(&pair);
        let mut parts = pair.into_inner().peekable();
        let name = parts.next_if(|part| matches!(part.as_rule(), Rule::name | Rule::plain_name));
        let Some(action) = parts.next() else {
            return Line::unread(span, Role::Entry, self.empty_turn(span));
        };
        let start = self.span(&action).start();
        let misordered = || self.misordered_turn(span, start);
        if action.as_rule() == Rule::junk {
            return match misordered() {
                Some(fault) => Line::unread(span, Role::Entry, fault),
                None => self.line_without_action(span, &action, name.is_some()),
            };
        }
        match self.turn(name, action, parts) {
            Ok(turn) => Line::new(span, Item::Turn(Box::new(turn))),
            Err(fault) => Line::unread(span, Role::Entry, misordered().unwrap_or(fault)),
        }
    }

    fn turn<'p>(
        &self,
        name: Option<Pair>,
        action: Pair,
        later_parts: impl Iterator<Item = Pair<'p>>,
    ) -> Read<Turn> {
        let mut turn = Turn {
            name: name.map(|name| self.name(&name)).transpose()?,
            action_span: self.span(&action),
            action: self.action(action)?,
            rack: None,
            score: None,
            stands: false,
            total: None,
        };
        for part in later_parts {
            let mut inner = part.clone().into_inner();
            match (part.as_rule(), inner.next()) {
                (Rule::rack, Some(tiles)) => turn.rack = Some(self.tiles(tiles)),
                (Rule::total, Some(total)) => turn.total = Some(self.number(&total)?),
                (Rule::score, Some(score)) => {
                    turn.score = Some(self.number(&score)?);
                    turn.stands = inner.next().is_some();
                }
                _ => return Err(self.junk_after_turn(&part, &turn)),
            }
        }
        self.check_name(&turn)?;
        self.check_points(&turn)?;
        Ok(turn)
    }

    /// Reads a `word` or `tiles` pair.
    fn tiles(&self, pair: Pair) -> WrittenTiles {
        let span = self.span(&pair);
        TILE_RULES.read(pair, span)
    }

    /// Refuses a turn without a name, unless the order of play tells whose it is.
    fn check_name(&self, turn: &Turn) -> Read<()> {
        if turn.name.is_some() {
            return Ok(());
        }
        let is_anyones = matches!(turn.action, Action::Left(_) | Action::Points(Reason::Time));
        if self.in_order_block() && !is_anyones {
            return Ok(());
        }
        let action = clip(self.source.slice(turn.action_span));
        let help = if is_anyones {
            format!("it always needs a name, as in `Ann: {action}`")
        } else {
            format!(
                "write a name first, as in `Ann: {action}`, \
                 or put the turns in an `order {{ }}` block"
            )
        };
        let fault = self.bad_line(turn.action_span, "this turn does not say whose it is");
        Err(fault.help(help))
    }

    /// Refuses a `challenge`, `time` or `adjust` that does not give its points with their sign.
    fn check_points(&self, turn: &Turn) -> Read<()> {
        let Action::Points(reason) = turn.action else {
            return Ok(());
        };
        let keyword = reason.keyword();
        let Some(score) = turn.score else {
            let message = format!("`{keyword}` does not say how many points");
            let examples = match reason {
                Reason::Time => "`time -10`",
                Reason::Challenge => "`challenge +5`",
                _ => "`adjust +5` or `adjust -10`",
            };
            let help = format!("write them with their sign, as in {examples}");
            return Err(self.bad_line(turn.action_span, message).help(help));
        };
        let written = self.source.slice(score.span);
        if written.starts_with(|first: char| first.is_ascii_digit()) {
            let message = "these points have no sign, so they may be given or taken";
            let fault = self.bad_line(score.span, message);
            let given = format!("+{}", score.value);
            let taken = format!("-{}", score.value);
            return Err(match reason {
                Reason::Time => fault
                    .help(format!(
                        "write `time {taken}` for a penalty, or else `time {given}`"
                    ))
                    .fix(taken),
                _ => fault.help(format!("write `{keyword} {given}` or `{keyword} {taken}`")),
            });
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use pest::Parser;

    use super::*;
    use crate::ast::SpanNotation;
    use crate::source::Source;
    use crate::syntax::game::GameParser;

    fn read(text: &str) -> Line {
        let source = Source::new("test.game".into(), text.into(), 1);
        let mut pairs = GameParser::parse(Rule::turn, text).unwrap();
        Reader::new(&source, &crate::syntax::game::NoMarks).turn_line(pairs.next().unwrap())
    }

    fn turn(text: &str) -> Turn {
        match read(text).item {
            Item::Turn(turn) => *turn,
            other => panic!("{other:?} is no turn"),
        }
    }

    #[test]
    fn the_figures_follow_the_rack() {
        let turn = turn("Ann: 8D STAIR rack AEINRST +12 stands = 30");
        assert!(turn.rack.is_some());
        assert_eq!(turn.score.unwrap().value, 12);
        assert!(turn.stands);
        assert_eq!(turn.total.unwrap().value, 30);
    }

    #[test]
    fn a_span_remembers_its_notation() {
        let Action::Spans { spans, .. } = turn("Ann: B2-B5, [2,2; 2,4]").action else {
            panic!("these are spans");
        };
        assert_eq!(spans[0].notation, SpanNotation::Lettered);
        assert_eq!(spans[1].notation, SpanNotation::Numbered);
    }

    #[test]
    fn each_mistake_has_its_own_message() {
        for (text, message) in [
            ("Ann:", "this turn is empty"),
            ("8D STAIR", "this turn does not say whose it is"),
            ("Ann: 8D", "the play at 8D has no word"),
            ("Ann: left", "`left` does not say which tiles were left"),
            ("Ann: time", "`time` does not say how many points"),
            (
                "Ann: time 10",
                "these points have no sign, so they may be given or taken",
            ),
            ("Ann: B2-B5 b2-b5", "this turn lists the same word twice"),
            ("Ann: swap 3", "`swap` is not an action"),
            ("Ann: AEINRST 8D STAIR", "the rack comes after the play"),
            ("Ann: +12", "this score has no play"),
            ("Ann: STAIR 8D", "the square comes before the word"),
            ("Ann: STAIR +12", "STAIR has no place on the board"),
            ("Ann: 8 D STAIR", "a square is written as one word"),
            ("Ann: resign", "`resign` is not an action"),
            ("Ann: rack AEINRST", "this turn has a rack, but no action"),
            ("Ann: 40 12 = 52", "these scores have no plays"),
            ("Ann: = 401", "this total has no turn"),
            ("1. 8D STAIR", "moves are not numbered"),
            ("Ann: [2,2]", "this span cannot be read"),
            ("Ann: 8D ST(AIR", "`(AIR` cannot be read as part of a turn"),
        ] {
            assert_eq!(read(text).fault().unwrap().message, message);
        }
    }
}
