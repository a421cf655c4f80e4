//! A series on one line, such as `Ann: = 150 absent 170`.

use super::{Pair, Read, Reader, Rule};
use crate::ast::{Entry, SeriesGame, Text, WrittenSeries};
use crate::syntax::line::{Item, Line, Role};

/// Advice on how a series is written.
pub const SERIES_USAGE: &str = "a series has a total, `absent` or `-` for each game, and no sum, \
                                as in `Ann: = 150 absent 170`; a remark starts with ` #`";

impl Reader<'_> {
    /// The line of a `plain_series` pair, with the name that came just before it.
    pub(super) fn plain_series(&mut self, pair: Pair) -> Line {
        let name = self.plain_name.take();
        let games = self.span(&pair);
        let line = name.as_ref().map_or(games, |name| name.span.to(games));
        match self.series(name, pair, None) {
            Ok(item) => Line::new(line, item),
            Err(fault) => Line::unread(line, Role::Entry, fault),
        }
    }

    /// Reads a `series` pair. `junk` is whatever follows it on its line.
    pub(super) fn series(&self, name: Option<Text>, pair: Pair, junk: Option<Pair>) -> Read<Item> {
        if let Some(junk) = junk {
            return Err(self.unexpected(&junk, "a series").help(SERIES_USAGE));
        }
        let mut games = Vec::new();
        for game in pair.into_inner() {
            games.push(match game.as_rule() {
                Rule::absent_game => SeriesGame::Absent(self.span(&game)),
                Rule::skipped_game => SeriesGame::Skipped(self.span(&game)),
                _ => SeriesGame::Total(self.number(&game)?),
            });
        }
        let series = WrittenSeries {
            name,
            team: self.team.clone(),
            games,
        };
        Ok(Item::LineUp(Entry::Games(Box::new(series))))
    }
}
