//! What can be typed next: keywords, table names, actions and the game's players.

use std::collections::HashSet;

use lsp_types::{CompletionItem, CompletionItemKind, Position, Range, TextEdit};

use super::document::{Document, Placed};
use super::part::Context;
use super::text;
use crate::ast::{AnyEntry, BlockKind, Format, GameKind, Part, Players, Text, Value};
use crate::limits;
use crate::rules::Kind;
use crate::syntax::{ACTIONS, KEYWORDS, Keyword};
use crate::text::{fold, is_space, is_unsafe};

/// What the other lines say of the place where the cursor is.
#[derive(Default)]
struct Surroundings {
    game: Option<GameKind>,
    block: Option<BlockKind>,
    /// As they are written, in quotes if need be.
    players: Vec<String>,
}

/// The text to type, and an example of its use.
type Offer = (String, CompletionItemKind, Option<&'static str>);

pub fn at(document: &Document, position: Position) -> Vec<CompletionItem> {
    let Some(placed) = document.part_at(position.line) else {
        return Vec::new();
    };
    let line = placed.text_of(position.line);
    let before = line
        .get(..text::offset_in_line(line, position.character))
        .unwrap_or_default();
    let (context, typed) = (&document.context, before.trim_start_matches(is_space));
    let around = surroundings(context, placed, position.line);
    let (begun, offers) = match context.format {
        Format::Gcg => gcg_offers(context, &around, typed),
        _ => offers(context, &around, typed),
    };
    let end = Position::new(position.line, text::columns(before));
    let start = Position::new(
        position.line,
        end.character.saturating_sub(text::columns(begun)),
    );
    let item = |(label, kind, example): Offer| CompletionItem {
        text_edit: Some(TextEdit::new(Range::new(start, end), label.clone()).into()),
        label,
        kind: Some(kind),
        detail: example.map(String::from),
        ..CompletionItem::default()
    };
    offers
        .into_iter()
        .filter(|(label, ..)| !label.contains(is_unsafe))
        .map(item)
        .collect()
}

/// The end of `typed` that an offer replaces, and the offers.
fn offers<'a>(context: &Context, around: &Surroundings, typed: &'a str) -> (&'a str, Vec<Offer>) {
    let in_grid = matches!(
        around.block,
        Some(BlockKind::Board | BlockKind::Multipliers)
    );
    if in_grid || typed.starts_with('#') {
        return (typed, Vec::new());
    }
    let split = typed.split_once(|c| is_space(c) || c == ':');
    let (first, value) = split.map_or(("", ""), |(first, rest)| {
        (first, rest.trim_start_matches(is_space))
    });
    let (keyword, one_word) = (first.to_ascii_lowercase(), !value.contains(is_space));
    if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == keyword) {
        return (
            value,
            if one_word {
                tables(context, kind)
            } else {
                Vec::new()
            },
        );
    }
    let actions = || ACTIONS.iter().map(|action| word(action, None));
    match (keyword.as_str(), typed.split_once(':')) {
        ("players", None) => {
            let last = value.rsplit(',').next().unwrap_or_default();
            (
                last.trim_start_matches(is_space),
                players(around, "", "").collect(),
            )
        }
        (_, None) => {
            let fits = |keyword: &&Keyword| match (keyword.only_in, around.game) {
                (Some(only), Some(game)) => only == game,
                _ => true,
            };
            let keywords = KEYWORDS
                .iter()
                .filter(fits)
                .map(|keyword| word(keyword.word, Some(keyword.example)));
            let unnamed = actions().filter(|_| around.block.is_some());
            let mut all: Vec<Offer> = players(around, "", ":")
                .chain(unnamed)
                .chain(keywords)
                .collect();
            // Past the first word, only a name of several words can be meant.
            all.retain(|(label, ..)| {
                split.is_none() || fold(label).starts_with(&(fold(first) + " "))
            });
            match all.is_empty() && keyword == "player" && one_word {
                true => (value, players(around, "", "").collect()),
                false => (typed, all),
            }
        }
        (_, Some((_, action))) => match (action.trim_start_matches(is_space), around.game) {
            (action, _) if !action.chars().all(char::is_alphabetic) => (action, Vec::new()),
            _ if keyword == "note" => (typed, Vec::new()),
            (action, Some(GameKind::Scrabble)) => (action, actions().collect()),
            (action, _) => (action, vec![word("absent", Some("Ann: absent = 150"))]),
        },
    }
}

fn gcg_offers<'a>(
    context: &Context,
    around: &Surroundings,
    typed: &'a str,
) -> (&'a str, Vec<Offer>) {
    match typed.split_once(is_space) {
        Some(("#tile-distribution", name)) => (name, tables(context, Kind::Letters)),
        Some(("#board-layout", name)) => (name, tables(context, Kind::Multipliers)),
        Some(_) => (typed, Vec::new()),
        None => (typed, players(around, ">", ":").collect()),
    }
}

fn word(word: &str, example: Option<&'static str>) -> Offer {
    (word.into(), CompletionItemKind::KEYWORD, example)
}

fn tables(context: &Context, kind: Kind) -> Vec<Offer> {
    let names = context.resolver().names(kind).into_iter();
    names
        .map(|name| (name, CompletionItemKind::MODULE, None))
        .collect()
}

fn players(around: &Surroundings, before: &str, after: &str) -> impl Iterator<Item = Offer> {
    let offer = move |name| {
        (
            format!("{before}{name}{after}"),
            CompletionItemKind::VARIABLE,
            None,
        )
    };
    around.players.iter().map(offer)
}

fn surroundings(context: &Context, placed: &Placed, cursor: u32) -> Surroundings {
    // The part on the first line has no defaults above it.
    let head = if placed.line == 0 {
        ""
    } else {
        &context.head.text
    };
    let chunk = context.parse(&[head, &placed.part.text].concat());
    let (source, mut around) = (&chunk.source, Surroundings::default());
    let above = crate::source::lines(head).count();
    let cursor = above + (cursor - placed.line) as usize + 1;
    let written = |name: &Text| source.slice(name.span).to_owned();
    for line in chunk.lines() {
        let number = source.line_number(line.span.start());
        match line.part {
            _ if number == cursor => {}
            Part::Header(Some(header)) => around.game = Some(header.game),
            Part::Opening(Some(block)) if number < cursor => around.block = Some(block.kind),
            Part::Closing if number < cursor => around.block = None,
            Part::Entry(Some(AnyEntry::Balls(entry))) => {
                around.players.extend(entry.name.as_ref().map(written))
            }
            Part::Entry(Some(AnyEntry::Turn(turn))) => {
                around.players.extend(turn.name.as_ref().map(written))
            }
            Part::Setting(Some(setting)) => match &setting.value {
                Value::Player(player) => around.players.push(written(&player.name)),
                Value::Players(Players::Names(names)) => {
                    around.players.extend(names.iter().map(written))
                }
                Value::Players(Players::Count(count)) => {
                    let seats = 1..=count.value.min(limits::PLAYERS);
                    around
                        .players
                        .extend(seats.map(|seat| format!("Player {seat}")));
                }
                _ => {}
            },
            _ => {}
        }
    }
    let mut seen = HashSet::new();
    around
        .players
        .retain(|name| seen.insert(fold(name.trim_matches(['"', '“', '”']))));
    around
}
