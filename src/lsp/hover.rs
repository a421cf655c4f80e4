//! How a frame or a turn comes by its points.

use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind, Position};

use super::document::Document;
use super::faults::harmless;
use super::{hints, text};
use crate::output::text::{Look, board};
use crate::scorecard::{Body, BowlingCard, ScrabbleCard};
use crate::source::Span;

pub fn at(document: &Document, position: Position, markdown: bool) -> Option<Hover> {
    let placed = document.part_at(position.line)?;
    let number = (position.line - placed.line) as usize + placed.part.head_lines as usize + 1;
    let cards = &placed.part.cards;
    let card = cards.get(
        cards
            .partition_point(|card| card.line() <= number)
            .checked_sub(1)?,
    )?;
    let source = card.source();
    let line = source.line(number)?;
    let (span, text) = match &card.body {
        Body::Bowling(game) => {
            let offset =
                line.start() + text::offset_in_line(source.slice(line), position.character);
            frames(game, line, offset)?
        }
        Body::Scrabble(game) => turn(game, line)?,
        Body::Dropped { .. } => return None,
    };
    let text = harmless(&text);
    let (kind, value) = if markdown {
        (MarkupKind::Markdown, fenced(&text))
    } else {
        (MarkupKind::PlainText, text)
    };
    let range = Some(placed.range(text::range(source, span)));
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value }),
        range,
    })
}

/// The frame at `offset`, or all of the line's if there is none.
fn frames(game: &BowlingCard, line: Span, offset: usize) -> Option<(Span, String)> {
    let bowled = game
        .scored()
        .find(|bowled| line.range().contains(&bowled.span.start()))?;
    let sums = bowled.frames.iter().enumerate().map(|(index, frame)| {
        let sum = bowled.arithmetic(&game.table, index);
        (
            frame.span,
            format!("frame {}: {sum}, total {}", index + 1, frame.total),
        )
    });
    sums.clone()
        .find(|(span, _)| span.range().contains(&offset))
        .or_else(|| {
            let all: Vec<String> = sums
                .map(|(_, sum)| sum)
                .chain([hints::total(bowled)])
                .collect();
            Some((bowled.span, all.join("\n")))
        })
}

fn turn(game: &ScrabbleCard, line: Span) -> Option<(Span, String)> {
    let on_line = |span: Span| line.range().contains(&span.start());
    let (index, turn) = game
        .turns
        .iter()
        .enumerate()
        .find(|(_, turn)| turn.span.is_some_and(on_line))?;
    let name = &game.players.get(turn.player)?.name;
    let summary = format!(
        "{name}: {} {:+}, total {}",
        game.describe(turn),
        turn.score,
        turn.total
    );
    let parts = [
        summary,
        game.arithmetic(turn).join("\n"),
        board(game, index + 1, Look::default()),
    ];
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    Some((turn.span?, parts.join("\n\n")))
}

/// In a fence that nothing inside can close, a name stays text and the board keeps its columns.
fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
