//! A bowling game on a page: a row of frames for each bowler's line, and then the standings.

use maud::{Markup, html};

use super::table;
use crate::output::picture::captions::{bowling as captions, harmless, matches};
use crate::output::picture::drawing::frames::{self, Frames};
use crate::output::picture::drawing::lettering::Packing;
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{BowlingCard, Scorecard};

/// A line is drawn in bands of this many frames, so that it can wrap on a narrow screen.
const FRAMES_IN_A_BAND: usize = 5;
/// Frames of many balls make shorter bands, so that none has to shrink until it cannot be read.
const WIDEST_BAND: i32 = 600;

/// The sheet and the standings, or on a night of matches each match and then the sheet.
pub fn draw(card: &Scorecard, game: &BowlingCard) -> Markup {
    let frames = Frames::new(game);
    let has_names = game.scored().any(|line| line.name.is_some());
    let results = game.matches(card);
    html! {
        @for result in &results {
            section.match {
                h3 { (harmless(&result.verdict)) }
                div.standings {
                    @for panel in matches::panels(card, game, result) { (table::draw(&panel)) }
                }
            }
        }
        div.sheet.named[has_names] {
            @for (index, line) in matches::lines_to_draw(card, game, &results).enumerate() {
                (draw_line(card, &frames, line, frames.is_numbered(index)))
            }
        }
        @if let Some(sentence) = captions::dropped_lines(game) { p.wrong { (sentence) } }
        @if results.is_empty() {
            div.standings {
                @for panel in captions::standings(card, game) { (table::draw(&panel)) }
            }
        }
    }
}

/// A bowler's name, frames and total, with any mistakes and remarks below them.
fn draw_line(card: &Scorecard, frames: &Frames, line: &BowlerLine, numbered: bool) -> Markup {
    html! {
        div.line.numbered[numbered] {
            b.who { (harmless(line.name(card.source()).unwrap_or_default())) }
            @if line.is_total_only() {
                div.bare { (captions::why_no_balls(line)) }
            } @else {
                div.bands { (draw_bands(frames, line, numbered)) }
            }
            b.sum {
                (line.total)
                @if let Some(written) = line.miswritten_total() { " " del { (written) } }
            }
            @for mistake in captions::mistakes(line) { p.wrong { (mistake) } }
            @for remark in captions::remarks(card, line) { p.note { (remark) } }
        }
    }
}

/// The frames of a line, as one `<svg>` for each band.
fn draw_bands(frames: &Frames, line: &BowlerLine, numbered: bool) -> Markup {
    let room_above = if numbered { frames::NUMBERS_HEIGHT } else { 0 };
    let height = room_above + frames::HEIGHT;
    html! {
        @for band in frames.bands(FRAMES_IN_A_BAND, WIDEST_BAND) {
            @let width = frames.width(band.clone());
            @let description = frames.describe(line, band.clone());
            svg role="img" aria-label=(harmless(&description)) style={ "--width:" (width) }
                viewBox={ "0 " (-room_above) " " (width) " " (height) } {
                (frames.draw(line, band, numbered, Packing::Together))
            }
        }
    }
}
