//! Writes a diagnostic as a single line, for an editor or GitHub Actions to read.
//!
//! Programs rely on these formats. They may not change.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::text::printable;

/// Appends `file:line:column: error[code]: message`, the form that compilers use.
pub fn short(fault: &Diagnostic, out: &mut Vec<u8>) {
    let start = fault.location.start();
    let line = format!(
        "{file}:{line}:{column}: {severity}[{code}]: {message}\n",
        file = printable(fault.location.source.name()),
        line = start.line,
        column = start.column,
        severity = fault.severity.name(),
        code = fault.code.name(),
        message = printable(&fault.message_with_cell()),
    );
    out.extend_from_slice(line.as_bytes());
}

/// Appends a workflow command, which makes GitHub Actions show the message and the help beside the
/// wrong text.
pub fn github(fault: &Diagnostic, out: &mut Vec<u8>) {
    let message = fault.message_with_cell();
    let mut message_lines: Vec<String> = message.split('\n').map(github_text).collect();
    if let Some(help) = &fault.help {
        message_lines.extend(help.split('\n').map(github_text));
    }
    let start = fault.location.start();
    let end = fault.location.end();
    let line = format!(
        "::{severity} file={file},line={line},col={column},\
         endLine={end_line},endColumn={end_column},title={code}::{message}\n",
        severity = fault.severity.name(),
        file = github_property(&github_path(fault.location.source.name())),
        line = start.line,
        column = start.column,
        end_line = end.line,
        end_column = end.column,
        code = fault.code.name(),
        message = message_lines.join("%0A"),
    );
    out.extend_from_slice(line.as_bytes());
}

/// A path as the repository spells it. GitHub attaches nothing to `./a.game` or `club\a.game`.
fn github_path(path: &str) -> String {
    let parts = Path::new(path).components();
    let plain: PathBuf = parts.filter(|part| *part != Component::CurDir).collect();
    plain.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// One line of text in a workflow command, where `%` starts an escape.
fn github_text(text: &str) -> String {
    printable(text).replace('%', "%25")
}

/// The value of a property in a workflow command, where `:` and `,` would also end it.
fn github_property(text: &str) -> String {
    github_text(text).replace(':', "%3A").replace(',', "%2C")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn github_gets_a_path_with_no_dots() {
        assert_eq!(github_path("./club/./a.game"), "club/a.game");
    }
}
