//! A checked table of any kind, kept with the values that it was built from so that changes can be
//! laid over them.

use std::any::Any;
use std::sync::Arc;

use super::id::TableId;
use super::merge::Merged;
use super::table::{self, Origin, Table};
use crate::diagnostic::Diagnostic;

/// No more faults than this are shown for one table.
const MOST_FAULTS: usize = 100;

/// A table that has no errors.
pub struct Loaded {
    /// A value of the type that belongs to the table's kind.
    pub table: Arc<dyn Any + Send + Sync>,
    pub values: Merged,
    pub id: TableId,
    pub origin: Origin,
    /// What looks wrong in the table, though it can be used.
    pub warnings: Vec<Diagnostic>,
}

impl Loaded {
    /// Checks merged values, and builds their table.
    pub fn build<T: Table>(
        values: Merged,
        id: TableId,
        origin: Origin,
    ) -> Result<Self, Vec<Diagnostic>> {
        match table::build::<T>(&values, id.clone(), origin.clone()) {
            Ok(table) => Ok(Self {
                table: Arc::new(table),
                values,
                id,
                origin,
                warnings: Vec::new(),
            }),
            Err(mut faults) => {
                faults.truncate(MOST_FAULTS);
                Err(faults)
            }
        }
    }

    /// The table in its own type. Its warnings are added to `faults`.
    pub fn take<T: Table>(&self, faults: &mut Vec<Diagnostic>) -> Option<Arc<T>> {
        faults.extend_from_slice(&self.warnings);
        self.table.clone().downcast().ok()
    }
}
