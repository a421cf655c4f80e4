//! Says why a ball cannot be bowled, from the state of the lane when its turn came.
//!
//! In `X 74` the `4` is well written, but only three pins stand. The fault points at that ball,
//! shows the earlier balls at the same rack, and says what could be written instead.

use std::sync::Arc;

use super::faults::{spaced_digits, too_intricate};
use super::frames::{Stop, StopReason};
use super::lane::{Lane, Refusal};
use super::rolls::Roll;
use crate::ast::{Balls, BowlerGame};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Bowling;
use crate::scorecard::bowling::BowlerLine;
use crate::source::{Source, Span};
use crate::text::{clip, counted, is_digits, listed};

/// A help text lists the possible counts only for a rack that is within both of these.
const MOST_PINS_LISTED: usize = 8;
const HIGHEST_COUNT_LISTED: u32 = 30;

/// The fault of the roll at which a line stopped. `line` holds what was scored before it.
pub fn describe(
    source: &Arc<Source>,
    entry: &BowlerGame,
    rolls: &[Roll],
    line: &BowlerLine,
    stop: Stop,
) -> Diagnostic {
    let earlier = match stop.lane.state.thrown {
        0 => None,
        thrown => Some(
            rolls[stop.index - thrown]
                .span
                .to(rolls[stop.index - 1].span),
        ),
    };
    let context = FaultContext {
        source,
        table: stop.lane.table,
        line,
        lane: &stop.lane,
        roll: rolls[stop.index],
        earlier,
        in_sheet: matches!(entry.balls, Balls::Cells(_)),
    };
    match stop.reason {
        StopReason::Refused(Refusal::TooManyPins) => context.too_many_pins(),
        StopReason::Refused(Refusal::MisplacedMark) => context.misplaced_mark(),
        StopReason::Refused(Refusal::ImpossibleCount) => context.impossible_count(),
        StopReason::Refused(Refusal::TooIntricate) => too_intricate(source.at(context.roll.span)),
        StopReason::ShortFrame => match earlier {
            Some(frame) => context.short_frame(frame),
            None => context.empty_frame(),
        },
        StopReason::LongFrame => context.long_frame(),
        StopReason::ExtraBall => context.extra_ball(),
    }
}

/// A ball that cannot be bowled, and how the game stood just before it.
struct FaultContext<'a> {
    source: &'a Arc<Source>,
    table: &'a Bowling,
    line: &'a BowlerLine,
    lane: &'a Lane<'a>,
    /// The ball at fault.
    roll: Roll,
    /// The balls that were already thrown at this rack, if there are any.
    earlier: Option<Span>,
    /// Whether the balls stand in a sheet's cells, where no space or bar can regroup them.
    in_sheet: bool,
}

