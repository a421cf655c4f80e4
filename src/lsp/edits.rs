//! Changes that the server offers: quick fixes, and the tidy form of a file.

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, Position, Range, TextEdit, WorkspaceEdit,
};

use super::document::Document;
use super::{faults, text};
use crate::format::{Rewrite, Tidier};
use crate::text::clip;

/// The fixes of all the faults on the lines asked about, so that the cursor need not be on one.
pub fn quick_fixes(document: &Document, params: &CodeActionParams) -> Vec<CodeAction> {
    let is_wanted = |kinds: &Vec<CodeActionKind>| kinds.contains(&CodeActionKind::QUICKFIX);
    if !params.context.only.as_ref().is_none_or(is_wanted) {
        return Vec::new();
    }
    let lines = params.range.start.line..=params.range.end.line;
    let mut actions = Vec::new();
    for placed in document.parts_in(params.range) {
        for fault in placed
            .part
            .faults
            .iter()
            .filter(|fault| document.context.holds(&fault.location))
        {
            let source = &fault.location.source;
            let line = placed
                .position(text::position(source, fault.location.span.start()))
                .line;
            let Some(fix) = fault.fix.as_ref().filter(|_| lines.contains(&line)) else {
                continue;
            };
            let title = match (clip(source.slice(fix.span)), clip(&fix.text)) {
                (old, new) if new.is_empty() => format!("Remove `{old}`"),
                (old, new) if old.is_empty() => format!("Add `{new}`"),
                (old, new) => format!("Change `{old}` to `{new}`"),
            };
            let edit = TextEdit::new(
                placed.range(text::range(source, fix.span)),
                fix.text.clone(),
            );
            actions.push(CodeAction {
                title,
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![faults::convert(document, placed, fault)]),
                edit: Some(WorkspaceEdit::new(
                    [(document.uri.clone(), vec![edit])].into(),
                )),
                is_preferred: Some(true),
                ..CodeAction::default()
            });
        }
    }
    actions
}

/// An edit for each line that `scoresheet fmt` would change, or why it would change none.
pub fn tidy(document: &Document) -> Result<Vec<TextEdit>, String> {
    let context = &document.context;
    let refusal = |error| format!("This file is not tidied: {error}");
    let format = Some(context.format);
    // A mark that the editor has left in the text stays there.
    let body = document
        .text
        .strip_prefix('\u{FEFF}')
        .unwrap_or(&document.text);
    let mut at = Position::new(0, u32::from(body.len() < document.text.len()));
    let mut tidier =
        Tidier::new(&context.engine, &context.path, format, body.as_bytes()).map_err(refusal)?;
    let mut edits = Vec::new();
    while let Some(step) = tidier.next_step().map_err(refusal)? {
        if let Some(fault) = step.faults.first() {
            let line = fault.location.start().line;
            return Err(format!(
                "This file is not tidied, since line {line} cannot be read"
            ));
        }
        for Rewrite { old, new } in step.rewrites {
            let end = if old.ends_with(['\r', '\n']) {
                Position::new(at.line + 1, 0)
            } else {
                Position::new(at.line, at.character + text::columns(&old))
            };
            if old != new {
                edits.push(TextEdit::new(Range::new(at, end), new));
            }
            at = end;
        }
    }
    Ok(edits)
}
