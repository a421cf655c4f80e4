//! Finds what a diagnostic code means.
//!
//! Each code has a section in `docs/codes.md`, which is built into the program. This module looks
//! a code up by its name, and takes the section apart so that a front end needs no Markdown.

use std::fmt;

use crate::diagnostic::Code;
use crate::text::nearest;

/// A name that no code has. It displays as a message with advice.
#[derive(Debug)]
pub struct UnknownCode {
    name: String,
    /// The code that the name may be a misspelling of.
    nearest: Option<String>,
}

impl fmt::Display for UnknownCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "there is no code `{}`; ", self.name)?;
        match &self.nearest {
            Some(nearest) => write!(formatter, "did you mean `{nearest}`?"),
            None => write!(formatter, "`scoresheet explain` lists them"),
        }
    }
}

/// One line of an explanation.
#[derive(Debug, PartialEq, Eq)]
pub enum ExplanationLine {
    /// Sentences, which may be wrapped to any width.
    Prose(&'static str),
    /// A line of an example, which must be shown as it is.
    Example(&'static str),
    Empty,
}

/// The code with this name, in any letter case.
pub fn find_code(name: &str) -> Result<Code, UnknownCode> {
    for &code in Code::ALL {
        if code.name().eq_ignore_ascii_case(name) {
            return Ok(code);
        }
    }
    let known_names = Code::ALL.iter().map(|code| code.name());
    Err(UnknownCode {
        name: name.into(),
        nearest: nearest(name, known_names).map(String::from),
    })
}

/// What a code means, in one line.
#[cfg(feature = "cli")]
pub fn summary(code: Code) -> &'static str {
    code.explanation().lines().next().unwrap_or_default()
}

/// What a code means, with its wrong and right examples.
pub fn explanation(code: Code) -> Vec<ExplanationLine> {
    let mut lines = Vec::new();
    let mut in_example = false;
    for line in code.explanation().lines() {
        if line.starts_with("```") {
            in_example = !in_example;
        } else if line.is_empty() {
            lines.push(ExplanationLine::Empty);
        } else if in_example {
            lines.push(ExplanationLine::Example(line));
        } else {
            lines.push(ExplanationLine::Prose(line));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_any_case() {
        assert_eq!(find_code("Too-Many-Pins").unwrap(), Code::TooManyPins);
    }

    #[test]
    fn a_misspelt_code_is_met_with_the_nearest() {
        assert_eq!(
            find_code("too-many-pin").unwrap_err().to_string(),
            "there is no code `too-many-pin`; did you mean `too-many-pins`?"
        );
    }

    #[test]
    #[cfg(feature = "cli")]
    fn an_explanation_opens_with_its_summary_and_has_an_example() {
        let lines = explanation(Code::TooManyPins);
        assert_eq!(lines[0], ExplanationLine::Prose(summary(Code::TooManyPins)));
        let is_example = |line| matches!(line, &ExplanationLine::Example(_));
        assert!(lines.iter().any(is_example), "{lines:?}");
    }
}
