//! The score that is shown at the end of each bowler's line and each Scrabble turn.

use super::document::Document;
use super::position::{Position, Range};
use super::section::Section;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{Body, Scorecard};
use crate::source::Span;

/// A few words that an editor shows within a line, though they are no part of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The end of the line, before any comment.
    pub position: Position,
    /// The score, as in `+40, total 112`.
    pub label: String,
}

impl Document {
    /// The hints on the lines of a range.
    pub fn hints(&self, range: Range) -> Vec<Hint> {
        let mut hints = Vec::new();
        for section in self.sections_in(range) {
            for card in section.cards() {
                add_hints(section, card, &mut hints);
            }
        }
        hints.retain(|hint| range.touches_line(hint.position.line));
        hints
    }
}

fn add_hints(section: &Section, card: &Scorecard, hints: &mut Vec<Hint>) {
    let mut add = |line: Span, label: String| {
        let position = section.position(Position::of(card.source(), line.end()));
        hints.push(Hint { position, label });
    };
    match &card.body {
        Body::Bowling(game) => {
            for line in game.scored() {
                add(line.span, bowler_total(line));
            }
        }
        Body::Scrabble(game) => {
            if let (Some(_), [first, second]) = (card.about.round, game.players.as_slice()) {
                add(
                    card.location.span,
                    format!("spread {:+}", first.total - second.total),
                );
            }
            for turn in &game.turns {
                if let Some(line) = turn.span {
                    add(line, format!("{:+}, total {}", turn.score, turn.total));
                }
            }
        }
        Body::Dropped { .. } => {}
    }
}

/// A bowler's total in words, with the handicap or with the most that can still be scored.
pub fn bowler_total(line: &BowlerLine) -> String {
    let total = line.total;
    if !line.finished {
        format!("{total} so far, at most {}", line.max)
    } else if line.handicap == 0 {
        format!("total {total}")
    } else {
        format!("total {total}, {} with handicap", total + line.handicap)
    }
}

#[cfg(test)]
mod tests {
    use crate::editor::testing::{SCRABBLE, hints, open, range};

    #[test]
    fn a_row_of_results_shows_its_spread() {
        let document = open("scrabble\nresults {\nAl 300, Bo 320\nCy 1\n}\n");
        assert_eq!(hints(&document), ["2:14 spread -20"]);
    }

    #[test]
    fn a_hint_stands_before_the_comment() {
        let document = open("bowling\nAnn: = 150 # ill\n");
        assert_eq!(hints(&document), ["1:10 total 150"]);
    }

    #[test]
    fn an_unfinished_game_shows_the_most_that_it_can_reach() {
        assert_eq!(hints(&open("X 54\n")), ["0:4 28 so far, at most 268"]);
    }

    #[test]
    fn only_the_lines_asked_about_get_hints() {
        let found = open(SCRABBLE).hints(range(1, 0, 1, 40));
        let labels: Vec<_> = found.iter().map(|hint| &hint.label).collect();
        assert_eq!(labels, ["+40, total 40"]);
    }
}
