//! Messages as bytes. lsp-server's own transport ends at the first malformed one; this reads on.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Request, RequestId};
use serde::Serialize;
use serde_json::{Value, json};

const LENGTH: &[u8] = b"content-length:";

/// The body of the next message. Whatever stands before its `Content-Length` is passed over.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut length, mut line) = (None, Vec::new());
    loop {
        line.clear();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.make_ascii_lowercase();
        // After a wrong length, the rest of that body stands on the next header's line.
        if let Some(at) = memchr::memmem::rfind(&line, LENGTH) {
            let digits = line
                .get(at + LENGTH.len()..)
                .unwrap_or_default()
                .trim_ascii();
            length = str::from_utf8(digits)
                .ok()
                .and_then(|digits| digits.parse::<u32>().ok());
        } else if let (Some(length), []) = (length, line.trim_ascii()) {
            let mut body = Vec::new();
            input.take(length.into()).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
}

pub struct Wire<W> {
    output: W,
    requests_sent: i32,
}

#[derive(Serialize)]
struct Envelope<T> {
    jsonrpc: &'static str,
    #[serde(flatten)]
    message: T,
}

/// Unlike `lsp_server::Response`, it needs no tree of values, which is slow for a file's hints.
#[derive(Serialize)]
struct Answer<'a, T> {
    id: &'a RequestId,
    result: T,
}

#[derive(Serialize)]
struct Note<T> {
    method: &'static str,
    params: T,
}

impl<W: Write> Wire<W> {
    pub fn new(output: W) -> Self {
        Self {
            output,
            requests_sent: 0,
        }
    }

    pub fn answer(&mut self, id: &RequestId, result: impl Serialize) -> io::Result<()> {
        self.send(Answer { id, result })
    }

    pub fn refuse(&mut self, id: Option<&RequestId>, code: ErrorCode, why: &str) -> io::Result<()> {
        self.send(json!({ "id": id, "error": { "code": code as i32, "message": why } }))
    }

    pub fn refuse_malformed(&mut self, body: &[u8]) -> io::Result<()> {
        match serde_json::from_slice::<Value>(body) {
            Ok(value) => {
                let id = value
                    .get("id")
                    .and_then(|id| serde_json::from_value(id.clone()).ok());
                self.refuse(
                    id.as_ref(),
                    ErrorCode::InvalidRequest,
                    "this is no JSON-RPC message",
                )
            }
            Err(error) => self.refuse(None, ErrorCode::ParseError, &error.to_string()),
        }
    }

    pub fn notify<N: lsp_types::notification::Notification>(
        &mut self,
        params: N::Params,
    ) -> io::Result<()> {
        self.send(Note {
            method: N::METHOD,
            params,
        })
    }

    /// Sends a request whose answer does not matter.
    pub fn ask(&mut self, method: &str, params: Value) -> io::Result<()> {
        self.requests_sent = self.requests_sent.wrapping_add(1);
        self.send(Request {
            id: self.requests_sent.into(),
            method: method.into(),
            params,
        })
    }

    fn send(&mut self, message: impl Serialize) -> io::Result<()> {
        let body = serde_json::to_vec(&Envelope {
            jsonrpc: "2.0",
            message,
        })?;
        write!(self.output, "Content-Length: {}\r\n\r\n", body.len())?;
        self.output.write_all(&body)?;
        self.output.flush()
    }
}
