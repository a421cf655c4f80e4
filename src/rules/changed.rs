//! Lays changes over a table that has been loaded, and checks the result as it would a file.
//!
//! A table that is made only with changes which many games share, such as a file's default blocks,
//! is kept. One with a game's own block is made for that game and dropped with it, so each fault is
//! shown in the right block, and memory does not grow with the number of blocks.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::cache::Cache;
use super::change::{Change, Rows};
use super::difference;
use super::joined_tiles::{self, Notation};
use super::kind::Kind;
use super::letters::Letters;
use super::loaded::Loaded;
use super::merge::Layer;
use super::table::Table;
use crate::diagnostic::Diagnostic;

/// A changed table, or the faults that keep it from being made.
type Outcome = Result<Arc<Loaded>, Vec<Diagnostic>>;

/// The tables that have been made with shared changes.
pub struct ChangedTables(Cache<Key, Outcome>);

#[derive(PartialEq, Eq, Hash)]
struct Key {
    base: ByAddress<Loaded>,
    changes: Vec<ByAddress<Change>>,
}

/// Equal only to a pointer to the very same value. It keeps that value alive, so no other can come
/// to have its address.
struct ByAddress<T>(Arc<T>);

impl<T> PartialEq for ByAddress<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for ByAddress<T> {}

impl<T> Hash for ByAddress<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl ChangedTables {
    pub fn new() -> Self {
        Self(Cache::new())
    }

    /// The table `base` with these changes, of which the last wins.
    pub fn get<T: Table>(&self, base: &Arc<Loaded>, changes: &[Arc<Change>]) -> Outcome {
        if changes.iter().any(|change| !change.is_shared) {
            return make::<T>(base, changes);
        }
        let key = Key {
            base: ByAddress(base.clone()),
            changes: changes.iter().cloned().map(ByAddress).collect(),
        };
        self.0.get_or_make(key, || make::<T>(base, changes))
    }
}

/// Makes the table, and marks as shared each fault that is not in one game's own block.
fn make<T: Table>(base: &Loaded, changes: &[Arc<Change>]) -> Outcome {
    let mark = |faults: Vec<Diagnostic>| {
        let mut marked = Vec::new();
        for fault in faults {
            let is_own = changes
                .iter()
                .any(|change| !change.is_shared && change.holds(&fault.location));
            marked.push(if is_own { fault } else { fault.shared() });
        }
        marked
    };
    let mut loaded = lay::<T>(base, changes).map_err(mark)?;
    loaded.warnings = mark(loaded.warnings);
    Ok(Arc::new(loaded))
}

fn lay<T: Table>(base: &Loaded, changes: &[Arc<Change>]) -> Result<Loaded, Vec<Diagnostic>> {
    let mut values = base.values.clone();
    let mut warnings = Vec::new();
    let mut table_so_far: Arc<dyn Any + Send + Sync> = base.table.clone();
    for (index, change) in changes.iter().enumerate() {
        // A row may spell a tile that an earlier change has added. Other kinds are checked only at
        // the end, since `balls = 1` may disagree with a bonus that the next change takes away.
        if T::KIND == Kind::Letters && index > 0 {
            let origin = base.origin.clone();
            table_so_far = Loaded::build::<T>(values.clone(), base.id.clone(), origin)?.table;
        }
        let entries = change.entries(table_so_far.downcast_ref::<Letters>())?;
        let notation = match change.rows {
            Rows::Letters(_) => Notation::LetterRows,
            _ => Notation::Toml,
        };
        warnings.extend(joined_tiles::find(&values.entries, &entries, notation));
        let layer = Layer {
            entries,
            folder: Default::default(),
            start: change.location.clone(),
        };
        values.add(T::KIND, layer);
    }

    let mut origin = base.origin.clone();
    origin.changes = difference::phrases(&base.values.entries, &values.entries);
    let id = base.id.changed(&origin.changes);
    let mut loaded = Loaded::build::<T>(values, id, origin)?;
    loaded.warnings = warnings;
    Ok(loaded)
}
