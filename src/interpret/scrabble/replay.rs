//! Takes the turns in order, and stops at the first that cannot be made.

use super::board::{Board, Scoring};
use super::ending::Ending;
use super::ledger::Account;
use super::prepared::{PreparedGame, Step};
use super::spell::Speller;
use super::supply::{self, Supply};
use super::validator::{PlayValidator, missing_final_board};
use super::{GameInput, compare, recount};
use crate::ast::{self, Exchange, Number};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::limits;
use crate::scorecard::scrabble::{Action, Player, ScrabbleCard, Tile, Tiles, Turn, Written};
use crate::text::clip;

type Replayed<T> = Result<T, Diagnostic>;

pub fn run<'a>(
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    faults: &mut Vec<Diagnostic>,
) -> Replayed<ScrabbleCard> {
    let only_result = prepared.steps.is_empty() && game.result.is_some();
    let layout = match &prepared.grids.layout {
        _ if only_result || prepared.first_unplaced.is_some() => None,
        Some(layout) => Some(layout),
        None => return Err(no_size(game, prepared)),
    };
    let mut replay = Replay {
        game,
        prepared,
        table: layout.map(|layout| {
            (
                Scoring {
                    tables: &game.tables,
                    layout,
                },
                Board::new(layout.size()),
            )
        }),
        supply: Supply::new(game),
        ending: Ending::new(game, prepared),
        accounts: vec![Account::default(); prepared.names.len()],
        turns: Vec::with_capacity(prepared.steps.len() + 1),
        last_move: None,
        faults,
    };
    for index in 0..prepared.steps.len() {
        replay.step(index)?;
    }
    if let Some((_, board)) = &replay.table {
        compare::with_final_board(game, prepared, board, replay.faults);
    }
    let players = (0..prepared.names.len())
        .map(|index| replay.player(index, only_result))
        .collect();
    Ok(ScrabbleCard {
        tables: game.tables.clone(),
        layout: layout.cloned(),
        word_list: game.words.clone(),
        players,
        turns: replay.turns,
    })
}

fn no_size(game: &GameInput, prepared: &PreparedGame) -> Diagnostic {
    match prepared
        .steps
        .iter()
        .find(|step| step.turn.action.is_play())
    {
        Some(step) if step.word.is_empty() => missing_final_board(game, step),
        _ => Diagnostic::new(
            Code::MissingBoard,
            game.at(game.header),
            "this game has no grid, so its board has no size",
        )
        .help("add a `board { }` block, or a line like `multipliers classic`"),
    }
}

struct Replay<'a, 'f> {
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    /// `None` on paper.
    table: Option<(Scoring<'a>, Board)>,
    supply: Supply,
    ending: Ending<'a>,
    accounts: Vec<Account>,
    turns: Vec<Turn>,
    /// The index in `turns` of the last play, pass or exchange.
    last_move: Option<usize>,
    faults: &'f mut Vec<Diagnostic>,
}

/// A turn before its written figures are looked at.
struct Made {
    action: Action,
    score: i128,
    /// What the sheet should say, where an earlier slip makes that differ from `score`.
    on_sheet: Option<i64>,
}

impl Made {
    fn new(action: Action, score: impl Into<i128>) -> Self {
        Self {
            action,
            score: score.into(),
            on_sheet: None,
        }
    }
}

impl<'a> Replay<'a, '_> {
    fn step(&mut self, index: usize) -> Replayed<()> {
        let step = &self.prepared.steps[index];
        self.ending.check_not_over(step)?;
        let made = self.make(index, step)?;
        self.check_rotation(step);
        let play = if let Action::Play(play) = &made.action {
            Some(play)
        } else {
            None
        };
        self.faults
            .extend(supply::check_rack(self.game, step, play));
        self.enter(step, made)?;

        let last = self.turns.len() - 1;
        if let (Action::Play(play), Some((_, board))) = (&self.turns[last].action, &mut self.table)
        {
            board.lay(&play.laid, index);
        }
        if step.turn.action.is_move() {
            self.last_move = Some(last);
        }
        match self.ending.implied_left() {
            Some(player) if matches!(step.turn.action, ast::Action::Out(_)) => {
                self.enter_implied_left(step, player)
            }
            _ => Ok(()),
        }
    }

