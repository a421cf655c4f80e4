//! A bowling game as text: the sheet, what there is to say about each line, and then the bowlers'
//! series and the teams' sums with their winners.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::columns::{Column, Columns};
use super::look::{BOLD, DIM, Look, WIDTH};
use super::wrap::paragraph;
use super::{sheet, verdict};
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::matches::MatchResult;
use crate::scorecard::ranking::{BowlingRanking, Contest, Standing};
use crate::scorecard::{BowlingCard, Scorecard};

/// The table of series always has room for this many games of each bowler.
const SHORT_SERIES: usize = 4;

/// All that stands below the game's heading.
pub fn write(card: &Scorecard, game: &BowlingCard, look: Look) -> String {
    let ranking = game.ranking(card.source());
    let mut text = if series_table_says_all(card, game, &ranking.bowlers) {
        absence_table(card, game, look)
    } else {
        sheet::write(card, game, look)
    };
    for line in game.scored() {
        text += &remarks(card, line, look);
        if look.detail && !line.frames.is_empty() {
            text.push('\n');
            text += &arithmetic_table(card, game, line).write(look);
        }
    }
    text + &results(game, &ranking, &game.matches(card), look)
}

/// Whether there are no balls to draw, so that a sheet would only repeat the table of series.
fn series_table_says_all(card: &Scorecard, game: &BowlingCard, bowlers: &Contest) -> bool {
    // Most nights of a league have an absence, so there they get a table of their own.
    let is_in_league = card.about.named_league().is_some();
    let is_bare_total = |line: &BowlerLine| {
        line.is_total_only() && line.name.is_some() && (is_in_league || !line.absent)
    };
    (2..=SHORT_SERIES).contains(&bowlers.longest_series()) && game.scored().all(is_bare_total)
}

/// The scores that stand in for absent bowlers and vacancies, which are in no bowler's series.
fn absence_table(card: &Scorecard, game: &BowlingCard, look: Look) -> String {
    let absences = game.absences(card.source());
    if absences.is_empty() {
        return String::new();
    }
    format!("\n{}", series_table("Absent", game, &absences).write(look))
}

/// What an unfinished line can still reach, and the line's notes.
fn remarks(card: &Scorecard, line: &BowlerLine, look: Look) -> String {
    let prefix = match line.name(card.source()) {
        Some(name) => format!("{name}: "),
        None => String::new(),
    };
    let mut text = String::new();
    if !line.finished {
        let outlook = format!("{prefix}{} so far, and {} at most.", line.total, line.max);
        text += &paragraph(&outlook, "", Style::new(), look);
    }
    for note in line.notes(&card.about) {
        text += &paragraph(&format!("{prefix}{note}"), "", DIM, look);
    }
    text
}

/// How each frame of the line comes by its points.
fn arithmetic_table(card: &Scorecard, game: &BowlingCard, line: &BowlerLine) -> Columns {
    let mut table = Columns::new([
        Column::right("Frame"),
        Column::left(line.name(card.source()).unwrap_or_default()),
        Column::left("Points"),
        Column::right("Total"),
    ]);
    for (index, (balls, frame)) in line.by_frame().zip(&line.frames).enumerate() {
        table.row([
            (index + 1).to_string(),
            sheet::marks(balls, &game.table),
            line.arithmetic(&game.table, index),
            frame.total.to_string(),
        ]);
    }
    table
}

/// The bowlers' table and winner, and then the teams'. A night of matches has no one winner, but
/// one for each match.
fn results(
    game: &BowlingCard,
    ranking: &BowlingRanking,
    matches: &[MatchResult],
    look: Look,
) -> String {
    let mut text = String::new();
    if needs_bowler_table(game, ranking) {
        text.push('\n');
        text += &series_table("Bowler", game, &ranking.bowlers.standings).write(look);
    }
    if matches.is_empty() {
        text += &winners(game, &ranking.bowlers, look);
    }
    if !ranking.teams.standings.is_empty() {
        text.push('\n');
        text += &team_table(game, &ranking.teams).write(look);
    }
    if matches.is_empty() {
        text += &team_verdict(game, ranking, look);
    }
    for result in matches {
        text += &paragraph(&format!("{}.", result.verdict), "", BOLD, look);
    }
    text
}

