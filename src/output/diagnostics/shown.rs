//! A diagnostic in the shape that miette draws.

use std::fmt::{self, Display};

use unicode_width::UnicodeWidthStr;

use super::excerpt::Excerpt;
use crate::diagnostic::{Code, Diagnostic};
use crate::text::printable;

#[derive(Debug)]
pub struct Shown {
    code: Code,
    is_error: bool,
    message: String,
    help: Option<String>,
    excerpt: Excerpt,
}

impl Shown {
    pub fn new(fault: &Diagnostic) -> Self {
        let detail = fault
            .detail
            .iter()
            .flat_map(|detail| detail.split('\n'))
            .map(|line| printable(line).into_owned());
        let gap = fault
            .detail
            .iter()
            .filter(|detail| detail.contains('\n'))
            .map(|_| String::new());
        let help: Vec<String> = detail
            .chain(gap)
            .chain(fault.help.iter().map(|help| wrap(help, 72)))
            .collect();
        Self {
            code: fault.code,
            is_error: fault.is_error(),
            message: wrap(&fault.message, 76),
            help: (!help.is_empty()).then(|| help.join("\n")),
            excerpt: Excerpt::new(fault),
        }
    }
}

/// Breaks lines at spaces, but never inside backticks: what to type must stay in one piece.
fn wrap(text: &str, width: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.split('\n').map(printable) {
        let indent = if paragraph.starts_with("- ") {
            "  "
        } else {
            ""
        };
        let mut quoted = false;
        let words = paragraph.split(|c| {
            quoted ^= c == '`';
            c == ' ' && !quoted
        });
        let mut line = String::new();
        for word in words {
            if !line.is_empty() && line.width() + 1 + word.width() > width {
                lines.push(std::mem::replace(&mut line, indent.into()));
            } else if !line.is_empty() {
                line.push(' ');
            }
            line += word;
        }
        lines.push(line);
    }
    lines.join("\n")
}

impl Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Shown {}

impl miette::Diagnostic for Shown {
    fn code(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.code.name()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(if self.is_error {
            miette::Severity::Error
        } else {
            miette::Severity::Warning
        })
    }

    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt.labels()))
    }
}
