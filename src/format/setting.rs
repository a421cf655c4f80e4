//! Rewrites headers, settings and the lines that open blocks.
//!
//! Each becomes its keyword in lower case and then its parts, with one space between them, so
//! `Player  Ann AVERAGE 170` becomes `player Ann average 170`. A user's own text, such as a name or
//! a title, stays as it is written.

use crate::ast::{Header, Opening, Player, Players, Setting, Text, Value};
use crate::source::{Source, Span};
use crate::text::{is_space, words};

/// The tidy form of a header, such as `bowling candlepin "Friday"`. `line` is its written form.
pub fn header(header: &Header, line: &str, source: &Source) -> String {
    let parts = header.table.iter().chain(&header.title);
    let value = join(parts.map(|text| text.span), " ", source);
    with_keyword(header.game.name(), &value, line)
}

/// The tidy form of a block's first line, such as `board {`. `line` is its written form.
pub fn opening(opening: &Opening, line: &str, source: &Source) -> String {
    let value = match &opening.table {
        Some(table) => format!("{} {{", source.slice(table.span)),
        None => "{".into(),
    };
    with_keyword(opening.kind.keyword(), &value, line)
}

/// The tidy form of the setting that is written at `line`.
pub fn setting(setting: &Setting, line: Span, source: &Source) -> String {
    let value = match &setting.value {
        Value::Date(span, _)
        | Value::Event(Text { span, .. })
        | Value::Place(Text { span, .. })
        | Value::Note(Text { span, .. })
        | Value::Letters(Text { span, .. })
        | Value::Multipliers(Text { span, .. })
        | Value::Include(Text { span, .. })
        | Value::Bye(Text { span, .. })
        | Value::Forfeit(Text { span, .. })
        | Value::Team(Text { span, .. })
        | Value::Words(Text { span, .. }) => source.slice(*span).into(),
        Value::League(name) => {
            let parts = name.table.iter().chain(&name.title);
            join(parts.map(|text| text.span), " ", source)
        }
        Value::Week(week) => week.value.to_string(),
        Value::Match([home, away]) => join([home.span, away.span], " v ", source),
        Value::Tag { key, value } => join([key.span, value.span], " ", source),
        Value::Player(player) => player_fields(player, line, source),
        Value::Handicap { percent, basis } => format!("{}% of {}", percent.value, basis.value),
        Value::Players(Players::Count(count)) => count.value.to_string(),
        Value::Players(Players::Names(names)) => {
            join(names.iter().map(|name| name.span), ", ", source)
        }
        Value::Result(totals) => join(totals.iter().map(|total| total.span), ", ", source),
    };
    with_keyword(setting.value.keyword(), &value, source.slice(line))
}

/// All that follows the keyword `player`. What stands between the user's own texts is taken from
/// the line itself, so that the fields stay in their order and an average keeps its decimals.
fn player_fields(player: &Player, line: Span, source: &Source) -> String {
    let mut own_texts = vec![&player.name];
    own_texts.extend(&player.full_name);
    own_texts.extend(&player.team);

    let mut parts = Vec::new();
    let mut done_up_to = player.name.span.start();
    for text in own_texts {
        let before = Span::new(done_up_to, text.span.start());
        parts.extend(lower_case_words(source.slice(before)));
        parts.push(source.slice(text.span).into());
        done_up_to = text.span.end();
    }
    let rest = Span::new(done_up_to, line.end());
    parts.extend(lower_case_words(source.slice(rest)));
    parts.join(" ")
}

/// The words of `text` in lower case, without the commas between them.
fn lower_case_words(text: &str) -> impl Iterator<Item = String> {
    words(text)
        .map(|word| word.trim_matches(','))
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
}

/// Joins the texts of those spans that are not empty.
fn join(spans: impl IntoIterator<Item = Span>, separator: &str, source: &Source) -> String {
    let mut parts = Vec::new();
    for span in spans {
        if !span.is_empty() {
            parts.push(source.slice(span));
        }
    }
    parts.join(separator)
}

/// Puts `keyword` before `value`. A colon after the keyword in `written_line` is dropped, unless the
/// value holds another: `event Final: lane 2` would be read as a bowler's line.
fn with_keyword(keyword: &str, value: &str, written_line: &str) -> String {
    let after_keyword = written_line.get(keyword.len()..).unwrap_or_default();
    let has_colon = after_keyword.trim_start_matches(is_space).starts_with(':');
    if value.is_empty() {
        keyword.into()
    } else if has_colon && value.contains(':') {
        format!("{keyword}: {value}")
    } else {
        format!("{keyword} {value}")
    }
}
