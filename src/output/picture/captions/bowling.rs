//! What a report says around the frames of a bowling game: remarks on each line, and the tables
//! of series and team sums.

use super::harmless;
use crate::output::figures::panels::{Cell, Panel, PanelRow};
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
pub fn standings(card: &Scorecard, game: &BowlingCard) -> Vec<Panel> {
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
fn panel(
    heading: &'static str,
    standings: &[Standing],
    sums: Sums,
    with_team: bool,
) -> Option<Panel> {
    let total_heading = match sums {
        Sums::Series => "Series",
        Sums::SingleGame | Sums::WithHandicap => "Total",
    };
    let are_uneven = standings
        .windows(2)
        .any(|pair| pair[0].games.len() != pair[1].games.len());
    let mut rows = Vec::new();
    for standing in standings {
        let mut cells = Vec::new();
        if with_team {
            let team = standing.team.unwrap_or_default();
            cells.push(Cell::words("Team", team));
        }
        if are_uneven {
            cells.push(Cell::number("Games", standing.games.len() as i64));
        }
        if sums == Sums::WithHandicap {
            cells.push(Cell::number("Scratch", standing.scratch));
            cells.push(Cell::number("Handicap", standing.handicap));
        }
        cells.push(Cell::number(total_heading, standing.total()));
        let name = standing.name.to_owned();
        rows.push(PanelRow { name, cells });
    }
    Panel::new(heading, rows)
}
