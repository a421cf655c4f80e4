//! The best plays of a Scrabble game on a page: a caption for each turn, tiles in outline for the
//! board, and each player's sum. `stepper.js` makes buttons of the captions that have such tiles.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::best::{PlayerSum, Review, summarise};
use crate::output::best_caption::BestCaption;
use crate::output::picture::captions::harmless;
use crate::output::picture::drawing::board;
use crate::output::picture::drawing::lettering::Packing;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::ScrabbleCard;
use crate::text::counted;

/// What a page shows of a game's review.
#[derive(Default)]
pub struct BestPlays<'a> {
    /// By the index of the turn.
    captions: BTreeMap<usize, BestCaption<'a>>,
    /// One for each player, or none if the review stops short of the game's end.
    sums: Vec<PlayerSum>,
}

impl<'a> BestPlays<'a> {
    pub fn new(game: &ScrabbleCard, review: &'a Review) -> Self {
        let mut shown = Self::default();
        if review.turns.is_empty() {
            return shown;
        }
        let summary = summarise(game, review);
        for (reviewed, missed) in review.turns.iter().zip(summary.turns) {
            let caption = BestCaption::new(game, reviewed, missed);
            shown.captions.insert(reviewed.turn, caption);
        }
        if review.given_up_at.is_none() {
            shown.sums = summary.players;
        }
        shown
    }

    /// The words beside the turn with this index, if it was reviewed.
    pub fn caption(&self, turn: usize) -> Markup {
        html! {
            @if let Some(caption) = self.captions.get(&turn) {
                div.best.other[caption.other_play.is_some()] {
                    (harmless(&caption.headline))
                    @for remark in &caption.remarks { ", " span { (remark) } }
                }
            }
        }
    }

    /// The points that the player with this index missed, if any of their turns was reviewed.
    pub fn sum(&self, player: usize) -> Markup {
        html! {
            @if let Some(sum) = self.sums.get(player).filter(|sum| sum.turns > 0) {
                small.missed title={ "In " (counted(sum.turns, "turn")) " with a rack" } {
                    (sum.missed) " missed in all"
                }
            }
        }
    }

    /// A hidden group of tiles for each best play that was not matched. Turns count from 1.
    pub fn ghosts(&self, game: &ScrabbleCard, layout: &MultiplierGrid) -> Markup {
        html! {
            @for (index, caption) in &self.captions {
                @if let Some(play) = caption.other_play {
                    @let lines = play.arithmetic(&game.tables, layout);
                    @let lines: Vec<_> = lines.iter().map(|line| harmless(line)).collect();
                    g.ghost.off data-instead=(index + 1) data-arithmetic=(lines.join("\n")) {
                        (board::tiles(play, &game.tables.letters, Packing::Together))
                    }
                }
            }
        }
    }
}
