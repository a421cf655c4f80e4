//! What each piece of a document's text is, so that an editor can colour it.
//!
//! The pieces come from the tree that the games are scored from, so a word has a keyword's colour
//! only where it is read as one. A line that cannot be read has no colour but its comment's.

use serde::Serialize;

use super::document::Document;
use super::position::Range;
use crate::ast::{
    Action, Balls, BowlerGame, Entry, Format, Header, Number, Part, Players, ResultRow, Row,
    SeriesGame, Setting, SymbolKind, Text, Turn, Value, WrittenLine,
};
use crate::source::{Source, Span};
use crate::text::is_space;

/// No game needs a longer line, and finding the columns of all its pieces would be slow.
const LONGEST_COLOURED_LINE: usize = 1000;

/// What a piece of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// The word that starts a game, a setting or a block, or an action such as `pass`.
    Keyword,
    Comment,
    /// A player or a team.
    Name,
    /// A title, or the name of a table or a file.
    Title,
    /// A written score or total.
    Figure,
    /// A ball that is no plain count, such as `X` or `/`.
    Mark,
    Split,
    /// The place of a play, such as `8D`.
    Square,
    /// The word of a play, or what stands on a square of a grid.
    Tiles,
    /// A whole row of a grid, which loses its meaning if it is wrapped.
    GridRow,
}

/// A piece of text that has a colour. One may lie within another.
pub struct Coloured {
    pub range: Range,
    pub role: Role,
}

impl Document {
    /// The pieces on the lines of a range.
    pub fn colours(&self, range: Range) -> Vec<Coloured> {
        let mut coloured = Vec::new();
        for section in self.sections_in(range) {
            let tree = self.file.parse(&section.text);
            let place_of = |span| section.range(&tree.source, span);
            for line in tree.lines() {
                let is_wanted = range.touches_line(place_of(line.span).start.line);
                if !is_wanted || line.span.len() > LONGEST_COLOURED_LINE {
                    continue;
                }
                for (span, role) in Pieces::of(&line, &tree.source, self.file.format) {
                    let range = place_of(span);
                    coloured.push(Coloured { range, role });
                }
            }
        }
        coloured
    }
}

/// Gathers the pieces of one line.
struct Pieces<'a> {
    source: &'a Source,
    found: Vec<(Span, Role)>,
}

impl<'a> Pieces<'a> {
    fn of(line: &WrittenLine, source: &'a Source, format: Format) -> Vec<(Span, Role)> {
        let mut pieces = Self {
            source,
            found: Vec::new(),
        };
        match line.part {
            Part::Header(Some(_)) if format == Format::Gcg => pieces.pragma(line.span),
            Part::Header(Some(header)) => pieces.header(line.span, header),
            Part::Setting(Some(setting)) => pieces.setting(line.span, setting, format),
            Part::Opening(Some(opening)) => {
                pieces.add(opening.keyword, Role::Keyword);
                pieces.texts(opening.table.iter().chain(&opening.title), Role::Title);
            }
            Part::Row(Some(row)) => pieces.row(line.span, row),
            Part::Entry(Some(entry)) => pieces.entry(line.span, entry),
            _ => {}
        }
        if let Some(comment) = line.comment {
            pieces.add(comment, Role::Comment);
        }
        pieces.found
    }

    fn header(&mut self, line: Span, header: &Header) {
        self.add(line.part(0..header.game.name().len()), Role::Keyword);
        self.texts(header.table.iter().chain(&header.title), Role::Title);
    }

    /// A GCG game's header is only its first line, and a note may run on over unmarked lines.
    fn pragma(&mut self, line: Span) {
        if self.source.slice(line).starts_with('#') {
            self.first_word(line);
        }
    }

    fn setting(&mut self, line: Span, setting: &Setting, format: Format) {
        if format == Format::Gcg {
            self.pragma(line);
        } else {
            self.add(setting.keyword, Role::Keyword);
        }
        match &setting.value {
            Value::Note(note) => self.add(note.span, Role::Comment),
            Value::Player(player) => {
                self.add(player.name.span, Role::Name);
                self.texts(&player.full_name, Role::Title);
                self.texts(&player.team, Role::Name);
                self.figures(player.average.iter().chain(&player.handicap));
            }
            Value::Players(Players::Names(names)) => self.texts(names, Role::Name),
            Value::Match(teams) => self.texts(teams, Role::Name),
            Value::Bye(side) | Value::Forfeit(side) | Value::Team(side) => {
                self.add(side.span, Role::Name);
            }
            Value::Letters(file)
            | Value::Multipliers(file)
            | Value::Words(file)
            | Value::Include(file) => self.add(file.span, Role::Title),
            Value::League(league) => {
                self.texts(league.table.iter().chain(&league.title), Role::Title);
            }
            Value::Result(totals) => self.figures(totals),
            _ => {}
        }
    }

    fn row(&mut self, line: Span, row: &Row) {
        self.add(line, Role::GridRow);
        for &square in row.squares.iter().flatten() {
            self.add(square, Role::Tiles);
        }
    }

