//! What the editor and the server tell each other that they can do.
//!
//! An editor may only be sent the forms of answer that it has asked for, so each newer form has a
//! plainer one to fall back on.

use lsp_types::{MarkupKind, SymbolKind, TextDocumentSyncKind};
use serde_json::{Value, json};

/// The command that carries a quick fix to an editor which takes no edits in a code action.
pub const APPLY_FIX: &str = "scoresheet.applyFix";

/// What the editor has said that it can do.
#[derive(Clone, Copy, Default)]
pub struct ClientAbilities {
    shows_markdown: bool,
    /// It can show the other places that a diagnostic speaks of.
    pub shows_related_places: bool,
    /// It takes symbols as an outline, and not as a flat list of locations.
    pub takes_outline: bool,
    knows_event_symbols: bool,
    pub takes_fixes_as: FixForm,
    pub watches_files: bool,
    pub refreshes_hints: bool,
}

/// The form in which a quick fix can reach the editor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FixForm {
    /// A code action that holds its own edit.
    Action,
    /// A command. When the user picks it, the server asks the editor to make the edit.
    Command,
    #[default]
    Nothing,
}

impl ClientAbilities {
    /// Picks the few that matter out of the JSON, so that an odd one elsewhere does no harm.
    pub fn read(initialize_params: &Value) -> Self {
        let workspace = &initialize_params["capabilities"]["workspace"];
        let document = &initialize_params["capabilities"]["textDocument"];
        let symbols = &document["documentSymbol"];
        let takes_fixes_as = if document["codeAction"]["codeActionLiteralSupport"].is_object() {
            FixForm::Action
        } else if workspace["applyEdit"] == true {
            FixForm::Command
        } else {
            FixForm::Nothing
        };
        Self {
            shows_markdown: lists(&document["hover"]["contentFormat"], json!("markdown")),
            shows_related_places: document["publishDiagnostics"]["relatedInformation"] == true,
            takes_outline: symbols["hierarchicalDocumentSymbolSupport"] == true,
            knows_event_symbols: lists(
                &symbols["symbolKind"]["valueSet"],
                json!(SymbolKind::EVENT),
            ),
            takes_fixes_as,
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            refreshes_hints: workspace["inlayHint"]["refreshSupport"] == true,
        }
    }

    pub fn hover_markup(self) -> MarkupKind {
        if self.shows_markdown {
            MarkupKind::Markdown
        } else {
            MarkupKind::PlainText
        }
    }

    /// The kind of symbol that a game is shown as. Every editor knows modules.
    pub fn game_symbol(self) -> SymbolKind {
        if self.knows_event_symbols {
            SymbolKind::EVENT
        } else {
            SymbolKind::MODULE
        }
    }

    /// The server's answer to `initialize`.
    pub fn server_abilities(self) -> Value {
        let mut abilities = json!({
            "textDocumentSync": {
                "openClose": true,
                "change": TextDocumentSyncKind::INCREMENTAL,
                "save": true,
            },
            "completionProvider": {},
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentSymbolProvider": true,
            "hoverProvider": true,
            "inlayHintProvider": true,
        });
        match self.takes_fixes_as {
            FixForm::Action => {
                abilities["codeActionProvider"] = json!({ "codeActionKinds": ["quickfix"] });
            }
            FixForm::Command => {
                abilities["codeActionProvider"] = json!(true);
                abilities["executeCommandProvider"] = json!({ "commands": [APPLY_FIX] });
            }
            FixForm::Nothing => {}
        }
        json!({
            "serverInfo": { "name": "scoresheet", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": abilities,
        })
    }
}

fn lists(list: &Value, item: Value) -> bool {
    list.as_array().is_some_and(|items| items.contains(&item))
}
