//! A bowling game on a page: a row of frames for each bowler's line, and then the standings.

use maud::{Markup, html};

use super::faults::{self, Spot};
use super::{NumberedGame, table};
use crate::output::picture::captions::{bowling as captions, harmless, matches};
use crate::output::picture::drawing::frames::{self, Frames};
use crate::output::picture::drawing::lettering::Packing;
use crate::scorecard::BowlingCard;
use crate::scorecard::bowling::BowlerLine;

/// A line is drawn in bands of this many frames, so that it can wrap on a narrow screen.
const FRAMES_IN_A_BAND: usize = 5;
/// Frames of many balls make shorter bands, so that none has to shrink until it cannot be read.
const WIDEST_BAND: i32 = 600;

/// What all the lines of a game are drawn from.
struct Sheet<'a> {
    game: &'a NumberedGame,
    frames: Frames<'a>,
    /// The lines and frames that the game's faults link to.
    spots: Vec<Spot>,
}

impl Sheet<'_> {
    /// The `id` of a line or a frame, if a fault links to it.
    fn anchor(&self, spot: Spot) -> Option<String> {
        self.spots.contains(&spot).then(|| spot.anchor(self.game))
    }
}

/// The sheet and the standings, or on a night of matches each match and then the sheet.
pub fn draw(numbered: &NumberedGame, game: &BowlingCard) -> Markup {
    let card = &numbered.card;
    let sheet = Sheet {
        game: numbered,
        frames: Frames::new(game),
        spots: faults::spots(numbered),
    };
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
                (draw_line(&sheet, line, index))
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
fn draw_line(sheet: &Sheet, line: &BowlerLine, index: usize) -> Markup {
    let card = &sheet.game.card;
    html! {
        div.line.numbered[sheet.frames.is_numbered(index)] id=[sheet.anchor(Spot::Line(index))] {
            b.who { (harmless(line.name(card.source()).unwrap_or_default())) }
            @if line.is_total_only() {
                div.bare { (captions::why_no_balls(line)) }
            } @else {
                div.bands { (draw_bands(sheet, line, index)) }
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
fn draw_bands(sheet: &Sheet, line: &BowlerLine, index: usize) -> Markup {
    let frames = &sheet.frames;
    let numbered = frames.is_numbered(index);
    let room_above = if numbered { frames::NUMBERS_HEIGHT } else { 0 };
    let height = room_above + frames::HEIGHT;
    html! {
        @for band in frames.bands(FRAMES_IN_A_BAND, WIDEST_BAND) {
            @let width = frames.width(band.clone());
            @let description = frames.describe(line, band.clone());
            svg role="img" aria-label=(harmless(&description)) style={ "--width:" (width) }
                viewBox={ "0 " (-room_above) " " (width) " " (height) } {
                @for frame in band.clone() {
                    @if let Some(anchor) = sheet.anchor(Spot::Frame { line: index, frame }) {
                        rect.spot id=(anchor) x=(frames.width(band.start..frame))
                            width=(frames.width(frame..frame + 1)) height=(frames::HEIGHT) {}
                    }
                }
                (frames.draw(line, band, numbered, Packing::Together))
            }
        }
    }
}