    fn entry(&mut self, line: Span, entry: &Entry) {
        match entry {
            Entry::Balls(game) => self.bowler(game),
            Entry::Games(series) => {
                self.texts(&series.name, Role::Name);
                for game in &series.games {
                    if let SeriesGame::Total(total) = game {
                        self.add(total.span, Role::Figure);
                    }
                }
            }
            Entry::Vacancy { .. } => self.first_word(line),
            Entry::Series { .. } => {}
            Entry::Turn(turn) => self.turn(turn),
            Entry::Result(row) => self.result(row),
        }
    }

    fn bowler(&mut self, game: &BowlerGame) {
        self.texts(&game.name, Role::Name);
        if let Balls::Typed(balls) = &game.balls {
            for symbol in balls.symbols(self.source) {
                match symbol.kind {
                    SymbolKind::Mark => self.add(symbol.span, Role::Mark),
                    SymbolKind::BracketedSplit(_)
                    | SymbolKind::LetteredSplit(_)
                    | SymbolKind::CircledSplit(_) => self.add(symbol.span, Role::Split),
                    SymbolKind::Digit(_) | SymbolKind::Comma | SymbolKind::Bar => {}
                }
            }
        }
        self.figures(game.running.iter().map(|(_, total)| total));
        self.figures(&game.total);
    }

    fn turn(&mut self, turn: &Turn) {
        self.texts(&turn.name, Role::Name);
        match &turn.action {
            Action::Placed { start, word, .. } => {
                self.add(start.span, Role::Square);
                self.add(word.span, Role::Tiles);
            }
            Action::Spans { spans, .. } => {
                for squares in spans {
                    self.add(squares.span, Role::Square);
                }
            }
            Action::Unplaced(_) => self.add(turn.action_span, Role::Tiles),
            _ => self.first_word(turn.action_span),
        }
        self.figures(turn.score.iter().chain(&turn.total));
    }

    fn result(&mut self, row: &ResultRow) {
        match row {
            ResultRow::Game(sides) => {
                for side in sides {
                    self.add(side.name.span, Role::Name);
                    self.add(side.score.span, Role::Figure);
                }
            }
            ResultRow::Bye(name, _) => self.add(name.span, Role::Name),
        }
    }

    /// Adds a keyword that the tree has no span of its own for.
    fn first_word(&mut self, span: Span) {
        let length = self.source.slice(span).find(is_space);
        self.add(span.part(0..length.unwrap_or(span.len())), Role::Keyword);
    }

    fn texts<'t>(&mut self, texts: impl IntoIterator<Item = &'t Text>, role: Role) {
        for text in texts {
            self.add(text.span, role);
        }
    }

    fn figures<'n>(&mut self, numbers: impl IntoIterator<Item = &'n Number>) {
        for number in numbers {
            self.add(number.span, Role::Figure);
        }
    }

    fn add(&mut self, span: Span, role: Role) {
        if !span.is_empty() {
            self.found.push((span, role));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::position::offset_in_line;
    use super::super::testing::{open, open_as, range};
    use super::*;

    /// The pieces of one line, each as its role and its text.
    fn pieces(document: &Document, line: u32) -> Vec<String> {
        let text = document.text().lines().nth(line as usize).unwrap();
        let show = |piece: &Coloured| {
            let start = offset_in_line(text, piece.range.start.column);
            let end = offset_in_line(text, piece.range.end.column);
            format!("{:?} {}", piece.role, &text[start..end])
        };
        let found = document.colours(range(line, 0, line, 0));
        found.iter().map(show).collect()
    }

    #[test]
    fn a_keyword_has_its_colour_only_where_it_is_read_as_one() {
        let document = open("bowling\nTag Team: X (8)1 = 28 # 🎳\nplcae Elm\n");
        assert_eq!(pieces(&document, 0), ["Keyword bowling"]);
        assert_eq!(
            pieces(&document, 1),
            [
                "Name Tag Team",
                "Mark X",
                "Split (8)",
                "Figure 28",
                "Comment # 🎳"
            ]
        );
        assert!(pieces(&document, 2).is_empty());
    }

    #[test]
    fn colours_follow_a_game_that_has_moved() {
        let games = "bowling\nscrabble\nIda: 8G ZOO +24\n";
        let mut document = open(games);
        document.set_text(games.replace("bowling", "bowling\n# late"));
        assert_eq!(
            pieces(&document, 3),
            ["Name Ida", "Square 8G", "Tiles ZOO", "Figure +24"]
        );
    }

    #[test]
    fn gcg_has_colours_too() {
        let text = "#player1 ida Ida Roe\n#player2 kai Kai Lo\n>ida: OOZ 8G ZOO +24 24\n";
        let document = open_as("a.gcg", text);
        assert!(pieces(&document, 1).contains(&"Keyword #player2".into()));
        assert!(pieces(&document, 2).contains(&"Tiles ZOO".into()));
    }
}
