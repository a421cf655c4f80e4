//! Writes players' figures for programs, as `stats --format json` and `--format csv` do.
//!
//! Both formats are made from one list of named fields, so they cannot drift apart. Programs rely
//! on those fields: more may be added, but none may change.

use serde::{Serialize, Serializer};

use crate::output::{csv, json};
use crate::stats::{Detail, Mean, Row, bowling, scrabble};

/// The names of the fields that both games have, in the order of [`Record::add_common`].
const COMMON_FIELDS: [&str; 7] = ["game", "rules", "name", "games", "average", "high", "best"];

/// The field that holds the sum of a bowler's games.
const PINS: &str = "pins";

/// One JSON object a row, each on a line of its own.
pub fn json(rows: Vec<Row>) -> Vec<u8> {
    let mut out = Vec::new();
    for row in rows {
        json::line(&Record::of_row(row), &mut out);
    }
    out
}

/// A header, and then the rows. The columns are those of both games, whatever the input holds, so
/// that the output of several runs can be joined.
pub fn csv(rows: Vec<Row>) -> Vec<u8> {
    let columns = csv_columns();
    let mut out = Vec::new();
    csv::row(&columns, &mut out);
    for row in rows {
        let record = Record::of_row(row);
        let cells = columns.iter().map(|column| record.csv_cell(column));
        csv::row(cells, &mut out);
    }
    out
}

/// The name of every field that a row of either game has.
fn csv_columns() -> Vec<&'static str> {
    let no_scrabble_games = scrabble::Tally::default();
    let mut blank = Record::default();
    blank.add_bowling(&bowling::Tally::default());
    blank.add_scrabble(None, &no_scrabble_games);

    let mut columns = COMMON_FIELDS.to_vec();
    columns.extend(blank.fields.iter().map(|field| field.name));
    // Programs may count columns, so this one stands after those of Scrabble.
    columns.push(PINS);
    columns
}

/// The fields of one row, in the order in which they are written.
#[derive(Default)]
struct Record<'a> {
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: &'static str,
    value: Value<'a>,
}

/// What a field holds.
#[derive(Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Text(&'a str),
    Whole(i128),
    Real(f64),
    /// This is `null` in JSON, and an empty cell in CSV.
    Unknown,
}

impl<'a> Value<'a> {
    fn whole(number: impl Into<i128>) -> Self {
        Self::Whole(number.into())
    }

    fn whole_if_known(number: Option<impl Into<i128>>) -> Self {
        number.map_or(Self::Unknown, Self::whole)
    }

    fn text_if_known(text: Option<&'a str>) -> Self {
        text.map_or(Self::Unknown, Self::Text)
    }

    fn mean(mean: Mean) -> Self {
        mean.value().map_or(Self::Unknown, Self::Real)
    }
}

impl<'a> Record<'a> {
    fn of_row(row: Row<'a>) -> Self {
        let mut record = Self::default();
        record.add_common(row);
        match &row.player.detail {
            Detail::Bowling(tally) => {
                record.add_bowling(tally);
                record.add(PINS, Value::whole(row.player.totals.sum));
            }
            Detail::Scrabble(tally) => record.add_scrabble(row.table.letters.as_deref(), tally),
        }
        record
    }

    fn add(&mut self, name: &'static str, value: Value<'a>) {
        self.fields.push(Field { name, value });
    }

    fn add_common(&mut self, row: Row<'a>) {
        let values: [Value; COMMON_FIELDS.len()] = [
            Value::Text(row.table.game.name()),
            Value::Text(&row.table.rules),
            Value::text_if_known(row.player.name.as_deref()),
            Value::whole(row.player.totals.count),
            Value::mean(row.player.totals),
            Value::whole(row.player.high),
            Value::whole(row.player.best),
        ];
        for (name, value) in COMMON_FIELDS.into_iter().zip(values) {
            self.add(name, value);
        }
    }

    fn add_bowling(&mut self, tally: &bowling::Tally) {
        let series_total = tally.best_series.map(|series| series.total);
        let series_games = tally.best_series.map(|series| series.games as u64);
        self.add("best_series", Value::whole_if_known(series_total));
        self.add("best_series_games", Value::whole_if_known(series_games));
        self.add("strikes", Value::whole(tally.strikes.sum));
        self.add("racks", Value::whole(tally.strikes.count));
        self.add("strike_rate", Value::mean(tally.strikes));
        self.add("spares", Value::whole(tally.spares.sum));
        self.add("spare_chances", Value::whole(tally.spares.count));
        self.add("spare_rate", Value::mean(tally.spares));
        self.add("splits_converted", Value::whole(tally.splits.sum));
        self.add("splits", Value::whole(tally.splits.count));
        self.add("split_rate", Value::mean(tally.splits));
        self.add("first_ball_average", Value::mean(tally.first_ball));
        self.add("open_frames", Value::whole(tally.open_frames.sum));
        self.add("frames", Value::whole(tally.open_frames.count));
        self.add("clean_games", Value::whole(tally.clean_games.sum));
    }

