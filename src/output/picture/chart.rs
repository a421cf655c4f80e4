//! Line charts: the lead in one game, and an average over many.
//!
//! A chart stretches to its box, so its words stand around it in HTML.

use maud::{Markup, html};

use super::shown;
use crate::scorecard::ScrabbleCard;
use crate::stats::Trend;

/// Both sides of a chart's own coordinates.
const SIDE: f64 = 1000.0;
/// How many kinds of dash `page.css` has.
const DASHES: usize = 4;

#[derive(Clone, Copy)]
struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    fn around(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.fold((f64::MAX, f64::MIN), |(a, b), v| (a.min(v), b.max(v)));
        Self { low, high }
    }

    fn location(self, value: f64) -> f64 {
        let part = if self.high > self.low {
            (value - self.low) / (self.high - self.low)
        } else {
            0.5
        };
        (part * SIDE).round()
    }
}

fn path(points: &[(f64, f64)], up: Scale) -> String {
    let across = Scale::around(points.iter().map(|point| point.0));
    let placed: Vec<_> = points
        .iter()
        .map(|&(x, y)| (across.location(x), SIDE - up.location(y)))
        .collect();
    // Of the points that fall on one spot across, the last is enough.
    let kept = placed.chunk_by(|a, b| a.0 == b.0).filter_map(<[_]>::last);
    format!(
        "M{}",
        kept.map(|(x, y)| format!("{x} {y}"))
            .collect::<Vec<_>>()
            .join(" ")
    )
}

fn plot(label: &str, content: Markup) -> Markup {
    html! {
        svg role="img" aria-label=(label) viewBox={ "0 0 " (SIDE) " " (SIDE) } preserveAspectRatio="none" {
            (content)
        }
    }
}

/// Each player's total less the best of the others', before the first turn and after each.
fn leads(game: &ScrabbleCard) -> Vec<Vec<(f64, f64)>> {
    let mut totals = vec![0; game.players.len()];
    let mut leads = vec![vec![(0.0, 0.0)]; totals.len()];
    for (index, turn) in game.turns.iter().enumerate() {
        totals[turn.player] = turn.total;
        let mut ranked = totals.clone();
        ranked.sort_unstable();
        let [.., second, best] = ranked[..] else {
            break;
        };
        for (lead, &total) in leads.iter_mut().zip(&totals) {
            let rival = if total == best { second } else { best };
            lead.push(((index + 1) as f64, (total - rival) as f64));
        }
    }
    leads
}

pub fn lead(game: &ScrabbleCard) -> Markup {
    if game.players.len() < 2 || game.turns.is_empty() {
        return html! {};
    }
    let mut leads = leads(game);
    let is_duel = leads.len() == 2;
    // One player's lead is the other's deficit.
    leads.truncate(if is_duel { 1 } else { leads.len() });
    let scale = Scale::around(leads.iter().flatten().map(|point| point.1));
    let level = SIDE - scale.location(0.0);
    let name = |player: usize| shown(&game.players[player].name);
    let side = |player: usize, most: f64| match most > 0.0 {
        true => format!("{} ahead, by {most} at most", name(player)),
        false => format!("{} never ahead", name(player)),
    };
    let lines = html! {
        @for (player, lead) in leads.iter().enumerate() {
            @let line = path(lead, scale);
            @if is_duel { path.area d={ (line) "V" (level) "z" } {} }
            path class={ "series dash" (player % DASHES) } d=(line) {}
        }
        path.level d={ "M0 " (level) "H" (SIDE) } {}
    };
    html! {
        figure.chart.lead {
            @if is_duel {
                figcaption { "▲ " (side(0, scale.high)) }
                (plot("The lead, turn by turn", lines))
                p { "▼ " (side(1, -scale.low)) }
            } @else {
                figcaption { "Lead over the best of the others, from " (scale.low) " to " (scale.high) }
                (plot("The lead, turn by turn", lines))
                p {
                    @for player in 0..leads.len() {
                        span.key {
                            svg viewBox="0 0 32 8" { path class={ "series dash" (player % DASHES) } d="M0 4H32" {} }
                            (name(player))
                        }
                    }
                }
            }
        }
    }
}

pub fn trend(name: &str, trend: &Trend) -> Markup {
    let scale = Scale::around(trend.points.iter().map(|point| point.1));
    let (from, to) = match trend.dates {
        Some((first, last)) => (first.to_string(), last.to_string()),
        None => ("game 1".into(), format!("game {}", trend.points.len())),
    };
    let average = |point: Option<&(f64, f64)>| point.map(|point| format!("{:.1}", point.1));
    html! {
        figure.chart.trend {
            figcaption {
                b { (shown(name)) }
                @if let Some((first, last)) = average(trend.points.first()).zip(average(trend.points.last())) {
                    span { (first) " → " (last) }
                }
            }
            p { (format!("low {:.1}, high {:.1}", scale.low, scale.high)) }
            (plot("The average so far", html! {
                path.series.dash0 d=(path(&trend.points, scale)) {}
            }))
            p { span { (from) } span { (to) } }
        }
    }
}
