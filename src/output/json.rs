//! Writes JSON, one object a line. [`line()`] serves every command, and [`write()`] gives the object
//! that `score --format json` prints for a game.
//!
//! Programs rely on these fields: more may be added, but none may change.

use std::io;

use serde::Serialize;

use crate::rules::Letters;
use crate::scorecard::league::Membership;
use crate::scorecard::scrabble::{Action, ScrabbleCard, Turn, spell_each};
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::Source;
use crate::text::is_unsafe;

/// Appends one line of JSON, in which no character can act on a terminal.
pub fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut *out, TerminalSafe);
    // Writing to memory cannot fail, and these values have only text for keys.
    let _ = value.serialize(&mut serializer);
    out.push(b'\n');
}

/// Writes compact JSON, and also escapes the characters that JSON allows in a string but that a
/// terminal would act on, such as a change of writing direction.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let mut written_up_to = 0;
        for (offset, character) in fragment.char_indices() {
            if is_unsafe(character) {
                let before = &fragment[written_up_to..offset];
                write!(out, "{before}\\u{:04x}", u32::from(character))?;
                written_up_to = offset + character.len_utf8();
            }
        }
        out.write_all(&fragment.as_bytes()[written_up_to..])
    }
}

/// One line of the output.
#[derive(Serialize)]
struct GameObject<'a> {
    file: &'a str,
    /// Only a game in a workbook has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    worksheet: Option<&'a str>,
    line: usize,
    game: &'static str,
    rules: &'a str,
    /// Only a Scrabble game has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<&'a str>,
    /// Only a game under a changed table has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<String>,
    title: Option<&'a str>,
    date: Option<String>,
    /// Only a game in a league has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<&'a str>,
    /// Only a game with a week has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    week: Option<i64>,
    #[serde(flatten)]
    play: Play<'a>,
}

/// The fields that depend on the kind of game.
#[derive(Serialize)]
#[serde(untagged)]
enum Play<'a> {
    Bowling {
        players: Vec<BowlerObject<'a>>,
        #[serde(flatten)]
        team_match: Option<TeamMatchObject<'a>>,
    },
    Scrabble {
        players: Vec<PlayerObject<'a>>,
        turns: Vec<TurnObject<'a>>,
        /// Several names are a draw. A game played alone has none.
        winners: Vec<&'a str>,
        /// If this is false, the `winners` only lead.
        finished: bool,
        /// The tiles that are not on the board, if they are known.
        unseen: Option<String>,
    },
}

/// The fields of a bowling game in which teams play against each other.
#[derive(Serialize)]
struct TeamMatchObject<'a> {
    /// Several names are a tie. There are none while the match is not decided.
    team_winners: Vec<&'a str>,
    /// How the teams' numbers of games differ, if that is why none of them wins.
    uneven_teams: Option<String>,
}

/// One line of balls.
#[derive(Serialize)]
struct BowlerObject<'a> {
    name: Option<&'a str>,
    total: i64,
    /// The running total of each frame whose bonus is known.
    running: Vec<i64>,
    finished: bool,
    /// The highest total that is still possible.
    max: i64,
    handicap: i64,
    team: Option<&'a str>,
    absent: bool,
}

/// A Scrabble player and their final total.
#[derive(Serialize)]
struct PlayerObject<'a> {
    name: &'a str,
    total: i64,
}

/// One turn of a Scrabble game, with its player's total after it.
#[derive(Serialize)]
struct TurnObject<'a> {
    player: &'a str,
    action: &'static str,
    score: i64,
    total: i64,
    words: Vec<WordObject>,
}

/// A word that a play forms, and what that word scores.
#[derive(Serialize)]
struct WordObject {
    word: String,
    score: i64,
}

/// Appends a game's object, or nothing if the game could not be scored.
pub fn write(card: &Scorecard, out: &mut Vec<u8>) {
    let Some(rules) = card.rules() else {
        return;
    };
    let mut letters = None;
    let play = match &card.body {
        Body::Bowling(night) => bowling_play(night, card.source()),
        Body::Scrabble(game) => {
            letters = Some(game.tables.letters.origin.name.as_str());
            scrabble_play(game)
        }
        Body::Dropped { .. } => return,
    };
    let object = GameObject {
        file: card.source().name(),
        worksheet: card.source().worksheet(),
        line: card.line(),
        game: rules.game.name(),
        rules: rules.table,
        letters,
        changes: card.changes(),
        title: card.about.title.as_deref(),
        date: card.about.date.map(|date| date.to_string()),
        league: card.about.named_league().map(Membership::name),
        week: card.about.week.as_ref().map(|week| week.number),
        play,
    };
    line(&object, out);
}

fn bowling_play<'a>(night: &'a BowlingCard, source: &'a Source) -> Play<'a> {
    let mut players = Vec::new();
    for line in night.scored() {
        players.push(BowlerObject {
            name: line.name(source),
            total: line.total,
            running: line.running().collect(),
            finished: line.finished,
            max: line.max,
            handicap: line.handicap,
            team: line.team(),
            absent: line.absent,
        });
    }
    Play::Bowling {
        players,
        team_match: team_match(night, source),
    }
}

fn team_match<'a>(night: &'a BowlingCard, source: &'a Source) -> Option<TeamMatchObject<'a>> {
    // Most games have no teams, and are spared the ranking.
    night.scored().find(|line| line.team().is_some())?;
    let ranking = night.ranking(source);
    if !ranking.is_team_match() {
        return None;
    }
    let uneven_teams = ranking.uneven_teams();
    let winners = ranking.teams.winners;
    Some(TeamMatchObject {
        team_winners: winners.map(|winners| winners.names).unwrap_or_default(),
        uneven_teams,
    })
}

fn scrabble_play(game: &ScrabbleCard) -> Play<'_> {
    let mut players = Vec::new();
    for player in &game.players {
        players.push(PlayerObject {
            name: &player.name,
            total: player.total,
        });
    }
    let mut turns = Vec::new();
    for turn in &game.turns {
        turns.push(TurnObject {
            player: &game.players[turn.player].name,
            action: turn.action.keyword(),
            score: turn.score,
            total: turn.total,
            words: words(turn, &game.tables.letters),
        });
    }
    let unseen = game.unseen_after(game.turns.len());
    Play::Scrabble {
        players,
        turns,
        winners: game.names(&game.winners()),
        finished: game.finished,
        unseen: unseen.map(|tiles| spell_each(&tiles, &game.tables.letters).concat()),
    }
}

/// The words that a turn forms. A paper sheet names at most one, which gets the whole score.
fn words(turn: &Turn, letters: &Letters) -> Vec<WordObject> {
    let mut words = Vec::new();
    match &turn.action {
        Action::Play(play) => {
            for word in &play.words {
                words.push(WordObject {
                    word: word.text(letters),
                    score: word.score,
                });
            }
        }
        Action::Unplaced(Some(word)) => words.push(WordObject {
            word: word.clone(),
            score: turn.score,
        }),
        _ => {}
    }
    words
}

#[cfg(test)]
mod tests {
    #[test]
    fn characters_that_act_on_a_terminal_are_escaped() {
        let mut out = Vec::new();
        super::line(&"é\u{202E}b\u{9B}c", &mut out);
        assert_eq!(String::from_utf8(out).unwrap(), "\"é\\u202eb\\u009bc\"\n");
    }
}
