//! The rules panel's requests: the tables and values of a game, and the changes that swap them.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::workspace::Change;
use super::{Answer, Workspace, reply};
use crate::house_rules::{
    Edit, Effect, Game, GameFile, OwnRules, TableChoice, ValuedPiece, choices,
};
use crate::rules::Kind;

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "camelCase")]
pub enum Request {
    /// The tables that can be picked, by their kind.
    Choices,
    /// The game at the cursor. `earlier` has the rules that games first had, by their keys.
    View {
        cursor: usize,
        earlier: HashMap<String, OwnRules>,
    },
    /// The change that makes some edits to a game, one after another.
    Edit { game: usize, edits: Vec<Edit> },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    game: usize,
    /// Tells the game from any other that may later take its place in the file.
    key: String,
    kind: &'static str,
    title: Option<String>,
    line: usize,
    tables: Vec<TableInUse>,
    rack: Vec<ValuedPiece>,
    rules: OwnRules,
    /// Whether the rules differ from the earlier ones.
    is_changed: bool,
    effect: Effect,
}

#[derive(Serialize)]
struct TableInUse {
    kind: &'static str,
    name: Option<String>,
}

/// What some edits come to. One that is refused does not hold back the others.
#[derive(Serialize)]
struct Edited {
    change: Change,
    refusals: Vec<String>,
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    let open = workspace.open();
    let file = GameFile::new(workspace.shared_files(), Path::new(&open.name))?;
    match request {
        Request::Choices => {
            let lists = Kind::ALL.map(|kind| (kind.name(), choices(&file, kind)));
            reply(HashMap::<&str, Vec<TableChoice>>::from(lists))
        }
        Request::View { cursor, earlier } => {
            let line = workspace.position(cursor).line as usize + 1;
            reply(view(&file.game_on_line(&open.text, line)?, &earlier))
        }
        Request::Edit { game, edits } => {
            let mut game = file.game(&open.text, game)?;
            let mut refusals = Vec::new();
            for edit in &edits {
                match game.edited(edit) {
                    Ok(edited) => game = edited,
                    Err(refusal) => refusals.push(refusal),
                }
            }
            let change = difference(&open.text, &game.text);
            reply(Edited { change, refusals })
        }
    }
}

fn view(game: &Game, earlier: &HashMap<String, OwnRules>) -> View {
    let kind = game.kind.name();
    let key = format!("{} {kind} {}", game.number, game.title().unwrap_or(""));
    let rules = game.own_rules();
    let earlier = earlier.get(&key);
    let other_rules = earlier.filter(|earlier| !earlier.say_the_same_as(&rules));
    let old = other_rules.and_then(|rules| game.with_own_rules(rules).ok());
    let mut tables = Vec::new();
    for &kind in game.table_kinds() {
        tables.push(TableInUse {
            kind: kind.name(),
            name: game.table(kind),
        });
    }
    View {
        game: game.number,
        key,
        kind,
        title: game.title().map(str::to_owned),
        line: game.line(),
        tables,
        rack: game.rack(old.as_ref()),
        rules,
        is_changed: old.is_some(),
        effect: Effect::of(game, old.as_ref(), earlier),
    }
}

/// One change that leaves alone the lines with which both texts start and end.
fn difference(old: &str, new: &str) -> Change {
    let old_lines: Vec<&str> = old.split_inclusive('\n').collect();
    let new_lines: Vec<&str> = new.split_inclusive('\n').collect();
    let from_top = old_lines.iter().zip(&new_lines);
    let above = from_top.take_while(|(old, new)| old == new).count();
    let old_rest = old_lines[above..].iter().rev();
    let from_bottom = old_rest.zip(new_lines[above..].iter().rev());
    let below = from_bottom.take_while(|(old, new)| old == new).count();
    let units = |lines: &[&str]| lines.iter().map(|line| line.encode_utf16().count()).sum();
    Change {
        from: units(&old_lines[..above]),
        to: units(&old_lines[..old_lines.len() - below]),
        insert: new_lines[above..new_lines.len() - below].concat(),
    }
}
