//! The end of a game: who goes `out`, and which tiles the others have `left`.
//!
//! The player who goes out gains the value of the tiles that are left, and those who hold them
//! lose it, each by a factor from the rule table. The tiles may be written on the `out` line, on
//! the `left` lines or on both, and those lines may stand in either order. So they are all found
//! before the replay starts. If they are written nowhere, they may still follow from the board.

use super::GameInput;
use super::prepared::{PreparedGame, Step};
use super::supply::Supply;
use crate::ast::Action;
use crate::diagnostic::{Code, Diagnostic};
use crate::scorecard::scrabble::{Tile, Tiles, face_value, spell_each, tile_sum};
use crate::text::clip;

/// Words that people write after `left` or `out` without meaning them as tiles.
const WORDS_MISTAKEN_FOR_TILES: [&str; 6] = ["none", "nothing", "nil", "empty", "zero", "first"];
/// How many `left` lines one diagnostic points at.
const MOST_LEFT_LINES_SHOWN: usize = 4;

/// The `out` and `left` lines of one game.
pub struct Ending<'a> {
    game: &'a GameInput<'a>,
    prepared: &'a PreparedGame<'a>,
    /// The first `out` line.
    out: Option<&'a Step<'a>>,
    /// Every `left` line, in order.
    lefts: Vec<&'a Step<'a>>,
    /// The first `left` line of each player, by the player's index.
    first_left: Vec<Option<&'a Step<'a>>>,
    /// The opponent's last tiles, if no line gives them and they follow from the board.
    worked_out: Tiles,
}

impl<'a> Ending<'a> {
    pub fn new(game: &'a GameInput<'a>, prepared: &'a PreparedGame<'a>) -> Self {
        let mut out = None;
        let mut lefts = Vec::new();
        let mut first_left = vec![None; prepared.names.len()];
        for step in &prepared.steps {
            match step.turn.action {
                Action::Out(_) if out.is_none() => out = Some(step),
                Action::Left(_) => {
                    lefts.push(step);
                    first_left[step.player].get_or_insert(step);
                }
                _ => {}
            }
        }
        Self {
            game,
            prepared,
            out,
            lefts,
            first_left,
            worked_out: Tiles::new(),
        }
    }

    /// Whether the game has an `out` or a `left` line.
    pub fn is_written(&self) -> bool {
        self.out.is_some() || !self.lefts.is_empty()
    }

    /// Refuses a play or a second `out` after somebody has gone out.
    pub fn check_not_over(&self, step: &Step) -> Result<(), Diagnostic> {
        let Some(out) = self.out else {
            return Ok(());
        };
        let action = &step.turn.action;
        let needs_tiles = action.is_play() || matches!(action, Action::Out(_));
        if step.line <= out.line || !needs_tiles {
            return Ok(());
        }
        let message = format!("the game was over: {} had gone out", self.name(out.player));
        let location = self.game.at(step.turn.action_span);
        Err(Diagnostic::new(Code::AfterTheEnd, location, message)
            .also(self.game.at(out.turn.action_span), "the game ended here")
            .help("put `out` after the last play; the other players' tiles go in `left` lines"))
    }

    /// The player who holds the tiles of an `out QI` without having a `left` line. That is only
    /// known in a game of two, where it can be nobody but the opponent.
    pub fn implied_left(&self) -> Option<usize> {
        let out = self.out?;
        if self.prepared.names.len() != 2 || self.tiles_named_by(out).is_empty() {
            return None;
        }
        let opponent = 1 - out.player;
        self.first_left[opponent].is_none().then_some(opponent)
    }

