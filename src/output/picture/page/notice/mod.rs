//! A season as the sheet that goes on a league's notice board.
//!
//! It is plain markup that needs no script, and its styles reach nothing outside it, so any page
//! can show it.

mod race;

use maud::{Markup, html};

use super::table;
use crate::output::picture::captions::harmless;
use crate::output::season::{Summary, bowlers_by_team};
use crate::output::table::Table;
use crate::season::Season;

/// The styles that a page needs for [`draw`]. They take their colours from the page's variables.
pub const STYLES: &str = include_str!("notice.css");

/// The whole sheet.
pub fn draw(season: &Season) -> Markup {
    let summary = Summary::of(season);
    html! {
        section.notice {
            (heading(season, &summary))
            div.pair {
                @if let Some(standings) = &summary.standings { (part("places", standings)) }
                @if let Some(matches) = &summary.matches { (part("results", matches)) }
            }
            @if let Some(bowlers) = &summary.bowlers { (averages(season, bowlers)) }
            div.pair {
                @if let Some(awards) = &summary.awards { (part("awards", awards)) }
                @if let Some(chart) = race::draw(season) { (chart) }
            }
        }
    }
}

/// The league's title and facts, and how far the season has come.
fn heading(season: &Season, summary: &Summary) -> Markup {
    let last_night = season.nights.last();
    let mut facts = summary.facts.clone();
    if let Some(place) = last_night.and_then(|night| night.place.as_deref()) {
        facts.insert(0, place.to_owned());
    }
    html! {
        header {
            div {
                h1 { (harmless(&summary.title)) }
                p { (harmless(&facts.join(" · "))) }
            }
            @if let Some(night) = last_night {
                div.when {
                    @if let Some(week) = night.week { b { "Week " (week) } }
                    @if let Some(date) = night.date {
                        time datetime=(date) { (date.strftime("%A %-d %B %Y")) }
                    }
                }
            }
        }
    }
}

/// One table under its title.
fn part(class: &str, table: &Table) -> Markup {
    let has_marks = table.rows().flatten().any(|cell| cell.won);
    html! {
        section class=(class) {
            h2 {
                (harmless(&table.title))
                @if has_marks { " " small { mark { "boxed" } " games were won" } }
            }
            (table::draw_on_notice(table))
            @for note in &table.notes { p.remark { (harmless(note)) } }
        }
    }
}

/// The bowlers' figures, in a small table for each team.
fn averages(season: &Season, bowlers: &Table) -> Markup {
    html! {
        section.averages {
            h2 {
                (bowlers.title)
                @for note in &bowlers.notes { " " small { (harmless(note)) } }
                " " small { (table::key(bowlers)) }
            }
            div.teams {
                @for team in &bowlers_by_team(season) { div { (table::draw_narrow(team)) } }
            }
        }
    }
}
