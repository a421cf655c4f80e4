//! Says why a ball cannot be, from the state of the lane when it came.

use std::sync::Arc;

use super::faults::too_intricate;
use super::frames::{Stop, Why};
use super::lane::{Lane, Refusal};
use super::rolls::Roll;
use super::shown;
use crate::ast::{Balls, Entry};
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Bowling;
use crate::scorecard::bowling::BowlerLine;
use crate::source::{Source, Span};
use crate::text::{counted, listed};

pub fn describe(
    source: &Arc<Source>,
    table: &Bowling,
    entry: &Entry,
    tokens: &[Roll],
    line: &BowlerLine,
    stop: Stop,
) -> Diagnostic {
    let Stop { at, why, lane } = stop;
    let on_rack = &tokens[at - lane.state.thrown..at];
    let earlier = on_rack
        .first()
        .zip(on_rack.last())
        .map(|(first, last)| first.span.to(last.span));
    let scene = Scene {
        source,
        table,
        line,
        lane: &lane,
        token: tokens[at],
        earlier,
        in_sheet: matches!(entry.balls, Balls::Cells(_)),
    };
    match why {
        Why::Refused(Refusal::TooManyPins) => scene.too_many_pins(),
        Why::Refused(Refusal::MisplacedMark) => scene.misplaced_mark(),
        Why::Refused(Refusal::ImpossibleCount) => scene.impossible_count(),
        Why::Refused(Refusal::TooIntricate) => too_intricate(source.at(tokens[at].span)),
        Why::ShortFrame => scene.short_frame(),
        Why::LongFrame => scene.long_frame(),
        Why::ExtraBall => scene.extra_ball(),
    }
}

/// The moment at which a line goes wrong.
struct Scene<'a> {
    source: &'a Arc<Source>,
    table: &'a Bowling,
    line: &'a BowlerLine,
    lane: &'a Lane<'a>,
    token: Roll,
    /// The balls already thrown at this rack.
    earlier: Option<Span>,
    in_sheet: bool,
}

