//! Follows the lines of a `letters` or `rules` block to the `}` that closes it.
//!
//! A `rules` block holds TOML, where a `}` may also close an inline table, or stand in a string or
//! a comment. The grammar names those parts of a line, and [`TableScanner`] remembers which of them
//! are still open when the line ends. The reader and the splitter both use it, so they agree on
//! where a block ends.

use std::ops::Range;

use pest::Parser;

use super::{GameParser, Rule, first_pair};
use crate::ast::BlockKind;
use crate::text::is_space;

/// Is shown each line of one block in turn, starting with the text after its `{`.
#[derive(Clone, Copy)]
pub struct TableScanner {
    kind: BlockKind,
    /// How many inline tables are open.
    braces: usize,
    /// How many arrays are open.
    brackets: usize,
    /// The rule that reads the next line, if a string of several lines is open.
    rest_of_string: Option<Rule>,
}

/// The parts of one line, as offsets into it.
pub struct ScannedLine {
    /// The letter row or the TOML, without the spaces around it unless they are in a string.
    pub content: Range<usize>,
    pub comment: Option<Range<usize>>,
    /// Where the block's own `}` stands. What follows it is not scanned.
    pub closing_brace: Option<usize>,
    /// How many arrays and inline tables the line stands in, apart from any that it starts by closing.
    pub depth: usize,
}

impl TableScanner {
    pub fn new(kind: BlockKind) -> Self {
        Self {
            kind,
            braces: 0,
            brackets: 0,
            rest_of_string: None,
        }
    }

    /// Whether the latest line ended inside a string of several lines.
    pub fn is_in_string(&self) -> bool {
        self.rest_of_string.is_some()
    }

    /// Whether the line starts a game or another block, which shows that this block lacks its `}`.
    pub fn is_abandoned_by(&self, line: &str) -> bool {
        !self.is_in_string() && first_pair(Rule::line_after_table, line).is_some()
    }

    /// Takes the block's next line, which has no line end.
    pub fn scan(&mut self, line: &str) -> ScannedLine {
        let rule = match self.kind {
            BlockKind::Rules | BlockKind::League => self.rest_of_string.unwrap_or(Rule::toml_line),
            _ => Rule::letters_line,
        };
        let mut start = 0;
        if self.rest_of_string.take().is_none() {
            start = line.len() - line.trim_start_matches(is_space).len();
        }
        let mut scanned = ScannedLine {
            content: start..line.len(),
            comment: None,
            closing_brace: None,
            depth: self.braces + self.brackets,
        };
        // Each of these rules matches any line.
        for part in GameParser::parse(rule, line).into_iter().flatten() {
            let at = part.as_span().start();
            match part.as_rule() {
                Rule::right_brace if self.braces == 0 => {
                    scanned.closing_brace = Some(at);
                    scanned.content.end = at;
                    break;
                }
                Rule::comment | Rule::toml_comment => {
                    scanned.comment = Some(at..line.trim_end_matches(is_space).len());
                    scanned.content.end = at;
                }
                other => self.follow(other),
            }
            if at == start {
                scanned.depth = scanned.depth.min(self.braces + self.brackets);
            }
        }
        if !self.is_in_string() {
            let content = line[scanned.content.clone()].trim_end_matches(is_space);
            scanned.content.end = start + content.len();
        }
        scanned
    }

    /// Notes what a part of a line of TOML opens or closes.
    fn follow(&mut self, part: Rule) {
        match part {
            Rule::left_brace => self.braces += 1,
            Rule::right_brace => self.braces -= 1,
            Rule::left_bracket => self.brackets += 1,
            Rule::right_bracket => self.brackets = self.brackets.saturating_sub(1),
            Rule::open_basic_string => self.rest_of_string = Some(Rule::line_in_basic_string),
            Rule::open_literal_string => self.rest_of_string = Some(Rule::line_in_literal_string),
            _ => {}
        }
    }
}
