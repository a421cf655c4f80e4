//! Copies the lines of a game that was typed as `.game`, with their blocks, comments and spellings.
//!
//! The header and most settings are written from the scorecard instead, so only their comments are
//! copied. What stands above a file's first game belongs to no game, and goes into the first that
//! is written.

use std::collections::HashSet;

use super::figures::Figures;
use crate::ast::{Format, Part, Value, WrittenFile, WrittenGame, WrittenLine};
use crate::source::{Source, Span};
use crate::text::fold;

/// What goes into a game from the lines above it, and what at its foot belongs to the next.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The comments at the top of the file, if this is the first game to be written.
    top_comments: &'a [Span],
    /// The `player` lines at the top of the file, likewise.
    top_players: &'a [PlayerLine],
    comments_above: &'a [Span],
    comments_of_next: &'a [Span],
}

/// A `player` line, with the folded name of the player that it describes.
struct PlayerLine {
    name: String,
    span: Span,
    /// Whether it gives a team, an average or a handicap.
    has_bowling_details: bool,
}

/// Follows the games of a batch in order, and gives each its surroundings.
#[derive(Default)]
pub struct Neighbours {
    /// For each game, the comments just above its first line.
    comments_above: Vec<Vec<Span>>,
    /// The other comments above the first game, until a game has been written with them.
    top_comments: Vec<Span>,
    /// The `player` lines above the first game, until a game has been written with them.
    top_players: Vec<PlayerLine>,
}

impl Neighbours {
    pub fn new(file: &WrittenFile) -> Self {
        let mut neighbours = Self::default();
        if file.games.first().map(WrittenGame::format) != Some(Format::Game) {
            return neighbours;
        }
        for index in 0..file.games.len() {
            neighbours.comments_above.push(file.comments_above(index));
        }
        for line in outside_table_blocks(file.top_lines()) {
            if let Some(comment) = line.comment
                && neighbours.comments_above[0]
                    .binary_search(&comment)
                    .is_err()
            {
                neighbours.top_comments.push(comment);
            }
            neighbours
                .top_players
                .extend(player_line(&line, &file.source));
        }
        neighbours
    }

    /// The surroundings of the game with this index in the batch.
    pub fn of(&self, index: usize) -> Surroundings<'_> {
        let above = |index: usize| {
            self.comments_above
                .get(index)
                .map_or(&[][..], Vec::as_slice)
        };
        Surroundings {
            top_comments: &self.top_comments,
            top_players: &self.top_players,
            comments_above: above(index),
            comments_of_next: above(index + 1),
        }
    }

    /// Notes that a game has been written, and with it the top of the file.
    pub fn top_is_written(&mut self) {
        self.top_comments.clear();
        self.top_players.clear();
    }
}

/// A game as it stands in its `.game` file.
pub struct TypedGame<'a> {
    pub written: &'a WrittenGame,
    pub source: &'a Source,
    pub surroundings: Surroundings<'a>,
    pub figures: Figures,
}

impl TypedGame<'_> {
    /// The comments that go above the header.
    pub fn lines_above(&self) -> impl Iterator<Item = &str> {
        let top_comments = self.surroundings.top_comments.iter();
        let comments = top_comments.chain(self.surroundings.comments_above);
        comments.map(|&comment| self.source.slice(comment))
    }

    /// The folded names of the players whose team, average or handicap the game itself gives.
    pub fn players_with_own_details(&self) -> HashSet<String> {
        let mut names = HashSet::new();
        for line in self.written.lines() {
            if let Some(player) = player_line(&line, self.source)
                && player.has_bowling_details
            {
                names.insert(player.name);
            }
        }
        names
    }

    /// The lines that go below the settings. `described` holds the folded names of the players
    /// whose `player` lines are among those settings. In a Scrabble game, a default line that
    /// describes a bowler becomes a comment, since it would get a warning there.
    pub fn lines_below(&self, described: &HashSet<String>, is_scrabble: bool) -> Vec<String> {
        let mut lines = Vec::new();
        for player in self.surroundings.top_players {
            if described.contains(&player.name) {
                continue;
            }
            let text = self.source.slice(player.span);
            if is_scrabble && player.has_bowling_details {
                lines.push(format!("# {text}"));
            } else {
                lines.push(text.into());
            }
        }
        let mut play_has_begun = false;
        let comments_of_next = self.surroundings.comments_of_next;
        for line in outside_table_blocks(self.written.lines()) {
            play_has_begun |= matches!(line.part, Part::Entry(Some(_)));
            let is_written_already = match player_line(&line, self.source) {
                Some(player) => described.contains(&player.name),
                None => !play_has_begun && is_opening_setting(&line),
            };
            let text = if is_written_already {
                String::new()
            } else {
                self.text_of(&line)
            };
            let comment = line
                .comment
                .filter(|comment| comments_of_next.binary_search(comment).is_err());
            lines.extend(with_comment(&text, comment, self.source));
        }
        lines
    }

    /// A line without its comment.
    fn text_of(&self, line: &WrittenLine) -> String {
        let indent = if line.inside.is_some() { "  " } else { "" };
        match line.part {
            Part::Opening(Some(opening)) => format!("{} {{", opening.kind.keyword()),
            Part::Closing => "}".into(),
            _ => format!("{indent}{}", self.figures.text_of(line.span, self.source)),
        }
    }
}

/// Whether it is a header, or a setting that the scorecard holds if it stands above the play.
fn is_opening_setting(line: &WrittenLine) -> bool {
    match line.part {
        Part::Header(_) => true,
        Part::Setting(Some(setting)) => !matches!(
            setting.value,
            Value::Result(_) | Value::Match(_) | Value::Bye(_) | Value::Forfeit(_) | Value::Team(_)
        ),
        _ => false,
    }
}

/// What a line describes, if it is a `player` line.
fn player_line(line: &WrittenLine, source: &Source) -> Option<PlayerLine> {
    let Part::Setting(Some(setting)) = line.part else {
        return None;
    };
    match &setting.value {
        Value::Player(player) => Some(PlayerLine {
            name: fold(player.name.get(source)),
            span: line.span,
            has_bowling_details: player.team.is_some()
                || player.average.is_some()
                || player.handicap.is_some(),
        }),
        _ => None,
    }
}

/// The lines without the blocks that change a table, which are written with the settings, comments
/// and all.
fn outside_table_blocks(mut lines: Vec<WrittenLine<'_>>) -> Vec<WrittenLine<'_>> {
    let mut in_table_block = false;
    lines.retain(|line| {
        if let Part::Opening(opening) = line.part {
            in_table_block = opening.is_some_and(|opening| opening.kind.changes_table());
        }
        let is_of_block =
            line.inside.is_some() || matches!(line.part, Part::Opening(_) | Part::Closing);
        !(in_table_block && is_of_block)
    });
    lines
}

/// A line's text followed by its comment, or `None` if it has neither.
fn with_comment(text: &str, comment: Option<Span>, source: &Source) -> Option<String> {
    let comment = comment.map_or("", |comment| source.slice(comment));
    if text.is_empty() && comment.is_empty() {
        return None;
    }
    let gap = if text.trim().is_empty() { "" } else { "  " };
    Some(format!("{text}{gap}{comment}"))
}
