//! Lines that open with a word that is no keyword.

use std::sync::Arc;

use super::setting::KEYWORDS;
use crate::ast::{GameKind, Role};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span};
use crate::text::{clip, is_space, nearest, words};

/// Words that people try as keywords, and where such things really go.
const ELSEWHERE: [(&str, &str); 5] = [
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
        "the bingo is in a rule table; `scoresheet rules new scrabble house` starts one of your own",
    ),
];

/// The fault of a line that opens with an unknown word, and what the line was meant to be.
/// Where a word might also be balls, only the table can tell, so the caller must ask first.
pub fn unknown_keyword(source: &Arc<Source>, line: Span, game: GameKind) -> (Role, Diagnostic) {
    let text = source.slice(line);
    let word = text
        .split(|c| is_space(c) || c == '{')
        .next()
        .unwrap_or_default();
    let message = format!("`{}` is not a keyword", clip(word));
    let fault = Diagnostic::new(
        Code::UnknownKeyword,
        source.at(line.part(0..word.len())),
        message,
    );
    if let Some((_, help)) = ELSEWHERE
        .iter()
        .find(|(known, _)| word.eq_ignore_ascii_case(known))
    {
        return (Role::Setting, fault.help(*help));
    }
    match nearest(word, KEYWORDS.map(|(keyword, _)| keyword)) {
        Some(keyword @ ("bowling" | "scrabble")) => (Role::Game, fault.did_you_mean(keyword)),
        // `Nate X X 9-` is a bowler, however close to `note` and `date`.
        Some(keyword) if !reads_like_an_entry(&text[word.len()..]) => {
            (Role::Setting, fault.did_you_mean(keyword))
        }
        _ if text.contains(':') => (
            Role::Entry,
            fault.help("if this is a name, put a space after its colon, as in `Game 1: 9-`"),
        ),
        _ => {
            let who = if game == GameKind::Bowling {
                "bowler"
            } else {
                "player"
            };
            let help = format!(
                "if this is a {who}'s name, write `{}:`; a remark starts with `#` or `note`",
                clip(word)
            );
            (Role::Entry, fault.help(help).fix(format!("{word}:")))
        }
    }
}

/// Whether every word has the few characters and no run of letters of a frame.
fn reads_like_an_entry(text: &str) -> bool {
    let frame =
        |word: &str| word.len() <= 3 && word.chars().filter(|c| c.is_lowercase()).count() < 2;
    let words: Vec<&str> = words(text).collect();
    words.len() > 3 && words.into_iter().all(frame)
}
