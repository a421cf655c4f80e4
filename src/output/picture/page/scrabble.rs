//! A Scrabble game on a page: the players' totals, the board, a chart of the lead, and the turns.
//!
//! The markup shows the end of the game. `stepper.js` steps through it by hiding what came later,
//! for which it reads the `data-` attributes that are written here. They count turns from 1.

use maud::{Markup, html};

use super::best::BestPlays;
use super::faults::Spot;
use super::{NumberedGame, chart};
use crate::grid::Notation;
use crate::output::picture::captions::{harmless, reckoning, scrabble as captions};
use crate::output::picture::drawing::board;
use crate::output::picture::drawing::geometry::Extent;
use crate::output::picture::drawing::lettering::Packing;
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Player};
use crate::stats::scrabble::taken_back;

/// All that the drawing of a board with no tiles depends on.
#[derive(PartialEq)]
struct EmptyBoard<'a> {
    layout: &'a MultiplierGrid,
    notation: Notation,
}

/// The different empty boards of a page. Each is drawn once, and the games refer to it.
#[derive(Default)]
pub struct EmptyBoards<'a> {
    boards: Vec<EmptyBoard<'a>>,
}

impl<'a> EmptyBoards<'a> {
    /// The number of the board with this layout and notation, which is added if it is new.
    fn number_of(&mut self, layout: &'a MultiplierGrid, notation: Notation) -> usize {
        let board = EmptyBoard { layout, notation };
        if let Some(number) = self.boards.iter().position(|known| *known == board) {
            return number;
        }
        self.boards.push(board);
        self.boards.len() - 1
    }

    /// A hidden drawing that defines all the boards.
    pub fn definitions(&self) -> Markup {
        html! {
            svg.definitions aria-hidden="true" {
                defs {
                    @for (number, empty) in self.boards.iter().enumerate() {
                        g id={ "board-" (number) } {
                            (board::squares(empty.layout, empty.notation, Packing::Together))
                        }
                    }
                }
            }
        }
    }
}

/// The whole game. Its empty board is added to `boards`.
pub fn draw<'a>(
    numbered: &NumberedGame,
    game: &'a ScrabbleCard,
    boards: &mut EmptyBoards<'a>,
) -> Markup {
    let best = BestPlays::new(game, &numbered.review);
    html! {
        div.scrabble.paper[game.layout.is_none()] {
            ul.players {
                @for (index, player) in game.players.iter().enumerate() {
                    (draw_player(player, &best.sum(index)))
                }
            }
            @if let Some(layout) = &game.layout {
                (draw_board(game, &best, layout, boards.number_of(layout, game.notation)))
            }
            (chart::lead(game))
            @if !game.turns.is_empty() { (draw_turns(numbered, game, &best)) }
        }
    }
}

fn draw_player(player: &Player, missed: &Markup) -> Markup {
    let full_name = player.full_name().filter(|full| *full != player.name);
    html! {
        li {
            span { (harmless(&player.name)) }
            @if let Some(full_name) = full_name { small { (harmless(full_name)) } }
            b { (player.total) }
            @if let Some(written) = player.miswritten { (struck_out(&written.to_string())) }
            (missed)
        }
    }
}

/// The board with a group of tiles for every play. That of a withdrawn play is there but hidden.
fn draw_board(
    game: &ScrabbleCard,
    best: &BestPlays,
    layout: &MultiplierGrid,
    board_number: usize,
) -> Markup {
    let Extent { width, height } = board::extent(layout.size());
    let withdrawals = taken_back(game);
    html! {
        svg.board role="img" aria-label="The board" style={ "--width:" (width) }
            viewBox={ "0 0 " (width) " " (height) } {
            use href={ "#board-" (board_number) } {}
            @for (index, turn) in game.turns.iter().enumerate() {
                @if let Action::Play(play) = &turn.action {
                    @let withdrawn_in = withdrawals[index].map(|withdrawal| withdrawal + 1);
                    g.off[withdrawn_in.is_some()] data-turn=(index + 1) data-until=[withdrawn_in] {
                        (board::tiles(play, &game.tables.letters, Packing::Together))
                    }
                }
            }
            (best.ghosts(game, layout))
        }
    }
}

fn draw_turns(numbered: &NumberedGame, game: &ScrabbleCard, best: &BestPlays) -> Markup {
    html! {
        div.turns {
            table {
                thead {
                    tr { th { "#" } th { "Player" } th { "Turn" } th { "Score" } th { "Total" } }
                }
                tbody {
                    @for (index, withdrawal) in taken_back(game).iter().enumerate() {
                        (draw_turn(numbered, game, best, index, withdrawal.is_some()))
                    }
                }
            }
        }
    }
}

/// The row of the turn with this index.
fn draw_turn(
    numbered: &NumberedGame,
    game: &ScrabbleCard,
    best: &BestPlays,
    index: usize,
    is_withdrawn: bool,
) -> Markup {
    let turn = &game.turns[index];
    let rack = turn.rack.as_ref().map(|rack| game.spell(rack));
    let arithmetic = reckoning::arithmetic(game, turn);
    let arithmetic: Vec<_> = arithmetic.iter().map(|line| harmless(line)).collect();
    html! {
        tr.undone[is_withdrawn] id=(Spot::Turn(index).anchor(numbered)) data-player=(turn.player)
            data-rack=[rack.as_deref().map(harmless)] {
            td { (index + 1) }
            td { (harmless(&game.players[turn.player].name)) }
            td {
                (harmless(&game.describe(turn)))
                @if let Some(remark) = captions::remark(turn) { " " em { (remark) } }
                @if let Some(sentence) = reckoning::sentence(game, index) { p.why { (harmless(&sentence)) } }
                @if !arithmetic.is_empty() { pre { (arithmetic.join("\n")) } }
                (best.caption(index))
                @if let Some(span) = turn.span {
                    @for note in numbered.card.about.notes_after(Some(span)) { p.note { (harmless(note)) } }
                }
            }
            td {
                (format!("{:+}", turn.score))
                @if let Some(written) = captions::wrong_score(turn) { (struck_out(&written)) }
            }
            td {
                (turn.total)
                @if let Some(written) = captions::wrong_total(turn) { (struck_out(&written)) }
            }
        }
    }
}

/// A figure that was written wrong, to stand beside the right one.
fn struck_out(written: &str) -> Markup {
    html! { small.wrong title="As it was written" { del { (written) } } }
}

/// The buttons that step through a game. The script gives a copy to each game, so a page whose
/// script does not run has no dead buttons.
pub fn stepper() -> Markup {
    html! {
        div.stepper {
            div.buttons {
                (step_button("first", "Empty board", "M5 4v12M15 4l-6 6 6 6"))
                (step_button("back", "Previous turn", "M13 4l-6 6 6 6"))
                (step_button("next", "Next turn", "M7 4l6 6-6 6"))
                (step_button("last", "Last turn", "M15 4v12M5 4l6 6-6 6"))
                button.switch type="button" title="Show each turn's best play on the board" { "Best" }
                span.count {}
            }
            div.now aria-live="polite" {}
        }
    }
}

fn step_button(step: &str, label: &str, icon_path: &str) -> Markup {
    html! {
        button type="button" data-step=(step) aria-label=(label) title=(label) {
            svg viewBox="0 0 20 20" { path d=(icon_path) {} }
        }
    }
}
