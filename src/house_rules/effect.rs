//! Sets a game's scores beside those that the same play had under earlier rules.

use std::collections::HashMap;

use serde::Serialize;

use super::game::describe;
use super::{Game, OwnRules};
use crate::ast::GameKind;
use crate::scorecard::Body;
use crate::scorecard::scrabble::Action;
use crate::stats::sides::{Side, sides_of};
use crate::text::{counted, fold, listed};

/// What a change of rules does to a game. With no earlier rules, it holds only the present totals.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Effect {
    pub sides: Vec<Scores>,
    /// The Scrabble turns, or the lines of balls, whose scores differ.
    pub turns: Vec<Scores>,
    /// Who comes first now, if that has changed.
    pub new_winner: Option<String>,
    /// Why the game has no totals under its present rules.
    pub problem: Option<String>,
    /// What has become of the written scores, if any is now wrong.
    pub stale_figures: Option<String>,
    /// What else a reader must know to trust the figures.
    pub remarks: Vec<String>,
}

/// What a side or a turn scores. A figure is missing where the rules give none.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Scores {
    pub name: String,
    /// Which turn or line it is. A side has none.
    pub detail: Option<String>,
    pub old: Option<i64>,
    pub new: Option<i64>,
}

/// A side or a turn under one set of rules.
struct Figure {
    name: String,
    detail: Option<String>,
    points: Option<i64>,
}

impl Effect {
    /// `old` is the same play under the `earlier` rules.
    pub fn of(new: &Game, old: Option<&Game>, earlier: Option<&OwnRules>) -> Self {
        let new_sides = sides(new);
        let old_sides = old.map(sides).unwrap_or_default();
        let mut turns = Vec::new();
        if let Some(old) = old.filter(|_| has_turns(new)) {
            turns = side_by_side(turn_figures(old), turn_figures(new));
            // Where each bowler has one line, a list of lines would only repeat the totals.
            if new.kind == GameKind::Bowling && turns.len() == count_bowlers(&new_sides) {
                turns.clear();
            }
            turns.retain(|turn| turn.old != turn.new);
        }
        let mut new_totals = totals(&new_sides);
        if let Some(old) = old.filter(|_| new_sides.is_empty()) {
            new_totals = surviving_totals(old, new);
        }
        let problem = new.fatal_fault().map(describe);
        Self {
            sides: side_by_side(totals(&old_sides), new_totals),
            turns,
            new_winner: new_winner(&old_sides, &new_sides),
            problem: problem
                .map(|why| format!("Not everything can be scored under these rules: {why}.")),
            stale_figures: stale_figures(new, earlier),
            remarks: old.map(|old| remarks(old, new)).unwrap_or_default(),
        }
    }
}

fn has_turns(game: &Game) -> bool {
    matches!(game.body(), Some(Body::Bowling(_) | Body::Scrabble(_)))
}

/// A sum that lacks one of its lines would mislead, so a game with such a fault has no sides.
fn sides(game: &Game) -> Vec<Side> {
    match game.card() {
        Some(card) if game.fatal_fault().is_none() => sides_of(card),
        _ => Vec::new(),
    }
}

fn count_bowlers(sides: &[Side]) -> usize {
    sides.iter().filter(|side| !side.is_team).count()
}

fn totals(sides: &[Side]) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut unnamed = 0;
    for side in sides {
        unnamed += usize::from(side.name.is_none());
        let name = side.name.clone();
        figures.push(Figure {
            name: name.unwrap_or_else(|| format!("Game {unnamed}")),
            detail: side.is_team.then(|| "team".into()),
            points: side.totals.first().copied(),
        });
    }
    figures
}

/// The new totals of the old game's sides, when the new rules refuse some lines of balls. Only a
/// bowler who has lost no line has one.
fn surviving_totals(old: &Game, new: &Game) -> Vec<Figure> {
    let old_lines = count_scored_lines(old);
    let new_lines = count_scored_lines(new);
    let mut survivors = HashMap::new();
    for side in new.card().map(sides_of).unwrap_or_default() {
        if let Some(name) = side.name
            && !side.is_team
            && old_lines.get(&fold(&name)) == new_lines.get(&fold(&name))
        {
            survivors.insert(name, side.totals.first().copied());
        }
    }
    let mut figures = totals(&sides(old));
    for figure in &mut figures {
        figure.points = survivors.remove(&figure.name).flatten();
    }
    figures
}

