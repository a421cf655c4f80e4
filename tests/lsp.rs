//! The language server, driven through its protocol.

#![allow(clippy::disallowed_methods, reason = "these tests work on real files")]

mod common;
mod lsp_client;

use std::cell::RefCell;

use lsp_client::{Client, range};
use proptest::prelude::*;
use serde_json::{Value, json};

const SCRABBLE: &str = "scrabble \"Club\"\nAnn: 8D JAUNT\nBob: H8 (T)OWEL\n";

fn each(list: &[Value], key: &str) -> Vec<String> {
    list.iter()
        .map(|item| item[key].as_str().unwrap().into())
        .collect()
}

fn labels(list: Value) -> Vec<String> {
    each(list.as_array().unwrap(), "label")
}

#[test]
fn columns_count_utf16_after_wide_characters_and_emoji() {
    let mut client = Client::start();
    let found = client.open("a.game", "bowling\r\n🎳美: X 56\r\n");
    assert_eq!(each(&found, "code"), ["too-many-pins"]);
    assert_eq!(
        found[0]["range"]["end"],
        json!({ "line": 1, "character": 9 })
    );
    assert!(
        !found[0]["relatedInformation"]
            .as_array()
            .unwrap()
            .is_empty()
    );

    assert_eq!(
        each(&client.change(Some(range(1, 8, 1, 9)), "4"), "code"),
        ["unfinished-game"]
    );
    assert_eq!(client.hints(), ["1:9 28 so far, at most 268"]);
}

#[test]
fn hints_follow_their_game_and_the_defaults() {
    let mut client = Client::with(&format!("bowling\nAnn: = 150 # ill\n{SCRABBLE}"));
    assert_eq!(
        client.hints(),
        ["1:10 total 150", "3:13 +40, total 40", "4:15 +9, total 9"]
    );
    client.change(
        Some(range(0, 0, 0, 0)),
        "player Ann handicap 20\nletters french\n",
    );
    let hints = [
        "3:10 total 150, 170 with handicap",
        "5:13 +40, total 40",
        "6:15 +15, total 15",
    ];
    assert_eq!(client.hints(), hints);
    let some = client.ask("inlayHint", json!({ "range": range(5, 0, 5, 40) }));
    assert_eq!(labels(some), ["+40, total 40"]);
}

#[test]
fn a_half_typed_line_spoils_nothing_else() {
    let mut client = Client::start();
    let found = client.open(
        "a.game",
        "scrabble\nAnn: 8D JAUNT +41\nBob: H8\nAnn: pass\nresult 1, 2\n",
    );
    assert_eq!(each(&found, "code"), ["bad-line", "wrong-score"]);
    assert_eq!(client.hints(), ["1:17 +40, total 40"]);

    let found = client.open(
        "b.game",
        "date 2026-\nbowling\nplace\nAnn: = 99\nBob: X =\n",
    );
    assert_eq!(each(&found, "code"), ["bad-date", "bad-line", "bad-line"]);
    assert_eq!(client.hints(), ["3:9 total 99"]);
}

#[test]
fn a_message_names_the_line_where_an_earlier_play_now_stands() {
    let mut client = Client::with("bowling\nscrabble\nAnn: 8D JAUNT\nBob: 8D JAUNTS +26\n");
    let found = client.change(Some(range(1, 0, 1, 0)), "\n\n");
    assert!(found[0].to_string().contains("JAUNT, line 5"), "{found:?}");
}

#[test]
fn hover_shows_arithmetic_and_the_board_after_the_turn() {
    let mut client = Client::with(&format!("X 7/ 9-\n{SCRABBLE}\"```\": pass\n"));
    let mut hover = |line, column| {
        client.ask_at("hover", line, column)["contents"]["value"]
            .as_str()
            .map(String::from)
    };
    assert_eq!(
        hover(0, 2).unwrap(),
        "```text\nframe 2: 7 + 3 + bonus 9 = 19, total 39\n```"
    );
    let first = hover(2, 0).unwrap();
    assert!(first.contains("(8×2 + 1 + 1 + 1 + 1) × 2 = 40") && first.contains("J  A  U  N  T"));
    assert!(
        !first.contains(" O ·") && hover(3, 6).unwrap().matches(" O ").count() == 1,
        "{first}"
    );
    assert!(hover(4, 0).unwrap().starts_with("````text\n```: pass"));
    assert_eq!((hover(1, 0), hover(99, 0)), (None, None));
}

