//! Chooses and loads the tables of a game.
//!
//! For each kind of table, an option wins over what the game names, and that wins over the default.

#[cfg(feature = "cli")]
use std::path::Path;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock, OnceLock};

use super::Options;
use crate::ast::{BowlerGame, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::bowling::opens_with_word;
use crate::rules::{
    Bowling, Kind, Letters, Multipliers, Reference, Scrabble, Table, TableResolver, TableStore,
    WordList,
};
use crate::scorecard::scrabble::Tables;
use crate::source::Source;
use crate::syntax::MarkLookup;
use crate::text::clip;

/// The table of a bowling game that names none.
pub const DEFAULT_BOWLING: &str = "tenpin";
/// The table of a Scrabble game that names none.
pub const DEFAULT_SCRABBLE: &str = "classic";

/// Chooses the tables for the games of one file.
pub struct TableChooser {
    options: Arc<Options>,
    store: Arc<TableStore>,
    resolver: Arc<TableResolver>,
    /// The file's folder, from which the paths that it names start.
    folder: PathBuf,
    /// A file may have a million games that name no table, so theirs is looked up once.
    default_bowling: OnceLock<Result<Arc<Bowling>, Vec<Diagnostic>>>,
}

/// The tables that a Scrabble game names, in its header and in its settings.
pub struct NamedTables<'a> {
    pub rules: Option<&'a Reference>,
    pub letters: Option<&'a Reference>,
    pub multipliers: Option<&'a Reference>,
}

impl TableChooser {
    pub(super) fn new(options: Arc<Options>, store: Arc<TableStore>, folder: PathBuf) -> Self {
        Self {
            options,
            resolver: store.resolver(&folder),
            store,
            folder,
            default_bowling: OnceLock::new(),
        }
    }

    /// A chooser for the same file under other options.
    #[cfg(feature = "cli")]
    pub(super) fn with_options(&self, options: Arc<Options>) -> Self {
        Self::new(options, self.store.clone(), self.folder.clone())
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn resolver(&self) -> &TableResolver {
        &self.resolver
    }

    #[cfg(feature = "cli")]
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The table or word list that a name in the file refers to.
    pub fn reference(&self, source: &Arc<Source>, name: &Text) -> Reference {
        Reference {
            text: name.get(source).into(),
            location: source.at(name.span),
            base: self.folder.clone(),
        }
    }

    /// The table of a bowling game whose header names `name`, or else names none.
    pub fn bowling(
        &self,
        source: &Arc<Source>,
        name: Option<&Text>,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<Bowling>> {
        if let Some(name) = name {
            return self.load(Some(&self.reference(source, name)), None, faults);
        }
        match self.default_bowling() {
            Ok(table) => Some(table.clone()),
            Err(found) => {
                faults.extend_from_slice(found);
                None
            }
        }
    }

    fn default_bowling(&self) -> &Result<Arc<Bowling>, Vec<Diagnostic>> {
        self.default_bowling.get_or_init(|| {
            let default = Reference::given(Kind::Bowling, DEFAULT_BOWLING);
            let mut faults = Vec::new();
            self.load(None, Some(&default), &mut faults).ok_or(faults)
        })
    }

    pub(super) fn scrabble(
        &self,
        named: &NamedTables,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Tables> {
        static DEFAULT: LazyLock<Reference> =
            LazyLock::new(|| Reference::given(Kind::Scrabble, DEFAULT_SCRABBLE));
        let rules: Option<Arc<Scrabble>> = self.load(named.rules, Some(&DEFAULT), faults);
        // The other two are loaded even if the rules are not, since their faults are their own.
        let usual_letters = rules.as_ref().map(|rules| &rules.letters);
        let letters: Option<Arc<Letters>> = self.load(named.letters, usual_letters, faults);
        let usual_multipliers = rules.as_ref().map(|rules| &rules.multipliers);
        let multipliers: Option<Arc<Multipliers>> =
            self.load(named.multipliers, usual_multipliers, faults);
        Some(Tables {
            rules: rules?,
            letters: letters?,
            multipliers: multipliers?,
        })
    }

    /// Loads the table that an option gives, or else the `named` one, or else the `usual` one.
    fn load<T: Table>(
        &self,
        named: Option<&Reference>,
        usual: Option<&Reference>,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let in_file = named.or(usual)?;
        let option = self.options.table(T::KIND);
        if option.is_none() && named.is_some() {
            // A name in an included file means what it means in that file's folder.
            if in_file.base != self.folder {
                return self.store.resolver(&in_file.base).load(in_file, faults);
            }
            return self.resolver.load(in_file, faults);
        }
        // Many games come to this table without naming it, so a run reports its faults only once.
        let mut found = Vec::new();
        let table = self.resolver.load(option.unwrap_or(in_file), &mut found);
        faults.extend(found.into_iter().map(Diagnostic::shared));
        table
    }

    /// The word list that an option gives, or else the `named` one, if there is either.
    pub(super) fn word_list(
        &self,
        named: Option<&Reference>,
        letters: &Letters,
    ) -> Result<Option<Arc<WordList>>, Diagnostic> {
        let Some(path) = self.options.words.as_ref().or(named) else {
            return Ok(None);
        };
        match self.resolver.word_list(path, letters) {
            Ok(list) => Ok(Some(list)),
            Err(reason) => {
                let name = clip(&path.text);
                let message = format!("the word list `{name}` cannot be read: {reason}");
                let help = "give the path of a text file with one word a line; \
                            it starts from the file that names it";
                let fault = Diagnostic::new(Code::UnknownTable, path.location.clone(), message);
                Err(fault.help(help).shared())
            }
        }
    }
}

impl MarkLookup for TableChooser {
    /// A table that cannot be loaded has no opinion. Its fault is reported when its game is scored.
    fn opens_with_word(
        &self,
        source: &Arc<Source>,
        table: Option<&Text>,
        entry: &BowlerGame,
    ) -> bool {
        let is_word_under = |table: &Arc<Bowling>| opens_with_word(entry, source, table);
        match table {
            None => self.default_bowling().as_ref().is_ok_and(is_word_under),
            Some(_) => {
                let loaded = self.bowling(source, table, &mut Vec::new());
                loaded.as_ref().is_some_and(is_word_under)
            }
        }
    }
}
