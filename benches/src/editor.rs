//! Times the language server while somebody types in a file of a thousand games.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::time::Instant;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::{Bench, random, spread};

pub fn measure(bench: &Bench, rng: &mut Rng, games: &[random::Scrabble]) {
    let mut line = |name| format!("{name}: {}\n", random::Bowling::new(rng).frames.join(" "));
    let bowling: String = (0..1000)
        .map(|_| {
            format!(
                "bowling\n{}{}{}{}",
                line("Ann"),
                line("Bob"),
                line("Cy"),
                line("Di")
            )
        })
        .collect();
    let scrabble: String = games.iter().map(random::Scrabble::as_moves).collect();
    for (name, text) in [("bowling", bowling), ("Scrabble", scrabble)] {
        let (opening, edits) = session(bench, &text);
        println!("language server, 1,000 {name} games: opened in {opening:.0} ms");
        println!(
            "  an edit, its diagnostics, hints and a hover: {}",
            spread(&edits)
        );
    }
}

fn session(bench: &Bench, text: &str) -> (f64, Vec<f64>) {
    let mut server = bench
        .command("lsp")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut client = Client {
        input: server.stdin.take().unwrap(),
        output: BufReader::new(server.stdout.take().unwrap()),
    };
    client.ask("initialize", json!({ "capabilities": {} }));
    client.send(json!({ "method": "initialized", "params": {} }));
    let uri = format!("file://{}/season.game", bench.folder.display());
    let start = Instant::now();
    client.change("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "languageId": "scoresheet", "version": 0, "text": text } }));
    let opening = start.elapsed().as_secs_f64() * 1e3;

    let middle = text
        .lines()
        .enumerate()
        .skip(text.lines().count() / 2)
        .find(|(_, line)| line.contains(':'))
        .unwrap()
        .0;
    let at = |line| json!({ "line": line, "character": 0 });
    let edit = |version: usize| {
        // A new line each time, so that every game below it moves.
        let change = json!({ "range": { "start": at(middle), "end": at(middle) }, "text": format!("note {version}\n") });
        let start = Instant::now();
        client.change("textDocument/didChange", json!({ "textDocument": { "uri": uri, "version": version }, "contentChanges": [change] }));
        let hints = client.ask("textDocument/inlayHint", json!({ "textDocument": { "uri": uri }, "range": { "start": at(middle), "end": at(middle + 100) } }));
        let hover = client.ask("textDocument/hover", json!({ "textDocument": { "uri": uri }, "position": { "line": middle + version, "character": 5 } }));
        assert!(hints[0].is_object() && hover.is_object());
        start.elapsed().as_secs_f64() * 1e3
    };
    let edits = (1..=40).map(edit).collect();
    drop(client);
    server.wait().unwrap();
    (opening, edits)
}

struct Client {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Client {
    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        self.input
            .write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())
            .unwrap();
    }

    fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let headers: Vec<String> = (&mut self.output)
                .lines()
                .map(Result::unwrap)
                .take_while(|line| !line.is_empty())
                .collect();
            let length = headers
                .iter()
                .find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok())
                .unwrap();
            let mut body = vec![0; length];
            self.output.read_exact(&mut body).unwrap();
            let message = serde_json::from_slice(&body).unwrap();
            if wanted(&message) {
                return message;
            }
        }
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(json!({ "id": method, "method": method, "params": params }));
        self.wait_for(|message| message["id"] == method)["result"].take()
    }

    fn change(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
        self.wait_for(|message| message["method"] == "textDocument/publishDiagnostics");
    }
}
