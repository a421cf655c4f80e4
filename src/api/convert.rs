//! Writes the games of a file in another format, as `scoresheet convert` does.

use std::path::Path;

use super::diagnostic::Diagnostic;
use super::run::Run;
use super::scorer::Scorer;
use crate::convert::{Converter, Target};

impl Scorer {
    /// Writes the games of a text in another format, for saving in the same folder as `name`.
    ///
    /// A game that would read back with another result is left out, and a diagnostic says why.
    ///
    /// ```
    /// use scoresheet::{FileFormat, Scorer};
    ///
    /// let text = "scrabble\nAnn: 8D JAUNT\nBob: pass\nbowling\nAnn: = 150";
    /// let conversion = Scorer::new().convert("night.game", text, FileFormat::Gcg);
    /// assert!(conversion.texts()[0].contains("8D JAUNT +40 40"));
    ///
    /// // GCG cannot hold the game of bowling.
    /// assert_eq!(conversion.diagnostics()[0].code(), "not-convertible");
    /// ```
    pub fn convert(&self, name: &str, text: &str, format: FileFormat) -> Conversion {
        let target = format.target();
        let folder = Path::new(name).parent().unwrap_or(Path::new(""));
        let converter = Converter::new(self.files.clone(), &self.options, target, folder);

        let run = Run::over_bytes(&self.engine, name, text.as_bytes(), |batch| {
            let conversion = converter.convert(batch);
            (conversion.games, conversion.findings)
        });
        let games = run.results.into_iter().flatten().collect();
        Conversion {
            texts: target.files_of(games),
            diagnostics: run.diagnostics,
        }
    }
}

/// A format that [`Scorer::convert`] can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// A `.game` file, which holds any games.
    Game,
    /// A GCG file, which holds one game of Scrabble.
    Gcg,
    /// A spreadsheet, which holds bowling with a row for each bowler's game.
    Csv,
}

impl FileFormat {
    fn target(self) -> Target {
        match self {
            Self::Game => Target::Game,
            Self::Gcg => Target::Gcg,
            Self::Csv => Target::Csv,
        }
    }
}

/// What [`Scorer::convert`] made of a text.
#[derive(Debug)]
pub struct Conversion {
    texts: Vec<String>,
    diagnostics: Vec<Diagnostic>,
}

impl Conversion {
    /// The text of each file to save. GCG needs a file for each game, and the other formats put all
    /// the games in one. There is none if no game could be written.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The faults in the games, and an error for each game that the format cannot hold.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}
