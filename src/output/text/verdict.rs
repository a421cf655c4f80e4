//! The sentence that names the winners, which reads the same for both games, or those who lead.

use super::look::{BOLD, Look};
use super::wrap::paragraph;
use crate::scorecard::ranking::Winners;
use crate::text::listed;

/// `Winner: Ann, with 412.` The `qualifier` goes before the full stop, as ` including handicap`.
pub fn write(winners: &Winners, qualifier: &str, look: Look) -> String {
    let total = winners.total;
    let names = listed(&winners.names, "and");
    let sentence = if winners.names.len() == 1 {
        format!("Winner: {names}, with {total}{qualifier}.")
    } else {
        format!("A tie: {names}, with {total} each{qualifier}.")
    };
    paragraph(&sentence, "", BOLD, look)
}

/// `Ann leads, with 40. The game is not finished.`
pub fn write_leaders(leaders: &Winners, look: Look) -> String {
    let total = leaders.total;
    let names = listed(&leaders.names, "and");
    let lead = if leaders.names.len() == 1 {
        format!("{names} leads, with {total}")
    } else {
        format!("{names} share the lead, with {total} each")
    };
    let sentences = format!("{lead}. The game is not finished.");
    paragraph(&sentences, "", BOLD, look)
}
