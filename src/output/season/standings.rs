//! The table of a season's sides, from first place down.

use std::ops::RangeInclusive;

use super::summary::side_heading;
use crate::output::table::{Entry, Table};
use crate::rules::league::{Points, RankKey};
use crate::season::{Record, Season, Standing};
use crate::text::{listed, signed};

/// What decides which columns have something to say.
struct Shown {
    points: bool,
    handicaps: bool,
    spread: bool,
    /// The sides have played different numbers of games, which their totals do not show.
    games: bool,
    draws: bool,
    /// The points are more than a count of wins, with half for a draw.
    points_beside_wins: bool,
}

pub fn table(season: &Season) -> Option<Table> {
    let shown = Shown::of(season);
    let rows = season.standings.iter().map(|standing| {
        let mut row = vec![
            Entry::number("Place", standing.place),
            Entry::words(side_heading(season), &standing.name),
        ];
        row.extend(match standing.record {
            Some(record) => scrabble_figures(standing, record, &shown),
            None => bowling_figures(standing, &shown),
        });
        row
    });
    let mut table = Table::of_rows("Standings", rows)?;
    table.notes.extend(void_matches(season.void_matches));
    table.notes.extend(missing_weeks(&season.missing_weeks));
    Some(table)
}

impl Shown {
    fn of(season: &Season) -> Self {
        let sides = &season.standings;
        let has_matches = season.has_matches();
        let has_draws = |side: &Standing| side.record.is_some_and(|record| record.draws > 0);
        Self {
            points: has_matches || season.void_matches > 0,
            handicaps: sides.iter().any(|side| side.total != side.scratch),
            spread: has_matches && season.table.rank.contains(&RankKey::Spread),
            games: !has_matches || sides.iter().any(|side| side.games != sides[0].games),
            draws: sides.iter().any(has_draws),
            points_beside_wins: !sides.iter().all(has_a_point_a_win),
        }
    }
}

fn has_a_point_a_win(side: &Standing) -> bool {
    let wins = side.record.unwrap_or_default().wins;
    side.points == Points::from_hundredths(100 * wins as i64)
}

fn bowling_figures(side: &Standing, shown: &Shown) -> Vec<Entry> {
    vec![
        Entry::number("Points", side.points).only_if(shown.points),
        Entry::number("Lost", side.lost).only_if(shown.points),
        Entry::number("Games", side.games).only_if(shown.games),
        Entry::number("Total", side.total),
        Entry::number("Scratch", side.scratch).only_if(shown.handicaps),
        Entry::number("Spread", signed(side.spread)).only_if(shown.spread),
    ]
}

fn scrabble_figures(side: &Standing, record: Record, shown: &Shown) -> Vec<Entry> {
    let average = (side.games > 0).then(|| format!("{:.1}", side.total as f64 / side.games as f64));
    vec![
        Entry::number("Points", side.points).only_if(shown.points_beside_wins),
        Entry::number("Won", record.wins),
        Entry::number("Lost", record.losses),
        Entry::number("Drawn", record.draws).only_if(shown.draws),
        Entry::number("Spread", signed(side.spread)),
        Entry::optional("Average", average),
        Entry::optional("High game", record.high_game),
    ]
}

/// A sentence that warns the reader that points are missing from the table.
fn void_matches(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("1 match has an error, and gives no points until it is corrected.".into()),
        _ => Some(format!(
            "{count} matches have errors, and give no points until they are corrected."
        )),
    }
}

/// A sentence that names the weeks for which there are no games.
fn missing_weeks(gaps: &[RangeInclusive<i64>]) -> Option<String> {
    let noun = match gaps {
        [] => return None,
        [gap] if gap.start() == gap.end() => "week",
        _ => "weeks",
    };
    let mut weeks = Vec::new();
    for gap in gaps {
        if gap.start().abs_diff(*gap.end()) < 2 {
            weeks.extend(gap.clone().map(|week| week.to_string()));
        } else {
            weeks.push(format!("{} to {}", gap.start(), gap.end()));
        }
    }
    Some(format!(
        "There are no games for {noun} {}.",
        listed(weeks, "and")
    ))
}
