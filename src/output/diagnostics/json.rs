//! Writes a diagnostic as JSON. Programs rely on it, so it may gain fields but not change them.

use serde::Serialize;

use crate::diagnostic::{Code, Diagnostic};
use crate::output;

/// A diagnostic as `check --format json` prints it.
#[derive(Serialize)]
struct DiagnosticObject<'a> {
    file: &'a str,
    /// Only a fault in a workbook has this field and the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    help: Option<&'a str>,
    /// Only a `wrong-score` has this field. It is empty if no single slip explains the score.
    #[serde(skip_serializing_if = "Option::is_none")]
    causes: Option<Vec<&'static str>>,
}

/// Appends one JSON object.
pub fn json(fault: &Diagnostic, out: &mut Vec<u8>) {
    let start = fault.location.start();
    let end = fault.location.end();
    let causes = fault.causes.iter().map(|cause| cause.name()).collect();
    let object = DiagnosticObject {
        file: fault.location.source.name(),
        worksheet: fault.location.source.worksheet(),
        cell: fault.location.cell().map(|cell| cell.address),
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        severity: fault.severity.name(),
        code: fault.code.name(),
        message: &fault.message,
        help: fault.help.as_deref(),
        causes: (fault.code == Code::WrongScore).then_some(causes),
    };
    output::json::line(&object, out);
}