    fn validator(&self, step: &'a Step<'a>) -> Option<PlayValidator<'_>> {
        let (scoring, board) = self.table.as_ref()?;
        Some(PlayValidator {
            game: self.game,
            prepared: self.prepared,
            scoring: *scoring,
            board,
            step,
        })
    }

    fn make(&mut self, index: usize, step: &'a Step<'a>) -> Replayed<Made> {
        let written = step.turn.score.map_or(0, |score| score.value);
        Ok(match step.turn.action {
            ast::Action::Placed { .. } | ast::Action::Spans { .. } | ast::Action::Unplaced(_) => {
                return self.play(step, written);
            }
            ast::Action::Pass => Made::new(Action::Pass, 0),
            ast::Action::Exchange(ref exchange) => {
                let count = if let Exchange::Count(count) = exchange {
                    Some(count.value)
                } else {
                    None
                };
                Made::new(
                    Action::Exchange {
                        count,
                        tiles: step.tiles.clone(),
                    },
                    0,
                )
            }
            ast::Action::Withdrawn => self.withdraw(step)?,
            ast::Action::Points(reason) => Made::new(Action::Points(reason), written),
            ast::Action::Out(_) => {
                self.faults.extend(self.ending.check_spelling(step));
                let tiles = self.ending.out_tiles(step, self.faults);
                // On paper, with no tiles to count, the written score is all there is.
                let score = if tiles.is_empty() && self.table.is_none() {
                    written.into()
                } else {
                    self.ending.gain(&tiles)
                };
                Made::new(Action::Out(tiles), score)
            }
            ast::Action::Left(_) => {
                self.faults.extend(self.ending.check_spelling(step));
                self.faults.extend(
                    self.ending
                        .check_left(step, self.prepared.steps[..index].last()),
                );
                Made::new(
                    Action::Left(step.tiles.clone()),
                    self.ending.loss(&step.tiles),
                )
            }
        })
    }

    fn play(&mut self, step: &'a Step<'a>, written: i64) -> Replayed<Made> {
        let mut warnings = Vec::new();
        let Some(validator) = self.validator(step) else {
            return Ok(Made::new(self.on_paper(step), written));
        };
        let play = validator.play(&mut warnings)?;
        self.supply
            .take(self.game, self.prepared, step, &play, &mut warnings)?;
        self.faults.append(&mut warnings);
        for word in play
            .words
            .iter()
            .filter(|word| self.game.words.is_some() && word.cells.len() > 1)
        {
            let tiles = word.cells.iter().map(|cell| cell.tile);
            self.faults.extend(supply::check_word(
                self.game,
                step,
                tiles,
                Some(word.first()),
            ));
        }
        let score = play.score;
        Ok(Made::new(Action::Play(play), score))
    }

    fn on_paper(&mut self, step: &Step) -> Action {
        if self.prepared.grids.final_board.is_some()
            && self.prepared.first_unplaced == Some(step.line)
        {
            let message = "this play has no place, so the scores are not checked against the board";
            let fault = Diagnostic::new(
                Code::UnplacedPlay,
                self.game.at(step.turn.action_span),
                message,
            );
            self.faults.push(
                fault.help(
                    "`scoresheet solve` can work the places out from the board and the scores",
                ),
            );
        }
        let (ast::Action::Unplaced(Some(word)) | ast::Action::Placed { word, .. }) =
            &step.turn.action
        else {
            return Action::Unplaced(None);
        };
        let span = word.span;
        let lower_is_blank = self.prepared.speller.lower_is_blank
            || self.game.source.slice(span).contains(char::is_uppercase);
        let spelt = Speller {
            lower_is_blank,
            ..self.prepared.speller
        }
        .word(word)
        .ok()
        .and_then(|word| {
            word.iter()
                .map(|spelt| spelt.tile)
                .collect::<Option<Vec<Tile>>>()
        });
        let Some(tiles) = spelt else {
            return Action::Unplaced(Some(self.game.source.slice(span).into()));
        };
        self.faults.extend(supply::check_word(
            self.game,
            step,
            tiles.iter().copied(),
            None,
        ));
        Action::Unplaced(Some(
            tiles
                .iter()
                .map(|tile| tile.text(&self.game.tables.letters))
                .collect(),
        ))
    }

    fn withdraw(&mut self, step: &Step) -> Replayed<Made> {
        // Points for the challenge itself may stand between the play and its withdrawal.
        let latest = self
            .turns
            .iter()
            .rposition(|turn| !matches!(turn.action, Action::Points(_)));
        let Some(index) = latest.filter(|&index| {
            self.turns[index].action.is_play() && self.turns[index].player == step.player
        }) else {
            let name = clip(&self.prepared.names[step.player]);
            let fault = Diagnostic::new(Code::NothingToWithdraw, self.game.at(step.turn.action_span), format!("{name} has no play to withdraw"))
                .help(format!("put `{}` straight after the play that was challenged off, under the name of its player", self.game.source.slice(step.turn.action_span)));
            return Err(match latest.and_then(|index| self.turns[index].span) {
                Some(span) => fault.also(self.game.at(span), "this is the turn before"),
                None => fault,
            });
        };
        let turn = &self.turns[index];
        if let (Action::Play(play), Some((_, board))) = (&turn.action, &mut self.table) {
            board.lift(&play.laid);
            self.supply.give_back(play);
        }
        Ok(Made {
            on_sheet: turn.written_score.map(|written| -written.value),
            ..Made::new(Action::Withdrawn(index), -turn.score)
        })
    }

    fn check_rotation(&mut self, step: &Step) {
        let (Some(name), Some(last)) = (
            &step.turn.name,
            self.last_move.map(|index| &self.turns[index]),
        ) else {
            return;
        };
        let (names, due) = (
            &self.prepared.names,
            (last.player + 1) % self.prepared.names.len(),
        );
        if step.player == due || !step.turn.action.is_move() || !self.prepared.checks_rotation {
            return;
        }
        let (due, mover) = (clip(&names[due]), clip(&names[step.player]));
        self.faults.push(
            Diagnostic::new(
                Code::OutOfTurn,
                self.game.at(name.span),
                format!("{mover} moves, but it is {due}'s turn"),
            )
            .also(
                self.game.at(last.span.unwrap_or(step.line)),
                "the move before",
            )
            .help(format!(
                "correct the name, or add the missing turn, such as `{due}: pass`"
            )),
        );
    }

    /// Holds the turn's written figures against it, and puts it on the scorecard.
    fn enter(&mut self, step: &'a Step<'a>, made: Made) -> Replayed<()> {
        let (game, turn) = (self.game, step.turn);
        let computed = limits::exact(made.score).ok_or_else(|| {
            Diagnostic::number_too_large(game.at(turn.action_span), "this turn's score")
        })?;
        let due = made.on_sheet.unwrap_or(computed);
        let wrong = turn
            .score
            .filter(|written| game.checks.written && !turn.stands && written.value != due);
        if let Some(written) = wrong {
            if game.checks.trial {
                return Err(recount::mismatch(game, written, due, ""));
            }
            let fault = self.wrong_score(step, &made.action, written, due);
            self.faults.push(if game.checks.as_written {
                fault.severity(Severity::Warning)
            } else {
                fault
            });
        }
        let written = turn.score.map(|score| score.value);
        let score = written
            .filter(|_| turn.stands || game.checks.as_written)
            .unwrap_or(computed);
        let account = &mut self.accounts[step.player];
        account.add(game, turn.action_span, score, written.unwrap_or(due))?;
        let wrong_total = turn
            .total
            .and_then(|total| account.check(game, &self.prepared.names[step.player], total));
        self.turns.push(Turn {
            player: step.player,
            span: Some(step.line),
            action: made.action,
            rack: step.rack.as_deref().map(Tiles::from_slice),
            score,
            total: account.total,
            written_score: written.map(|value| Written {
                value,
                wrong: wrong.is_some(),
            }),
            written_total: turn.total.map(|total| Written {
                value: total.value,
                wrong: wrong_total.is_some(),
            }),
            stands: turn.stands,
        });
        self.faults.extend(wrong_total);
        Ok(())
    }

    fn wrong_score(
        &self,
        step: &'a Step<'a>,
        action: &Action,
        written: Number,
        due: i64,
    ) -> Diagnostic {
        let plain =
            || recount::mismatch(self.game, written, due, &format!("`{}`", action.keyword()));
        match (action, self.validator(step)) {
            (Action::Play(play), Some(validator)) => recount::wrong_score(&validator, play, written),
            (Action::Out(tiles), _) if tiles.is_empty() => plain().help("give the tiles that it counts, as in `out QI`"),
            (Action::Out(tiles) | Action::Left(tiles), _) => plain()
                .detail(self.ending.arithmetic(tiles, due))
                .help(format!("write `{due:+}`, or use a table with another `ending`; `scoresheet rules list` describes them")),
            (&Action::Withdrawn(play), _) => plain().also(self.game.at(self.turns[play].span.unwrap_or(step.line)), "it must undo this play"),
            _ => plain(),
        }
    }

    fn enter_implied_left(&mut self, out: &Step, player: usize) -> Replayed<()> {
        let span = out.turn.action_span;
        let score = limits::exact(self.ending.loss(&out.tiles)).ok_or_else(|| {
            Diagnostic::number_too_large(self.game.at(span), "the loss for these tiles")
        })?;
        if self.game.tables.rules.lose != 0 {
            self.accounts[player].add(self.game, span, score, score)?;
            let (action, total) = (Action::Left(out.tiles.clone()), self.accounts[player].total);
            self.turns.push(Turn {
                player,
                span: None,
                action,
                rack: None,
                score,
                total,
                written_score: None,
                written_total: None,
                stands: false,
            });
        }
        Ok(())
    }

    fn player(&mut self, index: usize, only_result: bool) -> Player {
        let (name, account) = (&self.prepared.names[index], &mut self.accounts[index]);
        let mut player = Player {
            name: name.clone(),
            profile: self.game.profiles.get(name).cloned(),
            total: account.total,
            miswritten: None,
        };
        match self.game.result.and_then(|totals| totals.get(index)) {
            Some(written) if only_result => player.total = written.value,
            Some(&written) => {
                let fault = account.check(self.game, name, written);
                player.miswritten = fault.is_some().then_some(written.value);
                self.faults.extend(fault);
            }
            None => {}
        }
        player
    }
}
