//! Scrabble tables, which hold the rules of play: which letters and multipliers are used, how many
//! may play, the rack, the bingo, and what the tiles left at the end are worth.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use super::bingo::Bingo;
use super::change::Change;
use super::document::Value;
use super::fields::Fields;
use super::id::TableId;
use super::kind::{ENDING_KEYS, Kind};
use super::reference::Reference;
use super::table::{Origin, Table};
use crate::grid::Notation;
use crate::limits::{self, NUMBER};
use crate::source::Location;

/// The rules of one variant of Scrabble.
#[derive(Debug)]
pub struct Scrabble {
    pub id: TableId,
    pub origin: Origin,
    /// The letters of a game that names none of its own.
    pub letters: Reference,
    /// The multipliers of a game that names none of its own.
    pub multipliers: Reference,
    /// What the table's `[tiles]` changes in its letters.
    pub tiles: Option<Arc<Change>>,
    /// What the table's `[symbols]` changes in its multipliers.
    pub symbols: Option<Arc<Change>>,
    /// How many players a game may have.
    pub players: RangeInclusive<usize>,
    /// How many tiles a player holds. `None` puts no limit on a play.
    pub rack: Option<usize>,
    pub bingo: Bingo,
    /// The first play must cover the centre square.
    pub starts_in_centre: bool,
    /// Only the words that a turn lists count, not all that it forms.
    pub scores_listed: bool,
    /// An empty square inside a span is a blank, not an error.
    pub gap_is_blank: bool,
    /// Whether the rows of the board are numbered or lettered, which the key `rows` says.
    pub notation: Notation,
    /// The player who goes out gains this many times the value of the tiles that others have left.
    pub gain: i64,
    /// Each of those others loses this many times the value of their own tiles.
    pub lose: i64,
    /// When nobody goes out, each player loses this many times the value of their own tiles.
    pub stuck: i64,
    pub tie: Tie,
    /// This many passes, exchanges and withdrawn plays in a row end the game.
    pub scoreless: Option<usize>,
}

/// What becomes of a game in which several players share the highest total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tie {
    /// They share first place.
    Draw,
    /// It goes to whichever of them had most before `out` and `left` were counted.
    Before,
}

impl Table for Scrabble {
    const KIND: Kind = Kind::Scrabble;

    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self {
        let top = fields.top();
        let letters = read_reference(fields, "letters", "letters = \"english\"");
        let multipliers = read_reference(fields, "multipliers", "multipliers = \"classic\"");
        let ending = fields.optional_section("ending", &ENDING_KEYS);
        let gain = ending.and_then(|ending| fields.optional_whole(ending, "gain", 0..=NUMBER));
        let lose = ending.and_then(|ending| fields.optional_whole(ending, "lose", 0..=NUMBER));
        let stuck = ending.and_then(|ending| fields.optional_whole(ending, "stuck", 0..=NUMBER));
        let tie = match ending.and_then(|ending| fields.choice(ending, "tie", "draw", "before")) {
            Some(true) => Tie::Before,
            Some(false) | None => Tie::Draw,
        };
        let scoreless = fields.optional_whole(top, "scoreless", 1..=limits::GAME_LINES as i64);
        let players = read_players(fields);
        let rack = fields.optional_whole(top, "rack", 1..=limits::RACK);
        let rack = rack.map(|rack| rack as usize);
        let bingo = Bingo::read(fields, rack);
        let starts_in_centre = read_start(fields);
        let scores_listed = fields.choice(top, "score", "formed", "listed");
        let gap_is_blank = fields.choice(top, "gap", "error", "blank");
        let notation = read_notation(fields);
        Self {
            id,
            origin,
            letters: letters.unwrap_or_else(stand_in_reference),
            multipliers: multipliers.unwrap_or_else(stand_in_reference),
            tiles: fields.change_to(Kind::Letters),
            symbols: fields.change_to(Kind::Multipliers),
            players: players.unwrap_or(1..=limits::PLAYERS as usize),
            rack,
            bingo,
            starts_in_centre: starts_in_centre.unwrap_or(false),
            scores_listed: scores_listed.unwrap_or(false),
            gap_is_blank: gap_is_blank.unwrap_or(false),
            notation,
            // Unless the table says otherwise, tiles change hands at their plain value.
            gain: gain.unwrap_or(1),
            lose: lose.unwrap_or(1),
            stuck: stuck.unwrap_or(1),
            tie,
            scoreless: scoreless.map(|turns| turns as usize),
        }
    }
}

fn read_reference(fields: &mut Fields, key: &str, example: &str) -> Option<Reference> {
    let node = fields.required(fields.top(), key, example)?;
    fields.reference(node)
}

/// Takes the place of a faulty reference. It is never followed, since its table is thrown away.
fn stand_in_reference() -> Reference {
    Reference {
        text: String::new(),
        location: Location::outside("", "", ""),
        base: PathBuf::new(),
    }
}

/// Reads `rows = "letters"`. Rows are numbered unless the table says so.
fn read_notation(fields: &mut Fields) -> Notation {
    match fields.choice(fields.top(), "rows", "numbers", "letters") {
        Some(true) => Notation::LetteredRows,
        Some(false) | None => Notation::NumberedRows,
    }
}

/// Reads `start`, and tells whether it is the centre, in either spelling.
fn read_start(fields: &mut Fields) -> Option<bool> {
    if let Some(node) = fields.top().get("start")
        && let Value::Text(text) = &node.value
        && text.eq_ignore_ascii_case("center")
    {
        return Some(true);
    }
    fields.choice(fields.top(), "start", "anywhere", "centre")
}

/// Reads `players = [2, 4]`.
fn read_players(fields: &mut Fields) -> Option<RangeInclusive<usize>> {
    let node = fields.top().get("players")?;
    let numbers = fields.wholes(node, 1..=limits::PLAYERS)?;
    if let [fewest, most] = numbers[..]
        && fewest <= most
    {
        return Some(fewest as usize..=most as usize);
    }
    let help = "give the fewest and then the most, as in `[2, 4]`";
    fields.fault(&node.location, "`players` is not a range", help);
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::MemoryFiles;
    use crate::rules::testing::{fault_lines, load, load_text};

    #[test]
    fn each_fault_is_shown_at_its_own_line() {
        let text = "extends = 'classic'\nplayers = [4, 2]\nrak = false\nbingo = 1.5";
        assert_eq!(fault_lines::<Scrabble>(text), [2, 3, 4]);
    }

    #[test]
    fn the_centre_may_be_spelt_center() {
        let table: &Scrabble = &load_text("extends = 'puzzle'\nstart = 'center'").unwrap();
        assert!(table.starts_in_centre);
    }

    #[test]
    fn each_fault_of_the_ending_is_shown_at_its_own_line() {
        let text = "extends = 'classic'\nscoreless = 0\nending.stuck = -1\nending.tie = 'first'";
        assert_eq!(fault_lines::<Scrabble>(text), [2, 3, 4]);
    }

    #[test]
    fn a_wrong_number_of_players_is_one_fault() {
        let text = "extends = 'classic'\nplayers = [0, 2]";
        assert_eq!(fault_lines::<Scrabble>(text), [2]);
    }

    #[test]
    fn an_inherited_path_starts_from_the_file_that_gives_it() {
        let files = MemoryFiles::new()
            .with("own.toml", "extends = 'club/base.toml'")
            .with("club/base.toml", "extends = 'classic'\nletters = 'a.toml'");
        let table = load::<Scrabble>(&files, "", "own.toml").unwrap();
        assert_eq!(table.letters.base, PathBuf::from("club"));
    }
}
