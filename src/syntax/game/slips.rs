//! Slips that the grammar can recognise, but that only show as faults once a game is scored.

use pest::Parser;

use super::{GameParser, Rule, first_pair};

/// The length of the `12. ` that a name such as `12. Ann` starts with.
pub fn move_number_length(name: &str) -> Option<usize> {
    // This is asked of each player of each game, so the grammar only sees what could match.
    if !name.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    first_pair(Rule::numbered_move, name).map(|number| number.as_str().len())
}

/// Whether some balls, such as `150 160 170`, look like the totals of a series.
pub fn is_series_without_equals(balls: &str) -> bool {
    first_pair(Rule::series_without_equals, balls).is_some()
}

/// What a label such as `TW` or `2L` says that its square multiplies by.
pub struct PremiumLabel {
    pub letter: i64,
    pub word: i64,
}

/// Reads all of `text` as the label of a premium square.
pub fn read_premium_label(text: &str) -> Option<PremiumLabel> {
    let mut label = PremiumLabel { letter: 1, word: 1 };
    for part in GameParser::parse(Rule::premium_label, text).ok()? {
        let multiplied = part.as_rule();
        let written = part.into_inner().next()?;
        let factor = match written.as_rule() {
            Rule::double => 2,
            Rule::triple => 3,
            Rule::quadruple => 4,
            _ => written.as_str().parse().ok()?,
        };
        match multiplied {
            Rule::letter_factor => label.letter = factor,
            _ => label.word = factor,
        }
    }
    Some(label)
}
