//! Lists what each bowler bowled for each side in a night.

use hashbrown::HashMap;

use super::seats::Sheet;
use crate::season::names::Names;
use crate::season::{BowlerNight, NightGame};

/// A bowler whose night is spread over several sheets still has one line for each side.
pub fn of(sheets: &[Sheet], names: &Names) -> Vec<BowlerNight> {
    let mut lines: Vec<BowlerNight> = Vec::new();
    let mut places = HashMap::new();
    for seat in sheets.iter().flat_map(|sheet| &sheet.seats) {
        let mut counted = seat.games.iter().filter(|game| game.counts).peekable();
        let Some(first) = counted.peek() else {
            continue;
        };
        let mut place = lines.len();
        if !seat.is_vacancy {
            place = *places.entry((seat.bowler, seat.team)).or_insert(place);
        }
        if place == lines.len() {
            lines.push(BowlerNight {
                name: names.text(seat.bowler),
                team: seat.team.map(|team| names.text(team)),
                average: seat.average,
                handicap: first.score.handicap,
                games: Vec::new(),
            });
        }
        let games = &mut lines[place].games;
        let games_before = games.last().map_or(0, |game| game.index + 1);
        games.extend(counted.map(|game| NightGame {
            index: games_before + game.index,
            scratch: game.score.scratch,
            absent: game.is_absence(),
        }));
    }
    lines
}
