//! The browser app's side of the library: requests come in as JSON, and answers go out as JSON.
//!
//! Like the language server, it is a front end that only calls the library. A request is
//! `{"document": {"name": …, "text": …}, "ask": {"editor": {"method": "problems"}}}`, and its answer is
//! `{"Ok": …}` or `{"Err": "a sentence for the user"}`. Each request brings the text that it is
//! about, so no answer can be for a text that the page no longer has. Places in a text are counted
//! in UTF-16 units from its start, as JavaScript counts them.

mod bowling;
mod editing;
mod files;
mod new_game;
mod picture;
mod rules;
mod scrabble;
#[cfg(test)]
mod testing;
mod workspace;

use serde::{Deserialize, Serialize};

use workspace::{OpenText, Workspace};

/// The JSON of an answer, or a sentence that says why there is none.
type Answer = Result<serde_json::Value, String>;

#[derive(Deserialize)]
struct Request {
    document: OpenText,
    ask: Ask,
}

/// What is asked, by the part of the app that asks it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Ask {
    Editor(editing::Request),
    Picture(picture::Request),
    Bowling(bowling::Request),
    Scrabble(scrabble::Request),
    Rules(rules::Request),
    Files(files::Request),
}

/// The engine of one browser tab.
#[derive(Default)]
pub struct App {
    workspace: Workspace,
}

impl App {
    /// Keeps a file that documents may name, or with no bytes forgets it.
    pub fn put_file(&mut self, name: &str, bytes: Option<&[u8]>) {
        self.workspace.put_file(name, bytes);
    }

    /// Answers one request.
    pub fn answer(&mut self, request: &str) -> String {
        let answer = match serde_json::from_str(request) {
            Ok(request) => self.dispatch(request),
            Err(error) => Err(format!("the app asked for something unknown: {error}")),
        };
        serde_json::json!(answer).to_string()
    }

    fn dispatch(&mut self, request: Request) -> Answer {
        self.workspace.show(request.document);
        let workspace = &self.workspace;
        match request.ask {
            Ask::Editor(request) => editing::answer(workspace, request),
            Ask::Picture(request) => picture::answer(workspace, request),
            Ask::Bowling(request) => bowling::answer(workspace, request),
            Ask::Scrabble(request) => scrabble::answer(workspace, request),
            Ask::Rules(request) => rules::answer(workspace, request),
            Ask::Files(request) => files::answer(workspace, request),
        }
    }
}

fn reply(value: impl Serialize) -> Answer {
    serde_json::to_value(value).map_err(|error| error.to_string())
}
