//! One HTML page that holds all that it needs.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::scrabble::Layouts;
use super::{DRAWING_CSS, Numbered, bowling, facts, overview, scrabble, shown, title};
use crate::scorecard::Body;
use crate::text::counted;

const PAGE_CSS: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
/// A browser builds this many games as it opens the page.
const UNPACKED: usize = 20;

pub fn page(games: &[Numbered]) -> String {
    let many = games.len() > 1;
    let name = match games {
        [game] => title(&game.card),
        _ => counted(games.len(), "game"),
    };
    let mut layouts = Layouts::default();
    let articles = html! { @for game in games { (article(game, many, &mut layouts)) } };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (name) }
                style { (PreEscaped(DRAWING_CSS)) (PreEscaped(PAGE_CSS)) }
            }
            body {
                (layouts.definitions())
                main {
                    @if many {
                        header { h1 { (name) } p.facts { (days(games)) } }
                        (overview::index(games))
                        (overview::figures(games))
                    }
                    (articles)
                }
                template #stepper { (stepper()) }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string() + "\n"
}

fn days(games: &[Numbered]) -> String {
    let dates = || games.iter().filter_map(|game| game.card.about.date);
    match dates().min().zip(dates().max()) {
        Some((first, last)) if first < last => format!("{first} to {last}"),
        day => day.map(|(day, _)| day.to_string()).unwrap_or_default(),
    }
}

fn article<'a>(game: &'a Numbered, many: bool, layouts: &mut Layouts<'a>) -> Markup {
    let Numbered { number, card } = game;
    let body = match &card.body {
        Body::Bowling(game) => bowling::section(card, game),
        Body::Scrabble(game) => scrabble::section(card, game, layouts),
        Body::Dropped { .. } => html! {
            @let file = shown(card.source().name());
            p.wrong { "This game could not be scored: see " (file) ", line " (card.line()) "." }
        },
    };
    html! {
        article id={ "game-" (number) } {
            @if many {
                span.up { "Game " (number) a href="#index" { "Index" } }
                h2 { (title(card)) }
            } @else {
                h1 { (title(card)) }
            }
            p.facts { (facts(card)) }
            @for note in card.about.notes_after(None) { p.note { (shown(note)) } }
            // With scripts on, a browser passes over this as plain text, and the script unpacks it
            // when it comes into sight. With scripts off it is part of the page.
            @if many && *number > UNPACKED { noscript { (body) } } @else { (body) }
        }
    }
}

/// The script gives a copy to each Scrabble game, so a page with no script has no dead buttons.
fn stepper() -> Markup {
    let buttons = [
        ("first", "Empty board", "M5 4v12M15 4l-6 6 6 6"),
        ("back", "Previous turn", "M13 4l-6 6 6 6"),
        ("next", "Next turn", "M7 4l6 6-6 6"),
        ("last", "Last turn", "M15 4v12M5 4l6 6-6 6"),
    ];
    html! {
        div.stepper {
            div.buttons {
                @for (step, label, icon) in buttons {
                    button type="button" data-step=(step) aria-label=(label) title=(label) {
                        svg viewBox="0 0 20 20" { path d=(icon) {} }
                    }
                }
                span.count {}
            }
            div.now aria-live="polite" {}
        }
    }
}
