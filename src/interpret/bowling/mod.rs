//! Scores lines of balls.

mod ceiling;
mod cells;
mod faults;
mod frames;
mod grouping;
mod lane;
mod rack;
mod rolls;
mod scene;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod walk;
mod words;

use std::collections::HashSet;
use std::sync::Arc;

use super::{Checks, Profiles};
use crate::ast::{AnyEntry, Balls, Entry, Node, Number};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::rules::Bowling;
use crate::scorecard::bowling::Miswritten;
use crate::scorecard::bowling::{BowlerLine, BowlingCard, Handicap};
use crate::source::{Source, Span};
use crate::text::{clip, counted, fold};

pub use words::{leads_with_non_ball_word, opens_with_word};

/// Scores the lines of one game after another, with the same buffers.
pub struct Scorer<'a> {
    source: &'a Arc<Source>,
    checks: Checks,
    keeps_balls: bool,
    tokens: Vec<rolls::Roll>,
    /// The highest score under the last table that a bare total was held against.
    best: Option<(Arc<Bowling>, Option<i64>)>,
}

impl<'a> Scorer<'a> {
    pub fn new(source: &'a Arc<Source>, checks: Checks, keeps_balls: bool) -> Self {
        Self {
            source,
            checks,
            keeps_balls,
            tokens: Vec::new(),
            best: None,
        }
    }

    /// Fills the card's lines. False if the game as a whole cannot be scored.
    pub fn score(
        &mut self,
        lines: &[Node<AnyEntry>],
        profiles: &Profiles,
        card: &mut BowlingCard,
        faults: &mut Vec<Diagnostic>,
    ) -> bool {
        // A million one-line games pass one pair of buffers along.
        let mut spare = card
            .lines
            .pop()
            .flatten()
            .map(|line| (line.balls, line.frames));
        card.lines.clear();
        card.lines.reserve_exact(lines.len());
        let mut warned = None;
        let mut sum = 0;
        for line in lines {
            match &line.content {
                Ok(AnyEntry::Balls(entry)) => {
                    let (mut balls, mut frames) = spare.take().unwrap_or_default();
                    balls.clear();
                    frames.clear();
                    let mut scored = BowlerLine {
                        span: line.span,
                        balls,
                        frames,
                        ..BowlerLine::default()
                    };
                    let done = self.entry(entry, &card.table, &mut scored, faults);
                    match done.and_then(|()| {
                        self.handicap(&mut scored, card.handicap, profiles, &mut warned, faults)
                    }) {
                        Ok(()) => {
                            sum += scored.total + scored.handicap;
                            if !self.keeps_balls && lines.len() > 1 {
                                spare = Some((std::mem::take(&mut scored.balls), Vec::new()));
                            }
                            card.lines.push(Some(scored));
                        }
                        Err(fault) => {
                            faults.push(fault);
                            card.lines.push(None);
                        }
                    }
                    if sum > limits::NUMBER {
                        faults.push(Diagnostic::number_too_large(
                            self.source.at(line.span),
                            "the sum of this game's lines",
                        ));
                        return false;
                    }
                }
                Err(_) => card.lines.push(None),
                Ok(AnyEntry::Series { games, total }) if self.checks.written => {
                    faults.extend(self.series(card, *games, *total))
                }
                _ => {}
            }
        }
        true
    }

    fn entry(
        &mut self,
        entry: &Entry,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        line.name.clone_from(&entry.name);
        let (source, tokens) = (self.source, &mut self.tokens);
        tokens.clear();
        let unknown =
            |rolls::UnknownMark(span)| faults::unknown_mark(source.at(span), table, entry);
        let grouping = match (&entry.balls, entry.total) {
            (Balls::None | Balls::Absent, Some(total)) => {
                return self.total_only(entry, total, table, line, faults);
            }
            (Balls::None | Balls::Absent, None) => grouping::Grouping::List,
            (Balls::Typed(balls), _) => {
                let span = balls.span;
                let shape = rolls::read(balls, source, table, tokens).map_err(unknown)?;
                if span.len() <= 3
                    && crate::text::is_digits(source.slice(span))
                    && entry.total.is_none()
                    && entry.running.is_empty()
                {
                    return Err(faults::lone_number(source.at(span), table));
                }
                grouping::group(source, shape, table, tokens)?
            }
            (Balls::Cells(cells), _) => {
                cells::read(source, entry, cells, table, tokens)?;
                grouping::Grouping::Frames
            }
        };
        let lane = frames::bowl(tokens, grouping, table, line)
            .map_err(|stop| scene::describe(source, table, entry, tokens, line, stop))?;
        line.finished = lane.is_over();
        line.max = line.total;
        if !line.finished {
            line.max = ceiling::highest(&lane)
                .ok_or_else(|| faults::too_intricate(source.at(line.span)))?;
        }
        if self.checks.written && (entry.total.is_some() || !entry.running.is_empty()) {
            faults.extend(self.check_written(entry, line));
        }
        if !line.finished {
            faults.push(faults::unfinished(source, entry, &lane, line));
        }
        Ok(())
    }