#[test]
fn completion_offers_what_fits_the_place() {
    let text = "players Zoë, \"Lee, J\"\nscrabble\nletters fr\nZoë: ex\n\nboard {\n\n}\nbowling ";
    let mut client = Client::with(text);
    client
        .folder
        .write("rules/bowling/house.toml", "extends = 'tenpin'");
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    let tables = client.ask_at("completion", 2, 10);
    assert_eq!(tables[0]["textEdit"]["range"], range(2, 8, 2, 10));
    assert!(labels(tables).contains(&"french".into()));
    assert!(labels(client.ask_at("completion", 3, 7)).contains(&"exchange".into()));
    let opening = labels(client.ask_at("completion", 4, 0));
    assert_eq!(opening[..2], ["Zoë:", "\"Lee, J\":"]);
    assert!(opening.contains(&"result".into()) && !opening.contains(&"handicap".into()));
    assert_eq!(client.ask_at("completion", 6, 0), json!([]));
    assert!(labels(client.ask_at("completion", 8, 8)).contains(&"house".into()));
}

#[test]
fn each_quick_fix_mends_its_fault() {
    let cases = [
        ("bowling\nplcae Riverside\n", 1, "Change `plcae` to `place`"),
        (
            "bowling\n😀: X X X X X X X X -X XXX\n",
            1,
            "Change `X` to `/`",
        ),
        (
            "bowling\nscrabble\nAnn: 8D JAUNT +38\n",
            2,
            "Change `+38` to `+40`",
        ),
        (
            "scrabble\nAnn: 8D JAUNT\nBob: 8H TOWEL\nAnn: 5E PIR(A)TE\n",
            3,
            "Change `5E` to `E5`",
        ),
    ];
    let mut client = Client::start();
    for (text, line, title) in cases {
        assert_eq!(client.open("a.game", text).len(), 1, "{text}");
        let params = json!({ "range": range(line, 0, line, 0), "context": { "diagnostics": [] } });
        let action = client.ask("codeAction", params)[0].clone();
        assert_eq!(action["title"], title);
        let edit = &action["edit"]["changes"][client.uri("a.game")][0];
        let left = client.change(
            Some(edit["range"].clone()),
            edit["newText"].as_str().unwrap(),
        );
        assert_eq!(left, [] as [Value; 0]);
    }
}

#[test]
fn formatting_edits_only_untidy_lines_or_says_why_not() {
    let mut client = Client::with("bowling\nÅ😀 :X");
    let params = json!({ "options": { "tabSize": 4, "insertSpaces": true } });
    let edits = json!([{ "range": range(1, 0, 1, 6), "newText": "Å😀: X\n" }]);
    assert_eq!(client.ask("formatting", params.clone()), edits);
    client.change(None, "bowling\nAnn: X =\n");
    assert_eq!(client.ask("formatting", params), Value::Null);
    assert!(
        client.receive()["params"]["message"]
            .as_str()
            .unwrap()
            .contains("line 2")
    );
}

#[test]
fn the_outline_lists_the_games() {
    let mut client = Client::with(&format!(
        "bowling \"\"\ndate 2026-03-01\nAnn: = 99\n\n{SCRABBLE}"
    ));
    let games = client.ask("documentSymbol", json!({}));
    let games = games.as_array().unwrap();
    assert_eq!(each(games, "name"), ["bowling \"\"", "Club"]);
    assert_eq!(
        each(games, "detail"),
        ["2026-03-01, Ann 99", "Ann 40, Bob 9"]
    );
    assert_eq!(
        [&games[0]["range"], &games[1]["range"]],
        [&range(0, 0, 2, 9), &range(4, 0, 6, 15)]
    );
}

