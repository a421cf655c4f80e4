//! A code's section of the manual, as paragraphs and examples.

use serde::Serialize;

use crate::app::{Answer, reply};
use crate::explain::{ExplanationLine, explanation, find_code};

#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "camelCase")]
enum Block {
    Prose(&'static str),
    Example(String),
}

pub fn of(code_name: &str) -> Answer {
    let code = find_code(code_name).map_err(|unknown| unknown.to_string())?;
    let mut blocks = Vec::new();
    // An empty line is kept only between two lines of an example.
    let mut line_ends = String::new();
    for line in explanation(code) {
        line_ends.push('\n');
        match (line, blocks.last_mut()) {
            (ExplanationLine::Empty, _) => continue,
            (ExplanationLine::Prose(text), _) => blocks.push(Block::Prose(text)),
            (ExplanationLine::Example(text), Some(Block::Example(above))) => {
                above.push_str(&line_ends);
                above.push_str(text);
            }
            (ExplanationLine::Example(text), _) => blocks.push(Block::Example(text.into())),
        }
        line_ends.clear();
    }
    reply(blocks)
}
