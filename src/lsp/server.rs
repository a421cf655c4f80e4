//! The server's side of the conversation: its start and end, the open files, and which method
//! answers which message. What it has to say is queued, and the caller sends it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{
    DidChangeTextDocument, DidChangeWatchedFiles, DidCloseTextDocument, DidOpenTextDocument,
    DidSaveTextDocument, Initialized, Notification as _, PublishDiagnostics, ShowMessage,
};
use lsp_types::request::{
    ApplyWorkspaceEdit, CodeActionRequest, Completion, DocumentSymbolRequest, ExecuteCommand,
    Formatting, GotoDefinition, HoverRequest, Initialize, InlayHintRefreshRequest,
    InlayHintRequest, RegisterCapability, Request as _, Shutdown,
};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    DocumentFormattingParams, MessageType, PublishDiagnosticsParams, ShowMessageParams,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::abilities::{APPLY_FIX, ClientAbilities};
use super::answers::OpenDocument;
use super::table_copies::TableCopies;
use super::uri::path_of;
use crate::ast::Format;
use crate::editor::Document;
use crate::engine::Options;
use crate::files::DiskFiles;
use crate::syntax::format_of;

pub struct Server {
    stage: Stage,
    client: ClientAbilities,
    options: Options,
    /// The open files, by the text of their addresses.
    documents: HashMap<String, OpenDocument>,
    table_copies: TableCopies,
    outgoing: Vec<Message>,
    /// How many requests the server has made, which gives each an id of its own.
    requests_made: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The editor has not yet sent `initialize`.
    Starting,
    Running,
    /// The editor has sent `shutdown`, so only `exit` is left.
    ShutDown,
}

impl Server {
    pub fn new(options: Options) -> Self {
        Self {
            stage: Stage::Starting,
            client: ClientAbilities::default(),
            options,
            documents: HashMap::new(),
            table_copies: TableCopies::default(),
            outgoing: Vec::new(),
            requests_made: 0,
        }
    }

