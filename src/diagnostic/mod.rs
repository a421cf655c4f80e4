//! The one shape that every stage gives to a fault. The wording stays beside each check.

mod code;

use std::ops::Deref;

pub use code::{Cause, Code};

use crate::source::{Location, Span};
use crate::text::clip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub location: Location,
    pub text: String,
}

/// An edit that probably mends the fault, in the source of the diagnostic's own place.
#[derive(Clone, Debug)]
pub struct Fix {
    pub span: Span,
    pub text: String,
}

/// Boxed, so that a `Result` which holds one stays small on the path with no fault.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug)]
pub struct Parts {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    /// The smallest text that is wrong.
    pub location: Location,
    pub label: Option<String>,
    /// The other half of the fault.
    pub others: Vec<Label>,
    /// Arithmetic or a drawing, whose lines must not be wrapped.
    pub detail: Option<String>,
    pub help: Option<String>,
    pub fix: Option<Fix>,
    pub causes: Vec<Cause>,
    /// The fault is in something that many games use, so a run reports it once.
    pub shared: bool,
}

impl Deref for Diagnostic {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Diagnostic {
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

    /// A number, written or computed, that JSON readers could not keep exact.
    pub fn number_too_large(location: Location, what: &str) -> Self {
        Self::new(Code::TooLarge, location, format!("{what} is too large")).help(format!(
            "numbers go up to {} (2^53 - 1) either way",
            crate::limits::NUMBER
        ))
    }

    pub fn label(mut self, text: impl Into<String>) -> Self {
        self.0.label = Some(text.into());
        self
    }

    /// Labels a written figure with how far it is from the computed one.
    pub fn off_by(self, excess: i64) -> Self {
        self.label(format!(
            "{} too {}",
            excess.abs(),
            if excess > 0 { "high" } else { "low" }
        ))
    }

    pub fn also(mut self, location: Location, text: impl Into<String>) -> Self {
        self.0.others.push(Label {
            location,
            text: text.into(),
        });
        self
    }

    pub fn detail(mut self, text: impl Into<String>) -> Self {
        self.0.detail = Some(text.into());
        self
    }

    pub fn help(mut self, text: impl Into<String>) -> Self {
        self.0.help = Some(text.into());
        self
    }

    /// Offers `text` in place of the diagnostic's own span.
    pub fn fix(self, text: impl Into<String>) -> Self {
        let span = self.location.span;
        self.fix_at(span, text)
    }

    pub fn fix_at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.0.fix = Some(Fix {
            span,
            text: text.into(),
        });
        self
    }

    /// The help and the edit for a misspelling.
    pub fn did_you_mean(self, text: &str) -> Self {
        self.help(format!("did you mean `{}`?", clip(text)))
            .fix(text)
    }

    pub fn causes(mut self, causes: Vec<Cause>) -> Self {
        self.0.causes = causes;
        self
    }

    /// The same fault of the same text, which stands somewhere else as well.
    pub fn moved(mut self, location: Location) -> Self {
        if let Some(fix) = &mut self.0.fix {
            fix.span = location.span;
        }
        self.0.location = location;
        self
    }

    pub fn code(mut self, code: Code) -> Self {
        self.0.code = code;
        self
    }

    pub fn severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub fn shared(mut self) -> Self {
        self.0.shared = true;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether the fault costs its line or game the result. A wrong written figure never does.
    pub fn is_fatal(&self) -> bool {
        self.is_error()
            && !matches!(
                self.code,
                Code::WrongScore | Code::WrongTotal | Code::WrongCount
            )
    }
}

/// Remembers the shared faults that a run has reported.
#[derive(Default)]
pub struct Reported(std::collections::HashSet<(String, usize, String)>);

impl Reported {
    pub fn is_new(&mut self, fault: &Diagnostic) -> bool {
        let Location { source, span } = &fault.location;
        !fault.shared
            || self
                .0
                .insert((source.name().into(), span.start(), fault.message.clone()))
    }
}
