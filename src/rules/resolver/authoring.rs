//! What `scoresheet rules new` and `rules check` ask of a resolver, for someone who writes tables.

use std::path::Path;

use super::TableResolver;
use crate::diagnostic::Diagnostic;
use crate::rules::guess_kind::guess_kind;
use crate::rules::search::RULES_FOLDER;
use crate::rules::{Kind, Reference, is_path, show};

impl TableResolver {
    /// The text of a new table that extends `parent`, with the values that it inherits as comments.
    pub fn template(
        &self,
        kind: Kind,
        parent: &Reference,
        faults: &mut Vec<Diagnostic>,
    ) -> Option<String> {
        let inherited = self.show(kind, parent, faults)?;
        // The new table is saved in another folder, from which a relative path would lead astray.
        if is_path(&parent.text)
            && let Some(path) = self
                .search
                .files()
                .absolute(&parent.base.join(&parent.text))
        {
            return Some(show::template(&path.to_string_lossy(), &inherited));
        }
        Some(show::template(&parent.text, &inherited))
    }

    /// The folder where a new table would be found before any other.
    pub fn first_folder(&self) -> &Path {
        match self.search.folders().first() {
            Some(folder) => folder,
            None => Path::new(RULES_FOLDER),
        }
    }

    /// The kind that a table file most likely is, since the file itself does not say.
    pub fn kind_of(&self, path: &Path) -> Kind {
        guess_kind(&self.search, path)
    }
}