impl Scene<'_> {
    fn fault(&self, code: Code, message: String) -> Diagnostic {
        Diagnostic::new(code, self.source.at(self.token.span), message)
    }

    fn frame(&self) -> usize {
        self.lane.frame() + 1
    }

    fn written(&self) -> String {
        shown(self.source, self.token.span)
    }

    fn earlier(&self) -> String {
        self.earlier
            .map(|span| shown(self.source, span))
            .unwrap_or_default()
    }

    fn with_earlier(&self, fault: Diagnostic) -> Diagnostic {
        let fell = self.table.rack - self.lane.state.rack.standing;
        match self.earlier {
            Some(span) => fault.also(self.source.at(span), format!("{fell} fell here")),
            None => fault,
        }
    }

    /// How to write that this ball took all that stood.
    fn clearing(&self) -> String {
        let mark = self.table.clearing_mark(self.lane.state.thrown + 1);
        mark.map_or_else(|| self.lane.state.rack.standing.to_string(), str::to_owned)
    }

    fn miss(&self) -> &str {
        self.table.miss_mark().unwrap_or("0")
    }

    /// Pins where each is worth one, and otherwise points.
    fn amount(&self, count: u64) -> String {
        counted(
            count,
            if self.table.rack as usize == self.table.pins.len() {
                "pin"
            } else {
                "point"
            },
        )
    }

    fn too_many_pins(&self) -> Diagnostic {
        let standing = self.lane.state.rack.standing;
        let count = self.token.throw.count;
        if count == u32::MAX {
            return Diagnostic::number_too_large(self.source.at(self.token.span), "this count");
        }
        let sum = self.amount(u64::from(self.table.rack - standing) + u64::from(count));
        let fault = self.fault(
            Code::TooManyPins,
            format!("frame {} knocks down {sum}", self.frame()),
        );
        let fault = self.with_earlier(fault.label(format!(
            "only {standing} {} standing",
            if standing == 1 { "was" } else { "were" }
        )));
        let written = self.written();
        let digits: Vec<String> = written
            .chars()
            .filter(char::is_ascii_digit)
            .map(String::from)
            .collect();
        if digits.len() == written.len() && digits.len() > 1 && !self.in_sheet {
            let apart = digits.join(" ");
            return fault.help(format!("`{written}` is read as one count here; for several balls, put bars between the frames: `| {apart} |`"));
        }
        fault.help(format!(
            "write at most {standing} here, or `{}` if they all fell",
            self.clearing()
        ))
    }

    fn misplaced_mark(&self) -> Diagnostic {
        let (written, ball) = (self.written(), self.lane.state.thrown + 1);
        let fault = self.fault(
            Code::MisplacedMark,
            format!(
                "frame {} has `{written}` on ball {ball} of a rack",
                self.frame()
            ),
        );
        let Some(index) = self.token.throw.mark else {
            return fault;
        };
        let mark = self.table.mark(index);
        let fault = self.with_earlier(fault.label(format!(
            "`{}` is for ball {}",
            mark.name,
            listed(
                (1..=self.table.balls).filter(|&ball| mark.throw.allows(ball)),
                "or"
            )
        )));
        let fault = if self.table.origin.file.is_some() {
            fault.also(mark.location.clone(), "the table says so here")
        } else {
            fault
        };
        let clearing = self.clearing();
        match (mark.throw.clears, self.earlier) {
            (true, None) => fault.help(format!(
                "write the first ball before it, as in `7{written}`, or `{clearing}` for a strike"
            )),
            (true, Some(_)) => fault
                .help(format!(
                    "if this ball took the rest, write `{}{clearing}`",
                    self.earlier()
                ))
                .fix(clearing),
            _ => fault.help("write this ball as a count"),
        }
    }

    fn impossible_count(&self) -> Diagnostic {
        let rack = &self.lane.state.rack;
        let possible = (0..=rack.standing.min(1000))
            .filter(|&count| matches!(rack.clone().fell(count, || &[]), Ok(true)));
        let message = format!(
            "in frame {}, no set of the standing pins makes `{}`",
            self.frame(),
            self.written()
        );
        let fault = self
            .fault(Code::ImpossibleCount, message)
            .label(format!("pins worth {} were standing", rack.standing));
        let few = self.table.pins.len() <= 8 && rack.standing <= 30;
        self.with_earlier(fault).help(match few {
            true => format!("this ball can count {}", listed(possible, "or")),
            false => format!(
                "write a count that some of these make up: {}",
                listed(&self.table.pins, "and")
            ),
        })
    }

    fn short_frame(&self) -> Diagnostic {
        let Some(span) = self.earlier else {
            return self
                .fault(
                    Code::ShortFrame,
                    format!("frame {} is empty, but a later one is not", self.frame()),
                )
                .label(format!("this is frame {}", self.token.frame + 1))
                .help(format!(
                    "fill in frame {}; `{}` is a miss",
                    self.frame(),
                    self.miss()
                ));
        };
        let (thrown, written) = (self.lane.state.thrown, self.earlier());
        let padded = format!("{written}{}", self.miss().repeat(self.table.balls - thrown));
        let message = format!(
            "frame {} stops after {}, with pins standing",
            self.frame(),
            counted(thrown, "ball")
        );
        let fault = Diagnostic::new(Code::ShortFrame, self.source.at(span), message)
            .label(format!("{} still stood", self.lane.state.rack.standing));
        if self.in_sheet && written.bytes().all(|byte| byte.is_ascii_digit()) {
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
        let frame = self
            .line
            .frames
            .last()
            .map(|frame| frame.span)
            .unwrap_or_default();
        let over = match self.line.balls.last() {
            Some(ball) if ball.cleared => "this counts as clearing the rack".into(),
            _ => format!("a frame has {}", counted(self.table.balls, "ball")),
        };
        let next = if self.in_sheet {
            ""
        } else {
            ", or put a space before it if it starts the next frame"
        };
        let word = self.source.slice(frame.to(self.token.span));
        let help = match self.line.balls.last() {
            Some(ball) if ball.felled != ball.pins => {
                let mark = self
                    .table
                    .clearing_mark(ball.of_rack.into())
                    .unwrap_or_default();
                format!(
                    "this table counts that ball as `{mark}`, so the frame ends there: remove `{}`",
                    self.written()
                )
            }
            _ if self.line.frames.len() == 1
                && word.parse::<u32>().is_ok_and(|total| total >= 100) =>
            {
                match self.in_sheet {
                    true => {
                        "if these cells are games' totals, name the columns `Game 1`, `Game 2`, ..."
                            .into()
                    }
                    false => format!(
                        "if this is a game's total, write `= {word}`, with a line for each game"
                    ),
                }
            }
            _ => format!("remove `{}`{next}", self.written()),
        };
        self.fault(
            Code::LongFrame,
            format!("frame {} has a ball too many", self.line.frames.len()),
        )
        .label("the frame was already over")
        .also(self.source.at(frame), over)
        .help(help)
    }

    fn extra_ball(&self) -> Diagnostic {
        let frame = self
            .line
            .frames
            .last()
            .map(|frame| frame.span)
            .unwrap_or_default();
        self.fault(Code::ExtraBall, "a ball follows the end of the game".into())
            .label("the game was already over")
            .also(
                self.source.at(frame),
                format!("frame {} ends it", self.table.frames),
            )
            .help("remove it, or look for a frame that is written twice; a total follows `=`")
    }
}
