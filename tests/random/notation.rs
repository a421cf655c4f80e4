//! Writes a Scrabble game in each of the ways that the program reads.

use std::fmt;

use super::board::{Direction, Square};
use super::scrabble::{Play, Scrabble};

const PLAYERS: [&str; 2] = ["ann", "bob"];
const HEADER: &str = "scrabble\nplayers ann, bob\n";

impl Scrabble {
    /// A `.game` file with a line such as `ann: 8D JAUNT` for each turn.
    pub fn as_moves(&self) -> String {
        let mut text = HEADER.to_owned();
        for (turn, play) in self.plays.iter().enumerate() {
            text += &format!("{}: {} {}\n", PLAYERS[turn % 2], start_of(play), play.word);
        }
        text
    }

    /// The finished board, and the squares that each turn covers.
    pub fn as_board(&self) -> String {
        self.board_with_order(|play| {
            let first = row_and_column(play.squares[0]);
            let last = row_and_column(*play.squares.last().unwrap());
            format!("[{first}; {last}]")
        })
    }

    /// The finished board and only the score of each turn, which is what `solve` starts from.
    pub fn as_photo(&self) -> String {
        self.board_with_order(|play| format!("? +{}", play.score))
    }

    /// A GCG file with racks, totals and a note every few turns, as annotated files have.
    pub fn as_gcg(&self) -> String {
        let mut text = "#player1 ann Ann Lee\n#player2 bob Bob Ray\n".to_owned();
        let mut totals = [0, 0];
        for (turn, play) in self.plays.iter().enumerate() {
            let Play {
                rack,
                dotted,
                score,
                ..
            } = play;
            totals[turn % 2] += score;
            let name = PLAYERS[turn % 2];
            let total = totals[turn % 2];
            let start = start_of(play);
            text += &format!(">{name}: {rack} {start} {dotted} +{score} {total}\n");
            if score % 4 == 0 {
                text += "#note a better play was open on the other side\n";
            }
        }
        text
    }

    fn board_with_order(&self, write_turn: impl Fn(&Play) -> String) -> String {
        let mut text = format!("{HEADER}board {{\n");
        for row in self.board.rows() {
            text += &format!("  {row}\n");
        }
        text += "}\norder {\n";
        for play in &self.plays {
            text += &format!("  {}\n", write_turn(play));
        }
        text + "}\n"
    }
}

/// A test that fails shows its game as a file that can be scored.
impl fmt::Debug for Scrabble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.as_moves())
    }
}

/// Where a play starts: `8D` if it goes across, and `D8` if it goes down.
fn start_of(play: &Play) -> String {
    let first = play.squares[0];
    let row = first.row + 1;
    let column = char::from(b'A' + first.column as u8);
    match play.direction {
        Direction::Across => format!("{row}{column}"),
        Direction::Down => format!("{column}{row}"),
    }
}

fn row_and_column(square: Square) -> String {
    format!("{},{}", square.row + 1, square.column + 1)
}
