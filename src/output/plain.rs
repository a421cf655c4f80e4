//! Writes only the numbers of a game, as `score --format plain` does.
//!
//! A bowler's game is a line of running totals, and a Scrabble game is a line of final totals. A
//! result that could not be scored still gets its line, so that a script can count on the order.

use crate::scorecard::{Body, Scorecard};

/// The line that stands for a result which could not be scored.
const ERROR_LINE: &[u8] = b"error\n";

/// Appends a line for each result of the game.
pub fn write(card: &Scorecard, out: &mut Vec<u8>) {
    match &card.body {
        Body::Bowling(night) => {
            for line in &night.lines {
                match line {
                    Some(line) if line.is_total_only() => write_numbers([line.total], out),
                    Some(line) => write_numbers(line.running(), out),
                    None => out.extend_from_slice(ERROR_LINE),
                }
            }
        }
        Body::Scrabble(game) => write_numbers(game.players.iter().map(|player| player.total), out),
        Body::Dropped { results } => {
            for _ in 0..*results {
                out.extend_from_slice(ERROR_LINE);
            }
        }
    }
}

/// Appends one line of numbers, with a space between them.
fn write_numbers(numbers: impl IntoIterator<Item = i64>, out: &mut Vec<u8>) {
    // This runs for every frame of every game, and `itoa` is faster than `write!`.
    let mut buffer = itoa::Buffer::new();
    for (index, number) in numbers.into_iter().enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        out.extend_from_slice(buffer.format(number).as_bytes());
    }
    out.push(b'\n');
}
