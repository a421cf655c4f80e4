//! The tables of each bowler's season, and of the awards.

use std::collections::HashMap;

use crate::output::table::{Entry, Table};
use crate::season::{Award, AwardKind, AwardValue, BowlerRecord, Season};
use crate::text::fold;

/// Bowlers who have no team are listed in this many tables, which a page sets side by side.
const TABLES_WITHOUT_TEAMS: usize = 3;

pub fn table(season: &Season) -> Option<Table> {
    let has_handicaps = season.has_handicaps();
    let rows = season.bowlers.iter().map(|bowler| {
        let mut row = vec![
            Entry::words("Bowler", &bowler.name),
            Entry::words("Team", bowler.team.as_deref().unwrap_or_default()),
        ];
        row.extend(figures(bowler, season, has_handicaps));
        row
    });
    let mut table = Table::of_rows("Bowlers", rows)?;
    if has_handicaps && season.is_league {
        table
            .notes
            .push("Hcp is the handicap for the next night.".into());
    }
    Some(table)
}

/// The same figures as a table for each team, in the order of the standings. A team's name is the
/// heading over its bowlers.
pub fn by_team(season: &Season) -> Vec<Table> {
    let mut teams: HashMap<String, Vec<&BowlerRecord>> = HashMap::new();
    for side in &season.standings {
        teams.insert(fold(&side.name), Vec::new());
    }
    let mut others = Vec::new();
    for bowler in &season.bowlers {
        let team = bowler.team.as_deref().filter(|_| season.has_teams);
        let team = team.and_then(|team| teams.get_mut(&fold(team)));
        team.unwrap_or(&mut others).push(bowler);
    }

    let has_handicaps = season.has_handicaps();
    let table_of = |heading: &str, bowlers: &[&BowlerRecord]| {
        let rows = bowlers.iter().map(|bowler| {
            let mut row = vec![Entry::words(heading, &bowler.name)];
            row.extend(figures(bowler, season, has_handicaps));
            row
        });
        Table::of_rows(heading, rows)
    };
    let mut tables = Vec::new();
    for side in &season.standings {
        let bowlers = teams.remove(&fold(&side.name)).unwrap_or_default();
        tables.extend(table_of(&side.name, &bowlers));
    }
    let heading = if season.has_teams { "Others" } else { "Bowler" };
    let length = others.len().div_ceil(TABLES_WITHOUT_TEAMS).max(1);
    for bowlers in others.chunks(length) {
        tables.extend(table_of(heading, bowlers));
    }
    tables
}

fn figures(bowler: &BowlerRecord, season: &Season, has_handicaps: bool) -> [Entry; 6] {
    let best = if season.low_wins { "Low" } else { "High" };
    let has_series = season.table.games > 1;
    [
        Entry::number("Games", bowler.games),
        Entry::number("Pins", bowler.pins),
        Entry::number("Avg", bowler.average),
        Entry::number("Hcp", bowler.handicap).only_if(has_handicaps),
        Entry::optional(&format!("{best} game"), bowler.high_game),
        Entry::optional(&format!("{best} series"), bowler.high_series).only_if(has_series),
    ]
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
            Entry::number("Score", award_value(award)),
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