    pub fn has_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    /// The messages that are waiting to be sent, in order.
    pub fn take_outgoing(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outgoing)
    }

    /// Queues the response to a request, ahead of any notice that the request gives rise to.
    pub fn answer(&mut self, request: Request) {
        let invalid = |reason| refusal(&request, ErrorCode::InvalidRequest, reason);
        let place_in_queue = self.outgoing.len();
        let response = match (self.stage, request.method.as_str()) {
            (Stage::Starting, Initialize::METHOD) => {
                self.stage = Stage::Running;
                self.client = ClientAbilities::read(&request.params);
                Response::new_ok(request.id, self.client.server_abilities())
            }
            (Stage::Starting, _) => {
                let reason = "send `initialize` first";
                refusal(&request, ErrorCode::ServerNotInitialized, reason)
            }
            (Stage::ShutDown, _) => invalid("the server has shut down"),
            (Stage::Running, Initialize::METHOD) => invalid("the server has started already"),
            (Stage::Running, Shutdown::METHOD) => {
                self.stage = Stage::ShutDown;
                Response::new_ok(request.id, ())
            }
            (Stage::Running, ExecuteCommand::METHOD) => self.execute(&request),
            (Stage::Running, _) => self.answer_about_document(&request),
        };
        self.outgoing.insert(place_in_queue, response.into());
    }

    /// The only command is a quick fix, whose one argument is its edit.
    fn execute(&mut self, request: &Request) -> Response {
        let edit = &request.params["arguments"][0];
        if request.params["command"] != APPLY_FIX || !edit.is_object() {
            return refusal(request, ErrorCode::InvalidParams, "no such command");
        }
        self.ask_client(ApplyWorkspaceEdit::METHOD, json!({ "edit": edit }));
        Response::new_ok(request.id.clone(), ())
    }

    fn answer_about_document(&mut self, request: &Request) -> Response {
        let uri = request.params["textDocument"]["uri"].as_str();
        let open = uri.and_then(|uri| self.documents.get(uri));
        match request.method.as_str() {
            InlayHintRequest::METHOD => respond(request, open, OpenDocument::hints),
            Completion::METHOD => respond(request, open, OpenDocument::completions),
            CodeActionRequest::METHOD => respond(request, open, OpenDocument::code_actions),
            DocumentSymbolRequest::METHOD => respond(request, open, OpenDocument::symbols),
            HoverRequest::METHOD => respond(request, open, OpenDocument::hover),
            GotoDefinition::METHOD => respond(request, open, |open, params| {
                open.definition(params, &mut self.table_copies)
            }),
            Formatting::METHOD => {
                respond(
                    request,
                    open,
                    |open, _: DocumentFormattingParams| match open.formatting() {
                        Ok(edits) => Some(edits),
                        Err(reason) => {
                            self.outgoing.push(tell_user(reason));
                            None
                        }
                    },
                )
            }
            _ => refusal(request, ErrorCode::MethodNotFound, "no such method"),
        }
    }

    /// Acts on a notification. Nobody waits for an answer, so a malformed one is passed over.
    pub fn take_notice(&mut self, Notification { method, params }: Notification) {
        if self.stage != Stage::Running {
            return;
        }
        match method.as_str() {
            Initialized::METHOD if self.client.watches_files => self.watch_tables(),
            DidOpenTextDocument::METHOD => self.act_on(params, Self::open),
            DidChangeTextDocument::METHOD => self.act_on(params, Self::change),
            DidCloseTextDocument::METHOD => self.act_on(params, Self::close),
            // Some editors watch no files, so any save is taken as a sign that a table has changed.
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => self.reload_tables(),
            _ => {}
        }
    }

    fn act_on<P: DeserializeOwned>(&mut self, params: Value, action: fn(&mut Self, P)) {
        if let Ok(params) = serde_json::from_value(params) {
            action(self, params);
        }
    }

    fn watch_tables(&mut self) {
        let registration = json!({
            "id": "tables",
            "method": DidChangeWatchedFiles::METHOD,
            "registerOptions": { "watchers": [{ "globPattern": "**/*.{game,toml,txt,csv,tsv,quackle_alphabet}" }] },
        });
        let params = json!({ "registrations": [registration] });
        self.ask_client(RegisterCapability::METHOD, params);
    }

    fn open(&mut self, params: DidOpenTextDocumentParams) {
        let item = params.text_document;
        let path = path_of(&item.uri).unwrap_or_else(|| PathBuf::from("untitled"));
        let mut options = self.options.clone();
        // The editor's word for the language counts only where no flag or extension gives a format.
        if item.language_id == "gcg" && format_of(&path).is_none() {
            options.format.get_or_insert(Format::Gcg);
        }
        let text = Arc::from(item.text.as_str());
        let Some(mut document) = Document::open(Arc::new(DiskFiles), &options, &path, item.text)
        else {
            return;
        };
        let others = self.documents.values().map(|other| &other.document);
        document.see_open_files(others.map(|other| (other.path(), Some(other.text().into()))));
        let open = OpenDocument {
            uri: item.uri,
            version: item.version,
            client: self.client,
            document,
        };
        self.outgoing.push(publish(open.diagnostics()));
        self.documents.insert(open.uri.as_str().into(), open);
        self.tell_neighbours(&path, Some(text));
    }

    fn change(&mut self, params: DidChangeTextDocumentParams) {
        if let Some(open) = self.documents.get_mut(params.text_document.uri.as_str()) {
            open.change(params);
            self.outgoing.push(publish(open.diagnostics()));
            let path = open.document.path().to_owned();
            let text = open.document.text().into();
            self.tell_neighbours(&path, Some(text));
        }
    }

    fn close(&mut self, params: DidCloseTextDocumentParams) {
        if let Some(closed) = self.documents.remove(params.text_document.uri.as_str()) {
            let nothing = PublishDiagnosticsParams::new(closed.uri, Vec::new(), None);
            self.outgoing.push(publish(nothing));
            self.tell_neighbours(closed.document.path(), None);
        }
    }

    /// Shows a file's new text, or that it is closed, to the documents that may share its season.
    fn tell_neighbours(&mut self, path: &Path, text: Option<Arc<str>>) {
        let mut has_changed_any = false;
        for open in self.documents.values_mut() {
            if open.document.see_open_files([(path, text.clone())]) {
                self.outgoing.push(publish(open.diagnostics()));
                has_changed_any = true;
            }
        }
        if has_changed_any {
            self.refresh_hints();
        }
    }

    fn reload_tables(&mut self) {
        for open in self.documents.values_mut() {
            open.document.reload_tables();
            self.outgoing.push(publish(open.diagnostics()));
        }
        self.refresh_hints();
    }

    fn refresh_hints(&mut self) {
        if self.client.refreshes_hints {
            self.ask_client(InlayHintRefreshRequest::METHOD, Value::Null);
        }
    }

    fn ask_client(&mut self, method: &str, params: Value) {
        self.requests_made = self.requests_made.wrapping_add(1);
        let request = Request::new(self.requests_made.into(), method.into(), params);
        self.outgoing.push(request.into());
    }
}

/// The response that `answer` gives to a request. It is null for a file that is not open.
fn respond<P: DeserializeOwned, R: Serialize>(
    request: &Request,
    open: Option<&OpenDocument>,
    answer: impl FnOnce(&OpenDocument, P) -> R,
) -> Response {
    match P::deserialize(&request.params) {
        Ok(params) => Response::new_ok(request.id.clone(), open.map(|open| answer(open, params))),
        Err(error) => refusal(request, ErrorCode::InvalidParams, &error.to_string()),
    }
}

fn refusal(request: &Request, code: ErrorCode, reason: &str) -> Response {
    Response::new_err(request.id.clone(), code as i32, reason.into())
}

fn publish(diagnostics: PublishDiagnosticsParams) -> Message {
    Notification::new(PublishDiagnostics::METHOD.into(), diagnostics).into()
}

fn tell_user(message: String) -> Message {
    let typ = MessageType::INFO;
    let params = ShowMessageParams { typ, message };
    Notification::new(ShowMessage::METHOD.into(), params).into()
}
