//! The table of the last night's matches, game by game.

use super::summary::side_heading;
use crate::ast::GameKind;
use crate::output::table::{Entry, Table};
use crate::season::{Match, MatchKind, MatchSide, Night, Season};

pub fn table(season: &Season) -> Option<Table> {
    let night = season.nights.last()?;
    let title = title(night, season.game);
    if season.game == GameKind::Scrabble {
        return Table::of_rows(&title, night.matches.iter().map(scrabble_row));
    }

    let sides = night.matches.iter().flat_map(|played| &played.sides);
    let layout = Layout {
        side_heading: side_heading(season),
        games: sides.map(|side| side.games.len()).max()?,
    };
    let groups = night.matches.iter().map(|played| layout.rows(played));
    Table::new(&title, groups.collect())
}

/// All that is known of which night it was, as in `Week 4 · 2026-01-27`.
fn title(night: &Night, game: GameKind) -> String {
    let mut parts = Vec::new();
    let week = night.week.map(|week| format!("Week {week}"));
    // A sheet's `week` cell is also its title, and a round's title says its number already.
    let says_week = |title: &str| {
        let number = night.week.map(|week| week.to_string());
        title.split_whitespace().last() == number.as_deref()
    };
    match night.title.as_deref() {
        // The number and the title are those of the first round alone.
        _ if night.rounds > 1 => {}
        Some(title) if says_week(title) && title.parse::<i64>().is_ok() => parts.extend(week),
        Some(title) if says_week(title) => parts.push(title.to_owned()),
        title => {
            parts.extend(week);
            parts.extend(title.map(str::to_owned));
        }
    }
    parts.extend(night.date.map(|date| date.to_string()));
    match game {
        _ if !parts.is_empty() => parts.join(" · "),
        GameKind::Bowling => "Latest matches".into(),
        GameKind::Scrabble => "Latest results".into(),
    }
}

/// The columns of a night of bowling.
struct Layout {
    side_heading: &'static str,
    /// How many games the longest match has.
    games: usize,
}

impl Layout {
    /// A row for each side. A bye has one for what stood in for the opponent.
    fn rows(&self, played: &Match) -> Vec<Vec<Entry>> {
        let mut rows: Vec<_> = played.sides.iter().map(|side| self.side(side)).collect();
        if let MatchKind::Bye {
            target,
            forfeited_by,
        } = &played.kind
        {
            let mut label = bye_label(forfeited_by.as_deref());
            let mut to_beat = Vec::new();
            if let Some(target) = target {
                label += ", score to beat";
                to_beat.clone_from(target);
            }
            let mut row = self.scores(&format!("({label})"), &to_beat, &[]);
            row.push(Entry::number("Points", ""));
            rows.push(row);
        }
        rows
    }

    fn side(&self, side: &MatchSide) -> Vec<Entry> {
        let mut row = self.scores(&side.name, &side.games, &side.games_won);
        row.push(Entry::number("Points", side.points));
        row
    }

    /// A name, its games, and their total if the night has more than one.
    fn scores(&self, name: &str, games: &[i64], games_won: &[bool]) -> Vec<Entry> {
        let mut row = vec![Entry::words(self.side_heading, name)];
        for index in 0..self.games {
            let won = games_won.get(index) == Some(&true);
            row.push(Entry::optional(&self.game_heading(index), games.get(index)).won(won));
        }
        let total: i64 = games.iter().sum();
        row.push(Entry::number("Total", total).only_if(self.games > 1 && !games.is_empty()));
        row
    }

    fn game_heading(&self, index: usize) -> String {
        let number = index + 1;
        match self.games {
            1 => "Score".into(),
            2..=4 => format!("Game {number}"),
            _ => format!("G{number}"),
        }
    }
}

fn bye_label(forfeited_by: Option<&str>) -> String {
    match forfeited_by {
        Some(side) => format!("forfeit by {side}"),
        None => "bye".into(),
    }
}

/// One game of Scrabble, with the player of the higher score first.
fn scrabble_row(played: &Match) -> Vec<Entry> {
    let mut sides: Vec<&MatchSide> = played.sides.iter().collect();
    sides.sort_by_key(|side| std::cmp::Reverse(side.total));
    let mut row = Vec::new();
    for (index, heading) in ["Player", "Opponent"].into_iter().enumerate() {
        let side = sides.get(index);
        let name = side.map_or("(bye)", |side| &side.name);
        row.push(Entry::words(heading, name));
        row.push(Entry::optional(
            "Score",
            side.and_then(|side| side.games.first()),
        ));
    }
    row
}
