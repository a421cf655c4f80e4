//! What stands at the top of a page of many games: an index with each game's results, the players'
//! figures, and a chart of each player's average over time.

use maud::{Markup, html};

use super::{chart, table};
use crate::best::Review;
use crate::output::figures::panels;
use crate::output::picture::captions::{self, harmless};
use crate::scorecard::{Body, Scorecard};
use crate::stats::Trends;

/// An entry of the index names at most this many results.
const MOST_RESULTS: usize = 4;

/// A game with its number in the index, which counts from 1 through all the input.
#[derive(Debug)]
pub struct NumberedGame {
    pub number: usize,
    pub card: Scorecard,
    /// The best plays. It is empty for any game but Scrabble with racks and a word list.
    pub review: Review,
}

impl NumberedGame {
    /// The `id` of the game's article, which the index links to.
    pub fn anchor(&self) -> String {
        format!("game-{}", self.number)
    }
}

/// The page's heading and the whole overview.
pub fn draw(title: &str, games: &[NumberedGame]) -> Markup {
    html! {
        header {
            h1 { (title) }
            p.facts { (period(games)) }
        }
        (index(games))
        (figures(games.iter().map(|game| &game.card)))
    }
}

/// The first and last dates of the games. It is empty if none has a date.
fn period(games: &[NumberedGame]) -> String {
    let dates = games.iter().filter_map(|game| game.card.about.date);
    match (dates.clone().min(), dates.max()) {
        (Some(first), Some(last)) if first < last => format!("{first} to {last}"),
        (Some(only), _) => only.to_string(),
        (None, _) => String::new(),
    }
}

fn index(games: &[NumberedGame]) -> Markup {
    html! {
        nav #index {
            h2 { "Games" }
            ol.scroll {
                @for game in games {
                    @let card = &game.card;
                    li value=(game.number) {
                        a href={ "#" (game.anchor()) } { (captions::title(card)) }
                        @if let Some(date) = card.about.date { time { (date) } }
                        span { (harmless(&results(card))) }
                        @if card.has_miswritten_figure() {
                            small.wrong { "a written score is wrong" }
                        }
                    }
                }
            }
        }
    }
}

/// The first few totals of a game, as in `Ann 412, Bob 388`, or who met whom in its matches.
fn results(card: &Scorecard) -> String {
    let mut results = Vec::new();
    match &card.body {
        Body::Bowling(game) if !game.matches(card).is_empty() => {
            for result in game.matches(card) {
                let names: Vec<&str> = result.sides.iter().map(|side| side.name).collect();
                results.push(names.join(" v "));
            }
        }
        Body::Bowling(game) => {
            let ranking = game.ranking(card.source());
            for standing in &ranking.main_contest().standings {
                results.push(format!("{} {}", standing.name, standing.total()));
            }
            for line in game.scored().filter(|line| line.name.is_none()) {
                results.push(line.total.to_string());
            }
        }
        Body::Scrabble(game) => {
            for player in &game.players {
                results.push(format!("{} {}", player.name, player.total));
            }
        }
        Body::Dropped { .. } => results.push("not scored".to_owned()),
    }
    if results.len() > MOST_RESULTS {
        results.truncate(MOST_RESULTS);
        results.push("…".to_owned());
    }
    results.join(", ")
}

/// A section for each rule table, with the figures and the charts of those who played under it.
pub fn figures<'a>(cards: impl IntoIterator<Item = &'a Scorecard>) -> Markup {
    let mut trends = Trends::default();
    for card in cards {
        trends.add(card);
    }
    let mut trends_by_table = trends.by_table();
    html! {
        @for group in panels::groups(trends.figures.rows()) {
            section.overview {
                h2 { "Figures" }
                p.facts { (harmless(&group.heading)) }
                @for panel in &group.panels { (table::draw(panel)) }
                @let charts = trends_by_table.remove(group.table).unwrap_or_default();
                @if !charts.is_empty() {
                    h3 { "Average over time" }
                    div.trends.scroll {
                        @for trend in &charts { (chart::trend(trend)) }
                    }
                }
            }
        }
    }
}
