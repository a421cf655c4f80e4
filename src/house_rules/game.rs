//! One game of a text, both as it is written and as it scores, and the way to rewrite it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Refusal;
use crate::ast::{Format, GameKind, GameStart, Text, WrittenFile, WrittenGame};
use crate::diagnostic::{Diagnostic, Fix};
use crate::engine::{Batch, Engine, Options, Visitor};
use crate::files::Files;
use crate::interpret::scrabble::GameInput;
use crate::scorecard::scrabble::Tables;
use crate::scorecard::{Body, Scorecard};
use crate::source::{Source, lines};
use crate::syntax::{GameText, format_of, split_at_headers};

const NO_GAME: &str = "There is no game here yet. Start one, and its rules can be changed.";

/// A `.game` file, whatever its text is at the moment.
pub struct GameFile {
    pub(super) engine: Engine,
    pub(super) path: PathBuf,
}

/// All that stands under one header. The lines of balls above the first header count as one game,
/// since a header that names their table makes them one.
#[derive(Clone)]
pub struct Game<'a> {
    file: &'a GameFile,
    /// The text of the whole file.
    pub text: String,
    /// Which of the file's games it is, counted from 0.
    pub number: usize,
    pub kind: GameKind,
    /// Where in `text` the source of the tree starts.
    start: usize,
    pub(super) tree: Arc<WrittenFile>,
    pub(super) scored: Scored,
}

/// What scoring a game gives.
#[derive(Clone, Default)]
pub(super) struct Scored {
    card: Option<Scorecard>,
    /// The tables of a Scrabble game, which are known even if a turn is illegal under them.
    pub tables: Option<Tables>,
    pub faults: Vec<Diagnostic>,
}

impl GameFile {
    pub fn new(files: Arc<dyn Files>, path: &Path) -> Result<Self, Refusal> {
        if format_of(path).is_some_and(|format| format != Format::Game) {
            let refusal = "A GCG file has no place for other rules or tile values, so it must be \
                           converted first. Download it as a .game file, and open that.";
            return Err(refusal.into());
        }
        Ok(Self {
            engine: Engine::new(files, Options::default()),
            path: path.into(),
        })
    }

    /// The game on a line that is counted from 1. The file's defaults belong to its first game.
    pub fn game_on_line(&self, text: &str, line: usize) -> Result<Game<'_>, Refusal> {
        let sections = self.sections(text);
        let begun = sections.partition_point(|section| section.source().first_line() <= line);
        let games_begun = begun.saturating_sub(self.count_gameless(&sections));
        self.game(text, games_begun.saturating_sub(1))
    }

    /// The game with this number, counted from 0.
    pub fn game(&self, text: &str, number: usize) -> Result<Game<'_>, Refusal> {
        let sections = self.sections(text);
        let index = number.saturating_add(self.count_gameless(&sections));
        let section = sections.get(index).ok_or(NO_GAME)?;
        let tree = self.parse(section);
        let kind = match &tree.games.first().ok_or(NO_GAME)?.start {
            GameStart::Header(node) => node.header.game,
            GameStart::Headerless => GameKind::Bowling,
            GameStart::Unreadable(start) => return Err(mend_first(&start.fault)),
        };

        let top = self.engine.first_batch(&self.path, sections[0].clone());
        let setup = top.setup().clone();
        let mut scored = Scored::of(top);
        if index > 0 {
            // A fault in a default block may be why the game has no result.
            let mut shared_faults = scored.faults;
            shared_faults.retain(|fault| fault.shared || number == 0);
            scored = Scored::of(Batch::later(setup, section.clone()));
            scored.faults.append(&mut shared_faults);
        }
        let lines_above = lines(text).take(section.source().first_line().saturating_sub(1));
        Ok(Game {
            file: self,
            text: text.into(),
            number,
            kind,
            start: lines_above.map(str::len).sum(),
            tree: Arc::new(tree),
            scored,
        })
    }

    fn sections(&self, text: &str) -> Vec<GameText> {
        split_at_headers(self.path.to_string_lossy().into(), text, Format::Game)
    }

    fn parse(&self, section: &GameText) -> WrittenFile {
        section.parse(&self.engine.tables_for(&self.path))
    }

    /// Only the first section can lack a game, when it holds just the defaults.
    fn count_gameless(&self, sections: &[GameText]) -> usize {
        let first = sections.first();
        usize::from(first.is_some_and(|first| self.parse(first).games.is_empty()))
    }
}

