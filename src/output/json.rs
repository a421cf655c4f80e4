//! `score --format json`: one object a game. Fields may be added, but never changed.

use std::io;

use serde::Serialize;

use crate::scorecard::scrabble::{Action, ScrabbleCard, Turn};
use crate::scorecard::{Body, BowlingCard, Scorecard};
use crate::source::Source;
use crate::text::is_unsafe;

/// Appends one line of JSON, in which no character can act on a terminal.
pub fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    // Writing to memory cannot fail, and these values have only text for keys.
    let _ = value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut *out, Harmless,
    ));
    out.push(b'\n');
}

struct Harmless;

impl serde_json::ser::Formatter for Harmless {
    fn write_string_fragment<W: ?Sized + io::Write>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| is_unsafe(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

#[derive(Serialize)]
struct GameObject<'a> {
    file: &'a str,
    line: usize,
    game: &'static str,
    rules: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<&'a str>,
    title: Option<&'a str>,
    date: Option<String>,
    #[serde(flatten)]
    play: Play<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Play<'a> {
    Bowling {
        players: Vec<Bowler<'a>>,
    },
    Scrabble {
        players: Vec<Player<'a>>,
        turns: Vec<TurnObject<'a>>,
    },
}

#[derive(Serialize)]
struct Bowler<'a> {
    name: Option<&'a str>,
    total: i64,
    running: Vec<i64>,
    finished: bool,
    max: i64,
    handicap: i64,
    team: Option<&'a str>,
    absent: bool,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    total: i64,
}

#[derive(Serialize)]
struct TurnObject<'a> {
    player: &'a str,
    action: &'static str,
    score: i64,
    total: i64,
    words: Vec<Word>,
}

#[derive(Serialize)]
struct Word {
    word: String,
    score: i64,
}

/// Writes nothing for a game that was dropped.
pub fn write(card: &Scorecard, out: &mut Vec<u8>) {
    let Some((game, rules)) = card.rules() else {
        return;
    };
    let (letters, play) = match &card.body {
        Body::Bowling(bowling) => (None, bowlers(bowling, card.source())),
        Body::Scrabble(scrabble) => (
            Some(scrabble.tables.letters.origin.name.as_str()),
            players_and_turns(scrabble),
        ),
        Body::Dropped { .. } => return,
    };
    let (title, date) = (
        card.about.title.as_deref(),
        card.about.date.map(|date| date.to_string()),
    );
    line(
        &GameObject {
            file: card.source().name(),
            line: card.line(),
            game: game.name(),
            rules,
            letters,
            title,
            date,
            play,
        },
        out,
    );
}

fn bowlers<'a>(card: &'a BowlingCard, source: &'a Source) -> Play<'a> {
    let players = card.scored().map(|line| Bowler {
        name: line.name(source),
        total: line.total,
        running: line.running().collect(),
        finished: line.finished,
        max: line.max,
        handicap: line.handicap,
        team: line.team(),
        absent: line.absent,
    });
    Play::Bowling {
        players: players.collect(),
    }
}

fn players_and_turns(card: &ScrabbleCard) -> Play<'_> {
    let words = |turn: &Turn| match &turn.action {
        Action::Play(play) => play
            .words
            .iter()
            .map(|word| Word {
                word: word.text(&card.tables.letters),
                score: word.score,
            })
            .collect(),
        Action::Unplaced(Some(word)) => vec![Word {
            word: word.clone(),
            score: turn.score,
        }],
        _ => Vec::new(),
    };
    let turns = card.turns.iter().map(|turn| TurnObject {
        player: &card.players[turn.player].name,
        action: turn.action.keyword(),
        score: turn.score,
        total: turn.total,
        words: words(turn),
    });
    let players = card.players.iter().map(|player| Player {
        name: &player.name,
        total: player.total,
    });
    Play::Scrabble {
        players: players.collect(),
        turns: turns.collect(),
    }
}
