//! What all the games of one file share: its defaults, and where its tables are.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use super::settings::{Gatherer, Settings};
use super::{Engine, Options};
use crate::ast::{Balls, Chunk, Entry, Format, GameKind, Item, Line, Role};
use crate::diagnostic::{Code, Diagnostic};
use crate::interpret::bowling::opens_with_word;
use crate::rules::{
    Bowling, Kind, Letters, Multipliers, Reference, Scrabble, Table, TableResolver, WordList,
};
use crate::scorecard::scrabble::Tables;
use crate::source::{Location, Source};
use crate::syntax::unknown_keyword;
use crate::text::clip;

/// The tables of a header that names none.
pub const DEFAULT_BOWLING: &str = "tenpin";
pub const DEFAULT_SCRABBLE: &str = "classic";

#[derive(Clone)]
pub struct File {
    pub(super) options: Arc<Options>,
    pub resolver: Arc<TableResolver>,
    pub folder: PathBuf,
    pub(super) defaults: Settings,
    /// As for one game: see [`super::settings::Gathered`].
    pub(super) sound: bool,
    pub(super) clean: bool,
    /// The number on the first line of the bowling puzzle's input.
    pub(super) count: Option<(i64, Location)>,
    loose_table: OnceLock<Result<Arc<Bowling>, Vec<Diagnostic>>>,
}

impl File {
    /// Reads the defaults at the top of a file's first chunk, and says how many lines they take.
    pub(super) fn new(
        engine: &Engine,
        folder: PathBuf,
        chunk: &mut Chunk,
        faults: &mut Vec<Diagnostic>,
    ) -> (Self, usize) {
        let mut file = Self {
            options: engine.options.clone(),
            resolver: engine.table_store.resolver(&folder),
            folder,
            defaults: Settings::default(),
            sound: true,
            clean: true,
            count: take_count(chunk),
            loose_table: OnceLock::new(),
        };
        // A slip in a flag is reported even if no game needs that table.
        for (kind, table) in &file.options.tables {
            let mut found = Vec::new();
            file.resolver.check(*kind, table, &mut found);
            faults.extend(found.into_iter().map(Diagnostic::shared));
        }
        let mut head = 0;
        let mut in_block = false;
        for line in &mut chunk.lines {
            if let Item::Entry(_) = line.item
                && let Ok(table) = file.default_bowling()
            {
                recognise_word(line, &chunk.source, table);
            }
            match line.item {
                Item::Header(_) | Item::Unread(Role::Game) => break,
                _ if line.is_entry() && !in_block => break,
                Item::Open(_) => in_block = true,
                Item::Close => in_block = false,
                _ => {}
            }
            head += 1;
        }
        if head > 0 {
            let found = file
                .gatherer(&chunk.source, None, faults)
                .gather(&file.defaults, &chunk.lines[..head]);
            (file.sound, file.clean, file.defaults) = (found.sound, found.clean, found.settings);
            file.defaults.profiles.share();
            file.defaults.about.default_remarks =
                std::mem::take(&mut file.defaults.about.remarks).into();
            file.check_default_tables(faults);
        }
        (file, head)
    }

    pub(super) fn under(&self, options: &Arc<Options>) -> Self {
        Self {
            options: options.clone(),
            loose_table: OnceLock::new(),
            ..self.clone()
        }
    }

    /// A fault here drops the whole file, whether or not a game goes on to use the table.
    fn check_default_tables(&mut self, faults: &mut Vec<Diagnostic>) {
        for (kind, table) in [
            (Kind::Letters, &self.defaults.letters),
            (Kind::Multipliers, &self.defaults.multipliers),
        ] {
            if let Some(table) = table
                .as_ref()
                .filter(|_| self.options.table(kind).is_none())
                && self.resolver.check(kind, table, faults).is_none()
            {
                (self.sound, self.clean) = (false, false);
            }
        }
    }

    pub(super) fn gatherer<'a, 'f>(
        &'a self,
        source: &'a Arc<Source>,
        game: Option<(GameKind, Format)>,
        faults: &'f mut Vec<Diagnostic>,
    ) -> Gatherer<'a, 'f> {
        Gatherer {
            source,
            folder: &self.folder,
            options: &self.options,
            game,
            faults,
        }
    }

