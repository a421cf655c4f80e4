//! The words that can open a line, for advice and for completion.

use crate::ast::GameKind;

/// A word that can open a line.
pub struct Keyword {
    pub word: &'static str,
    /// A line that shows how it is used.
    pub example: &'static str,
    /// The one game that such a line can stand in. `None` means that it suits both.
    pub only_in: Option<GameKind>,
}

const fn keyword(word: &'static str, example: &'static str, only_in: Option<GameKind>) -> Keyword {
    Keyword {
        word,
        example,
        only_in,
    }
}

const BOTH: Option<GameKind> = None;
const BOWLING: Option<GameKind> = Some(GameKind::Bowling);
const SCRABBLE: Option<GameKind> = Some(GameKind::Scrabble);

#[rustfmt::skip]
pub const KEYWORDS: &[Keyword] = &[
    keyword("bowling", "bowling tenpin \"Title\"", BOTH),
    keyword("scrabble", "scrabble classic \"Title\"", BOTH),
    keyword("date", "date 2026-01-09", BOTH),
    keyword("event", "event League night", BOTH),
    keyword("place", "place Bowlarama", BOTH),
    keyword("note", "note dry lanes", BOTH),
    keyword("tag", "tag lane 12", BOTH),
    keyword("player", "player Ann \"Ann Lee\" team Aces average 170", BOTH),
    keyword("players", "players Ann, Bob", SCRABBLE),
    keyword("handicap", "handicap 90% of 210", BOWLING),
    keyword("match", "match Aces v Comets", BOWLING),
    keyword("bye", "bye Aces", BOWLING),
    keyword("forfeit", "forfeit Aces", BOWLING),
    keyword("team", "team Aces", BOWLING),
    keyword("vacant", "vacant", BOWLING),
    keyword("letters", "letters french", SCRABBLE),
    keyword("multipliers", "multipliers classic", SCRABBLE),
    keyword("words", "words list.txt", SCRABBLE),
    keyword("result", "result 412, 388", SCRABBLE),
    keyword("include", "include club.game", BOTH),
    keyword("league", "league handicap \"Tuesday Mixed\"", BOTH),
    keyword("week", "week 3", BOTH),
    keyword("rules", "rules {", BOTH),
    keyword("board", "board {", SCRABBLE),
    keyword("order", "order {", SCRABBLE),
    keyword("results", "results {", SCRABBLE),
];

/// The keywords of the lines that say who bowls against whom. They take no colon.
pub const SIDE_KEYWORDS: [&str; 5] = ["match", "bye", "forfeit", "team", "vacant"];

/// Advice on how a line that opens with `word` is written.
pub fn usage(word: &str) -> String {
    let keyword = KEYWORDS.iter().find(|keyword| keyword.word == word);
    let example = keyword.map_or("", |keyword| keyword.example);
    let addition = match word {
        "player" => ", and put a name that has spaces in quotes",
        "board" | "order" | "results" | "rules" => ", with the block's lines below it",
        _ => "",
    };
    format!("write it like `{example}`{addition}")
}
