//! How the frame or the turn under the pointer comes by its points, and what a league plays for.

use super::document::Document;
use super::hints::bowler_total;
use super::named_table::NamedTable;
use super::position::{Position, Range, offset_in_line};
use super::section::Section;
use crate::best::{review_turn, summarise};
use crate::output::best_caption::BestCaption;
use crate::output::text::{Look, board, standing, unseen_tiles};
use crate::rules::Kind;
use crate::scorecard::{Body, BowlingCard, ScrabbleCard};
use crate::source::Span;
use crate::text::{printable_lines, words};

/// The explanation of a frame, a bowler's line or a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    /// What is explained.
    pub range: Range,
    /// Plain text. It may hold a board, so it needs a font of fixed width.
    pub text: String,
}

/// A hover whose place is still a span of its scorecard's source.
struct Explanation {
    span: Span,
    text: String,
}

impl Document {
    /// The arithmetic of what stands at a position, if that has been scored.
    pub fn hover(&self, position: Position) -> Option<Hover> {
        let section = self.section_at(position.line)?;
        if let Some(hover) = self.league_hover(section, position.line) {
            return Some(hover);
        }
        let number = section.number_of(position.line);
        let cards = section.cards();
        let cards_begun = cards.partition_point(|card| card.line() <= number);
        let index = cards_begun.checked_sub(1)?;
        let card = &cards[index];
        let source = card.source();
        let line = source.line(number)?;
        let mut explanation = match &card.body {
            Body::Bowling(game) => {
                let offset = line.start() + offset_in_line(source.slice(line), position.column);
                explain_frames(game, line, offset)?
            }
            Body::Scrabble(game) => explain_turn(game, line)?,
            Body::Dropped { .. } => return None,
        };
        if let Some(settled) = &section.settled
            && let Some(average) = settled.explain_average(index, explanation.span)
        {
            explanation.text += &format!("\n\n{average}");
        }
        if let Some(changes) = card.changes() {
            explanation.text += &format!("\n\nunder {changes}");
        }
        Some(Hover {
            range: section.range(source, explanation.span),
            text: printable_lines(&explanation.text),
        })
    }

    /// The rules of the table that a `league` line names, or else the user's file that has them.
    fn league_hover(&self, section: &Section, line: u32) -> Option<Hover> {
        // Finding the table takes a parse, which no other line should pay for.
        let first_word = words(section.text_of(line)).next()?;
        if !first_word.eq_ignore_ascii_case(Kind::League.name()) {
            return None;
        }
        let rules = match self.table_on_line(line)? {
            NamedTable::BuiltIn(table) => table.toml,
            NamedTable::File(path) => format!("read from {}", path.display()),
        };
        Some(Hover {
            range: section.line_range(line),
            text: printable_lines(rules.trim_end()),
        })
    }
}

/// Explains the frame at `offset`, or all the frames of the line if none is there.
fn explain_frames(game: &BowlingCard, line: Span, offset: usize) -> Option<Explanation> {
    // A series on one line has a game for each of its totals.
    let on_line = || game.scored().filter(|bowler| starts_on(line, bowler.span));
    let under_cursor = on_line().find(|bowler| bowler.span.range().contains(&offset));
    let bowler = under_cursor.or_else(|| on_line().next())?;
    let mut sums = Vec::new();
    for (index, frame) in bowler.frames.iter().enumerate() {
        let arithmetic = bowler.arithmetic(&game.table, index);
        let text = format!("frame {}: {arithmetic}, total {}", index + 1, frame.total);
        if frame.span.range().contains(&offset) {
            let span = frame.span;
            return Some(Explanation { span, text });
        }
        sums.push(text);
    }
    sums.push(bowler_total(bowler));
    Some(Explanation {
        span: bowler.span,
        text: sums.join("\n"),
    })
}

