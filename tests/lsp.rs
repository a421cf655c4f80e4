//! The language server's protocol: its messages, its addresses and the shape of its answers.
//! What the answers say is tested in `src/editor`.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
mod lsp_client;

use lsp_client::{Client, range};
use serde_json::{Value, json};

const TABLE: &str = "rules/letters/house.toml";

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    let codes = diagnostics.iter().map(|found| found["code"].as_str());
    codes.map(Option::unwrap).collect()
}

/// An editor in which a game is open whose letters are those of [`TABLE`].
fn house_game() -> Client {
    let mut client = Client::start();
    client.folder.write(TABLE, "extends = 'english'\n");
    client.open("a.game", "scrabble\nletters house\nAnn: 8D JAUNT +40\n");
    client
}

fn save_table(client: &mut Client, text: &str) -> Vec<Value> {
    client.folder.write(TABLE, text);
    let changes = json!([{ "uri": client.uri(TABLE), "type": 2 }]);
    client.notify(
        "workspace/didChangeWatchedFiles",
        json!({ "changes": changes }),
    );
    client.diagnostics()
}

#[test]
fn opening_and_changing_a_file_publish_its_diagnostics() {
    let mut client = Client::start();
    let found = client.open("a.game", "bowling\r\n🎳美: X 56\r\n");
    assert_eq!(codes(&found), ["too-many-pins"]);
    assert_eq!(found[0]["severity"], 1);
    let related = &found[0]["relatedInformation"][0];
    assert_eq!(related["location"]["uri"], client.uri("a.game"));

    let found = client.change(Some(range(1, 8, 1, 9)), "4");
    assert_eq!(codes(&found), ["unfinished-game"]);
    assert_eq!(found[0]["severity"], 2);
}

#[test]
fn a_hover_is_in_a_fence_that_no_name_can_close() {
    let mut client = Client::with("scrabble\n\"```\": pass\n");
    let hover = client.ask_at("hover", 1, 0);
    let text = hover["contents"]["value"].as_str().unwrap();
    assert!(text.starts_with("````text\n```: pass"), "{text}");
}

#[test]
fn a_completion_carries_its_edit() {
    let mut client = Client::with("bowling\nAnn: ab");
    let expected = json!([{
        "label": "absent",
        "kind": 14,
        "detail": "Ann: absent = 150",
        "textEdit": { "range": range(1, 5, 1, 7), "newText": "absent" },
    }]);
    assert_eq!(client.ask_at("completion", 1, 7), expected);
}

#[test]
fn a_quick_fix_is_a_code_action_unless_other_kinds_are_asked_for() {
    let mut client = Client::with("bowling\nplcae Riverside\n");
    let mut params = json!({ "range": range(1, 0, 1, 0), "context": { "diagnostics": [] } });
    let actions = client.ask("codeAction", params.clone());
    let edits = json!([{ "range": range(1, 0, 1, 5), "newText": "place" }]);
    assert_eq!(actions[0]["edit"]["changes"][client.uri("a.game")], edits);

    params["context"]["only"] = json!(["refactor"]);
    assert_eq!(client.ask("codeAction", params), json!([]));
}

#[test]
fn formatting_gives_edits_or_tells_the_user_why_not() {
    let mut client = Client::with("bowling\nÅ😀 :X");
    let params = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    let edits = json!([{ "range": range(1, 0, 1, 6), "newText": "Å😀: X\n" }]);
    assert_eq!(client.ask("formatting", params.clone()), edits);

    client.change(None, "bowling\nAnn: X =\n");
    assert_eq!(client.ask("formatting", params), Value::Null);
    let notice = client.until(|message| message["method"] == "window/showMessage");
    let reason = notice["params"]["message"].as_str().unwrap();
    assert!(reason.contains("line 2"), "{reason}");
}

#[test]
fn a_game_is_a_document_symbol() {
    let mut client = Client::with("bowling\nAnn: = 99\n");
    let expected = json!([{
        "name": "bowling",
        "detail": "Ann 99",
        "kind": 24,
        "range": range(0, 0, 1, 9),
        "selectionRange": range(0, 0, 0, 7),
    }]);
    assert_eq!(client.ask("documentSymbol", json!({})), expected);
}

#[test]
fn the_definition_of_a_table_is_its_file() {
    let mut client = house_game();
    assert_eq!(client.ask_at("definition", 1, 10)["uri"], client.uri(TABLE));
}

#[test]
fn the_definition_of_a_built_in_table_is_a_copy_that_ends_with_the_server() {
    let mut client = house_game();
    let definition = client.ask_at("definition", 0, 0);
    let address = definition["uri"].as_str().unwrap();
    let copy = std::path::Path::new(address.strip_prefix("file://").unwrap());
    assert!(
        std::fs::read_to_string(copy)
            .unwrap()
            .contains("bingo = 50")
    );
    client.exit();
    assert!(!copy.exists());
}

