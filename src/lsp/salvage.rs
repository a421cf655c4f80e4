//! Keeps a game's scores on the screen while one of its lines is half typed.

use std::collections::{HashMap, HashSet};

use super::part::{Context, Scored};
use crate::ast::{AnyEntry, GameKind, Part, Value, WrittenLine as Line};
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::{Body, Scorecard};
use crate::source::lines;

/// Leaving out one line can bring a fault in another to light.
const ATTEMPTS: usize = 3;

/// Scores a dropped game again without its faulty lines. In Scrabble the turns below a faulty one
/// go too, since their scores depend on it. The game starts below line `head_lines` of the texts.
pub fn recover(context: &Context, texts: [&str; 2], head_lines: usize, scored: &mut Scored) {
    let is_dropped =
        |card: &Scorecard| matches!(card.body, Body::Dropped { .. }) && card.line() > head_lines;
    if !scored.cards.iter().any(is_dropped) {
        return;
    }
    let text = texts.concat();
    let chunk = context.parse(&text);
    let written: Vec<Line> = chunk.lines().collect();
    let number = |line: &Line| chunk.source.line_number(line.span.start());
    // In GCG, the header that the reader makes up shares the first line.
    let by_number: HashMap<usize, &Line> =
        written.iter().map(|line| (number(line), line)).collect();
    let scrabble = written.iter().any(
        |line| matches!(line.part, Part::Header(Some(header)) if header.game == GameKind::Scrabble),
    );
    let is_turn = |at: usize, line: &Line| {
        scrabble
            && at > head_lines
            && matches!(
                line.part,
                Part::Entry(Some(AnyEntry::Turn(_)) | None) | Part::Row(None)
            )
    };

    let (mut left_out, mut only_turns, mut retried) = (HashSet::new(), true, None::<Scored>);
    for _ in 0..ATTEMPTS {
        let (before, mut first_turn) = (left_out.len(), usize::MAX);
        for fault in retried.as_ref().unwrap_or(scored).faults.iter() {
            let at = fault.location.start().line;
            let line = by_number
                .get(&at)
                .filter(|_| context.holds(&fault.location));
            match line.filter(|line| can_leave_out(fault, line)) {
                Some(line) if is_turn(at, line) => first_turn = first_turn.min(at),
                Some(_) => only_turns &= !left_out.insert(at),
                None => {}
            }
        }
        let depends = |(&at, line): (&usize, &&Line)| {
            let below = at >= first_turn && is_turn(at, line);
            (below || first_turn < usize::MAX && is_result(line)).then_some(at)
        };
        left_out.extend(by_number.iter().filter_map(depends));
        if left_out.len() == before {
            break;
        }
        // A space keeps the line's end from joining a CR above it.
        let kept = |(at, line)| if left_out.contains(&at) { " \n" } else { line };
        let again = context.score(&(1..).zip(lines(&text)).map(kept).collect::<String>());
        if !retried.insert(again).cards.iter().any(is_dropped) {
            break;
        }
    }

    let Some(retried) = retried else { return };
    scored.cards = retried.cards;
    // A play's score depends on nothing below it, but may on a setting that was left out.
    let on_play = |fault: &Diagnostic| {
        let line = by_number
            .get(&fault.location.start().line)
            .filter(|_| context.holds(&fault.location));
        line.is_some_and(|line| matches!(line.part, Part::Entry(Some(AnyEntry::Turn(turn))) if turn.action.is_play()))
    };
    let key = |fault: &Diagnostic| (fault.location.start().line, fault.code.name());
    let known: HashSet<_> = scored.faults.iter().map(key).collect();
    let is_news = |fault: &Diagnostic| {
        only_turns && !fault.is_fatal() && on_play(fault) && !known.contains(&key(fault))
    };
    scored
        .faults
        .extend(retried.faults.into_iter().filter(is_news));
}

/// Without a header, a grid's row or a table's name, the scores would be those of another game.
fn can_leave_out(fault: &Diagnostic, line: &Line) -> bool {
    fault.is_fatal()
        && fault.code != Code::UnknownTable
        && !matches!(
            line.part,
            Part::Header(_) | Part::Opening(Some(_)) | Part::Row(Some(_)) | Part::Closing
        )
}

fn is_result(line: &Line) -> bool {
    matches!(line.part, Part::Setting(Some(setting)) if matches!(setting.value, Value::Result(_)))
}
