//! Diagnostics as the protocol has them.

use std::collections::HashSet;
use std::path::Path;

use lsp_types::{
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, Position, Range,
};

use super::document::{Document, Placed};
use super::text;
use crate::diagnostic::{Code, Diagnostic};
use crate::source::Location;
use crate::text::printable;

/// A fault in something that many games use is given once.
pub fn all(document: &Document) -> Vec<lsp_types::Diagnostic> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for placed in &document.parts {
        for fault in &placed.part.faults {
            let Location { source, span } = &fault.location;
            let own = document.context.holds(&fault.location);
            let range = text::range(source, *span);
            let start = if own {
                placed.position(range.start)
            } else {
                range.start
            };
            if !fault.shared || seen.insert((source.name(), start, &fault.message)) {
                found.push(convert(document, placed, fault));
            }
        }
    }
    found
}

pub fn convert(document: &Document, placed: &Placed, fault: &Diagnostic) -> lsp_types::Diagnostic {
    let own = document.context.holds(&fault.location);
    let locate = |location: &Location| {
        let range = text::range(&location.source, location.span);
        if document.context.holds(location) {
            return Some(lsp_types::Location::new(
                document.uri.clone(),
                placed.range(range),
            ));
        }
        Some(lsp_types::Location::new(
            text::uri_of(Path::new(location.source.name()))?,
            range,
        ))
    };
    let mut lines = vec![fault.message.clone()];
    lines.extend(fault.label.clone());
    lines.extend(fault.detail.clone());
    let elsewhere = (!own).then_some((&fault.location, "the fault is here"));
    let labels = fault
        .others
        .iter()
        .map(|label| (&label.location, label.text.as_str()));
    let mut related = Vec::new();
    for (location, label) in elsewhere.into_iter().chain(labels) {
        match locate(location) {
            Some(location) => {
                let message = harmless(&renumbered(label, fault, placed));
                related.push(DiagnosticRelatedInformation { location, message });
            }
            // A built-in table has no file to point into.
            None => lines.push(format!("{label} ({})", location.source.name())),
        }
    }
    lines.extend(fault.help.iter().map(|help| format!("help: {help}")));
    let message = harmless(&renumbered(&lines.join("\n"), fault, placed));
    let (range, message) = if own {
        (
            placed.range(text::range(&fault.location.source, fault.location.span)),
            message,
        )
    } else {
        // It is shown on the first line of the game that needs the table.
        let (file, line) = (
            printable(fault.location.source.name()),
            fault.location.start().line,
        );
        let end = Position::new(placed.line, text::columns(placed.text_of(placed.line)));
        (
            Range::new(Position::new(placed.line, 0), end),
            format!("{file}:{line}: {message}"),
        )
    };
    let severity = if fault.is_error() {
        DiagnosticSeverity::ERROR
    } else {
        DiagnosticSeverity::WARNING
    };
    lsp_types::Diagnostic {
        range,
        severity: Some(severity),
        code: Some(NumberOrString::String(fault.code.name().into())),
        source: Some("scoresheet".into()),
        message,
        related_information: (!related.is_empty()).then_some(related),
        ..Default::default()
    }
}

/// A wrong score may speak of an earlier play as `JAUNT, line 2`, counting from its own part.
fn renumbered(text: &str, fault: &Diagnostic, placed: &Placed) -> String {
    const LINE: &str = ", line ";
    let Some((before, after)) = text
        .split_once(LINE)
        .filter(|_| fault.code == Code::WrongScore)
    else {
        return text.into();
    };
    let renumber = |piece: &str| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        match piece
            .strip_suffix(rest)
            .and_then(|digits| digits.parse::<u32>().ok())
        {
            Some(number @ 1..) => format!("{LINE}{}{rest}", placed.line(number - 1) + 1),
            _ => format!("{LINE}{piece}"),
        }
    };
    before.to_owned() + &after.split(LINE).map(renumber).collect::<String>()
}

/// Some editors are terminals.
pub fn harmless(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}
