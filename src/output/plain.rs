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
    for number in numbers {
        write_with_space(number, out);
    }
    out.pop_if(|last| *last == b' ');
    out.push(b'\n');
}

/// A short number and the space after it, in the first `length` of four bytes.
#[derive(Clone, Copy)]
struct Spaced {
    bytes: [u8; 4],
    length: u8,
}

/// Each number below 1000.
static SPACED: [Spaced; 1000] = {
    let mut table = [Spaced {
        bytes: [0; 4],
        length: 0,
    }; 1000];
    let mut number = 0;
    while number < table.len() {
        let hundreds = b'0' + (number / 100) as u8;
        let tens = b'0' + (number / 10 % 10) as u8;
        let ones = b'0' + (number % 10) as u8;
        let (bytes, length) = match number {
            0..=9 => ([ones, b' ', 0, 0], 2),
            10..=99 => ([tens, ones, b' ', 0], 3),
            _ => ([hundreds, tens, ones, b' '], 4),
        };
        table[number] = Spaced { bytes, length };
        number += 1;
    }
    table
};

/// This runs for every frame of every game. Nearly every total is below 1000, and copying those
/// from a table takes a fraction of the time that working them out does.
#[inline(always)]
fn write_with_space(number: i64, out: &mut Vec<u8>) {
    if let Some(spaced) = usize::try_from(number).ok().and_then(|at| SPACED.get(at)) {
        // Copying all four bytes and dropping the spare ones needs no branch on the length.
        let end = out.len() + usize::from(spaced.length);
        out.extend_from_slice(&spaced.bytes);
        out.truncate(end);
    } else {
        out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        out.push(b' ');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_of_every_length_are_written_in_full() {
        let mut out = Vec::new();
        write_numbers([-12, 0, 9, 10, 99, 100, 305, 999, 1000], &mut out);
        assert_eq!(out, b"-12 0 9 10 99 100 305 999 1000\n");
    }
}
