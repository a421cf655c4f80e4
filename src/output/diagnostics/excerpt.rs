//! The few lines that one diagnostic needs, as a `miette::SourceCode` of their own.
//!
//! Given a whole file, miette rescans it for each diagnostic, prints every line between distant
//! labels, panics past column 65,535, counts columns in bytes and echoes control characters.

use std::ops::Range;
use std::sync::Arc;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use crate::diagnostic::Diagnostic;
use crate::source::{Location, Position, Source, Span};
use crate::text::printable;

/// Labels up to this many lines apart share a snippet.
const NEAR: usize = 3;
/// How many characters of a long line are shown, and how many of those come before its first label.
const WIDTH: usize = 100;
const LEAD: usize = 30;

#[derive(Debug, Default)]
pub struct Excerpt {
    text: String,
    snippets: Vec<Snippet>,
    /// Each with its true position, for the snippet's heading.
    labels: Vec<(LabeledSpan, Position)>,
}

#[derive(Debug)]
struct Snippet {
    name: String,
    range: Range<usize>,
    first_line: usize,
    lines: usize,
}

struct Wanted<'a> {
    location: &'a Location,
    line: usize,
    text: Option<&'a str>,
    primary: bool,
}

impl Excerpt {
    pub fn new(fault: &Diagnostic) -> Self {
        let wanted = |location: &'_ Location| location.source.line_number(location.span.start());
        let first = Wanted {
            location: &fault.location,
            line: wanted(&fault.location),
            text: fault.label.as_deref(),
            primary: true,
        };
        let others = fault.others.iter().map(|label| Wanted {
            location: &label.location,
            line: wanted(&label.location),
            text: Some(label.text.as_str()).filter(|text| !text.is_empty()),
            primary: false,
        });
        let mut all: Vec<Wanted> = [first].into_iter().chain(others).collect();
        all.sort_by_key(|wanted| {
            (
                wanted.location.source.name(),
                wanted.line,
                wanted.location.span,
            )
        });
        let near = |a: &Wanted, b: &Wanted| {
            Arc::ptr_eq(&a.location.source, &b.location.source) && b.line - a.line <= NEAR
        };
        let mut groups: Vec<&[Wanted]> = all.chunk_by(near).collect();
        groups.sort_by_key(|group| !group.iter().any(|wanted| wanted.primary));
        let mut excerpt = Self::default();
        groups
            .into_iter()
            .for_each(|group| excerpt.add_snippet(group));
        excerpt
    }

    pub fn labels(&self) -> impl Iterator<Item = LabeledSpan> {
        self.labels.iter().map(|(label, _)| label.clone())
    }

    fn add_snippet(&mut self, group: &[Wanted]) {
        let (source, start) = (&group[0].location.source, self.text.len());
        let lines = group[0].line..=group[group.len() - 1].line;
        for number in lines.clone() {
            let here: Vec<&Wanted> = group
                .iter()
                .filter(|wanted| wanted.line == number)
                .collect();
            self.add_line(source, source.line(number).unwrap_or_default(), &here);
        }
        let name = printable(source.name()).into_owned();
        self.snippets.push(Snippet {
            name,
            range: start..self.text.len(),
            first_line: *lines.start(),
            lines: lines.count(),
        });
        // Keeps the labels of one snippet from touching the next.
        self.text.push('\n');
    }

    fn add_line(&mut self, source: &Source, line: Span, labels: &[&Wanted]) {
        let shown = clipped(
            source,
            line,
            labels
                .iter()
                .find(|wanted| wanted.primary)
                .or(labels.first())
                .map(|wanted| wanted.location.span),
        );
        if shown.start() > line.start() {
            self.text.push('…');
        }
        let start = self.text.len();
        let offset = |at: usize| {
            start
                + printable(source.slice(Span::new(
                    shown.start(),
                    at.clamp(shown.start(), shown.end()),
                )))
                .len()
        };
        for wanted in labels
            .iter()
            .filter(|wanted| (shown.start()..=shown.end()).contains(&wanted.location.span.start()))
        {
            let range = offset(wanted.location.span.start())..offset(wanted.location.span.end());
            let text = wanted.text.map(|text| printable(text).into_owned());
            // miette drops an empty label at the end of the text.
            let range = range.start
                ..range
                    .end
                    .max(range.start + usize::from(range.start == offset(shown.end())));
            let label = if wanted.primary {
                LabeledSpan::new_primary_with_span(text, range)
            } else {
                LabeledSpan::new_with_span(text, range)
            };
            self.labels.push((label, wanted.location.start()));
        }
        self.text += &printable(source.slice(shown));
        self.text += if shown.end() < line.end() {
            " …\n"
        } else {
            " \n"
        };
    }
}

/// As much of a line as is shown, around its main label.
fn clipped(source: &Source, line: Span, label: Option<Span>) -> Span {
    let text = source.slice(line);
    if text.chars().nth(WIDTH).is_none() {
        return line;
    }
    let before = source.slice(Span::new(
        line.start(),
        label.map_or(line.start(), Span::start),
    ));
    let start = before
        .char_indices()
        .rev()
        .nth(LEAD)
        .map_or(0, |(at, _)| at);
    let length = text[start..]
        .char_indices()
        .nth(WIDTH * 2 / 3)
        .map_or(text.len() - start, |(at, _)| at);
    line.part(start..start + length)
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // A span over two snippets is refused, which is how miette learns to draw them apart.
        let holds = |snippet: &&Snippet| {
            snippet.range.start <= span.offset() && span.offset() + span.len() <= snippet.range.end
        };
        let snippet = self
            .snippets
            .iter()
            .find(holds)
            .ok_or(MietteError::OutOfBounds)?;
        let heading = self
            .labels
            .iter()
            .find(|(label, _)| label.inner() == span)
            .filter(|_| before + after == 0);
        let (range, line, column) = match heading {
            Some((_, at)) => (
                span.offset()..span.offset() + span.len(),
                at.line,
                at.column,
            ),
            None => (snippet.range.clone(), snippet.first_line, 1),
        };
        let data = &self.text.as_bytes()[range.clone()];
        Ok(Box::new(MietteSpanContents::new_named(
            snippet.name.clone(),
            data,
            range.into(),
            line - 1,
            column - 1,
            snippet.lines,
        )))
    }
}
