//! Reads a GCG event, such as `>ann: AEINRST 8D STAIR +12 12`, as a turn.

use super::{Pair, Reader, Rule};
use crate::ast::{Action, Exchange, Reason, Text, Turn, WrittenTiles};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::tiles::TileRules;
use crate::syntax::{coordinate, number};
use crate::text::is_dash;

const TILE_RULES: TileRules<Rule> = TileRules {
    bracketed: Rule::bracketed,
    played_through: Rule::played_through,
};

/// What Quackle writes in place of a rack that it does not know.
const UNKNOWN_RACKS: [&str; 2] = ["UNKNOWN", "_"];

impl Reader<'_> {
    /// Reads the `line` that a `plain_play` pair has matched.
    pub(super) fn plain_play(&self, line: Span) -> Result<Box<Turn>, Diagnostic> {
        let [opening, rack, square, word, score, total] = self.between_spaces(line);
        // The nickname stands between the `>` and the colon.
        let nickname = opening.part(1..opening.len() - 1);
        let (start, direction) = coordinate(self.source, square)?;
        Ok(Box::new(Turn {
            name: Some(Text::verbatim(nickname)),
            action: Action::Placed {
                start,
                direction,
                word: WrittenTiles::letters(word),
            },
            action_span: square.to(word),
            rack: self
                .is_known_rack(rack)
                .then(|| WrittenTiles::letters(rack)),
            score: Some(number(self.source, score)?),
            stands: false,
            total: Some(number(self.source, total)?),
        }))
    }

    /// The parts of a line in which the grammar has found `N` of them, with one space between each.
    fn between_spaces<const N: usize>(&self, line: Span) -> [Span; N] {
        let mut start = line.start();
        std::array::from_fn(|_| {
            let part = self.source.first_word(Span::new(start, line.end()));
            start = part.end() + 1;
            part
        })
    }

    fn is_known_rack(&self, rack: Span) -> bool {
        !UNKNOWN_RACKS.contains(&self.source.slice(rack))
    }

    /// Reads an `event` pair.
    pub(super) fn event(&self, pair: Pair) -> Result<Box<Turn>, Diagnostic> {
        // Every event has an action, which replaces this pass.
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
                Rule::tiles => {
                    if self.is_known_rack(span) {
                        turn.rack = Some(TILE_RULES.read(part, span));
                    }
                }
                Rule::across | Rule::down => turn.action_span = span,
                Rule::word => {
                    let square = turn.action_span;
                    let (start, direction) = coordinate(self.source, square)?;
                    turn.action = Action::Placed {
                        start,
                        direction,
                        word: TILE_RULES.read(part, span),
                    };
                    turn.action_span = square.to(span);
                }
                Rule::score => turn.score = Some(number(self.source, span)?),
                Rule::total => turn.total = Some(number(self.source, span)?),
                Rule::words_formed => {}
                _ => {
                    turn.action = self.action_without_play(part)?;
                    turn.action_span = span;
                }
            }
        }
        self.check_points(&turn)?;
        Ok(Box::new(self.settle_ending(turn)))
    }

    /// Reads any action but a play. `(TILES)` is read as going out, until the score is known.
    fn action_without_play(&self, pair: Pair) -> Result<Action, Diagnostic> {
        let rule = pair.as_rule();
        let action = match (rule, pair.into_inner().next()) {
            (Rule::withdrawn, _) => Action::Withdrawn,
            (Rule::challenge, _) => Action::Points(Reason::Challenge),
            (Rule::time, _) => Action::Points(Reason::Time),
            (Rule::end_tiles, Some(tiles)) => Action::Out(Some(self.tiles(tiles))),
            (Rule::exchange, Some(count)) if count.as_rule() == Rule::count => {
                Action::Exchange(Exchange::Count(number(self.source, self.span(&count))?))
            }
            (Rule::exchange, Some(tiles)) => Action::Exchange(Exchange::Tiles(self.tiles(tiles))),
            _ => Action::Pass,
        };
        Ok(action)
    }

    fn tiles(&self, pair: Pair) -> WrittenTiles {
        let span = self.span(&pair);
        TILE_RULES.read(pair, span)
    }

    /// Refuses a `(challenge)` or `(time)` that does not give its points.
    fn check_points(&self, turn: &Turn) -> Result<(), Diagnostic> {
        if let Action::Points(reason) = turn.action
            && turn.score.is_none()
        {
            let keyword = reason.keyword();
            let message = format!("this {keyword} event has no points");
            let help = format!("write them after it: `({keyword}) +5` or `({keyword}) -10`");
            return Err(self.bad_line(turn.action_span, message).help(help));
        }
        Ok(())
    }

    /// GCG writes `(TILES)` both for the player who gains the tiles' value and for the one who is
    /// left with them. This turns the second kind from `Out` into `Left`.
    fn settle_ending(&self, mut turn: Turn) -> Turn {
        let is_loss = matches!(turn.action, Action::Out(_)) && self.is_loss(&turn);
        if is_loss && let Action::Out(Some(tiles)) = turn.action {
            turn.action = Action::Left(tiles);
        }
        turn
    }

    /// Whether a `(TILES)` event takes points away. The score's sign tells, or failing that the
    /// rack, since a player who went out has none.
    fn is_loss(&self, turn: &Turn) -> bool {
        if let Some(score) = turn.score {
            let written = self.source.slice(score.span);
            if written.contains(is_dash) {
                return true;
            }
            if score.value > 0 && written.starts_with('+') {
                return false;
            }
        }
        turn.rack.is_some()
    }
}
