//! A Scrabble game on a page, and the words that its picture shares.
//!
//! The markup shows the end of the game. `page.js` steps through it by hiding what came later.

use maud::{Markup, html};

use super::lettering::Packing;
use super::{board, chart, shown, verdict};
use crate::rules::multipliers::MultiplierGrid;
use crate::scorecard::scrabble::{Action, Turn};
use crate::scorecard::{Scorecard, ScrabbleCard};
use crate::stats::scrabble::taken_back;

/// The empty boards of a page, each drawn once.
#[derive(Default)]
pub struct Layouts<'a>(Vec<&'a MultiplierGrid>);

impl<'a> Layouts<'a> {
    fn id(&mut self, layout: &'a MultiplierGrid) -> usize {
        self.0
            .iter()
            .position(|known| *known == layout)
            .unwrap_or_else(|| {
                self.0.push(layout);
                self.0.len() - 1
            })
    }

    pub fn definitions(&self) -> Markup {
        html! {
            svg.definitions aria-hidden="true" { defs {
                @for (id, layout) in self.0.iter().enumerate() {
                    g id={ "board-" (id) } { (board::squares(layout, Packing::Together)) }
                }
            } }
        }
    }
}

pub fn section<'a>(card: &Scorecard, game: &'a ScrabbleCard, layouts: &mut Layouts<'a>) -> Markup {
    let taken_back = taken_back(game);
    html! {
        @if let Some(result) = result(game) { p.verdict { (result) } }
        div.scrabble.paper[game.layout.is_none()] {
            ul.players {
                @for player in &game.players {
                    @let full = player.full_name();
                    li {
                        span { (shown(&player.name)) }
                        @if let Some(full) = full.filter(|full| *full != player.name) {
                            small { (shown(full)) }
                        }
                        b { (player.total) }
                        @if let Some(written) = player.miswritten { (struck(&written.to_string())) }
                    }
                }
            }
            @if let Some(layout) = &game.layout {
                @let (width, height) = board::extent(layout.size());
                svg.board role="img" aria-label="The board" style={ "--width:" (width) }
                    viewBox={ "0 0 " (width) " " (height) } {
                    use href={ "#board-" (layouts.id(layout)) } {}
                    @for (index, (turn, until)) in game.turns.iter().zip(&taken_back).enumerate() {
                        @if let Action::Play(play) = &turn.action {
                            g.off[until.is_some()] data-turn=(index + 1)
                                data-until=[until.map(|until| until + 1)] {
                                (board::tiles(play, &game.tables.letters, Packing::Together))
                            }
                        }
                    }
                }
            }
            (chart::lead(game))
            @if !game.turns.is_empty() {
                div.turns { table {
                    thead { tr { th { "#" } th { "Player" } th { "Turn" } th { "Score" } th { "Total" } } }
                    tbody {
                        @for (index, (turn, until)) in game.turns.iter().zip(&taken_back).enumerate() {
                            (row(card, game, index + 1, turn, until.is_some()))
                        }
                    }
                } }
            }
        }
    }
}

fn struck(written: &str) -> Markup {
    html! { small.wrong title="As it was written" { del { (written) } } }
}

fn row(card: &Scorecard, game: &ScrabbleCard, number: usize, turn: &Turn, undone: bool) -> Markup {
    let arithmetic = game.arithmetic(turn).join("\n");
    let notes = turn
        .span
        .iter()
        .flat_map(|&span| card.about.notes_after(Some(span)));
    html! {
        tr.undone[undone] data-player=(turn.player) data-rack=[turn.rack.as_ref().map(|rack| shown(&game.spell(rack)).into_owned())] {
            td { (number) }
            td { (shown(&game.players[turn.player].name)) }
            td {
                (shown(&game.describe(turn)))
                @if let Some(remark) = remark(turn) { " " em { (remark) } }
                @if !arithmetic.is_empty() {
                    pre { (arithmetic.lines().map(shown).collect::<Vec<_>>().join("\n")) }
                }
                @for note in notes { p.note { (shown(note)) } }
            }
            td {
                (format!("{:+}", turn.score))
                @if let Some(written) = wrong_score(turn) { (struck(&written)) }
            }
            td {
                (turn.total)
                @if let Some(written) = wrong_total(turn) { (struck(&written)) }
            }
        }
    }
}

pub fn remark(turn: &Turn) -> Option<String> {
    let Action::Play(play) = &turn.action else {
        return None;
    };
    let why = if turn.stands { "stands" } else { "as written" };
    let stands = (play.score != turn.score).then(|| format!("{why}; worth {}", play.score));
    let parts: Vec<String> = play
        .bingo
        .map(|_| "bingo".into())
        .into_iter()
        .chain(stands)
        .collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// A wrong score that is allowed to stand is the turn's score, and has a [`remark`] instead.
pub fn wrong_score(turn: &Turn) -> Option<String> {
    turn.miswritten_score()
        .map(|written| format!("{written:+}"))
}

pub fn wrong_total(turn: &Turn) -> Option<String> {
    turn.written_total
        .filter(|written| written.wrong)
        .map(|written| written.value.to_string())
}

pub fn result(game: &ScrabbleCard) -> Option<String> {
    let winners: Vec<_> = game
        .winners()
        .into_iter()
        .map(|index| &game.players[index])
        .collect();
    let names: Vec<&str> = winners.iter().map(|winner| winner.name.as_str()).collect();
    verdict(&names, winners.first()?.total)
}
