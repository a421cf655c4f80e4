//! Headers, settings and the lines that open blocks. A user's own text stays as it is.

use crate::ast::{Header, Opening, Player, Players, Setting, Text, Value};
use crate::source::{Source, Span};
use crate::text::{is_space, words};

pub fn header(header: &Header, line: &str, source: &Source) -> String {
    let parts = [&header.table, &header.title].into_iter().flatten();
    lead(
        header.game.name(),
        line,
        &joined(parts.map(|text| text.span), " ", source),
    )
}

pub fn open(block: &Opening, line: &str, source: &Source) -> String {
    let table = block.table.iter().map(|table| source.slice(table.span));
    lead(
        block.kind.keyword(),
        line,
        &table.chain(["{"]).collect::<Vec<_>>().join(" "),
    )
}

pub fn setting(setting: &Setting, line: Span, source: &Source) -> String {
    let value = match &setting.value {
        Value::Date(span, _)
        | Value::Event(Text { span, .. })
        | Value::Place(Text { span, .. })
        | Value::Note(Text { span, .. })
        | Value::Letters(Text { span, .. })
        | Value::Multipliers(Text { span, .. })
        | Value::Words(Text { span, .. }) => source.slice(*span).into(),
        Value::Tag { key, value } => joined([key.span, value.span].into_iter(), " ", source),
        Value::Player(found) => player(found, line, source),
        Value::Handicap { percent, basis } => format!("{}% of {}", percent.value, basis.value),
        Value::Players(Players::Count(count)) => count.value.to_string(),
        Value::Players(Players::Names(names)) => {
            joined(names.iter().map(|name| name.span), ", ", source)
        }
        Value::Result(totals) => joined(totals.iter().map(|total| total.span), ", ", source),
    };
    lead(setting.value.keyword(), source.slice(line), &value)
}

/// The fields stay in their order, and an average keeps its decimals.
fn player(player: &Player, line: Span, source: &Source) -> String {
    let keywords = |from: usize, to: usize| {
        let bare = words(source.slice(Span::new(from, to))).map(|word| word.trim_matches(','));
        bare.filter(|word| !word.is_empty())
            .map(str::to_ascii_lowercase)
    };
    let (mut parts, mut at) = (Vec::new(), player.name.span.start());
    for text in [&player.name]
        .into_iter()
        .chain(&player.full_name)
        .chain(&player.team)
    {
        parts.extend(keywords(at, text.span.start()));
        parts.push(source.slice(text.span).into());
        at = text.span.end();
    }
    parts.extend(keywords(at, line.end()));
    parts.join(" ")
}

fn joined(spans: impl Iterator<Item = Span>, between: &str, source: &Source) -> String {
    let parts = spans
        .filter(|span| !span.is_empty())
        .map(|span| source.slice(span));
    parts.collect::<Vec<_>>().join(between)
}

/// A keyword's colon goes, unless another follows: `event Final: lane 2` would be a bowler's line.
fn lead(keyword: &str, line: &str, value: &str) -> String {
    let rest = line
        .get(keyword.len()..)
        .unwrap_or_default()
        .trim_start_matches(is_space);
    match value {
        "" => keyword.into(),
        _ if rest.starts_with(':') && value.contains(':') => {
            format!("{keyword}: {value}")
        }
        _ => format!("{keyword} {value}"),
    }
}
