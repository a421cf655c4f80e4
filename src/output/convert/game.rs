//! A game as `.game` text that stands alone, with its file's defaults written into it.

use std::collections::HashSet;
use std::path::Path;

use super::{Figures, main_word, spelt, table_name};
use crate::ast::{Format, Item, Line, Value};
use crate::rules::path_from;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Body, BowlingCard, Profile, Remark, Scorecard, ScrabbleCard};
use crate::source::Span;
use crate::syntax::KEYWORDS;
use crate::text::{fold, is_space, printable};

/// `lines` are the game's own, and `folder` is where the text will be saved.
pub fn write(card: &Scorecard, lines: &[Line], folder: &Path) -> Option<String> {
    let mut out = Writer {
        card,
        folder,
        lines: Vec::new(),
    };
    let typed = !matches!(lines.first().map(|line| &line.item), Some(Item::Header(header)) if header.format != Format::Game);
    match &card.body {
        Body::Bowling(game) => {
            out.bowling_head(game);
            if !typed {
                out.entries(game);
            }
        }
        Body::Scrabble(game) => {
            out.scrabble_head(game);
            if !typed {
                out.turns(game)?;
            }
        }
        Body::Dropped { .. } => return None,
    }
    if typed {
        out.copy(lines);
    }
    Some(
        out.lines
            .iter()
            .map(|line| format!("{}\n", printable(line.trim_end())))
            .collect(),
    )
}

struct Writer<'a> {
    card: &'a Scorecard,
    folder: &'a Path,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn head(&mut self, keyword: &str, table: String) {
        let about = &self.card.about;
        self.lines.push(format!(
            "{keyword} {} {}",
            token(&table),
            about.title.as_deref().map(quoted).unwrap_or_default()
        ));
        self.lines
            .extend(about.date.map(|date| format!("date {date}")));
        self.lines.extend(
            about
                .event
                .as_deref()
                .map(|event| format!("event {}", text(event))),
        );
        self.lines.extend(
            about
                .place
                .as_deref()
                .map(|location| format!("place {}", text(location))),
        );
    }

    fn bowling_head(&mut self, game: &BowlingCard) {
        self.head("bowling", table_name(&game.table.origin, self.folder));
        self.lines.extend(
            game.handicap
                .map(|rule| format!("handicap {}% of {}", rule.percent, rule.basis)),
        );
        let mut seen = HashSet::new();
        for (name, profile) in game
            .scored()
            .filter_map(|line| line.name(self.card.source()).zip(line.profile.as_deref()))
        {
            if seen.insert(fold(name)) {
                self.player(name, profile);
            }
        }
        self.remarks(None);
    }

    fn scrabble_head(&mut self, game: &ScrabbleCard) {
        let tables = &game.tables;
        self.head("scrabble", table_name(&tables.rules.origin, self.folder));
        for (keyword, usual, origin) in [
            ("letters", &tables.rules.letters, &tables.letters.origin),
            (
                "multipliers",
                &tables.rules.multipliers,
                &tables.multipliers.origin,
            ),
        ] {
            if !usual.text.eq_ignore_ascii_case(&origin.name) {
                self.lines.push(format!(
                    "{keyword} {}",
                    text(&table_name(origin, self.folder))
                ));
            }
        }
        self.lines.extend(
            game.word_list
                .as_ref()
                .map(|list| format!("words {}", text(&path_from(self.folder, &list.path)))),
        );
        if tables.rules.players.contains(&game.players.len()) {
            let names: Vec<String> = game
                .players
                .iter()
                .map(|player| name(&player.name))
                .collect();
            self.lines.push(format!("players {}", names.join(", ")));
        }
        for player in &game.players {
            player
                .profile
                .iter()
                .for_each(|profile| self.player(&player.name, profile));
        }
        self.remarks(None);
    }

    fn player(&mut self, name: &str, profile: &Profile) {
        let fields = [
            profile.full_name.as_deref().map(quoted),
            profile
                .team
                .as_deref()
                .map(|team| format!("team {}", token(team))),
            profile.average.map(|average| format!("average {average}")),
            profile
                .handicap
                .map(|handicap| format!("handicap {handicap}")),
        ];
        self.lines.push(format!(
            "player {} {}",
            token(name),
            fields.into_iter().flatten().collect::<Vec<_>>().join(" ")
        ));
    }

    fn remarks(&mut self, after: Option<Span>) {
        let line = |remark: &Remark| match &remark.key {
            Some(key) => format!("tag {} {}", token(key), text(&remark.text)),
            None => format!("note {}", text(&remark.text)),
        };
        self.lines
            .extend(self.card.about.remarks_after(after).map(line));
    }

    /// Copies what the head does not say, so that blocks, comments and spellings stay as typed.
    fn copy(&mut self, lines: &[Line]) {
        let source = self.card.source();
        let (mut indent, mut started) = ("", false);
        for line in lines {
            started |= matches!(line.item, Item::Entry(_) | Item::Turn(_));
            let text = match &line.item {
                Item::Header(_) => String::new(),
                Item::Setting(setting)
                    if !started && !matches!(setting.value, Value::Result(_)) =>
                {
                    String::new()
                }
                Item::Open(block) => format!("{} {{", block.kind.keyword()),
                Item::Close => "}".into(),
                _ => format!("{indent}{}", source.slice(line.span)),
            };
            indent = match line.item {
                Item::Open(_) => "  ",
                Item::Close => "",
                _ => indent,
            };
            let comment = line.comment.map_or("", |comment| source.slice(comment));
            let gap = if text.trim().is_empty() { "" } else { "  " };
            self.lines
                .extend(Some(format!("{text}{gap}{comment}")).filter(|line| !line.is_empty()));
        }
    }

    fn entries(&mut self, game: &BowlingCard) {
        let lines: Vec<_> = game.scored().collect();
        for (index, line) in lines.iter().enumerate() {
            let label = line
                .name(self.card.source())
                .map(|text| format!("{}:", name(text)));
            let parts = [
                label.unwrap_or_default(),
                line.notation(&game.table),
                format!("= {}", line.total_on_sheet()),
            ];
            self.lines.push(
                parts
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            // The games of one row may share its span, and then its remarks follow the last.
            if lines
                .get(index + 1)
                .is_none_or(|next| next.span != line.span)
            {
                self.remarks(Some(line.span));
            }
        }
    }

    fn turns(&mut self, game: &ScrabbleCard) -> Option<()> {
        let mut figures = Figures(vec![0; game.players.len()]);
        for turn in &game.turns {
            let (score, total) = figures.next(turn, game.undone_by(turn));
            let Some(span) = turn.span else { continue };
            let rack = turn
                .rack
                .as_ref()
                .map(|rack| format!(" rack {}", spelt(rack, &game.tables.letters).concat()))
                .unwrap_or_default();
            let stands = if turn
                .written_score
                .is_some_and(|written| written.wrong && written.value == turn.score)
            {
                " stands"
            } else {
                ""
            };
            self.lines.push(format!(
                "{}: {}{rack} {score:+}{stands} = {total}",
                name(&game.players[turn.player].name),
                action(game, turn)?
            ));
            self.remarks(Some(span));
        }
        Some(())
    }
}

