//! The language server, which puts [`crate::editor`] behind the Language Server Protocol.
//!
//! It reads one message at a time and answers it before it reads the next. [`wire`] reads the
//! messages, [`server`] acts on them, and [`answers`] puts the library's answers in the protocol's
//! types. Nothing here knows the rules of a game.

mod abilities;
mod answers;
mod server;
mod spellings;
mod table_copies;
mod uri;
mod wire;

use std::io::{self, BufRead, Write};

use lsp_server::Message;
use lsp_types::notification::{Exit, Notification as _};
use server::Server;
use spellings::Spellings;

use crate::engine::Options;

/// How a conversation with an editor has ended.
#[derive(PartialEq, Eq)]
pub enum Ending {
    Orderly,
    /// The editor left without asking for a shutdown.
    Abrupt,
}

/// Serves one editor, until it says `exit` or closes the input.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    options: Options,
) -> io::Result<Ending> {
    let mut server = Server::new(options);
    let mut spellings = Spellings::default();
    while let Some(body) = wire::read(&mut input)? {
        let mut message = serde_json::from_slice(&body);
        if let Ok(message) = &mut message {
            spellings.escape(message);
        }
        match message {
            Ok(Message::Request(request)) => server.answer(request),
            Ok(Message::Notification(notice)) if notice.method == Exit::METHOD => break,
            Ok(Message::Notification(notice)) => server.take_notice(notice),
            // The server asks nothing whose answer matters.
            Ok(Message::Response(_)) => {}
            Err(_) => wire::refuse_malformed(&body, &mut output)?,
        }
        for mut message in server.take_outgoing() {
            spellings.restore(&mut message);
            message.write(&mut output)?;
        }
    }
    if server.has_shut_down() {
        Ok(Ending::Orderly)
    } else {
        Ok(Ending::Abrupt)
    }
}
