//! Answers each question about an open file, by asking the library and converting the types.

use lsp_types as lsp;
use serde_json::{Value, json};

use super::abilities::{APPLY_FIX, ClientAbilities, FixForm};
use super::table_copies::TableCopies;
use super::uri::uri_of;
use crate::editor::{
    Completion, CompletionKind, Diagnostic, Document, Edit, Hint, Hover, NamedTable, OutlineGame,
    Position, QuickFix, Range, Related,
};
use crate::text::printable;

/// A document, with what the protocol knows it by.
pub struct OpenDocument {
    pub uri: lsp::Uri,
    pub version: i32,
    pub document: Document,
    pub client: ClientAbilities,
}

impl OpenDocument {
    pub fn change(&mut self, params: lsp::DidChangeTextDocumentParams) {
        let mut edits = Vec::new();
        for change in params.content_changes {
            let text = change.text;
            match change.range.map(read_range) {
                Some(range) => edits.push(Edit { range, text }),
                None => {
                    edits.clear();
                    self.document.set_text(text);
                }
            }
        }
        if !edits.is_empty() {
            self.document.edit(&edits);
        }
        self.version = params.text_document.version;
    }

    pub fn diagnostics(&self) -> lsp::PublishDiagnosticsParams {
        let found = self.document.diagnostics().into_iter();
        lsp::PublishDiagnosticsParams {
            uri: self.uri.clone(),
            diagnostics: found.map(|found| self.diagnostic(found)).collect(),
            version: Some(self.version),
        }
    }

    pub fn hints(&self, params: lsp::InlayHintParams) -> Vec<lsp::InlayHint> {
        let hints = self.document.hints(read_range(params.range));
        hints.into_iter().map(inlay_hint).collect()
    }

    pub fn hover(&self, params: lsp::TextDocumentPositionParams) -> Option<lsp::Hover> {
        let Hover { range: place, text } = self.document.hover(read_position(params.position))?;
        let kind = self.client.hover_markup();
        let value = match kind {
            lsp::MarkupKind::Markdown => fenced(&text),
            lsp::MarkupKind::PlainText => text,
        };
        Some(lsp::Hover {
            contents: lsp::HoverContents::Markup(lsp::MarkupContent { kind, value }),
            range: Some(range(place)),
        })
    }

    pub fn completions(&self, params: lsp::CompletionParams) -> Vec<lsp::CompletionItem> {
        let cursor = read_position(params.text_document_position.position);
        let completions = self.document.completions(cursor);
        completions.into_iter().map(completion_item).collect()
    }

    /// The file of the table on the cursor's line. A line names one at most, so any column will do.
    pub fn definition(
        &self,
        params: lsp::TextDocumentPositionParams,
        copies: &mut TableCopies,
    ) -> Option<lsp::Location> {
        let path = match self.document.table_on_line(params.position.line)? {
            NamedTable::File(path) => path,
            NamedTable::BuiltIn(table) => copies.write(&table).ok()?,
        };
        Some(lsp::Location::new(uri_of(&path)?, lsp::Range::default()))
    }

    pub fn code_actions(&self, params: lsp::CodeActionParams) -> Vec<lsp::CodeActionOrCommand> {
        if let Some(wanted) = &params.context.only
            && !wanted.contains(&lsp::CodeActionKind::QUICKFIX)
        {
            return Vec::new();
        }
        let fixes = self.document.quick_fixes(read_range(params.range));
        fixes
            .into_iter()
            .filter_map(|fix| self.offer(fix))
            .collect()
    }

    pub fn symbols(&self, _: lsp::DocumentSymbolParams) -> Vec<Value> {
        let games = self.document.outline().into_iter();
        games.map(|game| self.symbol(game)).collect()
    }

    /// The edits that tidy the file, or the reason why it is left as it is.
    pub fn formatting(&self) -> Result<Vec<lsp::TextEdit>, String> {
        Ok(self.document.tidy()?.into_iter().map(text_edit).collect())
    }

