//! A game's review as text: each move beside the best play, and then a sum for each player.

use unicode_width::UnicodeWidthStr;

use crate::best::{Missed, PlayerSum, Review, ReviewedTurn, summarise};
use crate::interpret::scrabble::unlisted_word;
use crate::output::text::{Column, Columns, DIM, GAP, Look, WIDTH, fit, paragraph};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Play, Turn, spell_each};
use crate::text::{listed, or_empty};

/// The indent of the remarks under a turn.
const INDENT: &str = "      ";
/// What follows a rack that is only partly written.
const PARTIAL: &str = "+";
const PARTIAL_LEGEND: &str = "+ Only part of the rack is written, so more may have been missed.";

/// The index of the column of names.
const NAME: usize = 1;
/// A name is cut to no less than this.
const SHORTEST_NAME: usize = 6;

/// A line of the table of turns, and what is said below it.
struct Row {
    cells: [String; 8],
    remarks: String,
}

pub fn write(game: &ScrabbleCard, review: &Review, look: Look) -> String {
    let summary = summarise(game, review);
    let mut rows = Vec::new();
    for (reviewed, &missed) in review.turns.iter().zip(&summary.turns) {
        rows.push(turn_row(game, reviewed, missed));
        let runners_up = reviewed.best.iter().skip(1);
        rows.extend(runners_up.map(|play| runner_up_row(game, play)));
    }
    let mut text = table_of_turns(rows, look);
    if summary.turns.iter().any(|turn| turn.has_partial_rack) {
        text += &paragraph(PARTIAL_LEGEND, "", DIM, look);
    }
    text.push('\n');
    text + &table_of_sums(game, &summary.players, look)
}

fn turn_row(game: &ScrabbleCard, reviewed: &ReviewedTurn, missed: Missed) -> Row {
    let turn = &game.turns[reviewed.turn];
    let tiles = turn.rack.as_deref().unwrap_or_default();
    let mut rack = spell_each(tiles, &game.tables.letters).concat();
    if missed.has_partial_rack {
        rack += PARTIAL;
    }
    let best = reviewed.best.first();
    let cells = [
        (reviewed.turn + 1).to_string(),
        game.players[turn.player].name.clone(),
        rack,
        game.describe(turn),
        missed.kept.to_string(),
        best.map_or("no play".into(), |play| {
            game.describe_play(game.notation, play)
        }),
        or_empty(best.map(|play| play.score)),
        missed.points.to_string(),
    ];
    Row {
        cells,
        remarks: remarks(game, turn, missed),
    }
}

/// A row with only the two columns of the best play filled in.
fn runner_up_row(game: &ScrabbleCard, play: &Play) -> Row {
    let mut cells: [String; 8] = Default::default();
    let [.., name, score, _missed] = &mut cells;
    *name = game.describe_play(game.notation, play);
    *score = play.score.to_string();
    Row {
        cells,
        remarks: String::new(),
    }
}

/// What else there is to say of a turn, as in `withdrawn; missed a bingo`.
fn remarks(game: &ScrabbleCard, turn: &Turn, missed: Missed) -> String {
    let mut parts = Vec::new();
    let unlisted = unlisted_words(game, turn);
    if !unlisted.is_empty() {
        parts.push(format!("the word list lacks {}", listed(unlisted, "and")));
    }
    if missed.is_withdrawn {
        parts.push("withdrawn".to_owned());
    }
    if missed.bingo {
        parts.push("missed a bingo".to_owned());
    }
    parts.join("; ")
}

fn unlisted_words(game: &ScrabbleCard, turn: &Turn) -> Vec<String> {
    let (Action::Play(play), Some(list)) = (&turn.action, &game.word_list) else {
        return Vec::new();
    };
    let mut unlisted = Vec::new();
    for word in play.words.iter().filter(|word| word.cells.len() > 1) {
        let tiles = word.cells.iter().map(|cell| cell.tile);
        unlisted.extend(unlisted_word(list, &game.tables.letters, tiles));
    }
    unlisted
}

fn table_of_turns(rows: Vec<Row>, look: Look) -> String {
    let columns = [
        Column::right("#"),
        Column::left("Player"),
        Column::left("Rack"),
        Column::left("Played"),
        Column::right("Score"),
        Column::left("Best"),
        Column::right("Score"),
        Column::right("Missed"),
    ];
    let room = room_for_names(&columns, &rows);
    let mut table = Columns::new(columns);
    for mut row in rows {
        row.cells[NAME] = fit(&row.cells[NAME], room);
        table.row(row.cells);
        if !row.remarks.is_empty() {
            table.below(&paragraph(&row.remarks, INDENT, DIM, look));
        }
    }
    table.write(look)
}

/// The width that the other columns leave. Names give way first, since a play that is cut short is
/// of no use, and the sums repeat the names.
fn room_for_names(columns: &[Column], rows: &[Row]) -> usize {
    let mut taken = 0;
    for (index, column) in columns.iter().enumerate() {
        if index != NAME {
            let widths = rows.iter().map(|row| row.cells[index].width());
            taken += widths.fold(column.heading.width(), usize::max) + GAP.len();
        }
    }
    WIDTH.saturating_sub(taken).max(SHORTEST_NAME)
}

fn table_of_sums(game: &ScrabbleCard, sums: &[PlayerSum], look: Look) -> String {
    let mut table = Columns::new([
        Column::left("Player"),
        Column::right("Turns"),
        Column::right("Best found"),
        Column::right("Scored"),
        Column::right("Missed"),
        Column::right("Bingos missed"),
    ]);
    for (player, sum) in game.players.iter().zip(sums) {
        if sum.turns > 0 {
            table.row([
                player.name.clone(),
                sum.turns.to_string(),
                sum.best_turns.to_string(),
                sum.kept.to_string(),
                sum.missed.to_string(),
                sum.missed_bingos.to_string(),
            ]);
        }
    }
    table.write(look)
}
