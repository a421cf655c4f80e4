//! Lists what each bowler bowled for each side in a night.

use super::seats::Sheet;
use crate::season::names::Names;
use crate::season::ordered_map::OrderedMap;
use crate::season::{BowlerNight, NightGame};

/// A bowler whose night is spread over several sheets still has one line for each side.
pub fn of(sheets: &[Sheet], names: &Names) -> Vec<BowlerNight> {
    let mut lines = OrderedMap::default();
    for (place, seat) in sheets.iter().flat_map(|sheet| &sheet.seats).enumerate() {
        let mut counted = seat.games.iter().filter(|game| game.counts).peekable();
        let Some(first) = counted.peek() else {
            continue;
        };
        // Each vacancy has a line of its own.
        let key = (seat.bowler, seat.team, seat.is_vacancy.then_some(place));
        let line = lines.get_or(key, || BowlerNight {
            name: names.text(seat.bowler),
            team: seat.team.map(|team| names.text(team)),
            average: seat.average,
            handicap: first.score.handicap,
            games: Vec::new(),
        });
        let games = &mut line.games;
        let games_before = games.last().map_or(0, |game| game.index + 1);
        games.extend(counted.map(|game| NightGame {
            index: games_before + game.index,
            scratch: game.score.scratch,
            absent: game.is_absence(),
        }));
    }
    lines.into_values()
}
