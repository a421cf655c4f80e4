//! A scored bowling game: one or more lines of balls.

use std::collections::HashMap;
use std::sync::Arc;

use super::Profile;
use crate::ast::{Number, Text};
use crate::rules::Bowling;
use crate::rules::bowling::BonusFrom;
use crate::source::{Source, Span};
use crate::text::fold;

#[derive(Clone, Debug)]
pub struct BowlingCard {
    pub table: Arc<Bowling>,
    pub handicap: Option<Handicap>,
    /// `None` for a line that an error has dropped.
    pub lines: Vec<Option<BowlerLine>>,
}

/// `handicap 90% of 210`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub percent: i64,
    pub basis: i64,
}

/// One bowler's game.
#[derive(Clone, Debug, Default)]
pub struct BowlerLine {
    pub span: Span,
    pub name: Option<Text>,
    pub profile: Option<Arc<Profile>>,
    pub balls: Vec<Ball>,
    /// Those that have been begun. Empty if only the total is known.
    pub frames: Vec<Frame>,
    /// How many frames, from the first, have their final total.
    pub settled: usize,
    /// The points so far, scratch.
    pub total: i64,
    /// The highest total still possible.
    pub max: i64,
    pub handicap: i64,
    pub finished: bool,
    pub absent: bool,
    /// The first written figure that is wrong, with its frame if it is a running total.
    pub miswritten: Option<(Option<usize>, Number)>,
    /// The wrong sum that is written for the series which this line ends.
    pub miswritten_series: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The running total, with whatever bonus has been bowled so far.
    pub total: i64,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// What the ball counts for.
    pub pins: u32,
    /// What really fell, which an award can make less.
    pub felled: u32,
    /// From 0. Fill balls belong to the last frame.
    pub frame: u8,
    /// Which ball of its rack it is, from 1.
    pub of_rack: u8,
    /// The index of the table's mark that it was written with.
    pub mark: Option<u8>,
    pub cleared: bool,
    pub split: bool,
    pub foul: bool,
}

impl Ball {
    /// How a score sheet shows the ball, leaving a split to the caller.
    pub fn symbol(self, table: &Bowling) -> String {
        let written = self.mark.map(|index| table.mark(index));
        let mark = match written {
            _ if self.cleared => table.clearing_mark(self.of_rack.into()),
            Some(mark) if mark.throw.foul => return mark.name.clone(),
            Some(mark) => Some(mark.name.as_str()),
            None if self.pins == 0 => table.miss_mark(),
            None => None,
        };
        let foul = table
            .foul_mark()
            .filter(|_| self.foul && table.fouled_pins_count);
        mark.map_or_else(|| self.pins.to_string(), str::to_owned) + foul.unwrap_or_default()
    }
}

impl BowlerLine {
    pub fn name<'a>(&'a self, source: &'a Source) -> Option<&'a str> {
        self.name.as_ref().map(|name| name.get(source))
    }

    pub fn team(&self) -> Option<&str> {
        self.profile.as_ref()?.team.as_deref()
    }

    /// The totals of the settled frames.
    pub fn running(&self) -> impl Iterator<Item = i64> {
        self.frames
            .iter()
            .take(self.settled)
            .map(|frame| frame.total)
    }

    /// The balls of each frame.
    pub fn by_frame(&self) -> impl Iterator<Item = &[Ball]> {
        self.balls.chunk_by(|a, b| a.frame == b.frame)
    }

    /// How a frame, from 0, comes by its points: `10 + bonus 10 + 9 = 29`.
    pub fn arithmetic(&self, table: &Bowling, frame: usize) -> String {
        let from = self
            .balls
            .partition_point(|ball| usize::from(ball.frame) < frame);
        let balls = &self.balls[from..];
        let own = balls
            .iter()
            .position(|ball| ball.cleared || usize::from(ball.of_rack) == table.balls);
        let (own, later) = balls.split_at(own.map_or(balls.len(), |last| last + 1));
        let owed = own
            .last()
            .filter(|ball| ball.cleared)
            .and_then(|_| table.bonus.get(own.len() - 1));
        let bonus = (0..owed.map_or(0, |&owed| owed.into())).map(|index| match table.bonus_from {
            BonusFrom::Next => later.get(index).map(|ball| ball.pins),
            BonusFrom::First => own.first().map(|ball| ball.pins),
        });
        let terms = |pins: &mut dyn Iterator<Item = Option<u32>>| {
            pins.map(|pins| pins.map_or("?".into(), |pins| pins.to_string()))
                .collect::<Vec<_>>()
                .join(" + ")
        };
        let mut text = terms(&mut own.iter().map(|ball| Some(ball.pins)));
        if bonus.len() > 0 {
            text += &format!(" + bonus {}", terms(&mut bonus.clone()));
        }
        let fouls = balls
            .iter()
            .filter(|ball| usize::from(ball.frame) == frame && ball.foul)
            .count();
        let penalty = fouls as i64 * i64::from(table.foul_penalty);
        if penalty > 0 {
            text += &format!(" - foul {penalty}");
        }
        let pins: i64 = own
            .iter()
            .map(|ball| ball.pins)
            .chain(bonus.flatten())
            .map(i64::from)
            .sum();
        format!(
            "{text} = {}{}",
            pins - penalty,
            if frame < self.settled { "" } else { " so far" }
        )
    }

