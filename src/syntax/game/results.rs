//! Reads the rows of a `results` block.
//!
//! A name may hold spaces and digits, so a row with something extra in it, such as a spread or the
//! number of a table, can still match the grammar. Such a row is refused here, since it would
//! otherwise make up a player.

use super::{Pair, Read, Reader, Rule, first_pair, move_number_length};
use crate::ast::{FinalScore, ResultRow, Text};
use crate::diagnostic::Diagnostic;
use crate::syntax::line::Item;
use crate::text::{clip, is_digits, words};

const USAGE: &str = "write a game as `Ann 401, Bob 400` and a bye as `Ed bye`, one to a line; \
                     a name with a comma or a colon goes in quotes";

/// A number of this many digits looks more like a score than a part of a name.
const SCORE_DIGITS: usize = 3;

impl Reader<'_> {
    pub(super) fn result_row(&self, pair: Pair) -> Read<Item> {
        let span = self.span(&pair);
        let mut names = Vec::new();
        let mut scores = Vec::new();
        for part in pair.into_inner() {
            match part.as_rule() {
                Rule::number | Rule::signed => scores.push(self.number(&part)?),
                _ => names.push(self.entrant(&part)?),
            }
        }
        let row = match (names.pop(), names.pop(), scores.as_slice()) {
            (Some(name), None, []) => ResultRow::Bye(name, None),
            (Some(second), Some(first), &[first_score, second_score]) => {
                let side = |name, score| FinalScore { name, score };
                let sides = [side(first, first_score), side(second, second_score)];
                self.refuse_spread(&sides)?;
                ResultRow::Game(sides)
            }
            _ => {
                let fault = self.bad_line(span, "this row is not two players with their scores");
                return Err(fault.help(USAGE));
            }
        };
        Ok(Item::Result(Box::new(row)))
    }

    /// A player's name, unless it seems to have taken in something else.
    fn entrant(&self, pair: &Pair) -> Read<Text> {
        let name = self.name(pair)?;
        let written = pair.as_str();
        if name.get(self.source) != written {
            return Ok(name);
        }
        if written.eq_ignore_ascii_case("bye") {
            let fault = self.bad_line(name.span, "a bye has no opponent and no score");
            return Err(fault.help("write only the player's name and `bye`, as in `Ed bye`"));
        }
        if let Some(length) = move_number_length(written) {
            let fault = self.bad_line(name.span, "this name starts with a row's number");
            let help = "remove the number, or put the name in quotes if it is part of it";
            return Err(fault.help(help).fix(&written[length..]));
        }
        let mut all_but_last: Vec<&str> = words(written).collect();
        all_but_last.pop();
        if all_but_last.into_iter().any(looks_like_score) {
            return Err(self.score_in_name(&name));
        }
        Ok(name)
    }

    /// Refuses `Ann 401 +12, Bob 389 -12`, whose last numbers are spreads.
    fn refuse_spread(&self, sides: &[FinalScore; 2]) -> Read<()> {
        let are_opposite = sides[0].score.value == -sides[1].score.value;
        for side in sides {
            let has_plus = self.source.slice(side.score.span).starts_with('+');
            let name = self.source.slice(side.name.span);
            let ends_in_score = words(name).skip(1).last().is_some_and(looks_like_score);
            if (are_opposite || has_plus) && ends_in_score {
                return Err(self.score_in_name(&side.name));
            }
        }
        Ok(())
    }

    fn score_in_name(&self, name: &Text) -> Diagnostic {
        let written = clip(self.source.slice(name.span));
        self.bad_line(name.span, format!("`{written}` would be read as a name"))
            .help(format!(
                "a row has two names and two scores, as in `Ann 401, Bob 400`; \
                 if this is a name, write `\"{written}\"`"
            ))
    }
}

/// Whether a line would be read as a game or a bye, if it stood in a `results` block.
pub fn is_result_row(line: &str) -> bool {
    first_pair(Rule::result_line, line)
        .is_some_and(|row| matches!(row.as_rule(), Rule::game_result | Rule::bye_result))
}

/// Whether a word at the end of a name is more likely to be a score.
pub fn looks_like_score(word: &str) -> bool {
    word.len() >= SCORE_DIGITS && is_digits(word)
}
