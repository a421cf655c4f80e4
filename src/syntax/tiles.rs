//! Scrabble tiles: turns the pairs of a word or a rack into [`WrittenTiles`].
//!
//! In `S.(AI)[RR]O`, `grammar/text.pest` yields a played-through group and a bracketed tile.
//! What lies between such pairs is a run of letters and dots. The `.game` and GCG readers both
//! include that grammar, and share this module.

use pest::Parser;
use pest::RuleType;
use pest::iterators::{Pair, Pairs};

use crate::ast::{PartKind, TilesPart, WrittenTiles};
use crate::source::Location;
use crate::source::Span;

/// One parser's rules for the parts of a word. pest gives each parser a `Rule` type of its own,
/// even for a grammar that they share.
pub(super) struct TileRules<R> {
    pub bracketed: R,
    pub played_through: R,
}

impl<R: RuleType> TileRules<R> {
    /// Reads a `word` or `tiles` pair that stands at `span` in its source.
    pub fn read(&self, pair: Pair<R>, span: Span) -> WrittenTiles {
        let offset = span.start() - pair.as_span().start();
        let inner = pair.into_inner();
        if inner.is_empty() {
            return WrittenTiles::letters(span);
        }
        // A run of letters may stand before each pair, and after the last.
        let mut parts = Vec::with_capacity(2 * inner.len() + 1);
        let group = Group {
            span,
            offset,
            played_through: false,
        };
        self.add_parts(inner, group, &mut parts);
        WrittenTiles::new(span, parts)
    }

    /// Adds the parts of a group: its pairs, and the runs of letters around them.
    fn add_parts(&self, pairs: Pairs<R>, group: Group, parts: &mut Vec<TilesPart>) {
        let mut run_start = group.span.start();
        for pair in pairs {
            let span = group.span_of(&pair);
            parts.extend(group.letters(run_start, span.start()));
            run_start = span.end();

            let rule = pair.as_rule();
            if rule == self.bracketed {
                let name = inside_brackets(span);
                parts.push(group.part(PartKind::Bracketed { name }, span));
            } else if rule == self.played_through {
                let inner_group = Group {
                    span: inside_brackets(span),
                    offset: group.offset,
                    played_through: true,
                };
                self.add_parts(pair.into_inner(), inner_group, parts);
            }
        }
        parts.extend(group.letters(run_start, group.span.end()));
    }
}

/// A whole word, or what stands between a pair of its parentheses.
#[derive(Clone, Copy)]
struct Group {
    span: Span,
    /// Where in the source the text that pest parsed starts.
    offset: usize,
    played_through: bool,
}

impl Group {
    fn span_of<R: RuleType>(self, pair: &Pair<R>) -> Span {
        let span = pair.as_span();
        Span::new(self.offset + span.start(), self.offset + span.end())
    }

    fn part(self, kind: PartKind, span: Span) -> TilesPart {
        TilesPart {
            kind,
            span,
            played_through: self.played_through,
        }
    }

    /// The run of letters between two offsets, unless it is empty.
    fn letters(self, start: usize, end: usize) -> Option<TilesPart> {
        (start < end).then(|| self.part(PartKind::Letters, Span::new(start, end)))
    }
}

/// The span without the bracket or parenthesis at each of its ends.
fn inside_brackets(span: Span) -> Span {
    span.part(1..span.len() - 1)
}

#[derive(pest_derive::Parser)]
#[grammar = "grammar/word.pest"]
struct WordParser;

/// Reads a word that stands in no record, such as one on the command line. Any text is accepted.
pub fn lone_word(word: &Location) -> WrittenTiles {
    let pairs = WordParser::parse(Rule::lone_word, word.text());
    let mut parts = Vec::new();
    for pair in pairs.into_iter().flatten() {
        let span = word.span.part(pair.as_span().start()..pair.as_span().end());
        let kind = match pair.as_rule() {
            Rule::bracketed => PartKind::Bracketed {
                name: inside_brackets(span),
            },
            _ => PartKind::Letters,
        };
        parts.push(TilesPart {
            kind,
            span,
            played_through: false,
        });
    }
    WrittenTiles::new(word.span, parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    mod shared {
        #[derive(pest_derive::Parser)]
        #[grammar = "grammar/text.pest"]
        pub struct TextParser;
    }

    fn describe(tiles: &WrittenTiles, location: &Location) -> Vec<String> {
        let mut described = Vec::new();
        for part in tiles.parts() {
            let text = match part.kind {
                PartKind::Letters => format!("letters {}", location.source.slice(part.span)),
                PartKind::Bracketed { name } => format!("tile {}", location.source.slice(name)),
            };
            let through = if part.played_through { "through " } else { "" };
            described.push(format!("{through}{text}"));
        }
        described
    }

    fn word_pair(text: &str) -> Pair<'_, shared::Rule> {
        let mut pairs = shared::TextParser::parse(shared::Rule::word, text).unwrap();
        pairs.next().unwrap()
    }

    fn parts_of_play(text: &str) -> Vec<String> {
        let rules = TileRules {
            bracketed: shared::Rule::bracketed,
            played_through: shared::Rule::played_through,
        };
        let location = Location::outside("test", "8D ", text);
        describe(&rules.read(word_pair(text), location.span), &location)
    }

    fn parts_of_lone_word(text: &str) -> Vec<String> {
        let location = Location::outside("test", "word ", text);
        describe(&lone_word(&location), &location)
    }

    #[test]
    fn plain_letters_cost_one_pair() {
        assert_eq!(word_pair("AÑo?").into_inner().len(), 0);
    }

    #[test]
    fn plain_letters_are_one_run() {
        assert_eq!(parts_of_play("AÑo?"), ["letters AÑo?"]);
    }

    #[test]
    fn a_bracket_ends_a_run_and_a_dot_does_not() {
        assert_eq!(
            parts_of_play("AÑ.[CH]E"),
            ["letters AÑ.", "tile CH", "letters E"]
        );
    }

    #[test]
    fn parentheses_mark_each_part_between_them() {
        assert_eq!(
            parts_of_play("(A[LL])Í"),
            ["through letters A", "through tile LL", "letters Í"]
        );
    }

    #[test]
    fn a_lone_word_may_have_brackets() {
        assert_eq!(parts_of_lone_word("[CH]E.?"), ["tile CH", "letters E.?"]);
    }

    #[test]
    fn an_unclosed_bracket_stays_in_a_lone_word() {
        assert_eq!(parts_of_lone_word("A[B["), ["letters A", "letters [B["]);
    }
}
