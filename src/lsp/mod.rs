//! The language server. It answers one message at a time, from scores that are kept game by game.

mod complete;
mod definition;
mod document;
mod edits;
mod faults;
mod hints;
mod hover;
mod outline;
mod part;
mod salvage;
mod text;
mod wire;

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use definition::Copies;
use document::Document;
use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::notification::{
    DidChangeTextDocument, DidChangeWatchedFiles, DidCloseTextDocument, DidOpenTextDocument,
    DidSaveTextDocument, Exit, Initialized, Notification as _, PublishDiagnostics, ShowMessage,
};
use lsp_types::request::{
    CodeActionRequest, Completion, DocumentSymbolRequest, Formatting, GotoDefinition, HoverRequest,
    Initialize, InlayHintRefreshRequest, InlayHintRequest, RegisterCapability, Request as _,
    Shutdown,
};
use lsp_types::{
    CodeActionParams, CompletionParams, DidChangeTextDocumentParams, DidCloseTextDocumentParams,
    DidOpenTextDocumentParams, DocumentFormattingParams, DocumentSymbolParams, InlayHintParams,
    MessageType, PublishDiagnosticsParams, ShowMessageParams, TextDocumentPositionParams, Uri,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wire::Wire;

use crate::engine::Options;

#[derive(PartialEq, Eq)]
pub enum Ending {
    Orderly,
    /// The editor left without asking for a shutdown.
    Abrupt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Starting,
    Running,
    ShutDown,
}

/// What the editor has said that it can do.
#[derive(Default)]
struct Editor {
    markdown: bool,
    watches_files: bool,
    refreshes_hints: bool,
}

struct Server<W> {
    wire: Wire<W>,
    stage: Stage,
    editor: Editor,
    options: Options,
    jobs: usize,
    /// By the text of their addresses.
    documents: HashMap<String, Document>,
    copies: Copies,
}

pub fn serve(
    mut input: impl BufRead,
    output: impl Write,
    options: Options,
    jobs: usize,
) -> io::Result<Ending> {
    let (editor, documents, copies) = Default::default();
    let (wire, stage) = (Wire::new(output), Stage::Starting);
    let mut server = Server {
        wire,
        stage,
        editor,
        options,
        jobs,
        documents,
        copies,
    };
    while let Some(body) = wire::read(&mut input)? {
        match serde_json::from_slice(&body) {
            Ok(Message::Request(request)) => server.request(&request)?,
            Ok(Message::Notification(note)) if note.method == Exit::METHOD => break,
            Ok(Message::Notification(note)) => server.notification(note)?,
            Ok(Message::Response(_)) => {}
            Err(_) => server.wire.refuse_malformed(&body)?,
        }
    }
    Ok(if server.stage == Stage::ShutDown {
        Ending::Orderly
    } else {
        Ending::Abrupt
    })
}

fn capabilities() -> Value {
    json!({
        "serverInfo": { "name": "scoresheet", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": {
                "openClose": true,
                "change": lsp_types::TextDocumentSyncKind::INCREMENTAL,
                "save": true,
            },
            "codeActionProvider": { "codeActionKinds": ["quickfix"] },
            "completionProvider": {},
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "documentSymbolProvider": true,
            "hoverProvider": true,
            "inlayHintProvider": true,
        },
    })
}

impl Editor {
    /// Read loosely, so that one odd capability does not cost the editor the whole server.
    fn new(params: &Value) -> Self {
        let can = |what: &str| params.pointer(&format!("/capabilities/{what}"));
        let flag = |what| can(what).and_then(Value::as_bool).unwrap_or(false);
        let formats = can("textDocument/hover/contentFormat").and_then(Value::as_array);
        Self {
            markdown: formats.is_some_and(|formats| formats.contains(&json!("markdown"))),
            watches_files: flag("workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_hints: flag("workspace/inlayHint/refreshSupport"),
        }
    }
}

impl<W: Write> Server<W> {
    fn request(&mut self, request: &Request) -> io::Result<()> {
        let refusal = match (self.stage, request.method.as_str()) {
            (Stage::Starting, Initialize::METHOD) => {
                (self.stage, self.editor) = (Stage::Running, Editor::new(&request.params));
                return self.wire.answer(&request.id, capabilities());
            }
            (Stage::Starting, _) => (ErrorCode::ServerNotInitialized, "send `initialize` first"),
            (Stage::ShutDown, _) => (ErrorCode::InvalidRequest, "the server has shut down"),
            (_, Initialize::METHOD) => {
                (ErrorCode::InvalidRequest, "the server has started already")
            }
            (_, Shutdown::METHOD) => {
                self.stage = Stage::ShutDown;
                return self.wire.answer(&request.id, ());
            }
            _ => return self.question(request),
        };
        self.wire.refuse(Some(&request.id), refusal.0, refusal.1)
    }

