//! Reads messages in a way that survives a malformed one.
//!
//! lsp-server writes the messages, but its reader gives up at the first that it cannot understand,
//! and it cannot write the error that answers a message with no id.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, RequestId};
use serde::Deserialize;
use serde_json::{Value, json};

const LENGTH_HEADER: &[u8] = b"content-length:";

/// The body of the next message, or `None` at the end of the input. Whatever stands before its
/// `Content-Length` is passed over.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut length: Option<u32> = None;
    loop {
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.make_ascii_lowercase();
        // After a wrong length, the rest of that body stands on the line of the next header.
        if let Some(start) = memchr::memmem::rfind(&line, LENGTH_HEADER) {
            let digits = String::from_utf8_lossy(&line[start + LENGTH_HEADER.len()..]);
            length = digits.trim_ascii().parse().ok();
        } else if line.trim_ascii().is_empty()
            && let Some(length) = length
        {
            let mut body = Vec::new();
            input.take(length.into()).read_to_end(&mut body)?;
            return Ok(Some(body));
        }
    }
}

/// Answers a body that is not JSON, or is JSON but not a message, with the error for each.
pub fn refuse_malformed(body: &[u8], output: &mut impl Write) -> io::Result<()> {
    let refusal = match serde_json::from_slice::<Value>(body) {
        Ok(value) => {
            let id = RequestId::deserialize(&value["id"]).ok();
            refusal(id, ErrorCode::InvalidRequest, "this is no JSON-RPC message")
        }
        Err(error) => refusal(None, ErrorCode::ParseError, &error.to_string()),
    };
    write!(output, "Content-Length: {}\r\n\r\n{refusal}", refusal.len())?;
    output.flush()
}

fn refusal(id: Option<RequestId>, code: ErrorCode, reason: &str) -> String {
    let error = json!({ "code": code as i32, "message": reason });
    json!({ "jsonrpc": "2.0", "id": id, "error": error }).to_string()
}
