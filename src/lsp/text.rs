//! The protocol's positions, which count lines from 0 and columns in UTF-16, and its addresses.

use std::path::{Path, PathBuf};

use lsp_types::{Position, Range, Uri};
use url::Url;

use crate::source::{Source, Span, line_end, lines};

pub fn columns(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// The offset of a column in the first line of `text`, or of that line's end.
pub fn offset_in_line(text: &str, column: u32) -> usize {
    let (end, mut passed) = (line_end(text.as_bytes()).0, 0);
    let mut characters = text.char_indices().take_while(|(at, _)| *at < end);
    let reached = characters.find(|(_, c)| {
        passed += c.len_utf16();
        passed > column as usize
    });
    reached.map_or(end, |(at, _)| at)
}

/// Always between two characters of `text`, wherever the position points.
pub fn offset(text: &str, position: Position) -> usize {
    let start: usize = lines(text).take(position.line as usize).map(str::len).sum();
    start + offset_in_line(text.get(start..).unwrap_or_default(), position.character)
}

pub fn position(source: &Source, offset: usize) -> Position {
    let line = source.line_number(offset);
    let start = source.line(line).map_or(offset, Span::start);
    Position::new(
        line.saturating_sub(1) as u32,
        columns(source.slice(Span::new(start, offset))),
    )
}

pub fn range(source: &Source, span: Span) -> Range {
    Range::new(position(source, span.start()), position(source, span.end()))
}

pub fn path_of(uri: &Uri) -> Option<PathBuf> {
    Url::parse(uri.as_str())
        .ok()
        .filter(|url| url.scheme() == "file")?
        .to_file_path()
        .ok()
}

/// The address of a file that exists.
pub fn uri_of(path: &Path) -> Option<Uri> {
    let url = Url::from_file_path(path.canonicalize().ok()?).ok()?;
    // Browsers allow these in a path, but the protocol does not.
    let escapes = [('[', "%5B"), (']', "%5D"), ('|', "%7C"), ('^', "%5E")];
    escapes
        .iter()
        .fold(String::from(url), |url, (c, code)| url.replace(*c, code))
        .parse()
        .ok()
}
