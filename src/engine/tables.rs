//! Chooses and loads the tables of a game.
//!
//! For each kind of table, an option wins over what the game names, and that wins over the default.
//! `steps` says which changes are then laid over it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use super::Options;
use super::steps::{self, Choice};
use crate::ast::{BowlerGame, GameKind, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::grid::Notation;
use crate::interpret::bowling::{has_unknown_mark, highest_score, opens_with_word};
use crate::rules::{
    Assignment, Bowling, Change, Form, Kind, Letters, Multipliers, Reference, Scrabble, Step,
    Table, TableResolver, TableStore, WordList, is_toml,
};
use crate::scorecard::scrabble::Tables;
use crate::source::Source;
use crate::syntax::MarkLookup;
use crate::text::{clip, fold};

/// The table of a bowling game that names none.
pub const DEFAULT_BOWLING: &str = "tenpin";
/// The table of a Scrabble game that names none.
pub const DEFAULT_SCRABBLE: &str = "classic";

static USUAL_BOWLING: LazyLock<Reference> =
    LazyLock::new(|| Reference::given(Kind::Bowling, DEFAULT_BOWLING));
static USUAL_SCRABBLE: LazyLock<Reference> =
    LazyLock::new(|| Reference::given(Kind::Scrabble, DEFAULT_SCRABBLE));

/// Chooses the tables for the games of one file.
pub struct TableChooser {
    options: Arc<Options>,
    store: Arc<TableStore>,
    resolver: Arc<TableResolver>,
    /// The file's folder, from which the paths that it names start.
    folder: PathBuf,
    /// The file's default blocks for bowling, which may add marks that the parser asks about.
    default_blocks: Vec<Step>,
    /// A file may have a million games that name no table, so theirs is looked up once.
    default_bowling: OnceLock<Result<Arc<Bowling>, Vec<Diagnostic>>>,
}

impl TableChooser {
    pub(super) fn new(options: Arc<Options>, store: Arc<TableStore>, folder: PathBuf) -> Self {
        Self {
            options,
            resolver: store.resolver(&folder),
            store,
            folder,
            default_blocks: Vec::new(),
            default_bowling: OnceLock::new(),
        }
    }

    /// A chooser for the same file under other options.
    #[cfg(feature = "cli")]
    pub(super) fn with_options(&self, options: Arc<Options>) -> Self {
        Self {
            default_blocks: self.default_blocks.clone(),
            ..Self::new(options, self.store.clone(), self.folder.clone())
        }
    }

    /// Takes note of the steps among a file's defaults, and tells whether any changes bowling.
    pub(super) fn learn_defaults(&mut self, steps: &[Step]) -> bool {
        self.default_blocks = steps.to_vec();
        self.default_blocks
            .retain(|step| step.kind() == Kind::Bowling);
        !self.default_blocks.is_empty()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn resolver(&self) -> &TableResolver {
        &self.resolver
    }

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

    /// The steps that count for a bowling game whose settings give those that are `written`.
    pub(super) fn bowling_steps(&self, written: &[Step]) -> Vec<Step> {
        steps::in_force(GameKind::Bowling, written, &self.options)
    }

    /// The table of a bowling game whose header names `name`, or else names none.
    pub(super) fn bowling(
        &self,
        source: &Arc<Source>,
        name: Option<&Text>,
        steps: &[Step],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<Bowling>> {
        if name.is_some() || !steps.is_empty() {
            let header = name.map(|name| self.reference(source, name));
            return self.load_rules(header.as_ref(), &USUAL_BOWLING, steps, faults);
        }
        match self.default_bowling() {
            Ok(table) => Some(table.clone()),
            Err(found) => {
                faults.extend_from_slice(found);
                None
            }
        }
    }

    /// The table that a bowling header names, as the defaults and the options change it. It is
    /// `None` if it has faults.
    pub fn bowling_for_marks(
        &self,
        source: &Arc<Source>,
        name: Option<&Text>,
    ) -> Option<Arc<Bowling>> {
        let steps = self.bowling_steps(&self.default_blocks);
        self.bowling(source, name, &steps, &mut Vec::new())
    }

    /// The highest score of a bowling game that names no table, unless that table has faults.
    pub(super) fn highest_bowling_score(&self) -> Option<i64> {
        let steps = self.bowling_steps(&self.default_blocks);
        let table: Arc<Bowling> = self.load_rules(None, &USUAL_BOWLING, &steps, &mut Vec::new())?;
        highest_score(&table)
    }

    fn default_bowling(&self) -> &Result<Arc<Bowling>, Vec<Diagnostic>> {
        self.default_bowling.get_or_init(|| {
            let mut faults = Vec::new();
            self.load_rules(None, &USUAL_BOWLING, &[], &mut faults)
                .ok_or(faults)
        })
    }

    /// The steps that count for a Scrabble game whose header names the table `header`, and whose
    /// settings give those that are `written`.
    pub(super) fn scrabble_steps(&self, header: Option<&Reference>, written: &[Step]) -> Vec<Step> {
        let mut steps = steps::in_force(GameKind::Scrabble, written, &self.options);
        if let Some(rows) = self.rows_to_keep(header, written) {
            steps.insert(0, rows);
        }
        steps
    }

    /// The key `rows` says how a file is written, so it outlives an option that replaces the rules.
    /// This gives the step that restores it, if one is needed.
    fn rows_to_keep(&self, header: Option<&Reference>, written: &[Step]) -> Option<Step> {
        static LETTERS: LazyLock<Assignment> = LazyLock::new(|| Assignment::new("rows", "letters"));
        static NUMBERS: LazyLock<Assignment> = LazyLock::new(|| Assignment::new("rows", "numbers"));

        self.options.table(Kind::Scrabble)?;
        let mut blocks = Choice::of(Kind::Scrabble, None, written).changes;
        blocks.retain(|block| block.has_key("rows"));
        let own_table = header.unwrap_or(&USUAL_SCRABBLE);
        // The game's own table may be missing, which the option makes harmless.
        let load = |table| {
            self.resolver
                .load_changed::<Scrabble>(table, &blocks, &mut Vec::new())
        };
        let row = match load(own_table).or_else(|| load(&USUAL_SCRABBLE))?.notation {
            Notation::LetteredRows => &LETTERS,
            Notation::NumberedRows if !blocks.is_empty() => &NUMBERS,
            Notation::NumberedRows => return None,
        };
        row.change.as_ref().ok().cloned().map(Step::Change)
    }

    /// The tables of a Scrabble game whose header names the table `header`.
    pub(super) fn scrabble(
        &self,
        header: Option<&Reference>,
        steps: &[Step],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Tables> {
        let base: Option<Arc<Scrabble>> = self.load_rules(header, &USUAL_SCRABBLE, &[], faults);
        let mut rules = base.clone();
        if base.is_some() && steps.iter().any(|step| step.kind() == Kind::Scrabble) {
            rules = self.load_rules(header, &USUAL_SCRABBLE, steps, faults);
        }

        // The other two are loaded even if the rules are not, since their faults are their own.
        let base = base.as_deref();
        let tiles = base.and_then(|base| base.tiles.as_ref());
        let choice = Choice::of(Kind::Letters, tiles, steps);
        let letters: Option<Arc<Letters>> =
            self.load(&choice, base.map(|base| &base.letters), faults);

        let symbols = base.and_then(|base| base.symbols.as_ref());
        let choice = Choice::of(Kind::Multipliers, symbols, steps);
        let multipliers: Option<Arc<Multipliers>> =
            self.load(&choice, base.map(|base| &base.multipliers), faults);
        Some(Tables {
            rules: rules?,
            letters: letters?,
            multipliers: multipliers?,
        })
    }

    /// Finds the faults in the tables of a game that names and changes none.
    #[cfg(feature = "cli")]
    pub fn check_usual(&self, game: GameKind, faults: &mut Vec<Diagnostic>) {
        let steps = steps::in_force(game, &[], &self.options);
        match game {
            GameKind::Bowling => {
                self.load_rules::<Bowling>(None, &USUAL_BOWLING, &steps, faults);
            }
            GameKind::Scrabble => {
                self.scrabble(None, &steps, faults);
            }
        }
    }

    /// Loads a bowling or a scrabble table, which a header names and steps can only change.
    fn load_rules<T: Table>(
        &self,
        header: Option<&Reference>,
        usual: &Reference,
        steps: &[Step],
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let mut choice = Choice::of(T::KIND, None, steps);
        choice.named = header;
        self.load(&choice, Some(usual), faults)
    }

    /// Loads the table that an option gives, or else the chosen one, or else the `usual` one, with
    /// the changes of the choice.
    fn load<T: Table>(
        &self,
        choice: &Choice,
        usual: Option<&Reference>,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let option = self.options.table(T::KIND);
        let reference = match option {
            // A later `--set letters=french` wins over an option, which is a step like any other.
            Some(option) if matches!(T::KIND, Kind::Bowling | Kind::Scrabble) => option,
            _ => choice.named.or(usual)?,
        };
        let is_from_option =
            option.is_some() || choice.named_in.is_some_and(|row| row.form == Form::Row);
        let is_named_in_a_file = choice.named.is_some() && !is_from_option;
        let resolver = if is_named_in_a_file {
            &self.resolver_for(reference)
        } else {
            &self.resolver
        };
        let mut found = Vec::new();
        let table = resolver.load_changed(reference, &choice.changes, &mut found);
        // Many games come to such a table without naming it, so a run reports only once that it is
        // missing. The loader marks the faults within tables itself.
        let is_name_shared = !is_named_in_a_file || choice.named_in.is_some_and(Change::is_shared);
        for fault in found {
            let is_shared = is_name_shared && fault.code == Code::UnknownTable;
            faults.push(if is_shared { fault.shared() } else { fault });
        }
        table
    }

    /// The resolver for a table that a file names. A name in an included file means what it means
    /// in that file's folder.
    pub(super) fn resolver_for(&self, named: &Reference) -> Arc<TableResolver> {
        if named.base == self.folder {
            self.resolver.clone()
        } else {
            self.store.resolver(&named.base)
        }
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
        if table.is_none() && self.default_blocks.is_empty() && self.options.assignments.is_empty()
        {
            return self.default_bowling().as_ref().is_ok_and(is_word_under);
        }
        let loaded = self.bowling_for_marks(source, table);
        loaded.as_ref().is_some_and(is_word_under)
    }

    fn has_unknown_mark(&self, source: &Arc<Source>, entry: &BowlerGame) -> bool {
        let table = self.bowling_for_marks(source, None);
        table.is_some_and(|table| has_unknown_mark(entry, source, &table))
    }

    fn has_key(&self, game: GameKind, key: &str) -> bool {
        steps::rules_kind(game).keys().contains(&key)
    }

    fn is_league_key(&self, key: &str) -> bool {
        Kind::League.has_value_at(key)
    }

    fn is_league_table(&self, name: &str) -> bool {
        is_toml(name) || self.resolver.names(Kind::League).contains(&fold(name))
    }
}
