//! Scores a run of whole games, and hands each scorecard to a visitor as soon as it is made.

mod settling;
#[cfg(feature = "cli")]
mod under_each;

use std::path::Path;
use std::sync::Arc;

pub(super) use self::settling::{Gathering, Seasons, UnderEach};

use self::settling::Settling;
use super::bowling_game::BowlingGames;
use super::scrabble_game::ScrabbleGame;
use super::{Count, Engine, FileSetup, Visitor, include, results};
use crate::ast::{GameKind, GameStart, HeaderNode, WrittenFile, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::interpret::bowling::LineUp;
use crate::scorecard::{Body, Scorecard};
use crate::source::{Location, Source};
use crate::syntax::{GameText, SheetLayout};

/// Some whole games of one file, ready to be scored on any thread. It is cheap to clone.
#[derive(Clone)]
pub struct Batch {
    setup: Arc<FileSetup>,
    text: GameText,
    /// What has already been parsed and checked. It is `None` in every batch but a file's first.
    top: Option<Arc<Top>>,
    seasons: Seasons,
}

/// A file's first batch has been parsed already, since the later ones need its defaults.
struct Top {
    tree: WrittenFile,
    faults_of_defaults: Vec<Diagnostic>,
}

/// What scoring a batch finds, beside its scorecards.
#[derive(Default)]
pub struct Findings {
    /// The faults game by game, and each game's in the order of its lines.
    pub faults: Vec<Diagnostic>,
    /// How many games there were, whether or not they could be scored.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub games: usize,
    pub count: Count,
    /// The first line of the file's defaults, if the batch has those and no game.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub first_default: Option<Location>,
}

impl Batch {
    /// The batch of the games at the top of a file, whose defaults it settles.
    pub(super) fn first(engine: &Engine, path: &Path, text: GameText) -> Self {
        let mut tables = engine.tables_for(path);
        let mut tree = text.parse(&tables);
        let inherited = include::inherited(engine, path, &tree, &tables);
        // An included block may add marks, and so make balls of what was read as a word.
        if let Some(inherited) = &inherited
            && tables.learn_defaults(&inherited.settings.steps)
        {
            tree = text.parse(&tables);
        }
        let mut faults_of_defaults = Vec::new();
        let setup = FileSetup::new(tables, inherited, &tree, &mut faults_of_defaults);
        Self {
            setup: Arc::new(setup),
            text,
            top: Some(Arc::new(Top {
                tree,
                faults_of_defaults,
            })),
            seasons: Seasons::Unknown,
        }
    }

    /// A batch of games that stand below those of the first batch, whose setup this is.
    pub fn later(setup: Arc<FileSetup>, text: GameText) -> Self {
        Self {
            setup,
            text,
            top: None,
            seasons: Seasons::Unknown,
        }
    }

    pub(super) fn knowing(self, seasons: Seasons) -> Self {
        Self { seasons, ..self }
    }

    /// What all the batches of this file share.
    pub fn setup(&self) -> &Arc<FileSetup> {
        &self.setup
    }

    pub fn source(&self) -> &Arc<Source> {
        self.text.source()
    }

    /// How the columns are read, if the batch is the first of a sheet.
    pub fn sheet_layout(&self) -> Option<&SheetLayout> {
        match &self.text {
            GameText::Sheet {
                layout,
                rows_start: 1..,
                ..
            } => Some(layout),
            _ => None,
        }
    }

    pub fn score(self, visitor: &mut impl Visitor) -> Findings {
        let standings = self.setup.tables.options().standings;
        let settling = Settling::new(visitor, &self.seasons, 0, standings);
        match &self.top {
            Some(top) => {
                let faults = top.faults_of_defaults.clone();
                score_games(&self.setup, &top.tree, faults, settling)
            }
            None => {
                let tree = self.text.parse(&self.setup.tables);
                score_games(&self.setup, &tree, faults_above_games(&tree), settling)
            }
        }
    }
}

/// A later batch may be cut above a line that looks like balls but proves to be a misspelt keyword.
fn faults_above_games(tree: &WrittenFile) -> Vec<Diagnostic> {
    let lines = tree.top_lines();
    lines
        .iter()
        .filter_map(|line| line.fault.cloned())
        .collect()
}

/// Scores each game of the tree in turn. `faults` starts as those found above the first game.
fn score_games(
    setup: &FileSetup,
    tree: &WrittenFile,
    mut faults: Vec<Diagnostic>,
    mut settling: Settling<impl Visitor>,
) -> Findings {
    let visitor = &mut settling;
    visitor.tree(tree);
    let source = &tree.source;
    let mut bowling = BowlingGames::new(setup, source);
    let mut headerless_games = 0;
    let mut games = 0;
    for game in &tree.games {
        if game.lists_results() {
            let mut own_faults = Vec::from_iter(game.start_fault().cloned());
            let round = ScrabbleGame::new(setup, source, game);
            games += results::score(round, visitor, &mut own_faults);
            sort_by_place(&mut own_faults, source);
            faults.append(&mut own_faults);
            continue;
        }
        games += 1;
        match &game.start {
            GameStart::Headerless => {
                headerless_games += 1;
                bowling.score_headerless(game, &mut faults, |card| visitor.scorecard(card, game));
            }
            GameStart::Header(node) => {
                let mut own_faults = Vec::from_iter(node.fault.clone());
                let mut card = match node.header.game {
                    GameKind::Bowling => bowling.score(game, &mut own_faults),
                    GameKind::Scrabble => {
                        ScrabbleGame::new(setup, source, game).score(visitor, &mut own_faults)
                    }
                };
                add_title(&mut card, node, source);
                sort_by_place(&mut own_faults, source);
                faults.append(&mut own_faults);
                visitor.take_scorecard(card, game);
            }
            // The rules of such a game are unknown, so any other fault in it would be a guess.
            GameStart::Unreadable(start) => {
                faults.push(start.fault.clone());
                visitor.scorecard(&dropped(game, start.meant, source), game);
            }
        }
    }
    Findings {
        faults: mark_shared(settling.finish(faults, source), setup, tree),
        first_default: first_default(tree),
        games,
        count: Count {
            announced: setup.announced.clone(),
            found: headerless_games,
        },
    }
}

/// Marks the faults that stand in an included file, or in one that another input may include, so
/// that a run reports each of them once.
fn mark_shared(faults: Vec<Diagnostic>, setup: &FileSetup, tree: &WrittenFile) -> Vec<Diagnostic> {
    let could_be_included = tree.games.is_empty() && tree.source.first_line() == 1;
    if !could_be_included && !setup.has_includes {
        return faults;
    }
    let mark = |fault: Diagnostic| {
        let is_elsewhere = fault.location.source.name() != tree.source.name();
        if could_be_included || is_elsewhere {
            fault.shared()
        } else {
            fault
        }
    };
    faults.into_iter().map(mark).collect()
}

/// The first setting or block of a tree that has no game.
fn first_default(tree: &WrittenFile) -> Option<Location> {
    if !tree.games.is_empty() {
        return None;
    }
    let settings = tree.defaults.settings.iter().map(|node| node.line.span);
    let blocks = tree.defaults.blocks.iter().map(|block| block.opening.span);
    let first = settings.chain(blocks).min()?;
    Some(tree.source.at(first))
}

fn add_title(card: &mut Scorecard, node: &HeaderNode, source: &Source) {
    let title = node.header.title.as_ref();
    card.about.title = title.map(|title| title.get(source).into());
}

/// Puts the faults in a game's tables first, and then its own in the order of its lines.
fn sort_by_place(faults: &mut [Diagnostic], source: &Arc<Source>) {
    faults.sort_by_key(|fault| {
        let is_in_game = Arc::ptr_eq(&fault.location.source, source);
        is_in_game.then_some(fault.location.span.start())
    });
}

/// The scorecard of a game whose first line cannot be read.
fn dropped(game: &WrittenGame, meant: Option<GameKind>, source: &Arc<Source>) -> Scorecard {
    let results = match meant {
        Some(GameKind::Bowling) => LineUp::new(source, game, None).results(),
        Some(GameKind::Scrabble) | None => 1,
    };
    Scorecard {
        location: source.at(game.span),
        about: Default::default(),
        body: Body::Dropped { results },
    }
}