#[test]
fn a_table_is_found_and_a_change_to_it_rescores() {
    let (mut client, table) = (Client::start(), "rules/letters/house.toml");
    client.folder.write(table, "extends = 'english'\n");
    client.open(
        "a.game",
        "scrabble\nletters house\nAnn: 8D JAUNT +40\nscrabble\nletters house\n",
    );
    assert_eq!(client.heard[0]["method"], "client/registerCapability");
    assert_eq!(client.ask_at("definition", 1, 10)["uri"], client.uri(table));
    let built_in = client.ask_at("definition", 0, 0);
    let copy = url::Url::parse(built_in["uri"].as_str().unwrap())
        .unwrap()
        .to_file_path()
        .unwrap();
    assert!(
        std::fs::read_to_string(copy)
            .unwrap()
            .contains("bingo = 50")
    );

    let mut save = |text: &str| {
        client.folder.write(table, text);
        let changes = json!([{ "uri": client.uri(table), "type": 2 }]);
        client.notify(
            "workspace/didChangeWatchedFiles",
            json!({ "changes": changes }),
        );
        client.diagnostics()
    };
    assert_eq!(
        each(&save("extends = 'english'\n[tiles]\nJ = 9\n"), "code"),
        ["wrong-score"]
    );
    let found = save("extends = 'english'\ntilse = 1\n");
    assert_eq!(each(&found, "code"), ["bad-table"]);
    assert_eq!(
        found[0]["relatedInformation"][0]["location"]["uri"],
        client.uri(table)
    );
    assert_eq!(
        client.heard.last().unwrap()["method"],
        "workspace/inlayHint/refresh"
    );
}

#[test]
fn gcg_is_checked_too() {
    let mut client = Client::start();
    let text = "#player1 ann Ann\n#player2 bob Bob\n>ann: AEJNRTU 8D JAUNT +39 39\n>b";
    assert_eq!(
        each(&client.open("a.gcg", text), "code"),
        ["bad-line", "wrong-score"]
    );
    assert_eq!(client.hints(), ["2:29 +40, total 40"]);
    assert_eq!(
        labels(client.ask_at("completion", 3, 2)),
        [">ann:", ">bob:"]
    );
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

#[test]
fn many_games_are_all_scored_in_order() {
    let mut client = Client::with(
        &(0..300)
            .map(|n| format!("bowling\nA: = {n}\n"))
            .collect::<String>(),
    );
    let totals = client
        .hints()
        .into_iter()
        .map(|hint| hint.rsplit(' ').next().unwrap().parse());
    assert!(totals.eq((0..300).map(Ok::<i32, _>)));
}

/// Scoring a game at a time, and only after it changes, must not show.
#[test]
fn after_any_edits_it_agrees_with_a_fresh_start_and_with_check() {
    let lines = vec![
        "",
        "# aside",
        "2",
        "bowling",
        "bowling five-pin",
        "scrabble",
        "scrable",
        "X 7/",
        "Ann: X 56",
        "Bob: = 400",
        "Ann: 8D JAUNT",
        "Bob: pass",
        "Cy: H8",
        "players Ann, Bob",
        "players 9",
        "letters french",
        "letters none",
        "handicap 90% of 200",
        "date 1/2/2026",
        "dat",
        "order {",
        "}",
    ];
    let edits = prop::collection::vec(
        (0..12usize, any::<bool>(), prop::sample::select(lines)),
        1..24,
    );
    let client = RefCell::new(Client::start());
    proptest!(common::seeded(120), |(edits in edits)| {
        let client = &mut *client.borrow_mut();
        let (mut text, mut found) = (Vec::new(), client.open("a.game", ""));
        for (at, replaces, line) in edits {
            let at = at.min(text.len());
            let end = (at + usize::from(replaces)).min(text.len());
            let line = format!("{line}\n");
            found = client.change(Some(range(at as u32, 0, end as u32, 0)), &line);
            text.splice(at..end, [line]);
            client.ask_at("hover", at as u32, 3);
            client.ask_at("completion", at as u32, 3);
        }
        let (text, hints) = (text.concat(), client.hints());
        prop_assert_eq!(&found, &client.open("a.game", &text), "{}", text);
        prop_assert_eq!(hints, client.hints(), "{}", text);

        let seen = |d: &Value| (d["range"]["start"]["line"].as_u64().unwrap() + 1, d["code"].to_string());
        let checked = client.folder.pipe("check --format json", &text).json();
        let mut checked: Vec<_> =
            checked.iter().map(|d| (d["line"].as_u64().unwrap(), d["code"].to_string())).collect();
        // The server also checks the plays above a line that cannot be read.
        let is_extra = |d: &(u64, String)| {
            text.lines().nth(d.0 as usize - 1) == Some("Ann: 8D JAUNT") && !checked.contains(d)
        };
        let mut found: Vec<_> = found.iter().map(seen).filter(|d| !is_extra(d)).collect();
        found.sort();
        checked.sort();
        prop_assert_eq!(found, checked, "{}", text);
    });
}
