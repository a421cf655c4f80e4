//! An editor, as far as the server can tell.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout};

use serde_json::{Value, json};

use crate::common::Folder;

pub struct Client {
    pub folder: Folder,
    /// The server's own requests and notifications, diagnostics aside.
    pub heard: Vec<Value>,
    uri: String,
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Client {
    /// A server that has not been greeted.
    pub fn spawn() -> Self {
        let folder = Folder::new();
        let mut server = folder.command("lsp").spawn().unwrap();
        let input = server.stdin.take().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        Self {
            folder,
            heard: Vec::new(),
            uri: String::new(),
            server,
            input,
            output,
        }
    }

    pub fn start() -> Self {
        let mut client = Self::spawn();
        let capabilities = json!({
            "textDocument": { "hover": { "contentFormat": ["markdown"] } },
            "workspace": {
                "didChangeWatchedFiles": { "dynamicRegistration": true },
                "inlayHint": { "refreshSupport": true },
            },
        });
        client.request("initialize", json!({ "capabilities": capabilities }));
        client.notify("initialized", json!({}));
        client
    }

    pub fn with(text: &str) -> Self {
        let mut client = Self::start();
        client.open("a.game", text);
        client
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.folder.path("").canonicalize().unwrap().join(name);
        url::Url::from_file_path(path).unwrap().into()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &[u8]) {
        self.write(format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes());
        self.write(body);
    }

    pub fn receive(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert_ne!(
                self.output.read_line(&mut header).unwrap(),
                0,
                "the server has ended"
            );
        }
        let length = header
            .trim()
            .strip_prefix("Content-Length: ")
            .unwrap()
            .parse()
            .unwrap();
        let mut body = vec![0; length];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            match self.receive() {
                message if wanted(&message) => return message,
                message => self.heard.push(message),
            }
        }
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        self.send(message.to_string().as_bytes());
    }

    /// The next response, whole.
    pub fn response(&mut self) -> Value {
        self.until(|message| message.get("method").is_none())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let message = json!({ "jsonrpc": "2.0", "id": 7, "method": method, "params": params });
        self.send(message.to_string().as_bytes());
        self.response()
    }

    pub fn diagnostics(&mut self) -> Vec<Value> {
        let message = self.until(|message| message["method"] == "textDocument/publishDiagnostics");
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    pub fn open(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.uri = self.uri(name);
        let document = json!({ "uri": self.uri, "languageId": "game", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics()
    }

    /// Replaces a range, or with none the whole text.
    pub fn change(&mut self, range: Option<Value>, text: &str) -> Vec<Value> {
        let params = json!({
            "textDocument": { "uri": self.uri, "version": 2 },
            "contentChanges": [{ "range": range, "text": text }],
        });
        self.notify("textDocument/didChange", params);
        self.diagnostics()
    }

    /// The result of a request about the document that was opened last.
    pub fn ask(&mut self, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        let response = self.request(&format!("textDocument/{method}"), params);
        response
            .get("result")
            .unwrap_or_else(|| panic!("{response}"))
            .clone()
    }

    pub fn ask_at(&mut self, method: &str, line: u32, character: u32) -> Value {
        self.ask(
            method,
            json!({ "position": { "line": line, "character": character } }),
        )
    }

    /// Each as `line:column label`.
    pub fn hints(&mut self) -> Vec<String> {
        let hints = self.ask("inlayHint", json!({ "range": range(0, 0, 1_000_000, 0) }));
        let shown = |hint: &Value| {
            let at = &hint["position"];
            format!(
                "{}:{} {}",
                at["line"],
                at["character"],
                hint["label"].as_str().unwrap()
            )
        };
        hints.as_array().unwrap().iter().map(shown).collect()
    }

    pub fn exit(&mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // Asked to end, the server clears its own files away.
        let body = r#"{"jsonrpc":"2.0","method":"exit"}"#;
        let _ = write!(self.input, "Content-Length: {}\r\n\r\n{body}", body.len());
        let _ = self.output.read_to_end(&mut Vec::new());
        let _ = self.server.wait();
    }
}

pub fn range(line: u32, character: u32, end_line: u32, end_character: u32) -> Value {
    json!({
        "start": { "line": line, "character": character },
        "end": { "line": end_line, "character": end_character },
    })
}
