//! Replays a game's turns in order, and builds its scorecard.
//!
//! Each turn goes through two stages. `actions` works out what the turn does and what it is worth,
//! and `figures` checks the score and total that were written for it and puts it on the scorecard.
//! A wrong figure is reported and the replay goes on. A turn that cannot be made ends the replay,
//! because the board after it would be a guess.
//!
//! A game with a `?` play is a paper sheet, which `paper` replays as far as it can.

mod actions;
mod figures;
mod held;
mod paper;
mod scoreless;
#[cfg(test)]
mod tests;

use held::Reported;
use scoreless::ScorelessTurns;

use super::board::Board;
use super::ending::Ending;
use super::ledger::Account;
use super::prepared::{PreparedGame, Step};
use super::scoring::Scoring;
use super::supply::Supply;
use super::validator::{PlayValidator, missing_final_board};
use super::{GameInput, compare};
use crate::ast;
use crate::diagnostic::{Code, Diagnostic};
use crate::rules::Tie;
use crate::scorecard::scrabble::{Action, ScrabbleCard, Turn};
use crate::text::clip;

/// The game's scorecard, or the fault of the first turn that cannot be made. Faults that do not
/// end the replay are added to `faults`.
pub fn run<'a>(
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    faults: &mut Vec<Diagnostic>,
) -> Result<ScrabbleCard, Diagnostic> {
    let is_paper_sheet = prepared.first_unplaced.is_some();
    let mut layout = prepared.grids.layout.as_ref();
    let is_position = is_position(game, prepared);
    if is_bare_result(game, prepared) && !is_position {
        layout = None;
    } else if layout.is_none() && !is_paper_sheet {
        return Err(board_has_no_size(game, prepared));
    }
    let mut replay = Replay {
        game,
        prepared,
        board: layout.map(|layout| Board::new(layout.size())),
        has_stopped_replaying: false,
        supply: Supply::default(),
        reported: Reported::default(),
        ending: Ending::new(game, prepared),
        scoreless: ScorelessTurns::default(),
        accounts: vec![Account::default(); prepared.names.len()],
        turns: Vec::with_capacity(prepared.steps.len() + 1),
        last_move: None,
        faults,
    };
    for step_index in 0..prepared.steps.len() {
        replay.take_turn(step_index)?;
    }
    if is_paper_sheet {
        replay.forget_places();
        layout = None;
    }
    if let Some(board) = &replay.board
        && !is_position
    {
        let differences = compare::with_final_board(game, prepared, board);
        replay.faults.extend(differences);
    }
    let players = (0..prepared.names.len())
        .map(|player| replay.finish_player(player))
        .collect();
    Ok(ScrabbleCard {
        tables: game.tables.clone(),
        notation: game.notation(),
        layout: layout.cloned(),
        word_list: game.words.clone(),
        players,
        finished: replay.is_finished(),
        turns: replay.turns,
        tie: tie_rule(game),
    })
}

/// How a tie is settled. GCG records tournament play, where a tie is a draw whichever way the tiles
/// left were counted.
fn tie_rule(game: &GameInput) -> Tie {
    if game.format == ast::Format::Gcg {
        Tie::Draw
    } else {
        game.tables.rules.tie
    }
}

/// Whether the game is only a drawn board, and that is all that is asked of it.
fn is_position(game: &GameInput, prepared: &PreparedGame) -> bool {
    game.checks.positions && prepared.steps.is_empty() && prepared.grids.final_board.is_some()
}

/// Whether the game gives its final totals on a `result` line, and no turns at all.
fn is_bare_result(game: &GameInput, prepared: &PreparedGame) -> bool {
    prepared.steps.is_empty() && game.result.is_some()
}

/// The fault for a game that has neither a `board` block nor a grid of multipliers.
fn board_has_no_size(game: &GameInput, prepared: &PreparedGame) -> Diagnostic {
    let first_play = prepared
        .steps
        .iter()
        .find(|step| step.turn.action.is_play());
    if let Some(step) = first_play
        && step.word.is_empty()
    {
        return missing_final_board(game, step);
    }
    let message = "this game has no grid, so its board has no size";
    Diagnostic::new(Code::MissingBoard, game.at(game.header), message)
        .help("add a `board { }` block, or a line like `multipliers classic`")
}

