//! A game's errors and warnings, each with its cause and a link to its turn or frame.

use std::sync::Arc;

use maud::{Markup, html};

use super::NumberedGame;
use crate::diagnostic::{Code, Diagnostic};
use crate::output::picture::captions::{files, harmless, matches};
use crate::scorecard::bowling::BowlerLine;
use crate::scorecard::{Body, Scorecard};
use crate::source::Span;
use crate::text::{clip, counted};

/// A game lists at most this many faults.
const MOST_FAULTS: usize = 20;

/// The part of a game's drawing that a fault is about. All indices count from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Turn(usize),
    /// An index among the lines that are drawn.
    Line(usize),
    Frame {
        line: usize,
        frame: usize,
    },
}

impl Spot {
    /// The `id` of the element, which `page.js` also reads from the address.
    pub fn anchor(self, game: &NumberedGame) -> String {
        let game = game.anchor();
        match self {
            Self::Turn(turn) => format!("{game}-turn-{}", turn + 1),
            Self::Line(line) => format!("{game}-line-{}", line + 1),
            Self::Frame { line, frame } => format!("{game}-line-{}-frame-{}", line + 1, frame + 1),
        }
    }
}

/// A fault that is listed, with its spot and that spot's name if the drawing has one.
struct Listed<'a> {
    fault: &'a Diagnostic,
    link: Option<(Spot, String)>,
}

/// How many errors and warnings there are, as in `1 error, 2 warnings`.
pub fn tally(faults: &[Diagnostic]) -> String {
    let errors = faults.iter().filter(|fault| fault.is_error()).count();
    let counts = [(errors, "error"), (faults.len() - errors, "warning")];
    let present = counts.into_iter().filter(|&(count, _)| count > 0);
    let parts: Vec<String> = present.map(|(count, noun)| counted(count, noun)).collect();
    parts.join(", ")
}

/// The class that colours a list of faults by the worst of them.
pub fn worst(faults: &[Diagnostic]) -> &'static str {
    if faults.iter().any(Diagnostic::is_error) {
        "error"
    } else {
        "warning"
    }
}

/// The spots that the list of faults links to.
pub fn spots(game: &NumberedGame) -> Vec<Spot> {
    let links = listed(game).into_iter().filter_map(|listed| listed.link);
    links.map(|(spot, _)| spot).collect()
}

/// The list of the game's faults. There is none for a game without any.
pub fn draw(game: &NumberedGame) -> Markup {
    let unlisted = game.faults.len().saturating_sub(MOST_FAULTS);
    html! {
        @if !game.faults.is_empty() {
            details class={ "faults " (worst(&game.faults)) } open {
                summary { (tally(&game.faults)) }
                ul { @for listed in listed(game) { (draw_fault(game, &listed)) } }
                @if unlisted > 0 {
                    p { code { "scoresheet check" } " lists the other " (unlisted) "." }
                }
            }
        }
    }
}

/// The faults that there is room for. Errors come first, so that warnings never crowd them out.
fn listed(game: &NumberedGame) -> Vec<Listed<'_>> {
    let mut faults: Vec<&Diagnostic> = game.faults.iter().collect();
    faults.sort_by_key(|fault| (!fault.is_fatal(), !fault.is_error()));
    faults.truncate(MOST_FAULTS);
    let with_link = |fault| Listed {
        fault,
        link: link(&game.card, fault),
    };
    faults.into_iter().map(with_link).collect()
}

fn draw_fault(game: &NumberedGame, listed: &Listed) -> Markup {
    let fault = listed.fault;
    let mut paths = files::paths(&game.card);
    paths.extend(files::paths_at(&fault.location));
    let prose = |text: &str| with_code(&files::without_folders(text, &paths));
    html! {
        li class=(fault.severity.name()) {
            p.message {
                @if let Some((spot, name)) = &listed.link {
                    a href={ "#" (spot.anchor(game)) } { (harmless(name)) } ": "
                }
                span { (prose(&fault.message_with_cell())) }
            }
            @if listed.link.is_none() && let Some(text) = quotation(&game.card, fault) {
                pre { (harmless(&files::without_folders(&text, &paths))) }
            }
            @for line in fault.help.iter().flat_map(|help| help.lines()) { p.help { (prose(line)) } }
            @if let Some(detail) = &fault.detail {
                details {
                    summary { "The working" }
                    pre { @for line in detail.lines() { (prose(line)) "\n" } }
                }
            }
            small {
                (fault.severity.name()) " " (fault.code.name()) " · "
                (files::name(&fault.location.source)) ", line " (fault.location.start().line)
            }
        }
    }
}

/// The text, with what stands in backticks set as code.
fn with_code(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (harmless(part)) } } @else { (harmless(part)) }
        }
    }
}

/// The line as far as the fault, which stands in for a turn or frame that could not be drawn.
/// A sheet's row is not quoted, since its other columns may be private.
fn quotation(card: &Scorecard, fault: &Diagnostic) -> Option<String> {
    if card.about.is_from_sheet {
        return None;
    }
    let source = &fault.location.source;
    let line = source.line(fault.location.start().line)?;
    let end = line.end().min(fault.location.span.end());
    let text = source.slice(Span::new(line.start(), end)).trim();
    (!text.is_empty()).then(|| clip(text))
}

/// The turn, line or frame that stands on the fault's line of the file, and its name.
fn link(card: &Scorecard, fault: &Diagnostic) -> Option<(Spot, String)> {
    let source = card.source();
    if !Arc::ptr_eq(source, &fault.location.source) {
        return None;
    }
    let text_line = source.line(fault.location.start().line)?;
    let is_on_line = |span: Span| (text_line.start()..=text_line.end()).contains(&span.start());
    match &card.body {
        Body::Scrabble(game) => {
            let mut turns = game.turns.iter();
            let index = turns.position(|turn| turn.span.is_some_and(is_on_line))?;
            Some((Spot::Turn(index), format!("Turn {}", index + 1)))
        }
        Body::Bowling(game) => {
            let results = game.matches(card);
            let mut lines = matches::lines_to_draw(card, game, &results).enumerate();
            let (index, line) = lines.find(|(_, line)| is_on_line(line.span))?;
            let name = line
                .name(source)
                .map_or_else(|| format!("Game {}", index + 1), clip);
            Some(match frame_of(line, fault) {
                Some(frame) => {
                    let spot = Spot::Frame { line: index, frame };
                    (spot, format!("{name}, frame {}", frame + 1))
                }
                None => (Spot::Line(index), name),
            })
        }
        Body::Dropped { .. } => None,
    }
}

/// The frame whose balls or running total the fault is about.
fn frame_of(line: &BowlerLine, fault: &Diagnostic) -> Option<usize> {
    if fault.code == Code::WrongTotal {
        return line.miswritten?.frame;
    }
    let offset = fault.location.span.start();
    let mut frames = line.frames.iter();
    frames.position(|frame| frame.span.range().contains(&offset))
}
