//! Writes games in another format: `.game`, GCG or CSV.
//!
//! A [`Converter`] scores each game, writes it out from its scorecard, and then scores that text as
//! a reader of the new file would. The formats cannot all hold the same things: GCG has no house
//! rules, and a sheet has no Scrabble. So a game that would read back with another result is left
//! out, with a diagnostic that says why. Saving the text is up to the caller.

mod bowling;
mod changes;
mod destination;
mod figures;
mod game;
mod gcg;
pub mod quoting;
mod read_back;
mod refusal;
mod round;
mod season;
mod sheet;
mod target;
#[cfg(test)]
mod tests;
mod tie;
mod turns;
mod typed;

use std::path::Path;
use std::sync::Arc;

use destination::Destination;
use figures::Figures;
use refusal::Refusal;
pub use target::Target;
use typed::{Neighbours, Surroundings, TypedGame};

use crate::ast::{Format, WrittenFile, WrittenGame};
use crate::diagnostic::Diagnostic;
use crate::engine::{Batch, Engine, Findings, Options, Visitor};
use crate::files::Files;
use crate::rules::{Kind, Reference, Scrabble};
use crate::scorecard::{Body, Round, Scorecard};
use crate::syntax;

/// Writes games in one format, for a file in one folder. Threads can share it.
pub struct Converter {
    target: Target,
    destination: Destination,
    /// Scores the written text again.
    reader: Engine,
    /// Whether the options replace the tables that the games' written figures were worked out under.
    has_other_tables: bool,
}

/// One game in the target format.
pub struct ConvertedGame {
    /// The name of the file that the game came from.
    pub source_name: String,
    /// The game alone. [`Target::lead_in`] gives what must stand before it in a file.
    pub text: String,
    /// One line that says why other programs may not load the text, if there is a reason.
    pub caveat: Option<String>,
}

/// What became of the games of one batch.
pub struct Conversion {
    /// The games that could be written, in their order.
    pub games: Vec<ConvertedGame>,
    /// The mistakes in the games, and after them a diagnostic for each game that was refused or
    /// that loses something, such as its league or the way in which its tie is settled.
    pub findings: Findings,
}

impl Converter {
    /// `options` are those that the games are scored under. `folder` is where the text will be
    /// saved, which decides how it names rule tables and word lists.
    pub fn new(files: Arc<dyn Files>, options: &Options, target: Target, folder: &Path) -> Self {
        // The text must name its own tables and word list, since its reader will not be given them.
        let reader_options = Options {
            format: Some(target.format()),
            tables: Vec::new(),
            assignments: Vec::new(),
            words: None,
            includes: Vec::new(),
            columns: Vec::new(),
            ..options.clone()
        };
        Self {
            target,
            has_other_tables: !options.checks().written,
            reader: Engine::new(files.clone(), reader_options),
            destination: Destination::new(files, folder),
        }
    }

    /// Scores the games of a batch, and writes each one that keeps its result in the target format.
    pub fn convert(&self, batch: Batch) -> Conversion {
        let mut collector = Collector {
            converter: self,
            neighbours: Neighbours::default(),
            lost_columns: batch.sheet_layout().and_then(season::lost_columns),
            games_seen: 0,
            round: Round::default(),
            games: Vec::new(),
            faults: Vec::new(),
        };
        let mut findings = batch.score(&mut collector);
        findings.faults.append(&mut collector.faults);
        Conversion {
            games: collector.games,
            findings,
        }
    }

    /// One game in the target format, once it is known to read back with the same result.
    fn convert_game(
        &self,
        card: &Scorecard,
        typed: Option<&TypedGame>,
    ) -> Result<ConvertedGame, Refusal> {
        let game = self.write(card, typed)?;
        let text = &game.text;
        let folder = self.destination.folder();
        let Err(refusal) = read_back::check(&self.reader, folder, self.target, card, text) else {
            return Ok(game);
        };
        Err(match card.changes() {
            Some(changes)
                if self.target != Target::Game
                    && !matches!(refusal, Refusal::HidesMistake { .. }) =>
            {
                Refusal::ChangedTable { changes }
            }
            _ => refusal,
        })
    }

    /// A round of results, whose header and settings are on `shared`, once it is known to read back.
    fn convert_round(
        &self,
        round: &Round,
        shared: &Scorecard,
        typed: Option<&TypedGame>,
    ) -> Result<ConvertedGame, Refusal> {
        let text = match self.target {
            Target::Game => round::write(round, shared, typed, &self.destination),
            Target::Gcg => Err(Refusal::OnlyResults),
            Target::Csv => Err(Refusal::NotBowling),
        }?;
        round::check(&self.reader, self.destination.folder(), round, &text)?;
        Ok(ConvertedGame {
            source_name: shared.source().name().into(),
            text,
            caveat: None,
        })
    }

