//! A report as one HTML page, which holds its own styles and script and refers to nothing else.
//!
//! Each game is an article. Above several games there is an overview, with an index and figures.
//! A league's notice comes before them all, and is all that is printed unless more is asked for.
//! The page is complete without its script, which adds stepping through a Scrabble game, a search
//! of the index, and an address that follows the reader.

mod best;
mod bowling;
mod chart;
mod faults;
pub mod fragments;
mod index;
mod notice;
mod overview;
mod scrabble;
mod table;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use overview::NumberedGame;
use scrabble::EmptyBoards;

use super::captions::{self, files, harmless};
use super::drawing;
use crate::output::season::Summary;
use crate::scorecard::{Body, Scorecard};
use crate::season::Season;
use crate::text::counted;

const STYLES: &str = include_str!("page.css");
const SCRIPT: &str = concat!(
    include_str!("stepper.js"),
    include_str!("search.js"),
    include_str!("page.js")
);
/// Tells the browser to load nothing from outside the page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// A browser builds this many games as it opens the page, and the rest as they come into sight.
const GAMES_BUILT_AT_ONCE: usize = 20;

/// The whole text of the page.
pub fn draw(seasons: &[Season], games: &[NumberedGame]) -> String {
    // The content comes first, since drawing it finds the boards that are defined above it.
    let mut boards = EmptyBoards::default();
    let mut title;
    let mut content;
    if let [game] = games {
        title = captions::title(&game.card);
        content = only_article(game, &mut boards);
    } else {
        title = counted(games.len(), "game");
        content = html! {
            (overview::draw(&title, games))
            @for game in games { (article_among_others(game, &mut boards)) }
        };
    }
    if let Some(season) = seasons.first() {
        title = harmless(&Summary::of(season).title).into();
        content = behind_notices(seasons, content);
    }
    let body = html! {
        (boards.definitions())
        main { (content) }
    };
    document(&title, body, !seasons.is_empty())
}

/// Puts the styles and the script around what the page shows.
fn document(title: &str, body: Markup, has_notice: bool) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style {
                    (PreEscaped(drawing::STYLES))
                    (PreEscaped(STYLES))
                    @if has_notice { (PreEscaped(notice::STYLES)) }
                }
            }
            body {
                (body)
                template #stepper { (scrabble::stepper()) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

/// The notices, and then the games, with the box that lets them be printed.
fn behind_notices(seasons: &[Season], games: Markup) -> Markup {
    html! {
        @for season in seasons { (notice::draw(season)) }
        div.games {
            label { input type="checkbox"; " Print the score sheets below too" }
            (games)
        }
    }
}

/// A game that has the page to itself.
fn only_article<'a>(game: &'a NumberedGame, boards: &mut EmptyBoards<'a>) -> Markup {
    html! {
        article id=(game.anchor()) {
            h1 { (captions::title(&game.card)) }
            (facts_and_notes(&game.card))
            (faults::draw(game))
            (scores(game, boards))
        }
    }
}

/// One game of several, with its number and a link back to the index.
fn article_among_others<'a>(game: &'a NumberedGame, boards: &mut EmptyBoards<'a>) -> Markup {
    let scores = scores(game, boards);
    html! {
        article id=(game.anchor()) {
            span.up { "Game " (game.number) " · " (files::name(game.card.source())) " " a href="#index" { "Index" } }
            h2 { (captions::title(&game.card)) }
            (facts_and_notes(&game.card))
            (faults::draw(game))
            // With scripts on, a browser passes over `noscript` as plain text, and the script
            // unpacks it when it comes into sight. With scripts off it is part of the page.
            @if game.number > GAMES_BUILT_AT_ONCE { noscript { (scores) } } @else { (scores) }
        }
    }
}

fn facts_and_notes(card: &Scorecard) -> Markup {
    html! {
        p.facts { (captions::facts(card)) }
        @for note in card.about.notes_after(None) { p.note { (harmless(note)) } }
    }
}

/// Who won and how the game went, or where to look if it could not be scored.
fn scores<'a>(numbered: &'a NumberedGame, boards: &mut EmptyBoards<'a>) -> Markup {
    let card = &numbered.card;
    let play = match &card.body {
        Body::Bowling(game) => bowling::draw(numbered, game),
        Body::Scrabble(game) => scrabble::draw(numbered, game, boards),
        Body::Dropped { .. } => html! {
            @let file = files::name(card.source());
            p.wrong { "This game could not be scored: see " (file) ", line " (card.line()) "." }
        },
    };
    html! {
        @if let Some(verdict) = captions::verdict(card) { p.verdict { (verdict) } }
        @if let Some(reason) = captions::tie_break(card) { p.note { (reason) } }
        (play)
    }
}
