//! Headers, settings and the lines that open blocks.

use super::{Pair, Read, Reader, Rule};
use crate::ast::{
    Block, BlockKind, Format, GameKind, Header, Item, Line, Player, Players, Role, Setting, Text,
    Value,
};
use crate::diagnostic::Diagnostic;
use crate::source::Span;
use crate::syntax::date;
use crate::text::{clip, fold};

/// Every word that can open a line, with how such a line looks.
pub const KEYWORDS: [(&str, &str); 16] = [
    ("bowling", "bowling tenpin \"Title\""),
    ("scrabble", "scrabble classic \"Title\""),
    ("date", "date 2026-01-09"),
    ("event", "event League night"),
    ("place", "place Bowlarama"),
    ("note", "note dry lanes"),
    ("tag", "tag lane 12"),
    ("player", "player Ann \"Ann Lee\" team Aces average 170"),
    ("players", "players Ann, Bob"),
    ("handicap", "handicap 90% of 210"),
    ("letters", "letters french"),
    ("multipliers", "multipliers classic"),
    ("words", "words list.txt"),
    ("result", "result 412, 388"),
    ("board", "board {"),
    ("order", "order {"),
];

fn usage(keyword: &str) -> String {
    let example = KEYWORDS
        .iter()
        .find(|(word, _)| *word == keyword)
        .map_or("", |found| found.1);
    let quoting = match keyword {
        "player" => ", and put a name that has spaces in quotes",
        "board" | "order" => ", with the block's lines below it",
        _ => "",
    };
    format!("write it like `{example}`{quoting}")
}

