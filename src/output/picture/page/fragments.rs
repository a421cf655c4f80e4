//! The parts of a page one at a time, for a page that shows them beside something else.

use maud::html;

use super::{EmptyBoards, NumberedGame, notice, only_article, overview};
use crate::best::Review;
use crate::output::picture::captions::matches;
use crate::output::picture::drawing::{self, frames::Frames};
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{BowlingCard, Scorecard};
use crate::season::Season;

/// The stylesheet that every fragment needs.
pub fn styles() -> String {
    [drawing::STYLES, super::STYLES, notice::STYLES].concat()
}

/// One game, as on a page of its own.
pub fn game(card: &Scorecard, review: Review) -> String {
    let game = NumberedGame {
        number: 1,
        card: card.clone(),
        review,
        faults: Vec::new(),
    };
    let mut boards = EmptyBoards::default();
    let article = only_article(&game, &mut boards);
    html! { (boards.definitions()) (article) }.into_string()
}

/// The lines that [`game`] draws of a bowling game, from the top.
pub fn drawn_lines<'a>(card: &'a Scorecard, game: &'a BowlingCard) -> Vec<&'a BowlerLine> {
    matches::lines_to_draw(card, game, &game.matches(card)).collect()
}

/// The width of each frame of a line that [`game`] draws, in the units of the drawing.
pub fn frame_widths(game: &BowlingCard) -> Vec<i32> {
    let frames = Frames::new(game);
    let width = |frame: usize| frames.width(frame..frame + 1);
    frames.all().map(width).collect()
}

/// The notice of each season that has one.
pub fn notices(seasons: &[Season]) -> String {
    let with_notice = seasons.iter().filter(|season| season.has_notice());
    html! { @for season in with_notice { (notice::draw(season)) } }.into_string()
}

/// The players' figures over these games. It is empty if no game counts.
pub fn figures<'a>(cards: impl IntoIterator<Item = &'a Scorecard>) -> String {
    overview::figures(cards).into_string()
}
