//! Each player's average as it stood along the way.

use jiff::civil::Date;

use super::{Figures, Mean, Row, Table};
use crate::scorecard::Scorecard;

/// [`Figures`], and every total that went into them.
#[derive(Default)]
pub struct Trends {
    pub figures: Figures,
    totals: Vec<Vec<(Option<Date>, i64)>>,
}

pub struct Trend {
    /// The first and last day, unless the points are counted in games.
    pub dates: Option<(Date, Date)>,
    /// The days or games since the first, and the average so far. There are at least two.
    pub points: Vec<(f64, f64)>,
}

impl Trends {
    pub fn add(&mut self, card: &Scorecard) {
        self.figures.add_each(card, |row, total| {
            self.totals
                .resize_with(self.totals.len().max(row + 1), Vec::new);
            self.totals[row].push((card.about.date, total));
        });
    }

    /// Those of the players with more than one game under the table.
    pub fn under<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = (&'a Row, Trend)> {
        let rows = self.figures.rows().zip(&self.totals);
        rows.filter(move |((of, _), totals)| *of == table && totals.len() > 1)
            .map(|((_, row), totals)| (row, by_date(totals).unwrap_or_else(|| by_game(totals))))
    }
}

/// `None` unless every game has a date, so that the last point is always the player's average.
fn by_date(totals: &[(Option<Date>, i64)]) -> Option<Trend> {
    let mut dated: Vec<(Date, i64)> = totals
        .iter()
        .map(|&(date, total)| Some((date?, total)))
        .collect::<Option<_>>()?;
    dated.sort_unstable();
    let (first, last) = (dated.first()?.0, dated.last()?.0);
    let mut mean = Mean::default();
    let days = dated.chunk_by(|a, b| a.0 == b.0).filter_map(|day| {
        day.iter().for_each(|&(_, total)| mean.add(total));
        Some((
            (day.first()?.0.duration_since(first).as_hours() / 24) as f64,
            mean.value()?,
        ))
    });
    (first < last).then(|| Trend {
        dates: Some((first, last)),
        points: days.collect(),
    })
}

fn by_game(totals: &[(Option<Date>, i64)]) -> Trend {
    let mut mean = Mean::default();
    let games = totals
        .iter()
        .enumerate()
        .filter_map(|(index, &(_, total))| {
            mean.add(total);
            Some((index as f64, mean.value()?))
        });
    Trend {
        dates: None,
        points: games.collect(),
    }
}