    fn total_only(
        &mut self,
        entry: &Entry,
        total: Number,
        table: &Arc<Bowling>,
        line: &mut BowlerLine,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        (line.total, line.max) = (total.value, total.value);
        (line.finished, line.absent) = (true, matches!(entry.balls, Balls::Absent));
        let source = self.source;
        let location = || source.at(total.span);
        if total.value < 0 {
            return Err(Diagnostic::new(
                Code::BadLine,
                location(),
                "a game's total cannot be below 0",
            )
            .help("remove the sign"));
        }
        self.best.take_if(|(known, _)| !Arc::ptr_eq(known, table));
        let (_, best) = self
            .best
            .get_or_insert_with(|| (table.clone(), ceiling::highest(&lane::Lane::new(table))));
        let best = best.ok_or_else(|| faults::too_intricate(location()))?;
        if self.checks.written && total.value > best {
            line.miswritten = Some(Miswritten {
                frame: None,
                value: total.value,
            });
            faults.push(
                Diagnostic::new(
                    Code::WrongTotal,
                    location(),
                    format!("no game can score {}", total.value),
                )
                .label(format!("the highest is {best}"))
                .help(
                    "write one game's scratch total; each game of a series has a line of its own",
                ),
            );
        }
        Ok(())
    }

    fn check_written(&self, entry: &Entry, line: &mut BowlerLine) -> Option<Diagnostic> {
        let computed = |frame: usize| line.frames.get(frame).map(|frame| frame.total);
        let running = entry
            .running
            .iter()
            .find(|(frame, written)| computed(*frame) != Some(written.value));
        let total = entry.total.filter(|total| total.value != line.total);
        let (frame, written) = running
            .map(|&(frame, written)| (Some(frame), written))
            .or(total.map(|total| (None, total)))?;
        line.miswritten = Some(Miswritten {
            frame,
            value: written.value,
        });
        Some(faults::wrong_total(self.source, line, frame, written))
    }

    fn handicap(
        &self,
        line: &mut BowlerLine,
        rule: Option<Handicap>,
        profiles: &Profiles,
        warned: &mut Option<HashSet<String>>,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let profile = line.name(self.source).and_then(|name| profiles.get(name));
        let (own, average) =
            profile.map_or((None, None), |profile| (profile.handicap, profile.average));
        line.profile = profile.cloned();
        let location = |line: &BowlerLine| {
            self.source
                .at(line.name.as_ref().map_or(line.span, |name| name.span))
        };
        match (own, rule, average) {
            (Some(own), ..) => line.handicap = own,
            (None, Some(Handicap { percent, basis }), Some(average)) => {
                let handicap = i128::from((basis - average).max(0)) * i128::from(percent) / 100;
                line.handicap = limits::exact(handicap).ok_or_else(|| {
                    Diagnostic::number_too_large(location(line), "this bowler's handicap")
                })?;
            }
            (None, ..) => {
                let name = line.name(self.source);
                let meant = name
                    .filter(|_| profile.is_none())
                    .and_then(|name| profiles.near(name));
                let meant = meant.filter(|meant| {
                    rule.is_some() || meant.team.is_some() || meant.handicap.is_some()
                });
                if (rule.is_some() || meant.is_some())
                    && warned
                        .get_or_insert_default()
                        .insert(fold(name.unwrap_or_default()))
                {
                    faults.push(faults::undescribed(
                        location(line),
                        name,
                        rule.is_some(),
                        meant,
                    ));
                }
            }
        }
        Ok(())
    }

    fn series(&self, card: &mut BowlingCard, games: usize, written: Number) -> Option<Diagnostic> {
        let lines = card.lines.get(card.lines.len().checked_sub(games)?..)?;
        let totals: Vec<i64> = lines
            .iter()
            .map(|line| line.as_ref().map(|line| line.total))
            .collect::<Option<_>>()?;
        let sum: i64 = totals.iter().sum();
        (sum != written.value).then(|| {
            if let Some(Some(last)) = card.lines.last_mut() {
                last.miswritten_series = Some(written.value);
            }
            let parts = totals
                .iter()
                .map(i64::to_string)
                .collect::<Vec<_>>()
                .join(" + ");
            let message = format!(
                "the {} here make {sum}, not {}",
                counted(games, "game"),
                written.value
            );
            Diagnostic::new(Code::WrongTotal, self.source.at(written.span), message)
                .label(format!("{} = {sum}", clip(&parts)))
                .help(format!(
                    "write `{sum}`, or correct a game; the series is scratch"
                ))
                .fix(sum.to_string())
        })
    }
}

/// The text of a frame, for a message.
fn shown(source: &Source, span: Span) -> String {
    clip(source.slice(span))
}