fn action(game: &ScrabbleCard, turn: &Turn) -> Option<String> {
    let (letters, keyword) = (&game.tables.letters, turn.action.keyword());
    Some(match &turn.action {
        Action::Play(play) => {
            let (start, tiles) = main_word(play, letters)?;
            let word: String = tiles
                .into_iter()
                .map(|(tile, fresh)| if fresh { tile } else { format!("({tile})") })
                .collect();
            format!("{start} {}", word.replace(")(", ""))
        }
        Action::Exchange {
            count: Some(count @ 1..),
            ..
        } => format!("{keyword} {count}"),
        Action::Exchange { tiles, .. } | Action::Out(tiles) | Action::Left(tiles)
            if !tiles.is_empty() =>
        {
            format!("{keyword} {}", spelt(tiles, letters).concat())
        }
        _ => keyword.into(),
    })
}

fn quoted(text: &str) -> String {
    // A backslash would escape the closing quote.
    format!(
        "\"{}{}\"",
        text.replace('"', "\\\""),
        if text.ends_with('\\') { " " } else { "" }
    )
}

fn quoted_if(text: &str, special: impl Fn(char) -> bool) -> String {
    let awkward = text.is_empty()
        || text.trim() != text
        || text.contains(|c| ":#\"“”„{}".contains(c) || special(c));
    if awkward { quoted(text) } else { text.into() }
}

/// The rest of a line.
fn text(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        quoted_if(text, |_| false)
    }
}

fn token(text: &str) -> String {
    quoted_if(text, |c| is_space(c) || c == ',')
}

fn name(name: &str) -> String {
    let folded = fold(name);
    let keyword =
        KEYWORDS.iter().any(|(keyword, _)| *keyword == folded) || name.starts_with("note ");
    if keyword || name.bytes().all(|byte| byte.is_ascii_digit()) {
        quoted(name)
    } else {
        quoted_if(name, |c| c == ',')
    }
}