/// The sentence that says which team won, or why none did.
fn team_verdict(game: &BowlingCard, ranking: &BowlingRanking, look: Look) -> String {
    match ranking.uneven_teams() {
        Some(reason) => paragraph(&format!("No team wins: {reason}."), "", Style::new(), look),
        None => winners(game, &ranking.teams, look),
    }
}

/// Whether the game is played with handicap, even if every bowler's comes to 0.
fn shows_handicap(game: &BowlingCard) -> bool {
    game.handicap.is_some() || game.gives_handicap()
}

/// Whether a table of bowlers would say something that the sheet does not.
fn needs_bowler_table(game: &BowlingCard, ranking: &BowlingRanking) -> bool {
    let bowlers = &ranking.bowlers.standings;
    if bowlers.is_empty() {
        return false;
    }
    let sheet_cuts_a_name = bowlers
        .iter()
        .any(|bowler| bowler.name.width() > sheet::NAME_WIDTH);
    ranking.bowlers.longest_series() > 1
        || shows_handicap(game)
        || sheet_cuts_a_name
        || !ranking.teams.standings.is_empty()
}

fn series_table(heading: &str, game: &BowlingCard, bowlers: &[Standing]) -> Columns {
    let with_games = bowlers.iter().any(|bowler| bowler.games.len() > 1);
    let with_handicap = shows_handicap(game);
    let mut table = Columns::new([
        Column::left(heading),
        Column::left("Team"),
        Column::left("Games"),
        Column::right("Scratch"),
        Column::right("Handicap"),
        Column::right("Total"),
    ]);
    for bowler in bowlers {
        let team = bowler.team.unwrap_or_default();
        let games = if with_games {
            game_totals(bowler)
        } else {
            String::new()
        };
        let mut cells = vec![bowler.name.to_owned(), team.to_owned(), games];
        cells.extend(sum_cells(bowler, with_handicap));
        table.row(cells);
    }
    table
}

fn team_table(game: &BowlingCard, teams: &Contest) -> Columns {
    let with_handicap = shows_handicap(game);
    let mut table = Columns::new([
        Column::left("Team"),
        Column::right("Scratch"),
        Column::right("Handicap"),
        Column::right("Total"),
    ]);
    for team in &teams.standings {
        let mut cells = vec![team.name.to_owned()];
        cells.extend(sum_cells(team, with_handicap));
        table.row(cells);
    }
    table
}

/// The total of each game, as in `167  98 201`.
fn game_totals(bowler: &Standing) -> String {
    // The cell is cut to the width anyway, so a very long series is not written out in full.
    let games = bowler.games.iter().take(WIDTH);
    let totals: Vec<String> = games.map(|total| format!("{total:>3}")).collect();
    totals.join(" ")
}

/// The cells under Scratch, Handicap and Total. Without handicap the first two stay empty, which
/// leaves their columns out of the table.
fn sum_cells(standing: &Standing, with_handicap: bool) -> [String; 3] {
    let total = standing.total().to_string();
    if with_handicap {
        let scratch = standing.scratch.to_string();
        let handicap = standing.handicap.to_string();
        [scratch, handicap, total]
    } else {
        [String::new(), String::new(), total]
    }
}

/// The sentence that says who won the contest, if it is decided.
fn winners(game: &BowlingCard, contest: &Contest, look: Look) -> String {
    let Some(winners) = &contest.winners else {
        return String::new();
    };
    let mut qualifier = String::new();
    if shows_handicap(game) {
        qualifier += " including handicap";
    }
    if game.table.low_wins {
        qualifier += "; the lowest score wins";
    }
    verdict::write(winners, &qualifier, look)
}
