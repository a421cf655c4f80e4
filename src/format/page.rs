//! Lines among lines: paragraphs, empty lines, indentation, comments and line ends.

use unicode_width::UnicodeWidthStr;

use super::Rewrite;
use super::columns::{Layout, Widths};
use crate::limits::LINE_BYTES;

const INDENT: &str = "  ";
/// A longer run of entries is lined up this many at a time, which keeps memory flat.
const MOST_ROWS: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Comment,
    Header,
    Open,
    Close,
    Other,
}

/// A line that waits for the rest of its paragraph.
struct Held {
    old: String,
    kind: Kind,
    indent: &'static str,
    layout: Layout,
    comment: Option<String>,
}

#[derive(Default)]
pub struct Page {
    paragraph: Vec<Held>,
    /// How many lines of the paragraph have columns.
    rows: usize,
    /// The first of the empty lines just met. It waits, since it may turn out to be needless.
    empty: Option<String>,
    in_block: bool,
    /// The last line that was written, unless an empty line follows it.
    above: Option<Kind>,
    line_end: Option<&'static str>,
    done: Vec<Rewrite>,
}

impl Page {
    pub fn add_empty(&mut self, old: &str) {
        self.write(self.paragraph.len());
        if let Some(old) = self.empty.replace(old.into()) {
            self.done.push(Rewrite {
                old,
                new: String::new(),
            });
        }
    }

    pub fn add(&mut self, old: &str, kind: Kind, layout: Layout, comment: Option<&str>) {
        if let Some(empty) = self.empty.take() {
            self.separate(empty, kind != Kind::Close);
        }
        let is_row = matches!(layout, Layout::Cells(_));
        match kind {
            Kind::Header => {
                // Comments just above a header go with it.
                let last = self
                    .paragraph
                    .iter()
                    .rposition(|held| held.kind != Kind::Comment);
                self.write(last.map_or(0, |last| last + 1));
                self.separate(String::new(), true);
            }
            Kind::Open | Kind::Close => self.write(self.paragraph.len()),
            _ if is_row && self.rows == MOST_ROWS => self.write(self.paragraph.len()),
            _ => {}
        }
        self.in_block &= kind != Kind::Close;
        let indent = if self.in_block { INDENT } else { "" };
        self.in_block |= kind == Kind::Open;
        self.rows += usize::from(is_row);
        let comment = comment.map(String::from);
        self.paragraph.push(Held {
            old: old.into(),
            kind,
            indent,
            layout,
            comment,
        });
        if kind == Kind::Close {
            self.write(self.paragraph.len());
        }
    }

    pub fn finish(&mut self) {
        self.write(self.paragraph.len());
        if let Some(empty) = self.empty.take() {
            self.separate(empty, false);
        }
    }

    pub fn take_rewrites(&mut self) -> Vec<Rewrite> {
        std::mem::take(&mut self.done)
    }

    /// Puts an empty line in place of `old`, if one is wanted and can stand here.
    fn separate(&mut self, old: String, wanted: bool) {
        let wanted = wanted && self.above.is_some_and(|above| above != Kind::Open);
        // It ends as the line above does, since an LF would join that line's CR.
        let new = self.line_end.filter(|_| wanted).unwrap_or_default();
        if wanted {
            self.above = None;
        }
        if wanted || !old.is_empty() {
            self.done.push(Rewrite {
                old,
                new: new.into(),
            });
        }
    }

    /// Writes the first `count` lines of the paragraph, which hold all its rows.
    fn write(&mut self, count: usize) {
        let lines: Vec<Held> = self.paragraph.drain(..count).collect();
        self.rows = 0;
        let widths = Widths::of(lines.iter().filter_map(|held| match &held.layout {
            Layout::Cells(cells) => Some(cells),
            Layout::Plain(_) => None,
        }));
        let texts: Vec<String> = lines
            .iter()
            .map(|held| widths.write(&held.layout))
            .collect();
        let is_row = |held: &Held| matches!(held.layout, Layout::Cells(_));
        let remarked = lines
            .iter()
            .zip(&texts)
            .filter(|(held, _)| is_row(held) && held.comment.is_some());
        let comment_column = remarked.map(|(_, text)| text.width()).max().unwrap_or(0);

        for (held, text) in lines.into_iter().zip(texts) {
            let mut new = [held.indent, &text].concat();
            if let Some(comment) = &held.comment {
                let gap = match held.kind {
                    Kind::Comment => 0,
                    _ if is_row(&held) => comment_column.saturating_sub(text.width()) + 2,
                    _ => 2,
                };
                new.extend(std::iter::repeat_n(' ', gap));
                new.push_str(comment);
            }
            if new.len() > LINE_BYTES {
                new = held.old.trim_end_matches(['\r', '\n']).into();
            }
            let own_end = ["\r\n", "\n", "\r"]
                .into_iter()
                .find(|end| held.old.ends_with(end));
            self.line_end = own_end.or(self.line_end);
            new.push_str(self.line_end.unwrap_or("\n"));
            self.above = Some(held.kind);
            self.done.push(Rewrite { old: held.old, new });
        }
    }
}