    /// A quick fix in the form that the editor takes, if it takes any.
    fn offer(&self, fix: QuickFix) -> Option<lsp::CodeActionOrCommand> {
        let changes = [(self.uri.clone(), vec![text_edit(fix.edit)])];
        let edit = lsp::WorkspaceEdit::new(changes.into());
        match self.client.takes_fixes_as {
            FixForm::Action => {
                let action = lsp::CodeAction {
                    title: fix.title,
                    kind: Some(lsp::CodeActionKind::QUICKFIX),
                    diagnostics: Some(vec![self.diagnostic(fix.diagnostic)]),
                    edit: Some(edit),
                    is_preferred: Some(true),
                    ..Default::default()
                };
                Some(action.into())
            }
            FixForm::Command => {
                let arguments = Some(vec![json!(edit)]);
                Some(lsp::Command::new(fix.title, APPLY_FIX.into(), arguments).into())
            }
            FixForm::Nothing => None,
        }
    }

    /// The symbols of lsp-types cannot be made without a deprecated field, so this is JSON.
    fn symbol(&self, game: OutlineGame) -> Value {
        let mut symbol = json!({ "name": game.name, "kind": self.client.game_symbol() });
        if self.client.takes_outline {
            symbol["detail"] = json!(game.detail);
            symbol["range"] = json!(range(game.range));
            symbol["selectionRange"] = json!(range(game.first_line));
        } else {
            symbol["location"] = json!(lsp::Location::new(self.uri.clone(), range(game.range)));
        }
        symbol
    }

    fn diagnostic(&self, found: Diagnostic) -> lsp::Diagnostic {
        let severity = if found.is_error {
            lsp::DiagnosticSeverity::ERROR
        } else {
            lsp::DiagnosticSeverity::WARNING
        };
        let mut related = Vec::new();
        let mut message = found.message;
        for place in found.related {
            if self.client.shows_related_places {
                related.extend(self.related_information(place));
            } else {
                message += &in_words(&place);
            }
        }
        lsp::Diagnostic {
            range: range(found.range),
            severity: Some(severity),
            code: Some(lsp::NumberOrString::String(found.code.into())),
            source: Some("scoresheet".into()),
            message,
            related_information: (!related.is_empty()).then_some(related),
            ..Default::default()
        }
    }

    fn related_information(&self, place: Related) -> Option<lsp::DiagnosticRelatedInformation> {
        let uri = match &place.file {
            Some(path) => uri_of(path)?,
            None => self.uri.clone(),
        };
        Some(lsp::DiagnosticRelatedInformation {
            location: lsp::Location::new(uri, range(place.range)),
            message: place.message,
        })
    }
}

fn inlay_hint(hint: Hint) -> lsp::InlayHint {
    lsp::InlayHint {
        position: position(hint.position),
        label: hint.label.into(),
        padding_left: Some(true),
        padding_right: None,
        kind: None,
        text_edits: None,
        tooltip: None,
        data: None,
    }
}

fn completion_item(completion: Completion) -> lsp::CompletionItem {
    let kind = match completion.kind {
        CompletionKind::Keyword => lsp::CompletionItemKind::KEYWORD,
        CompletionKind::Table => lsp::CompletionItemKind::MODULE,
        CompletionKind::Player => lsp::CompletionItemKind::VARIABLE,
    };
    let edit = lsp::TextEdit::new(range(completion.range), completion.label.clone());
    lsp::CompletionItem {
        label: completion.label,
        kind: Some(kind),
        detail: completion.example.map(String::from),
        text_edit: Some(edit.into()),
        ..Default::default()
    }
}

/// A related place as a line of the message, for an editor that cannot link to it.
fn in_words(place: &Related) -> String {
    let line = place.range.start.line + 1;
    match &place.file {
        Some(path) => {
            let path = path.to_string_lossy();
            format!("\n{}:{line}: {}", printable(&path), place.message)
        }
        None => format!("\nline {line}: {}", place.message),
    }
}

/// Puts text in a Markdown fence that nothing inside can close. There a player's name stays text,
/// and a board keeps its columns.
fn fenced(text: &str) -> String {
    let backtick_runs = text.split(|character| character != '`');
    let longest_run = backtick_runs.map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}

fn text_edit(edit: Edit) -> lsp::TextEdit {
    lsp::TextEdit::new(range(edit.range), edit.text)
}

fn position(position: Position) -> lsp::Position {
    lsp::Position::new(position.line, position.column)
}

fn range(range: Range) -> lsp::Range {
    lsp::Range::new(position(range.start), position(range.end))
}

fn read_position(position: lsp::Position) -> Position {
    Position::new(position.line, position.character)
}

fn read_range(range: lsp::Range) -> Range {
    Range::new(read_position(range.start), read_position(range.end))
}
