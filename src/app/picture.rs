//! The picture beside the editor: the report's drawings, and the places in the text of their parts.

use serde::{Deserialize, Serialize};

use super::{Answer, Workspace, reply};
use crate::ast::GameKind;
use crate::best::{self, Review};
use crate::editor::{Document, Position, ShownGame};
use crate::output::picture::fragments;
use crate::scorecard::{Body, BowlingCard, ScrabbleCard};
use crate::season::Season;

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "camelCase")]
pub enum Request {
    Styles,
    Kind { cursor: usize },
    Game { cursor: usize },
    Standings,
    Figures,
}

/// The game at the cursor. Its places are in UTF-16 units from the start of the text.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Drawing {
    /// There is none of a game that cannot be scored.
    html: Option<String>,
    /// The game's number, counted from 1, among `game_count`.
    number: usize,
    game_count: usize,
    previous_game: Option<usize>,
    next_game: Option<usize>,
    has_standings: bool,
    obstacle: Option<Obstacle>,
    /// Where each Scrabble turn starts, and how many of them have been played at the cursor.
    turns: Vec<usize>,
    turns_played: usize,
    /// Whether the game has the word list and the racks that best plays are found from.
    has_best: bool,
    /// The bowlers' lines as they are drawn, and how wide each frame is.
    lines: Vec<Line>,
    frame_widths: Vec<i32>,
}

/// Why the game, or a part of it, is not drawn.
#[derive(Serialize)]
struct Obstacle {
    message: String,
    help: Option<String>,
    line: Option<usize>,
}

#[derive(Serialize)]
struct Line {
    start: usize,
    end: usize,
    /// Where each frame that has been begun starts.
    frames: Vec<usize>,
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    match request {
        Request::Styles => reply(fragments::styles()),
        Request::Kind { cursor } => {
            let line = workspace.position(cursor).line;
            let game = workspace.document()?.shown_game_at(line);
            reply(game.and_then(|game| game.kind()).map(GameKind::name))
        }
        Request::Game { cursor } => {
            let document = workspace.document()?;
            reply(draw(workspace, document, workspace.position(cursor)))
        }
        Request::Standings => reply(fragments::notices(workspace.document()?.seasons())),
        Request::Figures => {
            let games = workspace.document()?.shown_games();
            reply(fragments::figures(games.iter().map(|game| game.card)))
        }
    }
}

fn draw(workspace: &Workspace, document: &Document, cursor: Position) -> Option<Drawing> {
    let games = document.shown_games();
    let index = ShownGame::index_at(&games, cursor.line);
    let game = games.get(index)?;
    let start_of = |index: usize| Some(workspace.offset(games.get(index)?.start()));
    let mut drawing = Drawing {
        number: index + 1,
        game_count: games.len(),
        previous_game: index.checked_sub(1).and_then(start_of),
        next_game: start_of(index + 1),
        has_standings: document.seasons().iter().any(Season::has_notice),
        obstacle: game.obstacle().map(|(fault, line)| Obstacle {
            message: fault.message.clone(),
            help: fault.help.clone(),
            line,
        }),
        ..Drawing::default()
    };
    match &game.card.body {
        Body::Bowling(bowling) => drawing.add_sheet(workspace, game, bowling),
        Body::Scrabble(scrabble) => drawing.add_board(workspace, game, scrabble, cursor),
        Body::Dropped { .. } => {}
    }
    Some(drawing)
}

impl Drawing {
    fn add_sheet(&mut self, workspace: &Workspace, game: &ShownGame, bowling: &BowlingCard) {
        let place = |offset: usize| workspace.offset(game.position(offset));
        for line in fragments::drawn_lines(game.card, bowling) {
            let frames = line.frames.iter();
            self.lines.push(Line {
                start: place(line.span.start()),
                end: place(line.span.end()),
                frames: frames.map(|frame| place(frame.span.start())).collect(),
            });
        }
        self.frame_widths = fragments::frame_widths(bowling);
        self.html = Some(fragments::game(game.card, Review::default()));
    }

