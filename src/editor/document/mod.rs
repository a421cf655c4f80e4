//! An open file, which is kept scored as it is edited.
//!
//! After each edit the text is cut into sections again, which is quick, and only the sections that
//! are new are scored. The features that read a document are in the files beside this one.

use std::path::Path;
use std::sync::Arc;

use super::defaults::{Defaults, Top};
use super::file::OpenFile;
use super::neighbours::Neighbours;
#[cfg(feature = "cli")]
use super::position::Edit;
use super::position::Range;
use super::section::{Cache, Section, is_refused};
use crate::ast::Format;
use crate::diagnostic::Diagnostic;
use crate::engine::{Count, Options};
use crate::files::Files;
use crate::rules;
use crate::season::Season;
use crate::syntax::{GameText, format_of};

/// A `.game` or GCG file that is open in an editor.
pub struct Document {
    pub(super) file: OpenFile,
    text: String,
    /// An empty document has no defaults and no sections.
    pub(super) defaults: Option<Defaults>,
    pub(super) sections: Vec<Section>,
    /// The fault of a first line that announces the wrong number of games.
    pub(super) miscount: Option<Diagnostic>,
    pub(super) neighbours: Neighbours,
    /// The seasons of its folder, if it has games in a league.
    pub(super) seasons: Vec<Season>,
}

impl Document {
    /// Opens and scores a text. `path` gives its format, unless the options do, and says where in
    /// `files` its tables are. There is no document for a spreadsheet or a rule table.
    pub fn open(
        files: Arc<dyn Files>,
        options: &Options,
        path: &Path,
        text: String,
    ) -> Option<Self> {
        let format = match options.format.or_else(|| format_of(path)) {
            Some(Format::Sheet) => return None,
            Some(format) => format,
            None if rules::is_toml(&path.to_string_lossy()) => return None,
            None => Format::Game,
        };
        let mut document = Self {
            file: OpenFile::new(files, options, path, format),
            text,
            defaults: None,
            sections: Vec::new(),
            miscount: None,
            neighbours: Neighbours::default(),
            seasons: Vec::new(),
        };
        document.score();
        Some(document)
    }

    /// The text, with every edit so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the whole text. Games that are in both texts are not scored again.
    pub fn set_text(&mut self, text: String) {
        self.text = text;
        self.score();
    }

    /// Makes the edits one after another, so each range is in the text that the edit before it left.
    #[cfg(feature = "cli")]
    pub fn edit(&mut self, edits: &[Edit]) {
        for edit in edits {
            edit.apply(&mut self.text);
        }
        self.score();
    }

    /// The path that the document was opened with.
    #[cfg(feature = "cli")]
    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Takes the texts that other files have in the editor, with `None` for one that has been closed.
    /// It says whether the document's figures may have changed, as they can in a league.
    #[cfg(feature = "cli")]
    pub fn see_open_files<'a>(
        &mut self,
        others: impl IntoIterator<Item = (&'a Path, Option<Arc<str>>)>,
    ) -> bool {
        let mut is_affected = false;
        for (path, text) in others {
            is_affected |= self.neighbours.set_open(&self.file, path, text);
        }
        if is_affected {
            self.settle();
        }
        is_affected && self.has_league()
    }

    /// Reads the rule tables, word lists, included files and the rest of a league's folder again, and
    /// scores every game under them.
    #[cfg(feature = "cli")]
    pub fn reload_tables(&mut self) {
        self.file.forget_tables();
        self.neighbours.forget();
        self.defaults = None;
        self.sections.clear();
        self.score();
    }

    /// The section that a line is in. The last section runs on past the end of the text.
    pub(super) fn section_at(&self, line: u32) -> Option<&Section> {
        self.sections_down_to(line).last()
    }

    /// The sections that have a line in the range.
    pub(super) fn sections_in(&self, range: Range) -> &[Section] {
        let first = self.sections_down_to(range.start.line).len();
        let sections = self.sections_down_to(range.end.line);
        sections.get(first.saturating_sub(1)..).unwrap_or_default()
    }

    fn sections_down_to(&self, line: u32) -> &[Section] {
        let sections = &self.sections;
        &sections[..sections.partition_point(|section| section.line <= line)]
    }

    fn score(&mut self) {
        let mut old_sections = std::mem::take(&mut self.sections);
        let mut texts = self.file.split(&self.text).into_iter();
        match texts.next() {
            Some(first) => self.score_first_section(first, &mut old_sections),
            None => self.defaults = None,
        }
        if let Some(defaults) = &self.defaults {
            let cache = Cache::new(&old_sections);
            for text in texts {
                let section = cache.get(&text).unwrap_or_else(|| {
                    let scores = defaults.score(&self.file, &text);
                    Section::new(text, scores)
                });
                self.sections.push(section);
            }
        }
        self.miscount = self.check_count();
        self.settle();
    }

    /// Settles the defaults. It leaves in `old_sections` only the later ones whose scores still hold.
    fn score_first_section(&mut self, text: GameText, old_sections: &mut Vec<Section>) {
        if !old_sections.is_empty() {
            let old = old_sections.remove(0);
            let is_whole = !is_refused(&old.text) && !is_refused(&text);
            if is_whole && old.source().text() == text.source().text() {
                self.sections.push(old);
                return;
            }
        }
        let Top { defaults, scores } = Top::score(&self.file, &text);
        match &self.defaults {
            Some(old) if old.mean_the_same_as(&defaults) => {
                old_sections.retain(|section| !section.points_at_defaults(&self.file));
            }
            Some(_) | None => old_sections.clear(),
        }
        self.defaults = Some(defaults);
        self.sections.push(Section::new(text, scores));
    }

    fn check_count(&self) -> Option<Diagnostic> {
        let mut count = Count::default();
        for section in &self.sections {
            count.add(section.scores.count.clone());
        }
        count.finish()
    }
}

#[cfg(test)]
mod tests;
