//! Plays the editor's part in a conversation with `scoresheet lsp`. No wait outlasts a deadline.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::Folder;

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    pub folder: Folder,
    /// The server's own requests and notifications, diagnostics aside.
    pub heard: Vec<Value>,
    /// The address of the document that was opened last.
    uri: String,
    server: Child,
    input: ChildStdin,
    /// The server's messages, which a thread reads so that a wait for one can time out.
    output: Receiver<Value>,
}

impl Client {
    /// A server that has not been greeted.
    pub fn spawn() -> Self {
        let folder = Folder::new();
        let mut server = folder.command("lsp").spawn().unwrap();
        let input = server.stdin.take().unwrap();
        let mut stdout = BufReader::new(server.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            while let Some(message) = read_message(&mut stdout) {
                let _ = sender.send(message);
            }
        });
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
        Self::start_as(json!({
            "textDocument": {
                "hover": { "contentFormat": ["markdown"] },
                "publishDiagnostics": { "relatedInformation": true },
                "documentSymbol": {
                    "hierarchicalDocumentSymbolSupport": true,
                    "symbolKind": { "valueSet": [24] },
                },
                "codeAction": { "codeActionLiteralSupport": {} },
            },
            "workspace": {
                "didChangeWatchedFiles": { "dynamicRegistration": true },
                "inlayHint": { "refreshSupport": true },
            },
        }))
    }

    /// Starts as an editor that can do only these things.
    pub fn start_as(capabilities: Value) -> Self {
        let mut client = Self::spawn();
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
        format!("file://{}", path.display())
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &[u8]) {
        self.write(format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes());
        self.write(body);
    }

    /// The next message that is `wanted`. Those before it are added to `heard`.
    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let message = self
                .receive_by(deadline)
                .expect("the server has not answered");
            if wanted(&message) {
                return message;
            }
            self.heard.push(message);
        }
    }

    fn receive_by(&self, deadline: Instant) -> Result<Value, RecvTimeoutError> {
        let time_left = deadline.checked_duration_since(Instant::now());
        self.output
            .recv_timeout(time_left.ok_or(RecvTimeoutError::Timeout)?)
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
        self.open_as("game", name, text)
    }

    pub fn open_as(&mut self, language: &str, name: &str, text: &str) -> Vec<Value> {
        self.uri = self.uri(name);
        let document =
            json!({ "uri": self.uri, "languageId": language, "version": 1, "text": text });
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

    /// Asks the server to end, which lets it clear its files away, and gives its exit status.
    /// A server that outlasts the deadline is killed.
    pub fn exit(&mut self) -> Option<i32> {
        let body = r#"{"jsonrpc":"2.0","method":"exit"}"#;
        let _ = write!(self.input, "Content-Length: {}\r\n\r\n{body}", body.len());
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(status) = self.server.try_wait().ok()? {
                return status.code();
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let _ = self.server.kill();
        self.server.wait().ok()?.code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.exit();
    }
}

/// The next message, or `None` once the server has closed its output.
fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut header = String::new();
    while !header.ends_with("\r\n\r\n") {
        if output.read_line(&mut header).ok()? == 0 {
            return None;
        }
    }
    let length = header.trim().strip_prefix("Content-Length: ").unwrap();
    let mut body = vec![0; length.parse().unwrap()];
    output.read_exact(&mut body).ok()?;
    Some(serde_json::from_slice(&body).unwrap())
}

pub fn range(line: u32, character: u32, end_line: u32, end_character: u32) -> Value {
    json!({
        "start": { "line": line, "character": character },
        "end": { "line": end_line, "character": end_character },
    })
}