/// The state of a game between two turns.
struct Replay<'a, 'faults> {
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    /// The tiles that have been laid. A bare result has no board, and a paper sheet loses it.
    board: Option<Board>,
    /// Whether a paper sheet has reached the first of the plays that count as written.
    has_stopped_replaying: bool,
    supply: Supply,
    reported: Reported,
    ending: Ending<'a>,
    scoreless: ScorelessTurns,
    /// The running total of each player, by the player's index.
    accounts: Vec<Account>,
    /// The turns of the scorecard so far.
    turns: Vec<Turn>,
    /// The index in `turns` of the last play, pass or exchange.
    last_move: Option<usize>,
    faults: &'faults mut Vec<Diagnostic>,
}

/// What a turn does and what it is worth, before its written figures are checked.
struct ResolvedTurn {
    action: Action,
    /// The score by the rules, which may be past the limit on numbers.
    score: i128,
    /// What the sheet should say, if an earlier slip can make that differ from `score`. The
    /// withdrawal of a play must take back the score that was written for it, even a wrong one.
    expected_on_sheet: Option<i64>,
}

impl ResolvedTurn {
    fn new(action: Action, score: impl Into<i128>) -> Self {
        Self {
            action,
            score: score.into(),
            expected_on_sheet: None,
        }
    }
}

impl<'a> Replay<'a, '_> {
    /// Checks and records one step of the game.
    fn take_turn(&mut self, step_index: usize) -> Result<(), Diagnostic> {
        let step = &self.prepared.steps[step_index];
        self.ending.check_not_over(step)?;
        let resolved = self.resolve(step_index)?;
        self.faults.extend(self.check_rotation(step));
        self.faults.extend(self.scoreless.count(self.game, step));
        self.check_rack(step, &resolved.action);
        let turn_index = self.turns.len();
        self.record(step, resolved)?;

        // The tiles are laid last, because a wrong score is explained on the board before the play.
        if let Action::Play(play) = &self.turns[turn_index].action
            && let Some(board) = &mut self.board
        {
            board.lay(&play.laid, step_index);
        }
        if step.turn.action.is_move() {
            self.last_move = Some(turn_index);
        }
        if matches!(step.turn.action, ast::Action::Out(_))
            && let Some(opponent) = self.ending.implied_left()
        {
            self.record_implied_left(step, opponent)?;
        }
        Ok(())
    }

    /// Whether the game is over. It is taken to be, unless the board shows that the bag still has
    /// tiles and nothing else in the record ends the game.
    fn is_finished(&self) -> bool {
        let has_ended =
            self.ending.is_written() || self.game.result.is_some() || self.scoreless.ran_out();
        if has_ended || self.board.is_none() {
            return true;
        }
        let Some(rack_size) = self.game.tables.rules.rack else {
            return true;
        };
        let Some(unplayed) = self.supply.unplayed(self.game) else {
            return true;
        };
        unplayed <= rack_size.saturating_mul(self.prepared.names.len())
    }

    /// A validator for the step's play on the board as it stands, if the game has a board.
    fn validator(&self, step: &'a Step<'a>) -> Option<PlayValidator<'_>> {
        let scoring = Scoring {
            tables: &self.game.tables,
            layout: self.prepared.grids.layout.as_ref()?,
        };
        Some(PlayValidator {
            game: self.game,
            prepared: self.prepared,
            scoring,
            board: self.board.as_ref()?,
            step,
        })
    }

    /// The fault for a move under the name of a player whose turn it is not.
    fn check_rotation(&self, step: &Step) -> Option<Diagnostic> {
        if !self.prepared.checks_rotation || !step.turn.action.is_move() {
            return None;
        }
        let written_name = step.turn.name.as_ref()?;
        let last_move = &self.turns[self.last_move?];
        let names = &self.prepared.names;
        let next_player = (last_move.player + 1) % names.len();
        if step.player == next_player {
            return None;
        }
        let mover = clip(&names[step.player]);
        let next = clip(&names[next_player]);
        let message = format!("{mover} moves, but it is {next}'s turn");
        let help = format!("correct the name, or add the missing turn, such as `{next}: pass`");
        let last_line = last_move.span.unwrap_or(step.line);
        let fault = Diagnostic::new(Code::OutOfTurn, self.game.at(written_name.span), message)
            .also(self.game.at(last_line), "the move before")
            .help(help);
        Some(fault)
    }
}
