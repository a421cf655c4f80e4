use jiff::civil::date;

use super::{new_game, shipped_tables};
use crate::editor::Document;
use crate::editor::testing::{codes, open};
use crate::interpret::bowling::Flag;

fn press(document: &mut Document, label: &str, flag: Option<Flag>) {
    let keypad = document.keypad(0).unwrap();
    let bowler = &keypad.bowlers[keypad.up().unwrap()];
    let edit = keypad.bowl(bowler, label, flag).unwrap().edit;
    document.edit(&[edit]);
}

fn undo(document: &mut Document) {
    let keypad = document.keypad(0).unwrap();
    let bowler = &keypad.bowlers[keypad.last_to_bowl().unwrap()];
    let edit = keypad.take_back(bowler).unwrap();
    document.edit(&[edit]);
}

fn after(text: &str, labels: &str) -> String {
    let mut document = open(text);
    for label in labels.split(' ') {
        press(&mut document, label, None);
    }
    document.text().to_owned()
}

fn legal(document: &Document, flag: Option<Flag>) -> Vec<String> {
    let keypad = document.keypad(0).unwrap();
    let next = keypad.next_ball(&keypad.bowlers[keypad.up().unwrap()]);
    let next = next.unwrap();
    let mut keys = keypad.keys().unwrap();
    keys.retain(|key| next.bowl(key, flag).is_some());
    keys.into_iter().map(|key| key.label).collect()
}

#[test]
fn any_offered_balls_make_a_sound_game_and_can_be_taken_back() {
    let mut random = fastrand::Rng::with_seed(7);
    let names = ["Ida".to_owned(), "Raj".to_owned()];
    for table in shipped_tables() {
        for _ in 0..4 {
            let start = new_game(&table.name, &names, date(2026, 3, 6)).unwrap();
            let mut document = open(&start);
            let mut texts = Vec::new();
            while document.keypad(0).unwrap().result().is_none() {
                texts.push(document.text().to_owned());
                let flag = [Some(Flag::Split), Some(Flag::Foul)]
                    .get(random.usize(..8))
                    .copied();
                let flag = flag.flatten();
                let Some(label) = random.choice(legal(&document, flag)) else {
                    texts.pop();
                    continue;
                };
                press(&mut document, &label, flag);
                let mut found = codes(&document);
                found.retain(|&code| code != "unfinished-game");
                assert!(found.is_empty(), "{found:?} in {}", document.text());
            }
            while let Some(earlier) = texts.pop() {
                undo(&mut document);
                assert_eq!(document.text(), earlier);
            }
        }
    }
}

#[test]
fn only_legal_balls_are_offered() {
    let offered = |text| legal(&open(text), None).join(" ");
    assert_eq!(offered("bowling\nIda: X 7"), "1 2 3 - / F");
    assert_eq!(offered("bowling candlepin\nIda: X 71"), "1 2 - F X");
    assert_eq!(offered("bowling five-pin\nIda: A"), "2 4 - /");
}

#[test]
fn bowlers_take_turns_by_the_frame() {
    let text = after("bowling\nIda:\nRaj:\n", "X 7 3 9 - 4");
    assert_eq!(text, "bowling\nIda: X 9-\nRaj: 7/ 4\n");
}

#[test]
fn a_typed_line_keeps_its_comment_and_its_kind_of_total() {
    let text = after("bowling\nIda:  x, 72 = 28 # 🎳\nRaj: X X = 20 30", "X X");
    assert_eq!(
        text,
        "bowling\nIda:  X 72 X = 38 # 🎳\nRaj: X X X = 30 50 60"
    );
}

#[test]
fn ten_pins_with_a_third_ball_can_be_written_after_a_strike() {
    let text = after("bowling duckpin\nIda:", "X - - 10");
    assert_eq!(text, "bowling duckpin\nIda: 10 | - - 10");
}

#[test]
fn a_line_with_a_fault_says_why_and_holds_nobody_up() {
    let document = open("bowling\nIda: X 74\nRaj: X = 11\nUma: = 90\nVic: X");
    let keypad = document.keypad(0).unwrap();
    assert_eq!(keypad.bowlers[keypad.up().unwrap()].name, "Vic");
    for bowler in &keypad.bowlers[..2] {
        assert_ne!(bowler.line.as_ref().unwrap_err(), "it cannot be scored.");
        assert!(keypad.bowl(bowler, "1", None).is_err());
    }
}

#[test]
fn any_name_stays_a_name() {
    let names = [
        "a: b", "# 1", "date", "Bowling", "note to", "12", "\"Q\"", "x = 3", "}", "team",
    ];
    let names = names.map(str::to_owned);
    let document = open(&new_game("tenpin", &names, date(2026, 3, 6)).unwrap());
    let keypad = document.keypad(0).unwrap();
    assert!(keypad.bowlers.iter().map(|bowler| &bowler.name).eq(&names));
    assert!(new_game("tenpin", &["Ida".into(), " ida".into()], date(2026, 3, 6)).is_err());
}

#[test]
fn another_game_keeps_the_rules_and_the_bowlers() {
    let first = "bowling world\ndate 2026-01-02\nrules { frames = 1 }\nIda: X # wow\nnote lucky";
    let mut document = open(first);
    let edit = document.keypad(0).unwrap().another_game(date(2026, 3, 6));
    document.edit(&[edit]);
    let second = "bowling world\ndate 2026-03-06\nrules { frames = 1 }\n\nIda:";
    assert_eq!(document.text(), format!("{first}\n\n{second}"));
}
