//! Why a play's written score is wrong: the arithmetic, the board, and the slips that explain it.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::validator::PlayValidator;
use crate::ast::Number;
use crate::diagnostic::{Cause, Code, Diagnostic};
use crate::grid::{Square, column_name};
use crate::rules::multipliers::Multiplier;
use crate::scorecard::scrabble::{Cell, Play, Tile, Word};
use crate::source::Span;
use crate::text::clip;

/// What scoring programs are known to add to a play without saying so.
const FOLDED_BONUSES: [i128; 2] = [5, 10];

struct Slip {
    cause: Cause,
    text: String,
    /// The earlier turn that it has to do with, and its label.
    earlier: Option<(Span, String)>,
}

/// The judge's board is the one before the play.
pub fn wrong_score(validator: &PlayValidator, play: &Play, written: Number) -> Diagnostic {
    let (game, scoring) = (validator.game, validator.scoring);
    let name = play
        .words
        .first()
        .map_or("this play".into(), |word| word.text(&game.tables.letters));
    let slips = Recount {
        validator,
        play,
        excess: i128::from(written.value) - i128::from(play.score),
    }
    .slips();
    let mut causes: Vec<Cause> = slips.iter().map(|slip| slip.cause).collect();
    causes.dedup();

    let mut lines: Vec<String> = slips
        .iter()
        .map(|slip| format!("- {}", slip.text))
        .collect();
    if let Some((_, other)) = validator
        .swapped()
        .filter(|(swapped, _)| swapped.score == written.value && slips.is_empty())
    {
        lines.push(format!(
            "- the play was at `{other}`, with row and column swapped"
        ));
    }
    let mend = match game.format {
        crate::ast::Format::Gcg => {
            format!(
                "write `{:+}`, or pass `--as-written` to let the scores stand",
                play.score
            )
        }
        _ => format!(
            "write `{:+}`, or `{:+} stands` if the players accepted it",
            play.score, written.value
        ),
    };
    let help = match lines.len() {
        0 => format!("no single slip gives {}; {mend}", written.value),
        1 => format!(
            "{} is the score if {}\n{mend}",
            written.value,
            &lines[0][2..]
        ),
        _ => format!(
            "{} is the score if any one of these happened:\n{}\n{mend}",
            written.value,
            lines.join("\n")
        ),
    };
    let detail = format!(
        "{}\n\n{}",
        play.arithmetic(scoring.tables, scoring.layout).join("\n"),
        drawing(validator, play)
    );
    let fault = mismatch(validator.game, written, play.score, &name)
        .detail(detail)
        .help(help)
        .causes(causes);
    slips
        .into_iter()
        .filter_map(|slip| slip.earlier)
        .take(3)
        .fold(fault, |fault, (span, text)| fault.also(game.at(span), text))
}

/// The plain fault of any turn's written score.
pub fn mismatch(game: &super::GameInput, written: Number, score: i64, what: &str) -> Diagnostic {
    Diagnostic::new(
        Code::WrongScore,
        game.at(written.span),
        format!("{} scores {score}, not {}", clip(what), written.value),
    )
    .off_by(written.value - score)
    .help(format!("write `{score:+}`"))
    .fix(format!("{score:+}"))
}

struct Recount<'a> {
    validator: &'a PlayValidator<'a>,
    play: &'a Play,
    /// The written score less the true one.
    excess: i128,
}

