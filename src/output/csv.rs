//! Writes CSV in which a user's text stays text when a spreadsheet opens it. [`row`] and [`text`]
//! serve every command, and [`results`] gives the rows that `score --format csv` prints for a game.

use crate::rules::Bowling;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::scrabble::Player;
use crate::scorecard::{Body, Scorecard};
use crate::source::Source;
use crate::text::{needs_guard, or_empty, printable};

/// The first line of `score --format csv`. Programs rely on it, so columns may only be added.
pub const RESULTS_HEADER: &str =
    "file,line,game,rules,title,date,name,team,total,handicap,max,finished,absent,balls\n";

/// A writer is made for each row, so its buffer is kept to about the size of one.
const ROW_BUFFER_BYTES: usize = 256;

/// Appends one row, with quotes around the cells that need them.
pub fn row<T: AsRef<[u8]>>(cells: impl IntoIterator<Item = T>, out: &mut Vec<u8>) {
    let mut writer = csv::WriterBuilder::new()
        .buffer_capacity(ROW_BUFFER_BYTES)
        .from_writer(out);
    // Writing to memory cannot fail.
    let _ = writer.write_record(cells);
    let _ = writer.flush();
}

/// A cell for a user's text. A leading `'` keeps a spreadsheet from taking it for a formula, a
/// number or a date.
pub fn text(text: &str) -> String {
    let text = printable(text);
    if needs_guard(&text) {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}

/// A cell for a user's text that may be missing.
pub fn optional_text(value: Option<&str>) -> String {
    value.map(text).unwrap_or_default()
}

/// Appends a row for each line of balls, or for each player of a Scrabble game. A game that could
/// not be scored has none.
pub fn results(card: &Scorecard, out: &mut Vec<u8>) {
    let Some(rules) = card.rules() else {
        return;
    };
    let game_cells = [
        text(card.source().name()),
        card.line().to_string(),
        rules.game.name().to_owned(),
        text(rules.table),
        optional_text(card.about.title.as_deref()),
        or_empty(card.about.date),
    ];
    match &card.body {
        Body::Bowling(night) => {
            for line in night.scored() {
                let result = ResultCells::of_bowler(line, &night.table, card.source());
                row(game_cells.iter().chain(result.in_order()), out);
            }
        }
        Body::Scrabble(game) => {
            for player in &game.players {
                let result = ResultCells::of_player(player);
                row(game_cells.iter().chain(result.in_order()), out);
            }
        }
        Body::Dropped { .. } => {}
    }
}

/// The cells of a row that differ from player to player. Scrabble fills only the first three.
#[derive(Default)]
struct ResultCells {
    name: String,
    team: String,
    total: String,
    handicap: String,
    max: String,
    finished: String,
    absent: String,
    balls: String,
}

impl ResultCells {
    fn of_bowler(line: &BowlerLine, table: &Bowling, source: &Source) -> Self {
        let balls = if line.absent {
            String::new()
        } else {
            text(&line.notation(table))
        };
        Self {
            name: optional_text(line.name(source)),
            team: optional_text(line.team()),
            total: line.total.to_string(),
            handicap: line.handicap.to_string(),
            max: line.max.to_string(),
            finished: line.finished.to_string(),
            absent: line.absent.to_string(),
            balls,
        }
    }

    fn of_player(player: &Player) -> Self {
        let team = player
            .profile
            .as_ref()
            .and_then(|profile| profile.team.as_deref());
        Self {
            name: text(&player.name),
            team: optional_text(team),
            total: player.total.to_string(),
            ..Self::default()
        }
    }

    /// The cells in the order of [`RESULTS_HEADER`].
    fn in_order(&self) -> [&String; 8] {
        [
            &self.name,
            &self.team,
            &self.total,
            &self.handicap,
            &self.max,
            &self.finished,
            &self.absent,
            &self.balls,
        ]
    }
}
