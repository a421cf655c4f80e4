//! The requests of the bowling keypad, and of the form that starts a game.

use serde::Deserialize;
use serde_json::{Value, json};

use super::new_game::{new_document, offered_table, read_date};
use super::{Answer, Workspace};
use crate::editor::Edit;
use crate::editor::keypad::{self, Bowler, Keypad};
use crate::interpret::bowling::{Flag, Key, NextBall, flags};

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "camelCase")]
pub enum Request {
    Tables,
    NewGame {
        table: String,
        names: Vec<String>,
        today: String,
    },
    Keypad {
        place: Place,
    },
    Act {
        place: Place,
        action: Action,
    },
}

/// The game, and the bowlers that the page knows better than the text can tell.
#[derive(Clone, Copy, Deserialize)]
pub struct Place {
    cursor: usize,
    /// The bowler who was picked to bowl out of turn.
    chosen: Option<usize>,
    /// The bowler whose ball is to be taken back first.
    last: Option<usize>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    Bowl { label: String, flag: Option<String> },
    TakeBack,
    AddBowler { name: String },
    AnotherGame { today: String },
}

/// An edit, with the bowler whose balls it changes and whether that bowler is up after it.
struct Done {
    edit: Edit,
    bowler: Option<usize>,
    is_up: bool,
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    match request {
        Request::Tables => Ok(keypad::shipped_tables().iter().map(offered_table).collect()),
        Request::NewGame {
            table,
            names,
            today,
        } => {
            let today = read_date(&today)?;
            let text = keypad::new_game(&table, &names, today)?;
            Ok(new_document("Bowling", today, &text))
        }
        Request::Keypad { place } => show(&keypad_at(workspace, place)?, place),
        Request::Act { place, action } => {
            let done = act(&keypad_at(workspace, place)?, place, action)?;
            let change = workspace.change(done.edit);
            Ok(json!({"change": change, "bowler": done.bowler, "isUp": done.is_up}))
        }
    }
}

fn keypad_at(workspace: &Workspace, place: Place) -> Result<Keypad<'_>, String> {
    let line = workspace.position(place.cursor).line;
    workspace.document()?.keypad(line)
}

impl Place {
    fn up(self, keypad: &Keypad) -> Option<usize> {
        let chosen = self.chosen.filter(|&index| index < keypad.bowlers.len());
        chosen.or_else(|| keypad.up())
    }

    fn last(self, keypad: &Keypad) -> Option<usize> {
        let has_ball = |&index: &usize| {
            let bowler = keypad.bowlers.get(index);
            bowler.is_some_and(|bowler| keypad.last_ball(bowler).is_some())
        };
        self.last.filter(has_ball).or_else(|| keypad.last_to_bowl())
    }
}

fn act(keypad: &Keypad, place: Place, action: Action) -> Result<Done, String> {
    let of_nobody = |edit| Done {
        edit,
        bowler: None,
        is_up: false,
    };
    match action {
        Action::Bowl { label, flag } => {
            let index = place.up(keypad).ok_or("Nobody has a ball left to bowl.")?;
            let mut flags = flags(keypad.table).into_iter();
            let flag = flags.find(|&known| flag.as_deref() == Some(flag_name(known)));
            let bowled = keypad.bowl(&keypad.bowlers[index], &label, flag)?;
            Ok(Done {
                edit: bowled.edit,
                bowler: Some(index),
                is_up: bowled.is_still_up,
            })
        }
        Action::TakeBack => {
            let index = place.last(keypad).ok_or("There is no ball to take back.")?;
            Ok(Done {
                edit: keypad.take_back(&keypad.bowlers[index])?,
                bowler: Some(index),
                is_up: true,
            })
        }
        Action::AddBowler { name } => keypad.add_bowler(&name).map(of_nobody),
        Action::AnotherGame { today } => Ok(of_nobody(keypad.another_game(read_date(&today)?))),
    }
}

fn show(keypad: &Keypad, place: Place) -> Answer {
    let up = place.up(keypad);
    let next = up.and_then(|index| keypad.next_ball(&keypad.bowlers[index]));
    let flags = flags(keypad.table);
    let keys = keypad.keys()?;
    let keys = keys.iter().map(|key| show_key(key, next.as_ref(), &flags));
    let bowlers = keypad.bowlers.iter();
    let undo = place.last(keypad).map(|index| {
        let bowler = &keypad.bowlers[index];
        json!({"name": bowler.name, "ball": keypad.last_ball(bowler)})
    });
    Ok(json!({
        "bowlers": bowlers.map(|bowler| show_bowler(keypad, bowler)).collect::<Value>(),
        "up": up,
        "keys": keys.collect::<Value>(),
        "flags": flags.iter().copied().map(flag_name).collect::<Value>(),
        "undo": undo,
        "result": keypad.result(),
        "canRepeat": keypad.can_repeat(),
    }))
}

fn show_bowler(keypad: &Keypad, bowler: &Bowler) -> Value {
    let next = keypad
        .next_ball(bowler)
        .map(|next| json!({"frame": next.frame() + 1, "ball": keypad.balls_in_frame(bowler) + 1}));
    json!({
        "name": bowler.name,
        "game": bowler.games_before + 1,
        "line": bowler.range.start.line + 1,
        "total": bowler.line.as_ref().ok().map(|line| line.total),
        "fault": bowler.line.as_ref().err(),
        "next": next,
    })
}

fn show_key(key: &Key, next: Option<&NextBall>, flags: &[Flag]) -> Value {
    let is_legal = |flag| next.is_some_and(|next| next.bowl(key, flag).is_some());
    let legal_flags = flags.iter().copied().filter(|&flag| is_legal(Some(flag)));
    json!({
        "label": key.label,
        "kind": key_kind(key),
        "pins": key.throw.count,
        "isLegal": is_legal(None),
        "legalFlags": legal_flags.map(flag_name).collect::<Value>(),
    })
}

fn key_kind(key: &Key) -> &'static str {
    match key.throw {
        throw if throw.mark.is_none() => "count",
        throw if throw.is_strike() => "strike",
        throw if throw.clears => "spare",
        throw if throw.foul => "foul",
        throw if throw.count == 0 => "miss",
        _ => "named",
    }
}

fn flag_name(flag: Flag) -> &'static str {
    match flag {
        Flag::Split => "split",
        Flag::Foul => "foul",
    }
}
