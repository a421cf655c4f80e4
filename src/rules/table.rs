//! What the five kinds of table share, and the last step of loading one: from merged values to a
//! typed table, or else to all of its faults.

use std::path::PathBuf;

use super::change::{Change, Rows};
use super::fields::Fields;
use super::id::TableId;
use super::kind::Kind;
use super::merge::Merged;
use crate::diagnostic::Diagnostic;

/// A block may give a whole alphabet, which would bury the rest of a heading.
const MOST_CHANGES_IN_A_LABEL: usize = 12;

/// What output says about a table: what it was called, and where it came from.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The name in lower case, or the path as it was written.
    pub name: String,
    /// The first of a user's files in the chain of `extends`. `None` if all of it is built in.
    pub file: Option<PathBuf>,
    pub description: Option<String>,
    /// What blocks and options have changed in it, each a phrase such as `Q 8`.
    pub changes: Vec<String>,
}

impl Origin {
    /// The origin of a table that nothing has changed. [`build`] fills in its description.
    pub(super) fn new(name: String, file: Option<PathBuf>) -> Self {
        Self {
            name,
            file,
            description: None,
            changes: Vec::new(),
        }
    }

    /// The name with the changes, as in `english, with Q 8, Z 8`. Many changes are cut short.
    pub fn label(&self) -> String {
        self.with_changes(&self.name, MOST_CHANGES_IN_A_LABEL)
    }

    /// `name`, followed by the first `most` changes and the number of any others.
    pub fn with_changes(&self, name: &str, most: usize) -> String {
        let (shown, others) = self.changes.split_at(most.min(self.changes.len()));
        let mut text = name.to_owned();
        if !shown.is_empty() {
            text += &format!(", with {}", shown.join(", "));
        }
        if !others.is_empty() {
            text += &format!(" and {} more", others.len());
        }
        text
    }
}

/// One kind of rule table, in the form that scoring uses.
pub trait Table: Sized + Send + Sync + 'static {
    const KIND: Kind;

    /// Builds the table, and reports each fault to `fields`.
    ///
    /// A table with any fault is thrown away. A faulty value is therefore replaced with some
    /// stand-in, so that reading goes on and the user sees all the faults at once.
    fn read(fields: &mut Fields, id: TableId, origin: Origin) -> Self;
}

/// The faults of a change that need no table to be found: keys that its kind cannot have.
pub fn unknown_keys(change: &Change) -> Vec<Diagnostic> {
    let Rows::Toml(entries) = &change.rows else {
        return Vec::new();
    };
    let alone = Merged {
        entries: entries.clone(),
        folders: Vec::new(),
        start: change.location.clone(),
    };
    let mut fields = Fields::new(&alone);
    fields.check_top_keys(change.kind);
    for entry in fields.top().present() {
        if let Some(keys) = change.kind.section_keys(&entry.key)
            && !entry.children().is_empty()
        {
            fields.section(&entry.node, keys);
        }
    }
    fields.finish().err().unwrap_or_default()
}

/// Checks merged values and builds their table.
pub fn build<T: Table>(
    merged: &Merged,
    id: TableId,
    mut origin: Origin,
) -> Result<T, Vec<Diagnostic>> {
    let mut fields = Fields::new(merged);
    let top = fields.top();
    let description = fields.optional_text(top, "description");
    // The source is only for people who read the table, but it too must be text.
    fields.optional_text(top, "source");
    fields.check_top_keys(T::KIND);

    origin.description = description.map(String::from);
    let table = T::read(&mut fields, id, origin);
    fields.finish()?;
    Ok(table)
}