/// Explains the turn on a line, and shows the board and the unseen tiles as they are after that
/// turn. The last turn also says who won or leads.
fn explain_turn(game: &ScrabbleCard, line: Span) -> Option<Explanation> {
    let mut turns = game.turns.iter();
    let index = turns.position(|turn| turn.span.is_some_and(|span| starts_on(line, span)))?;
    let turn = &game.turns[index];
    let name = &game.players.get(turn.player)?.name;
    let action = game.describe(turn);
    let mut paragraphs = vec![
        format!("{name}: {action} {:+}, total {}", turn.score, turn.total),
        game.arithmetic(turn).join("\n"),
        best_play(game, index).unwrap_or_default(),
        board(game, index + 1, Look::default()),
        unseen_tiles(game, index + 1, Look::default()),
    ];
    let later_turns = &game.turns[index + 1..];
    if later_turns.iter().all(|later| later.span.is_none()) {
        paragraphs.push(standing(game, Look::default()));
    }
    for paragraph in &mut paragraphs {
        paragraph.truncate(paragraph.trim_end().len());
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    Some(Explanation {
        span: turn.span?,
        text: paragraphs.join("\n\n"),
    })
}

/// What could have been played in the turn with this index. A search that is too large is no fault
/// of the document, so it is only left out.
fn best_play(game: &ScrabbleCard, index: usize) -> Option<String> {
    let review = review_turn(game, index, 1).ok()?;
    let reviewed = review.turns.first()?;
    let missed = *summarise(game, &review).turns.first()?;
    Some(BestCaption::new(game, reviewed, missed).to_string())
}

fn starts_on(line: Span, span: Span) -> bool {
    line.range().contains(&span.start())
}

#[cfg(test)]
mod tests {
    use crate::editor::Position;
    use crate::editor::testing::{SCRABBLE, edit, open, open_with, range};
    use crate::files::MemoryFiles;

    fn hover(text: &str, line: u32, column: u32) -> Option<String> {
        let hover = open(text).hover(Position::new(line, column))?;
        Some(hover.text)
    }

    #[test]
    fn a_league_shows_the_rules_of_its_table() {
        let hover = open("league handicap\n").hover(Position::new(0, 9));
        assert!(hover.unwrap().text.contains("basis = 220"));
    }

    #[test]
    fn a_frame_shows_its_arithmetic() {
        let text = hover("X 7/ 9-\n", 0, 2).unwrap();
        assert_eq!(text, "frame 2: 7 + 3 + bonus 9 = 19, total 39");
    }

    #[test]
    fn a_name_shows_every_frame_and_the_total() {
        let text = hover("Ann: X 7/ 9-\n", 0, 0).unwrap();
        assert_eq!(text.lines().count(), 4);
    }

    #[test]
    fn a_play_shows_its_arithmetic() {
        let text = hover(SCRABBLE, 1, 0).unwrap();
        assert!(text.contains("(8×2 + 1 + 1 + 1 + 1) × 2 = 40"), "{text}");
    }

    #[test]
    fn the_board_has_the_turn_itself() {
        assert!(hover(SCRABBLE, 1, 0).unwrap().contains("J  A  U  N  T"));
    }

    #[test]
    fn the_board_has_no_later_turn() {
        assert!(!hover(SCRABBLE, 1, 0).unwrap().contains(" O ·"));
    }

    #[test]
    fn a_turn_shows_the_tiles_that_are_unseen_after_it() {
        assert!(hover(SCRABBLE, 1, 0).unwrap().contains("95 tiles unseen"));
    }

    #[test]
    fn only_the_last_turn_says_who_leads() {
        let game = "scrabble\nAnn: 8D JAUNT\nBob: pass\n";
        assert!(!hover(game, 1, 0).unwrap().contains("leads"));
        assert!(hover(game, 2, 0).unwrap().contains("Ann leads, with 40."));
    }

    #[test]
    fn a_turn_with_a_rack_shows_the_best_play_on_the_board_before_it() {
        let files = MemoryFiles::new().with("words.txt", "tan\ntans\ntank");
        let game = "scrabble\nwords words.txt\nAnn: 8G TAN\nBob: 8G (TAN)S rack EEIKOSU\n\
            Bob: withdrawn\nAnn: 8G (TAN)K rack EEIKOUV\n";
        let document = open_with(files, game);
        let text = |line| document.hover(Position::new(line, 0)).unwrap().text;
        assert!(!text(2).contains("best"));
        assert!(text(3).contains("best 8G TANK +8, 8 missed"), "{}", text(3));
        assert!(!text(4).contains("best"));
        assert!(text(5).contains("the best score"), "{}", text(5));
    }

    #[test]
    fn a_search_that_is_too_large_leaves_the_rest_of_the_hover() {
        let files = MemoryFiles::new().with("words.txt", "tan\ntank");
        let game = "scrabble\nwords words.txt\nletters { K = 9007199254740991 }\n\
            Ann: 8G TAN\nBob: pass rack K\n";
        let text = open_with(files, game)
            .hover(Position::new(4, 0))
            .unwrap()
            .text;
        assert!(
            text.starts_with("Bob: pass") && !text.contains("best"),
            "{text}"
        );
    }

    #[test]
    fn without_a_word_list_a_rack_shows_no_best_play() {
        let text = hover("scrabble\nAnn: 8G TAN rack AEIKNTU\n", 1, 0).unwrap();
        assert!(!text.contains("best"));
    }

    #[test]
    fn a_header_and_a_line_past_the_end_show_nothing() {
        assert_eq!(hover(SCRABBLE, 0, 0), None);
        assert_eq!(hover(SCRABBLE, 99, 0), None);
    }

    #[test]
    fn a_hover_follows_a_game_that_has_moved() {
        let mut document = open(&format!("bowling\n{SCRABBLE}"));
        document.edit(&[edit(range(1, 0, 1, 0), "\n\n")]);
        let hover = document.hover(Position::new(4, 0)).unwrap();
        assert_eq!(hover.range, range(4, 0, 4, 13));
    }
}
