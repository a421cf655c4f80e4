//! Scrabble turns.

use std::collections::HashMap;

use super::{Pair, Read, Reader, Rule, unknown_keyword};
use crate::ast::{
    Action, BlockKind, BoardSpan, Coordinate, Exchange, GameKind, Item, Line, Reason, Role, Turn,
};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::coordinate;
use crate::text::{clip, nearest, words};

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
/// What players also say for an action.
const SYNONYMS: [(&str, &str); 6] = [
    ("swap", "exchange"),
    ("exch", "exchange"),
    ("change", "exchange"),
    ("trade", "exchange"),
    ("challenged", "withdrawn"),
    ("skip", "pass"),
];
const SHAPES: &str = "a turn is a play (`8D STAIR`), a span on the board (`B2-B5` or `[2,2; 5,2]`), \
    `? +18`, `pass`, `exchange`, `withdrawn`, `challenge +5`, `time -10`, `adjust +2`, `out` or `left QI`";

impl Reader<'_> {
    pub(super) fn turn_line(&self, pair: Pair) -> Line {
        let span = self.span(&pair);
        let mut parts = pair.into_inner().peekable();
        let name = parts.next_if(|part| matches!(part.as_rule(), Rule::name | Rule::plain_name));
        let read = match parts.next() {
            Some(junk) if junk.as_rule() == Rule::junk => {
                let (role, fault) = self.no_action(&junk, name.is_some());
                return Line::unread(span, role, fault);
            }
            Some(action) => self.turn(name, action, parts),
            None => Err(self.bad_line(span, "this turn is empty").help(SHAPES)),
        };
        match read {
            Ok(turn) => Line::new(span, Item::Turn(Box::new(turn))),
            Err(fault) => Line::unread(span, Role::Entry, fault),
        }
    }

    fn turn<'p>(
        &self,
        name: Option<Pair>,
        action: Pair,
        rest: impl Iterator<Item = Pair<'p>>,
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
        for part in rest {
            let mut inner = part.clone().into_inner();
            match (part.as_rule(), inner.next()) {
                (Rule::rack, Some(tiles)) => turn.rack = Some(self.span(&tiles)),
                (Rule::total, Some(total)) => turn.total = Some(self.number(&total)?),
                (Rule::score, Some(score)) => {
                    turn.score = Some(self.number(&score)?);
                    turn.stands = inner.next().is_some();
                }
                _ => return Err(self.after_turn(&part, &turn)),
            }
        }
        self.check_turn(&turn)?;
        Ok(turn)
    }

    fn action(&self, pair: Pair) -> Read<Action> {
        let (span, text, rule) = (self.span(&pair), pair.as_str(), pair.as_rule());
        if rule == Rule::spans {
            return Ok(Action::Spans {
                spans: self.spans(pair)?,
                number: None,
            });
        }
        let mut parts = pair.into_inner();
        Ok(match (rule, parts.next(), parts.next()) {
            (Rule::placed, Some(start), Some(word)) => {
                let (start, direction) = coordinate(self.source, self.span(&start))?;
                Action::Placed {
                    start,
                    direction,
                    word: self.span(&word),
                }
            }
            (Rule::order_item, Some(number), Some(spans)) => Action::Spans {
                spans: self.spans(spans)?,
                number: Some(self.number(&number)?),
            },
            (Rule::unplaced, word, _) => Action::Unplaced(word.map(|word| self.span(&word))),
            (Rule::exchange, None, _) => Action::Exchange(Exchange::Unknown),
            (Rule::exchange, Some(what), _) => Action::Exchange(match what.as_rule() {
                Rule::number => Exchange::Count(self.number(&what)?),
                _ => Exchange::Tiles(self.span(&what)),
            }),
            (Rule::out, tiles, _) => Action::Out(tiles.map(|tiles| self.span(&tiles))),
            (Rule::left, Some(tiles), _) => Action::Left(self.span(&tiles)),
            (Rule::left, None, _) => {
                let fault = self.bad_line(span, "`left` does not say which tiles were left");
                return Err(fault.help("write them after it, as in `left QI`"));
            }
            (Rule::plain_action, ..) => match text.to_ascii_lowercase().as_str() {
                "pass" => Action::Pass,
                "withdrawn" => Action::Withdrawn,
                "challenge" => Action::Points(Reason::Challenge),
                "time" => Action::Points(Reason::Time),
                _ => Action::Points(Reason::Adjust),
            },
            _ => {
                let fault = self.bad_line(span, format!("the play at {} has no word", clip(text)));
                return Err(fault.help(format!(
                    "write the word after it, as in `{} WORD`",
                    clip(text)
                )));
            }
        })
    }

    fn spans(&self, pair: Pair) -> Read<Vec<BoardSpan>> {
        let mut seen = HashMap::new();
        let read = |pair: Pair| {
            let span = self.span(&pair);
            let mut parts = pair.into_inner();
            let (first, last) = (self.corner(&mut parts)?, self.corner(&mut parts)?);
            if let Some(earlier) =
                seen.insert((first.row, first.column, last.row, last.column), span)
            {
                return Err(self
                    .bad_line(span, "this turn lists the same word twice")
                    .also(self.source.at(earlier), "first listed here")
                    .help("remove one of the two")
                    .fix(""));
            }
            Ok(BoardSpan { first, last, span })
        };
        pair.into_inner().map(read).collect()
    }

    fn corner<'p>(&self, parts: &mut impl Iterator<Item = Pair<'p>>) -> Read<Coordinate> {
        let first = parts.next().map(|part| (self.span(&part), part.as_rule()));
        let (span, rule) = first.unwrap_or((Span::default(), Rule::number));
        if rule == Rule::down {
            return Ok(coordinate(self.source, span)?.0);
        }
        let row = crate::syntax::number(self.source, span)?;
        let column = parts
            .next()
            .map_or(Ok(row), |column| self.number(&column))?;
        Ok(Coordinate {
            row: row.value,
            column: column.value,
            span: row.span.to(column.span),
        })
    }

    fn check_turn(&self, turn: &Turn) -> Read<()> {
        let action = clip(self.source.slice(turn.action_span));
        if turn.name.is_none() {
            let anonymous = self.bad_line(turn.action_span, "this turn does not say whose it is");
            if matches!(turn.action, Action::Left(_) | Action::Points(Reason::Time)) {
                return Err(
                    anonymous.help(format!("it always needs a name, as in `Ann: {action}`"))
                );
            }
            if !self.in_order_block() {
                return Err(anonymous.help(format!(
                    "write a name first, as in `Ann: {action}`, or put the turns in an `order {{ }}` block"
                )));
            }
        }
        let Action::Points(reason) = turn.action else {
            return Ok(());
        };
        let keyword = reason.keyword();
        match turn.score {
            None => Err(self
                .bad_line(
                    turn.action_span,
                    format!("`{keyword}` does not say how many points"),
                )
                .help(format!(
                    "write them with their sign: `{keyword} +5` or `{keyword} -10`"
                ))),
            Some(points)
                if self
                    .source
                    .slice(points.span)
                    .starts_with(|c: char| c.is_ascii_digit()) =>
            {
                let (span, points) = (points.span, points.value);
                Err(self
                    .bad_line(
                        span,
                        "these points have no sign, so they may be given or taken",
                    )
                    .help(format!(
                        "write `{keyword} +{points}` or `{keyword} -{points}`"
                    )))
            }
            Some(_) => Ok(()),
        }
    }

    fn in_order_block(&self) -> bool {
        matches!(self.block, Some((BlockKind::Order, _)))
    }

    fn after_turn(&self, junk: &Pair, turn: &Turn) -> Diagnostic {
        let fault = self.unexpected(junk, "a turn");
        let is_number = junk.as_str().bytes().all(|byte| byte.is_ascii_digit());
        match turn.action {
            _ if is_number && turn.score.is_some() && turn.total.is_none() => {
                let total = format!("= {}", clip(junk.as_str()));
                fault.help(format!("a running total follows `=`: write `{total}`")).fix(total)
            }
            Action::Spans { .. } if junk.as_str().starts_with('[') => {
                fault.help("a span is `[row,column; row,column]`, as in `[2,2; 5,2]`")
            }
            _ if junk.as_str().starts_with(['(', ')', '[', ']']) => {
                fault.help("brackets come in pairs around tiles, as in `I(T)EM` or `[CH]E`")
            }
            _ => fault.help(
                "after the action may come, in this order, `rack TILES`, `+SCORE`, `stands` and `= TOTAL`",
            ),
        }
    }

    /// The fault of a line whose first words are no action.
    fn no_action(&self, junk: &Pair, named: bool) -> (Role, Diagnostic) {
        let span = self.span(junk);
        let words: Vec<&str> = words(junk.as_str()).take(4).collect();
        let first = words.first().copied().unwrap_or_default();
        let is_word = first
            .chars()
            .all(|c| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(c));
        let score = |word: &str| word.trim_start_matches('+').parse::<u32>().ok();
        let is_square = |word: &str| super::first_rule(Rule::lone_square, word).is_some();
        let synonym = SYNONYMS
            .iter()
            .find(|(word, _)| first.eq_ignore_ascii_case(word))
            .map(|(_, action)| *action);
        let misspelt = synonym
            .or_else(|| nearest(first, ACTIONS))
            .filter(|_| first.contains(char::is_lowercase));
        let on_first = span.part(0..first.len());

        let fault = match (words.as_slice(), misspelt) {
            ([], _) => self.bad_line(span, "this turn is empty").help(SHAPES),
            (_, Some(action)) if named => self
                .bad_line(on_first, format!("`{}` is not an action", clip(first)))
                .did_you_mean(action),
            (_, Some(action)) if self.in_order_block() && words.len() < 3 => {
                unknown_keyword(self.source, span, GameKind::Scrabble)
                    .1
                    .did_you_mean(action)
            }
            _ if !named
                && is_word
                && !(self.in_order_block() && words.get(1).is_some_and(|w| score(w).is_some())) =>
            {
                return unknown_keyword(self.source, span, GameKind::Scrabble);
            }
            ([rack, square, word, ..], _)
                if is_square(square)
                    && word.starts_with(|c: char| !c.is_ascii_digit() && c != '+') =>
            {
                self.bad_line(on_first, "the rack comes after the play")
                    .help(format!(
                        "write `{} {} rack {}`",
                        clip(square),
                        clip(word),
                        clip(rack)
                    ))
            }
            ([points, ..], _) if score(points).is_some() && named => self
                .bad_line(on_first, "this score has no play")
                .help(format!(
                    "if the play is not known, write `? {}`",
                    clip(points)
                ))
                .fix(format!("? {points}")),
            ([word, square, ..], _) if is_word && is_square(square) => self
                .bad_line(on_first, "the square comes before the word")
                .help(format!("write `{} {}`", clip(square), clip(word))),
            ([word, rest @ ..], _) if is_word => {
                let points = rest.first().and_then(|word| score(word));
                let points = points.map_or("SCORE".into(), |points| points.to_string());
                let word = clip(word);
                self.bad_line(on_first, format!("{word} has no place on the board"))
                    .help(format!(
                        "write `? {word} +{points}`, or give its first square, as in `8D {word}`"
                    ))
                    .fix(format!("? {first}"))
            }
            _ if first.starts_with('[') => self
                .bad_line(span, "this span cannot be read")
                .help("a span is `[row,column; row,column]`, as in `[2,2; 5,2]`"),
            _ => self
                .bad_line(span, "this cannot be read as a turn")
                .help(SHAPES),
        };
        (Role::Entry, fault)
    }
}
