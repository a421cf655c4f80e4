//! A bowling season in which every team meets another each week, and the ways to write it down.

use std::fmt::Write;

use fastrand::Rng;

const TEAMS: [&str; 6] = ["Ants", "Bears", "Crows", "Dingoes", "Elks", "Foxes"];
const GAMES: usize = 3;

#[derive(Clone, Debug)]
pub struct Season {
    /// The built-in league table that it is played under.
    pub table: &'static str,
    pub bowlers: Vec<Bowler>,
    /// The matches of each week.
    pub weeks: Vec<Vec<[Side; 2]>>,
}

#[derive(Clone, Debug)]
pub struct Bowler {
    pub name: String,
    pub team: &'static str,
    pub entering_average: u32,
}

/// A team's night.
#[derive(Clone, Debug)]
pub struct Side {
    pub team: &'static str,
    /// Each bowler's games, in which `None` is an absence.
    pub series: Vec<(Bowler, [Option<u32>; GAMES])>,
}

impl Season {
    pub fn new(rng: &mut Rng) -> Self {
        let teams = &TEAMS[..2 * rng.usize(1..=TEAMS.len() / 2)];
        let places = ["Lead", "Middle", "Anchor"];
        let team_size = rng.usize(1..=places.len());
        let mut bowlers = Vec::new();
        for &team in teams {
            for place in &places[..team_size] {
                bowlers.push(Bowler {
                    name: format!("{team} {place}"),
                    team,
                    entering_average: rng.u32(90..=230),
                });
            }
        }
        let weeks = (0..rng.usize(1..=5)).map(|_| week(teams, &bowlers, rng));
        Self {
            weeks: weeks.collect(),
            table: ["scratch", "handicap", "seven-point"][rng.usize(..3)],
            bowlers,
        }
    }

    /// What each match is played for.
    pub fn points_a_match(&self) -> f64 {
        if self.table == "seven-point" {
            7.0
        } else {
            4.0
        }
    }

    /// The league and its `player` lines.
    pub fn roster(&self) -> String {
        let mut text = format!("league {}\n", self.table);
        for bowler in &self.bowlers {
            let name = &bowler.name;
            let average = bowler.entering_average;
            writeln!(
                text,
                "player \"{name}\" team {} average {average}",
                bowler.team
            )
            .unwrap();
        }
        text
    }

    /// The game of each week, without the roster.
    pub fn nights(&self) -> Vec<String> {
        let mut nights = Vec::new();
        for (number, matches) in (1..).zip(&self.weeks) {
            let mut text = format!("bowling\nweek {number}\n");
            for [home, away] in matches {
                writeln!(text, "match {} v {}", home.team, away.team).unwrap();
                for (bowler, games) in home.series.iter().chain(&away.series) {
                    writeln!(text, "{}: = {}", bowler.name, written(games, " ")).unwrap();
                }
            }
            nights.push(text);
        }
        nights
    }

    /// The whole season as CSV, with a row for each bowler's night.
    pub fn sheet(&self) -> String {
        let mut text = String::from("Week,Team,Opponent,Name,Average,Game 1,Game 2,Game 3\n");
        for (number, matches) in (1..).zip(&self.weeks) {
            for [home, away] in matches {
                text += &home.rows(number, away.team);
                text += &away.rows(number, home.team);
            }
        }
        text
    }
}

impl Side {
    fn new(team: &'static str, bowlers: &[Bowler], rng: &mut Rng) -> Self {
        let mut series = Vec::new();
        for bowler in bowlers.iter().filter(|bowler| bowler.team == team) {
            // The first bowler always comes, so that no side has only absences.
            let may_be_absent = !series.is_empty();
            let games = std::array::from_fn(|_| {
                let is_absent = may_be_absent && rng.u32(..6) == 0;
                // There are few different scores, so that ties are common.
                (!is_absent).then(|| 20 * rng.u32(6..=10))
            });
            series.push((bowler.clone(), games));
        }
        Self { team, series }
    }

    fn rows(&self, week: usize, opponent: &str) -> String {
        let mut rows = String::new();
        for (bowler, games) in &self.series {
            let who = format!("{},{}", bowler.name, bowler.entering_average);
            let games = written(games, ",");
            writeln!(rows, "{week},{},{opponent},{who},{games}", self.team).unwrap();
        }
        rows
    }
}

fn week(teams: &[&'static str], bowlers: &[Bowler], rng: &mut Rng) -> Vec<[Side; 2]> {
    let mut draw = teams.to_vec();
    rng.shuffle(&mut draw);
    let pairs = draw.chunks(2).map(|pair| [pair[0], pair[1]]);
    pairs
        .map(|pair| pair.map(|team| Side::new(team, bowlers, rng)))
        .collect()
}

fn written(games: &[Option<u32>; GAMES], separator: &str) -> String {
    let cells = games.map(|game| game.map_or("absent".into(), |score| score.to_string()));
    cells.join(separator)
}
