//! `stats --format json` and `csv`, which have the same fields. They may be added to, never changed.

use serde::{Serialize, Serializer};

use crate::output::{csv, json};
use crate::stats::{Detail, Mean, Row, Table, bowling, scrabble};

#[derive(Serialize)]
#[serde(untagged)]
enum Value<'a> {
    Text(&'a str),
    Whole(i128),
    Real(f64),
    Unknown,
}

type Fields<'a> = Vec<(&'static str, Value<'a>)>;

fn text(text: Option<&str>) -> Value<'_> {
    text.map_or(Value::Unknown, Value::Text)
}

fn whole(number: impl Into<i128>) -> Value<'static> {
    Value::Whole(number.into())
}

fn mean(mean: Mean) -> Value<'static> {
    mean.value().map_or(Value::Unknown, Value::Real)
}

fn common<'a>(of: Option<(&'a Table, &'a Row)>) -> Fields<'a> {
    type Read = for<'a> fn(&'a Table, &'a Row) -> Value<'a>;
    let fields: [(&str, Read); 7] = [
        ("game", |table, _| Value::Text(table.game.name())),
        ("rules", |table, _| Value::Text(&table.rules)),
        ("name", |_, row| text(row.name.as_deref())),
        ("games", |_, row| whole(row.scores.count)),
        ("average", |_, row| mean(row.scores)),
        ("high", |_, row| whole(row.high)),
        ("best", |_, row| whole(row.best)),
    ];
    fields
        .map(|(name, read)| (name, of.map_or(Value::Unknown, |of| read(of.0, of.1))))
        .into()
}

fn bowler(tally: &bowling::Tally) -> Fields<'static> {
    let series = tally.best_series;
    vec![
        (
            "best_series",
            series.map_or(Value::Unknown, |series| whole(series.total)),
        ),
        (
            "best_series_games",
            series.map_or(Value::Unknown, |series| whole(series.games as u64)),
        ),
        ("strikes", whole(tally.strikes.sum)),
        ("racks", whole(tally.strikes.count)),
        ("strike_rate", mean(tally.strikes)),
        ("spares", whole(tally.spares.sum)),
        ("spare_chances", whole(tally.spares.count)),
        ("spare_rate", mean(tally.spares)),
        ("splits_converted", whole(tally.splits.sum)),
        ("splits", whole(tally.splits.count)),
        ("split_rate", mean(tally.splits)),
        ("first_ball_average", mean(tally.first_ball)),
        ("open_frames", whole(tally.open.sum)),
        ("frames", whole(tally.open.count)),
        ("clean_games", whole(tally.clean.sum)),
    ]
}

fn player<'a>(letters: Option<&'a str>, tally: &'a scrabble::Tally) -> Fields<'a> {
    let best = tally.best_play.as_ref();
    vec![
        ("letters", text(letters)),
        ("wins", whole(tally.wins)),
        ("losses", whole(tally.losses)),
        ("draws", whole(tally.draws)),
        ("average_against", mean(tally.against)),
        ("spread", whole(tally.spread)),
        ("turns", whole(tally.turns.count)),
        ("points_per_turn", mean(tally.turns)),
        ("bingos", whole(tally.bingos.sum)),
        ("bingos_per_game", mean(tally.bingos)),
        ("best_play", text(best.map(|best| best.play.as_str()))),
        (
            "best_play_score",
            best.map_or(Value::Unknown, |best| whole(best.score)),
        ),
    ]
}

struct Record<'a>(Fields<'a>);

impl<'a> Record<'a> {
    fn new(table: &'a Table, row: &'a Row) -> Self {
        let mut fields = common(Some((table, row)));
        fields.extend(match &row.detail {
            Detail::Bowling(tally) => bowler(tally),
            Detail::Scrabble(tally) => player(table.letters.as_deref(), tally),
        });
        Self(fields)
    }

    fn cell(&self, column: &str) -> String {
        match self
            .0
            .iter()
            .find(|(name, _)| *name == column)
            .map(|(_, value)| value)
        {
            Some(Value::Text(text)) => csv::text(text),
            Some(Value::Whole(number)) => number.to_string(),
            Some(Value::Real(number)) => number.to_string(),
            Some(Value::Unknown) | None => String::new(),
        }
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

pub fn json<'a>(rows: impl Iterator<Item = (&'a Table, &'a Row)>) -> Vec<u8> {
    let mut out = Vec::new();
    rows.for_each(|(table, row)| json::line(&Record::new(table, row), &mut out));
    out
}

/// The columns are those of both games, whatever the input holds, so that files can be joined.
pub fn csv<'a>(rows: impl Iterator<Item = (&'a Table, &'a Row)>) -> Vec<u8> {
    let columns: Vec<&str> = [
        common(None),
        bowler(&bowling::Tally::default()),
        player(None, &Default::default()),
    ]
    .iter()
    .flatten()
    .map(|(name, _)| *name)
    .collect();
    let mut out = Vec::new();
    csv::row(&columns, &mut out);
    for (table, row) in rows {
        let record = Record::new(table, row);
        csv::row(columns.iter().map(|column| record.cell(column)), &mut out);
    }
    out
}
