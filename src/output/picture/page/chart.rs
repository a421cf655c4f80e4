//! Line charts: the lead through one Scrabble game, and a player's average over many games.
//!
//! A chart is drawn in a square and stretched to fill its box. That would distort text, so its
//! words stand around it in HTML.

use maud::{Markup, html};

use crate::output::picture::captions::harmless;
use crate::scorecard::ScrabbleCard;
use crate::stats::Trend;

/// The side of the square that a chart is drawn in. `stepper.js` places its cursor by the same figure.
pub const SIDE: f64 = 1000.0;
/// How many dash patterns `page.css` has for telling lines apart.
const DASH_PATTERNS: usize = 4;

/// One point of a line, in the data's own units.
#[derive(Clone, Copy)]
pub struct Sample {
    /// When it was taken, in turns, days or games.
    pub time: f64,
    pub value: f64,
}

/// The lowest and highest values along one axis, which are drawn at its two ends.
#[derive(Clone, Copy)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
}

impl Scale {
    /// The smallest scale that holds all the values.
    pub fn around(values: impl Iterator<Item = f64>) -> Self {
        let mut low = f64::MAX;
        let mut high = f64::MIN;
        for value in values {
            low = low.min(value);
            high = high.max(value);
        }
        Self { low, high }
    }

    /// How far from the low end the value is drawn. If all values are equal, that is half way.
    fn distance(self, value: f64) -> f64 {
        let fraction = if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.5
        };
        (fraction * SIDE).round()
    }

    /// The value's `y` on a vertical scale. In SVG that is measured from the top.
    pub fn y(self, value: f64) -> f64 {
        SIDE - self.distance(value)
    }
}

/// The data of an SVG path through the samples, from the chart's left edge to its right.
pub fn path_through(samples: &[Sample], vertical: Scale) -> String {
    let horizontal = Scale::around(samples.iter().map(|sample| sample.time));
    let mut points = Vec::new();
    let mut previous_x = None;
    for sample in samples {
        let x = horizontal.distance(sample.time);
        // Of the samples that fall on one `x`, the last is enough.
        if previous_x == Some(x) {
            points.pop();
        }
        points.push(format!("{x} {}", vertical.y(sample.value)));
        previous_x = Some(x);
    }
    format!("M{}", points.join(" "))
}

/// The square that holds a chart's lines.
fn plot(description: &str, lines: Markup) -> Markup {
    html! {
        svg role="img" aria-label=(description) viewBox={ "0 0 " (SIDE) " " (SIDE) }
            preserveAspectRatio="none" { (lines) }
    }
}

/// Who was ahead after each turn. There is no chart for a game with no opponent or no turns.
pub fn lead(game: &ScrabbleCard) -> Markup {
    if game.players.len() < 2 || game.turns.is_empty() {
        return html! {};
    }
    let mut lines = Vec::new();
    for leads in game.leads() {
        let samples = leads.iter().enumerate().map(|(turn, &lead)| Sample {
            time: turn as f64,
            value: lead as f64,
        });
        lines.push(samples.collect::<Vec<_>>());
    }
    let chart = match &lines[..] {
        [first_player, _] => lead_of_two(game, first_player),
        _ => lead_of_many(game, &lines),
    };
    html! { figure.chart.lead { (chart) } }
}

/// One player's lead is the other's deficit, so one line shows both: it is above zero while
/// the first player is ahead, and below it while the second is.
fn lead_of_two(game: &ScrabbleCard, samples: &[Sample]) -> Markup {
    let scale = Scale::around(samples.iter().map(|sample| sample.value));
    let path = path_through(samples, scale);
    let lines = html! {
        // The shading is closed by going from the line's end to zero (`V`) and back to its start (`z`).
        path.area d={ (path) "V" (scale.y(0.0)) "z" } {}
        (player_line(0, &path))
    };
    html! {
        figcaption { "▲ " (largest_lead(&game.players[0].name, scale.high)) }
        (lead_plot(lines, scale))
        p { "▼ " (largest_lead(&game.players[1].name, -scale.low)) }
    }
}

/// The caption that says how far ahead a player ever was.
fn largest_lead(name: &str, lead: f64) -> String {
    if lead > 0.0 {
        format!("{} ahead, by {lead} at most", harmless(name))
    } else {
        format!("{} never ahead", harmless(name))
    }
}

/// A line for each player, with a key to the dash patterns below.
fn lead_of_many(game: &ScrabbleCard, leads: &[Vec<Sample>]) -> Markup {
    let scale = Scale::around(leads.iter().flatten().map(|sample| sample.value));
    let lines = html! {
        @for (index, samples) in leads.iter().enumerate() {
            (player_line(index, &path_through(samples, scale)))
        }
    };
    html! {
        figcaption { "Lead over the best of the others, from " (scale.low) " to " (scale.high) }
        (lead_plot(lines, scale))
        p {
            @for (index, player) in game.players.iter().enumerate() {
                span.key {
                    svg viewBox="0 0 32 8" { (player_line(index, "M0 4H32")) }
                    (harmless(&player.name))
                }
            }
        }
    }
}

/// The lines of the lead, with a horizontal line across them where the scores are level.
fn lead_plot(lines: Markup, scale: Scale) -> Markup {
    let content = html! {
        (lines)
        path.level d={ "M0 " (scale.y(0.0)) "H" (SIDE) } {}
    };
    plot("The lead, turn by turn", content)
}

/// A line in the dash pattern of the player with this index.
fn player_line(player: usize, path: &str) -> Markup {
    html! { path class={ "series dash" (player % DASH_PATTERNS) } d=(path) {} }
}

/// A player's average as it stood after each day or game.
pub fn trend(trend: &Trend) -> Markup {
    let samples: Vec<Sample> = trend
        .points
        .iter()
        .map(|point| Sample {
            time: point.elapsed,
            value: point.average,
        })
        .collect();
    let scale = Scale::around(samples.iter().map(|sample| sample.value));
    html! {
        figure.chart.trend {
            figcaption {
                b { (harmless(trend.player.label())) }
                @if let [first, .., last] = samples.as_slice() {
                    span { (format!("{:.1} → {:.1}", first.value, last.value)) }
                }
            }
            p { (format!("low {:.1}, high {:.1}", scale.low, scale.high)) }
            (plot("The average so far", player_line(0, &path_through(&samples, scale))))
            p {
                @if let Some(period) = trend.period {
                    span { (period.first) }
                    span { (period.last) }
                } @else {
                    span { "game 1" }
                    span { "game " (samples.len()) }
                }
            }
        }
    }
}
