//! Makes the sides of one game, each with its line-up for every game of the series.

use hashbrown::{HashMap, HashSet};

use super::seats::{Score, Seat, SeatGame, Sheet};
use crate::season::Standing;
use crate::season::names::{ByName, Name};

/// A team, or the lines of one name.
#[derive(Default)]
pub struct Side<'s> {
    pub is_team: bool,
    /// Whether a match or a bye names it.
    pub has_meeting: bool,
    pub seats: Vec<&'s Seat<'s>>,
    /// For each game of the series, who bowled it, in the order of their places.
    pub line_ups: Vec<Vec<Place<'s>>>,
}

/// One bowler's part in one game of her side.
#[derive(Clone, Copy)]
pub struct Place<'s> {
    pub seat: &'s Seat<'s>,
    pub game: &'s SeatGame<'s>,
    /// Which of the side's seats it is.
    seat_index: usize,
}

impl<'s> Side<'s> {
    pub fn lines(&self) -> impl Iterator<Item = &'s SeatGame<'s>> {
        self.seats.iter().flat_map(|seat| &seat.games)
    }

    /// How many bowled this game of the series.
    pub fn bowlers_in(&self, game: usize) -> usize {
        self.line_ups.get(game).map_or(0, Vec::len)
    }

    /// The line-ups of the games that anyone bowled.
    pub fn games(&self) -> impl Iterator<Item = &[Place<'s>]> {
        let line_ups = self.line_ups.iter().map(Vec::as_slice);
        line_ups.filter(|line_up| !line_up.is_empty())
    }

    /// Adds the lines that count to the side's totals, whatever becomes of its match.
    pub fn add_games_to(&self, standing: &mut Standing) {
        let counted = self.lines().filter(|game| game.counts);
        let sum: Score = counted.map(|game| game.score).sum();
        standing.total += sum.total();
        standing.scratch += sum.scratch;
        let has_result = |line_up: &&[Place]| line_up.iter().any(|place| place.game.counts);
        standing.games += self.games().filter(has_result).count();
    }

    fn make_line_ups(&mut self) {
        for (seat_index, &seat) in self.seats.iter().enumerate() {
            for game in &seat.games {
                if self.line_ups.len() <= game.index {
                    self.line_ups.resize_with(game.index + 1, Vec::new);
                }
                self.line_ups[game.index].push(Place {
                    seat,
                    game,
                    seat_index,
                });
            }
        }
        for game in 1..self.line_ups.len() {
            if let Some(kept) = keep_places(&self.line_ups[game - 1], &self.line_ups[game]) {
                self.line_ups[game] = kept;
            }
        }
    }
}

/// The line-up with everyone in the place that she had in the game before, and each substitute in
/// a place that was given up. It is `None` if the size has changed, or if nobody has moved.
fn keep_places<'s>(before: &[Place<'s>], written: &[Place<'s>]) -> Option<Vec<Place<'s>>> {
    let is_same = |(old, new): (&Place, &Place)| old.seat_index == new.seat_index;
    if before.len() != written.len() || before.iter().zip(written).all(is_same) {
        return None;
    }
    let old: HashSet<usize> = before.iter().map(|place| place.seat_index).collect();
    let new: HashMap<usize, &Place> = written.iter().map(|it| (it.seat_index, it)).collect();
    let mut substitutes = written.iter().filter(|it| !old.contains(&it.seat_index));
    let successor = |place: &Place| {
        let stayed = new.get(&place.seat_index).copied();
        stayed.or_else(|| substitutes.next()).copied()
    };
    before.iter().map(successor).collect()
}

pub struct Sides<'s> {
    sides: ByName<Side<'s>>,
}

impl<'s> Sides<'s> {
    /// The sides that have lines, given those that are `named` in the matches and byes.
    pub fn new(sheet: &'s Sheet<'s>, named: &HashSet<Name>) -> Self {
        let teams: HashSet<Name> = sheet.seats.iter().filter_map(|seat| seat.team).collect();
        let mut sides: ByName<Side> = ByName::default();
        for seat in &sheet.seats {
            // A team's bowler may have a match of her own, beside her team's or in its stead.
            let has_own_match = named.contains(&seat.bowler) && !teams.contains(&seat.bowler);
            if !seat.is_vacancy && (seat.team.is_none() || has_own_match) {
                sides.entry(seat.bowler).seats.push(seat);
            }
            if let Some(team) = seat.team
                && (named.contains(&team) || !has_own_match)
            {
                let side = sides.entry(team);
                side.is_team = true;
                side.seats.push(seat);
            }
        }
        for (name, side) in sides.iter_mut() {
            side.has_meeting = named.contains(&name);
            side.make_line_ups();
        }
        Self { sides }
    }

    /// The side of that name, if it has any lines.
    pub fn get(&self, name: Name) -> Option<&Side<'s>> {
        self.sides.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Name, &Side<'s>)> + Clone {
        self.sides.iter()
    }
}
