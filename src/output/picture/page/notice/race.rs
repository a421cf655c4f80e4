//! The chart of a season's race.
//!
//! Points only grow, so lines of points would all climb together. Each side is therefore drawn by
//! how far it is from the average side, which spreads the lines out. Every line runs on to its
//! side's name, so that the chart needs no key and no colour.

use maud::{Markup, html};

use crate::output::picture::captions::harmless;
use crate::output::picture::page::chart::{SIDE, Sample, Scale, path_through};
use crate::season::{Night, Season, Standing};
use crate::text::signed;

/// More lines than this cannot be told apart, so a larger field shows only its leaders.
const MOST_LINES: usize = 26;
/// How far the names stand to the right of the plot. `notice.css` leaves this share of room.
const NAME_GAP: f64 = SIDE / 10.0;
/// How many looks `notice.css` has for telling lines apart.
const LOOKS: usize = 4;
/// The leaders' lines are drawn heavier.
const LEADERS: usize = 3;
/// The horizontal axis is marked at no more nights than this.
const MOST_MARKS: usize = 9;

/// One side's line.
struct Runner<'a> {
    name: &'a str,
    /// How much better than the average side it stood, at the start and after each night.
    leads: Vec<Sample>,
}

/// The chart, if there have been two sides and two nights.
pub fn draw(season: &Season) -> Option<Markup> {
    let runners = runners(season);
    if runners.len() < 2 || season.nights.len() < 2 {
        return None;
    }
    let leads = runners.iter().flat_map(|runner| &runner.leads);
    let scale = Scale::around(leads.map(|lead| lead.value));
    Some(html! {
        figure.race {
            figcaption { "The race " small { (explanation(season, runners.len())) } }
            div.track {
                (axes(season, scale))
                @for (index, runner) in runners.iter().enumerate() {
                    (draw_runner(runner, index, runners.len(), scale))
                }
            }
        }
    })
}

/// What the lines measure, and whose they are if not everybody's.
fn explanation(season: &Season, shown: usize) -> String {
    let unit = if season.has_matches() {
        "points"
    } else {
        "total"
    };
    let side = if season.has_teams { "team" } else { "player" };
    let mut text = format!("{unit} ahead of the average {side}");
    if shown < season.standings.len() {
        text += &format!(", for the first {shown}");
    }
    text
}

/// The lines to draw, in the order of their ends from the top.
fn runners(season: &Season) -> Vec<Runner<'_>> {
    let has_matches = season.has_matches();
    let progress = |side| progress(side, has_matches, season.low_wins);
    let field: Vec<Vec<f64>> = season.standings.iter().map(progress).collect();
    let mut means = vec![0.0; season.nights.len()];
    for figures in &field {
        for (mean, figure) in means.iter_mut().zip(figures) {
            *mean += figure / field.len() as f64;
        }
    }

    let mut runners = Vec::new();
    for (side, figures) in season.standings.iter().zip(&field).take(MOST_LINES) {
        if !figures.is_empty() {
            runners.push(Runner::new(&side.name, figures, &means));
        }
    }
    runners.sort_by(|one, other| other.last_lead().total_cmp(&one.last_lead()));
    runners
}

/// How a side stood after each night, as figures of which the higher is always the better.
fn progress(side: &Standing, has_matches: bool, low_wins: bool) -> Vec<f64> {
    if has_matches {
        let points = side.points_by_night.iter();
        return points.map(|points| points.value()).collect();
    }
    let sign = if low_wins { -1.0 } else { 1.0 };
    let totals = side.total_by_night.iter();
    totals.map(|&total| sign * total as f64).collect()
}

impl<'a> Runner<'a> {
    fn new(name: &'a str, figures: &[f64], means: &[f64]) -> Self {
        let mut leads = vec![Sample {
            time: 0.0,
            value: 0.0,
        }];
        for (figure, mean) in figures.iter().zip(means) {
            leads.push(Sample {
                time: leads.len() as f64,
                value: figure - mean,
            });
        }
        Self { name, leads }
    }

    fn last_lead(&self) -> f64 {
        self.leads.last().map_or(0.0, |lead| lead.value)
    }
}

/// A line and its name. The names share the chart's height equally, so none can cover another.
fn draw_runner(runner: &Runner, index: usize, count: usize, scale: Scale) -> Markup {
    let name_y = (SIDE * (index as f64 + 0.5) / count as f64).round();
    let end_y = scale.y(runner.last_lead());
    let is_leader = index < LEADERS;
    let lines = html! {
        path.course d=(path_through(&runner.leads, scale)) {}
        path.tail d={ "M" (SIDE) " " (end_y) "L" (SIDE + NAME_GAP) " " (name_y) } {}
        path.end d={ "M" (SIDE) " " (end_y) "h0" } {}
    };
    html! {
        div class={ "runner look" (index % LOOKS) @if is_leader { " leader" } } {
            (layer(lines))
            span { (harmless(runner.name)) }
        }
    }
}

/// The level of the average side, the furthest that any side was from it, and the nights.
fn axes(season: &Season, scale: Scale) -> Markup {
    let count = season.nights.len();
    let step = count.div_ceil(MOST_MARKS);
    // The marks are counted back from the last night, which is the one that readers look for.
    let marked: Vec<usize> = (0..count).rev().step_by(step).collect();
    let x = |night: usize| (SIDE * (night + 1) as f64 / count as f64).round();
    let grid = html! {
        @for &night in &marked { path.night d={ "M" (x(night)) " 0V" (SIDE) } {} }
        path.mean d={ "M0 " (scale.y(0.0)) "H" (SIDE) } {}
    };
    html! {
        div.axes aria-hidden="true" {
            (layer(grid))
            @for level in levels(scale) {
                small.level style={ "top:" (percent(scale.y(level))) } { (signed(level)) }
            }
            @for &night in &marked {
                small.night style={ "left:" (percent(x(night))) } {
                    (night_number(&season.nights[night], night))
                }
            }
        }
    }
}

/// The values to mark on the vertical axis: zero, and each whole extreme that stands clear of it.
fn levels(scale: Scale) -> Vec<f64> {
    let mut levels = vec![scale.high.trunc(), scale.low.trunc()];
    levels.retain(|&level| (scale.y(level) - scale.y(0.0)).abs() > SIDE / 10.0);
    levels.push(0.0);
    levels
}

/// A night's week, or else its place in the season.
fn night_number(night: &Night, index: usize) -> i64 {
    night.week.unwrap_or(index as i64 + 1)
}

/// A distance in the chart's square, as CSS writes its share of the side.
fn percent(distance: f64) -> String {
    format!("{}%", distance * 100.0 / SIDE)
}

/// A drawing that is stretched over the whole plot.
fn layer(lines: Markup) -> Markup {
    html! {
        svg aria-hidden="true" viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" {
            (lines)
        }
    }
}