    fn write(&self, card: &Scorecard, typed: Option<&TypedGame>) -> Result<ConvertedGame, Refusal> {
        let destination = &self.destination;
        let mut caveat = None;
        let text = match (self.target, &card.body) {
            (Target::Game, _) => game::write(card, typed, destination),
            (Target::Csv, Body::Bowling(game)) => Ok(sheet::write(card, game, destination)),
            (Target::Csv, _) => Err(Refusal::NotBowling),
            (Target::Gcg, Body::Scrabble(game)) => {
                let usual_rules = self.usual_gcg_rules()?;
                let file = gcg::write(card, game, &usual_rules, destination)?;
                caveat = file.caveat;
                Ok(file.text)
            }
            (Target::Gcg, _) => Err(Refusal::NotScrabble),
        }?;
        Ok(ConvertedGame {
            source_name: card.source().name().into(),
            text,
            caveat,
        })
    }

    /// The lines to copy, if the game was typed as `.game` and is to be written so.
    fn typed_game<'a>(
        &self,
        card: &'a Scorecard,
        written: &'a WrittenGame,
        surroundings: Surroundings<'a>,
    ) -> Option<TypedGame<'a>> {
        if self.target != Target::Game || written.format() != Format::Game {
            return None;
        }
        let figures = if self.has_other_tables {
            Figures::computed(card, written)
        } else {
            Figures::default()
        };
        Some(TypedGame {
            written,
            source: card.source(),
            surroundings,
            figures,
        })
    }

    /// The table that a GCG file in the destination folder is read under.
    fn usual_gcg_rules(&self) -> Result<Arc<Scrabble>, Refusal> {
        let reference = Reference::given(Kind::Scrabble, syntax::gcg::USUAL_RULES);
        let folder = self.destination.folder();
        let resolver = self.reader.table_store().resolver(folder);
        resolver
            .load(&reference, &mut Vec::new())
            .ok_or(Refusal::FaultyGcgRules)
    }
}

/// Converts each game of a batch as it is scored.
struct Collector<'a> {
    converter: &'a Converter,
    neighbours: Neighbours,
    /// What a sheet's season loses, until that has been said at its first converted game.
    lost_columns: Option<String>,
    games_seen: usize,
    /// The rows of results so far under the current header.
    round: Round,
    games: Vec<ConvertedGame>,
    faults: Vec<Diagnostic>,
}

impl Visitor for Collector<'_> {
    fn tree(&mut self, tree: &WrittenFile) {
        if self.converter.target == Target::Game {
            self.neighbours = Neighbours::new(tree);
        }
    }

    fn scorecard(&mut self, card: &Scorecard, written: &WrittenGame) {
        if card.about.round.is_some() {
            return self.round.add(card);
        }
        let surroundings = self.neighbours.of(self.games_seen);
        self.games_seen += 1;
        // A game that could not be scored already has an error that says why.
        if !card.is_scored() {
            return;
        }
        let typed = self.converter.typed_game(card, written, surroundings);
        let converted = self.converter.convert_game(card, typed.as_ref());
        if converted.is_ok() && written.format() == Format::Sheet {
            if let Some(message) = self.lost_columns.take() {
                self.faults.push(season::no_league(card, message));
            }
            self.faults.extend(season::unread_opponents(card));
        }
        self.keep(card, converted);
    }

    fn bye(&mut self, card: &Scorecard) {
        self.round.add(card);
    }

    fn end_of_round(&mut self, written: &WrittenGame) {
        let round = std::mem::take(&mut self.round);
        let surroundings = self.neighbours.of(self.games_seen);
        self.games_seen += 1;
        let Some(shared) = round.shared() else {
            return;
        };
        let mut typed = self.converter.typed_game(&shared, written, surroundings);
        if let Some(typed) = &mut typed {
            typed.figures.name_byes(&round);
        }
        let converted = self
            .converter
            .convert_round(&round, &shared, typed.as_ref());
        self.keep(&shared, converted);
    }
}

impl Collector<'_> {
    /// Keeps a game with the warnings of what it loses, or else the reason why it is refused.
    fn keep(&mut self, card: &Scorecard, converted: Result<ConvertedGame, Refusal>) {
        let target = self.converter.target;
        match converted {
            Ok(game) => {
                self.neighbours.top_is_written();
                self.faults.extend(tie::warning(card, target));
                self.faults.extend(season::warning(card, target));
                self.games.push(game);
            }
            Err(refusal) => self.faults.push(refusal.diagnostic(card, target)),
        }
    }
}
