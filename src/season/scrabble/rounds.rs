//! Slips in a league's rounds: a result that is entered twice, and a bye for a player who played.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;
use jiff::civil::Date;

use crate::season::findings::Findings;
use crate::season::grouping::Game;
use crate::season::names::{Name, Names};
use crate::season::slips::doubt;
use crate::source::Location;

/// A game's date and week.
type When = (Option<Date>, Option<i64>);
/// The games of one round also have the same title.
type RoundKey<'a> = (When, Option<&'a str>);
/// A result that is entered twice has the same players with the same scores.
type ResultKey = (When, [(Name, i64); 2]);

#[derive(Default)]
pub struct Rounds<'a> {
    /// Where each result was first entered, with its players in either order.
    results: HashMap<ResultKey, &'a Location>,
    rounds: HashMap<RoundKey<'a>, Round<'a>>,
    byes: Vec<(Game<'a>, Name, &'a Location)>,
}

#[derive(Default)]
struct Round<'a> {
    /// Where each player's game or bye is.
    places: HashMap<Name, &'a Location>,
    /// Whether anyone has two games, so that this is really several rounds under one heading.
    is_several: bool,
}

impl<'a> Rounds<'a> {
    pub fn add_game(
        &mut self,
        game: Game<'a>,
        pair: [Name; 2],
        scores: [i64; 2],
        names: &Names,
        findings: &mut Findings,
    ) {
        if !game.league.is_named() {
            return;
        }
        let location = &game.card.location;
        let key = round_key(game);
        let round = self.rounds.entry(key).or_default();
        for player in pair {
            round.is_several |= round.places.insert(player, location).is_some();
        }
        let first = (pair[0], scores[0]);
        let second = (pair[1], scores[1]);
        let Some(&earlier) = self.results.get(&(key.0, [first, second])) else {
            self.results.insert((key.0, [first, second]), location);
            self.results.insert((key.0, [second, first]), location);
            return;
        };
        let message = format!(
            "{} and {} already have a game with these scores",
            names.shown(pair[0]),
            names.shown(pair[1])
        );
        let warning = doubt(location.clone(), message)
            .also(earlier.clone(), "the same result")
            .help(game.advice(
                "both count; remove one, or give each its own `date` or `week` if both were played",
                "both count; remove one, or number them in a column `Round` if both were played",
            ));
        findings.report(game, warning);
    }

    pub fn add_bye(&mut self, game: Game<'a>, player: Name, location: &'a Location) {
        if game.league.is_named() {
            self.byes.push((game, player, location));
        }
    }

    /// Warns of each bye for a player who has a game, or another bye, in the same round.
    pub fn check_byes(&mut self, names: &Names, findings: &mut Findings) {
        for &(game, player, location) in &self.byes {
            let round = self.rounds.entry(round_key(game)).or_default();
            match round.places.entry(player) {
                Entry::Vacant(place) => {
                    place.insert(location);
                }
                Entry::Occupied(other) if !round.is_several => {
                    let name = names.shown(player);
                    let message = format!("{name} has a bye, and another result in the same round");
                    let warning = doubt(location.clone(), message)
                        .also(Location::clone(other.get()), "the other result")
                        .help(game.advice(
                            "both count; remove one, or give each round its own `week`",
                            "both count; remove one, or number the rounds in a column `Round`",
                        ));
                    findings.report(game, warning);
                }
                Entry::Occupied(_) => {}
            }
        }
    }
}

fn round_key(game: Game<'_>) -> RoundKey<'_> {
    let about = &game.card.about;
    ((about.date, game.week()), about.title.as_deref())
}