    fn question(&mut self, request: &Request) -> io::Result<()> {
        let Self {
            wire,
            documents,
            editor,
            copies,
            ..
        } = self;
        let uri = request
            .params
            .pointer("/textDocument/uri")
            .and_then(Value::as_str);
        let asked = Asked {
            request,
            document: uri.and_then(|uri| documents.get(uri)),
        };
        match request.method.as_str() {
            InlayHintRequest::METHOD => asked.answer(wire, |document, params: InlayHintParams| {
                hints::within(document, params.range)
            }),
            HoverRequest::METHOD => {
                asked.answer(wire, |document, at: TextDocumentPositionParams| {
                    hover::at(document, at.position, editor.markdown)
                })
            }
            Completion::METHOD => asked.answer(wire, |document, params: CompletionParams| {
                complete::at(document, params.text_document_position.position)
            }),
            GotoDefinition::METHOD => {
                asked.answer(wire, |document, at: TextDocumentPositionParams| {
                    definition::at(document, at.position, copies)
                })
            }
            CodeActionRequest::METHOD => asked
                .answer(wire, |document, params: CodeActionParams| {
                    edits::quick_fixes(document, &params)
                }),
            DocumentSymbolRequest::METHOD => asked
                .answer(wire, |document, _: DocumentSymbolParams| {
                    outline::games(document)
                }),
            Formatting::METHOD => {
                let mut reason = None;
                asked.answer(wire, |document, _: DocumentFormattingParams| {
                    edits::tidy(document).map_err(|why| reason = Some(why)).ok()
                })?;
                let Some(message) = reason else { return Ok(()) };
                wire.notify::<ShowMessage>(ShowMessageParams {
                    typ: MessageType::INFO,
                    message,
                })
            }
            _ => wire.refuse(
                Some(&request.id),
                ErrorCode::MethodNotFound,
                "no such method",
            ),
        }
    }

    /// One that cannot be read has nobody waiting for an answer, and is passed over.
    fn notification(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        if self.stage != Stage::Running {
            return Ok(());
        }
        match method.as_str() {
            Initialized::METHOD if self.editor.watches_files => self.watch_tables(),
            DidOpenTextDocument::METHOD => read(params).map_or(Ok(()), |params| self.open(params)),
            DidChangeTextDocument::METHOD => {
                read(params).map_or(Ok(()), |params| self.change(params))
            }
            DidCloseTextDocument::METHOD => {
                read(params).map_or(Ok(()), |params| self.close(params))
            }
            // Any save will do, for editors that watch no files.
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => self.reload_tables(),
            _ => Ok(()),
        }
    }

    fn watch_tables(&mut self) -> io::Result<()> {
        let registration = json!({
            "id": "tables",
            "method": DidChangeWatchedFiles::METHOD,
            "registerOptions": { "watchers": [{ "globPattern": "**/*.toml" }] },
        });
        self.wire.ask(
            RegisterCapability::METHOD,
            json!({ "registrations": [registration] }),
        )
    }

    fn open(&mut self, params: DidOpenTextDocumentParams) -> io::Result<()> {
        let Some(document) = Document::open(params.text_document, &self.options, self.jobs) else {
            return Ok(());
        };
        publish(&mut self.wire, &document)?;
        self.documents
            .insert(document.uri.as_str().into(), document);
        Ok(())
    }

    fn change(&mut self, params: DidChangeTextDocumentParams) -> io::Result<()> {
        let Some(document) = self.documents.get_mut(params.text_document.uri.as_str()) else {
            return Ok(());
        };
        document.edit(params.text_document.version, params.content_changes);
        publish(&mut self.wire, document)
    }

    fn close(&mut self, params: DidCloseTextDocumentParams) -> io::Result<()> {
        let uri: Uri = params.text_document.uri;
        if self.documents.remove(uri.as_str()).is_none() {
            return Ok(());
        }
        self.wire
            .notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(uri, Vec::new(), None))
    }

    fn reload_tables(&mut self) -> io::Result<()> {
        for document in self.documents.values_mut() {
            document.reload_tables();
            publish(&mut self.wire, document)?;
        }
        if self.editor.refreshes_hints {
            self.wire
                .ask(InlayHintRefreshRequest::METHOD, Value::Null)?;
        }
        Ok(())
    }
}

/// A request about a document, which may not be open.
struct Asked<'a> {
    request: &'a Request,
    document: Option<&'a Document>,
}

impl<'a> Asked<'a> {
    fn answer<P: DeserializeOwned, R: Serialize>(
        self,
        wire: &mut Wire<impl Write>,
        work: impl FnOnce(&'a Document, P) -> R,
    ) -> io::Result<()> {
        let Request { id, params, .. } = self.request;
        match P::deserialize(params) {
            Ok(params) => wire.answer(id, self.document.map(|document| work(document, params))),
            Err(error) => wire.refuse(Some(id), ErrorCode::InvalidParams, &error.to_string()),
        }
    }
}

fn read<P: DeserializeOwned>(params: Value) -> Option<P> {
    serde_json::from_value(params).ok()
}

fn publish(wire: &mut Wire<impl Write>, document: &Document) -> io::Result<()> {
    let (uri, version) = (document.uri.clone(), Some(document.version));
    let params = PublishDiagnosticsParams::new(uri, faults::all(document), version);
    wire.notify::<PublishDiagnostics>(params)
}
