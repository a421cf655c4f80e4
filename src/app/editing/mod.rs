//! What the page's editor asks: colours, scores, problems, hovers, completions and tidying.

mod explanation;
mod problems;
#[cfg(test)]
mod tests;

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Answer, Workspace, reply};
use crate::ast::Format;
use crate::editor::{CompletionKind, Edit, Range};
use crate::syntax::format_of;

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "camelCase")]
pub enum Request {
    /// The colours and scores of the lines that are in view.
    Decorations {
        from: usize,
        to: usize,
    },
    Problems,
    Explanation {
        code: String,
    },
    Hover {
        at: usize,
    },
    Completions {
        at: usize,
    },
    Tidy,
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    match request {
        Request::Decorations { from, to } => decorations(workspace, from, to),
        Request::Problems => problems::list(workspace),
        Request::Explanation { code } => explanation::of(&code),
        Request::Hover { at } => hover(workspace, at),
        Request::Completions { at } => completions(workspace, at),
        Request::Tidy => tidy(workspace),
    }
}

fn decorations(workspace: &Workspace, from: usize, to: usize) -> Answer {
    let in_view = Range::new(workspace.position(from), workspace.position(to));
    let document = workspace.document()?;
    let mut colours = Vec::new();
    for piece in document.colours(in_view) {
        let place = workspace.offsets(piece.range);
        colours.push(json!({ "from": place.start, "to": place.end, "role": piece.role }));
    }
    let mut scores = Vec::new();
    for hint in document.hints(in_view) {
        scores.push(json!({ "at": workspace.offset(hint.position), "label": hint.label }));
    }
    Ok(json!({ "colours": colours, "scores": scores }))
}

fn hover(workspace: &Workspace, at: usize) -> Answer {
    let position = workspace.position(at);
    let Some(hover) = workspace.document()?.hover(position) else {
        return Ok(Value::Null);
    };
    let place = workspace.offsets(hover.range);
    Ok(json!({ "from": place.start, "to": place.end, "text": hover.text }))
}

fn completions(workspace: &Workspace, at: usize) -> Answer {
    let position = workspace.position(at);
    let completions = workspace.document()?.completions(position);
    let mut offers = Vec::new();
    for completion in completions {
        let kind = match completion.kind {
            CompletionKind::Keyword => "keyword",
            CompletionKind::Table => "table",
            CompletionKind::Player => "player",
        };
        let change = workspace.change(Edit {
            range: completion.range,
            text: completion.label,
        });
        offers.push(json!({ "change": change, "kind": kind, "example": completion.example }));
    }
    reply(offers)
}

fn tidy(workspace: &Workspace) -> Answer {
    // The library's own refusal advises a command, which the page does not have.
    if format_of(Path::new(&workspace.open().name)) == Some(Format::Gcg) {
        return Err("Only .game files are tidied, and this is a GCG file".into());
    }
    let edits = workspace.document()?.tidy()?;
    reply(workspace.changes(edits))
}
