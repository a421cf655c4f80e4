//! The list of a document's games, each with the lines that it takes, to jump to or to fold.

use super::document::Document;
use super::position::{Position, Range, columns};
use super::section::Section;
use crate::scorecard::{Body, Scorecard};
use crate::source::{Location, lines};
use crate::text::{clip, is_space};

/// This many results are enough to tell one game from another.
const MOST_RESULTS: usize = 8;

/// One game in the outline of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineGame {
    /// The game's title, or else its first line. It is never empty.
    pub name: String,
    /// The date and the results, as in `2026-03-01, Ann 99, Bob 120`.
    pub detail: String,
    /// The whole game, without any empty lines below it.
    pub range: Range,
    /// The game's first line.
    pub first_line: Range,
}

impl Document {
    /// The games, in the order of the text.
    pub fn outline(&self) -> Vec<OutlineGame> {
        let mut games = Vec::new();
        for section in &self.sections {
            add_games(section, &mut games);
        }
        games
    }
}

fn add_games(section: &Section, games: &mut Vec<OutlineGame>) {
    let first_line_of = |game: &[Scorecard]| {
        let line = first_line(&game[0]);
        section.range(&line.source, line.span)
    };
    let section_end = section.line + lines(section.source().text()).count() as u32;
    // The rows of a round of results are one item.
    let mut items = section.cards().chunk_by(is_same_round).peekable();
    while let Some(cards) = items.next() {
        let first_line = first_line_of(cards);
        let next_game = match items.peek() {
            Some(next) => first_line_of(next).start.line,
            None => section_end,
        };
        let end = end_of_text_above(section, next_game).max(first_line.end);
        games.push(OutlineGame {
            name: name(&cards[0]),
            detail: detail(cards),
            range: Range::new(first_line.start, end),
            first_line,
        });
    }
}

fn is_same_round(card: &Scorecard, next: &Scorecard) -> bool {
    card.about.round.is_some() && card.about.round == next.about.round
}

fn first_line(card: &Scorecard) -> Location {
    card.round_header().unwrap_or_else(|| card.location.clone())
}

/// The end of the section's last line above `limit` that is not empty.
fn end_of_text_above(section: &Section, limit: u32) -> Position {
    for line in (section.line..limit).rev() {
        let text = section.text_of(line).trim_end();
        if !text.is_empty() {
            return Position::new(line, columns(text));
        }
    }
    Position::new(section.line, 0)
}

/// Editors refuse a name that is empty or only spaces.
fn name(card: &Scorecard) -> String {
    let title = card.about.title.as_deref().unwrap_or_default();
    for name in [title, first_line(card).text()] {
        if !name.chars().all(|c| is_space(c) || c.is_whitespace()) {
            return clip(name);
        }
    }
    "game".into()
}

fn detail(cards: &[Scorecard]) -> String {
    let mut parts: Vec<String> = cards.iter().flat_map(results).collect();
    if parts.len() > MOST_RESULTS {
        parts.truncate(MOST_RESULTS);
        parts.push("…".into());
    }
    if let Some(date) = cards[0].about.date {
        parts.insert(0, date.to_string());
    }
    parts.join(", ")
}

fn results(card: &Scorecard) -> Vec<String> {
    let mut results = Vec::new();
    match &card.body {
        Body::Bowling(game) => {
            for line in game.scored() {
                results.push(match line.name(card.source()) {
                    Some(name) => format!("{} {}", clip(name), line.total),
                    None => line.total.to_string(),
                });
            }
        }
        Body::Scrabble(game) => {
            for player in &game.players {
                results.push(format!("{} {}", clip(&player.name), player.total));
            }
        }
        Body::Dropped { .. } => results.push("not scored".into()),
    }
    results
}

#[cfg(test)]
mod tests {
    use crate::editor::OutlineGame;
    use crate::editor::testing::{SCRABBLE, open, range};

    fn two_games() -> Vec<OutlineGame> {
        let text = format!("bowling \"\"\ndate 2026-03-01\nAnn: = 99\n\n{SCRABBLE}");
        open(&text).outline()
    }

    #[test]
    fn a_round_of_results_is_one_item() {
        let outline = open("scrabble\nresults {\nAl 3, Bo 2\nCy 1, Di 4\n}\n").outline();
        assert_eq!(outline.len(), 1);
        assert_eq!(outline[0].detail, "Al 3, Bo 2, Cy 1, Di 4");
        assert_eq!(outline[0].range, range(0, 0, 4, 1));
    }

    #[test]
    fn a_game_is_named_by_its_title_or_else_its_first_line() {
        let names: Vec<_> = two_games().into_iter().map(|game| game.name).collect();
        assert_eq!(names, ["bowling \"\"", "Club"]);
    }

    #[test]
    fn a_game_shows_its_date_and_results() {
        let details: Vec<_> = two_games().into_iter().map(|game| game.detail).collect();
        assert_eq!(details, ["2026-03-01, Ann 99", "Ann 40, Bob 9"]);
    }

    #[test]
    fn a_game_ends_above_the_empty_lines_below_it() {
        let ranges: Vec<_> = two_games().into_iter().map(|game| game.range).collect();
        assert_eq!(ranges, [range(0, 0, 2, 9), range(4, 0, 6, 15)]);
    }
}
