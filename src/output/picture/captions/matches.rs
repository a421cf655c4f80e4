//! A bowling night's matches in a report: a table of the line-up of each side.

use std::collections::{HashMap, HashSet};

use super::bowling::{mistakes, remarks};
use crate::output::table::{Entry, Table};
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::matches::{MatchResult, Side};
use crate::scorecard::{BowlingCard, Scorecard};
use crate::text::fold;

/// A space as wide as a digit, which keeps the games of a series below those of the one above.
const FIGURE_SPACE: &str = "\u{2007}";

/// A table for each side of the match that has lines.
pub fn panels(card: &Scorecard, game: &BowlingCard, result: &MatchResult) -> Vec<Table> {
    let with_handicap = game.gives_handicap();
    let sides = result.sides.iter().filter(|side| !side.lines.is_empty());
    sides
        .filter_map(|side| panel(card, side, with_handicap))
        .collect()
}

/// The lines that belong on the sheet. A bare total is left out if a match's table says all that
/// there is to say of it.
pub fn lines_to_draw<'a>(
    card: &'a Scorecard,
    game: &'a BowlingCard,
    results: &[MatchResult],
) -> impl Iterator<Item = &'a BowlerLine> {
    let sides = results.iter().flat_map(|result| &result.sides);
    let lines_in_tables = sides.flat_map(|side| &side.lines);
    let starts: HashSet<_> = lines_in_tables.map(|line| line.span.start()).collect();
    game.scored().filter(move |line| {
        let is_told = starts.contains(&line.span.start())
            && line.is_total_only()
            && mistakes(line).is_empty()
            && remarks(card, line).is_empty();
        !is_told
    })
}

/// A row for each bowler, and one of their sums if there are several.
fn panel(card: &Scorecard, side: &Side, with_handicap: bool) -> Option<Table> {
    let bowlers = line_up(card, side);
    let mut rows = Vec::new();
    for bowler in &bowlers {
        rows.push(row(bowler, series(&bowler.lines), with_handicap));
    }
    if bowlers.len() > 1 {
        rows.push(row(side, String::new(), with_handicap));
    }
    Table::untitled(rows)
}

/// The side's bowlers in the order written, each as a side of her own.
fn line_up<'a>(card: &'a Scorecard, side: &Side<'a>) -> Vec<Side<'a>> {
    let mut bowlers: Vec<Side> = Vec::new();
    let mut index_by_name = HashMap::new();
    for &line in &side.lines {
        let name = line.name(card.source()).unwrap_or(side.name);
        let index = *index_by_name.entry(fold(name)).or_insert(bowlers.len());
        if index == bowlers.len() {
            let lines = Vec::new();
            bowlers.push(Side { name, lines });
        }
        bowlers[index].lines.push(line);
    }
    bowlers
}

fn row(entrant: &Side, games: String, with_handicap: bool) -> Vec<Entry> {
    let handicap: i64 = entrant.lines.iter().map(|line| line.handicap).sum();
    vec![
        Entry::words("Bowler", entrant.name),
        Entry::words("Games", games),
        Entry::number("Handicap", handicap).only_if(with_handicap),
        Entry::number("Total", entrant.total()),
    ]
}

/// A bowler's games, as in `167 (152) 201`. The score of an absence is in brackets.
fn series(lines: &[&BowlerLine]) -> String {
    let mut games = Vec::new();
    for line in lines {
        for _ in 0..line.games_skipped {
            games.push(format!("{FIGURE_SPACE}–{FIGURE_SPACE}"));
        }
        let padding = if line.total < 100 { FIGURE_SPACE } else { "" };
        games.push(if line.absent {
            format!("({})", line.total)
        } else {
            format!("{padding}{}", line.total)
        });
    }
    games.join(" ")
}
