//! What a report says around the frames of a bowling game: remarks on each line, and the tables
//! of series and team sums.

use super::harmless;
use crate::output::table::{Entry, Table};
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::ranking::Standing;
use crate::scorecard::{BowlingCard, Scorecard};
use crate::text::counted;

/// What stands in place of the frames of a line that has only a total.
pub fn why_no_balls(line: &BowlerLine) -> &'static str {
    if line.absent {
        line.absence_mark()
    } else {
        "only the total is known"
    }
}

/// A sentence for each figure on the line that was written wrong.
pub fn mistakes(line: &BowlerLine) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(written) = line.miswritten {
        sentences.push(match written.frame {
            Some(frame) => format!("Frame {} was written as {}.", frame + 1, written.value),
            None if line.is_total_only() => format!("No game can score {}.", written.value),
            None => format!("The total was written as {}.", written.value),
        });
    }
    if let Some(sum) = line.miswritten_series {
        sentences.push(format!("The series was written as {sum}."));
    }
    sentences
}

/// What an unfinished line can still reach, and the line's notes.
pub fn remarks(card: &Scorecard, line: &BowlerLine) -> Vec<String> {
    let mut remarks = Vec::new();
    if !line.finished {
        remarks.push(format!("Unfinished: {} at most.", line.max));
    }
    for note in line.notes(&card.about) {
        remarks.push(harmless(note).into());
    }
    remarks
}

/// A sentence that says how many lines are missing from the sheet, if any are.
pub fn dropped_lines(game: &BowlingCard) -> Option<String> {
    let count = game.lines.len() - game.scored().count();
    if count == 0 {
        return None;
    }
    let lines = counted(count, "line");
    Some(format!("{lines} with errors could not be scored."))
}

/// The bowlers' series and the teams' sums, where they say more than the sheet does.
pub fn standings(card: &Scorecard, game: &BowlingCard) -> Vec<Table> {
    let ranking = game.ranking(card.source());
    let sums = if game.gives_handicap() {
        Sums::WithHandicap
    } else if ranking.bowlers.longest_series() > 1 {
        Sums::Series
    } else {
        Sums::SingleGame
    };

    let mut panels = Vec::new();
    if sums != Sums::SingleGame {
        let with_team = !ranking.teams.standings.is_empty();
        panels.extend(panel("Bowler", &ranking.bowlers.standings, sums, with_team));
    }
    panels.extend(panel("Team", &ranking.teams.standings, sums, false));
    panels
}

/// What the standings add up, which decides their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sums {
    /// Each bowler has one game and no handicap.
    SingleGame,
    /// There are bowlers with several games, and none with a handicap.
    Series,
    WithHandicap,
}

/// A table of the standings, with their names under `heading`. There is none for no standings.
fn panel(heading: &str, standings: &[Standing], sums: Sums, with_team: bool) -> Option<Table> {
    let total_heading = match sums {
        Sums::Series => "Series",
        Sums::SingleGame | Sums::WithHandicap => "Total",
    };
    let are_uneven = standings
        .windows(2)
        .any(|pair| pair[0].games.len() != pair[1].games.len());
    let with_handicap = sums == Sums::WithHandicap;
    Table::untitled(standings.iter().map(|standing| {
        vec![
            Entry::words(heading, standing.name),
            Entry::words("Team", standing.team.unwrap_or_default()).only_if(with_team),
            Entry::number("Games", standing.games.len()).only_if(are_uneven),
            Entry::number("Scratch", standing.scratch).only_if(with_handicap),
            Entry::number("Handicap", standing.handicap).only_if(with_handicap),
            Entry::number(total_heading, standing.total()),
        ]
    }))
}