    /// The table of bowling games that name none.
    pub(super) fn default_bowling(&self) -> &Result<Arc<Bowling>, Vec<Diagnostic>> {
        self.loose_table.get_or_init(|| {
            let mut faults = Vec::new();
            self.load(
                None,
                &Reference::given(Kind::Bowling, DEFAULT_BOWLING),
                &mut faults,
            )
            .ok_or(faults)
        })
    }

    /// The flag's table, or else the one that the game names, or else `fallback`.
    pub(super) fn load<T: Table>(
        &self,
        named: Option<&Reference>,
        fallback: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Arc<T>> {
        let flag = self.options.table(T::KIND);
        let before = faults.len();
        let table = self
            .resolver
            .load(flag.or(named).unwrap_or(fallback), faults);
        if flag.is_some() || named.is_none() {
            let shared: Vec<Diagnostic> = faults.drain(before..).map(Diagnostic::shared).collect();
            faults.extend(shared);
        }
        table
    }

    pub(super) fn scrabble_tables(
        &self,
        named: Option<&Reference>,
        settings: &Settings,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<Tables> {
        static DEFAULT: OnceLock<Reference> = OnceLock::new();
        let default = DEFAULT.get_or_init(|| Reference::given(Kind::Scrabble, DEFAULT_SCRABBLE));
        let rules: Option<Arc<Scrabble>> = self.load(named, default, faults);
        // The game's own tables are looked at even if its rules are missing: those faults are independent.
        let (letters, multipliers) = (settings.letters.as_deref(), settings.multipliers.as_deref());
        let letters: Option<Arc<Letters>> = rules
            .as_ref()
            .map(|rules| &rules.letters)
            .or(letters)
            .and_then(|fallback| self.load(letters, fallback, faults));
        let multipliers: Option<Arc<Multipliers>> = rules
            .as_ref()
            .map(|rules| &rules.multipliers)
            .or(multipliers)
            .and_then(|fallback| self.load(multipliers, fallback, faults));
        Some(Tables {
            rules: rules?,
            letters: letters?,
            multipliers: multipliers?,
        })
    }

    pub(super) fn word_list(
        &self,
        settings: &Settings,
        letters: &Letters,
    ) -> Result<Option<Arc<WordList>>, Diagnostic> {
        let Some(path) = self.options.words.as_ref().or(settings.words.as_deref()) else {
            return Ok(None);
        };
        self.resolver.word_list(path, letters).map(Some).map_err(|reason| {
            let message = format!("the word list `{}` cannot be read: {reason}", clip(&path.text));
            let help = "give the path of a text file with one word a line; it starts from the file that names it";
            Diagnostic::new(Code::UnknownTable, path.location.clone(), message).help(help).shared()
        })
    }
}

/// Turns a line of balls that is really a word, such as a misspelt keyword, into an unread line.
pub(super) fn recognise_word(line: &mut Line, source: &Arc<Source>, table: &Bowling) {
    if matches!(&line.item, Item::Entry(entry) if opens_with_word(entry, source, table)) {
        let (role, fault) = unknown_keyword(source, line.span, GameKind::Bowling);
        (line.item, line.fault) = (Item::Unread(role), Some(fault));
    }
}

/// Takes the count off the first line, if lines of balls follow it.
fn take_count(chunk: &mut Chunk) -> Option<(i64, Location)> {
    let mut lines = chunk
        .lines
        .iter_mut()
        .filter(|line| !matches!(line.item, Item::Empty));
    let first = lines.next()?;
    let Item::Entry(Entry {
        name: None,
        balls: Balls::Typed(_),
        ..
    }) = first.item
    else {
        return None;
    };
    let text = chunk.source.slice(first.span);
    let count = text
        .parse()
        .ok()
        .filter(|_| text.len() <= 9 && text.bytes().all(|byte| byte.is_ascii_digit()))?;
    let mut loose = lines.take_while(|line| !matches!(line.item, Item::Header(_)));
    loose.any(|line| line.is_entry()).then(|| {
        first.item = Item::Empty;
        (count, chunk.source.at(first.span))
    })
}
