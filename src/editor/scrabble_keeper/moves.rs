//! Writes a move as the lines that a person would have typed for it.
//!
//! The lines have no scores. Those are worked out on reading, so they follow a change of rules.

use serde::Deserialize;

use super::{Draft, KeptGame, TypedPlay};
use crate::ast;
use crate::best::read_rack;
use crate::convert::quoting::side_name;
use crate::scorecard::scrabble::{Action, Tile, spell_each};
use crate::text::clip;

/// Something that happens at the board. A player is an index into the game's players.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Move {
    Play(TypedPlay),
    Pass,
    Exchange {
        count: Option<usize>,
    },
    /// The last play is challenged off.
    Withdraw,
    /// The game ends, with the player who went out if any did, and each player's tiles as typed.
    End {
        out: Option<usize>,
        racks: Vec<String>,
    },
}

impl KeptGame<'_> {
    /// The lines of a move by this player.
    pub(super) fn lines_of(&self, player: usize, action: &Move) -> Result<Vec<String>, String> {
        let text = match action {
            Move::Play(play) => self.play_text(&self.draft(play)?)?,
            Move::Pass => "pass".to_owned(),
            Move::Exchange { count: None } => "exchange".to_owned(),
            Move::Exchange { count: Some(count) } => format!("exchange {count}"),
            Move::Withdraw => {
                let play = self.play_to_withdraw();
                let play = play.ok_or("the last turn was not a play")?;
                return Ok(vec![self.line(play.player, "withdrawn")?]);
            }
            Move::End { out, racks } => return self.ending_lines(*out, racks),
        };
        Ok(vec![self.line(player, &text)?])
    }

    fn line(&self, player: usize, action: &str) -> Result<String, String> {
        let player = self.game.players.get(player);
        let player = player.ok_or("the game has no such player")?;
        Ok(format!("{}: {action}", side_name(&player.name)))
    }

    fn play_text(&self, draft: &Draft) -> Result<String, String> {
        let start = self.game.notation.start(draft.first, draft.direction);
        let start = start.ok_or("a word that starts past Z cannot be written by its square")?;
        let mut tiles: Vec<Tile> = draft.tiles.iter().map(|drafted| drafted.tile).collect();
        let mut rack = String::new();
        if self.is_typed_in_lower_case() {
            if tiles.iter().any(|tile| tile.is_blank()) {
                return Err(
                    "this game's words are all in lower case, so a blank cannot be \
                     marked; put them in capitals in the text"
                        .into(),
                );
            }
            // One capital would turn every other letter of the game into a blank.
            for tile in &mut tiles {
                *tile = Tile::Blank(tile.letter());
            }
        } else if tiles.iter().all(|tile| tile.is_blank()) {
            // With no capital in sight, only a rack shows that lower case means blanks.
            rack = format!(" rack {}", "?".repeat(draft.new_tiles().count()));
        }
        let word = spell_each(&tiles, &self.game.tables.letters).concat();
        Ok(format!("{start} {word}{rack}"))
    }

    /// Whether the game has real tiles on its board that are written with no capital.
    fn is_typed_in_lower_case(&self) -> bool {
        let source = self.section.source();
        let has_capital = self.written().body.turns().any(|(_, turn)| {
            matches!(&turn.action, ast::Action::Placed { word, .. }
                if source.slice(word.span).contains(char::is_uppercase))
        });
        let has_real_tile = self.game.turns.iter().any(|turn| {
            matches!(&turn.action, Action::Play(play)
                if play.laid.iter().any(|(_, tile)| !tile.is_blank()))
        });
        has_real_tile && !has_capital
    }

    fn ending_lines(&self, out: Option<usize>, racks: &[String]) -> Result<Vec<String>, String> {
        let mut lines = Vec::new();
        if let Some(player) = out {
            lines.push(self.line(player, "out")?);
        }
        // The interpreter can work out the tiles of a lone opponent, and warns if it cannot.
        let may_leave_tiles_out = out.is_some() && self.game.players.len() == 2;
        for (index, player) in self.game.players.iter().enumerate() {
            let typed = racks.get(index).map_or("", String::as_str);
            let typed: String = typed.split_whitespace().collect();
            if out == Some(index) || (typed.is_empty() && may_leave_tiles_out) {
                continue;
            }
            let name = clip(&player.name);
            if typed.is_empty() {
                return Err(format!("type the tiles that {name} has left"));
            }
            let tiles = read_rack(&typed, &self.game.tables)
                .map_err(|fault| format!("{name}: {}", fault.message))?;
            let tiles = spell_each(&tiles, &self.game.tables.letters).concat();
            lines.push(self.line(index, &format!("left {tiles}"))?);
        }
        Ok(lines)
    }
}
