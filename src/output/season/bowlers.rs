//! The tables of each bowler's season, and of the awards.

use super::table::{Entry, Table};
use crate::season::{Award, AwardKind, AwardValue, Season};

pub fn table(season: &Season) -> Option<Table> {
    let best = if season.low_wins { "Low" } else { "High" };
    let has_handicaps = season.has_handicaps();
    let has_series = season.table.games > 1;
    let rows = season.bowlers.iter().map(|bowler| {
        vec![
            Entry::words("Bowler", &bowler.name),
            Entry::words("Team", bowler.team.as_deref().unwrap_or_default()),
            Entry::number("Games", bowler.games),
            Entry::number("Pins", bowler.pins),
            Entry::number("Avg", bowler.average),
            Entry::number("Hcp", bowler.handicap).only_if(has_handicaps),
            Entry::optional(&format!("{best} game"), bowler.high_game),
            Entry::optional(&format!("{best} series"), bowler.high_series).only_if(has_series),
        ]
    });
    let mut table = Table::of_rows("Bowlers", rows)?;
    if has_handicaps && season.is_league {
        table
            .notes
            .push("Hcp is the handicap for the next night.".into());
    }
    Some(table)
}

/// A row for each holder of each award.
pub fn awards(season: &Season) -> Option<Table> {
    let has_handicaps = season.has_handicaps();
    let shown = season.awards.iter().filter(|award| match award.kind {
        AwardKind::HighSeries { .. } if season.table.games == 1 => false,
        AwardKind::HighGame { handicap, .. } | AwardKind::HighSeries { handicap, .. } => {
            has_handicaps || !handicap
        }
        AwardKind::HighAverage | AwardKind::MostImproved => true,
    });
    let rows = shown.map(|award| {
        vec![
            Entry::words("Award", award.kind.label(season.low_wins)),
            Entry::words("Held by", &award.name),
            Entry::number("With", award_value(award)),
        ]
    });
    Table::of_rows("Awards", rows)
}

fn award_value(award: &Award) -> String {
    match award.value {
        AwardValue::Score(score) => score.to_string(),
        AwardValue::Average(gain) if award.kind == AwardKind::MostImproved => format!("{gain:+.2}"),
        AwardValue::Average(average) => format!("{average:.2}"),
    }
}