    /// The balls as they would be typed, in a form that has only one reading.
    pub fn notation(&self, table: &Bowling) -> String {
        let typed = |ball: &Ball| match *ball {
            Ball {
                split: true,
                felled,
                foul: false,
                ..
            } => format!("({felled})"),
            ball => Ball {
                pins: ball.felled,
                cleared: ball.cleared && ball.felled == ball.pins,
                ..ball
            }
            .symbol(table),
        };
        let frames: Vec<Vec<String>> = self
            .by_frame()
            .map(|balls| balls.iter().map(typed).collect())
            .collect();
        let long = |ball: &String| !ball.starts_with('(') && ball.chars().count() > 1;
        let lone_digit = |frame: &Vec<String>| frame.len() == 1 && frame[0].parse::<u8>().is_ok();
        let barred = !table.each_digit_is_a_ball()
            || table.fouled_pins_count
            || frames.iter().flatten().any(long)
            || frames.iter().any(lone_digit);
        let (inside, between) = if barred { (" ", " | ") } else { ("", " ") };
        let text = frames
            .iter()
            .map(|frame| frame.join(inside))
            .collect::<Vec<_>>()
            .join(between);
        if self.absent { "absent".into() } else { text }
    }

    /// The total, or the figure written for it if that is wrong.
    pub fn total_on_sheet(&self) -> i64 {
        match self.miswritten {
            Some((None, written)) => written.value,
            _ => self.total,
        }
    }

    pub fn is_total_only(&self) -> bool {
        self.finished && self.frames.is_empty()
    }
}

/// A bowler's or a team's sums over one night.
#[derive(Clone, Debug, Default)]
pub struct Standing<'a> {
    pub name: &'a str,
    pub team: Option<&'a str>,
    pub games: Vec<i64>,
    pub scratch: i64,
    pub handicap: i64,
}

impl Standing<'_> {
    pub fn total(&self) -> i64 {
        self.scratch + self.handicap
    }
}

impl BowlingCard {
    pub fn scored(&self) -> impl Iterator<Item = &BowlerLine> {
        self.lines.iter().flatten()
    }

    /// Each named bowler's series. An absence is no game of one's own.
    pub fn bowlers<'a>(&'a self, source: &'a Source) -> Vec<Standing<'a>> {
        self.standings(|line| line.name(source).filter(|_| !line.absent))
    }

    pub fn teams(&self) -> Vec<Standing<'_>> {
        self.standings(BowlerLine::team)
    }

    /// The interpreter has checked that all the lines together stay within the limit on numbers.
    fn standings<'a>(
        &'a self,
        name: impl Fn(&'a BowlerLine) -> Option<&'a str>,
    ) -> Vec<Standing<'a>> {
        let (mut standings, mut index) = (Vec::<Standing>::new(), HashMap::new());
        for (line, name) in self.scored().filter_map(|line| Some((line, name(line)?))) {
            let at = *index.entry(fold(name)).or_insert(standings.len());
            if at == standings.len() {
                standings.push(Standing {
                    name,
                    team: line.team(),
                    ..Standing::default()
                });
            }
            let standing = &mut standings[at];
            standing.games.push(line.total);
            standing.scratch += line.total;
            standing.handicap += line.handicap;
        }
        standings
    }

    /// Those with the best sum, handicap included. None until every line is known and finished.
    pub fn winners<'a, 's>(&self, standings: &'s [Standing<'a>]) -> Vec<&'s Standing<'a>> {
        let decided = standings.len() > 1
            && self
                .lines
                .iter()
                .all(|line| line.as_ref().is_some_and(|line| line.finished));
        // Where low wins, bowling fewer games must not be the way to do it.
        let most_games = standings.iter().map(|standing| standing.games.len()).max();
        let entrants = standings
            .iter()
            .filter(|s| decided && (!self.table.low_wins || Some(s.games.len()) == most_games));
        let totals = entrants.clone().map(Standing::total);
        let best = if self.table.low_wins {
            totals.min()
        } else {
            totals.max()
        };
        entrants
            .filter(|standing| Some(standing.total()) == best)
            .collect()
    }
}
