//! Spells out how a play comes by its points, with a line for each word:
//!
//! ```text
//! AX     1 + 8×2 = 17
//! OX     1 + 8×2 = 17
//! total  17 + 17 = 34
//! ```

use super::Tables;
use super::play::{Play, Word};
use super::tile::Tile;
use crate::rules::Letters;
use crate::rules::multipliers::MultiplierGrid;

/// How many tiles are written out in a sum.
const MOST_TERMS_SHOWN: usize = 24;

/// One line of the arithmetic.
struct Step {
    /// A word, `bingo` or `total`.
    label: String,
    sum: String,
}

impl Play {
    /// A line for each word and for a bingo, and a line that adds them up if there are several.
    pub fn arithmetic(&self, tables: &Tables, layout: &MultiplierGrid) -> Vec<String> {
        let mut steps = Vec::new();
        let mut subtotals = Vec::new();
        for word in &self.words {
            steps.push(Step {
                label: word.text(&tables.letters),
                sum: format!("{} = {}", word_sum(word, tables, layout), word.score),
            });
            subtotals.push(word.score.to_string());
        }
        if let Some(bonus) = self.bingo {
            steps.push(Step {
                label: "bingo".to_owned(),
                sum: bonus.to_string(),
            });
            subtotals.push(bonus.to_string());
        }
        if steps.len() > 1 {
            steps.push(Step {
                label: "total".to_owned(),
                sum: format!("{} = {}", subtotals.join(" + "), self.score),
            });
        }

        let label_widths = steps.iter().map(|step| step.label.chars().count());
        let width = label_widths.max().unwrap_or(0);
        steps
            .into_iter()
            .map(|Step { label, sum }| format!("{label:width$}  {sum}"))
            .collect()
    }
}

/// What the tiles are worth, with no multiplier.
pub fn face_value(tiles: &[Tile], letters: &Letters) -> i128 {
    let values = tiles.iter().map(|tile| i128::from(tile.value(letters)));
    values.sum()
}

/// How tiles come to their face value, as in `Q 10 + I 1 = 11`.
pub fn tile_sum(tiles: &[Tile], letters: &Letters) -> String {
    let terms: Vec<String> = tiles
        .iter()
        .take(MOST_TERMS_SHOWN)
        .map(|tile| format!("{} {}", tile.text(letters), tile.value(letters)))
        .collect();
    format!("{} = {}", terms.join(" + "), face_value(tiles, letters))
}

/// A word's tile values and multipliers, such as `(8×2 + 1 + 1) × 2`.
fn word_sum(word: &Word, tables: &Tables, layout: &MultiplierGrid) -> String {
    let mut terms = Vec::new();
    let mut word_factors = Vec::new();
    for cell in &word.cells {
        let mut term = cell.tile.value(&tables.letters).to_string();
        if let Some(multiplier) = cell.multiplier(layout) {
            if multiplier.letter != 1 {
                term += &format!("×{}", multiplier.letter);
            }
            if multiplier.word != 1 {
                word_factors.push(multiplier.word.to_string());
            }
        }
        terms.push(term);
    }

    let sum = terms.join(" + ");
    if word_factors.is_empty() {
        sum
    } else if word_factors.len() > 1 && tables.multipliers.adds {
        format!("({sum}) × ({})", word_factors.join(" + "))
    } else {
        format!("({sum}) × {}", word_factors.join(" × "))
    }
}