    fn add_scrabble(&mut self, letters: Option<&'a str>, tally: &'a scrabble::Tally) {
        let best_play = tally
            .best_play
            .as_ref()
            .map(|best| best.play.for_programs());
        let best_score = tally.best_play.as_ref().map(|best| best.score);
        self.add("letters", Value::text_if_known(letters));
        self.add("wins", Value::whole(tally.wins));
        self.add("losses", Value::whole(tally.losses));
        self.add("draws", Value::whole(tally.draws));
        self.add("average_against", Value::mean(tally.against));
        self.add("spread", Value::whole(tally.spread));
        self.add("turns", Value::whole(tally.turns.count));
        self.add("points_per_turn", Value::mean(tally.turns));
        self.add("bingos", Value::whole(tally.bingos.sum));
        self.add("bingos_per_game", Value::mean(tally.bingos));
        self.add("best_play", Value::text_if_known(best_play));
        self.add("best_play_score", Value::whole_if_known(best_score));
        self.add("unfinished", Value::whole(tally.unfinished));
    }

    /// The text for a CSV column. It is empty in the columns of the other game.
    fn csv_cell(&self, column: &str) -> String {
        let Some(field) = self.fields.iter().find(|field| field.name == column) else {
            return String::new();
        };
        match field.value {
            Value::Text(text) => csv::text(text),
            Value::Whole(number) => number.to_string(),
            Value::Real(number) => number.to_string(),
            Value::Unknown => String::new(),
        }
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields.iter().map(|field| (field.name, &field.value)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::testing::statistics;

    const GAMES: &str = "\
        bowling\n\"=1+1\": X (7)/ (8)1 X 9- 8- -/ 7- X X(6)/\n\"=1+1\": = 100\n\
        scrabble\nAnn: 8G MAP\nBob: pass";

    #[test]
    fn json_has_the_fields_of_each_rows_game() {
        let json = String::from_utf8(json(statistics(GAMES).rows())).unwrap();
        insta::assert_snapshot!(json, @r#"
        {"game":"bowling","rules":"tenpin","name":"=1+1","games":2,"average":126.5,"high":153,"best":153,"best_series":253,"best_series_games":2,"strikes":4,"racks":11,"strike_rate":0.36363636363636365,"spares":3,"spare_chances":7,"spare_rate":0.42857142857142855,"splits_converted":2,"splits":3,"split_rate":0.6666666666666666,"first_ball_average":7.7272727272727275,"open_frames":4,"frames":10,"clean_games":0,"pins":253}
        {"game":"scrabble","rules":"classic","name":"Ann","games":1,"average":14.0,"high":14,"best":14,"letters":"english","wins":1,"losses":0,"draws":0,"average_against":0.0,"spread":14,"turns":1,"points_per_turn":14.0,"bingos":0,"bingos_per_game":0.0,"best_play":"8G MAP","best_play_score":14,"unfinished":1}
        {"game":"scrabble","rules":"classic","name":"Bob","games":1,"average":0.0,"high":0,"best":0,"letters":"english","wins":0,"losses":1,"draws":0,"average_against":14.0,"spread":-14,"turns":1,"points_per_turn":0.0,"bingos":0,"bingos_per_game":0.0,"best_play":null,"best_play_score":null,"unfinished":1}
        "#);
    }

    #[test]
    fn csv_has_the_fields_of_both_games_and_guards_names() {
        let csv = String::from_utf8(csv(statistics(GAMES).rows())).unwrap();
        insta::assert_snapshot!(csv, @"
        game,rules,name,games,average,high,best,best_series,best_series_games,strikes,racks,strike_rate,spares,spare_chances,spare_rate,splits_converted,splits,split_rate,first_ball_average,open_frames,frames,clean_games,letters,wins,losses,draws,average_against,spread,turns,points_per_turn,bingos,bingos_per_game,best_play,best_play_score,unfinished,pins
        bowling,tenpin,'=1+1,2,126.5,153,153,253,2,4,11,0.36363636363636365,3,7,0.42857142857142855,2,3,0.6666666666666666,7.7272727272727275,4,10,0,,,,,,,,,,,,,,253
        scrabble,classic,Ann,1,14,14,14,,,,,,,,,,,,,,,,english,1,0,0,0,14,1,14,0,0,'8G MAP,14,1,
        scrabble,classic,Bob,1,0,0,0,,,,,,,,,,,,,,,,english,0,1,0,14,-14,1,0,0,0,,,1,
        ");
    }
}
