//! What stands above many games: an index, the figures, and each player's average over time.

use maud::{Markup, html};

use super::{Numbered, chart, shown, title};
use crate::output::figures::panels::{self, Panel};
use crate::output::text::Align;
use crate::scorecard::{Body, Scorecard};
use crate::stats::Trends;

/// How many results an entry of the index names.
const MOST_RESULTS: usize = 4;

pub fn table(panel: &Panel) -> Markup {
    let class = |align: Align| (align == Align::Left).then_some("text");
    html! {
        div.scroll { table.figures {
            thead { tr { @for (heading, align) in &panel.headings { th class=[class(*align)] { (heading) } } } }
            tbody {
                @for row in &panel.rows {
                    tr {
                        @for (cell, (_, align)) in row.iter().zip(&panel.headings) {
                            td class=[class(*align)] { (shown(cell)) }
                        }
                    }
                }
            }
        } }
    }
}

pub fn index(games: &[Numbered]) -> Markup {
    html! {
        nav #index {
            h2 { "Games" }
            ol.scroll {
                @for Numbered { number, card } in games {
                    li value=(number) {
                        a href={ "#game-" (number) } { (title(card)) }
                        @if let Some(date) = card.about.date { time { (date) } }
                        span { (shown(&results(card))) }
                        @if has_slips(card) { small.wrong { "a written score is wrong" } }
                    }
                }
            }
        }
    }
}

fn results(card: &Scorecard) -> String {
    let mut results: Vec<String> = match &card.body {
        Body::Bowling(game) => {
            let standings = match game.teams() {
                teams if teams.len() > 1 => teams,
                _ => game.bowlers(card.source()),
            };
            let unnamed = game.scored().filter(|line| line.name.is_none());
            let named = standings
                .iter()
                .map(|side| format!("{} {}", side.name, side.total()));
            named
                .chain(unnamed.map(|line| line.total.to_string()))
                .collect()
        }
        Body::Scrabble(game) => game
            .players
            .iter()
            .map(|player| format!("{} {}", player.name, player.total))
            .collect(),
        Body::Dropped { .. } => vec!["not scored".into()],
    };
    if results.len() > MOST_RESULTS {
        results.splice(MOST_RESULTS.., ["…".into()]);
    }
    results.join(", ")
}

fn has_slips(card: &Scorecard) -> bool {
    match &card.body {
        Body::Bowling(game) => game
            .scored()
            .flat_map(super::bowling::slips)
            .next()
            .is_some(),
        Body::Scrabble(game) => {
            let written = game
                .turns
                .iter()
                .flat_map(|turn| [turn.written_score, turn.written_total]);
            written.flatten().any(|written| written.wrong)
                || game
                    .players
                    .iter()
                    .any(|player| player.miswritten.is_some())
        }
        Body::Dropped { .. } => false,
    }
}

pub fn figures(games: &[Numbered]) -> Markup {
    let mut trends = Trends::default();
    games.iter().for_each(|game| trends.add(&game.card));
    html! {
        @for group in panels::groups(trends.figures.rows()) {
            section.overview {
                h2 { "Figures" }
                p.facts { (shown(&group.heading)) }
                @for panel in &group.panels { (table(panel)) }
                @let charts: Vec<_> = trends.under(group.table).collect();
                @if !charts.is_empty() {
                    h3 { "Average over time" }
                    div.trends.scroll {
                        @for (row, trend) in charts { (chart::trend(panels::name(row), &trend)) }
                    }
                }
            }
        }
    }
}
