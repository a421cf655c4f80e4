//! Takes in the settings that a file shares with others, by `include` lines and by `--include`.
//!
//! First a [`Walk`] lists the files in the order in which they apply: each after those that it
//! includes, and each once, however many ways lead to it. Then their settings are laid over one
//! another. A run remembers both the files and the settings of each list, so a roster that ten
//! thousand games share is read once.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::included_file::{self, IncludedFile, Refusal};
use super::settings::{Settings, Validity};
use super::{Engine, TableChooser, defaults};
use crate::ast::{Value, WrittenFile};
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::{Cache, Reference};

/// What a run remembers of the files that it has included.
pub struct Includes {
    /// Each file that has been read, by its canonical path.
    files: Cache<PathBuf, Result<Arc<IncludedFile>, Refusal>>,
    /// The settings that each list of files comes to.
    settings: Cache<Vec<PathBuf>, Inherited>,
    /// What a file with no `include` line of its own takes in from the options.
    from_options: OnceLock<Inherited>,
    /// The canonical path of every file that has been asked for.
    asked_for: Mutex<HashSet<PathBuf>>,
}

/// What a file takes in, ahead of its own settings.
#[derive(Clone, Default)]
pub struct Inherited {
    pub settings: Settings,
    /// The faults of the includes and of the included files, each of which a run reports once.
    pub faults: Vec<Diagnostic>,
}

impl Includes {
    pub fn new() -> Self {
        Self {
            files: Cache::new(),
            settings: Cache::new(),
            from_options: OnceLock::new(),
            asked_for: Mutex::default(),
        }
    }

    /// Whether an option, or any file that has been read so far, includes this canonical path.
    #[cfg(feature = "cli")]
    pub fn contains(&self, path: &Path) -> bool {
        let asked_for = self.asked_for.lock();
        asked_for
            .unwrap_or_else(PoisonError::into_inner)
            .contains(path)
    }

    fn remember(&self, path: &Path) {
        let asked_for = self.asked_for.lock();
        asked_for
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path.into());
    }
}

/// What the file at `path`, which starts with `top`, takes in. `None` if it includes nothing.
pub fn inherited(
    engine: &Engine,
    path: &Path,
    top: &WrittenFile,
    tables: &TableChooser,
) -> Option<Inherited> {
    let written = named_in(top, tables);
    if written.is_empty() {
        return from_options(engine).cloned();
    }
    let mut walk = Walk::after_options(engine);
    // An option may name the input itself, so the input only closes a cycle from here on.
    walk.open.extend(engine.files.canonical(path));
    walk.visit_all(&written, 1);
    Some(walk.finish())
}

/// What a file with no `include` line of its own takes in. `None` if no option includes anything.
pub fn from_options(engine: &Engine) -> Option<&Inherited> {
    if engine.options.includes.is_empty() {
        return None;
    }
    let walk = || Walk::after_options(engine).finish();
    Some(engine.includes.from_options.get_or_init(walk))
}

/// The files that the `include` lines above a file's first game name.
fn named_in(top: &WrittenFile, tables: &TableChooser) -> Vec<Reference> {
    let mut named = Vec::new();
    for node in &top.defaults.settings {
        if let Some(setting) = node.line.value()
            && let Value::Include(path) = &setting.value
        {
            named.push(tables.reference(&top.source, path));
        }
    }
    named
}

/// Follows the includes of one input, depth first.
struct Walk<'a> {
    engine: &'a Engine,
    /// The files whose includes are being followed. To meet one of them again is a cycle.
    open: Vec<PathBuf>,
    /// The files that have been met. To meet one of them again adds nothing.
    met: HashSet<PathBuf>,
    /// The files in the order in which their settings apply.
    in_order: Vec<Arc<IncludedFile>>,
    /// An error for each include that has failed.
    faults: Vec<Diagnostic>,
}

impl<'a> Walk<'a> {
    /// A walk that has visited the files that the options include.
    fn after_options(engine: &'a Engine) -> Self {
        let mut walk = Self {
            engine,
            open: Vec::new(),
            met: HashSet::new(),
            in_order: Vec::new(),
            faults: Vec::new(),
        };
        walk.visit_all(&engine.options.includes, 1);
        walk
    }

    /// Visits the files that one file names. Those that the input itself names are at level 1.
    fn visit_all(&mut self, named: &[Reference], level: usize) {
        for reference in named {
            if let Err(refusal) = self.visit(reference, level) {
                self.faults.push(refusal.diagnostic(reference));
            }
        }
    }

    fn visit(&mut self, named: &Reference, level: usize) -> Result<(), Refusal> {
        let engine = self.engine;
        let path = included_file::find(engine.files.as_ref(), named)?;
        engine.includes.remember(&path);
        if self.open.contains(&path) {
            return Err(Refusal::Cycle);
        }
        if self.met.contains(&path) {
            return Ok(());
        }
        if level > limits::INCLUDE_DEPTH {
            return Err(Refusal::TooDeep);
        }
        let read = || included_file::read(engine, &path).map(Arc::new);
        let file = engine.includes.files.get_or_make(path.clone(), read)?;

        self.met.insert(path.clone());
        self.open.push(path);
        self.visit_all(&named_in(&file.tree, &file.tables), level + 1);
        self.open.pop();
        self.in_order.push(file);
        Ok(())
    }

    fn finish(mut self) -> Inherited {
        let paths = self.in_order.iter().map(|file| file.path.clone()).collect();
        let settings = &self.engine.includes.settings;
        let mut inherited = settings.get_or_make(paths, || lay_in_order(&self.in_order));
        // The settings that are missing could change any score, so no game is given a result.
        if !self.faults.is_empty() {
            inherited.settings.validity = Validity::UNUSABLE;
        }
        inherited.faults.append(&mut self.faults);
        inherited
    }
}

/// Lays the settings of each file over those of the files before it.
fn lay_in_order(files: &[Arc<IncludedFile>]) -> Inherited {
    let mut settings = Settings::default();
    let mut faults = Vec::new();
    for file in files {
        settings = defaults::settle(&file.tree, &file.tables, settings, &mut faults);
    }
    Inherited {
        settings,
        faults: faults.into_iter().map(Diagnostic::shared).collect(),
    }
}

#[cfg(test)]
mod tests;
