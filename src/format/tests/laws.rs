//! The laws that tidying keeps, tried on untidy files that proptest draws.
//!
//! A line is drawn from a shape, in which `_` is a space of some kind, `~` may be one, and `@` is a
//! few balls.

use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Verdict, tidy};
use crate::Scorer;

const BOWLING_HEADERS: &[&str] = &["Bowling", "BOWLING~:~five-pin~\"#1: # x\""];
const SCRABBLE_HEADERS: &[&str] = &["scrabble~“T”", "Scrabble_puzzle"];
const BOWLING_LINES: &[&str] = &[
    "@",
    "@",
    "|@|",
    ",@",
    "@~=~20",
    "Ann~:~@",
    "美_咲:~@~=~9,~12",
    "\"a: #b\"~:~@",
    "#1:~@",
    "3",
    "Game_1~:~@",
    "Bob:~=~187",
    "Bob:~Absent~=~90",
    "Bob:absent|@",
    "Bob:#x",
    "Bob:",
    "date|@",
    "Zed,@",
    "Zed|@",
    "NOTE:~a:_b",
    "note_a:_b",
    "Tag~:~lane_12",
    "DATE_9_Jan_2026_19:30",
    "Player_Ann_AVERAGE_150,5",
    "handicap_90~%~of~200",
    "event:#x",
    "Tag_Team:~@",
];
const SCRABBLE_LINES: &[&str] = &[
    "Ann~:~8d_JAUNT~+40~=~40",
    "Bob:~h8_(T)OWeL_8_Stands",
    "Ann:_PASS",
    "Bob:~Exchange_3_0",
    "Ann:_exchange_qu_RACK_QUV?",
    "Bob:~time~−10",
    "Ann:~?~MAISON_18",
    "Bob:?#x~+3",
    "Ann:_OUT_de",
    "Bob:_withdrawn",
    "Players_Ann~,~Bob",
    "RESULT_40~|~9",
    "letters~:~French",
    "Board~{\n~'ab '~;\n~c_._.\n~}~;",
    "multipliers_plain~{\n~D..\n\n~|  t|\n}",
    "Order~{\n~[~1,~1;~1_2]~4\n~Bob:~order(2)~=~{~a1~-~a2~}~;\n}",
];
const FRAMES: &[&str] = &[
    "X", "x", "10", "7/", "9-", "3", "4", "11", "187", "HP", "5", "(8)1", "–", "#1", "G",
];
const DIVIDERS: &[&str] = &["_", "_", "_", "_", "~,~", "~|~", "||"];
const SPACES: &[&str] = &["", "", " ", "   ", "\t", "\u{A0}"];
/// Line ends, some with a comment or an empty line.
const ENDINGS: &[&str] = &[
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\n\n \n",
    "_# a: \"b\n",
    "\n~#  c~\n",
];

fn balls() -> impl Strategy<Value = String> {
    let more = vec((select(DIVIDERS), select(FRAMES)), 0..5);
    (select(FRAMES), more).prop_map(|(first, more)| {
        let mut balls = first.to_owned();
        for (divider, frame) in more {
            balls += divider;
            balls += frame;
        }
        balls
    })
}

/// Puts each of `spaces` in turn where the shape has a `_` or a `~`.
fn fill_spaces(shape: &str, spaces: &[&str]) -> String {
    let mut text = String::new();
    for (character, space) in shape.chars().zip(spaces.iter().cycle()) {
        match character {
            '_' if space.is_empty() => text.push(' '),
            '_' | '~' => text.push_str(space),
            _ => text.push(character),
        }
    }
    text
}

fn line(shapes: &'static [&'static str]) -> impl Strategy<Value = String> {
    let parts = (
        select(shapes),
        balls(),
        vec(select(SPACES), 7),
        select(ENDINGS),
    );
    parts.prop_map(|(shape, balls, spaces, ending)| {
        let shape = format!("~{shape}~{ending}").replace('@', &balls);
        fill_spaces(&shape, &spaces)
    })
}

fn lines(shapes: &'static [&'static str]) -> impl Strategy<Value = String> {
    vec(line(shapes), 0..5).prop_map(|lines| lines.concat())
}

fn game() -> impl Strategy<Value = String> {
    let bowling = (line(BOWLING_HEADERS), lines(BOWLING_LINES));
    let scrabble = (line(SCRABBLE_HEADERS), lines(SCRABBLE_LINES));
    prop_oneof![bowling, scrabble].prop_map(|(header, body)| header + &body)
}

fn file() -> impl Strategy<Value = String> {
    let parts = (lines(BOWLING_LINES), vec(game(), 0..4));
    parts.prop_map(|(headerless, games)| headerless + &games.concat())
}

/// All that scoring finds in a file, without the places that tidying may move.
#[derive(Debug, PartialEq)]
struct Meaning {
    games: Vec<serde_json::Value>,
    codes: Vec<String>,
}

fn meaning(text: &str) -> Meaning {
    static SCORER: LazyLock<Scorer> = LazyLock::new(Scorer::new);
    let report = SCORER.score_str("a.game", text);
    let mut games = Vec::new();
    for game in report.games() {
        let mut json: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
        json["line"].take();
        games.push(json);
    }
    let faults = report.diagnostics().iter();
    let codes = faults.map(|fault| fault.code().into()).collect();
    Meaning { games, codes }
}

/// The comments that [`ENDINGS`] put into the text.
fn comments(text: &str) -> Vec<&str> {
    let mut comments = Vec::new();
    for line in text.split(['\r', '\n']) {
        if let Some(start) = line.find("# a").or(line.find("#  c")) {
            comments.push(line[start..].trim_end());
        }
    }
    comments
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn tidying_keeps_meaning_and_comments_and_is_done_at_once(text in file()) {
        let tidied = tidy(&text);
        prop_assume!(matches!(tidied.verdict, Verdict::Changed | Verdict::AlreadyTidy));
        prop_assert_eq!(meaning(&tidied.text), meaning(&text), "{}", tidied.text);
        prop_assert_eq!(comments(&tidied.text), comments(&text));
        prop_assert_eq!(tidy(&tidied.text).text, tidied.text);
    }
}
