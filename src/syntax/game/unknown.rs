//! Lines that open with a word that is no keyword: a slip for one, a name without its colon,
//! or a fact that belongs in a `tag`.

use std::sync::Arc;

use super::keywords::{KEYWORDS, SIDE_KEYWORDS};
use super::results::is_result_row;
use super::{Rule, first_pair};
use crate::ast::{BlockKind, GameKind};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Location, Source, Span};
use crate::syntax::line::Role;
use crate::text::{clip, is_space, nearest, words};

/// Words that people try as keywords, and where such things really go.
const ELSEWHERE: [(&str, &str); 6] = [
    (
        "results",
        "write `results {` above a list of Scrabble games, or `result 412, 388` for one",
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
    if game == GameKind::Scrabble && is_result_row(text) {
        let help = "the results of games go between a `results {` line and a `}`";
        return UnknownLine {
            role: Role::Entry,
            fault: fault.help(help),
        };
    }
    for (tried, help) in ELSEWHERE {
        if word.eq_ignore_ascii_case(tried) {
            return UnknownLine {
                role: Role::Setting,
                fault: fault.help(help),
            };
        }
    }
    let name = name_without_colon(text, word, game);
    // `Mitch 150` is a bowler, though any words at all may follow `match`.
    let is_play = name.is_some() || name_before_totals(text).is_some();
    let may_name_sides = game == GameKind::Bowling && !is_play;
    let keywords = KEYWORDS.iter().map(|keyword| keyword.word);
    let keywords = keywords.filter(|keyword| may_name_sides || !SIDE_KEYWORDS.contains(keyword));
    if let Some(keyword) = nearest(word, keywords) {
        if let Some(meant) = GameKind::named(keyword) {
            return UnknownLine {
                role: Role::Header(meant),
                fault: fault.did_you_mean(keyword),
            };
        }
        // `Nate X X 9- 81` is a bowler, however close to `note` and `date`.
        if !reads_like_frames(rest) && (game == GameKind::Bowling || name != Some(word)) {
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
    UnknownLine {
        role: Role::Entry,
        fault: advise_name_or_tag(fault, source.at(line), name, game),
    }
}

/// The name that a line starts with, if what follows it looks like play.
fn name_without_colon<'a>(line: &'a str, first_word: &'a str, game: GameKind) -> Option<&'a str> {
    let rule = match game {
        GameKind::Bowling if reads_like_frames(&line[first_word.len()..]) => {
            return Some(first_word);
        }
        GameKind::Bowling => Rule::bowler_without_colon,
        GameKind::Scrabble => Rule::player_without_colon,
    };
    first_pair(rule, line).map(|name| name.as_str())
}

/// The name that a line starts with, if only a total or the totals of a series follow it.
fn name_before_totals(line: &str) -> Option<&str> {
    let name = first_pair(Rule::bowler_before_series, line)
        .or_else(|| first_pair(Rule::bowler_before_total, line))?;
    Some(name.as_str())
}

/// Adds the advice for a line that is close to no keyword. `name` is the name that it starts with.
fn advise_name_or_tag(
    fault: Diagnostic,
    line: Location,
    name: Option<&str>,
    game: GameKind,
) -> Diagnostic {
    const REMARK: &str = "a remark starts with `#` or `note`";
    let text = line.text();
    let who = match game {
        GameKind::Bowling => "bowler",
        GameKind::Scrabble => "player",
    };
    if game == GameKind::Bowling
        && let Some(name) = name_before_totals(text)
    {
        let start = format!("{name}: =");
        let entry = clip(&format!("{start}{}", &text[name.len()..]));
        let help =
            format!("if this is a bowler's total, write `{entry}`; other facts go in a `tag`");
        return fault
            .help(help)
            .fix_at(line.span.part(0..name.len()), start);
    }
    if let Some(name) = name {
        let help = format!(
            "if this is a {who}'s name, write `{}:`; {REMARK}",
            clip(name)
        );
        let name_span = line.span.part(0..name.len());
        return fault.help(help).fix_at(name_span, format!("{name}:"));
    }
    if game == GameKind::Bowling && first_pair(Rule::sides_without_keyword, text).is_some() {
        let help = format!("if these sides meet, write `match {}`", clip(text));
        return fault.help(help).fix_at(line.span.part(0..0), "match ");
    }
    if words(text).nth(1).is_none() {
        return fault.help(format!(
            "a {who}'s name is followed by a colon and the play; {REMARK}"
        ));
    }
    let help = format!(
        "to keep this fact, write `tag {}`; a {who}'s name ends in a colon, and {REMARK}",
        clip(text)
    );
    fault.help(help).fix_at(line.span.part(0..0), "tag ")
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
