//! Times `standings` on the season of a large league, and on one with ten times the nights.

use std::fs;

use fastrand::Rng;

use crate::Bench;

const TEAMS: usize = 26;
const BOWLERS_IN_TEAM: usize = 5;
const WEEKS: usize = 35;

const MOST_MILLISECONDS: f64 = 50.0;
const MOST_GROWTH: f64 = 11.0;

pub fn measure(bench: &Bench) {
    let rng = &mut Rng::with_seed(1);
    for (folder, weeks) in [("season", WEEKS), ("ten-seasons", 10 * WEEKS)] {
        write_season(bench, folder, weeks, rng);
        let faults = bench.output(&format!("check --format short {folder}"));
        assert!(faults.is_empty(), "the season has faults: {faults}");
        let rows = bench.output(&format!("standings --format csv {folder}"));
        assert_eq!(rows.lines().count(), 1 + TEAMS, "a team has no standing");
    }
    let [short, long] = bench.race(["standings season", "standings ten-seasons"]);
    println!(
        "standings, {TEAMS} teams of {BOWLERS_IN_TEAM} over {WEEKS} weeks: {:.1} ms (the aim is under {MOST_MILLISECONDS})",
        short * 1e3
    );
    println!(
        "  ten times the nights: {:.1} times the time (the aim is at most {MOST_GROWTH})",
        long / short
    );
}

/// Writes a file for the league and its bowlers, and one for each week.
fn write_season(bench: &Bench, folder: &str, weeks: usize, rng: &mut Rng) {
    fs::create_dir(bench.folder.join(folder)).unwrap();
    let mut roster = String::from("league handicap \"Benchmark\"\n");
    for bowler in 0..TEAMS * BOWLERS_IN_TEAM {
        let team = bowler / BOWLERS_IN_TEAM;
        let average = rng.u32(120..220);
        roster += &format!("player B{bowler} team T{team} average {average}\n");
    }
    bench.write(&format!("{folder}/league.game"), &roster);
    for week in 1..=weeks {
        bench.write(&format!("{folder}/week-{week:03}.game"), &night(week, rng));
    }
}

fn night(week: usize, rng: &mut Rng) -> String {
    let mut text = format!("include league.game\nbowling\nweek {week}\n");
    let mut teams: Vec<usize> = (0..TEAMS).collect();
    rng.shuffle(&mut teams);
    for pair in teams.chunks(2) {
        text += &format!("match T{} v T{}\n", pair[0], pair[1]);
        for team in pair {
            for place in 0..BOWLERS_IN_TEAM {
                let bowler = team * BOWLERS_IN_TEAM + place;
                // A team's first bowler is never away, since a side of absences is warned of.
                let is_absent = place > 0 && rng.u32(0..20) == 0;
                text += &format!("B{bowler}: {}\n", series(is_absent, rng));
            }
        }
    }
    text
}

fn series(is_absent: bool, rng: &mut Rng) -> String {
    if is_absent {
        return "absent".into();
    }
    let games = [(); 3].map(|()| rng.u32(90..270).to_string());
    format!("= {}", games.join(" "))
}
