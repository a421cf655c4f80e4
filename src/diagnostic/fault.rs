//! A diagnostic, and the methods that build one up. Each takes the diagnostic and gives it back, so
//! that they can be chained. What they set is read from the fields of [`Parts`].

use std::borrow::Cow;
use std::ops::Deref;

use super::cause::Cause;
use super::code::{Code, Severity};
use crate::limits;
use crate::source::{Location, Source, Span};
use crate::text::clip;

/// One fault: what is wrong, where it stands, and how to mend it.
///
/// Its parts are boxed, so that a `Result` which may hold one stays small when all is well.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

/// What a [`Diagnostic`] holds. It dereferences to this, so `fault.message` reads the message.
#[derive(Clone, Debug)]
pub struct Parts {
    pub code: Code,
    pub severity: Severity,
    /// What is wrong, in the game's own words. It must make sense without the labels, which the
    /// one-line formats do not show.
    pub message: String,
    /// The smallest piece of text that is wrong.
    pub location: Location,
    /// A few words to show under that text.
    pub label: Option<String>,
    /// Other places that have a part in the fault, such as the first of two equal settings.
    pub others: Vec<Label>,
    /// Arithmetic or a drawing, which is shown above the help with its lines as they are.
    pub detail: Option<String>,
    /// What to do about the fault.
    pub help: Option<String>,
    pub fix: Option<Fix>,
    /// The slips that would each explain a wrong Scrabble score.
    pub causes: Vec<Cause>,
    /// Whether the fault is in something that many games use, so that a run reports it only once.
    pub shared: bool,
}

/// A second place that a diagnostic points to, which may be in another file.
#[derive(Clone, Debug)]
pub struct Label {
    pub location: Location,
    /// The words to show there. If there are none, the place is only underlined.
    pub text: String,
}

/// An edit that probably mends the fault, which an editor offers as a quick fix.
#[derive(Clone, Debug)]
pub struct Fix {
    /// The text to replace, in the source of the diagnostic's own location.
    pub span: Span,
    /// What to put in its place.
    pub text: String,
}

impl Fix {
    /// One edit of all of `span` that makes these smaller edits, and keeps the text between them.
    /// They must lie within `span` in the order of the text, and must not overlap.
    pub fn joining(source: &Source, span: Span, edits: &[Self]) -> Self {
        let mut text = String::new();
        let mut copied_up_to = span.start();
        for edit in edits {
            text += source.slice(Span::new(copied_up_to, edit.span.start()));
            text += &edit.text;
            copied_up_to = edit.span.end();
        }
        text += source.slice(Span::new(copied_up_to, span.end()));
        Self { span, text }
    }
}

impl Deref for Diagnostic {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Diagnostic {
    /// Starts a diagnostic with its code's usual severity, and with no label, help or fix.
    #[cold]
    pub fn new(code: Code, location: Location, message: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            code,
            severity: code.severity(),
            message: message.into(),
            location,
            label: None,
            others: Vec::new(),
            detail: None,
            help: None,
            fix: None,
            causes: Vec::new(),
            shared: false,
        }))
    }

    /// The error for a number, written or computed, that a reader of JSON could not keep exact.
    /// `what` is the subject of its message, such as `this total`.
    pub fn number_too_large(location: Location, what: &str) -> Self {
        let help = format!("numbers go up to {} (2^53 - 1) either way", limits::NUMBER);
        Self::new(Code::TooLarge, location, format!("{what} is too large")).help(help)
    }

    /// Sets the words that are shown under the wrong text.
    pub fn label(mut self, text: impl Into<String>) -> Self {
        self.0.label = Some(text.into());
        self
    }

    /// Labels a wrong figure as, say, `9 too high`. `excess` is the written figure less the true one.
    pub fn off_by(self, excess: i64) -> Self {
        let direction = if excess > 0 { "high" } else { "low" };
        self.label(format!("{} too {direction}", excess.unsigned_abs()))
    }

    /// Points to one more place, with these words under it. It may be called several times.
    pub fn also(mut self, location: Location, text: impl Into<String>) -> Self {
        self.0.others.push(Label {
            location,
            text: text.into(),
        });
        self
    }

    /// Sets the arithmetic or the drawing that is shown, unwrapped, above the help.
    pub fn detail(mut self, text: impl Into<String>) -> Self {
        self.0.detail = Some(text.into());
        self
    }

    /// Sets the advice, replacing any earlier advice. Put what the user should type in backticks,
    /// where a line is never broken, and start each item of a list with `- `.
    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.0.help = Some(text.into());
        self
    }

    /// Offers an edit that puts `text` in place of the wrong text.
    pub fn fix(self, text: impl Into<String>) -> Self {
        let span = self.location.span;
        self.fix_at(span, text)
    }

    /// Offers an edit that puts `text` in place of another span of the same source. An empty span
    /// makes it an insertion, and an empty text a deletion.
    pub fn fix_at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.0.fix = Some(Fix {
            span,
            text: text.into(),
        });
        self
    }

    /// Takes back the fix, and leaves the help.
    pub fn withdraw_fix(&mut self) {
        self.0.fix = None;
    }

    /// Sets both the help and the fix for a misspelling of `text`.
    pub fn did_you_mean(self, text: &str) -> Self {
        let help = format!("did you mean `{}`?", clip(text));
        self.help(help).fix(text)
    }

    /// Sets the slips that would each explain a wrong Scrabble score.
    pub fn causes(mut self, causes: Vec<Cause>) -> Self {
        self.0.causes = causes;
        self
    }

    /// Moves the diagnostic, and its fix, to another place where the same wrong text stands.
    pub fn moved(mut self, location: Location) -> Self {
        if let Some(fix) = &mut self.0.fix {
            fix.span = location.span;
        }
        self.0.location = location;
        self
    }

    /// Changes the code, but not the severity. It is for a check that serves both games and tables.
    pub fn code(mut self, code: Code) -> Self {
        self.0.code = code;
        self
    }

    /// Replaces the code's usual severity, as when a flag turns an error into a warning.
    pub fn severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Marks the fault as one in something that many games use, so that a run reports it only once.
    pub fn shared(mut self) -> Self {
        self.0.shared = true;
        self
    }

    /// The message, which in a workbook is led by the cell, as in `Week 3!C7: `. A line and a
    /// column alone would not say where the fault is.
    pub fn message_with_cell(&self) -> Cow<'_, str> {
        match self.location.cell() {
            Some(cell) => format!("{cell}: {}", self.message).into(),
            None => self.message.as_str().into(),
        }
    }

    /// Whether this is an error, and not a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether the fault costs its line or game the result. Every error does, except a wrong
    /// written figure, since the true one can still be computed, and a bad date.
    pub fn is_fatal(&self) -> bool {
        let leaves_result = matches!(
            self.code,
            Code::WrongScore | Code::WrongTotal | Code::WrongCount | Code::BadDate
        );
        self.is_error() && !leaves_result
    }
}
