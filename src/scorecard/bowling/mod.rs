//! A scored bowling game. As on a paper sheet it has a line for each game that a bowler bowls,
//! and a line has balls, grouped into frames with running totals.
//!
//! A *rack* is one setting of the pins. Most frames have one; the last frame has a fresh rack
//! after each strike or spare, for its fill balls. *Scratch* means without handicap.

mod arithmetic;
mod notation;

use std::sync::Arc;

use super::{About, Profile};
use crate::ast::Text;
use crate::rules::Bowling;
use crate::source::{Source, Span};

/// The lines under one `bowling` header, such as a league night.
#[derive(Clone, Debug)]
pub struct BowlingCard {
    /// The rules that the lines were scored under.
    pub table: Arc<Bowling>,
    pub handicap: Option<Handicap>,
    /// The lines in the order written. One that could not be scored because of an error is `None`.
    pub lines: Vec<Option<BowlerLine>>,
}

/// The rule that turns an average into a handicap. Under `handicap 90% of 210`, a bowler gets
/// 90 `percent` of the gap between their average and the `basis` of 210.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub percent: i64,
    pub basis: i64,
}

/// One game of one bowler.
#[derive(Clone, Debug, Default)]
pub struct BowlerLine {
    /// The whole line in the source.
    pub span: Span,
    pub name: Option<Text>,
    pub profile: Option<Arc<Profile>>,
    /// The described bowler whose name this line's may be a slip for. Outside a league, the line
    /// has had any warning that is due.
    pub resembles: Option<Arc<Profile>>,
    pub balls: Vec<Ball>,
    /// The frames that have been begun. There are none if only the total is known.
    pub frames: Vec<Frame>,
    /// How many frames, from the first, have their final total. Later ones still wait for a ball
    /// of their own or for a bonus.
    pub settled: usize,
    /// The points so far, without handicap.
    pub total: i64,
    /// The highest total that is still possible.
    pub max: i64,
    /// The points that the bowler's handicap adds to this game.
    pub handicap: i64,
    /// Whether the game has been bowled to its end.
    pub finished: bool,
    /// Whether the bowler was absent, so that the total is a stand-in for their team's sum.
    pub absent: bool,
    /// Why the line's total is the league's to work out. It is 0 until the season has done so.
    pub stand_in: Option<StandIn>,
    /// How many games of the series the bowler sat out just before this one, as `-` marks them.
    pub games_skipped: u8,
    /// Whether the line above comes from the same words, as the games of one `vacant` do.
    pub is_repeat: bool,
    /// Whether only the total is known, and no game can reach it.
    pub impossible: bool,
    /// The first written figure on the line that is wrong.
    pub miswritten: Option<Miswritten>,
    /// The sum written for the series that this line ends, if that sum is wrong.
    pub miswritten_series: Option<i64>,
}

/// A place in a line-up that nobody bowled in, and that has no score written for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandIn {
    Absence,
    Vacancy,
}

/// A total that was written on a line, and that the balls do not bear out.
#[derive(Clone, Copy, Debug)]
pub struct Miswritten {
    /// The frame, counted from 0, whose running total it is. The game's total has no frame.
    pub frame: Option<usize>,
    /// The figure as it was written.
    pub value: i64,
}

/// A frame of a line. Its balls are in [`BowlerLine::by_frame`].
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The running total, with whatever bonus has been bowled so far.
    pub total: i64,
    /// The frame's balls in the source.
    pub span: Span,
}

/// One delivery.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// How many pins the ball counts for.
    pub pins: u32,
    /// How many pins really fell. In no-tap, for example, nine can fall and count as ten.
    pub felled: u32,
    /// The ball's frame, counted from 0. Fill balls belong to the last frame.
    pub frame: u8,
    /// Which ball it is at its rack of pins, counted from 1.
    pub of_rack: u8,
    /// The index among the table's marks of the mark that it was written with. A ball written as
    /// a number has none.
    pub mark: Option<u8>,
    /// Whether it counts as clearing the rack, as a strike or a spare does.
    pub cleared: bool,
    /// Whether it left a split.
    pub split: bool,
    pub foul: bool,
}

impl BowlingCard {
    /// The lines that could be scored.
    pub fn scored(&self) -> impl Iterator<Item = &BowlerLine> {
        self.lines.iter().flatten()
    }

    /// Whether any bowler has points of handicap. A `handicap` line alone may give nobody any.
    pub fn gives_handicap(&self) -> bool {
        self.scored().any(|line| line.handicap != 0)
    }

    /// Whether any written total, running total or series is wrong.
    pub fn has_miswritten_figure(&self) -> bool {
        self.scored()
            .any(|line| line.miswritten.is_some() || line.miswritten_series.is_some())
    }
}

impl BowlerLine {
    pub fn name<'a>(&'a self, source: &'a Source) -> Option<&'a str> {
        self.name.as_ref().map(|name| name.get(source))
    }

    pub fn team(&self) -> Option<&str> {
        self.profile.as_ref()?.team.as_deref()
    }

    /// The handicap that a `player` line or a sheet's cell gives outright.
    pub fn own_handicap(&self) -> Option<i64> {
        self.profile.as_ref()?.handicap
    }

    /// The word that marks a game which nobody bowled. A vacancy's name says as much already.
    pub fn absence_mark(&self) -> &'static str {
        let is_vacancy = self.stand_in == Some(StandIn::Vacancy);
        if self.absent && !is_vacancy {
            "absent"
        } else {
            ""
        }
    }

    /// The notes that are written below the line. Of the games of one `absent`, the first has them.
    pub fn notes<'a>(&self, about: &'a About) -> impl Iterator<Item = &'a str> + use<'a> {
        let notes = (!self.is_repeat).then(|| about.notes_after(Some(self.span)));
        notes.into_iter().flatten()
    }

    /// The running totals that a sheet shows, which are those of the settled frames.
    pub fn running(&self) -> impl Iterator<Item = i64> {
        self.frames
            .iter()
            .take(self.settled)
            .map(|frame| frame.total)
    }

    /// The balls of each frame.
    pub fn by_frame(&self) -> impl Iterator<Item = &[Ball]> {
        self.balls.chunk_by(|ball, next| ball.frame == next.frame)
    }

    /// The figure written for the game's total, if that is the line's first wrong figure.
    pub fn miswritten_total(&self) -> Option<i64> {
        let written = self.miswritten?;
        written.frame.is_none().then_some(written.value)
    }

    /// The figure written under a frame, counted from 0, if that is the line's first wrong figure.
    pub fn miswritten_running_total(&self, frame: usize) -> Option<i64> {
        let written = self.miswritten?;
        (written.frame == Some(frame)).then_some(written.value)
    }

    /// The total, or the figure written for it if that is wrong.
    pub fn total_on_sheet(&self) -> i64 {
        self.miswritten_total().unwrap_or(self.total)
    }

    /// Whether the line has a result but no balls, as `Ann: = 167` has.
    pub fn is_total_only(&self) -> bool {
        self.finished && self.frames.is_empty()
    }
}