    /// Finds the tiles of an `out` that no line gives. Once the bag is empty in a game of two, the
    /// opponent holds every tile that is not on the board. The warning says if the board gives
    /// reason to doubt them.
    pub fn work_out_last_tiles(&mut self, out: &Step, supply: &Supply) -> Option<Diagnostic> {
        let is_given = !out.tiles.is_empty() || self.lefts_of_others(out.player).next().is_some();
        if is_given || self.prepared.names.len() != 2 {
            return None;
        }
        if supply.unplayed(self.game)? > self.game.tables.rules.rack? {
            return None;
        }
        let letters = &self.game.tables.letters;
        self.worked_out = supply.on_board().rest_of_set(letters)?;
        if !self.is_worked_out() {
            return None;
        }
        let doubt = supply.doubt(self.game)?;
        let tiles = clip(&spell_each(&self.worked_out, letters).concat());
        let opponent = self.name(1 - out.player);
        let message = format!("the board leaves {opponent} with {tiles}, but {doubt}");
        let help = format!(
            "write each blank that was played in lower case, or give the tiles, as in `out {tiles}`"
        );
        Some(self.unclear(out, message).help(help))
    }

    /// Whether the last tiles come from the board, and not from any line.
    pub fn is_worked_out(&self) -> bool {
        !self.worked_out.is_empty()
    }

    /// The tiles that an `out` stands for by itself: those on its line, or those worked out.
    pub fn tiles_named_by<'s>(&'s self, out: &'s Step) -> &'s Tiles {
        if self.is_worked_out() {
            &self.worked_out
        } else {
            &out.tiles
        }
    }

    /// The tiles of a `left` line, with those that the other players have left above it.
    pub fn left_so_far(&self, left: &Step) -> Tiles {
        let mut tiles = left.tiles.clone();
        for other in self.first_left.iter().flatten() {
            if other.player != left.player && other.line < left.line {
                tiles.extend_from_slice(&other.tiles);
            }
        }
        tiles
    }

    /// The tiles that an `out` counts: its own, or else those of the `left` lines.
    pub fn out_tiles(&self, out: &Step, warnings: &mut Vec<Diagnostic>) -> Tiles {
        if self.is_worked_out() {
            return self.worked_out.clone();
        }
        let mut left = Tiles::new();
        for line in self.lefts_of_others(out.player) {
            left.extend_from_slice(&line.tiles);
        }
        if out.tiles.is_empty() {
            if left.is_empty() {
                warnings.push(self.no_tiles_to_count(out));
            }
            return left;
        }
        if self.implied_left().is_none() && sorted(&left) != sorted(&out.tiles) {
            warnings.push(if left.is_empty() {
                self.nobody_holds_tiles(out)
            } else {
                self.tiles_disagree(out)
            });
        }
        out.tiles.clone()
    }

    fn lefts_of_others(&self, player: usize) -> impl Iterator<Item = &&'a Step<'a>> {
        self.lefts.iter().filter(move |left| left.player != player)
    }

    fn no_tiles_to_count(&self, out: &Step) -> Diagnostic {
        let name = self.name(out.player);
        let message = format!("{name} goes out, but no tiles are given to count");
        self.unclear(out, message)
            .help("write the other players' tiles, as in `out QI`, or give each a `left` line")
    }

    fn nobody_holds_tiles(&self, out: &Step) -> Diagnostic {
        let message = "no `left` line says who holds these tiles";
        let help =
            "give each other player a line like `Bob: left QI`, so that it is known who loses them";
        self.unclear(out, message.into()).help(help)
    }

    fn tiles_disagree(&self, out: &Step) -> Diagnostic {
        let mut fault = self.unclear(out, "these are not the tiles of the `left` lines".into());
        for line in self.lefts_of_others(out.player).take(MOST_LEFT_LINES_SHOWN) {
            fault = fault.also(self.game.at(line.turn.action_span), "left here");
        }
        fault.help("make them agree, or write `out` alone to count the `left` lines")
    }

    /// What the player who goes out gains for the tiles that the others hold.
    pub fn gain(&self, tiles: &[Tile]) -> i128 {
        let factor = self.game.tables.rules.gain;
        self.face_value(tiles).saturating_mul(factor.into())
    }

