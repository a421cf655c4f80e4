//! Recognises a file of JSON, whose numbers would otherwise be scored as balls.
//!
//! A list of numbers on one line is left alone, since that is a way to write a game's balls.

use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic};
use crate::source::{Source, Span, line_length};
use crate::syntax::GameText;

/// Whether a text opens as JSON does: with brackets and then a quoted key or string.
pub fn is_json(start: &[u8]) -> bool {
    let text = start.trim_ascii_start();
    if !text.starts_with(b"{") && !text.starts_with(b"[") {
        return false;
    }
    let is_opening = |byte: &&u8| matches!(byte, b'{' | b'[') || byte.is_ascii_whitespace();
    let is_lone_bracket = text[..line_length(text)].trim_ascii_end() == b"[";
    is_lone_bracket || text.iter().find(|byte| !is_opening(byte)) == Some(&b'"')
}

/// The refusal of the file called `name`, which points at the first bracket of its `start`.
pub fn refused(name: Arc<str>, start: &[u8]) -> GameText {
    let bracket = start.len() - start.trim_ascii_start().len();
    let shown = &start[..bracket + line_length(&start[bracket..])];
    let source = Source::new(name, String::from_utf8_lossy(shown).into(), 1);
    let location = source.at(Span::new(bracket, bracket + 1));
    let message = "this file is JSON, which is not read";
    let help = "export the games as CSV, with a header such as `Name,Game 1,Game 2`";
    GameText::Refused(Diagnostic::new(Code::BadLine, location, message).help(help))
}
