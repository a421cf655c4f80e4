//! Copies out the few lines that one diagnostic needs, as a `miette::SourceCode` of their own.
//!
//! Given a whole file, miette rescans it for each diagnostic, prints every line between distant
//! labels, panics past column 65,535, counts columns in bytes and echoes control characters. So the
//! labelled lines are copied into a small text, made harmless and cut short if they are long. Lines
//! that are near each other make one snippet, which remembers its file and its true line numbers.

use std::ops::Range;
use std::sync::Arc;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use crate::diagnostic::Diagnostic;
use crate::source::{Location, Position, Source, Span};
use crate::text::printable;

/// Labels up to this many lines apart share a snippet.
const NEAR_LINES: usize = 3;
/// A line of more characters than this is cut.
const LONGEST_LINE: usize = 100;
/// How many characters of a cut line are shown.
const CUT_LENGTH: usize = 66;
/// How many of those stand before the label.
const CUT_LEAD: usize = 31;

/// The labelled lines of one diagnostic.
#[derive(Debug, Default)]
pub struct Excerpt {
    /// The lines of all the snippets, one snippet after another.
    text: String,
    snippets: Vec<Snippet>,
    labels: Vec<PlacedLabel>,
}

/// A run of lines from one file, which miette draws in one frame.
#[derive(Debug)]
struct Snippet {
    file_name: String,
    /// Where the lines are in the excerpt's text.
    range: Range<usize>,
    /// The number that the first line has in its file.
    first_line: usize,
    line_count: usize,
}

/// A label whose span is in the excerpt's text.
#[derive(Debug)]
struct PlacedLabel {
    label: LabeledSpan,
    /// Where the label starts in its file, for the heading of its snippet.
    position: Position,
}

/// A label whose span is still in its own file.
struct SourceLabel<'a> {
    location: &'a Location,
    /// The number of the line on which it starts.
    line: usize,
    text: Option<&'a str>,
    /// Whether it marks the fault itself, and not another place that has a part in it.
    is_primary: bool,
}

impl<'a> SourceLabel<'a> {
    fn new(location: &'a Location, text: Option<&'a str>, is_primary: bool) -> Self {
        Self {
            location,
            line: location.source.line_number(location.span.start()),
            text,
            is_primary,
        }
    }

    /// Whether a label that is sorted after this one belongs in the same snippet.
    fn is_near(&self, next: &Self) -> bool {
        Arc::ptr_eq(&self.location.source, &next.location.source)
            && next.line - self.line <= NEAR_LINES
    }
}

impl Excerpt {
    /// Copies the lines that the diagnostic points to. The snippet with the fault itself is first.
    pub fn new(fault: &Diagnostic) -> Self {
        let mut labels = vec![SourceLabel::new(
            &fault.location,
            fault.label.as_deref(),
            true,
        )];
        for other in &fault.others {
            let text = (!other.text.is_empty()).then_some(other.text.as_str());
            labels.push(SourceLabel::new(&other.location, text, false));
        }
        labels.sort_by_key(|label| {
            (
                label.location.source.name(),
                label.line,
                label.location.span,
            )
        });

        let mut groups: Vec<&[SourceLabel]> = labels.chunk_by(SourceLabel::is_near).collect();
        groups.sort_by_key(|group| !group.iter().any(|label| label.is_primary));

        let mut excerpt = Self::default();
        for group in groups {
            excerpt.add_snippet(group);
        }
        excerpt
    }

    /// The labels, with their spans in this excerpt.
    pub fn labels(&self) -> impl Iterator<Item = LabeledSpan> {
        self.labels.iter().map(|placed| placed.label.clone())
    }

    /// Copies the lines from the first of these labels to the last.
    fn add_snippet(&mut self, labels: &[SourceLabel]) {
        let first = &labels[0];
        let last = &labels[labels.len() - 1];
        let source = &first.location.source;

        let start = self.text.len();
        for number in first.line..=last.line {
            let line = source.line(number).unwrap_or_default();
            let on_line: Vec<_> = labels.iter().filter(|label| label.line == number).collect();
            self.add_line(source, line, &on_line);
        }
        self.snippets.push(Snippet {
            file_name: printable(source.name()).into_owned(),
            range: start..self.text.len(),
            first_line: first.line,
            line_count: last.line - first.line + 1,
        });
        // This keeps the labels of one snippet from touching the next.
        self.text.push('\n');
    }