impl Recount<'_> {
    /// Grouped by cause.
    fn slips(&self) -> Vec<Slip> {
        let (scoring, play) = (self.validator.scoring, self.play);
        let mut cells: Vec<Cell> = play
            .words
            .iter()
            .flat_map(|word| word.cells.iter().copied())
            .collect();
        cells.sort_by_key(|cell| cell.square);
        cells.dedup_by_key(|cell| cell.square);
        let mut slips = Vec::new();
        let mut add = |cause, text, earlier| {
            slips.push(Slip {
                cause,
                text,
                earlier,
            })
        };

        for cell in &cells {
            let Some(multiplier) = cell.multiplier(scoring.layout) else {
                continue;
            };
            if let Some(within) = self.explains(cell, (scoring.usual(cell).0, None)) {
                add(
                    Cause::MissedMultiplier,
                    format!(
                        "the {} on {} was overlooked{within}",
                        multiplier.describe(),
                        cell.square
                    ),
                    None,
                );
            }
        }
        for cell in cells
            .iter()
            .filter(|cell| cell.multiplier(scoring.layout).is_none())
        {
            let Some(multiplier) = scoring.layout[cell.square] else {
                continue;
            };
            if let Some(within) = self.explains(cell, (scoring.usual(cell).0, Some(multiplier))) {
                let (span, by) = self.earlier_turn(cell.square).unwrap_or_default();
                let (what, square) = (multiplier.describe(), cell.square);
                let text = format!(
                    "a spent square was counted{within}: the {what} on {square} was used up by {by}"
                );
                add(
                    Cause::SpentMultiplier,
                    text,
                    Some((span, format!("this used up {square}"))),
                );
            }
        }
        for word in play
            .words
            .iter()
            .filter(|word| play.words.len() > 1 && self.excess == (-word.score).into())
        {
            add(
                Cause::MissedWord,
                format!(
                    "{} ({} from {}) was left out",
                    self.text(word),
                    word.score,
                    word.first()
                ),
                None,
            );
        }
        if let Some(bonus) = play.bingo.filter(|bonus| self.excess == (-bonus).into()) {
            add(
                Cause::MissedBingo,
                format!("the bonus of {bonus} for laying a whole rack was forgotten"),
                None,
            );
        }
        for cell in &cells {
            let Tile::Blank(Some(letter)) = cell.tile else {
                continue;
            };
            let kind = scoring.tables.letters.kind(letter);
            if let Some(within) = self.explains(cell, (kind.value, cell.multiplier(scoring.layout)))
            {
                let earlier = self
                    .earlier_turn(cell.square)
                    .map(|(span, _)| (span, "this laid the blank".into()));
                add(
                    Cause::CountedBlank,
                    format!(
                        "the blank on {} was counted as a real {}{within}",
                        cell.square, kind.name
                    ),
                    earlier,
                );
            }
        }
        if FOLDED_BONUSES.contains(&self.excess) {
            add(
                Cause::FoldedChallenge,
                format!("a challenge bonus of {} was added to the play", self.excess),
                None,
            );
        }
        slips
    }

    /// Whether counting one cell so gives the written score: in all its words, or ` in WORD`.
    fn explains(&self, cell: &Cell, counted: (i64, Option<Multiplier>)) -> Option<String> {
        let scoring = self.validator.scoring;
        let changed = |other: &Cell| {
            if other.square == cell.square {
                counted
            } else {
                scoring.usual(other)
            }
        };
        let changes = self.play.words.iter().map(|word| {
            (
                word,
                scoring
                    .word(word, changed)
                    .saturating_sub(word.score.into()),
            )
        });
        if changes
            .clone()
            .fold(0, |sum: i128, (_, change)| sum.saturating_add(change))
            == self.excess
        {
            return Some(String::new());
        }
        changes
            .into_iter()
            .find(|(_, change)| *change == self.excess)
            .map(|(word, _)| format!(" in {}", self.text(word)))
    }

    /// The turn that laid the tile on a square, and how to speak of it: `JAUNT, line 2`.
    fn earlier_turn(&self, square: Square) -> Option<(Span, String)> {
        let PlayValidator {
            game,
            prepared,
            board,
            ..
        } = self.validator;
        let turn = prepared.steps.get(board.laid_by(square)?)?.turn;
        let name = match &turn.action {
            crate::ast::Action::Placed { word, .. } => word.span,
            _ => turn.action_span,
        };
        let line = game.source.line_number(name.start());
        Some((
            turn.action_span,
            format!("{}, line {line}", clip(game.source.slice(name))),
        ))
    }

    fn text(&self, word: &Word) -> String {
        word.text(&self.validator.game.tables.letters)
    }
}

/// The part of the board around the play, with the new tiles in brackets.
fn drawing(validator: &PlayValidator, play: &Play) -> String {
    let size = validator.board.size();
    let squares = || {
        play.words
            .iter()
            .flat_map(|word| word.cells.iter().map(|cell| cell.square))
            .chain(play.laid.iter().map(|laid| laid.0))
    };
    let around = |pick: fn(Square) -> u8, count: u8| {
        squares().map(pick).min().unwrap_or(0).saturating_sub(1)
            ..(squares().map(pick).max().unwrap_or(0) + 2).min(count)
    };
    let (rows, columns) = (
        around(|square| square.row, size.rows),
        around(|square| square.column, size.columns),
    );
    let letters = &validator.game.tables.letters;
    let shown = |square| match validator.board.cell(square, &play.laid) {
        Some(cell) if cell.fresh => format!("[{}]", cell.tile.text(letters)),
        Some(cell) => cell.tile.text(letters).into(),
        None => ".".into(),
    };
    let width = squares()
        .map(|square| shown(square).width())
        .max()
        .unwrap_or(0)
        .max(3);
    let mut text = String::from("  ");
    for column in columns.clone() {
        let _ = write!(text, "{:^width$}", column_name(column));
    }
    for row in rows {
        let cells: String = columns
            .clone()
            .map(|column| format!("{:^width$}", shown(Square { row, column })))
            .collect();
        text = format!("{}\n{:>2}{cells}", text.trim_end(), row + 1);
    }
    let used = play.laid.iter().filter_map(|&(square, _)| {
        Some(format!(
            "\n{square}: {}",
            validator.scoring.layout[square]?.describe()
        ))
    });
    format!("{}{}", text.trim_end(), used.collect::<String>())
}
