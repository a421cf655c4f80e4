//! Laws that hold for random seasons.

mod common;
mod random;

use common::seeded;
use fastrand::Rng;
use proptest::prelude::*;
use random::Season;
use scoresheet::{MemoryFiles, Scorer, Standings};

fn season() -> impl Strategy<Value = Season> {
    any::<u64>().prop_map(|seed| Season::new(&mut Rng::with_seed(seed)))
}

#[track_caller]
fn faultless(standings: Standings) -> Standings {
    let faults = standings.diagnostics();
    assert!(faults.is_empty(), "{faults:?}");
    standings
}

fn as_one_file(season: &Season) -> Standings {
    let text = season.roster() + &season.nights().concat();
    faultless(Scorer::new().standings_str("season.game", &text))
}

/// The season as a file for each week, which are given in a random order.
fn as_weekly_files(season: &Season, rng: &mut Rng) -> Standings {
    let mut files = MemoryFiles::new().with("league.game", season.roster());
    let mut paths = Vec::new();
    for (index, night) in season.nights().iter().enumerate() {
        let path = format!("night-{index}.game");
        files = files.with(&path, format!("include league.game\n{night}"));
        paths.push(path);
    }
    rng.shuffle(&mut paths);
    faultless(
        Scorer::new()
            .files(files)
            .standings_of_files(paths)
            .unwrap(),
    )
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_point_is_won_by_one_side_and_lost_by_another(season in season()) {
        let standings = as_one_file(&season);
        let rows = standings.rows();
        let played_for = season.points_a_match() * season.weeks.len() as f64;
        prop_assert_eq!(rows.len(), 2 * season.weeks[0].len());
        for row in rows {
            prop_assert_eq!(row.points() + row.points_lost(), played_for);
        }
        let won: f64 = rows.iter().map(|row| row.points()).sum();
        prop_assert_eq!(won, played_for * season.weeks[0].len() as f64);
        prop_assert_eq!(rows.iter().map(|row| row.spread()).sum::<i64>(), 0);
    }

    #[test]
    fn a_side_is_placed_behind_just_those_that_did_better(season in season()) {
        let standings = as_one_file(&season);
        for row in standings.rows() {
            let others = standings.rows().iter();
            let ahead = others.filter(|other| {
                (other.points(), other.total()) > (row.points(), row.total())
            });
            prop_assert_eq!(row.place(), ahead.count() + 1);
        }
    }

    #[test]
    fn weekly_files_in_any_order_are_the_same_season(season in season(), order: u64) {
        let weekly = as_weekly_files(&season, &mut Rng::with_seed(order));
        prop_assert_eq!(weekly.to_json(), as_one_file(&season).to_json());
    }

    #[test]
    fn a_sheet_is_the_same_season(season in season()) {
        let scorer = Scorer::new().league(season.table);
        let sheet = faultless(scorer.standings_str("season.csv", &season.sheet()));
        prop_assert_eq!(sheet.to_json(), as_one_file(&season).to_json());
    }
}