impl FaultContext<'_> {
    fn too_many_pins(&self) -> Diagnostic {
        let count = self.roll.throw.count;
        if count == u32::MAX {
            return Diagnostic::number_too_large(self.source.at(self.roll.span), "this count");
        }
        let standing = self.standing();
        let has_equal_pins = self.table.rack as usize == self.table.pins.len();
        let unit = if has_equal_pins { "pin" } else { "point" };
        let sum = counted(u64::from(self.felled()) + u64::from(count), unit);
        let message = format!("frame {} knocks down {sum}", self.frame_number());
        let verb = if standing == 1 { "was" } else { "were" };
        let fault = self
            .fault(Code::TooManyPins, message)
            .label(format!("only {standing} {verb} standing"));

        let written = self.written();
        let help = if is_digits(&written) && written.len() > 1 && !self.in_sheet {
            format!(
                "`{written}` is read as one count here; for several balls, \
                 put bars between all the frames of the line, with this one as `| {} |`",
                spaced_digits(&written)
            )
        } else {
            let clearing = self.clearing_ball();
            format!("write at most {standing} here, or `{clearing}` if they all fell")
        };
        self.with_earlier_balls(fault).help(help)
    }

    fn misplaced_mark(&self) -> Diagnostic {
        let written = self.written();
        let message = format!(
            "frame {} has `{written}` on ball {} of a rack",
            self.frame_number(),
            self.lane.state.thrown + 1
        );
        let mut fault = self.fault(Code::MisplacedMark, message);
        let Some(index) = self.roll.throw.mark else {
            return fault;
        };
        let mark = self.table.mark(index);
        let allowed = (1..=self.table.balls).filter(|&ball| mark.throw.allows(ball));
        let label = format!("`{}` is for ball {}", mark.name, listed(allowed, "or"));
        fault = self.with_earlier_balls(fault.label(label));
        if self.table.origin.file.is_some() {
            fault = fault.also(mark.location.clone(), "the table says so here");
        }

        if !mark.throw.clears {
            return fault.help("write this ball as a count");
        }
        let clearing = self.clearing_ball();
        let Some(earlier) = self.earlier else {
            return fault.help(format!(
                "write the first ball before it, as in `7{written}`, or `{clearing}` for a strike"
            ));
        };
        let earlier = self.text(earlier);
        let help = format!("if this ball took the rest, write `{earlier}{clearing}`");
        fault.help(help).fix(clearing)
    }

    fn impossible_count(&self) -> Diagnostic {
        let standing = self.standing();
        let message = format!(
            "in frame {}, no set of the standing pins makes `{}`",
            self.frame_number(),
            self.written()
        );
        let fault = self
            .fault(Code::ImpossibleCount, message)
            .label(format!("pins worth {standing} were standing"));
        let help = if self.table.pins.len() <= MOST_PINS_LISTED && standing <= HIGHEST_COUNT_LISTED
        {
            let rack = &self.lane.state.rack;
            let possible = (0..=standing).filter(|&count| rack.can_fell(count));
            format!("this ball can count {}", listed(possible, "or"))
        } else {
            let pins = listed(&self.table.pins, "and");
            format!("write a count that some of these make up: {pins}")
        };
        self.with_earlier_balls(fault).help(help)
    }

    fn empty_frame(&self) -> Diagnostic {
        let frame = self.frame_number();
        let message = format!("frame {frame} is empty, but a later one is not");
        let help = format!("fill in frame {frame}; `{}` is a miss", self.miss());
        self.fault(Code::ShortFrame, message)
            .label(format!("this is frame {}", self.roll.frame + 1))
            .help(help)
    }

    /// The fault lies in the `frame` before this ball, which lacks a ball of its own.
    fn short_frame(&self, frame: Span) -> Diagnostic {
        let thrown = self.lane.state.thrown;
        let written = self.text(frame);
        let misses = self.miss().repeat(self.table.balls - thrown);
        let padded = format!("{written}{misses}");
        let message = format!(
            "frame {} stops after {}, with pins standing",
            self.frame_number(),
            counted(thrown, "ball")
        );
        let fault = Diagnostic::new(Code::ShortFrame, self.source.at(frame), message)
            .label(format!("{} still stood", self.standing()));
        if self.in_sheet && is_digits(&written) {
            return fault.help(format!(
                "a spreadsheet drops a leading zero, so `{written}` may have been `0{written}`; \
                 format the column as text, and write `0{written}` or `{padded}`"
            ));
        }
        fault
            .help(format!("write every ball, a miss too: `{padded}`"))
            .fix(padded)
    }

    fn long_frame(&self) -> Diagnostic {
        let why_over = match self.line.balls.last() {
            Some(ball) if ball.cleared => "this counts as clearing the rack".into(),
            _ => format!("a frame has {}", counted(self.table.balls, "ball")),
        };
        let message = format!("frame {} has a ball too many", self.line.frames.len());
        self.fault(Code::LongFrame, message)
            .label("the frame was already over")
            .also(self.source.at(self.last_frame()), why_over)
            .help(self.long_frame_help())
    }

    fn long_frame_help(&self) -> String {
        let written = self.written();
        // As in no-tap, the table may have ended the frame by awarding the pins that stood.
        if let Some(ball) = self.line.balls.last()
            && ball.felled != ball.pins
        {
            let mark = self.table.clearing_mark(ball.of_rack.into());
            return format!(
                "this table counts that ball as `{}`, so the frame ends there: remove `{written}`",
                mark.unwrap_or_default()
            );
        }
        let word = self.source.slice(self.last_frame().to(self.roll.span));
        let looks_like_total =
            self.line.frames.len() == 1 && word.parse::<u32>().is_ok_and(|total| total >= 100);
        if looks_like_total && self.in_sheet {
            "if these cells are games' totals, name the columns `Game 1`, `Game 2`, ...".into()
        } else if looks_like_total {
            format!("if this is a game's total, write `= {word}`, with a line for each game")
        } else if self.in_sheet {
            format!("remove `{written}`")
        } else {
            format!("remove `{written}`, or put a space before it if it starts the next frame")
        }
    }

    fn extra_ball(&self) -> Diagnostic {
        let ending = format!("frame {} ends it", self.table.frames);
        self.fault(Code::ExtraBall, "a ball follows the end of the game".into())
            .label("the game was already over")
            .also(self.source.at(self.last_frame()), ending)
            .help("remove it, or look for a frame that is written twice; a total follows `=`")
    }

    /// A fault that points at the ball.
    fn fault(&self, code: Code, message: String) -> Diagnostic {
        Diagnostic::new(code, self.source.at(self.roll.span), message)
    }

    /// Adds a label on the earlier balls at this rack.
    fn with_earlier_balls(&self, fault: Diagnostic) -> Diagnostic {
        match self.earlier {
            Some(span) => fault.also(self.source.at(span), format!("{} fell here", self.felled())),
            None => fault,
        }
    }

    /// The frame that the ball would be bowled in, from 1.
    fn frame_number(&self) -> usize {
        self.lane.frame() + 1
    }

    /// The balls of the last frame that was begun.
    fn last_frame(&self) -> Span {
        let frame = self.line.frames.last();
        frame.map(|frame| frame.span).unwrap_or_default()
    }

    fn standing(&self) -> u32 {
        self.lane.state.rack.standing
    }

    /// What the earlier balls took from this rack.
    fn felled(&self) -> u32 {
        self.table.rack - self.standing()
    }

    /// The ball as it is written.
    fn written(&self) -> String {
        self.text(self.roll.span)
    }

    fn text(&self, span: Span) -> String {
        clip(self.source.slice(span))
    }

    /// How to write that this ball took all that stood.
    fn clearing_ball(&self) -> String {
        match self.table.clearing_mark(self.lane.state.thrown + 1) {
            Some(mark) => mark.to_owned(),
            None => self.standing().to_string(),
        }
    }

    /// How to write a miss.
    fn miss(&self) -> &str {
        self.table.miss_mark().unwrap_or("0")
    }
}