/// How many lines with a result each bowler has, by their name in any letter case.
fn count_scored_lines(game: &Game) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for line in turn_figures(game) {
        *counts.entry(fold(&line.name)).or_default() += usize::from(line.points.is_some());
    }
    counts
}

fn turn_figures(game: &Game) -> Vec<Figure> {
    let mut figures = Vec::new();
    match game.body() {
        Some(Body::Scrabble(card)) => {
            for turn in &card.turns {
                figures.push(Figure {
                    name: card.players[turn.player].name.clone(),
                    detail: Some(card.describe(turn)),
                    points: Some(turn.score),
                });
            }
        }
        Some(Body::Bowling(night)) => {
            for (index, line) in night.lines.iter().enumerate() {
                let name = line.as_ref().and_then(|line| line.name.as_ref());
                let name = name.map(|name| name.get(game.source()).to_owned());
                figures.push(Figure {
                    name: name.unwrap_or_default(),
                    detail: Some(format!("row {}", index + 1)),
                    points: line.as_ref().map(|line| line.total),
                });
            }
        }
        _ => {}
    }
    figures
}

/// Both lists are of the same play, so they are in the same order. They differ in length only if
/// one has no result, or at the very end, where one table may take points off for tiles left.
fn side_by_side(old: Vec<Figure>, new: Vec<Figure>) -> Vec<Scores> {
    let mut rows = Vec::new();
    for index in 0..old.len().max(new.len()) {
        let both = [new.get(index), old.get(index)];
        // A line of balls that has no result has no name either.
        let named = both.into_iter().flatten();
        if let Some(label) = named.min_by_key(|figure| figure.points.is_none()) {
            rows.push(Scores {
                name: label.name.clone(),
                detail: label.detail.clone(),
                old: old.get(index).and_then(|figure| figure.points),
                new: new.get(index).and_then(|figure| figure.points),
            });
        }
    }
    rows
}

fn new_winner(old: &[Side], new: &[Side]) -> Option<String> {
    let mut sentences = Vec::new();
    for is_team in [false, true] {
        let old_first = winners(old, is_team);
        let new_first = winners(new, is_team);
        if old_first == new_first || old_first.is_empty() || new_first.is_empty() {
            continue;
        }
        let verb = match new_first.len() {
            1 => "now comes first",
            _ => "now share first place",
        };
        sentences.push(format!(
            "{} {verb}. Before, it was {}.",
            listed(new_first, "and"),
            listed(old_first, "and")
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn winners(sides: &[Side], is_team: bool) -> Vec<String> {
    let contest = sides.iter().filter(|side| side.is_team == is_team);
    let first = contest.filter(|side| side.wins.contains(&true));
    first.filter_map(|side| side.name.clone()).collect()
}

fn stale_figures(game: &Game, earlier: Option<&OwnRules>) -> Option<String> {
    let count = game.figure_corrections().len();
    let slips = earlier?.slips;
    if count == 0 {
        return None;
    }
    let mut text = format!(
        "The text has {} that these rules do not give, so it shows errors. \
         The scores here are worked out afresh.",
        counted(count, "written figure")
    );
    if slips > 0 {
        text += " Some were wrong before the rules changed, and an update mends those too.";
    }
    Some(text)
}

fn remarks(old: &Game, new: &Game) -> Vec<String> {
    let mut remarks = Vec::new();
    let Some(card) = new.card() else {
        return remarks;
    };
    if let Body::Scrabble(game) = &card.body {
        let turns = game.turns.iter();
        let fixed = turns.filter(|turn| turn.stands || matches!(turn.action, Action::Unplaced(_)));
        let count = fixed.count();
        if count > 0 {
            let turns = counted(count, "turn");
            remarks.push(format!(
                "For {turns}, the written score counts under any rules."
            ));
        }
    }
    if count_unfinished(new) > count_unfinished(old) {
        remarks.push("Some games need more balls under these rules, and count so far.".into());
    }
    if card.about.named_league().is_some() {
        remarks.push("Handicaps and absences that the league works out are left out.".into());
    }
    remarks
}

fn count_unfinished(game: &Game) -> usize {
    match game.body() {
        Some(Body::Bowling(night)) => night.scored().filter(|line| !line.finished).count(),
        _ => 0,
    }
}
