//! Copes with an editor that leaves characters such as `[` or `é` unescaped in a file's address.
//!
//! Helix does so, and lsp-types refuses any message that has such an address. So addresses are
//! escaped as they come in, and are given back their first spelling as they go out.

use std::collections::HashMap;

use lsp_server::Message;
use serde_json::Value;

use super::uri::escaped_address;

/// The editor's own spelling of each address that had to be escaped.
#[derive(Default)]
pub struct Spellings(HashMap<String, String>);

impl Spellings {
    /// Escapes the addresses in a message from the editor.
    pub fn escape(&mut self, message: &mut Message) {
        respell_message(message, &mut |address| {
            let escaped = escaped_address(address)?;
            self.0.insert(escaped.clone(), address.into());
            Some(escaped)
        });
    }

    /// Gives the addresses in a message for the editor the spelling that it knows them by.
    pub fn restore(&self, message: &mut Message) {
        if !self.0.is_empty() {
            respell_message(message, &mut |address| self.0.get(address).cloned());
        }
    }
}

/// Gives the new spelling of an address, unless it is to stay as it is.
type Respell<'a> = dyn FnMut(&str) -> Option<String> + 'a;

fn respell_message(message: &mut Message, respell: &mut Respell) {
    // The three kinds of message hold their JSON in different places.
    match message {
        Message::Request(request) => respell_value(&mut request.params, respell),
        Message::Notification(notice) => respell_value(&mut notice.params, respell),
        Message::Response(response) => {
            if let Ok(result) = &mut response.response_result {
                respell_value(result, respell);
            }
        }
    }
}

/// An address is the value of a `uri`, or a key of an edit's `changes`. This recursion is bounded,
/// since the JSON parser limits how deeply values nest.
fn respell_value(value: &mut Value, respell: &mut Respell) {
    match value {
        Value::Array(items) => {
            for item in items {
                respell_value(item, respell);
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                match (key.as_str(), field) {
                    ("uri", Value::String(address)) => {
                        if let Some(respelt) = respell(address) {
                            *address = respelt;
                        }
                    }
                    ("changes", Value::Object(by_address)) => {
                        for (address, edits) in std::mem::take(by_address) {
                            by_address.insert(respell(&address).unwrap_or(address), edits);
                        }
                    }
                    (_, other) => respell_value(other, respell),
                }
            }
        }
        _ => {}
    }
}
