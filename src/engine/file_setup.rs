//! What all the games of one file share: its defaults, and the choice of tables.

#[cfg(feature = "cli")]
use std::sync::Arc;

#[cfg(feature = "cli")]
use super::Options;
use super::TableChooser;
use super::count::Announcement;
use super::placement::Scope;
use super::settings::{Gatherer, Settings, Validity};
use crate::ast::WrittenFile;
use crate::diagnostic::Diagnostic;
use crate::rules::Kind;

/// What is settled once at the top of a file, and then used for each of its games.
pub struct FileSetup {
    pub tables: TableChooser,
    /// The settings that every game starts from. A fault in them is a fault in every game.
    pub(super) defaults: Settings,
    /// The number of games that the file's first line says it has, if that line is a number.
    pub(super) announced: Option<Announcement>,
}

impl FileSetup {
    /// Settles the defaults at the top of a file, and adds their faults to `faults`.
    pub(super) fn new(
        tables: TableChooser,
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

        let gatherer = Gatherer::new(&top.source, &tables, Scope::File, Settings::default());
        let mut defaults = gatherer.gather(&top.defaults, faults).settings;
        // Every game starts from a clone of the defaults. The profiles and remarks are moved behind
        // shared pointers, so that the clone does not copy them.
        defaults.profiles.make_inherited();
        defaults.about.default_remarks = std::mem::take(&mut defaults.about.remarks).into();

        // A default table that cannot be loaded drops every game, whether or not it uses the table.
        let named = [
            (Kind::Letters, &defaults.letters),
            (Kind::Multipliers, &defaults.multipliers),
        ];
        for (kind, table) in named {
            if let Some(table) = table
                && tables.options().table(kind).is_none()
                && tables.resolver().check(kind, table, faults).is_none()
            {
                defaults.validity = Validity::UNUSABLE;
            }
        }

        let announced = top.count.as_ref().map(|count| Announcement {
            games: count.games,
            location: top.source.at(count.line.span),
        });
        Self {
            tables,
            defaults,
            announced,
        }
    }

    /// The same file under other options.
    #[cfg(feature = "cli")]
    pub(super) fn with_options(&self, options: Arc<Options>) -> Self {
        Self {
            tables: self.tables.with_options(options),
            defaults: self.defaults.clone(),
            announced: self.announced.clone(),
        }
    }
}
