//! Going out, and the tiles that are left.

use super::GameInput;
use super::prepared::{PreparedGame, Step};
use crate::ast::Action;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::{Tile, Tiles};
use crate::text::clip;

const NO_TILES: [&str; 6] = ["none", "nothing", "nil", "empty", "zero", "first"];

/// Read ahead of the replay, since `out` and `left` lines depend on each other in either order.
pub struct Ending<'a> {
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    out: Option<&'a Step<'a>>,
    lefts: Vec<&'a Step<'a>>,
    /// Each player's first.
    first_left: Vec<Option<&'a Step<'a>>>,
}

impl<'a> Ending<'a> {
    pub fn new(game: &'a GameInput<'a>, prepared: &'a PreparedGame<'a>) -> Self {
        let out = prepared
            .steps
            .iter()
            .find(|step| matches!(step.turn.action, Action::Out(_)));
        let lefts: Vec<&Step> = prepared
            .steps
            .iter()
            .filter(|step| matches!(step.turn.action, Action::Left(_)))
            .collect();
        let mut first_left = vec![None; prepared.names.len()];
        lefts
            .iter()
            .rev()
            .for_each(|&left| first_left[left.player] = Some(left));
        Self {
            game,
            prepared,
            out,
            lefts,
            first_left,
        }
    }

    /// Refuses a play or a second `out` after somebody has gone out.
    pub fn check_not_over(&self, step: &Step) -> Result<(), Diagnostic> {
        let action = &step.turn.action;
        let Some(out) = self.out.filter(|out| {
            out.line < step.line && (action.is_play() || matches!(action, Action::Out(_)))
        }) else {
            return Ok(());
        };
        let message = format!("the game was over: {} had gone out", self.name(out.player));
        Err(Diagnostic::new(
            Code::AfterTheEnd,
            self.game.at(step.turn.action_span),
            message,
        )
        .also(self.game.at(out.turn.action_span), "the game ended here")
        .help("put `out` after the last play; the other players' tiles go in `left` lines"))
    }

    /// The player whose `left` an `out TILES` implies.
    pub fn implied_left(&self) -> Option<usize> {
        let out = self
            .out
            .filter(|out| self.prepared.names.len() == 2 && !out.tiles.is_empty())?;
        Some(1 - out.player).filter(|&other| self.first_left[other].is_none())
    }

    /// The tiles that an `out` counts.
    pub fn out_tiles(&self, step: &Step, warnings: &mut Vec<Diagnostic>) -> Tiles {
        let others = || self.lefts.iter().filter(|left| left.player != step.player);
        let left: Tiles = others()
            .flat_map(|left| left.tiles.iter().copied())
            .collect();
        let sorted = |tiles: &Tiles| {
            let mut tiles = tiles.clone();
            tiles.sort_unstable();
            tiles
        };
        if step.tiles.is_empty() {
            if left.is_empty() {
                let fault = self.unclear(
                    step,
                    format!(
                        "{} goes out, but no tiles are given to count",
                        self.name(step.player)
                    ),
                );
                warnings.push(fault.help(
                    "write the other players' tiles, as in `out QI`, or give each a `left` line",
                ));
            }
            return left;
        }
        if self.implied_left().is_none() && sorted(&left) != sorted(&step.tiles) {
            let fault = self.unclear(step, "these are not the tiles of the `left` lines".into());
            let fault = others().take(4).fold(fault, |fault, left| {
                fault.also(self.game.at(left.turn.action_span), "left here")
            });
            warnings.push(fault.help(match left.is_empty() {
                true => "give each other player a line like `Bob: left QI`, so that it is known who loses them",
                false => "make them agree, or write `out` alone to count the `left` lines",
            }));
        }
        step.tiles.clone()
    }

    pub fn gain(&self, tiles: &[Tile]) -> i128 {
        self.value(tiles)
            .saturating_mul(self.game.tables.rules.gain.into())
    }

    /// What a player loses for these tiles, as a negative number.
    pub fn loss(&self, tiles: &[Tile]) -> i128 {
        let factor = if self.out.is_some() {
            self.game.tables.rules.lose
        } else {
            1
        };
        self.value(tiles).saturating_mul((-factor).into())
    }

    fn value(&self, tiles: &[Tile]) -> i128 {
        tiles
            .iter()
            .map(|tile| i128::from(tile.value(&self.game.tables.letters)))
            .sum()
    }

    /// `Q 10 + I 1 = 11`, and what the table makes of it.
    pub fn arithmetic(&self, tiles: &[Tile], score: i64) -> String {
        let letters = &self.game.tables.letters;
        let terms: Vec<String> = tiles
            .iter()
            .take(24)
            .map(|tile| format!("{} {}", tile.text(letters), tile.value(letters)))
            .collect();
        format!(
            "{} = {}, which `{}` counts as {score:+}",
            terms.join(" + "),
            self.value(tiles),
            self.game.tables.rules.origin.name
        )
    }

    /// `left none` spells four tiles, which is seldom what it means.
    pub fn check_spelling(&self, step: &Step) -> Option<Diagnostic> {
        let (Action::Left(tiles) | Action::Out(Some(tiles))) = &step.turn.action else {
            return None;
        };
        let text = self.game.source.slice(tiles.span);
        let is_word = NO_TILES.iter().any(|word| word.eq_ignore_ascii_case(text));
        (is_word && text.contains(char::is_lowercase)).then(|| {
            let tiles = text.to_uppercase();
            self.unclear(step, format!("`{text}` is counted as the tiles {tiles}")).help(format!(
                "a player with no tiles left goes `out`; if these are the tiles, write `{tiles}`"
            ))
        })
    }

    pub fn check_left(&self, step: &Step, previous: Option<&Step>) -> Option<Diagnostic> {
        let name = self.name(step.player);
        let first = self.first_left[step.player].filter(|left| left.line < step.line);
        if let Some(other) = first.or(self.out.filter(|out| out.player == step.player)) {
            let fault = self.unclear(step, format!("{name} has a second line in the ending"));
            return Some(
                fault
                    .also(self.game.at(other.turn.action_span), "the other")
                    .help("give each player one `out` or one `left`"),
            );
        }
        let play = previous.filter(|previous| previous.turn.action.is_play())?;
        let accounted = self.out.is_some_and(|out| out.player == play.player)
            || self.first_left[play.player].is_some()
            || self.implied_left() == Some(play.player);
        let player = self.name(play.player);
        (!accounted).then(|| {
            self.unclear(
                step,
                format!("{name} has tiles left, but did {player} go out?"),
            )
            .also(self.game.at(play.turn.action_span), "the last play")
            .help(format!(
                "if so, add `{player}: out`; if not, give {player} a `left` line too"
            ))
        })
    }

    fn unclear(&self, step: &Step, message: String) -> Diagnostic {
        Diagnostic::new(
            Code::UnclearEnding,
            self.game.at(step.turn.action_span),
            message,
        )
    }

    fn name(&self, player: usize) -> String {
        clip(&self.prepared.names[player])
    }
}
