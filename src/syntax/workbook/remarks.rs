//! Names the parts of a workbook that are not read: a worksheet with no header, and a cell whose
//! value cannot be known.

use std::sync::Arc;

use super::worksheet::{LostValues, Worksheet};
use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Location, Source, Span, line_length};
use crate::syntax::sheet::TOP_ROWS;
use crate::text::{clip, counted};

/// How many worksheets one message names.
const MOST_NAMED: usize = 5;

/// The advice for a formula with no saved value.
pub const UNSAVED_HELP: &str =
    "open the workbook in a spreadsheet program, let it calculate, and save it";

/// The advice for a cell that holds an error such as `#REF!`.
pub const ERROR_HELP: &str = "mend the cell's formula, or type the value in its place";

/// The warning that a worksheet is passed over, while others of its workbook are read.
pub fn passed_over(file: &Arc<str>, worksheet: &Worksheet) -> Diagnostic {
    let message = "this worksheet is not read, since it has no column of balls or totals";
    let help = format!("if it holds games, {}", header_advice());
    Diagnostic::new(Code::UnreadCells, first_row(file, worksheet), message).help(help)
}

/// The error of a workbook in which none of these worksheets, if it has any, has a header.
pub fn no_games(file: &Arc<str>, worksheets: &[Worksheet]) -> Diagnostic {
    let Some(first) = worksheets.first() else {
        let location = Source::new(file.clone(), String::new(), 1).at(Span::default());
        return Diagnostic::new(Code::BadLine, location, "this workbook is empty")
            .help("type the games under a row of headings, such as `Name` and `Game 1`");
    };
    let mut names = Vec::new();
    for worksheet in worksheets.iter().take(MOST_NAMED) {
        names.push(format!("`{}`", clip(&worksheet.name)));
    }
    if worksheets.len() > MOST_NAMED {
        names.push(format!("and {} more", worksheets.len() - MOST_NAMED));
    }
    let message = format!(
        "no worksheet of this workbook has a column of balls or totals; it has {}",
        names.join(", ")
    );
    let help = format!("for a worksheet to be read, {}", header_advice());
    Diagnostic::new(Code::BadLine, first_row(file, first), message).help(help)
}

/// A warning for the worksheet's formulas that have no saved value, and one for its errors.
pub fn lost_values(file: &Arc<str>, worksheet: &Worksheet) -> Vec<Diagnostic> {
    let warning = |lost: LostValues, message: &str| {
        let mut message = message.to_owned();
        if lost.count > 1 {
            let others = counted(lost.count - 1, "more such cell");
            message += &format!(", and the worksheet has {others}");
        }
        let location = locate(file, worksheet, lost.first);
        Diagnostic::new(Code::UnreadCells, location, message)
    };
    let mut warnings = Vec::new();
    if let Some(lost) = worksheet.unsaved_formulas {
        warnings.push(warning(lost, "this formula has no saved value").help(UNSAVED_HELP));
    }
    if let Some(lost) = worksheet.errors {
        warnings
            .push(warning(lost, "this cell holds an error in place of a value").help(ERROR_HELP));
    }
    warnings
}

fn header_advice() -> String {
    format!(
        "one of its first {TOP_ROWS} rows must name the columns, with headings such as `Game 1`, \
         `Frame 1` or `Score`"
    )
}

/// The first row that has something in it, from its first cell that does.
fn first_row(file: &Arc<str>, worksheet: &Worksheet) -> Location {
    let rest = worksheet.text.trim_start_matches([',', '\n']);
    let start = worksheet.text.len() - rest.len();
    let span = Span::new(start, start + line_length(rest.as_bytes()));
    locate(file, worksheet, span)
}

/// The place of `span` in a copy of its row, so that the rest of the worksheet need not be kept.
fn locate(file: &Arc<str>, worksheet: &Worksheet, span: Span) -> Location {
    let before = &worksheet.text[..span.start()];
    let row_number = before.matches('\n').count() + 1;
    let row_start = before.rfind('\n').map_or(0, |line_end| line_end + 1);
    let rest = &worksheet.text[row_start..];
    let row = rest[..line_length(rest.as_bytes())].to_owned();
    let name = Some(worksheet.name.clone());
    let source = Source::in_worksheet(file.clone(), name, row, row_number);
    source.at(Span::new(span.start() - row_start, span.end() - row_start))
}
