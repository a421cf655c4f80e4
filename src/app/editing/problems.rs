//! The open document's mistakes, in the parts that the page lays out.

use serde::Serialize;

use crate::app::workspace::Change;
use crate::app::{Answer, Workspace, reply};
use crate::diagnostic::{Code, Diagnostic};
use crate::editor::{Document, Place, Problem, whole_line};
use crate::source::Location;
use crate::text::{printable, printable_lines};

/// Later problems are only counted, so that a file full of them does not slow the typing.
const MOST_LISTED: usize = 200;

#[derive(Default, Serialize)]
struct List {
    listed: Vec<Listed>,
    errors: usize,
    warnings: usize,
    unfinished: usize,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Error,
    Warning,
    /// While score is being kept, a game that has not ended is no mistake.
    Unfinished,
}

#[derive(Serialize)]
struct Listed {
    kind: Kind,
    code: &'static str,
    from: usize,
    to: usize,
    message: String,
    place: Excerpt,
    others: Vec<Excerpt>,
    detail: Option<String>,
    help: Option<String>,
    fix: Option<Fix>,
}

#[derive(Serialize)]
struct Fix {
    title: String,
    change: Change,
}

/// A place that a fault points to, with the text around it on its line.
#[derive(Serialize)]
struct Excerpt {
    /// The name of its file, unless that is the open document.
    file: Option<String>,
    /// Where it starts, if it is in the open document.
    at: Option<usize>,
    line: usize,
    before: String,
    marked: String,
    after: String,
    label: Option<String>,
}

pub fn list(workspace: &Workspace) -> Answer {
    let document = workspace.document()?;
    let lister = Lister {
        workspace,
        document,
    };
    let mut list = List::default();
    for problem in document.problems() {
        match kind_of(problem.fault) {
            Kind::Error => list.errors += 1,
            Kind::Warning => list.warnings += 1,
            Kind::Unfinished => list.unfinished += 1,
        }
        if list.listed.len() < MOST_LISTED {
            list.listed.push(lister.listed(problem));
        }
    }
    reply(list)
}

fn kind_of(fault: &Diagnostic) -> Kind {
    if fault.is_error() {
        Kind::Error
    } else if fault.code == Code::UnfinishedGame {
        Kind::Unfinished
    } else {
        Kind::Warning
    }
}

struct Lister<'a> {
    workspace: &'a Workspace,
    document: &'a Document,
}

impl Lister<'_> {
    fn listed(&self, problem: Problem) -> Listed {
        let fault = problem.fault;
        let underlined = self.workspace.offsets(problem.range);
        let others = fault.others.iter();
        Listed {
            kind: kind_of(fault),
            code: fault.code.name(),
            from: underlined.start,
            to: underlined.end,
            message: printable_lines(&fault.message),
            place: self.excerpt(&fault.location, fault.label.as_deref()),
            others: others
                .map(|other| self.excerpt(&other.location, Some(other.text.as_str())))
                .collect(),
            detail: fault.detail.as_deref().map(printable_lines),
            help: fault.help.as_deref().map(printable_lines),
            fix: problem.remedy.map(|remedy| Fix {
                title: printable_lines(&remedy.title),
                change: self.workspace.change(remedy.edit),
            }),
        }
    }

    fn excerpt(&self, location: &Location, label: Option<&str>) -> Excerpt {
        let Location { source, span } = location;
        let line = whole_line(source, *span);
        let marked_end = span.end().min(line.end());
        let part = |start: usize, end: usize| {
            let text = source.text().get(start..end).unwrap_or_default();
            printable(text).to_string()
        };
        let mut excerpt = Excerpt {
            file: None,
            at: None,
            line: source.line_number(span.start()),
            before: part(line.start(), span.start()),
            marked: part(span.start(), marked_end),
            after: part(marked_end, line.end()),
            label: label.map(printable_lines),
        };
        match self.document.place(location) {
            Place::Here(range) => excerpt.at = Some(self.workspace.offset(range.start)),
            Place::Elsewhere(name) => excerpt.file = Some(name),
        }
        excerpt
    }
}
