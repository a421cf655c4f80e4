//! Diagnostics for people, through miette, and as single lines for programs.

mod excerpt;
mod shown;

use std::io::Write;

use serde::Serialize;
pub use shown::Shown;

use crate::diagnostic::{Code, Diagnostic};
use crate::text::printable;

/// `file:line:column: error[code]: message`
pub fn short(fault: &Diagnostic, out: &mut Vec<u8>) {
    let (file, at) = (
        printable(fault.location.source.name()),
        fault.location.start(),
    );
    let (severity, code, message) = (
        fault.severity.name(),
        fault.code.name(),
        printable(&fault.message),
    );
    let _ = writeln!(
        out,
        "{file}:{}:{}: {severity}[{code}]: {message}",
        at.line, at.column
    );
}

/// A workflow command of GitHub Actions.
pub fn github(fault: &Diagnostic, out: &mut Vec<u8>) {
    let escape = |text: &str| printable(text).replace('%', "%25");
    let file = escape(fault.location.source.name())
        .replace(':', "%3A")
        .replace(',', "%2C");
    let lines = [&fault.message]
        .into_iter()
        .chain(&fault.help)
        .flat_map(|text| text.split('\n'));
    let message = lines.map(escape).collect::<Vec<_>>().join("%0A");
    let (start, end) = (fault.location.start(), fault.location.end());
    let _ = writeln!(
        out,
        "::{} file={file},line={},col={},endLine={},endColumn={},title={}::{message}",
        fault.severity.name(),
        start.line,
        start.column,
        end.line,
        end.column,
        fault.code.name(),
    );
}

#[derive(Serialize)]
struct Object<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    help: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    causes: Option<Vec<&'static str>>,
}

pub fn json(fault: &Diagnostic, out: &mut Vec<u8>) {
    let (start, end) = (fault.location.start(), fault.location.end());
    let object = Object {
        file: fault.location.source.name(),
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        severity: fault.severity.name(),
        code: fault.code.name(),
        message: &fault.message,
        help: fault.help.as_deref(),
        causes: (fault.code == Code::WrongScore)
            .then(|| fault.causes.iter().map(|cause| cause.name()).collect()),
    };
    super::json::line(&object, out);
}

#[cfg(feature = "cli")]
pub fn pretty(fault: &Diagnostic, colour: bool, out: &mut Vec<u8>) {
    use miette::{GraphicalReportHandler, GraphicalTheme};
    let theme = if colour {
        GraphicalTheme::unicode()
    } else {
        GraphicalTheme::unicode_nocolor()
    };
    // `Shown` wraps its own text, so that what to type is never broken across lines.
    let handler = GraphicalReportHandler::new_themed(theme)
        .with_wrap_lines(false)
        .with_links(false);
    let mut text = String::new();
    let _ = handler.render_report(&mut text, &Shown::new(fault));
    for line in text.trim_end().lines() {
        let _ = writeln!(out, "{}", line.trim_end());
    }
    out.push(b'\n');
}
