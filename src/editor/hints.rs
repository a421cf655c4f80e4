//! The score that is shown at the end of each bowler's line and each Scrabble turn.

use super::document::Document;
use super::position::{Position, Range};
use super::section::Section;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{Body, Scorecard};
use crate::source::{Source, Span};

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
        let position = section.position(card.source(), line.end());
        hints.push(Hint { position, label });
    };
    match &card.body {
        Body::Bowling(game) => {
            let source = card.source();
            let number_of = |line: &BowlerLine| source.line_number(line.span.start());
            let lines: Vec<&BowlerLine> = game.scored().collect();
            for games in lines.chunk_by(|line, next| number_of(line) == number_of(next)) {
                match games {
                    [only] => add(up_to_comment(only.span, source), bowler_total(only)),
                    [.., last] => add(up_to_comment(last.span, source), series_total(games)),
                    [] => {}
                }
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

/// A line's last game, with any `-` that follows it.
fn up_to_comment(last_game: Span, source: &Source) -> Span {
    let below = &source.text()[last_game.end()..];
    let rest = below.split(['#', '\n', '\r']).next().unwrap_or_default();
    Span::new(last_game.start(), last_game.end() + rest.trim_end().len())
}

/// A bowler's total in words, with the handicap or with the most that can still be scored.
pub fn bowler_total(line: &BowlerLine) -> String {
    let total = line.total;
    if !line.finished {
        format!("{total} so far, at most {}", line.max)
    } else {
        with_handicap("total", total, line.handicap)
    }
}

/// The sum of the games that one line of text stands for.
fn series_total(games: &[&BowlerLine]) -> String {
    let scratch = games.iter().map(|game| game.total).sum();
    let handicap = games.iter().map(|game| game.handicap).sum();
    with_handicap("series", scratch, handicap)
}

fn with_handicap(figure: &str, scratch: i64, handicap: i64) -> String {
    if handicap == 0 {
        format!("{figure} {scratch}")
    } else {
        format!("{figure} {scratch}, {} with handicap", scratch + handicap)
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
    fn a_series_on_one_line_has_one_hint() {
        let document =
            open("handicap 100% of 200\nplayer Ann average 190\nbowling\nAnn: = 150 160\n");
        assert_eq!(hints(&document), ["3:14 series 310, 330 with handicap"]);
    }

    #[test]
    fn a_hint_stands_after_a_game_that_was_sat_out() {
        let document = open("bowling\nAnn: = 150 160 - # left early\n");
        assert_eq!(hints(&document), ["1:16 series 310"]);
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
