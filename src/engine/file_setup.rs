//! What all the games of one file share: its defaults, and the choice of tables.

#[cfg(feature = "cli")]
use std::sync::Arc;

#[cfg(feature = "cli")]
use super::Options;
use super::count::Announcement;
use super::include::Inherited;
use super::settings::Settings;
use super::{TableChooser, defaults};
use crate::ast::WrittenFile;
use crate::diagnostic::Diagnostic;

/// What is settled once at the top of a file, and then used for each of its games.
pub struct FileSetup {
    pub tables: TableChooser,
    /// The settings that every game starts from. A fault in them is a fault in every game.
    pub(super) defaults: Settings,
    /// The number of games that the file's first line says it has, if that line is a number.
    pub(super) announced: Option<Announcement>,
    /// Whether the defaults draw on other files.
    pub(super) has_includes: bool,
}

impl FileSetup {
    /// Settles the defaults at the top of a file, and adds their faults to `faults`.
    pub(super) fn new(
        mut tables: TableChooser,
        inherited: Option<Inherited>,
        top: &WrittenFile,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        // A table that an option names is checked here, so that a mistake in it is reported even
        // if no game needs that table.
        for (kind, table) in &tables.options().tables {
            let mut found = Vec::new();
            tables.resolver().check(*kind, table, &mut found);
            faults.extend(found.into_iter().map(Diagnostic::shared));
        }
        for assignment in &tables.options().assignments {
            let checked = assignment.check_key(tables.resolver(), &tables.options().tables);
            faults.extend(checked.err().map(Diagnostic::shared));
        }

        let has_includes = inherited.is_some();
        let mut inherited = inherited.unwrap_or_default();
        faults.append(&mut inherited.faults);
        let defaults = defaults::settle(top, &tables, inherited.settings, faults);
        tables.learn_defaults(&defaults.steps);

        let announced = top.count.as_ref().map(|count| Announcement {
            games: count.games,
            location: top.source.at(count.line.span),
        });
        Self {
            tables,
            defaults,
            announced,
            has_includes,
        }
    }

    /// The same file under other options.
    #[cfg(feature = "cli")]
    pub(super) fn with_options(&self, options: Arc<Options>) -> Self {
        Self {
            tables: self.tables.with_options(options),
            defaults: self.defaults.clone(),
            announced: self.announced.clone(),
            has_includes: self.has_includes,
        }
    }
}
