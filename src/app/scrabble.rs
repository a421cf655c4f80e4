//! The requests of the Scrabble score keeper. `web/src/scrabble/requests.ts` has the answers' types.

use serde::Deserialize;
use serde_json::{Value, json};

use super::new_game::{new_document, offered_table, read_date};
use super::{Answer, Workspace, reply};
use crate::editor::scrabble_keeper::{
    Draft, KeptGame, Move, NewScrabbleGame, Trial, scrabble_choices,
};
use crate::grid::Square;
use crate::output::picture::LiveBoard;
use crate::output::picture::captions::{tie_break, verdict};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Turn;
use crate::text::printable;

/// How many of a rack's best plays are offered.
const BEST_PLAYS: usize = 6;

#[derive(Deserialize)]
#[serde(tag = "method", rename_all = "camelCase")]
pub enum Request {
    Choices,
    Start {
        players: Vec<String>,
        rules: String,
        letters: Option<String>,
        date: String,
    },
    Game {
        cursor: usize,
    },
    Preview {
        cursor: usize,
        starter: usize,
        action: Move,
    },
    Best {
        cursor: usize,
        rack: String,
    },
    Undo {
        cursor: usize,
    },
    Another {
        cursor: usize,
        date: String,
    },
}

pub fn answer(workspace: &Workspace, request: Request) -> Answer {
    match request {
        Request::Choices => Ok(choices()),
        Request::Start {
            players,
            rules,
            letters,
            date,
        } => {
            let date = read_date(&date)?;
            let game = NewScrabbleGame {
                players,
                rules,
                letters,
                date,
            };
            Ok(new_document("Scrabble", date, &game.text()?))
        }
        Request::Game { cursor } => Ok(state(&game_at(workspace, cursor)?)),
        Request::Preview {
            cursor,
            starter,
            action,
        } => preview(workspace, cursor, starter, &action),
        Request::Best { cursor, rack } => best(&game_at(workspace, cursor)?, &rack),
        Request::Undo { cursor } => {
            let removals = game_at(workspace, cursor)?.undo();
            reply(workspace.changes(removals))
        }
        Request::Another { cursor, date } => {
            let opening = game_at(workspace, cursor)?.another(read_date(&date)?);
            reply(workspace.changes(vec![opening]))
        }
    }
}

fn game_at(workspace: &Workspace, cursor: usize) -> Result<KeptGame<'_>, String> {
    let line = workspace.position(cursor).line;
    workspace.document()?.kept_scrabble_game(line)
}

fn choices() -> Value {
    let choices = scrabble_choices();
    let rules = choices.rules.iter().map(|choice| {
        json!({
            "name": choice.table.name,
            "description": choice.table.description,
            "letters": choice.letters,
            "fewestPlayers": choice.players.start(),
            "mostPlayers": choice.players.end(),
        })
    });
    let letters = choices.letters.iter().map(offered_table);
    json!({ "rules": Value::from_iter(rules), "letters": Value::from_iter(letters) })
}

fn state(kept: &KeptGame) -> Value {
    let game = kept.game;
    let turns = game.turns.iter().map(|turn| turn_row(game, turn));
    json!({
        "players": players(game),
        "next": kept.next_player(),
        "turns": Value::from_iter(turns),
        "board": LiveBoard::new(game, kept.layout),
        "squares": squares(kept),
        "rackSize": game.tables.rules.rack,
        "hasWordList": game.word_list.is_some(),
        "withdrawable": kept.play_to_withdraw().map(|turn| turn_row(game, turn)),
        "canUndo": !kept.undo().is_empty(),
        "isOver": kept.is_over(),
        "verdict": verdict(kept.card),
        "tieBreak": tie_break(kept.card),
    })
}

fn players(game: &ScrabbleCard) -> Value {
    let players = game.players.iter();
    players
        .map(|player| json!({ "name": printable(&player.name), "total": player.total }))
        .collect()
}

fn turn_row(game: &ScrabbleCard, turn: &Turn) -> Value {
    json!({
        "player": printable(&game.players[turn.player].name),
        "action": game.describe(turn),
        "score": format!("{:+}", turn.score),
        "total": turn.total,
    })
}

/// Row by row, each square's name and what is on it, for those who cannot see the drawing.
fn squares(kept: &KeptGame) -> Vec<Vec<Value>> {
    let game = kept.game;
    let board = game.board_after(game.turns.len());
    let contents = |square: Square| match board.as_ref().and_then(|board| board[square]) {
        Some(tile) if tile.is_blank() => Some(format!("blank {}", game.spell(&[tile]))),
        Some(tile) => Some(game.spell(&[tile])),
        None => kept.layout[square].map(|multiplier| multiplier.label()),
    };
    let size = kept.layout.size();
    let mut rows = vec![Vec::new(); size.rows.into()];
    for square in size.squares() {
        let name = game.notation.square_name(square);
        rows[usize::from(square.row)].push(json!({ "name": name, "holds": contents(square) }));
    }
    rows
}

/// A move that cannot be made is no failure of the request, since its tiles are still to be shown.
fn preview(workspace: &Workspace, cursor: usize, starter: usize, action: &Move) -> Answer {
    let kept = game_at(workspace, cursor)?;
    let draft = match action {
        Move::Play(play) => kept.draft(play).ok(),
        _ => None,
    };
    let draft = draft.map(|draft| draft_tiles(&kept, &draft));
    let turns_before = kept.game.turns.len();
    Ok(match kept.try_move(action, starter) {
        Ok(trial) => json!({ "draft": draft, "outcome": outcome(workspace, trial, turns_before) }),
        Err(reason) => json!({ "draft": draft, "refusal": reason }),
    })
}

fn draft_tiles(kept: &KeptGame, draft: &Draft) -> Value {
    let letters = &kept.game.tables.letters;
    let tiles = draft.tiles.iter().map(|drafted| {
        let letter = drafted.tile.letter();
        json!({
            "letter": letter.map_or("?", |letter| &letters.kind(letter).name),
            "value": drafted.tile.value(letters),
            "isBlank": drafted.tile.is_blank(),
            "typedAt": drafted.typed_at,
        })
    });
    let new_tiles = draft.new_tiles().map(|new| (new.square, new.tile));
    let on_board = new_tiles.filter(|&(square, _)| kept.layout.size().contains(square));
    json!({ "tiles": Value::from_iter(tiles), "markup": LiveBoard::loose_tiles(on_board, letters) })
}

fn outcome(workspace: &Workspace, trial: Trial, turns_before: usize) -> Value {
    let game = &trial.game;
    let new_turns = game.turns.get(turns_before..).unwrap_or_default();
    let rows = new_turns.iter().map(|turn| turn_row(game, turn));
    let arithmetic = new_turns.iter().flat_map(|turn| game.arithmetic(turn));
    let warnings = trial.warnings.iter().map(|fault| fault.message.as_str());
    json!({
        "turns": Value::from_iter(rows),
        "arithmetic": Value::from_iter(arithmetic),
        "warnings": Value::from_iter(warnings),
        "changes": workspace.changes(vec![trial.addition]),
    })
}

fn best(kept: &KeptGame, rack: &str) -> Answer {
    let game = kept.game;
    let plays = kept.best_plays(rack, BEST_PLAYS)?;
    let offers = plays.iter().map(|(play, typed)| {
        let label = game.describe_play(game.notation, play);
        json!({ "label": label, "score": play.score, "play": typed })
    });
    Ok(offers.collect())
}
