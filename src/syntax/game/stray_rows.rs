//! Finds the rows of a `letters`, `rules` or `league` block that were typed with no block around
//! them, such as `Q = 8` or `bingo 35`, and offers to put each in its block.
//!
//! Such a line cannot be read, so it already has a fault, which takes it for a turn or for a name
//! without its colon. That fault is replaced.

use pest::Parser;

use super::{GameParser, Reader, Rule, first_pair, unknown_keyword};
use crate::ast::GameKind;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Span;
use crate::syntax::line::{Item, Line, Role};
use crate::syntax::read_letter_row;
use crate::text::{clip, nearest, words};

/// What the lines above a line say about its place.
#[derive(Default)]
struct Place {
    /// The kind of game whose header stands above it.
    game: Option<GameKind>,
    is_below_play: bool,
    is_in_block: bool,
}

impl Place {
    fn pass(&mut self, line: &Line) {
        match &line.item {
            Item::Entry(_) | Item::LineUp(_) | Item::Turn(_) => self.is_below_play = true,
            Item::Header(header, _) => self.start_game(header.game),
            Item::Unread(Role::Header(meant), _) => self.start_game(*meant),
            Item::Open(start, _) => self.is_in_block = !start.opening.is_whole_block,
            Item::Close(_) => self.is_in_block = false,
            _ => {}
        }
    }

    fn start_game(&mut self, game: GameKind) {
        *self = Self {
            game: Some(game),
            ..Self::default()
        };
    }
}

/// A row that stands outside any block.
struct StrayRow {
    /// The kind of game whose table it changes. A league is for games of either kind.
    game: Option<GameKind>,
    keyword: &'static str,
    /// The row as its block would hold it.
    text: String,
}

impl Reader<'_> {
    pub(super) fn find_stray_rows(&mut self) {
        let mut lines = std::mem::take(&mut self.lines);
        let mut place = Place::default();
        for line in &mut lines {
            if let Some(row) = self.stray_row(line, &place) {
                let fault = self.outside_its_block(line.span, &row, &place);
                line.item = Item::Unread(Role::Setting, fault);
            } else if self.is_misspelt_block(line) {
                let unknown = unknown_keyword(self.source, line.span, GameKind::Bowling);
                line.item = Item::Unread(Role::Setting, unknown.fault);
            }
            place.pass(line);
        }
        self.lines = lines;
    }

    /// Among lines of balls, `rule { frames = 5 }` has been read as a game with a faulty total.
    fn is_misspelt_block(&self, line: &Line) -> bool {
        if !matches!(line.item, Item::Unread(Role::Entry, _)) {
            return false;
        }
        let Some((opening, _)) = self.source.slice(line.span).split_once('{') else {
            return false;
        };
        let keyword = words(opening).next().unwrap_or_default();
        !opening.contains(':') && nearest(keyword, ["letters", "rules", "league"]).is_some()
    }

    fn stray_row(&self, line: &Line, place: &Place) -> Option<StrayRow> {
        match &line.item {
            Item::Unread(Role::Entry | Role::Setting, _) if !place.is_in_block => {
                let rule = self.stray_rule(line.span, place);
                rule.or_else(|| self.stray_letters(line.span, place))
            }
            // At the top of a file, `Q = 8` has been read as a ball and its total.
            Item::Entry(entry) if !place.is_below_play && self.source.first_line() == 1 => {
                if self.changed_marks.apply_here() {
                    return None;
                }
                let row = self.stray_letters(line.span, place)?;
                let has_unknown_mark = !self.changed_marks.apply_here()
                    && self.marks.has_unknown_mark(self.source, entry);
                has_unknown_mark.then_some(row)
            }
            _ => None,
        }
    }

    /// The line as a row of a `rules` block, if it gives a value to a key of a rule table.
    fn stray_rule(&self, line: Span, place: &Place) -> Option<StrayRow> {
        let mut parts = GameParser::parse(Rule::stray_rule, self.source.slice(line)).ok()?;
        let key = parts.next()?.as_str().to_ascii_lowercase();
        let value = parts.next()?;
        let top_key = key.split('.').next()?;
        // `rank 3` is more likely a fact than a rule, so a league's key counts only before a `=`.
        if self.marks.is_league_key(&key) && self.source.slice(line).contains('=') {
            return Some(StrayRow {
                game: None,
                keyword: "league",
                text: format!("{key} = {}", value.as_str()),
            });
        }
        let mut games = place.game.into_iter().chain(GameKind::ALL);
        let game = games.find(|&game| self.marks.has_key(game, top_key))?;
        let text = match value.as_rule() {
            Rule::unquoted_value => format!("{key} = \"{}\"", value.as_str()),
            _ => format!("{key} = {}", value.as_str()),
        };
        Some(StrayRow {
            game: Some(game),
            keyword: "rules",
            text,
        })
    }

    /// The line as a row of a `letters` block. In a bowling game, `Z = 10` is a mistyped ball.
    fn stray_letters(&self, line: Span, place: &Place) -> Option<StrayRow> {
        if place.game == Some(GameKind::Bowling) {
            return None;
        }
        let text = self.source.slice(line);
        first_pair(Rule::stray_letters, text)?;
        read_letter_row(self.source, line).ok()?;
        Some(StrayRow {
            game: Some(GameKind::Scrabble),
            keyword: "letters",
            text: text.into(),
        })
    }

    fn outside_its_block(&self, line: Span, row: &StrayRow, place: &Place) -> Diagnostic {
        let keyword = row.keyword;
        let game = row.game.map_or("", GameKind::name);
        let opening = if keyword == "rules" && place.game.is_none() {
            format!("rules {game} {{")
        } else {
            format!("{keyword} {{")
        };
        let written = clip(self.source.slice(line));
        let message = format!("`{written}` belongs in a `{keyword}` block");
        let fault = Diagnostic::new(Code::UnknownKeyword, self.source.at(line), message);
        let advice = format!("write `{opening} {} }}`", clip(&row.text));
        if place
            .game
            .zip(row.game)
            .is_some_and(|(current, needed)| current != needed)
        {
            fault.help(format!(
                "{advice} below a `{game}` line, since it is for {game}"
            ))
        } else if place.is_below_play {
            fault.help(format!("{advice} above the first line of play"))
        } else {
            fault.help(advice).fix(format!("{opening} {} }}", row.text))
        }
    }
}
