//! The settings above a document's first game, which every game is scored under.

use std::sync::Arc;

use super::file::{OpenFile, Scores};
use super::salvage;
use crate::ast::{Part, WrittenFile};
use crate::diagnostic::Diagnostic;
use crate::engine::FileSetup;
use crate::syntax::GameText;

/// A document's defaults, settled once for all its games.
pub struct Defaults {
    /// The tree of the document's first section, whose top lines are the defaults.
    pub tree: WrittenFile,
    /// The text of that section, and the faults that were found in it.
    text: GameText,
    faults: Vec<Diagnostic>,
    setup: Arc<FileSetup>,
    /// The defaults without their faulty lines, if they have any that can be left out.
    salvaged: Option<Arc<FileSetup>>,
}

/// What the first section of a document gives.
pub struct Top {
    pub defaults: Defaults,
    /// The scores of any games in that section, with the faults of the defaults too.
    pub scores: Scores,
}

impl Top {
    pub fn score(file: &OpenFile, text: &GameText) -> Self {
        let batch = file.engine.first_batch(&file.path, text.clone());
        let setup = batch.setup().clone();
        let mut scores = Scores::of(batch);
        let tree = file.parse(text);
        let salvaged = salvage::defaults(file, text, &tree, &scores.faults);
        let defaults = Defaults {
            tree,
            text: text.clone(),
            faults: scores.faults.clone(),
            setup,
            salvaged,
        };
        defaults.salvage(file, text, &mut scores);
        Self { defaults, scores }
    }
}

impl Defaults {
    /// Scores a section below the first.
    pub fn score(&self, file: &OpenFile, text: &GameText) -> Scores {
        let mut scores = Scores::under(&self.setup, text.clone());
        self.salvage(file, text, &mut scores);
        scores
    }

    fn salvage(&self, file: &OpenFile, text: &GameText, scores: &mut Scores) {
        // A default such as `players 9` is only found to be wrong by a game that uses it.
        let blames_a_default = |fault: &Diagnostic| {
            let place = &fault.location;
            let is_above = place.source.first_line() < text.source().first_line();
            fault.is_fatal() && file.holds(place) && is_above
        };
        let salvaged = if scores.faults.iter().any(blames_a_default) {
            let faults = [self.faults.as_slice(), &scores.faults].concat();
            salvage::defaults(file, &self.text, &self.tree, &faults)
        } else {
            self.salvaged.clone()
        };
        let defaults = match &salvaged {
            Some(setup) => salvage::Under::SalvagedDefaults(setup),
            None => salvage::Under::WrittenDefaults(&self.setup),
        };
        salvage::games(file, text, defaults, scores);
    }

    /// Whether games score alike under both. Comments and empty lines make no difference.
    pub fn mean_the_same_as(&self, other: &Self) -> bool {
        self.statements() == other.statements()
    }

    fn statements(&self) -> Vec<&str> {
        let mut statements = Vec::new();
        for line in self.tree.top_lines() {
            let is_comment = matches!(line.part, Part::Aside) && line.fault.is_none();
            if !is_comment {
                statements.push(self.tree.source.slice(line.span));
            }
        }
        statements
    }
}
