//! Gathers the squares of a grid that are drawn in another notation, such as `TW` for `T` or `·`
//! for `.`. They are one mistake, so they get one fault, whose fix rewrites them all.

use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span, line_length};
use crate::text::{clip, counted};

/// The dots that `score`, and other programs, draw on a plain square.
const DOTS: [&str; 3] = ["·", "•", "∙"];

/// A square, and the character that should draw it.
struct Respelling {
    span: Span,
    symbol: char,
}

#[derive(Default)]
pub(super) struct Respellings {
    /// The fault of the first such square, which stands for them all.
    first_fault: Option<Diagnostic>,
    squares: Vec<Respelling>,
}

impl Respellings {
    /// Takes the fault of a square if its proper spelling is known, and otherwise gives it back.
    pub fn take(
        &mut self,
        fault: Diagnostic,
        square: Option<Span>,
        respell: impl Fn(&str) -> Option<char>,
    ) -> Option<Diagnostic> {
        let Some(span) = square else {
            return Some(fault);
        };
        let text = fault.location.source.slice(span);
        let plain = DOTS.contains(&text).then_some('.');
        let Some(symbol) = plain.or_else(|| respell(text)) else {
            return Some(fault);
        };
        self.squares.push(Respelling { span, symbol });
        self.first_fault.get_or_insert(fault);
        None
    }

    /// The one fault of all the squares that were taken, if any were.
    pub fn into_fault(self, source: &Source) -> Option<Diagnostic> {
        let fault = self.first_fault?;
        let first = self.squares.first()?.span;
        let mut end = first.start();
        let mut mended = String::new();
        for square in &self.squares {
            mended += source.slice(Span::new(end, square.span.start()));
            mended.push(square.symbol);
            end = square.span.end();
        }
        let first_row = clip(&mended[..line_length(mended.as_bytes())]);
        let mut help = format!("a square is one character: write `{first_row}`");
        if mended.contains(['\n', '\r']) {
            let count = counted(self.squares.len(), "square");
            help += &format!(", and so on for the {count} of this kind");
        }
        Some(
            fault
                .help(help)
                .fix_at(Span::new(first.start(), end), mended),
        )
    }
}
