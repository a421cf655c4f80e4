//! Writes diagnostics: drawn by miette for people, or one a line for programs.
//!
//! Each function appends one diagnostic to a buffer. Only [`pretty`] needs the `cli` feature, which
//! brings in miette's drawing. A library user can hand a [`Shown`] to a handler of their own.

mod excerpt;
mod json;
#[cfg(feature = "cli")]
mod lines;
mod shown;
mod wrap;

pub use json::json;
#[cfg(feature = "cli")]
pub use lines::{github, short};
pub use shown::Shown;

/// Draws the diagnostic with its lines of source, labels and help, and an empty line after it.
#[cfg(feature = "cli")]
pub fn pretty(fault: &crate::diagnostic::Diagnostic, colour: bool, out: &mut Vec<u8>) {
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
    let mut drawing = String::new();
    // Writing to memory cannot fail.
    let _ = handler.render_report(&mut drawing, &Shown::new(fault));

    for line in drawing.trim_end().lines() {
        out.extend_from_slice(line.trim_end().as_bytes());
        out.push(b'\n');
    }
    out.push(b'\n');
}
