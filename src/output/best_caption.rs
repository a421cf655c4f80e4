//! What a page or an editor says beside one turn about its best play.

use std::fmt;

use crate::best::{Missed, ReviewedTurn};
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::Play;

/// A few words, such as `best 8D JAUNT +40, 12 missed`.
pub struct BestCaption<'a> {
    /// The best play, unless the move that was made kept just as many points.
    pub other_play: Option<&'a Play>,
    pub headline: String,
    /// Short phrases that follow the headline.
    pub remarks: Vec<String>,
}

impl<'a> BestCaption<'a> {
    pub fn new(game: &ScrabbleCard, reviewed: &'a ReviewedTurn, missed: Missed) -> Self {
        let best = reviewed.best.first();
        let other_play = best.filter(|play| play.score != missed.kept);
        let headline = match other_play {
            Some(play) => {
                let name = game.describe_play(game.notation, play);
                format!("best {name} {:+}", play.score)
            }
            None if best.is_some() => "the best score".to_owned(),
            None => "no play was possible".to_owned(),
        };
        let mut remarks = Vec::new();
        if missed.bingo {
            remarks.push("a bingo".to_owned());
        }
        if missed.points > 0 {
            remarks.push(format!("{} missed", missed.points));
        }
        if best.is_some_and(|play| play.score < missed.kept) {
            remarks.push("less than the move made".to_owned());
        }
        if missed.has_partial_rack {
            remarks.push("part of a rack".to_owned());
        }
        Self {
            other_play,
            headline,
            remarks,
        }
    }
}

impl fmt::Display for BestCaption<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.headline)?;
        for remark in &self.remarks {
            write!(formatter, ", {remark}")?;
        }
        Ok(())
    }
}