    /// What a player loses for holding these tiles, as a negative number. The table has one factor
    /// for when somebody goes out, and another for when nobody does.
    pub fn loss(&self, tiles: &[Tile]) -> i128 {
        let factor = match self.out {
            Some(_) => self.game.tables.rules.lose,
            None => self.game.tables.rules.stuck,
        };
        self.face_value(tiles).saturating_mul((-factor).into())
    }

    fn face_value(&self, tiles: &[Tile]) -> i128 {
        face_value(tiles, &self.game.tables.letters)
    }

    /// Shows how tiles come to a score, as in ``Q 10 + I 1 = 11, which `home` counts as -11``.
    pub fn arithmetic(&self, tiles: &[Tile], score: i64) -> String {
        format!(
            "{}, which `{}` counts as {score:+}",
            tile_sum(tiles, &self.game.tables.letters),
            self.game.tables.rules.origin.name
        )
    }

    /// Warns of a line such as `left none`, which counts the four tiles N, O, N and E.
    pub fn check_spelling(&self, step: &Step) -> Option<Diagnostic> {
        let (Action::Left(tiles) | Action::Out(Some(tiles))) = &step.turn.action else {
            return None;
        };
        let text = self.game.source.slice(tiles.span);
        let is_word = WORDS_MISTAKEN_FOR_TILES
            .iter()
            .any(|word| word.eq_ignore_ascii_case(text));
        if !is_word || !text.contains(char::is_lowercase) {
            return None;
        }
        let tiles = text.to_uppercase();
        let message = format!("`{text}` is counted as the tiles {tiles}");
        let help = format!(
            "a player with no tiles left goes `out`; if these are the tiles, write `{tiles}`"
        );
        Some(self.unclear(step, message).help(help))
    }

    /// Warns of a `left` line that does not fit the rest of the ending. `previous` is the step
    /// just above it.
    pub fn check_left(&self, left: &Step, previous: Option<&Step>) -> Option<Diagnostic> {
        if let Some(fault) = self.check_only_line(left) {
            return Some(fault);
        }
        self.check_last_play(left, previous?)
    }

    /// A player has either one `out` line or one `left` line.
    fn check_only_line(&self, left: &Step) -> Option<Diagnostic> {
        let earlier_left = self.first_left[left.player].filter(|first| first.line < left.line);
        let own_out = self.out.filter(|out| out.player == left.player);
        let other = earlier_left.or(own_out)?;
        let message = format!("{} has a second line in the ending", self.name(left.player));
        let fault = self
            .unclear(left, message)
            .also(self.game.at(other.turn.action_span), "the other")
            .help("give each player one `out` or one `left`");
        Some(fault)
    }

    /// When a `left` follows a play whose player has no line in the ending, an `out` has probably
    /// been forgotten.
    fn check_last_play(&self, left: &Step, previous: &Step) -> Option<Diagnostic> {
        if !previous.turn.action.is_play() || self.includes(previous.player) {
            return None;
        }
        let holder = self.name(left.player);
        let player = self.name(previous.player);
        let message = format!("{holder} has tiles left, but did {player} go out?");
        let help = format!("if so, add `{player}: out`; if not, give {player} a `left` line too");
        let fault = self
            .unclear(left, message)
            .also(self.game.at(previous.turn.action_span), "the last play")
            .help(help);
        Some(fault)
    }

    /// Whether the ending says that this player went out, or what they had left.
    fn includes(&self, player: usize) -> bool {
        self.out.is_some_and(|out| out.player == player)
            || self.first_left[player].is_some()
            || self.implied_left() == Some(player)
    }

    fn unclear(&self, step: &Step, message: String) -> Diagnostic {
        let location = self.game.at(step.turn.action_span);
        Diagnostic::new(Code::UnclearEnding, location, message)
    }

    fn name(&self, player: usize) -> String {
        clip(&self.prepared.names[player])
    }
}

fn sorted(tiles: &Tiles) -> Tiles {
    let mut tiles = tiles.clone();
    tiles.sort_unstable();
    tiles
}
