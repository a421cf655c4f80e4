//! `score --format plain`: numbers only, a line a result.

use crate::scorecard::{Body, Scorecard};

const DROPPED: &[u8] = b"error\n";

pub fn write(card: &Scorecard, out: &mut Vec<u8>) {
    match &card.body {
        Body::Bowling(card) => {
            for line in &card.lines {
                match line {
                    Some(line) if line.is_total_only() => numbers([line.total].into_iter(), out),
                    Some(line) => numbers(line.running(), out),
                    None => out.extend_from_slice(DROPPED),
                }
            }
        }
        Body::Scrabble(card) => numbers(card.players.iter().map(|player| player.total), out),
        Body::Dropped { results } => (0..*results).for_each(|_| out.extend_from_slice(DROPPED)),
    }
}

fn numbers(numbers: impl Iterator<Item = i64>, out: &mut Vec<u8>) {
    let mut buffer = itoa::Buffer::new();
    for (index, number) in numbers.enumerate() {
        if index > 0 {
            out.push(b' ');
        }
        out.extend_from_slice(buffer.format(number).as_bytes());
    }
    out.push(b'\n');
}
