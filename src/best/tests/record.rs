//! A game as it is played in a test, which can be written down for the engine to score.

use super::setup::Setup;
use crate::grid::{Notation, Size};
use crate::interpret::scrabble::Board;
use crate::rules::Letters;
use crate::scorecard::scrabble::{Action, Play, Tile, spell_each};

/// A play that starts past column Z can be written only as a span of a drawn board.
const LETTERED_COLUMNS: u8 = 26;

pub struct Record<'a> {
    setup: &'a Setup,
    letters: &'a Letters,
    pub board: Board,
    /// The plays on the board, each with its line.
    standing: Vec<(Play, String)>,
}

impl<'a> Record<'a> {
    pub fn new(setup: &'a Setup, letters: &'a Letters, size: Size) -> Self {
        Self {
            setup,
            letters,
            board: Board::new(size),
            standing: Vec::new(),
        }
    }

    pub fn play(&mut self, play: &Play, rack: &[Tile]) {
        self.board.lay(&play.laid, self.standing.len());
        let main = &play.words[0];
        let action = if self.is_drawn() {
            main.first().numbered_span_to(main.last())
        } else {
            let tiles: Vec<Tile> = main.cells.iter().map(|cell| cell.tile).collect();
            format!("{} {}", main.position(Notation::GCG), self.spell(&tiles))
        };
        let line = format!("Ann: {action} rack {}\n", self.spell(rack));
        self.standing.push((play.clone(), line));
    }

    pub fn withdraw(&mut self) {
        if let Some((play, _)) = self.standing.pop() {
            self.board.lift(&play.laid);
        }
    }

    /// What the engine gives for this play as the game's next. It must find no fault.
    pub fn engine_score(&mut self, play: &Play, rack: &[Tile]) -> i64 {
        self.play(play, rack);
        let card = self.setup.score(&self.text());
        self.withdraw();
        match &card.turns.last().unwrap().action {
            Action::Play(scored) => scored.score,
            other => panic!("the last turn is {other:?}"),
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        if self.is_drawn() {
            text += &self.drawn_board();
        }
        text.extend(self.standing.iter().map(|(_, line)| line.as_str()));
        text
    }

    pub fn spell(&self, tiles: &[Tile]) -> String {
        spell_each(tiles, self.letters).concat()
    }

    fn is_drawn(&self) -> bool {
        self.board.size().columns > LETTERED_COLUMNS
    }

    fn drawn_board(&self) -> String {
        let mut text = String::from("board {");
        for square in self.board.size().squares() {
            text.push(if square.column == 0 { '\n' } else { ' ' });
            match self.board.tile(square) {
                Some(tile) => text += &self.spell(&[tile]),
                None => text.push('.'),
            }
        }
        text + "\n}\n"
    }
}