impl Reader<'_> {
    pub(super) fn header(&mut self, pair: Pair) -> Line {
        self.leave_block();
        let span = self.span(&pair);
        let mut header = Header {
            game: GameKind::Bowling,
            table: None,
            title: None,
            format: Format::Game,
        };
        let mut fault = None;
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::keyword if part.as_str().eq_ignore_ascii_case("scrabble") => {
                    header.game = GameKind::Scrabble;
                }
                Rule::table => header.table = Some(self.text(&part)),
                Rule::title => header.title = Some(self.text(&part)),
                Rule::junk => {
                    let help = format!(
                        "{}; a title stands last, in quotes",
                        usage(header.game.name())
                    );
                    fault = Some(self.unexpected(&part, "a header").help(help));
                }
                _ => {}
            }
        }
        self.game = header.game;
        Line {
            fault,
            ..Line::new(span, Item::Header(Box::new(header)))
        }
    }

    pub(super) fn open(&mut self, pair: Pair) -> Line {
        self.leave_block();
        let span = self.span(&pair);
        let mut block = Block {
            kind: BlockKind::Order,
            keyword: span,
            table: None,
        };
        let (mut fault, mut closed) = (None, false);
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::keyword => {
                    block.keyword = self.span(&part);
                    let named =
                        |kind: &BlockKind| part.as_str().eq_ignore_ascii_case(kind.keyword());
                    let kinds = [BlockKind::Board, BlockKind::Multipliers];
                    block.kind = kinds.into_iter().find(named).unwrap_or(BlockKind::Order);
                }
                Rule::table if block.kind == BlockKind::Multipliers => {
                    block.table = Some(self.text(&part));
                }
                _ => {
                    closed = part.as_str().trim_end_matches(';').ends_with('}');
                    let keyword = block.kind.keyword();
                    fault = Some(self.unexpected(&part, "a block's first line").help(format!(
                        "`{keyword} {{` stands alone, with the block's lines and its `}}` below it"
                    )));
                }
            }
        }
        self.block = (!closed).then_some((block.kind, self.lines.len()));
        Line {
            fault,
            ..Line::new(span, Item::Open(Box::new(block)))
        }
    }

    pub(super) fn bad_open(&mut self, span: Span) -> Line {
        self.leave_block();
        // As a grid, its lines are read without complaint.
        self.block = Some((BlockKind::Board, self.lines.len()));
        let text = self.source.slice(span).to_ascii_lowercase();
        let fault = match text.as_str() {
            "board" | "order" => self.incomplete(span, &text).fix(format!("{text} {{")),
            "{" => self
                .bad_line(span, "this `{` has no keyword before it")
                .help("write `board {`, `multipliers {` or `order {` on one line"),
            _ => match super::unknown_keyword(self.source, span, GameKind::Scrabble) {
                (Role::Setting, misspelt) => misspelt,
                (_, fault) => fault
                    .help("a block is `board {`, `multipliers {` or `order {`")
                    .fix("board"),
            },
        };
        Line::unread(span, Role::Setting, fault)
    }

    pub(super) fn setting(&self, pair: Pair) -> Read<Item> {
        let span = self.span(&pair);
        let parts: Vec<Pair> = pair.into_inner().collect();
        let keyword = parts.first().map_or(span, |keyword| self.span(keyword));
        let word = self.source.slice(keyword).to_ascii_lowercase();
        if let Some(junk) = parts.last().filter(|part| part.as_rule() == Rule::junk) {
            return Err(self
                .unexpected(junk, &format!("a `{word}` line"))
                .help(usage(&word)));
        }
        let nothing = || Text::verbatim(Span::new(span.end(), span.end()));
        let value = match (word.as_str(), parts.get(1..).unwrap_or_default()) {
            ("note", []) => Value::Note(nothing()),
            ("note", [text]) => Value::Note(self.text(text)),
            ("event", [text]) => Value::Event(self.text(text)),
            ("place", [text]) => Value::Place(self.text(text)),
            ("letters", [text]) => Value::Letters(self.text(text)),
            ("multipliers", [text]) => Value::Multipliers(self.text(text)),
            ("words", [text]) => Value::Words(self.text(text)),
            ("date", [text]) => Value::Date(
                self.span(text),
                date::read(self.text(text).get(self.source)),
            ),
            ("tag", [key, value @ ..]) => Value::Tag {
                key: self.text(key),
                value: value.first().map_or_else(nothing, |value| self.text(value)),
            },
            ("handicap", [percent, basis]) => Value::Handicap {
                percent: self.number(percent)?,
                basis: self.number(basis)?,
            },
            ("player", [name, fields @ ..]) => Value::Player(self.player(name, fields)?),
            ("players", [count]) if count.as_rule() == Rule::number => {
                Value::Players(Players::Count(self.number(count)?))
            }
            ("players", names @ [_, ..]) => Value::Players(Players::Names(self.players(names)?)),
            ("result", totals @ [_, ..]) => Value::Result(
                totals
                    .iter()
                    .map(|total| self.number(total))
                    .collect::<Read<_>>()?,
            ),
            _ => return Err(self.incomplete(keyword, &word)),
        };
        Ok(Item::Setting(Box::new(Setting { keyword, value })))
    }

    fn incomplete(&self, keyword: Span, word: &str) -> Diagnostic {
        let lacks = if matches!(word, "board" | "order") {
            "`{`"
        } else {
            "value"
        };
        self.bad_line(keyword, format!("this `{word}` line has no {lacks}"))
            .help(usage(word))
    }

    fn player(&self, name: &Pair, fields: &[Pair]) -> Read<Player> {
        let name = self.name(name)?;
        let mut player = Player {
            name,
            full_name: None,
            team: None,
            average: None,
            handicap: None,
        };
        for field in fields {
            let value = field
                .clone()
                .into_inner()
                .next()
                .unwrap_or_else(|| field.clone());
            let repeated = match field.as_rule() {
                Rule::team => player.team.replace(self.name(&value)?).is_some(),
                Rule::average => player.average.replace(self.number(&value)?).is_some(),
                Rule::own_handicap => player.handicap.replace(self.number(&value)?).is_some(),
                _ => player.full_name.replace(self.text(field)).is_some(),
            };
            if repeated {
                let fault = self.bad_line(self.span(field), "this line gives that field twice");
                return Err(fault.help("remove one of the two"));
            }
        }
        Ok(player)
    }

    fn players(&self, names: &[Pair]) -> Read<Vec<Text>> {
        let mut seen = std::collections::HashSet::new();
        let distinct = |pair| {
            let name = self.name(pair)?;
            let text = name.get(self.source);
            if !seen.insert(fold(text)) {
                return Err(self
                    .bad_line(name.span, format!("{} is listed twice", clip(text)))
                    .help("give each player a name of their own"));
            }
            Ok(name)
        };
        names.iter().map(distinct).collect()
    }
}