    fn add_board(
        &mut self,
        workspace: &Workspace,
        game: &ShownGame,
        scrabble: &ScrabbleCard,
        cursor: Position,
    ) {
        let starts = game.turn_starts(scrabble);
        self.turns_played = match starts.partition_point(|&start| start <= cursor) {
            // Above its first turn, as when a file has just been opened, the whole game is shown.
            0 => starts.len(),
            begun => begun,
        };
        self.turns = starts.iter().map(|&at| workspace.offset(at)).collect();
        let has_racks = scrabble.turns.iter().any(|turn| turn.rack.is_some());
        self.has_best = has_racks && scrabble.word_list.is_some() && scrabble.layout.is_some();
        let review = review_of_last(scrabble, self.turns_played);
        self.html = Some(fragments::game(game.card, review));
    }
}

/// The best play for the last of so many turns. To search them all would slow every keystroke.
fn review_of_last(game: &ScrabbleCard, turns: usize) -> Review {
    let mut review = best::review_turn(game, turns.saturating_sub(1), 1).unwrap_or_default();
    // A review that stops short has no sums of the points missed, which one turn cannot give.
    review.given_up_at = Some(turns);
    review
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::app::{App, testing};

    /// Asks about a text in which `‸` marks the cursor.
    fn ask(method: &str, marked: &str) -> Value {
        let above = marked.split('‸').next().unwrap();
        let request = json!({"method": method, "cursor": above.encode_utf16().count()});
        let text = marked.replace('‸', "");
        testing::ask(&mut App::default(), &text, "picture", request)
    }

    #[test]
    fn the_kind_is_that_of_the_game_at_the_cursor_even_if_it_cannot_be_scored() {
        assert_eq!(ask("kind", "# ‸\nscrabble\nbowling\n"), "scrabble");
        assert_eq!(ask("kind", "scrabble\nbowling\n‸"), "bowling");
        assert_eq!(ask("kind", "scrabble\nletters none\n‸"), "scrabble");
        assert_eq!(ask("kind", "‸"), Value::Null);
    }

    #[test]
    fn the_board_is_as_at_the_cursor_or_from_the_header_as_at_the_end() {
        let first = ask("game", "scrabble\nUna: 8D JAU‸NT\nVic: pass\n");
        assert_eq!(first["turns"], json!([9, 23]));
        assert_eq!(first["turnsPlayed"], 1);
        let whole = ask("game", "‸scrabble\nUna: 8D JAUNT\nVic: pass\n");
        assert_eq!(whole["turnsPlayed"], 2);
    }

    #[test]
    fn frames_are_placed_as_javascript_counts() {
        let drawing = ask("game", "bowling \"🎳\"\nUna: X 7/‸\n");
        let expected = json!([{"start": 13, "end": 22, "frames": [18, 20]}]);
        assert_eq!(drawing["lines"], expected);
    }

    #[test]
    fn a_half_typed_turn_leaves_the_turns_above_it_drawn() {
        let drawing = ask("game", "scrabble\nUna: 8D JAUNT\nVic: H8‸\n");
        assert!(drawing["html"].as_str().unwrap().contains("JAUNT"));
        assert_eq!(drawing["obstacle"]["line"], 3);
    }

    #[test]
    fn a_game_that_cannot_be_scored_says_why() {
        let drawing = ask("game", "letters none\nscrabble\nUna: 8D JAUNT‸\n");
        assert_eq!(drawing["html"], Value::Null);
        let message = drawing["obstacle"]["message"].as_str().unwrap();
        assert!(message.contains("none"), "{message}");
    }

    #[test]
    fn only_a_league_has_standings() {
        let night = "bowling\nweek 1\nUna: = 140 150 161\n";
        let league = format!("league handicap\n{night}");
        assert_eq!(ask("game", night)["hasStandings"], false);
        assert_eq!(ask("game", &league)["hasStandings"], true);
        assert!(ask("standings", &league).as_str().unwrap().contains("Una"));
        assert!(ask("figures", night).as_str().unwrap().contains("Una"));
    }
}