    /// Copies one line, or the part of it around its main label, and places the labels in that part.
    fn add_line(&mut self, source: &Source, line: Span, labels: &[&SourceLabel]) {
        let primary = labels.iter().find(|label| label.is_primary);
        let focus = match primary.or(labels.first()) {
            Some(label) => label.location.span.start(),
            None => line.start(),
        };
        let shown = shown_part(source, line, focus);

        if shown.start() > line.start() {
            self.text.push('…');
        }
        for label in labels {
            if (shown.start()..=shown.end()).contains(&label.location.span.start()) {
                self.place_label(label, shown);
            }
        }
        self.text += &printable(source.slice(shown));
        // The space gives a label at the end of the line something to point at.
        self.text.push(' ');
        if shown.end() < line.end() {
            self.text.push('…');
        }
        self.text.push('\n');
    }

    /// Places a label in `shown`, the part of its line that is about to be added to the text.
    fn place_label(&mut self, label: &SourceLabel, shown: Span) {
        // A character that is made harmless may change its length in bytes.
        let offset_in_text = |offset_in_source: usize| {
            let before = Span::new(shown.start(), offset_in_source.min(shown.end()));
            self.text.len() + printable(label.location.source.slice(before)).len()
        };
        let start = offset_in_text(label.location.span.start());
        let mut end = offset_in_text(label.location.span.end());
        if label.location.span.start() == shown.end() {
            // miette drops an empty label at the end of the text, so it covers the space after it.
            end += 1;
        }

        let text = label.text.map(|text| printable(text).into_owned());
        let placed = if label.is_primary {
            LabeledSpan::new_primary_with_span(text, start..end)
        } else {
            LabeledSpan::new_with_span(text, start..end)
        };
        self.labels.push(PlacedLabel {
            label: placed,
            position: label.location.start(),
        });
    }

    /// The snippet that holds the whole of a range of the text.
    fn snippet_holding(&self, range: &Range<usize>) -> Option<&Snippet> {
        self.snippets
            .iter()
            .find(|snippet| snippet.range.start <= range.start && range.end <= snippet.range.end)
    }
}

/// The whole line if it is short, and otherwise the part around the offset `focus`.
fn shown_part(source: &Source, line: Span, focus: usize) -> Span {
    let text = source.slice(line);
    if text.chars().nth(LONGEST_LINE).is_none() {
        return line;
    }
    let before_focus = source.slice(Span::new(line.start(), focus));
    let start = match before_focus.char_indices().nth_back(CUT_LEAD - 1) {
        Some((offset, _)) => offset,
        None => 0,
    };
    let end = match text[start..].char_indices().nth(CUT_LENGTH) {
        Some((length, _)) => start + length,
        None => text.len(),
    };
    line.part(start..end)
}

impl SourceCode for Excerpt {
    /// miette calls this for two purposes. With lines of context it wants the text to draw, and
    /// gets a whole snippet. With none it wants a label's line and column for the heading.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let asked = span.offset()..span.offset() + span.len();
        // A span over two snippets is refused, which is how miette learns to draw them apart.
        let snippet = self
            .snippet_holding(&asked)
            .ok_or(MietteError::OutOfBounds)?;

        let mut range = snippet.range.clone();
        let mut line = snippet.first_line;
        let mut column = 1;
        let is_for_heading = lines_before == 0 && lines_after == 0;
        if is_for_heading
            && let Some(placed) = self
                .labels
                .iter()
                .find(|placed| placed.label.inner() == span)
        {
            range = asked;
            line = placed.position.line;
            column = placed.position.column;
        }

        // miette counts lines and columns from 0.
        Ok(Box::new(MietteSpanContents::new_named(
            snippet.file_name.clone(),
            &self.text.as_bytes()[range.clone()],
            range.into(),
            line - 1,
            column - 1,
            snippet.line_count,
        )))
    }
}
