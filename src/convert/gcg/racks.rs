//! Works out a rack for each turn, since other programs need one on every event.
//!
//! A rack holds only tiles that the game shows the player to have had. They mostly show in later
//! turns, so the game is gone through from its end: a player who passes and then plays JAUNT held
//! JAUNT at the pass. Once the bag is empty, a player holds all that they will still play.

use super::bag::Bag;
use crate::scorecard::ScrabbleCard;
use crate::scorecard::scrabble::{Action, Tile, Tiles, Turn};

/// The rack to write for each turn, which is empty if none of its tiles is known.
pub fn for_each_turn(game: &ScrabbleCard, bag: &Bag) -> Vec<Tiles> {
    let rack_size = game.tables.rules.rack.unwrap_or(usize::MAX);
    let mut racks = vec![Tiles::new(); game.turns.len()];
    // What each player is known to hold after the turn in hand.
    let mut held = last_tiles(game, bag);
    let mut withdrawal: Option<Withdrawal> = None;
    for (index, turn) in game.turns.iter().enumerate().rev() {
        let held = &mut held[turn.player];
        let mut kept = Tiles::new();
        if bag.is_empty_before(index) && held.len() <= rack_size {
            kept.clone_from(held);
        }
        racks[index] = match (&turn.action, &turn.rack) {
            (Action::Out(_), _) => Tiles::new(),
            (Action::Left(tiles), _) => tiles.clone(),
            (Action::Withdrawn(play), _) => {
                withdrawal = Some(Withdrawal { play: *play, turn });
                continue;
            }
            (_, Some(rack)) => rack.clone(),
            (Action::Play(play), None) => {
                let laid = as_rack(play.laid.iter().map(|&(_, tile)| tile));
                let withdrawal = withdrawal.take().filter(|found| found.play == index);
                let known = match withdrawal {
                    Some(withdrawal) => withdrawal.rack_of_play(&laid, &kept),
                    None => as_rack(laid.iter().chain(&kept).copied()),
                };
                // A record with more late plays than a rack could hold says nothing sure of them.
                if known.len() > rack_size { laid } else { known }
            }
            (Action::Exchange { tiles, .. }, None) => as_rack(tiles.iter().copied()),
            (Action::Pass | Action::Points(_) | Action::Unplaced(_), None) => held.clone(),
        };
        if !matches!(turn.action, Action::Points(_) | Action::Out(_)) {
            held.clone_from(&racks[index]);
        }
    }
    fill_from_earlier_turns(game, &mut racks);
    racks
}

/// A `withdrawn` turn, with the index of the play that it takes back.
struct Withdrawal<'a> {
    play: usize,
    turn: &'a Turn,
}

impl Withdrawal<'_> {
    /// The rack of the play. Its tiles go back to it, so they may be among those `kept` for later.
    fn rack_of_play(&self, laid: &Tiles, kept: &Tiles) -> Tiles {
        let mut others = self.turn.rack.as_ref().unwrap_or(kept).clone();
        for tile in laid {
            if let Some(position) = others.iter().position(|other| other == tile) {
                others.remove(position);
            }
        }
        as_rack(laid.iter().chain(&others).copied())
    }
}

/// The tiles in alphabetical order, with blanks last and standing for no letter.
fn as_rack(tiles: impl Iterator<Item = Tile>) -> Tiles {
    let mut rack: Tiles = tiles.map(Tile::unplayed).collect();
    rack.sort();
    rack
}

/// The tiles that each player is known to hold when the game ends.
fn last_tiles(game: &ScrabbleCard, bag: &Bag) -> Vec<Tiles> {
    let mut held = vec![Tiles::new(); game.players.len()];
    let has_one_opponent = game.players.len() == 2;
    if has_one_opponent && let Some(player) = bag.went_out {
        let mut unseen = game.unseen_after(game.turns.len()).unwrap_or_default();
        // A blank that seems unplayed may be on the board, written as a capital.
        unseen.retain(|tile| !tile.is_blank());
        held[1 - player] = unseen;
    }
    for turn in &game.turns {
        match &turn.action {
            Action::Out(tiles) if has_one_opponent => held[1 - turn.player] = tiles.clone(),
            Action::Left(tiles) => held[turn.player] = tiles.clone(),
            _ => {}
        }
    }
    held
}

/// Gives a withdrawal the rack of its play, and a turn with no rack the tiles that its player kept
/// at their last pass or withdrawal.
fn fill_from_earlier_turns(game: &ScrabbleCard, racks: &mut [Tiles]) {
    let mut kept = vec![Tiles::new(); game.players.len()];
    for (index, turn) in game.turns.iter().enumerate() {
        let kept = &mut kept[turn.player];
        match &turn.action {
            Action::Withdrawn(play) => racks[index] = racks[*play].clone(),
            Action::Pass | Action::Points(_) if racks[index].is_empty() => {
                racks[index].clone_from(kept);
            }
            _ => {}
        }
        match &turn.action {
            Action::Withdrawn(_) | Action::Pass => kept.clone_from(&racks[index]),
            Action::Points(_) => {}
            _ => kept.clear(),
        }
    }
}