impl Game<'_> {
    /// The game as it was written, or the first of its lines if it has no header.
    pub(super) fn written(&self) -> &WrittenGame {
        &self.tree.games[0]
    }

    pub(super) fn source(&self) -> &Arc<Source> {
        &self.tree.source
    }

    pub(super) fn card(&self) -> Option<&Scorecard> {
        self.scored.card.as_ref()
    }

    pub(super) fn body(&self) -> Option<&Body> {
        Some(&self.card()?.body)
    }

    /// The table that the header names.
    pub(super) fn header_table(&self) -> Option<&Text> {
        self.written().header()?.table.as_ref()
    }

    pub fn title(&self) -> Option<&str> {
        let title = self.written().header()?.title.as_ref()?;
        Some(title.get(self.source()))
    }

    /// The number of the game's first line, counted from 1.
    pub fn line(&self) -> usize {
        self.source().line_number(self.written().span.start())
    }

    /// The first fault that costs the game, or one of its lines, a result.
    pub(super) fn fatal_fault(&self) -> Option<&Diagnostic> {
        self.scored.faults.iter().find(|fault| fault.is_fatal())
    }

    /// Where a block ends is a guess if one of its braces is wrong, so it cannot be rewritten.
    pub(super) fn check_blocks_are_whole(&self) -> Result<(), Refusal> {
        let written = self.written();
        let mut faults = Vec::from_iter(written.start_fault());
        for block in &written.body.blocks {
            faults.extend(block.frame_faults());
        }
        match faults.into_iter().find(|fault| fault.is_error()) {
            Some(fault) => Err(mend_first(fault)),
            None => Ok(()),
        }
    }

    /// The same game after some replacements in its source, which must not overlap.
    pub(super) fn rewritten(&self, mut replacements: Vec<Fix>) -> Result<Self, Refusal> {
        if replacements.is_empty() {
            return Ok(self.clone());
        }
        let mut text = self.text.clone();
        replacements.sort_by_key(|replacement| Reverse(replacement.span));
        for Fix { span, text: new } in replacements {
            let range = self.start + span.start()..self.start + span.end();
            if text.get(range.clone()).is_none() {
                return Err("This game's text cannot be changed from here.".into());
            }
            text.replace_range(range, &new);
        }
        self.file.game(&text, self.number)
    }
}

impl Scored {
    fn of(batch: Batch) -> Self {
        let mut scored = Self::default();
        let findings = batch.score(&mut scored);
        scored.faults = findings.faults;
        scored
    }
}

impl Visitor for Scored {
    fn scorecard(&mut self, card: &Scorecard, _: &WrittenGame) {
        let Some(first) = &mut self.card else {
            self.card = Some(card.clone());
            return;
        };
        if let Body::Bowling(night) = &mut first.body
            && let Body::Bowling(later) = &card.body
        {
            night.lines.extend_from_slice(&later.lines);
        }
    }

    fn scrabble_game(&mut self, game: &GameInput) {
        self.tables = Some(game.tables.clone());
    }
}

/// A fault with its place, as in `there is no W (line 3 of club.game)`.
pub(super) fn describe(fault: &Diagnostic) -> String {
    let location = &fault.location;
    let line = location.start().line;
    let file = location.source.name();
    format!("{} (line {line} of {file})", fault.message)
}

pub(super) fn mend_first(fault: &Diagnostic) -> Refusal {
    format!("Mend this first: {}.", describe(fault))
}
