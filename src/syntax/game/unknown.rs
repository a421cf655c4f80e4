//! Lines that open with a word that is no keyword: a slip for one, or a name without its colon.

use std::sync::Arc;

use super::keywords::KEYWORDS;
use crate::ast::{BlockKind, GameKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::syntax::line::Role;
use crate::text::{clip, is_space, nearest, words};

/// Words that people try as keywords, and where such things really go.
const ELSEWHERE: [(&str, &str); 6] = [
    (
        "team",
        "give each bowler a line like `player Ann team Aces`",
    ),
    (
        "average",
        "give each bowler a line like `player Ann average 170`",
    ),
    (
        "title",
        "a title stands in the header, as in `bowling \"Friday night\"`",
    ),
    (
        "lexicon",
        "write `tag lexicon NAME` to keep its name, or `words list.txt` to check the words",
    ),
    (
        "bingo",
        "the bingo is changed in a block, as in `rules { bingo = 35 }`",
    ),
    (
        "tiles",
        "tiles are changed in a block, as in `letters { Q = 8 }`",
    ),
];

/// A line that opens with an unknown word.
pub struct UnknownLine {
    /// What the line was most likely meant to be.
    pub role: Role,
    pub fault: Diagnostic,
}

/// Guesses what a line that opens with an unknown word was meant to be, and words its fault.
/// In bowling such a word might also be balls, so the caller must ask the table first.
pub fn unknown_keyword(source: &Arc<Source>, line: Span, game: GameKind) -> UnknownLine {
    let text = source.slice(line);
    let word_end = text.find(|c| is_space(c) || c == '{').unwrap_or(text.len());
    let (word, rest) = text.split_at(word_end);
    if BlockKind::named(word) == Some(BlockKind::Rules) {
        return rules_without_block(source, line);
    }
    let fault = Diagnostic::new(
        Code::UnknownKeyword,
        source.at(line.part(0..word.len())),
        format!("`{}` is not a keyword", clip(word)),
    );
    for (tried, help) in ELSEWHERE {
        if word.eq_ignore_ascii_case(tried) {
            return UnknownLine {
                role: Role::Setting,
                fault: fault.help(help),
            };
        }
    }
    if let Some(keyword) = nearest(word, KEYWORDS.iter().map(|keyword| keyword.word)) {
        if let Some(meant) = GameKind::named(keyword) {
            return UnknownLine {
                role: Role::Header(meant),
                fault: fault.did_you_mean(keyword),
            };
        }
        // `Nate X X 9- 81` is a bowler, however close to `note` and `date`.
        if !reads_like_frames(rest) {
            return UnknownLine {
                role: Role::Setting,
                fault: fault.did_you_mean(keyword),
            };
        }
    }
    if text.contains(':') {
        let help = "if this is a name, put a space after its colon, as in `Game 1: 9-`";
        return UnknownLine {
            role: Role::Entry,
            fault: fault.help(help),
        };
    }
    let who = match game {
        GameKind::Bowling => "bowler",
        GameKind::Scrabble => "player",
    };
    let help = format!(
        "if this is a {who}'s name, write `{}:`; a remark starts with `#` or `note`",
        clip(word)
    );
    UnknownLine {
        role: Role::Entry,
        fault: fault.help(help).fix(format!("{word}:")),
    }
}

/// A line such as `rules candlepin`, which has the keyword of a block but opens none.
fn rules_without_block(source: &Arc<Source>, line: Span) -> UnknownLine {
    let message = "this `rules` line opens no block";
    let help = "name a table in the header, as in `bowling candlepin`, or change one in a block, \
                as in `rules { frames = 5 }`";
    UnknownLine {
        role: Role::Setting,
        fault: Diagnostic::new(Code::UnknownKeyword, source.at(line), message).help(help),
    }
}

/// Whether the text is four or more words that each could be a frame: short, and not a small word.
fn reads_like_frames(text: &str) -> bool {
    let could_be_frame = |word: &str| {
        let small_letters = word.chars().filter(|c| c.is_lowercase()).count();
        word.len() <= 3 && small_letters < 2
    };
    words(text).count() > 3 && words(text).all(could_be_frame)
}
