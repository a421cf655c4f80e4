//! What stands at the top of a page of many games: an index with each game's results, the players'
//! figures, and a chart of each player's average over time.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::{chart, index, table};
use crate::best::Review;
use crate::diagnostic::Diagnostic;
use crate::output::figures::panels;
use crate::output::picture::captions::{files, harmless};
use crate::scorecard::Scorecard;
use crate::stats::Trends;
use crate::text::period;

/// A game with its number in the index, which counts from 1 through all the input.
#[derive(Debug)]
pub struct NumberedGame {
    pub number: usize,
    pub card: Scorecard,
    /// The best plays. It is empty for any game but Scrabble with racks and a word list.
    pub review: Review,
    /// The errors and warnings that are shown with the game.
    pub faults: Vec<Diagnostic>,
}

impl NumberedGame {
    /// The `id` of the game's article, which the index links to.
    pub fn anchor(&self) -> String {
        format!("game-{}", self.number)
    }
}

/// The page's heading and the whole overview.
pub fn draw(title: &str, games: &[NumberedGame]) -> Markup {
    let dates = games.iter().filter_map(|game| game.card.about.date);
    html! {
        header {
            h1 { (title) }
            p.facts { (period(dates).unwrap_or_default()) }
        }
        (index::draw(games))
        (figures(games.iter().map(|game| &game.card)))
    }
}

/// A section for each rule table, with the figures and the charts of those who played under it.
pub fn figures<'a>(cards: impl IntoIterator<Item = &'a Scorecard>) -> Markup {
    let mut trends = Trends::default();
    let mut paths = BTreeSet::new();
    for card in cards {
        trends.add(card);
        paths.extend(card.origins().iter().map(|origin| origin.name.as_str()));
    }
    let paths = Vec::from_iter(paths);
    let mut trends_by_table = trends.by_table();
    html! {
        @for group in panels::groups(trends.figures.rows()) {
            section.overview {
                h2 { "Figures" }
                p.facts { (harmless(&files::without_folders(&group.heading, &paths))) }
                @for panel in &group.panels { (table::draw(panel)) }
                @let charts = trends_by_table.remove(group.table).unwrap_or_default();
                @if !charts.is_empty() {
                    h3 { "Average over time" }
                    div.trends {
                        @for trend in &charts { (chart::trend(trend)) }
                    }
                }
            }
        }
    }
}