#[test]
fn the_editor_is_asked_to_watch_the_tables() {
    assert_eq!(house_game().heard[0]["method"], "client/registerCapability");
}

#[test]
fn a_change_to_a_table_rescores_and_refreshes_the_hints() {
    let mut client = house_game();
    let found = save_table(&mut client, "extends = 'english'\n[tiles]\nJ = 9\n");
    assert_eq!(codes(&found), ["wrong-score"]);
    let next = client.until(|_| true);
    assert_eq!(next["method"], "workspace/inlayHint/refresh");
}

#[test]
fn a_fault_in_a_table_links_to_its_address() {
    let mut client = house_game();
    let found = save_table(&mut client, "extends = 'english'\ntilse = 1\n");
    let related = &found[0]["relatedInformation"][0];
    assert_eq!(related["location"]["uri"], client.uri(TABLE));
}

#[test]
fn the_editor_can_say_that_a_file_without_an_extension_is_gcg() {
    let mut client = Client::start();
    let text = "#player1 ann Ann\n#player2 bob Bob\n>ann: AEJNRTU 8D JAUNT +40 40\n";
    client.open_as("gcg", "final", text);
    assert_eq!(client.hints(), ["2:29 +40, total 40"]);
}

#[test]
fn closing_a_file_clears_its_diagnostics() {
    let mut client = Client::with("X 56\n");
    let document = json!({ "uri": client.uri("a.game") });
    client.notify("textDocument/didClose", json!({ "textDocument": document }));
    assert_eq!(client.diagnostics(), [] as [Value; 0]);
    assert_eq!(client.ask_at("hover", 0, 0), Value::Null);
}

#[test]
fn malformed_messages_do_not_end_the_server() {
    let mut client = Client::with("X X\n");
    for (body, code) in [
        (&b"{\"id\":"[..], -32700),
        (b"\xff", -32700),
        (b"[1]", -32600),
    ] {
        client.send(body);
        assert_eq!(client.response()["error"]["code"], code);
    }
    client.write(b"hello\r\nContent-Length: many\r\n\r\n{}");
    client.notify("textDocument/didChange", json!(3));
    assert_eq!(
        client.request("textDocument/hover", json!({}))["error"]["code"],
        -32602
    );
    assert_eq!(
        client.request("no/such", json!({}))["error"]["code"],
        -32601
    );
    client.change(Some(range(9, 9, 0, 99)), " X");
    assert_eq!(client.hints(), ["0:5 60 so far, at most 300"]);
    assert_eq!(
        client.request("shutdown", Value::Null).get("result"),
        Some(&Value::Null)
    );
    assert_eq!(client.exit(), Some(0));
}

#[test]
fn it_must_be_started_and_shut_down() {
    let mut client = Client::spawn();
    assert_eq!(
        client.request("textDocument/hover", json!({}))["error"]["code"],
        -32002
    );
    assert_eq!(client.exit(), Some(1));
}

const WRONG_TOTAL: &str = "bowling\ndate 2026-01-09\ndate 2026-01-10\nAnn: X 7/ 9- = 1\n";

fn fixes(client: &mut Client) -> Value {
    let params = json!({ "range": range(3, 0, 3, 16), "context": { "diagnostics": [] } });
    client.ask("codeAction", params)
}

#[test]
fn an_address_that_is_not_escaped_keeps_the_editors_spelling() {
    let mut client = Client::start();
    let name = "[é].game";
    assert!(!client.open(name, WRONG_TOTAL).is_empty());
    let changes = &fixes(&mut client)[0]["edit"]["changes"];
    assert!(changes[client.uri(name)].is_array(), "{changes}");
}

#[test]
fn a_plain_editor_gets_plain_answers() {
    let mut client = Client::start_as(json!({}));
    let repeated = &client.open("a.game", WRONG_TOTAL)[0];
    assert_eq!(repeated.get("relatedInformation"), None);
    let message = repeated["message"].as_str().unwrap();
    assert!(message.ends_with("line 2: first given here"), "{message}");
    let symbols = client.ask("documentSymbol", json!({}));
    assert_eq!(symbols[0]["location"]["uri"], client.uri("a.game"));
    assert_eq!(fixes(&mut client), json!([]));
}

#[test]
fn an_editor_that_takes_only_commands_is_asked_to_apply_a_fix() {
    let mut client = Client::start_as(json!({ "workspace": { "applyEdit": true } }));
    client.open("a.game", WRONG_TOTAL);
    let command = fixes(&mut client)[0].clone();
    client.request("workspace/executeCommand", command);
    let asked = client.until(|message| message["method"] == "workspace/applyEdit");
    let edits = &asked["params"]["edit"]["changes"][client.uri("a.game")];
    assert_eq!(edits[0]["newText"], "48");
}
