//! Holds the tiles that the players are said to have against the tiles that are not yet laid.
//!
//! A rack, an exchange, an `out` or a `left` cannot have a Z once the only Z is on the board. A
//! tile often stays on a rack for many turns, so each kind is reported once for a game's racks, and
//! the ending is reported once.

use super::Replay;
use crate::ast;
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::scrabble::prepared::Step;
use crate::interpret::scrabble::{GameInput, rack, supply};
use crate::scorecard::scrabble::{Action, Play, Tile, TileCounts, Tiles};
use crate::source::Span;
use crate::text::counted;

/// What has been reported of the tiles that the players hold.
#[derive(Default)]
pub struct Reported {
    /// One tile of each kind that there has been too many of.
    kinds: Tiles,
    ending: bool,
}

/// A kind of tile of which the players hold more than the board leaves them.
struct Shortage {
    tile: Tile,
    held: usize,
    on_board: usize,
    in_set: usize,
}

impl Replay<'_, '_> {
    /// Holds the step's rack against its `action`, which has already been counted in the supply,
    /// and against the set.
    pub(super) fn check_rack(&mut self, step: &Step, action: &Action) {
        let play = match action {
            Action::Play(play) => Some(play),
            _ => None,
        };
        if let (Some(rack), Some(play)) = (&step.rack, play)
            && self.fits_play_and_set(rack, play)
        {
            return;
        }
        self.faults.extend(rack::check(self.game, step, play));
        self.check_rack_against_set(step, action);
    }

    /// Whether a rack is not too large, has the tiles of its play, and keeps only tiles that the
    /// board leaves. Nearly all do, and one count tells that sooner than a search for each fault.
    fn fits_play_and_set(&self, rack: &[Tile], play: &Play) -> bool {
        let tables = &self.game.tables;
        let mut kept = TileCounts::from(rack);
        let is_left_in_set = |tile: Tile, count: usize| {
            let in_set = tile.count_in_set(&tables.letters);
            in_set.is_none_or(|in_set| count + self.supply.on_board().of(tile) <= in_set)
        };
        tables.rules.rack.is_none_or(|size| rack.len() <= size)
            && play.laid.iter().all(|&(_, tile)| kept.remove(tile))
            && rack.iter().all(|&tile| is_left_in_set(tile, kept.of(tile)))
    }

    /// Warns of a rack, or of an exchange with no rack, that has a tile too many.
    fn check_rack_against_set(&mut self, step: &Step, action: &Action) {
        let (tiles, span) = match (&step.rack, &step.turn.rack, action) {
            (Some(rack), Some(written), _) => (rack, written.span),
            (_, _, Action::Exchange { tiles, .. }) => (tiles, step.turn.action_span),
            _ => return,
        };
        let is_news = |shortage: &Shortage| {
            // A tile too many on the board itself is reported at the play that lays it.
            let is_overused = self.supply.on_board().of(shortage.tile) > shortage.in_set;
            !is_overused && !self.reported.kinds.contains(&shortage.tile)
        };
        let shortages = self.shortages(tiles, self.play_since_rack(step, action));
        if let Some(shortage) = shortages.into_iter().find(is_news) {
            self.report(span, &shortage, "this rack has");
        }
    }

    /// The play whose tiles may have been on the step's rack, although they are on the board.
    /// Programs write the rack of a challenge either as it was before the play or as it is after.
    fn play_since_rack<'s>(&'s self, step: &Step, action: &'s Action) -> Option<&'s Play> {
        let mut action = action;
        if !step.turn.action.is_move() {
            let last_move = &self.turns[self.last_move?];
            if last_move.player == step.player {
                action = &last_move.action;
            }
        }
        match action {
            Action::Play(play) => Some(play),
            _ => None,
        }
    }

    /// Warns of an `out` or a `left` that counts a tile too many.
    pub(super) fn check_ending_against_set(&mut self, step: &Step) {
        if let Some(fault) = supply::check_held(self.game, step) {
            self.faults.push(fault);
            self.reported.ending = true;
        }
        if self.reported.ending {
            return;
        }
        let tiles = match step.turn.action {
            ast::Action::Left(_) => self.ending.left_so_far(step),
            _ => step.tiles.clone(),
        };
        if let Some(shortage) = self.shortages(&tiles, None).first() {
            self.reported.ending = true;
            self.report(step.turn.action_span, shortage, "the ending counts");
        }
    }

    /// Each kind of tile that `held` has too many of. The tiles of `later_play` are taken to be
    /// off the board. A game that does not draw to a rack may use any tiles.
    fn shortages(&self, held: &[Tile], later_play: Option<&Play>) -> Vec<Shortage> {
        let mut shortages: Vec<Shortage> = Vec::new();
        if self.game.tables.rules.rack.is_none() {
            return shortages;
        }
        let counts = TileCounts::from(held);
        for &tile in held {
            let Some(in_set) = tile.count_in_set(&self.game.tables.letters) else {
                continue;
            };
            let held = counts.of(tile);
            let mut on_board = self.supply.on_board().of(tile);
            if let Some(play) = later_play {
                let laid = play.laid.iter().filter(|(_, laid)| laid.unplayed() == tile);
                on_board = on_board.saturating_sub(laid.count());
            }
            if held + on_board > in_set && shortages.iter().all(|known| known.tile != tile) {
                shortages.push(Shortage {
                    tile,
                    held,
                    on_board,
                    in_set,
                });
            }
        }
        shortages
    }

    fn report(&mut self, span: Span, shortage: &Shortage, opening: &str) {
        self.reported.kinds.push(shortage.tile);
        self.faults.push(shortage.fault(self.game, span, opening));
    }
}

impl Shortage {
    /// The warning, whose message starts with the words of `opening`.
    fn fault(&self, game: &GameInput, span: Span, opening: &str) -> Diagnostic {
        let letters = &game.tables.letters;
        let name = match self.tile {
            Tile::Real(_) => format!("{} tile", self.tile.text(letters)),
            Tile::Blank(_) => "blank".to_owned(),
        };
        let mut message = format!(
            "{opening} {}, but `{}` has {}",
            counted(self.held, &name),
            letters.origin.name,
            self.in_set
        );
        let mut help = "correct the tiles; off the board, a blank is written `?`".to_owned();
        if self.on_board > 0 {
            message += &format!(", with {} on the board", self.on_board);
            help = match self.tile {
                Tile::Real(_) => format!(
                    "correct the tiles; or if a blank was played as {}, write that one in lower case",
                    self.tile.text(letters)
                ),
                Tile::Blank(_) => {
                    "correct the tiles, or look for a play in which lower case is no blank".into()
                }
            };
        }
        Diagnostic::new(Code::TileOverused, game.at(span), message).help(help)
    }
}
